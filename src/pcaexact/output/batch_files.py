"""The files of a batch of sheets. Every format comes with the stored sheets and a blank for marking."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pcaexact.catalogue import say
from pcaexact.catalogue.own_file import starting_file
from pcaexact.errors import InputError, Place, require_known
from pcaexact.exercises.class_list import Student, distinct_names
from pcaexact.exercises.drawing_sheets import OWN_SENTENCES, Watch, is_shipped, unwatched
from pcaexact.exercises.sheet import Sheet
from pcaexact.grading.columns import headings_of, spreadsheet
from pcaexact.output import formats
from pcaexact.output.platforms import PLATFORMS, platform_files
from pcaexact.output.problem_file import problem_text, sheet_text
from pcaexact.problem.assignment import Assignment
from pcaexact.teach.document import Block, Document

FORMATS = ("yaml", *formats.FORMATS, *PLATFORMS)
_OTHER_SUFFIXES = {".xml", ".zip", ".apkg", ".csv", ".xlsx", ".doc", ".docx", ".odt"}
"""Whoever names one of these expects a file, and not a folder of keys."""
_BLANK_ROW = re.compile(r'(?:(?P<name>"[^"]*"|[^,;]*)[,;](?:ex\d+|[A-Z]))?[,;\s]*')


class Layout:
    """Where the files go. `out` is a folder, unless it has a suffix and the format makes one file."""

    def __init__(self, out: Path, format: str | None, separate: bool = False) -> None:
        by_suffix = {suffix: name for name, suffix in formats.SUFFIXES.items()}
        self.format = format or by_suffix.get(out.suffix.lower(), "yaml")
        require_known(self.format, FORMATS, "not a format of exercises")
        if separate and self.format not in formats.FORMATS:
            raise InputError(f"`--separate` is for sheets, and `{self.format}` makes none")
        if not format and out.suffix.lower() in _OTHER_SUFFIXES and not out.is_dir():
            hint = f"give `--format`, one of {', '.join(FORMATS)}"
            raise InputError("the format cannot be told from this name", Place(str(out)), hint=hint)
        self.out, self.separate = out, separate
        self.is_file = bool(out.suffix) and not out.is_dir() and self.format != "yaml" and not separate
        if out.is_file() and not self.is_file:
            raise InputError("this is a file, and the exercises need a folder", Place(str(out)))
        inside = out if self.format == "yaml" else out / "exercises"
        self.exercises = out.with_name(f"{out.stem}-exercises") if self.is_file else inside
        self.answers = self.exercises / "answers.csv"

    def refuse_leftovers(self, ids: Iterable[str]) -> None:
        """Sheets of an earlier batch would be marked as part of this one."""
        earlier = (
            path for name in ("ex[0-9][0-9][0-9]*.yaml", "[A-Z].yaml") for path in self.exercises.glob(name)
        )
        wanted = set(ids)
        for path in sorted(path for path in earlier if path.stem not in wanted):
            hint = "remove that batch, or choose another `--out`"
            raise InputError("this is left from another or a larger batch", Place(str(path)), hint=hint)

    def document(self, kind: str, id: str = "") -> Path:
        """`kind` is `sheets`, `keys` or `key-table`."""
        suffix = formats.SUFFIXES[self.format]
        if self.is_file:
            return self.out if kind == "sheets" else self.out.with_stem(f"{self.out.stem}-{kind}")
        return self.out / kind / f"{id}{suffix}" if id else self.out / f"{kind}{suffix}"

    def files(
        self, sheets: Sequence[Sheet], progress: Watch = unwatched, *, parallel: bool = False
    ) -> Iterator[tuple[Path, bytes]]:
        """In the current language."""
        is_answered = self._holds_answers(sheets)
        for sheet in sheets:
            stated, path = sheet.stated, self.exercises / f"{sheet.id}.yaml"
            content = (
                sheet_text(stated) if isinstance(stated, Assignment) else problem_text(stated)
            ).encode()
            if is_answered and path.is_file() and path.read_bytes() != content:
                cause = f"{self.answers.name} holds answers to this exercise, and the new one differs"
                raise InputError(cause, Place(str(path)), hint="choose another `--out`")
            yield path, content
        if (language := sheets[0].language) and not is_shipped(language):
            yield self.exercises / OWN_SENTENCES, starting_file(language).encode()
        if not is_answered:
            yield self.answers, _blank_answers(sheets)
        if self.format in PLATFORMS:
            yield from platform_files(sheets, self.out, self.format, progress, parallel=parallel).items()
        elif self.format != "yaml":
            yield from self._documents(sheets, progress, parallel)

    def _documents(
        self, sheets: Sequence[Sheet], progress: Watch, parallel: bool
    ) -> Iterator[tuple[Path, bytes]]:
        from pcaexact.exercises import key_pages
        from pcaexact.output.booklets import Booklet

        def bound(
            kind: str, title: str, some: Sequence[Sheet], sections: Iterable[Block]
        ) -> Iterator[tuple[Path, bytes]]:
            each = progress(sections, len(some), f"writing {kind}")
            ids = [one.id for one in some] if self.separate else [""]
            for id, blocks in zip(ids, zip(each) if self.separate else [tuple(each)], strict=True):
                document = Document(title, blocks)
                yield from formats.files(document, self.document(kind, id), self.format).items()

        title, keyed = sheets[0].title, key_pages.different(sheets)
        key_title = say("sheets.key.title", title=title)
        # The keys take longest, so the rest is done while they are being written.
        key_sections = Booklet(key_title, self.format, self.separate).keys(keyed, parallel=parallel)
        yield from bound("sheets", title, sheets, Booklet(title, self.format, self.separate).pages(sheets))
        table = formats.files(key_pages.table_of_keys(keyed), self.document("key-table"), self.format)
        yield from bound("keys", key_title, keyed, key_sections)
        yield from table.items()

    def _holds_answers(self, sheets: Sequence[Sheet]) -> bool:
        """Even `--force` leaves a table that was typed into. Names count, unless a class list gives them."""
        rows = self.answers.read_text("utf-8", "replace").splitlines()[1:] if self.answers.is_file() else []
        found = [_BLANK_ROW.fullmatch(row) for row in rows]
        return not all(row and (sheets[0].student or not row["name"]) for row in found)


def _blank_answers(sheets: Sequence[Sheet]) -> bytes:
    """A row for each sheet. All of them ask the same."""
    first = sheets[0]
    headings = (
        [part.label for part in first.parts]
        if isinstance(first.stated, Assignment)
        else headings_of(first.stated)
    )
    names = distinct_names([Student(sheet.student, sheet.identity) for sheet in sheets])
    rows = ([name, sheet.id, *[""] * len(headings)] for name, sheet in zip(names, sheets, strict=True))
    return spreadsheet([["student", "exercise", *headings], *rows])
