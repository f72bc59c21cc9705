"""A sheet of an `.xlsx` workbook as rows of cells, like those of a CSV file."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, BinaryIO
from zipfile import ZipFile

from openpyxl import load_workbook

from pcaexact import limits
from pcaexact.errors import InputError, Place, suggestion
from pcaexact.problem.tables.csv_cells import is_ambiguous, is_numeric
from pcaexact.problem.tables.csv_rows import Row, Sheet

_RECALCULATE = "open the workbook in a spreadsheet program, recalculate it and save it"


@contextmanager
def opened_sheet(
    raw: BinaryIO, file: str, name: str, *, as_typed: bool = False
) -> Iterator[tuple[Sheet, tuple[str, ...]]]:
    """The sheet of this name, or else the first visible one that holds numbers; and the report's notes.

    With `as_typed` the cells are people's answers: a table of words will do, and any text is kept.
    """
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles and other parts that hold no data
        with _refusing_damage(file):
            if sum(part.file_size for part in ZipFile(raw).infolist()) > limits.FILE_BYTES:
                cause = f"the workbook unpacks to more than {limits.FILE_BYTES // 10**6} MB"
                raise InputError(cause, Place(file), hint="save the sheet as CSV")
            # The library shows either a formula or its stored result, so the file is opened twice.
            results, formulas = (
                load_workbook(raw, read_only=True, data_only=stored, keep_links=False)
                for stored in (True, False)
            )
        with closing(results), closing(formulas):
            with _refusing_damage(file):
                title, notes = (
                    (_named(results, name, file), ()) if name else _first_table(results, file, as_typed)
                )
            yield Sheet("\t", _rows(results[title], formulas[title], file, as_typed), {}, mark="."), notes


def _named(book: Any, name: str, file: str) -> str:
    titles = [sheet.title for sheet in book.worksheets]
    if name not in titles:
        hint = suggestion(name, titles) or f"the sheets are {', '.join(titles[:20])}"
        raise InputError(f"no sheet is named `{name}`", Place(file), hint=hint)
    return name


def _first_table(book: Any, file: str, as_typed: bool) -> tuple[str, tuple[str, ...]]:
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if as_typed:  # a list of names may be a single column, so no sheet is ruled out
        titles = [sheet.title for sheet in sorted(visible, key=_holds_table, reverse=True)]
    else:
        titles = [sheet.title for sheet in visible if len(visible) == 1 or _holds_numbers(sheet)]
    if not titles:
        raise InputError("no sheet holds rows of numbers", Place(file))
    if len(titles) == 1:
        return titles[0], ()
    return titles[0], (
        f"read the sheet `{titles[0]}`; `#{titles[1]}` after the file's name chooses the next",
    )


def _holds_numbers(sheet: Any) -> bool:
    """In two rows or more, since a cover sheet may give a year."""
    rows = sheet.iter_rows(max_row=100, max_col=50, values_only=True)
    return sum(any(cell is not None and is_numeric(str(cell)) for cell in row) for row in rows) > 1


def _holds_table(sheet: Any) -> bool:
    rows = sheet.iter_rows(max_row=100, max_col=50, values_only=True)
    return sum(len(row) - row.count(None) > 1 for row in rows) > 1


@contextmanager
def _refusing_damage(file: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception:  # the library passes on whatever its ZIP and XML readers raise
        hint = "remove any password; or save the sheet as CSV"
        raise InputError("the file cannot be read as an `.xlsx` workbook", Place(file), hint=hint) from None


def _rows(results: Any, formulas: Any, file: str, as_typed: bool) -> Iterator[Row]:
    size, results_seen = 0, set()
    with _refusing_damage(file):
        for sheet in (results, formulas):
            sheet.reset_dimensions()  # some programs state too few rows, and the rest would be lost
        for line, (cells, written) in enumerate(zip(results.rows, formulas.values, strict=True), 1):
            place = Place(file, line)
            size += len(cells) + 10
            if size > limits.WORKBOOK_CELLS:
                raise InputError(f"the sheet spans more than {limits.WORKBOOK_CELLS:,} cells", place)
            for cell, source in zip(cells, written, strict=True):
                if source != cell.value:
                    # A formula whose result is the empty text has the type `str`.
                    if cell.value is None and cell.data_type != "str":
                        cause = f"the formula in {cell.coordinate} has no stored result"
                        raise InputError(cause, place, hint=_RECALCULATE)
                    results_seen.add(cell.value == 0)
            texts = [_as_typed(cell.value) if as_typed else _text(cell, place) for cell in cells]
            if any(texts):
                yield line, texts
    if results_seen == {True}:  # what programs store that write formulas and cannot compute them
        raise InputError("every formula in the sheet has the stored result 0", Place(file), hint=_RECALCULATE)


def _as_typed(value: object) -> str:
    """A spreadsheet keeps 15 digits, and any after them are its own round-off."""
    return "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value).strip()


def _text(cell: Any, place: Place) -> str:
    """A float gives its shortest decimal spelling, and a date or a truth value gives a label."""
    if cell.value is None:
        return ""
    if isinstance(cell.value, str) and is_ambiguous(cell.value, ","):
        cause = f"{cell.coordinate} holds the text `{cell.value}`, which could mean two different numbers"
        raise InputError(cause, place, hint="store it as a number")
    return str(cell.value).strip()
