"""TeX's fonts, accents, spacing and grouping. Accents become part of a name, and the rest is dropped.

Every character that stays keeps its offset, so that a report can point into the text as it was written.
"""

import re
from collections.abc import Iterator

from pcaexact.errors import InputError
from pcaexact.notation.vocabulary import ACCENTS, BOLD, MARK, SCRIPT, canonical

DROPPED = "\x1f"
"""White space that stands where a decoration of the next token stood."""

_END = "(?![a-zA-Z])"
_LETTER = rf"(?:\\[a-zA-Z]+{_END}|[^\W\d_]){MARK}*"
_BOLD_FONTS = "mathbf|boldsymbol|bm|pmb|vec|overrightarrow|textbf|bf|symbf|underline"
_PLAIN_FONTS = r"math(?:rm|sf|it|tt|bb|normal)|text(?:rm|it|sf|tt|normal)?|operatorname\*?|mathop|mbox|rm|it"
_MARKS = ACCENTS | {"overline": ACCENTS["bar"], "widehat": ACCENTS["hat"], "widetilde": ACCENTS["tilde"]}
_MARKS |= dict.fromkeys(("mathcal", "mathscr", "cal"), SCRIPT) | dict.fromkeys(_BOLD_FONTS.split("|"), BOLD)
_SUBSCRIPT = r"\s*_\s*(?:\w|\{[^{}]*\})"

_BOLD_GROUP = re.compile(
    r"(?:\\(?:math(?:bf|bbm?|ds)|boldsymbol|bm|pmb|vec|textbf)\s*\{|\{\s*\\bf\b)((?:[^{}]|\{[^{}]*\})*)\}"
)
_ONE = re.compile(r"(?<![\d._^{/])11?(?![\d./])")
_BOLD_ONE = re.compile(
    r"\\(?:math(?:bf|bbm?|ds)|boldsymbol|bm|pmb|vec)\s*1(?!\.?\d)|1\u20d7|(?<![\w.^{])1(?=_)|[𝟭]"
)
_EQUATION_NUMBER = re.compile(
    r"(?:(?:\\q?quad|\\hfill|\\eqno|\\[lc]?dots|…|\.{3,}+)\s*+){1,40}+"
    r"(?:\\text\s*\{\s*)?\(\d+(?:\.\d+)*[a-z]?\)[\s}]*$"
    r"|\\text\s*\{\s*\(\d+(?:\.\d+)*\)\s*\}\s*$|\\tag\*?\{[^{}]*\}"
)
_LEIBNIZ = re.compile(
    r"(\\[dt]?frac\s*\{\s*)d(?![a-z]{2})((?:[^{}]|\{[^{}]*\})*\}\s*\{\s*)d(?=\s*(?:\\[a-zA-Z]|[^\W\d_]))"
)
_BRACED = r"\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*\}"
_LABELLED = re.compile(rf"\\(?:under|over)brace\s*({_BRACED})\s*[_^]\s*(?:{_BRACED}|\w)")
_PROSE = re.compile(r"(?<!_)(?<!_\{)\\(?:text|mbox)\w*\s*\{\s*([a-z]{2,})\s*\}")
_GROUP = rf"\{{\s*({_LETTER})({_SUBSCRIPT})?\s*\}}"
_BARE = rf"({_LETTER})(?!(?<=[a-z]{{2}})\s*\{{)"
_DECORATED = re.compile(rf"\\({'|'.join(_MARKS)}){_END}\s*(?:{_GROUP}|{_BARE})")
_WORD = rf"\\?[^\W\d](?:\w|{MARK})*|\d+\.?\d*|\\?%|for all"
_FONT = re.compile(rf"\\(?:({_BOLD_FONTS})|{_PLAIN_FONTS}){_END}\s*(?:\{{\s*({_WORD})\s*\}})?")
_SPACING = re.compile(
    r"(\\\\)(?:\[[\d.]+(?:pt|ex|em|mm)\])?|\\[,;:!> ]|~(?!=)"
    r"|\\(?:[hv]?phantom|hspace|(?:text)?color)\s*\{[^{}]*\}"
    rf"|\\(?:left|right)\.|\\(?:left|right|[bB]igg?[lr]?|q?quad|(?:display|text)style|(?:no)?limits|boxed){_END}"
    rf"|\\checkmark{_END}|[✓✔✅]\ufe0f?|(?<![\^_}}a-z])\{{\s*\}}"
)
_GROUPED_NAME = re.compile(
    rf"(?<![\^_])(?<![a-z]{{3}})\{{\s*({_LETTER}|[^\W\d_]+)\s*\}}(?=\s*(?:_|\^\s*\{{\s*\())"
)
_GROUPED_SIGN = re.compile(r"(?<![\^_])\{\s*([][()=|+−-]|\\\||\\(?:[lr]?[vV]ert|[lr]angle))\s*\}")
_STYLED = re.compile(
    r"\\(?!frac\{[^d ]|(?:sqrt|lambda|sigma|approx|begin|end)\b)"
    r"|1_|[~✓✔✅\u20d7𝟭…]|\.\.\.|\}\s*[_^]|\{\s*[][()=|+−}-]"
)
"""Without one of these there is nothing to do."""


def without_styling(text: str, *, keeps_bold: bool = False) -> str:
    def decorated(found: re.Match[str]) -> str:
        mark = "" if _MARKS[found[1]] == BOLD and not keeps_bold else _MARKS[found[1]]
        return _in_place_of(found, (found[2] or found[4]) + mark + (found[3] or ""))

    def in_font(found: re.Match[str]) -> str:
        if found[1] and keeps_bold:
            raise InputError("bold tells names apart here, so set each by itself", span=found.span())
        return _in_place_of(found, found[2] or "")

    if not _STYLED.search(text):
        return text
    text = _EQUATION_NUMBER.sub(lambda found: " " * len(found[0]), text)
    text = _SPACING.sub(lambda found: (found[1] or "").ljust(len(found[0])), text)
    text = _BOLD_GROUP.sub(_with_ones, _BOLD_ONE.sub(lambda found: _in_place_of(found, "𝟙"), text))
    for pattern, rule in [(_DECORATED, decorated)] * 3 + [(_FONT, in_font), (_DECORATED, decorated)] * 2:
        text = pattern.sub(rule, text) if "\\" in text else text  # one may stand inside another
    text = _LEIBNIZ.sub(r"\1∂\2∂", text)  # the d of d/dx is no size
    text = _GROUPED_NAME.sub(lambda found: _in_place_of(found, found[1]), text)
    text = _GROUPED_SIGN.sub(lambda found: _in_place_of(found, found[1]), text)
    return text.replace("\u20d7", BOLD if keeps_bold else " ")


def _with_ones(group: re.Match[str]) -> str:
    """A bold 1 is the vector of ones, and a bold 11 is two of them if it is transposed."""
    is_turned = bool(re.match(r"\s*['^ᵀ]", group.string[group.end() :])) or "^" in group[1]
    inside = _ONE.sub(lambda one: "𝟙" * len(one[0]) if is_turned or one[0] == "1" else one[0], group[1])
    is_arithmetic = re.search(r"(?<![_^{])[02-9,]", inside)
    return group[0] if inside == group[1] or is_arithmetic else _in_place_of(group, inside)


def without_labels(text: str) -> str:
    """`\\underbrace{x}_{label}` is x."""
    return _LABELLED.sub(
        lambda found: _in_place_of(found, found[1].ljust(found.end() - found.start(1))), text
    )


def prose_in(text: str) -> Iterator[re.Match[str]]:
    """Each word that is set as text. It is one word, and no product of letters."""
    return _PROSE.finditer(text)


def _in_place_of(found: re.Match[str], kept: str) -> str:
    return kept.rjust(len(found[0]), DROPPED)


def name_from(written: str) -> str:
    """The canonical name in a declaration: `\\hat{\\mathbf{x}}_{\\text{new}}` is x with two marks, `_new`."""
    plain = without_styling(re.sub(r"\\text(?:bf)?\b", "", written), keeps_bold=True)
    return canonical(re.sub(r"\s", "", re.sub(r"\^\s*\{?\s*\((.*)\)\s*\}?", r"^_\1", plain)))
