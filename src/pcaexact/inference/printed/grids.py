"""Tables: consecutive rows that have numbers in the same columns, between bars or white space."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from pcaexact.inference.printed.hint_words import NUMBERED_COMPONENT
from pcaexact.inference.printed.labels import Label, label_of
from pcaexact.inference.printed.lexemes import Lexeme
from pcaexact.inference.printed.sightings import Entry, Sighting, entry_of
from pcaexact.inference.printed.terms_in_text import term_of

_Cell = Sequence[Lexeme]
_IN_NUMBERS = ("number", "operator", "function", "open", "close")


class _Row(NamedTuple):
    cells: Sequence[_Cell]
    entries: Sequence[Entry | None]
    is_ruled: bool

    @property
    def pattern(self) -> tuple[bool, ...]:
        """Which cells hold numbers. A row's name may be missing or be several words."""
        filled = tuple(entry is not None for entry in self.entries)
        return filled if self.is_ruled else filled[1:]


def tables_in(lexemes: Sequence[Lexeme]) -> Iterator[Sighting]:
    """Each table, then its columns and its rows. The bars of a ruled row are marked as cell borders."""
    rows = [_row(line) for line in _lines(lexemes)]
    header: Sequence[_Cell] = ()
    for pattern, group in groupby((row for row in rows if row.cells), key=lambda row: row.pattern):
        body = list(group)
        if len(body) > 1 and _counts_columns(body[0]):
            header, body = body[0].cells, body[1:]
        if len(body) > 1 and any(pattern):
            yield from _views(body, header)
        elif sum(pattern) > 1 and body[0].is_ruled:
            yield _row_view(body[0], _under_headings(body, header)[0])
        header = header if any(pattern) and not _counts_columns(body[-1]) else body[-1].cells


def _lines(lexemes: Sequence[Lexeme]) -> Iterator[list[Lexeme]]:
    for is_end, line in groupby(lexemes, key=lambda lexeme: lexeme.kind == "newline"):
        if not is_end:
            yield [lexeme for lexeme in line if lexeme.kind != "edge"]


def _row(line: Sequence[Lexeme]) -> _Row:
    bars = [lexeme for lexeme in line if lexeme.text == "|" and lexeme.zone != "maths"]
    is_boxed = bars and line[0] is bars[0] and line[-1] is bars[-1]
    if is_boxed or not any(lexeme.kind == "relation" for lexeme in line):
        for bar in bars:
            bar.kind = "cell"
    if not any(lexeme.kind in ("number", "word", "name") for lexeme in line):
        return _Row((), (), False)
    cells: list[list[Lexeme]] = [[]]
    for lexeme in line[line[0].text == "|" : len(line) - (line[-1].kind == "cell")]:
        if lexeme.kind == "cell":
            cells.append([])
        else:
            cells[-1].append(lexeme)
    if len(cells) > 1:
        return _Row(cells, [_entry(cell) for cell in cells], True)
    return _spaced_row([lexeme for lexeme in line if lexeme.kind != "cell"])


def _spaced_row(line: Sequence[Lexeme]) -> _Row:
    """The numbers that end a line, and the words before them as one cell."""
    end = len(line) - (line[-1].text in ("⎤", "⎥", "⎦"))
    numbers: list[_Cell] = []
    while end and line[end - 1].kind == "number" and line[end - 1].zone != "code":
        start = end - 1 - (end > 1 and line[end - 2].text == "-" and not line[end - 1].is_spaced)
        numbers.insert(0, line[start:end])
        end = start - (start > 0 and line[start - 1].kind == "comma")
    is_sentence = len(numbers) == 1 and (line[-1].zone != "output" or end > 4)
    if not numbers or is_sentence or (end and line[end - 1].kind == "operator") or line[-1].zone == "maths":
        return _Row([[lexeme] for lexeme in line if lexeme.kind in ("word", "name")] or [[]], [None], False)
    if len(numbers) == 1 and end and line[end - 1].kind in ("relation", "stop"):
        return _Row([[]], [None], False)
    return _Row([line[:end], *numbers], [None, *map(_entry, numbers)], False)


def _entry(cell: _Cell) -> Entry | None:
    """A cell's number, or the result of the sum that it holds."""
    start = max((index + 1 for index, lexeme in enumerate(cell) if lexeme.kind == "relation"), default=0)
    if not cell[start:] or any(lexeme.kind not in _IN_NUMBERS for lexeme in cell[start:]):
        return None
    term = term_of(cell[start:])
    return entry_of(term.node, term.lexeme_at(term.node)) if term.node else None


def counts_up(entries: Sequence[Entry]) -> bool:
    """Whether these are 0, 1, 2, … or 1, 2, 3, …"""
    first = entries[0].value
    return first in (0, 1) and all(e.value == first + k and not e.radius for k, e in enumerate(entries))


def _counts_columns(row: _Row) -> bool:
    """pandas heads unnamed columns with 0, 1, 2."""
    entries = [entry for entry in row.entries if entry]
    return len(entries) > 1 and not row.is_ruled and counts_up(entries) and not entries[0].value


def _views(body: Sequence[_Row], header: Sequence[_Cell]) -> Iterator[Sighting]:
    places = [place for place, entry in enumerate(body[0].entries) if entry]
    grid = _under_headings(body, header)
    height, width = len(grid), len(places)
    label = _label([lexeme for cell in header for lexeme in cell][-12:])
    if width > 1:
        yield Sighting([entry for row in grid for entry in row], (height, width), label, "table")
    skipped = int(width > 1 and counts_up([row[0] for row in grid]))
    if skipped and width > 2:
        yield Sighting([entry for row in grid for entry in row[1:]], (height, width - 1), label, "table")
    for column in range(skipped, width):
        from_end = places[column] - len(body[0].cells)
        heading = _label(header[from_end]) if len(header) >= -from_end and width > 1 else label
        yield Sighting([row[column] for row in grid], (height,), heading, "slice")
    for row, entries in zip(body, grid, strict=True) if width - skipped > 1 else ():
        yield _row_view(row, entries[skipped:])


def _under_headings(body: Sequence[_Row], header: Sequence[_Cell]) -> list[list[Entry]]:
    """The numbers of each row. Headings stand over the last columns, since the first may have none."""
    above = [*[0] * len(body[0].cells), *_components(header)][-len(body[0].cells) :]
    before = _components([row.cells[0] for row in body])
    return [
        [
            entry._replace(component=own or top)
            for entry, top in zip(row.entries, above, strict=False)
            if entry
        ]
        for row, own in zip(body, before, strict=True)
    ]


def _components(headings: Sequence[_Cell]) -> list[int]:
    """The number in each heading that names a component, or else 0. Some programs count from PC0."""
    found = [NUMBERED_COMPONENT.fullmatch(" ".join(at.text for at in cell).lower()) for cell in headings]
    first = min((int(each[1]) for each in found if each), default=1)
    return [int(each[1]) + (first == 0) if each else 0 for each in found]


def _row_view(row: _Row, entries: Sequence[Entry]) -> Sighting:
    return Sighting(entries, (len(entries),), _label(() if row.entries[0] else row.cells[0]), "slice")


def _label(cell: _Cell) -> Label:
    return replace(label_of("", cell, (), is_attached=True), key="")
