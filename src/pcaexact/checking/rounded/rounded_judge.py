"""One table that rounds to the given must satisfy all the claims that pass."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from flint import fmpq

from pcaexact import limits
from pcaexact.checking.numeric.checker import Checker
from pcaexact.checking.numeric.constraints import Attempt
from pcaexact.checking.rounded.enclosures import Bounds
from pcaexact.checking.rounded.moving import Shifts, proposals
from pcaexact.comparing.cells import Cell
from pcaexact.comparing.outcomes import Comparison
from pcaexact.errors import InputError, Place, Undecided
from pcaexact.exact.matrix import Matrix
from pcaexact.exact.scalars import sign
from pcaexact.language.declarations import Scope
from pcaexact.model import quantities as q
from pcaexact.model.engine import Model
from pcaexact.model.given import model_with
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.model.roundings import roundings
from pcaexact.model.samples import Samples
from pcaexact.notation.tree import Claim
from pcaexact.problem.statement import Given
from pcaexact.verdicts import Finding, Verdict

_OPEN = "it fails for the table as printed, and may hold for another that rounds to it"


class RoundedJudge:
    def __init__(self, given: Given, model: Model, scope: Scope) -> None:
        self._given, self._scope, self._radii = given, scope, roundings(given)
        self._table, self._is_symmetric = q.setup(model).table.matrix, given.kind in ("covariance", "matrix")
        self._places = [
            (i, j)
            for i, row in enumerate(self._radii)
            for j, radius in enumerate(row)
            if radius and (j <= i or not self._is_symmetric)
        ]
        self._bounds = Bounds(GivenEvaluator(model, scope), self._radii)
        self._as_printed = self._witness = Checker(model, scope)
        self._shifts: Shifts = (fmpq(0),) * len(self._places)
        self._passed: list[tuple[Claim, Place, Attempt]] = []

    def judge(self, claim: Claim, place: Place) -> Finding:
        finding = own = self._as_printed.judge(claim, place)
        if self._witness is not self._as_printed:
            own = self._witness.judge(claim, place)
        printed, attempt = self._as_printed.last, self._witness.last
        if not (printed and attempt and self._places) or finding.verdict is Verdict.UNDECIDED:
            return finding
        if own.verdict.passes:
            self._passed.append((claim, place, attempt))
            return own if own is finding or own.verdict is finding.verdict else _rounded(own)
        if not finding.verdict.passes and (
            q.setup not in printed.reads or any(self._bounds.refute(o.link) for o in printed.failing)
        ):
            return finding
        with suppress(InputError, Undecided, ValueError):
            if len(self._places) <= limits.ENTRIES_MOVED and self._moved_to_fit(
                [*self._passed, (claim, place, attempt)]
            ):
                return _rounded(finding)
        return Finding(Verdict.UNDECIDED, _OPEN, finding.span, finding.expected, glosses=finding.glosses)

    def _moved_to_fit(self, claims: list[tuple[Claim, Place, Attempt]]) -> bool:
        for shifts in proposals(self._shifts, partial(self._cells, [attempt for *_, attempt in claims])):
            checker, passed = Checker(model := self._model(shifts), self._scope, tells="verdict"), []
            if self._given.kind == "covariance" and _is_indefinite(model) > _is_indefinite(
                self._as_printed.model
            ):
                continue
            for claim, place, _ in claims:
                if checker.judge(claim, place).verdict.passes and checker.last:
                    passed.append((claim, place, checker.last))
            if len(passed) == len(claims):
                self._witness, self._shifts, self._passed = checker, shifts, passed
                return True
        return False

    def _cells(self, attempts: Sequence[Attempt], shifts: Shifts) -> list[Cell]:
        model, cells = self._model(shifts), []
        for attempt in attempts:
            comparison = Comparison(GivenEvaluator(attempt.choice.pinned_in(model), self._scope))
            links = [o.link for o in attempt.outcomes if o.link.states_value and o.cells]
            cells += [cell for link in links for cell in comparison.outcome(link).cells]
        return cells

    def _model(self, shifts: Shifts) -> Model:
        rows = [list(row) for row in self._table.rows]
        for (i, j), shift in zip(self._places, shifts, strict=True):
            rows[i][j] = rows[i][j] + shift * self._radii[i][j]
            if self._is_symmetric:
                rows[j][i] = rows[i][j]
        return model_with(self._given, Samples(Matrix(rows)))


def _is_indefinite(model: Model) -> bool:
    return sign(q.spectrum(model).values[-1]) < 0


def _rounded(finding: Finding) -> Finding:
    return Finding(Verdict.ROUNDED, "it holds for a table that rounds to the given", glosses=finding.glosses)
