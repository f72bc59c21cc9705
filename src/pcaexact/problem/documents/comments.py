"""From a document's `pcaexact` comments and formulas to its problems."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from pcaexact.errors import InputError, Place, suggestion
from pcaexact.problem.documents.cutting import Statement, has_relation, statements_in
from pcaexact.problem.documents.declared import Declaration, declaration_in
from pcaexact.problem.documents.latex_pages import latex_pages
from pcaexact.problem.documents.macros import Macros
from pcaexact.problem.documents.maths import Formula, Mark, items_of
from pcaexact.problem.documents.pages import Page, Passage
from pcaexact.problem.statement import Line, Problem, Unread
from pcaexact.problem.text_files import read_text

_WORDS = ("on", "off", "check", "skip", "macros")
_WORD = re.compile(r"\s*+([^\W\d]\w*+)(?![ \t]*+:)")


class _Choice(NamedTuple):
    """A `check` or a `skip`."""

    checks: bool
    place: Place


@dataclass(slots=True)
class _Printed:
    """A formula, and what the comments say about it."""

    formula: Formula
    page: Page
    checks: bool
    chosen: bool
    """Whether a comment names this very formula, and not just its region."""
    rows: dict[int, bool] = field(default_factory=dict)
    """The choices of the comments inside it, by its own rows."""


@dataclass(slots=True)
class _Stretch:
    """A declaration, and what stands between it and the next."""

    declared: Declaration | None
    printed: list[_Printed] = field(default_factory=list)
    text: list[_Printed | Passage] = field(default_factory=list)
    """All of it in reading order, unless a comment switched it off."""
    in_regions: set[int] = field(default_factory=set)
    """The places in `text` that stand after an `on`."""
    unread: list[Unread] = field(default_factory=list)


class Section(NamedTuple):
    problem: Problem
    """As declared, with the formulas that are opted in as its claims."""
    conventions: Mapping[str, object]
    """The options of `given` that the declaration states."""
    passages: list[Passage]
    """The text that may be read for results."""


def sections_in(pages: Iterable[Page], file: str) -> list[Section]:
    reader = _Reader()
    for page in pages:
        reader.read(page)
    reader.refuse_waiting()
    opts_in = any(
        s.in_regions
        or any(p.checks or any(p.rows.values()) for p in s.printed)
        or (s.declared and s.declared.problem.claims)
        for s in reader.stretches
    )
    return [_section(stretch, file, opts_in) for stretch in reader.stretches]


def declared_problems(sections: Sequence[Section], file: str) -> list[Problem]:
    opening, *problems = (section.problem for section in sections)
    if opening.claims or opening.unread:
        return [opening, *problems]
    if not problems:
        hint = "declare a problem in a `pcaexact` comment, and opt formulas in with `on` or `check`"
        raise InputError("no formula is marked for checking", Place(file), hint=hint)
    return [replace(problems[0], unchecked=problems[0].unchecked + opening.unchecked), *problems[1:]]


class _Reader:
    def __init__(self) -> None:
        self.stretches = [_Stretch(None)]
        self._macros = Macros()
        self._in_region = self._is_off = False
        self._waiting: _Choice | None = None

    def read(self, page: Page) -> None:
        comments = iter(page.marks)
        for item in items_of(page, self._macros):
            if isinstance(item, Mark):
                self._comment(next(comments), item, page)
            elif isinstance(item, Passage):
                self._keep(item)
            elif page.is_output:
                self._keep(Passage("maths", item.text, page, item.row))
            else:
                self._formula(item, page, comments)
        if page.missing:
            row = sum(piece.count("\n") for piece in page.pieces)
            self.stretches[-1].unread.append(Unread(page.place(row), page.written(row).strip(), page.missing))

    def _keep(self, item: _Printed | Passage) -> None:
        stretch = self.stretches[-1]
        if self._in_region:
            stretch.in_regions.add(len(stretch.text))
        if not self._is_off:
            stretch.text.append(item)

    def _formula(self, formula: Formula, page: Page, comments: Iterator[str]) -> None:
        waiting, self._waiting = self._waiting, None
        printed = _Printed(formula, page, waiting.checks if waiting else self._in_region, bool(waiting))
        for row in formula.marked_rows:
            place = page.place(formula.row + row)
            word, _ = _word_of(next(comments), place)
            if word not in ("check", "skip"):
                raise InputError("only `check` and `skip` can stand inside a formula", place)
            if row or formula.text.partition("\n")[0].strip():
                printed.rows[row] = word == "check"
            else:  # beside the opening delimiter, it means the whole formula
                printed.checks, printed.chosen = word == "check", True
        self.stretches[-1].printed.append(printed)
        self._keep(printed)

    def refuse_waiting(self) -> None:
        if self._waiting:
            raise InputError("no formula follows this comment", self._waiting.place)

    def _comment(self, text: str, mark: Mark, page: Page) -> None:
        self.refuse_waiting()
        place, stretch = page.place(mark.row), self.stretches[-1]
        word, rest = _word_of(text, place)
        if word in ("check", "skip"):
            last = next(reversed(stretch.printed), None)
            if last and last.page is page and last.formula.last_row == mark.row and not mark.leads:
                last.checks, last.chosen = word == "check", True
            elif not (word == "skip" and not mark.leads and _drop_line(stretch.text, page, mark.row)):
                self._waiting = _Choice(word == "check", place)
        elif word == "macros":
            path = Path(page.file).parent / rest.strip()
            for defining in latex_pages(read_text(path, place), str(path)):
                list(items_of(defining, self._macros))
        else:
            self._in_region = word == "on" if word else self._in_region
            self._is_off = word == "off"
            if rest.strip() or not word:
                self.stretches.append(_Stretch(declaration_in(rest, mark.row, page, _WORDS)))


def _drop_line(text: list[_Printed | Passage], page: Page, row: int) -> bool:
    """`skip` after a number in plain text means that line. Returns whether there was one."""
    last = text[-1] if text else None
    if not (isinstance(last, Passage) and last.page is page and last.row + last.text.count("\n") == row):
        return False
    above, newline, line = last.text.rpartition("\n")
    if states := bool(re.search(r"[=≈] *+\S*\d|\d\.\d|\d%|\d[)\]]", line)):
        text[-1] = last._replace(text=above + newline)
    return states


def _word_of(comment: str, place: Place) -> tuple[str, str]:
    """A comment's first word if it is no YAML key, and the rest, which keeps its line breaks."""
    found = _WORD.match(comment)
    if not found:
        return "", comment
    word = found[1].lower()
    if word not in _WORDS:
        hint = suggestion(word[:40], _WORDS) or f"write one of {', '.join(_WORDS)}, or a key such as `given:`"
        raise InputError(f"a `pcaexact` comment cannot begin with `{word[:40]}`", place, hint=hint)
    rest = "\n" * found[0].count("\n") + comment[found.end() :]
    if word == "check" and ":" in rest:
        raise InputError("`check` cannot declare a problem", place, hint="use `on`, or a comment of its own")
    return word, rest


def _section(stretch: _Stretch, file: str, opts_in: bool) -> Section:
    """A document that `opts_in` anything is read only in its regions."""
    claims, unread, unchecked = [], list(stretch.unread), 0
    for printed in stretch.printed:
        lines, left = _claims(printed)
        claims += lines
        unchecked += left
        unread += _unread(printed, lines)
    declared, conventions = stretch.declared or (Problem(claims[0].place if claims else Place(file)), {})
    problem = replace(
        declared,
        claims=(*declared.claims, *claims),
        unchecked=unchecked,
        unread=tuple(unread),
        is_lenient=True,
    )
    passages = [
        _passage(item)
        for place, item in enumerate(stretch.text)
        if not opts_in or place in stretch.in_regions
    ]
    return Section(problem if opts_in else replace(problem, unchecked=0), conventions, passages)


def _passage(item: _Printed | Passage) -> Passage:
    if isinstance(item, Passage):
        return item
    is_skipped = (item.chosen and not item.checks) or not all(item.rows.values())
    return Passage("maths", "" if is_skipped else item.formula.text, item.page, item.formula.row, item.checks)


def _unread(printed: _Printed, claims: Sequence[Line]) -> Iterator[Unread]:
    formula, page = printed.formula, printed.page
    is_opted_in = printed.checks or any(printed.rows.values())
    place, text = page.place(formula.row), " ".join((formula.text or page.written(formula.row)).split())
    if formula.fault and (is_opted_in or not (formula.text or printed.chosen)):
        yield Unread(place, text, formula.fault, InputError(formula.fault, place) if is_opted_in else None)
    elif printed.checks and formula.seems_to_state and not claims:
        yield Unread(place, text, "its relation is unknown, or stands outside the formula")


def _claims(printed: _Printed) -> tuple[list[Line], int]:
    """A formula's claims, and how many of its parts stay unchecked."""
    formula = printed.formula
    if formula.fault or not (printed.checks or any(printed.rows.values())):
        return [], 1
    statements = statements_in(formula.text)
    if not (
        printed.chosen or printed.rows or any(has_relation(s.text) for s in statements if not s.is_remark)
    ):
        return [], 1
    if not statements:
        raise InputError("this formula is empty", printed.page.place(formula.row))
    choices = _choices(statements, printed.rows)
    claims = [
        Line(statement.text, printed.page.place(formula.row + statement.rows.start))
        for index, statement in enumerate(statements)
        if choices.get(index, printed.checks) and not statement.is_remark
    ]
    return claims, len(statements) - len(claims)


def _choices(statements: list[Statement], rows: dict[int, bool]) -> dict[int, bool]:
    """A comment inside a formula means the statements on its line, or else the next one."""
    choices, taken = {}, {row for statement in statements for row in statement.rows}
    alone = sorted(rows.keys() - taken, reverse=True)
    for index, statement in enumerate(statements):
        while alone and alone[-1] < statement.rows.start:
            choices[index] = rows[alone.pop()]
        for row in filter(rows.__contains__, statement.rows):
            choices[index] = rows[row]
    return choices
