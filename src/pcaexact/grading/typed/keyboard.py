"""How people type maths on a keyboard that has none, respelled in the notation."""

import re
import unicodedata
from collections.abc import Iterable
from string import ascii_uppercase

from pcaexact.grading.typed.expectation import Question
from pcaexact.grading.typed.worked_out import Unworked

Rule = tuple[str, str]
"""A pattern and its replacement. `re` compiles each on first use, which a tidy class never comes to."""

_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_WRAPPED = re.compile(r"\$+([^$]*)\$+|\\[(\[](.*)\\[)\]]|[\"“`](.*)[\"”`]", re.DOTALL)
_LAMBDA = r"(?i)\\?(?:lambda|lamda|lamba|lembda|lemda|lambada)|[ƛΛ𝜆𝛌⋋]|ল্যাম্?ব?ডা|लैम्ब?्?डा"

_SIGNS: list[Rule] = [
    (r"\\text(?:rm)?\{([^{}]*)\}", r" \1 "),
    (r"[$✓✔∴\u200b\ufeff]", " "),
    (r"[−–]", "-"),
    (r"[⎡⎢⎣⎛⎜⎝┌└│]", "["),
    (r"[⎤⎥⎦⎞⎟⎠┐┘]", "]"),
    (r"^\(?\d?[a-h]\)\s*(?=[^=≈\s])(?!.*\b[a-h]\))", ""),  # the part's own letter
    (r"(?i)\b[1-9] ?[x×] ?[1-9] (?=matrix|vector)", ""),
    (r"(?i) ?\bsquared?\b(?! ?root)", "^2"),
    (r"(?i) ?\bcubed?\b(?! ?root)", "^3"),
    (r"[’′]", "'"),
    (r"\r\n?", "\n"),
    (r"\s*।+$|(?<![\d!])\s*!+$|(?<=[^\s.])\s*[.?]$", ""),
    (r"(?<![\d.])0·(?=\d)|(?<=\d)·(?=\d{3})", "\\g<0>\0"),  # a raised decimal point
    ("·\0", "."),
    (r"\+\s?/\s?-|(?<![\w)])(?<![\w)] )\+-", "±"),
    (r"-+>|=+>|[⇒⟹⟶]|\\(?:Rightarrow|rightarrow|implies|to)\b", "→"),
    (r"~=?|[≃≅]|\\approx|\\simeq", "≈"),
    (r":-(?=\s)|:=|∈", ":"),
    (r"^\[1\]\s+", ""),  # R
    (r",\s*dtype=\w+", ""),
    (r"\b(?:np\.)?(?:array|[mM]atrix|c)(?=\()", ""),  # Python, Maxima, R
    (r"(^|[=:±)\d]\s*)[<⟨]([^<>]*,[^<>]*|[^<>]*\d \d[^<>]*)[>⟩]", r"\1(\2)"),
    (
        r"(?i)\b(eigen ?value|eigen ?vector|vector|lambda|sigma|row|col|column|component|pc|root|value|"
        r"feature|variable|[λσvx])[ -]#?(\d)(?=\s*[:=≈→]|\s+is\b)",
        r"\1_\2",
    ),
    (
        r"(?i)(?<![a-z\\])(?:sq(?:uare|\.)? ?root(?: of)?|under ?root|sqrt|root(?: over| of)?(?!\s*\([^()]*,)"
        r"(?!\(.*λ))\s*(?=[\d({])",
        "√",
    ),
    (r"(?i)(?<=[)\]])\s*(?:\^?\s*t|transposed?)(?![a-z])(?!\s*[=:])", "^T"),
    (r"(?i)(?<=[\d)\]])\s*(?:per ?cent(?:age)?\b|pc\b(?!\s*\d)|pct\b|শতাংশ|प्रतिशत|फ़?ीसदी|pratishat)", "%"),
    (r"(?i)(?<=[\d)]) (?:out of|over|by|upon|divided by) (?=[\d√(])", "/"),
    (r"(?i)\b(?:minus|negative) (?=[\d√.(])", "-"),
    (r"(?i)\bplus (?:or )?-", "±"),
]
_TIMES: list[Rule] = [(r"(?i)(?<=[\d)\]])(?:x| x | times )(?=[\d(\[√])", " × ")]
_AN_EIGENVALUE = r"(?:(?:λ|lambda|eigen ?value)(?:_?\d? ?=| ))? ?[\d./]+"
_LISTS: list[Rule] = [
    (r"(?i)\bdiag(?=\()|^transpose of", ""),
    (r"(?i)^both\b[a-z =:]*?([-\d./√]+)$", r"\1, \1"),
    (r"(?i)(?<=\d) (?:and )?then (?=[-\d])", ", "),
    (r"^([-\d.]+) ?\| ?(?=[-\d. |]+$)", r"\1, "),
    (r"^\(?(?:1|i)[.)]\s+(\S.*?)[,;\s]+\(?(?:2|ii)[.)]\s+", r"№1: \1, №2: "),
    (r"(№2: .*?)[,;\s]+\(?(?:3|iii)[.)]\s+", r"\1, №3: "),
    (rf"(?i)\bfor (?:the )?{_AN_EIGENVALUE}(?= ?: *\D|, *[(\[a-z]| is )", " "),
]
_SHARES: list[Rule] = [(r"(?i)\b(pc ?\d|evr_?\d?) - ", r"\1: "), (r"([*×]\s*100)(?=\s*(?:[=≈→]|$))", r"\1%")]
_TIMES_OVER = {"twice": 2, "double": 2, "repeated": 2, "thrice": 3, "triple": 3}
_REPEATED = (
    r"(?i)(?<![\d./√-])([\d./]+) ?(?:\((?:repeated )?|(?<= )(?=[tw]))"
    rf"(?:(?:with )?mult\w*\.?(?: of)? ?([1-9])|([2-9]) times|({'|'.join(_TIMES_OVER)}))(?: root)?\)?"
)
_POINT_NAME = r"\b[A-Z](?=\()"  # A(4, 2), B(1, 0), …
_ANY_MULTIPLE = r"(?:\w+ ?= ?)?[ktα] ?\*? ?[(\[][^()\[\]]*[)\]]"
_AXES = ("ijk", "îĵ", "xyz", ("x1", "x2", "x3", "x4"), ("e1", "e2", "e3", "e4"))
_TERM = (
    r"([-+]?)\s*((?:[\d./√]|\([^()a-z]*\))*+)\s*[*·]?\s*"  # the sign and the factor
    r"(?<![^\W\d])([ijkîĵxyz]|[xe]_?\d)(?![\w(])((?:/[\d.√]+)?)"  # the axis and a divisor
)


def respelled(text: str, rules: Iterable[Rule]) -> str:
    for pattern, meaning in rules:
        text = re.sub(pattern, meaning, text)
    return re.sub(r"\s{4,}", lambda gap: "\n" if "\n" in gap[0] else "   ", text.strip())


def with_ascii_digits(text: str) -> str:
    return text if text.isascii() else re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)


def unwrapped(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet's cell text, dollar signs or quotation marks."""
    text = with_ascii_digits(unicodedata.normalize("NFC", cell).translate(_FULL_WIDTH))
    text = text.strip().removeprefix("'").strip()
    found = _WRAPPED.fullmatch(text)
    return found[found.lastindex or 0].strip() if found else text


def in_notation(text: str, question: Question) -> str:
    if question.is_polynomial:
        return respelled(re.sub(_LAMBDA, "λ", text), _SIGNS)
    text = respelled(re.sub(_REPEATED, _listed_again, text), _SIGNS)
    if (names := "".join(re.findall(_POINT_NAME, text))) and names == ascii_uppercase[: question.shape[0]]:
        text = re.sub(_POINT_NAME, "", text) if len(names) > 1 else text
    if question.is_vector:
        if re.fullmatch(_ANY_MULTIPLE, text):
            raise Unworked
        text = respelled(text, _LISTS)
        pattern = rf"(?i)(?<![\w./√)]){_TERM}(?:\s*(?=[-+]){_TERM})+"
        text = re.sub(pattern, lambda form: _as_vector(form[0], question.size), text)
    text = respelled(text, _TIMES + _SHARES * question.is_share)
    return text + "]" if text.endswith("]") and text.count("[") == text.count("]") + 1 else text


def _listed_again(found: re.Match[str]) -> str:
    """`3 (twice)` and `3 (multiplicity 2)` are 3, 3."""
    return ", ".join([found[1]] * int(found[2] or found[3] or _TIMES_OVER[found[4].lower()]))


def _as_vector(form: str, size: int) -> str:
    """`2i - j` and `2 X1 - X2` are (2, -1)."""
    terms = re.findall(_TERM, form, re.IGNORECASE)
    entries = {
        axis.lower().replace("_", ""): f"{sign.strip('+')}{factor or 1}{divisor}"
        for sign, factor, axis, divisor in terms
    }
    for axes in _AXES:
        if len(entries) == len(terms) and len(axes) >= size and set(entries) <= set(axes[:size]):
            return f"({', '.join(entries.get(axis, '0') for axis in axes[:size])})"
    return form


def in_lambda(side: str) -> str:
    """A polynomial in any one letter. Pasting may have lowered its exponents, as in `x2 - 7x + 6`."""
    letters = set(re.findall(r"(?<![^\W\d²³⁴]|\\)[^\W\d_²³⁴](?![^\W\d²³⁴])", side))
    if len({letter.lower() for letter in letters}) != 1:
        return side
    side = re.sub(rf"(?<![a-zA-Z\\])[{''.join(letters)}](?![a-zA-Z])", "λ", side)
    return re.sub(r"λ([2-9])(?![\d.])", r"λ^\1", side)
