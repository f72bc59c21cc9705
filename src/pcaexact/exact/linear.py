"""Determinants, inverses, ranks and null spaces."""

from collections.abc import Iterator
from functools import reduce
from operator import mul

from flint import fmpq, fmpq_mat, nmod_mat

from pcaexact import limits
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.algebraic import ONE, ZERO, Exact, Surd
from pcaexact.exact.matrix import Matrix
from pcaexact.exact.polynomial import VARIABLE, Polynomial, coefficients_of, value_at
from pcaexact.exact.scalars import Scalar, all_zero, is_zero, quotient, total
from pcaexact.exact.vectors import Vector, difference, scaled

_ALWAYS_AFFORDABLE = 20
_PRIME = 2**31 - 1


def affordable(r: fmpq_mat) -> fmpq_mat:
    """Elimination costs size³ for each word of a determinant, which has `size` times the bits of an entry."""
    size = r.nrows()
    if size > _ALWAYS_AFFORDABLE:
        bits = max(x.bit_length() for x in r.numer_denom()[0].entries()) + size.bit_length()
        if size**4 * bits > 64 * limits.ELIMINATION_WORK:
            raise Undecided(f"exact algebra on this {size}×{size} matrix is too costly")
    return r


def is_symmetric(a: Matrix) -> bool:
    if a.rational is not None:
        return a.rational == a.rational.transpose()
    return a.is_square and all_zero(a[i, j] - a[j, i] for i in range(a.shape[0]) for j in range(i))


def rational_twin(a: Matrix) -> tuple[fmpq_mat, list[Exact] | None] | None:
    """A rational R and square roots w with A = diag(w) R diag(w)⁻¹, as every correlation matrix has."""
    if a.rational is not None:
        return a.rational, None
    rows, size = a.rows, a.shape[0]
    if not all(isinstance(x, fmpq) or (isinstance(x, Surd) and len(x.terms) == 1) for x in a.entries):
        return None
    weights: dict[int, Exact] = {}
    for first in range(size):
        reached = [] if first in weights else [first]
        weights.setdefault(first, ONE)
        for i in reached:
            for j, x in enumerate(rows[i]):
                if x and j not in weights:
                    weight = weights[i] * x
                    weights[j] = Surd(dict.fromkeys(weight.terms, ONE)) if isinstance(weight, Surd) else ONE
                    reached.append(j)
    w = [weights[i] for i in range(size)]
    inverses = [ONE / weight for weight in w]
    twin = Matrix([[x * w[j] * inverses[i] for j, x in enumerate(row)] for i, row in enumerate(rows)])
    return None if twin.rational is None else (twin.rational, w)


def _leverrier(a: Matrix) -> tuple[list[Scalar], Matrix]:
    """The coefficients of det(λI - A), and the M with A M = -c₀ I. It divides by integers only."""
    size = a.shape[0]
    if size > limits.IRRATIONAL_ROWS:
        raise Undecided(f"an irrational matrix of more than {limits.IRRATIONAL_ROWS} rows is too costly here")
    coefficients: list[Scalar] = [ONE]
    product = m = Matrix.diagonal_of([ZERO] * size)
    for k in range(1, size + 1):
        m = product + Matrix.diagonal_of([coefficients[-1]] * size)
        product = a @ m
        coefficients.append(total(product.diagonal) * fmpq(-1, k))
    return coefficients[::-1], m


def characteristic(a: Matrix) -> list[Scalar]:
    """The coefficients of det(λI - A), lowest first."""
    if twin := rational_twin(a):
        return list(affordable(twin[0]).charpoly().coeffs())
    return _leverrier(a)[0]


def determinant(a: Matrix) -> Scalar:
    size = a.shape[0]
    if size == 2:
        return a[0, 0] * a[1, 1] - a[0, 1] * a[1, 0]
    if twin := rational_twin(a):
        return affordable(twin[0]).det()
    if a.is_diagonal:
        return reduce(mul, a.diagonal)
    if any(isinstance(x, Polynomial) for x in a.entries):
        return _interpolated_determinant(a)
    return _leverrier(a)[0][0] * (-1 if size % 2 else 1)


def _interpolated_determinant(a: Matrix) -> Scalar:
    """Newton's interpolation through the determinants at λ = 0, 1, 2, …"""

    def at(point: int) -> Scalar:
        return determinant(a.map(lambda x: value_at(coefficients_of(x), fmpq(point))))

    degree = sum(max(len(coefficients_of(x)) - 1 for x in row) for row in a.rows)
    values = [at(point) for point in range(degree + 1)]
    result: Scalar = ZERO
    basis: Scalar = ONE
    for k in range(degree + 1):
        result, basis = result + basis * values[0], basis * (VARIABLE - k)
        values = scaled(difference(values[1:], values[:-1]), fmpq(1, k + 1))
    return result


def inverse(a: Matrix) -> Matrix:
    if is_zero(determinant(a)):
        raise InputError("this matrix has no inverse")
    if twin := rational_twin(a):
        result, w = Matrix(affordable(twin[0]).inv()), twin[1]
        return Matrix.diagonal_of(w) @ result @ Matrix.diagonal_of([ONE / x for x in w]) if w else result
    if a.is_diagonal:
        return Matrix.diagonal_of([ONE / x for x in a.diagonal])
    coefficients, m = _leverrier(a)
    return m * quotient(-ONE, coefficients[0])


def row_reduced(a: Matrix) -> tuple[list[Vector], list[int]]:
    """The nonzero rows of the reduced echelon form, and the column of each one's pivot."""
    if a.rational is not None:
        reduced, height = a.rational.rref()
        rows = list(Matrix(reduced).rows[:height])
        return rows, [next(j for j, x in enumerate(row) if x) for row in rows]
    if a.shape[0] * a.shape[1] * min(a.shape) > 10 * limits.IRRATIONAL_ROWS**3:
        raise Undecided("an irrational matrix of this size is too costly to reduce")
    rows, pivots = list(a.rows), list[int]()
    for j in range(a.shape[1]):
        done = len(pivots)
        found = next((i for i in range(done, len(rows)) if not is_zero(rows[i][j])), None)
        if found is not None:
            row = rows.pop(found)
            pivot = scaled(row, ONE / row[j])
            pivot[j] = ONE
            rows = [difference(other, scaled(pivot, other[j])) for other in rows]
            rows.insert(done, pivot)
            pivots.append(j)
    return rows[: len(pivots)], pivots


def rational_rank(r: fmpq_mat) -> int:
    """The rank modulo a prime is never more, so where it reaches every nonzero row it settles the matter."""
    numerators = r.numer_denom()[0]
    at_least = nmod_mat(numerators, _PRIME).rank()
    if at_least == min(r.nrows(), r.ncols()) or at_least == sum(map(any, numerators.tolist())):
        return at_least
    return numerators.rank()


def rank(a: Matrix) -> int:
    for _ in range(2):  # standardizing scales columns and rows by roots, which changes no rank
        if a.rational is None and not a.is_symbolic:
            a = Matrix([_without_root(column) for column in a.columns])
    return rational_rank(a.rational) if a.rational is not None else len(row_reduced(a)[1])


def _without_root(v: Vector) -> Vector:
    first = next((x for x in v if x), ONE)
    return scaled(v, first) if isinstance(first, Surd) and len(first.terms) == 1 else v


def null_vectors(a: Matrix) -> Iterator[Vector]:
    """The textbook basis of the null space: one vector for each free column."""
    rows, pivots = row_reduced(a)
    for free in range(a.shape[1]):
        if free not in pivots:
            entries = {pivot: -row[free] for pivot, row in zip(pivots, rows, strict=True)} | {free: ONE}
            yield [entries.get(j, ZERO) for j in range(a.shape[1])]
