"""The questions of a sheet, each with its fields, its marks and its hints."""

from typing import NamedTuple

from pcaexact.exercises.exercise import Exercise
from pcaexact.exercises.sheet import Question, Sheet
from pcaexact.grading.marks import Outcome
from pcaexact.grading.policy import Rules
from pcaexact.grading.scripts import mark_of
from pcaexact.page.controls import aside, button, card, guarded, row, sign_keys
from pcaexact.page.findings import badge, lessons
from pcaexact.page.markup import Html, Part, joined, message, remembered, tag, typeset, words
from pcaexact.page.screens.answer_fields import AnswerFields
from pcaexact.page.visit import Visit

_KINDS = {
    Outcome.RIGHT: "exact",
    Outcome.CARRIED: "carried",
    Outcome.TRIVIAL: "carried",
    Outcome.WRONG: "wrong",
}


class Shown:
    """A question that is kept between keys, with its words typeset."""

    def __init__(self, sheet: Sheet, question: Question) -> None:
        self.sheet, self.question = sheet, question
        self.setting = typeset(question.blocks)
        self.prompts = [joined(part.prompt) for part in question.parts]


class Told(NamedTuple):
    """The kind of an answer's verdict, and the feedback."""

    kind: str = ""
    html: Html = Html()


def question_card(
    visit: Visit, prefix: str, shown: Shown, heading: Part, extra: Part = None
) -> tuple[Html, int]:
    """And how many parts are right. The names of its fields start with `prefix`."""
    parts, right = [], 0
    checked: tuple[tuple[str, str], ...] = ()
    for part in shown.question.parts:
        answer = AnswerFields(visit, f"{prefix}.{part.label}", part)
        if visit.does("switch", part.label):
            answer = answer.switched()
            visit.focus = answer.first_field
        if visit.does("check", part.label):
            visit.set(f"{answer.name}.checked", answer.text)
        text = visit.get(f"{answer.name}.checked")
        checked += ((part.label, text),)
        # A verdict is shown only beside the very text that it is about.
        told = _told(shown, checked) if text and text == answer.text else Told()
        parts.append(_part(visit, shown, answer, told.html))
        right += told.kind == "exact"
    is_wide = shown.question.parts[0].kind in ("proof", "slip")
    cards = card(tag("h2", heading), shown.setting, extra, look="sticky"), card(parts)
    return tag("div", cards, class_="columns" if is_wide else "columns uneven"), right


def _part(visit: Visit, shown: Shown, answer: AnswerFields, feedback: Html) -> Html:
    part, label = answer.part, answer.part.label
    prompt, is_hinted = f"prompt-{label}", part.part is not None
    is_unchecked = answer.text not in ("", visit.get(f"{answer.name}.checked"))
    if visit.does("check", label):
        feedback = feedback or aside(words("answer.blank"))
        visit.announcement = feedback
    hints, has_more = _hints(visit, shown, answer) if is_hinted else (None, False)
    controls = row(
        button(words("answer.check"), "check", label, look="primary" * is_unchecked, described_by=prompt),
        button(words("answer.more" if hints else "answer.hint"), "hint", label, described_by=prompt)
        if has_more
        else None,
        button(
            words("answer.line" if answer.in_grid else "answer.grid"),
            "switch",
            label,
            look="quiet",
            described_by=prompt,
        )
        if answer.has_grid
        else None,
        sign_keys(f"{answer.name}.box", answer.signs) if answer.signs else None,
    )
    numbered = tag("span", f"({label})", class_="label") if len(shown.prompts) > 1 else None
    return tag(
        "div",
        tag("p", numbered, shown.prompts[shown.question.parts.index(part)], class_="prompt", id=prompt),
        answer.html(prompt),
        aside(words("answer.by-hand")) if part.by_hand else controls,
        tag("div", feedback, class_="feedback"),
        hints,
        class_="part",
        id=f"part-{label}",
    )


def _hints(visit: Visit, shown: Shown, answer: AnswerFields) -> tuple[Html | None, bool]:
    """Those taken so far, and whether there are more."""
    name, is_asked = f"{answer.name}.hints", visit.does("hint", answer.part.label)
    if not (taken := visit.number(name) + is_asked):
        return None, True
    hints = _ladder(shown, answer.part.position, taken > 1)
    has_more = taken < 2 or taken < len(hints)
    if is_asked:
        visit.set(name, taken)
        visit.announcement = hints[:taken][-1]
        visit.focus = "" if has_more else answer.first_field
    return tag("div", hints[:taken], class_="hints"), has_more


@remembered
def _ladder(shown: Shown, position: int, in_full: bool) -> list[Html]:
    from pcaexact.page.screens.hints import next_steps, nudge

    exercise = shown.question.task
    assert isinstance(exercise, Exercise)
    steps: list[Html] = []
    trouble = guarded(lambda: steps.extend(next_steps(exercise, position))) if in_full else None
    return [nudge(exercise, position), *([trouble] if trouble else steps)]


@remembered
def _told(shown: Shown, checked: tuple[tuple[str, str], ...]) -> Told:
    """Of the last answer; the others count for signs and follow-through. The right one is not given away."""
    ruling = mark_of(shown.sheet, dict(checked), checked[-1][0], Rules(shows_steps=False)).ruling
    kind = _KINDS.get(ruling.outcome, "undecided")
    if kind == "carried":
        told: Part = words("mark.follows", parts=", ".join(f"({label})" for label in ruling.follows))
    elif ruling.reason or ruling.mistakes or kind == "exact":
        told = ruling.reason
    else:
        told = words(f"mark.why.{ruling.outcome}")
    doubt = aside(message(ruling.doubt)) if ruling.doubt and not ruling.reason else None
    verdict = tag("p", badge(kind, words(f"mark.{kind}")), " ", told)
    return Told(kind, joined(verdict, lessons(ruling.mistakes, together=ruling.together), doubt))
