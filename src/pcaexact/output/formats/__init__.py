"""A document in each format, by the `whole` of that format's module. The bytes are the same each time.

render(Document("Title", (Paragraph("Text"),)), "md")     gives b"# Title\\n\\nText\\n"

A module's `part` writes one section of the top level alone, just as `whole` would.
"""

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any
from zlib import crc32

from pcaexact.catalogue import speaking
from pcaexact.errors import InputError, Place, require_known
from pcaexact.teach.document import Document, Picture, Section, Written

PictureLink = Callable[[Picture], str]
"""Stores a picture somewhere, and gives the address by which the document refers to it."""

_MODULES = {"text": "text", "md": "markdown", "tex": "tex", "html": "html", "pdf": "pdf", "ipynb": "notebook"}
FORMATS = tuple(_MODULES)
SUFFIXES = {name: f".{name}" for name in FORMATS} | {"text": ".txt"}
_GUESSES = {suffix: name for name, suffix in SUFFIXES.items()} | {
    ".text": "text",
    ".markdown": "md",
    ".latex": "tex",
    ".htm": "html",
}


def format_of(path: Path) -> str:
    """The format that a file's name asks for."""
    if guess := _GUESSES.get(path.suffix.lower()):
        return guess
    hint = f"end it in one of {', '.join(SUFFIXES.values())}, or give `--format`"
    raise InputError("the format cannot be told from this name", Place(str(path)), hint=hint)


def render(document: Document, format: str) -> bytes:
    """The document as one file. LaTeX cannot hold pictures, so there only `files` includes them."""
    with speaking(document.language):
        content: bytes = _function("whole", format)(document)
    return content


def files(document: Document, path: Path, format: str | None = None) -> dict[Path, bytes]:
    """The document at this path, for `save`. The pictures of `tex` and `md` are PNG files beside it."""
    format = format or format_of(path)
    if format not in ("tex", "md"):
        return {path: render(document, format)}
    stem = re.sub(r"[^a-zA-Z0-9_-]", "-", path.stem)  # a name that needs no escaping in either format
    if stem != path.stem:
        stem = f"{stem.strip('-')[:60]}-{crc32(bytes(Path(path.stem))):08x}".lstrip("-")
    pictures: dict[Path, bytes] = {}

    def beside(picture: Picture) -> str:
        name = f"{stem}-{format}-{len(pictures) + 1}.png"
        pictures[path.with_name(name)] = picture.png()
        return name

    with speaking(document.language):
        source = _function("whole", format)(document, beside)
    return {path: source, **pictures}


def written(section: Section, format: str) -> Written:
    """A section without pictures, ahead of its document. Text passes quickly between processes."""
    return Written(_function("part", format)(section))


def _function(name: str, format: str) -> Any:
    require_known(format, FORMATS, "not a format of documents")
    return getattr(import_module(f"{__name__}.{_MODULES[format]}"), name)
