"""Decimals inside arithmetic, as in `(2, 1)/2.236` or `EVR_1 ≈ 3.6/5`.

One with three significant digits may stand for any number that rounds to it. A shorter one may stand only
for a quantity of the problem. The term is `rounded` if such numbers give exactly the true value.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice, product

from flint import fmpq

from pcaexact.comparing.cells import WIDEST_ZERO, Cell, is_within_a_tenth, rounds_to, significant_digits
from pcaexact.comparing.overlay import paired
from pcaexact.comparing.ranges import Ranges, rounding_range
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.algebraic import ONE, rational_sqrt
from pcaexact.exact.matrix import Value, entries_of
from pcaexact.exact.scalars import Scalar, Symbolic, absolute, all_zero, approximately, plainly_differ
from pcaexact.language.evaluation import Evaluator
from pcaexact.language.functions import INVERSE
from pcaexact.language.terms import Op, Term, subterms
from pcaexact.notation.tree import Number

Traces = Callable[[], Iterable[Scalar]]
"""The quantities that an author may have rounded on the way."""

ENOUGH_DIGITS = 3
_MOST_READINGS = 256
_MOST_DECIMALS_MOVED = 50


def rounds_in_working(
    term: Term, true: Value, evaluator: Evaluator, traces: Traces, standing: Collection[Term | None] = ()
) -> bool:
    """`standing` are the decimals that stand as values, and so round however short they are."""
    if not (term.has_decimals and term.parts):
        return False
    parts = subterms(term)
    arguments = set(
        subterms(*(part for part in parts if part.op is Op.QUANTITY))
    )  # a point is as it is spelled
    decimals = {
        t: t.printed for t in parts if t.printed and _may_be_rounded(t.printed) and t not in arguments
    }
    if all(t in standing for t in decimals):
        return False
    spelled = paired(evaluator.of(term), true)
    if (
        _is_magnified(term, parts, spelled, evaluator)
        or Ranges(evaluator, decimals).attains(term, true) is False
    ):
        return False
    loose = [
        t for t, number in decimals.items() if t in standing or significant_digits(number) >= ENOUGH_DIGITS
    ]
    fixed = {part: evaluator.of(part) for part in parts if not part.has_decimals or part.op is Op.QUANTITY}

    def reading(meanings: dict[Term, Scalar]) -> Evaluator:
        other = Evaluator()
        other.known = {**fixed, **meanings}
        return other

    if (attained := bool(loose) and Ranges(evaluator, loose).attains(term, true)) is True:
        return True
    pool = [(abs(approximately(x)), x) for x in traces() if not isinstance(x, Symbolic)]
    numbers = list(dict.fromkeys(decimals.values()))
    for values in islice(product(*(_meanings(number, pool) for number in numbers)), _MOST_READINGS):
        traced = {number: x for number, x in zip(numbers, values, strict=True) if x is not number.value}
        meanings = {t: traced[n] if t.value >= 0 else -traced[n] for t, n in decimals.items() if n in traced}
        rest = [t for t in loose if t not in meanings]
        if meanings and _gives(reading(meanings), rest, term, true):
            return True
    if attained is None and _may_reach(
        spelled, (reading({t: rounding_range(t)[1]}) for t in loose), term, true
    ):
        raise Undecided("the decimals in this may be rightly rounded, but no numbers were found that show it")
    return False


def is_same(printed: Value, true: Value) -> bool:
    cells = paired(printed, true)
    return not any(plainly_differ(c.value, c.true) for c in cells) and all_zero(
        [c.value - c.true for c in cells]
    )


def _may_be_rounded(number: Number) -> bool:
    return number.unit is not None and (number.unit < ONE or "." in number.text) and number.text != "100%"


def _is_magnified(term: Term, parts: Sequence[Term], spelled: Sequence[Cell], evaluator: Evaluator) -> bool:
    """Whether a factor or a power takes the term far from the true value. A sum may cancel to about zero."""
    scales = (part for part in parts if part.op in (Op.SCALE, Op.POWER, INVERSE) and part.has_decimals)
    if all(scale.parts[0].value == -1 for scale in scales) or is_within_a_tenth(spelled):
        return False
    gaps = [cell.value - cell.true for cell in spelled]
    if term.op not in (Op.SUM, Op.PRODUCT) or any(isinstance(x, Symbolic) for x in gaps):
        return True
    cancelled = term.parts if all_zero([cell.true for cell in spelled]) else ()
    sizes = [
        abs(approximately(x))
        for part in cancelled
        for x in entries_of(evaluator.of(part))
        if not isinstance(x, Symbolic)
    ]
    return max(abs(approximately(x)) for x in gaps) > max(float(WIDEST_ZERO), max(sizes, default=0) / 10)


def _gives(evaluator: Evaluator, loose: Collection[Term], term: Term, true: Value) -> bool:
    try:
        return is_same(evaluator.of(term), true) or (
            bool(loose) and bool(Ranges(evaluator, loose).attains(term, true))
        )
    except (InputError, Undecided):
        return False


def _meanings(number: Number, pool: Sequence[tuple[float, Scalar]]) -> list[Scalar]:
    """What a decimal may stand for: itself first if that is one of the problem's values, else last."""
    size, reach = approximately(number.value), 2 * approximately(number.unit or ONE)
    near = [absolute(x) for guess, x in pool if abs(guess - size) <= reach + size * 1e-12]
    near.sort(key=lambda x: plainly_differ(x, number.value))
    if significant_digits(number) >= ENOUGH_DIGITS:  # 1.41 for √2
        near.append(rational_sqrt(fmpq((number.value**2 + fmpq(1, 2)).floor())))
    meanings: list[Scalar] = []
    for x in (*near, number.value):
        is_new = all(plainly_differ(x, other) for other in meanings)
        if is_new and (x is number.value or rounds_to(Cell(number.value, x, number=number))):
            meanings.append(x)
    return meanings


def _may_reach(spelled: Sequence[Cell], nudged: Iterable[Evaluator], term: Term, true: Value) -> bool:
    """Whether each entry is off by little more than what all the roundings move it. This proves no pass."""
    try:
        moved = [paired(evaluator.of(term), true) for evaluator in islice(nudged, _MOST_DECIMALS_MOVED)]
        reach = [sum(abs(approximately(m[k].value - c.value)) for m in moved) for k, c in enumerate(spelled)]
        return all(
            abs(approximately(c.value - c.true)) <= 1.25 * r for c, r in zip(spelled, reach, strict=True)
        )
    except (InputError, Undecided, IndexError):
        return False
