"""LaTeX that pdflatex (with amsmath), KaTeX and MathJax accept, and that our parser reads back."""

import re

from pcaexact.notation.tree import Claim, Node
from pcaexact.notation.vocabulary import SPELLED
from pcaexact.output.maths import boxes
from pcaexact.output.maths.boxes import Array, Box, Gap, Row, Script, has_tall_rows, holds_numbers, is_tall
from pcaexact.output.maths.breaking import PAGE_WIDTH, Lines, broken
from pcaexact.output.maths.layout import layout, terms

# TeX has no command for a Greek letter that looks like a Latin one.
_LATIN_LOOKING = dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo", strict=True))
SYMBOLS = {letter: _LATIN_LOOKING.get(letter, f"\\{name}") for letter, name in SPELLED.items()} | {
    "−": "-",
    "±": r"\pm",
    "×": r"\times",
    "·": r"\cdot",
    "≈": r"\approx",
    "∝": r"\propto",
    "≠": r"\ne",
    "≤": r"\le",
    "≥": r"\ge",
    "<": "<",
    ">": ">",
    "∇": r"\nabla",
    "∂": r"\partial",
    "∑": r"\sum",
    "∏": r"\prod",
    "∈": r"\in",
    "⟹": r"\Longrightarrow",
    "⟸": r"\Longleftarrow",
    "⟺": r"\Longleftrightarrow",
    "⋮": r"\vdots",
    "𝟙": r"\mathbf{1}",
    "⟨": r"\langle",
    "⟩": r"\rangle",
    "√": r"\surd",
    "…": r"\ldots",
    "⋯": r"\cdots",
    "%": r"\%",
}
_GAPS = {Gap.CLOSED: "", Gap.SLIGHT: " ", Gap.THIN: r"\,", Gap.COMMA: ", ", Gap.INDENT: r"\quad "}
_OPENERS = {"|": r"\lvert ", "‖": r"\lVert ", " ": "."}
_CLOSERS = {"|": r"\rvert", "‖": r"\rVert", " ": "."}
WIDE_ROW_END = r"\\[11pt]"
_AMS_COLUMNS = 10  # amsmath's matrices take no more
_LAST_WORD = re.compile(r"(?:[a-zA-Z]|_\w)$")


def latex(maths: Node | Claim, *, display: bool = False) -> str:
    """One unbroken line, without delimiters. In `display`, tuples stand as columns."""
    return spelled(layout(maths, display=display))


def latex_display(maths: Node | Claim, width: float = PAGE_WIDTH) -> str:
    """The inside of a display, broken into aligned lines if it is wider than so many digits."""
    lines = broken(terms(maths, display=True), width)
    if len(lines.lines) == 1:
        return spelled(Row((lines.head, *lines.lines)))
    return f"\\begin{{aligned}}\n{aligned(lines)}\n\\end{{aligned}}"


def aligned(lines: Lines) -> str:
    """The rows of an `aligned` or `align*` environment."""
    return (spelled(lines.head) + " ").lstrip() + " \\\\\n".join(
        "&" + spelled(line).strip() for line in lines.lines
    )


def spelled(box: Box) -> str:
    match box:
        case boxes.Digits():  # the commonest come first
            return box.text
        case Row():
            return _joined(list(map(spelled, box.items)))
        case boxes.Operator():
            return f" {SYMBOLS.get(box.text, box.text)} "
        case boxes.Sign():
            return SYMBOLS.get(box.text, box.text)
        case Gap():
            return _GAPS[box]
        case boxes.Marked(base, decoration):
            command = {"bold": "boldsymbol", "cal": "mathcal"}.get(decoration, decoration)
            return f"\\{command}{{{spelled(base)}}}"
        case boxes.Large(text):
            return SYMBOLS.get(text) or ("\\" + text if len(text) == 3 else rf"\operatorname*{{{text}}}")
        case boxes.Word("for" | "and" as word):
            return rf"\text{{{word}}}"
        case boxes.Letter(text) if text.isascii() or text in SYMBOLS:
            return SYMBOLS.get(text, text)
        case boxes.Letter(text) | boxes.Word(text):
            font = "mathrm" if text.isascii() else "text"
            return f"\\{font}{{{text.replace('_', chr(92) + '_')}}}"
        case boxes.Fraction(top, bottom):
            return f"\\frac{{{spelled(top)}}}{{{spelled(bottom)}}}"
        case boxes.Radical(inside):
            return f"\\sqrt{{{spelled(inside)}}}"
        case Script(base, below, above):
            return spelled(base) + _script("_", below) + _script("^", above)
        case boxes.Fence(inside, pair):
            return _fenced(spelled(inside), pair, is_tall(inside))
        case boxes.Bracket(text, opens, tall):
            size = (r"\biggl" if opens else r"\biggr") if tall else ""
            return size + (_OPENERS if opens else _CLOSERS).get(text, text)
        case Array():
            return _array(box)


def _joined(parts: list[str]) -> str:
    """Side by side, with a space wherever two would otherwise run into one word."""
    joined: list[str] = []
    for part in filter(None, parts):
        if joined and part[0].isalnum() and _LAST_WORD.search(joined[-1][-2:]):
            joined.append(" ")
        joined.append(part)
    return "".join(joined)


def _script(mark: str, box: Box | None) -> str:
    if box is None:
        return ""
    text = spelled(box)
    return mark + (text if len(text) == 1 and (mark == "_" or text.isdigit()) else f"{{{text}}}")


def _fenced(inside: str, pair: str, tall: bool) -> str:
    left, right = _OPENERS.get(pair[0], pair[0]), _CLOSERS.get(pair[1], pair[1])
    return f"\\left{left}{inside}\\right{right}" if tall else left + inside + right


def _array(array: Array) -> str:
    rows = [" & ".join(map(spelled, cells)) for cells in array.rows]
    body = r" \\ ".join(rows)
    if has_tall_rows(array):
        body = f" {WIDE_ROW_END} ".join(rows).replace(r"\frac", r"\dfrac")
    count = len(array.rows[0])
    if array.small:
        return _fenced(f"\\begin{{smallmatrix}} {body} \\end{{smallmatrix}}", array.pair, tall=True)
    ragged = holds_numbers(array) and any(len(set(map(_shape, c))) > 1 for c in zip(*array.rows, strict=True))
    if array.pair == "||" and count <= _AMS_COLUMNS:
        return f"\\begin{{vmatrix}} {body} \\end{{vmatrix}}"
    if array.pair == "[]" and count <= _AMS_COLUMNS and not ragged:
        return f"\\begin{{bmatrix}} {body} \\end{{bmatrix}}"
    columns = ("r" if holds_numbers(array) else "c") * count
    return _fenced(f"\\begin{{array}}{{{columns}}} {body} \\end{{array}}", array.pair, tall=True)


def _shape(number: Box) -> str:
    return re.sub(r"\d", "0", spelled(number))
