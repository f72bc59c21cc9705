"""One exercise, as sheets, course platforms and marking see it. Its problem file holds all that it needs.

Whatever costs time, such as wording and the answers of known mistakes, is worked out on first use.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase
from typing import Literal

from pcaexact import limits
from pcaexact.catalogue import say
from pcaexact.checking.numeric.checker import Checker
from pcaexact.checking.problems import evaluator_for, judged
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.matrix import Value
from pcaexact.exercises import questions_in_words
from pcaexact.exercises.answers import Answer, Mistaken, legible
from pcaexact.language.declarations import Declarations, declarations_of
from pcaexact.model.engine import Model
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.notation.tree import Claim, Node
from pcaexact.problem.statement import Line, Problem
from pcaexact.teach.document import Block, Listing, Paragraph, Text
from pcaexact.teach.own_words import own_words
from pcaexact.verdicts import Explanation, Verdict

Style = Literal["open", "choice", "slip"]
_POINTS = re.compile(r"[0-9]{1,4}(\.[0-9]{1,3})?")


@dataclass(frozen=True)
class Option:
    """One of a part's choices. A wrong one lists the known mistakes that give it, if there are any."""

    letter: str
    written: Node
    is_right: bool
    mistakes: tuple[Explanation, ...] = ()


@dataclass(frozen=True)
class Part:
    label: str
    """`a`, `b`, …"""
    line: Line
    """The item of `ask`."""
    points: Fraction
    answer: Answer
    choices: tuple[Node, ...] = ()
    wording: Text = ""
    """The teacher's own."""

    @property
    def asked(self) -> Node:
        return self.answer.asked

    @property
    def value(self) -> Value:
        return self.answer.value

    @property
    def written(self) -> Node:
        return legible(self.value)

    @property
    def prompt(self) -> Text:
        return self.wording or questions_in_words.prompt(self.asked, self.answer.model)

    @cached_property
    def mistaken(self) -> tuple[Mistaken, ...]:
        return tuple(self.answer.mistaken())

    @cached_property
    def right_letter(self) -> str:
        """The letter of the one choice that the checker passes."""
        lettered = zip(ascii_uppercase, self.choices, strict=False)
        right = [letter for letter, node in lettered if self.answer.accepts_written(node)]
        if len(right) != 1:
            cause = f"{len(right)} of the options for `{self.line.text}` are right, and exactly one must be"
            raise InputError(cause, self.line.place)
        return right[0]

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """In the order of the sheet; none unless the exercise is multiple choice."""

        def option(letter: str, node: Node) -> Option:
            mistakes = self.answer.finding_on(node, "mistakes").explanations
            return Option(letter, node, letter == self.right_letter, mistakes)

        return tuple(map(option, ascii_uppercase, self.choices))


@dataclass(frozen=True)
class Slip:
    """A solution that is right up to one line. The answer is that line's number."""

    lines: tuple[Claim, ...]
    line: int
    """Counted from 1."""
    points: Fraction
    correction: str
    """The right value for that line, in notation."""
    mistakes: tuple[Explanation, ...]


@dataclass(frozen=True)
class Exercise:
    id: str
    problem: Problem
    """With `given` and `ask`, and the key as its claims."""
    declarations: Declarations
    model: Model
    parts: tuple[Part, ...]
    """Empty where there is a `slip`."""
    slip: Slip | None = None

    @property
    def title(self) -> str:
        return self.problem.title or say("sheets.title")

    @property
    def style(self) -> Style:
        return "slip" if self.slip else "choice" if self.problem.options else "open"

    @property
    def points(self) -> Fraction:
        return self.slip.points if self.slip else sum((part.points for part in self.parts), Fraction())

    def fill(self, placeholder: str) -> str | Node:
        """`column_1` is a column's name. Any other name is a quantity, such as `n` or `lambda_1`."""
        assert self.problem.given is not None
        names = {f"column_{k}": name for k, name in enumerate(self.problem.given.columns, 1)}
        try:
            line, evaluator = (
                Line(placeholder, self.problem.place),
                GivenEvaluator(self.model, self.declarations.scope),
            )
            return names.get(placeholder) or answer_to(line, self.declarations, evaluator).written
        except InputError:
            hint = f"use {', '.join(['n', 'd', *names])} or another quantity; a plain brace is `\\{{`"
            raise InputError("there is no such placeholder", hint=hint) from None

    @property
    def setting(self) -> tuple[Block, ...]:
        """What is given, and the conventions of the analysis."""
        return self.setting_after(None)

    def setting_after(self, earlier: "Exercise | None") -> tuple[Block, ...]:
        """Data that stand just above are not printed again."""
        given, before = self.problem.given, earlier.problem.given if earlier else None
        assert given is not None
        is_repeat = before is not None and (before.key, before.table) == (given.key, given.table)
        about = (Paragraph(own_words(self.problem.about, self.fill)),) if self.problem.about else ()
        abbreviations = self.declarations.abbreviations.items()
        return (
            *about,
            *questions_in_words.setting(self.model, given, is_repeat=is_repeat),
            *(questions_in_words.definition(name, meaning.expression) for name, meaning in abbreviations),
        )

    @property
    def question(self) -> tuple[Block, ...]:
        """All that stands above the parts; with a slip, the whole question."""
        if self.slip:
            return *self.setting, *self.working
        return (*self.setting, Paragraph(" ".join(self.rules))) if self.rules else self.setting

    @property
    def rules(self) -> list[str]:
        return questions_in_words.rules([part.answer for part in self.parts], typed=self.style == "open")

    @property
    def working(self) -> tuple[Block, ...]:
        """The solution in which the slip is to be found."""
        if not self.slip:
            return ()
        lines = Listing(
            tuple(questions_in_words.stated(line, self.model) for line in self.slip.lines), "numbered"
        )
        return Paragraph(f"{say('sheets.slip.ask')} {questions_in_words.order_rule(self.model)}"), lines


def exercises_in(problems: Sequence[Problem], file: Path) -> Iterator[tuple[str, Problem]]:
    """An exercise is named after its file, and numbered if the file has several."""
    for number, problem in enumerate(problems, 1):
        if problem.ask and problem.generate is None:
            yield file.stem if len(problems) == 1 else f"{file.stem}-{number}", problem


def exercise_from(problem: Problem, id: str) -> Exercise:
    declarations = declarations_of(problem)
    if problem.given is None or not problem.ask or declarations.symbols:
        raise InputError("an exercise needs `ask`, and a `given` that consists of numbers", problem.place)
    evaluator = evaluator_for(problem, declarations)
    if problem.working:
        slip = _slip(problem, declarations, evaluator)
        return Exercise(id, problem, declarations, evaluator.model, (), slip)
    if len(problem.ask) > limits.LETTERED:
        raise InputError(
            f"an exercise has at most {limits.LETTERED} parts", problem.ask[limits.LETTERED].place
        )
    options = problem.options or [()] * len(problem.ask)
    if len(options) != len(problem.ask) or any(
        not 2 <= len(some) <= limits.LETTERED for some in problem.options
    ):
        cause = f"`options` needs a list of 2 to {limits.LETTERED} values for each item of `ask`"
        raise InputError(cause, problem.ask[0].place)
    points = points_for(problem.points, len(problem.ask))
    exercise, parts = Exercise(id, problem, declarations, evaluator.model, ()), []
    for k, (line, worth, some) in enumerate(zip(problem.ask, points, options, strict=True)):
        answer, choices = answer_to(line, declarations, evaluator), tuple(map(declarations.expression, some))
        wording = own_words(problem.wording[k].text, exercise.fill) if k in problem.wording else ""
        parts.append(Part(ascii_lowercase[k], line, worth, answer, choices, wording))
    return replace(exercise, parts=tuple(parts))


def answer_to(line: Line, declarations: Declarations, evaluator: GivenEvaluator) -> Answer:
    try:
        return Answer(declarations.expression(line), evaluator)
    except InputError as error:
        raise error.locate(line.place, line.text) from None
    except Undecided as reason:
        raise InputError(f"this cannot be asked: {reason}", line.place) from None


def points_for(lines: Sequence[Line], count: int) -> list[Fraction]:
    for line in lines:
        if not _POINTS.fullmatch(line.text):
            raise InputError(f"points are a number such as 2 or 0.5, not `{line.text[:40]}`", line.place)
    if len(lines) not in (0, 1, count):
        expected = f"one number, or one for each of the {count} parts" if count > 1 else "one number"
        raise InputError(f"`points` needs {expected}", lines[0].place)
    points = [Fraction(line.text) for line in lines] or [Fraction(1)]
    return points * (count // len(points))


def _slip(problem: Problem, declarations: Declarations, evaluator: GivenEvaluator) -> Slip:
    claims = tuple(map(declarations.claim, problem.working))
    checker = Checker(evaluator.model, evaluator.scope)
    for number, (claim, line) in enumerate(zip(claims, problem.working, strict=True), 1):
        finding = judged(checker, claim, line)
        if finding.verdict is Verdict.UNDECIDED:
            raise InputError(f"this line is undecided: {finding.reason}", line.place)
        if not finding.verdict.passes:
            if [line.text for line in problem.slip] not in ([], [str(number)]):
                raise InputError(f"the first wrong line of `working` is {number}", problem.slip[0].place)
            (points,) = points_for(problem.points, 1)
            return Slip(claims, number, points, finding.expected or "", finding.explanations)
    raise InputError("no line of `working` is wrong", problem.working[0].place)
