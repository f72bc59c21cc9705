"""Guesses at where an optimum is reached, and at its value. Each is then proved like any other goal.

Under a constraint of length, a quadratic form is best on eigenvectors. With none, it is best where its
gradient is zero. Under a bound on the rank, a distance is least for the first singular directions.
"""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import mul
from typing import NamedTuple

from flint import fmpq

from pcaexact.errors import Undecided
from pcaexact.language.functions import (
    EIG,
    EIGENVECTORS,
    INVERSE,
    LAMBDA_MAX,
    LAMBDA_MIN,
    NORM,
    PSEUDO_INVERSE,
    RANK,
    SQRT,
    TRACE,
    applied,
    inner,
    inverse,
)
from pcaexact.language.gradient import gradient
from pcaexact.language.sizes import Size, ends, minus, plus
from pcaexact.language.terms import (
    SCALAR,
    Fact,
    Function,
    Op,
    Term,
    number,
    ones,
    size_term,
    subterms,
    total,
    window,
    with_values,
    zero,
)
from pcaexact.proof.kernel.normal_form import NormalForm
from pcaexact.proof.kernel.polynomials import Algebra, Poly
from pcaexact.proof.search.axes_in_play import selectors_in
from pcaexact.proof.search.knowledge import Knowledge
from pcaexact.proof.search.monomials import characters_in, quadratic_parts, without
from pcaexact.proof.search.spectral_choice import as_size, decomposition, is_ordered, upright

Square = tuple[Term, Term]
"""The E and the semidefinite M of tr(EᵀME)."""


class Guess(NamedTuple):
    witness: Term
    value: Term | None = None
    """Needed where the witness holds eigenvectors, which no instance can work out."""
    square: Square | None = None
    """How far any other point falls short."""


def term_of(poly: Poly) -> Term:
    """A term whose normal form it is."""
    monomials = [
        reduce(
            mul,
            (_character(poly.algebra, c) for c in scalars + word),
            number(factor, 1 if word else poly.shape[0]),
        )
        for (scalars, word), factor in poly.terms.items()
    ]
    return total(monomials or [zero(poly.shape)])


def _character(algebra: Algebra, character: str) -> Term:
    if loop := algebra.loops.get(character):
        return applied(TRACE, reduce(mul, (_character(algebra, letter) for letter in loop)))
    if character not in algebra.meanings:
        return _character(algebra, algebra.flip(character)).T
    meaning, shape = algebra.meanings[character], algebra.shapes[character]
    match meaning.op, meaning.argument:
        case Op.SYMBOL, None:
            return Term(Op.SYMBOL, shape, name=str(meaning.label))
        case Op.SIZE | Op.VARIABLE, None:
            return size_term(meaning.at[0])
        case Op.ONES, None:
            return ones(shape[0])
        case Op.AXIS, None:  # as a window it has a value at every index, as the character has
            return window(shape, minus(meaning.at[0], 1))
        case Op.WINDOW | Op.PREFIX as op, None:
            return Term(op, shape, at=meaning.at)
        case Function() as function, Poly() as argument:
            return applied(function, term_of(argument))
    raise Undecided("no formula was found for this optimum")


def without_root(objective: Term) -> tuple[Term, Callable[[Term], Term]]:
    """What grows with it and has no root around it, and the way back."""
    if objective.op not in (NORM, SQRT):
        return objective, lambda value: value
    (a,) = objective.parts
    return inner(a, a) if objective.op is NORM else a, lambda value: applied(SQRT, value)


def guesses(known: Knowledge, normal: NormalForm, optimum: Term) -> Iterator[Guess]:
    """`known` holds the constraints."""
    variable, objective = optimum.parts[0], without_root(optimum.parts[1])[0]
    w = normal.of(variable)
    if any(term.op is RANK for c in optimum.constraints for term in subterms(c.left, c.right)):
        yield from _truncations(known, normal, optimum)
        return
    divisors = {
        t: number(1)
        for t in subterms(objective)
        if t.op is INVERSE and t.is_scalar and variable.name in t.names
    }
    poly = known.simplest(normal.of(with_values(objective, divisors)))
    parts = quadratic_parts(poly, w) if optimum.constraints and not w.is_scalar else {}
    for a in (a for a in parts.values() if a and a.constant is None):
        unit, width = upright(a), variable.shape[1]
        factor = next(a.terms[monomial] / c for monomial, c in unit.terms.items())
        for frame in _frames(known, unit):
            last = minus(frame.shape[1], width)
            offset = _skipped(optimum) if optimum.count * factor > 0 else last
            columns = window((frame.shape[1], width), offset)
            rest, value = poly - w.inner(a * w), None
            if frame.op is EIGENVECTORS:
                extreme = {0: LAMBDA_MAX, last: LAMBDA_MIN}.get(offset) if width == 1 else None
                kept = ones(width).T * columns.T * applied(EIG, frame.parts[0])
                value = term_of(rest) + number(factor) * (
                    applied(extreme, frame.parts[0]) if extreme else kept
                )
            if value is None or variable.name not in value.names:
                yield Guess(frame * columns, value)
    if all(a.constant is not None for a in parts.values()):
        yield from _stationary(known, normal, optimum, objective)


def _frames(known: Knowledge, a: Poly) -> Iterator[Term]:
    """The author's eigenvectors, if they may be in order, and then those that the spectral theorem gives."""
    parts = decomposition(known, a) if is_ordered(known) else None
    if parts and not {*characters_in(parts.values)} & {*selectors_in(known)}:
        yield term_of(parts.frame)
    yield applied(EIGENVECTORS, term_of(a))


def _skipped(optimum: Term) -> Size:
    """How many leading directions the constraints may rule out."""
    flat = [c for c in optimum.constraints if c.fact is Fact.ZERO and c.right.is_zero]
    counts = [high for c in flat for index in c.over.indices for high in ends(index, c.over.conditions, -1)]
    return counts[0] if counts else plus(*(max(c.left.shape, key=lambda size: size != 1) for c in flat))


def _stationary(known: Knowledge, normal: NormalForm, optimum: Term, objective: Term) -> Iterator[Guess]:
    """The gradient is Hw - b, or wH - b."""
    variable = optimum.parts[0]
    slope = number(fmpq(-optimum.count, 2)) * gradient(objective, variable)
    constant = known.simplest(normal.of(with_values(slope, {variable: zero(variable.shape)})))
    b, w, poly = term_of(-constant), normal.of(variable), known.simplest(normal.of(objective))
    if optimum.constraints and constant:  # a linear function is best along its gradient
        yield Guess(inverse(applied(NORM, b)) * b)
    for side in (w, w.T):
        if (plain := _curvature(poly.times(-optimum.count), side)) is None:
            continue
        alike = (a for a in known.written if a.shape == plain.shape and known.simplest(a) == plain)
        h = term_of(next(alike, plain))  # as the author wrote it, it may be known to have an inverse
        for undone in (inverse(h), applied(PSEUDO_INVERSE, h)) if variable.name not in h.names else ():
            witness = undone * b if side is w else b * undone
            yield Guess(witness, None, (variable - witness if side is w else (variable - witness).T, h))
        return


def _curvature(poly: Poly, w: Poly) -> Poly | None:
    """The H of tr(wᵀHw), if that is all of the second degree. For H = cI it is c."""
    if w.is_scalar:
        (letter,) = characters_in(w)
        squared = {
            (rest, ""): c for (s, _), c in poly.terms.items() if (rest := without(s, 2 * letter)) is not None
        }
        return Poly(poly.algebra, SCALAR, squared) if squared else None
    parts = quadratic_parts(poly, w)
    h = parts.get(poly.algebra.number(1, w.shape[1])) if len(parts) == 1 else None
    if not h:
        return None
    return h if any(word for _, word in h.terms) else Poly(poly.algebra, SCALAR, h.terms)


def _truncations(known: Knowledge, normal: NormalForm, optimum: Term) -> Iterator[Guess]:
    variable, b = optimum.parts[0], normal.of(optimum.parts[0])
    rank = normal.of(applied(RANK, variable))
    bounds = (normal.difference(c) for c in optimum.constraints if c.left.is_scalar)
    counts = [k for gap in bounds for k in (as_size(gap + rank), as_size(rank - gap)) if k is not None]
    sums = (
        normal.of(term) for term in subterms(optimum.parts[1]) if term.op is Op.SUM and term.shape == b.shape
    )
    targets = [a for gap in sums for a in (gap + b, b - gap) if b.terms.keys().isdisjoint(a.terms)]
    for a, count in zip(targets[:1], counts, strict=False):
        frame = next(_frames(known, a.T * a))
        kept = frame * window((frame.shape[1], count), 0)
        values, value = applied(EIG, term_of(a.T * a)), None
        if frame.op is EIGENVECTORS and any(term.op is LAMBDA_MAX for term in subterms(optimum.parts[1])):
            value = window((1, values.shape[0]), minus(0, count)) * values
        elif frame.op is EIGENVECTORS:
            value = term_of(a.inner(a)) - ones(count).T * window((count, values.shape[0]), 0) * values
        yield Guess(term_of(a) * kept * kept.T, value)
