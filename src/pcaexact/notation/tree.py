"""The syntax tree. Nodes compare and hash by meaning; `span` and spelling are left out of both."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from operator import is_
from typing import Any, cast

from flint import fmpq

from pcaexact.errors import Span


@dataclass(slots=True, unsafe_hash=True)
class Node:
    span: Span = field(default=(0, 0), compare=False, repr=False, kw_only=True)

    def children(self) -> tuple[Node, ...]:
        return ()


@dataclass(slots=True, unsafe_hash=True)
class Number(Node):
    """A number as written: never negative, since the sign is a `Neg`."""

    value: fmpq
    text: str = field(compare=False)
    """In ASCII, with its exponent, `...` and `%`."""
    unit: fmpq | None = None
    """The worth of the last digit of a decimal or a percentage; None for an integer."""
    cut: bool = False
    """Whether an ellipsis declares that digits were cut off."""


@dataclass(slots=True, unsafe_hash=True)
class Name(Node):
    """Greek is spelled out and a subscript follows an underscore: `λ₁` is `lambda_1`."""

    name: str


@dataclass(slots=True, unsafe_hash=True)
class Neg(Node):
    operand: Node

    def children(self) -> tuple[Node, ...]:
        return (self.operand,)


@dataclass(slots=True, unsafe_hash=True)
class Transpose(Node):
    operand: Node
    is_prime: bool = field(default=False, compare=False)

    def children(self) -> tuple[Node, ...]:
        return (self.operand,)


@dataclass(slots=True, unsafe_hash=True)
class Add(Node):
    """A sum; a subtracted term is a `Neg`."""

    terms: tuple[Node, ...]

    def children(self) -> tuple[Node, ...]:
        return self.terms


@dataclass(slots=True, unsafe_hash=True)
class Mul(Node):
    left: Node
    right: Node
    sign: str = field(default="", compare=False)
    """`×`, `·` or nothing. Between two columns, `·` is the dot product."""
    looks_applied: bool = field(default=False, compare=False)
    """Whether a round bracket touches a name, as in `p(3)`."""

    def children(self) -> tuple[Node, ...]:
        return (self.left, self.right)


@dataclass(slots=True, unsafe_hash=True)
class Div(Node):
    left: Node
    right: Node

    def children(self) -> tuple[Node, ...]:
        return (self.left, self.right)


@dataclass(slots=True, unsafe_hash=True)
class Pow(Node):
    base: Node
    exponent: Node

    def children(self) -> tuple[Node, ...]:
        return (self.base, self.exponent)


@dataclass(slots=True, unsafe_hash=True)
class PlusMinus(Node):
    """`centre ± offset`, or a bare `± offset`."""

    centre: Node | None
    offset: Node

    def children(self) -> tuple[Node, ...]:
        return (self.offset,) if self.centre is None else (self.centre, self.offset)


@dataclass(slots=True, unsafe_hash=True)
class Tuple(Node):
    """`(a, b)` or `[a, b]`: a column of numbers, or columns side by side."""

    items: tuple[Node, ...]

    def children(self) -> tuple[Node, ...]:
        return self.items


@dataclass(slots=True, unsafe_hash=True)
class Grid(Node):
    """A matrix written out by rows of equal length."""

    rows: tuple[tuple[Node, ...], ...]

    def children(self) -> tuple[Node, ...]:
        return tuple(cell for row in self.rows for cell in row)


@dataclass(slots=True, unsafe_hash=True)
class Call(Node):
    """A function under its first spelling. `|x|` is `bars`, `‖x‖_2` is `norm_2`, and `⟨u, v⟩` is `inner`."""

    function: str
    arguments: tuple[Node, ...]

    def children(self) -> tuple[Node, ...]:
        return self.arguments


@dataclass(slots=True, unsafe_hash=True)
class Index(Node):
    """`A[i, j]` or `v[i]`, counted from 1; and any subscript that is no part of a name, as in `λ_{k+1}`."""

    base: Node
    indices: tuple[Node, ...]
    is_lowered: bool = field(default=False, compare=False)

    def children(self) -> tuple[Node, ...]:
        return (self.base, *self.indices)


@dataclass(slots=True, unsafe_hash=True)
class Slice(Node):
    """As an index, `a:b` is all from a to b, both included. An end that is left out is the first or last."""

    low: Node | None = None
    high: Node | None = None

    def children(self) -> tuple[Node, ...]:
        return tuple(end for end in (self.low, self.high) if end)


@dataclass(slots=True, unsafe_hash=True)
class Dots(Node):
    """Only the parser sees it: with its neighbours, it becomes an `Over`."""


@dataclass(slots=True, unsafe_hash=True)
class Over(Node):
    """`body` for each value of `index`: `∑_{i=1}^d λ_i`, and likewise `λ_1 + … + λ_d`."""

    joint: str
    """`+` or `×`; `,` or `;` among the items of a list; or a relation, among the terms of a claim."""
    index: str
    body: Node
    low: Node | None = None
    high: Node | None = None
    """An end that is left out lies where the subscripts of the body end."""
    where: tuple[Claim, ...] = ()
    """What else the index must satisfy, as in `∑_{j ≠ i}`."""
    has_dots: bool = False
    """Dots may count downwards, so `low` is only the value that is written first."""

    def children(self) -> tuple[Node, ...]:
        ends = (end for end in (self.low, self.high) if end)
        return (*ends, *(term for claim in self.where for term in claim.terms), self.body)


@dataclass(slots=True, unsafe_hash=True)
class Optimum(Node):
    """`max`, `min`, `argmax` or `argmin`. `w ∈ argmax f` is held as `w = argmax f`."""

    sense: str
    is_argument: bool
    below: tuple[Claim, ...]
    """The constraints. The variable by itself is a claim with no relation."""
    body: Node

    def children(self) -> tuple[Node, ...]:
        return (*(term for claim in self.below for term in claim.terms), self.body)


@dataclass(slots=True, unsafe_hash=True)
class Implication(Node):
    """The one term of a claim with `⟹`, `⟸` or `⟺`. On each side of an arrow, all the claims hold."""

    sides: tuple[tuple[Claim, ...], ...]
    arrows: tuple[str, ...]

    def children(self) -> tuple[Node, ...]:
        return tuple(term for side in self.sides for claim in side for term in claim.terms)


class Relation(StrEnum):
    EQUAL = "="
    APPROX = "≈"
    PROPORTIONAL = "∝"
    UNEQUAL = "≠"
    LESS = "<"
    AT_MOST = "≤"
    GREATER = ">"
    AT_LEAST = "≥"


@dataclass(frozen=True, slots=True)
class Claim:
    """Terms with a relation between each two, or one statement such as `psd(C)` with none."""

    terms: tuple[Node, ...]
    relations: tuple[Relation, ...]
    text: str = field(default="", compare=False)
    others: tuple[Claim, ...] = field(default=(), compare=False)
    """What else the same text may say. Shapes choose among these later."""
    where: tuple[Claim, ...] = ()
    """Conditions on its free indices, as in `for j ≤ k`."""
    has_indices: bool = field(default=False, compare=False)
    fallbacks: tuple[Claim, ...] = field(default=(), compare=False)
    """The same with second meanings of some of its names, for where the first do not fit."""
    glosses: tuple[str, ...] = field(default=(), compare=False)
    """How its customary names were read."""

    def source(self, node: Node) -> str:
        return self.text[node.span[0] : node.span[1]]


def is_run(node: Node) -> bool:
    """Whether it stands for several terms of a claim, as `λ_1 ≥ … ≥ λ_d` does."""
    return isinstance(node, Over) and node.joint not in "+×,;"


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, in reading order."""
    stack = [node]
    while stack:
        node = stack.pop()
        yield node
        stack.extend(reversed(node.children()))


def names_in(node: Node) -> set[str]:
    names, parts = set(), [node]
    for part in parts:
        if isinstance(part, Name):
            names.add(part.name)
        else:
            parts += part.children()
    return names


def with_parts(node: Node, change: Callable[[Node], Node]) -> Node:
    """The node with each of its children changed. It is the same node if none of them does change."""
    if not node.children():
        return node
    names: tuple[str, ...] = node.__match_args__  # its fields, but for the span
    old = [getattr(node, name) for name in names]
    new = [_changed(value, change) for value in old]
    return node if all(map(is_, old, new)) else type(node)(*new, span=node.span)


def _changed(value: Any, change: Callable[[Node], Node]) -> Any:
    if isinstance(value, Node):
        return change(value)
    if isinstance(value, tuple):
        new = [_changed(item, change) for item in value]
        return value if all(map(is_, value, new)) else tuple(new)
    return replace(value, terms=_changed(value.terms, change)) if isinstance(value, Claim) else value


def rewritten(node: Node, rule: Callable[[Node], Node]) -> Node:
    """From the leaves up."""
    return rule(with_parts(node, lambda part: rewritten(part, rule)))


def substituted(node: Node, values: Mapping[str, Node]) -> Node:
    """With these in place of the names, wherever no sum binds them."""
    if isinstance(node, Name):
        return replace(values[node.name], span=node.span) if node.name in values else node
    if isinstance(node, Over) and node.index in values:
        outer = {name: value for name, value in values.items() if name != node.index}
        low, high = (end and substituted(end, values) for end in (node.low, node.high))
        inside = replace(node, low=None, high=None)
        return replace(cast(Over, with_parts(inside, lambda p: substituted(p, outer))), low=low, high=high)
    return with_parts(node, lambda part: substituted(part, values))


def free_indices(node: Node, is_inside: bool = False) -> set[str]:
    """The names that stand in a subscript or a bound, and that no sum binds. Sizes are among them."""
    match node:
        case Name(name):
            return {name} if is_inside else set()
        case Index(base, indices):
            return free_indices(base, is_inside).union(*(free_indices(index, True) for index in indices))
        case Over(index=index, body=body, low=low, high=high, where=where):
            conditions = (free_indices(term, True) for claim in where for term in claim.terms)
            inner = free_indices(body, is_inside).union(*conditions) - {index}
            return inner.union(*(free_indices(end, True) for end in (low, high) if end))
    return set().union(*(free_indices(part, is_inside) for part in node.children()))


def whole(value: int, span: Span = (0, 0)) -> Node:
    digits = Number(fmpq(abs(value)), str(abs(value)), span=span)
    return Neg(digits, span=span) if value < 0 else digits
