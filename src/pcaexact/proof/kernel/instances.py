"""Assertions on one exact instance. That refutes a line, or shows that a proof is not empty."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from math import prod

from flint import arb, fmpq

from pcaexact import limits
from pcaexact.errors import InputError, Undecided
from pcaexact.exact import scalars
from pcaexact.exact.algebraic import enclose
from pcaexact.exact.matrix import Matrix, Value, as_matrix, collapsed, entries_of, shape_of
from pcaexact.language.arithmetic import (
    Transcendental,
    is_semidefinite,
    product,
    spectrum,
    summed,
    whole_number,
)
from pcaexact.language.evaluation import Evaluator
from pcaexact.language.functions import INVERSE, LOG, SQRT
from pcaexact.language.sizes import Condition, Domain, value_of
from pcaexact.language.terms import Assertion, Fact, Function, Op, Shape, Size, Term, zero

_REACH = 3  # an index that nothing bounds is tried a little beyond this and every size

_ON_BALLS: dict[Op | Function, Callable[[list[arb], int], arb]] = {
    Op.SUM: lambda parts, _: sum(parts, arb(0)),
    Op.OVER: lambda parts, _: sum(parts, arb(0)),
    Op.SCALE: lambda parts, _: parts[0] * parts[1],
    Op.POWER: lambda parts, count: parts[0] ** count,
    Op.WHERE: lambda parts, _: parts[0],
    INVERSE: lambda parts, _: 1 / parts[0],
    LOG: lambda parts, _: parts[0].log(),
}


class NoValue(Exception):
    """The term divides by zero here, or its value is out of reach."""


class Instance(Evaluator):
    """A number for each size and each free index, and a value for some of the symbols."""

    def __init__(self, sizes: Mapping[str, int], values: Mapping[str, Value] | None = None) -> None:
        super().__init__(values)
        self.sizes = sizes
        self._outer: tuple[Instance, frozenset[str]] | None = None
        """The instance that differs only in these indices, and so knows all that does not depend on them."""

    def extended(self, name: str, value: Matrix) -> "Instance":
        instance = Instance(self.sizes, {**self.values, name: collapsed(value)})
        instance.known = {term: known for term, known in self.known.items() if name not in term.names}
        return instance

    def within(self, over: Domain) -> Iterator["Instance"]:
        """The same at each value of these indices."""
        reach, indices = max(_REACH, *self.sizes.values(), 0) + 1, frozenset(over.indices)
        for count, point in enumerate(over.points(self.sizes, reach)):
            if count > limits.INSTANCE_TERMS:
                raise NoValue
            instance = Instance(point, self.values) if indices else self
            instance._outer = (self, indices) if indices else self._outer
            yield instance

    def size(self, size: Size) -> int:
        return value_of(size, self.sizes)

    def meets(self, condition: Condition) -> bool:
        return condition.holds_at(self.sizes)

    def shape(self, shape: Shape) -> tuple[int, int]:
        height, width = self.size(shape[0]), self.size(shape[1])
        if height * width > limits.INSTANCE_ENTRIES or min(height, width) < 1:
            raise NoValue
        return height, width

    def extent(self, symbol: Term) -> tuple[int, int]:
        """The shape of its value, in which the members of a family may stand side by side."""
        return self.shape((symbol.shape[0], prod(map(self.size, (symbol.shape[1], *symbol.at)))))

    def of(self, term: Term) -> Value:
        if self._outer and term.indices.isdisjoint(self._outer[1]):
            return self._outer[0].of(term)
        if term.op in (Op.OVER, Op.PRODUCT_OVER) and term not in self.known:
            values = [each.of(term.parts[0]) for each in self._terms(term)]
            if term.op is Op.OVER:
                self.known[term] = summed(values) if values else self.of(zero(term.shape))
            else:
                self.known[term] = reduce(product, [fmpq(1), *values])
        if term.op is Op.WHERE:
            for part in term.parts[1:]:
                try:
                    self.of(part)
                except Transcendental:
                    self.enclosed(part)
            return self.of(term.parts[0])
        return super().of(term)

    def _terms(self, term: Term) -> list["Instance"]:
        instances = list(self.within(term.over))
        if not all(1 <= each.size(term.over.indices[0]) <= self.size(term.at[0]) for each in instances):
            raise NoValue
        return instances

    def enclosed(self, term: Term) -> arb:
        """A ball around a number that holds a logarithm."""
        try:
            if isinstance(value := self.of(term), Matrix):
                raise NoValue
            return enclose(scalars.exact(value))
        except Transcendental:
            parts = [self.enclosed(part) for part in term.parts] if term.op is not Op.OVER else []
        if term.op is Op.OVER:
            parts = [each.enclosed(term.parts[0]) for each in self._terms(term)]
        if term.op not in _ON_BALLS or not (ball := _ON_BALLS[term.op](parts, term.count)).is_finite():
            raise NoValue
        return ball

    def combined(self, term: Term, parts: Sequence[Value]) -> Value:
        if term.op is Op.MEMBER:
            place, width = 0, self.size(term.shape[1])
            for index, count in zip(term.at, term.parts[0].at, strict=True):
                place = (
                    place * self.size(count)
                    + whole_number(fmpq(self.size(index)), "", 1, self.size(count))
                    - 1
                )
            return collapsed(
                Matrix.of_columns(as_matrix(parts[0]).columns[place * width : (place + 1) * width])
            )
        if isinstance(term.op, Function) and term.op.is_costly and isinstance(a := parts[0], Matrix):
            needs_spectrum = term.op.exists is not None and term.op.name != "inverse"
            _refuse_costly(a, most_irrational=2 if needs_spectrum else 4)
            if (
                term.op is SQRT
                and not a.is_diagonal
                and not all(isinstance(x, fmpq) for x in spectrum(a).values)
            ):
                raise NoValue  # nested roots make no small instance
        return super().combined(term, parts)

    def value(self, term: Term) -> Matrix:
        try:
            return as_matrix(self.of(term))
        except (InputError, Undecided):
            raise NoValue from None

    def truth(self, assertion: Assertion) -> bool | None:
        """None where a side has no value."""
        try:
            return all(each._holds(assertion) for each in self.within(assertion.over))
        except (NoValue, InputError, Undecided):
            return None

    def _holds(self, assertion: Assertion) -> bool:
        try:
            left, right = self.of(assertion.left), self.of(assertion.right)
        except Transcendental:
            gap = self.enclosed(assertion.left) - self.enclosed(assertion.right)
            if gap.contains(0):
                raise
            return assertion.fact is Fact.NONZERO or (assertion.fact is not Fact.ZERO and gap > 0)
        if shape_of(left) != shape_of(right):
            return assertion.fact is Fact.NONZERO
        return _holds(assertion.fact, left if assertion.right.is_zero else summed([left, -right]))


def _refuse_costly(a: Matrix, most_irrational: int = 4) -> None:
    if (
        min(a.shape) > (limits.INSTANCE_ROWS if a.rational is not None else most_irrational)
        and not a.is_diagonal
    ):
        raise NoValue


def _holds(fact: Fact, a: Value) -> bool:
    if fact in (Fact.ZERO, Fact.NONZERO):
        rational = a.rational if isinstance(a, Matrix) else None
        is_zero = scalars.all_zero(entries_of(a)) if rational is None else not rational
        return is_zero == (fact is Fact.ZERO)
    if not isinstance(a, Matrix):
        return scalars.sign(a) >= (fact is Fact.POSITIVE)
    _refuse_costly(a)
    return is_semidefinite(a)
