"""Show your working: each line gets its verdict as it is typed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pcaexact import limits
from pcaexact.catalogue import say
from pcaexact.errors import InputError
from pcaexact.exercises.questions_in_words import setting
from pcaexact.limits import PAGE_LINES
from pcaexact.model import quantities as q
from pcaexact.page.controls import (
    Trouble,
    aside,
    button,
    card,
    cause_of,
    folded,
    guarded,
    row,
    sign_keys,
    text_area,
)
from pcaexact.page.findings import SIGNS, badge, displayed, evidence
from pcaexact.page.markup import Html, joined, message, remembered, tag, typeset, words
from pcaexact.page.screens.given_form import Stated, form, problem_of, take_file
from pcaexact.page.screens.working_lines import Judged, Paper
from pcaexact.page.visit import Visit
from pcaexact.verdicts import Verdict

_PROBLEM = Stated("covariance", "5, 2\n2, 2")
LINKED = _PROBLEM.fields("working")
LINES = "working.lines"
_EXAMPLE = (
    "det(C - λI) = (5 - λ)(2 - λ) - 4\n= λ^2 - 7λ + 6\nλ_1 = 6, λ_2 = 1\n(5 - 6)x + 2y = 0\n"
    "v_1 = (1, 2)/√5\nscore((1, 2), 1) = 5/√5\nEVR_1 ≈ 85.7%"
)
_WORST_FIRST = ("wrong", "carried", "unread", "undecided", "rounded", "exact")


def show(visit: Visit) -> Html:
    if visit.does("example"):
        visit.replace({**LINKED, LINES: _EXAMPLE})
    if visit.does("clear"):
        visit.replace({LINES: ""})
        visit.focus = LINES
    refusal = take_file(visit, "working")
    stated, text = Stated.on(visit, "working", _PROBLEM), visit.get(LINES)
    judged: list[Judged] = []

    def verdicts() -> Html:
        judged.extend(_desk(stated).judged(text.split("\n")))
        return _verdicts(judged)

    problem = guarded(lambda: _setting(stated))
    results = Html() if isinstance(problem, Trouble) else guarded(verdicts)
    latest = _summary(judged)
    visit.announcement = Html() if visit.does("open") else latest
    return joined(
        card(
            tag("h2", words("working.problem")),
            problem,
            refusal,
            folded(words("working.change"), form("working", stated)),
        ),
        tag(
            "div",
            card(
                tag("h2", tag("label", words("working.lines"), for_=LINES)),
                _pad(text, judged),
                tag("p", latest, class_="latest"),
                sign_keys(LINES),
                row(button(words("example"), "example"), button(words("clear"), "clear", look="quiet")),
                folded(
                    words("working.how"),
                    tag("ul", (tag("li", words(f"working.how.{k}")) for k in range(1, 6))),
                ),
                look="sticky",
            ),
            card(tag("h2", words("working.verdicts")), results, id="verdicts"),
            class_="columns",
        ),
    )


@remembered
def _setting(stated: Stated) -> Html:
    problem, model = problem_of(stated)
    assert problem.given
    rows, columns = problem.given.table.shape
    notes = (aside(message(note)) for note in problem.given.notes)
    if rows * columns > limits.PAGE_ENTRIES:
        return joined(tag("p", words("working.large", rows=rows, columns=q.d(model))), notes)
    return joined(typeset(setting(model, problem.given)), notes)


@dataclass
class _Desk:
    """The lines last judged. A checker cannot take a line back, so after a change it reads them all again."""

    stated: Stated
    paper: Paper | None = None
    done: list[tuple[str, list[Judged]]] = field(default_factory=list)

    def judged(self, lines: Sequence[str]) -> list[Judged]:
        if len(lines) > PAGE_LINES:
            raise InputError(say("page.working.long", most=PAGE_LINES))
        lines = "\n".join(lines).rstrip().split("\n")
        pairs = zip(self.done, lines, strict=False)
        same = next(
            (at for at, ((old, _), new) in enumerate(pairs) if old != new), min(len(self.done), len(lines))
        )
        paper, self.paper = self.paper, None  # it is put back only if nothing goes wrong
        if paper is None or same < len(self.done):
            paper, self.done = Paper(*problem_of(self.stated)), self.done[:same]
            for number, (line, known) in enumerate(self.done, 1):
                has_failed = any(_kind(x) in ("wrong", "carried") for x in known)
                paper.checker.tells = "mistakes" if has_failed else "values"
                list(paper.judged(number, line))
        paper.checker.tells = "mistakes"
        for number, line in enumerate(lines[same:], same + 1):
            self.done.append((line, list(paper.judged(number, line))))
        self.paper = paper
        return [statement for _, statements in self.done for statement in statements]


_desk = remembered(_Desk)


def _kind(judged: Judged) -> str:
    return judged.finding.verdict.value if judged.finding else "unread" if judged.error else ""


def _pad(text: str, judged: Sequence[Judged]) -> Html:
    """The lines, with their numbers and verdicts in the margin."""
    rows = max(min(text.count("\n") + 2, PAGE_LINES + 1), 6)

    def margin(number: int) -> Html:
        kinds = {_kind(statement) for statement in judged if statement.line == number}
        kind = next((kind for kind in _WORST_FIRST if kind in kinds), "")
        return tag("div", tag("span", str(number)), tag("b", SIGNS.get(kind, ""), class_=kind))

    return tag(
        "div",
        tag("div", map(margin, range(1, rows + 1)), class_="margin", aria_hidden="true"),
        text_area(
            LINES, text, rows=rows, wrap="off", placeholder="det(C - λI) = λ^2 - 7λ + 6", data_patient=True
        ),
        class_="pad",
    )


def _first_slip(judged: Sequence[Judged]) -> Judged | None:
    return next((x for x in judged if x.finding and x.finding.verdict is Verdict.WRONG), None)


def _summary(judged: Sequence[Judged]) -> Html:
    """It stands right under the lines, where a phone's keyboard leaves it in view."""
    if not (stated := [statement for statement in judged if _kind(statement)]):
        return Html()
    last, slip = stated[-1], _first_slip(judged)
    return joined(
        words("working.line", line=last.line),
        " ",
        badge(_kind(last)),
        (" ", words("working.slip", line=slip.line)) if slip and slip is not last else None,
    )


def _verdicts(judged: Sequence[Judged]) -> Html:
    slip = _first_slip(judged)
    items = (
        tag("li", _statement(x, x is slip), value=x.line, class_=_kind(x) + " first" * (x is slip))
        for x in judged
    )
    return tag("ol", items, class_="verdicts") if judged else aside(words("working.empty"))


def _statement(judged: Judged, is_first_slip: bool) -> Iterator[Html]:
    if judged.maths is None:
        shown = tag("p", tag("code" if judged.error else "em", judged.text))
    else:
        shown = displayed(judged.text, None if judged.has_unknowns else judged.maths)
    if kind := _kind(judged):
        label = badge(kind, words("verdict.first") if is_first_slip else None)
    else:
        label = badge("unread", words("working.unchecked"))
    yield tag("div", shown, label, class_="stated")
    if judged.error:
        yield aside(cause_of(judged.error))
    elif judged.finding:
        yield evidence(judged.finding, hides_answer=True)
