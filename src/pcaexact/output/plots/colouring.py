"""The column that colours the samples."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from flint import fmpq, fmpz_mat

from pcaexact import limits
from pcaexact.errors import InputError, suggestion
from pcaexact.problem.python_givens import given_from_python
from pcaexact.problem.statement import Block, Given, Numbers
from pcaexact.teach.numbers import decimal_or_fraction


class Labels(NamedTuple):
    name: str
    values: Sequence[str]
    """One for each sample."""
    groups: Sequence[str]
    """Numbers in order of size, and words as they first appear."""


def labels_of(given: Given, name: str | None) -> Labels | None:
    """Without a name, the first text column that sorts the samples into a few groups."""
    if name is None:
        found = (_labels(name, values) for name, values in given.labels.items())
        return next((x for x in found if 1 < len(x.groups) <= min(limits.GROUPS, len(x.values) // 2)), None)
    text = _matching(name, list(given.labels))
    labels = _labels(text, given.labels[text]) if text else _labels(name, _codes(given, name))
    if (count := len(labels.groups)) > limits.GROUPS:
        cause = f"`{labels.name}` has {count:,} different values, and a legend can tell {limits.GROUPS} apart"
        raise InputError(cause, given.place)
    return labels


def set_aside(given: Given, name: str) -> Given:
    """Classes that are coded as numbers are labels, and no part of what is analysed."""
    found, width = _matching(name, given.columns), len(given.columns)
    if found is None or width < 2 or not isinstance(given.table, Numbers):
        return given
    others = [j for j in range(width) if j != given.columns.index(found)]
    selection = fmpz_mat([[int(i == j) for j in others] for i in range(width)])
    return replace(
        given,
        table=Numbers(tuple(Block.of(b.numerators * selection, b.denominator) for b in given.table.blocks)),
        columns=tuple(given.columns[j] for j in others),
        labels={**given.labels, found: _codes(given, found)},
        notes=(*given.notes, f"left out the label column `{found}`"),
    )


def _labels(name: str, values: Sequence[str]) -> Labels:
    groups = list(dict.fromkeys(values))
    if len(groups) <= limits.GROUPS and all(
        re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{1,15})?", x) for x in groups
    ):
        groups.sort(key=Fraction)
    return Labels(name, values, groups)


def _matching(name: str, names: Sequence[str]) -> str | None:
    return (
        name if name in names else next((x for x in names if x.casefold() == name.strip().casefold()), None)
    )


def _codes(given: Given, name: str) -> tuple[str, ...]:
    """A column of numbers, which is either analysed or one of the CSV file's that `columns` passed over."""
    found = _matching(name, given.columns)
    if found is None and given.csv and given.columns:
        given = given_from_python(data=Path(given.csv), columns=[name])
        found = given.columns[0]
    if found is None or not isinstance(given.table, Numbers):
        names = [*given.labels, *given.columns]
        hint = suggestion(name, names) if names else "labels come from a table whose columns have names"
        raise InputError(f"there is no column `{name}`", given.place, hint=hint)
    j, codes = given.columns.index(found), list[str]()
    for block in given.table.blocks:
        cells = list(map(int, block.numerators.entries()[j :: block.shape[1]]))
        spelled = {x: decimal_or_fraction(fmpq(x, block.denominator), 15) for x in set(cells)}
        codes += map(spelled.__getitem__, cells)
    return tuple(codes)
