"""A `given` from Python values: lists, text, paths, and NumPy, pandas and SymPy objects."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from math import hypot
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from flint import fmpq, fmpz

from pcaexact.errors import InputError, Place
from pcaexact.problem.givens import Option, given_of, table_key
from pcaexact.problem.keys import GIVEN, known_key
from pcaexact.problem.statement import Block, Formulas, Given, GivenKind, Numbers
from pcaexact.problem.tables.blocks import BlockList, Scaled, rows_per_block, scaled_decimals, scaled_floats
from pcaexact.problem.tables.csv_cells import is_numeric
from pcaexact.problem.tables.csv_table import Table, left_out_note
from pcaexact.problem.tables.written import (
    Written,
    completed,
    entries_of,
    table_from_file,
    table_from_text,
    width_of,
)

_CALL = Place("given")
_MANY_CELLS = 3_000  # fewer are read sooner without NumPy


def given_from_python(**keys: Any) -> Given:
    """Takes the keys of `given`. A key whose value is None counts as absent."""
    values = {known_key(key, GIVEN, _CALL): value for key, value in keys.items() if value is not None}
    key = table_key(values, _CALL)
    source, place = values.pop(key), Place(key)
    options = {name: _option(name, value) for name, value in values.items()}
    return given_of(key, lambda kind, wanted: _table(kind, source, wanted, place), options, place)


def _option(name: str, value: object) -> Option:
    if name != "columns":
        return str(value), _CALL
    names = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return [str(name) for name in names], _CALL


def _is_a(value: object, module: str, name: str) -> bool:
    """`isinstance` without an import: nothing is of a class whose module was never loaded."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def _table(kind: GivenKind, source: Any, wanted: Sequence[str], place: Place) -> Table:
    if type(source) is not list:
        if isinstance(source, str):
            return table_from_text(kind, source, wanted, place, Path())
        if isinstance(source, os.PathLike):
            return table_from_file(Path(source), wanted, place, kind)
        if isinstance(source, Mapping) or _is_a(source, "pandas", "DataFrame"):
            columns = [(str(name), _list(cells)) for name, cells in source.items()]
            table = _named_columns(kind, columns, wanted, place)
            if kind == "data":
                _refuse_summary([getattr(source, "index", ()), *table.labels.values()], place)
            return table
    rows = _list(source)
    if rows and not set(map(type, rows)) <= {list, tuple}:
        rows = [rows] if kind == "eigenvalues" and not _is_row(rows[0]) else list(map(_list, rows))
    return Table(_entries(completed(rows, kind), place))


def _is_row(value: object) -> bool:
    unordered_or_text = (str, bytes, Mapping, set, frozenset)
    if isinstance(value, Iterable):
        return not isinstance(value, unordered_or_text) and getattr(value, "ndim", 1) > 0
    return _is_a(value, "sympy", "MatrixBase")


def _list(value: Any) -> list[Any]:
    """The rows of a table, or the entries of a row."""
    if type(value) is list:
        return value
    if not _is_row(value):
        hint = "pass a list of rows, as in [[1, 2], [3, 4]]"
        raise InputError(
            f"expected a list, but found a value of type {type(value).__name__}", _CALL, hint=hint
        )
    dtype = getattr(value, "dtype", None)
    if getattr(dtype, "kind", "") == "f" and getattr(dtype, "itemsize", 8) != 8:
        value = value.astype(str)  # `tolist` would widen a float32, and 0.1 would gain digits
    elif getattr(dtype, "kind", "") in ("m", "M"):
        value = value.astype(str)  # `tolist` would turn a time into a count of nanoseconds
    return list(value.tolist() if hasattr(value, "tolist") else value)


def _named_columns(
    kind: GivenKind, columns: list[tuple[str, list[Any]]], wanted: Sequence[str], place: Place
) -> Table:
    from pcaexact.problem.tables.csv_layout import chosen_columns

    if len({len(cells) for _, cells in columns}) > 1:
        raise InputError("the columns differ in length", place)
    texts = [index for index, (_, cells) in enumerate(columns) if _is_text(cells)]
    notes: list[str] = []
    if wanted:
        used = chosen_columns(wanted, [name for name, _ in columns], place)
    else:
        used = [index for index in range(len(columns)) if index not in texts]
        if kind == "data":
            used, notes = _measurements(columns, used)
    names = tuple(columns[index][0] for index in used)
    for name, cells in (columns[index] for index in used):
        for row, cell in enumerate(cells if str in set(map(type, cells)) else (), 1):
            if isinstance(cell, str) and not is_numeric(cell):
                raise InputError(
                    f"row {row}, column `{name}` holds `{cell[:40]}`, which is not a number", place
                )
    entries = _entries(list(zip(*(columns[index][1] for index in used), strict=True)), place, names)
    labels = {columns[i][0]: tuple(map(str, columns[i][1])) for i in texts if i not in used}
    return Table(entries, names, labels, () if wanted else (*left_out_note(list(labels)), *notes))


def _measurements(columns: list[tuple[str, list[Any]]], numeric: list[int]) -> tuple[list[int], list[str]]:
    """The columns that are no identifiers or dates, by the rules for a file, and notes on the others."""
    from pcaexact.problem.tables.label_columns import finding_for

    used, notes = [], []
    for index in numeric:
        name, cells = columns[index]
        # A `Fraction` is a number beyond doubt, and Python refuses to print a very long integer.
        opening = [
            str(c) for c in cells[:50] if isinstance(c, str | float) or (type(c) is int and abs(c) < 1e40)
        ]
        is_plain = len(opening) == len(cells[:50])
        finding = finding_for(name, opening, len(numeric) - 1) if is_plain else None
        notes += [finding.note(f"column `{name}`")] if finding else []
        used += [] if finding and finding.is_sure else [index]
    return used, notes


def _refuse_summary(label_columns: list[Sequence[Any]], place: Place) -> None:
    from pcaexact.problem.tables.summary_rows import label_of, summary_error

    for cells in label_columns:
        for label in (label_of(cell) for cell in reversed(list(cells[-10:])) if isinstance(cell, str)):
            if label is None:
                break
            if label.is_clear and list(cells).count(label.text) == 1:
                raise summary_error(label.text, place)


def _is_text(cells: list[Any]) -> bool:
    """Whether a column holds words and no number. A gap among words is a float NaN in pandas."""
    found = False
    for cell in cells:
        if isinstance(cell, str) and not is_numeric(cell):
            found = True
        elif not (cell is None or _is_a(cell, "pandas.api.typing", "NAType") or cell != cell):
            return False
    return found


def _entries(rows: Sequence[Sequence[Any]], place: Place, names: Sequence[str] = ()) -> Numbers | Formulas:
    width = width_of(rows, [place])
    blocks, step = BlockList(width, place), rows_per_block(width)
    for start in range(0, len(rows), step):
        cells = list(chain.from_iterable(rows[start : start + step]))
        types = set(map(type, cells))
        if len(cells) >= _MANY_CELLS and types <= {int, float} and (block := _by_numpy(cells, width)):
            blocks.append(block)
        elif scaled := _scaled(cells, types):
            blocks.add(scaled)
        else:
            return entries_of([_written(row, n, names, place) for n, row in enumerate(rows, 1)], place)
    return blocks.numbers()


def _by_numpy(cells: list[float], width: int) -> Block | None:
    from pcaexact.problem.number_arrays import block_of

    return block_of(cells, width)


def _scaled(cells: list[Any], types: set[type]) -> Scaled | None:
    """The quick routes, for cells that are all ints, floats or decimal strings."""
    if types == {str}:
        return scaled_decimals(cells)
    if not types <= {int, float}:
        return None
    try:
        hypot(*cells)
    except OverflowError:  # an int beyond the floats, which must meet the limit on digits
        return None
    return (cells, 1) if types == {int} else scaled_floats(cells) or scaled_decimals(list(map(repr, cells)))


def _written(row: Sequence[Any], number: int, names: Sequence[str], place: Place) -> Written:
    cells = []
    for index, value in enumerate(row):
        try:
            cells.append(_spelling(value))
        except InputError as error:
            column = f"`{names[index]}`" if names else index + 1
            raise InputError(f"row {number}, column {column} {error.cause}", place) from None
    return Written(cells, place)


def _spelling(value: Any) -> str:
    """One entry in the notation."""
    if isinstance(value, str):
        return value
    if _is_a(value, "sympy", "Basic"):
        from pcaexact.problem.sympy_entries import notation_of

        return notation_of(value)
    if isinstance(value, Integral | fmpz) and not isinstance(value, bool):
        return str(fmpz(int(value)))
    if isinstance(value, Fraction | fmpq):
        return str(fmpq(value.numerator, value.denominator))
    if isinstance(value, Real | Decimal) and not isinstance(value, bool):
        if not Decimal(str(value)).is_finite():
            raise InputError(f"is {value}, not a finite number")
        return str(value)
    raise InputError(f"is {repr(value)[:40]}, not a number")
