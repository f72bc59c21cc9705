"""The formulas by which a text says what its letters are."""

import re

from pcaexact.errors import InputError
from pcaexact.notation.printer import name_text
from pcaexact.notation.styling import name_from, without_styling
from pcaexact.notation.tree import (
    Call,
    Claim,
    Index,
    Mul,
    Name,
    Node,
    Number,
    Over,
    Pow,
    Relation,
    Transpose,
    is_run,
)
from pcaexact.notation.vocabulary import BOLD, GREEK, INDEX_LETTERS, MARK

_SIZE = r"([a-zA-Z]|\d{1,2})"
_SPACE = re.compile(
    rf"[{{}}]*(?:R|ℝ|\\R|\\Re|\\reals)[{{}}]*(?:\^[{{(]*{_SIZE}(?:(?:\\times|[×x]){_SIZE})?[)}}]*)?"
)
_LETTER = rf"(?:{'|'.join(sorted(GREEK, key=len, reverse=True))}|[a-zA-Z]){MARK}*"
_NAME = re.compile(rf"({_LETTER}\^?)(?:_([a-zA-Z]+|\d))?")


def name_in(written: str) -> tuple[str, str] | None:
    """The stem and the subscript of a text that is one name."""
    try:
        found = _NAME.fullmatch(name_from(written[:80]).replace(BOLD, ""))
    except InputError:
        return None
    return (found[1], found[2] or "") if found and found[1] != "I" else None


def letters_in(run: str) -> list[str]:
    return re.findall(_LETTER, run)


def key_of(stem: str, subscript: str = "") -> str:
    """As it stands under `let`."""
    return name_text(f"{stem}_{subscript}" if subscript else stem)


def is_member(subscript: str) -> bool:
    return subscript in INDEX_LETTERS - {"k", "m"} or subscript.isdecimal()


def membership_in(statement: str) -> tuple[str, str] | None:
    """What stands before `∈ ℝ^{n×d}`, and the kind that it gives."""
    before, *after = re.split(r"\\in(?![a-zA-Z])|∈", statement)
    if len(after) != 1 or not (found := _SPACE.fullmatch(re.sub(r"\s", "", without_styling(after[0])))):
        return None
    rows, columns = found.groups()
    kind = (
        "real" if not rows else f"vector({rows})" if columns in (None, "1") else f"matrix({rows}, {columns})"
    )
    return before.strip(), kind


def is_hypothesis(claim: Claim) -> bool:
    """Whether it has a form that texts suppose, and do not derive: a length, an eigenvector, an order."""
    if any(map(is_run, claim.terms)):
        return True
    if claim.relations != (Relation.EQUAL,):
        return False
    left, right = claim.terms
    match left:
        case Call("norm" | "norm_2" | "bars", (vector,)) | Pow(Call("norm" | "norm_2", (vector,))):
            return _is_name(vector) and _is_digit(right, "1")
        case Mul(Transpose(a), b) | Mul(a, Transpose(b)) if _is_name(a) and (
            _is_name(b) or b == Call("ones", ())
        ):
            is_identity = isinstance(right, Name) and right.name.partition("_")[0] == "I"
            is_delta = isinstance(right, Index) and right.base == Name("delta")
            return _is_digit(right, "0") or is_delta or (a == b and (is_identity or _is_digit(right, "1")))
        case Mul(Name(), vector) if isinstance(right, Mul) and right.right == vector:
            return _is_name(vector) and _is_name(right.left)
        case Over(joint="+", body=body):
            return _is_name(body) and _is_digit(right, "0")
    return _is_name(left) != _is_name(right) and (left == Transpose(right) or right == Transpose(left))


def _is_name(node: Node) -> bool:
    return isinstance(node.base if isinstance(node, Index) else node, Name)


def _is_digit(node: Node, digit: str) -> bool:
    return isinstance(node, Number) and node.text == digit
