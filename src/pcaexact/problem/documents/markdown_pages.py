"""The visible text of Markdown. markdown-it-py finds the blocks; code spans and comments are found here."""

import re
from bisect import bisect_right
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING

from pcaexact import limits
from pcaexact.errors import InputError
from pcaexact.problem.documents.pages import HIDDEN, MARKING, Finder, Page

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"---[ \t]*\n(?=[\w#])(?s:.*?)\n(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_OTHER_BULLET = re.compile(
    r"^([ \t]*+)(?:\(?(?:[a-zA-Z#@]|[ivx]{2,4}|(?<=\()\d++)[.)]|:|\[\^\w{1,40}\]:|!!!|\?\?\?\+?|===)[ \t]++",
    re.MULTILINE,
)
"""What opens an indented block in Pandoc and MkDocs, and means nothing in CommonMark."""
_DISPLAY = re.compile(
    r"^[ \t]*+\$\$[ \t]*+\n(?:(?!```|~~~)[^$]){1,5000}+\$\$|\$\$(?:(?!\n\n|```|~~~)[^$]){1,5000}+\$\$"
    r"|(?:\\\[|\\begin\{)(?:(?!\n\n|```|~~~|\\\]|\\\[|\\begin\{|\\end\{).){1,5000}+(?:\\\]|\\end\{)",
    re.MULTILINE | re.DOTALL,
)
_COLON_FENCE = re.compile(
    r"^([ \t]*+):{3,}+( ?\{(?:math|code[\w-]*+)\}.*+\n(?:(?![ \t]*+:::).*+\n)*+[ \t]*+):{3,}+", re.MULTILINE
)
_DIRECTIVE = re.compile(r"\{([\w:=-]++)\}(.*)")
_CODE_DIRECTIVE = re.compile(
    r"(?i)r|python|julia|ojs|bash|sh|sql|octave|matlab|stata|sas|dot|mermaid|tikz|raw|=html"
    r"|(?:source)?code[\w-]*|literalinclude|jupyter-execute|ipython3?|doctest|test(?:code|output)"
)
_INLINE = re.compile(
    r"\$`(?P<github>[^`\n]++)`\$|\{math\}`(?P<myst>[^`\n]++)`|\\[\\`<]|(?P<ticks>`++)|(?P<comment><!--)"
    r"|<(?P<tag>(?i:pre|code|script|style|textarea))(?:\s[^<>]*+)?>|(?P<link>\bhttps?://[^\s)>]*+)"
)
_LONGEST_SPAN_MARK = 20


@cache
def _parser(indents_code: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # slow to import, and most runs read no document

    parser = MarkdownIt("commonmark", {"maxNesting": 40}).disable(["inline", "reference", "lheading"])
    return parser if indents_code else parser.disable("code")


def fill_from_markdown(page: Page, text: str, *, indents_code: bool = True) -> Page:
    if found := _FRONT_MATTER.match(text):
        page.hide(found[0], HIDDEN)
        text = text[found.end() :]
    _Blocks(page, text, indents_code, 0).fill()
    return page


def _skeleton(text: str) -> str:
    """The same lines as CommonMark must see them: other bullets as its own, and no structure inside maths."""
    text = _DISPLAY.sub(lambda found: re.sub(r"\n.*", "\nx", found[0]), text.replace("\r", " "))
    return _OTHER_BULLET.sub(lambda found: found[1] + "-   ", text)


class _Blocks:
    def __init__(self, page: Page, text: str, indents_code: bool, depth: int) -> None:
        self._page, self._indents_code, self._depth = page, indents_code, depth
        text = _COLON_FENCE.sub(r"\1~~~\2~~~", re.sub(r"(?m)^[ \t]++$", "", text))
        tokens = [(t, t.map[0], t.map[1]) for t in _parser(indents_code).parse(_skeleton(text)) if t.map]
        lines = text.split("\n")
        for row in {
            row
            for token, first, last in tokens
            if token.type == "blockquote_open"
            for row in range(first, last)
        }:
            lines[row] = re.sub(r"^(?:[ \t]*+> ?)++", "", lines[row])
        self._text = "\n".join(lines)
        starts = [0, *accumulate(len(line) + 1 for line in lines)]
        self._ends = sorted({len(self._text), *(starts[last] - 1 for _, _, last in tokens)})
        self._code = [
            (token, starts[first], starts[last] - 1)
            for token, first, last in tokens
            if token.type in ("fence", "code_block")
        ]
        self._finder = Finder(self._text)

    def fill(self) -> None:
        position = 0
        for token, start, end in self._code:
            position = self._inline(position, start)
            if position <= start:  # else it stood inside a comment
                self._block(token, self._text[start:end])
                position = end
        self._inline(position, len(self._text))

    def _block(self, token: "Token", text: str) -> None:
        page, language = self._page, token.info.strip()
        if token.type == "code_block":
            page.listing(text, "listing")
            return
        closing = re.search(rf"\n[ \t]*+{token.markup[0]}{{3,}}+[ \t]*+\Z", text)
        body = text[len(text.partition("\n")[0]) : closing.start() if closing else len(text)]
        name, argument = found.groups() if (found := _DIRECTIVE.match(language)) else ("", "")
        if "math" in (language, name):
            page.show("$$" + argument + re.sub(r"(?m)^[ \t]*+:\w+:.*", "", body) + "$$")
        elif name and not _CODE_DIRECTIVE.fullmatch(name):
            if self._depth == limits.DIRECTIVE_DEPTH:
                cause = f"directives are nested more than {limits.DIRECTIVE_DEPTH} deep"
                raise InputError(cause, page.place("".join(page.pieces).count("\n")))
            indent = len(text) - len(text.lstrip(" "))
            inner = argument.strip() + re.sub(rf"\n {{1,{indent or 1}}}", "\n", body)
            _Blocks(page, inner, self._indents_code, self._depth + 1).fill()
        else:
            page.listing(body, "code" if language.startswith("{") else "listing")
        page.show("\n" if closing else "")

    def _inline(self, position: int, stop: int) -> int:
        """Add the text up to `stop`, and return where it ends: a comment may reach further."""
        while found := _INLINE.search(self._text, position, stop):
            self._page.show(self._text[position : found.start()])
            position = self._special(found)
        self._page.show(self._text[position:stop])
        return max(position, stop)

    def _special(self, found: re.Match[str]) -> int:
        page, after = self._page, found.end()
        if formula := found["github"] or found["myst"]:
            page.show(rf"\({formula}\)")
        elif found["link"]:
            page.hide("", HIDDEN)
        elif not (closing := self._closing(found)):
            page.show(found[0])
        elif found["comment"]:
            page.comment(self._text[after : closing.start()])
            return closing.end()
        else:
            page.hide(found[0], HIDDEN)
            inside = self._text[after : closing.start()]
            if (found["tag"] or "").lower() in ("script", "style"):
                page.hide(inside, HIDDEN)
            else:
                page.listing(inside, "listing" if "\n" in inside else "span")
            return closing.end()
        return after

    def _closing(self, found: re.Match[str]) -> re.Match[str] | None:
        """A code span, or a comment that opens in mid-line, must close within its block."""
        start, after = found.span()
        if found["tag"]:
            return self._finder.next(rf"(?i)</{found['tag'].lower()}>", after)
        if found["comment"]:
            closing = self._finder.next("-->|\\Z" if MARKING.match(self._text, after) else "-->", after)
            if MARKING.match(self._text, after):
                return closing
        elif found["ticks"] and len(found["ticks"]) <= _LONGEST_SPAN_MARK:
            closing = self._finder.next(f"(?<!`){found['ticks']}(?!`)", after)
        else:
            return None
        return closing if closing and closing.end() <= self._ends[bisect_right(self._ends, start)] else None
