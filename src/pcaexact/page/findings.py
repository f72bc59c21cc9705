"""A verdict and its evidence, as every screen shows them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from string import ascii_letters

from pcaexact import limits
from pcaexact.errors import InputError
from pcaexact.language.words import parse_claim, parse_expression, vocabulary
from pcaexact.notation.vocabulary import GREEK
from pcaexact.page.controls import aside, folded
from pcaexact.page.markup import Html, Part, joined, message, tag, typeset, words
from pcaexact.plain_text import shortened
from pcaexact.teach.document import Code, Equation, Maths, Text
from pcaexact.verdicts import Explanation, Finding, Verdict

SIGNS = {"exact": "✓", "rounded": "≈", "undecided": "?", "carried": "↳", "wrong": "✗", "unread": "·"}
"""No verdict is told by its colour alone."""
_EVERY_LETTER = vocabulary({*ascii_letters, *GREEK})


def badge(kind: str, label: Part = None) -> Html:
    sign = tag("span", SIGNS[kind], aria_hidden="true")
    return tag("span", sign, " ", label or words(f"verdict.{kind}"), class_=f"badge {kind}")


def as_typed(notation: str) -> Maths | None:
    """With every letter as it stands. The checker's own reading puts built-in names in their place."""
    for parse in (parse_expression, parse_claim) if len(notation) <= limits.TYPESET_CLAIM else ():
        with suppress(InputError):
            return parse(notation, _EVERY_LETTER)
    return None


def value(notation: str) -> Text:
    return as_typed(notation) or Code(shortened(notation, limits.QUOTED_CHARACTERS))


def displayed(notation: str, otherwise: Maths | None = None) -> Html:
    maths = as_typed(notation) or otherwise
    return typeset([Equation(maths)]) if maths else tag("p", value(notation))


def lessons(mistakes: Sequence[Explanation], *, together: bool) -> Iterator[Html]:
    for at, mistake in enumerate(mistakes):
        label = "finding.mistake" if not at else "finding.also" if together else "finding.or"
        yield tag("p", tag("strong", words(label)), " ", mistake.text, class_="lesson")


def evidence(finding: Finding, *, hides_answer: bool = False) -> Html:
    """Why a claim does not pass. A student asks to see the true value; an author is shown it."""
    if finding.verdict.passes:
        return Html()
    if finding.verdict is Verdict.CARRIED:
        key = "finding.rounding" if finding.carried_rounding else "finding.carried"
        lines = finding.from_lines
        return tag("p", words(key, count=len(lines), lines=", ".join(map(str, lines))))
    if finding.verdict is Verdict.UNDECIDED:
        return joined(tag("p", words("finding.undecided")), aside(message(finding.reason)))
    truth = joined(_truth(finding))
    return joined(
        lessons(finding.explanations, together=finding.together),
        folded(words("finding.why"), truth) if truth and hides_answer else truth,
    )


def _truth(finding: Finding) -> Iterator[Html]:
    if finding.counterexample:
        named = (f"{name} = {text}" for name, text in finding.counterexample.items() if name != text)
        values = (tag("li", displayed(equation)) for equation in named)
        yield joined(tag("p", words("finding.counterexample")), tag("ul", values, class_="values"))
    elif finding.reason:
        yield tag("p", message(finding.reason))
    for difference in finding.differences[: limits.DIFFERENCES_SHOWN]:
        if difference.where or not finding.expected:
            told = words("finding.off", right=value(difference.expected), printed=value(difference.printed))
            yield tag("p", (message(difference.where), ": ") if difference.where else None, told)
    if len(finding.differences) > limits.DIFFERENCES_SHOWN:
        yield tag("p", words("finding.more"))
    if finding.expected:
        digits = finding.expected_decimal
        near = (" ≈ ", value(digits)) if digits and digits != finding.expected else ()
        yield tag("p", words("finding.true", value=(value(finding.expected), *near)))
