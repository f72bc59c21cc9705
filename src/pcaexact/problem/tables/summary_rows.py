"""Rows that sum up the others, such as `Mean` and `SD`. One is left out only if its numbers bear that out.

Floats suffice here, since they only tell such rows from samples and no value comes from them.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cache, partial
from math import fsum, isnan, prod, sqrt
from typing import NamedTuple

from pcaexact.errors import InputError, Place
from pcaexact.problem.tables.csv_cells import approximately
from pcaexact.problem.tables.footnotes import CLOSING_ROWS
from pcaexact.problem.tables.marker_words import NAMESAKES, STATISTICS, words_of

_COINCIDENCE = 1e-4
"""Below this chance, a row that equals the others' sum or mean is in doubt whatever its label."""
_SYMBOLS = {"Σ": "sum", "x̄": "mean"}  # without case and accents, they would be σ and x
_HINT = "remove it; if it is a sample, rename it or move it up"


class Label(NamedTuple):
    text: str
    statistic: str
    is_clear: bool
    """`Total` is, but not `Max` or `Total Recall`."""


def label_of(text: str) -> Label | None:
    spelled = _SYMBOLS.get(text.strip(), text)
    words = words_of(spelled.partition("(")[0]) or words_of(spelled)
    if (whole := "".join(words)) in STATISTICS:
        return Label(text.strip(), STATISTICS[whole], whole not in NAMESAKES)
    found = [STATISTICS[word] for word in words if word in STATISTICS and len(word) > 1]
    return Label(text.strip(), found[0], False) if found else None


def summary_error(label: str, place: Place) -> InputError:
    row = f"the row `{label[:40]}`" if label else "this row"
    return InputError(f"{row} looks like one that sums up the others", place, hint=_HINT)


class Summaries:
    """Looks through a table's rows. Of a long table it gets only the first and last, and computes nothing."""

    def __init__(
        self, rows: Sequence[tuple[int, list[str]]], numeric: Sequence[int], mark: str, *, is_whole: bool
    ) -> None:
        self._rows, self._numeric, self._is_whole = rows, numeric, is_whole
        self._column = cache(lambda column: [approximately(cells[column], mark) for _, cells in rows])
        self._others = sorted(set(range(len(rows[0][1]))) - set(numeric))

    def samples_and_notes(self, file: str) -> tuple[int, list[str]]:
        """How many rows stand above the closing summaries, and what the report says of them."""
        labels, notes = self._labels(), []
        end = self._end_of_samples(labels)
        if end < len(self._rows):
            listed = ", ".join(f"`{labels[row].text}`" for row in range(end, len(self._rows)))
            notes.append(f"left out the summary row{'s' * (end + 1 < len(self._rows))} {listed}")
        for row, label in ((row, label) for row, label in labels.items() if row < end):
            is_closing = all(later in labels for later in range(row, end))
            if self._is_in_doubt(row, end, label, is_closing=is_closing):
                raise summary_error(label.text, Place(file, self._rows[row][0]))
            if label.is_clear or (is_closing and not self._is_whole):
                notes.append(f"the row `{label.text[:40]}` is analysed as a sample")
        for row in range(max(end - 4, 2), end):
            if self._is_unnumbered(row) or self._is_unlabelled_summary(row, end):
                line, cells = self._rows[row]
                raise summary_error(cells[self._others[0]].strip() if self._others else "", Place(file, line))
        return end, notes

    def _labels(self) -> dict[int, Label]:
        """A word that recurs in its column names a group, as `average` does among `good` and `poor`."""
        labels: dict[int, Label] = {}
        for column in dict.fromkeys((*self._others, self._numeric[0])):
            first = 0 if column != self._numeric[0] else max(len(self._rows) - CLOSING_ROWS, 0)
            texts = [cells[column] for _, cells in self._rows[first:]]
            for text, count in Counter(texts).items():
                if label := label_of(text):
                    row = first + texts.index(text)
                    is_subtotal = label.is_clear and row > 1 and self._is(row, label.statistic, range(row))
                    if count == 1 or (is_subtotal and label.statistic in ("sum", "mean")):
                        labels.setdefault(row, label)
        return dict(sorted(labels.items()))

    def _end_of_samples(self, labels: dict[int, Label]) -> int:
        size = len(self._rows)
        for end in range(max(size - CLOSING_ROWS, 2), size):
            closing = range(end, size)
            if all(row in labels for row in closing) and all(
                self._is(row, labels[row].statistic, range(end)) for row in closing
            ):
                is_namesake = len(closing) == 1 and labels[end].text.casefold() in NAMESAKES
                return size if is_namesake else end
        return size

    def _is_in_doubt(self, row: int, end: int, label: Label, *, is_closing: bool) -> bool:
        sums_up_above = row > 1 and self._is(row, label.statistic, range(row))
        if not label.is_clear:
            return sums_up_above and (is_closing or label.statistic in ("sum", "mean"))
        groups = range(row + 1, end), [other for other in range(end) if other != row]
        sums_up_others = any(len(rows) > 1 and self._is(row, label.statistic, rows) for rows in groups)
        return is_closing or sums_up_above or sums_up_others

    def _is_unnumbered(self, row: int) -> bool:
        """Whether a word stands where every row above has its number."""
        return any(
            self._rows[row][1][column].strip().replace(" ", "").replace(".", "").isalpha()
            and all(cells[column].strip().isdecimal() for _, cells in self._rows[:row])
            for column in self._others[:1]
        )

    def _is_unlabelled_summary(self, first: int, end: int) -> bool:
        """For a label in a language that is not listed, or none at all, the numbers must speak."""
        above = range(first)
        if not (self._is(first, "sum", above) or self._is(first, "mean", above)):
            return False
        if not all(any(self._is(row, name, above) for name in _FORMULAS) for row in range(first + 1, end)):
            return False
        for column in self._others[:1]:
            if not self._rows[first][1][column].strip() and all(c[column] for _, c in self._rows[:first]):
                return True
        cells = ((self._column(column), row) for column in self._numeric for row in range(first, end))
        chance = prod(_chance(values[row], values[:row]) for values, row in cells)
        # A textbook may put one point at the mean, but will hardly follow it with the deviations.
        return first > 2 and chance < _COINCIDENCE * (1 if first + 1 == end else 10)

    def _is(self, row: int, statistic: str, others: Sequence[int]) -> bool:
        """Whether every number in the row is this statistic of the other rows, as far as it is printed."""
        if not self._is_whole:
            return False
        return any(self._agrees(row, formula, others) for formula in _FORMULAS[statistic])

    def _agrees(self, row: int, formula: Callable[[list[float]], float], others: Sequence[int]) -> bool:
        compared = False
        for values in map(self._column, self._numeric):
            if not isnan(printed := values[row]):
                known = [values[other] for other in others if not isnan(values[other])]
                slack = min(_last_place(printed), 1) / 2 + 1e-9 * abs(printed)
                if len(known) < 2 or abs(formula(known) - printed) > slack:
                    return False
                compared = True
        return compared


def _last_place(value: float) -> float:
    """0.01 for 1.25, and 100 for 1200."""
    return 10.0 ** int(Decimal(repr(value)).normalize().as_tuple().exponent)


def _chance(value: float, above: list[float]) -> float:
    """Roughly, how often a sample would have just this value."""
    if isnan(value) or not value or value in above:
        return 1
    known = [value, *(other for other in above if not isnan(other))]
    return min(_last_place(value) / (max(known) - min(known)), 1)


def _mean(values: list[float]) -> float:
    return fsum(values) / len(values)


def _variance(values: list[float], ddof: int) -> float:
    mean = _mean(values)
    return fsum((value - mean) ** 2 for value in values) / (len(values) - ddof)


def _median(values: list[float]) -> float:
    ordered, middle = sorted(values), len(values) // 2
    return (ordered[middle] + ordered[~middle]) / 2


_FORMULAS: dict[str, list[Callable[[list[float]], float]]] = {
    "sum": [fsum],
    "mean": [_mean],
    "deviation": [lambda values: sqrt(_variance(values, 1)), lambda values: sqrt(_variance(values, 0))],
    "variance": [partial(_variance, ddof=1), partial(_variance, ddof=0)],
    "error": [lambda values: sqrt(_variance(values, 1) / len(values))],
    "median": [_median],
    "minimum": [min],
    "maximum": [max],
    "range": [lambda values: max(values) - min(values)],
    "count": [len],
}
