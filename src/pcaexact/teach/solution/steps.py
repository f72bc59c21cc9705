"""A solution as data. A `key` names a sentence of the catalogue, and `facts` fill its slots."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from pcaexact.errors import Place, Undecided
from pcaexact.model.engine import Model
from pcaexact.model.subject import Subject
from pcaexact.notation.tree import Claim, Node
from pcaexact.problem.statement import Problem
from pcaexact.verdicts import Verdict

Route = Literal["eigen", "svd"]
Detail = Literal["brief", "standard", "full"]
Fact: TypeAlias = "Node | Claim | int | str | Said | tuple[Fact, ...]"
"""A `str` is literal text. The items of a tuple are listed with commas."""


@dataclass(frozen=True, slots=True)
class Said:
    key: str
    facts: Mapping[str, Fact] = field(default_factory=dict)
    claims: tuple[Claim, ...] = ()
    """What the sentence states in passing. They are checked like displayed equations."""


@dataclass(frozen=True, slots=True)
class Shown:
    """A displayed equation and its reason."""

    claim: Claim
    reason: Said | None = None
    working: int = 0
    """How many terms after the first only show the arithmetic."""


@dataclass(frozen=True, slots=True)
class Tabled:
    """Every number in the rows is one that the claims state."""

    header: tuple[Fact, ...]
    rows: tuple[tuple[Fact, ...], ...]
    claims: tuple[Claim, ...]


@dataclass(frozen=True, slots=True)
class Drawn:
    """A place for a picture."""

    kind: str


@dataclass(frozen=True, slots=True)
class Noticed:
    parts: tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class UnlessBrief:
    """What a brief solution leaves out."""

    parts: tuple[Part, ...]


Part: TypeAlias = Said | Shown | Tabled | Drawn | Noticed | UnlessBrief


@dataclass(frozen=True, slots=True)
class Step:
    topic: Said
    parts: tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class Case:
    """The steps that hold under some conditions on the parameters. Plain numbers make one case, with none."""

    steps: tuple[Step, ...]
    conditions: tuple[Claim, ...] = ()
    model: Model | None = None
    """What pictures are drawn from; there is none with parameters."""
    subject: Subject = "variance"


@dataclass(frozen=True, slots=True)
class WorkedSolution:
    problem: Problem
    cases: tuple[Case, ...]
    is_derivation: bool = False
    """Whether the steps are the problem's own claims."""


class FailedStep(Undecided):
    """The checker did not pass a step, so no solution is given."""

    def __init__(self, place: Place, claim: str, verdict: Verdict, cause: str) -> None:
        super().__init__(f"{place}: nothing is printed, since `{claim[:300]}` is {verdict}: {cause}")
        self._parts = place, claim, verdict, cause

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can leave a worker process."""
        return FailedStep, self._parts


def said(key: str, /, **facts: Fact) -> Said:
    return Said(key, facts)


def step(topic: str, parts: Iterable[Part], /, **facts: Fact) -> Step:
    return Step(Said(f"{topic}.heading", facts), tuple(parts))


def unless_brief(*parts: Part) -> UnlessBrief:
    return UnlessBrief(parts)


def noticed(*parts: Part) -> Noticed:
    return Noticed(parts)


def equations_in(parts: Iterable[Part]) -> Iterator[Shown]:
    """In reading order, with those behind the tables and sentences."""
    for part in parts:
        match part:
            case Shown():
                yield part
            case Tabled() | Said():
                yield from map(Shown, part.claims)
            case Noticed() | UnlessBrief():
                yield from equations_in(part.parts)
