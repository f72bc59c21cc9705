"""Put the lines in order. Each must follow from those above it and the facts beside it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from string import ascii_uppercase

from pcaexact import limits
from pcaexact.errors import InputError
from pcaexact.exercises.dice import Dice
from pcaexact.exercises.proofs.question import RIGHT, Judgement, ProofQuestion
from pcaexact.problem.assignment import Item
from pcaexact.teach.document import Block, Emphasis, Paragraph, Table, Text, worded
from pcaexact.verdicts import Verdict

_SHUFFLES = 200
_FILLER = re.compile(r"\b(?:then|and|order|lines?)\b|[\W_]", re.IGNORECASE)


class Ordering(ProofQuestion):
    """Lines are known by their positions in the derivation, and by their letters on the sheet."""

    style = "order"

    def dealt(self, dice: Dice) -> Item:
        count, place = len(self.grounds.lines), self.item.problem.place
        if not 3 <= count <= limits.ORDERED_LINES:
            hint = "choose some with `lines`, as in `lines: 1..6`" if count > 3 else ""
            raise InputError(
                f"from 3 to {limits.ORDERED_LINES} lines can be ordered, and here are {count}",
                place,
                hint=hint,
            )
        uses = self.proof.uses or tuple(self._lines(*self.grounds.facts_for(k)) for k in range(count))
        order = self.proof.order or self._lines(*(str(k + 1) for k in range(count)))
        trial = Ordering(replace(self.item, proof=replace(self.proof, uses=uses, order=order)))
        trial.validate()
        for k, line in enumerate(self.grounds.lines if self.proof.uses else ()):
            facts = trial._facts(k)
            is_all = set(facts) == set(self.grounds.facts)
            self._require(is_all or self.grounds.follows(line, [*facts, *self.grounds.lines[:k]]), "uses")
        if self.proof.order:
            return trial.item
        for _ in range(_SHUFFLES):  # neither the order shown nor its reverse may be right
            shown = dice.shuffled(range(count))
            if trial._has_fault(shown) and trial._has_fault(shown[::-1]):
                order = self._lines(*(str(k + 1) for k in shown))
                return replace(self.item, proof=replace(trial.proof, order=order))
        cause = "these lines hardly rest on one another, so nearly every order is right"
        raise InputError(cause, place, hint="use `style: gaps` or `style: slip`")

    def validate(self) -> None:
        count = len(self.grounds.lines)
        numbers = sorted(line.text for line in self.proof.order)
        self._require(
            count <= limits.ORDERED_LINES and numbers == sorted(str(k + 1) for k in range(count)), "order"
        )
        self._require(len(self.proof.uses) == count, "uses")

    @cached_property
    def shown(self) -> list[int]:
        return [int(line.text) - 1 for line in self.proof.order]

    def letters(self, order: Sequence[int]) -> str:
        return "".join(ascii_uppercase[self.shown.index(position)] for position in order)

    @property
    def question(self) -> tuple[Block, ...]:
        rows = tuple(
            (Emphasis(letter, True), self.grounds.claim(self.grounds.lines[position]), self._beside(position))
            for letter, position in zip(ascii_uppercase, self.shown, strict=False)
        )
        header = "", worded("sheets.order.line"), worded("sheets.order.facts")
        return *self.setting, Paragraph(worded("sheets.order.ask")), Table(header, rows)

    def _beside(self, position: int) -> Text:
        return tuple(piece for fact in self._facts(position) for piece in (", ", self.grounds.claim(fact)))[
            1:
        ]

    @property
    def answers(self) -> tuple[Text, ...]:
        return self.typed_answers

    @property
    def typed_answers(self) -> tuple[str, ...]:
        return (self.letters(range(len(self.shown))),)

    def judge(self, position: int, typed: str) -> Judgement:
        letters, known = (
            _FILLER.sub("", typed[: limits.PROOF_ANSWER_CHARACTERS]).upper(),
            ascii_uppercase[: len(self.shown)],
        )
        if not letters or not set(letters) <= set(known):
            return Judgement(Verdict.UNDECIDED, worded("sheets.order.unreadable", last=known[-1]))
        if sorted(letters) != list(known):
            return Judgement(Verdict.WRONG, worded("sheets.order.incomplete"))
        order = [self.shown[known.index(letter)] for letter in letters]
        faults = self._faults(order)
        for line, verdict in faults:
            if verdict is Verdict.WRONG:
                return Judgement(verdict, worded("sheets.order.early", letter=self.letters([line])))
        if not self._concludes(order):
            return Judgement(Verdict.WRONG, worded("sheets.order.end"))
        if faults:
            return Judgement(
                Verdict.UNDECIDED, worded("sheets.order.open", letter=self.letters(faults[0][:1]))
            )
        return RIGHT

    def right_orders(self, start: Sequence[int] = ()) -> Iterator[list[int]]:
        """All of them, for a platform that can only compare texts."""
        rest = [position for position in range(len(self.shown)) if position not in start]
        if not rest and self._concludes(start):
            yield list(start)
        for position in rest:
            if self._step(position, start) is Verdict.EXACT:
                yield from self.right_orders([*start, position])

    def _facts(self, position: int) -> list[str]:
        return [line.text for line in self.proof.uses[position]]

    def _faults(self, order: Sequence[int]) -> list[tuple[int, Verdict]]:
        """The lines that are not proved where they stand."""
        steps = ((position, self._step(position, order[:k])) for k, position in enumerate(order))
        return [step for step in steps if step[1] is not Verdict.EXACT]

    def _has_fault(self, order: Sequence[int]) -> bool:
        """A search that fails takes long, so a fault that is known already comes first."""
        steps = [(position, order[:k]) for k, position in enumerate(order)]
        lines = self.grounds.lines
        recalled = (self.grounds.recalled(lines[at], self._known(at, above)) for at, above in steps)
        return Verdict.WRONG in recalled or any(self._step(*step) is not Verdict.EXACT for step in steps)

    def _known(self, position: int, above: Sequence[int]) -> list[str]:
        return [*self._facts(position), *(self.grounds.lines[k] for k in above)]

    def _step(self, position: int, above: Sequence[int]) -> Verdict:
        if set(range(position)) <= set(above):  # which was proved when the facts were chosen
            return Verdict.EXACT
        return self.grounds.verdict(self.grounds.lines[position], self._known(position, above))

    def _concludes(self, order: Sequence[int]) -> bool:
        return order[-1] == len(order) - 1 or not self._has_one_end

    @cached_property
    def _has_one_end(self) -> bool:
        """Whether every line leads to the last. Then a right order must end there."""
        lines = self.grounds.lines
        leading = {lines[-1]}
        for position in reversed(range(len(lines))):
            if lines[position] not in leading:
                return False
            leading |= {*self.grounds.lines_for(position, self._facts(position))}
        return True
