"""Sheets as a file that a course platform imports. The same sheets always give the same bytes.

Each question of a sheet becomes a pool of variants (`shared_parts.py`), from which the platform draws. One
that can only compare numbers gets rules that leave one right answer, and a range around it. A platform's
module turns each variant into a piece by `written`, and the pools of pieces into the file by `whole`.

    6/7 in Canvas     any number within 0.0005 of 0.8571429
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import Any

from pcaexact.exercises.drawing_sheets import Watch, unwatched
from pcaexact.exercises.sheet import Sheet
from pcaexact.output.writers import shared_out

_FILE_NAMES = {"moodle": "moodle.xml", "stack": "stack.xml", "canvas": "canvas.zip", "anki": "anki.txt"}
PLATFORMS = tuple(_FILE_NAMES)


def platform_files(
    sheets: Sequence[Sheet], path: Path, format: str, watch: Watch = unwatched, *, parallel: bool = False
) -> dict[Path, bytes]:
    """One file, for `save`. A `path` that is a folder, or has no suffix, gets the file inside it."""
    from pcaexact.output.platforms.shared_parts import posed

    file = path / _FILE_NAMES[format] if path.is_dir() or not path.suffix else path
    platform, by_sheet = import_module(f"{__name__}.{format}"), posed(sheets)
    questions = list(chain.from_iterable(by_sheet))
    pieces = chain.from_iterable(shared_out(partial(_each, platform.written), by_sheet, parallel=parallel))
    pools = defaultdict(list)
    for question, piece in zip(questions, watch(pieces, len(questions), "writing questions"), strict=True):
        pools[question.pool].append(piece)
    return {file: platform.whole(sheets[0], pools)}


def _each(written: Callable[[Any], Any], questions: Sequence[Any]) -> list[Any]:
    return list(map(written, questions))
