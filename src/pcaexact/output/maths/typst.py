"""Typst's maths, for PDF."""

from pcaexact.output.maths import boxes
from pcaexact.output.maths.boxes import Array, Box, Gap, Row, Script, has_tall_rows, holds_numbers, is_tall

_GAPS = {Gap.CLOSED: "", Gap.SLIGHT: "", Gap.THIN: "thin", Gap.COMMA: r"\,", Gap.INDENT: "quad"}
_SHORT_NAMES = {
    'class("binary", \\+)': "Plus",
    'class("binary", \\−)': "Minus",
    'class("binary", \\⋅)': "Times",
    'class("normal", \\−)': "Neg",
    'class("opening", \\()': "Open",
    'class("closing", \\))': "Close",
    'mat(delim: #("[", "]"), align: #right, ': "Numbers(",
    'mat(delim: #("[", "]"), align: #center, ': "Terms(",
}
"""Those that `preamble.typ` defines."""


def quoted(text: str) -> str:
    """A Typst string, in which nothing is markup."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def spelled(box: Box) -> str:
    """Every sign is escaped, so that none joins its neighbour in a shorthand or ends an argument."""
    match box:
        case boxes.Digits(text):
            return text if text[0].isdigit() and text[-1].isdigit() else _ordinary(quoted(text))
        case Row(items):
            return " ".join(filter(None, map(spelled, items)))
        case boxes.Operator(text, relation):
            return "\\" + text if relation else _classed("binary", text.replace("·", "⋅"))
        case Gap():
            return _GAPS[box]
        case boxes.Sign(text):
            return _classed("normal", text)
        case boxes.Marked(base, decoration):
            return f"{ {'bar': 'macron', 'check': 'caron'}.get(decoration, decoration) }({spelled(base)})"
        case boxes.Large(text):
            return {"∑": "sum", "∏": "product"}.get(text) or f"op({quoted(text)}, limits: #true)"
        case boxes.Letter(text) if text.isascii() or "Α" <= text <= "ω":
            return text
        case boxes.Word(text) if text.isascii() and text.isalpha():  # Typst would put spaces around a string
            return f"upright({' '.join(text)})"
        case boxes.Letter(text) | boxes.Word(text):
            return _ordinary(f"upright({quoted(text)})")
        case boxes.Fraction(top, bottom):
            return f"frac({spelled(top)}, {spelled(bottom)})"
        case boxes.Radical(inside):
            return f"sqrt({spelled(inside)})"
        case Script(base, below, above):
            places = ("b", "t") if isinstance(base, boxes.Large) else ("br", "tr")
            scripts = (
                f", {place}: {spelled(part)}"
                for place, part in zip(places, (below, above), strict=True)
                if part
            )
            return f"attach({spelled(base)}{''.join(scripts)})"
        case boxes.Fence(inside, pair):
            left, right = _bracket(pair[0], True), _bracket(pair[1], False)
            size = "" if is_tall(inside) else ", size: #1em"
            return f"lr({left} {spelled(inside)} {right}{size})"
        case boxes.Bracket(text, opens, tall):
            return f"lr({_bracket(text, opens)}, size: #2.2em)" if tall else _bracket(text, opens)
        case Array(rows, pair):
            sides = ", ".join("none" if side == " " else quoted(side) for side in pair)
            align = "right" if holds_numbers(box) else "center"
            gap, cell = ("row-gap: #0.7em, ", "display({})") if has_tall_rows(box) else ("", "{}")
            body = "; ".join(", ".join(cell.format(spelled(entry)) for entry in cells) for cells in rows)
            return f"{_short(f'mat(delim: #({sides}), align: #{align}, ')}{gap}{body})"


def _ordinary(maths: str) -> str:
    return f'class("normal", {maths})'


def _bracket(text: str, opens: bool) -> str:
    return _classed("opening" if opens else "closing", text)


def _classed(kind: str, sign: str) -> str:
    return _short(f'class("{kind}", \\{sign})')


def _short(source: str) -> str:
    return _SHORT_NAMES.get(source, source)
