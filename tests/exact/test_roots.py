import random

import mpmath
import pytest
from flint import arb, ctx, fmpz_mat, fmpz_poly

from pcaexact.exact import newton
from pcaexact.exact.roots import RootSet


def symmetric(seed):
    rng = random.Random(seed)
    d = rng.randint(3, 9)
    half = fmpz_mat([[rng.randint(-9, 9) * rng.choice((1, 3**j)) for j in range(d)] for _ in range(d)])
    return half.transpose() * half if seed % 2 else half + half.transpose()


@pytest.mark.parametrize("bits", [160, 1440])
@pytest.mark.parametrize("seed", range(12))
def test_newtons_balls_hold_the_eigenvalues(seed, bits):
    a = symmetric(seed)
    with ctx.workprec(bits + 60):
        balls = newton.all_roots(a.charpoly(), bits)
    with mpmath.workprec(bits + 200), ctx.workprec(bits + 200):
        matrix = mpmath.matrix([[int(x) for x in row] for row in a.tolist()])
        truths = sorted(mpmath.eigsy(matrix, eigvals_only=True), reverse=True)
        for ball, truth in zip(balls, map(arb, truths), strict=True):
            assert ball.contains(truth)
            assert not ball.contains(truth * (1 + arb(2) ** (2 - bits)))


@pytest.mark.parametrize(
    "proposals", [[1.5, 1.6, -1.9], [1.5, 0.3, 1e30], [1.5, 0.3, float("nan")], [1, 0, -2]]
)
def test_a_bad_proposal_is_not_believed(proposals, monkeypatch):
    f = fmpz_poly([1, -3, 0, 1])  # its roots are 1.53, 0.35 and -1.88
    monkeypatch.setattr(newton, "_proposed", lambda _: proposals)
    with ctx.workprec(200):
        assert newton.all_roots(f, 160) is None
    assert [round(float(x), 2) for x in RootSet(f).balls(160)] == [1.53, 0.35, -1.88]


@pytest.mark.parametrize(("shift", "count"), [(1, 1), (-1, 3)])
def test_roots_that_floats_cannot_tell_from_real(shift, count):
    """(x - 1)²(x + 2) ± 10⁻⁴⁰ has two roots near 1, which are real only for the minus."""
    assert len(RootSet(fmpz_poly([2, -3, 0, 1]) * 10**40 + shift).balls(160)) == count


@pytest.mark.parametrize("seed", range(10))
def test_real_roots_among_complex_ones_are_narrowed(seed):
    rng = random.Random(seed)
    coefficients = [rng.randint(-99, 99) or 1 for _ in range(rng.choice((4, 6, 10)))]
    roots = RootSet(fmpz_poly(coefficients[::-1]))
    with mpmath.workprec(700), ctx.workprec(700):
        every = mpmath.polyroots(coefficients, maxsteps=500, extraprec=200)
        truths = [arb(x.real) for x in sorted(every, key=lambda x: -x.real) if abs(x.imag) < 1e-99]
        for bits in (160, 480):
            for ball, truth in zip(roots.balls(bits), truths, strict=True):
                assert ball.contains(truth)
                assert not ball.contains(truth * (1 + arb(2) ** (2 - bits)))
