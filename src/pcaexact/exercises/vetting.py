"""From a table to a finished exercise: the requirements, the key, and the checker's word on both."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from operator import add

from flint import fmpz_mat

from pcaexact.checking.numeric.checker import Checker
from pcaexact.checking.problems import check_problem, evaluator_for, judged
from pcaexact.errors import InputError
from pcaexact.exact.matrix import Value
from pcaexact.exercises.answers import Answer, closed_form, legible
from pcaexact.exercises.coincidences import Coincidence, coincidences_in
from pcaexact.exercises.dice import Dice
from pcaexact.exercises.exercise import Exercise, answer_to
from pcaexact.exercises.frames import Rows
from pcaexact.exercises.giveaways import giveaways_in
from pcaexact.exercises.options import options_for
from pcaexact.exercises.slips import planted
from pcaexact.exercises.template import Template
from pcaexact.language.declarations import declarations_of
from pcaexact.notation.printer import text
from pcaexact.notation.tree import Relation
from pcaexact.problem.statement import Block, Line, Numbers, Problem
from pcaexact.verdicts import Verdict


@dataclass(frozen=True, slots=True)
class Rejection:
    line: Line
    """The line of `require` or `ask` that the table fails."""
    cause: str
    hint: str = ""


@dataclass(frozen=True, slots=True)
class Vetted:
    """An accepted table's key, options and working: plain text, which passes quickly between processes."""

    claims: list[str]
    coincidences: set[Coincidence] = field(default_factory=set)
    hidden: set[Coincidence] = field(default_factory=set)
    options: list[list[str]] = field(default_factory=list)
    working: list[str] = field(default_factory=list)
    slip: int = 0


def problem_with(template: Template, rows: Rows, vetted: Vetted | None = None) -> Problem:
    shared = template.problem
    assert shared.given is not None
    shifts = template.shifts or [0] * len(rows[0])
    given = replace(
        shared.given, table=Numbers((Block.of(fmpz_mat([list(map(add, row, shifts)) for row in rows]), 1),))
    )
    if vetted is None:
        return replace(shared, given=given)

    def lines(texts: list[str]) -> tuple[Line, ...]:
        return tuple(Line(each, shared.place) for each in texts)

    return replace(
        shared,
        given=given,
        claims=lines(vetted.claims),
        options=tuple(map(lines, vetted.options)),
        working=lines(vetted.working),
        slip=lines([str(vetted.slip)] if vetted.slip else []),
    )


def _key_to(asked: Line, value: Value) -> Line:
    return Line(f"{asked.text} = {closed_form(value) or text(legible(value))}", asked.place)


def with_key(exercise: Exercise) -> Problem:
    """A fixed exercise, once the checker has passed its options, and the teacher's key or else ours."""
    for part in exercise.parts:
        _ = part.options
    claims = exercise.problem.claims or tuple(_key_to(part.line, part.value) for part in exercise.parts)
    problem = replace(exercise.problem, claims=claims)
    for result in check_problem(problem, model=exercise.model).claims:
        if not result.passed:
            raise InputError(f"the key `{result.claim[:80]}` is {result.verdict}", result.place)
    return problem


def vet(template: Template, seed: int | str, rows: Rows) -> Vetted | Rejection:
    problem = problem_with(template, rows)
    declarations = declarations_of(problem)
    evaluator = evaluator_for(problem, declarations)
    line = problem.ask[0]
    try:
        checker = Checker(evaluator.model, evaluator.scope, tells="verdict")
        for line in template.require:
            claim = declarations.claim(line)
            verdict = judged(checker, claim, line).verdict
            if not (verdict is Verdict.EXACT or (verdict.passes and Relation.APPROX in claim.relations)):
                return Rejection(line, f"`{line.text}` does not hold", "loosen this requirement")
        checker = Checker(evaluator.model, evaluator.scope, tells="verdict")
        answers, claims = [], []
        for line in problem.ask:
            answers.append(answer_to(line, declarations, evaluator))
            key = _key_to(line, answers[-1].value)
            claims.append(key.text)
            if not judged(checker, declarations.claim(key), key).verdict.passes:
                return Rejection(line, f"the key for `{line.text}` is not proved", "ask for something else")
    except InputError as error:  # it may be this table's fault, as when a slope is vertical
        return Rejection(line, f"in `{line.text}`, {error.cause}", error.hint)
    vetted = Vetted(claims)
    if "coincidences" not in template.allow:
        (missed, hidden), given_away = coincidences_in(answers), giveaways_in(answers)
        vetted = replace(vetted, coincidences=missed | given_away, hidden=hidden | given_away)
    if template.style != "slip":
        return vetted
    if slip := planted(answers, declarations, Dice(f"{seed} {rows}")):
        return replace(vetted, working=slip[0], slip=slip[1])
    return Rejection(problem.ask[0], "no mistake can be planted", "ask for more, or use `style: open`")


def options_among(template: Template, seed: int | str, tables: Sequence[Rows]) -> list[list[str]]:
    """For each part of the first table's exercise. The other tables lend their answers."""
    own, *neighbours = (_answers(problem_with(template, rows)) for rows in tables)
    dice, options = Dice(f"{seed} {tables[0]}"), []
    for position, line in enumerate(template.problem.ask):
        options.append(options_for(own[position], [answers[position] for answers in neighbours], dice))
        if len(options[-1]) < 2:
            raise InputError(f"`{line.text}` has no distractor", line.place, hint="use `style: open`")
    return options


def _answers(problem: Problem) -> list[Answer]:
    declarations = declarations_of(problem)
    evaluator = evaluator_for(problem, declarations)
    return [answer_to(line, declarations, evaluator) for line in problem.ask]
