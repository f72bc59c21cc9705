"""A derivation, judged line by line: proved for every size, refuted by an instance, or left undecided."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from pcaexact import limits
from pcaexact.errors import Contradiction, InputError, Place, Undecided
from pcaexact.language.declarations import Declarations
from pcaexact.language.elaboration import NO_SIZE
from pcaexact.language.functions import INVERSE
from pcaexact.language.indexed.statements import Reader
from pcaexact.language.links import misfit
from pcaexact.language.sizes import Domain, is_impossible
from pcaexact.language.terms import Assertion, Function, Size, Term
from pcaexact.notation.printer import name_text, text
from pcaexact.notation.tree import Claim, Relation
from pcaexact.proof.kernel import rules
from pcaexact.proof.kernel.goals import Goal, goals_of, has_no_single_value, is_closed
from pcaexact.proof.kernel.instances import Instance, NoValue
from pcaexact.proof.kernel.optima import first_optimum, obligations, with_value
from pcaexact.proof.kernel.rules import Source, Unsound
from pcaexact.proof.kernel.setting import Setting
from pcaexact.proof.kernel.theory import Proof, Theory
from pcaexact.proof.refute.counterexamples import (
    clutter,
    failure,
    may_be_rounded,
    opposites,
    written_instance,
    written_side,
)
from pcaexact.proof.refute.instance_search import InstanceSearch
from pcaexact.proof.search.strategy import Effort, MayNotExist, Strategy
from pcaexact.proof.search.witnesses import Square
from pcaexact.verdicts import Finding, Verdict

ROUNDS = (
    (Effort(limits.FIRST_STEPS, uses_everything=False), 4_000),
    (Effort(limits.FURTHER_STEPS, uses_everything=False), 24_000),
    (Effort(limits.LAST_STEPS, uses_everything=True), 34_000),
)
"""For one link: the effort spent on a proof, and then the work spent on a counterexample."""
FOR_OPTIMA = Effort(limits.OPTIMUM_STEPS, uses_everything=False)  # on each thing that must hold of a guess
BROWSING = 400  # the work spent on further instances once there is one

_NO_INSTANCE = (
    "no small instance satisfies `let` and `assume`, as far as was searched, so they may be contradictory"
)
_ROUNDED = "the decimals may be rightly rounded, but a derivation proves only exact values"
_NO_VALUE = "`±` and cut digits stand for no single value, which a derivation needs"
_NO_OPTIMUM = "no point was found at which this optimum is proved to be reached"
_NOT_FOUND = "neither a proof nor a counterexample was found within the limit of steps"

Proved = tuple[Proof, frozenset[Source]]
"""A proof that the kernel has accepted, and what it rests on."""


class Derivation:
    def __init__(self, declarations: Declarations) -> None:
        self._setting = Setting(declarations)
        self._theory = Theory(self._setting)
        self._strategy = Strategy(self._theory)
        self._proved: list[Proof] = []
        self._citable = list(self._setting.lines)
        self._instances = self._first_instances()
        for goal, assumption in self._setting.with_optima if self._instances else ():
            try:
                self._setting.admit(self._without_optima(goal, [])[0], assumption)
            except (Undecided, Unsound):
                self._setting.obstacle = f"the assumption `{assumption}` cannot be used: {_NO_OPTIMUM}"
                break
            self._strategy = Strategy(self._theory)
            if not (instances := self._first_instances()):
                self._setting.obstacle = _NO_INSTANCE
                break
            self._instances = instances
        self._more: list[Instance] | None = None
        """Further instances, among which a neat counterexample is sought."""

    def _first_instances(self) -> list[Instance]:
        setting, search = self._setting, InstanceSearch(self._setting)
        for effort, work in ROUNDS:
            if found := next(search.instances(4 * work), None):
                return [found, *islice(search.instances(BROWSING), 2)]
            if absurdity := self._strategy.contradiction(effort.steps):
                cited = {source.text for source in self._theory.cited(absurdity.sources)}
                texts = [text for text in setting.lines if text in cited | setting.symmetry_used([], cited)]
                cause = (
                    "the assumptions contradict each other" if texts[1:] else "an assumption can never hold"
                )
                listed = ", ".join(f"`{text}`" for text in texts)
                raise Contradiction(f"{cause}: {listed}", setting.lines[texts[-1]].place)
        return []

    def _goals(self, claim: Claim, guess: Size | None = None) -> tuple[list[Goal], bool]:
        statement = Reader(self._setting.elaborator, guess).statement(claim)
        return goals_of(statement), statement.is_guessed

    def judge(self, claim: Claim, place: Place) -> Finding:
        """Claims come in order, and one that is proved may be used by those after it."""
        try:
            goals, is_guessed = self._goals(claim)
        except InputError as error:
            raise error.locate(place, claim.text) from None
        except Undecided as reason:
            return Finding(Verdict.UNDECIDED, str(reason))
        if self._setting.obstacle or not self._instances:
            return Finding(Verdict.UNDECIDED, self._setting.obstacle or _NO_INSTANCE)
        if any(
            is_impossible(frozenset({*self._setting.conditions, *goal.over.conditions})) for goal in goals
        ):
            return Finding(Verdict.UNDECIDED, "no values of its indices exist, so it says nothing")
        proofs: list[Proof] = []
        grounds: set[Source] = set()
        left_open = None
        for goal in goals:
            outcome = self._settle(claim, goal, [*self._proved, *proofs])
            if not isinstance(outcome, Finding):
                proofs.append(outcome[0])
                grounds |= outcome[1]
            elif outcome.verdict is Verdict.WRONG:
                return (
                    Finding(Verdict.UNDECIDED, NO_SIZE) if is_guessed and self._may_hold(claim) else outcome
                )
            else:
                left_open = left_open or outcome
        if left_open:
            return left_open
        cited = {source.text for source in grounds if source.role == "line"}
        cited |= self._setting.symmetry_used(
            (a for goal in goals for a in (goal.assertion, *goal.hypotheses)), cited
        )
        assumptions = tuple(text for text in dict.fromkeys(self._citable) if text in cited)
        named = {source.text for source in grounds if source.role == "theorem"}
        self._proved += [
            replace(p, theorems=tuple(rules.cite(t, claim.text) for t in p.theorems)) for p in proofs
        ]
        self._citable.append(claim.text)
        return Finding(Verdict.EXACT, assumptions=assumptions, theorems=tuple(sorted(named)))

    def _may_hold(self, claim: Claim) -> bool:
        """Whether the claim may hold at another size of `I`. A guessed size must not make it wrong."""
        instances = [*self._instances, *InstanceSearch(self._setting).instances(BROWSING)]
        for size in self._setting.elaborator.sizes:
            with suppress(InputError, Undecided):
                if not any(failure(goal, i) for goal in self._goals(claim, size)[0] for i in instances):
                    return True
        return False

    def _proof(
        self, goal: Goal, earlier: Sequence[Proof], effort: Effort, square: Square | None = None
    ) -> Proved | None:
        proof = self._strategy.prove(goal, earlier, effort, square)
        return None if proof is None else (proof, self._theory.grounds(proof, self._instances[0]))

    def _without_optima(self, goal: Goal, earlier: Sequence[Proof]) -> tuple[Goal, frozenset[Source]]:
        """With the proved value of each optimum in its place."""
        if (optimum := first_optimum(goal)) is None:
            return goal, frozenset()
        for witness, value, square in self._strategy.candidates(goal, optimum, earlier, FOR_OPTIMA):
            assert value is not None
            grounds, (*reached, bound) = frozenset[Source](), obligations(goal, optimum, witness, value)
            for obligation, hint in [*((each, None) for each in reached), (bound, square)]:
                try:
                    obligation, more = self._without_optima(obligation, earlier)
                    proved = self._proof(obligation, earlier, FOR_OPTIMA, hint)
                except Undecided:
                    proved = None
                if proved is None:
                    break
                grounds |= more | proved[1]
            else:
                goal, more = self._without_optima(with_value(goal, optimum, value), earlier)
                return goal, grounds | more
        raise Undecided(_NO_OPTIMUM)

    def _settle(self, claim: Claim, goal: Goal, earlier: Sequence[Proof]) -> Proved | Finding:
        """Rounds of search for a proof and for a counterexample take turns, each longer than the last."""
        try:
            goal, of_optima = self._without_optima(goal, earlier)
        except (Undecided, Unsound):
            return Finding(Verdict.UNDECIDED, _NO_OPTIMUM, goal.link.span)
        link, assertion = goal.link, goal.assertion
        if any(failure(goal, instance) for instance in self._instances):
            return self._wrong(claim, goal, self._instances)
        searches: list[InstanceSearch] = []
        obstacle = _NO_VALUE if has_no_single_value(link) else "" if assertion.fits else misfit(link)
        is_equation = may_be_rounded(goal) and link.relation is not Relation.PROPORTIONAL
        is_equation |= may_be_rounded(goal) and is_closed(goal)
        cases = (
            c for i in self._instances for c in i.within(goal.over) if all(map(c.truth, goal.hypotheses))
        )
        with suppress(NoValue):
            if not obstacle and is_equation and any(case.truth(assertion) is False for case in cases):
                obstacle = _ROUNDED
        reason = _NOT_FOUND
        for effort, work in ROUNDS:
            try:
                if not obstacle and (proved := self._proof(goal, earlier, effort)):
                    return proved[0], proved[1] | of_optima
                reason = _NOT_FOUND
            except MayNotExist as missing:
                reason = _why_missing(missing.term)
                if gap := self._without_value(goal, missing):
                    obstacle = f"{reason}; the assumptions allow {gap}"
            except Undecided as stopped:
                obstacle = "" if effort is ROUNDS[0][0] else str(stopped)  # the first round is very short
            except Unsound:
                reason = "the search offered a step that the kernel refused"
            if link.relation is Relation.APPROX and not may_be_rounded(goal):
                obstacle = "`≈` does not say how close, and equality was not proved"
                break
            if obstacle and is_closed(goal):  # more instances would tell nothing new
                break
            if is_closed(goal) and not goal.hypotheses and not goal.over.indices:
                continue
            searches = searches or [self._search(goal, aim) for aim in opposites(assertion)]
            for search in searches:
                work_here = work // len(searches) // (4 if obstacle else 1)
                if found := next((i for i in search.instances(work_here) if failure(goal, i)), None):
                    return self._wrong(claim, goal, [found, *search.instances(5 * BROWSING)])
        return Finding(Verdict.UNDECIDED, obstacle or reason, link.span)

    def _search(self, goal: Goal, aim: Assertion, over: Domain = Domain()) -> InstanceSearch:
        return InstanceSearch(self._setting, *goal.hypotheses, aim, over=goal.over.joined(over))

    def _without_value(self, goal: Goal, missing: MayNotExist) -> str:
        """An instance of the assumptions at which the part does not exist, if one is found."""
        search = self._search(goal, opposites(missing.condition)[-1], missing.condition.over)
        failing = [i for i in search.instances(5 * BROWSING) if i.truth(missing.condition) is False]
        if not failing:
            return ""
        elaborator = self._setting.elaborator
        symbols = [name for name in elaborator.symbols if name in missing.term.names]
        values = written_instance(min(failing, key=clutter), elaborator, symbols)
        return ", ".join(f"{name} = {value}" for name, value in values.items())

    def _wrong(self, claim: Claim, goal: Goal, instances: Sequence[Instance]) -> Finding:
        if self._more is None:
            self._more = list(InstanceSearch(self._setting).instances(2 * BROWSING))
        link, neat = goal.link, sorted([*instances, *self._more], key=clutter)
        neatest = next(filter(None, (failure(goal, instance) for instance in neat)))
        values = written_instance(neatest, self._setting.elaborator)
        sides = list(
            zip(goal.step.labels or map(claim.source, link.nodes), (link.head, link.term), strict=True)
        )
        for label, side in sides if isinstance(link.relation, Relation) else sides[:1]:
            values.pop(label, None)
            values[label] = written_side(neatest, side)
        reason = (
            "it fails on an instance that satisfies every assumption" if goal.assertion.fits else misfit(link)
        )
        return Finding(Verdict.WRONG, reason, link.span, counterexample=values)


def _why_missing(term: Term) -> str:
    """Why a part of a line need not exist, and what would help."""
    assert isinstance(term.op, Function)
    a = term.parts[0]
    part = f"`{text(a.node) if a.node else name_text(a.name)}`" if a.node or a.name else "a part of this"
    lack = term.op.lack.replace("semidefinite", "at least 0") if a.is_scalar else term.op.lack
    lack = "is a divisor that is not proved to be nonzero" if a.is_scalar and term.op is INVERSE else lack
    return f"{part} {lack}" + (", which the gradient needs" if term.name else "")
