"""A whole problem from the arguments of `pcaexact.solve`."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pcaexact.errors import InputError, Place
from pcaexact.problem.files import is_table, read_problems
from pcaexact.problem.python_givens import given_from_python
from pcaexact.problem.statement import Line, Problem

CALL = Place("<python>")


def problem_from_python(file: str | os.PathLike[str] | None, keys: dict[str, Any]) -> Problem:
    if file is not None:
        if not isinstance(file, str | os.PathLike):
            raise InputError(
                "say what these values are", hint="as in `solve(data=rows)` or `solve(covariance=C)`"
            )
        if not is_table(Path(file)):
            return _only_problem(Path(file), keys)
        keys = {"data": Path(file), **keys}
    title, let = keys.pop("title", None), _meanings(keys.pop("let", None), "let")
    names = _meanings(keys.pop("names", None), "names")
    assume, ask = _lines(keys.pop("assume", ())), _lines(keys.pop("ask", ()))
    given = given_from_python(**keys)
    return Problem(CALL, title, given, let, assume, ask=ask, names=names, notes=given.notes)


def _meanings(entries: object, key: str) -> dict[str, Line]:
    if not entries:
        return {}
    if not isinstance(entries, Mapping):
        raise InputError(f"`{key}` takes a dict of names and their meanings")
    return {str(name): Line(str(meaning), CALL) for name, meaning in entries.items()}


def _lines(texts: str | Iterable[str]) -> tuple[Line, ...]:
    return tuple(Line(text, CALL) for text in ([texts] if isinstance(texts, str) else texts))


def _only_problem(path: Path, keys: dict[str, Any]) -> Problem:
    problems, number = read_problems(path), keys.pop("problem", None)
    if keys:
        raise InputError(f"`{next(iter(keys))}` belongs in the file", Place(str(path)))
    return numbered_problem(problems, number, path)


def numbered_problem(problems: list[Problem], number: int | None, path: Path) -> Problem:
    """The problem with this number, from 1; without one, the file must hold one problem."""
    if len(problems) == 1 and number is None:
        return problems[0]
    if number is None or not 1 <= number <= len(problems):
        hint = f"choose one by its number, from 1 to {len(problems)}" if problems else ""
        raise InputError(f"this file holds {len(problems)} problems", Place(str(path)), hint=hint)
    return problems[number - 1]
