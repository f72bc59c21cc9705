"""Hints for one part: a nudge, and then its step of the worked solution, a sentence or a line at a time."""

from dataclasses import replace

from pcaexact.catalogue import current
from pcaexact.exercises.exercise import Exercise
from pcaexact.grading.typed.expectation import family_and_component
from pcaexact.model import quantities as q
from pcaexact.page.markup import Html, tag, typeset, words
from pcaexact.teach.document import Section
from pcaexact.teach.solution import WorkedSolution, document_of, solution_of

_SAME_NUDGE = {
    "lambda": "eigenvalues",
    "Lambda": "eigenvalues",
    "V": "v",
    "Sigma": "sigma",
    "U": "u",
    "Z": "score",
    "z": "score",
}


def nudge(exercise: Exercise, position: int) -> Html:
    family = family_and_component(exercise.parts[position].asked)[0]
    key = f"nudge.{_SAME_NUDGE.get(family, family)}"
    return tag("p", words(key if current().find(f"page.{key}") else "nudge.other"))


def next_steps(exercise: Exercise, position: int) -> list[Html]:
    """What this part needs beyond the parts before it. The answer comes last."""
    known = [step.topic for step in _solution(exercise, slice(position)).cases[0].steps] if position else []
    solution = _solution(exercise, slice(position, position + 1))
    _, *working, answers = solution.cases[0].steps
    steps = (*([step for step in working if step.topic not in known] or working[-1:]), answers)
    sections = document_of(replace(solution, cases=(replace(solution.cases[0], steps=steps),))).blocks
    return [
        typeset([block]) for section in sections if isinstance(section, Section) for block in section.blocks
    ]


def _solution(exercise: Exercise, parts: slice) -> WorkedSolution:
    problem = replace(exercise.problem, ask=exercise.problem.ask[parts], claims=(), wording={})
    is_svd = any(part.answer.reads(q.sigma) for part in exercise.parts)
    return solution_of(problem, route="svd" if is_svd else "eigen", model=exercise.model)
