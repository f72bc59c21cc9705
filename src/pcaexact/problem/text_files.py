"""Opening the files that users name, in whichever encoding they were saved."""

import stat
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from io import TextIOWrapper
from itertools import filterfalse
from math import inf
from pathlib import Path
from typing import BinaryIO, TextIO

from pcaexact import limits
from pcaexact.errors import InputError, Place

_CODECS = {"utf_8": "UTF-8-SIG", "utf_16": "UTF-16", "cp1252": "Windows-1252"}
"""The library's name for an encoding → the name under which a file is opened and reported."""
_STRETCH_BYTES = 1 << 20
_MAY_OPEN = ContextVar("may_open", default=True)


@contextmanager
def without_files() -> Iterator[None]:
    """For text that came from a browser: no file that it names is opened."""
    token = _MAY_OPEN.set(False)
    try:
        yield
    finally:
        _MAY_OPEN.reset(token)


INPUTS: ContextVar[set[tuple[int, int]] | None] = ContextVar("inputs", default=None)
"""While a command runs, the files that it has read. It overwrites none of them, even with `--force`."""


def identity(path: Path) -> tuple[int, int]:
    """The same for all the names and links of one file."""
    return (status := path.stat()).st_dev, status.st_ino


@contextmanager
def opened_bytes(path: Path, named_at: Place | None = None) -> Iterator[BinaryIO]:
    """A regular file. `named_at` is the line of another file that names it."""
    place = named_at or Place(str(path))
    if not _MAY_OPEN.get():
        raise InputError(
            f"the page opens no file such as `{path.name[:80]}`", place, hint="paste what it holds"
        )
    try:
        if "\0" in str(path) or not stat.S_ISREG(path.stat().st_mode):
            raise InputError(f"`{path}` is not a regular file", place)
        if (inputs := INPUTS.get()) is not None:
            inputs.add(identity(path))
        with path.open("rb") as raw:
            yield raw
    except OSError as error:
        raise InputError(f"cannot read `{path}`: {error.strerror}", place) from None


@contextmanager
def opened(path: Path, named_at: Place | None = None) -> Iterator[TextIO]:
    with opened_bytes(path, named_at) as raw, decoded(raw, str(path)) as stream:
        yield stream


@contextmanager
def decoded(raw: BinaryIO, file: str) -> Iterator[TextIO]:
    """The text in a stream of bytes that can be rewound."""
    encoding = _encoding_of(_telling_stretch(raw))
    raw.seek(0)
    try:
        with TextIOWrapper(raw, encoding) as stream:
            yield stream
    except UnicodeError:
        cause = "the file is not UTF-8, UTF-16 or Windows-1252 text throughout"
        raise InputError(cause, Place(file), hint="save it again as UTF-8") from None


def _telling_stretch(raw: BinaryIO) -> bytes:
    """The first that is not ASCII, in whole characters. All of a long table would take too much memory."""
    stretches = iter(partial(raw.read, _STRETCH_BYTES), b"")
    stretch = bytearray(next(filterfalse(bytes.isascii, stretches), b""))
    while not stretch[-2:].isascii() and (pair := raw.read(2)):  # UTF-16 comes in pairs
        stretch += pair
    return bytes(stretch)


def _encoding_of(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # Asked to judge how natural a text looks, the library takes `√2` in UTF-8 for Windows-1252.
    # With one character to judge, it goes by which encodings the whole is valid in, UTF-8 first.
    match = from_bytes(
        content, steps=1, chunk_size=1, threshold=inf, cp_isolation=list(_CODECS), preemptive_behaviour=False
    ).best()
    return _CODECS[match.encoding if match else "utf_8"]  # with no match, reading reports the fault


def encoding_notes(stream: TextIO, file: str) -> tuple[str, ...]:
    """What a report says of a stream from `opened` or `decoded`: nothing, if it is UTF-8."""
    return () if stream.encoding == _CODECS["utf_8"] else (f"read `{Path(file).name}` as {stream.encoding}",)


def text_and_notes(path: Path, named_at: Place | None = None) -> tuple[str, tuple[str, ...]]:
    with opened(path, named_at) as stream:
        if path.stat().st_size > limits.FILE_BYTES:
            raise InputError(f"the file is larger than {limits.FILE_BYTES // 10**6} MB", Place(str(path)))
        return stream.read(), encoding_notes(stream, str(path))


def read_text(path: Path, named_at: Place | None = None) -> str:
    return text_and_notes(path, named_at)[0]
