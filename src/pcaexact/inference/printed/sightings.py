"""One printed number, vector, matrix or polynomial, with the precision of each entry."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import log2
from typing import Literal, NamedTuple

import numpy as np

from pcaexact.inference.printed.estimates import Floats, estimate
from pcaexact.inference.printed.labels import Label
from pcaexact.inference.printed.lexemes import Lexeme
from pcaexact.notation.tree import Neg, Node, Number, walk

Form = Literal["value", "operand", "polynomial", "shifted", "worked", "table", "slice", "stack"]
"""An `operand` stands inside arithmetic, and `shifted` is a matrix minus λI. A `worked` vector or matrix is
the value of arithmetic that the author leaves standing. A `slice` is a row or a column of a `table`.
A `stack` is vectors that follow one another, read as the rows of a matrix."""

_MOST_BITS = 24


class Entry(NamedTuple):
    node: Node
    lexeme: Lexeme
    value: float
    radius: float
    """How far its rounding may have moved it."""
    component: int = 0
    """In a table, the number in a heading such as PC2 above or before it."""


def number_in(node: Node) -> Number | None:
    """The number, where a node is no more than that and a sign."""
    node = node.operand if isinstance(node, Neg) else node
    return node if isinstance(node, Number) else None


def entry_of(node: Node, lexeme: Lexeme) -> Entry | None:
    if (number := number_in(node)) and len(number.text) < 60 and number.value < 10**100:
        radius = float(number.unit or 0) * (1 if number.cut else 0.5)
        return Entry(node, lexeme, float(number.value) * (1 if number is node else -1), radius)
    found = estimate(node)
    if not found or found.value.shape != (1, 1):
        return None
    return Entry(node, lexeme, float(found.value[0, 0]), float(found.radius[0, 0]))


@dataclass(eq=False)
class Sighting:
    entries: Sequence[Entry]
    """Row by row. Those of a polynomial are its coefficients."""
    shape: tuple[int, ...]
    """A row and a column are both vectors, with one size."""
    label: Label = field(default_factory=Label)
    form: Form = "value"
    factor: Entry | None = None
    is_approximate: bool = False
    """Whether it follows `≈`, so that even whole numbers may be rounded."""
    follows_from_arithmetic: bool = False
    """Whether an earlier term of its chain works it out."""
    is_multiple: bool = False
    """Of a polynomial, whether its leading coefficient is not ±1; of `shifted`, whether it is negated."""

    is_cell: bool = False
    """Of a number, whether it stands in a table or in a long list."""
    is_final: bool = True
    """Whether no later term of its chain states it again."""
    turn: float = 0
    """The bits that say that the text has turned to something else since the sighting before."""

    @property
    def is_worked_out(self) -> bool:
        """Whether its entries are not printed, and share the node that they come from."""
        return self.form in ("polynomial", "worked")

    @cached_property
    def first(self) -> Lexeme:
        return self.entries[0].lexeme

    @cached_property
    def positions(self) -> frozenset[int]:
        """A table, its columns and its cells are sightings of the same lexemes."""
        return frozenset(entry.lexeme.position for entry in self.entries)

    @cached_property
    def values(self) -> Floats:
        factor = self.factor.value if self.factor else 1
        return np.array([entry.value * factor for entry in self.entries])

    @cached_property
    def radii(self) -> Floats:
        radii = np.array([entry.radius for entry in self.entries])
        decimal = radii[radii > 0]
        if (
            self.first.zone == "output"
            and self.form == "value"
            and decimal.size
            and "e" not in self.first.text
        ):  # NumPy trims zeros
            radii[:] = decimal.min() if decimal.min() < 1e-6 else np.where(radii, radii, decimal.min())
        elif not self.is_worked_out and (decimal.size or (self.is_approximate and not self.factor)):
            is_whole = [entry.radius == 0 and number_in(entry.node) is not None for entry in self.entries]
            radii[is_whole] = (
                decimal.max() if decimal.size else np.where(abs(self.values) > 1, 0.5, 0.05)[is_whole]
            )
        if self.first.zone == "output":  # the root of a zero that round-off has spoilt
            sizes = abs(np.array([entry.value for entry in self.entries]))
            radii = np.where(sizes < min(1e-6 * sizes.max(), 1e-4), np.maximum(radii, 2 * sizes), radii)
        if self.factor:
            radii = radii * abs(self.factor.value) + abs(self.values / self.factor.value) * self.factor.radius
        return np.asarray(radii + 1e-11 * abs(self.values).max() + 1e-14)

    @cached_property
    def reach(self) -> Floats:
        """How far from each entry a quantity may lie and still be the one that is meant."""
        sizes = abs(self.values)
        is_rounded = self.radii > 1e-10 * sizes.max() + 1e-13
        units = np.where(sizes > 100 * self.radii, 5, 2.1)
        return np.asarray(np.maximum(self.radii * units, 0.005 * sizes * is_rounded))

    @cached_property
    def ranges(self) -> list[tuple[float, float]]:
        """Where the sizes of its first few entries that are not 0 may lie."""
        pairs = zip(abs(self.values).tolist(), self.reach.tolist(), strict=True)
        return [(size - reach, size + reach) for size, reach in pairs if size > 1e-6 or not self.shape][:6]

    @cached_property
    def first_lines(self) -> list[Floats]:
        """A vector, or a matrix's first row and column, scaled to length 1."""
        matrix = self.values.reshape(self.shape)
        return [
            line / np.linalg.norm(line)
            for line in ((matrix[0], matrix[:, 0]) if matrix.ndim == 2 else (matrix,))
        ]

    @cached_property
    def bits(self) -> Floats:
        """How unlikely each entry is to agree with a quantity by chance. A repeated entry adds little."""
        seen: set[float] = set()
        bits, least = [], 1.5 if len(self.shape) == 1 and len(self.entries) > 4 else 0.5
        for entry in self.entries:
            bits.append(max(0 if abs(entry.value) in seen else _bits(entry, self.form), least))
            seen.add(abs(entry.value))
        bits[0] += _bits(self.factor, self.form) if self.factor else 0
        return np.array(bits)

    @cached_property
    def is_stock(self) -> bool:
        """Whether it holds only 0, 1 and 1/√2, which every other example has."""
        return set(abs(self.values).round(2).tolist()) <= {0, 0.7, 0.71, 1}

    @cached_property
    def is_percentage(self) -> bool:
        return any(entry.lexeme.text.endswith("%") for entry in self.entries)

    def part(self, indices: Sequence[int], shape: tuple[int, ...], label: Label, form: Form) -> "Sighting":
        return Sighting([self.entries[index] for index in indices], shape, label, form, self.factor)


def _bits(entry: Entry, form: Form) -> float:
    if form in ("polynomial", "worked"):
        return min(
            log2(
                1
                + abs(entry.value)
                / max(2 * entry.radius, 1e-3 if entry.value % 1 > 1e-6 < -entry.value % 1 else 0.5)
            ),
            12,
        )
    if not (number := number_in(entry.node)):
        sizes = [_bits(Entry(n, entry.lexeme, 0, 0), form) for n in walk(entry.node) if isinstance(n, Number)]
        return min(1 + sum(sizes), 12)
    digits = number.text.partition("e")[0].rstrip("%.")
    digits = (digits.rstrip("0") if "." in digits else digits).replace(".", "")
    whole = int(digits or 0)
    whole = whole // 5 if whole % 10 == 0 else whole  # round numbers are common
    is_noise = 0 < float(number.value) < 1e-12
    return 0.5 if not whole or is_noise else min(log2(whole) + (1.5 if whole > 1 else 1), _MOST_BITS)
