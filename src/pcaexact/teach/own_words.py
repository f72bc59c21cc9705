"""A teacher's own words, with `$maths$` and `{placeholders}`. Everything else in them stays text."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from string import ascii_letters

from pcaexact.errors import InputError, Place
from pcaexact.language.words import derivation_words, parse_claim, parse_expression, vocabulary
from pcaexact.notation.printer import text
from pcaexact.notation.styling import name_from
from pcaexact.notation.tree import Node, Number
from pcaexact.notation.vocabulary import GREEK
from pcaexact.problem.brackets import split_outside
from pcaexact.teach.document import Maths, Text

Filler = Callable[[str], str | Node]
"""Gives a placeholder's value, or raises `InputError`."""

_NAME = r"[^\W\d]\w*"
# As in Pandoc, no space stands just inside the dollars and no digit after them, so "$5 or $6" is text.
_PIECE = re.compile(
    rf"\\(?P<escaped>[${{}}])|(?<!\$)\$(?P<maths>[^\s$](?:[^$]*[^\s$])?)\$(?![\d$])|(?<!{{){{(?P<slot>{_NAME})}}"
)
_SLOT_IN_MATHS = re.compile(rf"(?:[_^}}]|\\[a-zA-Z]+)\s*{{|{{(?P<slot>{_NAME})}}")
"""Braces after `_`, `^` or a command are LaTeX's own."""
_LETTER = r"(?:\\[a-zA-Z]+(?:\s*\{[^{}]*\})?|[^\W\d_][\u0300-\u036f]*)"
_DECORATED = re.compile(rf"(?:\\(?:bar|hat|tilde|vec|mathbf)\s+)?{_LETTER}(?:_(?:\w|\{{\w+\}}))?")
_FUNCTION = re.compile(r"(?<![^\W\d])([fghpJL])\(([^()]*)\)")
"""Read as a product, `f(x)` would lose its brackets."""
_MOMENT = re.compile(r"\b(?:Var|Cov)\b|\bE\}?\[")
_DOTS = re.compile(r"\\[lc]?dots|\.\.\.|…")
_LETTERS = frozenset({*ascii_letters, *GREEK})


def no_placeholders(name: str) -> str:
    raise InputError("there are no placeholders here")


def own_words(words: str, fill: Filler = no_placeholders, strict_at: Place | None = None) -> Text:
    """What cannot be read stays as it was typed; or, with `strict_at`, is refused at that place."""
    return tuple(_pieces(words, fill, strict_at))


def _pieces(words: str, fill: Filler, strict_at: Place | None) -> Iterator[Text]:
    end = 0
    for found in _PIECE.finditer(words):
        try:
            piece = found["escaped"] or (
                _formulas(found["maths"], fill) if found["maths"] else fill(found["slot"])
            )
        except InputError as error:
            if strict_at:
                hint = error.hint or f"to print it as it is, write `\\{found[0][0]}`"
                raise InputError(f"in `{found[0][:60]}`, {error.cause}", strict_at, hint=hint) from None
            continue
        yield words[end : found.start()]
        yield piece.text if isinstance(piece, Number) and found["slot"] else piece
        end = found.end()
    yield words[end:]


def _formulas(source: str, fill: Filler) -> Text:
    """Prose also lists formulas and says where they lie, as in `x_1, …, x_n ∈ S`, which no claim does."""
    try:
        return _maths(source, fill)
    except InputError:
        *first, last = split_outside(re.sub(r"\\in\b|∈", ",∈", source), ",")
        if not first:
            raise
    pieces: list[Text] = []
    for item in (*first, last):
        pieces.append(" ∈ " if item.startswith("∈") else ", ")
        pieces.append("…" if _DOTS.fullmatch(item) else _maths(item.removeprefix("∈"), fill))
    return tuple(pieces[1:])


def _maths(source: str, fill: Filler) -> Maths:
    def filled(found: re.Match[str]) -> str:
        if not found["slot"]:
            return found[0]
        value = fill(found["slot"])
        return value if isinstance(value, str) else f"({text(value)})"

    return _parsed(_SLOT_IN_MATHS.sub(filled, source))


@lru_cache(maxsize=256)  # every sheet of a class has the same words
def _parsed(source: str) -> Maths:
    names = {name for found in _DECORATED.findall(source) if _is_name(name := name_from(found))}
    declared = _LETTERS | names - {"X_c"}
    functions = {name: arguments.count(",") + 1 for name, arguments in _FUNCTION.findall(source)}
    has_moments = bool(_MOMENT.search(source))
    words = (
        derivation_words(declared - {"E"}, functions, (), (), has_moments=has_moments)
        if functions or has_moments
        else vocabulary(declared)
    )
    with suppress(InputError):
        return parse_expression(source, words)
    return parse_claim(source, words)


def _is_name(name: str) -> bool:
    stem = re.sub(r"[\u0300-\u036f]|_.*", "", name)
    return "\\" not in name and (len(stem) == 1 or stem in _LETTERS)
