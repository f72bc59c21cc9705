"""The symbols that `let` declares, entry by entry, with what their kinds say of them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations_with_replacement, product
from random import Random
from typing import Any, NamedTuple

from flint import fmpq, fmpq_mat

from pcaexact import limits
from pcaexact.checking.parametric.conditions import NIL, NONZERO, POSITIVE, Condition
from pcaexact.checking.parametric.ring import Point, Poly, Ring
from pcaexact.errors import Contradiction
from pcaexact.exact.algebraic import ONE, ZERO
from pcaexact.exact.matrix import Matrix, Value, collapsed
from pcaexact.exact.scalars import Scalar
from pcaexact.language.declarations import Symbol
from pcaexact.language.kinds import KINDS

_SAMPLES, _GENERIC_SAMPLES = 40, 24
_SMALL = [fmpq(x) for x in (1, 2, -1, 0, 3, -2)] + [fmpq(1, 2), fmpq(-1, 2), fmpq(1, 3), fmpq(5)]

Shape = tuple[int, int]


class Entries(NamedTuple):
    kind: str
    slots: Sequence[Sequence[int | None]]
    """By rows; None where the kind makes the entry zero."""


def shape_of(symbol: Symbol, sizes: Mapping[str, int]) -> Shape | None:
    """None where a size stands for any positive integer."""
    height, width = (sizes.get(size, 0) if isinstance(size, str) else size for size in symbol.shape)
    return (height, width) if height and width else None


def entry_count(symbol: Symbol, shape: Shape) -> int:
    (height, width), kind = shape, KINDS[symbol.kind]
    return height if kind.is_diagonal else height * (height + 1) // 2 if kind.is_symmetric else height * width


class Symbols:
    """A parameter for each entry. Symbols of an open size, or beyond the limit, are `left_out`."""

    def __init__(self, declared: Mapping[str, Symbol], sizes: Mapping[str, int]) -> None:
        shapes: dict[str, Shape] = {}
        total = 0
        for name, symbol in declared.items():
            shape = shape_of(symbol, sizes)
            if shape and symbol.kind == "orthonormal" and shape[1] > shape[0]:
                raise Contradiction("there cannot be more orthonormal columns than rows", symbol.line.place)
            if shape and total + entry_count(symbol, shape) <= limits.PARAMETERS:
                shapes[name] = shape
                total += entry_count(symbol, shape)
        named = {size for symbol in declared.values() for size in symbol.sizes if isinstance(size, str)}
        self.left_out = (declared.keys() - shapes.keys()) | (named - sizes.keys())
        self.declared = {
            name: replace(symbol, sizes=tuple(sizes.get(str(size), size) for size in symbol.sizes))
            for name, symbol in declared.items()
        }
        """With the sizes of the given put in."""
        self.ring = Ring(total)
        self.labels: dict[int, tuple[str, tuple[int, ...]]] = {}
        """Slot → the name, and the entry's indices from 1."""
        self.entries = {
            name: self._placed(name, declared[name].kind, shape) for name, shape in shapes.items()
        }
        self.sympy_symbols: Mapping[str, Any] = {}
        """The SymPy symbols that the user passed in, by name."""

    def _placed(self, name: str, kind: str, shape: Shape) -> Entries:
        rows: list[list[int | None]] = [[None] * shape[1] for _ in range(shape[0])]
        for i, j in product(*map(range, shape)):
            if KINDS[kind].is_symmetric and j < i:
                rows[i][j] = rows[j][i]
            elif not KINDS[kind].is_diagonal or i == j:
                slot = rows[i][j] = self.ring.parameters[len(self.labels)]
                self.labels[slot] = name, () if shape == (1, 1) else (i + 1, j + 1)[: 1 + (shape[1] > 1)]
        return Entries(kind, rows)

    def values(self, of_slot: Callable[[int], Scalar]) -> dict[str, Value]:
        scalars = {slot: of_slot(slot) for slot in self.labels}
        return {
            name: collapsed(Matrix([[scalars[s] if s else ZERO for s in row] for row in entries.slots]))
            for name, entries in self.entries.items()
        }

    @cached_property
    def vectors(self) -> list[tuple[list[int], bool]]:
        """The slots of each vector, and whether its length is 1."""
        return [
            ([slot for (slot,) in entries.slots if slot], entries.kind == "unit")
            for entries in self.entries.values()
            if entries.kind in ("vector", "unit") and len(entries.slots) > 1
        ]

    def conditions(self) -> Iterator[Condition]:
        """All that the kinds say, except that a `psd` matrix is semidefinite."""
        ring = self.ring
        for entries in self.entries.values():
            rows = [[ring.gens[slot] if slot else ring.zero for slot in row] for row in entries.slots]
            if entries.kind in ("positive", "nonzero"):
                yield Condition(rows[0][0], POSITIVE if entries.kind == "positive" else NONZERO)
            elif KINDS[entries.kind].is_orthonormal:
                yield from _orthonormal(ring, list(zip(*rows, strict=True)))
                if entries.kind == "orthogonal":  # a square left inverse is a right inverse
                    yield from _orthonormal(ring, rows)

    @cached_property
    def small_points(self) -> list[Point]:
        """Sample values, simplest first. They find cases and counterexamples, and prove nothing."""
        random = Random(0)
        widths = (min(len(_SMALL), 2 + k // 3) for k in range(_SAMPLES))
        points = [self._drawn(lambda width=width: random.choice(_SMALL[:width])) for width in widths]  # type: ignore[misc]
        points.insert(_SAMPLES // 4, self._drawn(lambda: ZERO))  # the zero matrix is a covariance
        return list({tuple(point.values()): point for point in points}.values())

    @cached_property
    def generic_points(self) -> list[Point]:
        """Sample values at which no coincidence is to be expected."""
        random = Random(1)

        def draw() -> fmpq:
            return fmpq(random.choice((1, 1, -1)) * random.randrange(11, 200), random.choice((17, 53, 211)))

        return [self._drawn(draw) for _ in range(_GENERIC_SAMPLES)]

    def _drawn(self, draw: Callable[[], fmpq]) -> Point:
        point: dict[int, fmpq] = {}
        for entries in self.entries.values():
            matrix = _of_kind(entries.kind, len(entries.slots), len(entries.slots[0]), draw)
            for i, row in enumerate(entries.slots):
                point |= {slot: matrix[i, j] for j, slot in enumerate(row) if slot}
        return point


def _orthonormal(ring: Ring, vectors: Sequence[Sequence[Poly]]) -> Iterator[Condition]:
    for (i, a), (j, b) in combinations_with_replacement(enumerate(vectors), 2):
        yield Condition(sum((x * y for x, y in zip(a, b, strict=True)), ring.zero) - int(i == j), NIL)


def _of_kind(kind: str, height: int, width: int, draw: Callable[[], fmpq]) -> fmpq_mat:
    def drawn(height: int, width: int) -> fmpq_mat:
        return fmpq_mat(height, width, [draw() for _ in range(height * width)])

    if kind in ("positive", "nonzero"):
        x = draw() or ONE
        return fmpq_mat([[abs(x) if kind == "positive" else x]])
    if kind == "psd":
        half = drawn(height, width)
        return half * half.transpose()
    if not KINDS[kind].is_orthonormal:
        return drawn(height, width)
    result = fmpq_mat(height, width, [int(i == j) for i in range(height) for j in range(width)])
    for _ in range(width + (draw() > 1)):  # reflections keep columns orthonormal and rational
        normal = drawn(height, 1)
        if length := (normal.transpose() * normal)[0, 0]:
            result -= normal * (normal.transpose() * result) * (2 / length)
    return result
