"""Which givens and conventions the text supports: those that explain the digits that follow them."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from pcaexact import limits
from pcaexact.inference.analysis import Analysis, conventions_for
from pcaexact.inference.evidence import BEYOND_DOUBT, SURE, TO_PASS
from pcaexact.inference.fits import agreeing_fits, fits_to
from pcaexact.inference.inputs import Input, inputs_in
from pcaexact.inference.likeness import likeness
from pcaexact.inference.pool import Pool
from pcaexact.inference.printed.sightings import Sighting
from pcaexact.inference.promise import Promise
from pcaexact.inference.readings import Explanation, Reading
from pcaexact.inference.weighing import milestones, total, weigh

_FOR_AN_EXAMPLE, _FOR_A_FURTHER_READING = 7, 10
_BEST_TRIED = 3
_DUE = 60
"""How many sightings after the data their covariance is expected."""
_MAY_BE_ANALYSED_AGAIN = ("covariance", "correlation", "centred", "scatter")

_Option = tuple[Input, Analysis]


def readings_of(
    sightings: Sequence[Sighting], declared: Input | None, stated: Mapping[str, object]
) -> list[Reading]:
    """`stated` holds the conventions that a comment declares."""
    search = _Search(sightings, stated, declared)
    for index in range(len(sightings)):
        search.consider(index)
    search.drop_outbid()
    search.add_conventions()
    return search.readings


class _Search:
    def __init__(
        self, sightings: Sequence[Sighting], stated: Mapping[str, object], declared: Input | None
    ) -> None:
        self._sightings, self._stated, self._declared = sightings, stated, declared
        self._promise = Promise(sightings)
        self.readings: list[Reading] = []
        self._known: dict[int, Explanation] = {}
        """By the position of each number."""
        self._taken: set[int] = set()
        """The positions that an adopted given holds."""
        self._adopted: set[object] = set()
        if declared and (reading := self._adopt([declared], range(len(sightings)), None, -np.inf)):
            reading.solid += BEYOND_DOUBT

    def consider(self, index: int) -> None:
        """Try a sighting as a given."""
        s, example = self._sightings[index], None
        if s.positions <= self._taken:
            return
        if len(s.shape) == 2 and not s.positions <= self._known.keys():
            self._try_as_covariance(s)
        if s.positions <= self._known.keys():
            if len(s.shape) < 2 or not _may_be_analysed_again(known := self._known[s.first.position]):
                return
            example = known.reading.example
        elif self.readings and len(s.shape) == 2 and _goes_on_with(s, index, self.readings[-1]):
            example = self.readings[-1].example
        if inputs := list(inputs_in(s, self._sightings[index + 1 : index + 12])):
            window = range(index, min(index + limits.EXAMPLE_VALUES, len(self._sightings)))
            self._adopt(inputs, window, example, _FOR_A_FURTHER_READING if example else _FOR_AN_EXAMPLE)

    def drop_outbid(self) -> None:
        """An early table may have been adopted for values that a later one explains better."""

        def kept(reading: Reading) -> float:
            own = (
                s for s in reading.gains if self._known[s.first.position].reading.example is reading.example
            )
            return reading.prior + total({s: reading.gains[s] for s in own})

        weak = {r.input for r in self.readings if r.input.positions and kept(r) < _FOR_AN_EXAMPLE}
        self.readings = [reading for reading in self.readings if reading.example not in weak]
        self._known = {at: known for at, known in self._known.items() if known.reading.example not in weak}

    def add_conventions(self) -> None:
        """One example may be worked twice, as with the covariance and then with the correlation."""
        firsts = [reading for reading in self.readings if reading.example is reading.input]
        stops = [*(reading.window.start for reading in firsts[1:]), len(self._sightings)]
        for first, stop in zip(firsts, stops, strict=False):
            window = (
                range(first.window.start, min(stop, first.window.stop))
                if first.input.positions
                else first.window
            )
            while further := self._adopt(first.input.siblings, window, first.example, _FOR_A_FURTHER_READING):
                if _is_slip_of(further, first):
                    self.readings.remove(further)
                    break

    def _try_as_covariance(self, s: Sighting) -> None:
        """It may belong to the data before it, under another convention than their other results."""
        last = next((reading for reading in self.readings[:-4:-1] if reading.input.kind == "data"), None)
        if not (last and s.shape[0] == s.shape[1] in last.input.table.shape):
            return
        for found, analysis in self._options([last.input]):
            if analysis.C.shape == s.shape and (abs(analysis.C.ravel() - s.values) <= s.reach).all():
                reading = Reading(found, Pool(analysis), last.example, last.window)
                weigh(reading, self._sightings, self._known, counts_names=False)
                if s in reading.gains and reading.evidence >= _FOR_AN_EXAMPLE:
                    self._take(reading)
                    return

    def _options(self, inputs: Sequence[Input]) -> Iterator[_Option]:
        """A comment that declares a table speaks of that table alone, which holds its samples in rows."""
        for found in inputs:
            stated = {} if self._declared else self._stated
            found.stated = {**self._stated, "samples": "rows"} if found is self._declared else stated
            for conventions in conventions_for(found.table, found.kind, found.stated):
                if (found, conventions) not in self._adopted:
                    yield found, Analysis(found.table, conventions)

    def _adopt(
        self, inputs: Sequence[Input], window: range, example: Input | None, needed: float
    ) -> Reading | None:
        """The best reading of these inputs, if it has the evidence that is needed."""
        options = [(self._promise.of(*option, window), *option) for option in self._options(inputs)]
        is_announced = not example and any(
            map(milestones, self._sightings[window.start + 1 : window.start + 8])
        )
        tried = []
        for rank, (promise, found, analysis) in enumerate(sorted(options, key=lambda option: -option[0])):
            is_usual = is_announced and found.may_be_announced and analysis.conventions.cost == 0
            if is_usual or (promise >= needed and (rank < _BEST_TRIED or found.kind == "matrix")):
                tried.append(Reading(found, Pool(analysis), example or found, window))
                weigh(tried[-1], self._sightings, self._known, counts_names=is_usual)
        reading = max(tried, key=lambda reading: reading.evidence, default=None)
        if not reading or reading.evidence < needed or (example and self._rests_on_one_number(reading)):
            return None
        if reading.input is not self._declared and _rests_on_a_near_miss(reading):
            return None
        self._take(reading)
        return reading

    def _rests_on_one_number(self, reading: Reading) -> bool:
        """One number under another convention may as well be a slip."""
        new = (s for s in reading.gains if s.first.position not in self._known)
        return reading.input in reading.example.siblings and sum(len(s.entries) for s in new) < 2

    def _take(self, reading: Reading) -> None:
        self.readings.append(reading)
        self._taken |= reading.input.positions
        reading.example.is_adopted = True
        self._adopted.add((reading.input, reading.pool.analysis.conventions))
        for index in reading.window[: (reading.reach or reading.window.stop) - reading.window.start]:
            s = self._sightings[index]
            if (
                s.is_cell
                and s.first.position > reading.input.end
                and (fits := list(agreeing_fits(s, reading.pool)))
            ):
                reading.fits[s] = fits
            if gain := reading.gains.get(s):
                better = (at for at in s.positions if at not in self._known or self._known[at].gain < gain)
                self._known |= dict.fromkeys(better, Explanation(gain, s, reading))
                if gain >= SURE and any(fit.is_right for fit in reading.fits.get(s, ())):
                    self._promise.settle(index)


def _rests_on_a_near_miss(reading: Reading) -> bool:
    if reading.prior > 0 or sum(len(s.entries) for s in reading.gains) != 1:
        return False
    return not any(fit.is_right for s in reading.gains for fit in reading.fits.get(s, ()))


def _may_be_analysed_again(known: Explanation) -> bool:
    """An author goes on from a matrix as it is printed, which may be rounded or off."""
    fit = max(known.reading.fits.get(known.sighting, ()), key=lambda fit: fit.worth, default=None)
    return not fit or (fit.family.role in _MAY_BE_ANALYSED_AGAIN and bool(fit.errors.max() > 1e-9))


def _goes_on_with(s: Sighting, index: int, reading: Reading) -> bool:
    """Whether a matrix is a bad copy of one of its quantities, or the covariance that it has yet to state."""
    is_due = index - reading.window.start < _DUE and reading.input.kind == "data"
    if is_due and s.shape == reading.pool.analysis.C.shape and "covariance" in milestones(s):
        sure = (other for other, gain in reading.gains.items() if gain >= TO_PASS and not other.is_worked_out)
        stated = {
            (fit.family.role, len(other.shape)) for other in sure for fit in reading.fits.get(other, ())
        }
        if not any(role == "eigenvalue" or (role == "covariance" and axes) for role, axes in stated):
            return True
    families = (family for family in reading.pool.families if family.role in _MAY_BE_ANALYSED_AGAIN)
    return any(
        likeness(fit) >= BEYOND_DOUBT for family in families for fit in fits_to(s, family, reading.pool)
    )


def _states(reading: Reading, name: str) -> bool:
    return any(
        fit.family.name == name and fit.worth >= TO_PASS for fits in reading.fits.values() for fit in fits
    )


def _is_slip_of(reading: Reading, other: Reading) -> bool:
    """To print `C` with one divisor, and then only eigenvalues with the other, is a slip."""
    ours, theirs = reading.pool.analysis.conventions, other.pool.analysis.conventions
    if {ours.ddof, theirs.ddof} != {0, 1} or ours._replace(ddof=0, cost=0) != theirs._replace(ddof=0, cost=0):
        return False
    is_typed = all(s.first.zone != "output" for s in reading.fits)
    return is_typed and _states(other, "C") and not _states(reading, "C") and not _states(other, "λ_{i}")
