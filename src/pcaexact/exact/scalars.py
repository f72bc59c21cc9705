"""Questions about one number. Balls show that numbers differ; only algebra shows that they are equal."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cmp_to_key, reduce
from operator import add

from flint import arb, fmpq

from pcaexact import limits
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.algebraic import (
    ONE,
    START_BITS,
    ZERO,
    Algebraic,
    Exact,
    SquareRoot,
    Surd,
    add_up,
    enclose,
    highest_degree,
    rational_sqrt,
)
from pcaexact.exact.tower import Tower
from pcaexact.exact.vanishing import vanishes


class Symbolic:
    """A scalar that holds a letter: a polynomial in λ, or an expression in parameters.

    It is no `ABC`, because `isinstance` is several times slower on those.
    """

    __slots__ = ()

    @abstractmethod
    def __add__(self, other: Scalar | int) -> Scalar: ...

    @abstractmethod
    def __mul__(self, other: Scalar | int) -> Scalar: ...

    @abstractmethod
    def inverse(self) -> Scalar: ...

    @abstractmethod
    def is_zero(self) -> bool:
        """Like `sign`, this raises `Undecided` where it has no proof either way."""

    @abstractmethod
    def sign(self) -> int: ...

    @abstractmethod
    def sqrt(self) -> Scalar: ...

    def has_sign_in(self, signs: Collection[int]) -> bool:
        """This may be known where the sign itself is not: a² ≥ 0."""
        return self.sign() in signs

    def roots(self, coefficients: Sequence[Scalar]) -> Sequence[tuple[Scalar, int | None]]:
        """The roots of a symmetric matrix's characteristic polynomial, descending. Each comes with its
        multiplicity, or with None if it has no closed form."""
        raise Undecided("this needs a number, and the value holds a letter")

    def absolute(self) -> Scalar:
        return self * self.sign()

    def __radd__(self, other: Scalar | int) -> Scalar:
        return self + other

    def __rmul__(self, other: Scalar | int) -> Scalar:
        return self * other

    def __neg__(self) -> Scalar:
        return self * -1

    def __sub__(self, other: Scalar | int) -> Scalar:
        return self + -other

    def __rsub__(self, other: Scalar | int) -> Scalar:
        return -self + other

    def __truediv__(self, other: Scalar | int) -> Scalar:
        return self * (other.inverse() if isinstance(other, Symbolic) else ONE / other)

    def __rtruediv__(self, other: Scalar | int) -> Scalar:
        return self.inverse() * other


Scalar = fmpq | Algebraic | Symbolic

_ZERO_BALL, _NARROW = arb(0), arb(2) ** -64


def precisions() -> Iterator[int]:
    bits = START_BITS
    while bits <= limits.PRECISION_BITS:
        yield bits
        bits *= 3


def exact(x: Scalar) -> Exact:
    if isinstance(x, Symbolic):
        raise Undecided("this needs a number, and the value holds a letter")
    return x


def _first_nonzero_sign(numbers: Sequence[Algebraic]) -> int:
    """The sign of one of the numbers that is not zero, or 0 if all are. They share one proof's budget."""
    tower, gave_up = None, None
    # Proofs about roots of higher degree are dear, so balls get a longer look at those first.
    patience = 1_000 if highest_degree(numbers) > 2 else 0
    for bits in precisions():
        balls = [enclose(x, bits) for x in numbers]
        for ball in balls:
            if not ball.contains(0):
                return 1 if ball > 0 else -1
        if gave_up and bits > 4_000:
            raise gave_up
        # A finite ball also shows that nothing in the number divides by zero.
        if not gave_up and bits > patience and all(ball.rad() < _NARROW for ball in balls):
            try:
                tower = tower or Tower(numbers)
                constants = (p for x in numbers if (p := tower.form(x)).is_constant() and not p.is_zero())
                if (constant := next(constants, None)) is not None:
                    return sign(constant.leading_coefficient())
                if all(vanishes(tower, tower.form(x), bits) for x in numbers):
                    return 0
            except Undecided as reason:
                gave_up = reason
    raise gave_up or Undecided(
        f"the values agree to {limits.PRECISION_BITS // 10:,} digits or more, without a proof"
    )


def sign(x: Scalar) -> int:
    if isinstance(x, fmpq):
        return (1 if x.p > 0 else -1) if x else 0
    if not isinstance(x, Algebraic):
        return x.sign()
    ball = enclose(x)
    return 1 if ball > _ZERO_BALL else -1 if ball < _ZERO_BALL else _first_nonzero_sign([x])


def has_sign_in(x: Scalar, signs: Collection[int]) -> bool:
    return x.has_sign_in(signs) if isinstance(x, Symbolic) else sign(x) in signs


def is_zero(x: Scalar) -> bool:
    if isinstance(x, fmpq):
        return not x
    return not sign(x) if isinstance(x, Algebraic) else x.is_zero()


def all_zero(scalars: Iterable[Scalar]) -> bool:
    irrational = []
    for x in scalars:
        if isinstance(x, Algebraic):
            if not enclose(x).contains(_ZERO_BALL):
                return False
            irrational.append(x)
        elif not is_zero(x):
            return False
    return not irrational or not _first_nonzero_sign(irrational)


def plainly_differ(a: Scalar, b: Scalar) -> bool:
    """True only if they differ; False may also mean that a quick look cannot tell."""
    if isinstance(a, Symbolic) or isinstance(b, Symbolic):
        return False
    return a != b if isinstance(a, fmpq) and isinstance(b, fmpq) else not enclose(a).overlaps(enclose(b))


def compare(a: Scalar, b: Scalar) -> int:
    if isinstance(a, Algebraic) and not isinstance(b, Symbolic):
        left, right = enclose(a), enclose(b)
        if left > right:
            return 1
        if left < right:
            return -1
    return sign(a - b)


by_size = cmp_to_key(compare)
"""A key for sorting."""


def absolute(x: Scalar) -> Scalar:
    return x.absolute() if isinstance(x, Symbolic) else x * sign(x)


def total(scalars: Iterable[Scalar]) -> Scalar:
    rational, irrational, symbolic = ZERO, [], []
    for x in scalars:
        if isinstance(x, fmpq):
            rational += x
        elif isinstance(x, Algebraic):
            irrational.append(x)
        else:
            symbolic.append(x)
    number: Scalar = add_up([*irrational, rational]) if irrational else rational
    return reduce(add, symbolic, number) if symbolic else number


def quotient(a: Scalar, b: Scalar) -> Scalar:
    if is_zero(b):
        raise InputError("this divides by zero")
    return a / b


def power(x: Scalar, exponent: int) -> Scalar:
    if exponent < 0:
        return quotient(ONE, power(x, -exponent))
    if isinstance(x, fmpq):
        return x**exponent
    if exponent < 2:
        return x if exponent else ONE
    half = power(x, exponent // 2)
    return half * half * x if exponent % 2 else half * half


def sqrt(x: Scalar) -> Scalar:
    if isinstance(x, Symbolic):
        return x.sqrt()
    if (direction := sign(x)) < 0:
        raise InputError("this takes the square root of a negative number")
    if isinstance(x, fmpq):
        return rational_sqrt(x)
    return (_denested(x) or SquareRoot(x)) if direction else ZERO


def _denested(x: Algebraic) -> Exact | None:
    """√(a + b√c) = √((a + r)/2) ± √((a - r)/2), which is simpler where r = √(a² - b²c) is rational."""
    if not (isinstance(x, Surd) and len(x.terms) == 2 and 1 in x.terms):
        return None
    a, c = x.terms[1], max(x.terms)
    b = x.terms[c]
    square = a * a - b * b * c
    if not (square.p.is_square() and square.q.is_square()):
        return None
    r = fmpq(square.p.isqrt(), square.q.isqrt())
    return rational_sqrt((a + r) / 2) + rational_sqrt((a - r) / 2) * sign(b)


def approximately(x: Scalar) -> float:
    """A float, for drawing and for choosing what to try. No verdict rests on it."""
    if isinstance(x, fmpq):
        return float(arb(x))
    if (ball := enclose(x := exact(x))).rel_accuracy_bits() > 53:
        return float(ball)
    for bits in precisions():
        ball = enclose(x, bits)
        if ball.rel_accuracy_bits() > 53 or (bits > START_BITS and ball.rad() < _NARROW**4):
            break
    return 0.0 if ball.contains(0) else float(ball)
