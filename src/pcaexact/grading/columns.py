"""The columns of a table of answers: the ones that we write, and the ones that people and forms write."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pcaexact.errors import InputError, Place
from pcaexact.exercises.sheet import Sheet, SheetPart
from pcaexact.grading.typed.keyboard import unwrapped
from pcaexact.notation.vocabulary import canonical
from pcaexact.problem.statement import Problem

SLIP = "line"

_SYNONYMS = {"mu": "mean", "slip": SLIP, "wrongline": SLIP}
_LABELLED = re.compile(
    r"(?:(?:question|problem|exercise|task|answer|part|q|প্রশ্ন|प्रश्न)[\s.]*)?\(?"
    r"(?:(?P<number>\d{1,3})(?:(?P<glued>[a-z])|[\s.)_-]*\((?P<inside>[a-z])\)|[\s._-]+(?P<after>[a-z])(?=[.):]|$))?"
    r"|(?P<letter>[a-z])(?=[.):]|$))(?:[\s.):-]+(?P<rest>.*))?",
    re.IGNORECASE | re.DOTALL,
)
_RESPONSE = re.compile(r"Response \d+")
_OF_A_QUIZ = re.compile(r"(?:Points|Feedback) - .*|.*\[(?:Score|Feedback)\]|Q\. ?\d+ /[\d.,]+", re.DOTALL)
"""What Microsoft, Google and Moodle put beside each answer."""


class Wanted(NamedTuple):
    """How the column of one part may be headed."""

    heading: str
    label: str
    name: str
    """The item of `ask`, if it has one."""
    is_optional: bool


def headings_of(problem: Problem) -> list[str]:
    """The heading of each answer that a bare exercise takes."""
    return [SLIP] if problem.working else [line.text for line in problem.ask]


def heading_of(sheet: Sheet, part: SheetPart) -> str:
    return headings_of(sheet.stated)[part.position] if isinstance(sheet.stated, Problem) else part.label


def wanted_by(sheet: Sheet) -> tuple[Wanted, ...]:
    return tuple(
        Wanted(
            heading_of(sheet, p),
            p.label,
            p.part.line.text if p.part else SLIP * (p.kind == "slip"),
            p.by_hand,
        )
        for p in sheet.parts
    )


def answers_file(sheet: Sheet, student: str, typed: Mapping[str, str]) -> bytes:
    """One student's answers, given by their parts' labels."""
    headings, cells = zip(*((heading_of(sheet, p), typed.get(p.label, "")) for p in sheet.parts), strict=True)
    return spreadsheet([["student", "exercise", *headings], [student, sheet.id, *cells]])


def spreadsheet(rows: Iterable[Iterable[str]], encoding: str = "utf-8-sig") -> bytes:
    """CSV in which no cell is a formula. The byte order mark tells Excel that it is UTF-8."""
    stream = io.StringIO()
    csv.writer(stream).writerows(map(_as_text, row) for row in rows)
    return stream.getvalue().encode(encoding)


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(("\t", "\r")) or cell.lstrip().startswith((*"=+-@",)) else cell


@lru_cache(maxsize=4096)
def key(heading: str) -> str:
    """One spelling for `λ₁`, `$\\lambda_{1}$` and `Lambda 1`."""
    spelled = re.sub(r"[\s_$'#]|[.:?]$|(?<=[a-z])-(?=[a-z])", "", canonical(heading.strip()[:200]).casefold())
    return _SYNONYMS.get(spelled, spelled)


def label_and_rest(heading: str) -> tuple[str, str]:
    """`2b` and `Find C.`, of `Q2 (b) Find C.`; a heading may have no label."""
    if not (found := _LABELLED.fullmatch(unwrapped(heading[:1000]))):
        return "", heading
    letter = found["glued"] or found["inside"] or found["after"] or found["letter"] or ""
    return (found["number"] or "").lstrip("0") + letter.lower(), found["rest"] or ""


def responses(header: Sequence[str]) -> list[int]:
    """Moodle numbers its columns, and names none."""
    return [column for column, cell in enumerate(header) if _RESPONSE.fullmatch(cell)]


def candidates(header: Sequence[str], wanted: Sequence[Wanted]) -> Iterator[list[list[int]]]:
    """For each way of heading the answers, the columns that each part may be in."""
    if numbered := responses(header):
        fitting = (
            some for some in (wanted, [w for w in wanted if not w.is_optional]) if len(some) == len(numbered)
        )
        columns = dict(zip(next(fitting, ()), numbered, strict=False))
        yield [[columns[part]] if part in columns else [] for part in wanted]
        return
    split = [("", "") if _OF_A_QUIZ.fullmatch(cell) else label_and_rest(cell) for cell in header]
    names = [rest or cell * bool(label) for cell, (label, rest) in zip(header, split, strict=True)]

    def labelled(label: str, *, numbers_count: bool = True) -> list[int]:
        found = (own if numbers_count else own.lstrip("0123456789") for own, _ in split)
        return [column for column, own in enumerate(found) if own == label]

    is_bare = not wanted[0].label[0].isdecimal()
    by_name = [_named(names, part.name) if part.name else [] for part in wanted]
    by_label = [labelled(part.label, numbers_count=not is_bare) for part in wanted]
    yield from (by_name, by_label) if is_bare else (by_label,)
    if len({part.name for part in wanted}) == len(wanted) and not is_bare:
        yield by_name
    if all(part.label.rstrip("abcdefghijklmnopqrstuvwxyz") in ("", "1") for part in wanted):
        yield [labelled(part.label.lstrip("1")) for part in wanted]
    if sum(label.isdecimal() for label, _ in split) == len(wanted):
        yield [labelled(str(number)) for number in range(1, len(wanted) + 1)]


@lru_cache(maxsize=64)
def answer_columns(header: tuple[str, ...], wanted: tuple[Wanted, ...], place: Place) -> list[int | None]:
    """Where each part's answer stands. All go by one way of heading. A hand-marked part needs no column."""

    def missing(found: list[list[int]]) -> int:
        return sum(not columns and not part.is_optional for part, columns in zip(wanted, found, strict=True))

    found = min(candidates(header, wanted), key=missing)
    if missing(found) and (count := len(responses(header))):
        cause = f"there are {count} responses to mark, and the sheet has {len(wanted)} parts"
        raise InputError(cause, place, hint=f"rename the columns to {', '.join(w.heading for w in wanted)}")
    for part, columns in zip(wanted, found, strict=True):
        if not columns and not part.is_optional:
            hint = f"the exercise needs the columns {', '.join(w.heading for w in wanted)}"
            raise InputError(f"no column is named `{part.heading}`", place, hint=hint)
        if len(columns) > 1:
            raise InputError(
                f"columns {columns[0] + 1} and {columns[1] + 1} both hold `{part.heading}`", place
            )
    return [columns[0] if columns else None for columns in found]


def _named(names: Sequence[str], heading: str) -> list[int]:
    """Letter case counts only where it must, as between `X` and `x`."""
    columns = [column for column, name in enumerate(names) if name and key(name) == key(heading)]
    same_case = [column for column in columns if names[column][0].isupper() == heading[0].isupper()]
    return same_case or columns
