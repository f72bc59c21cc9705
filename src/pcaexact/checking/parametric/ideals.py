"""What several equalities imply together, such as Q Qᵀ = I from QᵀQ = I."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from flint import fmpq, fmpz_mpoly, fmpz_mpoly_ctx, fmpz_mpoly_vec

from pcaexact.checking.parametric.ring import Poly, Ring

_BASIS_LIMITS = (60, 200, 200)  # polynomials, terms in one, bits in a coefficient
_HIGHEST_DEGREE = 4


class Ideal:
    """Tests membership by a Gröbner basis. One that is cut short shows less, but nothing false."""

    def __init__(self, ring: Ring, relations: Sequence[Poly]) -> None:
        self._ring, self._context = ring, fmpz_mpoly_ctx.get(ring.context.names(), "degrevlex")
        self._basis: Any = fmpz_mpoly_vec([self._integral(p) for p in relations], self._context)
        if all(p.total_degree() <= _HIGHEST_DEGREE for p in relations):
            ring.charge(20_000 * len(relations))
            self._basis, _ = self._basis.buchberger_naive(limits=_BASIS_LIMITS)

    def _integral(self, p: Poly) -> fmpz_mpoly:
        content = reduce(fmpq.gcd, p.coeffs(), fmpq(0))
        return self._context.from_dict({exponents: (c / content).p for exponents, c in p.terms()})

    def __contains__(self, p: Poly) -> bool:
        self._ring.charge(250 * len(p))
        integral: Any = self._integral(p)  # FLINT's type stubs lack this method
        return bool(integral.reduction_primitive_part(self._basis).is_zero())
