"""The verdict on each link of a claim, once every symbol, sign and basis has its value."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pcaexact.comparing.cells import Cell, Digits, is_within_a_tenth, verdict_on
from pcaexact.comparing.overlay import Overlay, paired, without_magnified
from pcaexact.comparing.rounded_working import Traces, is_same, rounds_in_working
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.algebraic import ONE
from pcaexact.exact.matrix import Matrix, Value, entries_of
from pcaexact.exact.polynomial import Polynomial
from pcaexact.exact.scalars import Scalar, absolute, all_zero, by_size, has_sign_in, is_zero, plainly_differ
from pcaexact.language.evaluation import Evaluator
from pcaexact.language.functions import LAMBDA_MIN, applied
from pcaexact.language.given_names import CHOSEN
from pcaexact.language.links import EQUALITIES, Link
from pcaexact.language.terms import Shape
from pcaexact.notation.printer import text
from pcaexact.notation.tree import Relation
from pcaexact.verdicts import Verdict

_SIGNS = {Relation.LESS: (-1,), Relation.AT_MOST: (-1, 0), Relation.GREATER: (1,), Relation.AT_LEAST: (0, 1)}


@dataclass(slots=True)
class Outcome:
    link: Link
    verdict: Verdict
    true: Value | None = None
    cells: Sequence[Cell] = ()
    off: Sequence[Cell] = ()
    reason: str = ""
    for_every_choice: bool = False
    """Whether it is known to be wrong for all signs and bases."""


@dataclass(frozen=True, slots=True)
class Comparison:
    evaluator: Evaluator
    traces: Traces | None = tuple
    """None for a quick trial: the first number that is off ends it, and no working is rounded."""
    digits: Digits = "rounded"
    largest: Scalar = ONE
    """The size of the numbers that round-off came from, beside those that are compared."""

    def outcomes(self, links: Sequence[Link]) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for link in links:
            outcome, last = self.outcome(link), outcomes[-1] if outcomes else None
            is_open = outcome.off and link.is_middle and self.traces
            # √(4 × 8.18) = √32.72 only works out the rounded working before it.
            if (
                is_open
                and link.term.has_decimals
                and last
                and last.verdict is Verdict.ROUNDED
                and last.link.is_middle
                and last.off
            ):
                before, value = self.evaluator.of(last.link.term), self.evaluator.of(link.term)
                outcome.verdict = Verdict.ROUNDED if is_same(value, before) else outcome.verdict
            outcomes.append(outcome)
        return outcomes

    def outcome(self, link: Link) -> Outcome:
        try:
            if not isinstance(link.relation, Relation):
                return self._statement(link)
            if link.head.shape != link.term.shape:
                return self._misshapen(link)
            if link.either_sign and link.relation is not Relation.PROPORTIONAL:
                return self._of_either_sign(link)
            if link.relation in EQUALITIES:
                return self._equality(link)
            return self._proportion(link) if link.relation is Relation.PROPORTIONAL else self._order(link)
        except Undecided as reason:
            return Outcome(link, Verdict.UNDECIDED, reason=str(reason))

    def _statement(self, link: Link) -> Outcome:
        a, fault = link.head, ""
        if not a.is_square:
            fault = "is not square"
        elif not (self.evaluator.are_equal(a, a.T) or is_same(self.evaluator.of(a), self.evaluator.of(a.T))):
            fault = "is not symmetric"
        elif link.relation == "psd":
            (least,) = entries_of(self.evaluator.of(applied(LAMBDA_MIN, a)))
            fault = "" if has_sign_in(least, (0, 1)) else "has a negative eigenvalue"
        if not fault:
            return Outcome(link, Verdict.EXACT)
        cells = (
            paired(self.evaluator.of(a), self.evaluator.of(a.T))
            if a.is_square and a.quantities & CHOSEN
            else ()
        )
        return Outcome(link, Verdict.WRONG, cells=cells, reason=f"{text(link.nodes[0])} {fault}")

    def _misshapen(self, link: Link) -> Outcome:
        true = self.evaluator.of(link.head)
        self.evaluator.of(link.term)  # which must exist all the same
        reason = f"this is {_described(link.term.shape)}, and the true value is {_described(link.head.shape)}"
        return Outcome(link, Verdict.WRONG, true, reason=reason, for_every_choice=True)

    def _of_either_sign(self, link: Link) -> Outcome:
        """`x = ±y` holds if one sign does, and `x ≠ ±y` if both do."""
        both = [self.outcome(replace(link, term=term, either_sign=False)) for term in (link.term, -link.term)]
        both.sort(key=lambda outcome: (list(Verdict).index(outcome.verdict), len(outcome.off)))
        every_choice = all(outcome.for_every_choice for outcome in both)
        return replace(both[link.relation is Relation.UNEQUAL], link=link, for_every_choice=every_choice)

    def _equality(self, link: Link) -> Outcome:
        if by_rule := self.evaluator.are_equal(link.head, link.term):
            return Outcome(link, Verdict.EXACT)
        true, integers_round = self.evaluator.of(link.head), link.relation is Relation.APPROX
        outcome = self._weighed(
            link, true, Overlay(self.evaluator, integers_round=integers_round).cells(link.term, true)
        )
        outcome.for_every_choice = by_rule is False and not link.term.has_decimals and not integers_round
        if outcome.verdict is Verdict.WRONG and self.traces and not link.term.has_decimals:
            worked = rounds_in_working(link.head, self.evaluator.of(link.term), self.evaluator, self.traces)
            outcome.verdict = Verdict.ROUNDED if worked else outcome.verdict  # 0.894² + 0.447² = 1
        return outcome

    def _weighed(self, link: Link, true: Value, cells: Sequence[Cell]) -> Outcome:
        scale = self._round_off_scale(cells) if self.digits == "noisy" else ONE
        off, close, verdict = [], [], Verdict.EXACT
        for cell in cells:
            if cell.number is not None:
                found = verdict_on(cell, self.digits, scale)
            elif plainly_differ(cell.value, cell.true):
                found = Verdict.WRONG
            else:
                close.append(cell)
                continue
            if found is Verdict.WRONG:
                off.append(cell)
                if not self.traces:
                    break
            elif found is Verdict.ROUNDED:
                verdict = found
        is_open = close and (not off or link.term.has_decimals)
        if is_open and not all_zero([cell.value - cell.true for cell in close]):
            off += [cell for cell in close if not is_zero(cell.value - cell.true)] or close[:1]
        if off and link.term.has_decimals and self.traces:
            still_off = [cell for cell in off if not self._rounds_in_working(cell, link)]
            standing = {cell.term for cell in cells if cell.number}
            if not still_off or rounds_in_working(link.term, true, self.evaluator, self.traces, standing):
                return Outcome(link, Verdict.ROUNDED, true, cells, off)
            off = still_off
        return Outcome(link, Verdict.WRONG if off else verdict, true, cells, off)

    def _rounds_in_working(self, cell: Cell, link: Link) -> bool:
        """For a cell that is only a part of the term. A factor before it is taken as it is spelled."""
        if not (self.traces and cell.term and cell.term.parts) or cell.term is link.term:
            return False
        is_near = not plainly_differ(absolute(cell.factor), ONE) or is_within_a_tenth([cell])
        return is_near and rounds_in_working(cell.term, cell.true / cell.factor, self.evaluator, self.traces)

    def _round_off_scale(self, cells: Sequence[Cell]) -> Scalar:
        """Round-off is relative to the largest number that took part."""
        sizes = [absolute(cell.true) * 16 for cell in cells]
        return max(ONE if all_zero(sizes) else sizes[0], *sizes, self.largest, key=by_size)

    def _proportion(self, link: Link) -> Outcome:
        """The true value is scaled to agree with one printed entry, which therefore counts as exact."""
        true, overlay = self.evaluator.of(link.head), Overlay(self.evaluator)
        spelled = overlay.spelled(link.term, true)
        as_read = (
            spelled
            if isinstance(true, Polynomial)
            else overlay.cells(link.term, self.evaluator.of(link.term))
        )
        if [cell.where for cell in as_read] == [cell.where for cell in spelled]:
            spelled = [replace(cell, term=read.term) for cell, read in zip(spelled, as_read, strict=True)]
        pivot, is_nothing = _pivot(spelled), all_zero(entries_of(true))
        if pivot is None or is_nothing:
            verdict = Verdict.EXACT if pivot is None and is_nothing else Verdict.WRONG
            return Outcome(
                link, verdict, true, reason="" if verdict.passes else "`∝` means a nonzero multiple"
            )
        if is_zero(pivot.true):
            return Outcome(link, Verdict.WRONG, true, spelled, [pivot])
        scaled = true * (pivot.value / pivot.true)
        cells = without_magnified(
            overlay.cells(link.term, scaled), lambda: overlay.spelled(link.term, scaled)
        )
        return self._weighed(link, scaled, cells)

    def _order(self, link: Link) -> Outcome:
        left, right = self.evaluator.of(link.head), self.evaluator.of(link.term)
        cells = paired(right, left)
        if any(isinstance(x, Polynomial) for x in (*entries_of(left), *entries_of(right))):
            raise InputError(
                "`λ` alone is the variable of a polynomial", span=link.span, hint="declare it under `let`"
            )
        if isinstance(link.relation, Relation) and link.relation in _SIGNS and not isinstance(left, Matrix):
            holds = has_sign_in(left - cells[0].value, _SIGNS[link.relation])
        else:
            holds = not is_same(right, left)
        return Outcome(link, Verdict.EXACT if holds else Verdict.WRONG, left, cells, () if holds else cells)


def _described(shape: Shape) -> str:
    if 1 in shape:
        kind = "a column" if shape[1] == 1 else "a row"
        return f"{kind} of {shape[shape[0] == 1]} entries" if shape != (1, 1) else "one number"
    return "a {}×{} matrix".format(*shape)


def _pivot(cells: Sequence[Cell]) -> Cell | None:
    """An entry that is exact as written if there is one, else the largest."""
    decimals = [cell for cell in cells if cell.term and cell.term.has_decimals]
    exact = (cell for cell in cells if not (cell.term and cell.term.has_decimals) and not is_zero(cell.value))
    nonzero = (cell for cell in decimals if not is_zero(cell.value))
    return next(exact, None) or max(nonzero, key=lambda cell: by_size(absolute(cell.value)), default=None)
