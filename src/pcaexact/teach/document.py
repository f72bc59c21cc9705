"""A document apart from its format. A `str` is always literal text, and maths is always a syntax tree."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from string import ascii_letters
from typing import Literal, Protocol, TypeAlias

from pcaexact.catalogue import Language, current, say, sentence
from pcaexact.catalogue.languages import SLOT
from pcaexact.errors import InputError
from pcaexact.language.words import parse_claim, parse_expression, vocabulary
from pcaexact.notation.tree import Claim, Name, Node, rewritten
from pcaexact.notation.vocabulary import GREEK, canonical

Maths: TypeAlias = Node | Claim


@dataclass(frozen=True, slots=True)
class Emphasis:
    text: Text
    strong: bool = False


@dataclass(frozen=True, slots=True)
class Code:
    """Typewriter text, such as a command or an answer as it was typed."""

    text: str


Inline: TypeAlias = str | Node | Claim | Emphasis | Code
Text: TypeAlias = Inline | tuple["Text", ...]
"""One inline part, or several that run together with nothing between them."""


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: Text


@dataclass(frozen=True, slots=True)
class Equation:
    """Displayed maths. The reason stands beside it where there is room, and else under it."""

    maths: Maths
    reason: Text = ""


@dataclass(frozen=True, slots=True)
class Note:
    """Something worth noticing, set apart from the main line of work."""

    blocks: tuple[Block, ...]
    label: str = field(default_factory=lambda: say("solutions.notice.label"))


@dataclass(frozen=True, slots=True)
class Listing:
    """A list whose items are each a run of blocks."""

    items: tuple[tuple[Block, ...], ...]
    style: Literal["bulleted", "numbered", "lettered"] = "bulleted"


@dataclass(frozen=True, slots=True)
class Table:
    """Rows of equal length. A column of numbers is aligned to the right."""

    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]


class Picture(Protocol):
    """Drawn only when a format asks, and to the same bytes each time."""

    def svg(self) -> bytes: ...

    def png(self) -> bytes: ...


@dataclass(frozen=True, slots=True)
class Figure:
    """The caption also stands in for the picture wherever that cannot be seen."""

    picture: Picture
    caption: Text


@dataclass(frozen=True, slots=True)
class AnswerSpace:
    """Room to write in, as high as so many lines of handwriting."""

    lines: int = 3


@dataclass(frozen=True, slots=True)
class Section:
    """Sections nest. In HTML each one folds, and starts closed if it is `folded`."""

    heading: Text
    blocks: tuple[Block, ...]
    new_page: bool = False
    folded: bool = False


@dataclass(frozen=True, slots=True)
class Written:
    """A section of the top level that `formats.written` has put into the document's format already."""

    source: str


Block: TypeAlias = Written | Section | Paragraph | Equation | Note | Listing | Table | Figure | AnswerSpace


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    blocks: tuple[Block, ...]
    subtitle: Text = ""
    language: Language = field(default_factory=current)
    overview: bool = False
    """Whether it ends in a table to be seen at a glance. A PDF then shrinks to one page."""


def inlines(text: Text) -> Iterator[Inline]:
    """The parts of a text, in order."""
    if isinstance(text, tuple):
        for part in text:
            yield from inlines(part)
    elif text != "":
        yield text


def runs(text: Text) -> list[Inline]:
    """The parts of a text, with neighbouring strings joined."""
    parts: list[Inline] = []
    for part in inlines(text):
        if parts and isinstance(part, str) and isinstance(parts[-1], str):
            parts[-1] += part
        else:
            parts.append(part)
    return parts


def paragraph(wording: str, /, **values: Text | int) -> Paragraph:
    """A paragraph of one `phrase`."""
    return Paragraph(phrase(wording, **values))


def worded(key: str, /, **values: Text | int) -> tuple[Text, ...]:
    """The `phrase` of a sentence of the catalogue, in the current language."""
    return phrase(sentence(key, values.get("count")), **values)


def phrase(wording: str, /, **values: Text | int) -> tuple[Text, ...]:
    """Our own wording, with `$notation$`, `*emphasis*`, `**strong**`, `` `code` `` and `{slots}`.

        phrase("Column {name} has $lambda_{i} = {value}$.", name=heading, i=2, value=node)

    Users' text goes in the values, never in the wording. A value is not read again, so it stays text.
    A slot in maths takes a node or an integer. Any letter is a name there, as is `v_i` or `x_k`.
    """
    parts: list[Text] = []
    for found in _PIECE.finditer(wording):
        piece = found[found.lastgroup or 0]
        match found.lastgroup:
            case "maths":
                parts.append(formula(piece, **values))
            case "strong" | "emphasis":
                parts.append(Emphasis(phrase(piece, **values), found.lastgroup == "strong"))
            case "code":
                parts.append(Code(piece.format_map(values)))
            case "slot":
                parts.append(str(value) if isinstance(value := values[piece], int) else value)
            case _:
                parts.append(piece)
    return tuple(parts)


def formula(notation: str, /, **values: Text | int) -> Maths:
    """Our own notation as a tree, with a node or an integer in each `{slot}`."""
    nodes: dict[str, Node] = {}

    def filled(slot: re.Match[str]) -> str:
        if slot[1] not in values:  # a group of the notation's own, as in \frac{a}{b}
            return slot[0]
        value = values[slot[1]]
        if isinstance(value, int):
            return str(value) if value >= 0 else f"({value})"
        if not isinstance(value, Node):
            raise TypeError(f"`{slot[0]}` is in maths, so it takes a node or an integer")
        nodes[name := f"slot{ascii_letters[len(nodes)]}"] = value
        return f" {name} "

    maths = _parsed(SLOT.sub(filled, notation))
    if isinstance(maths, Claim):
        return Claim(tuple(_with_nodes(term, nodes) for term in maths.terms), maths.relations)
    return _with_nodes(maths, nodes)


_PIECE = re.compile(
    r"\$(?P<maths>[^$]+)\$|\*\*(?P<strong>[^*]+)\*\*|\*(?P<emphasis>[^*]+)\*|`(?P<code>[^`]+)`"
    rf"|{SLOT.pattern}|.[^$*`{{]*",
    re.DOTALL,
)
_LETTERS = frozenset({*ascii_letters, *GREEK} - {"mu"})
_OWN_NAME = re.compile(r"slot[a-zA-Z]|[^\W\d_]+_[a-z](?![a-zA-Z])")


@lru_cache(maxsize=1024)
def _parsed(notation: str) -> Maths:
    names = {canonical(name) for name in _OWN_NAME.findall(notation)} - {"X_c"}
    words = vocabulary(_LETTERS | names)
    try:
        return parse_expression(notation, words)
    except InputError:
        return parse_claim(notation, words)


def _with_nodes(tree: Node, nodes: Mapping[str, Node]) -> Node:
    return rewritten(tree, lambda n: nodes.get(n.name, n) if isinstance(n, Name) else n) if nodes else tree
