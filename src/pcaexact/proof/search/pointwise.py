"""Proofs index by index: for one index that stands for all, and case by case."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

from pcaexact.errors import Undecided
from pcaexact.language.functions import DET
from pcaexact.language.sizes import Condition, Domain, at_most, between
from pcaexact.language.terms import Fact, Op
from pcaexact.proof.kernel import quantifiers, rules, spectra
from pcaexact.proof.kernel.letters import reapplied
from pcaexact.proof.kernel.polynomials import Poly
from pcaexact.proof.kernel.rules import Theorem
from pcaexact.proof.kernel.selectors import axis
from pcaexact.proof.kernel.sums import at_index
from pcaexact.proof.search.axes_in_play import is_open, open_question, positions
from pcaexact.proof.search.generals import catch_up, learn_for_all, renamed
from pcaexact.proof.search.monomials import applications, characters_in, first

if TYPE_CHECKING:
    from pcaexact.proof.search.prover import Prover

_MOST_SUMS = 4  # that are compared with each other


def inside(prover: Prover, conditions: tuple[Condition, ...]) -> Prover:
    other = prover.aside()
    other.known.restrict(conditions)
    return other


def for_each(prover: Prover, over: Domain, fact: Fact, poly: Poly, depth: int) -> Theorem | None:
    """The fact at indices of which only the conditions are known."""
    if any(over.indices[0] in prover.algebra.indices[c] for c in prover.known.characters):
        return None  # the index is taken, further out
    there = inside(prover, over.conditions)
    there.known.is_pointwise = True  # what is known of diagonal matrices is known of their entries too
    there.known.semidefinite = {
        p: t for p, t in there.known.semidefinite.items() if not p.is_diagonal or not there.known.generals
    }
    return there.prove(fact, poly, depth)


def by_cases(
    prover: Prover, fact: Fact, goal: Poly, depth: int, question: Condition | None = None
) -> Theorem | None:
    known = prover.known
    if (question := question or open_question(known, known.simplest(goal))) is None:
        return None
    holds = inside(prover, (question,)).prove(fact, goal, depth)
    fails = holds and inside(prover, question.opposite).prove(fact, goal, depth)
    return holds and fails and quantifiers.by_cases(question, holds, fails, known.conditions)


def by_order(prover: Prover, fact: Fact, goal: Poly, depth: int) -> Theorem | None:
    """Where something is known of indices in order, by cases on which of two comes first."""
    known = prover.known
    pairs = combinations(positions(known), 2) if known.generals else ()
    questions = [
        at_most(a, b) for a, b in pairs if is_open(known, at_most(a, b)) and is_open(known, at_most(b, a))
    ]
    return by_cases(prover, fact, goal, depth, questions[0]) if questions else None


def on_diagonal(prover: Prover, fact: Fact, goal: Poly, depth: int) -> Theorem | None:
    """A diagonal matrix is zero or semidefinite, or its determinant has a sign, if each entry is so."""
    known, algebra = prover.known, prover.algebra
    determinant = next(
        (a for c, a in applications(algebra, characters_in(goal), DET) if algebra.of(c) == goal), None
    )
    diagonal = known.simplest(goal) if determinant is None else determinant
    if (
        diagonal.is_scalar
        or not diagonal.is_diagonal
        or not (known.generals or positions(known) or known.has_prefixes)
    ):
        return None
    size, over = diagonal.shape[0], spectra.each_place(diagonal.shape[0])
    if (each := for_each(prover, over, fact, spectra.entry(diagonal, spectra.FIRST), depth)) is None:
        return None
    if determinant is not None:
        return spectra.diagonal_determinant(diagonal, each, known.conditions)
    e = axis(algebra, size, spectra.FIRST)
    spread = rules.multiple(e, each, e.T) if fact is Fact.ZERO else rules.sandwich(e.T, each)
    return (
        known.restated(quantifiers.summed(spread, over, size, known.conditions), goal)
        if fact is not Fact.NONZERO
        else None
    )


def learn_signs_of_terms(prover: Prover, fact: Fact) -> bool:
    """A sum has the sign of all its terms, and sums compare as their terms do. Whether any is found."""
    known, before = prover.known, len(prover.known.generals)
    own = [each for each, outer in known.summands.items() if known.conditions.issuperset(outer.conditions)]
    for (a, over), (b, other) in combinations(own[-_MOST_SUMS:], 2):
        moved = {other.indices[0]: over.indices[0]}
        if {c.at(moved) for c in other.conditions} == {*over.conditions}:
            with suppress(Undecided):
                own.append((a - at_index(b, other.indices[0], over.indices[0]), over))
    for body, over in reversed(own):
        if body and known.once("sign of terms", body, fact):
            sides = [
                (kind, side) for kind in dict.fromkeys((fact, Fact.SEMIDEFINITE)) for side in (body, -body)
            ]
            attempts = (
                partial(for_each, prover, over, kind, side, depth) for depth in (0, 1) for kind, side in sides
            )
            if sign := first(known.algebra, partial(first, known.algebra, *attempts)):
                learn_for_all(known, *renamed(sign, over))
    return len(known.generals) > before


def opened_sums(prover: Prover) -> Iterator[Theorem]:
    """A sum that the normal form left standing, with its terms rewritten."""
    known, algebra = prover.known, prover.algebra
    for letter, body in applications(algebra, list(known.characters), Op.OVER):
        own, (size,) = str(algebra.meanings[letter].label), algebra.meanings[letter].at
        if known.generals and known.once("opened sum", letter, len(known.generals)):
            over = Domain((own,), between(1, own, size))
            there = inside(prover, over.conditions).known
            there.meet(body)
            catch_up(there, wants_signs=False)
            there.rewriting.complete(0, 0)
            with suppress(Undecided):
                yield quantifiers.summed(there.rewriting.reduction(body), over, size, known.conditions)


def split_at_prefix(prover: Prover, letter: str) -> Theorem | None:
    """f(PA + (I - P)B) is P f(A) + (I - P) f(B), for a function that is taken of each entry."""
    algebra, meaning = prover.algebra, prover.algebra.meanings[letter]
    a = meaning.argument
    prefixes = (
        [c for c in characters_in(a) if algebra.meanings[c].op is Op.PREFIX]
        if a and letter in algebra.diagonals
        else []
    )
    if a is None or len(prefixes) != 1 or a.is_scalar or algebra.shapes[prefixes[0]] != a.shape:
        return None
    p, terms = algebra.of(prefixes[0]), a.terms.items()
    kept = a.collected(a.shape, (((s, word.replace(prefixes[0], "")), c) for (s, word), c in terms))
    dropped = a.collected(a.shape, ((monomial, c) for monomial, c in terms if prefixes[0] not in monomial[1]))
    whole = p * reapplied(meaning.op, kept, meaning.at) + (p**0 - p) * reapplied(
        meaning.op, dropped, meaning.at
    )
    return on_diagonal(prover, Fact.ZERO, algebra.of(letter) - whole, 1)
