"""Certified balls for real roots, by Newton's method.

Where all roots are real, as eigenvalues are, floats propose them and only the last step is trusted: f'/f
is the sum of 1/(x - root), so some root lies within n |f(x)/f'(x)| of any x. Where n such discs about real
points are disjoint, each holds exactly one of the n roots. That root is real, or its conjugate would be
there too.
"""

from math import copysign, sqrt

from flint import arb, arb_poly, fmpz_poly

_MOST_STEPS = 30
_PLUS_OR_MINUS_ONE = arb(0, 1)


def all_roots(f: fmpz_poly, bits: int) -> list[arb] | None:
    """Descending, to so many bits; FLINT's precision must be higher. None unless floats find them all."""
    try:
        proposals = _proposed([float(c) for c in reversed(f.coeffs())])
    except (ArithmeticError, ValueError):  # beyond the range of floats, or some roots are not real
        return None
    value, slope, spread = arb_poly(f), arb_poly(f.derivative()), _PLUS_OR_MINUS_ONE * f.degree()
    steps = range(bits.bit_length() - 2)  # each doubles the bits
    balls: list[arb] = []
    for x in map(arb, sorted(proposals, reverse=True)):
        for _ in steps:
            step = value(x) / slope(x)
            if (ball := x + step * spread).rel_accuracy_bits() >= bits:
                break
            x = (x - step).mid()
        else:
            return None
        if balls and not ball < balls[-1]:
            return None
        balls.append(ball)
    return balls


def refined(f: fmpz_poly, balls: list[arb], bits: int) -> list[arb] | None:
    """Narrower balls for the same real roots. By the mean value theorem, a root in a ball about x lies in
    x - f(x)/f'(ball). None where that does not narrow them."""
    value, slope, narrow = arb_poly(f), arb_poly(f.derivative()), []
    for ball in balls:
        while (before := ball.rel_accuracy_bits()) < bits:
            ball = ball.mid() - value(ball.mid()) / slope(ball)
            if ball.rel_accuracy_bits() <= before:
                return None
        narrow.append(ball)
    return narrow


def _proposed(coefficients: list[float]) -> list[float]:
    """Roots are divided out from the smallest up, which loses least. The highest power comes first."""
    roots = []
    while len(coefficients) > 3:
        roots.append(root := _near_zero(coefficients))
        carry = 0.0
        coefficients = [carry := carry * root + c for c in coefficients[:-1]]
    a, b, c = coefficients
    larger = -(b + copysign(sqrt(b * b - 4 * a * c), b)) / 2
    return [*roots, larger / a, c / larger]


def _near_zero(coefficients: list[float]) -> float:
    """Laguerre's method, which always converges where all roots are real."""
    x, n = 0.0, len(coefficients) - 1
    for _ in range(_MOST_STEPS):
        value = slope = bend = 0.0
        for c in coefficients:
            bend, slope, value = bend * x + slope, slope * x + value, value * x + c
        ratio = value / slope
        step = n * ratio / (1 + sqrt((n - 1) * (n - 1 - 2 * n * ratio * bend / slope)))
        x -= step
        if abs(step) <= 1e-6 * abs(x):  # each step triples the digits
            break
    return x
