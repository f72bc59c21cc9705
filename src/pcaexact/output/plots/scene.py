"""A model as floats, for drawing and nothing else."""

import random
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate

import numpy as np
from flint import fmpq
from numpy.typing import NDArray

from pcaexact import limits
from pcaexact.catalogue import say
from pcaexact.exact.scalars import Scalar, approximately, is_zero
from pcaexact.model import quantities as q
from pcaexact.model.engine import Model, Swaps
from pcaexact.model.subject import key_for, subject_of
from pcaexact.output.formats.plain import visible
from pcaexact.output.plots.colouring import Labels
from pcaexact.plain_text import columns, cut_to
from pcaexact.problem.statement import Given, Numbers

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")

Floats = NDArray[np.float64]


def shown(text: str, width: int = 32) -> str:
    text = " ".join(visible(text).split())
    return text if columns(text) <= width else next(cut_to(text, width - 1)) + "…"


def floats(values: Iterable[Scalar]) -> Floats:
    return np.array([approximately(x) for x in values])


@dataclass(frozen=True)
class Scene:
    """What a picture shows. A standardized column is drawn in standard deviations.

    Its components go by rank, 1 for the largest, however the problem numbers them.
    """

    m: Model
    given: Given
    labels: Labels | None = None
    most_points: int = limits.POINTS_DRAWN
    wanted_shares: Sequence[Scalar] = ()

    def label(self, key: str, /, **slots: object) -> str:
        return say(key_for(f"plots.{key}", subject_of(self.m)), **slots)

    def number(self, rank: int) -> int:
        return q.largest(self.m, rank)[-1]

    def symbol(self, letter: str, rank: int) -> str:
        return letter + str(self.number(rank)).translate(_SUBSCRIPTS)

    def swapped(self, swaps: Swaps) -> "Scene":
        return replace(self, m=self.m.swapped(swaps))

    @property
    def has_data(self) -> bool:
        return self.given.kind == "data"

    @cached_property
    def rows(self) -> Sequence[int]:
        everyone = range(q.n(self.m))
        if len(everyone) <= self.most_points:
            return everyone
        return sorted(random.Random(0).sample(everyone, self.most_points))

    @cached_property
    def _units(self) -> Floats:
        return floats(q.units(self.m)) if q.units(self.m) else np.ones(q.d(self.m))

    @cached_property
    def deviations(self) -> Floats:
        """The drawn rows of Xc. The mean comes off before any rounding, since it may dwarf the spread."""
        table, origin = self.given.table, q.origin(self.m)
        if not isinstance(table, Numbers):
            return np.array([floats(q.Xc(self.m).rows[i]) for i in self.rows])
        starts = list(accumulate((block.shape[0] for block in table.blocks), initial=0))
        centre = [(j, int(x.p), int(x.q)) for j, x in enumerate(origin) if isinstance(x, fmpq)]
        rows, numerators = [], lru_cache(maxsize=1)(lambda number: table.blocks[number].numerators)
        for i in self.rows:
            number = bisect_right(starts, i) - 1
            block, at = table.blocks[number], i - starts[number]
            cells, scale = numerators(number), block.denominator
            rows.append(
                [(int(cells[at, j]) * below - above * scale) / (scale * below) for j, above, below in centre]
            )
        return np.asarray(rows / self._units)

    @cached_property
    def origin(self) -> Floats:
        """Where the directions start. Standardized data are drawn about their mean."""
        return np.zeros(q.d(self.m)) if self.given.standardize else floats(q.origin(self.m))

    @property
    def points(self) -> Floats:
        return self.deviations + self.origin

    def direction(self, rank: int) -> Floats:
        return floats(q.v(self.m, self.number(rank)))

    def eigenvalue(self, rank: int) -> float:
        return approximately(q.eigenvalue(self.m, self.number(rank)))

    def stated_eigenvalue(self, rank: int) -> str:
        """Four digits after `≈`, or after `=` where they are the very value."""
        digits = f"{self.eigenvalue(rank):.4g}"
        is_exact = is_zero(
            q.eigenvalue(self.m, self.number(rank)) - fmpq(*Fraction(digits).as_integer_ratio())
        )
        return f"{self.symbol('λ', rank)} {'=' if is_exact else '≈'} {digits}"

    def share(self, rank: int) -> float:
        return 100 * approximately(q.share(self.m, self.number(rank)))

    @property
    def matrix(self) -> Floats:
        return np.array([floats(row) for row in q.C(self.m).rows])

    @property
    def has_a_first_direction(self) -> bool:
        return q.spectrum(self.m).spaces[0].multiplicity == 1

    def axis_name(self, j: int) -> str:
        unnamed = self.label("column" if self.has_data else "variable", number=j + 1)
        name = shown(self.given.columns[j]) if self.given.columns else unnamed
        return self.label("standardized", name=name) if self.given.standardize else name
