"""Who a row is from, and which sheet they had: by the headings of a table, and by the class list."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from pcaexact import limits
from pcaexact.exercises.class_list import Student, distinct_names
from pcaexact.exercises.sheet import Sheet
from pcaexact.grading.columns import label_and_rest
from pcaexact.grading.typed.keyboard import with_ascii_digits
from pcaexact.plain_text import shortened

T = TypeVar("T")

_NUMBER = r"(?:id|idnumber|number|no|num|নম্বর|নং|नंबर|संख्या)"
_KINDS = {
    "student": r"student",
    "id": rf"(?:student|sisuser|registration|reg|enroll?ment|matriculation){_NUMBER}|idnumber|id"
    rf"|(?:class)?(?:roll|রোল|रोल){_NUMBER}?",
    "email": r"(?:student)?e?mail(?:address|id)?|ইমেল|ইমেইল|ईमेल",
    "login": r"username|login|sisloginid",
    "name": r"(?:students?)?(?:full)?name|নাম|नाम",
    "given": r"firstname|givenname",
    "family": r"lastname|surname|familyname",
    "section": r"section",
    "exercise": rf"(?:exercise|sheet|worksheet|variant|version|problem|set|প্রশ্নপত্র|प्रश्नपत्र){_NUMBER}?",
    "time": r"timestamp|completiontime|completed|submitted(?:at|on)?|টাইমস্ট্যাম্প|टाइमस्टैम्प",
    "state": r"state|status",
}
NAMING = ("student", "id", "email", "login", "name")
"""The earlier the surer: two students may share a name."""
_ASKING = (
    r"\(.*|^(?:please )?(?:enter |write |type |what is |what's |which )?(?:your |the |তোমার |আপনার |आपका )?"
)
_ABOUT_A_SHEET = r"^(?:(?:exercise|sheet|version|variant|set|number|no)\b[\s.:#-]*)+"


def kinds_of(header: Sequence[str]) -> list[str]:
    """What each column says about its row; nothing for most."""
    keys = [
        re.sub(_ASKING, "", (label_and_rest(cell)[1] or cell)[:200].casefold(), flags=re.S) for cell in header
    ]
    keys = [re.sub(r"[\s_.:?*#'’-]", "", key) for key in keys]
    kinds = [next((kind for kind, words in _KINDS.items() if re.fullmatch(words, key)), "") for key in keys]
    # Microsoft's `ID` only counts the responses, and Canvas's is its own number for a student.
    own = "" if "starttime" in keys else "canvas" if {"sisloginid", "sisuserid"} & set(keys) else "id"
    return [own if key == "id" else kind for key, kind in zip(keys, kinds, strict=True)]


def facts_in(kinds: Sequence[str], cells: Iterable[str]) -> dict[str, str]:
    """The first cell of each kind that says anything. Microsoft writes `anonymous` where nobody signed in."""
    facts: dict[str, str] = {}
    for kind, cell in zip(kinds, cells, strict=False):
        if kind and cell.strip() not in ("", "-", "anonymous"):
            facts.setdefault(
                kind, shortened(" ".join(cell.split()), limits.NAME_CHARACTERS).removeprefix("'")
            )
    if halves := " ".join(facts.pop(half) for half in ("given", "family") if half in facts):
        facts.setdefault("name", halves)
    for kind in facts.keys() & {"id", "canvas"}:  # pandas writes 1001.0 in a column with a gap
        facts[kind] = re.sub(r"^(\d+)\.0$", r"\1", facts[kind])
    if "@" in facts.get("login", ""):  # Google's `Username`
        facts.setdefault("email", facts["login"])
    return facts


def same_for(who: str) -> str:
    """One spelling for `Lee, Ann` and `ann lee`, and for `007` and `7.0`."""
    text = with_ascii_digits(unicodedata.normalize("NFKC", who)).casefold()
    if "@" in text and " " not in text:
        return text
    return " ".join(sorted(re.split(r"[\s,.]+", re.sub(r"^0+(?=\d)|(?<=\d)\.0$", "", text).strip(" .,"))))


class SheetIndex(Generic[T]):
    """Finds an id as spreadsheets and students write it: `ex007` as `Ex 7`, `sheet 7`, `7.0` or `৭`."""

    def __init__(self, items: Iterable[tuple[str, T]]) -> None:
        self._found: dict[tuple[int, str], list[T]] = {}
        for id, item in items:
            for spelling in enumerate((id, _plain(id), _plain(re.sub(r"^\D+", "", id)))):
                self._found.setdefault(spelling, []).append(item)

    def get(self, id: str) -> T | None:
        """The item with this id, or None if there is none or it could mean two."""
        short = _plain(re.sub(_ABOUT_A_SHEET, "", id, flags=re.IGNORECASE))
        spellings = ((0, id), (1, _plain(id)), (1, short), (2, short))
        found = next((self._found[s] for s in spellings if s[1] and s in self._found), [])
        return found[0] if len(found) == 1 else None


def _plain(id: str) -> str:
    text = with_ascii_digits(id.casefold())
    return re.sub(r"^['#]|\.ya?ml$|(?<=\d)[.,]0+$|(?<!\d)0+(?=\d)|(?<!\d)[\s._-]+", "", text)


class ClassList:
    """The students whose names the sheets were made for."""

    def __init__(self, sheets: Sequence[Sheet]) -> None:
        names = distinct_names([Student(sheet.student, sheet.identity) for sheet in sheets])
        self.versions = {sheet.id: sheet.version for sheet in sheets}
        self.facts: dict[str, dict[str, str]] = {}
        """By the id of each student's sheet."""
        self._sheets: dict[str, set[str]] = defaultdict(set)
        for sheet, name in zip(sheets, names, strict=True):
            known = facts_in(kinds_of(list(sheet.identity)), sheet.identity.values())
            self.facts[sheet.id] = facts = {**known, "student": name, "name": sheet.student}
            for kind in (kind for kind in NAMING if kind in facts):
                self._sheets[same_for(facts[kind])].add(sheet.id)

    def sheet_of(self, facts: Mapping[str, str], typed: str | None) -> str | None:
        """A form's own record of who signed in counts first. `typed` tells namesakes apart."""
        for kind in (kind for kind in ("email", "login", *NAMING) if kind in facts):
            ids = self._sheets.get(same_for(facts[kind]), set())
            if len(ids) == 1 or typed in ids:
                return typed if typed in ids else min(ids)
        return None
