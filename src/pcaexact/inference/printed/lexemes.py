"""The passages of a document as one stream of numbers, names, words and signs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pcaexact.errors import Place
from pcaexact.inference.printed.plain_maths import CELL, ROW, WORDS_CLOSE, WORDS_OPEN, WRAP
from pcaexact.inference.printed.plain_prose import HEADING, OPTION, Zone, plain_parts
from pcaexact.notation.vocabulary import GREEK
from pcaexact.problem.documents.cutting import DECIMAL_COMMA
from pcaexact.problem.documents.pages import Page, Passage

Kind = Literal[
    "number", "name", "word", "function", "operator", "relation", "open", "close", "bar", "comma",
    "stop", "edge", "newline", "cell", "heading", "option",
]  # fmt: skip
"""A `stop` ends a statement. One may go on across an `edge` of a formula or of a column, or a `newline`."""


@dataclass(slots=True, eq=False)
class Lexeme:
    kind: Kind
    text: str
    zone: Zone
    page: Page
    row: int
    is_spaced: bool = True
    """Whether white space stands before it."""
    position: int = 0
    is_opted_in: bool = False
    """Whether a comment makes a claim of its formula."""

    @property
    def place(self) -> Place:
        return self.page.place(self.row)

    def beside(self, kind: Kind, text: str) -> "Lexeme":
        return Lexeme(kind, text, self.zone, self.page, self.row, True, self.position, self.is_opted_in)


_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTER = rf"(?:[^\W\d_²³¹⁰-₟ᵀ¼-¾⅐-⅞{_IDEOGRAPH}]|[\u0300-\u036f\u0900-\u0965\u0981-\u09e5\u0e31-\u0e4e])"
_GROUP = r"\{(?:[^{}]|\{[^{}]*+\})*+\}"
_RAISED_INDEX = r"[₀-₉ᵢⱼ]++|\^\{\(\w\)\}|\^\(\w\)"
_TEXT_INDEX = rf"\d++(?!\.\d)|_(?:{_GROUP}|[a-zA-Z\d]*+)|{_RAISED_INDEX}"
_MATHS_INDEX = rf"\d(?![.\d])|\s*+_\s*+(?:{_GROUP}|{WORDS_OPEN}\w++{WORDS_CLOSE}|\w)|{_RAISED_INDEX}"
_NUMBER = (
    r"(?:\d++(?:[.٫]\d++|\.(?= *+[,\]]| ++-?\d|e[-+]\d))?|(?<![^\W\d])\.\d++)"  # NumPy prints `[1. 2.]`
    r"(?:[eE][-+]?\d{1,3}+)?(?:…|\.\.\.)?(?: ?[%％])?"
)
_SIGNS = (
    r"|(?P<relation>[:=]?=(?!>)|~=|[≈≃≅≒＝])|(?P<stop>->|=>|--++|[<>!]=)|(?P<function>\\frac|\\sqrt|√)"
    r"|(?P<operator>\*\*|[-+−–*/×·⋅÷^±∓'ᵀ@²³])|(?P<open>[(\[{（])|(?P<close>[)\]}）])|(?P<bar>[|‖])|(?P<comma>[,，、])"
    rf"|(?P<newline>[\n{ROW}])|(?P<wrap>{WRAP})|(?P<cell>{CELL})|(?P<edge>[&\u2003])|(?P<heading>{HEADING})"
    rf"|(?P<option>{OPTION})|(?P<mode>[{WORDS_OPEN}{WORDS_CLOSE}])|(?P<other>[^\s])"
)
_IN_TEXT = re.compile(
    rf"(?P<version>\d++(?:\.\d++){{2,}}+)|(?P<number>{_NUMBER}|[¼-¾])|(?P<word>[{_IDEOGRAPH}]++)"
    rf"|(?P<letters>(?P<stem>{_LETTER}++)(?:{_TEXT_INDEX})*+){_SIGNS}"
)
_SPELLED_IN_MATHS = r"[a-zA-Z][a-z]{3,}+|[cC]ov|[vV]ar|det|[tT]r|PC|CP|EVR|PVE|std|cos|sin|tan|log|mod|and"
_IN_MATHS = re.compile(
    rf"(?P<number>{_NUMBER}|[¼-¾])|(?P<word>[{_IDEOGRAPH}]++)|(?P<version>_\s*+(?:{_GROUP}|\w))"
    rf"|(?P<letters>(?P<stem>\\(?!frac|sqrt)[a-zA-Z]++|{_SPELLED_IN_MATHS}"
    rf"|{WORDS_OPEN} ?[a-zA-Z]{{2,}}+\d?{WORDS_CLOSE}(?=[_(])"
    rf"|{_LETTER}[\u0300-\u036f]?)(?:{_MATHS_INDEX})*+){_SIGNS}"
)
_FUNCTIONS = ("sqrt", "det", "diag")
_NEVER_WORDS = {"cos", "sin", "tan", "log", "ln", "exp", "mod", "pi", "arccos", "arctan", "abs"}
_SPELLINGS = str.maketrans("−–（），、％＝⋅@", "--(),,%=··")
_THOUSANDS = re.compile(
    r"(?<![\d,.(\[])[1-9]\d{0,2}+(?:,\d{3}){2,}+(?![\d)\]]|,\d)|(?<![\d,.(\[])[1-9]\d{0,2}+,000\b"
)
_BRACED_COMMAS = re.compile(r"(?<!\d)\d++(?:\{,\}\d++)++")
_COMMA_DECIMAL = re.compile(r"(?<![\d,.])(\d++),(\d++)(?![,.]\d)")
_TUPLE_OR_DECIMAL = re.compile(rf"[(\[][-\d, ]*+[)\]]|{_COMMA_DECIMAL.pattern}")


def lexemes_of(passages: Sequence[Passage]) -> list[Lexeme]:
    if not any(DECIMAL_COMMA.search(passage.text) for passage in passages):  # `32{,}400` may be thousands
        passages = [p._replace(text=_BRACED_COMMAS.sub("unclear_number", p.text)) for p in passages]
    parts = [(passage, list(plain_parts(passage))) for passage in passages]
    typed = " ".join(text for _, plain in parts for zone, text in plain if zone in ("prose", "maths"))
    commas_are_decimal = len(re.findall(r"(?<![\d,(\[])\d++,\d++(?![,\d)\]])", typed)) > len(
        re.findall(r"\d\.\d", typed)
    ) / 2 and bool(re.search(r"(?<![\d,])0,\d|\d,\d\d", typed))
    commas_are_decimal |= any(re.search(r"0\{,\}\d", passage.text) for passage in passages)
    lexemes: list[Lexeme] = []
    for passage, plain in parts:
        row, start = passage.row, len(lexemes)
        lexemes.append(Lexeme("edge", "", "prose", passage.page, row))
        for zone, text in plain:
            if zone != "code" and "," in text:
                text = re.sub(r"(?<![\d,.])(\d++),(\d++ ?%)", r"\1.\2", text)
                text = _THOUSANDS.sub("unclear_number", text)
            if zone in ("prose", "maths") and "," in text:
                text = _TUPLE_OR_DECIMAL.sub(_as_decimal if commas_are_decimal else _as_doubtful, text)
            lexemes += _scan(text, zone, passage.page, row)
            row += text.count("\n") + text.count(WRAP)
        for lexeme in lexemes[start:] if passage.is_opted_in else ():
            lexeme.is_opted_in = True
        if passage.kind in ("code", "listing"):
            lexemes.append(Lexeme("newline", "\n", "prose", passage.page, row))
    lexemes = _with_percent_signs(lexemes)
    for position, lexeme in enumerate(lexemes):
        lexeme.position = position
        if lexeme.kind in ("word", "name") and 0 < position < len(lexemes) - 1:
            lexeme.kind = _kind_among(lexemes[position - 1], lexeme, lexemes[position + 1 : position + 3])
    return lexemes


def _as_decimal(found: re.Match[str]) -> str:
    is_pair_of_integers = not found[1] and not re.search(r"\d,\d++,? ++-?\d++,\d", found[0])
    return found[0] if is_pair_of_integers else _COMMA_DECIMAL.sub(r"\1.\2", found[0])


def _as_doubtful(found: re.Match[str]) -> str:
    """Outside brackets, `0,5` and `1,000` may be one number or two. It is read as neither."""
    before = found.string[max(0, found.start() - 30) : found.start()]
    is_listed = not found[1] or re.search(r"[(\[{][^()\[\]]*+$", before)
    return found[0] if is_listed else "unclear_number"


def _scan(text: str, zone: Zone, page: Page, row: int) -> Iterator[Lexeme]:
    pattern, position = _IN_MATHS if zone == "maths" else _IN_TEXT, 0
    while found := pattern.search(text, position):
        kind, piece, is_spaced = found.lastgroup, found[0], found.start() > position or position == 0
        position = found.end()
        if kind == "mode":
            pattern = _IN_MATHS if piece == WORDS_CLOSE and zone == "maths" else _IN_TEXT
        elif kind == "letters":
            piece = re.sub(rf"[{WORDS_OPEN}{WORDS_CLOSE}\s{{}}]", "", piece)
            yield Lexeme(_kind_of_letters(piece, found), piece, zone, page, row, is_spaced)
            row += found[0].count(WRAP) + found[0].count("\n")
        elif kind == "wrap":
            row, position = row + 1, found.end()
        else:
            named: Kind = "stop" if kind in ("other", "version") else kind  # type: ignore[assignment]
            yield Lexeme(
                named,
                piece.translate(_SPELLINGS),
                zone,
                page,
                row,
                is_spaced or text[found.start() - 1] == WRAP,
            )
            row += piece == "\n"


def _kind_of_letters(piece: str, found: re.Match[str]) -> Kind:
    if piece in _FUNCTIONS:
        return "function"
    letters = re.sub(r"[\u0300-\u036f]", "", piece)
    is_word = piece == found["stem"] and len(letters) > 1 and piece[0] != "\\"
    is_symbol = piece in GREEK or piece in _NEVER_WORDS or (len(letters) == 2 and letters[0] == "λ")
    return "word" if is_word and not is_symbol else "name"


def _kind_among(before: Lexeme, lexeme: Lexeme, after: Sequence[Lexeme]) -> Kind:
    """A word in a sum is a name, and a lone letter in a sentence is a word."""
    following = after[0]
    is_sign = following.text in ("-", "+") and after[-1].kind == "number" and not after[-1].is_spaced
    leads = following.kind == "operator" and following.text != "'" and not is_sign
    follows = before.kind == "operator" and before.text != "'"
    if lexeme.kind == "word":
        is_compound = "-" in (before.text, following.text)
        return "name" if (leads or follows) and lexeme.text.isascii() and not is_compound else "word"
    is_lone = len(lexeme.text) == 1 and lexeme.text not in GREEK.values() and lexeme.zone != "maths"
    stands_apart = (
        lexeme.is_spaced and following.is_spaced and "relation" not in (before.kind, following.kind)
    )
    return "word" if is_lone and stands_apart and not (leads or follows) else "name"


def _with_percent_signs(lexemes: Sequence[Lexeme]) -> list[Lexeme]:
    """In `$85.7$%` and in "85.7 percent" the sign stands apart from its number."""
    kept: list[Lexeme] = []
    for lexeme in lexemes:
        if lexeme.text in ("%", "percent", "Prozent"):
            number = next((last for last in kept[:-4:-1] if last.kind != "edge"), lexeme)
            if number.kind == "number" and not number.text.endswith("%"):
                number.text += "%"
                continue
        kept.append(lexeme)
    return kept
