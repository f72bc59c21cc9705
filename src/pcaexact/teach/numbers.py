"""Rational numbers as people type them."""

from flint import fmpq

from pcaexact.exact.decimals import to_places


def places_of(x: fmpq, most: int) -> int | None:
    """How many decimals spell the number exactly, if `most` are enough."""
    denominator = int(x.q)
    if pow(10, most, denominator):
        return None
    return next(places for places in range(most + 1) if pow(10, places, denominator) == 0)


def decimal_or_fraction(x: fmpq, most: int) -> str:
    places = places_of(x, most)
    return to_places(x, places) if places else str(x)
