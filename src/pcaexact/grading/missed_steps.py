"""The step that a student missed, worked in their own numbers.

A known mistake is undone on the answer itself. Otherwise the usual formula is filled in with the student's
earlier answers. Arithmetic is evaluated as it is shown, and a formula is used only if it gives the right
answer on the true values, so no line is false under any option of the `given`.

    v_1 typed as (2, 1)                 (2, 1)/√(2² + 1²) = (2, 1)/√5
    EVR_1, after eigenvalues 9, 3       9/(9 + 3) = 3/4
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pcaexact import limits
from pcaexact.catalogue import say
from pcaexact.exercises.answers import DEAD_ENDS
from pcaexact.grading.filled_formulas import Filler
from pcaexact.grading.other_sheets import are_near, rough_numbers
from pcaexact.grading.typed.expectation import family_and_component
from pcaexact.grading.typed.sides import value_of
from pcaexact.model import quantities as q
from pcaexact.model.engine import Key
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.notation.tree import Claim, Node
from pcaexact.teach.document import Block, Equation, Paragraph, worded
from pcaexact.verdicts import Explanation

_SAME_WORDS = {"lambda": "eigenvalues", "V": "v", "z": "score", "Z": "score", "cumEVR": "EVR"}
_ONLY_A_START = ("lambda", "components", "V")
"""The step gives all the eigenvalues, the shares, or one column at a time."""


@dataclass(frozen=True, slots=True)
class Working:
    true: GivenEvaluator
    """In the student's signs."""
    own: Mapping[Key, tuple[object, str]]
    """The student's earlier values that are not the true ones, each with the label of its part."""
    has_decimals: bool


def missed_step(
    asked: Node, typed: Node | None, mistakes: Sequence[Explanation], working: Working
) -> tuple[Block, ...]:
    """Nothing where the numbers are too many to write out. Those that lead nowhere give way to true ones."""
    height, width = q.setup(working.true.model).table.shape
    if height > limits.STEP_ROWS or width > (limits.STEP_COLUMNS if height > 1 else limits.STEP_ROWS):
        return ()
    right, filler = rough_numbers(working.true.value(asked)), Filler(working.true, working.has_decimals)
    for mistake in mistakes:
        with suppress(*DEAD_ENDS):
            for line in filler.undoings(mistake.id, value_of(typed)) if typed else ():
                if _gives(line, right):
                    return Paragraph(worded(f"feedback.mend.{mistake.id}")), Equation(line)
    for own in (working.own, {}):
        with suppress(*DEAD_ENDS, ZeroDivisionError):
            return _by_formula(asked, right, filler, own)
    return ()


def _by_formula(
    asked: Node, right: Sequence[float], true: Filler, own: Mapping[Key, tuple[object, str]]
) -> tuple[Block, ...]:
    name, lines = family_and_component(asked)[0], true.lines(asked)
    if not lines or not (name in _ONLY_A_START or _gives(lines[-1], right)):
        return ()
    model = true.model.pinned({key: value for key, (value, _) in own.items()})
    with model.recording() as reads:
        lines = (
            Filler(GivenEvaluator(model, true.evaluator.scope), true.in_decimals).lines(asked)
            if own
            else lines
        )
    parts = dict.fromkeys(f"({label})" for key, (_, label) in own.items() if key in reads)
    start = (say("feedback.step.own", parts=", ".join(parts)), " ") if parts else ()
    return Paragraph((*start, worded(f"feedback.step.{_SAME_WORDS.get(name, name)}"))), *map(Equation, lines)


def _gives(line: Claim, right: Sequence[float]) -> bool:
    return are_near(rough_numbers(value_of(line.terms[-1])), right)
