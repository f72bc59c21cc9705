"""Problems from YAML."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pcaexact.errors import InputError, Place
from pcaexact.problem import keys
from pcaexact.problem.brackets import outer_marks, split_outside
from pcaexact.problem.givens import Option, given_of, table_key
from pcaexact.problem.statement import Given, GivenKind, Line, Problem, Setting
from pcaexact.problem.tables.csv_table import Table
from pcaexact.problem.tables.written import (
    Written,
    entries_of,
    refuse_decimal_commas,
    spread,
    table_from_text,
    written_row,
)
from pcaexact.problem.yaml.nodes import Collection, Node, Scalar, comma_separated, is_empty, yaml_documents
from pcaexact.problem.yaml.syntax_errors import SINGLE_QUOTES

_ESCAPED = re.compile(r"[\0-\x08\x0b-\x1f\x85\u2028\u2029]|\t[a-z]|\n(?:eq?|u|ot|abla|orm|onumber)\b")
"""What double quotes make of `\\frac`, `\\times`, `\\Lambda`, `\\neq` and their like."""

_DASHES = "begin each item with `- `, a space after the dash, all at one indent"
_SECOND_STATEMENT = (
    r"(?<=[\w)\]}%]) *+\n *+(?=(?:-|[\w(\[]|\\(?!approx|[lgn]e|times|cdot|pm|propto))[^\n]*[=≈≠≤≥∝<>])"
)
"""A line break after which a relation stands, though nothing on either side says that the line goes on."""

Entries = dict[str, tuple[Place, Node]]
"""Key → where it stands, and its value."""


def problems_from_yaml(text: str, file: str) -> list[Problem]:
    """Paths in the text start from the folder of `file`."""
    return [problem_from_node(node, file) for node in filled_documents(text, file)]


def filled_documents(text: str, file: str) -> list[Node]:
    documents = [node for node in yaml_documents(text, file) if not is_empty(node)]
    if not documents:
        raise InputError("the file holds no problem", Place(file, 1))
    return documents


def problem_from_node(node: Node, file: str) -> Problem:
    return Reader(file).problem(node)


class Reader:
    def __init__(self, file: str) -> None:
        self._file = file

    def problem(self, node: Node) -> Problem:
        return self.problem_of(self.entries(node, "a problem", keys.PROBLEM), self.place(node))

    def problem_of(self, stated: Entries, start: Place) -> Problem:
        fields: dict[str, Any] = {}
        own_points: dict[int, Line] = {}
        for name, (place, value) in stated.items():
            shape = keys.PROBLEM[name].shape
            if shape == "given":
                fields[name] = given = self._given(value, place)
                fields["notes"] = given.notes
            elif shape == "generate":
                fields[name] = self._settings(value)
            elif is_empty(value):
                continue
            elif shape == "text":
                fields[name] = self.text(value, name)
            elif shape == "let":
                entries = self.entries(value, f"`{name}`")
                fields[name] = {key: self._definition(value) for key, (_, value) in entries.items()}
            elif shape == "options":
                fields[name] = tuple(self.lines(item, name) for item in self.items(value, name))
            elif shape == "claims":
                fields[name], fields["reasons"] = self._claims(value)
            elif shape == "ask":
                fields[name], fields["wording"], own_points = self._ask(value)
            else:
                fields[name] = self.lines(value, name)
        if own_points:
            fields["points"] = _points(own_points, fields.get("points", ()), fields["ask"])
        return Problem(start, **fields)

    def flag(self, node: Node, name: str) -> bool:
        if (word := self.text(node, name).lower()) not in keys.WORDS["flag"]:
            raise InputError(f"`{name}` must be true or false, not `{word[:40]}`", self.place(node))
        return bool(keys.WORDS["flag"][word])

    def _ask(self, node: Node) -> tuple[tuple[Line, ...], dict[int, Line], dict[int, Line]]:
        """What is asked; and by position, the teacher's own words and points."""
        if isinstance(node, Scalar):
            return self.lines(node, "ask"), {}, {}
        asked, wording, points = [], {}, {}
        for index, item in enumerate(self.items(node, "ask")):
            if isinstance(item, Collection) and item.is_mapping:
                self._refuse_cut_text(item)
                nodes = {key: value for key, (_, value) in self.entries(item, "a part", keys.PART).items()}
                if "value" not in nodes:
                    raise InputError(
                        "this part needs a `value`: the quantity that it asks for", self.place(item)
                    )
                if "text" in nodes and not is_empty(nodes["text"]):
                    wording[index] = Line(self.text(nodes["text"], "text"), self.place(nodes["text"]))
                if "points" in nodes:
                    points[index] = self._line(nodes["points"], "points")
                item = nodes["value"]
            asked.append(self._line(item, "ask"))
        return tuple(asked), wording, points

    def _refuse_cut_text(self, part: Collection) -> None:
        if part.is_flow and len(part.items) > 2 and any(map(is_empty, part.items[1::2])):
            cause = "inside `{…}`, a comma ends a text"
            raise InputError(cause, self.place(part), hint="put single quotes around the text")

    def place(self, node: Node) -> Place:
        return Place(self._file, node.line)

    def entries(self, node: Node, what: str, known: Mapping[str, keys.Key] | None = None) -> Entries:
        if not (isinstance(node, Collection) and node.is_mapping):
            hint = f"the keys here are {', '.join(known)}" if known else ""
            raise InputError(f"{what} must consist of `key: value` lines", self.place(node), hint=hint)
        entries: Entries = {}
        for key, value in zip(node.items[::2], node.items[1::2], strict=True):
            place = self.place(key)
            if not isinstance(key, Scalar):
                raise InputError("a key must be a word", place)
            name = keys.known_key(key.text, known, place) if known else key.text
            if name in entries:
                hint = "separate problems with a line `---`" if known is keys.PROBLEM else ""
                raise InputError(f"`{name}` already stands on line {entries[name][0].line}", place, hint=hint)
            entries[name] = place, value
        return entries

    def text(self, node: Node, name: str) -> str:
        if not isinstance(node, Scalar):
            hint = "put single quotes around text that begins with `[`, `{` or `- `, or holds `: `"
            found = "a mapping" if node.is_mapping else "a list"
            raise InputError(f"`{name}` needs text here, but YAML reads {found}", self.place(node), hint=hint)
        if node.style == '"' and _ESCAPED.search(node.text):
            raise InputError("a backslash was lost from this text", self.place(node), hint=SINGLE_QUOTES)
        return node.text.strip()

    def _line(self, node: Node, name: str) -> Line:
        if not (text := self.text(node, name)):
            hint = "a `#` after a space begins a comment"
            raise InputError(f"an item of `{name}` is empty", self.place(node), hint=hint)
        written = (node.unfolded or text) if isinstance(node, Scalar) else text
        if "\n" in written and any(outer_marks(written, _SECOND_STATEMENT)):
            raise InputError("two lines run together here", self.place(node), hint=_DASHES)
        return Line(text, self.place(node))

    def items(self, node: Node, name: str) -> list[Node]:
        """A list's items. One text stands for a list of one, and a `|` block for a list of its lines."""
        if isinstance(node, Collection):
            if node.is_mapping:
                raise InputError(f"`{name}` must be a list", self.place(node), hint=_DASHES)
            return node.items
        if node.style == ">" or (node.unfolded and "," not in node.text):
            raise InputError(f"`{name}` must be a list", self.place(node), hint=_DASHES)
        if node.style == "|":
            lines = enumerate(node.text.split("\n"), node.line)
            return [Scalar(text, line) for line, text in lines if text.strip()]
        return [node]

    def lines(self, node: Node, name: str) -> tuple[Line, ...]:
        lines = tuple(self._line(item, name) for item in self.items(node, name))
        if isinstance(node, Scalar):  # `ask: mean, C`
            return tuple(Line(part, line.place) for line in lines for part in split_outside(line.text, ","))
        return lines

    def _claims(self, node: Node) -> tuple[tuple[Line, ...], dict[int, str]]:
        claims, reasons = [], {}
        for index, item in enumerate(self.items(node, "claims")):
            if isinstance(item, Collection) and item.is_mapping and _has_key_of_claim(item):
                entries = self.entries(item, "a claim", keys.CLAIM)
                if "claim" not in entries:
                    raise InputError("`because` needs a `claim` beside it", self.place(item))
                if "because" in entries and (reason := self.text(entries["because"][1], "because")):
                    reasons[index] = reason
                item = entries["claim"][1]
            claims.append(self._line(item, "claims"))
        return tuple(claims), reasons

    def _definition(self, node: Node) -> Line:
        """YAML reads `A: [[1, 2], [2, 1]]` as lists, which are written back as the matrix that they are."""
        if isinstance(node, Scalar) or node.is_mapping:
            return self._line(node, "let")
        self._refuse_decimal_commas(node)
        inner = ", ".join(self._definition(item).text for item in node.items)
        return Line(f"[{inner}]", self.place(node))

    def _settings(self, node: Node) -> dict[str, Setting]:
        settings = {}
        for key, (place, value) in ({} if is_empty(node) else self.entries(node, "`generate`")).items():
            if (name := keys.spelling(key)) in settings:
                raise InputError(f"`{name}` stands twice", place)
            is_list = isinstance(value, Collection)
            settings[name] = Setting(self.lines(value, name) if is_list else self.text(value, name), place)
        return settings

    def _given(self, node: Node, place: Place) -> Given:
        entries = self.entries(node, "`given`", keys.GIVEN)
        key = table_key(entries, place)
        place, source = entries.pop(key)
        if is_empty(source):
            raise InputError(f"`{key}` is empty", place)
        options: dict[str, Option] = {}
        for name, (where, value) in entries.items():
            if keys.GIVEN[name].shape == "names":
                options[name] = [line.text for line in self.lines(value, name)], where
            else:
                options[name] = self.text(value, name), where
        return given_of(key, lambda kind, wanted: self._table(kind, source, wanted), options, place)

    def _table(self, kind: GivenKind, node: Node, wanted: Sequence[str]) -> Table:
        place = self.place(node)
        if isinstance(node, Scalar):
            self.text(node, kind)
            return table_from_text(kind, node.unfolded or node.text, wanted, place, Path(self._file).parent)
        items = self.items(node, kind)
        if kind == "eigenvalues" and all(isinstance(item, Scalar) for item in items):
            items = [node]
        return Table(entries_of([self._row(item, kind) for item in items], place, kind))

    def _row(self, node: Node, kind: GivenKind) -> Written:
        place = self.place(node)
        if isinstance(node, Collection):
            cells = [self.text(item, kind) for item in self.items(node, f"a row of {kind}")]
            self._refuse_decimal_commas(node)
            return Written(spread(cells), place)
        row = written_row(self.text(node, kind), place)
        if len(row.cells) < 2:
            raise InputError(f"`{kind}` must be a list of rows", place, hint="as in [[1, 2], [3, 4]]")
        return row

    def _refuse_decimal_commas(self, row: Collection) -> None:
        scalars = [item for item in row.items if isinstance(item, Scalar)]
        if row.is_flow and any(item.tight for item in scalars[1:]):
            refuse_decimal_commas(comma_separated(scalars), self.place(row))


def _points(own: Mapping[int, Line], listed: Sequence[Line], ask: Sequence[Line]) -> tuple[Line, ...]:
    """A part's own points come before those that `points` lists."""
    if len(listed) not in (0, 1, len(ask)):
        return tuple(listed)  # which the exercise refuses
    usual = [*listed] * (len(ask) // len(listed)) if listed else [Line("1", line.place) for line in ask]
    return tuple(own.get(index, line) for index, line in enumerate(usual))


def _has_key_of_claim(mapping: Collection) -> bool:
    """Tells `claim: …` and its misspellings from a formula that holds `: `."""
    words = [key.text for key in mapping.items[::2] if isinstance(key, Scalar)]
    return len(words) > 1 or any(re.fullmatch("(?i)cl[a-z]{2,5}|because", word) for word in words)
