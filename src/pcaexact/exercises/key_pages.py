"""The pages that the teacher keeps: each sheet's key with its worked solutions, and one table of all keys."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pcaexact.catalogue import say
from pcaexact.exact.polynomial import Polynomial
from pcaexact.exercises.exercise import Exercise, Part, Slip
from pcaexact.exercises.proofs.question import ProofQuestion
from pcaexact.exercises.proofs.slip import SlipInProof
from pcaexact.exercises.questions_in_words import sentences
from pcaexact.exercises.sheet import Question, Sheet, SheetPart, shown
from pcaexact.exercises.student_pages import GAP, lettered, numbered
from pcaexact.language.words import parse_expression
from pcaexact.model import quantities as q
from pcaexact.notation.printer import text
from pcaexact.notation.tree import Grid, Node, walk
from pcaexact.problem.assignment import Assignment
from pcaexact.teach.document import (
    Block,
    Code,
    Document,
    Emphasis,
    Equation,
    Paragraph,
    Section,
    Table,
    Text,
    worded,
)
from pcaexact.teach.solution import Detail, Route, document_of, solution_of

_MOST_ACROSS = 4
_MOST_ROWS = 60
"""More cannot be read on one page."""


def different(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Students who have the same version share a key."""
    stated = {s.version: s.stated for s in sheets if isinstance(s.stated, Assignment) and s.version}
    return [Sheet(name, replace(one, student="")) for name, one in stated.items()] or list(sheets)


def key_of(sheet: Sheet, solved: set[str] | None = None) -> Section:
    """The answers, and then the worked solution. One that is in `solved` stands in an earlier key."""
    heading = say("sheets.key.heading", id=sheet.id) + (f" · {sheet.student}" if sheet.student else "")
    groups = list(numbered(sheet))
    answers = [
        [block for one in group for part in one.parts for block in _keyed(part)] for _, group in groups
    ]
    solved = set() if solved is None or sheet.is_bare else solved
    solutions = (section for question in sheet.questions for section in _solution(question, solved))
    if sheet.is_bare:
        return Section(heading, (*answers[0], *solutions))
    sections = (Section(title, tuple(blocks)) for (title, _), blocks in zip(groups, answers, strict=True))
    return Section(heading, (*sections, *solutions))


def _keyed(part: SheetPart) -> Iterator[Block]:
    """Only a matrix needs lines of its own."""
    answer = part.answer
    if (
        part.kind in ("open", "proof")
        and isinstance(answer, Node)
        and not any(isinstance(n, Grid) for n in walk(answer))
    ):
        yield Paragraph((lettered(part), GAP, answer))
    else:
        yield from (Paragraph(lettered(part)), *answer_to(part))


def _solution(question: Question, solved: set[str]) -> Iterator[Section]:
    task = question.task
    if isinstance(task, Exercise | ProofQuestion):
        problem = task.problem if isinstance(task, Exercise) else task.derivation
        if (name := repr((problem.given, problem.ask, problem.claims))) not in solved:
            solved.add(name)
            heading = say("sheets.key.solution" if isinstance(task, Exercise) else "sheets.key.derivation")
            yield Section(
                f"{heading} · {question.span}" if question.number else heading, worked(task), folded=True
            )


def worked(task: Exercise | ProofQuestion, detail: Detail = "standard") -> tuple[Block, ...]:
    """The question has said what it is about."""
    if isinstance(task, ProofQuestion):
        return document_of(solution_of(replace(task.derivation, about=None), detail=detail)).blocks
    route: Route = "svd" if any(part.answer.reads(q.sigma) for part in task.parts) else "eigen"
    return document_of(solution_of(replace(task.problem, about=None), route=route, detail=detail)).blocks


def answer_to(part: SheetPart) -> Iterator[Block]:
    task = part.task
    if isinstance(task, SlipInProof):
        yield Paragraph(worded("sheets.proof-slip.found", line=task.line))
        yield Equation(task.correction)
    elif isinstance(task, ProofQuestion) and task.style == "order":
        yield Paragraph(sentences(Emphasis(part.answer, True), worded("sheets.order.key")))
    elif isinstance(task, ProofQuestion):
        yield Paragraph(part.answer)
    elif not isinstance(task, Exercise):
        yield Paragraph(sentences(Emphasis(f"({say('sheets.key.by-hand')})"), part.answer))
    elif task.slip:
        yield from slip_key(task.slip)
    elif part.part:
        yield from _choice_key(part.part) if part.part.choices else [Equation(part.part.written)]


def _choice_key(part: Part) -> Iterator[Block]:
    yield Paragraph((Emphasis(f"{part.right_letter}. ", True), part.written))
    for option in part.options:
        if option.mistakes and not option.is_right:
            lesson = " ".join(mistake.text for mistake in option.mistakes)
            yield Paragraph(worded("sheets.key.lettered", letter=option.letter, lesson=lesson))


def slip_key(slip: Slip) -> Iterator[Block]:
    right = worded("sheets.slip.right") if slip.correction else ""
    yield Paragraph(sentences(Emphasis(worded("sheets.slip.found", line=slip.line), True), right))
    yield from [Equation(parse_expression(slip.correction))] if slip.correction else []
    yield from (Paragraph(mistake.text) for mistake in slip.mistakes)


def table_of_keys(sheets: Sequence[Sheet]) -> Document:
    """Parts run down the page for a few sheets, and across it for a class. What all share is said once."""
    title, parts = say("sheets.key.table", title=sheets[0].title), sheets[0].parts
    names: list[Text] = [sentences(sheet.id, sheet.student) for sheet in sheets]
    answers = [[_in_a_cell(sheet.parts[k]) for sheet in sheets] for k in range(len(parts))]
    if len(sheets) <= _MOST_ACROSS:
        header = say("sheets.key.part"), say("sheets.key.points"), *names
        rows = ((part.label, shown(part.points), *row) for part, row in zip(parts, answers, strict=True))
        return Document(title, (Table(header, tuple(rows)),), overview=len(parts) <= _MOST_ROWS)
    varying = {part.label: row for part, row in zip(parts, answers, strict=True) if len(set(row)) > 1}
    same = [
        (f"{part.label}: ", row[0], "; ")
        for part, row in zip(parts, answers, strict=True)
        if part.label not in varying
    ]
    table = Table((say("sheets.key.sheet"), *varying), tuple(zip(names, *varying.values(), strict=True)))
    shared = Paragraph((say("sheets.key.same"), " ", *same[:-1], *(last[:2] for last in same[-1:])))
    return Document(
        title,
        (*([shared] if same else []), *([table] if varying else [])),
        overview=len(sheets) <= _MOST_ROWS,
    )


def _in_a_cell(part: SheetPart) -> Text:
    """Numbers stand as they are typed, on one line, since stacked ones would be tiny."""
    if part.by_hand:
        return Emphasis(say("sheets.key.by-hand"))
    if part.kind == "open" and part.part and not isinstance(part.part.value, Polynomial):
        return Code(text(part.part.written).replace("], [", "; ").replace("[[", "[").replace("]]", "]"))
    return part.answer
