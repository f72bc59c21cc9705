"""Exact values, written as a textbook would write them. What is written parses back to the same value."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import reduce

from flint import fmpq, fmpz, fmpz_poly

from pcaexact import limits
from pcaexact.errors import Undecided
from pcaexact.exact.algebraic import (
    ONE,
    ZERO,
    Algebraic,
    Exact,
    Inverse,
    Product,
    SquareRoot,
    Surd,
    highest_degree,
)
from pcaexact.exact.closed_forms import as_root, real_roots
from pcaexact.exact.decimals import all_significant, significant
from pcaexact.exact.matrix import Matrix, Value, entries_of
from pcaexact.exact.polynomial import Polynomial
from pcaexact.exact.scalars import Scalar, Symbolic, exact, sign, sqrt
from pcaexact.notation.printer import text
from pcaexact.notation.tree import Add, Call, Div, Grid, Mul, Name, Neg, Node, Number, Pow, Tuple

Decimals = str | list["Decimals"]


class Writable(Symbolic):
    """A symbolic scalar that knows how it is written."""

    def written(self) -> Node:
        raise NotImplementedError


def written(value: Value, most: int = limits.READABLE_DEGREE) -> Node:
    """Raises `Undecided` where a number would need a polynomial of a degree above `most`."""
    if not isinstance(value, Matrix):
        return _scalar(value, most)
    divisor, value = _common_root(value)
    cells = tuple(tuple(_scalar(x, most) for x in row) for row in value.rows)
    body = Tuple(tuple(row[0] for row in cells)) if value.shape[1] == 1 else Grid(cells)
    return body if divisor is None else Div(body, _scalar(divisor, most))


def exact_text(value: Value, *, any_length: bool = False) -> str | None:
    """None where the exact form is too long to read, or with `any_length` too costly to find."""
    try:
        if any_length:
            return text(written(value, limits.PRINTED_DEGREE))
        if isinstance(value, Matrix) and value.shape[0] * value.shape[1] > limits.READABLE_ENTRIES:
            return None
        entries = entries_of(value)
        sample = next((x for x in entries if not isinstance(x, fmpq)), entries[0])
        if len(entries) > 4 and not isinstance(sample, Symbolic) and exact_text(sample) is None:
            return None
        form = text(written(value))
    except Undecided:
        return None
    symbolic = any(isinstance(x, Symbolic) for x in entries)
    return form if len(form) <= limits.READABLE_NUMBER * len(entries) * (10 if symbolic else 1) else None


def decimals(value: Value, digits: int) -> Decimals:
    """A vector gives a list, a matrix a list of rows, and a polynomial its text with rounded coefficients."""
    if isinstance(value, Polynomial):
        return text(_polynomial([_in_digits(exact(c), digits) for c in value.coefficients]))
    if not isinstance(value, Matrix):
        return significant(exact(value), digits)
    texts: list[Decimals]
    numbers = [x for x in value.entries if not isinstance(x, Symbolic)]
    if len(numbers) < len(value.entries):
        texts = [decimals(x, digits) for x in value.entries]
    else:
        texts = list(all_significant(numbers, digits))
    width = value.shape[1]
    return texts if width == 1 else [texts[start : start + width] for start in range(0, len(texts), width)]


def _in_digits(x: Exact, digits: int) -> Node:
    """Trailing zeros are dropped from a rational that needs none."""
    spelled = significant(x, digits)
    size, unsigned = fmpq(*Decimal(spelled).copy_abs().as_integer_ratio()), spelled.lstrip("-")
    if isinstance(x, fmpq) and size == abs(x):
        unsigned = re.sub(r"(\.\d*?[1-9])0+(?=e|$)|\.0+(?=e|$)", r"\1", unsigned)
    return Neg(Number(size, unsigned)) if spelled[0] == "-" else Number(size, unsigned)


def decimal_text(value: Value, digits: int = 6) -> str:
    """Digits, in the notation."""
    if isinstance(value, Matrix):
        rows = [", ".join(decimal_text(x, digits) for x in row) for row in value.rows]
        return f"({', '.join(rows)})" if value.shape[1] == 1 else f"[[{'], ['.join(rows)}]]"
    return (
        str(decimals(value, digits))
        if isinstance(value, Polynomial)
        else text(_in_digits(exact(value), digits))
    )


def short_text(value: Value, digits: int = 4) -> str:
    """For use in a sentence: the exact form if it is brief, else digits."""
    plain = highest_degree(x for x in entries_of(value) if isinstance(x, Algebraic)) <= 2
    form = exact_text(value) if plain else None
    brief = form is not None and len(form) <= 12 * len(entries_of(value)) and "root" not in form
    symbolic = any(isinstance(x, Writable) for x in entries_of(value))
    return form if form is not None and (brief or symbolic) else decimal_text(value, digits)


def integer(value: int | fmpz) -> Node:
    size = abs(fmpz(value))
    number = Number(fmpq(size), str(size))
    return Neg(number) if value < 0 else number


def _scalar(x: Scalar, most: int) -> Node:
    if isinstance(x, Writable):
        return x.written()
    if isinstance(x, Polynomial):
        return _polynomial([_scalar(c, most) for c in x.coefficients])
    x = exact(x)
    if isinstance(x, fmpq):
        return _over(integer(x.p), x.q)
    if isinstance(x, Surd):
        return _surd(x)
    if isinstance(x, SquareRoot) and isinstance(x.operand, Surd):
        return _root(_surd(x.operand))
    return _algebraic(x, most)


def _over(numerator: Node, denominator: fmpz) -> Node:
    if denominator == 1:
        return numerator
    if isinstance(numerator, Neg):
        return Neg(Div(numerator.operand, integer(denominator)))
    return Div(numerator, integer(denominator))


def _root(radicand: Node) -> Node:
    return Call("sqrt", (radicand,))


def _times(factor: Node, node: Node) -> Node:
    if isinstance(factor, Neg):
        return Neg(_times(factor.operand, node))
    return node if isinstance(factor, Number) and factor.text == "1" else Mul(factor, node)


def _surd(x: Surd) -> Node:
    """2/√5, 3√2/4, (37 + √565)/2."""
    if len(x.terms) == 1:
        ((radicand, c),) = x.terms.items()
        if c.q % radicand == 0:
            fraction = Div(integer(abs(c.p)), _times(integer(c.q // radicand), _root(integer(radicand))))
            return Neg(fraction) if c < 0 else fraction
    denominator = reduce(fmpz.lcm, (c.q for c in x.terms.values()))
    flipped = all(c < 0 for c in x.terms.values())
    terms = []
    for radicand, c in sorted(x.terms.items(), key=lambda term: ((term[1] < 0) != flipped, term[0])):
        whole = integer((c * denominator).p * (-1 if flipped else 1))
        terms.append(whole if radicand == 1 else _times(whole, _root(integer(radicand))))
    body = _over(terms[0] if len(terms) == 1 else Add(tuple(terms)), denominator)
    return Neg(body) if flipped else body


def _algebraic(x: Algebraic, most: int) -> Node:
    minimal, index = as_root(x, most)
    if minimal.degree() <= 2:
        return _scalar(real_roots(minimal)[index], most)
    coefficients = minimal.coeffs()
    if any(coefficients[1::2]):
        return Call("root", (_polynomial([integer(c) for c in coefficients]), integer(index + 1)))
    # An even polynomial: its roots are ± the square roots of the positive roots of one half as long.
    negative = sign(x) < 0
    halved = real_roots(fmpz_poly(coefficients[::2]))
    square = halved[2 * sum(sign(root) > 0 for root in halved) - 1 - index if negative else index]
    size = sqrt(square)
    if isinstance(size, Surd):
        return _surd(Surd({k: -c for k, c in size.terms.items()}) if negative else size)
    return Neg(_root(_scalar(square, most))) if negative else _root(_scalar(square, most))


def _polynomial(coefficients: Sequence[Node]) -> Node:
    terms = []
    for degree, coefficient in reversed(list(enumerate(coefficients))):
        if not (isinstance(coefficient, Number) and not coefficient.value):
            power = Pow(Name("lambda"), integer(degree)) if degree > 1 else Name("lambda")
            terms.append(_times(coefficient, power) if degree else coefficient)
    return Add(tuple(terms)) if len(terms) > 1 else terms[0] if terms else integer(0)


def _common_root(matrix: Matrix) -> tuple[Exact | None, Matrix]:
    """A root that divides every entry, as in (2, 1)/√5, and what is left above it."""
    nonzero = [x for x in matrix.entries if x]
    surds = [x for x in nonzero if isinstance(x, Surd) and len(x.terms) == 1]
    if len(surds) == len(nonzero) > 1 and len({k for x in surds for k in x.terms}) == 1:
        (radicand,) = surds[0].terms
        denominator = reduce(fmpz.lcm, (x.terms[radicand].q for x in surds))
        if denominator % radicand == 0:
            divisor = Surd({radicand: fmpq(denominator // radicand)})
            return divisor, matrix * divisor
    parts = {id(x): (x.left, x.right) if isinstance(x, Product) else (ONE, x) for x in nonzero}
    factor = next((right for _, right in parts.values()), None)
    length = factor.operand if isinstance(factor, Inverse) else None
    shared = all(right is factor and isinstance(left, fmpq | Surd) for left, right in parts.values())
    if shared and isinstance(length, SquareRoot) and isinstance(length.operand, Surd):
        return length, matrix.map(lambda x: parts[id(x)][0] if x else ZERO)
    return None, matrix
