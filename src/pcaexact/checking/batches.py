"""Checking files and folders. One file that cannot be used does not stop the others."""

import re
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path

from pcaexact import limits
from pcaexact.checking.problems import check_problem
from pcaexact.checking.results import ProblemResult, Report
from pcaexact.errors import InputError, Place
from pcaexact.parallel import in_processes
from pcaexact.problem.files import (
    is_document,
    problem_files,
    problems_from_yaml,
    read_problems,
    table_problem,
)
from pcaexact.problem.statement import Given, Problem
from pcaexact.problem.text_files import decoded, encoding_notes, text_and_notes

STANDARD_INPUT = Path("-")
FileResult = list[ProblemResult] | InputError

_FEWEST_FILES_A_PROCESS = 40  # fewer are checked sooner than a process starts


def files_under(paths: Iterable[Path]) -> list[Path]:
    files: dict[Path, None] = {}
    for path in paths:
        if not (found := problem_files(path)):
            raise InputError("there is no problem file here, so nothing to check", Place(str(path)))
        files |= dict.fromkeys(found)
    return list(files)


def _nothing_to_check(path: Path) -> InputError:
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        return InputError("there is no claim to check", Place(str(path), 1), hint="list them under `claims`")
    table = "a table holds none; `pcaexact solve` analyses it"
    document = "no result could be tied to a given; name the table with `--data`, or declare it in a comment"
    hint = table if suffix in (".csv", ".tsv") else "" if path.is_dir() else document
    return InputError("there is no claim to check", Place(str(path)), hint=hint)


def problems_to_check(path: Path, *, named: bool, data: Given | None = None) -> list[Problem]:
    """A file that was not `named`, but only found in a folder, may be a template or a bare exercise."""
    if path == STANDARD_INPUT or is_document(path):
        text, notes = _piped() if path == STANDARD_INPUT else text_and_notes(path)
        if path != STANDARD_INPUT or not re.search(r"(?m)^claims:", text) or "pcaexact" in text:
            return _in_document(text, notes, path, data)
        problems = problems_from_yaml(text, str(path))
    else:
        problems = read_problems(path)
    if any(problem.claims for problem in problems):
        return [problem for problem in problems if problem.claims or problem.generate is None]
    if problems and not named and all(problem.generate is not None or problem.ask for problem in problems):
        return []
    raise _nothing_to_check(path)


def _piped() -> tuple[str, tuple[str, ...]]:
    if len(content := sys.stdin.buffer.read(limits.FILE_BYTES + 1)) > limits.FILE_BYTES:
        raise InputError(f"the input is larger than {limits.FILE_BYTES // 10**6} MB")
    with decoded(BytesIO(content), str(STANDARD_INPUT)) as stream:
        return stream.read(), encoding_notes(stream, str(STANDARD_INPUT))


def _in_document(text: str, notes: tuple[str, ...], path: Path, data: Given | None) -> list[Problem]:
    from pcaexact.inference.inferred import problems_of_document  # NumPy is slow to import

    problems = problems_of_document(text, path, data) or [Problem(Place(str(path)), is_lenient=True)]
    return [replace(problems[0], notes=(*notes, *problems[0].notes)), *problems[1:]]


def check_file(path: Path, allow: Collection[str], named: Collection[Path], data: Given | None) -> FileResult:
    try:
        problems = problems_to_check(path, named=path in named, data=data)
        return [check_problem(problem, allow) for problem in problems]
    except InputError as error:
        return error.locate(Place(str(path)))


def check_files(
    paths: Sequence[Path],
    files: Sequence[Path],
    allow: Collection[str],
    *,
    parallel: bool = False,
    data: Path | None = None,
) -> Iterator[FileResult]:
    """The `files` found under `paths`, in order. `data` is the table that documents leave out."""
    given = table_problem(data).given if data else None
    check = partial(check_file, allow=allow, named=frozenset(paths), data=given)
    is_local = not parallel or given or STANDARD_INPUT in files
    return map(check, files) if is_local else in_processes(check, files, _FEWEST_FILES_A_PROCESS)


def report_of(
    paths: Sequence[Path], files: Sequence[Path], results: Iterable[FileResult], *, strict: bool = False
) -> Report:
    problems, errors, checked = [], [], set()
    for file, result in zip(files, results, strict=True):
        if isinstance(result, InputError):
            errors.append(result)
        else:
            problems += result
            if result and not any(p.claims or any(unread.error for unread in p.unread) for p in result):
                errors.append(_nothing_to_check(file))
        if result:
            checked |= {file, *file.parents}
    errors += [_nothing_to_check(path) for path in paths if path not in checked]
    return Report(problems, errors, strict)
