"""Theorems that hold for all values of some indices. They are used as matrices, and at the indices in play.

C u_j = λ_j u_j for all j     times e_jᵀ and summed, is CU = UΛ
λ_i ≥ λ_j for all i ≤ j       at i = k, between e_j and e_jᵀ and summed, is (I - P_{k-1})(λ_k I - Λ) ⪰ 0
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from pcaexact.errors import Undecided
from pcaexact.language.functions import DIAGONAL, SPREAD
from pcaexact.language.sizes import Domain, Size, at_most, between, ends, implies, indices_of, plus, slope
from pcaexact.language.terms import Fact, Op
from pcaexact.proof.kernel import quantifiers, rules
from pcaexact.proof.kernel.rules import Theorem
from pcaexact.proof.kernel.selectors import axis
from pcaexact.proof.search.axes_in_play import identified, positions, selectors_in
from pcaexact.proof.search.knowledge import Knowledge
from pcaexact.proof.search.monomials import applications, characters_in, has_own_entries

_MOST_INSTANCES = 64  # of one theorem


def learn_for_all(known: Knowledge, theorem: Theorem, over: Domain) -> None:
    if not over.indices:
        known.learn(theorem if known.allows(theorem) else None)
    elif known.allows(theorem, over) and known.once("general", theorem.fact, theorem.poly, over):
        known.generals[theorem] = over
        with suppress(Undecided):
            known.learn(*_as_matrices(known, theorem, over))


def catch_up(known: Knowledge, *, wants_signs: bool) -> None:
    """With the indices and the conditions that have come into play."""
    algebra, places = known.algebra, positions(known)
    for letter, inverse in [pair for pair in known.inverses.items() if pair[0] in algebra.diagonals]:
        for e in map(algebra.of, selectors_in(known, Op.AXIS)):  # its entries are reciprocals too
            if e.shape[0] == algebra.shapes[letter][0] and known.once("reciprocal", letter, e):
                known.learn(rules.multiple(e.T, inverse.right, e))
    ends_of_sums = [
        known.algebra.meanings[c].at[0]
        for c in selectors_in(known, Op.PREFIX)
        if not known.algebra.of(c).is_scalar
    ]
    if not known.once(
        "caught up", *places, *ends_of_sums, known.conditions, len(known.generals), wants_signs
    ):
        return
    known.learn(*filter(known.allows, list(identified(known))))
    for theorem, over in list(known.generals.items()):
        is_order = theorem.fact is not Fact.ZERO and len(over.indices) == 2
        here = list(dict.fromkeys([*places, *ends_of_sums])) if theorem.fact is not Fact.ZERO else places
        with suppress(Undecided):
            if len(here) ** len(over.indices) <= _MOST_INSTANCES:
                for values in product(here, repeat=len(over.indices)):
                    _learn_at(known, theorem, over, dict(zip(over.indices, values, strict=True)))
            for end in ends_of_sums if theorem.fact is Fact.POSITIVE and len(over.indices) == 1 else ():
                for part in (at_most(over.indices[0], end), at_most(plus(end, 1), over.indices[0])):
                    if known.once("part", theorem, part):
                        known.learn(*_as_matrices(known, theorem, over.joined(Domain((), (part,)))))
            for index, place in (
                product(over.indices, here) if is_order and wants_signs and not known.is_pointwise else ()
            ):
                _learn_at(known, theorem, over, {index: place})


def _learn_at(known: Knowledge, theorem: Theorem, over: Domain, values: dict[str, Size]) -> None:
    rest = tuple(index for index in over.indices if index not in values)
    conditions = [c.at(values) for c in over.conditions]
    left = Domain(rest, tuple(c for c in conditions if not indices_of(c.gap).isdisjoint(rest)))
    is_met = all(c in left.conditions or implies(known.conditions, c) for c in conditions)
    if is_met and known.once("instance", theorem, *values.items()):
        for index, value in values.items():
            theorem = quantifiers.specialised(theorem, index, value)
        if known.allows(theorem, left):
            known.learn(*_as_matrices(known, theorem, left) if rest else [theorem])


def renamed(theorem: Theorem, over: Domain) -> tuple[Theorem, Domain]:
    """With indices that no line can use, so that it is never mistaken for a theorem about the line's own."""
    names = {index: f"{index}#1" for index in over.indices}
    for index, name in names.items():
        theorem = quantifiers.specialised(theorem, index, name)
    return theorem, Domain(tuple(names.values()), tuple(c.at(names) for c in over.conditions))


def size_for(known: Knowledge, theorem: Theorem, index: str, over: Domain) -> Size | None:
    """A size within which the index stays, best that of one of its axes."""
    algebra, given = known.algebra, known.conditions.union(over.conditions)
    meanings = ((algebra.shapes[c][0], algebra.meanings[c]) for c in characters_in(theorem.poly))
    sizes = [size for size, meaning in meanings if meaning.op is Op.AXIS and meaning.at == (index,)]
    sizes += [high for high in ends(index, over.conditions, -1) if not indices_of(high)]
    fitting = [size for size in sizes if all(implies(given, c) for c in between(1, index, size))]
    return fitting[0] if fitting else None


def summed_over(known: Knowledge, theorem: Theorem, over: Domain, sizes: list[Size]) -> Theorem:
    conditions = list(over.conditions)
    for index, size in reversed(list(zip(over.indices, sizes, strict=True))):
        own = tuple(c for c in conditions if slope(c.gap, index))
        conditions = [c for c in conditions if c not in own]
        theorem = quantifiers.summed(theorem, Domain((index,), own), size, known.conditions.union(conditions))
    return theorem


def _as_matrices(known: Knowledge, theorem: Theorem, over: Domain) -> Iterator[Theorem]:
    algebra, poly = known.algebra, theorem.poly
    sizes = [size for index in over.indices if (size := size_for(known, theorem, index, over)) is not None]
    if len(sizes) < len(over.indices) or theorem.fact is Fact.NONZERO or not poly:
        return
    whole = Domain(
        over.indices,
        (*over.conditions, *(c for i, n in zip(over.indices, sizes, strict=True) for c in between(1, i, n))),
    )
    axes = {index: axis(algebra, size, index) for index, size in zip(over.indices, sizes, strict=True)}
    in_members = indices_of(
        *(
            i
            for c in characters_in(poly)
            if algebra.meanings[c].op is Op.MEMBER
            for i in algebra.meanings[c].at
        )
    )
    placed = [e for index, e in axes.items() if index not in in_members]
    if theorem.fact is not Fact.ZERO:
        if len(axes) == 1:
            yield summed_over(known, theorem, over, sizes)
            for e in placed if poly.is_scalar else ():
                diagonal = summed_over(known, rules.sandwich(e.T, theorem), over, sizes)
                made = applications(algebra, characters_in(diagonal.poly), SPREAD, DIAGONAL, Op.OVER)
                if all(
                    c in known.characters or has_own_entries(algebra, c)
                    for c, _ in made
                    if c in algebra.diagonals
                ):
                    yield diagonal
        return
    if poly.is_scalar and len(placed) == len(axes) == 1:
        diagonal = summed_over(known, rules.multiple(placed[0], theorem, placed[0].T), over, sizes)
        if not applications(algebra, characters_in(diagonal.poly), SPREAD):
            yield diagonal
            return
    for e in placed:
        height, width = theorem.poly.shape
        if 1 not in (height, width):
            return
        theorem = rules.multiple(e, theorem) if height == 1 else rules.multiple(None, theorem, e.T)
    yield summed_over(known, theorem, whole, sizes)
    if not in_members.isdisjoint(axes):  # for members of a family it is kept general too
        own = [
            (index, size) for index, size in zip(over.indices, sizes, strict=True) if index not in in_members
        ]
        inner = Domain(
            tuple(i for i, _ in own),
            tuple(c for c in over.conditions if any(slope(c.gap, i) for i, _ in own)),
        )
        outer = Domain(
            tuple(i for i in over.indices if i in in_members),
            tuple(c for c in over.conditions if c not in inner.conditions),
        )
        if own:
            there = known.fork()
            there.conditions = known.conditions.union(outer.conditions)
            known.generals[summed_over(there, theorem, inner, [size for _, size in own])] = outer
