"""Markdown with `$` maths, as GitHub, Jupyter and pandoc read it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from pcaexact.output.formats import PictureLink
from pcaexact.output.formats.plain import data_url, hung, marks, one_line, plain, visible
from pcaexact.output.formats.tables import columns_of, rows_of
from pcaexact.output.maths.latex import WIDE_ROW_END, latex, latex_display
from pcaexact.teach import document as doc
from pcaexact.teach.document import Block, Document, Maths, Picture, Text, runs

# Jupyter looks for maths both in the source and in the page made from it, and GitHub in the page.
# An entity hides a sign from the first search, and an element of its own hides it from the second.
_REPLACED = {
    "$": "<span>&#36;</span>",
    "\\": "<span>&#92;</span>",
    "`": "&#96;",
    "<": "&lt;",
    ">": "&gt;",
    "&": "&amp;",
    "\n": "<br>",
}
_SPECIAL = re.compile(r"[$\\`<>&\n*_\[\]{}#|~^@]|:(?=\S)|(?<=www)\.|-(?=-)")
_SAFE_MATHS = {
    "\\\\ ": "\\\\\n",
    f"{WIDE_ROW_END} ": "\\\\\n\\\\\n",
    r"\,": "\\ ",
    r"\%": "/100",
    "_{": " _{",  # after a space it cannot end an emphasis
}
_PERCENTAGE = re.compile(r"(\d*\.?\d+)\\%")
_STARTS_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=:]))")


def whole(document: Document, link: PictureLink | None = None) -> bytes:
    writer = Markdown(link or _embedded, for_github=True)
    parts = [writer.opening(document), writer.blocks(document.blocks, 2)]
    return ("\n\n".join(filter(None, parts)) + "\n").encode()


def part(section: doc.Section) -> str:
    return Markdown(for_github=True).block(section, 2)


def _embedded(picture: Picture) -> str:
    return data_url("image/png", picture.png())


@dataclass(frozen=True, slots=True)
class Markdown:
    link: PictureLink = _embedded
    for_github: bool = False
    """GitHub reads Markdown's escapes inside a formula too, so there the maths must do without them."""

    def opening(self, document: Document) -> str:
        title = f"# {self.inline(document.title.strip())}" if document.title.strip() else ""
        return "\n\n".join(filter(None, [title, self.paragraph(document.subtitle)]))

    def blocks(self, blocks: Iterable[Block], level: int) -> str:
        return "\n\n".join(filter(None, (self.block(block, level) for block in blocks)))

    def block(self, block: Block, level: int) -> str:
        match block:
            case doc.Written(source):
                return source
            case doc.Section(heading, blocks):
                title = f"{'#' * min(level, 6)} {self.inline(heading)}"
                return f"{title}\n\n{self.blocks(blocks, level + 1)}".strip()
            case doc.Paragraph(text):
                return self.paragraph(text)
            case doc.Equation(maths, reason):
                under = f"\n\n{self.paragraph(('(', reason, ')'))}" if one_line(reason) else ""
                source = latex_display(maths)
                return f"$$\n{_without_escapes(source) if self.for_github else source}\n$${under}"
            case doc.Note(blocks, label):
                body = self.blocks((doc.Paragraph(doc.Emphasis(label, strong=True)), *blocks), level)
                return "\n".join(hung("> ", "> ", body.split("\n")))
            case doc.Listing():
                return self.listing(block, level)
            case doc.Table():
                return self.table(block)
            case doc.Figure(picture, caption):
                words = _SPECIAL.sub(" ", one_line(caption))
                return f"![{words}]({self.link(picture)})\n\n{self.paragraph(caption)}".strip()
            case doc.AnswerSpace(lines):
                return "<br>" * lines + "&nbsp;"

    def listing(self, listing: doc.Listing, level: int) -> str:
        entries = []
        for mark, item in zip(marks(listing), listing.items, strict=True):
            body = self.blocks(item, level)
            if listing.style == "lettered":  # Markdown has no such list
                own_line = item and not isinstance(item[0], doc.Paragraph)
                entries.append(f"**{mark}**" + ("\n\n" if own_line else " ") + body)
            else:
                start = "- " if listing.style == "bulleted" else f"{mark} "
                entries.append("\n".join(hung(start, " " * len(start), body.split("\n"))))
        tight = listing.style != "lettered" and not any("\n" in entry for entry in entries)
        return ("\n" if tight else "\n\n").join(entries)

    def table(self, table: doc.Table) -> str:
        group = columns_of(table)
        rows = [[self.inline(cell).strip() for cell in cells] for cells in rows_of(group)]
        if not table.header:
            rows.insert(0, [""] * len(group))
        rows.insert(1, ["--:" if column.numeric else ":--" for column in group])
        return "\n".join(f"| {' | '.join(cells)} |" for cells in rows) if group else ""

    def paragraph(self, text: Text) -> str:
        return _STARTS_BLOCK.sub(r"\1\\", self.inline(text).strip())

    def inline(self, text: Text) -> str:
        # Neighbouring strings are escaped together, since markup could start in one and end in the next.
        parts = runs(text)
        written = ""
        for part, following in zip(parts, [*parts[1:], ""], strict=False):
            if isinstance(part, str):
                written += _escaped(part)
            elif isinstance(part, doc.Code):
                written += f"<code>{_escaped(part.text)}</code>"
            elif isinstance(part, doc.Emphasis):
                written += _emphasised(self.inline(part.text), part.strong)
            else:
                written += self.formula(part, written[-1:], plain(following)[:1])
        return written

    def formula(self, maths: Maths, before: str, after: str) -> str:
        """In Unicode text wherever a reader would not see the `$` signs for what they are."""
        typed = latex(maths)
        source = _without_escapes(typed) if self.for_github else typed
        hidden = self.for_github and (before not in " (" or "\n" in source or "%" in typed)
        return _escaped(plain(maths)) if hidden or before == "$" or after.isalnum() else f"${source}$"


def _escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: _REPLACED.get(found[0], "\\" + found[0]), visible(text))


def _emphasised(inside: str, strong: bool) -> str:
    if inside[:1].isalnum() and inside[-1].isalnum():  # stars hold only next to a letter
        return f"**{inside}**" if strong else f"*{inside}*"
    tag = "strong" if strong else "em"
    return f"<{tag}>{inside}</{tag}>" if inside else ""


def _without_escapes(source: str) -> str:
    """The same maths with nothing that Markdown would alter. A row's end is safe at the end of a line."""
    # No spelling of a percent sign suits GitHub, KaTeX and pdflatex alike, so 85.71% is written 0.8571.
    source = _PERCENTAGE.sub(lambda found: f"{Decimal(found[1] + 'e-2'):f}", source)
    for unsafe, safe in _SAFE_MATHS.items():
        source = source.replace(unsafe, safe)
    return source
