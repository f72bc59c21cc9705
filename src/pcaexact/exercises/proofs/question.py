"""What the three styles of proof question share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, NamedTuple

from pcaexact.errors import InputError
from pcaexact.exercises.dice import Dice
from pcaexact.exercises.exercise import points_for
from pcaexact.exercises.proofs.grounds import Grounds, grounds_of
from pcaexact.problem.assignment import Item, Proof, ProofStyle
from pcaexact.problem.statement import Line, Problem
from pcaexact.teach.document import Block, Paragraph, Text
from pcaexact.teach.own_words import own_words
from pcaexact.teach.solution import document_of
from pcaexact.teach.solution.proof_lines import with_setting
from pcaexact.verdicts import Verdict


class Judgement(NamedTuple):
    verdict: Verdict
    """`EXACT`, `WRONG`, or `UNDECIDED` for an answer that is unreadable or that the prover cannot settle."""
    reason: Text = ""
    """A sentence for the student, in the current language."""


RIGHT = Judgement(Verdict.EXACT)


@dataclass(frozen=True)
class ProofQuestion(ABC):
    item: Item
    """With its derivation written out."""
    style: ClassVar[ProofStyle]

    @property
    def proof(self) -> Proof:
        assert self.item.proof
        return self.item.proof

    @property
    def derivation(self) -> Problem:
        assert isinstance(self.proof.derivation, Problem)
        return self.proof.derivation

    @cached_property
    def grounds(self) -> Grounds:
        return grounds_of(self.derivation)

    @property
    def title(self) -> str:
        return self.item.problem.title or self.derivation.title or ""

    @property
    def points(self) -> list[Fraction]:
        """Of each part. One number is shared among them."""
        lines, count = self.item.problem.points, len(self.answers)
        return [points / (count if len(lines) == 1 else 1) for points in points_for(lines, count)]

    @property
    def setting(self) -> tuple[Block, ...]:
        """As a worked derivation opens, before its first line."""
        about = self.item.problem.about or self.derivation.about
        opening = document_of(with_setting(replace(self.derivation, about=None), self.grounds.declarations))
        return *([Paragraph(own_words(about))] if about else []), *opening.blocks

    def _require(self, holds: object, key: str) -> None:
        if not holds:
            hint = "leave it out, and `pcaexact generate` fills it in"
            raise InputError(f"`{key}` does not fit the derivation", self.item.problem.place, hint=hint)

    def _lines(self, *texts: str) -> tuple[Line, ...]:
        return tuple(Line(text, self.item.problem.place) for text in texts)

    @abstractmethod
    def dealt(self, dice: Dice) -> Item:
        """The question with all drawn that the teacher left open, and all checked that the teacher wrote."""

    @abstractmethod
    def validate(self) -> None:
        """Refuse a stored question whose keys do not fit together."""

    @property
    @abstractmethod
    def question(self) -> tuple[Block, ...]:
        """The setting, what to do, and the lines."""

    @property
    @abstractmethod
    def answers(self) -> tuple[Text, ...]:
        """A right answer to each part, as a key shows it."""

    @property
    @abstractmethod
    def typed_answers(self) -> tuple[str, ...]:
        """The same, as a student might type it."""

    @abstractmethod
    def judge(self, position: int, typed: str) -> Judgement:
        """A student's answer to the part at this position."""
