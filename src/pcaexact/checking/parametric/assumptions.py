"""Narrowing the values of the parameters to those that the kinds, the assumptions and the given allow."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pcaexact.checking.numeric.checker import Checker
from pcaexact.checking.parametric.algebra import Algebra
from pcaexact.checking.parametric.family import Family
from pcaexact.checking.parametric.quotients import symbol_values
from pcaexact.errors import Contradiction, InputError, Undecided
from pcaexact.language.arithmetic import is_semidefinite
from pcaexact.language.declarations import Assumption, Declarations, declarations_of
from pcaexact.language.given_names import FUNCTIONS
from pcaexact.model.given import refuse_asymmetry, table_of
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.model.quantities import model_of
from pcaexact.notation.tree import Call, Claim, Number, Relation, walk
from pcaexact.problem.statement import Given, Line, Problem
from pcaexact.verdicts import Verdict

T = TypeVar("T")


def family_of(problem: Problem, declarations: Declarations) -> Family:
    family = Family(problem, declarations)
    for name, entries in family.symbols.entries.items():
        if entries.kind == "psd":
            _narrow(family, partial(_is_semidefinite, name), declarations.symbols[name].line)
    family.refuse_left_out(family.given_names)
    later = [a for a in declarations.assumptions if _needs_given(family, a.claim)]
    for assumption in (a for a in declarations.assumptions if a not in later):
        _assume(family, assumption, needs_given=False)
    if problem.given:
        _narrow_to_given(family, problem.given)
    for assumption in later:
        _assume(family, assumption, needs_given=True)
    return family


def _needs_given(family: Family, claim: Claim) -> bool:
    names = family.names_in(claim.terms)
    nodes = [*claim.terms, *(family.abbreviations[name] for name in names & family.abbreviations.keys())]
    calls = {part.function for node in nodes for part in walk(node) if isinstance(part, Call)}
    return bool(family.problem.given and (calls & FUNCTIONS.keys() or names - family.declared))


def _assume(family: Family, assumption: Assumption, *, needs_given: bool) -> None:
    claim, line = assumption.claim, assumption.line
    family.refuse_left_out(family.names_in(claim.terms))
    if Relation.APPROX in claim.relations:
        raise Undecided(f"the assumption `{line.text}` cannot be used: `≈` does not say how close")
    if any(isinstance(part, Number) and part.cut for term in claim.terms for part in walk(term)):
        raise Undecided(f"the assumption `{line.text}` cannot be used: cut digits are no single value")
    chooses = False

    def holds(algebra: Algebra) -> bool:
        nonlocal chooses
        values = symbol_values(algebra)
        if needs_given:
            checker = family.checker(values)
        else:
            checker = Checker(model_of(None), family.scope(values), tells="verdict")
        before = checker.ledger.consulted
        if (finding := checker.judge(claim, line.place)).verdict is Verdict.UNDECIDED:
            raise Undecided(finding.reason)
        chooses |= checker.ledger.consulted > before
        return finding.verdict is Verdict.EXACT

    _narrow(family, holds, line)
    if chooses:
        family.choosing.append((claim, line.place))


def _narrow(family: Family, holds: Callable[[Algebra], bool], line: Line) -> None:
    """Keep only the cases in which the line holds. Those where it has no value go too."""
    try:
        cases = family.all_cases(holds)
    except InputError as error:
        raise error.locate(line.place, line.text) from None
    for case in cases:
        if isinstance(case.result, Undecided):
            raise Undecided(f"the assumption `{line.text}` cannot be used: {case.result}")
    family.regions = [case.region for case in cases if case.result is True]
    if not family.regions:
        cause = f"`{line.text}` never holds: it contradicts itself, `let` or an earlier assumption"
        raise Contradiction(cause, line.place)


def _narrow_to_given(family: Family, given: Given) -> None:
    """A matrix must be symmetric for all values. All else that a given needs is taken as assumed."""

    def symmetric(algebra: Algebra) -> None:
        table = table_of(given, partial(family.entry, symbol_values(algebra)))
        try:
            refuse_asymmetry(given, table)
        except InputError as error:
            raise _Asymmetric(error.locate(given.place)) from None

    try:
        list(family.cases(symmetric))
    except _Asymmetric as found:
        raise found.args[0] from None
    cases = family.all_cases(lambda algebra: family.evaluator(symbol_values(algebra)))
    for case in cases:
        if isinstance(case.result, Undecided):
            raise Undecided(f"the given cannot be used: {case.result}")
    family.regions = [case.region for case in cases if isinstance(case.result, GivenEvaluator)]
    if len(family.regions) < len(cases):
        family.taken.append(
            "the covariance is semidefinite" if given.kind == "covariance" else "the given exists"
        )


class _Asymmetric(Exception):
    """Carries an `InputError` past the cases, since one case is enough to refuse the given."""


def _is_semidefinite(name: str, algebra: Algebra) -> bool:
    return is_semidefinite(symbol_values(algebra)[name])


def in_cases(problem: Problem, action: Callable[[GivenEvaluator], T]) -> list[tuple[tuple[Claim, ...], T]]:
    """The conditions of each case, and what `action` returns there.

    `action` starts again whenever a case splits, so it must have no side effects, and must ask all its
    questions about signs before it returns. What it raises in any case is raised here.
    """
    family, found = family_of(problem, declarations_of(problem)), []
    for case in list(family.cases(lambda algebra: action(family.evaluator(symbol_values(algebra))))):
        if isinstance(case.result, InputError | Undecided):
            raise case.result
        found.append((family.conditions(case.region), case.result))
    return found
