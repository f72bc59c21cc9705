"""Every way to type a number that a Moodle gap takes as right.

Moodle's numerical gap reads the leading number and ignores the rest, so `20/3` would earn the marks for 20.
Its short-answer gap compares whole texts. So the right texts are listed, and none holds a wildcard.

    6/7     0.8571, 0.857, 0,857, .857, 6/7, 0.85714, …, and the neighbours 0.8567 to 0.8576
"""

from collections.abc import Iterator

from flint import fmpq

from pcaexact.exact.decimals import to_places
from pcaexact.output.platforms.answer_boxes import Interval
from pcaexact.teach.numbers import places_of

_MORE_PLACES = 8
"""Beyond those that are asked for: as many as a calculator shows."""


def right_spellings(interval: Interval) -> list[str]:
    """The first is the one that Moodle shows as the right answer."""
    places = _places(interval)
    usual = [variant for text in roundings(interval) for variant in _variants(text)]
    longer = (to_places(interval.value, places + more) for more in range(2, _MORE_PLACES))
    return list(dict.fromkeys([*usual, *longer, *_neighbours(interval, places)]))


def roundings(interval: Interval) -> list[str]:
    """To one more place than is asked for, and to just as many; then exactly, if it is a fraction."""
    places = _places(interval)
    texts = [to_places(interval.value, places + 1), to_places(interval.value, places)]
    return list(
        dict.fromkeys(
            [*map(_short, texts), *texts, *([str(interval.value)] * isinstance(interval.value, fmpq))]
        )
    )


def _places(interval: Interval) -> int:
    """The decimal places that are asked for."""
    return (places_of(2 * interval.radius, interval.radius.q.bit_length()) or 0) if interval.radius else 2


def _short(text: str) -> str:
    return text.rstrip("0").rstrip(".") if "." in text else text


def _variants(text: str) -> Iterator[str]:
    """With any of its closing zeros, a decimal comma, or no zero before the point."""
    for end in range(len(_short(text)), len(text) + 1):
        if not (cut := text[:end]).endswith("."):
            yield from (cut, cut.replace(".", ","))
            if cut.lstrip("-").startswith("0."):
                yield cut.replace("0.", ".", 1)


def _neighbours(interval: Interval, places: int) -> Iterator[str]:
    """With one more digit than is asked for, and within the tolerance: rounded working leads to these."""
    step = interval.radius / 5
    for k in range(-5, 7) if step else ():
        if interval.holds(x := ((interval.centre / step).floor() + k) * step):
            yield from (text := to_places(x, places + 1), _short(text))
