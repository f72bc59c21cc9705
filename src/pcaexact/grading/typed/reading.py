"""The whole of a typed answer: one chain of values, a chain for each entry, or one answer said twice."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from flint import fmpq

from pcaexact import limits
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.matrix import are_equal
from pcaexact.grading.typed.entry_labels import LABEL
from pcaexact.grading.typed.expectation import Question
from pcaexact.grading.typed.keyboard import in_notation, unwrapped
from pcaexact.grading.typed.labelled import is_labelled, of_labelled, with_labels_apart
from pcaexact.grading.typed.layouts import items
from pcaexact.grading.typed.prose import without_prose
from pcaexact.grading.typed.sides import RELATION, chain_in, in_step, value_of, whole_of
from pcaexact.grading.typed.worked_out import Unworked
from pcaexact.language.given_names import WHOLES, numbered
from pcaexact.language.words import parse_expression
from pcaexact.notation.tree import Grid, Neg, Node, Number, PlusMinus, Tuple, names_in
from pcaexact.problem.tables.csv_cells import is_ambiguous

_ONLY_NUMBERS = re.compile(r"(?!\(?1\)|\[1\])(?:[\d\s,;()\[\]/√^*-]|\.(?=\d)|\+(?![/-]))+%?")
_DATE = re.compile(r"\d\d?([/.-])\d\d?\1(?:19|20)?\d\d|\d{4}-\d\d-\d\d( [\d:]+)?|\d\d?[-. ]+[A-Z][a-z]{2}")
_MONTH = re.compile(r"\d|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec")


@dataclass(frozen=True, slots=True)
class Typed:
    values: tuple[Node, ...]
    """Each is said to be the answer, as in `6/7 = 0.857`."""
    is_approximate: bool


def read_answer(cell: str, question: Question, separator: str = ",") -> Typed:
    """Raises `InputError` where the cell cannot be read, and `Unworked` where it states no value."""
    if len(cell) > limits.ANSWER_CHARACTERS:
        raise InputError(f"the answer is longer than {limits.ANSWER_CHARACTERS:,} characters")
    text = unwrapped(cell)
    if _DATE.fullmatch(text) and _MONTH.search(text[-3:]):
        raise InputError("this is a date; a spreadsheet may have made it out of a fraction")
    if not _ONLY_NUMBERS.fullmatch(text) or text.count("[") != text.count("]"):
        text = _last_step(without_prose(in_notation(text, question), question), question)
    if not text:
        raise Unworked
    if question.size == 1 and "," in text and is_ambiguous(RELATION.split(text)[-1], separator):
        raise InputError("the comma may mark decimals or thousands")
    try:
        values = _values(text, question)
    except Unworked:
        if re.search(r"\d", text) and not _is_formula(unwrapped(cell), question):
            raise InputError("its words and numbers do not make up a value") from None
        raise
    return Typed(tuple(map(_in_percent, values) if question.is_share else values), "≈" in text)


def _last_step(text: str, question: Question) -> str:
    """An arrow names a value, as in `λ1 → 6`, or leads from working to the answer."""
    text = re.sub(rf"((?:^|[,;\n])\s*{LABEL})\s*→", r"\1 =", text)
    *working, last = text.split("→")
    if question.is_number and not any(re.search(r"=\s*0\s*$|,", step) for step in working):
        return text.replace("→", "=")
    is_list = len(working) + 1 == question.size and not re.search(r"[,;=(\[]", text)
    return text if is_list else last.strip()


def _values(text: str, question: Question) -> list[Node]:
    has_relation = "=" in text or "≈" in text
    if has_relation and any(map(is_labelled, (pieces := items(with_labels_apart(text)))[1:])):
        return of_labelled(pieces, question)
    with suppress(InputError, Undecided):
        if (whole := chain_in(text, question.shape, question)).fits:
            return whole_of(whole, question)
    for reading in (_entry_by_entry, _restated):
        with suppress(InputError, Undecided):
            return reading(items(text), question)
    whole = chain_in(text, question.shape, question)
    numerals = re.findall(r"[\d.]+", RELATION.split(text)[-1])
    if whole.values and not whole.fits and len(numerals) == question.size:
        raise InputError("it has as many numbers as the answer, in another layout")
    return whole_of(whole, question)


def _is_formula(text: str, question: Question) -> bool:
    """Whether it ends in a formula in the problem's own names. Anything else may have been misread."""
    with suppress(InputError):
        names = names_in(parse_expression(RELATION.split(text)[-1], question.words))
        return all(name in (*WHOLES, "lambda", "I") or numbered(name) for name in names)
    return False


def _entry_by_entry(pieces: Sequence[str], question: Question) -> list[Node]:
    """`24/2 = 12, 4/2 = 2`."""
    if not question.is_vector or len(pieces) != question.size:
        raise InputError("it does not give each entry once")
    chains = [chain_in(piece, (1, 1), question) for piece in pieces]
    if not all(chain.fits for chain in chains):
        raise InputError("an entry is not a number")
    whole_of(chains[0], question)  # its label names all the entries
    return [Tuple(entries) for entries in in_step(chains)]


def _restated(pieces: Sequence[str], question: Question) -> list[Node]:
    """`0.857 or 85.7%`: each piece is said to be the answer. `v or -v` is `±v`."""
    if len(pieces) == 1 and question.is_vector:
        pieces = items(re.sub(r"(?<=[)\]\d])\s+(?=[(\[])", ",", pieces[0]))
    chains = [chain_in(piece, question.shape, question) for piece in pieces]
    if len(chains) < 2 or not all(chain.fits for chain in chains):
        raise InputError("it is not one answer in several forms")
    first, *others = values = [value for chain in chains for value in whole_of(chain, question)]
    is_either_sign = len(others) == 1 and are_equal(value_of(first), value_of(Neg(others[0])))
    return [PlusMinus(None, first)] if is_either_sign else values


def _in_percent(node: Node) -> Node:
    """No share is above 1, so 85.7 can only be 85.7%, and so is all that is listed with it."""
    entries = node.children() if isinstance(node, Tuple | Grid) else (node,)
    numbers = [entry for entry in entries if isinstance(entry, Number)]
    bare = [number for number in numbers if "%" not in number.text]
    if len(numbers) < len(entries) or not any(number.value > 1 for number in bare):
        return node

    def share(x: Number) -> Number:
        return replace(x, value=x.value / 100, text=f"{x.text}%", unit=(x.unit or fmpq(1)) / 100)

    shares = [number if "%" in number.text else share(number) for number in numbers]
    return Tuple(tuple(shares)) if len(shares) > 1 else shares[0]
