"""From a document to its problems: those that its comments declare, and those that are inferred."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from pcaexact.errors import Place
from pcaexact.inference.adoption import readings_of
from pcaexact.inference.leftovers import OF_FORMULAS, unread_in
from pcaexact.inference.own_arithmetic import links_in
from pcaexact.inference.own_formulas import links_through_names, without_contradicted
from pcaexact.inference.printed.survey import Survey, survey_of
from pcaexact.inference.readings import Reading
from pcaexact.inference.spelling import Proposal, claim_of_link, claims_of_tie
from pcaexact.inference.stated_readings import declared_input, problem_of, unread_for_size
from pcaexact.inference.ties import Tie, ties_of
from pcaexact.problem.documents.comments import Section
from pcaexact.problem.documents.formats import sections_of_document
from pcaexact.problem.statement import Given, Problem

if TYPE_CHECKING:
    from pcaexact.inference.derived.formulas import Derivations

_HAS_SHAPE = re.compile(r"\\in(?![a-zA-Z])|∈")


def problems_of_document(text: str, path: Path, data: Given | None = None) -> list[Problem]:
    """`data` is the given of each part of the document that declares none."""
    with np.errstate(all="ignore"):
        return [
            problem for section in sections_of_document(text, path) for problem in _problems(section, data)
        ]


def _problems(section: Section, data: Given | None) -> Iterator[Problem]:
    declared = section.problem
    if data and not (declared.given or declared.let):
        declared = replace(declared, given=replace(data, **section.conventions))  # type: ignore[arg-type]
    survey = survey_of(section.passages, {name: line.text for name, line in declared.names.items()})
    readings = readings_of(
        survey.sightings, declared_input(declared.given) if declared.given else None, section.conventions
    )
    formulas = list(links_through_names([chain for chain, _ in survey.chains], readings))
    ties = without_contradicted(ties_of(survey.sightings, readings), formulas)
    examples = list(_examples(declared, readings, ties, survey))
    if declared.claims:
        yield from _opted_in(declared, examples)
    yield from (problem for problem in examples if problem.claims)
    derived = _derivations(section)
    yield from derived.problems if derived else ()
    links = [*(link for chain, label in survey.chains for link in links_in(chain, label)), *formulas]
    links.sort(key=lambda link: link.result.term.lexemes[0].position)
    left = unread_in(survey, readings, ties, links)
    left = [
        entry
        for entry in left
        if not (derived and entry.place in derived.read and entry.reason in OF_FORMULAS)
    ]
    if left and declared.given and (too_large := unread_for_size(declared.given)):
        left.insert(0, replace(too_large, place=left[0].place))
    blamed = {at for tie in ties if not (tie.doubt or tie.fit.is_right) for at in tie.fit.sighting.positions}
    steps = [
        claim_of_link(link, survey.lexemes) for link in links if not blamed & {at.position for at in link.off}
    ]
    unchecked = 0 if declared.claims else declared.unchecked
    rest = _with(
        Problem(
            Place(declared.place.file), is_lenient=True, unread=(*declared.unread, *left), unchecked=unchecked
        ),
        steps,
    )
    if rest.claims or rest.unread or rest.unchecked:
        yield replace(rest, title="arithmetic" if rest.claims else None)


def _examples(
    declared: Problem, readings: Sequence[Reading], ties: Sequence[Tie], survey: Survey
) -> Iterator[Problem]:
    tied: dict[Reading, list[Tie]] = defaultdict(list)
    for tie in ties:
        tied[tie.reading].append(tie)
    for reading in (reading for reading in readings if tied[reading]):
        proposals = [proposal for tie in tied[reading] for proposal in claims_of_tie(tie, survey.lexemes)]
        yield _with(problem_of(reading, declared, tied[reading]), proposals)


def _derivations(section: Section) -> "Derivations | None":
    """Only where the text gives some letter a shape, and no comment does."""
    if section.problem.let or not any(
        _HAS_SHAPE.search(p.text) for p in section.passages if p.kind == "maths"
    ):
        return None
    from pcaexact.inference.derived.formulas import Derivations

    return Derivations(section.passages)


def _opted_in(declared: Problem, inferred: Sequence[Problem]) -> Iterator[Problem]:
    """Formulas that a comment opts in without a given are judged under the example that they stand in."""
    if declared.given or declared.let or not inferred:
        yield replace(declared, unread=())
        return
    starts = {problem.place.line or 0: problem for problem in reversed(inferred)}
    by_start = defaultdict(list)
    for line in declared.claims:
        by_start[
            max((start for start in starts if start <= (line.place.line or 0)), default=min(starts))
        ].append(line)
    for start, lines in by_start.items():
        yield replace(
            starts[start], claims=tuple(lines), origins={}, names=declared.names, assume=declared.assume
        )


def _with(problem: Problem, proposals: Sequence[Proposal]) -> Problem:
    """Formulas that a comment opts in are claims already."""
    own = [proposal for proposal in proposals if not proposal.is_opted_in]
    origins = dict(enumerate(proposal.origin for proposal in own))
    return replace(problem, claims=tuple(proposal.line for proposal in own), origins=origins)
