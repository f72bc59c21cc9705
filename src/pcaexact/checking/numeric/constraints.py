"""A claim as a constraint on the signs and bases: a choice either satisfies it or does not."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from pcaexact import limits
from pcaexact.checking.numeric.choices import Choice, Component, Frame, Space, space_of
from pcaexact.checking.numeric.stated import Statement, untransposed
from pcaexact.comparing.cells import Cell
from pcaexact.comparing.outcomes import Outcome
from pcaexact.exact.scalars import Symbolic, approximately, is_zero, plainly_differ, sign
from pcaexact.exact.vectors import dot
from pcaexact.language.links import Link
from pcaexact.language.terms import Op
from pcaexact.model import quantities as q
from pcaexact.model.engine import Key, Model
from pcaexact.verdicts import Verdict

_POLYNOMIAL: Component = ("charpoly", 0)


@dataclass(slots=True)
class Attempt:
    """A claim judged under one choice."""

    choice: Choice
    model: Model
    outcomes: list[Outcome]
    reads: set[Hashable]
    failing: list[Outcome] = field(init=False)

    def __post_init__(self) -> None:
        self.failing = [outcome for outcome in self.outcomes if not outcome.verdict.passes]

    @property
    def passes(self) -> bool:
        return not self.failing

    @property
    def failing_cells(self) -> list[Cell]:
        """All the cells of the links that fail."""
        return [cell for outcome in self.failing for cell in outcome.cells]

    @property
    def distance(self) -> tuple[int, float]:
        """How far from passing; it only orders the attempts."""
        gaps = [cell.value - cell.true for outcome in self.failing for cell in outcome.off]
        size = sum(
            1.0 if isinstance(gap, Symbolic) else min(abs(approximately(gap)), 1e100) ** 2 for gap in gaps
        )
        return sum(outcome.verdict is Verdict.WRONG for outcome in self.failing), size

    def arguments(self, formula: object) -> list[Key]:
        """Those with which the claim read a formula."""
        if formula not in self.reads:
            return []
        return sorted(key[1:] for key in self.reads if isinstance(key, tuple) and key[0] is formula)

    def differs_from(self, other: "Attempt") -> bool:
        """Whether any number that is compared has moved."""
        ours, theirs = (
            [x for o in a.outcomes for c in o.cells for x in (c.value, c.true)] for a in (self, other)
        )
        pairs = zip(ours, theirs, strict=False)
        return len(ours) != len(theirs) or any(
            plainly_differ(a, b) or (isinstance(a, Symbolic) and not is_zero(a - b)) for a, b in pairs
        )

    def with_verdict(self, verdict: Verdict, reason: str) -> "Attempt":
        failing = self.failing or self.outcomes
        return replace(self, outcomes=[Outcome(outcome.link, verdict, reason=reason) for outcome in failing])


class Constraint:
    def __init__(
        self,
        model: Model,
        links: Sequence[Link],
        statement: Statement | None,
        judge: Callable[[Model, Sequence[Link]], list[Outcome]],
        line: int = 0,
    ) -> None:
        self.model, self.links, self.statement, self.judge, self.line = model, links, statement, judge, line
        self.heads = {untransposed(link.head).signature for link in links if _names_a_value(link)}
        """What it states a value of, so that a later claim may state it again."""
        self.signs: list[Component] = []
        """Those that it has been seen to depend on; and likewise `spaces`, with the members that it reads."""
        self.spaces: dict[Space, set[int]] = {}
        self._attempts: dict[tuple[Frame | None, tuple[int, ...]], Attempt] = {}
        self._stated_signs: dict[Frame, dict[Component, int]] = {}

    @property
    def is_line(self) -> bool:
        """Whether it states a component's line, and leaves its sign open."""
        return bool(self.statement and self.statement.is_proportional)

    def without(self, heads: set[bytes]) -> "Constraint | None":
        """What stays in force once these are stated again."""
        if self.heads.isdisjoint(heads):
            return self
        links = [k for k in self.links if not (k.prints_value and untransposed(k.head).signature in heads)]
        statement = self.statement if self.statement and self.statement.link in links else None
        rest = Constraint(self.model, links, statement, self.judge, self.line)
        rest.signs, rest.spaces = self.signs, self.spaces
        return rest if links else None

    def attempt(self, choice: Choice) -> Attempt:
        if (known := self._attempts.get(self._key(choice))) is None:
            known = self._judged(choice)
            if not known.passes and (q.chosen_sign, *_POLYNOMIAL) in known.reads:  # each claim has its own
                negated = self._judged(choice.with_signs({_POLYNOMIAL: -1}))
                known = min(known, negated, key=lambda a: (not a.passes, _leads_astray(a), a.distance))
            self._note(known)
            self._attempts[self._key(choice)] = known
        return known

    def _key(self, choice: Choice) -> tuple[Frame | None, tuple[int, ...]]:
        return choice.frame if self.spaces else None, tuple([choice.signs.get(c, 1) for c in self.signs])

    def _judged(self, choice: Choice) -> Attempt:
        model = choice.pinned_in(self.model)
        with model.recording() as reads:
            outcomes = self.judge(model, self.links)
        return Attempt(choice, model, outcomes, reads)

    def _note(self, attempt: Attempt) -> None:
        signs = [(side, i) for side, i in attempt.arguments(q.chosen_sign) if side != "charpoly"]
        self.signs = list(dict.fromkeys([*self.signs, *signs]))
        if q.eigenbasis in attempt.reads or q.completion in attempt.reads:
            directions: list[Component] = [("v", i) for (i,) in attempt.arguments(q.direction)]
            for component in signs + directions:
                if len((space := space_of(self.model, component))[1]) > 1:
                    self.spaces.setdefault(space, set()).add(component[1])

    def stated_signs(self, frame: Frame) -> dict[Component, int]:
        """A printed vector can match only the sign that points its way."""
        if self.statement is None or not self.statement.fixes_signs:
            return {}
        if frame not in self._stated_signs:
            model, vector = Choice({}, frame).pinned_in(self.model), self.statement.column
            signs = {
                c: sign(dot(x, vector(model, c[1]))) for c, x in self.statement.components(model).items()
            }
            self._stated_signs[frame] = {c: s for c, s in signs.items() if s}
        return self._stated_signs[frame]

    def nearest(self, settled: Choice, *, follows_statement: bool = True, most_signs: int = 6) -> Attempt:
        """The best attempt that keeps these signs and wishes, whatever other claims make of the rest."""
        start = settled
        if self.statement and follows_statement:
            wishes = {
                c: x for c, x in self.statement.wishes(self.model).items() if c not in settled.frame.wishes
            }
            start = start.with_wishes({**settled.frame.wishes, **wishes}) if wishes else start
            start = Choice({**self.stated_signs(start.frame), **settled.signs}, start.frame)
        attempts = [self.attempt(start)]
        free = [c for c in self.signs if c not in start.signs]
        for signs in other_signs(free, start) if 0 < len(free) <= most_signs else ():
            if attempts[-1].passes or any(outcome.for_every_choice for outcome in attempts[-1].outcomes):
                break
            attempts.append(self.attempt(start.with_signs(signs)))
        return (
            attempts[-1]
            if attempts[-1].passes or not attempts[1:]
            else min(attempts, key=lambda a: a.distance)
        )


def _leads_astray(attempt: Attempt) -> bool:
    """The leading coefficient shows which sign of a polynomial the author meant."""
    return any(outcome.off and outcome.off[0] is outcome.cells[0] for outcome in attempt.failing)


def _names_a_value(link: Link) -> bool:
    """`det(V) = 1` names none: it only ties signs together."""
    head = untransposed(link.head)
    return link.prints_value and (head.parts[0] if head.op is Op.ENTRY else head).op is Op.QUANTITY


def other_signs(free: Sequence[Component], start: Choice) -> Iterator[dict[Component, int]]:
    """Every other way to sign these components; or, where they are too many, each with one sign changed."""
    own = [start.signs.get(c, 1) for c in free]
    if len(free) > limits.OPEN_SIGNS:
        return ({c: -s} for c, s in zip(free, own, strict=True))
    return (dict(zip(free, signs, strict=True)) for signs in list(product(*((s, -s) for s in own)))[1:])
