"""The real roots of an irreducible polynomial, as certified balls of any precision."""

from functools import cached_property
from typing import cast

from flint import acb, arb, ctx, fmpq, fmpq_poly, fmpz_poly

from pcaexact.exact.isolation import Interval, isolated, narrowed
from pcaexact.exact.newton import all_roots, refined

_ROUGH_BITS = 20  # FLINT tells the roots apart five times as fast as it finds all their digits
_PLAIN_DEGREE = 64
_PLAIN_BITS = 80  # of the coefficients, for each degree


class RootSet:
    """Roots are counted from 0 in descending order, as eigenvalues are."""

    def __init__(self, irreducible: fmpz_poly) -> None:
        self.polynomial = irreducible
        self._bits = 0
        self._balls: list[arb] = []
        self._intervals: list[Interval] = []

    def balls(self, bits: int) -> list[arb]:
        if self._bits < bits:
            f = self.polynomial
            with ctx.workprec(bits + 20 + 3 * f.degree()):  # terms cancel, by a few bits for each degree
                balls = refined(f, self._balls, bits) if self._bits else all_roots(f, bits)
                if balls is None and self._is_plain:
                    with ctx.workprec(_ROUGH_BITS):
                        rough = self._in_balls()
                    balls = refined(f, rough, bits)
                if balls is None:
                    balls = self._in_balls() if self._is_plain else self._in_intervals(bits)
            self._balls = balls
            self._bits = bits
        return self._balls

    @property
    def _is_plain(self) -> bool:
        """FLINT's root finder is quicker, but it stalls on a tight cluster, which takes long coefficients."""
        degree = self.polynomial.degree()
        return degree <= _PLAIN_DEGREE and self.polynomial.height_bits() <= _PLAIN_BITS * degree

    def _in_balls(self) -> list[arb]:
        # FLINT lists the real roots first, ascending, with an imaginary part of exactly zero.
        roots = cast("list[tuple[acb, int]]", self.polynomial.complex_roots())
        return [root.real for root, _ in reversed(roots) if root.imag.is_zero()]

    def _in_intervals(self, bits: int) -> list[arb]:
        intervals = self._intervals or isolated(self.polynomial)
        self._intervals = [narrowed(self.polynomial, interval, bits) for interval in intervals]
        return [arb(low).union(arb(high)) for low, high in self._intervals]

    @cached_property
    def scale(self) -> fmpq:
        """The size of the sum of all roots, or 1 where that is zero."""
        degree = self.polynomial.degree()
        return abs(fmpq(self.polynomial[degree - 1], self.polynomial[degree])) or fmpq(1)

    @cached_property
    def rescaled(self) -> fmpz_poly:
        """The polynomial of the roots over `scale`. `C` and `XᵀX` share it, so their roots are related."""
        numerator = fmpq_poly(self.polynomial)(fmpq_poly([0, self.scale])).numer()
        return numerator // numerator.content() * (1 if numerator.leading_coefficient() > 0 else -1)

    @cached_property
    def key(self) -> str:
        """The same for two sets whose roots differ by a positive rational factor."""
        return str(self.rescaled)
