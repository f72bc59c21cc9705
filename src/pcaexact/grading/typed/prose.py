"""The words round an answer. Only those of `words.yaml` are understood, so none is passed over unread.

the largest eigenvalue is about 12     №1 ≈ 12
"""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from pcaexact.errors import InputError
from pcaexact.grading.typed.expectation import Question
from pcaexact.grading.typed.keyboard import Rule, respelled
from pcaexact.grading.typed.worked_out import Unworked

LETTER = r"(?:[^\W\d_²³⁴ᵀ₀-₉]|[\u0300-\u036f\u0900-\u0dff])"
_WORD = rf"(?<![\\_^{{])(?<!{LETTER}){LETTER}++(?:'[st])?(?![\w])|\b\d(?:st|nd|rd|th)\b"
_IDLE, _IS = "\x01", "\x02"
"""These stand for words until it is known what their neighbours are."""

_PHRASES: list[Rule] = [
    (r"(?is)(?<=[\w)%\]])[\s,;(]+(?:since|because|as(?! well)|where|kyunki|কারণ|क्योंकि)\s(?!.*\bas\b).*", ""),
    (
        r"(?i)[(,]?\s*\b(?:(?:rounded |correct )?(?:up ?)?to )?(?<![\d.])\d\s?"
        r"(?:s\.? ?f|d\.? ?p|sig\w*\.? (?:fig|dig)\w*|decimals?(?: places?)?)\b\.?(?:\s*\))?",
        " ",
    ),
    (r"(?i)^(ans(?:wer)?|sol(?:ution)?)\b\.?\s*(?:-+\s|\))?", ""),
    (r"(?i)\b(approx|resp|char|eqn?|std)\.", r"\1 "),
    (r"(?i)\bi (?:think|got|get|found|guess)\b|\ba (?=[a-z]{4})|\b(?:cm|mm|kg|units?)(?:\^2|²)", " "),
    (r"(?i)\(?\b(?:up ?to (?:a )?sign|or (?:its|the) (?:negative|opposite)|either sign)\)?", " "),
    (r"(?i),?\s*\b(?:i\.e\b\.?|ie\b|that is\b|which is\b|অর্থাৎ|यानी)\s*,?", " = "),
    (r"(?i)(?<=[\w)\]]),?\s+(?:so|hence|therefore|thus)\b,?", " → "),
    (
        r"(?i),?\s*(?:→\s*)?\(?\b(?:(?:after|on) )?normali[sz](?:ed|ing|ation|e)\b\)?(?: to| gives)?\s*[=:→]?"
        r"(?=\s*[-±(\[\d])",
        " → ",
    ),
    (r"(?i)\b(first|second|third|\w+est|\w+er|big|small) one\b", r"\1"),
    (r"(?i)\b(second|third|2nd|3rd)[ -](?:largest|biggest|highest)", r"\1"),
    (r"(?i)\btop (?=row)", "first "),
    (r"(?i)\bbottom (?=row)", "second "),
    (r"(?i)\b(first|second|third|fourth|\d(?:st|nd|rd|th)) (row|column|col)\b:?", r"\2 \1 ="),
    (r"(?i)\bpc[ _-]?(\d)\b", r"№\1"),
    (r"\b[a-z]\s*=\s*(\d)\s*:", r"№\1:"),
]
_OF_COUNTS: list[Rule] = [
    (r"(?i)\b(?:at least|first|top|minimum|min)\b", " "),
    (r"\s*\([^()]*%[^()]*\)$", ""),
]
_OF_SHARES: list[Rule] = [
    (r"(?i)\b(?:first|top) (?:two|2) (?=comp|pc|princ)", "№2 "),
    (r"(?i)\b(?:first|top) (?:three|3) (?=comp|pc|princ)", "№3 "),
]
_CLOSING_UP: list[Rule] = [
    (rf"\([\s{_IDLE}≈]*[{_IDLE}≈][\s{_IDLE}≈]*\)", " "),
    (rf"\([\s{_IDLE}]*(№\d|[λv]_?[\d₁-₉])[\s{_IDLE}]*\)(?=\s*(?:[,;\n\d]|or|$))", r" = \1 "),
    (rf"(?<=[\d)\]%])(?<![^\W\d]\d)(?<!№\d)\s*{_IDLE}[\s{_IDLE}]*(?=№\d\s*(?:[,;\n]|$))", " = "),
    (rf"(?<![\w\\])((?:№|[^\W\d]+)[\d₁-₉])[ {_IDLE}]+(?=-?[\d.√])", r"\1 = "),
    (rf"(№\d)[ {_IDLE}]*(?=[(\[])", r"\1 = "),
    (rf"(?<![\w\\])([xyz]) *{_IDLE}[ {_IDLE}]*(?=-?[\d.√])", r"\1 = "),
    (rf"(?<=\d) *{_IDLE}[ {_IDLE}]*(?=[xyz]\b[ {_IDLE}]*(?:[,;\n]|$))", " = "),
]
_JOINING: list[Rule] = [
    (_IDLE, " "),
    (rf"[\s{_IS}≈]*[{_IS}≈]\s*(?=[,;\n]|$)", ""),
    (rf"[{_IS}:]", "="),
    (r"=[\s=]*≈|≈[\s=≈]*[=≈]", "≈"),
    (r"=[\s=]*=", "="),
    (r"^[\s,→]+|(?<=[(\[])\s*=|(?<=→)\s*[=→]|=\s*(?=→)", ""),
]


@cache
def _listed() -> Any:
    text = Path(__file__).with_name("words.yaml").read_text(encoding="utf-8")
    return yaml.safe_load(unicodedata.normalize("NFC", text))


@cache
def _meanings(size: int, is_ascending: bool, is_count: bool) -> dict[str, str]:
    """`size` is the number of things that `largest` and `smallest` choose from."""
    listed = _listed()
    signs = {"idle": _IDLE, "about": " ≈ ", "is": _IS, "and": ",", "or": " or "}
    signs |= {word: f"№{k}" for k, word in enumerate(("first", "second", "third", "fourth"), 1)}
    signs["largest"], signs["smallest"] = (f"№{size}", "№1") if is_ascending else ("№1", f"№{size}")
    meanings = {word: sign for kind, sign in signs.items() for word in listed[kind].split()}
    meanings |= {word: str(k) for k, word in enumerate(listed["numbers"].split())}
    counts = enumerate(listed["counts"] if is_count else (), 1)
    return meanings | {word: str(k) for k, words in counts for word in words.split()}


def says_nothing(text: str) -> bool:
    """Whether it is a way of saying "I don't know"."""
    pattern = _listed()["no answer"].replace("| ", "|")
    return bool(re.fullmatch(pattern, text.lower().replace("’", "'").strip(" .।!")))


def without_prose(text: str, question: Question) -> str:
    text = respelled(text, _OF_COUNTS * question.is_count + _OF_SHARES * question.is_share + _PHRASES)
    last = question.size if question.is_vector and not question.component else question.components
    meanings = _meanings(last, question.is_ascending, question.is_count)
    if question.is_vector and len(question.columns) == question.size:
        meanings = meanings | _column_places(question.columns)
    _refuse_negation(text)
    if re.search(r"(?<![\w№.])[\d.]+:\d", text):
        raise InputError("a ratio with `:` may compare a part with the whole, or with the rest")

    def meaning(word: re.Match[str]) -> str:
        sign = meanings.get(word[0].lower(), word[0])
        if sign.isdecimal() and re.match(r" (?:eigen|root|value|mean)", word.string[word.end() :].lower()):
            sign = sign if question.is_count else _IDLE  # the two eigenvalues
        return word[0] if sign == _IDLE and _is_operand(word, question) else sign

    text = respelled(re.sub(_WORD, meaning, text), _CLOSING_UP)
    if re.search(rf"[\d)\]%] *{_IDLE}[ {_IDLE}]*-?[\d(\[√](?!\d*\s*[=:])", text):
        raise InputError("it has words between two values")
    return respelled(text, _JOINING)


def _column_places(columns: tuple[str, ...]) -> dict[str, str]:
    """`height` for the column `height (cm)`, where such first words tell the columns apart."""
    names = [(re.findall(_WORD, name.lower()) or [""])[0] for name in columns]
    are_distinct = len(set(names)) == len(names) and all(len(name) > 1 for name in names)
    return {name: f"№{k}" for k, name in enumerate(names, 1)} if are_distinct else {}


def _is_operand(word: re.Match[str], question: Question) -> bool:
    """`mean + (2, 1)` and `loss(2)` are formulas, and the word in them is not idle."""
    before, after = word.string[: word.start()].rstrip(), word.string[word.end() :]
    if re.match(r" ?=", after) and (len(word[0]) < 3 or word[0].lower().startswith("cov")):
        return True  # a label, such as `My`
    is_called = after.lstrip().startswith("(") and word[0].lower() in question.words.functions
    return (
        is_called
        or before.endswith(tuple("+-*/×·^√"))
        or bool(re.match(r"\s*(?:[+*/×·^]|-\s)|[-\[]|\([^\d(\[-]", after))
    )


def _refuse_negation(text: str) -> None:
    negating = _listed()["negating"].split()
    if found := [word for word in re.finditer(_WORD, text) if word[0].lower() in negating]:
        if not re.search(r"\d", text[: found[0].start()]) and len(re.findall(r"[\d.]+", text)) < 2:
            raise Unworked  # less than 12
        raise InputError(f"it says `{found[0][0]}`")
