"""One student's open answers to one exercise, judged in order as an author's claims are."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pcaexact.catalogue import say
from pcaexact.checking.diagnosis.printed_values import pins_stated
from pcaexact.checking.numeric.checker import Checker, Telling
from pcaexact.errors import Place
from pcaexact.exact.matrix import Matrix, entries_of, shape_of
from pcaexact.exact.scalars import all_zero
from pcaexact.exercises.answers import legible
from pcaexact.exercises.exercise import Exercise, Part
from pcaexact.grading.marks import Outcome, Ruling
from pcaexact.grading.missed_steps import Working, missed_step
from pcaexact.grading.other_sheets import rough_numbers
from pcaexact.grading.policy import Rules
from pcaexact.grading.precision import padded, with_rounded_integers
from pcaexact.grading.trivial_errors import shortcut_in
from pcaexact.grading.typed.expectation import Question, family_and_component
from pcaexact.grading.typed.reading import read_answer
from pcaexact.grading.typed.sides import has_shape, value_of
from pcaexact.language.links import read
from pcaexact.language.words import parse_expression
from pcaexact.model import quantities as q
from pcaexact.model.engine import Key
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.notation.printer import text
from pcaexact.notation.tree import Claim, Name, Neg, Node, Number, PlusMinus, Relation, walk
from pcaexact.notation.values import decimal_text
from pcaexact.teach.document import Block, Maths
from pcaexact.verdicts import Difference, Explanation, Finding, Verdict

_BEFORE_THE_COVARIANCE = ("uncentered", "divisor", "unstandardized")
_FEWEST_TELLING_DIGITS = 2
_MOST_DIFFERENCES = 3


def question_for(exercise: Exercise, part: Part) -> Question:
    given = exercise.problem.given
    assert given
    words, size = exercise.declarations.words, q.d(exercise.model)
    return Question(part.asked, part.value, words, size, given.columns, given.order == "ascending")


class Marker:
    """The checker sees the answers as claims on lines 1, 2, … `labels` are those of the exercise's parts."""

    def __init__(self, exercise: Exercise, labels: Sequence[str], rules: Rules) -> None:
        self.exercise, self.labels, self.rules, self.digits = exercise, labels, rules, rules.digits
        self._checker = self._new_checker("mistakes")
        self._claims: dict[int, Claim] = {}
        self._rulings: dict[int, Ruling] = {}

    def rule_on(self, line: int, cell: str) -> Ruling:
        """Judge one cell; lines must come in order. Raises as `read_answer` does."""
        part = self._part(line)
        typed = read_answer(cell, question_for(self.exercise, part), self.rules.separator)
        digits = 0 if typed.is_approximate else self.digits  # after `≈`, 6 claims no more than its one digit
        has_erred = any(ruling.outcome is not Outcome.RIGHT for ruling in self._rulings.values())
        values = [
            with_rounded_integers(x, part.value, digits, may_be_carried=has_erred) for x in typed.values
        ]
        relation = Relation.APPROX if typed.is_approximate else Relation.EQUAL
        claim = Claim((part.asked, *values), (relation,) * len(values))
        is_hedged = any(_hedges_sign(value, part) for value in values)
        self._rulings[line] = self._of_either_sign(claim, line) if is_hedged else self._of_claim(claim, line)
        return self._rulings[line]

    def expected(self, line: int, cell: str) -> Maths:
        """The right answer in the student's signs and basis, with decimals too where those compare better."""
        value = self._checker.evaluator().value(self._part(line).asked)
        spelled = text(form := legible(value))
        if "." in spelled or not ("√" in spelled or ("/" in spelled and "." in cell)):
            return form
        return Claim((form, parse_expression(decimal_text(value, self.digits + 1))), (Relation.APPROX,))

    def step(self, line: int, ruling: Ruling) -> tuple[Block, ...]:
        """What should have been done, starting from the student's own earlier answers."""
        own = {
            key: (value, self.labels[earlier - 1])
            for earlier in self._claims
            if earlier < line
            and earlier in self._rulings
            and self._rulings[earlier].outcome is not Outcome.RIGHT
            for key, value in self._stated([earlier]).items()
        }
        typed = (part for k, claim in self._claims.items() if k <= line for part in walk(claim.terms[-1]))
        has_decimals = any(isinstance(part, Number) and re.search(r"\.\d", part.text) for part in typed)
        working = Working(self._checker.evaluator(), own, has_decimals)
        return missed_step(self._part(line).asked, self._last_value(line), ruling.mistakes, working)

    def numbers(self, line: int) -> tuple[float, ...]:
        node = self._last_value(line)
        return () if node is None else rough_numbers(value_of(node))

    def _part(self, line: int) -> Part:
        return self.exercise.parts[line - 1]

    def _last_value(self, line: int) -> Node | None:
        is_judged = line in self._claims and line in self._rulings
        return _with_sign(self._claims[line], 1).terms[-1] if is_judged else None

    def _new_checker(self, tells: Telling) -> Checker:
        return Checker(self.exercise.model, self._part(1).answer.scope, tells=tells, answers=True)

    def _tried(self, claim: Claim, line: int, tells: Telling = "verdict") -> Finding:
        """What would be found of a claim in this place. Nothing is remembered of it."""
        checker = self._new_checker(tells)
        for earlier, judged in self._claims.items():
            if earlier < line:
                checker.judge(judged, Place("", earlier))
        return checker.judge(claim, Place("", line))

    def _of_either_sign(self, claim: Claim, line: int) -> Ruling:
        """`±x` is right where `x` and `-x` both are, and it chooses no sign for later answers."""
        plus, minus = _with_sign(claim, 1), _with_sign(claim, -1)
        passing = [self._tried(signed, line).verdict.passes for signed in (plus, minus)]
        if not any(passing):
            ruling = self._of_claim(plus, line)
            may_turn = self._part(line).answer.depends_on_sign or ruling.outcome is Outcome.FLAGGED
            return ruling if may_turn else Ruling(Outcome.WRONG)
        if not all(passing):
            return Ruling(Outcome.WRONG, say("feedback.wrong.sign"))
        if isinstance(self._part(line).value, Matrix):  # the checker takes a basis from it, and no sign
            self._judged(claim, line)
        return Ruling(Outcome.RIGHT) if self._has_digits(plus, line, Verdict.ROUNDED) else self._too_short()

    def _judged(self, claim: Claim, line: int) -> Finding:
        finding = self._checker.judge(claim, Place("", line))
        self._claims[line] = claim
        return finding

    def _of_claim(self, claim: Claim, line: int) -> Ruling:
        finding = self._judged(claim, line)
        verdict = finding.verdict
        if verdict is Verdict.UNDECIDED:
            return Ruling(Outcome.FLAGGED, doubt=f"undecided: {finding.reason}")
        if not finding.together and any(mistake.id == "float-noise" for mistake in finding.explanations):
            return Ruling(Outcome.RIGHT)  # digits far past those asked for, from a calculator
        if verdict is Verdict.WRONG:
            return self._wrong(claim, line, finding)
        if verdict is not Verdict.EXACT and not self._has_digits(claim, line, verdict):
            if verdict.passes:
                return self._too_short()
            return Ruling(Outcome.WRONG, say("feedback.wrong.carried-digits", digits=self.digits))
        return Ruling(Outcome.RIGHT) if verdict.passes else self._followed_through(claim, line, finding)

    def _wrong(self, claim: Claim, line: int, finding: Finding) -> Ruling:
        last = self._checker.last
        if last and any(outcome.link.head.shape != outcome.link.term.shape for outcome in last.outcomes):
            return Ruling(Outcome.WRONG, _shape_wanted(shape_of(self._part(line).value)))
        if last and len(claim.terms) > 2 and len(last.failing) < len(last.outcomes):
            return Ruling(Outcome.WRONG, say("feedback.wrong.several"))
        if mistakes := self._plausible(claim, line, finding):
            return Ruling(Outcome.WRONG, mistakes=mistakes, together=finding.together)
        is_mostly_right = last and 2 * len(finding.differences) <= len(last.failing_cells)
        return Ruling(Outcome.WRONG, _where_to_look(finding.differences) if is_mostly_right else "")

    def _plausible(self, claim: Claim, line: int, finding: Finding) -> tuple[Explanation, ...]:
        """Mistakes may give a count or a digit or two by chance. A right C rules out those before it, and
        nobody takes σ for λ in an exercise that has no σ."""
        if not finding.explanations or family_and_component(self._part(line).asked)[0] == "components":
            return ()
        if finding.together and sum(map(str.isdecimal, text(claim.terms[-1]).lstrip("-0."))) < 3:
            return ()
        longer = replace(claim, terms=tuple(padded(term, _FEWEST_TELLING_DIGITS) for term in claim.terms))
        found = (
            finding.explanations if longer == claim else self._tried(longer, line, "mistakes").explanations
        )
        right = (
            self._part(k).asked for k, ruling in self._rulings.items() if ruling.outcome is Outcome.RIGHT
        )
        ruled_out = [*_BEFORE_THE_COVARIANCE] if Name("C") in right else []
        if not any(part.answer.reads(q.sigma) for part in self.exercise.parts):
            ruled_out.append("sigma-as-variance")
        kept = tuple(mistake for mistake in found if mistake.id not in ruled_out)
        return () if finding.together and len(kept) < len(finding.explanations) else kept

    def _too_short(self) -> Ruling:
        return Ruling(Outcome.IMPRECISE, say("feedback.imprecise", digits=self.digits))

    def _has_digits(self, claim: Claim, line: int, verdict: Verdict) -> bool:
        """Whether some value in the chain does as well with zeros added. `6/7 ≈ 0.86` is enough."""
        asked, *values = claim.terms
        if claim.relations[-1] is Relation.EQUAL and padded(values[-1], self.digits) is values[-1]:
            return True
        alone = (Claim((asked, padded(x, self.digits)), (Relation.EQUAL,)) for x in values)
        tells: Telling = "verdict" if verdict.passes else "mistakes"
        found = (self._tried(single, line, tells).verdict for single in alone)
        return any(other.passes or other is verdict for other in found)

    def _followed_through(self, claim: Claim, line: int, finding: Finding) -> Ruling:
        """Any mistake was made in the earlier part, and is named there."""
        follows = tuple(self.labels[earlier - 1] for earlier in finding.from_lines)
        shortcut = self._shortcut(finding.from_lines)
        if not shortcut.reason and self._is_zero(claim) and not all_zero(entries_of(self._part(line).value)):
            shortcut = Ruling(Outcome.TRIVIAL, say("feedback.trivial.zero"))
        return replace(shortcut, follows=follows)

    def _is_zero(self, claim: Claim) -> bool:
        evaluator = self._checker.evaluator()
        return all_zero(entries_of(evaluator.of(read(claim, evaluator.elaborator).links[-1].term)))

    def _shortcut(self, lines: Sequence[int]) -> Ruling:
        """A shortcut is handed on: what follows from a trivial answer earns nothing either."""
        for line in lines:
            if self._rulings[line].outcome is Outcome.TRIVIAL:
                return self._rulings[line]
        if found := shortcut_in(self.exercise.model, self._stated(lines)):
            return Ruling(Outcome.TRIVIAL, say(f"feedback.trivial.{found}"))
        return Ruling(Outcome.CARRIED)

    def _stated(self, lines: Iterable[int]) -> dict[Key, object]:
        evaluator = GivenEvaluator(self.exercise.model, self._checker.scope)
        links = (read(_with_sign(self._claims[line], 1), evaluator.elaborator).links[-1] for line in lines)
        return dict(pin for link in links for pin in pins_stated(link, evaluator))


def _shape_wanted(shape: tuple[int, int]) -> str:
    if 1 in shape:
        return say("feedback.wrong.entries", count=max(shape))
    return say("feedback.wrong.matrix", rows=shape[0], columns=shape[1])


def _where_to_look(differences: Sequence[Difference]) -> str:
    sentences = []
    for where in (difference.where for difference in differences[:_MOST_DIFFERENCES]):
        if found := re.fullmatch(r"entry \[(\d+), (\d+)\]", where):
            sentences.append(say("feedback.look.cell", row=found[1], column=found[2]))
        elif found := re.fullmatch(r"entry (\d+)", where):
            sentences.append(say("feedback.look.entry", entry=found[1]))
        elif found := re.fullmatch(r"the coefficient of (.*)", where):
            sentences.append(say("feedback.look.coefficient", power=found[1]))
        elif where == "the constant term":
            sentences.append(say("feedback.look.constant"))
    return " ".join(sentences) if len(differences) <= _MOST_DIFFERENCES else ""


def _hedges_sign(value: Node, part: Part) -> bool:
    """Whether the answer is `±x` for one value x. `±3` is no hedge where two numbers are asked for."""
    if not isinstance(value, PlusMinus) or value.centre is not None:
        return False
    return not (isinstance(part.value, Matrix) and has_shape(value.offset, (1, 1)))


def _with_sign(claim: Claim, sign: int) -> Claim:
    def signed(value: Node) -> Node:
        if not isinstance(value, PlusMinus) or value.centre is not None:
            return value
        return value.offset if sign > 0 else Neg(value.offset, span=value.span)

    return replace(claim, terms=tuple(map(signed, claim.terms)))
