"""Sets of values of the parameters, given by conditions on polynomials that hold no root of a parameter."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from functools import cached_property
from itertools import combinations
from math import prod

from flint import fmpq

from pcaexact.checking.parametric.conditions import (
    ANY,
    NEGATIVE,
    NIL,
    POSITIVE,
    Condition,
    Signs,
    all_hold,
    of_power,
    of_product,
    of_sum,
)
from pcaexact.checking.parametric.cylindrical_cells import point_where
from pcaexact.checking.parametric.ideals import Ideal
from pcaexact.checking.parametric.ring import MOST_SEARCH, Exhausted, Key, Point, Poly, Ring, slots_in
from pcaexact.errors import Undecided
from pcaexact.exact.algebraic import ONE
from pcaexact.exact.scalars import sign


class NoPoint(Enum):
    EMPTY = "there is none"
    UNKNOWN = "none was found"


class Finder:
    """Finds a point that meets conditions: among the samples, or else by decomposition."""

    def __init__(self, ring: Ring, samples: Sequence[Point]) -> None:
        self.ring, self.samples = ring, list(samples)
        """They are joined by each rational point that is found, since it serves for parts of its region."""
        self._sample_signs: defaultdict[Key, dict[int, int]] = defaultdict(dict)
        self._found: dict[frozenset[tuple[Key, Signs]], Point | NoPoint] = {}

    def point(self, conditions: Sequence[Condition]) -> Point | NoPoint:
        """Conditions that share no parameter are met separately."""
        parts = [self._remembered(group) for group in self._groups(conditions)]
        for failure in NoPoint:
            if failure in parts:
                return failure
        return {slot: x for part in parts if not isinstance(part, NoPoint) for slot, x in part.items()}

    def _groups(self, conditions: Sequence[Condition]) -> list[list[Condition]]:
        groups: list[tuple[set[int], list[Condition]]] = []
        for condition in conditions:
            slots, members = set(self.ring.parameters_in(condition.polynomial)), [condition]
            for other in [group for group in groups if group[0] & slots]:
                groups.remove(other)
                slots, members = slots | other[0], other[1] + members
            groups.append((slots, members))
        return [members for _, members in groups]

    def _remembered(self, conditions: Sequence[Condition]) -> Point | NoPoint:
        key = frozenset((self.ring.key(p), signs) for p, signs in conditions)
        if key not in self._found:
            if self.ring.work > MOST_SEARCH:
                return NoPoint.UNKNOWN
            self._found[key] = self._searched(conditions)
        return self._found[key]

    def _fitting_sample(self, conditions: Sequence[Condition]) -> Point | None:
        tests = [(p, signs, self._sample_signs[self.ring.key(p)]) for p, signs in conditions]
        for k, sample in enumerate(self.samples):
            for p, signs, known in tests:
                if k not in known:
                    known[k] = sign(self.ring.value(p, sample))
                if known[k] not in signs:
                    break
            else:
                return sample
        return None

    def _searched(self, conditions: Sequence[Condition]) -> Point | NoPoint:
        if sample := self._fitting_sample(conditions):
            return {slot: sample[slot] for p, _ in conditions for slot in self.ring.parameters_in(p)}
        strict = [condition for condition in conditions if condition.is_strict]
        if len(strict) < len(conditions):  # open sets cost far less, and often settle it
            if self.point(strict) is NoPoint.EMPTY:
                return NoPoint.EMPTY
            if all(signs != NIL for _, signs in conditions):
                inside = self.point([Condition(p, signs - NIL) for p, signs in conditions])
                if not isinstance(inside, NoPoint):
                    return inside
        try:
            point = point_where(self.ring, conditions)
        except Exhausted:
            raise
        except Undecided:
            pairs = combinations(conditions, 2) if len(conditions) > 2 else ()
            clash = any(self.point(pair) is NoPoint.EMPTY for pair in pairs)
            return NoPoint.EMPTY if clash else NoPoint.UNKNOWN
        if point and all(isinstance(x, fmpq) for x in point.values()):
            self.samples.append({**self.samples[0], **point})
        return point or NoPoint.EMPTY


class Region:
    """The values that meet some conditions. Each linear equality eliminates one parameter."""

    def __init__(self, finder: Finder, whole: Region | None = None) -> None:
        self.finder, self.ring, self._whole = finder, finder.ring, whole
        self.stated: tuple[Condition, ...] = ()
        """The conditions as they were imposed."""
        self.solved: dict[int, Poly] = {}
        self._conditions: dict[Key, Condition] = {}
        self._contradictory = False
        self._possible: dict[Key, Signs] = {}
        self._answers: dict[tuple[Key, Signs], Signs] = {}

    def where(self, *conditions: Condition) -> Region:
        region = Region(self.finder, self)
        region.stated, region._contradictory = self.stated + conditions, self._contradictory
        region.solved, region._conditions = dict(self.solved), dict(self._conditions)
        pending = list(conditions)
        while pending and not region._contradictory:
            pending += region._impose(pending.pop(0))
        return region

    def _impose(self, condition: Condition) -> list[Condition]:
        """Returns the conditions that are still to be imposed."""
        p = self.substituted(condition.polynomial)
        if self.ring.is_constant(p):
            self._contradictory |= sign(self.ring.value(p, {})) not in condition.signs
            return []
        if condition.signs == NIL:
            p = prod((factor for factor, _ in self.ring.factored(p)[1]), start=self.ring.one)
        p, signs = Condition(p, condition.signs).monic()
        known = self._conditions.get(key := self.ring.charged_key(p), Condition(p, ANY)).signs
        if known <= signs:
            return []
        self._conditions[key] = Condition(p, signs := signs & known)
        self._contradictory |= not signs
        return self._consequences(p) if signs == NIL else []

    def _consequences(self, zero: Poly) -> list[Condition]:
        slots = self.ring.parameters_in(zero)
        for slot in reversed(slots):
            rest, lead, *higher = self.ring.coefficients(zero, slot)
            if not higher and lead.is_constant():
                value = -rest / lead.leading_coefficient()
                self.solved = {s: self.ring.replaced(p, slot, value) for s, p in self.solved.items()}
                self.solved[slot] = value
                others, self._conditions = list(self._conditions.values()), {}
                return others
        # A polynomial that never changes its sign is zero only where it is flat: a² + b² = 0.
        if any(self.finder.point([Condition(zero, side)]) is NoPoint.EMPTY for side in (POSITIVE, NEGATIVE)):
            return [Condition(zero.derivative(slot), NIL) for slot in slots]
        return []

    def substituted(self, p: Poly) -> Poly:
        for slot, value in self.solved.items():
            p = self.ring.replaced(p, slot, value)
        return self.ring.reduced(p)

    @cached_property
    def relations(self) -> list[Poly]:
        """The equalities that were not solved."""
        return [p for p, signs in self._conditions.values() if signs == NIL]

    def implies_zero(self, p: Poly) -> bool:
        """Whether several equalities together make `p` zero. Division covers each one alone."""
        return len(self.relations) > 1 and not p.is_zero() and p in self._ideal

    @cached_property
    def _ideal(self) -> Ideal:
        return Ideal(self.ring, self.relations)

    @cached_property
    def point(self) -> Point | NoPoint:
        found = NoPoint.EMPTY if self._contradictory else self.finder.point(list(self._conditions.values()))
        return found if isinstance(found, NoPoint) else self._completed(found)

    @property
    def is_empty(self) -> bool:
        return self.point is NoPoint.EMPTY

    def _completed(self, partial: Point) -> Point:
        point = {**dict.fromkeys(self.ring.parameters, ONE), **partial}
        return point | {slot: self.ring.value(p, point) for slot, p in self.solved.items()}

    def holds(self, point: Point) -> bool:
        return all_hold(self.ring, self.stated, point)

    def points(self, candidates: Iterable[Point]) -> Iterator[Point]:
        """The candidates that lie here once the solved parameters follow the others."""
        for candidate in candidates:
            with suppress(Undecided):
                if not self._contradictory and all_hold(self.ring, self._conditions.values(), candidate):
                    yield self._completed(candidate)

    def signs(self, p: Poly, among: Signs = ANY) -> Signs:
        """Those of these signs that `p` takes here, and any that could not be ruled out."""
        if (question := (key := self.ring.key(p), among)) not in self._answers:
            possible = self._not_ruled_out(key)
            if len(possible & among) > 1:
                possible &= self.plain_signs(p)
            for s in sorted(possible & among, key=lambda s: s == 0):  # zero is the dearest to try
                if len(possible & among) > 1 and self.where(Condition(p, frozenset({s}))).is_empty:
                    possible -= {s}
            self._possible[key], self._answers[question] = possible, possible & among
        return self._answers[question]

    def _not_ruled_out(self, key: Key) -> Signs:
        """What is ruled out in a region is ruled out in its parts."""
        region: Region | None = self
        while region and key not in region._possible:
            region = region._whole
        return region._possible[key] if region else ANY

    def plain_signs(self, p: Poly) -> Signs:
        """What the signs of the terms allow."""
        self.ring.charge(30 * len(p))
        variables = [(slot, self._variable_signs(slot)) for slot in slots_in(p)]
        signs = NIL
        for exponents, coefficient in p.terms():
            term = frozenset({sign(fmpq(coefficient))})
            for slot, known in variables:
                term = of_product(term, of_power(known, int(exponents[slot])))
            if (signs := of_sum(signs, term)) == ANY:
                break
        return signs

    def _variable_signs(self, slot: int) -> Signs:
        if slot in self.ring.constants:
            return frozenset({sign(self.ring.constants[slot])})
        known = self._conditions.get(self.ring.key(self.ring.gens[slot]))
        return known.signs if known else ANY
