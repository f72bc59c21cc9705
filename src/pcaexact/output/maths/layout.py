"""From a syntax tree to boxes: every choice that a textbook makes, made once for all the printers."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from flint import fmpq

from pcaexact.notation.printer import Binding, binding, ends_open, name_text, reaches, signs_of
from pcaexact.notation.tree import (
    Add,
    Call,
    Claim,
    Div,
    Dots,
    Grid,
    Implication,
    Index,
    Mul,
    Name,
    Neg,
    Node,
    Number,
    Optimum,
    Over,
    PlusMinus,
    Pow,
    Relation,
    Slice,
    Transpose,
    Tuple,
    is_run,
    substituted,
    walk,
)
from pcaexact.notation.vocabulary import ACCENTS, DECORATIONS, GREEK, MARK
from pcaexact.output.maths.boxes import (
    NOTHING,
    Array,
    Box,
    Digits,
    Fence,
    Fraction,
    Gap,
    Large,
    Letter,
    Marked,
    Operator,
    Radical,
    Row,
    Script,
    Sign,
    Word,
    edge,
    enclosed,
    is_tall,
    listed,
    row,
    shows_bars,
)
from pcaexact.output.maths.shapes import is_list, is_scalar, is_scaled, is_short, shows_matrix

TALLEST_COLUMN = 5
"""A longer tuple lies in a row, unless a matrix of its height stands in the same formula."""

_NUMBER = re.compile(r"(?P<digits>\d*\.?\d*?)(?P<cut>\.\.\.)?(?:e(?P<power>-?\d+))?(?P<percent>%)?")
_ONE = Number(fmpq(1), "1")


def terms(maths: Node | Claim, *, display: bool, terminal: bool = False) -> list[Box]:
    """The first term of a chain, and then each later one with its relation before it."""
    claim = maths if isinstance(maths, Claim) else Claim((maths,), ())
    columns: frozenset[int] = frozenset()
    if display and not any(map(is_list, claim.terms)):
        heights = (len(part.rows) for term in claim.terms for part in walk(term) if isinstance(part, Grid))
        columns = frozenset({*range(TALLEST_COLUMN + 1), *heights})
    setting = _Setting(display, terminal, columns, stacks=display or not terminal)
    return setting.chain(claim)


def layout(maths: Node | Claim, *, display: bool, terminal: bool = False) -> Box:
    return row(*terms(maths, display=display, terminal=terminal))


@dataclass(frozen=True, slots=True)
class _Setting:
    display: bool
    terminal: bool
    columns: frozenset[int]
    """The lengths at which a tuple stands as a column."""
    stacks: bool
    """Whether a fraction is stacked, or written with a slash."""

    def cramped(self) -> _Setting:
        """For a list or an argument. A terminal has no small type, so there it keeps to one line."""
        return _Setting(self.display, self.terminal, frozenset(), self.stacks and not self.terminal)

    def chain(self, claim: Claim) -> list[Box]:
        if isinstance(logic := claim.terms[0], Implication):
            sides = [_joined([row(*self.chain(part)) for part in side], "and") for side in logic.sides]
            (head, *rest), signs = sides, list(logic.arrows)
        else:
            (head, *rest), signs = map(self.box, claim.terms), signs_of(claim)
        boxes = [head, *map(row, (Operator(sign, relation=True) for sign in signs), rest)]
        if claim.where:
            boxes[-1] = _joined([boxes[-1], self.script(claim.where)], "for")
        return boxes

    def script(self, claims: Sequence[Claim]) -> Box:
        """Conditions, as they stand below a sum or after `for`."""
        flat = replace(self, columns=frozenset(), stacks=False)
        return listed([row(*flat.chain(claim)) for claim in claims]).inside

    def over(self, node: Over) -> Box:
        if node.has_dots and node.low and node.high:
            first, last = (
                self.operand(substituted(node.body, {node.index: end}), Binding.PRODUCT)
                for end in (node.low, node.high)
            )
            if node.joint in ",;":
                return row(first, Gap.COMMA, Sign("…"), Gap.COMMA, last)
            joint = Gap.THIN if node.joint == "×" else Operator(node.joint, relation=is_run(node))
            return row(first, joint, Sign("⋯"), joint, last)
        start = (
            Claim((Name(node.index), node.low), (Relation.EQUAL,))
            if node.low
            else Claim((Name(node.index),), ())
        )
        below = self.script([start] * bool(node.low or not node.where) + list(node.where))
        above = self.script([Claim((node.high,), ())]) if node.high else None
        return row(
            Script(Large("∑" if node.joint == "+" else "∏"), below, above),
            Gap.SLIGHT,
            self.reached(node.body),
        )

    def reached(self, body: Node) -> Box:
        """What follows `∑`, `max` or `∇`, which reach to the end of a product."""
        return self.box(body) if reaches(body) else self.operand(body, Binding.PRODUCT)

    def lowered(self, base: Node, indices: tuple[Node, ...]) -> Box:
        flat = replace(self, columns=frozenset(), stacks=False)
        places = [flat.box(index) for index in indices]
        are_plain = all(isinstance(at, Letter | Digits) for at in places) and any(
            isinstance(at, Letter) for at in places
        )
        is_short = are_plain and all(len(getattr(at, "text", "")) == 1 for at in places)
        place = row(*(places if is_short else [part for at in places for part in (Sign(","), at)][1:]))
        if isinstance(base, Name) and base.name.endswith("^"):
            return Script(_symbol(base.name[:-1]), None, Fence(place))
        box = self.operand(base, Binding.ATOM)
        if isinstance(box, Script) and box.below is None and isinstance(base, Index):  # x^{(i)}_j
            return Script(box.base, place, box.above)
        return Script(Fence(box) if isinstance(box, Script) else box, place)

    def box(self, node: Node) -> Box:
        match node:
            case Number():
                return _number(node.text)
            case Name("Xc"):
                return Word("Xc") if self.terminal else Script(Letter("X"), Letter("c"))
            case Name(name):
                return _name(name)
            case Neg(operand):
                return row(Sign("−"), self.reached(operand))
            case Add((first, *rest)):
                start = self.operand(
                    first, Binding.SUM if isinstance(first, Neg | Over | Optimum) else Binding.PRODUCT
                )
                return row(start, *(part for term in rest for part in self.signed(term)))
            case PlusMinus(centre, offset):
                before = (Sign("±"),) if centre is None else (self.box(centre), Operator("±"))
                return row(*before, self.operand(offset, Binding.PRODUCT))
            case Mul():
                return self.product(node)
            case Div():
                return self.quotient(node)
            case Pow(base, exponent):
                power = replace(self, columns=frozenset(), stacks=False).box(exponent)
                return self.raised(base, Fence(power) if power == Letter("T") else power)
            case Transpose(operand):
                return self.raised(operand, Word("T"))
            case Tuple(items) if any(isinstance(item, Over) and item.joint == "," for item in items):
                return listed([self.cramped().box(item) for item in items], "[]")
            case Grid(rows) if any(isinstance(cells[0], Over) and cells[0].joint == ";" for cells in rows):
                return self.array(tuple((cell,) for cells in rows for cell in _spread(cells[0])))
            case Dots():
                return Sign("⋮")
            case Tuple(items):
                if len(items) in self.columns and any(map(is_scalar, items)):
                    return self.array(tuple((item,) for item in items))
                inner = self if any(map(shows_matrix, items)) else self.cramped()
                return listed([inner.box(item) for item in items])
            case Grid(rows):
                return self.array(rows)
            case Index(base, indices, True):
                return self.lowered(base, indices)
            case Slice(low, high):
                return row(self.box(low) if low else NOTHING, Sign(":"), self.box(high) if high else NOTHING)
            case Over():
                return self.over(node)
            case Optimum(sense, is_argument, below, body):
                return row(
                    Script(Large("arg" * is_argument + sense), self.script(below)),
                    Gap.THIN,
                    self.reached(body),
                )
            case Implication():
                return row(*self.chain(Claim((node,), ())))
            case Index(base, indices):
                return self.entry(base, indices)
            case Call():
                return self.call(node)
        raise TypeError(f"no layout for {node!r}")

    def operand(self, node: Node, at_least: Binding) -> Box:
        box = self.box(node)
        holds = binding(node)
        if isinstance(box, Fraction):
            holds = Binding.POWER
        elif isinstance(node, Number) and "e" in node.text:
            holds = Binding.PRODUCT
        elif isinstance(node, Call) and node.function in ("grad", "pinv"):
            holds = Binding.POWER
        return box if holds >= at_least else Fence(box)

    def signed(self, term: Node) -> tuple[Box, Box]:
        if isinstance(term, Neg):
            return Operator("−"), self.reached(term.operand)
        return Operator("+"), self.box(term) if isinstance(term, Over) else self.reached(term)

    def raised(self, base: Node, power: Box) -> Box:
        box = self.operand(base, Binding.ATOM)
        if isinstance(box, Script) and box.above is None:
            return Script(box.base, box.below, power)
        return Script(Fence(box) if isinstance(box, Script) else box, None, power)

    def product(self, product: Mul) -> Box:
        """A sum that closes it needs no brackets, so nothing may follow it without them."""
        steps: list[Mul] = []
        first: Node = product
        while isinstance(first, Mul):
            steps.append(first)
            first = first.left
        parts = [self.factor(first, Binding.PRODUCT)]
        for step in reversed(steps):
            scaled = step.sign != "·" and isinstance(step.right, Mul | Div) and is_scaled(step.right)
            if step is product and reaches(step.right):
                after = self.box(step.right)
            elif (
                isinstance(step.left, Grid) and isinstance(step.right, Tuple) and self.display and self.stacks
            ):
                after = self.array(tuple((item,) for item in step.right.items))
            else:  # a scalar may change places in a product, so `C (1/√2 v)` needs no brackets
                after = self.factor(step.right, Binding.PRODUCT if scaled else Binding.POWER)
            parts += [Operator(step.sign) if step.sign else _between(parts[-1], after), after]
        return Row(tuple(parts))

    def factor(self, node: Node, at_least: Binding) -> Box:
        if isinstance(node, Call) and (
            node.function == "grad" or (node.function == "partial" and not self.stacks)
        ):  # ∇ would reach over the next factor
            return Fence(self.box(node))
        if isinstance(node, Div) and not shows_matrix(node.left):
            return self.fraction(node.left, node.right) if self.stacks else Fence(self.box(node))
        return self.operand(node, at_least if self.stacks or not isinstance(node, Div) else Binding.POWER)

    def quotient(self, node: Div) -> Box:
        top, bottom = node.left, node.right
        # (2, 1)/√5 is 1/√5 times a column, but a quotient of two dot products stays a fraction.
        if self.stacks and shows_matrix(top) and not shows_matrix(bottom):
            if isinstance(top, Mul) and is_scaled(top) and top.sign != "·":
                return self.product(Mul(Div(top.left, bottom), top.right))
            return self.product(Mul(Div(_ONE, bottom), top))
        if self.stacks and not (self.terminal and is_short(top) and is_short(bottom)):
            return self.fraction(top, bottom)
        return row(
            self.operand(top, Binding.POWER if ends_open(top) else Binding.PRODUCT),
            Sign("/"),
            self.operand(bottom, Binding.POWER),
        )

    def fraction(self, top: Node, bottom: Node) -> Box:
        inner = self.cramped()
        return Fraction(inner.box(top), inner.box(bottom))

    def array(self, rows: tuple[tuple[Node, ...], ...], pair: str = "[]") -> Box:
        inner = self.cramped()
        cells = tuple(tuple(map(inner.box, entries)) for entries in rows)
        if self.terminal and not self.stacks:
            return listed([listed(list(entries), "[]") for entries in cells], "[]")
        return Array(cells, pair, small=not self.display)

    def entry(self, base: Node, indices: tuple[Node, ...]) -> Box:
        matrix, place = self.operand(base, Binding.ATOM), [self.cramped().box(index) for index in indices]
        # One index stays in brackets, since `v[1]` is not `v_1`.
        if isinstance(matrix, Letter) and len(place) == 2 and all(isinstance(at, Digits) for at in place):
            return Script(matrix, row(place[0], Sign(","), place[1]))
        return row(matrix, listed(place, "[]"))

    def barred(self, inside: Node, pair: str) -> Box:
        """A bar opens and closes alike, so bars directly inside bars get brackets between them."""
        box = self.box(inside)
        return Fence(Fence(box) if shows_bars(box) else box, pair)

    def call(self, call: Call) -> Box:
        inner = self.cramped()
        match call:
            case Call("sqrt", (radicand,)):
                return Radical(inner.box(radicand))
            case Call("det" | "bars", (Grid(rows),)) if self.display and self.stacks:
                return self.array(rows, "||")
            case Call(function, (inside,)) if function == "bars" or (function == "abs" and is_scalar(inside)):
                return self.barred(inside, "||")
            case Call("norm", (inside,)):
                return self.barred(inside, "‖‖")
            case Call("norm_2", (inside,)):
                return Script(self.barred(inside, "‖‖"), Digits("2"))
            case Call("ones", ()):
                return Sign("𝟙")
            case Call("inner", (left, right)):
                return row(Sign("⟨"), inner.box(left), Gap.COMMA, inner.box(right), Sign("⟩"))
            case Call("pinv", (matrix,)):
                return self.raised(matrix, Sign("+"))
            case Call("grad", (function, variable)):
                return row(Script(Sign("∇"), inner.box(variable)), Gap.SLIGHT, enclosed(self.box(function)))
            case Call("partial", (function, variable)):
                above, below = (
                    row(Sign("∂"), inner.operand(node, Binding.POWER)) for node in (function, variable)
                )
                return Fraction(above, below) if self.stacks else row(above, Sign("/"), below)
            case Call("E", (inside,)):
                return row(Word("E"), Fence(self.box(inside), "[]"))
            case Call("diag", (Tuple(items),)) if any(
                is_scalar(item) or isinstance(item, Over) for item in items
            ):
                return row(Word("diag"), listed([inner.box(item) for item in items]))
        name = _name("tr" if call.function == "trace" else call.function)
        setting = replace(self, columns=frozenset())
        return row(name, listed([setting.box(argument) for argument in call.arguments]))


@lru_cache(maxsize=4096)
def _number(text: str) -> Box:
    found = _NUMBER.fullmatch(text)
    if found is None:
        raise ValueError(f"{text!r} is not the text of a number")
    parts: list[Box] = [Digits(found["digits"])]
    if found["cut"]:
        parts.append(Sign("…"))
    if power := found["power"]:
        exponent = row(Sign("−"), Digits(power[1:])) if power[0] == "-" else Digits(power)
        parts += [Operator("×"), Script(Digits("10"), None, exponent)]
    return row(*parts, Sign("%")) if found["percent"] else row(*parts)


@lru_cache(maxsize=1024)
def _name(name: str) -> Box:
    stem, _, subscript = name.partition("_")
    if not subscript:
        return _symbol(stem.removesuffix("^"))
    if stem.endswith("^"):
        return Script(_symbol(stem[:-1]), None, Fence(_symbol(subscript)))
    parts = [part for piece in subscript.split(",") for part in (Sign(","), _symbol(piece))]
    return Script(_symbol(stem), row(*parts[1:]))


def _spread(item: Node) -> list[Node]:
    if not (isinstance(item, Over) and item.joint == ";" and item.low and item.high):
        return [item]
    return [
        substituted(item.body, {item.index: item.low}),
        Dots(),
        substituted(item.body, {item.index: item.high}),
    ]


def _joined(boxes: list[Box], word: str) -> Box:
    return row(*[part for box in boxes for part in (Gap.INDENT, Word(word), Gap.INDENT, box)][3:])


def _symbol(text: str) -> Box:
    if text[-1] in DECORATIONS:
        marks = sorted(
            re.findall(MARK, text), key=lambda mark: mark in ACCENTS.values()
        )  # accents go outermost
        return Marked(_symbol(text.replace(marks[-1], "")), DECORATIONS[marks[-1]], name_text(text))
    text = GREEK.get(text, text)
    if text.isascii() and text.isdecimal():
        return Digits(text)
    return Letter(text) if len(text) == 1 else Word(text)


def _between(before: Box, after: Box) -> Box:
    """What stands between two factors that were written side by side."""
    left, right = edge(before, -1), edge(after, 0)
    # 2 3 would read as 23, and 2 ½ as a mixed number.
    if isinstance(right, Digits) or (isinstance(right, Fraction) and not isinstance(left, Fence | Letter)):
        return Operator("×")
    if isinstance(right, Large):
        return Gap.THIN
    if isinstance(right, Word) or isinstance(edge(left, 0), Word) or isinstance(left, Radical):
        return Gap.THIN
    if is_tall(left) or is_tall(right) or right in (Letter("e"), Letter("E")):
        return Gap.SLIGHT
    transposed = isinstance(left, Script) and left.above == Word("T")
    bracketed = isinstance(left, Fence) and left.pair == "()"
    return Gap.CLOSED if transposed or bracketed or isinstance(left, Digits | Letter) else Gap.SLIGHT
