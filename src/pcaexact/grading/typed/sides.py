"""A chain such as `λ_1 = 24/2 = 12`, as its labels and the values that it states."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from flint import fmpq

from pcaexact import limits
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.matrix import Matrix, Value, shape_of
from pcaexact.exact.polynomial import Polynomial, coefficients_of
from pcaexact.exact.scalars import sign
from pcaexact.grading.typed.entry_labels import LABEL, plain, refuse_other_component
from pcaexact.grading.typed.expectation import Question, family_and_component
from pcaexact.grading.typed.keyboard import in_lambda
from pcaexact.grading.typed.layouts import bracketed, layouts
from pcaexact.grading.typed.worked_out import Unworked, leaves_work, refuse_heavy
from pcaexact.language.words import parse_expression
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.notation.tree import Add, Div, Grid, Neg, Node, Number, PlusMinus, Tuple, walk
from pcaexact.notation.values import written

RELATION = re.compile(r"≈|(?<![<>!])=+|∝|\\propto")

_OWN_NAMES = {"lambda": "λ|lambda", "eigenvalues": "λ|lambda", "EVR": "(?i)evr"}
_GLOSSED = re.compile(r"(.*[^\s=≈])\s*\(\s*(?:≈|or)?\s*(-?\d*\.\d+ ?%?|\d+ ?%|-?\d+/\d+)\s*\)")
_NAME = re.compile(rf"{LABEL}(?: +{LABEL}| +\d){{0,6}}")


@dataclass(frozen=True, slots=True)
class Chain:
    labels: list[str]
    """Its names; or else its first formula in the problem's names, such as `E[X]` or `λ_2/7`."""
    values: list[Node]
    fits: bool
    """Whether it has values, and all of them have the shape that was expected."""


def chain_in(text: str, shape: tuple[int, int], question: Question) -> Chain:
    sides = [side.strip() for side in RELATION.split(_with_gloss_as_link(text))]
    if len(sides) > limits.ANSWER_LINKS:
        raise InputError(f"the answer is a chain of more than {limits.ANSWER_LINKS} links")
    labels, working, values, fitting = list[str](), list[str](), [], []
    for position, side in enumerate(sides):
        try:
            node, fits = _side(in_lambda(side) if question.is_polynomial else side, shape, question)
        except InputError:
            # A left side may be missing, or be the student's own name for the answer, as `det(A - tI)` is.
            is_left = position == 0 and len(sides) > 1 and not re.match(r"[-(\[]*[\d.√]", side)
            if not is_left and not (_NAME.fullmatch(side) and (position < len(sides) - 1 or "№" in side)):
                raise
            node = None
        if node is not None:
            values.append(node)
            fitting.append(fits)
        elif side:
            (labels if _NAME.fullmatch(side) else working).append(side)
    own_name = _OWN_NAMES.get(family_and_component(question.quantity)[0]) if values else None
    if own_name and any(re.search(own_name, side) and re.search(r"[-+*/^√²]|^\d", side) for side in working):
        raise InputError("it gives the value of a formula in what is asked")
    if len(set(fitting)) > 1:
        raise InputError("it joins values of different shapes")
    if question.is_polynomial and len(values) > 1:
        values = _of_equation(values)
    return Chain(labels or working[:1], values, bool(values) and all(fitting))


def whole_of(chain: Chain, question: Question) -> list[Node]:
    """The values of a chain that is the whole answer."""
    if not chain.values:
        raise Unworked
    refuse_other_component(chain.labels, question)
    is_list = family_and_component(question.quantity) in (("eigenvalues", None), ("EVR", None))
    if is_list and any(re.match(r"\D*[2-9]", plain(label)) for label in chain.labels):
        raise InputError("its label does not start at the first entry")
    return chain.values


def in_step(chains: Sequence[Chain]) -> Iterator[tuple[Node, ...]]:
    """The first value of each chain, then the second, and so on, so that every one is judged."""
    for step in range(max(len(chain.values) for chain in chains)):
        yield tuple(chain.values[min(step, len(chain.values) - 1)] for chain in chains)


def _side(text: str, shape: tuple[int, int], question: Question) -> tuple[Node | None, bool]:
    """The first layout that has the shape, or else the text as it stands; None where it is not worked out."""
    for layout in layouts(text, shape, question):
        with suppress(InputError, Undecided):
            node = _written_out(layout, question)
            if node is not None and has_shape(node, shape):
                return node, True
    return _written_out(bracketed(text), question), False


def _written_out(text: str, question: Question) -> Node | None:
    node = parse_expression(text, question.words)
    if _plain_shape(node):
        return node
    if leaves_work(node, question.answer):
        return None
    if any(isinstance(part, PlusMinus) and part.centre is None for part in list(walk(node))[1:]):
        raise InputError("a `±` inside an answer leaves open which signs go together")
    refuse_heavy(node)
    return node


def value_of(node: Node) -> Value:
    return GivenEvaluator().value(node)


def has_shape(node: Node, shape: tuple[int, int]) -> bool:
    """A row will do for a column."""
    if isinstance(node, PlusMinus) and node.centre is None:
        return has_shape(node.offset, shape) or shape == (2, 1)
    found = _plain_shape(node) or shape_of(value_of(node))
    return found == shape or (1 in shape and found == shape[::-1])


def _plain_shape(node: Node) -> tuple[int, int] | None:
    """Of numbers and fractions that are only listed, as most answers are. It saves working them out."""
    entries = node.children() if isinstance(node, Tuple | Grid) else (node,)
    if not all(map(_is_rational, entries)):
        return None
    return (len(node.rows), len(node.rows[0])) if isinstance(node, Grid) else (len(entries), 1)


def _is_rational(node: Node) -> bool:
    if isinstance(node, Div):
        return _is_rational(node.left) and isinstance(node.right, Number) and bool(node.right.value)
    return _is_rational(node.operand) if isinstance(node, Neg) else isinstance(node, Number)


def _with_gloss_as_link(text: str) -> str:
    """`6/7 (0.857)` says one number twice, and `1/2 (3.5)` is a product."""
    if found := _GLOSSED.fullmatch(text):
        with suppress(InputError, Undecided):
            nodes = [parse_expression(side) for side in (RELATION.split(found[1])[-1], found[2])]
            refuse_heavy(nodes[0])
            value, gloss = map(value_of, nodes)
            if not isinstance(value, Matrix | Polynomial) and isinstance(gloss, fmpq):
                is_near = sign(value - gloss * fmpq(9, 10)) * sign(value - gloss * fmpq(11, 10)) < 0
                is_spaced = text[found.end(1)] == " " or "%" in text
                return f"{found[1]} = {found[2]}" if is_near and is_spaced else text
    return text


def _of_equation(sides: list[Node]) -> list[Node]:
    """`2λ² + 12 = 14λ` states λ² - 7λ + 6. Sides of one degree are spellings of one polynomial instead."""
    lengths = [
        len(coefficients_of(x)) if not isinstance(x := value_of(side), Matrix) else 0 for side in sides
    ]
    lower = [side for side, length in zip(sides, lengths, strict=True) if length < max(lengths)]
    if len(lower) != 1:
        return sides
    moved = () if lower[0] == Number(fmpq(0), "0") else tuple(map(_negated, _terms(lower[0])))
    return [_monic(Add((*_terms(side), *moved)) if moved else side) for side in sides if side is not lower[0]]


def _terms(node: Node) -> tuple[Node, ...]:
    return node.terms if isinstance(node, Add) else (node,)


def _negated(node: Node) -> Node:
    return node.operand if isinstance(node, Neg) else Neg(node)


def _monic(node: Node) -> Node:
    value = value_of(node)
    leading = value.coefficients[-1] if isinstance(value, Polynomial) else 1
    return Div(node, written(leading)) if isinstance(leading, fmpq) and abs(leading) != 1 else node
