"""Drop an assumption of a derivation, and see which lines fall with it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pcaexact.checking.problems import judge_for
from pcaexact.errors import InputError
from pcaexact.language.declarations import declarations_of
from pcaexact.output.formats.plain import one_line
from pcaexact.page.controls import aside, cause_of, checkbox, guarded
from pcaexact.page.findings import badge, evidence, value
from pcaexact.page.markup import Html, joined, tag, typeset, words
from pcaexact.page.visit import Visit
from pcaexact.problem.statement import Problem
from pcaexact.teach.document import Equation, Text, worded

_WEAKER = {
    "positive": "real",
    "nonzero": "real",
    "unit": "vector({0})",
    "psd": "symmetric({0})",
    "diagonal": "symmetric({0})",
    "symmetric": "matrix({0}, {0})",
    "orthogonal": "matrix({0}, {0})",
    "orthonormal": "matrix({0}, {1})",
}
"""What is left of a kind without its one promise."""


class Assumed(NamedTuple):
    told: Text
    key: str
    """Its place under `assume`, or the name as written under `let`."""
    weaker: str = ""
    """The kind that a name falls back to."""


def assumed_in(problem: Problem) -> Iterator[Assumed]:
    declarations = declarations_of(problem)
    for written, line in problem.let.items():
        symbol = next((symbol for symbol in declarations.symbols.values() if symbol.line == line), None)
        if symbol and symbol.kind in _WEAKER:
            family = "".join(line.text.partition(" for ")[1:])
            told = worded(f"page.drop.{symbol.kind}", name=value(written))
            yield Assumed(told, written, _WEAKER[symbol.kind].format(*symbol.sizes) + family)
    for place, line in enumerate(problem.assume):
        yield Assumed(declarations.claim(line), str(place))


def without(problem: Problem, dropped: list[Assumed]) -> Problem:
    weakened = {x.key: replace(problem.let[x.key], text=x.weaker) for x in dropped if x.weaker}
    gone = {x.key for x in dropped if not x.weaker}
    kept = tuple(line for place, line in enumerate(problem.assume) if str(place) not in gone)
    return replace(problem, let={**problem.let, **weakened}, assume=kept)


def show(visit: Visit, field: str, problem: Problem) -> Html:
    """Each assumption has a ticked box, whose field starts with `field`."""
    if not (assumed := list(assumed_in(problem))):
        return aside(words("drop.none"))
    holds = [bool(visit.get(f"{field}.{at}", "1")) for at in range(len(assumed))]
    boxes = (checkbox(f"{field}.{at}", x.told, holds[at], one_line(x.told)) for at, x in enumerate(assumed))
    dropped = [x for x, is_kept in zip(assumed, holds, strict=True) if not is_kept]
    chooser = tag("fieldset", tag("legend", words("drop.ask")), tag("div", boxes, class_="row"))
    return joined(chooser, guarded(lambda: _verdicts(visit, problem, without(problem, dropped))))


def _verdicts(visit: Visit, whole: Problem, weakened: Problem) -> Html:
    declarations = declarations_of(weakened)
    judge, items, kinds = judge_for(weakened, declarations), [], []
    for line in weakened.claims:
        try:
            finding = judge.judge(declarations.claim(line), line.place)
            kind, why = finding.verdict.value, evidence(finding)
        except InputError as error:
            kind, why = "unread", aside(words("drop.meaningless"), " ", cause_of(error))
        label = badge(kind, words(f"drop.verdict.{kind}") if kind in ("exact", "wrong", "unread") else None)
        stated = tag("div", typeset([Equation(declarations_of(whole).claim(line))]), label, class_="stated")
        items.append(tag("li", stated, why, class_=kind))
        kinds.append(kind)
    visit.announcement = words("drop.count", proved=kinds.count("exact"), total=len(kinds))
    return joined(aside(visit.announcement), tag("ol", items, class_="verdicts"))
