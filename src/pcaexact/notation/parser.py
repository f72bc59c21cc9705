"""Recursive descent over the tokens. Every token is used, or the text is refused.

claim   = chain ((and | ⟹ | ⟺) chain)* [for …]
chain   = sum (relation sum)* (, sum)*                a closing list, as in λ = 6, 1, is one vector
sum     = [sign] product (sign product)*              sign: + - ±
product = power ([× · * /] power)*                    left to right, so 1/√2 (1, 1) scales the vector
power   = atom (^ exponent | ᵀ | [indices] | _{indices})*
atom    = number | name | function(…) | √ atom | \\frac{…}{…} | brackets | matrix | |…| | ‖…‖ | ∑ product
          | max_{…} product | ∂f/∂w
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from flint import fmpq

from pcaexact import limits
from pcaexact.errors import InputError, Span
from pcaexact.notation import dots, indices, optimum_grammar
from pcaexact.notation.cursor import CLOSERS, RELATIONS, Cursor
from pcaexact.notation.tokens import Token, tokenize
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
    PlusMinus,
    Pow,
    Relation,
    Transpose,
    Tuple,
    is_run,
    names_in,
)
from pcaexact.notation.two_readings import token_readings
from pcaexact.notation.vocabulary import Vocabulary

T = TypeVar("T")
STATEMENTS = ("symmetric", "psd")
"""Written like functions, and each a claim by itself."""

_STARTERS = {"number", "name", "function", "√", "∇", "∑", "∏", "…", "𝟙", "𝟙_", r"\sqrt", r"\frac", *CLOSERS}
_STARTERS |= {"∂", "optimum", r"\underset"}
_ARROWS = ("⟹", "⟸", "⟺")
_ENDERS = {",", ";", ")", "]", "}", "&", r"\\", "end", "stop", *RELATIONS}
_DIGITS = r"\s*(?:\{\s*(\d+)\s*\}|(\d))"
_FRACTION = re.compile(rf"[¼-¾⅐-⅞]|\{{?\s*\\[tdc]?frac{_DIGITS}{_DIGITS}")
_MATRICES = {"matrix", "pmatrix", "bmatrix", "Bmatrix", "vmatrix", "smallmatrix", "array"}


def claim_from(text: str, words: Vocabulary) -> Claim:
    first, *others = _each_reading(text, words, _Parser.claim)
    return replace(first, others=tuple(others)) if others else first


def expression_from(text: str, words: Vocabulary) -> Node:
    """Nothing stands beside it to choose between two readings, so it has the plainer one."""
    return _each_reading(text, words, _Parser.expression)[0]


def _each_reading(text: str, words: Vocabulary, rule: "Callable[[_Parser], T]") -> list[T]:
    if len(text) > limits.CLAIM_LENGTH:
        raise InputError(f"a formula is longer than {limits.CLAIM_LENGTH:,} characters")
    found, errors = [], []
    for tokens in token_readings(text, words):
        try:
            found.append(rule(_Parser(text, words, tokens)))
        except InputError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return found


class _Parser(Cursor):
    def claim(self) -> Claim:
        sides, arrows = [self.conjunction()], []
        while self.next.kind in _ARROWS:
            arrows.append(self.take().kind)
            sides.append(self.conjunction())
        where = indices.closing_conditions(self)
        parts = [part for side in sides for part in side]
        self.finish([term for part in parts for term in part.terms])
        for first in (part.terms[0] for part in parts if not part.relations):
            if not (is_run(first) or (isinstance(first, Call) and first.function in STATEMENTS)):
                raise InputError("this claims nothing", span=first.span, hint="add a relation such as `=`")
        logic = Implication(tuple(sides), tuple(arrows), span=self.since(self.tokens[0].start))
        whole = Claim((logic,), (), self.text) if parts[1:] else parts[0]
        has_indices = where or not self.kinds.isdisjoint("_…")
        return replace(whole, where=where, has_indices=True) if has_indices else whole

    def conjunction(self) -> tuple[Claim, ...]:
        """Claims that all hold. A comma parts them only before an arrow."""
        claims = [self.chain(may_list=True)]
        while self.accept("∧") or (self.next.kind == "," and self.has_ahead(_ARROWS) and self.accept(",")):
            self.accept("∧")
            claims.append(self.chain())
        return tuple(claims)

    def chain(self, *, may_list: bool = False) -> Claim:
        terms, relations = [self.sum()], []
        if self.accept("⊥"):
            product = Call("inner", (terms[0], self.sum()), span=self.since(terms[0].span[0]))
            terms, relations = [product, Number(fmpq(0), "0", span=product.span)], [Relation.EQUAL]
        while self.next.kind in RELATIONS or (self.next.kind == "∈" and optimum_grammar.follows(self)):
            relations.append(RELATIONS.get(self.take().kind, Relation.EQUAL))
            terms.append(self.sum())
        if relations and may_list and self.next.kind == "," and not self.has_ahead(RELATIONS):
            items = [terms.pop()]
            while self.accept(","):
                items.append(self.sum())
            terms.append(Tuple(dots.filled(items, ","), span=self.since(items[0].span[0])))
        terms, relations = dots.filled_chain(terms, relations)
        if not self.kinds.isdisjoint("∑∏"):
            terms = indices.with_pairs_bound(terms, self.words.words)
        return Claim(tuple(terms), tuple(relations), self.text)

    def expression(self) -> Node:
        node = self.sum()
        self.finish([node])
        return node

    def sum(self) -> Node:
        if self.next.kind in ("number", "name") and self.tokens[self.position + 1].kind in _ENDERS:
            return self.atom()  # as most entries and arguments are
        start = self.next.start
        terms: list[Node] = []
        offsets: list[Node] = []
        while self.next.kind in ("+", "-", "±", "∓") or not (terms or offsets):
            sign = self.take() if self.next.kind in ("+", "-", "±", "∓") else None
            term = self.product() if self.next.kind != "-" else self.negative_product()
            if sign and sign.kind in ("-", "∓"):
                term = Neg(term, span=self.since(sign.start))
            (offsets if sign and sign.kind in ("±", "∓") else terms).append(term)
        span = self.since(start)
        if offsets:
            return PlusMinus(_total(terms, span) if terms else None, _total(offsets, span), span=span)
        return _total(terms, span)

    def negative_product(self) -> Node:
        start = self.take().start
        return Neg(self.product(), span=self.since(start))

    def product(self, under: Token | None = None) -> Node:
        """`under` is the `tr`, `det` or `rank` whose argument this is. That ends at the next of them."""
        node = self.factors(under)
        if "…" in self.kinds and isinstance(node, Mul):
            return dots.filled_product(node)
        return _sign_lifted(node) if "±" in self.kinds else node

    def factors(self, under: Token | None) -> Node:
        start = self.next.start
        node = self.power()
        while True:
            if (kind := self.next.kind) in _ENDERS:
                return node
            ahead = (
                self.tokens[(at := self.position + (kind in ("×", "·", "*", "/"))) : at + 2] if under else []
            )
            if ahead and (self.reaches(ahead[ahead[0].kind == "("]) or ahead[0].kind == "|"):
                return node
            if kind == "‖" and self.bracket == "|" and self.text[self.next.start : self.next.end] == "||":
                bars = [
                    self.next._replace(kind="|", start=self.next.start + k, end=self.next.start + k + 1)
                    for k in (0, 1)
                ]
                self.tokens[self.position : self.position + 1], self.next = bars, bars[0]  # |a||b|
                return node
            if under and kind == "/" and under.text != "trace":  # tr(A/2) is tr(A)/2, so that has one value
                raise self.unexpected(f"show with brackets what `{under.text}` is taken of")
            if kind in ("×", "·", "*", "/"):
                self.take()
                minus = self.take() if self.next.kind == "-" else None
                right = self.power()
                if minus:
                    right = Neg(right, span=self.since(minus.start))
                span = self.since(start)
                sign = "×" if kind == "*" else kind
                node = Div(node, right, span=span) if kind == "/" else Mul(node, right, sign, span=span)
            elif kind in _STARTERS and not (kind in ("|", "‖") and self.bracket == kind):
                self.refuse_ambiguous(node)
                node = self.beside(node, start)
            else:
                return node

    def beside(self, left: Node, start: int) -> Node:
        """The product with the factor that follows."""
        name = left.right if isinstance(left, Mul | Div) else left
        touches = isinstance(name, Name) and self.next.kind == "(" and self.next.start == name.span[1]
        return Mul(left, self.power(), looks_applied=touches, span=self.since(start))

    def reaches(self, token: Token) -> bool:
        return token.kind == "function" and self.words.functions[token.text].reaches

    def refuse_ambiguous(self, left: Node) -> None:
        """`1 000`, `(1 2)` and `2½` are not products to their authors."""
        if self.next.kind == "number" and self.tokens[self.position - 1].kind == "number":
            raise self.unexpected("put a comma or `×` between two numbers")
        last = left.right if isinstance(left, Mul | Div) and left.right.span[1] == self.end else left
        is_whole = isinstance(last, Number) and last.unit is None and self.text[self.end - 1] not in ")]"
        if is_whole and (found := _FRACTION.match(self.text, self.next.start)):
            top, bottom = (found[k] or found[k + 1] or "" for k in (1, 3))
            if not top or (len(top), top) < (len(bottom), bottom):
                raise self.unexpected("a mixed number or a product? Write `+` or `×` before the fraction")

    def power(self) -> Node:
        start = self.next.start
        node = self.atom()
        while self.next.kind not in _ENDERS:
            if self.accept("ᵀ"):
                node = Transpose(node, self.text[self.end - 1] in "'′", span=self.since(start))
            elif self.accept("⁺"):
                node = Call("pinv", (node,), span=self.since(start))
            elif self.next.kind == "^":
                node = Pow(node, self.exponent(), span=self.since(start))
            elif self.at_index(node):
                self.kinds.add("_")  # these brackets are a subscript
                node = Index(node, indices.listed(self, self.take()), span=self.since(start))
            elif self.accept("_"):
                node = Index(node, indices.listed(self, self.take()), True, span=self.since(start))
            else:
                break
        return node

    def exponent(self) -> Node:
        self.enter(self.take())
        start = self.next.start
        negative = self.accept("-")
        node = self.atom()
        if self.next.kind == "^":
            node = Pow(node, self.exponent(), span=self.since(start))
        self.open.pop()
        return Neg(node, span=self.since(start)) if negative else node

    def at_index(self, base: Node) -> bool:
        """`C[1, 2]` is an entry; `C [1, 2]` and `(1/√5)[2, 1]` are products."""
        if self.next.kind != "[" or self.next.start != self.end:
            return False
        ahead = self.tokens[self.position + 1 : self.position + 5]
        shape = "".join(
            "i" if token.kind == "name" or (token.number and token.number.unit is None) else token.kind
            for token in ahead
        )
        if ":" in shape.partition("]")[0]:
            return True
        return shape.startswith(("i]", "i,i]")) and (shape[1] == "]" or bool(names_in(base)))

    def atom(self) -> Node:
        if self.next.kind not in _STARTERS:
            raise self.unexpected()
        token = self.take()
        if token.number:
            token.number.span = (token.start, token.end)
            return token.number
        if token.kind == "name":
            return Name(token.text, span=(token.start, token.end))
        if token.kind == "…":
            return Dots(span=(token.start, token.end))
        if token.kind in CLOSERS:
            return self.bracketed(token)
        self.enter(token)
        node: Node
        if token.kind == "∂" or (
            token.kind == r"\frac" and self.tokens[self.position + (self.next.kind == "{")].kind == "∂"
        ):
            node = self.derivative(token)
        elif token.kind in ("optimum", r"\underset"):
            node = optimum_grammar.optimum(self, token)
        elif token.kind == r"\frac":
            node = Div(self.latex_argument(), self.latex_argument())
        elif token.kind == r"\sqrt":
            node = Call("sqrt", (self.latex_argument(),))
        elif token.kind in ("∑", "∏"):
            node = indices.big_operator(self, token)
        elif token.kind == "∇":
            variable = self.atom()
            node = Call("grad", (self.product(), variable))
        elif token.kind in ("𝟙", "𝟙_"):
            node = Call("ones", (self.latex_argument(),) if token.kind == "𝟙_" else ())
        elif token.kind == "√":
            node = Call("sqrt", (self.atom(),))
        else:
            node = self.call(token)
        self.open.pop()
        node.span = self.since(token.start)
        return node

    def derivative(self, opener: Token) -> Node:
        """`∂f/∂w` or the same as a fraction. `∂/∂w` reaches to the end of the product that follows."""
        is_stacked = opener.kind != "∂"
        is_grouped = is_stacked and self.accept("{")
        if is_stacked:
            self.expect("∂")
        of = (
            None
            if self.next.kind in ("}", "/") or (is_stacked and not is_grouped)
            else self.product()
            if is_stacked
            else self.power()
        )
        for kind in ("}" * is_grouped + "{∂") if is_stacked else "/∂":
            self.expect(kind)
        by = self.power()
        if is_stacked:
            self.expect("}")
        return Call("partial", (of or self.product(), by))

    def latex_argument(self) -> Node:
        """A group or one character, so that `\\frac15` is a fifth."""
        token = self.next
        if token.kind == "{" and self.tokens[self.position + 1].number:
            if self.tokens[self.position + 2].kind == "}":  # as most are
                _, number, _ = self.take(), self.atom(), self.take()
                number.span = self.since(token.start)
                return number
        elif token.kind == "[":
            raise self.unexpected("only square roots are written with a radical; use `root(λ^3 - 2, 1)`")
        if token.number and len(token.text) > 1:
            if not token.text.isdecimal():
                raise self.unexpected("put the number in braces")
            shifted = [
                piece._replace(start=token.start + start, end=token.start + start + len(piece.text))
                for start, digits in enumerate((token.text[0], token.text[1:]))
                for piece in tokenize(digits, self.words)[:1]
            ]
            self.tokens[self.position : self.position + 1] = shifted
            self.next = shifted[0]
        return self.atom()

    def call(self, function: Token) -> Node:
        wanted, reaches, optional, takes_square, may_stand_alone = self.words.functions[function.text]
        if may_stand_alone and self.next.kind != "(":
            return Name(function.text)
        if self.next.kind in ("(", "[") and reaches and self.is_transposed_group():  # tr (A - B)ᵀ(A - B)
            arguments = [self.product(function)]
        elif self.next.kind == "(" or (takes_square and self.next.kind == "["):
            arguments = [cell for row in self.rows(self.take()) for cell in row]
        elif function.text in ("lambda_max", "lambda_min"):  # alone, it is a number of its own
            return Call(function.text, ())
        elif reaches:
            arguments = [self.atom() if self.next.kind == "[" else self.product(function)]
        else:
            arguments = [self.power()]
        if len(arguments) > wanted and function.text == "diag":
            arguments = [Tuple(dots.filled(arguments, ","), span=self.since(function.end))]
        if not wanted - optional <= len(arguments) <= wanted:
            count = {1: "one argument", 2: "two arguments"}.get(wanted, f"{wanted} arguments")
            cause = f"`{function.text}` takes {count}"
            hint = "a point or a vector needs brackets of its own" if len(arguments) > wanted else ""
            raise InputError(cause, span=self.since(function.start), hint=hint)
        return Call(function.text, tuple(arguments))

    def is_transposed_group(self) -> bool:
        depth = 0
        for position in range(self.position, len(self.tokens) - 1):
            depth += (self.tokens[position].kind in ("(", "[")) - (self.tokens[position].kind in (")", "]"))
            if not depth:
                return self.tokens[position + 1].kind == "ᵀ"
        return False

    def rows(self, opener: Token) -> list[list[Node]]:
        """The cells up to the closing bracket."""
        between_cells, between_rows = ("&", r"\\") if opener.kind in ("begin", "macro") else (",", ";")
        self.enter(opener)
        if opener.kind == "[":
            self.read_bars_as_commas()
        rows = [[self.sum()]]
        while self.next.kind in (between_cells, between_rows):
            if self.take().kind == between_cells:
                rows[-1].append(self.sum())
            elif self.next.kind != CLOSERS[opener.kind]:
                rows.append([self.sum()])
        closer = self.close(opener)
        if opener.kind == "begin" and closer.text != opener.text:
            raise InputError(f"`{opener.text}` is closed as `{closer.text}`", span=(closer.start, closer.end))
        return rows

    def read_bars_as_commas(self) -> None:
        """In `[v_1 | … | v_k]`. Without dots between two of them, bars are absolute values."""
        end = self.position
        while end < len(self.tokens) - 1 and self.tokens[end].kind not in ("[", "]"):
            end += 1
        inside = [token.kind for token in self.tokens[self.position : end] if self.tokens[end].kind == "]"]
        bars = (r"\mid", "|") if "|…|" in "".join(inside) or inside.count("|") == 1 else (r"\mid",)
        for k, kind in enumerate(inside, self.position):
            self.tokens[k] = self.tokens[k]._replace(kind="," if kind in bars else kind)

    def bracketed(self, opener: Token) -> Node:
        if opener.kind == "begin" and opener.text not in _MATRICES:
            raise InputError(f"`{opener.text}` is not a matrix", span=(opener.start, opener.end))
        rows = self.rows(opener)
        span, cells = self.since(opener.start), rows[0]
        if opener.kind in ("begin", "macro") or (len(rows) > 1 and opener.kind in "(["):
            grid = _grid(rows, span)
            return Call("det", (grid,), span=span) if opener.text == "vmatrix" else grid
        if opener.kind == "⟨" and len(rows) == 1 and len(cells) > 1:
            if len(cells) > 2 or not any(names_in(c) or isinstance(c, Tuple | Grid) for c in cells):
                return Tuple(tuple(cells), span=span)  # ⟨2, 1⟩ is a vector, as in calculus
            return Call("inner", tuple(cells), span=span)
        if opener.kind not in "([" and (len(rows) > 1 or len(cells) > 1 or opener.kind == "⟨"):
            raise InputError("a vector is written in `( )` or `[ ]`", span=span)
        if opener.kind in "|‖":
            if self.tokens[self.position - 1].text == "2":  # of a matrix this is not the Frobenius norm
                return Call("norm_2", (cells[0],), span=span)
            return Call("bars" if opener.kind == "|" else "norm", (cells[0],), span=span)
        if self.is_list_of_rows(cells, opener):
            return _grid([list(cell.items) if isinstance(cell, Tuple) else [cell] for cell in cells], span)
        if len(cells) == 1:
            cells[0].span = span
            return cells[0]
        signed = [cell.offset for cell in cells if isinstance(cell, PlusMinus) and not cell.centre]
        if len(signed) == len(cells):  # in (±2, ∓1), the signs go together
            return PlusMinus(None, Tuple(tuple(signed), span=span), span=span)
        return Tuple(dots.filled(cells, ","), span=span)

    def is_list_of_rows(self, cells: list[Node], opener: Token) -> bool:
        if opener.kind == "[" and self.text[cells[0].span[0]] == "[":  # also [[1], [2]] and [[1, 2]]
            rows = [self.text[start] + self.text[end - 1] for start, end in (cell.span for cell in cells)]
            if all(row == "[]" for row in rows) and not any(isinstance(cell, Grid) for cell in cells):
                return True
        return len(cells) > 1 and all(isinstance(cell, Tuple) for cell in cells)


def _sign_lifted(node: Node) -> Node:
    """(±2, ±1)/√5 is ±((2, 1)/√5)."""
    match node:
        case Div(PlusMinus(None, Tuple() as vector)):
            return PlusMinus(None, replace(node, left=vector), span=node.span)
        case Mul(_, PlusMinus(None, Tuple() as vector)):
            return PlusMinus(None, replace(node, right=vector), span=node.span)
    return node


def _total(terms: list[Node], span: Span) -> Node:
    filled = dots.filled(terms, "+") if len(terms) > 1 else terms
    return filled[0] if len(filled) == 1 else Add(tuple(filled), span=span)


def _grid(rows: list[list[Node]], span: Span) -> Node:
    cells = [cell for row in rows for cell in row]
    if len(cells) in (len(rows), len(rows[0])) and any(isinstance(cell, Dots) for cell in cells):
        if len(rows) == 1:
            return Grid((dots.filled(cells, ","),), span=span)
        return Grid(tuple((cell,) for cell in dots.filled(cells, ";")), span=span)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(f"row {number} has {len(row)} entries, and row 1 has {len(rows[0])}", span=span)
    return Grid(tuple(map(tuple, rows)), span=span)
