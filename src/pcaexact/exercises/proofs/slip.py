"""Find the slip: one line is miswritten so that a counterexample refutes it, and the others are proved."""

import re
from contextlib import suppress
from dataclasses import replace

from pcaexact import limits
from pcaexact.errors import InputError
from pcaexact.exercises.dice import Dice
from pcaexact.exercises.proofs.miswritings import miswritten_lines
from pcaexact.exercises.proofs.question import RIGHT, Judgement, ProofQuestion
from pcaexact.notation.tree import Add, Claim, Neg, walk
from pcaexact.problem.assignment import Item
from pcaexact.teach.document import Block, Equation, Listing, Paragraph, Text, worded
from pcaexact.verdicts import Verdict

_TRIES = 8
"""For one line."""


class SlipInProof(ProofQuestion):
    style = "slip"

    def dealt(self, dice: Dice) -> Item:
        lines, problem = self.grounds.lines, self.item.problem
        if problem.working:
            self.validate()
            if not self._is_refuted(problem.working[self.line - 1].text):
                raise InputError(
                    "no counterexample to this line was found", problem.working[self.line - 1].place
                )
            return self.item
        # The line is drawn first, so that guessing does not pay.
        for position in dice.shuffled(range(len(lines))) if lines[1:] else ():
            claim = self.grounds.claim(lines[position])
            for text in dice.shuffled(dict.fromkeys(miswritten_lines(claim, self.grounds)))[:_TRIES]:
                if self._is_refuted(text):
                    working = self._lines(*lines[:position], text, *lines[position + 1 :])
                    return replace(self.item, problem=replace(problem, working=working))
        hint = "write the lines with one slip under `working`, or use a longer derivation"
        raise InputError("no slip can be planted in this derivation", problem.place, hint=hint)

    def _is_refuted(self, text: str) -> bool:
        """A side or a term that repeats its neighbour would catch the eye, so it makes no slip."""
        with suppress(InputError):
            terms = self.grounds.claim(text).terms
            sums = [node.terms for term in terms for node in walk(term) if isinstance(node, Add)]
            unsigned = [[x.operand if isinstance(x, Neg) else x for x in some] for some in (terms, *sums)]
            return (
                all(len(set(some)) == len(some) for some in unsigned)
                and self.grounds.verdict(text, self.grounds.facts) is Verdict.WRONG
            )
        return False

    def validate(self) -> None:
        self._require(len(self.item.problem.working) == len(self.grounds.lines), "working")
        self._require(len(self._changed()) == 1, "working")

    def _changed(self) -> list[int]:
        pairs = enumerate(zip(self.shown, self.grounds.lines, strict=True), 1)
        return [number for number, (shown, line) in pairs if shown != self.grounds.claim(line)]

    @property
    def shown(self) -> list[Claim]:
        return list(map(self.grounds.declarations.claim, self.item.problem.working))

    @property
    def line(self) -> int:
        """Counted from 1."""
        return self._changed()[0]

    @property
    def correction(self) -> Claim:
        return self.grounds.claim(self.grounds.lines[self.line - 1])

    @property
    def question(self) -> tuple[Block, ...]:
        lines = Listing(tuple((Equation(claim),) for claim in self.shown), "numbered")
        return *self.setting, Paragraph(worded("sheets.proof-slip.ask")), lines

    @property
    def answers(self) -> tuple[Text, ...]:
        return self.typed_answers

    @property
    def typed_answers(self) -> tuple[str, ...]:
        return (str(self.line),)

    def judge(self, position: int, typed: str) -> Judgement:
        count = len(self.grounds.lines)
        numbers = {
            int(digits)
            for digits in re.findall(r"(\d+)(?:[.,]0+\b)?", typed[: limits.PROOF_ANSWER_CHARACTERS])
        }
        if len(numbers) != 1 or not 1 <= min(numbers) <= count:
            return Judgement(Verdict.UNDECIDED, worded("sheets.proof-slip.unreadable", last=count))
        if numbers == {self.line}:
            return RIGHT
        reason = worded("sheets.proof-slip.wrong", chosen=min(numbers), line=self.line, right=self.correction)
        return Judgement(Verdict.WRONG, reason)
