"""The formulas, marks, prose and code of a page, in reading order."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pcaexact.errors import InputError
from pcaexact.problem.documents.cutting import has_relation
from pcaexact.problem.documents.macros import DEFINITION, Macros, argument_at
from pcaexact.problem.documents.pages import BLANK_LINE, CODE, MARK, Finder, Page, Passage, PassageKind

_ENVIRONMENT = (
    r"(?:equation|(?:fl|xx?)?align(?:at|ed)?|gather(?:ed)?|multline|eqnarray|IEEEeqnarray|empheq"
    r"|displaymath|d?math)\*?"
)
_OPENER = re.compile(rf"\$\$?|\\[(\[]|\\begin\s*+\{{({_ENVIRONMENT})\}}")
_NEXT = re.compile(rf"[{MARK}{CODE}{{}}]|{_OPENER.pattern}|\\\\[(\[]?|\\[a-zA-Z]++|\\.")
_GROUP = re.compile(r"(?:[{}]|\\(?:begin|end)(?:group)?)\Z")
_LEADS = re.compile(r"[ \x1f]*+(?:\$|\\[(\[])")
_CLOSERS = {"$": "$", "$$": "$$", r"\(": r"\)", r"\[": r"\]", r"\\(": r"\\)", r"\\[": r"\\]"}
_DOLLAR = re.compile(r"\\(?:text|mbox)\{[^{}]*+\}|\\.|(?P<closer>\$)")
_FOREIGN_RELATION = re.compile(
    r"[≡∼≪≫≜≔]|\\(?:equiv|sim|ll|gg|triangleq|coloneqq|(?:thick)?approx(?:eq)?|eqsim|lesssim|gtrsim)(?![a-zA-Z])"
)
_RELATION_IN_PROSE = re.compile(r"[ ~*]*+[=≈]")


class Formula(NamedTuple):
    row: int
    """How many line breaks of the page stand above its text."""
    last_row: int
    text: str = ""
    """What stands between its delimiters, with its macros expanded."""
    marked_rows: tuple[int, ...] = ()
    """Where `pcaexact` comments stand in it, counted from its own first row."""
    fault: str = ""
    """Why it cannot be read. That fails the run only if it is opted in."""
    seems_to_state: bool = False
    """Whether it has a relation that the notation lacks, or one follows it in the prose."""


class Mark(NamedTuple):
    row: int
    leads: bool
    """Whether a formula opens right after it."""


def items_of(page: Page, macros: Macros) -> Iterator[Formula | Mark | Passage]:
    """The formulas and marks, and the text and code between them. Definitions are added to `macros`."""
    return _Scan(page, "".join(page.pieces), macros, 0, page.listings).items()


class _Scan:
    def __init__(
        self, page: Page, text: str, macros: Macros, row: int, listings: Mapping[int, tuple[PassageKind, str]]
    ) -> None:
        self._page, self._text, self._macros, self._listings = page, text, macros, listings
        self._finder, self._row = Finder(text), row
        self._done = 0
        """The end of the text that has been handed on. `_row` is its row."""

    def items(self) -> Iterator[Formula | Mark | Passage]:
        position, row, counted = 0, self._row, 0
        while found := _NEXT.search(self._text, position):
            start, position = found.span()
            row, counted = row + self._text.count("\n", counted, start), start
            try:
                special = self._special(found, row)
            except InputError as error:
                special = [Formula(row, row, fault=error.cause)], position
            if special:
                yield from self._prose(start)
                yield from special[0]
                position = self._done = special[1]
                self._row = row + self._text.count("\n", start, position)
        yield from self._prose(len(self._text))

    def _prose(self, end: int) -> Iterator[Passage]:
        if text := self._text[self._done : end]:
            yield Passage("prose", text, self._page, self._row)

    def _special(self, found: re.Match[str], row: int) -> tuple[list[Formula | Mark | Passage], int] | None:
        """What begins at this match, and its end; None if it is only more prose."""
        page, text, macros, (start, position) = self._page, self._text, self._macros, found.span()
        if found[0] == MARK:
            return [Mark(row, bool(_LEADS.match(text, position, position + 20)))], position
        if start in self._listings:
            kind, listed = self._listings[start]
            return [Passage(kind, listed, page, row)], position + 2 * listed.count("\n")
        if definition := DEFINITION.match(text, start):
            position = macros.define(definition)
            return [Mark(row, False)] * text.count(MARK, start, position), position
        if opener := _opener(found[0], page, macros):
            return self._delimited(opener, found, row)
        if page.is_latex and found[0] == r"\ensuremath":
            inside, position = argument_at(text, position)
            return [_formula(row, found[0], inside, macros, page)], position
        if page.is_latex and found[0][1:] in macros.defined:
            return self._written_by_macro(found, row)
        if page.is_latex and _GROUP.match(found[0]):
            (macros.open_group if found[0] in ("{", r"\begin", r"\begingroup") else macros.close_group)()
        return None

    def _delimited(
        self, opener: str, found: re.Match[str], row: int
    ) -> tuple[list[Formula | Mark | Passage], int] | None:
        if not (closing := _closing(opener, found, self._finder, self._page, self._macros)):
            if self._page.is_latex or opener == "$$" or "begin" in opener:
                raise InputError(f"`{opener}` is never closed")
            return None
        formula = _formula(row, opener, self._text[found.end() : closing.start()], self._macros, self._page)
        seeming = _FOREIGN_RELATION.search(formula.text) or _RELATION_IN_PROSE.match(
            self._text, closing.end()
        )
        only_defines = not (formula.text.strip() or formula.fault or formula.marked_rows)
        return [] if only_defines else [formula._replace(seems_to_state=bool(seeming))], closing.end()

    def _written_by_macro(self, found: re.Match[str], row: int) -> tuple[list[Formula | Mark | Passage], int]:
        """A macro in running text may write a number, or a whole formula."""
        macros, body = self._macros, self._macros.defined[found[0][1:]].body
        written, end = macros.expand_call(found)
        written = f"${written}$" if r"\ensuremath" in body and "$" not in written else written
        marks = [Mark(row, False)] * self._text.count(MARK, found.start(), end)
        return [*_Scan(self._page, written.replace(MARK, " "), macros, row, {}).items(), *marks], end


def _opener(token: str, page: Page, macros: Macros) -> str | None:
    """The delimiter that a token is, or that it abbreviates, as `\\be` does `\\begin{equation}`."""
    if macro := macros.defined.get(token[1:]):
        token = macro.body
    return token if _OPENER.fullmatch(token) or (token in _CLOSERS and not page.is_latex) else None


def _closing(
    opener: str, found: re.Match[str], finder: Finder, page: Page, macros: Macros
) -> re.Match[str] | None:
    text, start = found.string, found.end()
    paragraph_end = finder.start_of(BLANK_LINE, start)
    if opener == "$":
        closing = next((at for at in _DOLLAR.finditer(text, start, paragraph_end) if at["closer"]), None)
        return closing if closing and (page.is_latex or _is_maths(found, closing)) else None
    closer = _CLOSERS.get(opener) or re.sub(r"begin\s*", "end", opener)
    pattern = re.escape(closer).replace("end", r"end\s*")
    if found[0][1:] in macros.defined:
        pattern += "".join(rf"|\\{name}\b" for name, macro in macros.defined.items() if macro.body == closer)
    closing = finder.next(pattern, start)
    stands_alone = "begin" in opener or (text[start : start + 1] == "\n" and text[found.start() - 1] == "\n")
    return closing if closing and (stands_alone or closing.start() <= paragraph_end) else None


def _is_maths(opening: re.Match[str], closing: re.Match[str]) -> bool:
    """Tells `$x = 5$` from `$5 and $6` by Pandoc's rule, and admits the `$ x = 5 $` that MathJax draws."""
    text = opening.string
    inside, after = text[opening.end() : closing.start()], text[closing.end() : closing.end() + 1]
    if CODE in inside or after.isdigit():
        return False
    if inside == inside.strip():
        return True
    opens_another = inside[-1].isspace() and (after.isalpha() or after in ("\\", "$"))
    has_prose = re.search(r"(?<![\\\w{])[a-zA-Z]{2,}+ [a-zA-Z]{2}", re.sub(r"\{[^{}]*+\}", "", inside))
    return not (opens_another or has_prose) and ("\\" in inside or has_relation(inside))


def _formula(row: int, opener: str, inside: str, macros: Macros, page: Page) -> Formula:
    lines = inside.split("\n")
    marked = tuple(index for index, line in enumerate(lines) for _ in range(line.count(MARK)))
    formula = Formula(row, row + len(lines) - 1, marked_rows=marked)
    if "alignat" in opener or "IEEE" in opener:
        inside = re.sub(r"^ *+\{\w++\}", "", inside)
    if "empheq" in opener:
        inside = re.sub(r"^ *+(?:\[[^\]\n]*+\])? *+\{\w++\*?(?:=\d++)?\}", "", inside)
    if "multline" in opener:  # it is one formula, so a row that opens with a minus goes on with it
        inside = re.sub(r"(?<=\\\\)(?=\s*+-)", r"\\quad", inside)
    inside = inside.replace(MARK, " ").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
    inside = inside.replace("\\\\%", "\\%")  # Markdown may need the backslash doubled
    if re.search(r"\d%", inside) and has_relation(inside):
        fault = "`%` begins a comment in maths, so the reader misses it; write `\\%`"
        formula, inside = formula._replace(fault=fault), re.sub(r"(?<=\d)%", r"\\%", inside)
    if page.is_latex:  # there a formula is a group, while MathJax keeps its definitions
        macros.open_group()
    try:
        return formula._replace(text=macros.expand(re.sub(r"(?<!\\)%.*", "", inside)))
    except InputError as error:
        return formula._replace(fault=error.cause)
    finally:
        if page.is_latex:
            macros.close_group()
