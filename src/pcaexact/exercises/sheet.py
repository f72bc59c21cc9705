"""One student's sheet: its questions and their parts, as pages, platforms and marking see them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase
from typing import Literal

from pcaexact import limits
from pcaexact.catalogue import Language, language_named, say
from pcaexact.errors import InputError, Place, suggestion
from pcaexact.exercises.exercise import Exercise, Part, exercise_from, exercises_in, points_for
from pcaexact.exercises.proofs.gaps import Gaps
from pcaexact.exercises.proofs.question import Judgement, ProofQuestion
from pcaexact.exercises.proofs.styles import proof_question
from pcaexact.exercises.settings import whole_number
from pcaexact.problem.assignment import Assignment, Item
from pcaexact.problem.files import problem_files, read_stated
from pcaexact.problem.statement import Problem
from pcaexact.teach.document import Block, Paragraph, Text, worded
from pcaexact.teach.own_words import own_words

Kind = Literal["open", "choice", "slip", "proof", "hand"]
_USUAL_SPACE = 4


@dataclass(frozen=True)
class HandMarked:
    item: Item

    @property
    def title(self) -> str:
        return self.item.problem.title or ""

    @property
    def question(self) -> tuple[Block, ...]:
        about = self.item.problem.about
        return (Paragraph(own_words(about)),) if about else ()

    @property
    def prompt(self) -> Text:
        assert self.item.explain
        return own_words(self.item.explain.text)

    @property
    def answer(self) -> Text:
        """The teacher's model answer, if there is one."""
        return own_words(self.item.answer.text) if self.item.answer else ""

    @property
    def points(self) -> Fraction:
        return points_for(self.item.problem.points, 1)[0]

    @property
    def space(self) -> int:
        return (
            whole_number(self.item.space, "space", 1, limits.SPACE_LINES) if self.item.space else _USUAL_SPACE
        )


Task = Exercise | ProofQuestion | HandMarked


@dataclass(frozen=True)
class SheetPart:
    """What takes one answer: one column of `answers.csv`, and one mark."""

    label: str
    """`2b`, or `3` for the only part of a question. Of a bare exercise, `a`, `b`, …"""
    points: Fraction
    task: Task
    position: int
    """Among the parts of its task."""

    @property
    def kind(self) -> Kind:
        if isinstance(self.task, Exercise):
            return self.task.style
        return "hand" if self.by_hand else "proof"

    @property
    def by_hand(self) -> bool:
        return isinstance(self.task, HandMarked)

    @property
    def part(self) -> Part | None:
        """Of the kinds `open` and `choice`: the value, its options and its known mistakes."""
        return self.task.parts[self.position] if isinstance(self.task, Exercise) and self.task.parts else None

    @property
    def prompt(self) -> Text:
        if isinstance(self.task, HandMarked):
            return self.task.prompt
        if isinstance(self.task, Gaps):
            return worded("sheets.gaps.prompt", line=self.task.gaps[self.position].position + 1)
        if isinstance(self.task, ProofQuestion):
            return worded("sheets.order.prompt" if self.task.style == "order" else "sheets.proof-slip.prompt")
        return self.part.prompt if self.part else worded("sheets.slip.prompt")

    @property
    def answer(self) -> Text:
        """A right answer, as the table of keys shows it."""
        if isinstance(self.task, HandMarked):
            return self.task.answer
        if isinstance(self.task, ProofQuestion):
            return self.task.answers[self.position]
        if part := self.part:
            return part.right_letter if part.choices else part.written
        assert self.task.slip
        return str(self.task.slip.line)

    def judge(self, typed: str) -> Judgement:
        """Of the kind `proof`."""
        assert isinstance(self.task, ProofQuestion)
        return self.task.judge(self.position, typed)


@dataclass(frozen=True)
class Question:
    number: int
    """A `continued` question shares it with the one before. A bare exercise has 0."""
    task: Task
    parts: tuple[SheetPart, ...]

    @property
    def title(self) -> str:
        return self.task.problem.title or "" if isinstance(self.task, Exercise) else self.task.title

    @property
    def span(self) -> str:
        """The labels of its parts: `2a-c`."""
        first, *rest = (part.label for part in self.parts)
        return f"{first}-{rest[-1][-1]}" if rest else first

    @property
    def blocks(self) -> tuple[Block, ...]:
        """All that stands above the parts."""
        return self.task.question

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction())


@dataclass(frozen=True)
class Sheet:
    id: str
    stated: Assignment | Problem
    """Every question of it is fixed."""
    language: Language | None = None

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        if isinstance(self.stated, Problem):
            return tuple(_questions(0, [exercise_from(self.stated, self.id)]))
        groups: list[list[Task]] = []
        for item in self.stated.questions:
            groups += [] if item.continued else [[]]
            groups[-1].append(_task_of(item, self.id))
        return tuple(one for number, tasks in enumerate(groups, 1) for one in _questions(number, tasks))

    @property
    def student(self) -> str:
        return self.stated.student if isinstance(self.stated, Assignment) else ""

    @property
    def identity(self) -> Mapping[str, str]:
        """The class list's heading → the student's number, address or login under it."""
        return self.stated.identity if isinstance(self.stated, Assignment) else {}

    @property
    def version(self) -> str:
        return self.stated.version if isinstance(self.stated, Assignment) else ""

    @property
    def is_bare(self) -> bool:
        """Whether it is one exercise from a template, and no assignment."""
        return isinstance(self.stated, Problem)

    @property
    def title(self) -> str:
        return self.stated.title or say("sheets.title")

    @property
    def header(self) -> tuple[Text, ...]:
        lines = self.stated.header if isinstance(self.stated, Assignment) else ()
        return tuple(own_words(line.text, self.fill) for line in lines)

    @property
    def about(self) -> Text:
        about = self.stated.about if isinstance(self.stated, Assignment) else None
        return own_words(about.text, self.fill) if about else ""

    @cached_property
    def parts(self) -> tuple[SheetPart, ...]:
        return tuple(part for question in self.questions for part in question.parts)

    @property
    def points(self) -> Fraction:
        return sum((part.points for part in self.parts), Fraction())

    def fill(self, placeholder: str) -> str:
        values = {
            "student": self.student,
            "sheet": self.id,
            "version": self.version,
            "points": shown(self.points),
        }
        if placeholder not in values:
            hint = suggestion(placeholder, values) or f"here they are {', '.join(values)}"
            raise InputError("there is no such placeholder", hint=hint)
        return values[placeholder]


def shown(points: Fraction) -> str:
    return f"{float(points):.3f}".rstrip("0").rstrip(".")


def read_sheets(path: Path) -> list[Sheet]:
    """From a file or a folder, each named after its file. What is still to be drawn is passed over."""
    sheets: dict[str, Sheet] = {}
    for file in problem_files(path):
        for sheet in sheets_in(file):
            if sheet.id in sheets:
                cause = f"`{sheet.id}` also names the exercise in {sheets[sheet.id].stated.place.file}"
                raise InputError(cause, sheet.stated.place, hint="give the folder of one batch")
            sheets[sheet.id] = sheet
    if not sheets:
        hint = "`pcaexact generate` makes them from a template or an assignment"
        raise InputError("there is no exercise here", Place(str(path)), hint=hint)
    return list(sheets.values())


def sheets_in(file: Path) -> list[Sheet]:
    stated = read_stated(file)
    if not isinstance(stated, Assignment):
        return [Sheet(id, problem) for id, problem in exercises_in(stated, file)]
    return [Sheet(file.stem, stated, language_of(stated))] if all(map(is_fixed, stated.questions)) else []


def is_fixed(item: Item) -> bool:
    if proof := item.proof:
        is_drawn = proof.order if proof.style == "order" else item.problem.working
        return isinstance(proof.derivation, Problem) and bool(
            is_drawn and (proof.uses or proof.style == "slip")
        )
    return item.template is None and item.problem.generate is None


def language_of(stated: Assignment) -> Language | None:
    named = stated.language
    return language_named(named.text, Path(named.place.file).parent, named.place) if named else None


def _task_of(item: Item, id: str) -> Task:
    if item.proof:
        question = proof_question(item)
        question.validate()
        return question
    return HandMarked(item) if item.explain else exercise_from(item.problem, id)


def _questions(number: int, tasks: Sequence[Task]) -> Iterator[Question]:
    points = list(map(_points_of, tasks))
    count, letters = sum(map(len, points)), iter(ascii_lowercase)
    if count > limits.LETTERED:
        last = tasks[-1]
        problem = last.problem if isinstance(last, Exercise) else last.item.problem
        raise InputError(f"a question has at most {limits.LETTERED} parts", problem.place)
    for task, some in zip(tasks, points, strict=True):
        labels = (f"{number or ''}{next(letters) if count > 1 or not number else ''}" for _ in some)
        parts = (SheetPart(label, some[k], task, k) for k, label in enumerate(labels))
        yield Question(number, task, tuple(parts))


def _points_of(task: Task) -> list[Fraction]:
    if isinstance(task, ProofQuestion):
        return task.points
    return (
        [part.points for part in task.parts] if isinstance(task, Exercise) and task.parts else [task.points]
    )
