"""The rows of a CSV file or a workbook that people typed into."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pcaexact import limits
from pcaexact.errors import InputError, Place
from pcaexact.problem.tables.csv_rows import Row, sheet_of
from pcaexact.problem.tables.written import OTHER_WORKBOOKS, WORKBOOKS, file_and_sheet
from pcaexact.problem.text_files import encoding_notes, opened, opened_bytes


class TableFile(NamedTuple):
    rows: list[Row]
    separator: str
    """Empty for a workbook, whose cells cannot have been cut."""
    notes: tuple[str, ...]


def read_table(path: Path) -> TableFile:
    file, name = file_and_sheet(path)
    if file.suffix.lower() in OTHER_WORKBOOKS:
        cause = "this kind of workbook cannot be read"
        raise InputError(cause, Place(str(file)), hint="save it as `.xlsx`, or save the sheet as CSV")
    if file.suffix.lower() in WORKBOOKS:
        from pcaexact.problem.tables.workbooks import opened_sheet

        with opened_bytes(file) as raw, opened_sheet(raw, str(file), name, as_typed=True) as (sheet, notes):
            return TableFile(_limited(sheet.rows, file), "", notes)
    usual = csv.field_size_limit(limits.LINE_CHARACTERS)  # one oversized answer is no fault of the whole file
    try:
        with opened(path) as stream:
            sheet = sheet_of(stream, str(path))
            return TableFile(_limited(sheet.rows, path), sheet.separator, encoding_notes(stream, str(path)))
    finally:
        csv.field_size_limit(usual)


def _limited(rows: Iterable[Row], path: Path) -> list[Row]:
    kept = []
    for row in rows:
        kept.append(row)
        if len(kept) > limits.TYPED_ROWS:
            raise InputError(f"there are more than {limits.TYPED_ROWS:,} rows", Place(str(path), row[0]))
    return kept
