"""An exact value in a user's hands."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import total_ordering
from numbers import Number
from typing import Any, TypeVar

from flint import fmpq

from pcaexact import limits
from pcaexact.errors import InputError
from pcaexact.exact.closed_forms import simplified
from pcaexact.exact.decimals import to_places
from pcaexact.exact.matrix import Matrix, Value, are_equal, collapsed, entries_of
from pcaexact.exact.polynomial import Polynomial
from pcaexact.exact.scalars import Symbolic, all_zero, approximately, compare, exact
from pcaexact.language.words import parse_expression
from pcaexact.notation.values import Decimals, decimal_text, decimals, exact_text, written
from pcaexact.problem.tables.blocks import rational

T = TypeVar("T")

_GUARD_DIGITS = 10


def _picked(items: Sequence[T], at: int | slice) -> list[T]:
    return list(items[at]) if isinstance(at, slice) else [items[at]]


@total_ordering
class Quantity:
    """A number, a vector, a matrix or a polynomial. `str` gives notation that parses back."""

    __slots__ = ("_is_vector", "value")
    __array_priority__ = 1  # so `array == quantity` comes to `__eq__` too

    def __init__(self, value: Value, *, is_matrix: bool = False) -> None:
        """One column is a vector, unless `is_matrix`."""
        self.value = value
        self._is_vector = isinstance(value, Matrix) and value.shape[1] == 1 and not is_matrix

    @property
    def shape(self) -> tuple[int, ...]:
        """As NumPy would give it: () for a number and (n,) for a vector."""
        if not isinstance(self.value, Matrix):
            return ()
        return self.value.shape[:1] if self._is_vector else self.value.shape

    def decimals(self, digits: int = 15) -> Decimals:
        """Correctly rounded to so many significant digits: a string, or a list of them, or a list of rows."""
        if not 1 <= digits <= limits.DIGITS:
            raise InputError(f"the digits must number from 1 to {limits.DIGITS}")
        texts = decimals(self.value, digits)
        return [[text] for text in texts] if self.shape[1:] == (1,) else texts

    def exact(self, *, any_length: bool = False) -> str | None:
        """The exact form, or None where it is too long to read."""
        return exact_text(self.value, any_length=any_length)

    def sympy(self) -> Any:
        from pcaexact.exact.to_sympy import to_sympy

        return to_sympy(self.value)

    def mpmath(self, digits: int | None = None) -> Any:
        """An `mpf` or a `matrix`, right to so many digits; by default, to mpmath's working precision."""
        import mpmath

        with mpmath.workdps(digits or mpmath.mp.dps):
            if any(isinstance(x, Polynomial | Symbolic) for x in entries_of(self.value)):
                raise TypeError(f"{self} holds a symbol")
            texts = decimals(self.value, mpmath.mp.dps + _GUARD_DIGITS)
            return mpmath.mpf(texts) if isinstance(texts, str) else mpmath.matrix(texts)

    def fraction(self) -> Fraction:
        number = None if isinstance(self.value, Matrix) else simplified(exact(self.value))
        if not isinstance(number, fmpq):
            raise ValueError(f"{self} is not known to be a rational number")
        return Fraction(int(number.p), int(number.q))

    def latex(self) -> str:
        from pcaexact.output.maths.latex import latex

        form = self.exact()
        readable = form is not None and "root" not in form
        return latex(
            written(self.value) if readable else parse_expression(decimal_text(self.value)), display=True
        )

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        import numpy

        return numpy.array([approximately(x) for x in entries_of(self.value)], dtype).reshape(self.shape)

    def __float__(self) -> float:
        if isinstance(self.value, Matrix):
            raise TypeError("a vector or a matrix is not one number")
        return approximately(self.value)

    def __index__(self) -> int:
        if not (isinstance(self.value, fmpq) and self.value.q == 1):
            raise TypeError(f"{self} is not an integer")
        return int(self.value.p)

    def __len__(self) -> int:
        if not self.shape:
            raise TypeError("a number has no length")
        return self.shape[0]

    def __bool__(self) -> bool:
        return not all_zero(entries_of(self.value))

    def __getitem__(self, at: int | slice | tuple[int | slice, int | slice]) -> "Quantity":
        """From 0 and with slices, as in NumPy, except that one column is a vector and one entry a number."""
        if not isinstance(self.value, Matrix):
            raise TypeError("a number has no entries")
        i, j = at if isinstance(at, tuple) else (at, slice(None))
        rows = [_picked(row, j) for row in _picked(self.value.rows, i)]
        if not (rows and rows[0]):
            raise IndexError("this slice holds no entry")
        return Quantity(collapsed(Matrix(rows) if isinstance(i, slice) else Matrix.column_of(rows[0])))

    def __iter__(self) -> Iterator["Quantity"]:
        return (self[k] for k in range(len(self)))

    def __eq__(self, other: object) -> bool:
        """Exact, by proof: with a quantity, a number (a float as it is spelled), a list or an array."""
        if hasattr(other, "tolist"):  # or NumPy would compare floats
            other = other.tolist()
        if isinstance(other, list | tuple):
            return bool(self.shape) and len(self) == len(other) and list(self) == list(other)
        if (other := _as_quantity(other)) is None:
            return NotImplemented
        return are_equal(self.value, other.value)

    def __lt__(self, other: object) -> bool:
        if (other := _as_quantity(other)) is None:
            return NotImplemented
        if isinstance(self.value, Matrix) or isinstance(other.value, Matrix):
            raise TypeError("only numbers have an order")
        return compare(self.value, other.value) < 0

    def __format__(self, spec: str) -> str:
        """`.3f` gives correctly rounded places; any other specification formats the text."""
        if (places := re.fullmatch(r"\.(\d{1,3})f", spec)) and not isinstance(self.value, Matrix):
            return to_places(exact(self.value), int(places[1]))
        return format(str(self), spec)

    __hash__ = None  # type: ignore[assignment]

    def __str__(self) -> str:
        return self.exact() or decimal_text(self.value, 15)

    def __repr__(self) -> str:
        if len(entries_of(self.value)) > limits.DISPLAYED_ENTRIES:
            return f"<Quantity of shape {self.shape}>"
        form = self.exact()
        if form is None:
            return f"≈ {decimal_text(self.value)}"
        return f"{form} ≈ {decimal_text(self.value)}" if "root" in form else form

    def _repr_latex_(self) -> str | None:
        if len(entries_of(self.value)) > limits.DISPLAYED_ENTRIES:
            return None
        form = self.exact()
        approximate = "" if form is not None and "root" not in form else r"\approx "
        return f"$\\displaystyle {approximate}{self.latex()}$"


def _as_quantity(x: object) -> Quantity | None:
    if isinstance(x, Number) and (number := rational(str(x))) is not None:
        return Quantity(number)
    return x if isinstance(x, Quantity) else None
