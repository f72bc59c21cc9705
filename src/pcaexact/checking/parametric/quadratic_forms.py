"""Quadratic forms in the entries of a vector, whose sign is that of a matrix."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pcaexact import limits
from pcaexact.checking.parametric.conditions import (
    ANY,
    NIL,
    NONNEGATIVE,
    NONPOSITIVE,
    POSITIVE,
    Condition,
    Signs,
)
from pcaexact.checking.parametric.ring import Poly, Ring

if TYPE_CHECKING:
    from pcaexact.checking.parametric.algebra import Algebra


def form_signs(algebra: "Algebra", p: Poly) -> Signs:
    """A bound on the signs of `p`, where it is a semidefinite form in one of the vectors."""
    for slots, is_unit in algebra.symbols.vectors:
        if matrix := _matrix_of(algebra.ring, p, slots, is_unit and _on_sphere(algebra, slots)):
            if _is_semidefinite(algebra, matrix):
                return NONNEGATIVE
            if _is_semidefinite(algebra, [[-x for x in row] for row in matrix]):
                return NONPOSITIVE
    return ANY


def _on_sphere(algebra: "Algebra", slots: Sequence[int]) -> bool:
    """A unit vector is not held there while a gradient is taken."""
    sphere = sum((algebra.ring.gens[slot] ** 2 for slot in slots), -algebra.ring.one)
    return Condition(sphere, NIL) in algebra.region.stated


def _matrix_of(ring: Ring, p: Poly, slots: Sequence[int], is_unit: bool) -> list[list[Poly]] | None:
    """M with p = (w, 1)ᵀ M (w, 1). On the unit sphere a constant c is also c wᵀw."""
    degree = max(monomial.total_degree() for monomial, _ in ring.collected(p, slots))
    if degree != 2 or len(slots) > limits.FORM_ENTRIES:
        return None
    origin: dict[str | int, int] = dict.fromkeys(slots, 0)
    constant, linear = p.subs(origin), [p.derivative(slot).subs(origin) / 2 for slot in slots]
    square = [[p.derivative(i).derivative(j) / 2 for j in slots] for i in slots]
    if is_unit and all(x.is_zero() for x in linear):
        return [[x + constant * int(i == j) for j, x in enumerate(row)] for i, row in enumerate(square)]
    return [*([*row, x] for row, x in zip(square, linear, strict=True)), [*linear, constant]]


def _is_semidefinite(algebra: "Algebra", matrix: Sequence[Sequence[Poly]], last: Poly | None = None) -> bool:
    """Proved so, by Schur complements. Where the pivot is zero, its complement forces a row of zeros."""
    if not matrix:
        return True
    (pivot, *edge), rest = matrix[0], [row[1:] for row in matrix[1:]]
    if not (signs := algebra.signs(pivot)) <= NONNEGATIVE:
        return False
    if signs == NIL:
        return all(algebra.signs(x) == NIL for x in edge) and _is_semidefinite(algebra, rest)
    complement = [
        [algebra.times(pivot, x) - algebra.times(edge[i], edge[j]) for j, x in enumerate(row)]
        for i, row in enumerate(rest)
    ]
    if last is not None and all((x % last).is_zero() for row in complement for x in row):
        complement = [[x / last for x in row] for row in complement]  # by the last positive pivot: Bareiss
    if signs == POSITIVE:
        return _is_semidefinite(algebra, complement, pivot)
    return _is_semidefinite(algebra, complement) and _is_semidefinite(algebra, rest)
