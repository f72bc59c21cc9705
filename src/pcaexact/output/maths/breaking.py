"""Breaking a formula into lines: at relations first, then between terms, and only then inside a term."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import inf

from pcaexact.output.maths.boxes import (
    NOTHING,
    Array,
    Box,
    Bracket,
    Digits,
    Fence,
    Fraction,
    Gap,
    Large,
    Letter,
    Marked,
    Operator,
    Radical,
    Row,
    Script,
    Sign,
    Word,
    enclosed,
    is_tall,
    listed,
    row,
)

Measure = Callable[[Box], float]
"""The width of a box, in digits."""

PAGE_WIDTH = 76
"""The digits that fit in a displayed line of a typeset page."""
NESTED_INDENT = 5
"""The digits by which a list or a note narrows that line."""
PAGE_ROWS = 45
"""The rows of a matrix that fit on a typeset page."""
_BREAKS = (Gap.CLOSED, Gap.SLIGHT, Gap.THIN, Sign("/"))
_SIGNS = {"/": 1, ",": 0.6, "…": 2.7, "⋯": 2.7}
_GAPS = {Gap.CLOSED: 0, Gap.SLIGHT: 0.2, Gap.THIN: 0.4, Gap.COMMA: 0.9, Gap.INDENT: 2}


@dataclass(frozen=True, slots=True)
class Lines:
    """Lines that start one under another, to the right of the head."""

    head: Box
    lines: tuple[Box, ...]


def typeset_width(box: Box) -> float:
    """A slight overestimate of the width in Computer Modern."""
    match box:
        case Digits():  # the commonest come first
            return len(box.text) - 0.4 * ("." in box.text)
        case Row():
            return sum(map(typeset_width, box.items))
        case Operator():
            return 4.5 if box.text in "⟹⟸⟺" else 2.7 if box.relation else 2.5
        case Sign():
            return _SIGNS.get(box.text, 1.7)
        case Gap():
            return _GAPS[box]
        case Letter(text) | Word(text):
            return sum(1.6 if letter.isupper() or letter in "mw" else 1.1 for letter in text)
        case Marked(base):
            return typeset_width(base)
        case Large(text):
            return max(3, 1.3 * len(text))
        case Script(Large() as sign, below, above):
            return max(
                typeset_width(sign), *(0.85 * typeset_width(part or NOTHING) for part in (below, above))
            )
        case Bracket():
            return 1.5 if box.tall else 0.8
        case Fraction(top, bottom):
            return max(typeset_width(top), typeset_width(bottom)) + 0.5
        case Radical(inside):
            return typeset_width(inside) + 1.8
        case Script(base, below, above):
            return typeset_width(base) + 0.85 * max(typeset_width(part or NOTHING) for part in (below, above))
        case Fence(inside):
            return typeset_width(inside) + (3.5 if is_tall(inside) else 1.7)
        case Array(rows):
            columns = [max(map(typeset_width, column)) + 2 for column in zip(*rows, strict=True)]
            height = sum(2.3 if any(map(is_tall, cells)) else 1 for cells in rows)
            return sum(columns) + 1.5 if height <= PAGE_ROWS else inf


def broken(terms: list[Box], width: float = PAGE_WIDTH, measure: Measure = typeset_width) -> Lines:
    """A chain in lines of this width, aligned at its first relation where the head is short."""
    head, *links = terms
    if measure(whole := row(*terms)) <= width:
        return Lines(NOTHING, (whole,))
    room = width - measure(head)
    if links and room >= 0.6 * width and not any(room < measure(link) <= width - 2 for link in links):
        lines = _filled(links, room, measure, ())
        if max(map(measure, lines)) <= room:
            return Lines(head, tuple(lines))
    return Lines(NOTHING, tuple(_filled(terms, width, measure, (Gap.INDENT,))))


def _filled(terms: list[Box], width: float, measure: Measure, margin: tuple[Box, ...]) -> list[Box]:
    """Whole terms share a line where they fit. One that is too long for any line is wrapped."""
    lines: list[list[Box]] = []
    used = 0.0
    for term in terms:
        if lines and used + (size := measure(term)) <= width:
            lines[-1].append(term)
            used += size
            continue
        lines.append([*margin] if lines else [])
        used = start = measure(Row(tuple(lines[-1])))
        hanging = (*margin, Gap.INDENT) if len(lines) > 1 or not margin else margin
        room = width - measure(Row(hanging))
        for piece in [term] if used + measure(term) <= width else _fitting(term, room, measure):
            if used + (size := measure(piece)) > width and used > start:
                lines.append([*hanging])
                used = measure(Row(hanging))
            lines[-1].append(piece)
            used += size
    return [Row(tuple(line)) for line in lines]


def _fitting(box: Box, room: float, measure: Measure) -> list[Box]:
    """Pieces that fit with the signs and brackets that cling to them."""
    for slack in (4, 8, 16, 32):
        found = pieces(box, room - slack, measure)
        if all(measure(piece) <= room for piece in found):
            break
    return found


def pieces(box: Box, room: float, measure: Measure = typeset_width, *, rigid: float = 0) -> list[Box]:
    """The box cut wherever a line may break, leaving whole each part that fits in the room.

    A fraction, radical, number or matrix takes a form that can be cut once it is also wider than `rigid`.
    """
    if measure(box) <= room:
        return [box]
    groups: list[list[Box]] = [[]]
    for atom in _atoms(box, max(room, 8), measure, rigid):
        if groups[-1] and (isinstance(atom, Operator) or atom in _BREAKS):
            groups.append([])
        groups[-1].append(atom)
        if atom is Gap.COMMA:
            groups.append([])
    return [row(*group) for group in groups if group]


def _atoms(box: Box, room: float, measure: Measure, rigid: float) -> Iterator[Box]:
    waiting = [box]
    while waiting:
        box = waiting.pop()
        size = measure(box)
        parts = _opened(box) if size > room else None
        if not parts and size > (limit := max(room, rigid)):
            parts = _reshaped(box, limit, measure)
        if parts:
            waiting += reversed(parts)
        else:
            yield box


def _opened(box: Box) -> list[Box] | None:
    match box:
        case Row(items):
            return list(items)
        case Fence(inside, pair):
            tall = is_tall(inside)
            return [Bracket(pair[0], True, tall), inside, Bracket(pair[1], False, tall)]
        case Script(base) if parts := _opened(base):
            return [*parts[:-1], replace(box, base=parts[-1])]
    return None


def _reshaped(box: Box, room: float, measure: Measure) -> list[Box] | None:
    match box:
        case Fraction(Row() as top, bottom) if measure(bottom) < room / 2:
            return [Fraction(Digits("1"), bottom), Gap.SLIGHT, Fence(top)]
        case Fraction(top, bottom):
            return [enclosed(top), Operator("/"), enclosed(bottom)]
        case Radical(inside):
            return [Sign("√"), Fence(inside)]
        case Digits(text) | Word(text):
            step = int(room * len(text) / measure(box)) or 1
            runs = [replace(box, text=text[start : start + step]) for start in range(0, len(text), step)]
            parts: list[Box] = [part for run in runs for part in (Gap.CLOSED, run)]
            return parts[1:] if runs[1:] else None
        case Script(Array() as array, below, above):
            return [Script(Fence(array), below, above)]
        case Array():
            return _column_groups(box, room, measure) or [_by_rows(box)]
    return None


def _column_groups(array: Array, room: float, measure: Measure) -> list[Box]:
    """A wide matrix as groups of columns that each fit, joined by dots; nothing if one column is too wide."""
    dots = row(Gap.THIN, Sign("⋯"), Gap.THIN)
    frame = measure(Array(((NOTHING,),)))
    spare = room - frame - measure(dots)
    starts, used = [0], 0.0
    for place, column in enumerate(zip(*array.rows, strict=True)):
        size = measure(Array(tuple((cell,) for cell in column))) - frame + 2
        if size > spare:
            return []
        if (used := used + size) > spare:
            starts.append(place)
            used = size
    end = len(array.rows[0])
    parts: list[Box] = []
    for start, stop in zip(starts, [*starts[1:], end], strict=True):
        pair = (" " if start else array.pair[0]) + (" " if stop < end else array.pair[1])
        group = Array(tuple(cells[start:stop] for cells in array.rows), pair)
        parts += [Gap.CLOSED, row(dots, group)] if start else [group]
    return parts


def _by_rows(array: Array) -> Box:
    """A matrix as the notation writes it, which may break after any entry."""
    if len(array.rows[0]) == 1:
        rows = listed([cell for (cell,) in array.rows])
    else:
        rows = listed([listed(list(cells), "[]") for cells in array.rows], "[]")
    return row(Word("det"), rows) if array.pair == "||" else rows
