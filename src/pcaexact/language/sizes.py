"""Sizes and indices: whole numbers such as `d-k+1`, and what follows from conditions on them.

One is held as an `int`, or as its one canonical text, so `==` tells whether two are the same. A size name
stands for any positive integer. An index name starts with `@`, and stands for any integer.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, product
from math import gcd
from typing import NamedTuple

Size = int | str
INDEX = "@"
_TERM = re.compile(r"([+-]?)(\d*)([^+-]*)")
_MOST_ROWS = 400  # in one step of an elimination


@lru_cache(maxsize=4096)
def coefficients(size: Size) -> Mapping[str, int]:
    """Of each name. The constant has the empty name."""
    found = (term for term in _TERM.findall(str(size)) if any(term))
    return {name: c for sign, digits, name in found if (c := int(sign + (digits or "1")))}


@lru_cache(maxsize=16384)
def combined(*parts: tuple[int, Size]) -> Size:
    """The sum of these multiples."""
    sums: Counter[str] = Counter()
    for factor, size in parts:
        for name, c in coefficients(size).items():
            sums[name] += factor * c
    constant = sums.pop("", 0)
    names = sorted((name for name, c in sums.items() if c), key=lambda name: (sums[name] < 0, name))
    if not names:
        return constant
    terms = (f"{sums[name]:+}".removesuffix("1" * (abs(sums[name]) == 1)) + name for name in names)
    return ("".join(terms) + (f"{constant:+}" if constant else "")).removeprefix("+")


def plus(*sizes: Size) -> Size:
    return combined(*((1, size) for size in sizes))


def minus(a: Size, b: Size) -> Size:
    return combined((1, a), (-1, b))


def names_of(*sizes: Size) -> frozenset[str]:
    return frozenset(name for size in sizes if isinstance(size, str) for name in coefficients(size) if name)


@lru_cache(maxsize=4096)
def indices_of(*sizes: Size) -> frozenset[str]:
    return frozenset(name for name in names_of(*sizes) if name[0] == INDEX)


def replaced(size: Size, values: Mapping[str, Size]) -> Size:
    return combined(*((c, values.get(name, name or 1)) for name, c in coefficients(size).items()))


def value_of(size: Size, values: Mapping[str, int]) -> int:
    if isinstance(size, int):
        return size
    if size in values:
        return values[size]
    return sum([c * (values[name] if name else 1) for name, c in coefficients(size).items()])


def slope(size: Size, name: str) -> int:
    return coefficients(size).get(name, 0)


def solved_for(name: str, zero: Size) -> Size:
    """The value of the name at which this is zero. Its slope must be 1 or -1."""
    return combined((1, name), (-slope(zero, name), zero))


class Condition(NamedTuple):
    """That `gap` is at least 0, or else that it is not 0."""

    gap: Size
    is_unequal: bool = False

    def at(self, values: Mapping[str, Size]) -> "Condition":
        return Condition(replaced(self.gap, values), self.is_unequal)

    def holds_at(self, values: Mapping[str, int]) -> bool:
        return value_of(self.gap, values) != 0 if self.is_unequal else value_of(self.gap, values) >= 0

    @property
    def opposite(self) -> tuple["Condition", ...]:
        """What holds where this fails."""
        return equal(self.gap, 0) if self.is_unequal else (at_most(self.gap, -1),)


def at_most(a: Size, b: Size) -> Condition:
    return Condition(minus(b, a))


def equal(a: Size, b: Size) -> tuple[Condition, ...]:
    return at_most(a, b), at_most(b, a)


def between(low: Size, index: Size, high: Size) -> tuple[Condition, ...]:
    return at_most(low, index), at_most(index, high)


def ends(index: str, conditions: Iterable[Condition], side: int) -> list[Size]:
    """The lower (1) or upper (-1) bounds that the conditions put on an index."""
    return [solved_for(index, c.gap) for c in conditions if slope(c.gap, index) == side and not c.is_unequal]


class Domain(NamedTuple):
    """All values of these indices that satisfy these conditions."""

    indices: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()

    def at(self, values: Mapping[str, Size]) -> "Domain":
        return Domain(self.indices, tuple(condition.at(values) for condition in self.conditions))

    def joined(self, other: "Domain") -> "Domain":
        indices, conditions = self.indices + other.indices, self.conditions + other.conditions
        return Domain(tuple(dict.fromkeys(indices)), tuple(dict.fromkeys(conditions)))

    @property
    def is_finite(self) -> bool:
        """Whether each index has two ends."""
        return all(lows and highs for _, lows, highs in _ranges(self))

    def is_inhabited(self, known: frozenset[Condition]) -> bool:
        """True only if, for all sizes that meet `known`, some values of the indices meet the conditions."""
        gaps = {condition.gap for condition in self.conditions}
        is_plain = all(abs(slope(gap, index)) <= 1 for gap in gaps for index in self.indices)
        for index in self.indices:
            gaps = _without(index, gaps)
        has_holes = any(condition.is_unequal for condition in self.conditions)
        return is_plain and not has_holes and all(implies(known, Condition(gap)) for gap in gaps)

    def points(self, sizes: Mapping[str, int], reach: int) -> Iterator[dict[str, int]]:
        """The values of all other names, with each choice for these. A missing end is put at `reach`."""
        return self._points_from(dict(sizes), _ranges(self), reach)

    def _points_from(
        self, point: dict[str, int], left: Sequence["_Range"], reach: int
    ) -> Iterator[dict[str, int]]:
        if not left:
            yield from [point] * all(condition.holds_at(point) for condition in self.conditions)
            return
        index, lows, highs = left[0]
        low = max([value_of(end, point) for end in lows], default=-reach)
        for k in range(low, min([value_of(end, point) for end in highs], default=reach) + 1):
            yield from self._points_from({**point, index: k}, left[1:], reach)


class _Range(NamedTuple):
    name: str
    lows: list[Size]
    highs: list[Size]


@lru_cache(maxsize=1024)
def _ranges(over: Domain) -> list[_Range]:
    """Each index, with the ends that the conditions give it once the later indices are eliminated."""
    gaps, found = {c.gap for c in over.conditions if not c.is_unequal}, []
    for index in reversed(over.indices):
        limits = list(map(Condition, gaps))
        found.append(_Range(index, ends(index, limits, 1), ends(index, limits, -1)))
        gaps = _without(index, gaps)
    return found[::-1]


def _without(name: str, gaps: set[Size]) -> set[Size]:
    """One step of Fourier and Motzkin's elimination: each lower bound is combined with each upper bound."""
    above, below = (sorted((gap for gap in gaps if slope(gap, name) * side > 0), key=str) for side in (1, -1))
    sums = (
        combined((-slope(b, name), a), (slope(a, name), b))
        for a, b in islice(product(above, below), _MOST_ROWS)
    )
    return gaps.difference(above, below).union(map(_tightened, sums))


@lru_cache(maxsize=65536)
def implies(known: frozenset[Condition], condition: Condition) -> bool:
    """True only if it follows. That is found whenever it follows for fractions too, and sometimes else."""
    return condition in known or is_impossible(known.union(condition.opposite))


def is_evident(condition: Condition) -> bool:
    return implies(frozenset(), condition)


@lru_cache(maxsize=65536)
def is_impossible(conditions: frozenset[Condition]) -> bool:
    """True only if no whole numbers meet them all."""
    if unequal := min((c for c in conditions if c.is_unequal), key=str, default=None):
        sides = at_most(1, unequal.gap), at_most(unequal.gap, -1)
        return all(is_impossible(conditions - {unequal} | {side}) for side in sides)
    gaps = {c.gap for c in conditions}
    names = names_of(*gaps)
    gaps |= {minus(name, 1) for name in names - indices_of(*gaps)}
    for name in sorted(names):
        gaps = _without(name, gaps)
    return any(int(gap) < 0 for gap in gaps)


def _tightened(gap: Size) -> Size:
    """Among whole numbers, 2k - 1 ≥ 0 says k - 1 ≥ 0."""
    terms = coefficients(gap)
    factor = gcd(*(c for name, c in terms.items() if name))
    return gap if factor < 2 else combined(*((c // factor, name or 1) for name, c in terms.items()))


def needed(known: Iterable[Condition], local: frozenset[Condition], goal: Condition) -> set[Condition] | None:
    """Few of the known conditions that, with the local ones, imply the goal; None if all of them do not."""
    kept = frozenset(known)
    if implies(local, goal):
        return set()
    if not implies(kept | local, goal):
        return None
    for condition in sorted(kept, key=str):
        kept = kept - {condition} if implies(kept - {condition} | local, goal) else kept
    return set(kept)


def size_text(size: Size) -> str:
    """As its author wrote it. A bound index has a number after `#`, which keeps it apart from others."""
    return re.sub(r"(?<=.)[+-]", r" \g<0> ", re.sub(rf"{INDEX}|#\d+", "", str(size)))


def condition_text(condition: Condition) -> str:
    terms = coefficients(condition.gap).items()
    left, right = (combined(*((abs(c), name or 1) for name, c in terms if c * side > 0)) for side in (1, -1))
    return f"{size_text(left)} {'≠' if condition.is_unequal else '≥'} {size_text(right)}"
