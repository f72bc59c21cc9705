"""YAML as a tree of text with line numbers. Nothing is converted, so `2.50` keeps its digits."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import yaml

from pcaexact import limits
from pcaexact.errors import InputError, Place
from pcaexact.problem.yaml.syntax_errors import QUOTE_IT, syntax_error


@dataclass(slots=True)
class Scalar:
    text: str
    line: int
    style: str = ""
    """Empty for plain text; else the quotation mark, `|` or `>`."""
    tight: bool = False
    """Whether only a comma, and no space, parts it from the scalar before."""
    unfolded: str = ""
    """Plain text of several lines as it was written. YAML itself joins them with spaces."""


@dataclass(slots=True)
class Collection:
    """A list; or a mapping, whose items are its keys and values in turn."""

    line: int
    is_mapping: bool
    is_flow: bool
    items: list["Node"] = field(default_factory=list)


Node = Scalar | Collection


def yaml_documents(text: str, file: str, line_at: Callable[[int], int] = (1).__add__) -> list[Node]:
    """`line_at` gives the file's line from a count of the line breaks above in `text`."""
    text = text.removeprefix("\ufeff")
    try:
        return _Composer(text, file, line_at).documents()
    except (yaml.YAMLError, UnicodeError) as error:
        raise syntax_error(error, text, lambda row: Place(file, line_at(row))) from None


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.style and node.text in ("", "~", "null")


class _Composer:
    """Builds the tree from libyaml's events, since its own composer has no limit on depth."""

    def __init__(self, text: str, file: str, line_at: Callable[[int], int]) -> None:
        self._text, self._file, self._line_at = text, file, line_at
        self._next: Callable[[], Any] = yaml.CBaseLoader(text).get_event
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._size = self._aliased = 0
        self._last_end = -2

    def documents(self) -> list[Node]:
        documents = []
        while (event := self._next()) is not None:
            if type(event) is yaml.DocumentStartEvent:
                documents.append(self._node(self._next(), 0))
        return documents

    def _node(self, event: Any, depth: int) -> Node:
        line, size_before = self._line_at(event.start_mark.line), self._size
        kind: type = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, line)
        if event.tag is not None:
            raise InputError("a YAML tag, which begins with `!`, is not allowed", Place(self._file, line))
        node: Node
        if kind is yaml.ScalarEvent:
            style, tight = event.style or "", event.start_mark.index == self._last_end + 1
            node = Scalar(event.value, line + (style in ("|", ">")), style, tight)
            self._last_end = event.end_mark.index
            if not style and event.end_mark.line > event.start_mark.line:
                node.unfolded = self._text[event.start_mark.index : self._last_end]
            self._size += len(event.value) + 1
        else:
            node = self._collection(event, line, depth)
        if event.anchor is not None:
            self._anchors[event.anchor] = node, self._size - size_before + 1
        return node

    def _collection(self, start: Any, line: int, depth: int) -> Collection:
        if depth > limits.YAML_DEPTH:
            raise InputError(
                f"lists and mappings are nested more than {limits.YAML_DEPTH} deep", Place(self._file, line)
            )
        node = Collection(line, type(start) is yaml.MappingStartEvent, bool(start.flow_style))
        self._size += 1
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            node.items.append(self._node(event, depth + 1))
        if node.is_flow:
            node.items = self._rejoined(node)
        return node

    def _alias(self, name: str, line: int) -> Node:
        if name not in self._anchors:
            raise InputError(f"no anchor `&{name}` stands above this alias", Place(self._file, line))
        node, size = self._anchors[name]
        self._size += size
        self._aliased += size
        if self._aliased > limits.ALIASED_CHARACTERS:
            cause = f"aliases repeat more than {limits.ALIASED_CHARACTERS:,} characters"
            raise InputError(cause, Place(self._file, line))
        return node

    def _rejoined(self, node: Collection) -> list[Node]:
        """Inside `[…]` and `{…}` YAML cuts `score((2, 1), 1)` at its commas. Put it together again."""
        joined: list[Node] = []
        pieces: list[Scalar] = []
        depth = 0
        items = iter(node.items)
        for item in items:
            if not isinstance(item, Scalar) or item.style or not (pieces or "(" in item.text):
                if pieces:
                    break
                joined.append(item)
                continue
            if item.text:  # in a mapping, each piece has come with an empty value
                pieces.append(item)
            depth += item.text.count("(") - item.text.count(")")
            if depth <= 0:
                joined.append(Scalar(comma_separated(pieces), pieces[0].line))
                # YAML took a value's last piece for a key, and gave it an empty value of its own.
                ends_value = node.is_mapping and len(pieces) > 1 and len(joined) % 2 == 0
                if ends_value and not is_empty(next(items, node)):
                    break
                pieces, depth = [], 0
        if node.is_mapping and len(joined) % 2 and not pieces:
            raise InputError("a key here has no value", Place(self._file, node.line), hint=QUOTE_IT)
        if pieces:
            cause = f"a bracket in `{pieces[0].text[:60]}` is not closed"
            raise InputError(cause, Place(self._file, pieces[0].line), hint=QUOTE_IT)
        return joined


def comma_separated(scalars: list[Scalar]) -> str:
    """The items of a flow list as they were written, with a space after a comma where there was one."""
    return scalars[0].text + "".join(("," if item.tight else ", ") + item.text for item in scalars[1:])
