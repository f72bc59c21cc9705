"""What `generate` is to make: from which source, for whom, and in which language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pcaexact import limits
from pcaexact.catalogue import Choice, Language, language_named, speaking
from pcaexact.errors import InputError, Place
from pcaexact.exercises.batch import batch
from pcaexact.exercises.class_list import Student, read_class_list
from pcaexact.exercises.drawing_sheets import Watch, make_sheets, sheet_ids, unwatched, versions_in
from pcaexact.exercises.sheet import Sheet, language_of
from pcaexact.exercises.shipped import read_source
from pcaexact.exercises.template import template_from
from pcaexact.exercises.translation import translated_problem
from pcaexact.problem.assignment import Assignment, Item
from pcaexact.problem.statement import Line, Problem

USUAL_COUNT = 10


@dataclass(frozen=True)
class PrintRun:
    source: Assignment | Problem
    count: int
    students: Sequence[Student]
    versions: int
    language: Language

    @property
    def ids(self) -> list[str]:
        return sheet_ids(self.count, self.students, self.versions)

    def sheets(
        self, seed: int, settings: Mapping[str, str], *, parallel: bool = False, watch: Watch = unwatched
    ) -> list[Sheet]:
        with speaking(self.language):
            if isinstance(self.source, Assignment):
                return make_sheets(
                    self.source,
                    self.count,
                    seed,
                    settings=settings,
                    parallel=parallel,
                    watch=watch,
                    students=self.students,
                    versions=self.versions,
                )
            problems = batch(
                template_from(translated_problem(self.source), settings), self.count, seed, parallel=parallel
            )
            return [
                Sheet(id, problem)
                for problem, id in zip(watch(problems, self.count, "making exercises"), self.ids, strict=True)
            ]


def print_run(
    path: Path, count: int | None, roster: Path | None, versions: int | str | None, language: Choice
) -> PrintRun:
    """`count` or `versions` replaces the file's own `versions`, and `language` its `language`."""
    if count is not None and (roster or versions):
        raise InputError(
            "`--count` cannot stand beside `--roster` or `--versions`, which say how many sheets there are"
        )
    if count is not None and not 1 <= count <= limits.EXERCISES:
        raise InputError(f"a batch has from 1 to {limits.EXERCISES:,} exercises")
    source, students = read_source(path), read_class_list(roster) if roster else []
    lettered = None if versions is None else Line(str(versions), Place(str(path)))
    if isinstance(source, Problem) and (students or lettered):  # only an assignment's sheets keep a name
        source = Assignment(source.place, (Item(replace(source, title=None)),), source.title or "")
    if isinstance(source, Assignment):
        lettered = lettered or (source.versions if count is None else None)
        language = language or language_of(source)
    return PrintRun(
        source,
        count or USUAL_COUNT,
        students,
        versions_in(lettered) if lettered else 0,
        language_named(language),
    )
