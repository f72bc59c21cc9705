"""Values and arithmetic as a lecturer writes them: exactly while that is neat, and in digits after that."""

from collections.abc import Iterable
from dataclasses import dataclass

from flint import fmpq

from pcaexact.errors import Undecided
from pcaexact.exact.algebraic import SquareRoot, Surd
from pcaexact.exact.matrix import Matrix, Value, collapsed, entries_of
from pcaexact.exact.polynomial import Polynomial, coefficients_of
from pcaexact.exact.scalars import Scalar, sqrt
from pcaexact.exact.vectors import Vector, dot
from pcaexact.notation.printer import text
from pcaexact.notation.tree import Add, Call, Div, Grid, Mul, Neg, Node, Number, Tuple, walk
from pcaexact.notation.values import Writable, integer, written
from pcaexact.teach.solution.digits import DIGITS, WORKING_DIGITS, decimal, digits_of, is_rounded, percent
from pcaexact.teach.solution.lines import Ending
from pcaexact.teach.solution.tree_builders import added, calls, multiple, node, shows_digits, times

_MOST_PLACES = 8
_LONGEST_NUMBER = 30  # characters
_LONGEST_ENTRY = 20  # on average, with its comma
_NEAT_DIVISOR = 1_000


def column(entries: Vector) -> Value:
    return collapsed(Matrix.column_of(entries))


def has_letters(value: Value) -> bool:
    return not isinstance(value, fmpq) and any(isinstance(x, Writable) for x in _atoms(value))


def _atoms(value: Value) -> list[Scalar]:
    return [c for x in entries_of(value) for c in coefficients_of(x)]


def _is_plain(x: Scalar) -> bool:
    """Whether its closed form is at hand."""
    return isinstance(x, fmpq | Surd | Writable) or (
        isinstance(x, SquareRoot) and isinstance(x.operand, Surd)
    )


def _is_short(form: Node, value: Value) -> bool:
    return len(text(form)) <= _LONGEST_NUMBER + _LONGEST_ENTRY * (len(_atoms(value)) - 1)


def _is_easy_to_work_with(form: Node, beside_a_root: int) -> bool:
    parts = list(walk(form))
    if calls(form, "sqrt"):
        return all(part.value < beside_a_root for part in parts if isinstance(part, Number))
    divisors = (part.right for part in parts if isinstance(part, Div))
    return all(divisor.value < _NEAT_DIVISOR for divisor in divisors if isinstance(divisor, Number))


def _mixes_roots(form: Node) -> bool:
    return len({part for part in walk(form) if isinstance(part, Call) and part.function == "sqrt"}) > 1


def _as_decimals(part: Node) -> Node:
    match part:
        case Div(Number(value=top), Number(value=bottom)):
            return decimal(top / bottom, _MOST_PLACES) or part
        case Neg(operand):
            return Neg(_as_decimals(operand))
        case Mul(left, right):
            return Mul(_as_decimals(left), right)
        case Add(items) | Tuple(items):
            return type(part)(tuple(map(_as_decimals, items)))
        case Grid(rows):
            return Grid(tuple(tuple(map(_as_decimals, row)) for row in rows))
    return part


@dataclass(frozen=True, slots=True)
class Pen:
    decimals: bool
    """Whether a fraction that terminates is written as a decimal, as it is where the data are decimals."""
    one_root: bool
    """Whether a value with unlike roots is written in digits. Standardizing gives each column its own."""
    beside_a_root: int
    """A surd with a number as large as this is simpler in digits."""

    # One value

    def write(self, value: Value) -> Node:
        """The exact form, however long."""
        form = written(collapsed(value))
        return _as_decimals(form) if self.decimals else form

    def closed(self, value: Value) -> Node | None:
        """The exact form, however long, unless it needs `root(…)`."""
        try:
            form = self.write(value)
        except Undecided:
            return None
        return form if has_letters(value) or not calls(form, "root") else None

    def readable(self, value: Value, *, search: bool = False) -> Node | None:
        """An exact form that is worth stating once. `search` seeks one that is not at hand."""
        if not (search or has_letters(value) or all(map(_is_plain, _atoms(value)))):
            return None
        form = self.closed(value)
        return form if form and (has_letters(value) or _is_short(form, value)) else None

    def neat(self, value: Value) -> Node | None:
        """An exact form that a student would go on calculating with."""
        if isinstance(value, fmpq) and value.q == 1 and abs(value) < _NEAT_DIVISOR:  # most entries, by far
            return integer(value.p)
        form = self.readable(value)
        if form and has_letters(value):
            return form if _is_short(form, value) else None
        if form is None or (self.one_root and _mixes_roots(form)):
            return None
        return form if _is_easy_to_work_with(form, self.beside_a_root) else None

    def each(self, values: Iterable[Value]) -> list[Node] | None:
        forms = []
        for value in values:
            if (form := self.neat(value)) is None:
                return None
            forms.append(form)
        return forms

    def operands(self, values: Iterable[Value]) -> list[Node]:
        """Each as it was stated: exactly if that is neat, and else in digits."""
        values = list(values)
        if any(map(has_letters, values)):
            return list(map(self.write, values))
        return [self.exactly(value)[0] for value in values]

    # Working

    def fill(self, notation: str, /, **values: Value | int) -> Node:
        forms = self.operands(fmpq(value) if isinstance(value, int) else value for value in values.values())
        return node(notation, **dict(zip(values, forms, strict=True)))

    def sum(self, terms: Vector) -> Node | None:
        return added(self.operands(terms)) if len(terms) > 1 else None

    def products(self, left: Vector, right: Vector) -> Node:
        """A dot product, term by term."""
        entries = [*left, *right]
        forms = self.operands(entries)
        if self.one_root and _mixes_roots(Tuple(tuple(forms))) and not any(map(has_letters, entries)):
            forms = [digits_of(x, WORKING_DIGITS) for x in entries]
        a, b = forms[: len(left)], forms[len(left) :]
        return added([times(x, y) if a == b else Mul(x, y, "·") for x, y in zip(a, b, strict=True)])

    def multiple(self, factor: Scalar, *of: Node) -> Node:
        return multiple(self.write(factor), *of)

    def over_length(self, top: Node | None, *directions: Vector) -> Node | None:
        """Divided by the lengths of vectors, where all of that is exact and neat."""
        squares: Scalar = fmpq(1)
        for direction in directions:
            squares = squares * dot(direction, direction)
        if top is None or is_rounded(top) or (length := self.neat(sqrt(squares))) is None:
            return None
        return top if length == integer(1) else Div(top, length)

    def unit(self, direction: Vector) -> Node | None:
        """As (2, 1)/√5: whole entries over their length."""
        return self.over_length(self.neat(column(direction)), direction)

    def applied(self, matrix: Matrix, direction: Vector, unit_vector: Vector) -> list[Node | None]:
        """A matrix times a unit vector, with the root kept out in front until the end."""
        unit, form = self.unit(direction), self.neat(matrix)
        if unit is None or form is None:
            return [self.fill("{A} {v}", A=matrix, v=column(unit_vector))]
        image = self.neat(matrix @ Matrix.column_of(direction))
        if not isinstance(unit, Div):
            return [Mul(form, unit), image]
        return [Mul(Mul(Div(integer(1), unit.right), form), unit.left), image and Div(image, unit.right)]

    # Endings

    def exactly(self, value: Value) -> Ending:
        """The ending for a value that later arithmetic uses: digits only where there is no neat form."""
        if has_letters(value):
            return [self.write(value)]
        return [self.neat(value) or digits_of(value, WORKING_DIGITS)]

    def ending(
        self, value: Value, form: Node | None = None, *, digits: int | None = None, unit: bool = False
    ) -> Ending:
        """The exact form, and digits beside it unless it shows them. There are more where it is not neat."""
        if has_letters(value):
            return [form or self.write(value)]
        neat = self.neat(value) if form is None or not unit else form
        if (form := form or neat) and shows_digits(form):
            return [form]
        if any(isinstance(x, Polynomial) for x in entries_of(value)) and (neat or isinstance(value, Matrix)):
            return [neat or self.write(value)]
        printed = digits_of(value, digits or (DIGITS if neat else WORKING_DIGITS), unit=unit)
        return [form, printed] if form else [printed]

    def result(self, value: Value) -> Ending:
        """The ending for a final value, with four digits."""
        return self.ending(value, digits=DIGITS)

    def share(self, x: Scalar) -> Ending:
        if has_letters(x):
            return [self.write(x)]
        form = self.neat(x)
        return [form, percent(x)] if form and not shows_digits(form) else [percent(x)]
