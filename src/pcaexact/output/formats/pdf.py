"""PDF through Typst, which needs no TeX. Text reaches Typst only inside string literals."""

import re
from collections.abc import Iterable
from functools import cache, partial
from importlib.resources import files
from typing import Any

from pcaexact.catalogue import Language
from pcaexact.output.extras import extra
from pcaexact.output.formats.fonts import families, require_fonts, scripts_in, scripts_of
from pcaexact.output.formats.plain import marks, one_line, visible
from pcaexact.output.formats.tables import GUTTER, TYPESET_CHARACTERS, Column, columns_of, fitted, rows_of
from pcaexact.output.maths.boxes import row
from pcaexact.output.maths.breaking import NESTED_INDENT, PAGE_WIDTH, broken, pieces, typeset_width
from pcaexact.output.maths.layout import layout, terms
from pcaexact.output.maths.typst import quoted, spelled
from pcaexact.teach import document as doc
from pcaexact.teach.document import Block, Document, Text, runs

# Typst's own fonts cover Latin, Greek, Cyrillic and mathematical signs.
_LATIN_FONTS = ("New Computer Modern", "Libertinus Serif")
_SHORT_TABLE = 12  # rows, which are kept on one page
_BEFORE_A_REASON = 4  # digits
_WIDE_LETTER = re.compile("[^a-ln-vx-z0-9 ,.]")
"""In a reason it takes the room of two digits at most, and any other that of one."""
_OTHER_SCRIPT = re.compile("[^\0-\u052f\u1d00-\u22ff]")


def whole(document: Document) -> bytes:
    typst = extra("typst", "a PDF")
    text = source(document)
    fonts = _fonts(system=bool(_OTHER_SCRIPT.search(text) or document.language.font))
    require_fonts(text, document.language, fonts.families(), partial(_can_shape, document.language))
    pdf: bytes = typst.compile(text.encode(), font_paths=fonts, format="pdf")
    return pdf


def part(section: doc.Section) -> str:
    return _block(section, 1, PAGE_WIDTH)


@cache
def _fonts(system: bool) -> Any:
    """The machine's fonts are slow to list and differ between machines, so they are used only at need."""
    return extra("typst", "a PDF").Fonts(include_system_fonts=system)


def _can_shape(language: Language, letters: str) -> bool:
    """Typst's own maths font has the Devanagari letters but cannot join them, so it is no last resort."""
    if _has(letters, f"font: {_font_list(language, letters)}, fallback: false", system=True):
        return True
    return _has(letters, "fallback: true", system=True) and not _has(letters, "fallback: true", system=False)


def _has(letters: str, setting: str, *, system: bool) -> bool:
    """Typst draws a box for a letter that no font has, but PDF/A forbids that."""
    typst, probe = extra("typst", "a PDF"), f"#text({setting}, {quoted(letters)})"
    try:
        typst.compile(probe.encode(), font_paths=_fonts(system=system), pdf_standards=["a-2b"])
    except typst.TypstError:
        return False
    return True


def _font_list(language: Language, text: str) -> str:
    scripts = dict.fromkeys([*scripts_of(language), *scripts_in(text)])
    return f"({', '.join(map(quoted, [*_LATIN_FONTS, *families(scripts, language, 'Serif')]))})"


def source(document: Document) -> str:
    blocks = document.blocks
    if blocks and isinstance(first := blocks[0], doc.Section):  # it shares the title's page
        blocks = (doc.Section(first.heading, first.blocks), *blocks[1:])
    wide = blocks[-1] if document.overview and isinstance(blocks[-1], doc.Table) else None
    body = "\n\n".join(
        [
            f"#block(below: 1em, text(size: 18pt, strong[{_inline(document.title.strip())}]))",
            f"#text(fill: luma(90))[{_inline(document.subtitle)}]",
            _blocks(blocks[:-1] if wide else blocks, 1, PAGE_WIDTH),
        ]
    )
    body = _on_one_page(body, wide) if wide else body
    body = f"#set document(title: {quoted(one_line(document.title))}, date: none)\n\n{body}"
    preamble = files(__package__).joinpath("preamble.typ").read_text("utf-8")
    tag = quoted(document.language.code.partition("-")[0])
    return f"#set text(font: {_font_list(document.language, body)}, lang: {tag})\n{preamble}\n\n{body}"


def _on_one_page(above: str, table: doc.Table) -> str:
    group = columns_of(table)
    is_wide = sum(column.width + GUTTER for column in group) > max(TYPESET_CHARACTERS, 4 * len(table.rows))
    page = f"#set page(flipped: {str(is_wide).lower()}, margin: 12mm, numbering: none)"
    return f"{page}\n#let wide = [{_table(group, True)}]\n#one-page([{above}\n\n#wide], wide)"


def _blocks(blocks: Iterable[Block], level: int, width: int) -> str:
    written: list[str] = []
    previous = None
    for block in blocks:
        if isinstance(previous, doc.Paragraph) and isinstance(
            block, doc.Equation | doc.AnswerSpace | doc.Table
        ):
            written[-1] = f"#block(sticky: true)[{written[-1]}]"  # no page ends on words that lead in
        written.append(_block(block, level, width))
        previous = block
    return "\n\n".join(written)


def _block(block: Block, level: int, width: int) -> str:
    match block:
        case doc.Written(source):
            return source
        case doc.Section(heading, blocks, new_page):
            start = "#pagebreak(weak: true)\n" if new_page and width == PAGE_WIDTH else ""
            return (
                f"{start}#heading(level: {level})[{_inline(heading)}]\n\n{_blocks(blocks, level + 1, width)}"
            )
        case doc.Paragraph(text):
            return _inline(text)
        case doc.Equation():
            return _equation(block, width)
        case doc.Note(blocks, label):
            return f"#notice([{_inline(label)}])[{_blocks(blocks, level, width - NESTED_INDENT)}]"
        case doc.Listing(items, style):
            entries = "".join(f"[{_blocks(item, level, width - NESTED_INDENT)}], " for item in items)
            if style == "bulleted":
                return f"#list(tight: false, {entries})"
            labels = "".join(f"{quoted(mark)}, " for mark in marks(block))
            return f"#enum(tight: false, numbering: number => ({labels}).at(number - 1), {entries})"
        case doc.Table(header):
            groups = fitted(block, TYPESET_CHARACTERS - PAGE_WIDTH + width)
            return "\n\n".join(_table(group, bool(header)) for group in groups)
        case doc.Figure(picture, caption):
            return (
                f"#picture({quoted(picture.svg().decode())}, {quoted(one_line(caption))})[{_inline(caption)}]"
            )
        case doc.AnswerSpace(lines):
            return f"#answer({lines})"


def _equation(equation: doc.Equation, width: int) -> str:
    chain = broken(terms(equation.maths, display=True), width)
    head, lines = spelled(chain.head), [spelled(line) for line in chain.lines]
    maths = f"$ {head} & " + " \\\n& ".join(lines) + " $" if lines[1:] else f"$ {head} {lines[0]} $"
    if not (words := one_line(equation.reason)):
        return f"#display-line({maths})"
    reason = _inline(equation.reason)
    # To measure a line, Typst sets it twice. That is spared where the reason is sure to fit.
    taken = typeset_width(row(chain.head, *chain.lines)) + len(words) + len(_WIDE_LETTER.findall(words))
    if not lines[1:] and taken + _BEFORE_A_REASON <= width and "\\n" not in reason:
        return f"#beside({maths})[{reason}]"
    return f"#beside-or-under({maths}, $ {head} {lines[-1]} $)[{reason}]"


def _inline(text: Text) -> str:
    written = []
    for part in runs(text):
        if isinstance(part, str):
            written.append(f"#{quoted(visible(part))}")
        elif isinstance(part, doc.Code):
            written.append(f"#raw({quoted(visible(part.text))})")
        elif isinstance(part, doc.Emphasis):
            written.append(f"#{'strong' if part.strong else 'emph'}[{_inline(part.text)}]")
        else:
            parts = pieces(layout(part, display=False), PAGE_WIDTH / 2)
            written.append("#sym.zws".join(f"#box(${spelled(piece)}$)" for piece in parts))
    return "".join(written)


def _table(group: list[Column], headed: bool) -> str:
    rows = ["".join(f"[{_inline(cell)}], " for cell in cells) for cells in rows_of(group)]
    head = f"table.header({rows.pop(0)}), table.hline(stroke: 0.4pt)," if headed else ""
    aligns = "".join(f"{'right' if column.numeric else 'left'} + horizon, " for column in group)
    rule = "table.hline(stroke: 0.8pt),"
    body = "\n".join([rule, head, *rows, rule])
    table = f"pad(left: 1.6em, table(columns: {len(group)}, align: ({aligns}),\n{body}))"
    return f"#block(breakable: false, {table})" if len(rows) <= _SHORT_TABLE else f"#{table}"
