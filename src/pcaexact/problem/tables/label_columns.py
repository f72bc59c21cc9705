"""Columns of numbers that measure nothing: identifiers, row numbers, dates and seasons."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from pcaexact.problem.tables.csv_cells import is_missing, is_season, is_year
from pcaexact.problem.tables.marker_words import (
    COUNTERS,
    DATES,
    IDENTIFIERS,
    NUMBERED,
    QUANTITIES,
    SAMPLES,
    words_of,
)

_LONG_RUN = 10
"""A textbook's variable may read 1, 2, 3, 4. One that counts this far numbers the rows."""
_YEAR, _MONTH, _DAY = r"(?:19|20)\d\d", r"(?:0[1-9]|1[0-2])", r"(?:0[1-9]|[12]\d|3[01])"
_DATE = rf"{_YEAR}{_MONTH}{_DAY}(?:\d{{4}}|\d{{6}})?|{_YEAR}/(?:{_MONTH}|[1-9])|(?:{_MONTH}|[1-9])/{_YEAR}"


class Finding(NamedTuple):
    what: str
    is_sure: bool
    """If not, the column is analysed all the same."""

    def note(self, column: str) -> str:
        if self.is_sure:
            return f"left out {column}, which {self.what}; `columns` can bring it back"
        return f"{column} {self.what} but is analysed; `columns` can leave it out"


def finding_for(name: str | None, cells: Sequence[str], others: int) -> Finding | None:
    """`cells` are a column's first ones, and `others` counts the table's other columns of numbers.

    The name is None in a table without a header.
    """
    words = words_of(name or "")
    filled = [cell.removesuffix(".0").removesuffix(".") for cell in cells if not is_missing(cell)]
    if not filled:
        return None
    if are_dates(filled, words):
        return Finding("holds dates or seasons", True)
    if 2 * sum(bool(re.fullmatch(r"\d+ ?[-–] ?\d+", cell)) for cell in filled) > len(filled):
        return Finding("holds ranges", True)
    if _are_pairs(filled):
        return Finding("holds pairs of numbers", True)
    is_code = "code" in words and "of" not in words and len(set(filled)) == len(filled)
    if (is_code or _names_identifiers(words)) and not any(
        re.fullmatch(r"[-+−]?\d*[.,]\d+", cell) for cell in filled
    ):
        return Finding("identifies the samples", True)
    while filled and not filled[-1].isdecimal() and not any(map(str.isdecimal, filled[-1])):
        filled.pop()  # the label of a closing row, which is judged with that row
    if len(filled) < 2 or not all(cell.isdecimal() and len(cell) < 40 for cell in filled):
        return None
    if name == "" or _names_a_numbering(words):
        return _named_numbering(words, filled) or _unnamed_numbering(name, filled, others)
    return _unnamed_numbering(name, filled, others)


def mostly_counts(cells: Sequence[str]) -> bool:
    """Whether whole numbers rise, mostly by one, as row numbers do after a few rows were removed."""
    if not all(cell.isdecimal() and len(cell) < 40 for cell in cells):
        return False
    steps = [b - a for a, b in pairwise(map(int, cells)) if a != b]
    return bool(steps) and 2 * steps.count(1) > len(steps) and (len(steps) > 3 or min(steps) > 0)


def are_dates(cells: Sequence[str], words: Sequence[str] = ()) -> bool:
    """`words` are those of the column's name. One cell alone may be a fraction, but not a whole column."""

    def all_match(pattern: str) -> bool:
        return all(re.fullmatch(pattern, cell) for cell in cells)

    if any(map(is_season, cells)) and all(is_season(cell) or is_year(cell) for cell in cells):
        return True
    if all_match(r"\d\d?/\d\d?") and any(re.search(r"\b0\d", cell) for cell in cells):
        return True  # nobody writes a fraction as 03/04
    is_named = not DATES.isdisjoint(words) and "to" not in words  # but `sales to date` is a sum of money
    return all_match(_DATE) or (is_named and all_match(rf"\d{{5,}}|\d+/\d+|(?:{_YEAR}|{_DAY})\.{_MONTH}"))


def _are_pairs(cells: list[str]) -> bool:
    """`120/80` and `130/85` are neither marks out of a total nor fractions in lowest terms."""
    if not all(re.fullmatch(r"\d{2,4}/\d{2,4}", cell) for cell in cells):
        return False
    pairs = [tuple(map(int, cell.split("/"))) for cell in cells]
    is_unreduced = any(gcd(*pair) > 1 for pair in pairs)
    return is_unreduced and all(a > b for a, b in pairs) and len({b for _, b in pairs}) > 1


def _names_identifiers(words: list[str]) -> bool:
    """`student_id`, `ID alumno` and `studentid`, but not `lipid`."""
    ends = {*words[:1], *words[-1:]}
    return bool(ends & IDENTIFIERS) or any(w.endswith("id") and w[:-2] in SAMPLES | NUMBERED for w in ends)


def _names_a_numbering(words: list[str]) -> bool:
    """`No.`, `Subject` and `Roll number`, but not `number of rooms` or `price index`."""
    known = COUNTERS | SAMPLES | NUMBERED
    return bool(words) and all(
        any(word[:cut] in known and word[cut:] in COUNTERS for cut in range(3, len(word))) or word in known
        for word in words
    )


def _named_numbering(words: list[str], cells: list[str]) -> Finding | None:
    """The name is not enough: `NO` is also a gas, and `obs` an observed count."""
    may_be_prices = words in (["index"], ["indice"]) and int(cells[0]) > 1 and len(cells) < _LONG_RUN
    if mostly_counts(cells) and not may_be_prices:
        return Finding("numbers the rows", True)
    if not words:
        return None
    is_vague = len(words) == 1 and words[0] in COUNTERS | NUMBERED
    if len(set(cells)) == len(cells) and not is_vague:
        return Finding("identifies the samples", True)
    return Finding("may only label the samples", False)


def _unnamed_numbering(name: str | None, cells: list[str], others: int) -> Finding | None:
    if len(set(cells)) == len(cells) and len(set(map(len, cells))) == 1 and re.match(r"00\d", min(cells)):
        return Finding("identifies the samples", True)
    if others < 2 or len(cells) < 4 or any(b - a != 1 for a, b in pairwise(map(int, cells))):
        return None
    # One letter is a variable, but R calls the row numbers that it reads back `X`.
    is_variable = bool(re.fullmatch(r"(?![iX]$)\w_?\d*|.*[(\[].*", name or ""))
    is_quantity = is_variable or is_year(cells[0]) or not QUANTITIES.isdisjoint(words_of(name or ""))
    return Finding("counts the rows", len(cells) >= _LONG_RUN and not is_quantity)
