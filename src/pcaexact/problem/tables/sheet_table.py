"""Rows of cells as a table of numbers. No row or column is left out without a note."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from flint import fmpq

from pcaexact.errors import InputError, Place
from pcaexact.problem.statement import Block, GivenKind
from pcaexact.problem.tables import csv_cells
from pcaexact.problem.tables.blocks import (
    BlockList,
    Scaled,
    rows_per_block,
    scaled_decimals,
    scaled_rationals,
)
from pcaexact.problem.tables.csv_header import head_row
from pcaexact.problem.tables.csv_layout import Layout, layout_of
from pcaexact.problem.tables.csv_rows import Lines, Row, Sheet
from pcaexact.problem.tables.csv_table import Table
from pcaexact.problem.tables.footnotes import CLOSING_ROWS, start_of_footnotes
from pcaexact.problem.tables.summary_rows import Summaries

_HEAD_ROWS = 50
_CELLS_BEFORE_BULK = 100_000  # fewer are read sooner than NumPy is loaded
_BULK_CHARACTERS = 500_000


def table_of(sheet: Sheet, wanted: Sequence[str], file: str, kind: GivenKind) -> Table:
    head = list(islice(sheet.rows, _HEAD_ROWS))
    shown = csv_cells.shown_mark(cell for _, cells in head for cell in cells[:20])
    mark = sheet.mark or shown or csv_cells.usual_mark(sheet.separator)
    opening = [head_row(row, sheet) for row in head[: start_of_footnotes(head, sheet.separator)]]
    layout = layout_of(opening, wanted, sheet.separator, mark, file, is_data=kind == "data")
    body = head[layout.start : len(opening)]
    if layout.start and layout.names == ("", ""):
        _refuse_one_column_cut_in_two(body, sheet.separator, file)
    reader = _Reader(layout, sheet, file, all_columns=not wanted)
    last = _add_all_but_the_last(chain(head[layout.start :], sheet.rows), reader, sheet.lines)
    end = start_of_footnotes(last, sheet.separator)
    notes = [f"passed over the text below the table, from line {last[end][0]}"] if end < len(last) else []
    if kind in ("data", "eigenvalues"):  # in a square matrix, `Total` names a variable
        first = [] if last[0] is body[0] else body
        rows = [(line, reader.fitted(line, cells)) for line, cells in (*first, *last[:end])]
        samples, said = Summaries(rows, layout.numeric, mark, is_whole=not first).samples_and_notes(file)
        end, notes = samples - len(first), said + notes
    reader.add(last[:end])
    columns = tuple(map(layout.name, layout.numeric)) if any(layout.names) or wanted else ()
    labels = {layout.name(column): tuple(cells) for column, cells in reader.labels.items()}
    return Table(reader.blocks.numbers(), columns, labels, (*layout.notes, *notes))


def _add_all_but_the_last(rows: Iterator[Row], reader: "_Reader", lines: Lines | None) -> list[Row]:
    """The last block is held back, with enough rows to take in any summaries and footnotes."""
    size, ahead = reader.rows_per_block, 2 * CLOSING_ROWS
    held = list(islice(rows, size + ahead))
    while len(held) == size + ahead:
        reader.add(held[:size])
        del held[:size]
        if lines and reader.cells >= _CELLS_BEFORE_BULK:
            held, lines = _add_in_bulk(held, lines, reader), None
        held += islice(rows, size + ahead - len(held))
    return held


def _add_in_bulk(held: list[Row], lines: Lines, reader: "_Reader") -> list[Row]:
    """Plain lines, for as long as they last. It leaves the last few, and returns the rows still held."""
    while len(text := lines.take(_BULK_CHARACTERS)) >= _BULK_CHARACTERS:
        body = text.rsplit("\n", 2 * CLOSING_ROWS + 2)[0] + "\n"
        if len(body) > len(text) or not (plain := reader.plain_block(body)):
            break
        if held:
            reader.add(held)
        reader.append(*plain)
        held, lines.skipped = [], lines.skipped + body.count("\n")
        lines.put_back(text[len(body) :])
    lines.put_back(text)
    return held


def _refuse_one_column_cut_in_two(body: list[Row], separator: str, file: str) -> None:
    """Below a single word, `1,5` and `1 500` may be one number under its header, or two under a title."""
    if all(re.fullmatch(r"[-−]?\d+(,\d+| \d{3})?", separator.join(cells)) for _, cells in body):
        line, cells = body[0]
        hint = "name both columns; or write no decimal comma or thousands separator"
        raise InputError(
            f"`{separator.join(cells)}` could be two numbers or one", Place(file, line), hint=hint
        )


class _Reader:
    """Takes the rows below the header, a block at a time."""

    def __init__(self, layout: Layout, sheet: Sheet, file: str, *, all_columns: bool) -> None:
        self.blocks = BlockList(len(layout.numeric), Place(file))
        self.labels: dict[int, list[str]] = {column: [] for column in layout.labels}
        self.rows_per_block = rows_per_block(len(layout.names))
        self._layout, self._file, self._all_columns = layout, file, all_columns
        self._separator, self._mark = sheet.separator, sheet.mark
        self._rows_before = 0

    def add(self, chunk: list[Row]) -> None:
        layout, width = self._layout, len(self._layout.names)
        rows = [cells if len(cells) == width else self.fitted(line, cells) for line, cells in chunk]
        if layout.numeric == tuple(range(width)):
            cells = list(chain.from_iterable(rows))
        else:
            cells = [row[column] for row in rows for column in layout.numeric]
            for column in sorted(set(range(width)) - set(layout.numeric)):
                self._set_aside(column, [row[column] for row in rows], chunk)
        self.blocks.add(self._scaled(cells, chunk))
        self._rows_before += len(chunk)

    @property
    def cells(self) -> int:
        return self._rows_before * len(self._layout.names)

    def plain_block(self, text: str) -> tuple[Block, dict[int, list[str]]] | None:
        """The numbers and the words of some lines; None if they must be read one by one."""
        from pcaexact.problem.tables.bulk import block_from, words_apart

        layout, width = self._layout, len(self._layout.names)
        checked = set(filter(self._must_hold_no_number, range(width)))
        if (apart := words_apart(text, self._separator, width, checked | self.labels.keys())) is None:
            return None
        text, words = apart
        if any(csv_cells.is_numeric(word) for column in checked for word in set(words[column])):
            return None
        self._mark = self._mark or csv_cells.shown_mark(re.split(rf"[\n{self._separator}]", text[:1000])[:-1])
        if (mark := self._mark or csv_cells.usual_mark(self._separator)) == self._separator:
            return None
        block = block_from(text, self._separator, mark, width, layout.numeric)
        return (block, words) if block else None

    def append(self, block: Block, words: dict[int, list[str]]) -> None:
        self.blocks.append(block)
        for column, labels in self.labels.items():
            labels += words[column]
        self._rows_before += block.shape[0]

    def _must_hold_no_number(self, column: int) -> bool:
        """It would be left out unasked."""
        return self._all_columns and column not in self._layout.numeric + self._layout.numbering

    def fitted(self, line: int, cells: list[str]) -> list[str]:
        width = len(self._layout.names)
        if "".join(cells[width:]).strip():
            cause = f"this row has {len(cells)} cells, but the table has {width} columns"
            raise InputError(cause, Place(self._file, line))
        return cells[:width] + [""] * (width - len(cells))

    def _set_aside(self, column: int, cells: list[str], chunk: list[Row]) -> None:
        """Keep a column's labels, and make sure that no number is left out with them unasked."""
        is_checked = self._must_hold_no_number(column)
        distinct = {cell: cell.strip() for cell in cells} if is_checked or column in self.labels else {}
        if column in self.labels:
            self.labels[column] += map(distinct.__getitem__, cells)
        if is_checked:
            for cell in filter(csv_cells.is_numeric, distinct):
                fault = f"holds the number `{cell[:40]}`, but the rows above hold none there"
                raise self._error(chunk, cells.index(cell), column, fault, "choose columns with `columns`")

    def _scaled(self, cells: list[str], chunk: list[Row]) -> Scaled:
        text, usual = "\0".join(cells), csv_cells.usual_mark(self._separator)
        if self._mark is None and ("." in text or "," in text):
            needs_evidence = ".,".replace(usual, "") in text
            self._mark = csv_cells.shown_mark(cells if needs_evidence else cells[:100])
        mark = self._mark or usual
        quick = None
        if mark == ".":
            quick = scaled_decimals(cells)
        elif "." not in text and text.count("\0") == len(cells) - 1:
            quick = scaled_decimals(text.replace(",", ".").split("\0"))
        if quick:
            return quick
        values = [self._value(cell, index, mark, chunk) for index, cell in enumerate(cells)]
        return scaled_rationals(values, Place(self._file, chunk[0][0]))

    def _value(self, cell: str, index: int, mark: str, chunk: list[Row]) -> fmpq:
        row, position = divmod(index, len(self._layout.numeric))
        column = self._layout.numeric[position]
        if self._mark is None and csv_cells.is_ambiguous(cell, self._separator):
            fault = f"holds `{cell}`, which could have three decimals or be in the thousands"
            hint = "remove the thousands separators, or write a fourth decimal"
            raise self._error(chunk, row, column, fault, hint)
        try:
            value = csv_cells.value_of(cell, mark)
        except InputError as error:
            raise self._error(chunk, row, column, f"cannot be read: {error.cause}") from None
        if value is None:
            raise self._error(chunk, row, column, *_fault(cell.strip(), mark))
        return value

    def _error(self, chunk: list[Row], row: int, column: int, fault: str, hint: str = "") -> InputError:
        where = f"row {self._rows_before + row + 1}, {self._layout.mention(column)}"
        return InputError(f"{where} {fault}", Place(self._file, chunk[row][0]), hint=hint)


def _fault(cell: str, mark: str) -> tuple[str, str]:
    """What is wrong with a cell that is no number, and a hint."""
    if csv_cells.is_missing(cell):
        fault = f"has no value, only `{cell}`" if cell else "is empty"
        return fault, "fill it in, remove the row, or leave the column out with `columns`"
    fault = f"holds `{cell[:40]}`, which is not a number"
    if csv_cells.is_numeric(cell) and ("." in cell or "," in cell):
        return fault, f"this table's decimal mark is `{mark}`"
    if csv_cells.SURD.search(cell):
        return fault, "write a table with surds into the problem file, as a list of rows"
    if csv_cells.is_measure(cell):
        return fault, "write numbers without units, or leave the column out with `columns`"
    return fault, "correct it or remove the row; if the column holds labels, leave it out with `columns`"
