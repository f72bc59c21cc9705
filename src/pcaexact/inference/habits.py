"""What the values that agree reveal about an author's own labels and numbering, in any language."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import log2

from pcaexact.inference.evidence import CUSTOMARY, TO_PASS
from pcaexact.inference.fits import Fit
from pcaexact.inference.inputs import Input
from pcaexact.inference.pool import Family
from pcaexact.inference.printed.sightings import Sighting
from pcaexact.inference.readings import Reading

_SERIES = 6
_RARE = 10
"""A word that stands at a right value only once in so many times, as `loss` in a log, does so by chance."""


class Habits:
    def __init__(
        self, agreeing: Mapping[Sighting, Sequence[tuple[Fit, Reading]]], sightings: Sequence[Sighting]
    ) -> None:
        """For each sighting, the fits that agree, with the likeliest first."""
        self._uses: dict[object, Counter[str]] = defaultdict(Counter)
        """A label, in one example or in the whole text → how often it stands at each family."""
        self._learnt_from: dict[Sighting, str] = {}
        self._numbered: dict[tuple[Input, str], dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
        """For each stem: the author's index → the components that the values under it may be."""
        self._stated: dict[tuple[Input, str], dict[int, int]] = defaultdict(dict)
        series: dict[object, dict[Sighting, tuple[Fit, Reading]]] = defaultdict(dict)
        printed, right = (Counter(s.label.key for s in some) for some in (sightings, agreeing))
        for s, fits in agreeing.items():
            key, is_plain_word = s.label.key, s.label.key and not (s.label.symbol or s.label.roles or s.shape)
            if is_plain_word and _RARE * right[key] < printed[key]:
                continue
            if fits[0][0].worth >= (3 if fits[0][0].family.role in s.label.roles else TO_PASS):
                self._learn(*fits[0])
            for fit, reading in fits if s.label.key else ():
                series[reading, s.label.key, fit.family][s] = fit, reading
        for alike in series.values():  # values of few digits may convince together
            by_member = {
                fit.member: fit.shared_bits - log2(len(fit.family.values)) for fit, _ in alike.values()
            }
            if (
                len(by_member) > 1
                and sum(by_member.values()) - next(iter(alike.values()))[0].family.cost >= _SERIES
            ):
                for s in [s for s in alike if s not in self._learnt_from]:
                    self._learn(*alike[s])

    def _learn(self, fit: Fit, reading: Reading) -> None:
        s, label = fit.sighting, fit.sighting.label
        stated = self._stated[reading.example, fit.family.name]
        for part in fit.parts:
            stated[part.member] = min(stated.get(part.member, s.first.position), s.first.position)
        if label.key:
            self._learnt_from[s] = fit.family.name
            for scope in (reading.example, None):
                self._uses[scope, label.key, len(s.shape)][fit.family.name] += 1
        if _is_numbered(fit) and (label.symbol or fit.family.role == "eigenvalue"):
            stem = "λ" if fit.family.role == "eigenvalue" else label.key
            self._numbered[reading.example, stem][label.indices[0] - 1] |= set(
                reading.pool.space_of(fit.member)
            )

    def stated(self, family: Family, reading: Reading) -> Mapping[int, int]:
        """The members that the example gets right somewhere, and the position at which it first does."""
        return self._stated[reading.example, family.name]

    def knows(self, s: Sighting) -> bool:
        """Whether its label stands at a right value somewhere."""
        return (None, s.label.key, len(s.shape)) in self._uses

    def bits_for(self, s: Sighting, family: Family, reading: Reading) -> float:
        """How strongly the same label, on other values, speaks for this family."""
        own = self._learnt_from.get(s)
        for scope, bits in ((reading.example, 5), (None, 4)):
            uses = self._uses.get((scope, s.label.key, len(s.shape)))
            if uses and (others := uses.total() - bool(own)):
                alike = uses[family.name] - (own == family.name)
                return (
                    bits + bool(s.label.symbol) + min(alike - 1 + 2 * s.label.is_listed, 2)
                    if 2 * alike >= others
                    else 0
                )
        return 0

    def member_named(self, s: Sighting, family: Family, reading: Reading) -> int | None:
        """The member that the label's indices mean, in the author's numbering."""
        count, indices = len(family.values), s.label.indices
        if not family.by_component or len(indices) != 1:
            return next((k for k in range(count) if family.indices(k) == indices), None) if indices else None
        index = indices[0] - 1
        known = self._numbered[reading.example, s.label.key] | self._numbered[reading.example, "λ"]
        if any(other not in space for other, space in known.items()):
            free = [k for k in range(count) if all(k not in space for space in known.values())]
            index = min(known[index]) if index in known else free[0] if len(free) == 1 else -1
        return index if 0 <= index < count else None

    def numbers_by_variance(self, reading: Reading) -> bool:
        """Whether the eigenvalues show that the author numbers the components as we do."""
        known = self._numbered[reading.example, "λ"].items()
        return bool(known) and all(k >= 0 and space == {*reading.pool.space_of(k)} for k, space in known)

    def is_taken(self, fit: Fit, reading: Reading) -> bool:
        """Whether it is a right vector under the name `u`, in an SVD that calls those `v`."""
        if not (reading.pool.analysis.is_svd and fit.sighting.label.key in ("u", "U")):
            return False
        uses = (self._uses[reading.example, *label] for label in (("v", 1), ("V", 2)))
        return fit.family.role == "direction" and any(use[fit.family.name] for use in uses)

    def is_misplaced(self, fit: Fit, reading: Reading) -> bool:
        """Whether it is another component's value, though the author numbers the components as we do."""
        label = fit.sighting.label
        if not (_is_numbered(fit) and label.symbol and 0 < label.indices[0] <= len(fit.family.values)):
            return False
        index, space = label.indices[0] - 1, set(reading.pool.space_of(fit.member))
        bits = label.roles.get(fit.family.role, 0)
        if index in space or bits < 3:
            return False
        eigenvalues = self._numbered[reading.example, "λ"]
        if fit.family.role != "eigenvalue" and eigenvalues and bits >= CUSTOMARY:
            return all(other in theirs for other, theirs in eigenvalues.items())
        others = {k: theirs for k, theirs in self._numbered[reading.example, label.key].items() if k != index}
        is_taken = sum(theirs == space for theirs in others.values()) >= sum(
            k < len(fit.family.values) for k in space
        )
        return is_taken and all(other in theirs for other, theirs in others.items())


def _is_numbered(fit: Fit) -> bool:
    return fit.family.by_component and len(fit.parts) == 1 and len(fit.sighting.label.indices) == 1
