"""Terms for what only a derivation has: families, sums, functions, moments, optima and blocks of any size."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count

from pcaexact.errors import InputError, Undecided
from pcaexact.language import terms
from pcaexact.language.algebraic_form import size_of, with_axes
from pcaexact.language.declarations import Declarations
from pcaexact.language.elaboration import Elaborator
from pcaexact.language.entries import blocks, entry
from pcaexact.language.evaluation import Evaluator
from pcaexact.language.functions import LOG, applied, inverse
from pcaexact.language.indexed.bounds import counted_upwards, over_term
from pcaexact.language.indexed.families import OUTCOME, OUTCOMES, held
from pcaexact.language.indexed.heads import family_key
from pcaexact.language.indexed.moments import covariance, expectation
from pcaexact.language.indexed.statements import Reader, conditions_from
from pcaexact.language.kinds import KINDS, assertions_of, pattern
from pcaexact.language.sizes import (
    INDEX,
    Condition,
    Size,
    at_most,
    between,
    coefficients,
    indices_of,
    minus,
    plus,
    replaced,
)
from pcaexact.language.terms import SCALAR, Op, Term, axis, provided, size_term, with_values
from pcaexact.notation import tree
from pcaexact.notation.printer import name_text
from pcaexact.notation.tree import Claim, Node


class IndexedElaborator(Elaborator):
    def __init__(self, declarations: Declarations) -> None:
        super().__init__(declarations.scope, Evaluator())
        self._words, self.equal_sizes = declarations.words, declarations.equal_sizes
        self.holders = {}
        for name, symbol in declarations.symbols.items():
            ends = tuple(self._both(index.ends) for index in symbol.indices if index.ends)
            self.holders[name] = held(name, symbol.kind, self._both(symbol.shape), ends)
        self.symbols = {name: holder.whole for name, holder in self.holders.items()}
        self.sizes = list(dict.fromkeys(replaced(size, self.equal_sizes) for size in self.sizes))
        has_outcomes = any(holder.kind == "random" for holder in self.holders.values())
        self.size_names = [
            *(n for n in declarations.sizes if n not in self.equal_sizes),
            *[OUTCOMES] * has_outcomes,
        ]
        self._bound: Mapping[str, Term] = {}
        """Indices of sums and of families, and parameters of functions."""
        self.assumed: frozenset[str] = frozenset(self.symbols)
        """The symbols that an assumption may say something of."""
        self._numbers = count(100)  # a proof numbers its own indices from 0

    def _both(self, pair: tuple[Size, Size]) -> tuple[Size, Size]:
        return replaced(pair[0], self.equal_sizes), replaced(pair[1], self.equal_sizes)

    def new_index(self, letter: str) -> str:
        return f"{INDEX}{letter}#{next(self._numbers)}"

    @contextmanager
    def binding(self, values: Mapping[str, Term | Size], *, alone: bool = False) -> Iterator[None]:
        outer = self._bound
        own = {name: value if isinstance(value, Term) else size_term(value) for name, value in values.items()}
        self._bound = own if alone else {**outer, **own}
        try:
            yield
        finally:
            self._bound = outer

    @contextmanager
    def _aside(self) -> Iterator[None]:
        """For reading a claim inside a line, which then goes on."""
        line = self.open, self._named_sizes, self._measured, self._readings_left
        try:
            yield
        finally:
            self.open, self._named_sizes, self._measured, self._readings_left = line

    def size_in(self, node: Node) -> Size:
        if (size := size_of(self.term(node))) is None:
            raise Undecided("an index or a bound must be made of whole numbers, sizes and indices")
        return size

    def conditions(self, claims: Sequence[Claim]) -> list[Condition]:
        with self._aside():
            found = [
                conditions_from(step.assertion) for claim in claims for step in Reader(self).steps(claim)
            ]
        if None in found:
            raise Undecided("a `for`, or a condition under a sum, compares only indices and sizes")
        return [condition for conditions in found for condition in conditions or ()]

    def _meaning(self, node: Node) -> Term:
        match node:
            case tree.Over(joint="+" | "×"):
                return self._over(node)
            case tree.Optimum(is_argument=False):
                return self._optimum(node)
            case tree.Optimum():
                raise Undecided("`argmax` and `argmin` are read as in `w ∈ argmax f`")
            case tree.Tuple(items) if any(
                isinstance(item, tree.Over) and item.joint == "," for item in items
            ):
                return self._list(items, as_column=True)
            case tree.Grid(rows) if any(
                isinstance(cell, tree.Over) and cell.joint in ",;" for cell in node.children()
            ):
                if len(rows) == 1 and not any(
                    isinstance(cell, tree.Over) and cell.joint == ";" for cell in rows[0]
                ):
                    return self._list(rows[0])
                return self._list(node.children(), turned=True).T
        return super()._meaning(node)

    # Names

    def _named(self, name: str) -> Term:
        stem, _, subscript = name.rpartition("_")
        if name in self._bound:
            return self._bound[name]
        if name in self.holders:
            return self.holders[name].member()
        if name in self.scope.abbreviations:
            parameters = self.scope.abbreviations[name].parameters
            if parameters:  # L alone is L(w)
                return self._applied_function(name, list(map(self._named, parameters)))
            return self._closed(name)
        if name in self.size_names or name in self.equal_sizes:
            self._named_sizes[size := self.equal_sizes.get(name, name)] = None
            return size_term(size)
        if subscript.replace(",", "").isdecimal() and (arity := self._arity(stem)):
            digits = list(subscript) if arity == len(subscript) == 2 else subscript.split(",")
            return self._member(stem, [int(digit) for digit in digits])
        if name in self._words.indices:
            return size_term(INDEX + name)
        return super()._named(name)

    def _closed(self, name: str) -> Term:
        with self.binding({}, alone=True):
            term = self._abbreviation(name)
        if loose := sorted(term.indices - {OUTCOME}):
            hint = f"declare a family, as in `{name_text(name)}_{loose[0][1:]}`"
            place = self.scope.abbreviations[name].line.place
            raise InputError(f"`{name_text(name)}` depends on an index that its name lacks", place, hint=hint)
        return term

    def check_abbreviations(self) -> None:
        for name, abbreviation in self.scope.abbreviations.items():
            self.start_line()
            try:
                if abbreviation.indices:
                    self._member(name[:-1], [INDEX + index.letter for index in abbreviation.indices])
                elif all(parameter in self.holders for parameter in abbreviation.parameters):
                    self._named(name)
            except Undecided:
                continue

    def _arity(self, stem: str) -> int:
        """How many indices the family takes, or 0 if there is none."""
        declared = self.scope.symbols.get(family_key(stem)) or self.scope.abbreviations.get(family_key(stem))
        is_matrix = stem in self.scope.abbreviations or (
            stem in self.holders and self.holders[stem].shape != SCALAR
        )
        return len(declared.indices) if declared else 2 * (stem == "delta" and not is_matrix)

    def _member(self, stem: str, indices: Sequence[Size]) -> Term:
        key, arity = family_key(stem), self._arity(stem)
        own, rest = indices[:arity], indices[arity:]
        if len(own) < arity:
            raise InputError(f"`{name_text(stem)}` takes {arity} indices")
        if key in self.holders:
            term = self.holders[key].member(own)
        elif key in self.scope.abbreviations:
            pairs = list(zip(self.scope.abbreviations[key].indices, own, strict=True))
            with self.binding({index.letter: value for index, value in pairs}, alone=True):
                term = self._written_out(key)
            spans = [(self._both(index.ends), value) for index, value in pairs if index.ends]
            term = provided(term, *(c for (low, high), value in spans for c in between(low, value, high)))
        else:
            term = terms.window(SCALAR, minus(*own))
        return with_axes(entry(term, list(map(size_term, rest)))) if rest else term

    def _indexed(self, node: tree.Index) -> Term:
        if any(isinstance(index, tree.Slice) for index in node.indices):
            raise Undecided("a slice is read only beside a `given`; write `[v_1, …, v_k]`")
        if isinstance(node.base, tree.Name) and node.is_lowered and node.base.name not in self._bound:
            if self._arity(node.base.name):
                return self._member(node.base.name, list(map(self.size_in, node.indices)))
            if node.base.name == "I" and len(node.indices) == 1 and "I" not in self.holders:
                size = self.size_in(node.indices[0])
                return provided(terms.number(1, size), at_most(1, size))
        found = super()._indexed(node)
        return with_axes(found) if found.indices else found

    def _applied_function(self, name: str, arguments: Sequence[Term]) -> Term:
        """A declared parameter also stands in the abbreviations that the function uses."""
        pairs = list(zip(self.scope.abbreviations[name].parameters, arguments, strict=True))
        symbols = {
            p: self.symbols[p] for p, value in pairs if p in self.symbols and self.holders[p].kind != "random"
        }
        pairs = [
            (p, terms.zero(symbols[p].shape) if p in symbols and value.is_zero else value)
            for p, value in pairs
        ]
        plain = [(symbols[p], value) for p, value in pairs if p in symbols and OUTCOME not in value.indices]
        declared = {symbol: value for symbol, value in plain if self.fit(symbol, value)}
        others = {p: value for p, value in pairs if symbols.get(p) not in declared}
        body = tree.walk(self.scope.abbreviations[name].expression)
        averages = any(isinstance(node, tree.Call) and node.function in ("E", "Var", "Cov") for node in body)
        if averages and any(OUTCOME in others[p].indices for p in others.keys() & symbols.keys()):
            raise Undecided(f"`{name_text(name)}` takes its parameter for a constant, and this is random")
        # An argument goes in last, so that no parameter, gradient or optimum of the body captures its names.
        places = {
            p: Term(Op.SYMBOL, value.shape, name=f"{p}#{next(self._numbers)}")
            for p, value in others.items()
            if value.names and OUTCOME not in value.indices
        }
        with self.binding(others | places, alone=True):
            term = self._written_out(name)
        direct = frozenset().union(*(value.names for p, value in others.items() if p not in places))
        if (term.names - direct) & others.keys():
            cause = "holds its parameter in an abbreviation, and this is of another kind"
            raise Undecided(f"`{name_text(name)}` {cause}")
        return with_values(term, declared | {place: others[p] for p, place in places.items()})

    # Sums and lists

    def _ranged(self, node: tree.Over) -> tuple[str, list[Condition], Term, Size]:
        """The index, its bounds, the body, and the place of each value in the order of writing."""
        index = self.new_index(node.index)
        low, high = (None if end is None else self.size_in(end) for end in (node.low, node.high))
        with self.binding({node.index: index}):
            body, conditions = with_axes(self.term(node.body)), self.conditions(node.where)
        place: Size = index
        if node.has_dots and low is not None and high is not None:
            first, (low, high) = low, counted_upwards(index, low, high, body)
            place = plus(minus(index, low) if first == low else minus(high, index), 1)
        conditions += [at_most(low, index)] if low is not None else []
        conditions += [at_most(index, high)] if high is not None else []
        return index, conditions, body, place

    def _over(self, node: tree.Over) -> Term:
        index, conditions, body, _ = self._ranged(node)
        if index in indices_of(*body.shape):
            raise InputError("the terms of this sum differ in shape")
        if node.joint == "×" and not body.is_scalar:
            raise Undecided("`∏` is read of numbers only")
        term = over_term(Op.OVER if node.joint == "+" else Op.PRODUCT_OVER, index, conditions, body)
        return provided(term, at_most(0, _length(conditions))) if node.has_dots else term

    def _list(self, items: Sequence[Node], *, as_column: bool = False, turned: bool = False) -> Term:
        """Items side by side. With `as_column`, numbers stand below each other."""
        cells, are_numbers = [], True
        for item in items:
            if isinstance(item, tree.Over) and item.joint in ",;":
                index, conditions, body, place = self._ranged(item)
                body, length = body.T if turned else body, _length(conditions)
                if body.shape[1] != 1:
                    raise Undecided("dots in a matrix stand for numbers, rows or columns")
                run = over_term(Op.OVER, index, conditions, body * axis(length, place).T)
                cells.append(provided(run, at_most(1, length)))
            else:
                cells.append(body := self.term(item).T if turned else self.term(item))
            are_numbers &= body.is_scalar
        whole = cells[0] if len(cells) == 1 else self._blocks(cells, len(cells))
        return whole.T if as_column and are_numbers else whole

    def _blocks(self, cells: list[Term], in_a_row: int) -> Term:
        """`0` and `I` take their sizes from the blocks in their row and their column."""
        if not all(cell.is_scalar for cell in cells):
            unknown = self.open.unknown
            cells = [
                terms.zero((unknown("0"), unknown("0"))) if c.is_zero and c.is_scalar else c for c in cells
            ]
            for k, cell in enumerate(cells):
                self.open.agree(cell.shape[0], cells[k - k % in_a_row].shape[0])
                self.open.agree(cell.shape[1], cells[k % in_a_row].shape[1])
            self.open.fill_in(*cells)
        return blocks(cells, in_a_row)

    # Functions

    def _size(self, term: Term) -> Size:
        size = size_of(term)
        return size if isinstance(size, str) else super()._size(term)

    def _raised(self, base: Term, exponent: Term) -> Term:
        if not isinstance(size := size_of(exponent), str):
            return super()._raised(base, exponent)
        if all(c < 0 for name, c in coefficients(size).items() if name):
            base, size = inverse(self._square(base, "a power")), minus(0, size)
        term = super()._raised(base, size_term(size))
        return (
            provided(term, *(at_most(1, index) for index in indices_of(size))) if indices_of(size) else term
        )

    def _call(self, function: str, arguments: tuple[Node, ...]) -> Term:
        if function in self.scope.abbreviations:
            return self._applied_function(function, list(map(self.term, arguments)))
        match function, arguments:
            case "row" | "column", (matrix, which):
                a = self.term(matrix).T if function == "row" else self.term(matrix)
                return a * axis(a.shape[1], self.size_in(which))
            case "E", (inside,):
                return expectation(with_axes(self.term(inside)))
            case "Var" | "Cov", (first, *others):
                a, *more = (with_axes(self.term(node)) for node in (first, *others))
                return covariance(a, more[0] if more else a)
            case "ln", (inside,):
                return applied(LOG, self._scalar(inside, "what stands under a logarithm"))
            case "diag", (tree.Tuple((tree.Over(joint=",") as run,)),):
                index, conditions, body, place = self._ranged(run)
                if body.is_scalar:
                    e = axis(length := _length(conditions), place)
                    return provided(over_term(Op.OVER, index, conditions, body * e * e.T), at_most(1, length))
        return super()._call(function, arguments)

    def _gradient(self, node: Node, variable: Term) -> Term:
        if OUTCOME in variable.indices:
            raise Undecided("no gradient is taken by something random")
        return super()._gradient(node, variable)

    def variable_of(self, node: tree.Optimum) -> str:
        written = (part for claim in node.below for term in claim.terms for part in tree.walk(term))
        names = (part.name for part in written if isinstance(part, tree.Name))
        name = next((name for name in names if name in self.holders and name not in self._bound), "")
        if not name or self.holders[name].kind == "random":
            raise Undecided("the variable of `max` or `min` must be a name that `let` gives a kind")
        return name

    def _optimum(self, node: tree.Optimum) -> Term:
        name = self.variable_of(node)
        kind, declared = self.holders[name].kind, self.symbols[name]
        variable = Term(Op.SYMBOL, declared.shape, name=f"{name}#{next(self._numbers)}")
        stated = [
            claim for claim in node.below if claim.relations or not isinstance(claim.terms[0], tree.Name)
        ]
        if len(node.below) > len(stated) + 1:
            raise Undecided("an optimum is read over one variable only")
        with self._aside():
            reader = Reader(self)
            constraints = reader.constraints(stated)
            objective = self.expression(node.body)
        if not objective.is_scalar or not all(constraint.fits for constraint in constraints):
            raise InputError("an optimum is of a number, and each constraint has two sides of one shape")
        if reader.is_guessed or OUTCOME in objective.indices:
            raise Undecided("this optimum is of something random, or holds an `I` of no known size")
        constraints += [c for c in assertions_of(kind, declared) if c.names]
        constraints += [pattern(kind, declared)] * KINDS[kind].is_symmetric

        def bound(term: Term) -> Term:
            return with_values(with_axes(term), {declared: variable})

        limits = tuple(constraint.changed(bound) for constraint in constraints)
        side = 1 if node.sense == "max" else -1
        return Term(Op.OPTIMUM, SCALAR, variable, bound(objective), count=side, constraints=limits)


def _length(bounds: Sequence[Condition]) -> Size:
    """How many terms dots stand for, from their two bounds."""
    return plus(1, *(bound.gap for bound in bounds))
