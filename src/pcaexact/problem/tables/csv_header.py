"""Which of a CSV file's first rows are a title and a header. In doubt a row is data, where it is checked."""

from collections.abc import Sequence
from typing import NamedTuple

from pcaexact.errors import InputError, Place
from pcaexact.problem.tables.csv_cells import (
    counts_rows,
    is_measure,
    is_missing,
    is_numeric,
    is_text,
    is_year,
)
from pcaexact.problem.tables.csv_rows import Row, Sheet
from pcaexact.problem.tables.marker_words import AXES, UNITS, words_of
from pcaexact.problem.tables.numeric_header import role_of


class HeadRow(NamedTuple):
    line: int
    cells: list[str]
    """Stripped, and without the empty ones at the end."""
    has_separator: bool
    is_spaced: bool
    """Whether a space follows a separator, as it does in a sentence."""
    is_quoted: bool
    """Whether every cell has quotation marks that it does not need, as R gives to names."""
    has_quoted_name: bool
    """Whether the first cell has such marks, and some other has none."""


class Header(NamedTuple):
    start: int
    """How many rows stand above the data."""
    names: list[str]
    notes: tuple[str, ...] = ()


def head_row(row: Row, sheet: Sheet) -> HeadRow:
    line, written = row
    cells = [cell.strip() for cell in written]
    while len(cells) > 1 and not cells[-1]:
        cells.pop()
    text = sheet.opening.get(line, "")
    is_marked = text.lstrip().startswith('"') and sheet.separator not in cells[0]
    is_quoted = text.count('"') >= 2 * len(cells)
    is_spaced = f"{sheet.separator} " in text
    return HeadRow(
        line, cells, len(written) > 1, is_spaced, is_marked and is_quoted, is_marked and not is_quoted
    )


def find_header(rows: Sequence[HeadRow], width: int, wanted: Sequence[str], mark: str, file: str) -> Header:
    header = _names(rows, width, wanted, mark, file)
    row, *below = rows[header.start :] or rows[:1]
    if header.names and below and _holds_units(row.cells, [other.cells for other in below], mark):
        return Header(
            header.start + 1, header.names, (*header.notes, f"passed over the units on line {row.line}")
        )
    return header


def _names(rows: Sequence[HeadRow], width: int, wanted: Sequence[str], mark: str, file: str) -> Header:
    top = next((index for index, row in enumerate(rows) if not _is_short_text(row.cells, width)), 0)
    labelled = is_text(row.cells[0] for row in rows[top:] if any(map(is_numeric, row.cells)))
    while top + 2 < len(rows) and _is_title(*rows[top : top + 3], labelled=labelled):
        top += 1
    first, below = rows[top].cells, [row.cells for row in rows[top + 1 :]]
    names_wanted = wanted and {name.lower() for name in wanted} <= {cell.lower() for cell in first}
    if names_wanted or _is_header(first) or _is_corner(first, below):
        return Header(top + 1, [first[0].removeprefix("# "), *first[1:]])
    has_row_names = bool(below) and all(row.has_quoted_name for row in rows[top + 1 : top + 3])
    is_short = len(first) == width - 1 and (has_row_names or is_text(cells[0] for cells in below))
    role = role_of([""] * (is_short and is_numeric(first[0])) + first, below, mark)
    is_named_by_r = rows[top].is_quoted and below and not any(row.is_quoted for row in rows[top + 1 :])
    if role == "header" or (is_named_by_r and not any("," in cell for cell in first)):
        return Header(top + 1, first, (f"read line {rows[top].line} as the header, though it holds numbers",))
    if top and _is_header(above := rows[top - 1].cells) and (len(above) > 1 or rows[top].has_quoted_name):
        return Header(top, above)
    if role == "either":
        hint = "if it is a header, list the names under `columns`; if it is data, put a header above it"
        raise InputError("this row could be a header or data", Place(file, rows[top].line), hint=hint)
    # With no header, a short row that is like those below it is a sample with missing cells.
    while top and rows[top - 1].has_separator and (labelled or any(map(is_numeric, rows[top - 1].cells))):
        top -= 1
    return Header(top, [])


def _holds_units(cells: list[str], below: list[list[str]], mark: str) -> bool:
    """`,cm,kg` or `[-],[mg/l]`; or a second header, such as `nm,400,450` below the names of bands."""
    if any(map(is_numeric, cells)):
        return AXES.issuperset(words_of(cells[0]) or [""]) and role_of(cells, below, mark) == "header"
    above_numbers = [cell for cell, value in zip(cells, below[0], strict=False) if is_numeric(value)]
    filled = [cell for cell in above_numbers if cell.strip("-–")]
    # A row of nothing but dashes may be a sample, unless its label is missing too.
    return bool(filled or (not cells[0] and not is_numeric(below[0][0]))) and all(
        cell[0] + cell[-1] in ("()", "[]") or UNITS.issuperset(words_of(cell) or [cell]) for cell in filled
    )


def _is_short_text(cells: list[str], width: int) -> bool:
    filled = [cell for cell in cells if cell]
    if not filled or is_numeric(filled[0]) or is_missing(filled[0]):
        return False
    return len(cells) < width or (len(filled) == 1 and width > 2)


def _is_header(cells: list[str]) -> bool:
    if any(map(is_numeric, cells)):
        return False
    names = [cell for cell in cells[len(cells) > 1 :] if cell]
    faults = sum((is_missing(name) and name != "Na") or is_measure(name) for name in names)  # Na is sodium
    return 2 * faults < len(names)


def _is_title(row: HeadRow, second: HeadRow, third: HeadRow, *, labelled: bool) -> bool:
    """Whether a row that is no short text is a title all the same, because the header comes after it."""
    if not _is_header(second.cells) or len(second.cells) < len(third.cells) - 1:
        return False
    if row.cells[0].startswith("#") or (row.is_spaced and not second.is_spaced and not third.is_spaced):
        return True
    if len(row.cells) != len(second.cells):
        return len(second.cells) >= len(third.cells) and (row.is_spaced or len(row.cells) == 1)
    # Beside labels, `second` may be a sample whose numbers are all mistyped.
    return not labelled and not is_numeric(row.cells[0]) and second.line - row.line > third.line - second.line


def _is_corner(first: list[str], below: list[list[str]]) -> bool:
    """Whether an empty first cell stands above row names, as in the `,0,1,2` that pandas writes."""
    if first[0] or not below:
        return False
    row_names = [cells[0] for cells in below]
    if first[1:2] == ["0"] and counts_rows(first[1:]):
        return len(first) > 2 or counts_rows(row_names) or is_text(row_names)
    return is_text(row_names) and all(map(is_year, first[1:]))
