"""One problem's printed values, and the trials that explain a failing claim by them or by a known mistake."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count

from pcaexact.checking.diagnosis.carried import sources_of
from pcaexact.checking.diagnosis.known_mistakes import Diagnosis
from pcaexact.checking.diagnosis.printed_values import Printed, is_squared, pins_stated
from pcaexact.checking.diagnosis.unrounded import before_rounding
from pcaexact.checking.numeric.choices import Choice
from pcaexact.checking.numeric.constraints import Attempt, Constraint
from pcaexact.checking.numeric.stated import statement_in
from pcaexact.comparing.cells import Digits
from pcaexact.comparing.outcomes import Comparison, Outcome
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.algebraic import ZERO
from pcaexact.exact.matrix import Value
from pcaexact.exact.scalars import absolute, total
from pcaexact.language.declarations import Scope
from pcaexact.language.links import EQUALITIES, Link, fitted, read
from pcaexact.model import quantities as q
from pcaexact.model.engine import Key, Model
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.model.mistakes import Change
from pcaexact.notation.tree import Claim
from pcaexact.verdicts import Finding, Source, Verdict


class Explainer:
    def __init__(self, model: Model, *, unrounds: bool = False) -> None:
        """With `unrounds`, a value may also follow from what a wrong one was before it was rounded."""
        self.model, self._unrounds = model, unrounds
        self._diagnosis = Diagnosis(model)
        self._printed: dict[Key, Printed] = {}
        self._unread: list[tuple[Attempt, Attempt | None, Scope, int, Source]] = []
        self._mistaken: Attempt | None = None
        """The claim that is being judged, as a known mistake makes it pass."""
        self._positions = count(1)

    def record(self, claim: Claim, line: int, attempt: Attempt, scope: Scope) -> None:
        """Its printed values are worked out only when a failing claim needs them."""
        self._unread.append((attempt, self._mistaken, scope, next(self._positions), Source(line, claim.text)))
        self._mistaken = None

    def explained(
        self,
        claim: Claim,
        finding: Finding,
        constraint: Constraint,
        failed: Attempt,
        settled: Choice,
        scope: Scope,
    ) -> Finding:
        if any(outcome.true is None for outcome in failed.failing):
            return finding
        trial = partial(
            self._trial, claim, constraint, [outcome.link for outcome in failed.failing], settled, scope
        )
        sources = sources_of(self.model, self._earlier(failed, scope), failed, lambda m: trial(m, ()))
        if all(outcome.link.states_value for outcome in failed.failing):
            found, together, self._mistaken = self._diagnosis.explain(
                failed, constraint, settled, trial, pairs=not sources
            )
            finding = replace(finding, explanations=found, together=together)
        # A flipped sign is the whole story, even where some route happens to give that sign.
        if not sources or any(explanation.id == "sign" for explanation in finding.explanations):
            return finding
        return replace(
            finding,
            verdict=Verdict.CARRIED,
            sources=tuple(printed.source for printed in sources),
            carried_rounding=all(source.verdict.passes for source in sources),
        )

    @staticmethod
    def _trial(
        claim: Claim,
        constraint: Constraint,
        links: Sequence[Link],
        settled: Choice,
        scope: Scope,
        model: Model,
        changes: Sequence[Change],
    ) -> Attempt | None:
        """The failing links in another model; None where that model breaks down."""
        digits: Digits = next((c.digits for c in changes if c.digits != "rounded"), "rounded")

        def judge(model: Model, links: Sequence[Link]) -> list[Outcome]:
            largest = (
                total(map(absolute, q.C(model).diagonal))
                if digits == "noisy" and q.has_given(model)
                else ZERO
            )
            return Comparison(GivenEvaluator(model, scope), None, digits, largest).outcomes(links)

        with suppress(InputError, Undecided, IndexError, ValueError):
            statement = constraint.statement
            if any(
                change.transposed or q.samples in change.swaps for change in changes
            ):  # the shapes are others
                evaluator, spans = GivenEvaluator(model, scope), {link.span for link in links}
                links = [link for link in read(claim, evaluator.elaborator).links if link.span in spans]
                if any(change.transposed for change in changes):
                    links = [fitted(replace(link, head=link.head.T), evaluator.elaborator) for link in links]
                statement = statement_in(links, evaluator)
            start = Choice({}, settled.frame) if any(change.frees_signs for change in changes) else settled
            follows = not any(change.mixes_components for change in changes)
            if links:
                tried = Constraint(model, links, statement, judge)
                return tried.nearest(start, follows_statement=follows, most_signs=6 if statement else 3)
        return None

    def _earlier(self, failed: Attempt, scope: Scope) -> dict[Key, Printed]:
        """The latest printed value of each quantity, except those that this claim prints again."""
        for attempt, mistaken, its_scope, position, source in self._unread:
            for outcome in attempt.outcomes:
                whole = before_rounding(outcome, mistaken, self.model) if self._unrounds else None
                unrounded = dict(_pins(outcome, attempt, its_scope, whole)) if whole is not None else {}
                for key, value in _pins(outcome, attempt, its_scope):
                    squared = is_squared(outcome.link.head)
                    self._printed[key] = Printed(
                        value, position, source, outcome.verdict, squared, unrounded.get(key)
                    )
        self._unread.clear()
        earlier = dict(self._printed)
        for outcome in failed.failing:
            for key, _ in _pins(outcome, failed, scope):
                normalizes = key[0] is q.direction and outcome.link.relation in EQUALITIES
                if (
                    key in earlier
                    and earlier[key].squared == is_squared(outcome.link.head)
                    and not normalizes
                ):
                    del earlier[key]
        return earlier


def _pins(
    outcome: Outcome, attempt: Attempt, scope: Scope, instead: Value | None = None
) -> list[tuple[Key, object]]:
    if outcome.true is not None and outcome.link.prints_value:
        with suppress(InputError, Undecided):
            return list(pins_stated(outcome.link, GivenEvaluator(attempt.model, scope), instead))
    return []
