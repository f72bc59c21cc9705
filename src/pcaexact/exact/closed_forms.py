"""From polynomials to their real roots, and from a number back to its minimal polynomial."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from flint import fmpq, fmpq_mpoly, fmpq_poly, fmpz_poly

from pcaexact.errors import Undecided
from pcaexact.exact.algebraic import (
    ITSELF,
    START_BITS,
    Algebraic,
    Exact,
    RootValue,
    Surd,
    enclose,
    highest_degree,
    rational_sqrt,
)
from pcaexact.exact.polynomial import derivative, value_at
from pcaexact.exact.roots import RootSet
from pcaexact.exact.scalars import Scalar, by_size, exact, is_zero, plainly_differ, precisions
from pcaexact.exact.tower import Tower, univariate


def real_roots(irreducible: fmpz_poly, *, all_real: bool = False) -> list[Exact]:
    """The real roots, descending. Only square roots are written as radicals, since higher ones need i."""
    if irreducible.degree() == 1:
        return [fmpq(-irreducible[0], irreducible[1])]
    if irreducible.degree() == 2:
        middle = fmpq(-irreducible[1], 2 * irreducible[2])
        square = middle * middle - fmpq(irreducible[0], irreducible[2])
        offset = rational_sqrt(square) if square > 0 else None
        return [] if offset is None else [middle + offset, middle - offset]
    roots = RootSet(irreducible)
    count = irreducible.degree() if all_real else len(roots.balls(START_BITS))
    return [RootValue(roots, index, ITSELF) for index in range(count)]


def factors_of(polynomial: fmpq_poly) -> list[tuple[fmpz_poly, int]]:
    """The irreducible factors and their multiplicities."""
    return polynomial.numer().factor()[1]


def rational_multiple(coefficients: Sequence[Exact], most: int) -> fmpq_poly:
    """A rational polynomial that has every root of this one: the product of its conjugates."""
    tower = Tower(coefficients)
    unknown = tower.ring.gen(0)
    p = sum((tower.form(c) * unknown**k for k, c in enumerate(coefficients)), unknown * 0)
    return _eliminated(tower, p, most)


def _eliminated(tower: Tower, p: fmpq_mpoly, most: int) -> fmpq_poly:
    needed = set(tower.used(p))
    for generator in reversed(tower.generators):
        if generator in needed:
            needed.update(tower.used(generator.relation))
    if prod(generator.degree for generator in needed) > most**2:
        raise Undecided("the exact form has too high a degree")
    while used := tower.used(p):
        top = used[-1]
        if p.degrees()[0] * top.degree > most:
            raise Undecided("the exact form has too high a degree")
        tower.charge_resultant(p, top)
        p = p.resultant(top.relation, top.slot)
        p = prod((factor for factor, _ in p.factor_squarefree()[1]), start=tower.ring.constant(1))
        p = tower.multiply(p, tower.ring.constant(1))
    if p.is_constant():
        raise Undecided("the exact form was not found")
    return univariate(p, 0)


def roots_of(coefficients: Sequence[Exact]) -> list[tuple[Exact, int]]:
    """The real roots of any polynomial, descending, with their multiplicities."""
    rationals = [c for c in coefficients if isinstance(c, fmpq)]
    if len(rationals) == len(coefficients):
        roots = [(x, count) for factor, count in factors_of(fmpq_poly(rationals)) for x in real_roots(factor)]
    else:
        factors = factors_of(rational_multiple(coefficients, most=48))
        roots = [(x, _multiplicity(coefficients, x)) for factor, _ in factors for x in real_roots(factor)]
    return sorted((root for root in roots if root[1]), key=lambda root: by_size(root[0]), reverse=True)


def listed_roots(coefficients: Sequence[Scalar]) -> list[Exact]:
    """The real roots, descending, each as often as it occurs."""
    if len(coefficients) < 2:
        return []
    return [x for x, count in roots_of([exact(c) for c in coefficients]) for _ in range(count)]


def _multiplicity(coefficients: Sequence[Scalar], x: Exact) -> int:
    count = 0
    while coefficients and is_zero(value_at(coefficients, x)):
        count, coefficients = count + 1, derivative(coefficients)
    return count


def as_root(x: Algebraic, most: int) -> tuple[fmpz_poly, int]:
    """The minimal polynomial of `x`, and its place among the real roots, from the largest."""
    if isinstance(x, RootValue) and x.polynomial == ITSELF:
        return x.roots.polynomial, x.index
    if (guess := _rational_guess(x)) is not None:
        return fmpz_poly([-guess.p, guess.q]), 0
    if highest_degree([x]) > most:
        raise Undecided("the exact form has too high a degree")
    factors = factors_of(rational_multiple([-x, fmpq(1)], most))
    candidates = [(f, index, root) for f, _ in factors for index, root in enumerate(real_roots(f))]
    for bits in precisions():  # x is one of them, so the last whose ball meets its own is x
        candidates = [c for c in candidates if enclose(c[2], bits).overlaps(enclose(x, bits))]
        if len(candidates) == 1:
            return candidates[0][:2]
    raise Undecided("the exact form was not found")


def _rational_guess(x: Algebraic) -> fmpq | None:
    """A short fraction inside the ball, once it is proved to be `x`."""
    ball = enclose(x)
    if not ball.rad() < 2.0**-110:
        return None
    middle = ball.mid().fmpq()
    short = Fraction(int(middle.p), int(middle.q)).limit_denominator(1 << 50)
    guess = fmpq(short.numerator, short.denominator)
    return guess if not plainly_differ(x, guess) and is_zero(x - guess) else None


def simplified(x: Exact, most: int = 64) -> Exact:
    """The same number as a rational or a surd, if it is found to be one."""
    if isinstance(x, fmpq | Surd):
        return x
    try:
        polynomial, index = as_root(x, most)
    except Undecided:
        return x
    return real_roots(polynomial)[index] if polynomial.degree() <= 2 else x
