"""Steps put into words, as a document that any format can render."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from pcaexact.catalogue import say
from pcaexact.language.declarations import declarations_of
from pcaexact.model.engine import Model
from pcaexact.model.subject import Subject, key_for
from pcaexact.notation.tree import Claim, Node
from pcaexact.problem.from_python import CALL
from pcaexact.problem.statement import Problem
from pcaexact.teach.document import (
    Block,
    Code,
    Document,
    Emphasis,
    Equation,
    Figure,
    Note,
    Paragraph,
    Picture,
    Section,
    Table,
    Text,
    inlines,
    worded,
)
from pcaexact.teach.own_words import own_words
from pcaexact.teach.solution.lines import without_rounded_working
from pcaexact.teach.solution.steps import (
    Case,
    Drawn,
    Fact,
    Noticed,
    Part,
    Said,
    Shown,
    Tabled,
    WorkedSolution,
    equations_in,
    said,
)
from pcaexact.teach.textbook_names import Symbols

Illustrator = Callable[[str, Model, Problem], Picture | None]
"""Gives the picture of a kind, or None where it has no meaning, as `output.plots.illustration` does."""

_UNNUMBERED = ("problem.heading", "answers.heading")


@dataclass(frozen=True, slots=True)
class Voice:
    """Words that are true of a subject, in the current language. A derivation keeps its author's symbols."""

    subject: Subject = "variance"
    symbols: Symbols | None = None

    @staticmethod
    def of(solution: WorkedSolution, case: Case) -> "Voice":
        if solution.is_derivation:
            return Voice()
        declared = declarations_of(solution.problem)
        return Voice(
            case.subject, Symbols(solution.problem.given, {*declared.symbols, *declared.abbreviations})
        )

    def words(self, fact: Fact) -> Text:
        if not self.symbols:
            return self._in_notation(fact)
        parts = inlines(self._in_notation(fact))
        return tuple(self.symbols.printed(x) if isinstance(x, Node | Claim) else x for x in parts)

    def equation(self, line: Shown) -> Equation:
        claim = self.symbols.printed(line.claim) if self.symbols else line.claim
        return Equation(claim, self.words(line.reason) if line.reason else "")

    def _in_notation(self, fact: Fact) -> Text:
        match fact:
            case Said("problem.note", {"note": str(note)}):  # a note has its names in backticks
                pieces = tuple(Code(x) if k % 2 else x for k, x in enumerate(note.split("`")))
                return worded("solutions.problem.note", note=pieces)
            case Said("derivation.because", {"number": number, "because": str(because)}):
                return Emphasis(f"{number}.", strong=True), " ", own_words(because)
            case Said(key, facts):
                slots = {name: x if isinstance(x, int) else self._in_notation(x) for name, x in facts.items()}
                return worded(key_for(f"solutions.{key}", self.subject), **slots)
            case tuple() if len(fact) > 1:
                *others, last = map(self._in_notation, fact)
                return worded("solutions.and", others=_joined(others, ", "), last=last)
            case tuple():
                return tuple(map(self._in_notation, fact))
        return str(fact) if isinstance(fact, int) else fact


def _joined(texts: Iterable[Text], joint: str) -> Text:
    return tuple(piece for text in texts for piece in (joint, text))[1:]


def document_of(
    *solutions: WorkedSolution, title: str | None = None, pictures: Illustrator | None = None
) -> Document:
    """In the current language. Several solutions become the sections of one document."""
    problems = [solution.problem for solution in solutions]
    keys = ["derivation.subtitle" if all(s.is_derivation for s in solutions) else "subtitle"]
    keys += ["derivation.unchecked"] * any(s.is_derivation and s.problem.reasons for s in solutions)
    keys += ["subtitle.rounding"] * any(map(_has_rounded_working, solutions))
    subtitle = _joined((worded(f"solutions.{key}") for key in keys), " ")
    if len(solutions) == 1:
        title = title or problems[0].title or _title_from_file(problems[0])
        return Document(title, tuple(_body(solutions[0], pictures)), subtitle)
    sections = (
        Section(s.problem.title or say("solutions.title.problem", number=number), tuple(_body(s, pictures)))
        for number, s in enumerate(solutions, 1)
    )
    return Document(title or _title_from_file(problems[0]), tuple(sections), subtitle)


def _has_rounded_working(solution: WorkedSolution) -> bool:
    lines = equations_in(part for case in solution.cases for step in case.steps for part in step.parts)
    return any(without_rounded_working(line) is not line for line in lines)


def _title_from_file(problem: Problem) -> str:
    keys = {"svd": "title.svd", "matrix": "title.matrix"}
    topic = say(
        "solutions." + (keys.get(problem.given.key, "title") if problem.given else "derivation.title")
    )
    if problem.place.file == CALL.file:
        return topic
    return say("solutions.title.file", title=topic, file=Path(problem.place.file).name)


def _body(solution: WorkedSolution, pictures: Illustrator | None) -> Iterator[Block]:
    problem = solution.problem
    if problem.about:
        yield Paragraph(own_words(problem.about))
    for number, case in enumerate(solution.cases, 1):
        voice = Voice.of(solution, case)
        if solution.is_derivation:
            yield from _blocks((part for step in case.steps for part in step.parts), voice, lambda kind: None)
        elif case.conditions:
            if number == 1:  # the statement is the same in every case
                yield from _sections(replace(case, steps=case.steps[:1]), voice, problem, pictures)
            heading = voice.words(said("case.heading", number=number, conditions=case.conditions))
            rest = replace(case, steps=case.steps[1:])
            yield Section(heading, tuple(_sections(rest, voice, problem, pictures)))
        else:
            yield from _sections(case, voice, problem, pictures)


def _sections(case: Case, voice: Voice, problem: Problem, pictures: Illustrator | None) -> Iterator[Section]:
    def draw(kind: str) -> Picture | None:
        return pictures(kind, case.model, problem) if pictures and case.model else None

    number = 0
    for step in case.steps:
        heading = voice.words(step.topic)
        if step.topic.key not in _UNNUMBERED:
            number += 1
            heading = (f"{number}. ", heading)
        yield Section(heading, tuple(_blocks(step.parts, voice, draw)))


def _paragraph_of(sentence: Said) -> str:
    """The reason for a line of a derivation has one to itself."""
    return sentence.key if sentence.key == "derivation.because" else "running text"


def _blocks(parts: Iterable[Part], voice: Voice, draw: Callable[[str], Picture | None]) -> Iterator[Block]:
    """Sentences that follow one another make one paragraph."""
    words = voice.words
    for are_sentences, run in groupby(parts, key=lambda part: isinstance(part, Said) and _paragraph_of(part)):
        if are_sentences:
            yield Paragraph(_joined((words(part) for part in run if isinstance(part, Said)), " "))
            continue
        for part in run:
            match part:
                case Shown():
                    yield voice.equation(part)
                case Noticed():
                    yield Note(tuple(_blocks(part.parts, voice, draw)))
                case Tabled(header, rows):
                    yield Table(tuple(map(words, header)), tuple(tuple(map(words, row)) for row in rows))
                case Drawn(kind) if picture := draw(kind):
                    yield Figure(picture, words(said(f"picture.{kind}")))
