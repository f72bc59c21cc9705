"""Which entry each label names. Labels that do not plainly count the entries leave the answer unread.

l2, l1     2, 1          sy, sx     2, 1          λ, λ     1, 2, as they are written
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import product, takewhile

from pcaexact.errors import InputError
from pcaexact.grading.typed.expectation import Question, family_and_component

LABEL = r"\\?(?:[^\W\d]|№)[\w\\{}№'\u0300-\u036f\u0900-\u0dff]{0,30}(?: ?\([\w, ]{1,12}\))?"
_SERIES = ("123456789", "012345678", "xyz", "abcdef", "ijk", "pqr", "uvw", "αβγ")
_COLUMN_NAMES = re.compile(r"(?:[vuzew]|col|column|eigenvector|vector|component)?№?\d|[xyz]")
_TWO_BY_TWO = {"a": (0, 0), "b": (0, 1), "c": (1, 0), "d": (1, 1), "cov": (0, 1), "covariance": (0, 1)}
_ROW_NAMES = re.compile(r"(?:r|row|p|point|sample)№?\d")


def plain(label: str) -> str:
    """`x̄_{1}` and `X 1` are both `x1`."""
    text = re.sub(r"\\(?:bar|hat|vec|overline|mathbf)", "", label.replace("№", "\0"))
    letters = unicodedata.normalize("NFKD", text).lower().replace("\0", "№")
    return re.sub(r"[\s_{}\\()'\u0300-\u036f]", "", letters)


def number_in(label: str) -> int | None:
    numbers = set(re.findall(r"\d{1,6}", plain(label)))
    if len(numbers) > 1:
        raise InputError(f"it is not plain what `{label}` names")
    return int(numbers.pop()) if numbers else None


def refuse_other_component(labels: Sequence[str], question: Question) -> None:
    """For the labels of a whole answer. `λ_2 = 6` does not say that λ_1 is 6."""
    for label in labels if question.component else ():
        is_name = not re.search(r"[-+*/^|\[√]|\((?!\d\))", label)
        if is_name and number_in(label) not in (None, question.component):
            raise InputError(f"the answer calls itself `{label.replace('№', 'number ')}`")


def places(labels: Sequence[str], question: Question) -> list[int]:
    """The place that each label names, from 0."""
    names = list(map(plain, labels))
    are_roots = family_and_component(question.quantity)[0] == "eigenvalues"
    if len(set(names)) == 1 and number_in(names[0]) is None and (are_roots or names[0] not in "xyz"):
        return list(range(len(names)))
    start, end = _alike(names), _alike([name[::-1] for name in names])
    differing = [name[start : len(name) - end] for name in names]
    refuse_other_component([names[0][:start], names[0][len(names[0]) - end :]], question)  # v21, v22
    numbers = ["".join(dict.fromkeys(re.findall(r"\d+", name))) for name in names]
    for marks, series in product((names, differing, numbers), (list(map(plain, question.columns)), *_SERIES)):
        if sorted(marks) == sorted(series[: len(marks)]):
            return [series.index(mark) for mark in marks]
    raise InputError("it is not plain which entries its labels name")


def _alike(names: Sequence[str]) -> int:
    """How many letters they all begin with."""
    return len(list(takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))))


def name_columns(labels: Sequence[str]) -> bool:
    """Whether the labels are those of a matrix's columns, as `v1` is, or of its rows."""
    for pattern in (_ROW_NAMES, _COLUMN_NAMES):
        if all(pattern.fullmatch(plain(label)) for label in labels):
            return pattern is _COLUMN_NAMES
    raise InputError("it is not plain whether its labels name rows or columns")


def cell_named(label: str) -> tuple[int, int] | None:
    """The row and the column, from 0, of `c12`, `var(x)` or `cov(x, y)`."""
    name = plain(label).replace(",", "")
    if name in _TWO_BY_TWO:
        return _TWO_BY_TWO[name]
    if found := re.fullmatch(r"[^\W\d]+([1-9])([1-9])|covx([1-9])x([1-9])", name):
        row, column = (int(digit) - 1 for digit in found.groups() if digit)
        return row, column
    if found := re.fullmatch(r"var([xyz])|(?:cov|[csσ]|)([xyz])([xyz])", name):
        axes = ["xyz".index(letter) for letter in found.groups() if letter]
        return axes[0], axes[-1]
    return None
