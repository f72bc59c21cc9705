"""Formulas as they are around one point. This words a refutation, and never proves anything."""

from pcaexact.checking.parametric.algebra import Algebra
from pcaexact.checking.parametric.conditions import ANY, Signs
from pcaexact.checking.parametric.polynomial_roots import eigenvalues_of
from pcaexact.checking.parametric.regions import Region
from pcaexact.checking.parametric.ring import Point, Poly
from pcaexact.checking.parametric.symbols import Symbols
from pcaexact.exact.scalars import sign


class Nearby(Algebra):
    """Nothing splits. A polynomial has the sign that it has at the point, and is zero only identically."""

    def __init__(self, symbols: Symbols, region: Region, point: Point) -> None:
        super().__init__(symbols, region, eigenvalues_of)
        self.point, self.is_finished = point, True

    def _region_signs(self, p: Poly, among: Signs = ANY) -> Signs:
        found = sign(self.ring.value(p, self.point))
        return frozenset({found}) if found else super()._region_signs(p, among)
