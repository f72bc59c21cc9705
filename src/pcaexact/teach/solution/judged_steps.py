"""No step leaves here before the checker has passed it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import get_args

from pcaexact.checking.numeric.checker import Checker
from pcaexact.checking.problems import evaluator_for, judge_for
from pcaexact.checking.routing import Judge
from pcaexact.errors import InputError, Place
from pcaexact.language.declarations import declarations_of
from pcaexact.model.engine import Model
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.notation.printer import claim_text
from pcaexact.notation.tree import Claim
from pcaexact.problem.statement import Line, Problem
from pcaexact.teach.solution.asked import question_of
from pcaexact.teach.solution.lines import at_detail, without_rounded_working
from pcaexact.teach.solution.plan import steps_of
from pcaexact.teach.solution.proof_lines import derivation_of
from pcaexact.teach.solution.steps import (
    Case,
    Detail,
    FailedStep,
    Noticed,
    Part,
    Route,
    Said,
    Shown,
    Step,
    Tabled,
    WorkedSolution,
)
from pcaexact.teach.solution.work import Work
from pcaexact.verdicts import Verdict

_LONGEST_WORKING = 110
"""Characters. In parameters, a longer term hides more than it shows."""


def solution_of(
    problem: Problem, *, route: Route = "eigen", detail: Detail = "standard", model: Model | None = None
) -> WorkedSolution:
    """A `model` that is known already is not worked out again."""
    for name, value, choices in (("route", route, get_args(Route)), ("detail", detail, get_args(Detail))):
        if value not in choices:
            raise InputError(f"the {name} is `{'` or `'.join(choices)}`, not `{value}`")
    if (given := problem.given) is None:
        return derivation_of(problem, detail)
    declarations = declarations_of(problem)

    def case_from(evaluator: GivenEvaluator) -> Case:
        questions = [question_of(line, declarations, evaluator) for line in problem.ask]
        w = Work(problem, given, declarations, evaluator, route, detail, questions)
        steps = at_detail(steps_of(w), detail, _LONGEST_WORKING if declarations.symbols else None)
        return Case(steps, subject=w.subject)

    if declarations.symbols:
        return WorkedSolution(problem, tuple(_cases(problem, case_from)))
    # A rounded table is solved as it is printed.
    model = evaluator_for(problem, declarations, model).model
    checker = judge_for(replace(problem, given=replace(given, rounded=False)), declarations, model)
    assert isinstance(checker, Checker)
    checker.tells, evaluator = "values", checker.evaluator()
    case = case_from(evaluator)
    steps = _passed(case.steps, checker, problem.place)
    return WorkedSolution(problem, (replace(case, steps=steps, model=evaluator.model),))


def _cases(problem: Problem, case_from: Callable[[GivenEvaluator], Case]) -> Iterator[Case]:
    from pcaexact.checking.parametric.assumptions import in_cases

    for conditions, case in in_cases(problem, case_from):
        narrowed = assuming(problem, conditions)
        steps = _passed(case.steps, judge_for(narrowed, declarations_of(narrowed)), problem.place)
        yield replace(case, steps=steps, conditions=conditions)


def assuming(problem: Problem, conditions: Iterable[Claim]) -> Problem:
    return replace(
        problem, assume=(*problem.assume, *(Line(claim_text(c), problem.place) for c in conditions))
    )


def _passed(steps: Iterable[Step], judge: Judge, place: Place) -> tuple[Step, ...]:
    """The same steps, once the judge has passed each of their equations in order."""

    def require(claim: Claim) -> None:
        finding = judge.judge(claim, place)
        if not finding.verdict.passes:
            cause = "this is a fault in pcaexact" if finding.verdict is Verdict.WRONG else finding.reason
            raise FailedStep(place, claim_text(claim), finding.verdict, cause)

    def is_traced(claim: Claim) -> bool:
        try:
            return judge.judge(claim, place).verdict.passes
        except InputError:  # two close numbers rounded alike, and their difference divides
            return False

    def passed(part: Part) -> Part:
        match part:
            case Noticed():
                return Noticed(tuple(map(passed, part.parts)))
            case Tabled() | Said():
                for claim in part.claims:
                    require(claim)
            case Shown():
                # Rounded working is never exactly true. It stands only where the checker can trace each
                # decimal to a value that was stated before.
                plain = without_rounded_working(part)
                if plain is part or not is_traced(part.claim):
                    require(plain.claim)
                    return plain
        return part

    return tuple(Step(step.topic, tuple(map(passed, step.parts))) for step in steps)
