"""What is learnt about an inverse, a root, an eigenvalue or an entry, once it is known to exist."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pcaexact import limits
from pcaexact.language.functions import (
    DET,
    EIG,
    EIGENVECTORS,
    INVERSE,
    LAMBDA_MAX,
    LAMBDA_MIN,
    LOG,
    SQRT,
)
from pcaexact.language.sizes import at_most
from pcaexact.language.terms import Function, Op
from pcaexact.proof.kernel import axioms, rules, spectra, theorems
from pcaexact.proof.kernel.letters import apply
from pcaexact.proof.kernel.polynomials import Poly
from pcaexact.proof.kernel.rules import Theorem
from pcaexact.proof.kernel.selectors import axis
from pcaexact.proof.search.axes_in_play import selectors_in
from pcaexact.proof.search.division import signed
from pcaexact.proof.search.generals import catch_up, learn_for_all, renamed
from pcaexact.proof.search.knowledge import Knowledge
from pcaexact.proof.search.monomials import applications, characters_in

if TYPE_CHECKING:
    from pcaexact.proof.search.prover import Prover


def learn_definition(prover: Prover, op: Function, a: Poly, exists: Theorem) -> None:
    known = prover.known
    if op is INVERSE:
        known.learn_inverse(a, exists)
        _learn_sign_of_inverse(prover, a, exists)
    elif op is SQRT:
        known.learn(*axioms.root(exists))
    elif op is LOG:
        known.learn(exists)
    elif op is EIGENVECTORS:
        known.learn(*spectra.eigenbasis(a, exists), *theorems.all_eigenvalues(a, exists))
        learn_for_all(known, *renamed(spectra.eigenvalues_descend(a, exists), spectra.each_pair(a.shape[0])))
    elif op is EIG:
        known.learn(*theorems.all_eigenvalues(a, exists))
    elif any(word for _, word in a.terms):
        sign = prover.plain_sign(a) if a == a.T else None
        known.learn(*theorems.extreme_eigenvalue(op, a, exists))
        if sign:
            along = rules.sandwich(theorems.eigenvector(op, a), sign)
            known.learn(known.restated(along, apply(op, a)))


def later_eigenvalues(prover: Prover, a: Poly) -> Iterator[Theorem]:
    """Their order, and how those in play compare with the others."""
    known = prover.known
    places = [
        known.algebra.meanings[c].at[0]
        for c in selectors_in(known, Op.AXIS, Op.PREFIX)
        if known.algebra.shapes[c][0] == a.shape[0]
    ]
    if not (symmetric := known.vanishing(a - a.T)) or not prover.wants_signs:
        return
    for op in (LAMBDA_MAX, LAMBDA_MIN):
        learn_definition(prover, op, a, symmetric)
    learn_for_all(known, *renamed(spectra.eigenvalues_descend(a, symmetric), spectra.each_pair(a.shape[0])))
    catch_up(known, wants_signs=prover.wants_signs and known.has_prefixes)
    least = known.signs.get(apply(LAMBDA_MIN, a))
    for count in places:
        yield from filter(known.allows, theorems.eigenvalue_mean(a, count, symmetric))
        if least and known.allows(left := axioms.counted(known.algebra, at_most(count, a.shape[0]))):
            yield rules.product(left, least)  # so the eigenvalues that are left out add up to at least 0


def _learn_sign_of_inverse(prover: Prover, a: Poly, regular: Theorem) -> None:
    known, inverse = prover.known, apply(INVERSE, a)
    if not a.is_scalar:
        if a == a.T and (sign := prover.plain_sign(a)):
            known.learn(known.restated(rules.sandwich(inverse, sign), inverse))
    elif sign := signed(prover, regular, 0):
        product = rules.moved(rules.number(a.algebra, 1), axioms.inverse(a, regular)[0])
        known.learn(rules.cancelled(sign, product, inverse if sign.poly == a else -inverse))


def learn_entries(known: Knowledge, goal: Poly) -> bool:
    """Write each matrix of a small written size out in its entries. Whether there was any."""
    algebra = known.algebra

    def is_small(poly: Poly) -> bool:
        return all(isinstance(size, int) and size <= limits.SIZE_BY_ENTRIES for size in poly.shape)

    known.meet(goal)
    letters = [algebra.of(c) for c in known.characters if algebra.meanings[c].op not in (Op.AXIS, Op.PREFIX)]
    small = [poly for poly in [*letters, *known.written] if is_small(poly) and not poly.is_scalar]
    for size in dict.fromkeys(int(size) for poly in small for size in poly.shape if size != 1):
        for position in range(1, size + 1):
            known.meet(axis(algebra, size, position))
        known.learn(axioms.entries(algebra.number(1, size)))
    known.learn(*(axioms.entries(letter) for letter in letters if letter in small))
    determinants = applications(algebra, [*known.characters, *characters_in(goal)], DET)
    known.learn(*(theorems.det_entries(a) for _, a in determinants if is_small(a)))
    return bool(small)
