"""The common mistakes that would go unnoticed in an exercise, since they give the right answer anyway."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from operator import add, sub

from pcaexact.errors import InputError, Undecided
from pcaexact.exact.matrix import Matrix, Value, are_equal, shape_of
from pcaexact.exact.scalars import is_zero
from pcaexact.exercises.answers import Answer
from pcaexact.model import quantities as q
from pcaexact.model.engine import Model
from pcaexact.model.mistakes import Change, Mistake
from pcaexact.notation.tree import Name

Coincidence = tuple[int, str]
"""The position of a part, and the mistake that it misses."""
SYMMETRIC_V: Coincidence = (-1, "rows-for-columns")


def coincidences_in(answers: Sequence[Answer]) -> tuple[set[Coincidence], set[Coincidence]]:
    """The mistakes that a part misses, and among them those that every part misses."""
    base = answers[0].model
    models: dict[tuple[str, str], Model] = {}
    missed: set[Coincidence] = set()
    shown: set[str] = set()
    for position, answer in enumerate(answers):
        for mistake, change in _worth_trying(answer):
            key = mistake.id, change.version
            if key not in models:
                models[key] = base.swapped(change.swaps)
            name = mistake.id if mistake.id == "order" else " ".join(key)
            if _agrees(answer, models[key]):
                missed.add((position, name))
            else:
                shown.add(name)
    hidden = {coincidence for coincidence in missed if coincidence[1] not in shown}
    symmetric = {SYMMETRIC_V} if _is_symmetric(base) else set()
    return missed | symmetric, hidden | symmetric


def unavoidable(samples: Sequence[set[Coincidence]]) -> set[Coincidence]:
    """The coincidences of nearly every table. They lie in the question, and no choice of numbers helps."""
    counts = Counter(coincidence for sample in samples for coincidence in sample)
    return {coincidence for coincidence, count in counts.items() if 10 * count >= 9 * len(samples)}


def _worth_trying(answer: Answer) -> Iterator[tuple[Mistake, Change]]:
    """The mistakes that some numbers hide and others show.

    Left out: a wrong divisor, which only rescales C; a transposed 2×2 V, which is symmetric for some
    signs; the order of equal eigenvalues; and all wrong orders but one.
    """
    if not answer.reads(q.setup) or answer.asked == Name("mean"):
        return
    skipped = {"divisor", "undivided", "not-orthogonal"}
    if q.d(answer.model) == 2:
        skipped.add("rows-for-columns")
    if len(q.spectrum(answer.model).spaces) < q.d(answer.model):
        skipped.add("order")
    for mistake, change in answer.changes(skipped):
        keeps_the_first = mistake.id == "order" and change.version.startswith("1 ")
        if change.version not in ("data", "first", "last", "σ²") and not keeps_the_first:
            yield mistake, change
            if mistake.id == "order":
                skipped.add("order")


def _agrees(answer: Answer, wrong: Model) -> bool:
    try:
        value = answer.under(wrong)
        if answer.reads(q.chosen_sign):
            return are_equal_up_to_signs(value, answer.value)
        return are_equal(value, answer.value)
    except (InputError, Undecided):  # the mistake leads nowhere
        return False


def are_equal_up_to_signs(a: Value, b: Value) -> bool:
    """Whether they are equal once any of the columns are negated."""
    if shape_of(a) != shape_of(b):
        return False
    left, right = (x.columns if isinstance(x, Matrix) else [[x]] for x in (a, b))
    return all(
        all(map(is_zero, map(sub, u, v))) or all(map(is_zero, map(add, u, v)))
        for u, v in zip(left, right, strict=True)
    )


def _is_symmetric(m: Model) -> bool:
    """Whether V is symmetric but for signs. Standardized directions often have entries of one size, so
    there it counts only if turning whole directions round makes it so."""
    d = q.d(m)
    if d == 2 or q.C(m).is_diagonal:
        return False
    pairs = list(combinations(range(d), 2))

    def mirrors(i: int, j: int, sign: int) -> bool:
        return is_zero(q.v(m, i + 1)[j] - q.v(m, j + 1)[i] * sign)

    if not all(mirrors(i, j, 1) or mirrors(i, j, -1) for i, j in pairs):
        return False
    return not q.setup(m).standardize or any(
        all(mirrors(i, j, signs[i] * signs[j]) for i, j in pairs) for signs in product((1, -1), repeat=d)
    )
