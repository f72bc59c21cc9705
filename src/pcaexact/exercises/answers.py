"""The right answer to one asked expression, and the answers that the known mistakes give."""

from collections.abc import Container, Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from typing import Any

from pcaexact.checking.numeric.checker import Checker, Telling
from pcaexact.errors import InputError, Place, Undecided
from pcaexact.exact.matrix import Value, are_equal, shape_of
from pcaexact.language.declarations import Scope
from pcaexact.language.elaboration import Elaborator
from pcaexact.language.terms import Term
from pcaexact.language.words import parse_expression
from pcaexact.model import quantities as q
from pcaexact.model.engine import Formula, Model
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.model.lessons import Story
from pcaexact.model.mistakes import MISTAKES, Change, Clues, Mistake
from pcaexact.notation.tree import Claim, Node, Relation
from pcaexact.notation.values import decimal_text, exact_text, written
from pcaexact.verdicts import Finding

DIGITS = 4
"""Significant digits of a value that has no brief exact form."""
_MOST_SIGNS = 4
"""Up to so many free signs, trying each choice is quicker than the checker's search."""
DEAD_ENDS = (InputError, Undecided, IndexError, ValueError)
"""How a mistake that leads to no value shows itself."""


@dataclass(frozen=True)
class Mistaken:
    """A wrong answer, with the id and the lesson of the known mistake that gives it."""

    id: str
    lesson: str
    value: Value

    @property
    def written(self) -> Node:
        return legible(self.value)


def closed_form(value: Value) -> str | None:
    """The value as text, if fractions and square roots can write it."""
    form = exact_text(value)
    return None if form is None or "root" in form else form


def legible(value: Value) -> Node:
    """Exact where there is a closed form, and else in decimals."""
    return written(value) if closed_form(value) else parse_expression(decimal_text(value, DIGITS))


def _elaborated(asked: Node, scope: Scope, model: Model) -> Term:
    return Elaborator(scope, GivenEvaluator(model, scope)).expression(asked)


class Answer:
    """The value of an asked expression. Each v_i in it has its first nonzero entry positive."""

    def __init__(self, asked: Node, evaluator: GivenEvaluator) -> None:
        self.asked, self.model, self.scope = asked, evaluator.model, evaluator.scope
        self._term = Formula(partial(_elaborated, asked, self.scope))
        """Shapes come from the model, and only a few mistakes change them."""
        self._reads: set[Hashable]
        with self.model.recording() as self._reads:
            self.value = self.under(self.model)

    @property
    def written(self) -> Node:
        return legible(self.value)

    def under(self, model: Model) -> Value:
        return GivenEvaluator(model, self.scope).of(self._term(model))

    def reads(self, formula: Formula[..., Any]) -> bool:
        return formula in self._reads

    def _arguments(self, formula: Formula[..., Any]) -> list[tuple[int, ...]]:
        return sorted(key[1:] for key in self._reads if isinstance(key, tuple) and key[0] is formula)

    @cached_property
    def components(self) -> list[int]:
        return [i for (i,) in self._arguments(q.place)]

    @cached_property
    def depends_on_sign(self) -> bool:
        """Whether turning a direction round, or negating the polynomial, gives another right answer."""
        flipped = (self.model.pinned({(q.chosen_sign, *key): -1}) for key in self._arguments(q.chosen_sign))
        return any(not are_equal(self.under(model), self.value) for model in flipped)

    @property
    def depends_on_basis(self) -> bool:
        """Whether it is worked out from a basis that the student may choose differently."""
        return self.reads(q.eigenbasis) or self.reads(q.completion)

    @cached_property
    def _with_each_sign(self) -> list[Value]:
        keys = [(q.chosen_sign, *key) for key in self._arguments(q.chosen_sign)]
        choices = product((1, -1), repeat=len(keys))
        return [self.under(self.model.pinned(dict(zip(keys, signs, strict=True)))) for signs in choices]

    def accepts(self, value: Value) -> bool:
        """Whether the value is right under some choice of signs and basis."""
        if self.depends_on_basis or len(self._arguments(q.chosen_sign)) > _MOST_SIGNS:
            return self.accepts_written(legible(value))
        return any(are_equal(value, right) for right in self._with_each_sign)

    def accepts_written(self, node: Node) -> bool:
        return self.finding_on(node).verdict.passes

    def finding_on(self, node: Node, tells: Telling = "verdict") -> Finding:
        checker = Checker(self.model, self.scope, tells=tells, answers=True)
        return checker.judge(Claim((self.asked, node), (Relation.EQUAL,)), Place(""))

    def changes(self, skipped: Container[str] = ()) -> Iterator[tuple[Mistake, Change]]:
        """The ways of making a known mistake in a formula that the answer uses."""
        clues = Clues(self.components or (1,))
        for mistake in (mistake for mistake in MISTAKES if mistake.id not in skipped):
            for change in mistake.changes(self.model, clues):
                if not self._reads.isdisjoint(change.swaps):
                    yield mistake, change
                    if mistake.id in skipped:  # the caller has had enough of this one
                        break

    def mistaken(self) -> Iterator[Mistaken]:
        """Each wrong value of the right shape, once, with the first mistake that gives it."""
        seen: list[Value] = []
        for mistake, change in self.changes():
            with suppress(*DEAD_ENDS):
                wrong = self.model.swapped(change.swaps)
                value = self.under(wrong)
                is_new = shape_of(value) == shape_of(self.value)
                is_new = is_new and not any(are_equal(value, x) for x in seen)
                if is_new and not self.accepts(value):
                    seen.append(value)
                    story = Story(self.model, wrong, change.version, (self.components or [1])[0])
                    yield Mistaken(mistake.id, mistake.lesson(story), value)
