"""Whether a failing value is what a textbook route gives on the author's own earlier printed values."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from pcaexact.checking.diagnosis.printed_values import Printed
from pcaexact.checking.numeric.constraints import Attempt
from pcaexact.exact.scalars import Symbolic, approximately
from pcaexact.model.engine import Key, Model, Swaps
from pcaexact.model.routes import routes
from pcaexact.verdicts import Verdict

Trial = Callable[[Model], Attempt | None]
"""The failing links under their best signs in another model; None where that model breaks down."""


class _Tried(NamedTuple):
    attempt: Attempt | None
    reads: set[Hashable]


_Route = Callable[[Iterable[Key]], _Tried]

_MOST_TRIALS_A_ROUTE = 12
_FAR = 100


def sources_of(
    base: Model, printed: Mapping[Key, Printed], failed: Attempt, trial: Trial
) -> list[Printed] | None:
    """The earlier values that the failing one follows from."""
    if all(value.verdict is Verdict.EXACT for value in printed.values()):
        return None
    found = _sources(base, printed, failed, trial)
    unrounded = {key: replace(p, value=p.unrounded) for key, p in printed.items() if p.unrounded is not None}
    return _sources(base, {**printed, **unrounded}, failed, trial) if unrounded and not found else found


class _Trials:
    """Of the failing links along a route, with some of the printed values put in."""

    def __init__(self, base: Model, printed: Mapping[Key, Printed], trial: Trial) -> None:
        self._base, self._printed, self._trial = base, printed, trial
        self._models: dict[frozenset[Key], Model] = {}
        """The routes share them, so that a printed C has its eigenvalues found once."""
        self._unswapped: dict[frozenset[Key], _Tried] = {}
        """Trials that never came to their route. They hold for each route that they do not come to."""

    def along(self, swaps: Swaps, pinned: Iterable[Key]) -> _Tried:
        keys = frozenset(pinned)
        if (known := self._unswapped.get(keys)) and known.reads.isdisjoint(swaps):
            return known
        if keys not in self._models:
            self._models[keys] = self._base.pinned({key: self._printed[key].value for key in keys})
        with self._base.recording() as reads:
            tried = _Tried(self._trial(self._models[keys].swapped(swaps)), reads)
        if tried.attempt and reads.isdisjoint(swaps):
            self._unswapped[keys] = tried
        return tried


def _sources(
    base: Model, printed: Mapping[Key, Printed], failed: Attempt, trial: Trial
) -> list[Printed] | None:
    trials = _Trials(base, printed, trial)
    for swaps in _routes_by_nearness(base, printed, failed.reads):
        route = partial(trials.along, swaps)
        for used in islice(_uses(printed, failed, route), _MOST_TRIALS_A_ROUTE):
            if used:
                return _fewest(used, route)
    return None


def _routes_by_nearness(
    base: Model, printed: Mapping[Key, Printed], reads: Collection[Hashable]
) -> list[Swaps]:
    """An author most likely worked from the latest line."""
    latest: dict[object, int] = {}
    for key, value in printed.items():
        if value.verdict is not Verdict.EXACT:
            latest[key[0]] = max(latest.get(key[0], 0), value.position)
    options: list[tuple[int, Swaps]] = [(max((n for f, n in latest.items() if f in reads), default=0), {})]
    for route in routes(base):
        if any(formula in reads for formula in route.swaps):
            options.append((max(latest.get(source, 0) for source in route.sources), route.swaps))
    return [swaps for position, swaps in sorted(options, key=lambda option: -option[0]) if position]


def _uses(
    printed: Mapping[Key, Printed], failed: Attempt, route: _Route
) -> Iterator[dict[Key, Printed] | None]:
    """One item for each trial: the values used if it passes. Authors also work from unrounded values, so
    each quantity that was read is left out in turn."""
    queue: list[frozenset[object]] = [frozenset()]
    for left_out in queue:
        active = {key: value for key, value in printed.items() if key[0] not in left_out}
        attempt, reads = route(active)
        used = {key: value for key, value in active.items() if key in reads}
        inexact = any(value.verdict is not Verdict.EXACT for value in used.values())
        yield used if attempt and attempt.passes and inexact else None
        if inexact and attempt and _beyond_rounding(attempt, failed, active):
            return
        for formula in dict.fromkeys(key[0] for key in used):
            more = left_out | {formula}
            rest = (value for key, value in active.items() if key[0] is not formula)
            if more not in queue and any(value.verdict is not Verdict.EXACT for value in rest):
                queue.append(more)


def _beyond_rounding(attempt: Attempt, failed: Attempt, printed: Mapping[Key, Printed]) -> bool:
    """Whether the value is off by far more than right but rounded values move it, so that it is no use
    to try them in other combinations."""
    if not all(value.verdict.passes for key, value in printed.items() if key in attempt.reads):
        return False
    ours, theirs = attempt.failing_cells, failed.failing_cells
    if len(ours) != len(theirs) or any(isinstance(c.true, Symbolic) for c in theirs):
        return False
    moved = max(
        (abs(approximately(a.true) - approximately(b.true)) for a, b in zip(ours, theirs, strict=True)),
        default=0,
    )
    off = max(
        (abs(approximately(c.value) - approximately(c.true)) - 2 * float(c.unit) for c in theirs), default=0
    )
    return 0 < _FAR * moved < off


def _fewest(used: dict[Key, Printed], route: _Route) -> list[Printed]:
    """Leave out every claim that the value does not need, right ones first."""
    claims = {value.position: value for value in used.values() if value.verdict is not Verdict.EXACT}
    for position in sorted(claims, key=lambda position: not claims[position].verdict.passes):
        rest = {key: value for key, value in used.items() if value.position != position}
        if len(claims) > 1 and (attempt := route(rest).attempt) and attempt.passes:
            used = rest
            del claims[position]
    return [claims[position] for position in sorted(claims)]
