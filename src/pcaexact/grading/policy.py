"""What the teacher decides for a whole class: the digits, and partial credit for known mistakes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import prod

from pcaexact import limits
from pcaexact.errors import InputError, require_known
from pcaexact.exercises.questions_in_words import SIGNIFICANT_DIGITS
from pcaexact.grading.marks import Mark, Outcome
from pcaexact.model.mistakes import MISTAKES

_CREDITED = [*(mistake.id for mistake in MISTAKES), str(Outcome.IMPRECISE)]
_SHARE = re.compile(r"(?P<number>\d{0,3}\.?\d{1,20}|\d{1,3}/[1-9]\d{0,2}) ?(?P<percent>%?)")


@dataclass(frozen=True, slots=True)
class Rules:
    digits: int = SIGNIFICANT_DIGITS
    credit: Mapping[str, Fraction] = field(default_factory=dict)
    """A known mistake, or `imprecise` → the share of a part's points that such an answer earns."""
    separator: str = ","
    """Of the table's cells. Semicolons go with decimal commas."""
    shows_steps: bool = True
    """Whether to work out the missed steps, which only feedback shows."""

    def __post_init__(self) -> None:
        if not 1 <= self.digits <= limits.DIGITS:
            raise InputError(f"the number of digits runs from 1 to {limits.DIGITS:,}")


def credit_from(stated: Mapping[str, object]) -> dict[str, Fraction]:
    """Each share is written as `50%`, `0.5` or `1/2`."""
    credit = {}
    for id, share in stated.items():
        require_known(id, _CREDITED, "not a known mistake")
        found = _SHARE.fullmatch(str(share).strip())
        if not found or (value := Fraction(found["number"]) / (100 if found["percent"] else 1)) > 1:
            raise InputError(f"the credit for `{id}` is a share from 0 to 1", hint=f"write {id}=50%")
        credit[id] = value
    return credit


def with_credit(mark: Mark, credit: Mapping[str, Fraction]) -> Mark:
    """Two mistakes together multiply their shares. Where either alone gives the answer, the better counts."""
    ruling = mark.ruling
    if ruling.outcome is Outcome.IMPRECISE:
        shares = [credit.get(ruling.outcome, Fraction())]
    elif ruling.outcome is Outcome.WRONG and ruling.mistakes and not ruling.overlooked:
        shares = [credit.get(id, Fraction()) for id in mark.mistakes]
    else:
        return mark
    share = prod(shares) if ruling.together else max(shares)
    return replace(mark, awarded=mark.points * share) if share else mark
