"""Plain text for a terminal or a file."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from pcaexact.catalogue import say
from pcaexact.output.formats.plain import hung, marks, plain
from pcaexact.output.formats.tables import GUTTER, Column, fitted, rows_of
from pcaexact.output.maths.terminal import terminal_lines
from pcaexact.plain_text import columns, cut_to
from pcaexact.teach import document as doc
from pcaexact.teach.document import Block, Document, Text

WIDTH = 80
_NARROWEST = 24
_INDENT = "    "
_TIE = "\0"  # a space inside a formula; no text that reaches us holds this character


def whole(document: Document) -> bytes:
    return document_text(document).encode()


def part(section: doc.Section) -> str:
    return "\n".join(_block(section, WIDTH, 1))


def document_text(document: Document, width: int = WIDTH) -> str:
    width = max(width, _NARROWEST)
    top = _underlined(document.title, "═", width) + _wrapped(document.subtitle, width)
    return "".join(f"{line}\n" for line in _spaced([top, _blocks(document.blocks, width, 1)]))


def blocks_text(blocks: Iterable[Block], width: int = WIDTH) -> str:
    """Some blocks alone, such as one step of a solution."""
    return "".join(f"{line}\n" for line in _blocks(blocks, max(width, _NARROWEST), 1))


def _blocks(blocks: Iterable[Block], width: int, level: int) -> list[str]:
    return _spaced(_block(block, width, level) for block in blocks)


def _spaced(groups: Iterable[list[str]]) -> list[str]:
    return [line for group in groups if group for line in ("", *group)][1:]


def _block(block: Block, width: int, level: int) -> list[str]:
    match block:
        case doc.Written(source):
            return source.split("\n")
        case doc.Section(heading, blocks):
            title = _underlined(heading, "─" if level == 1 else "┄", width)
            return _spaced([title, _blocks(blocks, width, level + 1)])
        case doc.Paragraph(text):
            return _wrapped(text, width)
        case doc.Equation():
            return hung(_INDENT, _INDENT, _equation(block, width - len(_INDENT)))
        case doc.Note(blocks, label):
            return hung("┃ ", "┃ ", _wrapped(label, width - 2) + _blocks(blocks, width - 2, level))
        case doc.Listing(items):
            labels = marks(block)
            room = max(map(len, labels), default=0) + 1
            entries = [
                hung(label.ljust(room), " " * room, _blocks(item, width - room, level) or [""])
                for label, item in zip(labels, items, strict=True)
            ]
            tight = all(len(entry) == 1 for entry in entries)
            return [line for (line,) in entries] if tight else _spaced(entries)
        case doc.Table(header):
            return _spaced(
                hung("  ", "  ", _table(group, bool(header))) for group in fitted(block, width - 2)
            )
        case doc.Figure(_, caption):
            return _wrapped(("[", say("solutions.picture.label"), " ", caption, "]"), width)
        case doc.AnswerSpace(lines):
            return [""] * (lines - 1) + ["." * width]


def _underlined(heading: Text, rule: str, width: int) -> list[str]:
    lines = _wrapped(heading, width)
    return [*lines, rule * max(map(columns, lines))] if lines else []


def _equation(equation: doc.Equation, width: int) -> list[str]:
    lines, main = terminal_lines(equation.maths, width)
    if not (reason := plain(equation.reason).strip()):
        return lines
    if columns(lines[main]) + 4 + columns(reason) + 2 <= width and "\n" not in reason:
        lines[main] = _padded(lines[main], width - columns(reason) - 2) + f"({reason})"
        return lines
    return lines + hung("  ", "  ", _wrapped(("(", equation.reason, ")"), width - 2))


def _table(group: list[Column], headed: bool) -> list[str]:
    lines = []
    for place, cells in enumerate(rows_of(group)):
        wrapped = [_wrapped(cell, column.width) for cell, column in zip(cells, group, strict=True)]
        for parts in zip_longest(*wrapped, fillvalue=""):
            padded = (_padded(part, c.width, right=c.numeric) for part, c in zip(parts, group, strict=True))
            lines.append((" " * GUTTER).join(padded))
        if headed and place == 0:
            lines.append((" " * GUTTER).join("─" * column.width for column in group))
    return lines


def _padded(text: str, width: int, *, right: bool = False) -> str:
    spaces = " " * (width - columns(text))
    return spaces + text if right else text + spaces


def _wrapped(text: Text, width: int) -> list[str]:
    """Lines within the width. A formula stays on one line if it can, and wide letters count twice."""
    lines: list[str] = []
    for given in plain(text, _TIE).strip().splitlines():
        lines.append("")
        for word in _words(given, max(width, 2)):
            if lines[-1] and columns(lines[-1]) + 1 + columns(word) > width:
                lines.append(word)
            else:
                lines[-1] += f" {word}" if lines[-1] else word
    return lines


def _words(line: str, width: int) -> Iterator[str]:
    for word in filter(None, line.split(" ")):
        if columns(word) <= width:
            yield word.replace(_TIE, " ")
        elif _TIE in word:
            yield from _words(word.replace(_TIE, " "), width)
        else:
            yield from cut_to(word, width)
