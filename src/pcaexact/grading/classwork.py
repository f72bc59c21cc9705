"""A whole class: each row is matched with its sheet, and marked."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pcaexact.errors import InputError, require_known
from pcaexact.exercises.sheet import Sheet, read_sheets, sheets_in
from pcaexact.grading import resubmissions
from pcaexact.grading.columns import answer_columns, wanted_by
from pcaexact.grading.marks import Outcome, Script
from pcaexact.grading.other_sheets import Keys, keys_of, may_fit_another, with_fits_flagged
from pcaexact.grading.people import ClassList, SheetIndex
from pcaexact.grading.policy import Rules
from pcaexact.grading.scripts import marks_for, was_cut
from pcaexact.grading.submissions import Submission, read_submissions, shifted
from pcaexact.parallel import in_processes
from pcaexact.problem.files import problem_files

_ROWS_FOR_A_PROCESS = 50
_ROWS_A_PILE = 25
"""A class that shares one sheet is cut into piles too, so that every core has some."""

Pile = tuple[Path, list[tuple[int, Submission]]]
"""A file of sheets, and the rows that answer it with their positions."""
Marked = tuple[list[tuple[int, Script]], dict[str, Keys]]
Watch = Callable[[Iterator[Marked], int, str], Iterable[Marked]]


class _Paper(NamedTuple):
    """What all the sheets of a batch share. Unlike a sheet, it can be sent to another process."""

    title: str
    points: Fraction


@dataclass(frozen=True, slots=True)
class Classwork:
    first: Sheet
    files: Sequence[Path]
    rows: Sequence[Submission]
    class_list: ClassList | None

    @property
    def notes(self) -> list[str]:
        return list(dict.fromkeys(note for row in self.rows for note in row.header.notes))

    @property
    def sources(self) -> list[Path]:
        return list(map(Path, {row.header.place.file for row in self.rows}))

    def scripts(
        self,
        rules: Rules,
        resubmitted: str | None = None,
        *,
        parallel: bool = False,
        watch: Watch = lambda piles, count, label: piles,
    ) -> list[Script]:
        """In the order of the rows, and in the current language. A process reads the sheets that it marks."""
        if resubmitted is not None:
            require_known(resubmitted, resubmissions.RULES, "not a rule for resubmissions")
        piles, strays = self._piles()
        paper = _Paper(self.first.title, self.first.points)
        scripts, keys = {k: _unmatched(paper, self.rows[k]) for k in strays}, {}

        def each(some: Sequence[Pile]) -> Iterator[Marked]:
            work, rows = partial(_marked, rules, paper), sum(len(rows) or 1 for _, rows in some)
            fewest = max(1, _ROWS_FOR_A_PROCESS * len(some) // max(1, rows))
            return in_processes(work, some, fewest) if parallel else map(work, some)

        cut = [
            (file, rows[start : start + _ROWS_A_PILE])
            for file, rows in piles.items()
            for start in range(0, len(rows), _ROWS_A_PILE)
        ]
        for marked, found in watch(each(cut), len(cut), "marking"):
            scripts.update(marked)
            keys.update(found)
        if any(map(may_fit_another, scripts.values())):  # also a sheet that nobody says they had
            with suppress(InputError):
                for _, found in each([(file, []) for file in self.files if file not in piles]):
                    keys.update(found)
        flagged = list(with_fits_flagged([scripts[k] for k in range(len(self.rows))], keys))
        return [*resubmissions.counted(self.rows, flagged, resubmitted), *self._absent()]

    def _piles(self) -> tuple[dict[Path, list[tuple[int, Submission]]], list[int]]:
        index = SheetIndex((file.stem, file) for file in self.files)
        piles: dict[Path, list[tuple[int, Submission]]] = {}
        strays = []
        for k, row in enumerate(self.rows):
            # The second of several exercises in `week1.yaml` is `week1-2`.
            file = index.get(row.exercise) or index.get(row.exercise.rpartition("-")[0])
            if file := self.files[0] if len(self.files) == 1 else file:
                piles.setdefault(file, []).append((k, row))
            else:
                strays.append(k)
        return piles, strays

    def _absent(self) -> Iterator[Script]:
        present = {row.facts.get("listed") for row in self.rows}
        for id, facts in self.class_list.facts.items() if self.class_list else ():
            if id not in present:
                doubts = ("not marked: no row has their answers",)
                identity = {**facts, "listed": id}
                yield Script(
                    facts["student"], 0, id, self.first.title, (), doubts, self.first.points, identity
                )


def read_classwork(exercises: Path, answers: Path) -> Classwork:
    files = problem_files(exercises)
    first = next((sheet for file in files for sheet in sheets_in(file)), None) or read_sheets(exercises)[0]
    ids = SheetIndex((file.stem, file.stem) for file in files)
    rows = read_submissions(answers, wanted_by(first), ids)
    if first.student:
        class_list = ClassList([sheet for sheet in read_sheets(exercises) if sheet.student])
        rows = [_as_listed(row, class_list, ids.get(row.exercise)) for row in rows]
        return Classwork(first, files, rows, class_list)
    if len(named := {row.exercise for row in rows} - {""}) < 2:
        only, *others = read_sheets(exercises)
        if not others:  # everyone answers it, whatever the table calls it
            rows = [replace(row, exercise=only.id) for row in rows]
            return Classwork(only, [Path(only.stated.place.file)], rows, None)
    if not named:
        cause = "there are several exercises, and no column says which one each student had"
        raise InputError(cause, rows[0].header.place, hint="fill in one named `exercise`")
    return Classwork(first, files, rows, None)


def _as_listed(row: Submission, class_list: ClassList, typed: str | None) -> Submission:
    """A student is marked on the sheet that has their name, so a neighbour's number gains nothing."""
    if (id := class_list.sheet_of(row.facts, typed)) is None:
        owner = class_list.facts.get(typed or "", {}).get("student")
        doubt = "this student is not on the class list" + (
            f"; sheet `{typed}` is for {owner}" if owner else ""
        )
        return replace(row, facts={**row.facts, "listed": ""}).doubted(doubt)
    facts = class_list.facts[id]
    listed = replace(row, student=facts["student"], exercise=id, facts={**row.facts, **facts, "listed": id})
    agrees = not row.exercise or typed == id or SheetIndex([(class_list.versions[id], id)]).get(row.exercise)
    return listed if agrees else listed.doubted(f"the row says sheet `{row.exercise}`, and theirs is `{id}`")


def _marked(rules: Rules, paper: _Paper, pile: Pile) -> Marked:
    file, rows = pile
    sheets = sheets_in(file)
    index = SheetIndex((sheet.id, sheet) for sheet in sheets)
    scripts = [(k, _script(index.get(row.exercise), row, rules) or _unmatched(paper, row)) for k, row in rows]
    return scripts, {sheet.id: keys_of(sheet) for sheet in sheets}


def _script(sheet: Sheet | None, row: Submission, rules: Rules) -> Script | None:
    if sheet is None or row.fault:
        return None
    header = row.header
    columns = answer_columns(header.cells, wanted_by(sheet), header.place)
    cells = ["" if column is None else row.cells[column] for column in columns]
    marks = marks_for(sheet, cells, replace(rules, separator=header.separator))
    placed = zip(sheet.parts, marks, columns, strict=True)
    wrong = ((part, column) for part, mark, column in placed if mark.outcome is Outcome.WRONG)
    if header.may_be_cut and header.separator == "," and any(was_cut(p, row.cells[k:]) for p, k in wrong):
        return _unmatched(sheet, replace(row, fault=shifted(header)))
    return replace(_script_of(sheet, row), exercise=sheet.id, marks=marks)


def _script_of(sheet: Sheet | _Paper, row: Submission) -> Script:
    file = row.header.name
    return Script(
        row.student, row.line, row.exercise, sheet.title, (), row.doubts, sheet.points, row.facts, file
    )


def _unmatched(sheet: Sheet | _Paper, row: Submission) -> Script:
    unknown = f"there is no exercise `{row.exercise}`" if row.exercise else "the row names no exercise"
    return replace(_script_of(sheet, row), doubts=(f"not marked: {row.fault or unknown}", *row.doubts))
