"""The points that a teacher gives by hand: a table of `student`, `part`, `points` and `comment`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from pcaexact.errors import InputError, Place, suggestion
from pcaexact.grading.columns import key, label_and_rest
from pcaexact.grading.marks import Mark, Outcome, Ruling, Script
from pcaexact.grading.people import NAMING, kinds_of, same_for
from pcaexact.grading.typed.keyboard import unwrapped
from pcaexact.problem.tables.table_files import read_table

TOTAL = "total"
_HEADINGS = {
    "part": ("part", "question"),
    "points": ("points", "earned", "marks", "mark", "score"),
    "comment": ("comment", "comments", "feedback", "note", "reason"),
    "line": ("line",),
}
_POINTS = re.compile(r"\d{1,6}(?:[.,]\d{1,15})?|[.,]\d{1,15}")


@dataclass(frozen=True, slots=True)
class Override:
    place: Place
    student: str
    part: str
    points: Fraction
    comment: str
    line: str
    """Of the student's row, which tells two rows with one name apart."""


def read_overrides(path: Path) -> list[Override]:
    """A row whose points are still empty is left for later."""
    table = read_table(path)
    rows = iter(table.rows)
    columns = next(filter(None, (_columns(cells) for _, cells in rows)), None)
    if columns is None:
        hint = "; ".join(("the first row should be student, part, points, comment", *table.notes))
        raise InputError("no row names the columns of overrides", Place(str(path)), hint=hint)
    width, overrides = max(columns.values()) + 1, []
    for line, raw in rows:
        cells, place = [cell.strip().removeprefix("'") for cell in raw] + [""] * width, Place(str(path), line)
        field = defaultdict(str, {name: cells[column] for name, column in columns.items()})
        if columns.get("comment") == columns["end"]:  # its commas need no quotation marks
            field["comment"] = ", ".join(filter(None, cells[columns["end"] :]))
        elif any(cells[columns["end"] + 1 :]):
            raise InputError(
                "this row has more cells than there are columns", place, hint="write 1.5, not 1,5"
            )
        if not (points := unwrapped(field["points"])):
            continue
        if not _POINTS.fullmatch(points) or field["comment"].partition(",")[0] in ("5", "25", "75"):
            raise InputError(f"points are a number such as 2 or 0.5, not `{points[:40]}`", place)
        value = Fraction(points.replace(",", "."))
        overrides.append(
            Override(place, field["student"], field["part"], value, field["comment"], field["line"])
        )
    return overrides


def _columns(cells: Sequence[str]) -> dict[str, int] | None:
    keys, kinds = list(map(key, cells)), kinds_of(cells)
    found = {
        name: keys.index(word) for name, words in _HEADINGS.items() for word in words[::-1] if word in keys
    }
    if naming := [kinds.index(kind) for kind in NAMING if kind in kinds]:
        found["student"] = naming[0]
    end = max(column for column, heading in enumerate(["?", *keys[1:]]) if heading)
    return {**found, "end": end} if {"student", "part", "points"} <= set(found) else None


def with_overrides(scripts: Sequence[Script], overrides: Sequence[Override]) -> list[Script]:
    """Each override must find its one student and part, so that no slip in the file passes unseen."""
    changed, seen = list(scripts), dict[tuple[int, str], Place]()
    names: dict[str, set[int]] = defaultdict(set)
    for k, script in enumerate(scripts if overrides else ()):
        for name in _names_of(script):
            names[same_for(name)].add(k)
    for override in overrides:
        k = _whose(override, scripts, names.get(same_for(override.student), set()))
        script = changed[k]
        mark = None if key(override.part) == TOTAL else _which(override, script)
        if (first := seen.setdefault((k, mark.label if mark else TOTAL), override.place)) != override.place:
            raise InputError(f"line {first.line} gives these points already", override.place)
        points = _at_most(override, mark.points if mark else script.points)
        if mark is None:
            changed[k] = replace(script, awarded=points, comment=override.comment)
        else:
            marks = (_overridden(mark, points, override.comment) if m is mark else m for m in script.marks)
            changed[k] = replace(script, marks=tuple(marks))
    return changed


def _names_of(script: Script) -> Iterator[str]:
    yield script.student
    yield from (script.identity[kind] for kind in NAMING if kind in script.identity)


def _whose(override: Override, scripts: Sequence[Script], named: set[int]) -> int:
    if not named:
        hint = suggestion(override.student[:200], [script.student for script in scripts[:5000]])
        raise InputError(f"no student is named `{override.student[:200]}`", override.place, hint=hint)
    if override.line and not (named := {k for k in named if str(scripts[k].line) == override.line}):
        cause = f"the answers of `{override.student}` that count are not on line {override.line[:20]}"
        raise InputError(cause, override.place, hint="look at them again, and correct or empty `line`")
    if len(named) > 1:
        hint = "give the line of their answers in a column `line`, or choose `--resubmissions`"
        raise InputError(f"`{override.student}` names {len(named)} rows", override.place, hint=hint)
    return min(named)


def _which(override: Override, script: Script) -> Mark:
    label, rest = label_and_rest(override.part)
    for found in (
        [mark for mark in script.marks if mark.asked == override.part],
        [mark for mark in script.marks if key(mark.asked) == key(override.part)],
        [mark for mark in script.marks if mark.label == label and not rest],
    ):
        if len(found) == 1:
            return found[0]
    hint = f"choose from {', '.join([*(mark.asked for mark in script.marks), TOTAL])}"
    raise InputError(f"`{script.student}` has no part `{override.part[:40]}`", override.place, hint=hint)


def _at_most(override: Override, most: Fraction) -> Fraction:
    """A third of a point is shown as 0.333, and two thirds as 0.667."""
    if abs(override.points - most) < Fraction(1, 1000):
        return most
    if override.points > most:
        raise InputError(f"this is worth at most {float(most):g} points", override.place)
    return override.points


def _overridden(mark: Mark, points: Fraction, comment: str) -> Mark:
    """An answer that the teacher calls right needs no lesson and no correction."""
    if points == mark.points:
        return replace(
            mark, ruling=Ruling(Outcome.OVERRIDDEN, comment), awarded=points, expected=None, step=()
        )
    return replace(mark, ruling=Ruling(Outcome.OVERRIDDEN, comment, mark.ruling.mistakes), awarded=points)
