"""A table of typed answers, or a folder of them, as one submission for each row."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from pcaexact import limits
from pcaexact.errors import InputError, Place
from pcaexact.grading.columns import Wanted, candidates, responses
from pcaexact.grading.people import NAMING, SheetIndex, facts_in, kinds_of
from pcaexact.problem.tables.csv_rows import Row
from pcaexact.problem.tables.table_files import read_table

_UNFINISHED = ("In progress", "Overdue", "Never submitted", "Not started")
"""The states of a Moodle attempt that was not handed in."""


@dataclass(frozen=True, slots=True)
class Header:
    cells: tuple[str, ...]
    """Empty for a column that says who or when."""
    kinds: tuple[str, ...]
    place: Place
    separator: str
    notes: tuple[str, ...] = ()
    """What the teacher should know of how the file was read."""
    name: str = ""
    """Of the file, where it is one of a folder's."""

    @property
    def may_be_cut(self) -> bool:
        """Whether quotation marks may have been left out. A workbook needs none, and a form writes them."""
        return bool(self.separator) and "time" not in self.kinds


@dataclass(frozen=True, slots=True)
class Submission:
    header: Header
    line: int
    student: str
    exercise: str
    facts: Mapping[str, str]
    """What the row says about itself, by the kinds of `people.py`."""
    cells: tuple[str, ...]
    """As many as the header has."""
    fault: str = ""
    """Why the row cannot be marked."""
    doubts: tuple[str, ...] = ()
    """What the teacher should know of a row that is marked all the same."""

    @property
    def is_finished(self) -> bool:
        return self.facts.get("state") not in _UNFINISHED

    def doubted(self, doubt: str) -> "Submission":
        return replace(self, doubts=(*self.doubts, doubt))


def read_submissions(path: Path, wanted: Sequence[Wanted], sheets: SheetIndex[str]) -> list[Submission]:
    """`wanted` are the columns of one sheet, by which the header is told from a title above it."""
    is_table = re.compile(r"[^.~].*\.(?:csv|tsv|xlsx)", re.IGNORECASE).fullmatch
    files = sorted(file for file in path.iterdir() if is_table(file.name)) if path.is_dir() else [path]
    if not files:
        raise InputError("this folder has no `.csv` or `.xlsx` file", Place(str(path)))
    rows = (row for file in files for row in _of_file(file, file.name * (file != path), wanted, sheets))
    submissions = list(islice(rows, limits.STUDENTS + 1))
    if len(submissions) > limits.STUDENTS:
        place = Place(submissions[-1].header.place.file, submissions[-1].line)
        raise InputError(f"there are more than {limits.STUDENTS:,} students", place)
    return submissions


def _of_file(
    path: Path, name: str, wanted: Sequence[Wanted], sheets: SheetIndex[str]
) -> Iterator[Submission]:
    table = read_table(path)
    starts = [_rejoined(cells, table.separator) for _, cells in table.rows[: limits.TITLE_ROWS]]
    scores = [_likeness_to_header(cells, wanted) for cells in starts]
    if not any(scores):
        hint = f"the first row should be student, exercise, {', '.join(part.heading for part in wanted)}"
        raise InputError("no row names the columns", Place(str(path)), hint="; ".join((hint, *table.notes)))
    position = scores.index(max(scores))
    (line, raw), rows = table.rows[position], table.rows[position + 1 :]
    is_whole = not table.separator or "time" in kinds_of(raw)
    cells = [cell.strip() for cell in raw] if is_whole else starts[position]
    kinds = _kinds(cells, rows, wanted, sheets, Place(str(path), line))
    answers = tuple("" if kind else cell for cell, kind in zip(cells, kinds, strict=True))
    header = Header(answers, tuple(kinds), Place(str(path), line), table.separator, table.notes, name)
    is_empty = True
    for submission in _submissions(header, tuple(cells), rows):
        is_empty = False
        yield submission
    if is_empty:
        raise InputError("no student's answers follow this header", header.place)


def _likeness_to_header(cells: Sequence[str], wanted: Sequence[Wanted]) -> int:
    """A row of answers may look like labels, as `1`, `2` and `B` do. It names no student's column, though."""
    kinds = set(kinds_of(cells))
    answers = max(sum(map(bool, found)) for found in candidates(cells, wanted))
    names = bool(kinds & {*NAMING, "given", "family"})
    is_complete = answers >= sum(not part.is_optional for part in wanted)
    return (answers + names + ("exercise" in kinds)) * (names or is_complete or "exercise" in kinds)


def _kinds(
    cells: Sequence[str], rows: Sequence[Row], wanted: Sequence[Wanted], sheets: SheetIndex[str], place: Place
) -> list[str]:
    kinds, numbered = kinds_of(cells), responses(cells)
    if "exercise" not in kinds and len(numbered) > sum(not part.is_optional for part in wanted):
        # A Moodle quiz asks for the sheet's number first or last, in a column like any other.

        def naming_sheets(column: int) -> int:
            return sum(bool(sheets.get(row[column].strip())) for _, row in rows[:200] if column < len(row))

        column = max(numbered[0], numbered[-1], key=naming_sheets)
        if len(numbered) > len(wanted) or (len(numbered) < len(wanted) and naming_sheets(column)):
            kinds[column] = "exercise"
    if not {*NAMING, "given", "family"} & set(kinds):
        if kinds[0] or any(0 in columns for found in candidates(cells, wanted) for columns in found):
            raise InputError("no column names the students", place, hint="add one named `student`")
        kinds[0] = "student"
    return kinds


def _rejoined(cells: Sequence[str], separator: str) -> list[str]:
    """`(1, 2)` typed without quotation marks was cut at its comma. A bracket never closed joins nothing."""
    joined: list[str] = []
    waiting: list[str] = []
    depth = 0
    for cell in cells:
        waiting.append(cell)
        depth += sum(map(cell.count, "([{")) - sum(map(cell.count, ")]}"))
        if depth <= 0:
            joined.append(separator.join(waiting))
            waiting, depth = [], 0
    return [cell.strip() for cell in (*joined, *waiting)]


def _submissions(header: Header, headings: tuple[str, ...], rows: Sequence[Row]) -> Iterator[Submission]:
    # Some programs end every row but the header with a separator.
    lengths = {len(cells) for _, cells in rows}
    padded = len(rows) > 1 and len(lengths) == 1 and not any(cells[-1].strip() for _, cells in rows)
    headed = max(k for k, heading in enumerate(headings, 1) if heading)
    for line, raw in rows:
        cells, fault, doubts = _aligned(raw, header, headed, padded)
        if cells == headings or (len(raw) == 1 and raw[0].startswith("#")) or raw[0] == "Overall average":
            continue
        facts = facts_in(header.kinds, cells)
        student = next((facts[kind] for kind in NAMING if kind in facts), "")
        is_filled = any(cell.strip("-") for cell, kind in zip(cells, header.kinds, strict=True) if not kind)
        if (
            not is_filled
            and not fault
            and (not student or ("state" in header.kinds and "state" not in facts))
        ):
            continue  # a sheet that nobody drew, or a student whom Moodle lists with no attempt
        doubts += () if student else ("the row names no student",)
        row = Submission(
            header, line, student or f"line {line}", facts.get("exercise", ""), facts, cells, fault, doubts
        )
        yield row if row.is_finished else row.doubted(f"the attempt's state is `{facts['state']}`")


def _aligned(
    raw: Sequence[str], header: Header, headed: int, padded: bool
) -> tuple[tuple[str, ...], str, tuple[str, ...]]:
    """The cells under their headings, and any fault or doubt about whether they belong there."""
    # A spreadsheet that saves a shifted row pads the header, so the last answer stands under no heading.
    width, cells = len(header.cells), [cell.strip() for cell in raw]
    if not header.separator or (not header.may_be_cut and len(cells) == width):
        return (*cells[:width], *[""] * (width - len(cells))), "", ()
    # In a row of the right length, an open bracket is the student's slip, unless a list was cut after `(1`.
    if len(cells) != width or any(cells[headed:]) or any(map(_is_cut_short, cells[:-1])):
        cells = _rejoined(raw, header.separator)
    too_long = any(cells[headed:]) or (len(cells) > width and header.separator == "," and not padded)
    fitted = (*cells[:width], *[""] * (width - len(cells)))
    if too_long or len(cells) < min(headed, len(raw)):
        return fitted, shifted(header), ()
    short = f"the row has {len(cells)} of {headed} cells, and the last columns were taken as blank"
    return fitted, "", (short,) if len(cells) < headed else ()


def shifted(header: Header) -> str:
    advice = f"put quotation marks round each answer that has a `{header.separator}` in it"
    return f"the cells do not line up with the columns; {advice}"


def _is_cut_short(cell: str) -> bool:
    return bool(re.search(r"[(\[][^,;()\[\]]*$", cell[-200:]))
