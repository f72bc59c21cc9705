"""`pcaexact.grade` and what it returns."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pcaexact.catalogue import Choice, Language, speaking
from pcaexact.exercises.questions_in_words import SIGNIFICANT_DIGITS
from pcaexact.grading.classwork import read_classwork
from pcaexact.grading.marks import Script, commonest_mistakes
from pcaexact.grading.overrides import read_overrides, with_overrides
from pcaexact.grading.policy import Rules, credit_from
from pcaexact.output.formats import render
from pcaexact.output.formats.html import fragment
from pcaexact.output.marks import MarkFiles
from pcaexact.output.marks.overview import summary
from pcaexact.output.marks.spreadsheets import marks_json
from pcaexact.output.saving import save


class Marks:
    """A class's marks. `students` are in the order of the file, and `mistakes` start with the commonest."""

    def __init__(self, scripts: list[Script], language: Language, sources: Sequence[Path]) -> None:
        self.students = scripts
        self.mistakes = commonest_mistakes(scripts)
        self.flagged = [script for script in scripts if script.flags]
        self._language, self._sources = language, sources

    def json(self) -> dict[str, Any]:
        with speaking(self._language):
            return marks_json(self.students)

    def save(
        self,
        folder: str | os.PathLike[str],
        *,
        format: str = "html",
        gradebook: str | None = None,
        overwrite: bool = False,
    ) -> None:
        """Write what `pcaexact grade --out` writes."""
        with speaking(self._language):
            files = MarkFiles(self.students, Path(folder), format, gradebook, self._sources)
            save(zip(files.paths, files.contents(), strict=True), overwrite=overwrite)

    def __repr__(self) -> str:
        return render(summary(self.students), "text").decode().rstrip()

    def _repr_html_(self) -> str:
        return fragment(summary(self.students).blocks)


def grade(
    exercises: str | os.PathLike[str],
    answers: str | os.PathLike[str],
    *,
    digits: int = SIGNIFICANT_DIGITS,
    credit: Mapping[str, object] | None = None,
    overrides: str | os.PathLike[str] | None = None,
    resubmissions: str | None = None,
    language: Choice = None,
) -> Marks:
    """Mark a table of answers to a folder or a file of sheets. Unusable input raises `InputError`."""
    rules = Rules(digits, credit_from(credit or {}))
    by_hand = [] if overrides is None else read_overrides(Path(overrides))
    work = read_classwork(Path(exercises), Path(answers))
    with speaking(language or work.first.language) as spoken:
        scripts = with_overrides(work.scripts(rules, resubmissions), by_hand)
    return Marks(scripts, spoken, [*work.sources, *([] if overrides is None else [Path(overrides)])])
