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
    most = min(_DIGITS - 1 - floor(log10(max(largest, 1e-9))), _MOST_PLACES)
    for places in (0, most):
        numerators = numpy.rint(floats * 10.0**places)
        # A decimal of fifteen digits that rounds to a float is that float's shortest spelling.
        if abs(numerators).max() < 10**_DIGITS and (numerators / 10.0**places == floats).all():
            digits = numerators.astype(numpy.int64)
            common = gcd(int(numpy.gcd.reduce(digits, axis=None)), 10**places) if places else 1
            return Block(digits.shape, Decimals(digits // common, None), 10**places // common)
    return None
