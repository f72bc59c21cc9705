"""Eigenvalues with their eigenspaces, whose bases are worked out only when asked for."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from pcaexact.exact.scalars import Scalar
from pcaexact.exact.vectors import Vector, leading_sign, orthogonalized


class Eigenspace:
    def __init__(self, value: Scalar, multiplicity: int, spanning: Callable[[], Iterable[Vector]]) -> None:
        self.value, self.multiplicity, self._spanning = value, multiplicity, spanning
        self._vectors: list[Vector] = []
        self._rest: Iterator[Vector] | None = None

    def vector(self, k: int) -> Vector:
        """The kth of an orthogonal basis: of any length, with its first nonzero entry positive."""
        while len(self._vectors) <= k:
            rest, self._rest = self._rest or orthogonalized(self._spanning(), self._vectors), None
            v = next(rest)  # if this gives up, the next call starts again
            self._vectors.append(v if leading_sign(v) > 0 else [-x for x in v])
            self._rest = rest
        return self._vectors[k]

    @property
    def basis(self) -> list[Vector]:
        return [self.vector(k) for k in range(self.multiplicity)]


class Spectrum:
    """Eigenspaces in descending order of their values. Components are counted from 0 here."""

    def __init__(self, spaces: Sequence[Eigenspace]) -> None:
        self.spaces = spaces
        self.values: list[Scalar] = []
        self.space_of: list[tuple[Eigenspace, range]] = []
        """For each component, its eigenspace and all the components in it."""
        for space in spaces:
            members = range(len(self.values), len(self.values) + space.multiplicity)
            self.values += [space.value] * space.multiplicity
            self.space_of += [(space, members)] * space.multiplicity
