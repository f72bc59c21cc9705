"""Whether a text speaks of another quantity than the one that a value's digits agree with.

In "the smallest eigenvalue is 6", the 6 may be λ₁ to the last digit, and the sentence is still false. Most
wordings are too loose to prove a slip, but they are enough to withhold a pass.
"""

import re
from collections.abc import Iterator

from pcaexact.inference.fits import Fit, Part, fits_to
from pcaexact.inference.habits import Habits
from pcaexact.inference.printed import hint_words
from pcaexact.inference.printed.labels import VARIABLES, Label, meaning_of
from pcaexact.inference.printed.sightings import Sighting
from pcaexact.inference.readings import Reading

_NEAREST_WORDS = 10
_TAKEN_FOR = {
    "std": ("eigenvalue", "variance", "covariance"),
    "variance": ("root", "std"),
    "total": ("eigenvalue", "variance", "determinant"),
    "determinant": ("eigenvalue", "total"),
    "correlation": ("covariance",),
    "covariance": ("correlation", "scatter"),
    "eigenvalue": ("singular", "root"),
    "singular": ("eigenvalue", "scatter"),
}
"""What a value is called → what authors give in its place by mistake."""
_OF_VARIABLES = ("mean", "variance", "std", "covariance", "correlation")


def is_about_another(fit: Fit, reading: Reading, habits: Habits, topic: int | None) -> bool:
    """`topic` is the component whose eigenvector the text has set out to find."""
    s, said = fit.sighting, _said(fit.sighting.label)
    if fit.family.by_component and any(_is_under_another_heading(fit, part, reading) for part in fit.parts):
        return True
    if s.form in ("operand", "stack", "table") or s.is_cell:
        return False
    if hint_words.DENIAL.search(said) or _is_another_kind(fit, reading, said.lower()):
        return True
    if _has_another_name(fit, reading):
        return True
    if len(fit.parts) > 1 or s.label.is_listed or s.form == "slice":
        return False
    if said.endswith(" and"):  # "… for PC1 and … for PC2"
        return False
    if fit.family.by_component:
        meant = _components_meant(fit, habits.numbers_by_variance(reading), topic)
        return bool(meant) and meant.isdisjoint(reading.pool.space_of(fit.member))
    is_of_one_sample = "[{i}" in fit.family.name and fit.family.role in ("score", "centred")
    if is_of_one_sample and hint_words.SAMPLE.search(said):
        samples = set(_ordinals(said.lower()))
        return bool(samples) and fit.family.indices(fit.member)[0] not in samples
    own, named = set(fit.family.indices(fit.member)), _variables(s.label)
    return bool(own and named) and fit.family.role in _OF_VARIABLES and own != named


def as_plainly_meant(fit: Fit, reading: Reading) -> Fit | None:
    """The same value laid over the component that its sentence is beyond doubt about."""
    s, family, said = fit.sighting, fit.family, _said(fit.sighting.label).lower()
    is_plain = s.first.zone != "output" and not s.label.is_hedged and hint_words.PLAIN_SUBJECT.search(said)
    if not (is_plain and family.by_component and len(fit.parts) == 1) or _is_another_kind(fit, reading, said):
        return None
    members = _by_rank(is_plain[0], len(family.values))
    # "Smallest" may pass over a zero, "largest" may go by size, and "second" may pass over a repeat.
    has_one_order = reading.pool.analysis.eigenvalues[-1] > 0 and not reading.pool.has_repeats
    if len(members) != 1 or max(members) >= len(family.values) or not has_one_order:
        return None
    return next(fits_to(s, family, reading.pool, members.pop()), None)


def _said(label: Label) -> str:
    return " ".join(label.lead.split()[-_NEAREST_WORDS:])


def _is_under_another_heading(fit: Fit, part: Part, reading: Reading) -> bool:
    headings = (fit.sighting.entries[k].component for k in part.entries)
    return any(number and number - 1 not in reading.pool.space_of(part.member) for number in headings)


def _has_another_name(fit: Fit, reading: Reading) -> bool:
    label, role, source = fit.sighting.label, fit.family.role, reading.input.source
    if fit.family.by_component and len(fit.parts) == 1:  # λ_1 = λ_2 needs a repeated eigenvalue
        numbers = {
            indices for stem, indices, _ in map(meaning_of, label.names) if stem == label.key and indices
        }
        if len(numbers) > len(reading.pool.space_of(fit.member)):
            return True
    if role == "input" and isinstance(source, Sighting) and label.names and label.names == source.label.names:
        return fit.is_transposed != reading.pool.analysis.conventions.is_transposed
    if not reading.pool.analysis.is_svd or len(fit.sighting.shape) < 2:
        return False
    # The factors of an SVD have unit columns, and Σ holds no squares.
    is_scaled = label.key in ("U", "V") and any(part.is_multiple for part in fit.parts)
    # Programs call Vᵀ just `V`, so only `U` is sure to hold its vectors in its columns.
    if fit.is_transposed:
        is_turned = role == "left" and label.names == ("U",)
    else:
        is_turned = role in ("left", "direction") and label.names in (("Uᵀ",), ("Vᵀ",))
    return is_scaled or is_turned or (label.names == ("Σ",) and role == "eigenvalue")


def _is_another_kind(fit: Fit, reading: Reading, said: str) -> bool:
    label, role = fit.sighting.label, fit.family.role
    if any(part.is_multiple for part in fit.parts) and fit.sighting.is_final and hint_words.UNIT.search(said):
        return True
    if role == "direction" and fit.is_transposed and "column" in said and "row" not in said:
        return "ᵀ" not in said and "transpos" not in said
    sides = [side for side, pattern in hint_words.SIDES.items() if pattern.search(said)]
    if sides and role in hint_words.SIDES:
        return role not in sides
    if role == "share" and "cumEVR" not in fit.family.name and hint_words.CUMULATIVE.search(said):
        return any(part.member for part in fit.parts)
    if role in ("covariance", "input") and hint_words.INVERSE.search(said):
        return True
    if role in ("covariance", "correlation") and reading.pool.analysis.conventions.standardize:
        return False  # there the two are one
    is_called_so = role in hint_words.ROLES and hint_words.ROLES[role].search(said)
    if hint_words.ROOT.search(said) or (is_called_so and not (role == "variance" and "total" in label.roles)):
        return False
    return any(role in others and hint_words.ROLES[name].search(said) for name, others in _TAKEN_FOR.items())


def _components_meant(fit: Fit, is_by_variance: bool, topic: int | None) -> set[int]:
    """Those that the words may mean, from 0. Empty where that cannot be told."""
    label, family, said = fit.sighting.label, fit.family, _said(fit.sighting.label)
    count = len(family.values)
    if label.symbol and len(label.indices) == 1 and family.role in (*label.roles, "approximation"):
        return {label.indices[0] - 1} if is_by_variance or label.indices[0] > count else set()
    numbers = set(_own_numbers(said))
    if numbers and not is_by_variance:
        return set()
    meant = _by_rank(f"{said} {label.symbol}".lower(), count) | {number - 1 for number in numbers}
    if family.role in ("share", "eigenvalue") and hint_words.LOSS.search(said.lower()):
        return set(range(1, count))  # whichever are kept, the first is not lost
    return {topic} if not meant and topic is not None and family.role == "direction" else meant


def _by_rank(said: str, count: int) -> set[int]:
    """The components that are named by their variance."""
    ranks = [*_ordinals(said)] if _counts_by_variance(said) else []
    ranks = ranks or [1] * bool(hint_words.LARGEST.search(said))
    ranks += [count] * bool(hint_words.SMALLEST.search(said))
    ranks += map(int, hint_words.NUMBERED_COMPONENT.findall(said))
    return set() if 0 in ranks else {rank - 1 for rank in ranks}


def _own_numbers(said: str) -> Iterator[int]:
    """In the author's numbering, which need not go by variance: "the second eigenvalue", or `v_2`."""
    if not _counts_by_variance(said.lower()):
        yield from _ordinals(said.lower())
    for stem, indices, _ in map(meaning_of, said.split()):
        yield from indices if stem in ("λ", "v", "e", "w", "u") and len(indices) == 1 else ()


def _counts_by_variance(said: str) -> bool:
    """As "second component" and "second largest" do, and "second eigenvalue" need not."""
    return bool(hint_words.COMPONENT.search(said) or hint_words.LARGEST.search(said))


def _ordinals(said: str) -> Iterator[int]:
    return (number for number, pattern in enumerate(hint_words.ORDINALS, 1) if pattern.search(said))


def _variables(label: Label) -> set[int]:
    """A capital X by itself is the table, and no variable."""
    if subscript := re.fullmatch(r"[^_]+_([xyz]{1,2})²?", label.symbol):
        return {VARIABLES[letter] for letter in subscript[1]}
    if label.symbol:
        return set(label.indices) if label.roles else set()
    letters = {word for word in _said(label).split() if word.lower() in VARIABLES}
    return set() if letters == {"X"} else {VARIABLES[letter.lower()] for letter in letters}
