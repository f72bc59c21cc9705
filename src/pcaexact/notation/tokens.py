"""Plain text, Unicode and LaTeX, cut into one stream of tokens."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from pcaexact.errors import InputError, Span, suggestion
from pcaexact.notation.numerals import NUMERAL, number_from
from pcaexact.notation.styling import DROPPED, prose_in, without_labels, without_styling
from pcaexact.notation.tree import Number, Relation
from pcaexact.notation.vocabulary import GREEK, MARK, Vocabulary, canonical


class Token(NamedTuple):
    kind: str
    """`number`, `name`, `function`, `begin`, `end`, `stop`, or the one spelling of a sign."""
    start: int
    end: int
    text: str = ""
    number: Number | None = None


_SPELLINGS: dict[str, list[str]] = {
    "=": ["==", "＝"],
    "≈": ["~=", "≃", "≅", "≒", r"\approx", r"\simeq", r"\cong", r"\doteq"],
    "∝": [r"\propto", "propto"],
    "≠": ["!=", "<>", r"\ne", r"\neq", r"\not="],
    "≤": ["<=", "⩽", "≦", r"\le", r"\leq", r"\leqslant"],
    "≥": [">=", "⩾", "≧", r"\ge", r"\geq", r"\geqslant"],
    "<": [r"\lt"],
    ">": [r"\gt"],
    "+": [],
    "-": ["−", "–", "‐", "‑"],
    "±": ["+-", "+/-", r"\pm"],
    "∓": [r"\mp"],
    "×": [r"\times"],
    "*": ["∗", "@", r"\ast"],
    "·": ["⋅", "∙", r"\cdot"],
    "/": ["÷", "⁄", "∕", r"\div"],
    "^": ["**"],
    "ᵀ": ["'", "′"],
    "√": [r"\surd"],
    r"\sqrt": [],
    r"\frac": [r"\tfrac", r"\dfrac", r"\cfrac"],
    "|": [r"\vert", r"\lvert", r"\rvert"],
    "‖": ["||", "∥", r"\|", r"\Vert", r"\lVert", r"\rVert"],
    "⟨": [r"\langle"],
    "⟩": [r"\rangle", r"\rangle_F", "⟩_F"],
    "(": [r"\{", r"\lbrace"],
    ")": [r"\}", r"\rbrace"],
    "[": [r"\lbrack"],
    "]": [r"\rbrack"],
    r"\\": [r"\cr"],
    "∑": [r"\sum"],
    "∏": [r"\prod"],
    "…": ["...", "⋯", "⋮", r"\dots", r"\ldots", r"\cdots", r"\vdots", r"\dotsb", r"\dotsc", r"\dotsm"],
    "..": [],
    "⊥": ["⟂", r"\perp", r"\bot"],
    "∀": [r"\forall"],
    "∈": [r"\in"],
    "∂": [r"\partial"],
    "⟹": ["⇒", "=>", "==>", r"\implies", r"\Rightarrow", r"\Longrightarrow"],
    "⟸": ["⇐", r"\impliedby", r"\Leftarrow", r"\Longleftarrow"],
    "⟺": ["⇔", "<=>", "<==>", r"\iff", r"\Leftrightarrow", r"\Longleftrightarrow"],
    "∧": [r"\land", r"\wedge"],
    r"\underset": [],
    r"\mid": ["∣"],
} | {sign: [] for sign in "{},;&:"}
_SIGNS = {spelling: sign for sign, others in _SPELLINGS.items() for spelling in (sign, *others)}
RELATION_SPELLINGS = [spelling for spelling, sign in _SIGNS.items() if sign in {r.value for r in Relation}]
_SYMBOLS = sorted((sign for sign in _SIGNS if not sign[-1].isalpha() or sign == "ᵀ"), key=len, reverse=True)

_MARKS = {"transpose": "ᵀ", "pseudo": "⁺", "nabla": "∇", "macro": "macro", "ones": "𝟙", "sized_ones": "𝟙_"}
_MARKS |= {"all": "∀", "within": "∈", "and": "∧", "reals": "ℝ"}

_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₗₘₙ"
_LETTER = rf"[^\W\d_{_RAISED}{_LOWERED}ᵀ¼-¾⅐-⅞]"
_TRANSPOSE = r"(?:T|⊤|\\(?:top|intercal|prime)(?![a-zA-Z]))"
_DAGGER = r"(?:\+|†|\\dagger)"
_SUBSCRIPT = rf"\s*_\s*(?:\{{[^{{}}]*\}}|\d+|\\?{_LETTER}+)|[{_LOWERED}]+"
_RAISED_INDEX = r"\s*(?:\d+|\\ell|[a-zA-Z](?:\s*[-+]\s*\d)?)\s*"
_UPPER = rf"\s*\^\s*\{{\s*\((?P<upper>{_RAISED_INDEX})\)\s*(?P<turned>{_TRANSPOSE})?\s*\}}"
_BEFORE_SUMMANDS = (
    r"\s*(?:(?:\^\s*(?:\w|\{[^{}]*\})\s*)?_\s*\{[^{}]*[=<>≠≤≥]"
    r"|(?:\\?lambda|\\?sigma|[λσ])\s*(?:_\{?[i-m]|[ᵢⱼₖ]))"
)
_TOKEN = re.compile(
    r"\s*(?:(?P<punctuation>[,;()\[\]}])|(?P<sized_ones>[𝟙𝟏]\s*_)|(?P<ones>𝟙(?!\.?[0-9])|𝟏(?!\.?\d))"
    rf"|(?P<number>{NUMERAL})"
    r"|(?P<attribute>(?:[a-z]\w*\.)?(?P<attribute_name>[a-z][a-z_]+[a-z]_)(?![\w{\\(])|[a-zA-Z]{2,}(?:_[a-zA-Z]+){2,})"
    rf"|(?P<pseudo>\^\s*(?:{_DAGGER}(?!\d)|\{{\s*{_DAGGER}\s*\}})|[⁺†])"
    rf"|(?P<inverse_transpose>\^\s*(?:-{_TRANSPOSE}|\{{\s*-\s*{_TRANSPOSE}\s*\}}))"
    rf"|(?P<transpose>\.T\b|\^\s*(?:{_TRANSPOSE}|\{{\s*{_TRANSPOSE}\s*\}}))"
    rf"|(?P<norm>(?:‖|\|\||\\\||\\r?Vert)\s*(?P<norm_power>\^\s*(?:\d|\{{\s*\d\s*\}})|²)?"
    rf"\s*(?:(?:_\s*|(?=₂))(?P<norm_kind>[F2₂])|_\{{\s*(?P<braced_kind>[F2])\s*\}}))"
    r"|(?P<optimum>(?P<grouped>\{\s*)?(?P<argument>\\?arg\s*)?\\?(?P<sense>max|min)(?(grouped)\s*\}|(?=\s*_)))"
    r"|(?P<reals>(?:∈|\\in\b)\s*[Rℝ](?:\s*\^\s*(?:\w|\{[^{}]*\}))?(?=\s*[,:;}]))"
    rf"|(?P<sign>{'|'.join(map(re.escape, _SYMBOLS))})"
    r"|(?P<begin>\\begin\s*\{(?:array\}\s*\{[lcr| ]*|\w+\*?)\}(?:\[[lcr]\])?)|(?P<end>\\end\s*\{\w+\*?\})"
    r"|(?P<macro>\\[pb]?matrix\s*\{)"
    r"|(?P<and>(?<=\s)and(?=\s))"
    r"|(?P<nabla>(?:∇|\\nabla)\s*_)"
    r"|(?P<all>(?<!\S)(?:for(?:\s+(?:all|each|every))?)(?=\s))|(?P<within>(?<=\s)in(?=\s))"
    rf"|(?P<big>(?:Σ|\\Sigma|Π|\\Pi)(?={_BEFORE_SUMMANDS}))"
    rf"|(?P<word>(?:np\.)?(?P<letters>\\[a-zA-Z]+{MARK}*|(?:{_LETTER}{MARK}*)+)"
    rf"(?:(?P<early>['′]|\^(?:\d|T|\\top|\{{[^{{}}(]*\}}))?(?P<subscript>{_SUBSCRIPT})|(?P<glued>\d+(?![.\d])))?"
    rf"(?:{_UPPER})?)"
    rf"|(?P<lowered>{_SUBSCRIPT})"
    rf"|(?P<raised>⁻?[{_RAISED}]+)|(?P<vulgar>[¼-¾⅐-⅞])|(?P<other>\S))"
)

_ESCAPED_COMMAND = re.compile(r"[\a\x08\f\v]")  # what is left of \approx, \begin and \frac
_INDEX_PLACES = re.compile(rf"{_SUBSCRIPT}|\^\s*\{{\s*\([^()]*")
_TWO_INDICES = re.compile(r"[\s_{]*(?:[\di-m]\s*){2}\}?|.*,.*")
_OTHER_PLACES = re.compile(r"\^\s*(?:\{[^{}\\]*\}|\([^()]*\)|[a-z])|(?:row|column)\(.*,\s*[a-z]")
_BOUND_LETTER = re.compile(
    r"(?:[∑∏Σ]|\\sum|\\prod)\s*(?:\^[^_]{1,20})?_[\s{(]*([a-z])(?![a-z])|for ([a-z]) in "
)


def tokenize(text: str, words: Vocabulary) -> list[Token]:
    if escape := _ESCAPED_COMMAND.search(text):
        hint = 'a backslash was read as an escape; in Python, write r"…"'
        raise InputError("a control character stands here", span=escape.span(), hint=hint)
    text = without_labels(text) if "brace" in text else text
    for word in prose_in(text) if "\\" in text else ():
        if not words.meaning(word[1]) and word[1] not in (
            "for",
            "in",
            "max",
            "min",
            "arg",
            "argmax",
            "argmin",
        ):
            raise InputError(f"`{word[1]}` is a word, and no formula", span=word.span())
    text = without_styling(text, keeps_bold=words.has_bold)
    try:
        tokens = _scan(text, 0, len(text.rstrip()), _with_indices(text, words))
    except InputError as error:
        error.span = error.span and (_before_decoration(text, error.span[0]), error.span[1])
        raise
    if DROPPED in text:
        tokens = [token._replace(start=_before_decoration(text, token.start)) for token in tokens]
    end = tokens[-1].end if tokens else 0
    return [*tokens, Token("stop", end, end)]


def _before_decoration(text: str, start: int) -> int:
    while start and text[start - 1] == DROPPED:
        start -= 1
    return start


def _with_indices(text: str, words: Vocabulary) -> Vocabulary:
    """A letter is a word of the formula if a sum binds it, or it is an index that stands in a subscript."""
    places = canonical(
        "".join(_INDEX_PLACES.findall(text) + _OTHER_PLACES.findall(text)).replace(r"\ell", "l")
    )
    if not any(map(str.isalpha, places)) and "∑" not in text:
        return words
    letters = {*places}.intersection(words.indices).union(*_BOUND_LETTER.findall(text)) - {""}
    return _with_words(words, frozenset(letters)) if letters else words


_with_words = lru_cache(maxsize=256)(Vocabulary.with_words)


def _scan(text: str, position: int, stop: int, words: Vocabulary) -> list[Token]:
    tokens: list[Token] = []
    while found := _TOKEN.match(text, position, stop):
        kind = found.lastgroup or ""
        start, position = span = found.span(kind)
        piece = found[kind]
        if kind in ("punctuation", "sign"):
            tokens.append(Token(_SIGNS[piece], start, position))
        elif kind == "number":
            tokens.append(Token(kind, start, position, piece, number_from(found, span)))
        elif kind == "word":
            position = _read_word(found, words, tokens)
        elif kind in _MARKS:
            tokens.append(Token(_MARKS[kind], start, position))
        elif kind == "norm":
            tokens.append(
                Token("‖", start, position, canonical(found["norm_kind"] or found["braced_kind"])[-1])
            )
            tokens += _scan(text, *found.span("norm_power"), words) if found["norm_power"] else []
        elif kind in ("begin", "end"):
            tokens.append(Token(kind, start, position, re.split(r"[{}*]", piece)[1]))
        elif kind == "optimum":
            tokens.append(Token(kind, start, position, "arg" * bool(found["argument"]) + found["sense"]))
            if below := re.compile(r"\s*_").match(text, position, stop):  # what follows is no index
                tokens.append(Token("_", position, position := below.end()))
        elif kind == "big":
            tokens.append(Token("∑" if piece in ("Σ", r"\Sigma") else "∏", start, position))
        elif kind == "lowered":
            tokens += _lowered(piece, span, words)
        elif kind == "attribute" and (word := words.meaning(found["attribute_name"] or piece)):
            tokens.append(Token("name", start, position, word))
        elif kind == "attribute":
            raise _unknown(piece, span, words)
        elif kind in ("raised", "vulgar", "inverse_transpose"):
            plain = f"({unicodedata.normalize('NFKC', piece)})"
            spelled = plain if kind == "vulgar" else f"^{plain}" if kind == "raised" else "^(-1)ᵀ"
            inner = _scan(spelled, 0, len(spelled), words)
            tokens += [token._replace(start=start, end=position) for token in inner]
        else:
            hint = "write the formula without `$` signs" if piece == "$" else ""
            raise InputError(f"`{piece}` has no meaning here", span=span, hint=hint)
    return tokens


def _read_word(found: re.Match[str], words: Vocabulary, tokens: list[Token]) -> int:
    """Add the tokens of a run of letters with its subscript, and return where they end."""
    letters, early, subscript, glued, upper = found.group("letters", "early", "subscript", "glued", "upper")
    start, end = found.start("letters"), found.end("word")
    letters_end = start + len(letters)
    if letters in _SIGNS:
        tokens.append(Token(_SIGNS[letters], start, letters_end))
        return letters_end
    if letters[0] == "Σ" and _is_sum(found, words):
        tokens.append(Token("∑", start, start + 1))
        return start + 1
    if upper:  # x_j^{(i)} is entry j of member i
        number = upper.strip() if upper.strip().isdecimal() else ""
        pieces, unused = _divide(letters, "^", number, words)
        indices = [f"_{{{upper}}}" * (not number), subscript or ""]
    else:
        pieces, unused = _divide(letters, subscript or "", glued or "", words)
        indices = []
        if pieces is None and subscript and (index := _index_in(subscript, words)):
            pieces, unused, indices = (
                _divide(letters, "_", "", words)[0],
                len(subscript) - len(index),
                [index],
            )
    if pieces is None:
        raise _unknown(found["word"], (start, end), words)
    end -= unused
    for word, length in pieces:
        after = end if start + length == letters_end else start + length
        tokens.append(Token("function" if word in words.functions else "name", start, after, word))
        start = after
    for index in filter(None, indices):
        tokens += _lowered(index, (letters_end, end), words)
    if early and not early.strip("^{} ").isdecimal() and _TWO_INDICES.fullmatch(subscript):
        hint = "for an entry of the result, write `(A^{-1})_{ij}`"
        raise InputError("this may act on the matrix, or on its entry", span=found.span("early"), hint=hint)
    if early:  # σ^2_1 is σ_1^2
        tokens += [token._replace(end=end) for token in _scan(found.string, *found.span("early"), words)]
    tokens += [Token("ᵀ", end, end)] if found["turned"] else []
    return end


def _is_sum(found: re.Match[str], words: Vocabulary) -> bool:
    """Σ is typed for ∑, as in `Σ_i x_i`. Where it is also a matrix, it is that in `Σ v_i` and in `Σ_{ij}`."""
    index = re.sub(r"[\s_{}]", "", canonical(found["subscript"] or "")) if found["letters"] == "Σ" else ""
    is_free = not words.meaning("Sigma") or (index in words.indices and "Sigma" not in words.families)
    return is_free and bool(_INDEX_PLACES.search(found.string, found.end() if index else found.start()))


def _index_in(subscript: str, words: Vocabulary) -> str:
    """As much of it as is made of indices: all of `_{k+1}`, and `_i` of `_iv`."""
    if "{" in subscript or "\\" in subscript or "_" not in subscript:
        runs = re.findall(r"(?<![\\a-zA-Z])[a-zA-Z]+", subscript)
        return subscript if all(map(words.meaning, "".join(runs))) else ""
    before, mark, letters = subscript.partition("_")
    rest = letters.lstrip()[1:]
    kept = letters[: len(letters) - len(rest.lstrip("".join(words.indices)))]
    return before + mark + kept if words.meaning(letters.lstrip()[0]) else ""


def _lowered(subscript: str, span: Span, words: Vocabulary) -> list[Token]:
    """As `_{…}`, with a comma between indices that stand side by side, as in `_{ij}`."""
    inside = (
        unicodedata.normalize("NFKC", subscript).replace(r"\ell", "l").strip().removeprefix("_").strip(" {}")
    )
    plain = re.sub(r"\s", "", inside)
    inside = ",".join(plain) if plain.isalnum() and not plain.isdecimal() else inside
    try:
        tokens = [Token("_", 0, 0), *_scan(f"{{{inside}}}", 0, len(inside) + 2, words)]
    except InputError as error:
        error.span = span
        raise
    return [token._replace(start=span[0], end=span[1]) for token in tokens]


@lru_cache(maxsize=4096)
def _divide(
    letters: str, subscript: str, glued: str, words: Vocabulary
) -> tuple[list[tuple[str, int]] | None, int]:
    """The words in a run of letters, and how many characters at its end belong to the next token."""
    if len(letters) + len(subscript) + len(glued) > 100:
        return None, 0
    lowered = re.sub(r"^\s*_|[\s{}\\]", "", unicodedata.normalize("NFKC", subscript))
    lowered = str(int(lowered)) if lowered.isdecimal() else lowered
    if subscript == "^":
        endings = [(f"^_{glued and int(glued)}", 0)]
    elif glued:  # a declared `x1`, or `v1` for `v_1`
        endings = [(glued, 0), (f"_{int(glued)}", 0)]
    elif subscript.startswith("_") and subscript[1:].isalpha():  # in `x_iy` the subscript may end early
        endings = [(f"_{lowered[: len(lowered) - cut]}", cut) for cut in range(len(lowered))]
    else:
        endings = [(f"_{lowered}" if subscript else "", 0)]
    for ending, unused in endings:
        ending = canonical(ending)
        if letters[0] == "\\":
            command = canonical(re.sub(r"^\\var(?=[a-z])", "", letters)) if letters != r"\ell" else "l"
            if (len(command) > 1 or letters == r"\ell") and (word := words.meaning(command + ending)):
                return [(word, len(letters))], unused
        elif pieces := words.divide(letters, ending):
            return pieces, unused
    return None, 0


def _unknown(word: str, span: Span, words: Vocabulary) -> InputError:
    word = re.sub(r"\s", "", word)
    spelled = canonical(word[:100])
    if spelled in words.families:
        return InputError(f"`{word}` needs a subscript", span=span, hint=f"write `{word}_1`")
    number = spelled.rpartition("_")[2]
    numbered = [f"{family}_{number}" for family in words.families] if number.isdecimal() else []
    commands = (
        [sign for sign in _SIGNS if sign[0] == "\\"] if word[0] == "\\" and spelled not in GREEK else []
    )
    hint = suggestion(word[:100], commands) or suggestion(spelled, [*words.words, *numbered])
    hint = words.hints.get(spelled.rstrip("_0123456789"), hint)
    kind = "command" if word[0] == "\\" and spelled not in GREEK else "name"
    return InputError(f"unknown {kind} `{word[:100]}`", span=span, hint=hint)
