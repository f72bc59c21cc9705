"""Exact arithmetic on whole arrays of long numbers, at the speed of floats.

A number is a row of small integers, its limbs, along the first axis of an array: it is the sum of
`limbs[j] / BASE^j`. Floats add and multiply integers without error while every sum stays below 2^53.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]

BITS = 20
BASE = 2.0**BITS
EXACT = 2.0**53
TAIL = 2 * EXACT / BASE
"""All the limbs that follow one are worth less than this, in units of that one."""

_IN_A_WORD = 3


def of_integers(integers: list[int], count: int) -> Array:
    """So many limbs, of which the last is the lowest digit of each integer."""
    rest: Array = np.array(integers, object if count > _IN_A_WORD else np.int64)
    limbs = np.empty((count, len(integers)))
    for j in range(count - 1, 0, -1):
        limbs[j], rest = rest & (1 << BITS) - 1, rest >> BITS
        if j == _IN_A_WORD:
            rest = rest.astype(np.int64)
    limbs[0] = rest
    return limbs


def plus(limbs: Array, floats: Array, place: int, most: int) -> Array:
    """Roughly the sum, in at most so many limbs. The floats count in units of the limb at `place`."""
    first = max(0, place - int(np.frexp(np.abs(floats).max())[1]) // BITS)
    stop = min(first + 4, most)  # four limbs hold all the bits of a float
    total = np.zeros((max(stop, len(limbs)), *floats.shape))
    total[: len(limbs)] = limbs
    rest = np.ldexp(floats, BITS * (first - place))
    for j in range(first, stop):
        whole = np.rint(rest)
        total[j] += whole
        rest = (rest - whole) * BASE
    first = max(first, 1)
    carries = np.rint(total[first:] * (1 / BASE))
    total[first:] -= carries * BASE
    total[first - 1 : -1] += carries
    return total


def product(a: Array, b: Array, count: int, times: Callable[[Array, Array], Array]) -> Array:
    """The first limbs of a product, by long multiplication. `times` takes all limbs of `a` and one of `b`."""
    first = times(a[:count], b[0])
    total = np.zeros((count, *first.shape[1:]))
    total[: len(first)] = first
    for j in range(1, min(count, len(b))):
        total[j : j + len(a)] += times(a[: count - j], b[j])
    return total


def as_floats(limbs: Array) -> Array:
    """In units of the last limb, and right to 40 bits however much the limbs cancel: a partial sum is
    exact up to 2^53, and past that it is too large for the later limbs to cancel."""
    total: Array = limbs[0].copy()
    for limb in limbs[1:]:
        total *= BASE
        total += limb
    return total


def in_words(limbs: Array) -> Iterator[tuple[int, Array]]:
    """Limbs of at most `BASE`, joined into machine integers. Each comes with the place of its last limb."""
    integers = limbs.astype(np.int64)
    for start in range(0, len(limbs), _IN_A_WORD):
        word, *others = integers[start : start + _IN_A_WORD]
        for limb in others:
            word = (word << BITS) + limb
        yield start + len(others), word
