"""A class list: names one to a line, or a table as a spreadsheet, Moodle or Canvas saves it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pcaexact import limits
from pcaexact.errors import InputError, Place
from pcaexact.problem.tables.csv_rows import Row
from pcaexact.problem.tables.table_files import read_table

_WHOLE = ("fullname", "studentname", "name", "names", "student", "students", "নাম", "नाम")
_GIVEN = ("firstname", "givenname", "forename", "first")
_FAMILY = ("lastname", "surname", "familyname", "last")
_IDENTIFYING = re.compile(
    r"(student|sis(user|login)|user)?(id|idnumber|number|no)|roll(no|number)?|e?mail(address)?|username|login|section|রোল|रोल"
)
_NO_STUDENTS = ("pointspossible", "studenttest", "teststudent", "total", "average")
"""Rows that Canvas adds, and those that sum up."""


class Student(NamedTuple):
    name: str
    identity: Mapping[str, str]
    """The heading of each column that tells who it is → the cell under it."""


def read_class_list(path: Path) -> list[Student]:
    rows = [(line, [" ".join(cell.split()) for cell in cells]) for line, cells in _rows(path)]
    rows = [(line, cells) for line, cells in rows if any(map(str.isalnum, "".join(cells)))]
    start = next(
        (k for k, (_, cells) in enumerate(rows[: limits.CLASS_TITLE_ROWS]) if any(map(_is_heading, cells))),
        None,
    )
    found = list(_without_header(rows) if start is None else _under(rows[start][1], rows[start + 1 :]))
    if not 1 <= len(found) <= limits.EXERCISES:
        raise InputError(f"a class list has from 1 to {limits.EXERCISES:,} students", Place(str(path)))
    lines: dict[tuple[str, ...], int] = {}
    for line, student in found:
        if len(student.name) > limits.NAME_CHARACTERS:
            raise InputError(
                f"a name has at most {limits.NAME_CHARACTERS} characters", Place(str(path), line)
            )
        if (first := lines.setdefault((student.name, *student.identity.values()), line)) != line:
            hint = "if they are two people, tell them apart in a column named `id`"
            raise InputError(
                f"`{student.name}` also stands on line {first}", Place(str(path), line), hint=hint
            )
    return [student for _, student in found]


def distinct_names(students: Sequence[Student]) -> list[str]:
    """Namesakes get what tells them apart."""
    times = Counter(student.name for student in students)
    return [
        f"{name} ({', '.join(known.values())})" if times[name] > 1 and known else name
        for name, known in students
    ]


def _rows(path: Path) -> list[Row]:
    """A space parts the words of a name, and not columns."""
    table = read_table(path)
    return [(line, [" ".join(cells)] if table.separator == " " else cells) for line, cells in table.rows]


def _key(heading: str) -> str:
    return re.sub(r"[\s_.,:#'’-]", "", heading.casefold())


def _is_heading(cell: str) -> bool:
    return _key(cell) in (*_WHOLE, *_GIVEN, *_FAMILY) or bool(_IDENTIFYING.fullmatch(_key(cell)))


def _without_header(rows: Sequence[Row]) -> Iterator[tuple[int, Student]]:
    """`Noether, Emmy` is one name. A cell with a digit or an `@` is no part of it."""
    for line, cells in rows:
        known = {
            "email" if "@" in cell else "id": cell for cell in cells if re.fullmatch(r"\S*[\d@]\S*", cell)
        }
        name = ", ".join(cell for cell in cells if cell and cell not in known.values())
        yield line, Student(name or next(iter(known.values())), known)


def _under(header: Sequence[str], rows: Sequence[Row]) -> Iterator[tuple[int, Student]]:
    keys = list(map(_key, header))

    def column(words: Sequence[str]) -> list[int]:
        return [keys.index(word) for word in words if word in keys][:1]

    halves = column(_GIVEN) + column(_FAMILY)
    naming = halves if len(halves) == 2 else column(_GIVEN) + column(_WHOLE) + column(_FAMILY)
    for line, cells in rows:
        cell = dict(enumerate(cells))
        name = " ".join(filter(None, map(cell.get, naming)))
        if len(header) == 1:
            name = ", ".join(filter(None, cells))
        known = {
            header[k]: cell[k] for k, key in enumerate(keys) if cell.get(k) and _IDENTIFYING.fullmatch(key)
        }
        if (name or known) and _key(name) not in _NO_STUDENTS:
            yield line, Student(name or next(iter(known.values())), known)
