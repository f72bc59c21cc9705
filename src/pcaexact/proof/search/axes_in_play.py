"""The axes and prefixes in play: where they stand, which are the same, and what is still open about them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, product
from typing import TYPE_CHECKING

from pcaexact.errors import Undecided
from pcaexact.language.sizes import Condition, Size, at_most, equal, implies, indices_of, minus
from pcaexact.language.terms import Op
from pcaexact.proof.kernel import axioms, quantifiers, selectors
from pcaexact.proof.kernel.letters import is_entrywise
from pcaexact.proof.kernel.polynomials import Poly
from pcaexact.proof.kernel.rules import Theorem
from pcaexact.proof.search.monomials import characters_in

if TYPE_CHECKING:
    from pcaexact.proof.search.knowledge import Knowledge

_FEW = 4


def selectors_in(known: Knowledge, *ops: Op) -> list[str]:
    return [c for c in known.characters if known.algebra.meanings[c].op in (ops or selectors.SELECTORS)]


def about(known: Knowledge, letter: str) -> Iterator[Theorem]:
    """What the structure does not say of a diagonal or a selector that has come into play."""
    algebra = known.algebra
    diagonals = [c for c in known.characters if c in algebra.diagonals and not algebra.of(c).is_scalar]
    for diagonal, selector in product(diagonals, selectors_in(known, Op.AXIS, Op.WINDOW)):
        d, s, meaning = algebra.of(diagonal), algebra.of(selector), algebra.meanings[selector]
        if letter not in (diagonal, selector) or algebra.meanings[diagonal].op is Op.PREFIX:
            continue
        if meaning.op is Op.AXIS and s.shape[0] == d.shape[0] and is_entrywise(algebra.meanings[diagonal]):
            yield axioms.diagonal_entry(algebra, diagonal, meaning.at[0])
        for side in (s, s.T) if selector in algebra.straight else ():  # at the other size it is diagonal too
            there = [algebra.of(c) for c in diagonals if algebra.shapes[c][0] == side.shape[1]]
            yield from (
                axioms.diagonals_commute(side.T * d * side, e) for e in there if side.shape[0] == d.shape[0]
            )


def positions(known: Knowledge) -> list[Size]:
    """Where axes stand, and which members of families are in play."""
    meanings = map(known.algebra.meanings.__getitem__, selectors_in(known, Op.AXIS, Op.MEMBER))
    return list(dict.fromkeys(place for meaning in meanings for place in meaning.at))


def identified(known: Knowledge) -> Iterator[Theorem]:
    """Where the conditions make two indices equal, so is all that is made of them."""
    algebra, letters = known.algebra, selectors_in(known, Op.AXIS, Op.PREFIX)
    places = [*positions(known), *(algebra.meanings[c].at[0] for c in letters)]
    places += [*indices_of(*(c.gap for c in known.conditions)) - {*places}, 1] if places else []
    for a, b in combinations(dict.fromkeys(places), 2):
        if isinstance(minus(a, b), int) or not all(implies(known.conditions, c) for c in equal(a, b)):
            continue
        index, value = (a, b) if a in indices_of(a) else (b, a)
        if index in indices_of(index):
            for letter in [c for c in known.characters if index in algebra.indices[c]]:
                with suppress(Undecided):
                    yield quantifiers.same_index(algebra.of(letter), str(index), value)
        else:
            for size in dict.fromkeys(
                algebra.shapes[c][0] for c in letters if algebra.meanings[c].at[0] in (a, b)
            ):
                yield from selectors.same_selector(algebra, size, a, b)


def open_question(known: Knowledge, poly: Poly) -> Condition | None:
    """A condition that the polynomial depends on, and that is not known to hold or to fail."""
    algebra, questions, counts = known.algebra, [], []
    for letter in characters_in(poly):
        meaning, is_number = algebra.meanings[letter], algebra.of(letter).is_scalar
        if meaning.op is Op.WINDOW and is_number:
            questions.append(Condition(meaning.at[0], is_unequal=True))
        elif meaning.op is Op.SIZE or (meaning.op is Op.PREFIX and is_number):
            questions.append(at_most(1, meaning.at[0]))
        elif meaning.op is Op.PREFIX:
            counts.append(meaning.at[0])
    questions += [at_most(a, b) for a, b in combinations(counts, 2) if is_open(known, at_most(b, a))]
    for index in sorted(poly.indices) if not questions else ():  # one with a few values takes each in turn
        if implies(known.conditions, at_most(index, _FEW)) and implies(known.conditions, at_most(1, index)):
            questions += [at_most(index, value) for value in range(1, _FEW)]
    return next((question for question in questions if is_open(known, question)), None)


def is_open(known: Knowledge, condition: Condition) -> bool:
    return not implies(known.conditions, condition) and not all(
        implies(known.conditions, c) for c in condition.opposite
    )
