"""The visible text of LaTeX: its inputs too, but no comments, no false branch and nothing past its end."""

import re
from collections.abc import Iterator
from pathlib import Path

from pcaexact import limits
from pcaexact.errors import InputError
from pcaexact.problem.documents.pages import CODE, HIDDEN, MARKING, Finder, Page
from pcaexact.problem.text_files import read_text

_IF = r"if(?!f\b|thenelse)[a-zA-Z@]*+(?!\s*+\{)|if(?:false|true)\b"
"""`\\iftoggle{…}` and its like take their branches in braces, and have no `\\fi`."""
_SPECIAL = re.compile(
    r"(?P<comment>%.*)"
    r"|\\begin\s*+\{(?P<verbatim>(?:[vV]erbatim|lstlisting|minted|comment|filecontents|alltt|S(?:in|out)put)\*?)\}"
    r"|\\(?:verb\*?|lstinline(?:\[[^\[\]\n]*+\])?|mintinline\{\w++\}|url|href)(?P<quote>[^\w\s])"
    r"|\\(?:input|include|subfile)(?![a-zA-Z])[ \t]*+\{?(?P<input>(?<=\{)[^{}#\\\n]++|[\w./-]++)\}?"
    r"|\\newif\s*+\\if(?P<switch>[a-zA-Z]++)|\\(?P<set>[a-zA-Z]+?(?<!\\if))(?P<to>true|false)\b"
    rf"|\\(?P<if>{_IF})|\\(?P<branch>else|fi)\b|(?P<end>\\end\s*+\{{document\}}|\\endinput\b)|\\[\\%]"
)
_YAML_LINE = re.compile(r"\n[ \t]*+%++(?! *+(?i:pcaexact))(?:[ \t]{2}| ?(?:[\w-]++:|- |[\]}#]|(?=\n))).*")
_ONE_LINE = re.compile(r"\s*(?:check|skip|off|macros)\b", re.IGNORECASE)
_CONDITIONAL = re.compile(rf"%.*|\\(?:(?P<if>{_IF})|(?P<fi>fi\b)|(?P<else>else\b)|.)")


def latex_pages(text: str, file: str) -> Iterator[Page]:
    return _Typesetter(Path(file).parent).pages(text, file, ())


class _Typesetter:
    def __init__(self, folder: Path) -> None:
        self._folder, self._inputs = folder, 0
        self._switches = {"iftrue": True, "iffalse": False}
        self._open: list[bool] = []
        """For each conditional that is open, whether it is known to be true. Of the others all is read."""

    def pages(self, text: str, file: str, above: tuple[Path, ...]) -> Iterator[Page]:
        lines, finder, position = text.split("\n"), Finder(text), 0
        page = Page(file, lines, is_latex=True)
        while found := _SPECIAL.search(text, position):
            page.show(text[position : found.start()])
            if found["end"]:
                break
            if found["input"]:
                yield from self._input(page, found["input"].strip(), (*above, Path(file).resolve()))
                row = text.count("\n", 0, position := found.end())
                page = Page(file, lines[row:], is_latex=True, line_at=(row + 1).__add__)
            else:
                position = self._special(page, found, finder)
        else:
            page.show(text[position:])
        yield page

    def _input(self, before: Page, name: str, above: tuple[Path, ...]) -> Iterator[Page]:
        name += "" if name.endswith(".tex") else ".tex"
        beside = Path(before.file).parent / name
        self._inputs += 1
        try:
            path = beside if beside.is_file() and not (self._folder / name).is_file() else self._folder / name
            text = read_text(path)
            if (
                path.resolve() in above
                or len(above) > limits.INPUT_DEPTH
                or self._inputs > limits.INPUT_FILES
            ):
                most = f"{limits.INPUT_FILES:,} files, {limits.INPUT_DEPTH} deep"
                raise InputError(f"`{name}` inputs itself, or there are too many inputs: at most {most}")
        except (InputError, OSError) as error:
            before.missing = error.cause if isinstance(error, InputError) else f"cannot read `{name[:80]}`"
        yield before
        if not before.missing:
            yield from self.pages(text, str(path), above)

    def _special(self, page: Page, found: re.Match[str], finder: Finder) -> int:
        text, position = found.string, found.end()
        if found["comment"]:
            return _comment(page, found)
        if found["verbatim"]:
            closer = re.escape(rf"\end{{{found['verbatim']}}}")
            inside = text[position : finder.start_of(closer, position)]
            if found["verbatim"] == "comment":
                page.hide(found[0] + inside, CODE)
            else:
                page.hide(found[0], HIDDEN)
                page.listing(inside, "listing")
            return finder.end_of(closer, position)
        if quote := found["quote"]:
            closing = re.compile(rf"[^\n{re.escape('}' if quote == '{' else quote)}]*+.?")
            page.hide("", CODE)
            return (closing.match(text, position) or found).end()
        if found["if"] or found["branch"]:
            end = self._conditional(found)
            page.hide(text[found.start() : end], HIDDEN)
            return end
        if found["switch"] or f"if{found['set']}" in self._switches:
            self._switches[f"if{found['switch'] or found['set']}"] = found["to"] == "true"
        page.show(found[0])
        return position

    def _conditional(self, found: re.Match[str]) -> int:
        """Where the visible text goes on."""
        if found["if"]:
            known = self._switches.get(found["if"])
            self._open.append(bool(known))
            hides = known is False
        else:
            hides = found["branch"] == "else" and self._open[-1:] == [True]
        last = _end_of_branch(found) if hides else found
        if self._open and last[0] == r"\fi":
            self._open.pop()
        return last.end()


def _comment(page: Page, found: re.Match[str]) -> int:
    """Add a comment and return its end. A declaration takes in the comment lines of YAML below it."""
    end, below = found.end(), ""
    marking = MARKING.match(found[0])
    if marking and not _ONE_LINE.match(found[0], marking.end()):
        while line := _YAML_LINE.match(found.string, end):
            end = line.end()
        below = re.sub(r"(?m)^[ \t]*+%++ ?", "", found.string[found.end() : end])
    page.comment(found[0] + below)
    return end


def _end_of_branch(opening: re.Match[str]) -> re.Match[str]:
    """The `\\else` or `\\fi`. A branch that never ends hides nothing, so that nothing is lost."""
    depth = 1
    for found in _CONDITIONAL.finditer(opening.string, opening.end(), opening.end() + 200_000):
        depth += (found.lastgroup == "if") - (found.lastgroup == "fi")
        if depth == 0 or (depth == 1 and found.lastgroup == "else"):
            return found
    return opening
