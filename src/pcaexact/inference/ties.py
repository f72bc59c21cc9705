"""Each sighting tied to the quantity that it states, rightly or as a slip, in one walk through the text."""

from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from math import log2

import numpy as np

from pcaexact.inference.doubts import Doubts
from pcaexact.inference.evidence import BEYOND_DOUBT, MOVED_ON, SURE, TO_FAIL, TO_PASS, strangeness
from pcaexact.inference.fits import Fit
from pcaexact.inference.habits import Habits
from pcaexact.inference.inputs import Input
from pcaexact.inference.printed.hint_words import FOR
from pcaexact.inference.printed.sightings import Sighting
from pcaexact.inference.readings import Reading
from pcaexact.inference.subjects import as_plainly_meant, is_about_another
from pcaexact.inference.suspicion import Suspect, suspects

_ANCHORS = 7
"""A tie of this many bits shows which example the text is at."""
_NEARBY = 15
"""In sightings."""
_FREE_TRIES, _MOST_TRIES = 2, 64
"""Of many unnamed numbers, as in a log, one is bound to be a digit away from some quantity."""


@dataclass(eq=False)
class Tie:
    fit: Fit
    reading: Reading
    bits: float
    is_suspect: bool = False
    """Whether the text surely means this quantity, though the value is off."""
    beyond: Sequence[int] = ()
    """The entries that rounding cannot explain."""
    doubt: str = ""
    """Why a value that is off need not be a slip."""
    is_withheld: bool = False
    """Whether it agrees with this quantity, while the text speaks of another."""


def ties_of(sightings: Sequence[Sighting], readings: Sequence[Reading]) -> list[Tie]:
    walk = _Walk(sightings, readings)
    for index, sighting in enumerate(sightings):
        walk.visit(sighting, index)
    ties = _without_overlaps(walk.ties)
    _excuse_iterations(ties)
    return ties


class _Walk:
    def __init__(self, sightings: Sequence[Sighting], readings: Sequence[Reading]) -> None:
        self.ties: list[Tie] = []
        self._agreeing: dict[Sighting, list[tuple[Fit, Reading]]] = defaultdict(list)
        self._by_example: dict[Input, list[Reading]] = defaultdict(list)
        for reading in readings:
            self._by_example[reading.example].append(reading)
            for s, fits in reading.fits.items():
                self._agreeing[s] += [(fit, reading) for fit in fits]
        for options in self._agreeing.values():
            options.sort(key=_merit, reverse=True)
        self._habits, self._doubts = Habits(self._agreeing, sightings), Doubts()
        best = ((index, self._agreeing[s][0]) for index, s in enumerate(sightings) if s in self._agreeing)
        self._anchors = [(index, option[1].example) for index, option in best if _merit(option) >= _ANCHORS]
        self._waiting = sorted(self._by_example, key=lambda example: -example.start)
        self._given = {position for reading in readings for position in reading.input.positions}
        self._opened = {position: r for r in readings for position in r.input.positions}
        self._stage: dict[Input, int] = defaultdict(int)
        """How far each example has been worked."""
        self._latest: Reading | None = None
        self._component: int | None = None
        """The one whose eigenvalue was last named by itself, as in "for λ = 6"."""
        self._topic: int | None = None
        """The same, where a word says that its eigenvector comes next."""
        self._current: Input | None = None
        self._strangers = self._pending = 0.0
        """How many bits say that the text has left the current example since its last anchor."""
        self._tries = 0
        """How many unnamed numbers have agreed with nothing since a named value or a matrix was tied."""
        self._explained: set[int] = set()
        """The positions that are surely right as parts of a table or a list."""
        self._counted = -1
        """The last position that has been tied, or counted as a stranger."""
        self._rivals: deque[float] = deque(maxlen=30)
        """The eigenvalues of matrices that are not ours."""

    def visit(self, s: Sighting, index: int) -> None:
        if s.first.position > self._counted:  # a table does not count against its own columns
            self._strangers, self._pending = self._strangers + self._pending, 0
        self._strangers += s.turn
        while self._waiting and self._waiting[-1].start < s.first.position:
            self._current, self._strangers, self._pending = self._waiting.pop(), s.turn, 0
        if self._current and not self._current.positions and not self._latest:
            self._strangers = 0  # a declared given waits for its first result
        if s.positions <= self._explained and not s.is_worked_out:
            return
        tie = self._agreement(s)
        # Some authors write `u` for `v` scaled to length 1, so a right vector called `u` is no sure slip.
        is_unsure = s.label.is_hedged or any(self._habits.is_taken(*fit) for fit in self._agreeing.get(s, ()))
        if not (is_unsure or s.first.zone == "code" or (tie and _is_settled(tie))):
            tie = self._slip(s, index, tie) or tie
        if tie and tie.is_withheld and tie.bits >= _ANCHORS:
            meant = as_plainly_meant(tie.fit, tie.reading)
            tie = Tie(meant, tie.reading, tie.bits, is_suspect=True) if meant else tie
        if tie and tie.bits >= TO_PASS:
            self._accept(tie)
        elif not (tie or s.positions & self._given or s.first.position <= self._counted or s.form == "stack"):
            self._pending = strangeness(s)
            if len(s.shape) == 2 and s.shape[0] == s.shape[1] <= 6 and s.form == "value":
                self._rivals += np.linalg.eigvals(s.values.reshape(s.shape)).real.tolist()
        if s.form != "stack":
            self._counted = max(self._counted, *s.positions)

    def _agreement(self, s: Sighting) -> Tie | None:
        options = []
        for fit, reading in self._agreeing.get(s, ()):
            learnt = self._habits.bits_for(s, fit.family, reading)
            bits = max(fit.worth, fit.shared_bits - fit.cost + learnt + 3 * (learnt > 0 and fit.is_obscure))
            bits -= (
                min(max(self._strangers - 2, 0), MOVED_ON) if reading.example is self._current else MOVED_ON
            )
            if not (self._habits.is_misplaced(fit, reading) or self._habits.is_taken(fit, reading)):
                is_withheld = is_about_another(fit, reading, self._habits, self._topic)
                options.append(Tie(fit, reading, bits, is_withheld=is_withheld))
        tie = max(
            options,
            key=lambda tie: (
                tie.bits + 2 * tie.fit.is_right + (tie.reading.input is self._current) - 2 * tie.is_withheld
            ),
            default=None,
        )
        return None if tie and tie.reading.example is not self._current and tie.bits < TO_PASS else tie

    def _slip(self, s: Sighting, index: int, agreement: Tie | None) -> Tie | None:
        example = self._example_at(index)
        if not example or (s.form == "stack" and s.label.symbol):
            return None
        by_chance = 0.0
        if self._is_unnamed(s):
            self._tries += not agreement
            if self._tries > _MOST_TRIES:
                return None
            by_chance = log2(max(self._tries / _FREE_TRIES, 1))
        evidence = sum(max(r.solid, r.evidence / 2) for r in self._by_example[example])
        context = self._context(index, example) - max(BEYOND_DOUBT - evidence, 0) - by_chance
        options = [
            Tie(suspect.fit, reading, suspect.bits + context + 0.1 * (reading is self._latest), True)
            for reading in self._by_example[example]
            if reading.input.start < s.first.position and not s.positions & reading.input.positions
            for suspect in suspects(s, reading, self._habits, self._component)
            if (
                suspect.is_named
                or not agreement
                or not agreement.fit.is_right
                or agreement.bits < TO_PASS - 2
            )
            and self._may_be_off(suspect, reading)
        ]
        tie = max(options, key=lambda tie: tie.bits, default=None)
        if not tie or tie.bits < TO_FAIL:
            return None
        if agreement and (agreement.fit.is_right or tie.fit.family is not agreement.fit.family):
            is_sure = (
                agreement.fit.is_right
                and (agreement.bits >= _ANCHORS or s.follows_from_arithmetic)
                and not s.label.symbol
            )
            if is_sure or tie.bits <= agreement.bits + 3:
                return None
        table = example.table
        own = (
            np.linalg.eigvals(table).real
            if example.kind == "data" and table.shape[0] == table.shape[1]
            else ()
        )
        rivals = np.array([*self._rivals, *own])
        stated = [entry for part in tie.fit.parts for entry in part.entries]
        if (
            tie.fit.family.role == "eigenvalue"
            and (abs(rivals[:, None] - s.values) <= s.reach).any(axis=0)[stated].all()
        ):
            self._strangers += MOVED_ON
            return None
        return tie

    def _is_unnamed(self, s: Sighting) -> bool:
        """Of a single number. A cell has the words of its whole table, which do not name it."""
        has_words = s.label.roles or s.is_percentage or self._habits.knows(s)
        return not (s.shape or s.label.symbol or (has_words and not s.is_cell))

    def _may_be_off(self, suspect: Suspect, reading: Reading) -> bool:
        """A table that opens an example may still be a slip: a bad copy, or the next step done wrongly."""
        family, opened = suspect.fit.family, self._opened.get(suspect.fit.sighting.first.position)
        is_next_step = family.stage >= self._stage[reading.example] and not self._habits.stated(
            family, reading
        )
        if opened and len(suspect.fit.sighting.positions & opened.input.positions) > 1:
            return family.role != "input" and (is_next_step or suspect.is_alike)
        return True

    def _next_anchor(self, index: int) -> Input | None:
        after = bisect_right(self._anchors, index, key=lambda anchor: anchor[0])
        return next(
            (example for place, example in self._anchors[after : after + 1] if place - index < _NEARBY), None
        )

    def _example_at(self, index: int) -> Input | None:
        """A matrix that has brought no result yet does not end an example whose results go on."""
        earlier = self._latest.example if self._latest else None
        return earlier if earlier and earlier is self._next_anchor(index) else self._current

    def _context(self, index: int, example: Input) -> float:
        """A value between two anchors of one example belongs to it, whatever else has been printed."""
        distance = min(self._strangers, 4 * MOVED_ON)
        return 2 - distance / 2 if example is self._next_anchor(index) else 1 - distance

    def _accept(self, tie: Tie) -> None:
        fit, reading, s = tie.fit, tie.reading, tie.fit.sighting
        if not fit.is_right:
            tie.doubt, tie.beyond = self._doubts.of_rounding(fit, reading)
        if fit.is_right or tie.doubt:
            self._doubts.note_rounding(fit, reading)
        elif not tie.is_suspect:
            tie.doubt = "it is near a quantity, but too little says that it is meant as that one"
        elif not (fit.agrees or s.label.is_listed or self._goes_on_from_covariance(tie)):
            tie.doubt = self._doubts.of_convention(fit, reading)
        self.ties.append(tie)
        if fit.is_right and tie.bits >= 2 * SURE and s.form != "stack" and not s.is_worked_out:
            self._explained |= s.positions
        if fit.family.role in ("eigenvalue", "direction"):
            is_named = fit.family.role == "eigenvalue" and fit.agrees and not (s.shape or s.label.is_listed)
            self._component = fit.member if is_named else None
            self._topic = self._component if FOR.search(" ".join(s.label.lead.split()[-3:])) else None
        if tie.bits >= (SURE if tie.doubt else _ANCHORS - 1):
            self._latest, self._current, self._strangers = reading, reading.example, 0
            self._pending = 0
            self._tries *= self._is_unnamed(s)
            self._rivals.clear()
            self._stage[reading.example] = max(self._stage[reading.example], fit.family.stage)

    def _goes_on_from_covariance(self, tie: Tie) -> bool:
        """Once `C` is printed, the first value of a quantity must follow from it."""
        covariance = next((family for family in tie.reading.pool.families if family.name == "C"), None)
        is_first = tie.fit.member not in self._habits.stated(tie.fit.family, tie.reading)
        return bool(
            tie.fit.sighting.label.symbol
            and is_first
            and covariance
            and self._habits.stated(covariance, tie.reading)
        )


def _is_settled(tie: Tie) -> bool:
    """Whether it is right in a way that no slip could explain better."""
    roles = tie.fit.sighting.label.roles
    is_as_named = roles.get(tie.fit.family.role, -3) >= max(roles.values(), default=0) - 2
    return tie.fit.is_right and (tie.bits >= SURE + 3 or is_as_named)


def _merit(option: tuple[Fit, Reading]) -> float:
    """Of two readings that a value agrees with, the one that it stands closer to."""
    fit, reading = option
    return fit.worth if fit.sighting in reading.gains else min(fit.worth, _ANCHORS - 2)


def _excuse_iterations(ties: Sequence[Tie]) -> None:
    """Three different values for one quantity are steps towards it, or belong to something else."""
    attempts: dict[object, list[Tie]] = defaultdict(list)
    for tie in (tie for tie in ties if not tie.fit.is_right):
        label = tie.fit.sighting.label
        attempts[tie.reading.example, tie.fit.family.name, label.indices, tie.fit.sighting.shape].append(tie)
    for alike in attempts.values():
        if len({tuple(abs(tie.fit.sighting.values).round(9)) for tie in alike if not tie.doubt}) > max(
            2, len(alike[0].fit.family.values) * (not alike[0].fit.sighting.label.indices)
        ):
            for tie in alike:
                tie.doubt = "it is one of many values for one quantity, as in an iteration"


def _without_overlaps(ties: Sequence[Tie]) -> list[Tie]:
    """Of a table, its columns and its cells, the widest right reading stands.

    No entry is off by one reading if it is surely right by another.
    """
    right: dict[int, float] = defaultdict(float)
    for tie in (
        tie for tie in ties if tie.fit.agrees and tie.bits >= _ANCHORS and not tie.fit.sighting.is_worked_out
    ):
        for position in tie.fit.sighting.positions:
            right[position] = max(right[position], tie.bits)
    kept, taken = [], set[int]()
    for tie in sorted((tie for tie in ties if tie.fit.sighting.first.zone != "code"), key=_precedence):
        s = tie.fit.sighting
        off = {s.entries[k].lexeme.position for k in np.flatnonzero(~tie.fit.is_close).tolist()}
        is_outweighed = any(
            right[position] and right[position] > tie.bits - TO_PASS
            for position in (s.positions if off and s.form == "table" else off)
        )
        if s.is_worked_out:
            kept.append(tie)
        elif not (s.positions <= taken or off & taken or is_outweighed):
            kept.append(tie)
            taken |= s.positions
    return sorted(kept, key=lambda tie: tie.fit.sighting.first.position)


def _precedence(tie: Tie) -> tuple[bool, int, float]:
    s = tie.fit.sighting
    return s.form == "stack", -len(s.entries), -tie.bits
