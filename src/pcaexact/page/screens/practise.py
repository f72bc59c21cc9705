"""Practise: a shipped topic or the teacher's assignment, one sheet at a time."""

import re

from pcaexact import limits
from pcaexact.catalogue import current
from pcaexact.exercises.exercise import Exercise
from pcaexact.exercises.sheet import Sheet
from pcaexact.grading.columns import answers_file
from pcaexact.page.controls import TYPING, aside, button, card, row, select
from pcaexact.page.course import OWN, Course
from pcaexact.page.markup import Html, joined, remembered, tag, words
from pcaexact.page.screens.answer_fields import AnswerFields
from pcaexact.page.screens.questions import Shown, question_card
from pcaexact.page.visit import Visit

_TOPIC, _SHEET, _STUDENT = "practise.topic", "practise.sheet", "student"
LINKED = {_TOPIC: "", _SHEET: ""}


def show(visit: Visit) -> Html:
    course = visit.course
    topic = visit.choice(_TOPIC, course.topics)
    ids = list(course.texts(topic))
    id = visit.choice(_SHEET, ids)
    if visit.does("another"):
        later = ids[ids.index(id) + 1 :] + ids
        id = next((other for other in later if not visit.get(f"solved.{topic}.{other}")), later[0])
        visit.focus = "heading"
    visit.set(_TOPIC, topic)
    visit.set(_SHEET, id)
    sheet, questions = _opened(course, topic, id)
    prefix, cards, right = f"answer.{topic}.{id}", [], 0
    for shown in questions:
        number, title = shown.question.number, shown.question.title if topic == OWN else _title(topic)
        heading = joined(
            words("practise.question", number=number) if number else None,
            ". " * bool(number and title),
            title,
        )
        html, count = question_card(visit, prefix, shown, heading or sheet.title, _to_working(visit, shown))
        cards.append(html)
        right += count
    total = sum(not part.by_hand for part in sheet.parts)
    visit.set(f"solved.{topic}.{id}", "1" if right == total > 0 else None)
    introduction = (tag("p", text) for text in (*sheet.header, sheet.about) if text)
    return joined(
        _chooser(visit, topic, ids, id),
        introduction,
        cards,
        card(
            row(
                tag(
                    "p",
                    words(
                        "practise.done" if right == total else "practise.progress", right=right, total=total
                    ),
                    id="progress",
                ),
                button(words("practise.another"), "another", look="primary" * (right == total))
                if ids[1:]
                else None,
            ),
            _saving(visit, prefix, sheet),
            aside(words("practise.secret")),
            look="closing",
        ),
    )


@remembered
def _opened(course: Course, topic: str, id: str) -> tuple[Sheet, list[Shown]]:
    sheet = course.sheet(topic, id)
    return sheet, [Shown(sheet, question) for question in sheet.questions]


def _title(topic: str) -> str:
    return current().find(f"page.topic.{topic}") or topic


def _chooser(visit: Visit, topic: str, ids: list[str], id: str) -> Html:
    solved = {other for other in ids if visit.get(f"solved.{topic}.{other}")}
    names = {
        other: (other if topic == OWN else str(k)) + " ✓" * (other in solved)
        for k, other in enumerate(ids, 1)
    }
    topics = {name: _title(name) for name in visit.course.topics}
    return row(
        select(_TOPIC, words("practise.topic"), topics, topic) if topic != OWN else None,
        select(_SHEET, words("practise.sheet" if topic == OWN else "practise.exercise"), names, id)
        if ids[1:]
        else None,
        tag("span", words("practise.solved", count=len(solved)), class_="count") if solved else None,
    )


def _to_working(visit: Visit, shown: Shown) -> Html | None:
    """A button that takes the question's table to "Show your working"."""
    from pcaexact.page.screens.given_form import stated_from

    task, label = shown.question.task, shown.question.parts[0].label
    if not (
        isinstance(task, Exercise)
        and task.problem.given
        and (stated := stated_from(task.problem.given, task.model))
    ):
        return None
    if visit.does("work", label):
        if any(visit.get(name) != text for name, text in stated.fields("working").items()):
            visit.replace({**stated.fields("working"), "working.lines": None})
        visit.set("view", "working")
    return row(button(words("practise.work"), "work", label))


def _saving(visit: Visit, prefix: str, sheet: Sheet) -> Html:
    """The file holds what is typed, checked or not."""
    student = visit.get(_STUDENT).strip()
    is_unnamed = visit.does("save") and not student
    if visit.does("save"):
        answers = {
            part.label: AnswerFields(visit, f"{prefix}.{part.label}", part).text for part in sheet.parts
        }
        name = re.sub(r'[\s/\\:*?"<>|]+', "-", f"{student[:40]} {sheet.id}.csv")
        visit.download = None if is_unnamed else (name, answers_file(sheet, student, answers).decode())
        visit.focus = _STUDENT if is_unnamed else ""
    field = tag(
        "input",
        type="text",
        id=_STUDENT,
        name=_STUDENT,
        maxlength=limits.NAME_CHARACTERS,
        data_quiet=True,
        **TYPING,
    )
    return joined(
        row(
            tag("div", tag("label", words("practise.name"), for_=_STUDENT), field, class_="field"),
            button(words("practise.save"), "save"),
        ),
        tag("p", words("practise.unnamed"), class_="trouble", role="alert") if is_unnamed else None,
    )
