"""Many Python ints and floats as one block of exact numbers, by way of NumPy."""

from math import floor, gcd, log10

import numpy

from pcaexact.problem.statement import Block
from pcaexact.problem.tables.bulk import Decimals

_DIGITS = 15  # a float tells apart all decimals of so many digits
_MOST_PLACES = 22  # a float holds this power of ten exactly


def block_of(cells: list[float], width: int) -> Block | None:
    """Each float as its shortest decimal, where fifteen digits in the same places hold all; else None."""
    try:
        floats = numpy.fromiter(cells, float, len(cells)).reshape(-1, width)
    except OverflowError:  # an int beyond the floats
        return None
    largest = float(abs(floats).max())
    if not largest < 10**_DIGITS:
        return None
    if ((whole := floats.astype(numpy.int64)) == floats).all():
        return Block(whole.shape, Decimals(whole, None), 1)
    places = min(_DIGITS - 1 - floor(log10(largest)), _MOST_PLACES)
    numerators = numpy.rint(floats * 10.0**places)
    # A decimal of fifteen digits that rounds to a float is that float's shortest spelling.
    if abs(numerators).max() >= 10**_DIGITS or (numerators / 10.0**places != floats).any():
        return None
    digits = numerators.astype(numpy.int64)
    common = gcd(int(numpy.gcd.reduce(digits, axis=None)), 10**places)
    return Block(digits.shape, Decimals(digits // common, None), 10**places // common)
