"""Ranges that hold each quantity for every table that rounds to the given one.

The covariance gets a range from those of the entries. If it moves by a matrix of norm e at most, then no
eigenvalue moves by more than e (Weyl), and a direction whose eigenvalue is g away from the others turns by an
angle whose sine is at most e/(g - e) (Davis and Kahan).
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import product

from flint import fmpq

from pcaexact import limits
from pcaexact.comparing.ranges import Range, Ranges, Rows, inverse_of, root_of, sum_of, times
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.algebraic import ZERO, enclose
from pcaexact.exact.matrix import are_equal
from pcaexact.exact.scalars import Scalar, absolute, by_size, compare, exact
from pcaexact.language.given_names import COLUMNS
from pcaexact.language.links import EQUALITIES, Link
from pcaexact.language.terms import Op, Term, subterms
from pcaexact.model import quantities as q
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.notation.tree import Relation

_ABOVE = {Relation.LESS: 1, Relation.AT_MOST: 1, Relation.GREATER: -1, Relation.AT_LEAST: -1}


class Bounds:
    def __init__(self, evaluator: GivenEvaluator, radii: Sequence[Sequence[fmpq]]) -> None:
        self.evaluator, self.m, self.radii = evaluator, evaluator.model, radii
        self.setup = q.setup(self.m)

    def refute(self, link: Link) -> bool:
        """Whether the link fails for every table, and for every sign of every direction."""
        if link.head.shape != link.term.shape:
            return True
        terms = subterms(link.head, link.term)
        quantities = [term for term in terms if term.op is Op.QUANTITY]
        turned = sorted({i for term in quantities for i in _directions_in(term)})
        decimals = [term for term in terms if term.printed and term.printed.unit is not None]
        if len(turned) > limits.ROUNDED_SIGNS:
            return False
        try:
            for signs in product((1, -1), repeat=len(turned)):
                known = {term: self._of(term, dict(zip(turned, signs, strict=True))) for term in quantities}
                ranges = Ranges(self.evaluator, decimals, known)
                for flip in (1, -1) if link.either_sign else (1,):
                    if _may_hold(
                        link, ranges.of(link.head), _scaled(ranges.of(link.term), _point(fmpq(flip)))
                    ):
                        return False
        except (Undecided, InputError):
            return False
        return True

    def _of(self, term: Term, signs: Mapping[int, int]) -> Rows:
        name, (height, width) = term.name, map(int, term.shape)
        if term.count:
            return [[x] for x in self._member(name, term.count, signs)]
        if name in COLUMNS and name != "whitened":
            return _transposed([self._member(COLUMNS[name], i + 1, signs) for i in range(width)])
        if name in ("eigenvalues", "EVR", "cumEVR"):
            return [self._member(name.replace("eigenvalues", "lambda"), i + 1, signs) for i in range(height)]
        if name in ("Lambda", "Sigma"):
            places = [[(i, j) for j in range(width)] for i in range(height)]
            return [
                [self._member(name.lower(), i + 1, signs)[0] if i == j else _point(ZERO) for i, j in row]
                for row in places
            ]
        if name in ("n", "d"):
            return [[_point(fmpq(self.evaluator.size(name)))]]
        if name in ("X", "Xc", "C"):
            return self._table if name == "X" else self._centred if name == "Xc" else self._covariance
        if name in ("covariance", "correlation") and self._is_analysed(name):
            return self._covariance
        if name == "communalities" and term.parts[0].op is Op.NUMBER:
            kept = [self._member("loading", i, {i: 1}) for i in q.largest(self.m, int(term.parts[0].value))]
            return [[sum_of(times(x, x) for x in row)] for row in _transposed(kept)]
        if name in ("mean", "std"):
            return [[x] for x in (self._mean if name == "mean" else self._std)]
        raise Undecided("this quantity has no range")

    def _is_analysed(self, name: str) -> bool:
        matrix = q.covariance(self.m) if name == "covariance" else q.correlation(self.m)
        has_exact_diagonal = self.setup.kind != "data" and not any(r[j] for j, r in enumerate(self.radii))
        is_scaled = bool(self.setup.standardize)
        stays_so = not is_scaled if name == "covariance" else is_scaled or has_exact_diagonal
        return stays_so and self.setup.center and are_equal(matrix, q.C(self.m))

    def _member(self, family: str, i: int, signs: Mapping[int, int]) -> list[Range]:
        value = self._eigenvalue(i)
        if family == "lambda":
            return [value]
        if family == "sigma":
            return [_rational(root_of(times(value, _point(fmpq(q.divisor(self.m, "covariance"))))))]
        if family in ("EVR", "cumEVR"):
            part = value if family == "EVR" else sum_of(map(self._eigenvalue, range(1, i + 1)))
            return [times(part, inverse_of(sum_of(row[j] for j, row in enumerate(self._covariance))))]
        direction = [times(x, _point(fmpq(signs[i]))) for x in self._direction(i)]
        if family in ("v", "loading"):
            return direction if family == "v" else [times(x, _rational(root_of(value))) for x in direction]
        scores = [sum_of(map(times, row, direction)) for row in self._centred]
        return (
            scores
            if family == "z"
            else [times(x, inverse_of(self._member("sigma", i, signs)[0])) for x in scores]
        )

    def _eigenvalue(self, i: int) -> Range:
        if i > q.d(self.m):
            raise Undecided("this component has no range")
        if self.setup.kind == "eigenvalues":  # sorting keeps order, so the ends are sorted apart
            lows, highs = (
                sorted((x[end] for x in self._table[0]), key=by_size, reverse=True) for end in (0, 1)
            )
            return lows[q.place(self.m, i)], highs[q.place(self.m, i)]
        return _widened(q.eigenvalue(self.m, i), self._moved)

    def _direction(self, i: int) -> list[Range]:
        own, others = q.eigenvalue(self.m, i), [j for j in range(1, q.d(self.m) + 1) if j != i]
        gaps = (_rational(_point(absolute(own - q.eigenvalue(self.m, j))))[0] for j in others)
        gap, moved = min(gaps, default=ZERO), self._moved
        # A chord is at most 1.05 times the sine while that is under a half. Else any unit vector may occur.
        reach = fmpq(21, 20) * moved / (gap - moved) if gap > 3 * moved else fmpq(2)
        return [_widened(x, reach) for x in q.v(self.m, i)]

    @cached_property
    def _moved(self) -> fmpq:
        """The largest sum of a row's changes bounds the norm of a symmetric change."""

        def change(ends: Range, x: Scalar) -> fmpq:
            return max(_rational(_point(gap))[1] for gap in (ends[1] - x, x - ends[0]))

        rows = zip(self._covariance, q.C(self.m).rows, strict=True)
        return max(sum(map(change, *row), ZERO) for row in rows)

    @cached_property
    def _table(self) -> Rows:
        rows = zip(self.setup.table.matrix.rows, self.radii, strict=True)
        return [[(x - r, x + r) for x, r in zip(*row, strict=True)] for row in rows]

    @cached_property
    def _mean(self) -> list[Range]:
        share = _point(fmpq(1, q.n(self.m)))
        return [times(sum_of(column), share) for column in _transposed(self._table)]

    def _deviations(self) -> Rows:
        return [
            [(x[0] - m[1], x[1] - m[0]) for x, m in zip(row, self._mean, strict=True)] for row in self._table
        ]

    @cached_property
    def _std(self) -> list[Range]:
        is_data = self.setup.kind == "data"
        squares = _products(self._deviations(), q.divisor(self.m, "deviation")) if is_data else self._table
        return [_rational(root_of(row[j])) for j, row in enumerate(squares)]

    def _in_units(self, rows: Rows) -> Rows:
        if not self.setup.standardize:
            return rows
        return [list(map(times, row, map(inverse_of, self._std))) for row in rows]

    @cached_property
    def _centred(self) -> Rows:
        return self._in_units(self._deviations() if self.setup.center else self._table)

    @cached_property
    def _covariance(self) -> Rows:
        if self.setup.kind == "data":
            return _products(self._centred, q.divisor(self.m, "covariance"))
        if self.setup.kind == "eigenvalues":  # only its trace and determinant are ever asked for
            return [
                [x if i == j else _point(ZERO) for j in range(q.d(self.m))]
                for i, x in enumerate(self._table[0])
            ]
        return self._in_units(_transposed(self._in_units(self._table)))


def _directions_in(term: Term) -> Sequence[int]:
    if term.name in COLUMNS:
        return range(1, int(term.shape[1]) + 1)
    return [term.count] if term.name in COLUMNS.values() else []


def _may_hold(link: Link, head: Rows, term: Rows) -> bool:
    pairs = [pair for rows in zip(head, term, strict=True) for pair in zip(*rows, strict=True)]
    if link.relation in EQUALITIES:
        is_coarse = link.relation is Relation.APPROX and not link.term.has_decimals  # whole numbers round
        slack = fmpq(1, 2) if is_coarse else ZERO
        return all(_meet(a, (b[0] - slack, b[1] + slack)) for a, b in pairs)
    if link.relation is Relation.PROPORTIONAL:
        return all(_meet(times(a, d), times(b, c)) for a, b in pairs for c, d in pairs[:10])
    if side := _ABOVE.get(link.relation):  # type: ignore[arg-type]
        low, high = pairs[0][::side]
        return compare(low[0], high[1]) <= 0
    return True


def _meet(a: Range, b: Range) -> bool:
    return compare(a[0], b[1]) <= 0 <= compare(a[1], b[0])


def _point(x: Scalar) -> Range:
    return x, x


def _widened(x: Scalar, radius: fmpq) -> Range:
    low, high = _rational(_point(x))
    return low - radius, high + radius


def _rational(x: Range) -> tuple[fmpq, fmpq]:
    """With rational ends, which keep later arithmetic cheap."""
    low, high = (enclose(exact(end)) for end in x)
    return low.lower().fmpq(), high.upper().fmpq()


def _scaled(rows: Rows, factor: Range) -> Rows:
    return [[times(x, factor) for x in row] for row in rows]


def _transposed(rows: Rows) -> Rows:
    return [list(column) for column in zip(*rows, strict=True)]


def _products(rows: Rows, divisor: int) -> Rows:
    columns = _transposed(rows)
    return _scaled([[sum_of(map(times, a, b)) for b in columns] for a in columns], _point(fmpq(1, divisor)))
