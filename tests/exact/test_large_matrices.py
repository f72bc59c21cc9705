import random
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from flint import arb, ctx

import pcaexact
from pcaexact.exact import eigenpair_balls, limbs
from pcaexact.exact.eigenpair_balls import Enclosure


def covariance(seed, growth, standardize=False):
    rng = random.Random(seed)
    rows = [[rng.randint(-99, 99) * growth**j for j in range(8)] for _ in range(12)]
    return pcaexact.solve(data=rows, standardize=standardize).C


@pytest.mark.parametrize(
    ("growth", "standardize", "bits"),
    [(1, False, 160), (1, False, 1440), (11, False, 160), (11, False, 1440), (1, True, 160), (1, True, 480)],
)
@pytest.mark.parametrize("seed", range(3))
def test_balls_hold_the_eigenpairs_and_are_narrow(seed, growth, standardize, bits):
    c = covariance(seed, growth, standardize)
    pairs = Enclosure(c.value, list(range(8)), 8).eigenpairs(bits)
    with mpmath.workprec(bits + 300), ctx.workprec(bits + 300):
        values, vectors = mpmath.eigsy(c.mpmath())
        truths = [values[k] for k in reversed(range(8))]
        truths += [vectors[i, k] * mpmath.sign(vectors[0, k]) for k in reversed(range(8)) for i in range(8)]
        for ball, truth in zip([*pairs.values, *pairs.vectors], map(arb, truths), strict=True):
            assert ball.contains(truth)
            assert not ball.contains(truth * (1 + arb(2) ** (55 - bits)))


@pytest.mark.parametrize("limb", [1, 3, 5])
def test_a_spoilt_vector_only_widens_the_balls(limb, monkeypatch):
    c, refine = covariance(0, 1).value, eigenpair_balls._by_newton
    right = Enclosure(c, list(range(8)), 8).eigenpairs(160)

    def spoilt(a, count, bits):
        values, vectors, _, place = refine(a, count, bits)
        vectors[limb, 2, 4] += 1
        return eigenpair_balls._with_residuals(a, values, vectors, place)

    monkeypatch.setattr(eigenpair_balls, "_by_newton", spoilt)
    wide = Enclosure(c, list(range(8)), 8).eigenpairs(160)
    assert all(x.overlaps(y) for x, y in zip(wide.vectors, right.vectors, strict=True))
    assert not wide.vectors[20].mid().overlaps(right.vectors[20])


@pytest.mark.parametrize("count", [1, 2, 3, 4, 9])
def test_limbs_multiply_exactly(count):
    rng, top = random.Random(count), 2 ** (limbs.BITS * count) - 1
    a, b = ([top, -top, 0, *(rng.randint(-top, top) for _ in range(20))] for _ in range(2))
    product = limbs.product(*(limbs.of_integers(x, count) for x in (a, b)), 2 * count - 1, np.multiply)
    worths = [2 ** (limbs.BITS * j) for j in reversed(range(2 * count - 1))]
    found = [sum(int(limb) * worth for limb, worth in zip(x, worths, strict=True)) for x in product.T]
    assert found == [x * y for x, y in zip(a, b, strict=True)]


@pytest.mark.parametrize(
    "odd_one", [0, 7, 0.1, -2.5e-7, 1e-30, 1 / 3, 0.1 + 0.2, 999999999999999, 2**53 + 1, 1e22, 10**400]
)
@pytest.mark.parametrize("places", [0, 3])
def test_many_numbers_are_read_as_they_are_spelled(odd_one, places):
    rng = random.Random(places)
    rows = [[round(rng.uniform(-50, 50), places or None) for _ in range(2)] for _ in range(1600)]
    rows[777][1] = odd_one
    solution, column = pcaexact.solve(data=rows), [Fraction(repr(y)) for _, y in rows]
    assert solution.X[777, 1].fraction() == column[777]
    assert solution.C[1, 1].fraction() == (sum(y * y for y in column) - sum(column) ** 2 / 1600) / 1599


@pytest.mark.parametrize("odd_one", [float("nan"), float("inf"), True, None])
def test_one_cell_among_many_that_is_no_number(odd_one):
    rows = [[k, 0.5] for k in range(1600)]
    rows[777][1] = odd_one
    with pytest.raises(pcaexact.InputError, match="row 778, column 2"):
        pcaexact.solve(data=rows)
