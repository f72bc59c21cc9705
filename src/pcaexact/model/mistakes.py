"""The known mistakes. Each is a change to one formula, and a sentence that teaches.

To add one, write its changes and its lesson, and list it in `MISTAKES`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice, permutations

from pcaexact.comparing.cells import Digits
from pcaexact.exact.algebraic import ONE, ZERO
from pcaexact.exact.scalars import Scalar, is_zero, quotient, sqrt
from pcaexact.exact.vectors import Vector, primitive, projection, scaled
from pcaexact.model import lessons
from pcaexact.model import quantities as q
from pcaexact.model.engine import Model, Swaps
from pcaexact.model.samples import Samples

_MOST_ORDERS = 100
_MOST_SAMPLES_AS_COLUMNS = 30


@dataclass(frozen=True, slots=True)
class Change:
    """One way of making a mistake. Some lie in the printing rather than in a formula."""

    version: str = ""
    """Tells this from the mistake's other changes, for its lesson."""
    swaps: Swaps = field(default_factory=dict)
    digits: Digits = "rounded"
    frees_signs: bool = False
    transposed: bool = False
    mixes_components: bool = False
    only_rescales: bool = False
    """Whether it multiplies C by a number and does nothing else."""
    pairs: bool = True
    """False where it is too rare, and too costly, to try together with another."""
    reusable: bool = True
    """False where the change is fitted to one printed value."""


@dataclass(frozen=True, slots=True)
class Clues:
    """What the printed value tells about which changes are worth trying."""

    components: Sequence[int] = (1,)
    shuffled: bool = True
    """Whether the printed numbers may be the true ones in other places."""
    only_signs: bool = False
    """Whether each printed number has the size of the true one."""
    right_shape: bool = False
    """Whether it is a vector or a matrix of the true shape."""
    deviations: bool = True
    """Whether it depends on the columns' standard deviations."""
    states_V: bool = False
    lengths: Mapping[tuple[str, int], Callable[[Vector], Scalar]] = field(default_factory=dict)
    """For a printed `v_i` or `u_i` that is not of length 1: the multiple of a vector that is nearest it."""


@dataclass(frozen=True, slots=True)
class Mistake:
    id: str
    changes: Callable[[Model, Clues], Iterator[Change]]
    lesson: Callable[[lessons.Story], str]


def _has_data(m: Model) -> bool:
    return q.setup(m).kind == "data"


def _divides(m: Model) -> bool:
    return _has_data(m) and not q.setup(m).is_svd


def _uncentered(m: Model, clues: Clues) -> Iterator[Change]:
    if _has_data(m) and q.setup(m).center:
        yield Change(swaps={q.origin: lambda m: [ZERO] * q.d(m)})


def _divisor(m: Model, clues: Clues) -> Iterator[Change]:
    def mixed_up(*uses: str) -> Callable[..., int]:
        def divisor(m: Model, of: q.DivisorUse) -> int:
            right = q.divisor.define(m, of)
            return right if of not in uses else q.n(m) - 1 if right == q.n(m) else q.n(m)

        return divisor

    if _divides(m) and q.n(m) > 1:
        yield Change("covariance", {q.divisor: mixed_up("covariance")}, only_rescales=True)
        if clues.deviations:
            yield Change("deviation", {q.divisor: mixed_up("deviation")})
        if q.setup(m).standardize:
            yield Change("both", {q.divisor: mixed_up("covariance", "deviation")})


def _undivided(m: Model, clues: Clues) -> Iterator[Change]:
    def divisor(m: Model, of: q.DivisorUse) -> int:
        return 1 if of == "covariance" else q.divisor.define(m, of)

    if _divides(m):
        yield Change(swaps={q.divisor: divisor}, only_rescales=True)


def _unstandardized(m: Model, clues: Clues) -> Iterator[Change]:
    if q.setup(m).standardize:
        yield Change(swaps={q.units: lambda m: ()})


def _sigma_as_variance(m: Model, clues: Clues) -> Iterator[Change]:
    if _has_data(m):
        yield Change("σ", {q.component_variance: q.sigma})
        yield Change(
            "σ²", {q.component_variance: lambda m, i: q.eigenvalue(m, i) * q.divisor(m, "covariance")}
        )


def _deviation_as_variance(m: Model, clues: Clues) -> Iterator[Change]:
    if not q.setup(m).is_svd:
        yield Change(swaps={q.component_variance: lambda m, i: sqrt(q.eigenvalue(m, i))})


def _loading(m: Model, clues: Clues) -> Iterator[Change]:
    def stretched(m: Model, i: int) -> Vector:
        return scaled(q.unit_direction(m, i), sqrt(q.component_variance(m, i)))

    yield Change("loading", {q.v: stretched}, pairs=False)
    yield Change("direction", {q.loading: q.v})


def _percent_sign(m: Model, clues: Clues) -> Iterator[Change]:
    yield Change(swaps={q.share: lambda m, i: q.share.define(m, i) * 100})


def _point_uncentered(m: Model, clues: Clues) -> Iterator[Change]:
    if _has_data(m) and q.setup(m).center:
        yield Change(swaps={q.subtracted_origin: lambda m: [ZERO] * q.d(m)})


def _not_normalized(m: Model, clues: Clues) -> Iterator[Change]:
    def stretched(family: str, i: int, unit: Vector) -> Vector:
        return scaled(unit, clues.lengths[family, i](unit)) if (family, i) in clues.lengths else unit

    def with_a_one(end: int) -> Callable[[Model, int], Vector]:
        def v(m: Model, i: int) -> Vector:
            entry = [x for x in q.direction(m, i) if not is_zero(x)][end]
            return scaled(q.direction(m, i), quotient(ONE * q.chosen_sign(m, "v", i), entry))

        return v

    families = {family for family, _ in clues.lengths}
    if "u" in families:
        yield Change("u", {q.u: lambda m, i: stretched("u", i, q.u.define(m, i))}, reusable=False)
    elif families:
        yield Change("v", {q.v: lambda m, i: stretched("v", i, q.unit_direction(m, i))}, reusable=False)
    else:  # the lengths at which elimination by hand leaves a direction
        yield Change(
            "whole", {q.v: lambda m, i: scaled(primitive(q.direction(m, i)), q.chosen_sign(m, "v", i))}
        )
        yield Change("first", {q.v: with_a_one(0)})
        yield Change("last", {q.v: with_a_one(-1)})


def _not_orthogonal(m: Model, clues: Clues) -> Iterator[Change]:
    def direction(m: Model, i: int) -> Vector:
        space, places = q.spectrum(m).space_of[q.place(m, i)]
        wish = dict(q.wishes(m, "v")).get(i) if len(places) > 1 else None
        return q.direction.define(m, i) if wish is None else projection(wish, space.basis)

    if any(space.multiplicity > 1 for space in q.spectrum(m).spaces):
        yield Change(swaps={q.direction: direction})


def _order(m: Model, clues: Clues) -> Iterator[Change]:
    d, used, spaces = q.d(m), list(clues.components), q.spectrum(m).space_of if clues.components else []
    ascending = [d + 1 - i for i in used]
    orders: Iterable[Sequence[int]] = permutations(range(1, d + 1), len(used))
    if len(used) > 1 and not clues.shuffled:
        orders = [ascending]
    elif len(used) > 1 and d > 4:  # too many to try them all, so only two components are exchanged
        pairs = sorted(combinations(range(1, d + 1), 2), key=lambda pair: pair[1] - pair[0])
        exchanges = ([{a: b, b: a}.get(i, i) for i in used] for a, b in pairs if a in used or b in used)
        orders = [ascending, *islice(exchanges, 2 * min(d, 15))]
    for order in islice(orders, _MOST_ORDERS):
        # Components of one eigenvalue have no order.
        if any(
            spaces[q.place(m, i)][0] is not spaces[q.place(m, j)][0] for i, j in zip(used, order, strict=True)
        ):
            spare = iter(sorted(set(range(1, d + 1)) - set(order)))
            taken = dict(zip(used, order, strict=True))
            source = [taken[i] if i in taken else next(spare) for i in range(1, d + 1)]
            yield Change(
                " ".join(map(str, source)), {q.place: lambda m, i, s=source: q.place.define(m, s[i - 1])}
            )


def _rows_for_columns(m: Model, clues: Clues) -> Iterator[Change]:
    def row(m: Model, i: int) -> Vector:
        return [q.unit_direction(m, j)[i - 1] for j in range(1, q.d(m) + 1)]

    # A row of a 2×2 V is its column with a sign changed, and a slip of sign is far likelier.
    is_slip_of_sign = len(clues.components) == 1 and (q.d(m) == 2 or clues.only_signs)
    if clues.states_V:
        yield Change("V", transposed=True)
    elif not is_slip_of_sign:
        yield Change("V", {q.v: row}, mixes_components=True)
    if not _has_data(m) or (clues.right_shape and q.n(m) != q.d(m)):
        return
    if q.n(m) <= _MOST_SAMPLES_AS_COLUMNS and q.d(m) > q.setup(m).ddof:
        yield Change("data", {q.samples: lambda m: Samples(q.setup(m).table.matrix.T)}, pairs=False)


def _regression_line(m: Model, clues: Clues) -> Iterator[Change]:
    def along(predictor: int) -> Callable[[Model, int], Vector]:
        def direction(m: Model, i: int) -> Vector:
            run, rise = q.C(m).columns[predictor]  # (var x, cov) has the slope of y on x
            return [run, rise] if i == 1 else [rise, -run]

        return direction

    if q.d(m) == 2 and not q.setup(m).is_ascending:
        yield Change("2 on 1", {q.direction: along(0)})
        yield Change("1 on 2", {q.direction: along(1)})


def _mean_not_restored(m: Model, clues: Clues) -> Iterator[Change]:
    yield Change(swaps={q.restored_origin: lambda m: [ZERO] * q.d(m)})


def _always(change: Change) -> Callable[[Model, Clues], Iterator[Change]]:
    return lambda m, clues: iter([change])


MISTAKES = (
    Mistake("uncentered", _uncentered, lessons.uncentered),
    Mistake("divisor", _divisor, lessons.divisor),
    Mistake("undivided", _undivided, lessons.undivided),
    Mistake("unstandardized", _unstandardized, lessons.unstandardized),
    Mistake("sigma-as-variance", _sigma_as_variance, lessons.sigma_as_variance),
    Mistake("deviation-as-variance", _deviation_as_variance, lessons.deviation_as_variance),
    Mistake("percent-sign", _percent_sign, lessons.percent_sign),
    Mistake("loading", _loading, lessons.loading),
    Mistake("not-normalized", _not_normalized, lessons.not_normalized),
    Mistake("not-orthogonal", _not_orthogonal, lessons.not_orthogonal),
    Mistake("order", _order, lessons.order),
    Mistake("rows-for-columns", _rows_for_columns, lessons.rows_for_columns),
    Mistake("sign", _always(Change(frees_signs=True)), lessons.sign),
    Mistake("regression-line", _regression_line, lessons.regression_line),
    Mistake("point-uncentered", _point_uncentered, lessons.point_uncentered),
    Mistake("mean-not-restored", _mean_not_restored, lessons.mean_not_restored),
    Mistake("truncated", _always(Change(digits="cut")), lessons.truncated),
    Mistake("float-noise", _always(Change(digits="noisy")), lessons.float_noise),
)
