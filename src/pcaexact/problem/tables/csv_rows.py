"""CSV text cut into rows of cells, whichever separator it was saved with."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import chain, count, islice
from typing import NamedTuple, TextIO

from pcaexact import limits
from pcaexact.errors import InputError, Place
from pcaexact.problem.tables.alignment import aligned_cutter

Row = tuple[int, list[str]]
"""The line on which a row starts, and its cells. A cell may still end in spaces."""

_SEPARATORS = "\t;,|"  # a tie goes to the earlier one: `1,5;2,5` has two cells
_SAMPLE_LINES = 60


class Sheet(NamedTuple):
    separator: str
    rows: Iterator[Row]
    """Without the blank ones. Read them while the stream is open."""
    opening: dict[int, str]
    """The first lines as they were written, by their numbers."""
    mark: str | None = None
    """The decimal mark, where the format fixes it."""
    lines: "Lines | None" = None
    """What `rows` reads from, where whole lines may be taken from it between two rows."""


class Lines:
    """The lines of a stream. A reader may take many at once, and put back what it cannot use."""

    def __init__(self, stream: TextIO, file: str, first_line: int) -> None:
        self._stream, self._file, self._first_line = stream, file, first_line
        self._put_back = StringIO()
        self.skipped = 0
        """How many were taken and kept."""

    def __iter__(self) -> Iterator[str]:
        for number in count(self._first_line):
            if not (
                line := self._put_back.readline(limits.LINE_CHARACTERS)
                or self._stream.readline(limits.LINE_CHARACTERS)
            ):
                return
            if len(line) == limits.LINE_CHARACTERS:
                place = Place(self._file, number + self.skipped)
                raise InputError(f"a line has {limits.LINE_CHARACTERS:,} characters or more", place)
            yield "\n" if line.isspace() or line == "\x1a" else line  # DOS ends a file with Ctrl-Z

    def take(self, characters: int) -> str:
        return (
            self._put_back.read()
            + self._stream.read(characters)
            + self._stream.readline(limits.LINE_CHARACTERS)
        )

    def put_back(self, text: str) -> None:
        self._put_back = StringIO(text)


def sheet_of(stream: TextIO, file: str, first_line: int = 1, *, may_be_aligned: bool = False) -> Sheet:
    """The rows of a file from `text_files.opened`, or of text in a `StringIO`."""
    lines = iter(source := Lines(stream, file, first_line))
    head = list(islice(lines, 1))
    if head and (declared := re.fullmatch(r'\ufeff?"?sep=(.)"?[,;\t]*\s*', head[0], re.IGNORECASE)):
        separator = declared[1]
        if separator not in _SEPARATORS + " :":
            raise InputError(f"`{separator}` cannot separate cells", Place(file, first_line))
        head = ["\n"]
    else:
        head = [line.removeprefix("\ufeff") for line in head] + list(islice(lines, _SAMPLE_LINES))
        sample = [line for line in head if line.strip()]
        separator = _separator(sample)
        if may_be_aligned and separator in "\t " and (cut := aligned_cutter(sample, _cut(sample, separator))):
            rows = ((number, cut(line)) for number, line in enumerate(chain(head, lines), first_line))
            return Sheet(separator, (row for row in rows if row[1]), dict(enumerate(head, first_line)))
    parsed = _rows(chain(head, lines), separator, file, first_line, source)
    return Sheet(separator, parsed, dict(enumerate(head, first_line)), lines=source)


def _cut(lines: list[str], separator: str) -> list[list[str]]:
    """Each line by itself, with no cells where it is not valid CSV."""
    rows = []
    for line in lines:
        text = [line.strip() if separator == " " else line]
        try:
            rows.append(next(csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True)))
        except csv.Error:
            rows.append([])
    return rows


def _separator(lines: list[str]) -> str:
    """The one that cuts the most lines into the same number of cells; spaces only if no other does."""
    agreement = {separator: _agreeing_rows(lines, separator) for separator in _SEPARATORS}
    best = max(agreement, key=agreement.__getitem__)
    spaced = _agreeing_rows([line.strip() for line in lines], " ")
    is_from_r = bool(lines) and bool(re.fullmatch(r'"[^"]*"( "[^"]*")+\s*', lines[0]))
    if is_from_r or (spaced > 2 * agreement[best] and 2 * spaced > len(lines)):
        return " "
    return best if agreement[best] else ","


def _agreeing_rows(lines: list[str], separator: str) -> int:
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return 0
    cut = [len(row) for row in rows if len(row) > 1]
    return len(cut) + max(Counter(cut).values(), default=0)


def _rows(lines: Iterable[str], separator: str, file: str, first_line: int, source: Lines) -> Iterator[Row]:
    if separator == " ":
        lines = (line.strip() for line in lines)
    elif separator == "|":  # a Markdown table has bars at both ends, and a rule below its header
        lines = (line.strip().removeprefix("|") if line.strip("|:- \n") else "" for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = first_line
    try:
        for cells in reader:
            # A line `""` is how a table of one column shows a missing value.
            if cells and (cells[0].strip() or "".join(cells).strip() or cells == [""]):
                yield line + source.skipped, cells
            line = first_line + reader.line_num
    except csv.Error as error:
        hint = "look for a quotation mark that is not closed, or text after a closing one"
        raise InputError(
            f"this row is not valid CSV: {error}", Place(file, line + source.skipped), hint=hint
        ) from None
