"""The spectrum of a large matrix: balls at once, and exact forms only if a proof asks for them."""

from collections.abc import Callable
from functools import cache, partial

from flint import arb

from pcaexact.exact.algebraic import START_BITS, ZERO, Batch, Deferred, Exact
from pcaexact.exact.eigenpair_balls import Enclosure
from pcaexact.exact.eigenspaces import Eigenspace, Spectrum
from pcaexact.exact.matrix import Matrix
from pcaexact.exact.scalars import exact
from pcaexact.exact.vectors import UnitVector, Vector, normalized

_MOST_BITS_BY_NEWTON = 2_000  # it gains a fixed number a step, so past this the exact forms are quicker
_WORK = 2 * 10**10


def enclosed_spectrum(
    a: Matrix, rank: int, null_space: Eigenspace, in_full: Callable[[], Spectrum]
) -> Spectrum | None:
    """None unless the nonzero eigenvalues are plainly distinct. `in_full` gives the exact spectrum."""
    size = a.shape[0]
    # A row of zeros is a zero entry in every eigenvector of a nonzero eigenvalue.
    live = [i for i in range(size) if a[i, i] or any(a[i, j] for j in range(size))]
    enclosure = Enclosure(a, live, rank)
    first = enclosure.eigenpairs(START_BITS)
    if first is None or any(value.contains(0) for value in first.values):
        return None
    most_bits = max(3 * START_BITS, min(_MOST_BITS_BY_NEWTON, _WORK // size**3))
    positive = sum(value > 0 for value in first.values)

    def exact_space(k: int) -> Eigenspace:
        return in_full().spaces[k + (rank < size and k >= positive)]

    @cache
    def exact_vector(k: int) -> Vector:
        return normalized(exact_space(k).basis[0])

    def exact_entry(position: int) -> Exact:
        return exact(exact_vector(position // len(live))[live[position % len(live)]])

    def balls(of_values: bool, bits: int) -> list[arb] | None:
        pairs = enclosure.eigenpairs(bits) if bits <= most_bits else None
        return None if pairs is None else pairs.values if of_values else pairs.vectors

    values = Batch(partial(balls, True), lambda k: exact(exact_space(k).value), degree=rank)
    entries = Batch(partial(balls, False), exact_entry, degree=rank)

    def vector(k: int) -> list[Vector]:
        unit = UnitVector([Deferred(entries, at) for at in range(k * len(live), (k + 1) * len(live))])
        for i in dead:
            unit.insert(i, ZERO)
        return [unit]

    dead = sorted(set(range(size)).difference(live))
    spaces = [Eigenspace(Deferred(values, k), 1, partial(vector, k)) for k in range(rank)]
    return Spectrum([*spaces[:positive], *([null_space] if rank < size else []), *spaces[positive:]])
