"""The sheets of a batch, written side by side."""

import copyreg
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeVar

from flint import fmpz_mat

from pcaexact.parallel import in_processes

Job = TypeVar("Job")
Result = TypeVar("Result")

_SHEETS_FOR_A_PROCESS = 8

# A sheet's table is a matrix of FLINT's, which cannot be pickled without this.
copyreg.pickle(fmpz_mat, lambda matrix: (fmpz_mat, (matrix.tolist(),)))


def shared_out(work: Callable[[Job], Result], jobs: Sequence[Job], *, parallel: bool) -> Iterator[Result]:
    """The results in order. Workers start at once, so the caller may do something else meanwhile.

    The first job is done here, so that forked workers find the modules loaded and the wordings parsed.
    """
    if not parallel:
        return map(work, jobs)
    others = in_processes(work, jobs[1:], _SHEETS_FOR_A_PROCESS)
    return chain([*map(work, jobs[:1]), *islice(others, 1)], others)
