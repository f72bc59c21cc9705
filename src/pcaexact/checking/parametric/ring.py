"""Polynomials in a problem's parameters, its irrational constants and its roots. Each has a slot."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import compress, count
from math import prod

from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx, fmpz

from pcaexact import limits
from pcaexact.errors import Undecided
from pcaexact.exact.algebraic import ZERO, Algebraic, Exact, Surd, add_up
from pcaexact.exact.scalars import exact, is_zero, plainly_differ, power
from pcaexact.exact.tower import coefficients_in

Poly = fmpq_mpoly
Point = Mapping[int, Exact]
"""Slot → the value of that parameter."""
Factors = list[tuple[Poly, int]]

MOST_SEARCH = limits.PARAMETRIC_WORK // 2
"""Past this work no point is sought. The rest is kept for proofs that need none."""

UNKNOWN = 0
"""The slot of the variable of a polynomial whose roots are sought."""
_FIRST_CONSTANT = 1 + limits.CASE_ROOTS
_FIRST_PARAMETER = _FIRST_CONSTANT + limits.IRRATIONAL_CONSTANTS
_STEP = 100  # the work of any one call


class Exhausted(Undecided):
    def __init__(self) -> None:
        super().__init__("the algebra in the parameters is too long")


@dataclass(frozen=True, slots=True, eq=False)
class Key:
    """Stands for a polynomial, with what is often asked of it."""

    parameters: list[int]
    degrees: dict[int, int]
    """In each variable that it holds."""
    work: int
    """Long coefficients cost as the square of their length, in all that is done with them."""


class Ring:
    """The order is lexicographic with roots first, so that division by r² - x removes r²."""

    def __init__(self, parameters: int) -> None:
        self.context = fmpq_mpoly_ctx.get(("x", _FIRST_PARAMETER + parameters), "lex")
        self.gens, self._names = self.context.gens(), self.context.names()
        self.zero, self.one = self.context.constant(0), self.context.constant(1)
        self.parameters = range(_FIRST_PARAMETER, _FIRST_PARAMETER + parameters)
        self.constants: dict[int, Algebraic] = {}
        self.surds: dict[int, int] = {}
        """The slots among `constants` that are square roots of primes → the prime."""
        self.work = 0
        self._alike: dict[Hashable, tuple[list[Poly], list[Key]]] = {}
        self._factors: dict[Key, tuple[fmpq, Factors]] = {}
        self.resultants: dict[tuple[Key, Key, int], Poly] = {}
        self.real_roots: dict[Key, list[Exact]] = {}

    def charge(self, work: int) -> None:
        self.work += work + _STEP
        if self.work > limits.PARAMETRIC_WORK:
            raise Exhausted

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For a task with a limit of its own, whose work the claim's limit does not count."""
        spent, self.work = self.work, 0
        try:
            yield
        finally:
            self.work = spent

    def times(self, a: Poly, b: Poly) -> Poly:
        self.charge(len(a) * len(b))
        result = a * b
        if len(result) > limits.PARAMETRIC_TERMS or result.total_degree() > limits.PARAMETRIC_DEGREE:
            raise Exhausted
        return result

    def remainder(self, p: Poly, divisor: Poly) -> Poly:
        """Each step of the division takes a degree off a term, and adds the divisor's other terms."""
        self.charge(len(p) * len(divisor) * max(int(p.total_degree() - divisor.total_degree()), 1))
        return p % divisor

    def key(self, p: Poly) -> Key:
        """One for equal polynomials. They have no hash, and FLINT leaks the memory of their text."""
        mark = (len(p), p.coefficient(len(p) // 2).p, p.coefficient(len(p) - 1).p) if p else ()
        known, keys = self._alike.setdefault(mark, ([], []))
        if p not in known:
            digits = 10 + max(map(fmpq.height_bits, p.coeffs()), default=0) // 4
            known.append(p)
            each = p.degrees() if p else ()
            degrees = {slot: int(each[slot]) for slot in compress(count(), each)}
            parameters = [slot for slot in degrees if slot >= _FIRST_PARAMETER]
            keys.append(Key(parameters, degrees, len(p) * (20 + digits**2 // 100)))
        return keys[known.index(p)]

    def charged_key(self, p: Poly) -> Key:
        self.charge((key := self.key(p)).work)
        return key

    def factored(self, p: Poly) -> tuple[fmpq, Factors]:
        """The content, and the irreducible factors with coprime integer coefficients."""
        if (key := self.charged_key(p)) not in self._factors:
            self.charge(self.factoring_work(p))
            # FLINT takes far longer where it has to carry the unused variables.
            own = fmpq_mpoly_ctx.get(tuple(self._names[slot] for slot in key.degrees), "lex")
            content, factors = p.project_to_context(own).factor()
            self._factors[key] = content, [(f.project_to_context(self.context), int(k)) for f, k in factors]
        return self._factors[key]

    def factoring_work(self, p: Poly) -> int:
        """Nothing, where it has been done."""
        if (key := self.key(p)) in self._factors:
            return 0
        return min(len(key.degrees), 10) * len(p) * int(p.total_degree()) ** 2

    def parameters_in(self, p: Poly) -> list[int]:
        return self.key(p).parameters

    def is_constant(self, p: Poly) -> bool:
        return self.constants.keys() >= set(slots_in(p)) if self.constants else _is_number(p)

    def lifted(self, x: Exact | int) -> Poly:
        if isinstance(x, Surd):
            return sum((self._surd(radicand) * c for radicand, c in x.terms.items()), self.zero)
        return self.gens[self._slot_of(x)] if isinstance(x, Algebraic) else self.context.constant(x)

    def _surd(self, radicand: int) -> Poly:
        """Roots of different primes are independent, so their products have one normal form."""
        result = self.one
        for prime, times in fmpz(radicand).factor() if radicand < 2**64 else [(fmpz(radicand), 1)]:
            slot = self._slot_of(Surd({int(prime): fmpq(1)}))
            self.surds[slot] = int(prime)
            result *= self.gens[slot] ** times
        return result

    def _slot_of(self, x: Algebraic) -> int:
        for slot, known in self.constants.items():
            if known is x or (not plainly_differ(known, x) and is_zero(known - x)):
                return slot
        if len(self.constants) == limits.IRRATIONAL_CONSTANTS:
            raise Undecided(f"more than {limits.IRRATIONAL_CONSTANTS} irrational numbers meet the parameters")
        self.constants[slot := _FIRST_CONSTANT + len(self.constants)] = x
        return slot

    def reduced(self, p: Poly) -> Poly:
        degrees = p.degrees() if self.surds else ()
        for slot, prime in self.surds.items():
            if degrees[slot] > 1:
                p %= self.gens[slot] ** 2 - prime
        return p

    def without_zero_terms(self, p: Poly) -> Poly:
        """Constants other than surds have relations that only their values show."""
        if len(self.constants) == len(self.surds):
            return p
        slots = slots_in(p)
        if all(slot in self.surds or slot not in self.constants for slot in slots):
            return p
        for monomial, coefficient in self.collected(p, [s for s in slots if s not in self.constants]):
            if is_zero(self.value(coefficient, {})):
                p -= coefficient * monomial
        return p

    def coefficients(self, p: Poly, slot: int) -> list[Poly]:
        return coefficients_in(p, self.gens[slot])

    def collected(self, p: Poly, slots: Iterable[int]) -> list[tuple[Poly, Poly]]:
        """Each monomial in these variables, and its coefficient."""
        parts = [(self.one, p)]
        for slot in slots:
            parts = [
                (monomial * self.gens[slot] ** k, c)
                for monomial, part in parts
                for k, c in enumerate(self.coefficients(part, slot))
                if not c.is_zero()
            ]
        return parts

    def replaced(self, p: Poly, slot: int, value: Poly) -> Poly:
        result = self.zero
        for coefficient in reversed(self.coefficients(p, slot)):
            result = self.times(result, value) + coefficient
        return result

    def value(self, p: Poly, point: Point) -> Exact:
        self.charge(10 * len(p))
        p = p.subs({slot: x for slot, x in point.items() if isinstance(x, fmpq)})
        if _is_number(p):
            return ZERO if p.is_zero() else p.leading_coefficient()
        self.charge(1_000 * len(p))
        values = [(slot, self.constants.get(slot) or point[slot]) for slot in slots_in(p)]
        return add_up(
            exact(prod((power(x, int(exponents[slot])) for slot, x in values if exponents[slot]), start=c))
            for exponents, c in p.terms()
        )


def _is_number(p: Poly) -> bool:
    return len(p) < 2 and p.is_constant()


def slots_in(p: Poly) -> list[int]:
    return list(compress(count(), p.degrees())) if p else []
