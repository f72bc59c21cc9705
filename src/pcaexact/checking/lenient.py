"""The claims of a document. One that cannot be read is listed as unread, and the others are still judged."""

from collections.abc import Iterator
from contextlib import suppress

from pcaexact.checking.results import ClaimResult
from pcaexact.checking.routing import Judge
from pcaexact.errors import InputError
from pcaexact.language.declarations import Declarations
from pcaexact.language.given_names import FUNCTIONS
from pcaexact.notation.tree import Call, Claim, Name, walk
from pcaexact.problem.documents.cutting import terms_and_relations
from pcaexact.problem.statement import Line, Origin, Problem, Unread
from pcaexact.verdicts import Finding, Verdict


def findings_in_document(
    problem: Problem, declarations: Declarations, judge: Judge
) -> Iterator[ClaimResult | Unread]:
    def result(line: Line, origin: Origin | None = None) -> ClaimResult:
        claim = declarations.claim(line)
        is_arithmetic = _is_arithmetic(claim) or bool(origin and not (problem.given or problem.let))
        return ClaimResult(
            line.place, line.text, judge.judge(claim, line.place), False, origin, is_arithmetic
        )

    def is_proved(line: Line) -> bool:
        with suppress(InputError):
            return result(line).verdict.passes
        return False

    for position, line in enumerate(problem.claims):
        origin = problem.origins.get(position)
        if origin and origin.is_off and origin.doubt and not origin.may_be_carried:
            yield Unread(line.place, line.text, origin.doubt)
            continue
        try:
            found = result(line, origin)
        except InputError as error:
            yield Unread(
                line.place, line.text, error.cause, None if origin else error.locate(line.place, line.text)
            )
            for readable in () if origin else _readable_parts(line, declarations):
                with suppress(InputError):
                    yield result(readable)
        else:
            doubt = _doubt(found.finding, origin) if origin else ""
            if origin and found.verdict is Verdict.WRONG and (example := found.finding.counterexample):
                values = ", ".join(f"{name} = {value}" for name, value in example.items())
                doubt = (
                    "" if any(is_proved(Line(r, line.place)) for r in origin.rivals) else f"{doubt}: {values}"
                )
            yield Unread(line.place, line.text, doubt) if doubt else found


def _is_arithmetic(claim: Claim) -> bool:
    nodes = (node for term in claim.terms for node in walk(term))
    return not any(isinstance(n, Name) or (isinstance(n, Call) and n.function in FUNCTIONS) for n in nodes)


def _doubt(finding: Finding, origin: Origin) -> str:
    """An inferred claim fails only where the text surely makes it, and it is surely off."""
    if finding.verdict is Verdict.UNDECIDED:
        return finding.reason
    if finding.verdict.passes or (finding.verdict is Verdict.CARRIED and origin.may_be_carried):
        return ""
    return origin.doubt


def _readable_parts(line: Line, declarations: Declarations) -> Iterator[Line]:
    """The chain without its unreadable terms. Only equalities carry across such a term."""
    terms, relations = terms_and_relations(line.text)
    parts: list[list[str]] = [[]]
    between: list[str] = []
    for relation, term in zip(["", *relations], terms, strict=True):
        between.append(relation)
        try:
            declarations.expression(Line(term, line.place))
        except InputError:
            continue
        if len(between) > 1 and not set(between) <= {"=", "≈", r"\approx"}:
            parts.append([])
        parts[-1] += [max(between, key=lambda sign: sign != "="), term] if parts[-1] else [term]
        between = []
    texts = (" ".join(part) for part in parts if 1 < len(part) < 2 * len(terms) - 1)
    return (Line(text, line.place) for text in texts)
