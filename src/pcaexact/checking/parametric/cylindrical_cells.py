"""A point that satisfies polynomial conditions, or the proof that there is none.

This is cylindrical algebraic decomposition. Variables are projected away one at a time; then one
point is built in every cell, on each of which no polynomial changes its sign. The projection and
the evaluation are Lazard's, which need no assumption about the polynomials (McCallum, Parusiński
and Paunescu, 2019). Strict conditions describe an open set, which holds a rational point if any.
An equation leaves only its own roots to try, and so makes most cells and projections needless.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise, product
from math import prod

from flint import fmpq

from pcaexact import limits
from pcaexact.checking.parametric.conditions import NIL, Condition, all_hold
from pcaexact.checking.parametric.ring import Key, Point, Poly, Ring
from pcaexact.errors import Undecided
from pcaexact.exact.algebraic import ONE, ZERO, Exact, enclose, highest_degree
from pcaexact.exact.closed_forms import roots_of
from pcaexact.exact.scalars import by_size, compare, exact, is_zero, precisions, sign, sqrt

MOST_WORK_EACH = limits.PARAMETRIC_WORK // 5
MOST_PROJECTED = 24  # polynomials in one variable's level
_START = 1_000  # work, for each condition
_ROOTS = 500  # work, for each degree of a polynomial above an irrational point, and of that point
_LARGEST_RESULTANT = 40_000  # the two lengths times the two total degrees
_HIGHEST_FIELD_DEGREE = 12  # of an irrational point, times that of a polynomial above it


class TooManyCells(Undecided):
    def __init__(self) -> None:
        super().__init__("the conditions on the parameters are too involved")


def point_where(ring: Ring, conditions: Sequence[Condition]) -> Point | None:
    """Raises `Undecided` where it has neither a point nor a proof."""
    decomposition = _Decomposition(ring, conditions)
    point = next(decomposition.points({}), None)
    if point is None and not decomposition.is_complete:
        raise TooManyCells
    return point


class _Decomposition:
    def __init__(self, ring: Ring, conditions: Sequence[Condition]) -> None:
        self.ring, self.cells, self.irrational_cells = ring, 0, 0
        ring.charge(_START * len(conditions))
        self.work_limit = ring.work + MOST_WORK_EACH
        self.is_complete = True
        """Whether no cell was left out as too costly."""
        self.is_open = all(condition.is_strict for condition in conditions)
        polynomials = [p for p, _ in conditions]
        each = [ring.key(p).degrees for p in polynomials]
        slots = set().union(*each)
        self.constants = sorted(slots & ring.constants.keys())
        # The variable of the lowest degree, in the fewest polynomials, is the cheapest to project.
        degrees = {slot: [row.get(slot, 0) for row in each] for slot in slots - ring.constants.keys()}
        self.order = sorted(degrees, key=lambda slot: (-max(degrees[slot]), -sum(degrees[slot]), slot))
        self.tests: dict[int, list[Condition]] = {slot: [] for slot in self.order}
        for condition in conditions:
            self._add_test(condition)
        for slot in reversed(self.order[1:]):
            for a, b in pairwise(self._equations(slot)):  # where both are zero, so is their resultant
                if ring.parameters_in(shared := self._resultant(a.polynomial, b.polynomial, slot)):
                    self._add_test(Condition(shared, NIL))
        self.is_plane = len(self.order) == 2 and not self.constants
        self.levels: dict[int, dict[Key, Poly]] = {slot: {} for slot in self.order}
        self._file(polynomials)
        for slot in reversed(self.order[1:]):
            if slot != self.order[1] or self._solving(self.order[0], {}) is None:
                self._file(self._projected(slot))

    def _add_test(self, condition: Condition) -> None:
        slots = self.ring.parameters_in(condition.polynomial)
        self.tests[max(slots, key=self.order.index)].append(condition)

    def _equations(self, slot: int) -> list[Condition]:
        """Those whose last variable this is, the lowest degree first."""
        equations = [condition for condition in self.tests[slot] if condition.signs == NIL]
        return sorted(equations, key=lambda equation: self.ring.key(equation.polynomial).degrees[slot])

    def _file(self, polynomials: Iterable[Poly]) -> None:
        """Each irreducible factor goes to the level of its last variable."""
        for p in polynomials:
            for factor in self._factors(p):
                if slots := (key := self.ring.key(factor)).parameters:
                    level = self.levels[max(slots, key=self.order.index)]
                    level[key] = factor
                    if len(level) > MOST_PROJECTED:
                        raise TooManyCells

    def _factors(self, p: Poly) -> list[Poly]:
        if self.ring.work + self.ring.factoring_work(p) > self.work_limit:
            raise TooManyCells
        return [factor for factor, _ in self.ring.factored(p)[1]]

    def _projected(self, slot: int) -> Iterator[Poly]:
        polynomials = needed = list(self.levels[slot].values())
        if self.is_plane and (equations := self._equations(slot)):
            # Along a curve, a sign changes only where that curve turns, ends or meets another.
            needed = [p for p in self._factors(equations[0].polynomial) if p in polynomials]
        for p in needed:
            coefficients = self.ring.coefficients(p, slot)
            yield coefficients[-1]
            if not self.is_plane and (self.constants or not self.is_open):
                yield coefficients[0]
            if len(coefficients) > 2:
                yield self._resultant(p, p.derivative(slot), slot)
        for p, other in combinations(polynomials, 2):
            if p in needed or other in needed:
                yield self._resultant(p, other, slot)

    def _resultant(self, a: Poly, b: Poly, slot: int) -> Poly:
        if (key := (self.ring.key(a), self.ring.key(b), slot)) not in self.ring.resultants:
            size = len(a) * len(b) * int(a.total_degree() * b.total_degree())
            if size > _LARGEST_RESULTANT:
                raise TooManyCells
            self.ring.charge(size)
            self.ring.resultants[key] = a.resultant(b, slot)
        return self.ring.resultants[key]

    def points(self, partial: Point) -> Iterator[Point]:
        if len(partial) == len(self.order):
            yield partial
            return
        slot = self.order[len(partial)]
        solved, factors = self._solving(slot, partial) or (None, list(self.levels[slot].values()))
        field = _field_degree([*partial.values(), *(self.ring.constants[s] for s in self.constants)])
        degree = max((self.ring.key(p).degrees[slot] for p in factors), default=0)
        if field > 1 and field * degree > _HIGHEST_FIELD_DEGREE:
            self.is_complete = False
            return
        self.ring.charge(_ROOTS * field * degree * len(factors) if field > 1 else 0)
        roots = [x for p in factors for x in self._roots(p, slot, partial)]
        tests = [test for test in self.tests[slot] if test is not solved]
        for x in sorted(roots if solved else self._one_in_each_cell(roots), key=_height):
            point = {**partial, slot: x}
            self.cells += 1
            self.irrational_cells += not all(isinstance(value, fmpq) for value in point.values())
            if self.cells > limits.CELLS or self.irrational_cells > limits.IRRATIONAL_CELLS:
                raise TooManyCells
            if self.ring.work > self.work_limit:
                raise TooManyCells
            if _field_degree([x]) > 2 * _HIGHEST_FIELD_DEGREE:
                self.is_complete = False
            elif all_hold(self.ring, tests, point):
                yield from self.points(point)

    def _solving(self, slot: int, point: Point) -> tuple[Condition, list[Poly]] | None:
        """The first equation, with its factors in this variable, unless it holds for all values of that."""
        for equation in self._equations(slot)[:1]:
            factors = self._factors(equation.polynomial)
            rows = (self.ring.coefficients(factor, slot) for factor in factors)
            if not any(all(is_zero(self.ring.value(c, point)) for c in reversed(row)) for row in rows):
                return equation, [factor for factor in factors if slot in self.ring.parameters_in(factor)]
        return None

    def _one_in_each_cell(self, roots: list[Exact]) -> list[Exact]:
        roots = sorted(roots, key=by_size)
        roots = roots[:1] + [b for a, b in pairwise(roots) if compare(a, b)]
        return [*_between(roots), *(() if self.is_open else roots)]

    def _roots(self, p: Poly, slot: int, point: Point) -> list[Exact]:
        if point or self.constants:
            return _real_roots(self._over(p, slot, point))
        if (key := self.ring.key(p)) not in self.ring.real_roots:
            self.ring.real_roots[key] = _real_roots(self._over(p, slot, point))
        return self.ring.real_roots[key]

    def _over(self, p: Poly, slot: int, point: Point) -> list[Exact]:
        """The coefficients above a point: of `p`, or else of its first derivative that is not zero there."""
        earlier, degrees = [*self.constants, *point], self.ring.key(p).degrees
        for counts in product(*(range(degrees.get(s, 0) + 1) for s in earlier)):
            derived = p
            for variable, times in zip(earlier, counts, strict=True):
                for _ in range(times):
                    derived = derived.derivative(variable)
            values = [self.ring.value(c, point) for c in self.ring.coefficients(derived, slot)]
            while values and is_zero(values[-1]):
                values.pop()
            if values:
                return values
        raise AssertionError("only zero has no derivative but zero")


def _field_degree(numbers: Iterable[Exact]) -> int:
    """An estimate, which decides only what is worth trying."""
    return prod(highest_degree([x]) for x in numbers if not isinstance(x, fmpq))


def _real_roots(coefficients: Sequence[Exact]) -> list[Exact]:
    if len(coefficients) < 3:
        return [-coefficients[0] / lead for lead in coefficients[1:]]
    if len(coefficients) == 3:
        c, b, a = coefficients
        if sign(square := b * b - a * c * 4) < 0:
            return []
        root = exact(sqrt(square))
        return [(root - b) / (a * 2), (-root - b) / (a * 2)]
    return [x for x, _ in roots_of(coefficients)]


def _height(x: Exact) -> tuple[int, bool]:
    """Simple values first, since a point may become a counterexample."""
    return (int(abs(x.p) + x.q), x < 0) if isinstance(x, fmpq) else (1 << 200, False)


def _between(roots: Sequence[Exact]) -> list[fmpq]:
    """A simple rational below the ascending roots, one between each two, and one above."""
    if not roots:
        return [ONE]
    for bits in precisions():
        bounds = [_bounds(x, bits) for x in roots]
        if all(a and b and a[1] < b[0] for a, b in pairwise(bounds)) and bounds[0]:
            ends = [end for pair in bounds for end in pair]
            ends = [min(ends[0], ZERO) - 2, *ends, max(ends[-1], ZERO) + 2]
            return [_simplest(low, high) for low, high in zip(ends[::2], ends[1::2], strict=True)]
    raise TooManyCells


def _bounds(x: Exact, bits: int) -> tuple[fmpq, ...]:
    if isinstance(x, fmpq):
        return x, x
    if not (ball := enclose(x, bits)).is_finite():
        return ()
    return ball.mid().fmpq() - ball.rad().fmpq(), ball.mid().fmpq() + ball.rad().fmpq()


def _simplest(low: fmpq, high: fmpq) -> fmpq:
    """A simple fraction strictly between the two, found by their continued fractions."""
    if low < 0:
        return ZERO if high > 0 else -_simplest(-high, -low)
    whole = low.floor()
    if whole + 1 < high:
        return fmpq(whole + 1)
    near = 1 / (high - whole)
    return whole + 1 / _simplest(near, near + 2 if low == whole else 1 / (low - whole))
