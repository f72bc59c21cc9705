"""From an assignment to its sheets: every question is drawn, checked and written out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from pcaexact import limits
from pcaexact.catalogue import SHIPPED, Language, current
from pcaexact.exercises.batch import batch
from pcaexact.exercises.class_list import Student
from pcaexact.exercises.dice import Dice
from pcaexact.exercises.exercise import Exercise, exercise_from
from pcaexact.exercises.proofs.styles import proof_question, written_out
from pcaexact.exercises.settings import whole_number
from pcaexact.exercises.sheet import HandMarked, Sheet
from pcaexact.exercises.shipped import read_template
from pcaexact.exercises.template import template_from
from pcaexact.exercises.translation import translated, translated_item
from pcaexact.exercises.vetting import with_key
from pcaexact.problem.assignment import Assignment, Item
from pcaexact.problem.statement import Line, Problem
from pcaexact.teach.own_words import no_placeholders, own_words

Watch = Callable[[Iterable[Any], int, str], Iterable[Any]]
"""Passes items through, given their number and a label."""
OWN_SENTENCES = "sentences.txt"
"""Where a folder of sheets keeps a teacher's own language. Its suffix keeps it from being read as a sheet."""


def unwatched(items: Iterable[Any], length: int, label: str) -> Iterable[Any]:
    return items


def is_shipped(language: Language) -> bool:
    return language in map(Language, SHIPPED)


def ids_for(count: int) -> list[str]:
    """`ex001`, `ex002`, …: the letters keep a spreadsheet from dropping the zeros."""
    return [f"ex{number:0{max(3, len(str(count)))}}" for number in range(1, count + 1)]


def versions_in(line: Line) -> int:
    """From `2` or `A, B`."""
    letters = line.text.upper().replace(",", "").replace(" ", "")
    if letters.isalpha() and ascii_uppercase.startswith(letters):
        return len(letters)
    return whole_number(line, "versions", 1, limits.LETTERED)


def sheet_ids(count: int, students: Sequence[Student], versions: int) -> list[str]:
    return list(ascii_uppercase[:versions]) if versions and not students else ids_for(len(students) or count)


def make_sheets(
    assignment: Assignment,
    count: int = 1,
    seed: int = 0,
    *,
    students: Sequence[Student] = (),
    versions: int = 0,
    settings: Mapping[str, str] | None = None,
    parallel: bool = False,
    watch: Watch = unwatched,
) -> list[Sheet]:
    """`count` sheets, or one for each student, or one for each version. Students take the versions in turn.

    `settings` replace keys under each `generate`. The sheets are in the current language.
    """
    ids = sheet_ids(count, students, versions)
    different = min(versions or len(ids), len(ids))
    # All that can be refused at once is, before the long work starts.
    plans = [_plan(translated_item(item), settings or {}) for item in assignment.questions]
    columns = [
        list(watch(plan(different, f"{seed} {number}", parallel), different, f"making question {number}"))
        for number, plan in enumerate(plans, 1)
    ]
    language, sheets = current(), []
    named = Line(language.code if is_shipped(language) else OWN_SENTENCES, assignment.place)
    for k, id in enumerate(ids):
        name, identity = students[k] if students else Student("", {})
        stated = replace(
            assignment,
            title=translated(assignment.title),
            questions=tuple(variants[k % different] for variants in columns),
            language=named,
            versions=None,
            version=ascii_uppercase[k % different] if versions else "",
            student=name,
            identity=identity,
        )
        sheets.append(Sheet(id, stated, language))
    _refuse_unreadable_words(sheets[0])
    return sheets


def _plan(item: Item, settings: Mapping[str, str]) -> Callable[[int, str, bool], Iterator[Item]]:
    """How to make so many variants of a question from a seed."""
    if item.proof:
        question = proof_question(written_out(item))
        return lambda count, seed, _: (question.dealt(Dice(f"{seed} {k}")) for k in range(count))
    if item.template or item.problem.generate is not None:
        template = template_from(_merged(item), settings)
        return lambda count, seed, parallel: (
            Item(problem, continued=item.continued)
            for problem in batch(template, count, seed, parallel=parallel)
        )
    fixed = item if item.explain else replace(item, problem=with_key(exercise_from(item.problem, "")))
    return lambda count, *_: iter([fixed] * count)


def _merged(item: Item) -> Problem:
    """The keys beside `template` replace its own. A new `ask` does not take the points of the old one."""
    own = item.problem
    if item.template is None:
        return own
    template = read_template(Path(item.template.text), named_at=item.template.place)
    asking = own if own.ask else template
    return replace(
        template,
        title=own.title or translated(template.title or ""),
        about=own.about or template.about,
        let={**template.let, **own.let},
        generate=None if template.generate is None else {**template.generate, **(own.generate or {})},
        ask=asking.ask,
        wording=asking.wording,
        points=own.points or asking.points,
        place=own.place,
    )


def _refuse_unreadable_words(sheet: Sheet) -> None:
    """A misspelt placeholder or formula would be printed as code on every sheet."""
    assert isinstance(sheet.stated, Assignment)
    for line in filter(None, (*sheet.stated.header, sheet.stated.about)):
        own_words(line.text, sheet.fill, line.place)
    for item, question in zip(sheet.stated.questions, sheet.questions, strict=True):
        task, problem = question.task, item.problem
        fill = task.fill if isinstance(task, Exercise) else no_placeholders
        about = Line(problem.about or "", problem.place)
        for line in filter(None, (about, *problem.wording.values(), item.explain, item.answer)):
            own_words(line.text, fill, line.place)
        if isinstance(task, HandMarked):
            _ = task.space
