"""`pcaexact.solve` and the solved problem that it returns."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pcaexact.api.checking import CheckedClaim, CheckReport
from pcaexact.api.quantity import Quantity
from pcaexact.catalogue import Choice, language_named, speaking
from pcaexact.checking.problems import allowed_ids, check_declared, check_problem, evaluator_for
from pcaexact.checking.results import Report
from pcaexact.errors import InputError, Place, suggestion
from pcaexact.exact.matrix import as_matrix
from pcaexact.language.declarations import declarations_of
from pcaexact.language.given_names import FUNCTIONS, WHOLES
from pcaexact.language.terms import SCALAR
from pcaexact.model.engine import Model
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.notation.tree import Name, Node
from pcaexact.notation.vocabulary import canonical
from pcaexact.problem.from_python import CALL, problem_from_python
from pcaexact.problem.statement import Formulas, Line, Problem

if TYPE_CHECKING:
    from pcaexact.api.cases import Cases
    from pcaexact.api.teaching import Steps
    from pcaexact.output.plots import Plot
    from pcaexact.teach.solution import Detail, Route


class Solution:
    """Every name of the notation is an attribute: `s.C`, `s.v_1`, `s.score((2, 1), 1)`."""

    def __init__(
        self, problem: Problem, sympy_symbols: Mapping[str, Any] | None = None, language: Choice = None
    ) -> None:
        self._language = language_named(language)
        self.problem = problem
        self._declarations = declarations_of(problem)
        self._model: Model | None = None
        if self._declarations.symbols:
            from pcaexact.api.cases import value_in
            from pcaexact.checking.parametric.assumptions import family_of

            family = family_of(problem, self._declarations)
            family.symbols.sympy_symbols = sympy_symbols or {}
            self._value: Callable[[Node], Quantity | Cases] = partial(value_in, family)
        else:
            evaluator = evaluator_for(problem, self._declarations)
            self._model, self._value = evaluator.model, partial(_quantity, evaluator)

    def eval(self, expression: str) -> "Quantity | Cases":
        """The value of any expression, or its cases. The first nonzero entry of each `v_i` is positive."""
        line = Line(expression, CALL)
        try:
            return self._value(self._declarations.expression(line))
        except InputError as error:
            raise error.locate(CALL, expression) from None

    def check(self, claim: str, *, allow: str | Iterable[str] = ()) -> CheckedClaim:
        """One claim, free of any other: see `check_all` for claims that share signs and printed values."""
        return self._checked([Line(claim, CALL)], allow).claims[0]

    def check_all(self, claims: Iterable[str], *, allow: str | Iterable[str] = ()) -> CheckReport:
        """Claims in an author's order, numbered from 1. One string has a claim on each line."""
        claims = claims.strip().splitlines() if isinstance(claims, str) else claims
        lines = [Line(claim, Place(CALL.file, number)) for number, claim in enumerate(claims, 1)]
        if not lines:
            raise InputError("there is no claim to check")
        return self._checked(lines, allow)

    def _checked(self, lines: list[Line], allow: str | Iterable[str]) -> CheckReport:
        problem = replace(self.problem, claims=tuple(lines))
        if self._model and problem.given and not problem.is_lenient:
            result = check_declared(problem, self._declarations, allowed_ids(allow), self._model)
        else:  # a derivation finds some of its sizes in its claims
            result = check_problem(problem, allowed_ids(allow), self._model)
        return CheckReport(Report([result]))

    def steps(
        self,
        *,
        route: "Route" = "eigen",
        detail: "Detail" = "standard",
        pictures: bool = True,
        language: Choice = None,
    ) -> "Steps":
        """The worked solution, with every equation checked."""
        from pcaexact.api.teaching import Steps
        from pcaexact.teach.solution import solution_of

        solution = solution_of(self.problem, route=route, detail=detail, model=self._model)
        return Steps([solution], pictures=pictures, language=language or self._language)

    def plot(self, kind: str | None = None, *, label: str | None = None, language: Choice = None) -> "Plot":
        """One of cloud, centring, angle, residuals, scree and scores; `label` names a column to colour by."""
        from pcaexact.output.plots import plot_of_problem

        with speaking(language or self._language):
            return plot_of_problem(self.problem, kind, label, self._model)

    def _repr_html_(self) -> str:
        return self.steps()._repr_html_()

    def __getattr__(self, attribute: str) -> Any:
        name = None if attribute[0] == "_" else self._declarations.words.meaning(canonical(attribute))
        if name is None:
            hint = suggestion(attribute, [*WHOLES, *FUNCTIONS])
            raise AttributeError(f"there is no quantity `{attribute}`" + (f": {hint}" if hint else ""))
        if name in self._declarations.words.functions:
            return partial(self._call, name)
        return self._value(self._declarations.words.expression(Name(name)))

    def _call(self, function: str, *arguments: Any) -> "Quantity | Cases":
        return self.eval(f"{function}({', '.join(map(_spelled, arguments))})")

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *WHOLES, *FUNCTIONS})


def _quantity(evaluator: GivenEvaluator, node: Node) -> Quantity:
    """A named vector or matrix keeps its form even where there is only one column."""
    value = evaluator.value(node)
    shape = WHOLES.get(node.name, SCALAR) if isinstance(node, Name) else SCALAR
    return Quantity(value) if shape == SCALAR else Quantity(as_matrix(value), is_matrix=1 not in shape)


def _spelled(argument: Any) -> str:
    """A Python value as notation; a float is its shortest spelling."""
    if isinstance(argument, Quantity):
        return argument.exact(any_length=True) or "?"
    if isinstance(argument, Iterable) and not isinstance(argument, str):
        return f"[{', '.join(map(_spelled, argument))}]"
    return str(argument)


def solve(file: str | os.PathLike[str] | None = None, /, *, language: Choice = None, **keys: Any) -> Solution:
    """Takes the keys of `given`, and `title`, `let`, `assume` and `ask`; or a problem file or a CSV file.

    `language` is that of the steps and plots: `en`, `bn`, `hi`, or a file of one's own sentences.
    """
    problem = problem_from_python(file, keys)
    if file is None and problem.given and isinstance(problem.given.table, Formulas):
        from pcaexact.checking.parametric.sympy_input import with_free_symbols

        return Solution(*with_free_symbols(problem, keys), language=language)
    return Solution(problem, language=language)
