"""Data, with the two sums that the covariance needs. Long tables are never copied whole to get them."""

from functools import cached_property, reduce

from flint import fmpq, fmpq_mat

from pcaexact.exact.matrix import Matrix, refuse_huge
from pcaexact.exact.scalars import total
from pcaexact.problem.statement import Block, Numbers


class Samples:
    def __init__(self, matrix: Matrix) -> None:
        self.matrix = matrix
        self.shape = matrix.shape

    @cached_property
    def moments(self) -> tuple[Matrix, Matrix]:
        """The sum of each column, as a column, and XᵀX."""
        return Matrix.column_of(map(total, self.matrix.columns)), self.matrix.T @ self.matrix


class IntegerSamples(Samples):
    def __init__(self, table: Numbers) -> None:
        self.blocks, self.shape = table.blocks, table.shape

    @cached_property
    def matrix(self) -> Matrix:  # type: ignore[override]
        refuse_huge(*self.shape)
        parts = [fmpq_mat(block.numerators) * fmpq(1, block.denominator) for block in self.blocks]
        if len(parts) == 1:
            return Matrix(parts[0])
        return Matrix(fmpq_mat(*self.shape, [x for part in parts for x in part.entries()]))

    @cached_property
    def moments(self) -> tuple[Matrix, Matrix]:
        sums, products = reduce(lambda a, b: (a[0] + b[0], a[1] + b[1]), map(_moments_of, self.blocks))
        return Matrix(sums), Matrix(products)


def _moments_of(block: Block) -> tuple[fmpq_mat, fmpq_mat]:
    sums, products = map(fmpq_mat, block.moments())
    if block.denominator == 1:
        return sums, products
    return sums / block.denominator, products / block.denominator**2
