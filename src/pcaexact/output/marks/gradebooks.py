"""Totals as the gradebooks of Moodle and Canvas import them. A total that may still change is left out."""

from collections.abc import Callable, Sequence

from pcaexact.errors import InputError
from pcaexact.grading.columns import spreadsheet
from pcaexact.grading.feedback import number
from pcaexact.grading.marks import Script
from pcaexact.grading.people import NAMING
from pcaexact.output.formats.plain import one_line

_MOODLE_FIELDS = {"email": "Email address", "id": "ID number", "login": "Username"}
_CANVAS_FIELDS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]


def entered(scripts: Sequence[Script], gradebook: str) -> list[Script]:
    """Moodle gives up at a student it does not know, and gives a row that names nobody to the one before."""
    field = _moodle_field(scripts) if gradebook == "moodle" else None
    return [
        script
        for script in scripts
        if script.is_final
        and not script.has_rival
        and not script.identity.keys().isdisjoint((*NAMING, "canvas"))
        and (script.identity.get("listed") != "" or script.awarded is not None)
        and (field is None or _known_as(script, field))
    ]


def left_out(gradebook: str, scripts: Sequence[Script]) -> list[str]:
    """What the teacher should know before importing."""
    missing = len(scripts) - len(entered(scripts, gradebook))
    causes = "a part still to mark, no answers, two rows, or no known student"
    return [f"the gradebook leaves out {missing} of {len(scripts)} rows, for {causes}"] if missing else []


def _known_as(script: Script, field: str) -> str:
    """A column `student` may hold any of them."""
    stand_in = script.identity.get("student", "") if "listed" not in script.identity else ""
    looks = "email" if "@" in stand_in else "id" if any(map(str.isdecimal, stand_in)) else ""
    return script.identity.get(field) or (stand_in if looks == field and " " not in stand_in else "")


def _moodle_field(scripts: Sequence[Script]) -> str:
    field = max(_MOODLE_FIELDS, key=lambda field: sum(bool(_known_as(s, field)) for s in scripts))
    if not any(_known_as(script, field) for script in scripts):
        hint = "add such a column to the answers, or to the class list"
        raise InputError(
            "Moodle knows a student by email address, ID number or username, and none is given", hint=hint
        )
    return field


def _name(script: Script) -> str:
    return script.identity.get("name", script.student)


def _moodle(scripts: Sequence[Script]) -> list[list[str]]:
    field = _moodle_field(scripts)
    rows = ([_known_as(s, field), _name(s), str(number(s.earned))] for s in entered(scripts, "moodle"))
    return [[_MOODLE_FIELDS[field], "Full name", scripts[0].title], *rows]


def _canvas(scripts: Sequence[Script]) -> list[list[str]]:
    """Canvas tries the three ids in turn, and then the name. `ID` is its own number, and no roll number."""
    rows = [
        [*_CANVAS_FIELDS, scripts[0].title],
        ["Points Possible", "", "", "", "", str(number(scripts[0].points))],
    ]
    for script in entered(scripts, "canvas"):
        known, login = script.identity, _known_as(script, "login") or _known_as(script, "email")
        ids = [known.get("canvas", ""), _known_as(script, "id"), login, known.get("section", "")]
        rows.append([_name(script), *ids, str(number(script.earned))])
    return rows


GRADEBOOKS: dict[str, Callable[[Sequence[Script]], list[list[str]]]] = {"moodle": _moodle, "canvas": _canvas}


def gradebook_csv(gradebook: str, scripts: Sequence[Script]) -> bytes:
    return spreadsheet((map(one_line, row) for row in GRADEBOOKS[gradebook](scripts)), "utf-8")
