"""From a problem to its results, through the judge that suits it."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from pcaexact.checking.lenient import findings_in_document
from pcaexact.checking.numeric.checker import Checker
from pcaexact.checking.results import ClaimResult, ProblemResult
from pcaexact.checking.routing import Judge, symbolic_judge
from pcaexact.errors import InputError, Undecided, suggestion
from pcaexact.exact.matrix import Value
from pcaexact.language.declarations import Declarations, declarations_of
from pcaexact.model.axes import AxesEvaluator
from pcaexact.model.engine import Model
from pcaexact.model.given import model_from
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.model.mistakes import MISTAKES
from pcaexact.notation.tree import Claim
from pcaexact.problem.statement import Line, Problem, Unread
from pcaexact.verdicts import Finding, Verdict

ALLOWABLE = ("carried", *(mistake.id for mistake in MISTAKES))


def evaluator_for(problem: Problem, declarations: Declarations, model: Model | None = None) -> GivenEvaluator:
    """For a problem without symbols. A `model` that is known already is not worked out again."""
    scope = declarations.scope

    def value_of(line: Line) -> Value:
        try:
            return GivenEvaluator(None, scope).value(declarations.expression(line))
        except InputError as error:
            raise error.locate(line.place, line.text) from None

    try:
        return AxesEvaluator(model or model_from(problem.given, value_of), scope)
    except Undecided as reason:
        raise InputError(f"the given cannot be used: {reason}", problem.place) from None


def judge_for(problem: Problem, declarations: Declarations, model: Model | None = None) -> Judge:
    if problem.given and problem.given.rounded and (declarations.symbols or declarations.assumptions):
        raise InputError("a `rounded` given takes no parameters and no assumptions", problem.given.place)
    if declarations.symbols:
        return symbolic_judge(problem, declarations)
    evaluator = evaluator_for(problem, declarations, model)
    if problem.given and problem.given.rounded:
        from pcaexact.checking.rounded.rounded_judge import RoundedJudge

        return RoundedJudge(problem.given, evaluator.model, evaluator.scope)
    checker = Checker(evaluator.model, evaluator.scope)
    for assumption in declarations.assumptions:
        if not judged(checker, assumption.claim, assumption.line).verdict.passes:
            raise InputError("this assumption does not hold", assumption.line.place)
        checker.ledger.make_lasting()
    return checker


def judged(judge: Judge, claim: Claim, line: Line) -> Finding:
    try:
        return judge.judge(claim, line.place)
    except InputError as error:
        raise error.locate(line.place, line.text) from None


def check_problem(problem: Problem, allow: Collection[str] = (), model: Model | None = None) -> ProblemResult:
    if problem.is_lenient:
        return _check_leniently(problem, allow, model)
    return check_declared(problem, declarations_of(problem), allow, model)


def check_declared(
    problem: Problem, declarations: Declarations, allow: Collection[str] = (), model: Model | None = None
) -> ProblemResult:
    claims = [declarations.claim(line) for line in problem.claims]
    judge = judge_for(problem, declarations, model)
    results = []
    for claim, line in zip(claims, problem.claims, strict=True):
        finding = judged(judge, claim, line)
        results.append(
            ClaimResult(line.place, line.text, finding, bool(allow) and _is_allowed(finding, allow))
        )
    glosses = dict.fromkeys(
        g for c, r in zip(claims, results, strict=True) for g in r.finding.glosses or c.glosses
    )
    notes = (*problem.notes, "read " + "; ".join(glosses)) if glosses else problem.notes
    return ProblemResult(problem.place, problem.title, results, notes, problem.unchecked)


def _check_leniently(problem: Problem, allow: Collection[str], model: Model | None) -> ProblemResult:
    declarations = declarations_of(problem)
    try:
        findings = findings_in_document(problem, declarations, judge_for(problem, declarations, model))
    except InputError as error:
        if len(problem.origins) < len(problem.claims) or not problem.reading:
            raise
        reason = f"the inferred given cannot be used: {error.cause}"
        findings = (Unread(line.place, line.text, reason) for line in problem.claims)
    results, unread = [], list(problem.unread)
    for found in findings:
        if isinstance(found, Unread):
            unread.append(found)
        else:
            results.append(replace(found, allowed=bool(allow) and _is_allowed(found.finding, allow)))
    unread.sort(key=lambda entry: (entry.place.file, entry.place.line or 0))
    return ProblemResult(
        problem.place, problem.title, results, problem.notes, problem.unchecked, unread, problem.reading
    )


def allowed_ids(allow: str | Iterable[str]) -> frozenset[str]:
    """From a list, or from text with commas."""
    lists = [allow] if isinstance(allow, str) else allow
    names = frozenset(name.strip().lower() for listed in lists for name in listed.split(",")) - {""}
    for name in sorted(names):
        if name not in ALLOWABLE:
            hint = suggestion(name, ALLOWABLE) or "the ids are " + ", ".join(ALLOWABLE)
            raise InputError(f"`{name}` is no known mistake", hint=hint)
    return names


def _is_allowed(finding: Finding, allow: Collection[str]) -> bool:
    if finding.verdict is Verdict.CARRIED and "carried" in allow:
        return True
    permitted = [explanation.id in allow for explanation in finding.explanations]
    return all(permitted) if finding.together else any(permitted)
