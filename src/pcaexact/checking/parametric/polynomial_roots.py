"""The roots of a characteristic polynomial that holds parameters."""

from collections.abc import Sequence
from functools import reduce
from itertools import combinations

from pcaexact import limits
from pcaexact.checking.parametric.algebra import NO_CLOSED_FORM, Algebra, Root
from pcaexact.checking.parametric.conditions import NONNEGATIVE
from pcaexact.checking.parametric.quotients import Parametric, parts_of, quotient_of
from pcaexact.checking.parametric.ring import UNKNOWN, Poly
from pcaexact.errors import Undecided
from pcaexact.exact.closed_forms import listed_roots
from pcaexact.exact.scalars import Scalar, by_size, is_zero, sqrt


def eigenvalues_of(algebra: Algebra, coefficients: Sequence[Scalar]) -> Sequence[tuple[Scalar, int | None]]:
    """Descending, with multiplicities; or each by itself with None, where there is no closed form."""
    ring = algebra.ring
    parts = [parts_of(algebra, c)[:2] for c in coefficients]
    common = reduce(lambda a, b: ring.times(a, b / a.gcd(b)), (bottom for _, bottom in parts))
    cleared = [algebra.times(top, common / bottom) for top, bottom in parts]
    polynomial = sum((c * ring.gens[UNKNOWN] ** k for k, c in enumerate(cleared)), ring.zero)
    roots: list[tuple[Scalar, int]] = []
    for factor, count in ring.factored(polynomial)[1]:
        found = _closed_forms([quotient_of(algebra, c) for c in ring.coefficients(factor, UNKNOWN)])
        if found is None:
            return [(x, None) for x in _unsolved(algebra, cleared)]
        roots += [(x, count) for x in found]
    merged: list[tuple[Scalar, int]] = []
    for x, count in sorted(roots, key=lambda root: by_size(root[0]), reverse=True):
        if merged and is_zero(merged[-1][0] - x):
            count += merged.pop()[1]
        merged.append((x, count))
    return merged


def _closed_forms(coefficients: Sequence[Scalar]) -> list[Scalar] | None:
    """The roots of one factor, which are all real. Cubic and quartic radicals would need i."""
    monic = [c / coefficients[-1] for c in coefficients]
    degree = len(monic) - 1
    if degree < 2:
        return [-c for c in monic[:-1]]
    # About the mean of the roots, the second term vanishes.
    mean = -monic[-2] / degree
    for stop in range(degree):
        for k in reversed(range(stop, degree)):
            monic[k] = monic[k] + monic[k + 1] * mean
    if degree == 2:
        offsets = _both_roots(-monic[0])
    elif degree == 4 and not monic[1] and (squares := _closed_forms(monic[::2])):
        offsets = [x for square in squares for x in _both_roots(square)]
    else:
        offsets = _scaled_numbers(monic)
    return [mean + x for x in offsets] or None


def _both_roots(square: Scalar) -> list[Scalar]:
    root = sqrt(square.known(NONNEGATIVE) if isinstance(square, Parametric) else square)
    return [root, -root]


def _scaled_numbers(centred: Sequence[Scalar]) -> list[Scalar]:
    """The roots, where they are one formula times plain numbers, as they are for αI + βN."""
    degree = len(centred) - 1
    scale = centred[-1]
    if isinstance(spread := centred[-3], Parametric):  # it is β² times a number
        top, bottom = (_square_part(spread.algebra, p) for p in (spread.numerator, spread.denominator))
        scale = quotient_of(spread.algebra, top, bottom)
    if is_zero(scale):
        return [scale] * degree
    numbers = list(centred)
    for stop in range(degree, 0, -1):
        numbers[:stop] = [c / scale for c in numbers[:stop]]
    if any(isinstance(c, Parametric) for c in numbers):
        return []
    return [scale * x for x in listed_roots(numbers)]


def _square_part(algebra: Algebra, p: Poly) -> Poly:
    """The root of `p` up to a number, or 1 where it is no square."""
    factors = algebra.ring.factored(p)[1]
    halves = [] if any(count % 2 for _, count in factors) else [f ** (count // 2) for f, count in factors]
    return reduce(algebra.times, halves, algebra.ring.one)


def _unsolved(algebra: Algebra, coefficients: Sequence[Poly]) -> list[Scalar]:
    """New roots, known by their order and their polynomial alone. Symmetric functions of them reduce.

    Each is a root of the polynomial with the earlier ones divided out, scaled so as to be monic.
    """
    degree, lead = len(coefficients) - 1, coefficients[-1]
    if degree > limits.SYMBOLIC_ROWS:
        raise Undecided(NO_CLOSED_FORM)
    key = tuple(map(algebra.ring.key, coefficients))
    if key not in algebra.unsolved:
        monic = [algebra.times(c, lead ** (degree - 1 - k)) for k, c in enumerate(coefficients[:-1])]
        monic.append(algebra.ring.one)
        algebra.unsolved[key] = []
        for _ in range(degree):
            slot = algebra.free_slot()
            root = algebra.ring.gens[slot]
            for k in reversed(range(len(monic) - 1)):  # synthetic division
                monic[k] += algebra.ring.times(monic[k + 1], root)
            algebra.roots[slot] = Root(algebra.reduced(monic.pop(0)), None)
            algebra.unsolved[key].append(root)
    roots = [quotient_of(algebra, root, lead) for root in algebra.unsolved[key]]
    alternate = all(
        algebra.signs(c * lead * (-1) ** (degree - k)) <= NONNEGATIVE for k, c in enumerate(coefficients)
    )
    for x in [*(a - b for a, b in combinations(roots, 2)), *(roots if alternate else ())]:
        if isinstance(x, Parametric):
            x.known(NONNEGATIVE)
    return roots
