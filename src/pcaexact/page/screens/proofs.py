"""Proofs: read a built-in derivation, answer a question on it, or drop one of its assumptions."""

from itertools import takewhile

from pcaexact.catalogue import say
from pcaexact.errors import InputError
from pcaexact.page.controls import aside, button, card, guarded, row, select
from pcaexact.page.markup import Html, joined, remembered, tag, typeset, words
from pcaexact.page.reveals import pieces_of, stepper
from pcaexact.page.screens import dropped_assumption
from pcaexact.page.screens.questions import Shown, question_card
from pcaexact.page.visit import Visit
from pcaexact.problem.statement import Problem
from pcaexact.teach.derivations import TOPICS, topic_named
from pcaexact.teach.document import Paragraph
from pcaexact.teach.solution import document_of, solution_of

_TOPIC, _SECTION, _TASK, _DEAL = "proofs.topic", "proofs.section", "proofs.task", "proofs.deal"
LINKED = {_TOPIC: "perpendicular", _SECTION: "0", _TASK: "read", _DEAL: "0"}
_TASKS = ("read", "order", "gaps", "slip", "drop")


def show(visit: Visit) -> Html:
    titles = {topic.name: topic.title for topic in TOPICS}
    topic, task = visit.choice(_TOPIC, [LINKED[_TOPIC], *titles]), visit.choice(_TASK, _TASKS)
    problems = _problems(topic)
    sections = {str(at): problem.title or "" for at, problem in enumerate(problems)}
    section = visit.choice(_SECTION, list(sections))
    tasks = (
        tag(
            "label",
            tag("input", type="radio", name=_TASK, value=name, checked=name == task, class_="unseen"),
            words(f"proofs.{name}"),
            class_="button",
        )
        for name in _TASKS
    )
    return joined(
        row(
            select(_TOPIC, words("proofs.topic"), titles, topic),
            select(_SECTION, words("proofs.section"), sections, section) if problems[1:] else None,
        ),
        tag("div", tasks, class_="row segments", role="radiogroup", aria_label=say("page.proofs.task")),
        guarded(lambda: _task(visit, topic, int(section), task)),
    )


@remembered
def _problems(topic: str) -> list[Problem]:
    return topic_named(topic).problems()


def _task(visit: Visit, topic: str, section: int, task: str) -> Html:
    problem = _problems(topic)[section]
    heading, name = tag("h2", problem.title), f"proof.{topic}.{section}"
    if task in ("read", "drop"):
        setting, lines = _derivation(topic, section)
        if task == "drop":
            return card(heading, setting, dropped_assumption.show(visit, f"{name}.holds", problem))
        return card(heading, setting, stepper(visit, "proofs.shown", (topic, section), lines, least=1))
    deal = visit.number(_DEAL) + visit.does("another")
    visit.set(_DEAL, deal)
    if (shown := _question(topic, section, task, deal)) is None:
        return card(heading, aside(words("proofs.unsuited")))
    html, _ = question_card(visit, f"{name}.{task}.{deal}", shown, problem.title or "")
    return joined(html, row(button(words("practise.another"), "another")))


@remembered
def _derivation(topic: str, section: int) -> tuple[Html, list[Html]]:
    """What is assumed, and the lines, each proved just now."""
    blocks = document_of(solution_of(_problems(topic)[section])).blocks
    *setting, _ = takewhile(lambda block: isinstance(block, Paragraph), blocks)  # the last leads to a line
    return typeset(setting), list(pieces_of(blocks[len(setting) :]))


@remembered
def _question(topic: str, section: int, style: str, deal: int) -> Shown | None:
    """None where the derivation is too short or too loosely knit for this style."""
    from pcaexact.exercises.drawing_sheets import make_sheets
    from pcaexact.problem.assignment import Assignment, Item, Proof

    derivation = _problems(topic)[section]
    item = Item(Problem(derivation.place), proof=Proof(derivation, style))  # type: ignore[arg-type]
    try:
        (sheet,) = make_sheets(Assignment(derivation.place, (item,)), seed=deal)
    except InputError:
        return None
    return Shown(sheet, sheet.questions[0])
