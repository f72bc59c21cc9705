"""Many numbers at once, as integers over one denominator.

The quick routes pass through floats, but only where a bound shows that the integers come out exact.
"""

from collections.abc import Sequence
from decimal import Decimal
from itertools import repeat
from math import floor, hypot, lcm

from flint import fmpq, fmpz_mat

from pcaexact import limits
from pcaexact.errors import InputError, Place
from pcaexact.notation.numerals import read_number
from pcaexact.problem.statement import Block, Numbers

Scaled = tuple[list[int], int]
"""Numerators, and their one denominator."""

_ORDINARY_BITS = 256
_UNPACKED_CELLS = 200_000
_WORD = 2**62
_SHORT = 10**15  # a float tells apart all decimals of fifteen digits
_SHAPES = bytes.maketrans(b"123456789E", b"000000000e")


def rows_per_block(width: int) -> int:
    """Enough that BᵀB outweighs adding it to the sum, and few enough that the text of a block is small."""
    return max(20_000 // width, min(2_048, 1_000_000 // width), 1)


def rational(text: str) -> fmpq | None:
    """The value of one number or of a simple fraction such as `-3/4`; else None."""
    top, bar, bottom = text.partition("/")
    value = read_number(top)
    if value is None or not bar:
        return value
    divisor = read_number(bottom)
    return value / divisor if divisor else None


def scaled_rationals(values: Sequence[fmpq], place: Place) -> Scaled:
    denominator = 1
    for divisor in {int(value.q) for value in values}:
        denominator = lcm(denominator, divisor)
        bits = denominator.bit_length()
        if bits > limits.DENOMINATOR_BITS or bits * len(values) > limits.PADDING_BITS:
            raise _too_long(place)
    return [int(value.p * (denominator // value.q)) for value in values], denominator


def scaled_decimals(cells: Sequence[str]) -> Scaled | None:
    """Cells that are all ASCII decimals of a usual length; else None."""
    shape = ",".join(cells).encode("ascii", "replace").translate(_SHAPES, b"+-")
    if shape.translate(None, b"0.,e ") or b"0" * 400 in shape or b"e0000" in shape:
        return None
    try:
        if b"." not in shape and b"e" not in shape:
            return list(map(int, cells)), 1
        floats = list(map(float, cells))
    except ValueError:
        return None
    if b"e" in shape:
        cells = [f"{Decimal(cell):f}" if "e" in cell or "E" in cell else cell for cell in cells]
        shape = ",".join(cells).encode().translate(_SHAPES)
    places = 0
    while b"." + b"0" * (places + 1) in shape:
        places += 1
    # Two roundings move a number below 10^15 by less than 1/4, so the nearest integer is the true one.
    if places <= 22 and hypot(*floats) * 10**places < _SHORT:
        return _times_power_of_ten(floats, places), 10**places
    if 4 * places * len(cells) > limits.PADDING_BITS:
        return None
    parts = map(str.partition, map(str.rstrip, cells) if b" " in shape else cells, repeat("."))
    return [int(whole + decimals.ljust(places, "0")) for whole, _, decimals in parts], 10**places


def scaled_floats(values: list[float]) -> Scaled | None:
    """Floats (and ints) as their shortest decimals, where fifteen digits hold them all; else None."""
    bound, places, unmatched = hypot(*values), -1, values
    while True:
        sample = unmatched[:: len(unmatched) // (7 + len(values) // 100) + 1]
        places = max(places + 1, *(len(repr(value).partition(".")[2].rstrip("0")) for value in sample))
        # A few longer decimals may have been missed, and one place too many costs less than a second pass.
        places += len(values) > 2_000 and places < 22 and bound * 10 ** (places + 1) < _SHORT
        if places > 22 or not bound * 10**places < _SHORT:
            return None
        numerators, scale = _times_power_of_ten(values, places), float(10**places)
        # A decimal of fifteen digits that rounds to a float is that float's shortest spelling.
        back = [numerator / scale for numerator in numerators]
        if back == values:
            return numerators, 10**places
        unmatched = [value for value, again in zip(values, back, strict=True) if value != again]


def _times_power_of_ten(values: Sequence[float], places: int) -> list[int]:
    scale = float(10**places)
    return [floor(value * scale + 0.5) for value in values]


def refuse_too_wide(width: int, place: Place, spare: int = 0) -> None:
    if width > limits.COLUMNS + spare:
        raise InputError(f"the table has {width} columns; the limit is {limits.COLUMNS}", place)


class BlockList:
    """Collects a table block by block, within the limits on its size."""

    def __init__(self, width: int, place: Place) -> None:
        refuse_too_wide(width, place)
        self._width, self._place = width, place
        self._blocks: list[Block] = []
        self._rows = self._padding = 0

    def add(self, scaled: Scaled) -> None:
        numerators, denominator = scaled
        rows = len(numerators) // self._width
        self._padding += len(numerators) * max(denominator.bit_length() - _ORDINARY_BITS, 0)
        if self._padding > limits.PADDING_BITS:
            raise _too_long(self._place)
        if (self._rows + rows) * self._width > _UNPACKED_CELLS and max(map(abs, numerators[::97])) > _WORD:
            self.append(Block.packed((rows, self._width), numerators, denominator))
        else:
            self.append(Block.of(fmpz_mat(rows, self._width, numerators), denominator))

    def append(self, block: Block) -> None:
        self._rows += block.shape[0]
        if self._rows > limits.ROWS:
            raise InputError(f"the table has more than {limits.ROWS:,} rows", self._place)
        self._blocks.append(block)

    def numbers(self) -> Numbers:
        return Numbers(tuple(self._blocks))


def _too_long(place: Place) -> InputError:
    hint = "round the smallest entries, or write fractions as decimals"
    return InputError(
        "the entries' common denominator is too long for a table of this size", place, hint=hint
    )
