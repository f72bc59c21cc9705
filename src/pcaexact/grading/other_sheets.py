"""Answers that fit another sheet than the student's own. This only raises a flag, so floats will do."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import isclose, isfinite, log

from pcaexact.exact.matrix import Value, entries_of
from pcaexact.exact.polynomial import coefficients_of
from pcaexact.exact.scalars import approximately
from pcaexact.exercises.sheet import Sheet
from pcaexact.grading.marks import Outcome, Script

Keys = tuple[tuple[float, ...], ...]
"""For each part of a sheet, roughly its right numbers; none unless it takes a value."""

_TOLERANCE = 0.006  # the most that three digits are off by


def rough_numbers(value: Value) -> tuple[float, ...]:
    return tuple(approximately(x) for entry in entries_of(value) for x in coefficients_of(entry))


def are_near(ours: Sequence[float], theirs: Sequence[float]) -> bool:
    """In either sign."""
    slack = _TOLERANCE * max(map(abs, theirs), default=0) / 6 + 1e-12
    is_close = partial(isclose, rel_tol=_TOLERANCE, abs_tol=slack)
    return len(ours) == len(theirs) and (
        all(map(is_close, ours, theirs)) or all(map(is_close, map(neg, ours), theirs))
    )


def keys_of(sheet: Sheet) -> Keys:
    return tuple(rough_numbers(p.part.value) if p.part and p.kind == "open" else () for p in sheet.parts)


def may_fit_another(script: Script) -> bool:
    """Two values that are not right, or one long one, are the least that can show it."""
    wrong = [mark.numbers for mark in script.marks if mark.numbers]
    return len(wrong) > 1 or sum(map(len, wrong)) > 3


def with_fits_flagged(scripts: Sequence[Script], keys: Mapping[str, Keys]) -> Iterator[Script]:
    """Another sheet fits if it has most of the wrong values, and two thirds of all that were given."""
    by_size: dict[tuple[int, int], list[str]] = defaultdict(list)
    for id, sheet in keys.items():
        for position, numbers in enumerate(sheet):
            by_size[position, _size(numbers)].append(id)
    for script in scripts:
        wrong = {k: mark.numbers for k, mark in enumerate(script.marks) if mark.numbers}
        votes = Counter(
            id
            for k, numbers in (wrong.items() if may_fit_another(script) else ())
            for size in range(_size(numbers) - 1, _size(numbers) + 2)
            for id in by_size.get((k, size), ())
        )
        fits = (
            (_fitting(script, keys[script.exercise], keys[id]), id)
            for id, count in votes.items()
            if 2 * count > len(wrong) and id != script.exercise
        )
        (fitting, given), id = max(fits, key=lambda fit: fit[0], default=((0, 1), ""))
        doubt = f"{fitting} of the {given} values given are right for sheet `{id}`"
        yield replace(script, doubts=(*script.doubts, doubt)) if 3 * fitting >= 2 * given else script


def _size(numbers: Sequence[float]) -> int:
    """Near numbers have sizes that differ by 1 at most."""
    whole = sum(map(abs, numbers))
    return round(log(whole) / (2 * _TOLERANCE)) if whole and isfinite(whole) else -(10**6)


def _fitting(script: Script, own: Keys, other: Keys) -> tuple[int, int]:
    """How many values fit the other sheet, and of how many. A part that both sheets share tells nothing."""
    given = [
        (mark.numbers or ours, theirs)
        for mark, ours, theirs in zip(script.marks, own, other, strict=False)
        if (mark.numbers or mark.outcome is Outcome.RIGHT) and not are_near(ours, theirs)
    ]
    fitting = [numbers for numbers, theirs in given if are_near(numbers, theirs)]
    return (len(fitting), len(given)) if len(fitting) > 1 or sum(map(len, fitting)) > 3 else (0, 1)
