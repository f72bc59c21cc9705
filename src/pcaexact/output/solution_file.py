"""A worked solution as a problem file whose claims are its steps."""

from dataclasses import replace

from pcaexact.language.declarations import declarations_of
from pcaexact.notation.printer import claim_text, text
from pcaexact.output.formats.plain import one_line
from pcaexact.problem.statement import Line, Problem
from pcaexact.teach.solution import WorkedSolution
from pcaexact.teach.solution.judged_steps import assuming
from pcaexact.teach.solution.narration import Voice
from pcaexact.teach.solution.steps import Case, equations_in


def as_problems(solution: WorkedSolution) -> list[Problem]:
    """One for each case, which assumes that case's conditions."""
    if solution.is_derivation:
        return [solution.problem]
    return [_as_problem(solution, case) for case in solution.cases]


def _as_problem(solution: WorkedSolution, case: Case) -> Problem:
    lines = list(equations_in(part for step in case.steps for part in step.parts))
    problem, voice = _in_built_in_names(solution.problem, case), Voice(case.subject)
    return replace(
        assuming(problem, case.conditions),
        claims=tuple(Line(claim_text(line.claim), problem.place) for line in lines),
        reasons={k: one_line(voice.words(line.reason)) for k, line in enumerate(lines) if line.reason},
    )


def _in_built_in_names(problem: Problem, case: Case) -> Problem:
    """The steps use the built-in names, to which `names`, `keep` and `samples` would give other meanings."""
    given, declared = problem.given, declarations_of(problem)
    assert given is not None
    # The table was solved as printed, but a covariance that rounding made indefinite opens only as rounded.
    is_indefinite = given.kind == "covariance" and case.subject == "neutral"
    plain = replace(given, samples="rows", keep=None, rounded=given.rounded and is_indefinite)
    if not (problem.names or given.keep or given.samples == "columns"):
        return replace(problem, given=plain)

    def respelled(line: Line) -> Line:
        return replace(line, text=text(declared.expression(line)))

    abbreviations = [abbreviation.line for abbreviation in declared.abbreviations.values()]
    return replace(
        problem,
        given=plain,
        names={},
        let={name: respelled(line) if line in abbreviations else line for name, line in problem.let.items()},
        assume=tuple(replace(a.line, text=claim_text(a.claim)) for a in declared.assumptions),
        ask=tuple(map(respelled, problem.ask)),
    )
