"""Why a value that differs from its quantity need not be a slip: rounding, or another convention."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import numpy as np

from pcaexact.inference.analysis import Analysis, conventions_for
from pcaexact.inference.fits import Fit, agreeing_fits, fits_to
from pcaexact.inference.inputs import Input
from pcaexact.inference.pool import Pool
from pcaexact.inference.printed.sightings import number_in
from pcaexact.inference.readings import Reading

LOOSELY_ROUNDED = "its last digit is cut off or rounded loosely"
ROUNDED_GIVEN = "it differs only as far as the rounding of the given may explain"
_GROWTH = 3
"""How many times a rounding error may grow on its way to a later value."""
_SHAKES = 6


class Doubts:
    def __init__(self) -> None:
        self._drift: dict[Input, dict[int, float]] = defaultdict(dict)
        """For each example and stage of the work, the largest relative error that rounding has left."""
        self._shaken, self._alternatives = cache(_shaken), cache(_alternatives)

    def note_rounding(self, fit: Fit, reading: Reading) -> None:
        s, drift = fit.sighting, self._drift[reading.example]
        if fit.family.role != "input" and (s.shape or s.label.symbol or fit.family.role in ("mean", "std")):
            error = float(fit.errors.max()) / _scale_of(fit, reading)
            drift[fit.family.stage] = max(drift.get(fit.family.stage, 0), error)

    def of_rounding(self, fit: Fit, reading: Reading) -> tuple[str, list[int]]:
        """How rounding explains it; or else the entries that it does not explain."""
        s = fit.sighting
        is_whole = np.array([not entry.radius and number_in(entry.node) is not None for entry in s.entries])
        is_whole &= (abs(fit.targets) > 1) & (abs(fit.targets.round() - fit.targets) > 1e-6)
        is_whole &= not (s.factor or any(part.is_multiple for part in fit.parts))
        is_whole &= s.is_approximate | (s.first.zone == "prose") | (abs(fit.targets) > 30)
        units = np.where(is_whole, 1, 2 * s.radii)
        is_off = np.isin(np.arange(len(s.entries)), fit.off)
        is_cut = (fit.errors < units) & (abs(s.values) < abs(fit.targets))
        if not (beyond := is_off & (fit.errors > 0.56 * units) & ~is_cut).any():
            return LOOSELY_ROUNDED, []
        drift = self._drift[reading.example]
        earlier = max((error for stage, error in drift.items() if stage < fit.family.stage), default=0)
        slack = _GROWTH * earlier * _scale_of(fit, reading)
        slack += 2 * s.radii.max() * any(part.is_multiple for part in fit.parts)
        if not (beyond := beyond & (fit.errors > s.radii + slack)).any():
            return "it differs only as far as rounding in earlier steps may explain", []
        moved = np.zeros(len(s.entries))
        for other in _same_fit(fit, self._shaken(reading)):
            moved = np.maximum(moved, abs(other.targets - fit.targets))
        entries = np.flatnonzero(beyond & (fit.errors > s.radii + slack + 2 * moved)).tolist()
        return "" if entries else ROUNDED_GIVEN, entries

    def of_convention(self, fit: Fit, reading: Reading) -> str:
        """An author may show in passing what another convention gives."""
        others = (
            other for pool in self._alternatives(reading) for other in agreeing_fits(fit.sighting, pool)
        )
        alike = (other for other in others if other.is_right and other.family.name == fit.family.name)
        is_right = any(len(fit.parts) > 1 or other.member == fit.member for other in alike)
        return "it is right only under another convention than the rest of its example" * (
            is_right and not fit.sighting.is_stock
        )


def _scale_of(fit: Fit, reading: Reading) -> float:
    """The size to which an error in this quantity is in proportion."""
    sizes = abs(fit.family.values if fit.family.role != "polynomial" else fit.targets)
    scale = float(max(sizes.max(), abs(fit.targets).max(), 1e-300))
    if fit.family.role in ("singular", "root"):  # the root of a small eigenvalue magnifies its error
        return scale * min(scale / (2 * float(abs(fit.targets).min()) + 1e-300) + 0.5, 10)
    return max(scale, float(abs(reading.pool.analysis.eigenvalues).max()) * (fit.family.role == "shifted"))


def _shaken(reading: Reading) -> list[Pool]:
    """Under other tables that round to the given."""
    found, draw, pools = reading.input, np.random.default_rng(0), []
    for _ in range(_SHAKES if found.radii.any() else 0):
        pushes = found.radii * draw.choice((-1, 1), found.table.shape)
        pushes = np.triu(pushes) + np.triu(pushes, 1).T if found.kind == "matrix" else pushes
        pools.append(Pool(Analysis(found.table + pushes, reading.pool.analysis.conventions)))
    return pools


def _alternatives(reading: Reading) -> list[Pool]:
    found, own = reading.input, reading.pool.analysis.conventions
    others = conventions_for(found.table, found.kind, found.stated) if found.positions else ()
    return [
        Pool(Analysis(found.table, c)) for c in others if c != own and c.is_transposed == own.is_transposed
    ]


def _same_fit(fit: Fit, pools: list[Pool]) -> Iterator[Fit]:
    for pool in pools:
        for family in (f for f in pool.families if (f.name, f.role) == (fit.family.name, fit.family.role)):
            member = fit.member if len(fit.parts) == 1 and fit.member < len(family.values) else None
            others = fits_to(fit.sighting, family, pool, member)
            yield from (other for other in others if other.is_transposed == fit.is_transposed)
