"""A problem with parameters, cut into cases within each of which every question has one answer."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Generic, TypeVar

from pcaexact import limits
from pcaexact.checking.numeric.checker import Checker
from pcaexact.checking.parametric.algebra import Algebra, Split
from pcaexact.checking.parametric.conditions import NIL, Condition
from pcaexact.checking.parametric.polynomial_roots import eigenvalues_of
from pcaexact.checking.parametric.quotients import symbol_values
from pcaexact.checking.parametric.regions import Finder, Region
from pcaexact.checking.parametric.ring import MOST_SEARCH, Exhausted, Key, Point
from pcaexact.checking.parametric.symbols import Symbols
from pcaexact.checking.parametric.writing import written_condition
from pcaexact.errors import InputError, Place, Undecided
from pcaexact.exact.matrix import Value
from pcaexact.language.declarations import Declarations, Scope
from pcaexact.model.axes import AxesEvaluator
from pcaexact.model.engine import Model
from pcaexact.model.given import model_from
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.notation.printer import claim_text, name_text
from pcaexact.notation.tree import Claim, Node, names_in
from pcaexact.notation.values import written
from pcaexact.problem.statement import Line, Numbers, Problem

T = TypeVar("T")

LAST_RUN = limits.PARAMETRIC_WORK * 5 // 8
"""Past this work no run starts: empty cases are no longer dropped, and would multiply."""
_RUN = 20_000  # the work of reading the claim and the given again
_LONGEST_CONDITIONS = 120  # characters, in a sentence
_SEARCH_FOR_A_SENTENCE = MOST_SEARCH // 20
CHOICES_LOST = "the signs and bases of the earlier lines could not be followed here"


@dataclass(frozen=True, slots=True)
class Case(Generic[T]):
    region: Region
    result: T | InputError | Undecided


class Family:
    """All the numeric problems that a problem with parameters stands for. See `family_of`."""

    def __init__(self, problem: Problem, declarations: Declarations) -> None:
        self.problem, self.declarations = problem, declarations
        self.abbreviations = {name: a.expression for name, a in declarations.abbreviations.items()}
        self.symbols = Symbols(declarations.symbols, _sizes(problem))
        self.ring = self.symbols.ring
        self.everywhere = Region(Finder(self.ring, self.symbols.small_points))
        self.regions = [self.everywhere.where(*self.symbols.conditions())]
        """Together, exactly the values that the kinds, the assumptions and the given allow."""
        self.taken: list[str] = []
        """What the given needs of the parameters, beyond the assumptions."""
        self.choosing: list[tuple[Claim, Place]] = []
        """The assumptions that choose a sign or a basis, as `v_1[1] > 0` does, and those after them."""
        self._model: Model | None = None
        self.declared = {*declarations.symbols, *declarations.abbreviations}
        self._formulas: dict[Node, Node] = {}

    # Evaluators

    def scope(self, values: Mapping[str, Value]) -> Scope:
        return Scope(self.symbols.declared, self.declarations.abbreviations, values, self._in_symbols)

    def evaluator(self, values: Mapping[str, Value]) -> AxesEvaluator:
        model = self._model or model_from(self.problem.given, partial(self.entry, values))
        if not self.given_names & self.declarations.symbols.keys():
            self._model = model
        return AxesEvaluator(model, self.scope(values))

    def checker(self, values: Mapping[str, Value]) -> Checker:
        """With the signs and bases that the assumptions choose, which no claim may choose anew."""
        checker = Checker(self.evaluator(values).model, self.scope(values), tells="verdict")
        for claim, place in self.choosing:
            if not checker.judge(claim, place).verdict.passes:
                raise Undecided(CHOICES_LOST)
            checker.ledger.make_lasting()
        return checker

    def entry(self, values: Mapping[str, Value], line: Line) -> Value:
        try:
            return GivenEvaluator(None, self.scope(values)).value(self.declarations.expression(line))
        except InputError as error:
            raise error.locate(line.place, line.text) from None

    def values_at(self, point: Point) -> dict[str, Value]:
        return self.symbols.values(point.__getitem__)

    def _algebra(self, region: Region) -> Algebra:
        return Algebra(self.symbols, region, eigenvalues_of)

    def plain_value(self, node: Node) -> Value:
        """The value of a formula under no assumptions, such as a side of a condition."""
        return GivenEvaluator(None, self.scope(symbol_values(self._algebra(self.everywhere)))).value(node)

    def names_in(self, nodes: Iterable[Node]) -> set[str]:
        """The names that they use: directly, through abbreviations, or by an entry such as `x_1`."""
        found: set[str] = set()
        pending = [name for node in nodes for name in names_in(node)]
        while pending:
            if (name := pending.pop()) not in found:
                found.add(name)
                pending += names_in(self.abbreviations[name]) if name in self.abbreviations else ()
                stem = name.rpartition("_")[0]
                if stem in self.declared and name not in self.declarations.words.words:
                    pending += [stem] * (stem != "lambda" or not self.problem.given)
        return found

    @cached_property
    def given_names(self) -> set[str]:
        given = self.problem.given
        if given is None or isinstance(given.table, Numbers):
            return set()
        return self.names_in(self.declarations.expression(line) for row in given.table.rows for line in row)

    def refuse_left_out(self, names: set[str]) -> None:
        for name in sorted(names & self.symbols.left_out):
            raise Undecided(f"`{name_text(name)}` is not of one fixed size, or has too many entries")

    # Cases

    def cases(
        self,
        action: Callable[[Algebra], T],
        regions: Sequence[Region] | None = None,
        containing: Point | None = None,
    ) -> Iterator[Case[T]]:
        """Runs `action` until it ends in each case; or only in the one `containing` a point."""
        pending, runs, self.ring.work = list(reversed(regions or self.regions)), 0, 0
        while pending:
            algebra = self._algebra(region := pending.pop())
            result: T | InputError | Undecided
            try:
                if (runs := runs + 1) > limits.CASE_RUNS:
                    raise Undecided(f"this has more than {limits.CASE_RUNS} cases")
                if self.ring.work > LAST_RUN:
                    raise Exhausted
                if region.is_empty or (containing and not region.holds(containing)):
                    continue
                self.ring.charge(_RUN)
                result = action(algebra)
            except Split as split:
                pending += reversed(split.parts)
                continue
            except (InputError, Undecided) as error:
                result = error
            algebra.is_finished = True
            yield Case(region, result)

    def all_cases(
        self, action: Callable[[Algebra], T], regions: Sequence[Region] | None = None
    ) -> list[Case[T]]:
        return unless_all_fail(list(self.cases(action, regions)))

    def _in_symbols(self, function: Node, variable: str) -> Node | None:
        """The function written out in the symbols, for a gradient. One formula must serve all values."""
        if variable in self.given_names and function not in self._formulas:
            spent, regions = self.ring.work, [self.everywhere.where(*self.open_conditions)]
            cases = self.all_cases(
                lambda a: written(self.evaluator(symbol_values(a)).value(function)), regions
            )
            case, *others = (case for case in cases if not isinstance(case.result, InputError))
            is_open = all(condition.is_strict for condition in case.region.stated)
            if others or not is_open or not isinstance(case.result, Node):
                raise Undecided("the function is not one smooth formula for all values")
            self._formulas[function], self.ring.work = case.result, spent
        return self._formulas[function] if variable in self.given_names else None

    def conditions(self, region: Region, search: int = MOST_SEARCH) -> tuple[Claim, ...]:
        return self.written(self.own_conditions(region, search))

    def written(self, conditions: Iterable[Condition]) -> tuple[Claim, ...]:
        algebra = self._algebra(self.everywhere)
        return tuple(written_condition(algebra, condition) for condition in conditions)

    def own_conditions(self, region: Region, search: int = MOST_SEARCH) -> list[Condition]:
        """What sets a case apart, without what the assumptions and its other conditions say already.
        `search` is the work that may go into finding that out."""
        self.ring.work = MOST_SEARCH - search
        shared = region.stated[: self._shared_count]
        merged: dict[Key, Condition] = {}
        for p, signs in (condition.monic() for condition in region.stated[len(shared) :]):
            key = self.ring.key(p)
            merged[key] = Condition(p, signs & merged[key].signs if key in merged else signs)
        kept = list(merged.values())
        with suppress(Undecided):
            for condition in [c for c in reversed(kept) if c.signs != NIL]:
                others = [c for c in kept if c is not condition]
                if self.everywhere.where(*shared, *others).signs(condition.polynomial) <= condition.signs:
                    kept = others
        return kept

    @property
    def _shared_count(self) -> int:
        columns = zip(*(region.stated for region in self.regions), strict=False)
        return sum(all(condition is column[0] for condition in column) for column in columns)

    @property
    def open_conditions(self) -> list[Condition]:
        """The strict conditions that all allowed values meet."""
        return [c for c in self.regions[0].stated[: self._shared_count] if c.is_strict]

    def where(self, region: Region, statement: str) -> str:
        conditions = " and ".join(map(claim_text, self.conditions(region, _SEARCH_FOR_A_SENTENCE)))
        return f"where {conditions}, {statement}" if 0 < len(conditions) <= _LONGEST_CONDITIONS else statement


def unless_all_fail(cases: list[Case[T]]) -> list[Case[T]]:
    """Where every case ends in an error, the fault is in the input, not in some values of the parameters."""
    errors = [case.result for case in cases if isinstance(case.result, InputError)]
    if errors and len(errors) == len(cases):
        raise errors[0]
    return cases


def _sizes(problem: Problem) -> dict[str, int]:
    if problem.given is None:
        return {}
    n, d = problem.given.table.shape
    return {"n": n, "d": d} if problem.given.kind == "data" else {"d": d}
