"""What every step knows: the model, how to write, how much to show, and what was asked."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from flint import fmpq

from pcaexact import limits
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.algebraic import ONE, Surd
from pcaexact.exact.matrix import Value
from pcaexact.exact.scalars import absolute, all_zero, is_zero, sign
from pcaexact.exact.vectors import Vector, primitive, scaled
from pcaexact.language.declarations import Declarations
from pcaexact.model import quantities as q
from pcaexact.model.engine import Formula, Model
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.model.mistakes import MISTAKES, Clues
from pcaexact.model.samples import Samples
from pcaexact.model.subject import Subject, subject_of
from pcaexact.notation.tree import Node, names_in
from pcaexact.problem.statement import Formulas, Given, Problem
from pcaexact.teach.numbers import places_of
from pcaexact.teach.solution.pen import Pen, column, has_letters
from pcaexact.teach.solution.steps import Detail, Part, Route
from pcaexact.teach.solution.tree_builders import node

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Question:
    expression: Node
    value: Value | InputError | Undecided
    """With parameters, the error that says why a case has no value or no closed form."""
    reads: frozenset[Hashable]
    """The formulas of the model that the answer rests on, alone and with their arguments."""


@dataclass(frozen=True)
class Work:
    problem: Problem
    given: Given
    declarations: Declarations
    evaluator: GivenEvaluator
    route: Route
    detail: Detail
    questions: Sequence[Question]

    @property
    def m(self) -> Model:
        return self.evaluator.model

    @property
    def d(self) -> int:
        return q.d(self.m)

    @property
    def components(self) -> range:
        return range(1, self.d + 1)

    @property
    def ranked(self) -> range:
        """The components from the largest eigenvalue down."""
        return q.largest(self.m, self.d)

    @property
    def is_thorough(self) -> bool:
        return self.detail == "full"

    @cached_property
    def subject(self) -> Subject:
        return unless_open(lambda: subject_of(self.m), "neutral")

    @property
    def only_factors(self) -> bool:
        """Whether the given is a bare matrix whose SVD is wanted."""
        return self.given.key == "svd"

    @property
    def has_data(self) -> bool:
        return self.given.kind == "data"

    @property
    def by_svd(self) -> bool:
        return self.only_factors or (self.route == "svd" and self.has_data)

    @property
    def shows_rows(self) -> bool:
        return self.has_data and q.n(self.m) <= limits.ROWS_WRITTEN_OUT

    @property
    def shows_transposes(self) -> bool:
        """Whether a table with a row for each sample lies on its side."""
        is_tall = self.d <= 3 and q.n(self.m) > self.d and not (self.is_thorough or self.only_factors)
        return self.given.samples == "columns" or is_tall

    @property
    def has_parameters(self) -> bool:
        return bool(self.declarations.symbols)

    @cached_property
    def pen(self) -> Pen:
        table = self.given.table
        if isinstance(table, Formulas):
            decimals = any("." in cell.text for row in table.rows for cell in row)
        else:
            decimals = any(b.denominator > 1 and 10**20 % b.denominator == 0 for b in table.blocks)
            decimals |= self._covariance_has_short_decimals()
        return Pen(
            decimals, bool(self.given.standardize), beside_a_root=10_000 if self.is_thorough else 1_000
        )

    def _covariance_has_short_decimals(self) -> bool:
        """Whole-number data may give 12/5, which is easier to work with as 2.4."""
        if not self.has_data or self.by_svd or self.given.standardize or self.d > limits.ANY_COLUMNS_BY_HAND:
            return False
        places = {places_of(x, 2) if isinstance(x, fmpq) else None for x in q.C(self.m).entries}
        return None not in places and places != {0}

    @property
    def divisor(self) -> Node:
        return node("n - {ddof}", ddof=self.given.ddof) if self.given.ddof else node("n")

    @cached_property
    def is_centred_already(self) -> bool:
        return holds(lambda: all_zero(q.mean(self.m)))

    @cached_property
    def has_shares(self) -> bool:
        try:
            is_indefinite = self.given.rounded and sign(q.spectrum(self.m).values[-1]) < 0
            return not is_indefinite and holds(lambda: not is_zero(q.whole(self.m)))
        except InputError:
            return False

    @cached_property
    def has_closed_forms(self) -> bool:
        """Numbers always have digits, but a cubic in parameters may leave nothing to write."""
        values = column(q.variances(self.m))
        return not has_letters(values) or self.pen.readable(values) is not None

    @cached_property
    def has_long_formulas(self) -> bool:
        """Whether whatever follows from the directions would fill pages with parameters."""
        directions = map(self.direction, self.components) if self.has_parameters else ()
        return any(has_letters(column(v)) and self.pen.unit(v) is None for v in directions)

    @property
    def is_complete(self) -> bool:
        return not self.questions

    @cached_property
    def _reads(self) -> frozenset[Hashable]:
        return frozenset().union(*(question.reads for question in self.questions))

    @property
    def meets(self) -> bool:
        """Whether the SVD route goes on to C and its eigenvalues."""
        asks_for_C = any("C" in names_in(question.expression) for question in self.questions)
        goes_on = self.needs(q.spectrum) and (asks_for_C or self.needs(q.component_variance))
        return self.by_svd and goes_on and not self.only_factors

    def needs(self, *formulas: Formula[..., Any]) -> bool:
        return self.is_complete or not self._reads.isdisjoint(formulas)

    def asked(self, formula: Formula[..., Any]) -> list[tuple[Any, ...]]:
        """The arguments with which the questions read a formula."""
        keys = (key for key in self._reads if isinstance(key, tuple) and key[0] is formula)
        return [key[1:] for key in keys]

    def needed(self, formula: Formula[[int], Any], otherwise: Iterable[int]) -> list[int]:
        """The components for which a quantity is asked, or `otherwise` in a complete solution."""
        return list(otherwise) if self.is_complete else sorted(i for (i,) in self.asked(formula))

    def direction(self, i: int) -> Vector:
        """A positive multiple of `v_i`, as elimination leaves it: a whole number stands in the free entry."""
        vector = scaled(q.direction(self.m, i), q.chosen_sign(self.m, "v", i))
        if all(isinstance(x, fmpq | Surd) for x in vector):
            free = next(x for x in reversed(vector) if not is_zero(x))
            freed = scaled(vector, ONE / absolute(free))
            vector = freed if all(isinstance(x, fmpq | Surd) for x in freed) else vector
        elif has_letters(column(vector)):
            return unless_open(lambda: _without_letters(vector), vector)
        return primitive(vector)

    def mistaken(self, id: str) -> Model:
        """The model of someone who makes this mistake, or the true one where it cannot be made."""
        mistake = next(mistake for mistake in MISTAKES if mistake.id == id)
        change = next(mistake.changes(self.m, Clues()), None)
        return self.m.swapped(change.swaps) if change else self.m


def _without_letters(vector: Vector) -> Vector:
    """(b, b) as (1, 1). Any other vector stays as it is, since dividing would only bring in fractions."""
    freed = scaled(vector, ONE / absolute(next(x for x in vector if not is_zero(x))))
    return vector if has_letters(column(freed)) else primitive(freed)


def is_by_hand(m: Model) -> bool:
    """Whether the problem is small enough to work by hand. Otherwise the solution is a summary."""
    setup = q.setup(m)
    if setup.table.shape[0] <= limits.ROWS_BY_HAND and setup.table.shape[1] <= limits.ANY_COLUMNS_BY_HAND:
        return True
    if type(setup.table) is Samples and setup.table.matrix.is_symbolic:
        return True
    if setup.kind == "eigenvalues":
        return q.d(m) <= 2 * limits.COLUMNS_BY_HAND
    if setup.table.shape[0] > limits.ROWS_BY_HAND or q.d(m) > limits.COLUMNS_BY_HAND:
        return False
    return all(isinstance(x, fmpq | Surd) for x in q.spectrum(m).values)


def unless_open(find: Callable[[], T], otherwise: T) -> T:
    """What `find` gives, or `otherwise` if that depends on the parameters: an aside starts no new case."""
    try:
        return find()
    except _open_questions():
        return otherwise


def _open_questions() -> tuple[type[Exception], ...]:
    from pcaexact.checking.parametric.algebra import Split  # so plain numbers never load the parameters

    return Undecided, Split


def holds(test: Callable[[], bool]) -> bool:
    return unless_open(test, False)


def if_decided(parts: Iterator[Part]) -> list[Part]:
    """All of an aside, or nothing."""
    return unless_open(lambda: list(parts), [])
