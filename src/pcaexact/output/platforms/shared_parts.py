"""What the platforms' questions share: their pools, their wording, their choices and their key."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice

from pcaexact import limits
from pcaexact.catalogue import say
from pcaexact.exercises.answers import Answer
from pcaexact.exercises.dice import Dice
from pcaexact.exercises.exercise import Exercise, Option
from pcaexact.exercises.key_pages import answer_to, worked
from pcaexact.exercises.proofs.gaps import Gaps
from pcaexact.exercises.proofs.line_order import Ordering
from pcaexact.exercises.proofs.question import ProofQuestion
from pcaexact.exercises.sheet import HandMarked, Question, Sheet, SheetPart
from pcaexact.exercises.student_pages import worth
from pcaexact.output.formats.html import inline
from pcaexact.output.formats.plain import one_line
from pcaexact.output.platforms.html_in_xml import full_size
from pcaexact.problem.assignment import Assignment
from pcaexact.teach.document import Block, Emphasis, Equation, Paragraph, Section, Text
from pcaexact.teach.solution import Detail
from pcaexact.verdicts import Verdict

_CHOICES = 4


@dataclass(frozen=True, slots=True)
class Choice:
    markup: str
    is_right: bool
    feedback: str = ""


@dataclass(frozen=True, slots=True)
class Choosing:
    """A part that is answered by a choice: of a value, a line, an entry for a gap, or an order."""

    prompt: Text
    points: Fraction
    choices: Sequence[Choice]


@dataclass(frozen=True)
class Posed:
    """One variant of one question."""

    sheet: Sheet
    position: int
    """Among the questions of the sheet."""
    pool: str
    """The question's place on the sheet and its points. Bare exercises have one pool, without a name."""
    is_alone: bool
    """Whether its pool has no other variant."""

    @property
    def question(self) -> Question:
        return self.sheet.questions[self.position]

    @property
    def name(self) -> str:
        """Short enough for the 255 characters that platforms allow."""
        labels = f" {self.question.span}" if self.pool else ""
        return f"{title_of(self.sheet)}{labels} ({one_line(self.sheet.id)[:30]})"

    @property
    def open_exercise(self) -> Exercise | None:
        task = self.question.task
        return task if isinstance(task, Exercise) and task.style == "open" else None

    @property
    def heading(self) -> list[Block]:
        return [Paragraph(Emphasis(self.question.title, True))] if self.pool and self.question.title else []

    @property
    def blocks(self) -> list[Block]:
        """All that stands above the parts."""
        return [*self.heading, *self.question.blocks]

    def prompt(self, part: SheetPart) -> Text:
        letter = part.label.lstrip("0123456789")
        return (f"({letter}) ", part.prompt) if letter and len(self.sheet.parts) > 1 else part.prompt

    @cached_property
    def right_orders(self) -> list[str]:
        """Of a question that asks for an order, if they are few enough to list."""
        task = self.question.task
        found = (
            list(map(task.letters, islice(task.right_orders(), limits.RIGHT_ORDERS + 1)))
            if isinstance(task, Ordering)
            else []
        )
        return sorted(found) if len(found) <= limits.RIGHT_ORDERS else []

    @property
    def order_prompt(self) -> Text:
        return self.prompt(self.question.parts[0]), " ", say("sheets.platform.letters")

    @property
    def choosings(self) -> list[Choosing]:
        """Of any question but an open exercise, one with `right_orders`, or one that is marked by hand."""
        if isinstance(task := self.question.task, Ordering):
            return [Choosing(say("sheets.platform.choose-order"), self.question.points, _orders(task))]
        return [Choosing(self.prompt(part), part.points, _choices(part)) for part in self.question.parts]

    def key(self, answers: Sequence[Answer] = (), detail: Detail = "standard") -> list[Block]:
        """For after the attempt. `answers` are those that the question's rules select."""
        task, parts = self.question.task, self.question.parts
        if isinstance(task, HandMarked):
            return [Paragraph(task.answer)] if task.answer else []
        if not isinstance(task, Exercise) or task.slip:
            return [*(answer_to(parts[0]) if len(parts) == 1 else ()), *worked(task, detail)]
        selected: list[Block] = []
        for part, answer in zip(parts, answers, strict=False):
            if answer.depends_on_basis:  # the solution may take another basis
                selected += [Paragraph(self.prompt(part)), Equation(answer.written)]
        basis = [Section(say("sheets.platform.fixed-basis"), tuple(selected))] if selected else []
        return [*worked(task, detail), *basis]


def posed(sheets: Sequence[Sheet]) -> list[list[Posed]]:
    """Sheet by sheet. A question that is the same on several sheets is posed on the first of them."""
    # A copy of a sheet leaves its worked-out questions behind, which no other process could take.
    sheets = [sheets[0], *map(replace, sheets[1:])]
    stated = [sheet.stated for sheet in sheets if isinstance(sheet.stated, Assignment)]
    if not stated:
        return [[Posed(sheet, 0, "", len(sheets) == 1)] for sheet in sheets]
    found: list[list[Posed]] = [[] for _ in sheets]
    for k, first in enumerate(sheets[0].questions):
        digits = len(str(sheets[0].questions[-1].number)) - len(str(first.number))  # so that they sort
        pool = f"{'0' * digits}{first.span} ({worth(first.points)})"
        variants: dict[str, int] = {}
        for place, one in enumerate(stated):
            variants.setdefault(repr(one.questions[k]), place)
        for place in variants.values():
            found[place].append(Posed(sheets[place], k, pool, len(variants) == 1))
    return list(filter(None, found))


def title_of(sheet: Sheet) -> str:
    return one_line(sheet.title)[:200]


def preamble_of(sheet: Sheet) -> list[Block]:
    """The header and the instructions, for nobody in particular."""
    if not isinstance(sheet.stated, Assignment):
        return []
    anyone = Sheet("", replace(sheet.stated, student="", version=""))
    return [Paragraph(text) for text in (*anyone.header, anyone.about) if text]


def _choices(part: SheetPart) -> list[Choice]:
    task = part.task
    if part.part:
        return list(map(_option, part.part.options))
    if isinstance(task, Gaps):
        gap, dice = task.gaps[part.position], Dice(task.typed_answers[part.position])
        entries = dice.shuffled([gap.hidden, *islice(gap.wrong_entries(dice), _CHOICES - 1)])
        return [Choice(full_size(entry), entry is gap.hidden) for entry in entries]
    slip = task.slip if isinstance(task, Exercise) else None
    lines = task.grounds.lines if isinstance(task, ProofQuestion) else slip.lines if slip else ()
    numbers = map(str, range(1, len(lines) + 1))
    return [Choice(inline(say("sheets.slip.line", line=k)), k == part.answer) for k in numbers]


def _option(option: Option) -> Choice:
    return Choice(full_size(option.written), option.is_right, " ".join(m.text for m in option.mistakes))


def _orders(task: Ordering) -> list[Choice]:
    (right,) = task.typed_answers
    dice = Dice(right)
    wrong = islice(_wrong_orders(task, right, dice), _CHOICES - 1)
    return dice.shuffled(Choice(" ".join(order), order == right) for order in (right, *wrong))


def _wrong_orders(task: Ordering, right: str, dice: Dice) -> Iterator[str]:
    """They end as the right one does, so that the last letter tells nothing."""
    for order in dict.fromkeys("".join(dice.shuffled(right[:-1])) + right[-1] for _ in range(10 * _CHOICES)):
        if task.judge(0, order).verdict is Verdict.WRONG:
            yield order
    yield right[::-1]
