"""Claims about parameters: proved in every case, refuted by one instance, or left undecided."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, product
from typing import NamedTuple

from pcaexact import limits
from pcaexact.checking.parametric.algebra import Algebra
from pcaexact.checking.parametric.assumptions import family_of
from pcaexact.checking.parametric.family import CHOICES_LOST, Case, Family, unless_all_fail
from pcaexact.checking.parametric.nearby import Nearby
from pcaexact.checking.parametric.quotients import symbol_values
from pcaexact.checking.parametric.regions import NoPoint, Region
from pcaexact.checking.parametric.ring import MOST_SEARCH, Point
from pcaexact.errors import Contradiction, InputError, Place, Undecided
from pcaexact.exact.matrix import Value
from pcaexact.exact.polynomial import VARIABLE, Polynomial
from pcaexact.exact.scalars import exact
from pcaexact.language.declarations import Declarations
from pcaexact.language.links import read
from pcaexact.model import quantities as q
from pcaexact.notation.printer import name_text
from pcaexact.notation.tree import Claim
from pcaexact.notation.values import decimal_text, exact_text, short_text
from pcaexact.problem.statement import Problem
from pcaexact.verdicts import Finding, Verdict

FIRST_INSTANCES, MOST_INSTANCES = 2, 30  # tried before a proof, and once it has failed or grown costly
_CHEAP_WORK = limits.PARAMETRIC_WORK // 20

_NO_INSTANCE = "no instance that satisfies the assumptions was found, so they may contradict each other"


class _Line(NamedTuple):
    claim: Claim
    place: Place
    meanings: Mapping[str, Value]
    """A declared λ is the variable of the polynomial, where the claim is an identity of polynomials."""


class ParametricJudge:
    def __init__(self, problem: Problem, declarations: Declarations) -> None:
        self._family: Family | Undecided
        try:
            self._family = family_of(problem, declarations)
        except Undecided as obstacle:
            self._family = obstacle
        except InputError as error:
            # Matrix symbols without a given are the prover's, which reads more, such as a matrix root.
            has_matrices = any(symbol.sizes for symbol in declarations.symbols.values())
            if problem.given or not has_matrices or isinstance(error, Contradiction):
                raise
            self._family = Undecided(error.cause)
        self._choosers: list[_Line] = []
        """The passing claims that depend on a sign or a basis in some case."""
        self._failed: list[_Line] = []

    def judge(self, claim: Claim, place: Place) -> Finding:
        if isinstance(self._family, Undecided):
            return Finding(Verdict.UNDECIDED, str(self._family))
        try:
            line = _prepared(self._family, claim, place)
            trial = _Trial(self._family, line, self._choosers, self._failed)
            finding = trial.finding()
        except Undecided as reason:
            return Finding(Verdict.UNDECIDED, str(reason))
        if finding.verdict.passes and trial.chooses:
            self._choosers.append(line)
        elif finding.verdict in (Verdict.WRONG, Verdict.CARRIED):
            self._failed.append(line)
        return finding


def _prepared(family: Family, claim: Claim, place: Place) -> _Line:
    family.refuse_left_out(used := family.names_in(claim.terms))
    if "charpoly" not in used or "lambda" not in family.symbols.entries:
        return _Line(claim, place, {})
    # An identity of polynomials holds for every λ. Anything else is about this λ.
    assumed = family.names_in(term for a in family.declarations.assumptions for term in a.claim.terms)
    is_bound = "charpoly" in assumed or "lambda" in assumed | family.given_names
    is_free = not is_bound and set(claim.relations) <= {"=", "≈", "∝"}
    return _Line(claim, place, {"lambda": VARIABLE} if is_free else {})


class _Trial:
    """The search for one claim's verdict: a few instances first, then a proof in every case."""

    def __init__(
        self, family: Family, line: _Line, choosers: Sequence[_Line], failed: Sequence[_Line]
    ) -> None:
        self.family, self.line, self.failed = family, line, failed
        self.choosers, self.chooses = choosers, False
        self._choices: set[object] = set()
        """The signs and bases under which it has passed."""

    def _judged(self, values: Mapping[str, Value], *, diagnose: bool = False) -> Finding:
        """Judge the claim at these values, after replaying the earlier claims that bear on it."""
        checker = self.family.checker(values)
        earlier = [*(self.choosers if self.chooses else ()), *(self.failed if diagnose else ())]
        for line in [*sorted(earlier, key=lambda line: line.place.line or 0), self.line]:
            checker.use(self.family.scope({**values, **line.meanings}))
            checker.tells = "mistakes" if diagnose and line is self.line else "values"
            before, frame = checker.ledger.consulted, checker.ledger.choice.frame
            finding = checker.judge(line.claim, line.place)
            if not finding.verdict.passes and any(line is chooser for chooser in self.choosers):
                raise Undecided(CHOICES_LOST)
        if finding.verdict.passes:
            choice = checker.ledger.choice
            turned = frozenset(component for component, sign in choice.signs.items() if sign < 0)
            self._choices.add(turned if choice.frame is frame else choice.frame)
        if checker.ledger.consulted > before and not self.chooses:
            self.chooses = True
            return self._judged(values, diagnose=diagnose) if self.choosers else finding
        return finding

    def finding(self) -> Finding:
        family = self.family
        if refuted := self._refuted(islice(self._instances(), FIRST_INSTANCES)):
            return refuted
        others = chain(islice(self._instances(), FIRST_INSTANCES, MOST_INSTANCES), self._along_directions())
        cases: list[Case[Finding]] = []
        open_cases: list[Case[Finding]] = []
        for case in family.cases(lambda algebra: self._judged(symbol_values(algebra))):
            cases.append(case)
            points = others if family.ring.work > _CHEAP_WORK else iter(())
            if not (isinstance(case.result, Finding) and case.result.verdict.passes):
                open_cases.append(case)
            if isinstance(case.result, Finding) and case.result.verdict is Verdict.WRONG:
                points = chain(_points_of(case.region, family.symbols.small_points), points)
            with family.ring.aside():
                if refuted := self._refuted(points):
                    return refuted
            if open_cases and family.ring.work > MOST_SEARCH:
                break  # neither a proof nor a point is to be had any more
        else:
            unless_all_fail(cases)
        if open_cases:
            refuted = self._refuted(chain(others, islice(self._found_on_the_way(), MOST_INSTANCES)))
            return refuted or Finding(Verdict.UNDECIDED, self._reason(open_cases[0]))
        if next(iter(self._instances()), None) is None:
            return Finding(Verdict.UNDECIDED, _NO_INSTANCE)
        if len(self._choices) > 1 and self._has_outsider():
            return Finding(Verdict.UNDECIDED, "no one choice of signs and bases was found for all values")
        rounded = any(isinstance(c.result, Finding) and c.result.verdict is Verdict.ROUNDED for c in cases)
        assumed = (*(a.line.text for a in family.declarations.assumptions), *family.taken)
        return Finding(Verdict.ROUNDED if rounded else Verdict.EXACT, assumptions=assumed)

    def _has_outsider(self) -> bool:
        """A symbol on which no direction depends, so that no sign or basis may."""
        family, symbols = self.family, self.family.symbols.entries.keys()
        assumed = (family.names_in(a.claim.terms) for a in family.declarations.assumptions)
        tied = family.given_names.union({"lambda"}, *(names for names in assumed if names - symbols))
        return bool(family.names_in(self.line.claim.terms) & symbols - tied)

    def _reason(self, case: Case[Finding]) -> str:
        match case.result:
            case Finding(verdict=Verdict.WRONG):
                return "neither a proof nor a counterexample was found within the limit of steps"
            case Finding(reason=reason) | InputError(cause=reason):
                pass
            case other:
                reason = str(other)
        return self.family.where(case.region, reason)

    def _instances(self) -> Iterable[Point]:
        family = self.family
        for candidate in (*family.symbols.small_points, *family.symbols.generic_points[:6]):
            family.ring.work = 0
            yield from (point for region in family.regions for point in region.points([candidate]))
        yield from (point for region in family.regions for point in _points_of(region, ()))

    def _found_on_the_way(self) -> Iterable[Point]:
        """The points that showed cases not to be empty. Many lie where something special happens."""
        family = self.family
        found = family.everywhere.finder.samples[len(family.symbols.small_points) :]
        family.ring.work = 0
        for region in family.regions:
            yield from region.points(found)

    def _along_directions(self) -> Iterable[Point]:
        """A bound on a variance is met or broken along a principal direction."""
        family = self.family
        for base in islice(self._instances(), FIRST_INSTANCES):
            with suppress(InputError, Undecided):
                model = family.evaluator(family.values_at(base)).model
                fitting = [slots for slots, _ in family.symbols.vectors if len(slots) == q.d(model)]
                for slots, i in product(fitting, (1, q.d(model))):
                    point = {**base, **dict(zip(slots, map(exact, q.v(model, i)), strict=True))}
                    yield from (found for region in family.regions for found in region.points([point]))

    def _refuted(self, points: Iterable[Point]) -> Finding | None:
        for point in points:
            with suppress(InputError, Undecided):
                finding = self._judged(self.family.values_at(point))
                if finding.verdict is Verdict.WRONG:
                    return replace(self._in_symbols(point) or finding, counterexample=self._shown(point))
        return None

    def _in_symbols(self, point: Point) -> Finding | None:
        """The right formula and the mistakes, for values like those of the counterexample."""
        family, claim = self.family, self.line.claim

        def evaluate(algebra: Algebra) -> None:
            evaluator = family.evaluator({**symbol_values(algebra), **self.line.meanings})
            for link in read(claim, evaluator.elaborator).links:
                evaluator.of(link.head), evaluator.of(link.term)

        with suppress(InputError, Undecided):
            for case in family.cases(evaluate, containing=point) if claim.relations else ():
                typical = next(case.region.points(family.symbols.generic_points), point)
                nearby = Nearby(family.symbols, case.region, typical)
                finding = self._judged(symbol_values(nearby), diagnose=True)
                if finding.verdict in (Verdict.WRONG, Verdict.CARRIED) and finding.expected:
                    said = finding.reason or f"the true value is {finding.expected}"
                    reason = family.where(case.region, said)
                    return finding if reason == said else replace(finding, reason=reason)
        return None

    def _shown(self, point: Point) -> dict[str, str]:
        """The counterexample as text: the value of each symbol, then of each side."""
        values, claim = self.family.values_at(point), self.line.claim
        shown = {name_text(n): exact_text(x, any_length=True) or decimal_text(x) for n, x in values.items()}
        with suppress(InputError, Undecided):
            evaluator = self.family.evaluator({**values, **self.line.meanings})
            links = read(claim, evaluator.elaborator).links if claim.relations and not self.chooses else ()
            for node, term in (pair for k in links for pair in zip(k.nodes, (k.head, k.term), strict=True)):
                if term.names or term.quantities:
                    brief = exact_text(side) if isinstance(side := evaluator.of(term), Polynomial) else None
                    shown[claim.source(node)] = brief or short_text(side, 6)
        return shown


def _points_of(region: Region, candidates: Sequence[Point]) -> Iterable[Point]:
    yield from islice(region.points(candidates), 2)
    with suppress(Undecided):
        if not isinstance(region.point, NoPoint):
            yield region.point
