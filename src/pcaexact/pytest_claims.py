"""One pytest test for each claim."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest
from click import unstyle

from pcaexact.checking.batches import files_under, problems_to_check
from pcaexact.checking.problems import allowed_ids, check_problem
from pcaexact.checking.results import ClaimResult
from pcaexact.errors import InputError
from pcaexact.output.reports import console, wording
from pcaexact.problem.statement import Line, Problem


class ClaimCollection:
    def __init__(self, config: pytest.Config, paths: Sequence[Path]) -> None:
        self.roots = [Path(os.path.abspath(path)) for path in paths]
        try:
            self.allow = allowed_ids(config.getini("pcaexact_allow"))
            self.files = set(files_under(self.roots))
        except InputError as error:
            raise pytest.UsageError(f"pcaexact: {error}") from None
        for root in self.roots:
            if not root.exists():
                raise pytest.UsageError(f"pcaexact: there is no file or folder {root}")
        if config.args_source != pytest.Config.ArgsSource.ARGS:  # a bare `pytest` looks beyond `testpaths`
            searched = [Path(os.path.abspath(argument)) for argument in config.args]
            config.args += [str(root) for root in self.roots if not any(map(root.is_relative_to, searched))]

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        return (
            ProblemFile.from_parent(parent, path=file_path, collection=self)
            if file_path in self.files
            else None
        )


class ProblemFile(pytest.File):
    def __init__(self, *, collection: ClaimCollection, **keys: Any) -> None:
        super().__init__(**keys)
        self.collection = collection

    def collect(self) -> Iterator[pytest.Item]:
        try:
            problems = problems_to_check(self.path, named=self.path in self.collection.roots)
        except InputError as error:
            raise self.CollectError(unstyle(console.error_text(error))) from None
        for problem in problems:
            judged = _Judged(problem, self.collection.allow)
            for position, line in enumerate(judged.lines):
                name = f"line {line.place.line}: {' '.join(line.text.split())[:60]}".replace("::", ":")
                yield ClaimItem.from_parent(self, name=name, judged=judged, position=position)


class _Judged:
    """A verdict may rest on the lines before it, so a problem is judged whole when one of its tests runs."""

    def __init__(self, problem: Problem, allow: frozenset[str]) -> None:
        self.problem, self.allow = problem, allow

    @cached_property
    def results(self) -> Sequence[ClaimResult | InputError] | InputError:
        try:
            result = check_problem(self.problem, self.allow)
        except InputError as error:
            return error
        return [*result.claims, *(unread.error for unread in result.unread if unread.error)]

    @cached_property
    def lines(self) -> Sequence[Line]:
        """Which lines of a document are claims is known only once they are judged."""
        if not self.problem.is_lenient or isinstance(self.results, InputError):
            return self.problem.claims
        return [
            Line(found.cause, found.place or self.problem.place)
            if isinstance(found, InputError)
            else Line(found.claim, found.place)
            for found in self.results
        ]


class ClaimItem(pytest.Item):
    def __init__(self, *, judged: _Judged, position: int, **keys: Any) -> None:
        super().__init__(**keys)
        self.judged, self.position = judged, position

    def runtest(self) -> None:
        results = self.judged.results
        if isinstance(
            result := results if isinstance(results, InputError) else results[self.position], InputError
        ):
            pytest.fail(unstyle(console.error_text(result)), pytrace=False)
        if result.allowed:
            pytest.xfail(wording.headline(result.finding))
        if not result.passed:
            pytest.fail(unstyle(console.claim_text(result)), pytrace=False)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, (self.judged.lines[self.position].place.line or 1) - 1, self.name
