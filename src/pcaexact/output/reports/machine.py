"""Reports for programs: JSON, and the annotations of GitHub Actions."""

from collections.abc import Iterator
from typing import Any

from pcaexact import limits
from pcaexact.checking.results import ClaimResult, ProblemResult, Report, tally
from pcaexact.errors import InputError, Place
from pcaexact.output.reports import wording
from pcaexact.verdicts import Verdict


def report_json(report: Report) -> dict[str, Any]:
    counts = {str(verdict): count for verdict, count in tally(report.claims).items()}
    return {
        "problems": [_problem_json(problem) for problem in report.problems],
        "errors": [_error_json(error) for error in report.every_error],
        "summary": {"passed": report.passed, "checked": len(report.claims), **counts}
        | {"unchecked": sum(problem.unchecked for problem in report.problems)}
        | {"arithmetic": sum(claim.is_arithmetic for claim in report.claims), "unread": len(report.unread)},
    }


def _error_json(error: InputError) -> dict[str, Any]:
    place = error.place or Place("")
    return {"file": place.file, "line": place.line, "cause": error.cause, "hint": error.hint}


def _problem_json(problem: ProblemResult) -> dict[str, Any]:
    def elsewhere(place: Place) -> dict[str, str]:
        return {} if place.file == problem.place.file else {"file": place.file}

    claims = [claim_json(claim) | elsewhere(claim.place) for claim in problem.claims]
    unread = [
        {"line": entry.place.line, "text": entry.text, "reason": entry.reason} | elsewhere(entry.place)
        for entry in problem.unread
    ]
    optional = {"notes": list(problem.notes), "reading": problem.reading}
    always = {"file": problem.place.file, "title": problem.title, "claims": claims, "unread": unread}
    return always | {key: value for key, value in optional.items() if value}


def claim_json(claim: ClaimResult) -> dict[str, Any]:
    finding = claim.finding
    carried = "rounding" if finding.carried_rounding else "error"
    optional = {
        "printed": claim.origin.printed.strip()[: limits.JSON_LINE] if claim.origin else None,
        "arithmetic": claim.is_arithmetic,
        "allowed": claim.allowed,
        "reason": finding.reason,
        "expected": finding.expected,
        "expected_decimal": finding.expected_decimal,
        "differences": [
            {"where": d.where, "printed": d.printed, "expected": d.expected} for d in finding.differences
        ],
        "explanations": {explanation.id: explanation.text for explanation in finding.explanations},
        "together": finding.together,
        "from_lines": list(finding.from_lines),
        "carried": carried if finding.verdict is Verdict.CARRIED else None,
        "counterexample": dict(finding.counterexample or {}),
        "assumptions": list(finding.assumptions),
        "theorems": list(finding.theorems),
    }
    return {
        "line": claim.place.line,
        "claim": claim.claim,
        "verdict": str(finding.verdict),
        "mistakes": [explanation.id for explanation in finding.explanations],
        **{key: value for key, value in optional.items() if value},
    }


def annotations(report: Report) -> Iterator[str]:
    for error in report.every_error:
        yield _annotation(
            "error", error.place or Place(""), "pcaexact: unusable input", f"{error.cause}\n{error.hint}"
        )
    for claim in report.claims:
        if not claim.verdict.passes:
            remarks = [f"{label}: {text}" for label, text in wording.remarks(claim.finding)]
            message = "\n".join([claim.claim, wording.headline(claim.finding), *remarks])
            yield _annotation(
                "warning" if claim.allowed else "error", claim.place, f"pcaexact: {claim.verdict}", message
            )
    for entry in report.unread:
        if report.strict and not entry.error:
            yield _annotation("error", entry.place, "pcaexact: unread", f"{entry.text}\n{entry.reason}")


def _annotation(level: str, place: Place, title: str, message: str) -> str:
    """A workflow command. `%` and line ends are escaped throughout, and `:` and `,` in its properties."""
    in_message = {ord(c): f"%{ord(c):02X}" for c in "%\r\n"}
    in_property = in_message | {ord(c): f"%{ord(c):02X}" for c in ":,"}
    properties = {"file": place.file, "line": str(place.line or ""), "title": title}
    listed = ",".join(f"{key}={value.translate(in_property)}" for key, value in properties.items() if value)
    return f"::{level} {listed}::{message.strip().translate(in_message)}"
