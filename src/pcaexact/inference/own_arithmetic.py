"""Links between written-out terms, such as `(4 + 8)/2 = 6`. They need no given, and test only themselves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pcaexact import limits
from pcaexact.inference.printed.chains_in_text import Chain
from pcaexact.inference.printed.estimates import Estimate, Floats, estimate
from pcaexact.inference.printed.labels import Label
from pcaexact.inference.printed.lexemes import Lexeme
from pcaexact.inference.printed.sightings import number_in
from pcaexact.inference.printed.terms_in_text import Term
from pcaexact.notation.tree import (
    Add,
    Div,
    Grid,
    Mul,
    Neg,
    Node,
    Number,
    Pow,
    Transpose,
    Tuple,
    rewritten,
    walk,
)


class Side(NamedTuple):
    term: Term
    node: Node
    estimate: Estimate
    relation: str


class Link(NamedTuple):
    working: Side
    result: Side
    """The side that is blamed if they differ."""
    off: Sequence[Lexeme]
    doubt: str


def links_in(chain: Chain, label: Label) -> list[Link]:
    links = list(_links(chain, label))
    if sum(bool(link.off) for link in links) > 1 and chain.first.zone != "maths":
        return [link._replace(doubt="so much of it is off that its text may be garbled") for link in links]
    return links


def _links(chain: Chain, label: Label) -> Iterator[Link]:
    if chain.first.zone == "code" or not 1 < len(chain.terms) <= limits.INFERRED_CHAIN:
        return
    sides = [
        side
        for term, relation in zip(chain.terms, chain.relations, strict=True)
        if (side := side_of(term, relation))
    ]
    if any(side.estimate.has_lambda for side in sides):
        sides = [side for side in sides if side.estimate.has_lambda and len(side.estimate.value) > 1]
    support = [sum(_agree(side, other) for other in sides) for side in sides]
    blamed: set[int] = set()
    for index in range(1, len(sides)):
        before, after = sides[index - 1 : index + 1]
        if _is_bare(before) and (before.term is chain.terms[0] or _is_whole(before)) and _is_bare(after):
            continue
        if (off := off_between(before, after)) is None:
            continue
        culprit = index - (support[index - 1] < support[index])
        if off.any() and culprit in blamed:
            continue
        blamed |= {culprit} if off.any() else set()
        working, result = (before, after) if culprit == index else (after, before)
        doubt = "it holds only if its decimals are rounded values"
        if off.any():
            doubt = "it may be a supposition" if label.is_hedged else _excuse(before, after, off)
        yield Link(working, result, _lexemes_off(result, off), doubt)


def side_of(term: Term, relation: str) -> Side | None:
    if term.node is None or term.names or term.is_cut_off:
        return None
    found = estimate(term.node)
    return Side(term, term.node, found, relation) if found else None


def _is_bare(side: Side) -> bool:
    return number_in(side.node) is not None


def _is_whole(side: Side) -> bool:
    return not side.estimate.radius.any()


def _agree(one: Side, other: Side) -> bool:
    off = off_between(one, other)
    return off is not None and not off.any()


def off_between(one: Side, other: Side) -> Floats | None:
    """Which entries differ by more than rounding can explain. None where the shapes differ."""
    a, b = one.estimate, other.estimate
    if a.value.shape != b.value.shape and not (
        a.value.ndim == 2 and 1 in a.value.shape and a.value.shape == b.value.shape[::-1]
    ):
        return None
    x, y = a.value.ravel(), b.value.ravel()
    is_rounded = (
        (y == y.round())
        & (abs(x - x.round()) > 1e-9)
        & ((_is_bare(other) & (abs(x) > 30)) | (other.relation == "≈"))
    )
    slack = a.radius.ravel() + 2 * b.radius.ravel() + is_rounded * np.where(abs(x) > 1, 1, 0.05) * 0.999
    return np.asarray(abs(x - y) > slack + 1e-9 * max(abs(x).max(), abs(y).max()) + 1e-13)


def _excuse(before: Side, after: Side, off: Floats) -> str:
    """Authors also write `=` for "and then", and leave out brackets."""
    x, y = before.estimate.value.ravel(), after.estimate.value.ravel()
    if x.size > 1:
        is_written_out = all(
            sum(isinstance(n, Grid | Tuple) for n in walk(side.node)) <= 1 for side in (before, after)
        )
        is_multiple = abs(abs(x @ y) - np.linalg.norm(x) * np.linalg.norm(y)) <= 1e-5 * abs(x @ y)
        has_factors = (
            all(isinstance(side.node, Mul | Div) for side in (before, after))
            and not before.estimate.has_lambda
        )
        if is_written_out and is_multiple and not has_factors:
            return "one side is a multiple of the other, so `=` may stand for a step"
        is_reduced = before.estimate.value.shape[-1] > 1 and (
            off.sum() > max(2, x.size // 4) or not y[off.astype(bool)].any()
        )
        if isinstance(before.node, Grid) and isinstance(after.node, Grid) and is_reduced:
            return "`=` may stand for a row operation"
        return ""
    opening = next((n for n in walk(after.node) if isinstance(n, Number)), None)
    if (
        opening
        and not _is_bare(after)
        and abs(float(opening.value) - abs(x[0])) <= float(opening.unit or 0) + 1e-9
    ):
        return "`=` may stand for the next step of a running calculation"
    if (
        isinstance(after.node, Mul)
        and all(isinstance(n, Mul | Number) for side in (before, after) for n in walk(side.node))
        and _is_whole(after)
    ):
        return "these may be the sizes of matrices"
    for value in _other_values(before):
        if abs(value - y[0]) <= 2 * after.estimate.radius.max() + (
            0.01 * abs(value) if after.estimate.radius.any() or abs(value) > 50 else 1e-9
        ):
            return "it holds with other brackets, or in other units"
    return ""


def _other_values(side: Side) -> Iterator[float]:
    value = float(side.estimate.value.flat[0])
    yield from (100 * value, value / 100, *(value / 1000**k for k in range(1, 5)))
    for regrouped in (_sum_first, _product_below, _sign_first):
        if (found := estimate(rewritten(side.node, regrouped))) and found.value.flat[0] != value:
            yield float(found.value.flat[0])
    if (
        side.term.lexemes[0].text == "√"
        and value > 0
        and (found := estimate(rewritten(side.node, _without_root)))
    ):
        yield float(abs(found.value.flat[0]) ** 0.5)


def _sum_first(node: Node) -> Node:
    """`4 + 8/2` for (4 + 8)/2, and `6/4 + 2` for 6/(4 + 2)."""
    match node:
        case Add((*others, Div(left, right))):
            return Div(Add((*others, left)), right)
        case Add((*others, Neg(Div(left, right)))):
            return Div(Add((*others, Neg(left))), right)
        case Add((Div(left, right), *others)):
            return Div(left, Add((right, *others)))
    return node


def _product_below(node: Node) -> Node:
    """`1/2√5` for 1/(2√5)."""
    return (
        Div(node.left.left, Mul(node.left.right, node.right))
        if isinstance(node, Mul) and isinstance(node.left, Div)
        else node
    )


def _sign_first(node: Node) -> Node:
    """`-2^2` for (-2)²."""
    return node.operand if isinstance(node, Neg) and isinstance(node.operand, Pow) else node


def _without_root(node: Node) -> Node:
    return node.children()[0] if getattr(node, "function", "") == "sqrt" else node


def _lexemes_off(side: Side, off: Floats) -> list[Lexeme]:
    grids = [node for node in walk(side.node) if isinstance(node, Grid | Tuple)]
    is_turned = isinstance(side.node, Transpose) and 1 not in side.estimate.value.shape
    if len(grids) == 1 and len(cells := grids[0].children()) == off.size and not is_turned:
        return [side.term.lexeme_at(cell) for cell, is_off in zip(cells, off, strict=True) if is_off]
    return [side.term.lexeme_at(side.node)] if off.any() else []
