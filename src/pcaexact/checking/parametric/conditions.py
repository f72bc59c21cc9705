"""Conditions on the sign of a polynomial, and arithmetic on sets of possible signs."""

from collections.abc import Iterable
from typing import NamedTuple

from pcaexact.checking.parametric.ring import Point, Poly, Ring
from pcaexact.exact.algebraic import Algebraic, highest_degree
from pcaexact.exact.scalars import sign

Signs = frozenset[int]

POSITIVE, NIL, NEGATIVE = frozenset({1}), frozenset({0}), frozenset({-1})
NONNEGATIVE, NONPOSITIVE, NONZERO = POSITIVE | NIL, NEGATIVE | NIL, POSITIVE | NEGATIVE
ANY = NONZERO | NIL

_PROOF = 1_500  # work, times the square of the degree


class Condition(NamedTuple):
    polynomial: Poly
    signs: Signs

    @property
    def is_strict(self) -> bool:
        return 0 not in self.signs

    def monic(self) -> "Condition":
        lead = self.polynomial.leading_coefficient()
        return Condition(self.polynomial / lead, of_product(self.signs, {sign(lead)}))


def all_hold(ring: Ring, conditions: Iterable[Condition], point: Point) -> bool:
    for p, signs in conditions:
        found = sign(value := ring.value(p, point))
        if not found and isinstance(value, Algebraic):  # this zero took a proof
            ring.charge(_PROOF * highest_degree([value]) ** 2)
        if found not in signs:
            return False
    return True


def of_product(left: Iterable[int], right: Iterable[int]) -> Signs:
    return frozenset([a * b for a in left for b in right])


def of_power(signs: Signs, exponent: int) -> Signs:
    return frozenset(s**exponent for s in signs)


def of_sum(left: Signs, right: Signs) -> Signs:
    return ANY if -1 in of_product(left, right) else frozenset(a or b for a in left for b in right)
