"""One HTML page that needs no network and no script, and fragments for notebooks and course platforms."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from pcaexact.catalogue import Language, current
from pcaexact.output.formats import PictureLink
from pcaexact.output.formats.fonts import families, scripts_of
from pcaexact.output.formats.plain import data_url, one_line, visible
from pcaexact.output.formats.tables import columns_of, rows_of
from pcaexact.output.maths.boxes import Box
from pcaexact.output.maths.breaking import pieces, typeset_width
from pcaexact.output.maths.latex import latex, latex_display
from pcaexact.output.maths.layout import layout, terms
from pcaexact.output.maths.mathml import element
from pcaexact.teach import document as doc
from pcaexact.teach.document import Block, Document, Maths, Picture, Text, inlines

MathsAs = Literal["mathml", "latex"]
_PHONE_WIDTH = 24  # digits; a wider part of a formula is cut into pieces that the browser can wrap
_DESKTOP_WIDTH = 68  # digits, in our page or beside a platform's menus
_LISTS = {"bulleted": "ul", "numbered": "ol", "lettered": 'ol type="a"'}
_DELIMITER = re.compile(r"[$\\]")


def whole(document: Document) -> bytes:
    writer = _Writer("mathml", _embedded)
    subtitle = writer.inline(document.subtitle)
    return "\n".join(
        [
            f'<!DOCTYPE html>\n<html lang="{document.language.code}">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{html.escape(one_line(document.title))}</title>",
            f"<style>\n{_resource('page.css').decode()}{style_sheet()}{_lettering(document.language)}</style>",
            '</head>\n<body>\n<main class="pcaexact">',
            f"<header>\n<h1>{writer.inline(document.title.strip())}</h1>",
            *([f"<p>{subtitle}</p>"] if subtitle else []),
            "</header>",
            writer.blocks(document.blocks, 2),
            "</main>\n</body>\n</html>\n",
        ]
    ).encode()


def part(section: doc.Section) -> str:
    return bare([section], 2)


def fragment(blocks: Iterable[Block], *, maths: MathsAs = "mathml", link: PictureLink | None = None) -> str:
    """Blocks for another's page, with pictures embedded unless `link` gives them an address.

    `mathml` brings a style sheet that touches nothing else, for `_repr_html_`. `latex` is bare HTML with
    maths in `\\( \\)` and `\\[ \\]` and nothing that folds, for platforms that run MathJax.
    """
    body = _Writer(maths, link or _embedded).blocks(blocks, 3)
    if maths == "latex":
        return body
    return f'<div class="pcaexact" lang="{current().code}"><style>{style_sheet()}</style>\n{body}\n</div>'


def bare(blocks: Iterable[Block], level: int) -> str:
    """Blocks for a page that has the `style_sheet` already. Headings start at this level."""
    return _Writer("mathml", _embedded).blocks(blocks, level)


def inline(text: Text, maths: MathsAs = "latex") -> str:
    """A run of text alone, such as one choice of a question."""
    return _Writer(maths, _embedded).inline(text)


def _resource(name: str) -> bytes:
    return files(__package__).joinpath(name).read_bytes()


@cache
def style_sheet() -> str:
    """With a small font of brackets, since a browser stretches none unless it has a maths font."""
    font = data_url("font/woff", _resource("brackets.woff"))
    face = f'@font-face {{ font-family: "pcaexact brackets"; src: url({font}); }}\n'
    return face + _resource("blocks.css").decode()


def _lettering(language: Language) -> str:
    """Marks above and below the letters need taller lines. A browser finds another font if these fail."""
    if not (names := families(scripts_of(language), language, "Serif")):
        return ""
    fonts = "".join(f'"{name}", ' for name in names)
    body = f"body {{ font-family: var(--latin), {fonts}serif; line-height: 1.75; }}\n"
    return body + "h1 { line-height: 1.4; }\n"


def _embedded(picture: Picture) -> str:
    return data_url("image/svg+xml", picture.svg())


@dataclass(frozen=True, slots=True)
class _Writer:
    maths: MathsAs
    link: PictureLink

    def blocks(self, blocks: Iterable[Block], level: int) -> str:
        return "\n".join(self.block(block, level) for block in blocks)

    def block(self, block: Block, level: int) -> str:
        match block:
            case doc.Written(source):
                return source
            case doc.Section():
                return self.section(block, level)
            case doc.Paragraph(text):
                return f"<p>{self.inline(text)}</p>"
            case doc.Equation():
                return self.equation(block)
            case doc.Note(blocks, label):
                body = self.blocks((doc.Paragraph(doc.Emphasis(label, strong=True)), *blocks), level)
                return f'<blockquote class="note">\n{body}\n</blockquote>'
            case doc.Listing(items, style):
                entries = "".join(f"<li>{self.blocks(item, level)}</li>\n" for item in items)
                return f"<{_LISTS[style]}>\n{entries}</{_LISTS[style][:2]}>"
            case doc.Table():
                return self.table(block)
            case doc.Figure(picture, caption):
                source, words = html.escape(self.link(picture)), html.escape(one_line(caption))
                image = f'<img src="{source}" alt="{words}" style="max-width:100%">'
                return f"<figure>{image}<figcaption>{self.inline(caption)}</figcaption></figure>"
            case doc.AnswerSpace(lines):
                return f'<div class="answer" style="height:{2 * lines}em"></div>'

    def section(self, section: doc.Section, level: int) -> str:
        tag = f"h{min(level, 6)}"
        heading = f"<{tag}>{self.inline(section.heading)}</{tag}>"
        body = self.blocks(section.blocks, level + 1)
        if self.maths == "latex":
            return f"{heading}\n{body}"
        state = ("" if section.folded else " open") + (' class="new-page"' if section.new_page else "")
        return f"<details{state}>\n<summary>{heading}</summary>\n{body}\n</details>"

    def equation(self, equation: doc.Equation) -> str:
        reason = self.inline(equation.reason)
        if self.maths == "latex":
            display = html.escape(latex_display(equation.maths, _DESKTOP_WIDTH).replace("\n", " "))
            return f"<p>\\[{display}\\]</p>" + (f"\n<p><small>({reason})</small></p>" if reason else "")
        beside = f'<div class="reason">{reason}</div>' if reason else ""
        return f'<div class="equation"><div class="chain">{_chain(equation.maths)}</div>{beside}</div>'

    def table(self, table: doc.Table) -> str:
        group = columns_of(table)
        starts = [f' style="text-align:{"right" if c.numeric else "left"};padding:.2em .7em"' for c in group]
        rows = []
        for place, cells in enumerate(rows_of(group)):
            texts = list(map(self.inline, cells))
            # An empty corner heads nothing, and a screen reader should not be told that it does.
            tags = ("th" if table.header and place == 0 and text else "td" for text in texts)
            written = (f"<{tag}{at}>{x}</{tag}>" for tag, at, x in zip(tags, starts, texts, strict=True))
            rows.append(f"<tr>{''.join(written)}</tr>\n")
        head = f"<thead>{rows.pop(0)}</thead>" if table.header else ""
        return f'<div class="table"><table>\n{head}<tbody>\n{"".join(rows)}</tbody></table></div>'

    def inline(self, text: Text) -> str:
        written = []
        for part in inlines(text):
            if isinstance(part, str):
                written.append(_escaped(part))
            elif isinstance(part, doc.Code):
                written.append(f"<code>{_escaped(part.text)}</code>")
            elif isinstance(part, doc.Emphasis):
                tag = "strong" if part.strong else "em"
                written.append(f"<{tag}>{self.inline(part.text)}</{tag}>")
            elif self.maths == "latex":
                written.append(f"\\({html.escape(latex(part))}\\)")
            else:
                written.append(_elements(layout(part, display=False), display=False))
        return "".join(written)


def _escaped(text: str) -> str:
    """A host page may run MathJax, which finds no formula whose delimiters stand in elements of their own."""
    escaped = html.escape(visible(text), quote=False).replace("\n", "<br>")
    return _DELIMITER.sub(lambda found: f"<span>{found[0]}</span>", escaped)


def _elements(box: Box, *, display: bool) -> str:
    """Browsers do not break MathML, so each piece that may start a line is an element of its own."""
    return "".join(element(part, display=display) for part in pieces(box, _PHONE_WIDTH, rigid=_DESKTOP_WIDTH))


def _chain(maths: Maths) -> str:
    """The links wrap to the right of the head, or under it if that would leave them too little room."""
    head, *links = terms(maths, display=True)
    written = f"<span>{_elements(head, display=True)}</span>"
    if not links:
        return written
    spans = "".join(f"<span>{_elements(link, display=True)}</span>" for link in links)
    needed = min(max(map(typeset_width, links)), 100) / 2
    room = "flex-basis:0;min-width:0" if typeset_width(head) < 4 else f"flex-basis:min(70%,{needed:.0f}em)"
    return f'{written}<span class="links" style="{room}">{spans}</span>'
