"""LaTeX's simple macros: their definitions, and their expansion in a formula."""

import re
from typing import NamedTuple

from pcaexact import limits
from pcaexact.errors import InputError

DEFINITION = re.compile(
    r"\\(?:(?:(?:re)?new|provide|DeclareRobust)command|(?P<operator>DeclareMathOperator)|g?def)\*?"
    r"\s*+(?P<brace>\{)?\s*+\\(?P<name>[a-zA-Z]++)\s*+(?(brace)\})\s*+"
    r"(?:\[(?P<count>\d)\]\s*+(?:\[(?P<default>[^\[\]]*+)\])?|(?P<parameters>(?:#\d)++))?\s*+(?=\{)"
)
_COMMAND = re.compile(r"\\(?:([a-zA-Z]++)|.)")
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_ARGUMENT = re.compile(r"\s*+(\\[a-zA-Z]++|\\.|[^}])")
_OPTIONAL = re.compile(r"\s*+\[([^\[\]]*+)\]")


class Macro(NamedTuple):
    body: str
    arity: int = 0
    default: str | None = None


def _gone(count: int) -> Macro:
    return Macro("", count)


_DECORATION = (
    dict.fromkeys(("nonumber", "notag", "displaystyle", "textstyle", "allowbreak"), _gone(0))
    | dict.fromkeys(("checkmark", "qed", "qedhere", "square", "blacksquare"), _gone(0))
    | dict.fromkeys(
        ("label", "tag", "color", "hspace", "vspace", "phantom", "hphantom", "vphantom"), _gone(1)
    )
    | dict.fromkeys(("ensuremath", "lefteqn", "Aboxed", "num"), Macro("#1", 1))
    | dict.fromkeys(("overset", "underset", "stackrel"), Macro("#2", 2))
    | dict.fromkeys(("boxed", "underbrace", "overbrace"), Macro("{#1}", 1))
    | dict.fromkeys(("intertext", "shortintertext"), Macro(r"\\ \text{#1} \\", 1))
    | {"textcolor": Macro("{#2}", 2)}
)
"""Commands that change how a formula looks and not what it says."""
_CAPTIONS = {"underbrace": "_", "overbrace": "^"}


class Macros:
    def __init__(self) -> None:
        self.defined: dict[str, Macro] = {}
        self._written = self._written_before = 0
        self._groups: list[dict[str, Macro | None]] = []
        """For each open group, the meanings that its definitions replaced."""

    def open_group(self) -> None:
        self._groups.append({})

    def close_group(self) -> None:
        for name, before in (self._groups.pop() if self._groups else {}).items():
            if before:
                self.defined[name] = before
            else:
                self.defined.pop(name, None)

    def define(self, found: re.Match[str]) -> int:
        """Take in a match of DEFINITION, and return the end of its body."""
        body, end = argument_at(found.string, found.end())
        body = " ".join(body.split())
        count = int(found["count"] or len(found["parameters"] or "") // 2)
        if not (found[0].startswith(r"\provide") and found["name"] in self.defined):
            body = rf"\operatorname{{{body}}}" if found["operator"] else body
            is_global = found[0].startswith(r"\gdef") or found.string.endswith(r"\global", 0, found.start())
            if self._groups and not is_global:
                self._groups[-1].setdefault(found["name"], self.defined.get(found["name"]))
            self.defined[found["name"]] = Macro(body, count, found["default"])
        return end

    def expand(self, text: str) -> str:
        """The formula without macros or decoration. It keeps its line breaks."""
        self._written_before = self._written
        return self._expanded(text, 0)

    def expand_call(self, found: re.Match[str]) -> tuple[str, int]:
        """What the defined command of this match writes, and the end of its arguments."""
        self._written_before = self._written
        return self._call(self.defined[found[0][1:]], found, 0)

    def _expanded(self, text: str, depth: int) -> str:
        pieces, position = [], 0
        while found := _COMMAND.search(text, position):
            start, name = found.start(), found[1]
            pieces.append(text[position:start])
            if definition := DEFINITION.match(text, start):
                piece, position = "", self.define(definition)
            elif macro := self.defined.get(name) or _DECORATION.get(name):
                piece, position = self._call(macro, found, depth)
            else:
                piece, position = found[0], found.end()
            pieces.append(piece + "\n" * text.count("\n", start, position))
        return "".join(pieces) + text[position:]

    def _call(self, macro: Macro, found: re.Match[str], depth: int) -> tuple[str, int]:
        text, name, position = found.string, found[0][1:], found.end()
        position += name in ("tag", "hspace", "vspace") and text.startswith("*", position)
        arguments = []
        if macro.default is not None:
            optional = _OPTIONAL.match(text, position)
            arguments.append(optional[1] if optional else macro.default)
            position = optional.end() if optional else position
        while len(arguments) < macro.arity:
            argument, position = argument_at(text, position)
            arguments.append(argument)
        if name in _CAPTIONS and text.startswith(_CAPTIONS[name], position):
            position = argument_at(text, position + 1)[1]
        self._written += len(macro.body) + macro.body.count("#") * max(map(len, arguments), default=0) + 20
        too_much = self._written > min(
            self._written_before + limits.MACRO_CHARACTERS, limits.DOCUMENT_MACRO_CHARACTERS
        )
        if too_much or depth > limits.MACRO_DEPTH:
            raise InputError(f"`\\{name}` expands without end, or to too much text")
        values = {f"#{number}": _spaced(argument) for number, argument in enumerate(arguments, 1)}
        body = re.sub(
            r"(\\[a-zA-Z]++)?(#\d)", lambda at: _spaced(at[1] or "") + values.get(at[2], at[2]), macro.body
        )
        expansion = _spaced(self._expanded(body.replace("\n", " "), depth + 1))
        return (" " if expansion[:1].isalpha() else "") + expansion, position


def _spaced(text: str) -> str:
    """Keeps a command's name from running into the letters that follow it."""
    return text + " " if text[-1:].isalpha() and "\\" in text else text


def argument_at(text: str, position: int) -> tuple[str, int]:
    """One token, or what a pair of braces holds; and its end."""
    found = _ARGUMENT.match(text, position)
    if not found:
        raise InputError("a command lacks an argument")
    if found[1] != "{":
        return found[1], found.end()
    depth = 1
    for brace in _BRACE.finditer(text, found.end()):
        depth += (brace[0] == "{") - (brace[0] == "}")
        if depth == 0:
            return text[found.end() : brace.start()], brace.end()
    raise InputError("`{` is never closed")
