"""The symmetric eigenproblem, exactly."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from math import prod

from flint import fmpq, fmpq_mat, fmpq_poly, fmpz_poly

from pcaexact.errors import Undecided
from pcaexact.exact.algebraic import ONE, ZERO, Exact, RootValue
from pcaexact.exact.closed_forms import factors_of, real_roots, roots_of, simplified
from pcaexact.exact.eigenspaces import Eigenspace, Spectrum
from pcaexact.exact.linear import affordable, characteristic, null_vectors, rational_rank, rational_twin
from pcaexact.exact.matrix import Matrix
from pcaexact.exact.polynomial import value_at
from pcaexact.exact.scalars import Scalar, Symbolic, by_size, exact, is_zero, sqrt
from pcaexact.exact.vectors import Vector, axis, scaled

__all__ = ["Eigenspace", "Spectrum", "eigenvectors_by_elimination", "spectrum_of"]

_LARGE = 20  # from here on, balls from floats come sooner than the polynomial and its roots
_HALF = fmpq(1, 2)


def spectrum_of(a: Matrix) -> Spectrum:
    """The eigenvalues and eigenspaces of a symmetric matrix."""
    if a.shape[0] == 2:
        return Spectrum(_of_two_by_two(a))
    if a.is_diagonal:
        return Spectrum(_of_diagonal(a.diagonal))
    if twin := rational_twin(a):
        return _of_twin(a, *twin)
    if a.is_symbolic:
        return _of_symbolic(a)
    plain = a.map(lambda x: simplified(exact(x)))
    if plain.is_diagonal or plain.rational is not None:
        return spectrum_of(plain)
    return _of_irrational(plain)


def _of_symbolic(a: Matrix) -> Spectrum:
    def unknown() -> Iterable[Vector]:
        raise Undecided("the eigenvectors have no closed form in square roots of the parameters")

    roots = next(x for x in a.entries if isinstance(x, Symbolic)).roots(characteristic(a))
    return Spectrum(
        [
            Eigenspace(x, k or 1, partial(eigenvectors_by_elimination, a, x) if k else unknown)
            for x, k in roots
        ]
    )


def _of_irrational(a: Matrix) -> Spectrum:
    def in_full() -> Spectrum:
        roots = roots_of([exact(c) for c in characteristic(a)])
        return Spectrum(
            [Eigenspace(x, count, partial(eigenvectors_by_elimination, a, x)) for x, count in roots]
        )

    try:
        return in_full()
    except Undecided:  # too many roots meet in the exact forms, but digits can still be certified
        from pcaexact.exact.large_spectrum import enclosed_spectrum

        if enclosed := enclosed_spectrum(a, a.shape[0], Eigenspace(ZERO, 0, list), in_full):
            return enclosed
        raise Undecided("the entries hold too many different roots to find the eigenvalues") from None


def _of_twin(a: Matrix, r: fmpq_mat, weights: list[Exact] | None) -> Spectrum:
    """The spectrum of A = diag(w) R diag(w)⁻¹. Its eigenvectors are w times those of the rational R."""

    def in_full() -> Spectrum:
        return Spectrum(_of_rational(r, weights))

    if a.shape[0] < _LARGE:
        return in_full()
    from pcaexact.exact.large_spectrum import enclosed_spectrum

    rank = rational_rank(r)
    null_space = Eigenspace(ZERO, a.shape[0] - rank, lambda: _weighted(null_vectors(Matrix(r)), weights))
    return enclosed_spectrum(a, rank, null_space, cache(in_full)) or in_full()


def _weighted(vectors: Iterable[Vector], weights: list[Exact] | None) -> Iterable[Vector]:
    return ([x * w for x, w in zip(v, weights, strict=True)] for v in vectors) if weights else vectors


def _of_diagonal(entries: Vector) -> list[Eigenspace]:
    groups: list[list[int]] = []
    for position in sorted(range(len(entries)), key=lambda i: by_size(entries[i]), reverse=True):
        if groups and is_zero(entries[groups[-1][0]] - entries[position]):
            groups[-1].append(position)
        else:
            groups.append([position])
    axes = partial(axis, len(entries))
    return [Eigenspace(entries[group[0]], len(group), partial(map, axes, group)) for group in groups]


def _of_two_by_two(matrix: Matrix) -> list[Eigenspace]:
    a, b, c = matrix[0, 0], matrix[0, 1], matrix[1, 1]
    if is_zero(b):
        return _of_diagonal([a, c])
    middle, half_gap = (a + c) * _HALF, (a - c) * _HALF
    radius = sqrt(half_gap * half_gap + b * b)
    return [
        Eigenspace(middle + radius, 1, lambda: [[b, radius - half_gap]]),
        Eigenspace(middle - radius, 1, lambda: [[b, -radius - half_gap]]),
    ]


def eigenvectors_by_elimination(a: Matrix, value: Scalar) -> Iterator[Vector]:
    return null_vectors(a - Matrix.diagonal_of([value] * a.shape[0]))


def _of_rational(r: fmpq_mat, weights: list[Exact] | None) -> list[Eigenspace]:
    factors = factors_of(affordable(r).charpoly())
    recurrences: dict[int, list[fmpq_poly]] = {}

    def from_axes(factor: fmpz_poly, value: Exact) -> Iterator[Vector]:
        for start in range(r.nrows()):
            if start not in recurrences:
                recurrences[start] = _eigenvector_polynomials(r, [f for f, _ in factors], start)
            reduced = [p % factor for p in recurrences[start]] if factors[1:] else recurrences[start]
            vector = [_at(p, value) for p in reduced]
            yield _with_a_rational_entry(vector) if factor.degree() == 2 else vector

    def spanning(factor: fmpz_poly, value: Exact) -> Iterable[Vector]:
        if isinstance(value, fmpq):
            return _weighted(eigenvectors_by_elimination(Matrix(r), value), weights)
        return _weighted(from_axes(factor, value), weights)

    spaces = [
        Eigenspace(value, multiplicity, partial(spanning, factor, value))
        for factor, multiplicity in factors
        for value in real_roots(factor, all_real=True)
    ]
    # The roots of one factor come in order.
    return sorted(spaces, key=lambda space: by_size(space.value), reverse=True) if factors[1:] else spaces


def _with_a_rational_entry(v: Vector) -> Vector:
    """Scaled so that its first nonzero entry is 1, which removes a surd common to all entries."""
    return scaled(v, ONE / next((x for x in v if x), ONE))


def _eigenvector_polynomials(r: fmpq_mat, factors: list[fmpz_poly], start: int) -> list[fmpq_poly]:
    """q(R, λ) e as polynomials in λ, where q(x, λ) = (m(x) - m(λ))/(x - λ) and m is the minimal polynomial.

    For each root λ of m, (R - λ) q(R, λ) = m(R) = 0, so this is an eigenvector or zero. Over all the
    axes e they span the eigenspace.
    """
    size = r.nrows()
    e = fmpq_mat(size, 1)
    e[start, 0] = ONE
    _, *middle, leading = prod(factors[1:], start=factors[0]).coeffs()
    rungs = [e * leading]
    for coefficient in reversed(middle):  # Horner's rule
        rungs.append(r * rungs[-1] + e * coefficient)
    return [fmpq_poly([rung[i, 0] for rung in reversed(rungs)]) for i in range(size)]


def _at(p: fmpq_poly, root: Exact) -> Scalar:
    if isinstance(root, RootValue) and p.degree() > 0:
        return RootValue(root.roots, root.index, p)
    return value_at(p.coeffs(), root)
