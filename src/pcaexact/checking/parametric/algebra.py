"""Polynomials in parameters and roots, within one region: their normal form and their signs.

A question whose answer varies over the region is never guessed. It raises `Split`, and the work starts
again in each part. Parts are always cut by polynomials without roots: the sign of p + q√x follows from
those of p, q and p² - q²x.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from math import prod
from typing import NamedTuple

from pcaexact import limits
from pcaexact.checking.parametric.conditions import (
    ANY,
    NEGATIVE,
    NIL,
    NONNEGATIVE,
    NONZERO,
    POSITIVE,
    Condition,
    Signs,
    of_power,
    of_product,
    of_sum,
)
from pcaexact.checking.parametric.quadratic_forms import form_signs
from pcaexact.checking.parametric.regions import Region
from pcaexact.checking.parametric.ring import Factors, Key, Poly, slots_in
from pcaexact.checking.parametric.symbols import Symbols
from pcaexact.errors import Undecided
from pcaexact.exact.scalars import Scalar, sign

NO_CLOSED_FORM = "the eigenvalues have no closed form in square roots of the parameters"


class Split(Exception):
    """The answer differs between these parts of the region, which together are all of it."""

    def __init__(self, parts: Sequence[Region]) -> None:
        self.parts = parts


class Root(NamedTuple):
    relation: Poly
    """The equation that defines the root: this polynomial, monic in the root, is zero."""
    radicand: Poly | None
    """Never negative in the region. An eigenvalue without a closed form has none."""


Eigenvalues = Callable[["Algebra", Sequence[Scalar]], Sequence[tuple[Scalar, int | None]]]
"""The roots of a characteristic polynomial. Finding them takes scalars, which are built on this module."""


class Algebra:
    def __init__(self, symbols: Symbols, region: Region, eigenvalues: Eigenvalues) -> None:
        self.symbols, self.region, self.ring, self.eigenvalues = symbols, region, region.ring, eigenvalues
        self.roots: dict[int, Root] = {}
        self.unsolved: dict[tuple[Key, ...], list[Poly]] = {}
        """The roots of each characteristic polynomial that has no closed form."""
        self.is_finished = False
        """Whether the work on this case has ended, so that it can no longer be split."""
        self._signs: dict[Key, Signs] = {}
        self._learnt: dict[Key, Signs] = {}
        self._factors: dict[Key, tuple[int, Factors]] = {}

    def reduced(self, p: Poly) -> Poly:
        degrees = p.degrees() if self.roots else ()
        for slot, root in reversed(self.roots.items()):
            if degrees[slot] > (root.radicand is not None):  # a square root's relation starts at its square
                p = self.ring.remainder(p, root.relation)
                degrees = p.degrees()
        for relation in self.region.relations:
            p = self.ring.remainder(p, relation)
        return self.ring.reduced(p)

    def times(self, a: Poly, b: Poly) -> Poly:
        return self.reduced(self.ring.times(a, b))

    def free_slot(self) -> int:
        if len(self.roots) == limits.CASE_ROOTS:
            raise Undecided(f"this takes more than {limits.CASE_ROOTS} different roots of the parameters")
        return limits.CASE_ROOTS - len(self.roots)  # a later root may hold earlier ones, so it comes first

    def square_root(self, radicand: Poly) -> Poly:
        slot = next((s for s, root in self.roots.items() if root.radicand == radicand), None)
        if slot is None:
            slot = self.free_slot()
            self.roots[slot] = Root(self.ring.gens[slot] ** 2 - radicand, radicand)
        return self.ring.gens[slot]

    def last_root(self, p: Poly) -> int | None:
        return next((slot for slot in slots_in(p) if slot in self.roots), None)

    def parts(self, p: Poly, slot: int) -> tuple[Poly, Poly, Poly]:
        """For a + b√x: a, b and a² - b²x."""
        if (radicand := self.roots[slot].radicand) is None:
            raise Undecided(NO_CLOSED_FORM)
        a, b = self.ring.coefficients(p, slot)
        return a, b, self.times(a, a) - self.times(self.times(b, b), radicand)

    def _factored(self, p: Poly) -> tuple[int, Factors]:
        if (key := self.ring.key(p)) not in self._factors:
            rest = self.ring.zero if self.region.implies_zero(p) else self.ring.without_zero_terms(p)
            content, factors = self.ring.factored(rest)
            self._factors[key] = sign(content), factors
        return self._factors[key]

    # What is known without a split

    def signs(self, p: Poly) -> Signs:
        """Every sign that `p` takes in the region, and any that could not be ruled out."""
        lead, varying = self._varying(p)
        each = [of_power(self._factor_signs(factor), count) for factor, count in varying]
        signs = reduce(of_product, each, frozenset({lead}))
        if len(varying) > 1 and signs >= NONZERO and self.last_root(rest := self._product(varying)) is None:
            return signs & of_product(self._region_signs(rest), {lead})
        return signs

    def _varying(self, p: Poly) -> tuple[int, Factors]:
        """The sign of the factors that have but one, and the other factors."""
        (lead, factors), varying = self._factored(p), []
        for factor, count in factors:
            if len(signs := self._factor_signs(factor)) == 1:
                lead *= min(signs) ** count
            else:
                varying.append((factor, count))
        return lead, varying

    def _product(self, factors: Factors) -> Poly:
        return prod((factor**count for factor, count in factors), start=self.ring.one)

    def _factor_signs(self, p: Poly) -> Signs:
        if (key := self.ring.key(p)) not in self._signs:
            learnt = self._learnt.get(key, ANY)
            self._signs[key] = learnt if len(learnt) == 1 else learnt & self._found_signs(p, learnt)
        return self._signs[key]

    def _found_signs(self, p: Poly, learnt: Signs) -> Signs:
        if self.ring.is_constant(p):
            return frozenset({sign(self.ring.value(p, {}))})
        if (bound := form_signs(self, p)) != ANY:
            return bound if 0 not in bound or self.last_root(p) else self._region_signs(p, bound & learnt)
        if (slot := self.last_root(p)) is None:
            return self._region_signs(p, learnt)
        if (radicand := self.roots[slot].radicand) is None:
            return ANY
        rational, factor = self.ring.coefficients(p, slot)
        left, right = self.signs(rational), of_product(self.signs(factor), self.signs(radicand) - NEGATIVE)
        if (signs := of_sum(left, right)) != ANY:
            return signs
        # The larger of the two terms decides.
        by_norm = {1: left - NIL, -1: right - NIL, 0: NIL | (left & right)}
        return frozenset(s for norm in self.signs(self.parts(p, slot)[2]) for s in by_norm[norm])

    def _region_signs(self, p: Poly, among: Signs = ANY) -> Signs:
        return self.region.signs(p, among)

    def learn(self, p: Poly, signs: Signs) -> None:
        """Take note of what is true of `p` by the way in which it was made, such as a sum of squares."""
        lead, factors = self._factored(p)
        if len(factors) == 1 and factors[0][1] == 1:
            key, known = self.ring.key(factors[0][0]), of_product(signs, {lead})
            self._learnt[key] = known & self._learnt.get(key, ANY)
            if key in self._signs:
                self._signs[key] &= known

    # Answers, which may split the region

    def _split(self, p: Poly, partition: Iterable[Signs]) -> Exception:
        if self.is_finished:
            return Undecided("the answer depends on the values of the parameters")
        possible = self.signs(p)
        return Split([self.region.where(Condition(p, s & possible)) for s in partition if s & possible])

    def sign(self, p: Poly) -> int:
        if len(signs := self.signs(p)) == 1:
            return min(signs)
        lead, factors = self._factored(p)
        for factor, count in factors:
            lead *= self._factor_sign(factor) if count % 2 else not self.is_zero(factor)
            if not lead:
                break
        return lead

    def _factor_sign(self, p: Poly) -> int:
        if len(signs := self._factor_signs(p)) == 1:
            return min(signs)
        if (slot := self.last_root(p)) is None:
            raise self._split(p, (POSITIVE, NIL, NEGATIVE))
        a, b, norm = self.parts(p, slot)
        if larger := self.sign(norm):
            return self.sign(a if larger > 0 else b)
        return self.sign(a) if self.sign(a) == self.sign(b) else 0

    def is_zero(self, p: Poly) -> bool:
        lead, factors = self._factored(p)
        if not lead or any(self._factor_signs(factor) == NIL for factor, _ in factors):
            return True
        return any(self._factor_is_zero(factor) for factor, _ in factors)

    def _factor_is_zero(self, p: Poly) -> bool:
        if 0 not in self._factor_signs(p):
            return False
        if (slot := self.last_root(p)) is None:
            raise self._split(p, (NONZERO, NIL))
        return self.is_zero(self.parts(p, slot)[2]) and not self._factor_sign(p)

    def has_sign_in(self, p: Poly, wanted: Signs) -> bool:
        signs = self.signs(p)
        if signs <= wanted or not signs & wanted:
            return signs <= wanted
        if NIL in (signs & wanted, signs - wanted):
            return self.is_zero(p) == (0 in wanted)
        lead, varying = self._varying(p)
        if self.last_root(rest := self._product(varying)) is not None:
            return self.sign(p) in wanted
        raise self._split(rest, [of_product(part, {lead}) for part in (wanted, ANY - wanted)])

    def size(self, p: Poly) -> Poly:
        """The absolute value."""
        return p if self.signs(p) & POSITIVE and self.has_sign_in(p, NONNEGATIVE) else -p
