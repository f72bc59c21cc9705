"""Irrational numbers.

A rational is always FLINT's `fmpq`. A short sum of square roots is a `Surd`, multiplied out at once.
Anything else is a graph of operations that costs nothing until it is asked for a ball (an interval
that certainly holds it) or, by `tower`, for a proof that it is zero.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import gcd, isqrt

from flint import arb, ctx, fmpq, fmpq_poly, fmpz

from pcaexact.exact.roots import RootSet

ZERO, ONE, _MINUS_ONE = fmpq(0), fmpq(1), fmpq(-1)
START_BITS = 160  # enough for 30 digits at the first try, and hardly dearer than 64
_LONGEST_SURD = 16


class Algebraic:
    __slots__ = ("_ball", "_bits")
    _ball: arb
    _bits: int

    def ball(self, bits: int) -> arb:
        """An enclosure, worked out at FLINT's current precision, which `enclose` sets to `bits`."""
        if self._bits < bits:
            self._ball, self._bits = self._compute(bits), bits
        return self._ball

    def _compute(self, bits: int) -> arb:
        raise NotImplementedError

    def operands(self) -> Sequence[Exact]:
        return ()

    def inverse(self) -> Exact:
        """The reciprocal. The caller must know that this is not zero."""
        return Inverse(self)

    def __add__(self, other: Exact | int) -> Exact:
        return add_up((self, other)) if isinstance(other, _OPERANDS) else NotImplemented

    def __mul__(self, other: Exact | int) -> Exact:
        if isinstance(other, Algebraic):
            return Product(self, other)
        if isinstance(other, fmpq):
            return self.times(other) if other else ZERO
        return self * fmpq(other) if isinstance(other, int) else NotImplemented

    def times(self, factor: fmpq) -> Algebraic:
        """The multiple by a rational that is not zero."""
        return self if factor == ONE else Product(factor, self)

    def __radd__(self, other: fmpq | int) -> Exact:
        return self + other

    def __rmul__(self, other: fmpq | int) -> Exact:
        return self.times(other) if isinstance(other, fmpq) and other else self * other

    def __neg__(self) -> Exact:
        return self.times(_MINUS_ONE)

    def __sub__(self, other: Exact | int) -> Exact:
        return ZERO if other is self else self + -other

    def __rsub__(self, other: fmpq | int) -> Exact:
        return -self + other

    def __truediv__(self, other: Exact | int) -> Exact:
        return self * (other.inverse() if isinstance(other, Algebraic) else ONE / other)

    def __rtruediv__(self, other: fmpq | int) -> Exact:
        return self.inverse() * other


Exact = fmpq | Algebraic
_OPERANDS = (Algebraic, fmpq, int)


def enclose(x: Exact, bits: int = START_BITS) -> arb:
    if isinstance(x, Algebraic) and x._bits >= bits:
        return x._ball
    outer, ctx.prec = ctx.prec, bits
    try:
        return x.ball(bits) if isinstance(x, Algebraic) else arb(x)
    finally:
        ctx.prec = outer


def ball_of(x: Exact, bits: int) -> arb:
    return x.ball(bits) if isinstance(x, Algebraic) else arb(x)


class Surd(Algebraic):
    """A sum of rational multiples of square roots of positive integers: radicand → coefficient."""

    __slots__ = ("terms",)

    def __init__(self, terms: dict[int, fmpq]) -> None:
        self.terms, self._bits = terms, 0

    def _compute(self, bits: int) -> arb:
        total = _ZERO_BALL
        for radicand, coefficient in self.terms.items():
            total += coefficient if radicand == 1 else _square_root(radicand, bits) * coefficient
        return total

    def times(self, factor: fmpq) -> Algebraic:
        terms = {}
        for radicand, coefficient in self.terms.items():
            terms[radicand] = coefficient * factor
        return Surd(terms)

    def __add__(self, other: Exact | int) -> Exact:
        if not isinstance(other, fmpq):
            return Algebraic.__add__(self, other)
        terms = {1: ZERO, **self.terms}
        terms[1] += other
        return surd(terms)

    def __mul__(self, other: Exact | int) -> Exact:
        if isinstance(other, fmpq):
            return self.times(other) if other else ZERO
        if not isinstance(other, Surd) or len(self.terms) * len(other.terms) > 4 * _LONGEST_SURD:
            return Algebraic.__mul__(self, other)
        terms: dict[int, fmpq] = {}
        for a, p in self.terms.items():
            for b, q in other.terms.items():
                radicand, outside = _product_of_roots(a, b)
                product = p * q if outside == 1 else p * q * outside
                terms[radicand] = terms[radicand] + product if radicand in terms else product
        return surd(terms)

    def inverse(self) -> Exact:
        if len(self.terms) == 1:
            ((radicand, coefficient),) = self.terms.items()
            return Surd({radicand: ONE / (coefficient * radicand)})
        if len(self.terms) == 2:
            (a, p), (b, q) = self.terms.items()
            if norm := p * p * a - q * q * b:
                return Surd({a: p / norm, b: -q / norm})
        return Inverse(self)


_ZERO_BALL = arb(0)


@lru_cache(maxsize=128)
def _square_root(radicand: int, bits: int) -> arb:
    with ctx.workprec(bits):
        return arb(radicand).sqrt()


def _product_of_roots(a: int, b: int) -> tuple[int, int]:
    """The r and g with √a √b = g √r."""
    if a == b:
        return 1, a
    if a == 1 or b == 1:
        return a * b, 1
    outside = gcd(a, b)
    radicand = (a // outside) * (b // outside)
    return (1, outside * root) if (root := isqrt(radicand)) ** 2 == radicand else (radicand, outside)


def surd(terms: dict[int, fmpq]) -> Exact:
    if not all(terms.values()):
        terms = {radicand: coefficient for radicand, coefficient in terms.items() if coefficient}
    return terms.get(1, ZERO) if len(terms) <= (1 in terms) else Surd(terms)


def rational_sqrt(x: fmpq) -> Exact:
    """The exact root. Large square factors may stay under it, which no proof minds."""
    if not x:
        return ZERO
    (a, b), (c, d) = _square_part(int(x.p)), _square_part(int(x.q))
    outside = fmpq(a, c * d)  # a√b / c√d = a√(bd) / cd
    return outside if b == d == 1 else Surd({b * d: outside})


@lru_cache(maxsize=256)
def _square_part(number: int) -> tuple[int, int]:
    """An a and a b with √number = a√b."""
    outside = inside = 1
    for part, exponent in _easy_factors(fmpz(number)):
        if part.is_square():
            part, exponent = part.isqrt(), 2 * exponent
        factor = int(part)
        outside *= factor ** (exponent // 2)
        inside *= factor if exponent % 2 else 1
    return outside, inside


def _easy_factors(number: fmpz) -> list[tuple[fmpz, int]]:
    if number.bit_length() <= 40:
        return number.factor()
    factors = []
    for prime, _ in number.gcd(_SMALL_PRIMES).factor():
        exponent = 0
        while not number % prime:
            number, exponent = number // prime, exponent + 1
        factors.append((prime, exponent))
    return [*factors, (number, 1)]


_SMALL_PRIMES = fmpz.primorial_ui(fmpz(1000))


def add_up(terms: Iterable[Exact | int]) -> Exact:
    radicals: dict[int, fmpq] = {1: ZERO}
    multiples: dict[Algebraic, fmpq] = {}  # like terms are collected, so x - x needs no proof
    for term in terms:
        if not isinstance(term, Algebraic):
            radicals[1] += term
        elif isinstance(term, Surd) and len(radicals) <= _LONGEST_SURD:
            for radicand, c in term.terms.items():
                radicals[radicand] = radicals[radicand] + c if radicand in radicals else c
        elif isinstance(term, Product) and isinstance(term.left, fmpq):
            multiples[term.right] = multiples.get(term.right, ZERO) + term.left
        else:
            multiples[term] = multiples[term] + ONE if term in multiples else ONE
    known = surd(radicals) if len(radicals) > 1 else radicals[1]
    if not multiples:
        return known
    others: list[Exact] = [x if k is ONE else x.times(k) for x, k in multiples.items() if k]
    if not others:
        return known
    if known:
        others.append(known)
    return others[0] if len(others) == 1 else Sum(others)


ITSELF = fmpq_poly([0, 1])


class RootValue(Algebraic):
    """A rational polynomial, taken at one root of an irreducible polynomial of degree 3 or more."""

    __slots__ = ("index", "polynomial", "roots")

    def __init__(self, roots: RootSet, index: int, polynomial: fmpq_poly) -> None:
        self.roots, self.index, self.polynomial, self._bits = roots, index, polynomial, 0

    def _compute(self, bits: int) -> arb:
        root, p = self.roots.balls(bits)[self.index], self.polynomial
        return root if p is ITSELF else p.numer()(root) / p.denom()


class Sum(Algebraic):
    __slots__ = ("terms",)

    def __init__(self, terms: Sequence[Exact]) -> None:
        self.terms, self._bits = terms, 0

    def operands(self) -> Sequence[Exact]:
        return self.terms

    def _compute(self, bits: int) -> arb:
        total = _ZERO_BALL
        for term in self.terms:
            total += term.ball(bits) if isinstance(term, Algebraic) else term
        return total


class Product(Algebraic):
    __slots__ = ("left", "right")

    def __init__(self, left: Exact, right: Algebraic) -> None:
        self.left, self.right, self._bits = left, right, 0

    def operands(self) -> Sequence[Exact]:
        return (self.left, self.right)

    def _compute(self, bits: int) -> arb:
        left = self.left
        return self.right.ball(bits) * (left.ball(bits) if isinstance(left, Algebraic) else left)

    def times(self, factor: fmpq) -> Algebraic:
        if isinstance(self.left, fmpq):
            return self.right.times(self.left * factor)
        return self if factor == ONE else Product(factor, self)


class _Unary(Algebraic):
    __slots__ = ("operand",)

    def __init__(self, operand: Algebraic) -> None:
        self.operand, self._bits = operand, 0

    def operands(self) -> Sequence[Exact]:
        return (self.operand,)


class Inverse(_Unary):
    __slots__ = ()

    def _compute(self, bits: int) -> arb:
        return 1 / self.operand.ball(bits)


class SquareRoot(_Unary):
    """The root of a number that is known to be positive."""

    __slots__ = ()

    def _compute(self, bits: int) -> arb:
        return self.operand.ball(bits).sqrt()

    def __mul__(self, other: Exact | int) -> Exact:
        return self.operand if other is self else Algebraic.__mul__(self, other)


class Deferred(Algebraic):
    """One of many numbers whose balls are cheaper to find together than from their own exact forms."""

    __slots__ = ("_exact", "batch", "position")

    def __init__(self, batch: Batch, position: int) -> None:
        self.batch, self.position, self._bits = batch, position, 0
        self._exact: Exact | None = None

    def operands(self) -> Sequence[Exact]:
        if self._exact is None:
            self._exact = self.batch.exact(self.position)
        return (self._exact,)

    def ball(self, bits: int) -> arb:
        batch = self.batch
        balls = batch._balls if batch._bits >= bits else batch.balls(bits)
        return balls[self.position] if balls else ball_of(self.operands()[0], bits)


class Batch:
    def __init__(
        self, balls: Callable[[int], Sequence[arb] | None], exact: Callable[[int], Exact], degree: int = 0
    ) -> None:
        self._find, self.exact = balls, exact
        self.degree = degree
        """A bound on the degree of the roots in the exact forms, where those are costly to find."""
        self._bits = 0
        self._balls: Sequence[arb] | None = None

    def balls(self, bits: int) -> Sequence[arb] | None:
        """Balls for all the numbers, or None where only their exact forms can give them."""
        if self._bits < bits:
            self._balls, self._bits = self._find(bits), bits
        return self._balls


def highest_degree(numbers: Iterable[Algebraic]) -> int:
    """The highest degree of a root in these numbers, which tells how long their exact forms are."""
    highest, stack, seen = 2, list(numbers), set()
    while stack:
        node = stack.pop()
        if isinstance(node, RootValue):
            highest = max(highest, node.roots.polynomial.degree())
        elif isinstance(node, Deferred) and node.batch.degree:
            highest = max(highest, node.batch.degree)
        elif id(node) not in seen:
            seen.add(id(node))
            stack += [operand for operand in node.operands() if isinstance(operand, Algebraic)]
    return highest
