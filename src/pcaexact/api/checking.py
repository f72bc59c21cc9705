"""`pcaexact.check` and what it returns."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pcaexact.checking.batches import check_files, files_under, report_of
from pcaexact.checking.problems import allowed_ids
from pcaexact.checking.results import ClaimResult, ProblemResult, Report
from pcaexact.verdicts import Verdict


class CheckedClaim:
    """One claim and its verdict. It is true exactly when it passes."""

    def __init__(self, result: ClaimResult) -> None:
        self._result = result
        finding = result.finding
        self.claim, self.file, self.line = result.claim, result.place.file, result.place.line
        self.verdict: Verdict = result.verdict
        self.passed = result.passed
        self.reason, self.expected = finding.reason, finding.expected
        self.mistakes = [explanation.id for explanation in finding.explanations]
        self.from_lines = list(finding.from_lines)
        self.counterexample = finding.counterexample

    def __bool__(self) -> bool:
        return self.passed

    def json(self) -> dict[str, Any]:
        from pcaexact.output.reports.machine import claim_json

        return claim_json(self._result)

    def __repr__(self) -> str:
        from click import unstyle

        from pcaexact.output.reports.console import claim_text

        return unstyle(claim_text(self._result)).strip()

    def _repr_html_(self) -> str:
        from pcaexact.output.reports.jupyter import claims_html

        return claims_html([self._result])


class CheckedProblem:
    def __init__(self, result: ProblemResult) -> None:
        self.file, self.title, self.notes = result.place.file, result.title, list(result.notes)
        self.claims = [CheckedClaim(claim) for claim in result.claims]
        self.reading = result.reading
        self.unread = [(entry.place.line, entry.text, entry.reason) for entry in result.unread]


class CheckReport:
    """The verdicts on some files. It is true exactly when every claim passes."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self.problems = [CheckedProblem(problem) for problem in report.problems]
        self.claims = [claim for problem in self.problems for claim in problem.claims]
        self.failures = [claim for claim in self.claims if not claim.passed]
        self.passed = report.passed

    def __bool__(self) -> bool:
        return self.passed

    def json(self) -> dict[str, Any]:
        from pcaexact.output.reports.machine import report_json

        return report_json(self._report)

    def __repr__(self) -> str:
        from click import unstyle

        from pcaexact.output.reports.console import report_text

        return unstyle(report_text(self._report))

    def _repr_html_(self) -> str:
        from pcaexact.output.reports.jupyter import report_html

        return report_html(self._report)


def check(
    *paths: str | os.PathLike[str],
    allow: str | Iterable[str] = (),
    data: str | os.PathLike[str] | None = None,
    strict: bool = False,
) -> CheckReport:
    """Judge every claim in these files and folders. Input that cannot be used raises `InputError`."""
    if not paths:
        raise TypeError("check() takes at least one file or folder")
    roots = [Path(path) for path in paths]
    files = files_under(roots)
    results = check_files(roots, files, allowed_ids(allow), data=Path(data) if data else None)
    report = report_of(roots, files, results, strict=strict)
    if report.every_error:
        raise report.every_error[0]
    return CheckReport(report)
