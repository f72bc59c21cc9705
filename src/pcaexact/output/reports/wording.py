"""What every kind of report says about a finding."""

from collections.abc import Iterator, Sequence

from pcaexact import limits
from pcaexact.checking.results import ClaimResult, Report, tally
from pcaexact.plain_text import counted
from pcaexact.problem.statement import Unread
from pcaexact.verdicts import Difference, Finding, Verdict

_MOST_LINES = 12


def counts(claims: Sequence[ClaimResult]) -> str:
    parts = [f"{count:,} {verdict}" for verdict, count in tally(claims).items()]
    allowed = sum(claim.allowed for claim in claims)
    return ", ".join(parts) + (f" ({allowed} allowed)" if allowed else "")


def summary(report: Report) -> str:
    files = len({problem.place.file for problem in report.problems})
    claims = [claim for claim in report.claims if not claim.is_arithmetic]
    text = counted(len(claims), "claim") + (f" in {files:,} files" if files > 1 else "")
    text += f": {counts(claims)}." if claims else "."
    if sums := [claim for claim in report.claims if claim.is_arithmetic]:
        text += f" {counted(len(sums), 'step')} of plain arithmetic: {counts(sums)}."
    if report.unread:
        text += f" {counted(len(report.unread), 'statement')} unread."
    if unchecked := sum(problem.unchecked for problem in report.problems):
        text += f" {counted(unchecked, 'formula')} not checked."
    return text + (f" {counted(len(report.errors), 'file')} could not be used." if report.errors else "")


def lines_named(lines: Sequence[int]) -> str:
    *others, last = map(str, lines)
    return f"lines {', '.join(others)} and {last}" if others else f"line {last}"


def unread_by_reason(unread: Sequence[Unread]) -> Iterator[str]:
    lines: dict[str, dict[int, None]] = {}
    for entry in unread:
        lines.setdefault(entry.reason, {})[entry.place.line or 0] = None
    for reason, numbers in lines.items():
        first, more = list(numbers)[:_MOST_LINES], len(numbers) - _MOST_LINES
        yield (
            f"lines {', '.join(map(str, first))} and {more} more" if more > 0 else lines_named(first)
        ) + f": {reason}"


def correction(difference: Difference) -> str:
    return f"{difference.where or 'this'} should be {difference.expected}"


def headline(finding: Finding) -> str:
    """The one thing to say of a claim that does not pass."""
    if finding.verdict is Verdict.CARRIED:
        cause = "the rounding" if finding.carried_rounding else "the error"
        return f"follows from {cause} in {lines_named(finding.from_lines)}"
    if finding.reason or not finding.differences:
        return finding.reason or "this does not hold"
    first, *others = finding.differences
    if not others:
        return f"{first.where or 'the value'} is {first.expected}, not {first.printed}"
    more = " or more" * (len(finding.differences) >= limits.DIFFERENCES_KEPT)
    return f"{len(finding.differences)}{more} numbers are off"


def remarks(finding: Finding) -> Iterator[tuple[str, str]]:
    """Labelled lines that go under the claim."""
    if len(finding.differences) > 1:
        for difference in finding.differences[: limits.DIFFERENCES_SHOWN]:
            yield difference.where or "value", f"{difference.expected}, not {difference.printed}"
    if finding.expected and (
        finding.differences or not finding.reason or finding.expected not in finding.reason
    ):
        yield "true value", true_value(finding)
    for name, value in (finding.counterexample or {}).items():
        yield "counterexample", f"{name} = {value}"
    for explanation in finding.explanations:
        yield explanation.id, explanation.text
    if finding.together:
        yield "note", "It takes both mistakes together to give the printed value."
    if finding.verdict is Verdict.CARRIED and finding.carried_rounding:
        yield "help", "Work from more digits, and round only at the end."
    if finding.assumptions:
        yield "uses", "; ".join(finding.assumptions)
    if finding.theorems:
        yield "by", "; ".join(finding.theorems)


def true_value(finding: Finding) -> str:
    exact, digits = finding.expected or "", finding.expected_decimal
    return exact if digits in (None, exact) else f"{exact} ≈ {digits}"
