"""A derivation: a problem's own lines, each after the reason that its author gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from pcaexact.catalogue import sentence
from pcaexact.catalogue.languages import shipped
from pcaexact.checking.problems import check_problem
from pcaexact.checking.results import ClaimResult
from pcaexact.errors import InputError
from pcaexact.language.declarations import Declarations, declarations_of
from pcaexact.language.indexed.heads import Range
from pcaexact.language.sizes import Size, names_of
from pcaexact.language.words import parse_expression, vocabulary
from pcaexact.notation.tree import Call, Claim, Name, Node, Relation
from pcaexact.problem.statement import Formulas, Given, Problem
from pcaexact.teach.solution.steps import (
    Case,
    Detail,
    FailedStep,
    Part,
    Said,
    Shown,
    WorkedSolution,
    said,
    step,
)
from pcaexact.teach.solution.tree_builders import laid_out


def derivation_of(problem: Problem, detail: Detail) -> WorkedSolution:
    if not problem.claims:
        hint = "`pcaexact generate` makes exercises from a template" if problem.generate is not None else ""
        raise InputError("there is no `given` to solve, and no claim to derive", problem.place, hint=hint)
    declarations = declarations_of(problem)
    lines: list[Part] = []
    for number, result in enumerate(checked_lines(problem)):
        if not result.verdict.passes:
            raise FailedStep(result.place, result.claim, result.verdict, "`pcaexact check` tells why")
        because, claim = problem.reasons.get(number), declarations.claim(problem.claims[number])
        if because and detail != "brief":
            lines += [said("derivation.because", number=number + 1, because=because), Shown(claim)]
        else:
            lines.append(Shown(claim, None if because else _cited(result.finding.theorems)))
    return with_setting(problem, declarations, lines)


def with_setting(problem: Problem, declarations: Declarations, lines: Sequence[Part] = ()) -> WorkedSolution:
    """The lines must have been checked. Without any, this is how the derivation opens."""
    parts = [*setting(declarations), *_given(problem.given, declarations), *lines]
    return WorkedSolution(problem, (Case((step("derivation", parts),)),), is_derivation=True)


@dataclass(frozen=True)
class _Stated:
    """A problem, known by all that its verdicts depend on."""

    text: str
    problem: Problem = field(compare=False)


def checked_lines(problem: Problem) -> Sequence[ClaimResult]:
    """The sheets of a class hold the same derivation, which is proved once."""
    if problem.given:  # a table's `repr` need not show all of it
        return check_problem(problem).claims
    return _checked(_Stated(repr(replace(problem, title=None, about=None, reasons={})), problem))


@lru_cache(maxsize=32)
def _checked(stated: _Stated) -> Sequence[ClaimResult]:
    return check_problem(stated.problem).claims


def as_typed(given: Given, declarations: Declarations) -> Node | None:
    if not isinstance(given.table, Formulas):
        return None
    return laid_out([list(map(declarations.expression, row)) for row in given.table.rows])


def _given(given: Given | None, declarations: Declarations) -> Iterator[Part]:
    if given and (table := as_typed(given, declarations)):
        yield said(f"setting.{given.key}", table=table)


def _cited(theorems: tuple[str, ...]) -> Said | None:
    """Only those that a student knows by name. The rest are the prover's lemmas, which `check` lists."""
    keys = [key for key, name in shipped("en", "derivations").items() if name in theorems]
    return (
        said("derivation.theorems", theorems=tuple(sentence(f"derivations.{key}") for key in keys))
        if keys
        else None
    )


def setting(declarations: Declarations) -> Iterator[Part]:
    """What `let` and `assume` say, in words."""
    symbols = tuple(_symbol(declarations, name) for name in declarations.symbols)
    abbreviations = tuple(_abbreviation(declarations, name) for name in declarations.abbreviations)
    assumptions = tuple(assumption.claim for assumption in declarations.assumptions)
    for key, items in (("let", symbols), ("write", abbreviations), ("assume", assumptions)):
        if items:
            yield said(f"setting.{key}", items=items)


def _symbol(declarations: Declarations, name: str) -> Said:
    symbol = declarations.symbols[name]
    kind = said(
        f"kind.{symbol.kind}" + "_number" * (symbol.kind == "random" and not symbol.sizes),
        name=declarations.head(name) if symbol.indices else Name(name),
        **dict(zip("ab", map(_size, symbol.sizes), strict=False)),
    )
    ranges = _ranges(symbol.indices)
    return said("setting.family", kind=kind, ranges=ranges) if ranges else kind


def _abbreviation(declarations: Declarations, name: str) -> Claim | Said:
    head, meaning = declarations.head(name), declarations.abbreviations[name]
    match meaning.expression:
        case Call("row" | "column" as part, (matrix, index)):
            return said(f"setting.{part}", name=head, matrix=matrix, index=index)
    return Claim((head, meaning.expression), (Relation.EQUAL,), where=_ranges(meaning.indices))


def _ranges(indices: tuple[Range, ...]) -> tuple[Claim, ...]:
    ranges = (
        (_node(index.ends[0]), Name(index.letter), _node(index.ends[1])) for index in indices if index.ends
    )
    return tuple(Claim(terms, (Relation.AT_MOST,) * 2) for terms in ranges)


def _node(size: Size) -> Node:
    return parse_expression(str(size), vocabulary(names_of(size), pca=False))


def _size(size: Size) -> int | Node:
    return size if isinstance(size, int) else _node(size)
