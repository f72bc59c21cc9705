"""What the name or the words before a value suggest that it is.

These are only hints, worth a few bits each. A label in any other language or notation gets its meaning from
the values that agree under it.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from pcaexact.inference.printed.hint_words import HEDGE, ROLES, STEP
from pcaexact.inference.printed.lexemes import Lexeme
from pcaexact.notation.vocabulary import GREEK

VARIABLES = {"x": 1, "y": 2, "z": 3}
_SYMBOL = re.compile(r"(?P<stem>\\?[^\W\d_₀-₉]++[\u0300-\u036f]?)(?P<rest>.*)")
_NUMBERED = {
    "λ": {"eigenvalue": 9, "singular": 0, "scatter": 0},
    "σ": {"singular": 8, "std": 7},
    "σ²": {"variance": 6, "eigenvalue": 6, "scatter": 0},
    "s": {"singular": 4, "std": 4},
    **{stem: {"direction": 7, "left": 0} for stem in "vew"},
    "u": {"left": 7, "direction": 6},
    **{stem: {"direction": 7, "score": 7, "share": 4, "eigenvalue": 0} for stem in ("pc", "cp")},
    **{stem: {"direction": 3, "score": 3} for stem in "yzYZapqφ"},
    **{stem: {"share": 9} for stem in ("evr", "pve")},
    "μ": {"mean": 8},
}
_UNNUMBERED = {
    "λ": {"eigenvalue": 7, "singular": 0, "scatter": 0},
    "Λ": {"eigenvalue": 6},
    "D": {"eigenvalue": 3, "singular": 3},
    "μ": {"mean": 7},
    "σ": {"std": 4, "singular": 4},
    "Σ": {"covariance": 5, "singular": 5},
    "S": {"covariance": 4, "singular": 4},
    "AᵀA": {"covariance": 5, "scatter": 5},
    "AAᵀ": {"outer": 5, "covariance": 4, "scatter": 4},
    "C": {"covariance": 5},
    "cov": {"covariance": 8, "variance": 8},
    "var": {"variance": 6, "eigenvalue": 3},
    "R": {"correlation": 4},
    "ρ": {"correlation": 4},
    "V": {"direction": 5, "covariance": 0},
    "U": {"left": 5, "direction": 4},
    **{stem: {"direction": 3} for stem in "vewuPQW"},
}
_PAIR_OF_NAMES = re.compile(r"_?\(?(?P<first>[a-zA-Z]++)_?(\d),?(?P<second>[a-zA-Z]++)_?(\d)\)?")


@dataclass(frozen=True, slots=True)
class Label:
    key: str = ""
    """What values of one kind have in common: the stem of the name, or else the last words."""
    symbol: str = ""
    """The name that a relation gives this very value."""
    indices: tuple[int, ...] = ()
    roles: Mapping[str, float] = field(default_factory=dict)
    """What it may be → how many bits say so."""
    is_hedged: bool = False
    """Whether it is offered as a supposition, a mistake or one option of several."""
    is_listed: bool = False
    """Whether it is one of several numbers in a row that share the label."""
    lead: str = ""
    """What its sentence says before it."""
    names: tuple[str, ...] = ()
    """Every name that its chain gives it, with `ᵀ` after one that is transposed."""


def label_of(symbol: str, before: Sequence[Lexeme], after: Sequence[Lexeme], *, is_attached: bool) -> Label:
    """`is_attached` says that a colon or a relation joins the words to the value."""
    words = " ".join(
        lexeme.text for lexeme in before if lexeme.kind in ("word", "name") or lexeme.text == "$"
    )
    last = " ".join(words.lower().split()[-5:])
    around = f"{words} {' '.join(lexeme.text for lexeme in after)}".lower()
    roles: dict[str, float] = {
        role: 5 if is_attached and pattern.search(last) else 3
        for role, pattern in ROLES.items()
        if pattern.search(around)
    }
    if roles.get("centred", 0) >= roles.get("mean", 6):  # "the data with the mean subtracted"
        del roles["mean"]
    for role, other in (
        ("direction", "left"),
        ("variance", "eigenvalue"),
        ("variance", "share"),
        ("std", "root"),
        ("eigenvalue", "scatter"),
    ):
        if role in roles:
            roles[other] = max(roles.get(other, 0), roles[role] - 1)
    mention = symbol or next((lexeme.text for lexeme in before[:-5:-1] if lexeme.kind == "name"), "")
    stem, indices, named = meaning_of(mention)
    for role, bits in named.items():
        bits = bits if symbol else min(bits, 5 if is_attached else 3)
        roles[role] = max(bits, roles.get(role, 0)) + (role in roles and bits > 0)
    key = stem if symbol else _key(last, roles)
    said = " ".join(lexeme.text for lexeme in [*before, *after] if lexeme.zone != "code")
    is_hedged = bool(HEDGE.search(said.lower()))
    indices, lead = indices or (() if symbol else _counted(before)), " ".join(at.text for at in before)
    return Label(key, symbol, indices, roles, is_hedged, lead=lead)


def as_declared(label: Label, names: Mapping[str, str]) -> Label:
    """With the role that a comment gives its name, as in `K: C` or `a_i: v_i`."""
    for name, meaning in names.items() if label.symbol else ():
        (stem, indices, _), (_, fixed, roles) = (
            meaning_of(re.sub(r"(?<=[_(])i\b", "1", text)) for text in (name, meaning)
        )
        if (
            stem == label.key
            and roles
            and (indices == label.indices or (label.indices and re.search(r"[_(]i\b", name)))
        ):
            own = label.indices if re.search(r"_i\b", meaning) else fixed
            return replace(label, roles={max(roles, key=roles.__getitem__): 9}, indices=own)
    return label


def _key(words: str, roles: Mapping[str, float]) -> str:
    """ "Mean of height" and "mean of weight" are labels of one kind."""
    if (role := max(roles, key=roles.__getitem__, default="")) and roles[role] >= 5:
        return role
    return re.sub(r"\d", "", " ".join(words.split()[-3:]))


def _counted(before: Sequence[Lexeme]) -> tuple[int, ...]:
    """The index in "component 2" and in "the mean of y"."""
    for word, at in reversed(list(pairwise(before[-4:]))):
        if word.kind == "word" and not STEP.fullmatch(word.text.lower()) and re.fullmatch(r"[1-9]", at.text):
            return (int(at.text),)
    is_variable = len(before) > 2 and before[-1].text in (":", "=") and before[-2].text.lower() in VARIABLES
    return (VARIABLES[before[-2].text.lower()],) if is_variable else ()


def meaning_of(name: str) -> tuple[str, tuple[int, ...], Mapping[str, float]]:
    """A name's stem, its indices, and what it customarily stands for."""
    found = _SYMBOL.match(unicodedata.normalize("NFD", name.removesuffix("²")))
    if not found or "ᵀ" in name:
        return name, (), _UNNUMBERED.get(name, {})
    stem, rest = GREEK.get(found["stem"], found["stem"]), unicodedata.normalize("NFKC", found["rest"])
    stem = stem.replace("\u0302", "").replace("µ", "μ")
    stem = (stem.lower() if len(stem) > 1 else stem) + "²" * name.endswith("²")
    if pair := _PAIR_OF_NAMES.fullmatch(rest):
        indices: tuple[int, ...] = int(pair[2]), int(pair[4])
        with_component = stem in ("r", "ρ", "corr") and pair["first"].lower() in ("y", "pc") != pair["second"]
        return stem, indices, {"influence": 9} if with_component else _UNNUMBERED.get(stem, {})
    if stem in ("cov", "var") and re.fullmatch(r"(?i)\([xyz](?:,[xyz])?\)", rest):
        return stem, tuple(VARIABLES[letter] for letter in rest.lower()[1::2]), _UNNUMBERED[stem]
    digits = re.fullmatch(r"[_^(]*+(\d),?(\d)?\)?", rest)
    indices = tuple(int(digit) for digit in digits.groups() if digit) if digits else ()
    if stem.endswith("\u0304"):
        return stem, indices or {"x": (1,), "y": (2,)}.get(stem[0].lower(), ()), {"mean": 8}
    if len(indices) == 1 and stem in _NUMBERED:
        return stem, indices, _NUMBERED[stem]
    if rest and not digits:  # `C_new` is something else than `C`, and `cov_matrix` says what it is
        roles = {role: 5 for role, pattern in ROLES.items() if pattern.search(name.lower())}
        return re.sub(r"\d", "", name), tuple(map(int, re.findall(r"\d", rest)[-1:])), roles
    if len(indices) == 2:
        return stem + "ij", indices, {"covariance": 5, "variance": 5} if stem in "CSΣsσc" else {}
    spelled = {role: 6 for role, pattern in ROLES.items() if pattern.search(stem)}
    return stem, indices, spelled if indices else spelled | _UNNUMBERED.get(stem, {})
