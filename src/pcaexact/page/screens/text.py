"""Check a text: a chapter, typeset, with the verdicts under the passages that they concern."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pcaexact import limits
from pcaexact.catalogue import say
from pcaexact.checking.problems import check_problem
from pcaexact.errors import InputError
from pcaexact.language.declarations import Declarations, declarations_of
from pcaexact.page.controls import action, aside, button, card, file_opener, folded, guarded, row, text_area
from pcaexact.page.findings import badge, displayed, evidence
from pcaexact.page.markup import Html, joined, message, remembered, tag, words
from pcaexact.page.uploads import text_of_upload, within_limit
from pcaexact.page.visit import Visit
from pcaexact.plain_text import shortened
from pcaexact.problem.statement import Line
from pcaexact.problem.text_files import without_files

LINKED: dict[str, str] = {}
_TEXT, _SUFFIX, _CHECKED = "text.text", "text.suffix", "text.checked"
_SUFFIXES = (".md", ".markdown", ".qmd", ".rmd", ".tex", ".ipynb", ".txt")
_KINDS = ("wrong", "carried", "undecided", "unread", "rounded", "exact")
"""Worst first. A passage is marked as right only if nothing in it was left unread."""
_PASSING = ("exact", "rounded")
_EXAMPLE = {
    "matrix": r"$$S = \begin{bmatrix} 5 & 2 \\ 2 & 2 \end{bmatrix}$$",
    "lambda_1": r"$\lambda_1 = 6$",
    "lambda_2": r"$\lambda_2 = 1$",
    "v_1": "$v_1 = (0.894, 0.447)$",
    "v_2": "$v_2 = (0.447, 0.894)$",
}


class Remark(NamedTuple):
    """What is said of one statement."""

    line: int
    kind: str
    html: Html


def show(visit: Visit) -> Html:
    refusal = guarded(lambda: _take_file(visit)) if visit.does("file") else None
    if visit.does("example"):
        visit.replace({_TEXT: say("page.text.example", **_EXAMPLE), _SUFFIX: None})
    if visit.does("clear"):
        visit.replace({_TEXT: "", _SUFFIX: None})
        visit.focus = _TEXT
    if visit.does("go"):
        visit.focus = f"line-{visit.action[1]}"
    text = visit.get(_TEXT)
    if visit.action and visit.action[0] in ("check", "example", "file") and not refusal:
        visit.set_note_on(_CHECKED, text, "1")
        visit.focus = "report"
    entry = card(
        tag("h2", tag("label", words("text.label"), for_=_TEXT)),
        text_area(_TEXT, "", rows=9, data_quiet=True),
        refusal,
        row(
            button(words("text.check"), "check", look="primary"),
            file_opener(words("text.open"), ",".join(_SUFFIXES), "file"),
            button(words("example"), "example"),
            button(words("clear"), "clear", look="quiet"),
        ),
    )
    if not visit.note_on(_CHECKED, text):
        return entry
    heading = tag("h2", words("text.report"), id="report", tabindex=-1)
    return joined(entry, card(heading, guarded(lambda: _report(text, visit.get(_SUFFIX))), id="chapter"))


def _take_file(visit: Visit) -> None:
    suffix = Path(visit.action[1]).suffix.lower()
    if suffix not in _SUFFIXES:
        raise InputError(say("page.text.kinds", suffixes=", ".join(_SUFFIXES)))
    visit.replace({_TEXT: text_of_upload(*visit.action[1:]), _SUFFIX: suffix})


@remembered
def _report(text: str, suffix: str) -> Html:
    # These need NumPy and the readers of Markdown and LaTeX, which a browser fetches only now.
    from pcaexact.inference.inferred import problems_of_document
    from pcaexact.page.screens.chapter import passages_of

    if not within_limit(text).strip():
        raise InputError(say("page.text.empty"))
    path, remarks, readings = Path("text" + suffix * (suffix in _SUFFIXES)), [], []
    with without_files():
        passages = list(passages_of(text, path))
        for problem in problems_of_document(text, path):
            result, declarations = check_problem(problem), declarations_of(problem)
            readings += [result.reading] if result.reading else []
            for claim in result.claims:
                kind, said = claim.verdict.value, _claim(Line(claim.claim, claim.place), declarations)
                label = badge(
                    kind, words("text.arithmetic") if claim.is_arithmetic and claim.passed else None
                )
                html = joined(tag("div", said, label, class_="stated"), evidence(claim.finding))
                remarks.append(Remark(claim.place.line or 1, kind, html))
            for unread in result.unread:
                html = joined(
                    tag("code", shortened(unread.text, limits.QUOTED_CHARACTERS)),
                    aside(message(unread.reason)),
                )
                remarks.append(Remark(unread.place.line or 1, "unread", html))
    remarks.sort(key=lambda remark: remark.line)
    inferred = (
        folded(words("text.reading"), (tag("pre", reading) for reading in readings)) if readings else None
    )
    return joined(_overview(remarks), inferred, tag("div", _marked(passages, remarks), class_="chapter"))


def _claim(line: Line, declarations: Declarations) -> Html:
    with suppress(InputError):
        if len(line.text) <= limits.TYPESET_CLAIM:
            return displayed(line.text, declarations.claim(line))
    return displayed(line.text)


def _overview(remarks: Sequence[Remark]) -> Html:
    counts = Counter(remark.kind for remark in remarks)
    tally = (
        badge(kind, joined(words(f"verdict.{kind}"), f": {counts[kind]}")) for kind in _KINDS if counts[kind]
    )
    slips = dict.fromkeys(remark.line for remark in remarks if remark.kind == "wrong")
    jumps = (
        tag("button", words("text.line", line=line), type="button", data_do=action("go", str(line)))
        for line in slips
    )
    return joined(
        row(*tally),
        row(tag("span", words("text.slips"), class_="count"), *jumps) if slips else None,
        aside(words("text.nothing")) if set(counts) <= {"unread"} else None,
    )


def _marked(passages: Sequence[tuple[int, Html]], remarks: Sequence[Remark]) -> Iterator[Html]:
    """A remark goes under the last passage that starts at its line or above, so none is left out."""
    passages = passages or [(1, Html())]
    waiting = list(reversed(remarks))
    for at, (_, html) in enumerate(passages):
        own = []
        while waiting and (at + 1 == len(passages) or waiting[-1].line < passages[at + 1][0]):
            own.append(waiting.pop())
        worst = next((kind for kind in _KINDS if any(remark.kind == kind for remark in own)), "plain")
        yield tag("div", html, _notes(own), class_=f"passage {worst}")


def _notes(remarks: Sequence[Remark]) -> Iterator[Html]:
    """Failures stand open. The rest is folded, so that the text can still be read."""
    anchored: set[int] = set()
    for remark in remarks:
        if remark.kind not in (*_PASSING, "unread"):
            id = None if remark.line in anchored else f"line-{remark.line}"
            anchored.add(remark.line)
            where = aside(words("text.line", line=remark.line))
            yield tag("div", where, remark.html, class_="failure", id=id, tabindex=-1)
    for kinds, key in ((_PASSING, "text.hold"), (("unread",), "text.unread")):
        if some := [tag("li", x.html, value=x.line) for x in remarks if x.kind in kinds]:
            yield folded(badge(kinds[0], words(key, count=len(some))), tag("ol", some, class_="verdicts"))
