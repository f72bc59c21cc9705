"""The search for one choice of signs and bases that satisfies several constraints together.

Signs are finitely many, and are all tried. Bases are not, so they are proposed: from the vectors that the
claims state, and then turned a little or a lot. Each proposal is then judged exactly.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import hypot

from flint import fmpq

from pcaexact import limits
from pcaexact.checking.numeric.choices import Choice, Component, Space, free_vector, space_of
from pcaexact.checking.numeric.constraints import Constraint, other_signs
from pcaexact.checking.numeric.refit import refitted
from pcaexact.checking.numeric.stated import Statement
from pcaexact.exact.scalars import Symbolic, approximately, total
from pcaexact.exact.vectors import Vector, scaled
from pcaexact.verdicts import Verdict

_TURNS = [fmpq(p, q) * s for p, q in ((7, 17), (6, 5), (41, 9), (2, 19), (3, 4), (15, 7)) for s in (1, -1)]
"""Tangents of angles that no textbook problem prefers."""
_NUDGES = [fmpq(k * s, 8) for k in (8, 1, 2, 3, 4, 5, 6) for s in (1, -1)]
"""In units of the last digit that is printed."""


class Search:
    def __init__(self, constraints: Sequence[Constraint], start: Choice) -> None:
        """The constraints come in the author's order, and `start` satisfies all but the last."""
        self.constraints, self.start, self.model = constraints, start, constraints[-1].model
        self.doubt = ""
        """Why there may be a choice, although none was found."""
        self._spaces = {space for constraint in constraints for space in constraint.spaces}
        self._stating: dict[Component, list[Statement]] = {}
        for statement in filter(None, (c.statement for c in constraints if c.spaces)):
            for component in statement.wishes(self.model):
                self._stating.setdefault(component, []).append(statement)

    def found(self) -> Choice | None:
        statements = [c for c in self.constraints if c.statement and len(c.links) == 1]
        base = None
        for start in self._stated_bases():
            if found := self._signed(self.constraints, start):
                return found
            base = base or (self._spaces and self._signed(statements, start)) or None
        return self._turned(base) if base else None

    def _signed(self, constraints: Sequence[Constraint], start: Choice) -> Choice | None:
        """In the basis of `start`."""
        forced = {c: s for constraint in constraints for c, s in constraint.stated_signs(start.frame).items()}
        start = start.with_signs(forced)
        free = [c for c in dict.fromkeys(c for k in constraints for c in k.signs) if c not in forced]
        for choice in chain([start], map(start.with_signs, other_signs(free, start))):
            failed = next((k for k in reversed(constraints) if not k.attempt(choice).passes), None)
            if failed is None:
                return choice
            attempt = failed.attempt(choice)
            if all(outcome.verdict is Verdict.UNDECIDED for outcome in attempt.failing):
                self.doubt = attempt.failing[0].reason
            if set(failed.signs).isdisjoint(free):
                break
            if len(free) > limits.OPEN_SIGNS and attempt.differs_from(failed.attempt(start)):
                self.doubt = f"it fails for the signs tried, of 2^{len(free)}; state V first"
        return None

    def _stated_bases(self) -> Iterator[Choice]:
        yield self.start
        if not self._stating:
            return
        wishes = self.start.frame.wishes
        elsewhere = {c: wish for c, wish in wishes.items() if space_of(self.model, c) not in self._spaces}
        surest = {c: min(some, key=lambda s: s.is_rounded) for c, some in self._stating.items()}
        stated = {
            c: surest[c].wishes(self.model)[c] for c in sorted(surest, key=lambda c: surest[c].is_rounded)
        }
        yield self.start.with_wishes(elsewhere | stated)
        if rounded := [c for c in stated if surest[c].is_rounded]:  # as a program prints them, or nearby
            yield self.start.with_wishes(
                elsewhere | stated | {c: free_vector(self.model, c) for c in rounded}
            )
            if moved := refitted(self.model, self.start.with_wishes(stated), self._stating):
                yield self.start.with_wishes(elsewhere | stated | moved)

    def _turned(self, base: Choice) -> Choice | None:
        """Where the stated vectors leave the basis some freedom. It is `wrong` only if that cannot help."""
        unstated, loose = (self._loose(rounded=rounded) for rounded in (False, True))
        turns = [self._tilted(base, unstated, t) for t in _TURNS[:1]] if unstated else []
        statements = (s for some in self._stating.values() for s in some if s.is_rounded)
        unit = max((c.unit for s in statements for cells in s.cells.values() for c in cells), default=fmpq(0))
        nudges = [self._tilted(base, loose, unit)] if loose and unit else []
        firm = [k for k in self.constraints if not (k.spaces and self._may_change(k, base, turns, nudges))]
        if len(firm) == len(self.constraints) or not self._signed(firm, base):
            return None
        tilts = [(unstated, t) for t in _TURNS if turns] + [(loose, t * unit) for t in _NUDGES if nudges]
        for members, tangent in tilts:
            if found := self._signed(self.constraints, self._tilted(base, members, tangent)):
                return found
        (side, _), (i, *_) = min((unstated or loose).items(), key=str)
        self.doubt = f"it depends on the basis of a repeated eigenvalue; state {side}_{i} first"
        self.doubt += "" if turns else ", exactly"
        return None

    def _may_change(self, k: Constraint, base: Choice, turns: list[Choice], nudges: list[Choice]) -> bool:
        if k.statement and len(k.links) == 1:
            return False
        near = k.nearest(Choice({}, base.frame))
        if any(k.attempt(Choice(near.choice.signs, turn.frame)).differs_from(near) for turn in turns):
            return True
        for nudged in (
            k.attempt(Choice(near.choice.signs, nudge.frame)) for nudge in nudges if not near.passes
        ):
            pairs = zip(near.failing_cells, (c for o in nudged.outcomes for c in o.cells), strict=False)
            off = [(a, b) for a, b in pairs if any(a is cell for o in near.failing for cell in o.off)]
            gaps = [(a.value - a.true, a.value - a.true - (b.value - b.true), float(a.unit)) for a, b in off]
            if any(isinstance(x, Symbolic) for gap in gaps for x in gap):
                return False
            return all(
                abs(approximately(gap)) <= 4 * abs(approximately(move)) + unit for gap, move, unit in gaps
            )
        return False

    def _loose(self, *, rounded: bool) -> dict[Space, list[int]]:
        """In each space, the members that may turn toward one another: those that are read, and two more."""
        loose = {}
        for side, members in self._spaces:
            read = {i for constraint in self.constraints for i in constraint.spaces.get((side, members), ())}
            stating = {i: self._stating.get((side, i), ()) for i in members}
            free = [i for i in members if all(rounded and s.is_rounded for s in stating[i])]
            if len(free) > 1 and not read.isdisjoint(free):
                loose[side, members] = [*sorted(read & {*free}), *[i for i in free if i not in read][:2]]
        return loose

    def _tilted(self, base: Choice, loose: dict[Space, list[int]], tangent: fmpq) -> Choice:
        """Each member leans toward the later ones. Made perpendicular in turn, they are a turned basis."""
        model, tilted = base.pinned_in(self.model), {}
        for (side, _), members in loose.items():
            vectors = [_of_about_unit_length(free_vector(model, (side, i))) for i in members]
            for k, i in enumerate(members):
                parts = [vectors[k], *(scaled(v, tangent / (j + 1)) for j, v in enumerate(vectors[k + 1 :]))]
                tilted[side, i] = [total(entries) for entries in zip(*parts, strict=True)]
        return base.with_wishes({c: x for c, x in base.frame.wishes.items() if c not in tilted} | tilted)


def _of_about_unit_length(vector: Vector) -> Vector:
    if any(isinstance(x, Symbolic) for x in vector):
        return vector
    top, bottom = (hypot(*map(approximately, vector)) or 1.0).as_integer_ratio()
    return scaled(vector, fmpq(bottom, top))
