"""Numbers in digits. Each is correctly rounded, and knows whether it was rounded at all."""

from flint import fmpq

from pcaexact.exact.decimals import significant, to_places
from pcaexact.exact.matrix import Matrix, Value
from pcaexact.exact.polynomial import Polynomial
from pcaexact.exact.scalars import Scalar, exact, is_zero
from pcaexact.language.words import parse_expression
from pcaexact.notation.tree import Neg, Node, Number, walk
from pcaexact.teach.numbers import places_of
from pcaexact.teach.solution.tree_builders import laid_out, polynomial_of

DIGITS = 4
WORKING_DIGITS = 6
"""For a number that later arithmetic builds on."""


class Rounded(Number):
    """Digits that are not the very value."""

    __slots__ = ()


def is_rounded(term: Node) -> bool:
    return Rounded in map(type, walk(term))


def _number(spelling: str, x: Scalar) -> Node:
    number = parse_expression(spelling.removeprefix("-"))
    assert isinstance(number, Number)
    if not (number.value == abs(x) if isinstance(x, fmpq) else not number.value and is_zero(x)):
        number = Rounded(number.value, number.text, number.unit)
    return Neg(number) if spelling[0] == "-" else number


def _terminating(x: Scalar, most: int) -> str | None:
    places = places_of(x, most) if isinstance(x, fmpq) else None
    return None if places is None else to_places(exact(x), places)


def decimal(x: fmpq, most: int) -> Node | None:
    """The very value, if so many places spell it."""
    return None if (spelling := _terminating(x, most)) is None else _number(spelling, x)


def rounded(x: Scalar, digits: int = DIGITS) -> Node:
    """To significant digits, but with all the digits of a whole part."""
    spelling = _terminating(x, digits)
    if spelling is None or len(spelling.strip("-0.")) > digits + 3 or len(spelling) > 12:
        spelling = significant(exact(x), digits)
        if 0 < int(spelling.partition("e")[2] or 0) < 10:
            spelling = to_places(exact(x), 0)
    return _number(spelling, x)


def in_places(x: Scalar, places: int = DIGITS) -> Node:
    return _number(_terminating(x, places) or to_places(exact(x), places), x)


def percent(x: Scalar) -> Node:
    return _number((_terminating(x * 100, 2) or to_places(exact(x * 100), 2)) + "%", x)


def digits_of(value: Value, digits: int = DIGITS, *, unit: bool = False) -> Node:
    """The entries of `unit` vectors line up at the decimal point."""
    if isinstance(value, Polynomial):
        return polynomial_of([rounded(c, digits) for c in value.coefficients])
    rows = value.rows if isinstance(value, Matrix) else [[value]]
    return laid_out([[(in_places if unit else rounded)(x, digits) for x in row] for row in rows])
