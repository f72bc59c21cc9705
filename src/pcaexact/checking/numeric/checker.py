"""Claims about one given, judged in the author's order."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Literal

from pcaexact.checking.diagnosis.explainer import Explainer
from pcaexact.checking.diagnosis.refutation import refutation
from pcaexact.checking.numeric.choices import space_of
from pcaexact.checking.numeric.constraints import Attempt, Constraint
from pcaexact.checking.numeric.eigenvector_steps import Steps, about_component, is_homogeneous, is_step
from pcaexact.checking.numeric.equations import about_eigenvalues
from pcaexact.checking.numeric.ledger import Ledger
from pcaexact.checking.numeric.stated import statement_in
from pcaexact.comparing.outcomes import Comparison, Outcome
from pcaexact.errors import InputError, Place, Undecided
from pcaexact.exact.scalars import Scalar, is_zero, total
from pcaexact.language.declarations import Scope
from pcaexact.language.elaboration import Elaborator
from pcaexact.language.links import Link, read
from pcaexact.model import quantities as q
from pcaexact.model.axes import AxesEvaluator
from pcaexact.model.engine import Model
from pcaexact.model.given_evaluator import NO_NAMES, GivenEvaluator
from pcaexact.notation.tree import Claim
from pcaexact.verdicts import Finding, Verdict

Telling = Literal["verdict", "values", "mistakes"]
"""How much is said of a claim that fails. Each costs several times the one before."""

_RANK = {verdict: rank for rank, verdict in enumerate(Verdict)}
_LARGEST_BY_HAND = 8
_MOST_TRACES = 500


class Checker:
    """It remembers the signs and bases chosen, and the values printed, by the claims so far."""

    def __init__(
        self, model: Model, scope: Scope = NO_NAMES, *, tells: Telling = "mistakes", answers: bool = False
    ) -> None:
        """With `answers`, a claim gives what was asked for, and `charpoly = 0` is no equation in λ."""
        self.model, self.tells, self._answers = model, tells, answers
        self.ledger = Ledger()
        self.use(scope)
        self._explainer = Explainer(model, unrounds=answers)
        self._steps = Steps()
        self.last: Attempt | None = None
        """How the latest claim was compared."""
        self._rounded: list[Scalar] = []
        """The true values behind the author's right roundings so far."""

    def use(self, scope: Scope) -> None:
        self.scope, self._elaborator = scope, Elaborator(scope, GivenEvaluator(self.model, scope))

    def evaluator(self) -> GivenEvaluator:
        """For true values, under the author's choices so far."""
        return AxesEvaluator(self.ledger.choice.pinned_in(self.model), self.scope)

    def judge(self, claim: Claim, place: Place) -> Finding:
        try:
            line, self.last = place.line or 0, None
            return self._step(claim, line) if is_step(claim) else self._judged(claim, line)
        except Undecided as reason:
            return Finding(Verdict.UNDECIDED, str(reason))
        except RecursionError:
            return Finding(Verdict.UNDECIDED, "the exact form of this value is nested too deeply")

    def _step(self, claim: Claim, line: int) -> Finding:
        """An equation in the entries of an eigenvector, for whichever of the current ones it fits best."""
        current = self._steps.current or range(1, q.d(self.model) + 1)
        attempts = {i: self._trial(about_component(claim, i)) for i in current}
        attempt = attempts[best := min(attempts, key=lambda i: attempts[i].distance)]
        if not attempt.passes and not all(is_homogeneous(outcome.link) for outcome in attempt.failing):
            return Finding(Verdict.UNDECIDED, "this depends on the length that is chosen for the eigenvector")
        space = space_of(self.model, ("v", best))[1]
        if len(space) > 1 and not any(outcome.link.relation == "∝" for outcome in attempt.outcomes):
            is_general = all(self._trial(about_component(claim, i)).passes for i in space)
            if not is_general:
                return Finding(
                    Verdict.UNDECIDED, "this does not hold for every eigenvector of the repeated value"
                )
        return self._judged(about_component(claim, best), line)

    def _trial(self, claim: Claim) -> Attempt:
        constraint, _ = self._constraint(claim, 0)
        return constraint.nearest(self.ledger.settled(constraint))

    def _with_second_meanings(self, claim: Claim, finding: Finding) -> Finding:
        """Shapes do not tell the Σ of the SVD from that of statistics, so the report names the other."""
        for other in claim.fallbacks:
            with suppress(InputError, Undecided):
                if (glosses := [g for g in other.glosses if g not in claim.glosses]) and self._trial(
                    other
                ).passes:
                    return replace(
                        finding, reason=f"it holds with {' and '.join(glosses)}; say so under `names`"
                    )
        return finding

    def _constraint(self, claim: Claim, line: int) -> tuple[Constraint, tuple[str, ...]]:
        evaluator, reading = GivenEvaluator(self.model, self.scope), read(claim, self._elaborator)
        links = reading.links
        if evaluator.has_given and "lambda" not in self.scope.symbols and not self._answers:
            links = about_eigenvalues(links, evaluator, self._steps.current)
        judge = partial(_outcomes, self._rounded, self.scope)
        return Constraint(self.model, links, statement_in(links, evaluator), judge, line), reading.glosses

    def _judged(self, claim: Claim, line: int) -> Finding:
        constraint, glosses = self._constraint(claim, line)
        attempt = self.last = self.ledger.settle(constraint)
        worst = max(attempt.outcomes, key=lambda outcome: _RANK[outcome.verdict])
        if worst.verdict is Verdict.WRONG and self.tells != "verdict":
            finding = refutation(claim, worst, AxesEvaluator(attempt.model, self.scope))
            if self.tells == "mistakes":
                settled = self.ledger.settled(constraint)
                finding = self._explainer.explained(claim, finding, constraint, attempt, settled, self.scope)
                finding = self._with_second_meanings(claim, finding)
        else:
            finding = Finding(
                worst.verdict, worst.reason, None if worst.verdict.passes else worst.link.nodes[1].span
            )
        self._steps.follow(constraint.links, is_step=is_step(claim))
        if not is_step(claim):
            self._explainer.record(claim, line, attempt, self.scope)
        if worst.verdict is Verdict.ROUNDED:
            self._rounded += [
                cell.true for outcome in attempt.outcomes for cell in outcome.cells if cell.number
            ]
        return replace(finding, glosses=glosses) if glosses else finding


def _outcomes(rounded: Sequence[Scalar], scope: Scope, model: Model, links: Sequence[Link]) -> list[Outcome]:
    return Comparison(AxesEvaluator(model, scope), partial(_traces, rounded, model)).outcomes(links)


def _traces(rounded: Sequence[Scalar], m: Model) -> list[Scalar]:
    with m.recording(apart=True):  # what a decimal might have meant does not bind a sign
        return [*rounded[-_MOST_TRACES:], *_usual_values(m)]


def _usual_values(m: Model) -> Iterator[Scalar]:
    """What an author rounds on the way, whether or not a line of its own states it."""
    if not q.has_given(m) or q.C(m).is_symbolic:
        return
    yield from q.variances(m)
    yield (whole := total(q.C(m).diagonal))
    if q.d(m) > _LARGEST_BY_HAND:
        return
    components = range(1, q.d(m) + 1)
    yield from (*q.C(m).entries, *q.charpoly(m), *(x for i in components for x in q.v(m, i)))
    yield from () if is_zero(whole) else (x / whole for x in q.variances(m))
    if q.setup(m).kind == "data":
        yield from (*q.mean(m), *q.std(m), *(q.sigma(m, i) for i in components))
        yield from (x * q.divisor(m, "covariance") for x in q.variances(m))
        if q.n(m) <= 2 * _LARGEST_BY_HAND:
            yield from (*q.Xc(m).entries, *(x for i in components for x in q.z(m, i)))
