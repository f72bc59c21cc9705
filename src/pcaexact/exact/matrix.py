"""Matrices of scalars. Rational ones stay inside FLINT, and large irrational products stay balls."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain, repeat
from typing import Literal, cast

from flint import arb, arb_mat, fmpq, fmpq_mat

from pcaexact import limits
from pcaexact.errors import Undecided
from pcaexact.exact.algebraic import ONE, ZERO, Batch, Deferred, ball_of
from pcaexact.exact.scalars import Scalar, Symbolic, all_zero, exact
from pcaexact.exact.vectors import Vector, dot

_SMALL_PRODUCT = 600  # multiplications


class Matrix:
    """Never changed once made. A vector is a matrix of one column or one row."""

    # Each form is made when it is first asked for. Matrices are too many for the cost of `cached_property`.
    __slots__ = ("_balls", "_columns", "_entries", "_rational", "_rows", "_transpose", "shape")

    def __init__(self, rows: Sequence[Vector] | fmpq_mat) -> None:
        self._rows: Sequence[Vector] | None
        self._rational: fmpq_mat | Literal[False] | None
        """False until it is known."""
        if isinstance(rows, fmpq_mat):
            self._rows, self._rational, self.shape = None, rows, (rows.nrows(), rows.ncols())
        else:
            self._rows, self._rational, self.shape = rows, False, (len(rows), len(rows[0]))
        self._entries: list[Scalar] | None = None
        self._columns: Sequence[Vector] | None = None
        self._transpose: Matrix | None = None
        self._balls: tuple[int, arb_mat] | None = None

    @staticmethod
    def column_of(entries: Iterable[Scalar]) -> Matrix:
        return Matrix(list(zip(entries)))

    @staticmethod
    def of_columns(columns: Iterable[Vector]) -> Matrix:
        return Matrix(list(zip(*columns, strict=True)))

    @staticmethod
    def diagonal_of(entries: Vector, shape: tuple[int, int] | None = None) -> Matrix:
        height, width = shape or (len(entries), len(entries))
        refuse_huge(height, width)
        return Matrix([[entries[i] if i == j else ZERO for j in range(width)] for i in range(height)])

    @staticmethod
    def identity(size: int) -> Matrix:
        return Matrix.diagonal_of([ONE] * size)

    @property
    def rows(self) -> Sequence[Vector]:
        if self._rows is None:
            entries, width = self.entries, self.shape[1]
            self._rows = [entries[start : start + width] for start in range(0, len(entries), width)]
        return self._rows

    @property
    def rational(self) -> fmpq_mat | None:
        if self._rational is False:
            entries = cast("list[fmpq]", self.entries)
            self._rational = fmpq_mat(*self.shape, entries) if set(map(type, entries)) <= {fmpq} else None
        return self._rational

    @property
    def entries(self) -> list[Scalar]:
        """Row by row."""
        if self._entries is None:
            if self._rows is None:
                self._entries = cast("list[Scalar]", cast(fmpq_mat, self._rational).entries())
            else:
                self._entries = list(chain.from_iterable(self._rows))
        return self._entries

    @property
    def columns(self) -> Sequence[Vector]:
        if self._columns is None:
            self._columns = list(zip(*self.rows, strict=True))
        return self._columns

    @property
    def diagonal(self) -> list[Scalar]:
        return [self[i, i] for i in range(min(self.shape))]

    @property
    def is_vector(self) -> bool:
        return 1 in self.shape

    @property
    def is_square(self) -> bool:
        return self.shape[0] == self.shape[1]

    @property
    def is_diagonal(self) -> bool:
        """Whether it is plainly diagonal: a zero that would need a proof does not count."""
        if self.shape[1] > 1 and self[0, 1]:
            return False
        return not any(any(row[:i]) or any(row[i + 1 :]) for i, row in enumerate(self.rows))

    @property
    def is_symbolic(self) -> bool:
        return self.rational is None and any(map(isinstance, self.entries, repeat(Symbolic)))

    @property
    def T(self) -> Matrix:
        if self._transpose is None:
            rational = self.rational if self._rows is None else None
            self._transpose = Matrix(self.columns if rational is None else rational.transpose())
        return self._transpose

    def __getitem__(self, at: tuple[int, int]) -> Scalar:
        return cast(fmpq_mat, self._rational)[at] if self._rows is None else self._rows[at[0]][at[1]]

    def map(self, function: Callable[[Scalar], Scalar]) -> Matrix:
        return Matrix([[function(x) for x in row] for row in self.rows])

    def __add__(self, other: Matrix) -> Matrix:
        if self.rational is not None and other.rational is not None:
            return Matrix(self.rational + other.rational)
        pairs = zip(self.rows, other.rows, strict=True)
        return Matrix([[a + b for a, b in zip(upper, lower, strict=True)] for upper, lower in pairs])

    def __sub__(self, other: Matrix) -> Matrix:
        if self.rational is not None and other.rational is not None:
            return Matrix(self.rational - other.rational)
        return self + -other

    def __neg__(self) -> Matrix:
        return self * -ONE

    def __mul__(self, factor: Scalar) -> Matrix:
        if isinstance(factor, fmpq) and self.rational is not None:
            return Matrix(self.rational * factor)
        return self.map(lambda x: x * factor)

    def __matmul__(self, other: Matrix) -> Matrix:
        (height, inner), width = self.shape, other.shape[1]
        refuse_huge(height, width)
        if self.rational is not None and other.rational is not None:
            return Matrix(self.rational * other.rational)
        if other.is_square and other.is_diagonal:
            factors = other.diagonal
            return Matrix([[x * factor for x, factor in zip(row, factors, strict=True)] for row in self.rows])
        if height * inner * width <= _SMALL_PRODUCT or self.is_symbolic or other.is_symbolic:
            return Matrix([[dot(row, column) for column in other.columns] for row in self.rows])
        if self.is_square and self.is_diagonal:
            return (other.T @ self).T

        def balls(bits: int) -> Sequence[arb]:
            return (self.balls(bits) * other.balls(bits)).entries()

        batch = Batch(balls, lambda at: exact(dot(self.rows[at // width], other.columns[at % width])))
        return Matrix([[Deferred(batch, i * width + j) for j in range(width)] for i in range(height)])

    def balls(self, bits: int) -> arb_mat:
        if self._balls is None or self._balls[0] < bits:
            if self.rational is not None:
                self._balls = (bits, arb_mat(self.rational))
            else:
                self._balls = (bits, arb_mat(*self.shape, [ball_of(exact(x), bits) for x in self.entries]))
        return self._balls[1]


def refuse_huge(height: int, width: int) -> None:
    if height * width > limits.MATRIX_ENTRIES:
        raise Undecided(f"a {height:,}×{width:,} matrix has more than {limits.MATRIX_ENTRIES:,} entries")


Value = Scalar | Matrix


def entries_of(value: Value) -> list[Scalar]:
    return value.entries if isinstance(value, Matrix) else [value]


def shape_of(value: Value) -> tuple[int, int]:
    return value.shape if isinstance(value, Matrix) else (1, 1)


def are_equal(a: Value, b: Value) -> bool:
    pairs = zip(entries_of(a), entries_of(b), strict=True)
    return shape_of(a) == shape_of(b) and all_zero(x - y for x, y in pairs)


def as_matrix(value: Value) -> Matrix:
    if isinstance(value, fmpq):
        return Matrix(fmpq_mat(1, 1, [value]))
    return value if isinstance(value, Matrix) else Matrix([[value]])


def collapsed(value: Value) -> Value:
    """A 1×1 matrix is a number."""
    return value[0, 0] if isinstance(value, Matrix) and value.shape == (1, 1) else value


def sparse(height: int, width: int, entries: Mapping[tuple[int, int], fmpq]) -> Matrix:
    matrix = fmpq_mat(height, width)
    for at, entry in entries.items():
        matrix[at] = entry
    return Matrix(matrix)
