"""One printed formula, cut into the statements that it makes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pcaexact.notation.tokens import RELATION_SPELLINGS
from pcaexact.problem.brackets import outer_marks, outer_spans

_UNREADABLE_RELATIONS = [":=", r"\not"]
"""They make a claim too, so that the notation refuses them and they are not passed over."""
_RELATION = "(?:{})".format(
    "|".join(
        re.escape(spelling) + "(?![a-zA-Z])" * spelling[-1].isalpha()
        for spelling in sorted(RELATION_SPELLINGS + _UNREADABLE_RELATIONS, key=len, reverse=True)
    )
)
_OPERATOR = r"(?:[-−+±∓×·*/]|\\(?:pm|mp|times|cdot|div)(?![a-zA-Z]))"
_CONNECTIVE = (
    r"(?:and|so|that|then|hence|thus|therefore|where|with|while|whereas|but|since|because|giving|gives|which"
    r"|i\.e\.|is|also|[\s,;.~])++"
)
_SEPARATOR = (
    r"\\\\\*?(?:\[[-\d.]++[a-z]{2}\])?|[&;]|(?<!\d),|,(?!\d)|[⇒⟹⇔⟺→∴]"
    r"|\\(?:q?quad|(?:[lL]ong)?(?:[rR]ight|[lL]eftright)arrow|implies|iff|to|therefore|land)(?![a-zA-Z])"
    rf"|\\(?:text(?:rm|it)?|mbox|mathrm)\s*+\{{(?i:{_CONNECTIVE}|[^{{}}\d$:]*+:\s*+)\}}"
)
_SPACE = r"\s|~(?!=)|\\[,;:! ]|\{\}"
_TRAILING = re.compile(rf"(?:{_SPACE}|(?<!\.)(?<!\\right)\.|\\$)++$")
_LEADING = re.compile(rf"(?:{_SPACE})++")
_REMARK = re.compile(r"\(?\\(?:text(?:rm|it)?|mbox)\s*+\{(?:[^{}]|\{[^{}]*+\})*+\}\)?")
_LAYOUT = re.compile(
    r"(?:\\left\s*+(?:\\\{|\.)\s*+)?\\begin\{(?:aligned|gathered|split|multlined|(?:align|equation|gather)\*?"
    r"|alignedat\}\{\d++)\}(?:\[[tbc]\])?"
    r"|\\end\{(?:aligned(?:at)?|gathered|split|multlined|(?:align|equation|gather)\*?)\}(?:\s*+\\right\s*+(?:\\\}|\.))?"
)
_SYSTEM = re.compile(
    r"(?:\\left\s*+\\\{\s*+)?\\begin\{(?:d?cases|array\}\s*+\{[lcr| ]*+)\}(?P<rows>.*)"
    r"\\end\{\w++\}(?:\s*+\\right\s*+\.)?",
    re.DOTALL,
)
DECIMAL_COMMA = re.compile(r"(?<=\d)\{,\}(?=\d{1,2}(?!\d)|\d{4})|(?<=\b0)\{,\}(?=\d)")
_UNWRAPPING_DEPTH = 4


class Statement(NamedTuple):
    text: str
    rows: range
    """Its lines, counted from the formula's first."""
    is_remark: bool = False
    """Words at the end of a row, such as `\\text{(by symmetry)}`."""


@dataclass(slots=True)
class _Piece:
    text: str
    rows: range
    before: str
    """The separators between it and the piece before."""


def has_relation(text: str) -> bool:
    """The `=` in the subscript of a sum states nothing."""
    text = re.sub(r"[_^]\{[^{}]*+\}", "", text)
    return bool(re.search(rf"{_RELATION}|\b(?:symmetric|psd)\b", text))


def statements_in(formula: str) -> list[Statement]:
    """Everything in the formula but its separators is in some statement."""
    formula = _LAYOUT.sub(
        lambda found: r" \\ " + "\n" * found[0].count("\n"), DECIMAL_COMMA.sub(".", formula)
    )
    formula = re.sub(rf"\{{({_RELATION})\}}", r" \1 ", formula)
    pieces = list(_pieces(formula, 0, "", 0))
    chains: list[list[_Piece]] = []
    remarks = []
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        ends_row = following is None or r"\\" in following.before
        if chains and _continues(chains[-1], piece, None if ends_row else following):
            chains[-1].append(piece)
        elif ends_row and chains and _REMARK.fullmatch(piece.text) and not _is_left_side(piece, following):
            remarks.append(Statement(piece.text, piece.rows, is_remark=True))
        else:
            chains.append([piece])
    return [*map(_statement, chains), *remarks]


def _pieces(text: str, row: int, before: str, depth: int) -> Iterator[_Piece]:
    position = 0
    for start, end in outer_spans(text, _SEPARATOR):
        before += text[position:start]
        if space := _LEADING.match(text, start, end):
            start = space.end()
        row += text.count("\n", position, start)
        if piece := _without_punctuation(text[start:end]):
            inner = _wrapped_statements(piece) if depth < _UNWRAPPING_DEPTH else None
            if inner is None:
                yield _Piece(" ".join(piece.split()), range(row, row + piece.count("\n") + 1), before)
            else:
                yield from _pieces(inner, row, before, depth + 1)
            before = ""
        row, position = row + text.count("\n", start, end), end


def _without_punctuation(text: str) -> str:
    text = text.rstrip()
    found = _TRAILING.search(text, max(len(text) - 40, 0))
    return text[: found.start()] if found else text


def _wrapped_statements(piece: str) -> str | None:
    """The inside of a box or of a braced system, where whole statements stand in it."""
    if found := _SYSTEM.fullmatch(piece):
        inner = "\n" * piece.count("\n", 0, found.start("rows")) + found["rows"]
    elif piece[0] + piece[-1] == "{}":
        inner = piece[1:-1]
    else:
        return None
    is_one_group = not any(outer_marks(piece, _RELATION))
    return inner if is_one_group and any(outer_marks(inner, _RELATION)) else None


def _starts_with_relation(piece: _Piece | None) -> bool:
    return piece is not None and bool(re.match(_RELATION, piece.text))


def _is_left_side(piece: _Piece, following: _Piece | None) -> bool:
    """Whether words such as `\\text{EVR}` on a row of their own head the chain below them."""
    return _starts_with_relation(following) and r"\\" in piece.before and " " not in piece.text


def _continues(chain: list[_Piece], piece: _Piece, next_in_row: _Piece | None) -> bool:
    """Whether a piece goes on with the statement before it, as the rows `&= …` and `&+ …` do."""
    if _starts_with_relation(piece):
        return True
    if re.sub(r"\\\\\*?(?:\[.*?\])?|&|\\q?quad", "", piece.before):
        return False
    if re.search(rf"(?:{_RELATION}|{_OPERATOR})$", chain[-1].text[-20:]):
        return True
    if not re.match(_OPERATOR, piece.text):
        return False
    if piece.text[0] not in "-−" or not (has_relation(piece.text) or _starts_with_relation(next_in_row)):
        return True
    # A minus may open a statement of its own, unless the row is indented beyond the statement's start.
    indent, start = (part.before.rpartition(r"\\")[2] for part in (piece, chain[0]))
    return r"\\" in piece.before and len(indent) > len(start)


def _statement(chain: list[_Piece]) -> Statement:
    return Statement(" ".join(piece.text for piece in chain), range(chain[0].rows.start, chain[-1].rows.stop))


def terms_and_relations(statement: str) -> tuple[list[str], list[str]]:
    relations = [statement[start:end] for start, end in outer_marks(statement, _RELATION)]
    return [statement[start:end].strip() for start, end in outer_spans(statement, _RELATION)], relations
