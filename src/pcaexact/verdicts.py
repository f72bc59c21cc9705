"""What is found out about one claim."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pcaexact.errors import Span


class Verdict(StrEnum):
    """From best to worst."""

    EXACT = "exact"
    ROUNDED = "rounded"
    UNDECIDED = "undecided"
    CARRIED = "carried"
    WRONG = "wrong"

    @property
    def passes(self) -> bool:
        return self in _PASSING


_PASSING = (Verdict.EXACT, Verdict.ROUNDED)


@dataclass(frozen=True, slots=True)
class Difference:
    """One entry, coefficient or root that is off."""

    where: str
    printed: str
    expected: str
    span: Span | None = None


@dataclass(frozen=True, slots=True)
class Explanation:
    """A known mistake that reproduces the printed value, told in the problem's own numbers."""

    id: str
    text: str


class Source(NamedTuple):
    """In a document, several claims may share a line."""

    line: int
    claim: str


@dataclass(frozen=True, slots=True)
class Finding:
    """A verdict and its evidence. Every value is written in notation that parses back."""

    verdict: Verdict
    reason: str = ""
    span: Span | None = None
    """The part of the claim that fails."""
    expected: str | None = None
    expected_decimal: str | None = None
    differences: tuple[Difference, ...] = ()
    explanations: tuple[Explanation, ...] = ()
    together: bool = False
    """Whether it takes both of two `explanations` to give the printed value, not either alone."""
    sources: tuple[Source, ...] = ()
    """The earlier claims that a carried value follows from."""
    carried_rounding: bool = False
    """Whether all of those were right, so that only their rounding was carried."""
    counterexample: Mapping[str, str] | None = None
    """A value for each name and size, then each side of the link that fails."""
    assumptions: tuple[str, ...] = ()
    """The assumptions and earlier lines that a proof used."""
    theorems: tuple[str, ...] = ()
    glosses: tuple[str, ...] = ()
    """How the claim's customary names were read."""

    @property
    def from_lines(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(source.line for source in self.sources))
