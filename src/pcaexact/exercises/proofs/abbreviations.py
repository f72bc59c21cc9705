"""Abbreviations as facts that a line may use or not. One is forgotten by declaring its name as a bare symbol.

z_i: w^T x_i for i in 1..n     is the fact `z_i = w^T x_i`; without it, `z_i: real for i in 1..n`
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from pcaexact.checking.problems import judge_for
from pcaexact.errors import InputError
from pcaexact.language.declarations import Declarations, declarations_of
from pcaexact.language.indexed.heads import names_used
from pcaexact.language.terms import Shape, Size
from pcaexact.notation.tree import Call, Claim, Node, Optimum, walk
from pcaexact.problem.statement import Line, Problem

_RANGES = re.compile(r"(.*?)(\s+for\s.*)?", re.DOTALL)


class Definition(NamedTuple):
    name: str
    """As `Declarations` knows it."""
    written: str
    """Its key under `let`."""
    kind: str
    """What stands there once it is forgotten."""


def definitions_in(derivation: Problem, declarations: Declarations) -> dict[str, Definition]:
    """By their equations. One that varies stays known, since a bare name would count as a constant."""
    varying, found = _varying(derivation, declarations), {}
    for name, meaning in declarations.abbreviations.items():
        if (
            derivation.given
            or meaning.parameters
            or not varying.isdisjoint(names_behind([meaning.expression], declarations))
        ):
            continue
        written = next(key for key, line in derivation.let.items() if line is meaning.line)
        body, ranges = _split(meaning.line.text)
        for kind in _kinds(declarations) if bool(ranges) == bool(meaning.indices) else ():
            with suppress(InputError):  # the kind of another shape
                equation = Line(f"{written} = {body}", meaning.line.place)
                trial = redeclared(
                    replace(derivation, assume=(*derivation.assume, equation)), {written: kind + ranges}
                )
                judge_for(trial, declarations_of(trial))
                found[equation.text] = Definition(name, written, kind + ranges)
                break
    return found


def plain_kinds(derivation: Problem, declarations: Declarations) -> dict[str, str]:
    """Each symbol as a mere number, vector or matrix."""
    shapes = {
        id(symbol.line): symbol.shape for symbol in declarations.symbols.values() if symbol.kind != "random"
    }
    lines = ((key, line) for key, line in derivation.let.items() if id(line) in shapes)
    return {key: _kind_of(shapes[id(line)]) + _split(line.text)[1] for key, line in lines}


def redeclared(derivation: Problem, kinds: Mapping[str, str]) -> Problem:
    let = {key: replace(line, text=kinds.get(key, line.text)) for key, line in derivation.let.items()}
    return replace(derivation, let=let)


def names_behind(nodes: Iterable[Node], declarations: Declarations) -> set[str]:
    """The names in these formulas, and in the meanings of those names."""
    declared = {*declarations.symbols, *declarations.abbreviations}
    names = {name for node in nodes for name in names_used(node, declared)}
    for name, meaning in reversed(list(declarations.abbreviations.items())):
        names |= names_used(meaning.expression, declared) if name in names else set()
    return names


def _varying(derivation: Problem, declarations: Declarations) -> set[str]:
    """What is random, or the variable of a derivative or an optimum."""
    claims: list[Claim] = [declarations.claim(line) for line in (*derivation.assume, *derivation.claims)]
    trees = [
        *(term for claim in claims for term in claim.terms),
        *(a.expression for a in declarations.abbreviations.values()),
    ]
    variables: list[Node] = []
    for node in (node for tree in trees for node in walk(tree)):
        if isinstance(node, Call) and node.function in ("grad", "partial"):
            variables.append(node.arguments[-1])
        elif isinstance(node, Optimum):
            variables += node.below[0].terms
    random = {name for name, symbol in declarations.symbols.items() if symbol.kind == "random"}
    return random | (names_behind(variables, declarations) & declarations.symbols.keys())


def _split(text: str) -> tuple[str, str]:
    found = _RANGES.fullmatch(text)
    assert found
    return found[1], found[2] or ""


def _kinds(declarations: Declarations) -> Iterator[str]:
    fixed = {
        size for symbol in declarations.symbols.values() for size in symbol.sizes if isinstance(size, int)
    }
    sizes: list[Size] = [1, *declarations.sizes, *sorted(fixed - {1})]
    return map(_kind_of, product(sizes, sizes))


def _kind_of(shape: Shape) -> str:
    rows, columns = shape
    return "real" if shape == (1, 1) else f"vector({rows})" if columns == 1 else f"matrix({rows}, {columns})"
