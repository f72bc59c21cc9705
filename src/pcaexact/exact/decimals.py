"""Correctly rounded decimals. Every digit is certified, and an exact tie goes away from zero."""

from bisect import bisect
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from flint import arb, ctx, fmpq, fmpz

from pcaexact.errors import Undecided
from pcaexact.exact.algebraic import START_BITS, Exact, enclose
from pcaexact.exact.scalars import compare, precisions, sign

_HALF, _HALF_EITHER_WAY, _TEN = fmpq(1, 2), arb(0, 0.5), fmpq(10)
_POWERS = range(-300, 300)
_SIZES = [*(-(10.0**power) for power in reversed(_POWERS)), *(10.0**power for power in _POWERS)]


def nearest_integer(x: Exact) -> fmpz:
    if isinstance(x, fmpq):
        return (abs(x) + _HALF).floor() * sign(x)
    for bits in precisions():
        if (ball := enclose(x, bits)).rad() < 0.25:
            with ctx.workprec(bits):
                below = ball.mid().floor().fmpz()
            side = compare(x, below + _HALF)
            return below + int(side > 0 or (side == 0 and below >= 0))
    raise Undecided("a value is too large to round")


def leading_power(x: Exact) -> int:
    """The `e` with 10^e ≤ |x| < 10^(e+1), for an `x` that is not zero."""
    size = x * sign(x)
    balls = (enclose(size, bits) for bits in precisions())
    if (ball := next((ball for ball in balls if ball.rel_accuracy_bits() > 8), None)) is None:
        raise Undecided("a value is too close to zero to find its digits")
    power = int(float(ball.log_base(10).mid()) // 1)
    if compare(size, _TEN**power) < 0:
        return power - 1
    return power + (compare(size, _TEN ** (power + 1)) >= 0)


def significant(x: Exact, digits: int) -> str:
    """`x` to so many significant digits, trailing zeros included."""
    return all_significant([x], digits)[0]


def all_significant(numbers: Iterable[Exact], digits: int) -> list[str]:
    bits = max(START_BITS, digits * 10 // 3 + 60)
    layouts, power_of_ten, texts = _layouts(digits), "1".ljust(digits, "0"), []
    outer, ctx.prec = ctx.prec, bits
    try:
        for x in numbers:
            ball = arb(x) if isinstance(x, fmpq) else x.ball(bits)
            size = bisect(_SIZES, float(ball))
            if layout := layouts.get(size) or _new_layout(digits, size):
                scale, before, point, after = layout
                # Usually just one integer lies within 1/2 of the whole ball. Its length confirms the
                # float's guess of the size, unless it is 100…0.
                text = str((ball * scale + _HALF_EITHER_WAY).unique_fmpz() or "")
                if len(text) == digits and text != power_of_ten:
                    texts.append(
                        f"{before}{text[:point]}.{text[point:]}{after}" if point else before + text + after
                    )
                    continue
            texts.append(_carefully(x, digits))
    finally:
        ctx.prec = outer
    return texts


class _Layout(NamedTuple):
    """How numbers of one sign and size are spelled."""

    scale: arb
    """The factor that turns them into positive integers of the right length."""
    before: str
    point: int
    """After how many digits the point stands; 0 if it is not among them."""
    after: str


@lru_cache(maxsize=16)
def _layouts(digits: int) -> dict[int, _Layout]:
    return {}


def _new_layout(digits: int, size: int) -> _Layout | None:
    """For the numbers just below `_SIZES[size]`. There is none about zero, and beyond the ends."""
    if size in (0, len(_POWERS), len(_SIZES)):
        return None
    negative = size < len(_POWERS)
    power = _POWERS[abs(size - len(_POWERS)) - 1]
    scale = arb(_TEN ** (digits - 1 - power)) * (-1 if negative else 1)
    return _layouts(digits).setdefault(size, _Layout(scale, *_spelling(digits, negative, power)))


def _carefully(x: Exact, digits: int) -> str:
    """The slow way, for zeros, ties, powers of ten and numbers that lose precision."""
    if not sign(x):
        return "0"
    power = leading_power(x)
    rounded = nearest_integer(x * _TEN ** (digits - 1 - power))
    text = str(abs(rounded))
    before, point, after = _spelling(digits, rounded < 0, power + len(text) - digits)
    return before + (f"{text[:point]}.{text[point:digits]}" if point else text[:digits]) + after


def _spelling(digits: int, negative: bool, power: int) -> tuple[str, int, str]:
    minus = "-" if negative else ""
    if -7 < power < 0:
        return f"{minus}0.{'0' * (-power - 1)}", 0, ""
    if 0 <= power < digits:
        return minus, (power + 1) % digits, ""
    return minus, 1 % digits, f"e{power}"


def to_places(x: Exact, places: int) -> str:
    """`x` with so many digits after the point."""
    rounded = nearest_integer(x * _TEN**places)
    digits = str(abs(rounded)).rjust(places + 1, "0")
    return ("-" if rounded < 0 else "") + (f"{digits[:-places]}.{digits[-places:]}" if places else digits)
