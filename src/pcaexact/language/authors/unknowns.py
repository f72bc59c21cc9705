"""A step such as `(5 - 6)x + 2y = 0` or `C v = 6 v` is about the eigenvector that is being worked out."""

from collections.abc import Iterator
from dataclasses import replace

from pcaexact.language.authors.linear_forms import Translate, Variables
from pcaexact.language.authors.variances import MOMENTS
from pcaexact.notation import tree
from pcaexact.notation.tree import (
    Add,
    Call,
    Claim,
    Grid,
    Index,
    Mul,
    Name,
    Neg,
    Node,
    Relation,
    Transpose,
    Tuple,
    whole,
)

CURRENT = "v_?"
"""Stands for that eigenvector. The checker knows which it is."""
IN_CURRENT = "in the eigenvector at hand"
_VECTORS = {"v", "w", "e", "u"}


def unknown_words(variables: Variables) -> dict[str, int | None]:
    """Each with its entry, from 0; or None for the whole vector."""
    d = variables.given.d
    entries = {"abc"[j]: j for j in range(d if d <= 3 else 0)} | variables.given.letters
    return {word: j for word, j in (dict.fromkeys(_VECTORS) | entries).items() if word not in variables.taken}


def as_step(claim: Claim, variables: Variables, translate: Translate) -> Claim | None:
    if not (unknowns := _unknowns_in(claim, variables)):
        return None

    def read(node: Node) -> Node:
        if isinstance(node, Name) and node.name in unknowns:
            vector, j = Name(CURRENT, span=node.span), unknowns[node.name]
            return vector if j is None else Index(vector, (whole(j + 1),), span=node.span)
        return node if _is_closed(node) else tree.with_parts(node, read)

    terms = tuple(map(read, claim.terms))
    entries = tuple(Index(Name(CURRENT), (whole(j + 1),)) for j in range(variables.given.d))
    bare = terms[0].operand if isinstance(terms[0], Transpose) else terms[0]
    is_vector = bare == Name(CURRENT) or (isinstance(bare, Tuple | Grid) and bare.children() == entries)
    if is_vector and CURRENT not in tree.names_in(terms[-1]):
        terms = (Name(CURRENT, span=terms[0].span), *terms[1:])  # an eigenvector of any length is one
        lines = (
            Relation.PROPORTIONAL if r in (Relation.EQUAL, Relation.APPROX) else r for r in claim.relations
        )
        claim = replace(claim, relations=tuple(lines))
    if claim.relations == (Relation.EQUAL,) and all(
        map(_has_decimals, terms)
    ):  # so that both sides may round
        span = (terms[0].span[0], terms[1].span[1])
        terms = (Add((terms[0], Neg(terms[1], span=terms[1].span)), span=span), whole(0, span))
    gloss = f"`{', '.join(sorted(unknowns))}` {IN_CURRENT}"
    return replace(claim, terms=tuple(map(translate, terms)), glosses=(gloss,))


def _unknowns_in(claim: Claim, variables: Variables) -> dict[str, int | None]:
    parts = [part for term in claim.terms for part in _open_parts(term)]
    names = {part.name for part in parts if isinstance(part, Name)}
    unknowns = {word: j for word, j in unknown_words(variables).items() if word in names}
    numbered = {name: variables.place(Name(name)) for name in names if name.startswith("x_")}
    for stem in sorted(
        _VECTORS - {*variables.taken}
    ):  # in a column that a matrix multiplies, v_1 is a number
        column = tuple(Name(f"{stem}_{j + 1}") for j in range(variables.given.d))
        if any(
            isinstance(p, Mul)
            and isinstance(p.right, Grid)
            and p.right.children() == column
            and len(p.right.rows) > 1
            for p in parts
        ):
            return {entry.name: j for j, entry in enumerate(column)}
    others = names - unknowns.keys() - numbered.keys()
    if unknowns.keys() == {"x"} and any(name[0].isupper() for name in others):  # C x = 6 x
        return {"x": None}
    if "X" in names and not variables.given.has_data and "X" not in variables.taken:  # (A - 6I) X = 0
        return {"X": None}
    # Beside data, x_1 is the first sample, unless it stands among numbers alone or in a column of unknowns.
    is_scalar = all(name.startswith("lambda") for name in others) and not any(
        isinstance(part, Transpose | Call | Tuple | Grid) for part in parts
    )
    in_column = any(isinstance(p, Tuple | Grid) and {*p.children()} == {*map(Name, numbered)} for p in parts)
    is_whole = in_column and len(numbered) == variables.given.d and not _lists_samples(claim, numbered)
    are_entries = None not in numbered.values() and (not variables.given.has_data or is_scalar or is_whole)
    return unknowns | numbered if are_entries else unknowns


def _lists_samples(claim: Claim, numbered: dict[str, int | None]) -> bool:
    """Whether they stand by themselves beside a matrix, as in `X = (x_1, x_2)ᵀ`."""
    bare = (term.operand if isinstance(term, Transpose) else term for term in claim.terms)
    return any({*term.children()} == {*map(Name, numbered)} for term in bare) and any(
        name[0] == "X" for term in claim.terms for name in tree.names_in(term)
    )


def _is_closed(node: Node) -> bool:
    """In `x_i` and `Var(x)`, the x is no unknown."""
    return (isinstance(node, Index) and node.is_lowered) or (
        isinstance(node, Call) and node.function in MOMENTS
    )


def _open_parts(node: Node) -> Iterator[Node]:
    yield node
    for part in () if _is_closed(node) else node.children():
        yield from _open_parts(part)


def _has_decimals(node: Node) -> bool:
    return any(isinstance(part, tree.Number) and part.unit is not None for part in tree.walk(node))
