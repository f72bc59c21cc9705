"""Certified balls for the eigenpairs of a large symmetric matrix, without its characteristic polynomial.

Floats propose eigenpairs (μ, x), and Newton's method refines them in long numbers. Only the exact residual
r = Ax - μx is trusted. For a symmetric A and a unit x, some eigenvalue lies within ‖r‖ of μ; and if all
the others lie at least δ away, its unit eigenvector lies within √2 ‖r‖/δ of x (Davis and Kahan).
"""

from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise, repeat
from operator import add, mul
from typing import NamedTuple

import numpy as np
from flint import arb, arb_mat, ctx, fmpz_mat

from pcaexact.exact import limbs
from pcaexact.exact.limbs import Array
from pcaexact.exact.matrix import Matrix

_SPARE_BITS = 44  # of those asked for, which come with room for what long calculations lose
_LEAST_GAIN = 8  # bits in one step; with less, the eigenvalues are too close for floats
_FLOAT_RANGE = 800  # bits
_LENGTH = limbs.BASE / 2  # of the vectors, so that their first limb is full
_PLUS_OR_MINUS_ONE = arb(0, 1)


@dataclass(frozen=True, slots=True)
class Eigenpairs:
    """Descending. The first entry of each unit vector is positive."""

    values: list[arb]
    vectors: list[arb]
    """The entries of the first vector, then of the second, and so on."""


class Enclosure:
    """Encloses the eigenpairs of a matrix with `count` distinct nonzero eigenvalues, and the rest zero."""

    def __init__(self, a: Matrix, live: list[int], count: int) -> None:
        """The rows that are not `live` are zero, and the vectors leave out their entries."""
        self.a, self.live, self.count, self.size = a, live, count, a.shape[0]
        self._found: tuple[int, Eigenpairs | None] = (0, None)

    def eigenpairs(self, bits: int) -> Eigenpairs | None:
        """None where the eigenvalues could not be told apart."""
        if self._found[0] < bits:
            with ctx.workprec(bits + 64), np.errstate(all="ignore"):
                self._found = (bits, self._refined(bits))
        return self._found[1]

    def _in_integers(self, bits: int) -> tuple[fmpz_mat, arb, arb]:
        """N, s and e such that A/s is within e of the symmetric N, in norm."""
        if self.a.rational is not None:
            numerators, denominator = self.a.rational.numer_denom()
            return numerators, 1 / arb(denominator), arb(0)
        balls = self.a.balls(bits + 64)
        step = max(abs(ball).upper() for ball in balls.entries()) * arb(2) ** -(bits + 32)
        scaled = balls * (1 / step)
        lower = fmpz_mat(*self.a.shape, [ball.mid().floor().fmpz() for ball in scaled.entries()])
        numerators = lower + lower.transpose()
        errors = (scaled * 2 - numerators).entries()
        return numerators, step / 2, max(abs(error).upper() for error in errors) * self.size

    def _refined(self, bits: int) -> Eigenpairs | None:
        numerators, scale, slack = self._in_integers(bits)
        entries = list(map(int, numerators.entries()))
        if (height := max(max(entries), -min(entries)).bit_length()) > _FLOAT_RANGE:
            return None
        places = max(height - 1, 0) // limbs.BITS
        a = limbs.of_integers(entries, places + 1).reshape(-1, self.size, self.size)
        a = a.take(self.live, 1).take(self.live, 2)
        if (pairs := _by_newton(a, self.count, bits - _SPARE_BITS)) is None:
            return None
        with ctx.workprec(bits):
            return _certified(a, pairs, scale / _worth(places), slack * _worth(places))


class _Pairs(NamedTuple):
    """Near eigenpairs (μ, x), in limbs. The second axis counts the pairs."""

    values: Array
    vectors: Array
    residuals: Array
    """Ax - μx as floats, in units of the limb at `place`. The later limbs are left out."""
    place: int


def _with_residuals(a: Array, values: Array, vectors: Array, place: int) -> _Pairs:
    residuals = limbs.product(vectors, a, place + 1, np.matmul)
    residuals -= limbs.product(vectors, values[:, :, None], place + 1, np.multiply)
    return _Pairs(values, vectors, limbs.as_floats(residuals), place)


def _by_newton(a: Array, count: int, bits: int) -> _Pairs | None:
    """The pairs of the `count` eigenvalues largest in size, descending, with so many bits in each entry."""
    estimates, basis = _float_eigenpairs(np.ldexp(limbs.as_floats(a), -limbs.BITS * (len(a) - 1)))
    kept = np.sort(np.argsort(np.abs(estimates))[len(estimates) - count :])[::-1]
    own = (np.arange(count), kept)
    gaps = estimates[kept, None] - estimates
    gaps[own] = np.inf
    nearest = np.abs(gaps).min(axis=1)
    smallest = np.maximum(np.abs(basis).min(axis=0)[kept], 2.0**-40)  # each vector's wants its digits too
    # Rounding a vector leaves a residual in proportion to the largest eigenvalue, which must beat the gap.
    lost = np.log2(len(estimates) * np.abs(estimates).max() / (nearest * smallest).min())
    if not 0 <= lost < _FLOAT_RANGE:
        return None
    most = int(bits + lost + 4) // limbs.BITS + 1
    values = limbs.plus(np.zeros((1, count)), estimates[kept], 0, most + 1)
    vectors = limbs.plus(np.zeros((1, *gaps.shape)), basis.T[kept] * _LENGTH, 0, most)
    accuracy = 0.0
    while True:
        place = min(int(accuracy + lost) // limbs.BITS + 7, most + 2)
        pairs = _with_residuals(a, values, vectors, place)
        along = pairs.residuals @ basis
        errors = np.abs(along).max(axis=1) / (nearest * _LENGTH)
        reached = limbs.BITS * place - np.log2(errors.max())
        if place == most + 2 and limbs.BITS * place - np.log2((errors / smallest).max()) >= bits:
            return pairs
        if not reached > accuracy + _LEAST_GAIN:
            return None
        accuracy = min(reached, limbs.BITS * place)
        vectors = limbs.plus(vectors, (along / gaps) @ basis.T, place, most)
        values = limbs.plus(values, along[own] / _LENGTH, place, most + 1)


def _float_eigenpairs(a: Array) -> tuple[Array, Array]:
    """Small eigenvalues come out far better when the largest variances are eliminated first."""
    order = np.argsort(-np.abs(np.diag(a)), kind="stable")
    estimates, ordered = np.linalg.eigh(a[order][:, order])
    basis = ordered[np.argsort(order)]
    return estimates, basis * np.where(basis[0] < 0, -1, 1)


def _certified(a: Array, pairs: _Pairs, scale: arb, slack: arb) -> Eigenpairs | None:
    """Of `scale` times any symmetric matrix within `slack` of `a`."""
    values, vectors, residuals, place = pairs
    count, size = residuals.shape
    if not _were_exact(a, values, vectors):
        return None
    squares = limbs.product(vectors, vectors, 2 * len(vectors) - 1, partial(np.einsum, "jki,ki->jk"))
    inverse_lengths = [square.rsqrt() for square in _balls(squares)]
    unit = arb(size).sqrt() * _worth(place) * 1.001  # the factor covers the rounding of the floats
    largest = (np.abs(residuals).max(axis=1) + limbs.TAIL).tolist()
    radii = [unit * x * inverse + slack for x, inverse in zip(largest, inverse_lengths, strict=True)]
    middles = _balls(values)
    balls = [middle + radius * _PLUS_OR_MINUS_ONE for middle, radius in zip(middles, radii, strict=True)]
    zero = [arb(0)] if count < size else []
    # As many disjoint balls as there are nonzero eigenvalues: each holds exactly one.
    if not all(x > y for x, y in pairwise(balls)) or (zero and any(ball.contains(0) for ball in balls)):
        return None
    words = [(_worth(last), word.tolist()) for last, word in limbs.in_words(vectors)]
    entries: list[arb] = []
    for k, inverse in enumerate(inverse_lengths):
        others = [*balls[max(k - 1, 0) : k], *balls[k + 1 : k + 2], *zero]
        gap = min([abs(middles[k] - other).lower() for other in others])
        vector = [2 * radii[k] / gap * _PLUS_OR_MINUS_ONE] * size
        for worth, word in words:
            vector = list(map(add, vector, map(mul, repeat(inverse * worth), word[k])))
        if not (gap > 0 and vector[0] > 0):
            return None
        entries += vector
    return Eigenpairs([ball * scale for ball in balls], entries)


def _were_exact(a: Array, values: Array, vectors: Array) -> bool:
    """Whether no sum in a limb of Ax - μx or of xᵀx can have been rounded."""
    largest = np.abs(vectors).max()
    in_residual = np.abs(a).sum(axis=(0, 1)).max() + np.abs(values).sum(axis=0).max()
    in_square = largest * len(vectors) * len(a[0])
    return bool(largest <= limbs.BASE and largest * np.maximum(in_residual, in_square) < limbs.EXACT)


@cache
def _worth(place: int) -> arb:
    return arb(2) ** -(limbs.BITS * place)


def _balls(numbers: Array) -> list[arb]:
    worths = arb_mat([[_worth(place) for place in range(len(numbers))]])
    integers = fmpz_mat(len(numbers), len(numbers[0]), numbers.astype(np.int64).ravel().tolist())
    return (worths * arb_mat(integers)).entries()
