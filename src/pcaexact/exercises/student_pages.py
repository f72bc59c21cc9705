"""The pages that students get. They hold no answer."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from string import ascii_uppercase

from pcaexact.catalogue import say
from pcaexact.exact.matrix import Matrix
from pcaexact.exercises.exercise import Exercise
from pcaexact.exercises.questions_in_words import sentences
from pcaexact.exercises.sheet import HandMarked, Question, Sheet, SheetPart, shown
from pcaexact.notation.printer import text
from pcaexact.notation.tree import Grid, Node, walk
from pcaexact.teach.document import AnswerSpace, Block, Emphasis, Paragraph, Section, Text

_ROW_WIDTH = 72
_SPACE = "\N{NO-BREAK SPACE}"
GAP = _SPACE * 6 + " "
_BLANK = "_" * 12


def on_new_page(title: str, section: Section) -> Section:
    """Each sheet after the first starts a page, and repeats the title, since it is handed out alone."""
    return Section((title, " · ", section.heading), section.blocks, new_page=True)


def name_of(sheet: Sheet) -> str:
    if sheet.id == sheet.version:
        return say("sheets.version", id=sheet.id)
    name = say("sheets.exercise" if sheet.is_bare else "sheets.sheet", id=sheet.id)
    return f"{name} · {say('sheets.version', id=sheet.version)}" if sheet.version else name


def worth(points: Fraction) -> str:
    return say("sheets.points", count=shown(points))


def page_of(sheet: Sheet) -> Section:
    name = say("sheets.name", name=sheet.student or _BLANK * 3)
    header = tuple(piece for line in sheet.header for piece in (" · ", line))[1:]
    top: list[Text] = [header, (name, GAP, say("sheets.total", points=worth(sheet.points)))]
    if sheet.is_bare:
        (only,) = sheet.questions
        return Section(name_of(sheet), (Paragraph(top[1]), *only.blocks, *_parts(only)))
    tasks = [question.task for question in sheet.questions if isinstance(question.task, Exercise)]
    rules = list(dict.fromkeys(rule for task in tasks for rule in task.rules))
    are_shared = len({getattr(task.problem.given, "order", "") for task in tasks}) < 2
    top += [sheet.about, sentences(*rules) if are_shared else ""]
    questions = (Section(heading, tuple(_asked(group, are_shared))) for heading, group in numbered(sheet))
    return Section(name_of(sheet), (*map(Paragraph, filter(None, top)), *questions))


def numbered(sheet: Sheet) -> Iterator[tuple[Text, list[Question]]]:
    """Each question's heading, with the question and those that continue it."""
    for number in dict.fromkeys(question.number for question in sheet.questions):
        group = [question for question in sheet.questions if question.number == number]
        points = worth(sum((question.points for question in group), Fraction()))
        title = f"{number}. {group[0].title}" if group[0].title else say("sheets.question", number=number)
        yield f"{title} ({points})", group


def _asked(group: Sequence[Question], are_rules_above: bool) -> Iterator[Block]:
    earlier = None
    for k, question in enumerate(group):
        task = question.task
        if k and question.title:
            yield Paragraph(Emphasis(question.title, True))
        if isinstance(task, Exercise) and are_rules_above:
            yield from (*task.setting_after(earlier), *task.working)
            earlier = task
        else:
            yield from question.blocks
        yield from _parts(question)


def lettered(part: SheetPart) -> Text:
    """The prompt, with its letter and its points unless the heading says all that."""
    letter = part.label.lstrip("0123456789")
    return (
        (f"({letter}){_SPACE}", part.prompt, f" ({worth(part.points).replace(' ', _SPACE)})")
        if letter
        else part.prompt
    )


def _parts(question: Question) -> Iterator[Block]:
    for part in question.parts:
        if part.kind in ("slip", "proof"):
            yield Paragraph((lettered(part), " ", _BLANK * (2 if part.kind == "proof" else 1)))
            continue
        yield Paragraph(lettered(part))
        if isinstance(part.task, HandMarked):
            yield AnswerSpace(part.task.space)
        elif part.part and part.part.choices:
            yield from _options(part.part.choices)
        else:
            value = part.part and part.part.value
            yield AnswerSpace(3 if isinstance(value, Matrix) and not value.is_vector else 2)


def _options(choices: Sequence[Node]) -> Iterator[Paragraph]:
    """As many to a line as there is room for."""
    across = max(1, _ROW_WIDTH // (max(map(_width, choices)) + 4))
    across = 2 if across == 3 else across
    options = [
        (Emphasis(f"{ascii_uppercase[k]}.", True), _SPACE, node, GAP) for k, node in enumerate(choices)
    ]
    return (Paragraph(tuple(options[k : k + across])) for k in range(0, len(choices), across))


def _width(option: Node) -> int:
    """In characters. A matrix is as wide as one of its rows."""
    return len(text(option)) // max(len(n.rows) if isinstance(n, Grid) else 1 for n in walk(option))
