"""Whether a first row that holds numbers is a header, as one of wavelengths or years is."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest
from math import isclose, isnan
from typing import Literal

from pcaexact.problem.tables.csv_cells import (
    approximately,
    is_measure,
    is_missing,
    is_numeric,
    is_season,
    is_text,
    is_year,
)
from pcaexact.problem.tables.marker_words import HEADINGS, words_of

Role = Literal["header", "either", "data"]


def role_of(first: list[str], below: Sequence[list[str]], mark: str) -> Role:
    """A header needs two signs: numbers that form a scale, and a cell that no sample would have."""
    columns = list(zip(first, zip_longest(*below, fillvalue=""), strict=False))
    measured = [(cell, column) for cell, column in columns if any(map(is_numeric, column))]
    names = [cell for cell, _ in measured if not (is_numeric(cell) or is_missing(cell) or is_measure(cell))]
    if len(set(names)) == len(names) > max(len(measured) / 2, 1):
        return "header"
    corners = [cell for cell, column in columns if any(column) and _is_heading(cell, column)]
    if corners and measured and all(is_measure(cell) for cell, _ in measured):  # sample,400 nm,450 nm
        return "header"
    numbered = [(cell, column) for cell, column in measured if is_numeric(cell)]
    if len(numbered) < 2:
        return "data"
    top = [approximately(cell, mark) for cell, _ in numbered]
    if not _is_ordered(top) and not is_season(numbered[0][0]):
        return "either" if corners else "data"
    cells = [cell for _, column in numbered for cell in column if is_numeric(cell)]
    values = [[approximately(cell, mark) for cell in column] for _, column in numbered]
    is_marked = bool(names or corners)
    if _are_periods([cell for cell, _ in numbered], cells) or _is_scale(top, values, is_marked=is_marked):
        return "header" if is_marked or (len(top) >= 8 and _is_even(top)) else "either"
    return "either" if corners else "data"


def _is_heading(cell: str, column: Sequence[str]) -> bool:
    """`sample` above `A` and `B`, or nothing above them; but not `sample` above `blank` and `sample`."""
    words = words_of(cell)
    if not words:
        return all(column) and is_text(column)
    return HEADINGS.issuperset(words) and cell not in column


def _are_periods(top: list[str], cells: list[str]) -> bool:
    def is_period(cell: str) -> bool:
        return is_year(cell) or is_season(cell)

    is_ordered = top in (sorted(set(top)), sorted(set(top), reverse=True))
    return is_ordered and all(map(is_period, top)) and 2 * sum(map(is_period, cells)) < len(cells)


def _is_scale(top: list[float], columns: list[list[float]], *, is_marked: bool) -> bool:
    """Whether the numbers are in order, and unlike the rows below them."""
    if not _is_ordered(top):
        return False
    filled = [[value for value in column if not isnan(value)] for column in columns]
    is_long = len(top) >= (10 if not _is_even(top) else 3 if is_marked else 5)
    if is_long and not any(map(_is_ordered, zip(*columns, strict=True))):
        return True
    is_count = _is_even(top) and all(map(float.is_integer, top)) and (top[:2] == [0, 1] or len(top) > 2)
    if is_count and not any(value.is_integer() for column in filled for value in column):
        return True
    # A few small numbers stand apart by chance, so there must be more to go on.
    rows, largest = min(map(len, filled)), max((abs(value) for c in filled for value in c), default=0)
    is_telling = min(top) >= max(100, 100 * largest) or (len(top) > 2 and (min(top) >= 100 or rows > 2))
    if rows < 2 or not (is_marked or is_telling):
        return False
    reach = 3 * max(max(column) - min(column) for column in filled)
    return not any(min(c) - reach <= value <= max(c) + reach for value, c in zip(top, filled, strict=True))


def _is_ordered(values: Sequence[float]) -> bool:
    return all(a < b for a, b in pairwise(values)) or all(a > b for a, b in pairwise(values))


def _is_even(values: list[float]) -> bool:
    return all(isclose(b - a, values[1] - values[0], rel_tol=0.02) for a, b in pairwise(values))
