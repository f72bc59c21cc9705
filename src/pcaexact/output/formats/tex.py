"""LaTeX that compiles with the packages of a basic installation."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files

from pcaexact.catalogue import say
from pcaexact.output.formats import PictureLink
from pcaexact.output.formats.plain import marks, one_line
from pcaexact.output.formats.tables import TYPESET_CHARACTERS, Column, fitted, rows_of
from pcaexact.output.formats.tex_scripts import with_fonts
from pcaexact.output.formats.tex_text import escaped, stand_ins
from pcaexact.output.maths.boxes import row
from pcaexact.output.maths.breaking import NESTED_INDENT, PAGE_WIDTH, broken, pieces, typeset_width
from pcaexact.output.maths.latex import aligned, spelled
from pcaexact.output.maths.layout import layout, terms
from pcaexact.teach import document as doc
from pcaexact.teach.document import Block, Document, Text, inlines

_UNBROKEN_ROWS = 12
_HEADINGS = ("subsection", "subsubsection", "paragraph")


def whole(document: Document, link: PictureLink | None = None) -> bytes:
    parts = [
        f"{{\\raggedright\\LARGE\\bfseries {_inline(document.title.strip())}\\par}}",
        f"\\textcolor{{black!65}}{{{_inline(document.subtitle)}}}" if one_line(document.subtitle) else "",
        _Writer(link, document.blocks[0] if document.blocks else None).blocks(document.blocks, 0, PAGE_WIDTH),
    ]
    fonts, body = with_fonts("\n\n".join(filter(None, parts)), document.language)
    preamble = files(__package__).joinpath("preamble.tex").read_text("utf-8") + fonts + stand_ins(body)
    return f"{preamble}\n\\begin{{document}}\n\n\\leavevmode{body}\n\n\\end{{document}}\n".encode()


def part(section: doc.Section) -> str:
    return _Writer(None, None).block(section, 0, PAGE_WIDTH)


@dataclass(frozen=True, slots=True)
class _Writer:
    link: PictureLink | None
    first: Block | None
    """The first block, which stays on the title's page."""

    def blocks(self, blocks: Iterable[Block], level: int, width: int) -> str:
        written: list[str] = []
        follows_text = False
        for block in blocks:  # a blank line before a display would add an empty line to the page
            written += ["\n" if follows_text and isinstance(block, doc.Equation) else "\n\n"]
            written += [self.block(block, level, width)]
            follows_text = isinstance(block, doc.Paragraph | doc.Equation)
        return "".join(written[1:])

    def item(self, blocks: tuple[Block, ...], level: int, width: int) -> str:
        """A formula that makes up a whole item stands beside its mark."""
        match blocks:
            case (doc.Equation(maths, reason),) if not one_line(reason):
                if typeset_width(box := layout(maths, display=True)) <= width:
                    return f"$\\displaystyle {spelled(box)}$"
        return self.blocks(blocks, level, width)

    def block(self, block: Block, level: int, width: int) -> str:
        match block:
            case doc.Written(source):
                return source
            case doc.Section(heading, blocks, new_page):
                start = "\\clearpage\n" if new_page and block is not self.first else ""
                title = f"\\{_HEADINGS[min(level, 2)]}*{{\\boldmath {_inline(heading)}}}"
                return f"{start}{title}\n\n{self.blocks(blocks, level + 1, width)}"
            case doc.Paragraph(text):
                return _inline(text)
            case doc.Equation():
                return _equation(block, width)
            case doc.Note(blocks, label):
                body = self.blocks(blocks, level, width - 2 * NESTED_INDENT)
                return f"\\begin{{notice}}{{{escaped(label)}}}\n{body}\n\\end{{notice}}"
            case doc.Listing(items):
                entries = "".join(
                    f"\\item[{mark}] {self.item(item, level, width - NESTED_INDENT)}\n"
                    for mark, item in zip(marks(block), items, strict=True)
                )
                return f"\\begin{{itemize}}\n{entries}\\end{{itemize}}" if items else ""
            case doc.Table(header):
                groups = fitted(block, TYPESET_CHARACTERS - PAGE_WIDTH + width)
                return "\n\n".join(_table(group, bool(header)) for group in groups)
            case doc.Figure(picture, caption) if self.link:
                size = "width=0.8\\linewidth,height=0.36\\textheight,keepaspectratio"
                image = f"\\includegraphics[{size}]{{{self.link(picture)}}}"
                inside = f"\\centering\n{image}\\par\n\\reason{{{_inline(caption)}}}"
                return f"\\medskip\\begin{{minipage}}{{\\linewidth}}{inside}\n\\end{{minipage}}\\medskip"
            case doc.Figure(_, caption):
                return f"\\reason{{[{_inline((say('solutions.picture.label'), ' ', caption))}]}}"
            case doc.AnswerSpace(lines):
                return f"\\nopagebreak\\leavevmode\\rule{{0pt}}{{{2 * lines}em}}\\dotfill"


def _inline(text: Text) -> str:
    written = []
    for part in inlines(text):
        if isinstance(part, str):
            written.append(escaped(part))
        elif isinstance(part, doc.Code):
            written.append(f"\\texttt{{{escaped(part.text)}}}")
        elif isinstance(part, doc.Emphasis):
            written.append(f"\\{'textbf' if part.strong else 'emph'}{{{_inline(part.text)}}}")
        else:
            parts = pieces(layout(part, display=False), PAGE_WIDTH / 2)
            written.append("$" + "\\allowbreak ".join(map(spelled, parts)) + "$")
    return "".join(written)


def _equation(equation: doc.Equation, width: int) -> str:
    chain = broken(terms(equation.maths, display=True), width)
    reason = _inline(equation.reason)
    if len(one_line(equation.reason)) > width or "\\newline" in reason:
        reason = f"\\parbox[t]{{0.9\\linewidth}}{{\\raggedleft {reason}}}"
    tag = f" \\tag*{{\\reason{{{reason}}}}}" if reason else ""  # amsmath lowers a tag that has no room
    if len(chain.lines) == 1:
        return f"\\[ {spelled(row(chain.head, *chain.lines))}{tag} \\]"
    return f"\\begin{{align*}}\n{aligned(chain)}{tag}\n\\end{{align*}}"


def _table(group: list[Column], headed: bool) -> str:
    end = " \\\\*\n" if len(group[0].cells) <= _UNBROKEN_ROWS else " \\\\\n"
    rows = [" & ".join(map(_inline, cells)) + end for cells in rows_of(group)]
    # After a rule, booktabs would take a first cell such as `(a)` for an option.
    rows.insert(1, "\\midrule\\relax\n" if headed and rows[1:] else "")
    start = f"\\begin{{longtable}}{{{''.join(map(_column, group))}}}\n\\toprule\\relax\n"
    return f"{{\\renewcommand\\arraystretch{{1.25}}{start}{''.join(rows)}\\bottomrule\n\\end{{longtable}}}}"


def _column(column: Column) -> str:
    if column.wraps or any("\\newline" in _inline(cell) for cell in column.cells):
        return f">{{\\raggedright\\arraybackslash}}p{{{column.width / 2}em}}"
    return "r" if column.numeric else "l"
