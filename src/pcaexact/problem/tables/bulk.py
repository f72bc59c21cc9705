"""The middle of a long table of plain decimals, read many lines at a time with NumPy, and still exactly.

A decimal is its digits as one integer, and a power of ten. For the sums of products each number is cut into
limbs of six digits. Floats multiply and add those without error, since every sum stays below 2^53.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import reduce

import numpy
from flint import fmpz_mat

from pcaexact.problem.statement import Block

_LIMB = 10**6
_ROWS_AT_ONCE = 9_000  # 9,000 × 10^12 < 2^53
_MOST_SHIFT = 36
_POWERS = 10 ** numpy.arange(19, dtype=numpy.int64)
_SEPARATOR, _EXPONENT, _NEWLINE, _POINT, _MINUS, _PLUS = b",e\n.-+"
_WORD = re.compile(r'(?:"([^"\n\r\0]+)"|([^"\n\r\0]+))(\n?)')


@dataclass(frozen=True, slots=True)
class Decimals:
    """Each numerator is `digits` times ten to the `shifts`."""

    digits: numpy.ndarray
    shifts: numpy.ndarray | None

    def numerators(self) -> fmpz_mat:
        exact = self.digits.astype(object)
        return fmpz_mat((exact if self.shifts is None else exact * 10 ** self.shifts.astype(object)).tolist())

    def moments(self) -> tuple[fmpz_mat, fmpz_mat]:
        limbs, (height, width) = self._limbs(), self.digits.shape
        wide, count = numpy.hstack(limbs, dtype=float), len(limbs)
        pieces = (wide[start : start + _ROWS_AT_ONCE] for start in range(0, height, _ROWS_AT_ONCE))
        gram = numpy.sum([(piece.T @ piece).astype(numpy.int64) for piece in pieces], 0)
        products = numpy.zeros((2 * count - 1, width, width), numpy.int64)
        for j, k in numpy.ndindex(count, count):  # as in long multiplication, limbs j and k add to j + k
            products[j + k] += gram[j * width : (j + 1) * width, k * width : (k + 1) * width]
        return _joined([limb.sum(axis=0)[:, None] for limb in limbs]), _joined(list(products))

    def _limbs(self) -> list[numpy.ndarray]:
        """The lowest first, each with the sign of its number."""
        if self.shifts is None and abs(self.digits).max() < _LIMB:
            return [self.digits]
        shifts = numpy.zeros(1, numpy.int64) if self.shifts is None else self.shifts.astype(numpy.int64)
        rest, signs = abs(self.digits).astype(numpy.int64), numpy.sign(self.digits)
        limbs: list[numpy.ndarray] = []
        while rest.any():
            zeros = numpy.clip(
                shifts - 6 * len(limbs), 0, 6
            )  # how many of this limb's digits the shift fills
            rest, digits = numpy.divmod(rest, _POWERS[6 - zeros])
            limbs.append(digits * _POWERS[zeros] * signs)
        return limbs or [self.digits]


def _joined(limbs: list[numpy.ndarray]) -> fmpz_mat:
    """The lowest comes first."""
    matrices = (fmpz_mat(len(limb), limb.shape[1], limb.ravel().tolist()) for limb in reversed(limbs))
    return reduce(lambda high, low: high * _LIMB + low, matrices)


def words_apart(
    text: str, separator: str, width: int, columns: Collection[int]
) -> tuple[str, dict[int, list[str]]] | None:
    """The lines with 0 in these columns, and what stood there. None if a cell needs the full rules of CSV."""
    if not columns:
        return text, {}
    cells, words = text.replace("\n", "\n" + separator).split(separator)[:-1], {}
    for column in columns:
        written = cells[column::width]
        found = {cell: match for cell in set(written) if (match := _WORD.fullmatch(cell))}
        if not found.keys() >= set(written):
            return None
        word = {cell: (match[1] or match[2]).strip() for cell, match in found.items()}
        words[column] = [word[cell] for cell in written]
        cells[column::width] = ["0" + found[cell][3] for cell in written]  # a line's end stays where it is
    return separator.join(cells).replace("\n" + separator, "\n"), words


def block_from(text: str, separator: str, mark: str, width: int, columns: tuple[int, ...]) -> Block | None:
    """Whole lines that are all `width` plain decimals of at most 18 digits; else None."""
    own = bytes.maketrans(f"{separator}{mark}E".encode(), b",.e")
    if not text.isascii() or (data := text.encode()).translate(
        None, f"0123456789+-eE\n{separator}{mark}".encode()
    ):
        return None
    if (found := _digits_and_places(data.translate(own), width)) is None:
        return None
    digits, places = (array.reshape(-1, width)[:, columns] for array in found)
    most = max(int(places.max()), 0)
    shifts, largest = most - places, int(abs(digits).max())
    if (widest := int(shifts.max())) > _MOST_SHIFT or most > 2 * _MOST_SHIFT:
        return None
    if (bound := largest * 10**widest) >= 2**63:
        return Block(digits.shape, Decimals(digits, shifts.astype(numpy.int8)), 10**most)
    digits = (digits * _POWERS[shifts] if widest and largest else digits).astype(
        numpy.min_scalar_type(-bound - 1)
    )
    return Block(digits.shape, Decimals(digits, None), 10**most)


def _digits_and_places(data: bytes, width: int) -> tuple[numpy.ndarray, numpy.ndarray] | None:
    """A cell is one piece, or two if it has an exponent."""
    characters = numpy.frombuffer(data, numpy.uint8)
    ends = numpy.flatnonzero(
        (characters == _SEPARATOR) | (characters == _NEWLINE) | (characters == _EXPONENT)
    )
    starts, points = numpy.append(0, ends[:-1] + 1), numpy.flatnonzero(characters == _POINT)
    first, closers = characters[starts], characters[ends]
    is_signed = (first == _MINUS) | (first == _PLUS)
    has_all = len(points) == len(ends) and (points >= starts).all() and (points < ends).all()
    owners = slice(None) if has_all else numpy.searchsorted(ends, points)
    places, lengths = numpy.zeros(len(ends), numpy.int64), ends - starts - is_signed
    places[owners] = ends[owners] - points - 1
    lengths[owners] -= 1
    exponents = numpy.flatnonzero(closers == _EXPONENT) + 1
    row_ends = numpy.flatnonzero(closers[closers != _EXPONENT] == _NEWLINE)
    if (
        lengths.min() < 1
        or is_signed.sum() != data.count(b"-") + data.count(b"+")
        or not (isinstance(owners, slice) or numpy.diff(owners).all())
        or (lengths + is_signed != ends - starts)[exponents].any()
        or (closers[exponents] == _EXPONENT).any()
        or not numpy.array_equal(row_ends, numpy.arange(width - 1, len(ends) - len(exponents), width))
    ):
        return None
    digits = numpy.fromstring(data.translate(bytes.maketrans(b"e\n", b",,"), b"."), numpy.int64, sep=",")
    if len(digits) != len(ends) or not -(10**18) < digits.min() <= digits.max() < 10**18:
        return None
    if len(exponents):
        places[exponents - 1] -= digits[exponents]
        return numpy.delete(digits, exponents), numpy.delete(places, exponents)
    return digits, places
