"""Lists of scalars as vectors. Lengths stay unnormalized until the end, so that roots enter once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from flint import fmpq

from pcaexact import limits
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.algebraic import ONE, ZERO, Surd
from pcaexact.exact.scalars import Scalar, all_zero, sign, sqrt, total

Vector = Sequence[Scalar]


class UnitVector(list[Scalar]):
    """A vector that is known to have length 1."""


def dot(u: Vector, v: Vector) -> Scalar:
    return total([a * b for a, b in zip(u, v, strict=True) if a and b])


def scaled(v: Vector, factor: Scalar | int) -> list[Scalar]:
    return [x * factor for x in v]


def difference(u: Vector, v: Vector) -> list[Scalar]:
    return [a - b for a, b in zip(u, v, strict=True)]


def axis(size: int, position: int) -> list[Scalar]:
    return [ONE if k == position else ZERO for k in range(size)]


def normalized(v: Vector, orientation: int = 1) -> Vector:
    oriented = v if orientation > 0 else [-x for x in v]
    return oriented if isinstance(v, UnitVector) else scaled(oriented, ONE / length(v))


def length(v: Vector) -> Scalar:
    """The length of a vector that is to serve as a direction, and so must not be zero."""
    if not (size := sqrt(dot(v, v))):
        raise InputError("the zero vector is no direction")
    return size


def leading_sign(v: Vector) -> int:
    """The sign of the first entry that is not zero."""
    for x in v:
        if found := sign(x):
            return found
    return 0


def primitive(v: Vector) -> Vector:
    """The positive multiple with coprime integers in it, for rationals and surds; others stay."""
    parts: list[fmpq] = []
    for x in v:
        if isinstance(x, fmpq):
            parts.append(x)
        elif isinstance(x, Surd):
            parts += x.terms.values()
        else:
            return v
    content = reduce(fmpq.gcd, parts, ZERO)
    return scaled(v, ONE / content) if content and content != ONE else v


def projection(v: Vector, orthogonal_basis: Iterable[Vector]) -> list[Scalar]:
    parts = [scaled(b, along / dot(b, b)) for b in orthogonal_basis if (along := dot(v, b))]
    return [total(terms) for terms in zip(*parts, strict=True)] if parts else [ZERO] * len(v)


def orthogonalized(vectors: Iterable[Vector], against: Sequence[Vector] = ()) -> Iterator[Vector]:
    """Gram–Schmidt, after the orthogonal vectors `against`. Dependent vectors drop out."""
    basis, work = list(against), 0
    for v in vectors:
        if (work := work + len(basis) * len(v)) > limits.ORTHOGONALIZING_WORK:
            raise Undecided(f"an orthogonal basis of over {len(basis)} vectors of this length is too costly")
        rest = difference(v, projection(v, basis)) if basis else v
        if not all_zero(rest):
            basis.append(primitive(rest))
            yield basis[-1]
