"""The value of an expression in parameters: one formula if one serves, and else each case."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from pcaexact.checking.parametric.algebra import NO_CLOSED_FORM, Algebra
from pcaexact.checking.parametric.conditions import ANY, NIL, Condition
from pcaexact.checking.parametric.family import Case, Family
from pcaexact.checking.parametric.quotients import Parametric, symbol_values
from pcaexact.checking.parametric.regions import Region
from pcaexact.checking.parametric.ring import Key, slots_in
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.matrix import Value, are_equal, entries_of
from pcaexact.exact.scalars import Scalar
from pcaexact.notation.tree import Claim, Node
from pcaexact.notation.values import exact_text, written

_MOST_FORMULAS_TRIED = 2


def values_of(family: Family, node: Node) -> list[tuple[tuple[Claim, ...], Value | InputError]]:
    """Conditions and the value under them, or the reason why there is none."""
    family.refuse_left_out(family.names_in([node]))
    cases = family.all_cases(lambda algebra: family.evaluator(symbol_values(algebra)).value(node))
    found: list[tuple[Region, Value | InputError]] = []
    for case in cases:
        if isinstance(case.result, Undecided):
            raise case.result
        if not isinstance(case.result, InputError) and any(map(_is_unsolved, entries_of(case.result))):
            raise Undecided(NO_CLOSED_FORM)
        found.append((case.region, case.result))
    for _, value in found[:_MOST_FORMULAS_TRIED]:
        if not isinstance(value, InputError) and (len(found) == 1 or _serves(family, value, node, cases)):
            return [((), value)]
    rows = [
        _Row({family.ring.key(c.polynomial): c for c in family.own_conditions(r)}, x, _text(x))
        for r, x in found
    ]
    while pair := next(((a, b) for a, b in combinations(rows, 2) if _differing(a, b)), None):
        rows = [_joined(*pair) if row is pair[0] else row for row in rows if row is not pair[1]]
    rows.sort(key=lambda row: [(-max(signs), -min(signs)) for _, signs in row.conditions.values()])
    return [(family.written(row.conditions.values()), row.value) for row in rows]


def _is_unsolved(x: Scalar) -> bool:
    if not isinstance(x, Parametric):
        return False
    slots = slots_in(x.numerator) + slots_in(x.denominator)
    return any(root.radicand is None for slot, root in x.algebra.roots.items() if slot in slots)


class _Row(NamedTuple):
    conditions: dict[Key, Condition]
    value: Value | InputError
    text: str | None


def _text(value: Value | InputError) -> str | None:
    return value.cause if isinstance(value, InputError) else exact_text(value)


def _differing(a: _Row, b: _Row) -> Key | None:
    """The one polynomial whose sign alone tells two cases with the same formula apart."""
    if a.text is None or a.text != b.text or a.conditions.keys() != b.conditions.keys():
        return None
    keys = [key for key in a.conditions if a.conditions[key].signs != b.conditions[key].signs]
    return keys[0] if len(keys) == 1 else None


def _joined(a: _Row, b: _Row) -> _Row:
    both = {key: Condition(p, signs | b.conditions[key].signs) for key, (p, signs) in a.conditions.items()}
    # A value from the case of an equality would know too much for the other.
    wider = b if any(c.signs == NIL != both[key].signs for key, c in a.conditions.items()) else a
    return wider._replace(conditions={key: c for key, c in both.items() if c.signs != ANY})


def _serves(family: Family, value: Value, node: Node, cases: Sequence[Case[Value]]) -> bool:
    def agrees(algebra: Algebra) -> bool:
        evaluator = family.evaluator(symbol_values(algebra))
        return are_equal(evaluator.value(formula), evaluator.value(node))

    with suppress(Undecided):
        formula = written(value)
        return all(case.result is True for case in family.cases(agrees, [case.region for case in cases]))
    return False
