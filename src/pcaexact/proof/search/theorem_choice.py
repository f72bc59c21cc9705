"""Which theorems to call on for the determinants, ranks, powers, roots and eigenvalues that are in play."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from operator import mul
from typing import TYPE_CHECKING

from flint import fmpq

from pcaexact.language.functions import (
    DET,
    DIAGONAL,
    EIG,
    INVERSE,
    LAMBDA_MAX,
    LAMBDA_MIN,
    LOG,
    RANK,
    SPREAD,
    SQRT,
)
from pcaexact.language.sizes import minus
from pcaexact.language.terms import Fact, Function, Op, Size
from pcaexact.proof.kernel import axioms, rules, spectra, theorems
from pcaexact.proof.kernel.letters import apply
from pcaexact.proof.kernel.polynomials import Poly
from pcaexact.proof.kernel.rules import Theorem
from pcaexact.proof.kernel.selectors import window
from pcaexact.proof.search.consequences import plainly_nonzero
from pcaexact.proof.search.definitions import later_eigenvalues
from pcaexact.proof.search.inequalities import letters_in
from pcaexact.proof.search.knowledge import Knowledge
from pcaexact.proof.search.monomials import applications, characters_in, cuts, factored, split_identity
from pcaexact.proof.search.pointwise import opened_sums, split_at_prefix
from pcaexact.proof.search.rewriting import scaled
from pcaexact.proof.search.spectral_choice import decomposition, of_spectrum, rank_of_spectrum
from pcaexact.proof.search.squares import form

if TYPE_CHECKING:
    from pcaexact.proof.search.prover import Prover

_MOST_OPENED = 12  # in one round
_LARGEST_FACTORED = 1 << 48


def open_functions(prover: Prover) -> bool:
    """One round: what this brings into play waits for the next. Whether there was anything to open."""
    known = prover.known
    eigenvalues = (EIG, LAMBDA_MAX, LAMBDA_MIN)
    ops = (
        SQRT,
        LOG,
        *eigenvalues,
        SPREAD,
        DIAGONAL,
        *((DET, RANK, Op.RAISE) if known.opens_functions else ()),
    )
    found = applications(known.algebra, known.characters, *ops)
    before = len(known.done)
    known.learn(*list(opened_sums(prover)))
    waiting = [(c, a) for c, a in found if ("opened", c) not in known.done][:_MOST_OPENED]
    for character, _ in waiting:
        known.once("opened", character)
    for character, a in found:  # rules that came since may rewrite an argument further
        meaning = known.algebra.meanings[character]
        if meaning.op is not SQRT and ("opened", character) in known.done:
            zero = scaled(known.rewriting.reduction(a), -1)
            known.learn(axioms.congruent(meaning.op, a, zero, meaning.at))
    openers = {DET: _determinant, RANK: _rank, SQRT: _root, LOG: logarithm}
    for character, a in waiting:
        meaning = known.algebra.meanings[character]
        if meaning.op is Op.RAISE:
            known.learn(*_power(prover, a, meaning.at[0]))
        elif meaning.op in eigenvalues:
            known.learn(*filter(known.allows, _eigenvalues(prover, meaning.op, a)))
        elif (
            meaning.op is LOG
            and any(c in characters_in(a) for c, _ in waiting)
            and known.once("waited", character)
        ):
            del known.done["opened", character]  # until its argument is opened
        elif meaning.op in openers:
            known.learn(*filter(known.allows, openers[meaning.op](prover, a)))
    return len(known.done) > before


def simplify_arguments(known: Knowledge, goal: Poly) -> bool:
    """Learn the values of the goal's functions at their rewritten arguments. Whether any is rewritten."""
    before = len(known.equations)
    for character, a in applications(
        known.algebra, characters_in(goal), SQRT, LOG, EIG, LAMBDA_MAX, LAMBDA_MIN, SPREAD, DIAGONAL
    ):
        meaning, zero = known.algebra.meanings[character], scaled(known.rewriting.reduction(a), -1)
        if meaning.op is not SQRT or (a - zero.poly).constant in (0, 1):
            known.learn(axioms.congruent(meaning.op, a, zero, meaning.at))
    return len(known.equations) > before


def _scalar_out(a: Poly) -> tuple[Poly, Poly] | None:
    """A scalar factor, and what it leaves."""
    number, factors = factored(a)
    parts = [a.algebra.number(number)] * (number != 1) + [f for f, power in factors for _ in range(power)]
    parts.sort(key=lambda part: not part.is_scalar)
    return (parts[0], reduce(mul, parts[1:])) if parts[1:] else None


def _products(known: Knowledge, a: Poly) -> list[tuple[Poly, Poly]]:
    """The ways in which it is a product, and the stated products in which it is a factor."""
    sides = (a, a.T)
    stated = [(x, y) for x, y in known.products if x in sides or y in sides or x * y in sides]
    for equation in known.equations:
        for part in _terms(equation) if len(equation.terms) < 3 else [split_identity(equation)[1]]:
            stated += [(x, y) for x, y in cuts(part) if x in sides or y in sides]
    return list(dict.fromkeys([*cuts(a), *stated]))[:_MOST_OPENED]


def _terms(poly: Poly) -> list[Poly]:
    return [Poly(poly.algebra, poly.shape, {monomial: c}) for monomial, c in poly.terms.items()]


def _determinant(prover: Prover, a: Poly) -> Iterator[Theorem]:
    known = prover.known
    parts = decomposition(known, a) if known.generals and not a.is_diagonal else None
    if parts and parts.frame.is_square and not parts.frame.is_diagonal:
        yield spectra.det_of_spectrum(parts)
        return
    if split := _scalar_out(a):
        yield theorems.det_product(split[0] * a**0, split[1])
    yield from (
        theorems.det_product(x, y) for x, y in _products(known, a) if x.is_square and x.shape == y.shape
    )
    yield from _by_blocks(prover, a)
    frames = [r for r in known.written if r.shape == a.shape and len(r.terms) > 1 and 1 not in a.shape]
    for r in (r for r in frames if any(known.algebra.meanings[c].op is Op.WINDOW for c in characters_in(r))):
        if a in known.written and a != r and (orthogonal := known.vanishing(r.T * r - a**0)):
            turned = scaled(known.rewriting.reduction(r.T * a * r), -1)
            yield from (theorems.det_product(*pair) for pair in ((r.T, r), (a, r), (r.T, a * r)))
            yield from (
                axioms.congruent(DET, r.T * r, orthogonal),
                axioms.congruent(DET, r.T * a * r, turned),
            )
            yield from _by_blocks(prover, known.simplest(r.T * a * r))
    if a.is_diagonal and a in known.written:  # ∏ a_i ∏ b_i is ∏ a_i b_i
        others = [b for _, b in applications(known.algebra, known.characters, DET) if b in known.written]
        yield from (
            theorems.det_product(a, b) for b in others if b.is_diagonal and b.shape == a.shape and b != a
        )
    shift, rest = split_identity(a)
    for x, y in cuts(rest) if shift else ():
        yield theorems.det_swap(x, y, shift)
    if len(a.terms) > 1 and a in known.written:
        for character, m in applications(known.algebra, known.inverses, INVERSE):
            if m.shape == a.shape and m.terms.keys() < a.terms.keys():
                yield theorems.det_product(known.algebra.of(character), a)
    if prover.wants_signs and (semidefinite := prover.plain_sign(a)):
        yield theorems.det_semidefinite(semidefinite)
        written = [b for b in known.written if b.shape == a.shape and b != a] if a in known.written else []
        powers = applications(known.algebra, known.characters, Op.RAISE)
        multiples = [x * a**0 for _, x in powers if x.is_scalar]  # det(xI) is xᵈ
        for below, above in [*((b, a) for b in [*written, *multiples]), *((a, b) for b in multiples)]:
            if (gap := prover.plain_sign(above - below)) and (low := prover.plain_sign(below)):
                yield theorems.det_monotone(low, gap)


def _by_blocks(prover: Prover, a: Poly) -> Iterator[Theorem]:
    """The determinant of a matrix that is written in blocks, from those of two smaller ones."""
    known, algebra, size = prover.known, prover.algebra, a.shape[0]
    shapes = (algebra.shapes[c] for c in characters_in(a) if algebra.meanings[c].op is Op.WINDOW)
    widths = dict.fromkeys(width for shape in shapes if size in shape for width in shape if width != size)
    splits = [(width, minus(size, width)) for width in widths]
    for sizes in dict.fromkeys([*splits, *((b, a) for a, b in splits)]):
        first, second = (window(algebra, (size, sizes[k]), k and sizes[0]) for k in (0, 1))
        if not {*characters_in(first), *characters_in(second)} <= {*characters_in(a)}:
            continue
        if zero := known.vanishing(first.T * a * second) or known.vanishing(second.T * a * first):
            yield theorems.det_triangular(a, sizes, zero)
            continue
        for corner, side in enumerate((first, second)):
            pivot = side.T * a * side
            if regular := prover.aside().prove(Fact.NONZERO, apply(DET, pivot), 1):
                known.learn_inverse(pivot, regular)
                yield theorems.det_blocks(a, sizes, corner, regular)


def logarithm(prover: Prover, a: Poly) -> Iterator[Theorem]:
    """The logarithm of a product, of a power, of a quotient and of a determinant, and its tangents."""
    known, algebra = prover.known, prover.algebra
    if not a.is_scalar:
        yield from filter(None, [split_at_prefix(prover, *characters_in(apply(LOG, a)))])
        return
    for zero in [z for z in known.equations.values() if len(z.poly.terms) == 2 and z.poly.is_scalar]:
        if len(a.terms) == 1 and a.terms.keys() < zero.poly.terms.keys():  # it equals a product
            ((monomial, c),) = a.terms.items()
            yield axioms.congruent(LOG, a, scaled(zero, c / zero.poly.terms[monomial]))
    others = [b for _, b in applications(algebra, known.characters, LOG) if b.is_scalar]
    pairs = [*filter(None, [_scalar_out(a)]), *(_number_pairs(a) if a.constant and a.constant > 0 else ())]
    pairs += [(a, b) for c, b in applications(algebra, characters_in(a), INVERSE) if algebra.of(c) == a]
    for b in (b for b in others if len(b.terms) == len(a.terms) == 1):
        if one := known.vanishing(a * b - a**0):
            pairs.append((a, b))
            yield axioms.congruent(LOG, a * b, one)
    for pair in pairs:
        x, y = (prover.aside().prove(Fact.NONZERO, factor, 1) for factor in pair)
        if x and y:
            known.learn(x, y)
            yield axioms.log_product(x, y)
    for letter, inner in applications(algebra, characters_in(a), Op.RAISE, DET):
        meaning = algebra.meanings[letter]
        if algebra.of(letter) == a and meaning.op is Op.RAISE:
            yield axioms.log_power(inner, meaning.at[0])
        elif (
            algebra.of(letter) == a
            and inner.is_diagonal
            and (regular := prover.aside().prove(Fact.NONZERO, a, 1))
        ):
            yield spectra.log_determinant(inner, regular)
    own = prover.aside().prove(Fact.POSITIVE, a, 0) if prover.wants_signs else None
    for b in (a**0, *others):
        if own and (other := prover.aside().prove(Fact.POSITIVE, b, 0)):
            yield from (axioms.log_tangent(own, other), axioms.log_tangent(other, own))


def _eigenvalues(prover: Prover, op: Function, a: Poly) -> Iterator[Theorem]:
    if listed := of_spectrum(prover, op, a):
        yield listed
        return
    if op is EIG:
        yield from later_eigenvalues(prover, a)
    shift, rest = split_identity(a)
    factor, core = _scalar_out(rest) or (shift**0, rest)
    if (shift or core != rest) and (sign := prover.plain_sign(factor)):
        yield theorems.eigenvalues_affine(op, core, sign, shift)
        return
    for x, y in cuts(a):
        if x == y and op is not EIG and (sign := prover.plain_sign(x)):
            yield theorems.eigenvalue_squared(op, sign)
        elif x.is_square:
            yield theorems.eigenvalues_swap(op, x, y)
        elif op is LAMBDA_MAX and (own := prover.plain_sign(a)) and (swapped := prover.plain_sign(y * x)):
            yield theorems.eigenvalues_swap(op, x, y, own, swapped)


def _rank(prover: Prover, a: Poly) -> Iterator[Theorem]:
    known = prover.known
    yield from axioms.rank_bounds(a)
    if (split := _scalar_out(a)) and (factor := plainly_nonzero(known, split[0])):
        yield axioms.rank_scaled(factor, split[1])
    elif split:
        yield from theorems.rank_product(split[0] * known.algebra.number(1, a.shape[0]), split[1])
    for x, y in _products(known, a):
        if x.shape[1] == y.shape[0]:
            yield from theorems.rank_product(x, y)
        if x == y.T:
            yield theorems.rank_gram(y)
    yield from (theorems.rank_sum(x, y) for x, y in known.sums if x + y in (a, a.T))
    if 1 < len(terms := _terms(a)) < 5:
        yield from (theorems.rank_sum(term, a - term) for term in terms)
    if nonzero := plainly_nonzero(known, a):
        yield axioms.rank_nonzero(nonzero)
    if a.is_square and (idempotent := known.vanishing(a * a - a)):
        yield theorems.rank_projection(a, idempotent)
    if a in known.written:
        yield from rank_of_spectrum(prover, a) if not prover.wants_signs else ()
        is_sum = a.is_square and len(a.terms) > 1 and known.semidefinite
        if is_sum and (regular := prover.aside().prove(Fact.NONZERO, apply(DET, a), 1)):
            known.learn_inverse(a, regular)
            yield from theorems.rank_product(a, apply(INVERSE, a))
        for x in letters_in(known):
            if x.shape[1] == a.shape[0] and known.vanishing(x * a):
                yield from theorems.rank_product(x, a)
            if x.shape[0] == a.shape[1] and known.vanishing(a * x):
                yield from theorems.rank_product(a, x)


def _power(prover: Prover, a: Poly, exponent: Size) -> Iterator[Theorem]:
    known, algebra = prover.known, a.algebra
    powers = applications(algebra, known.characters, Op.RAISE)
    others = [b for c, b in powers if algebra.meanings[c].label == exponent]
    pairs = [split] if (split := _scalar_out(a)) else []
    pairs += [(a, b) for b in others if b.shape == a.shape and not a.is_scalar]
    if a.is_scalar:
        pairs += [(a, b) for b in others if b.is_scalar and known.simplest(a * b).constant == 1]
        if a.constant is not None:
            pairs += _number_pairs(a)
    else:
        pairs = [(x, y) for x, y in [*pairs, *cuts(a)] if x.is_square and (x * y == a or x * y in others)]
    for x, y in pairs:
        if commute := known.vanishing(x * y - y * x):
            yield axioms.power_product(x, y, exponent, commute)
    columns = [x for x in known.written if x.shape[1] == 1 and len(x.terms) == 1]
    for x in dict.fromkeys([a, *letters_in(known), *columns]) if not a.is_scalar else ():
        for b in others:
            for left, right in ((a, b), (b, a)):
                fits = left.shape[0] == x.shape[0] and right.shape[0] in (x.shape[1], 1)
                if fits and (premise := known.vanishing(left * x - x * right)):
                    yield theorems.power_passes(left, x, right, exponent, premise)
    if a.is_scalar and (nonzero := plainly_nonzero(known, a)):
        yield axioms.power_sign(nonzero, exponent)
    if prover.wants_signs and (sign := prover.plain_sign(a)):
        yield axioms.power_sign(sign, exponent)


def _number_pairs(a: Poly) -> Iterator[tuple[Poly, Poly]]:
    """A number as its sign, a prime or a denominator, and the rest."""
    value, number = a.constant or fmpq(1), a.algebra.number
    if value < 0:
        yield number(-1), number(1 if value == -1 else value).times(-1)
    elif value.q > 1:
        yield a, number(fmpq(value.q))
    elif value < _LARGEST_FACTORED:
        yield from ((number(fmpq(p)), number(value / p)) for p, _ in value.p.factor()[:1])


def _root(prover: Prover, a: Poly) -> Iterator[Theorem]:
    """A root equals any other semidefinite thing with the same square."""
    known = prover.known
    own = apply(SQRT, a)
    signs = known.signs if a.is_scalar else known.semidefinite
    if own not in signs:
        return
    others = [known.algebra.of(c) for c, _ in applications(known.algebra, known.characters, SQRT)]
    rivals = [signs[other] for other in others if other in signs and other.shape == a.shape]
    if a.is_scalar:
        rivals += filter(None, [_root_by_factors(prover, b) for b in dict.fromkeys((a, known.simplest(a)))])
    for rival in rivals:
        if rival.poly != own and (squares := known.vanishing(own * own - rival.poly * rival.poly)):
            yield theorems.same_root(signs[own], rival, squares)


def _root_by_factors(prover: Prover, a: Poly) -> Theorem | None:
    """The product of the roots of the factors, as in √(8c²x) = 2√2 |c| √x."""
    known, algebra = prover.known, a.algebra
    number, factors = factored(a)
    whole = abs(number.p * number.q)
    if not a or whole > _LARGEST_FACTORED:
        return None
    result = rules.number(algebra, fmpq(1, number.q))
    for factor, power in [*((algebra.number(fmpq(p)), int(k)) for p, k in whole.factor()), *factors]:
        sign = prover.plain_sign(factor) or prover.plain_sign(-factor)
        if sign is None and power % 2:
            return None
        for _ in range(power // 2):
            result = rules.product(result, sign or _learnt_root(known, form(factor)))
        if sign and power % 2:
            result = rules.product(result, _learnt_root(known, sign))
    return result


def _learnt_root(known: Knowledge, radicand: Theorem) -> Theorem:
    square, sign = axioms.root(radicand)
    known.learn(square, sign)
    return sign
