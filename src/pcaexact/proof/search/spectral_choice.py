"""When to call on the theorems about all eigenvalues: for a matrix VΛVᵀ, a projection, or a low rank."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import add
from typing import TYPE_CHECKING

from pcaexact.language.functions import DET, EIG, LAMBDA_MAX, RANK
from pcaexact.language.sizes import Size, between, combined, implies, plus
from pcaexact.language.terms import Fact, Function, Op
from pcaexact.proof.kernel import axioms, rules, spectra, theorems
from pcaexact.proof.kernel.letters import apply
from pcaexact.proof.kernel.polynomials import Poly
from pcaexact.proof.kernel.rules import Theorem
from pcaexact.proof.kernel.spectra import FIRST, SECOND, Decomposition, entry
from pcaexact.proof.search.axes_in_play import selectors_in
from pcaexact.proof.search.definitions import learn_definition
from pcaexact.proof.search.generals import catch_up, learn_for_all, renamed
from pcaexact.proof.search.inequalities import letters_in, spectral_forms
from pcaexact.proof.search.knowledge import Knowledge
from pcaexact.proof.search.monomials import applications, characters_in, cuts, quadratic_parts, words_in
from pcaexact.proof.search.pointwise import for_each, on_diagonal

if TYPE_CHECKING:
    from pcaexact.proof.search.prover import Prover

_MOST_BLOCKS = 6  # of orthonormal columns, which are tried in every combination


def orthonormal_letters(known: Knowledge) -> Iterator[tuple[Poly, Theorem]]:
    for letter in letters_in(known):
        is_general = known.algebra.meanings[characters_in(letter)[0]].op not in (Op.AXIS, Op.WINDOW)
        may_be = letter.shape[0] != 1 and is_general and not letter.is_diagonal
        if may_be and (zero := known.vanishing(letter.T * letter - known.algebra.number(1, letter.shape[1]))):
            yield letter, zero


def decomposition(known: Knowledge, a: Poly) -> Decomposition | None:
    known.rewriting.complete(6, 12)
    frames = [
        (v, zero) for v, zero in orthonormal_letters(known) if v.shape[0] == a.shape[0] and v.shape[1] != 1
    ]
    for frame, orthonormal in [(a**0, known.vanishing(a - a)), *frames] if a.is_square else ():
        values = known.simplest(frame.T * a * frame)
        if orthonormal and values.is_diagonal and (equal := known.vanishing(a - frame * values * frame.T)):
            return Decomposition(a, frame, values, orthonormal, equal)
    return None


def of_spectrum(prover: Prover, op: Function, a: Poly) -> Theorem | None:
    """Eigenvalues, as the entries of a diagonal that is known to be in order."""
    known = prover.known
    if not known.generals or (parts := decomposition(known, a)) is None:
        return None
    values, size = parts.values, parts.values.shape[0]

    def is_clear_of_zeros(value: Poly) -> tuple[bool, Theorem | None]:
        sign = None if parts.frame.is_square else prover.aside().prove(Fact.SEMIDEFINITE, value, 1)
        return parts.frame.is_square or sign is not None, sign

    if op is EIG:
        gap = entry(values, FIRST) - entry(values, SECOND)
        descend = for_each(prover, spectra.each_pair(size), Fact.SEMIDEFINITE, gap, 1)
        if descend and (last := is_clear_of_zeros(entry(values, size)))[0]:
            return spectra.sorted_spectrum(parts, descend, last[1], known.conditions)
        return None
    side, meanings = (
        1 if op is LAMBDA_MAX else -1,
        map(known.algebra.meanings.__getitem__, characters_in(values)),
    )
    cuts_at = [
        plus(meaning.at[0], int(side > 0))
        for meaning in meanings
        if meaning.op is not Op.WINDOW and meaning.at
    ]
    for place in dict.fromkeys([*cuts_at, *(1, size)[::side]]):
        if not all(implies(known.conditions, c) for c in between(1, place, size)):
            continue
        gap = (entry(values, place) - entry(values, FIRST)).times(side)
        beyond = for_each(prover, spectra.each_place(size), Fact.SEMIDEFINITE, gap, 1)
        if beyond and (top := is_clear_of_zeros(entry(values, place).times(side)))[0]:
            return spectra.extreme_of_spectrum(op, parts, place, beyond, top[1], known.conditions)
    return None


def by_eigenvalues(prover: Prover, fact: Fact, goal: Poly, depth: int) -> Theorem | None:
    """A determinant has a sign if each eigenvalue has."""
    known = prover.known
    for letter, a in applications(known.algebra, characters_in(goal), DET) if known.generals else ():
        parts = decomposition(known, a) if known.algebra.of(letter) == goal and not a.is_diagonal else None
        if parts and parts.frame.is_square and parts.values.constant is None:
            each = on_diagonal(prover, fact, apply(DET, parts.values), depth)
            if each and apply(DET, parts.values) == each.poly:
                return rules.moved(each, spectra.det_of_spectrum(parts))
    return None


def rank_of_spectrum(prover: Prover, a: Poly) -> Iterator[Theorem]:
    known, algebra = prover.known, prover.algebra
    if not known.generals or (parts := decomposition(known, a.T * a)) is None:
        return
    identity, picking = parts.values**0, {*selectors_in(known)}
    picking |= {*algebra.flip("".join(picking))}
    marks = [
        (("", "".join(c for c in word if c in picking)), c / abs(c))
        for (_, word), c in parts.values.terms.items()
    ]
    support = identity.collected(identity.shape, dict(marks).items())
    zero = known.vanishing(spectra.support_defect(parts.values, support))
    regular = zero and prover.aside().prove(Fact.NONZERO, apply(DET, parts.values + identity - support), 2)
    if zero and regular:
        yield from (theorems.rank_gram(a), spectra.rank_of_spectrum(parts, support, zero, regular))


def as_size(poly: Poly) -> Size | None:
    """The size that the number is, if it is one."""
    meanings = {s: poly.algebra.meanings.get(s) for s, _ in poly.terms if s}
    if not (
        poly.is_scalar and axioms.is_whole(poly) and all(m and m.op is not RANK for m in meanings.values())
    ):
        return None
    names = {s: meaning.at[0] for s, meaning in meanings.items() if meaning}
    return combined(*((int(c), names.get(s, 1)) for (s, _), c in poly.terms.items()))


def is_ordered(known: Knowledge) -> bool:
    """Whether some family is known to be in order."""
    return any(len(over.indices) == 2 and t.fact is not Fact.ZERO for t, over in known.generals.items())


def learn_order_of_squares(prover: Prover, goal: Poly) -> None:
    """From σ_1 ≥ … ≥ σ_d ≥ 0, where the goal holds the diagonal of the σ_j²."""
    known, algebra = prover.known, prover.algebra
    words = [*words_in(known.simplest(goal)), *spectral_forms(known)] if is_ordered(known) else []
    for letter in (c for c in sorted(algebra.diagonals) if any(c + c in word for word in words)):
        squares, over = algebra.of(letter) ** 2, spectra.each_pair(algebra.shapes[letter][0])
        gap, is_new = entry(squares, FIRST) - entry(squares, SECOND), known.once("order of squares", letter)
        if is_new and (descend := for_each(prover, over, Fact.SEMIDEFINITE, gap, 1)):
            learn_for_all(known, *renamed(descend, over))
            catch_up(known, wants_signs=True)


def learn_best_subspaces(prover: Prover, goal: Poly) -> bool:
    """Ky Fan's and Eckart and Young's bounds, where eigenvalues are in order. Whether any is new."""
    known, before = prover.known, len(prover.known.signs)
    if is_ordered(known) or applications(known.algebra, known.characters, EIG):
        for a, bounds in [*_ky_fan(known, known.simplest(goal)), *_eckart_young(prover, goal)]:
            if symmetric := known.vanishing(a - a.T):
                known.learn(*filter(known.allows, bounds))
                if not (listed := of_spectrum(prover, EIG, a)) or not known.allows(listed):
                    learn_definition(prover, EIG, a, symmetric)
                    continue
                known.learn(listed)
                known.once("opened", *characters_in(apply(EIG, a)))
    return len(known.signs) > before


def _ky_fan(known: Knowledge, goal: Poly) -> Iterator[tuple[Poly, list[Theorem]]]:
    projections: dict[Poly, list[Poly]] = {}
    for w, _ in list(orthonormal_letters(known)):
        for inner, a in quadratic_parts(goal, w).items():
            projections.setdefault(upright(a), []).append(w * inner * w.T)
    for a, own in projections.items():
        others = (
            w
            for w, _ in orthonormal_letters(known)
            if w.shape[0] == a.shape[0] and isinstance(w.shape[1], int)
        )
        own = list(
            dict.fromkeys(
                [
                    *own,
                    *(
                        w * w.T
                        for w in others
                        if known.algebra.meanings[characters_in(w)[0]].argument is None
                    ),
                ]
            )
        )
        for blocks in (b for k in range(len(own), 0, -1) for b in combinations(own[:_MOST_BLOCKS], k)):
            p = reduce(add, blocks)
            count, symmetric = as_size(known.simplest(p.trace())), known.vanishing(a - a.T)
            if (
                count is None
                or not symmetric
                or (a.is_diagonal and a.constant is not None)
                or not known.once("Ky Fan", a, p)
            ):
                continue
            projects, counted = (
                known.vanishing(p.T * p - p),
                known.vanishing(p.trace() - known.algebra.whole(count)),
            )
            if projects and counted:
                yield a, spectra.ky_fan(a, p, count, symmetric, projects, counted)


def upright(a: Poly) -> Poly:
    """The multiple of a matrix whose shortest word has the coefficient 1, as XᵀX has in a covariance."""
    return a.times(1 / a.terms[min(a.terms, key=lambda m: (not m[1], len(m[1]), m))]) if a else a


def _eckart_young(prover: Prover, goal: Poly) -> Iterator[tuple[Poly, list[Theorem]]]:
    known, algebra = prover.known, prover.algebra
    ranks = {b: algebra.of(c) for c, b in applications(algebra, known.characters, RANK)}
    for a, b in (
        (x, -y) for pair in list(known.sums) for x, y in (pair, (-pair[1], -pair[0])) if 1 not in x.shape
    ):
        rank = ranks.get(b) or ranks.get(b.T)
        counts = [as_size(sign + rank) for sign in known.signs] if rank else [x.shape[1] for x, _ in cuts(b)]
        is_free = rank or not (ranks or len(b.terms) > 1 or {*characters_in(b)} & {*selectors_in(known)})
        letters = characters_in(b)
        is_free = is_free and not any(algebra.meanings[c].op is Op.ONES for c in letters)
        is_free = is_free and (rank or {*letters} <= {*characters_in(goal)})
        for count in dict.fromkeys(k for k in counts if k is not None and k not in b.shape and is_free):
            if known.once("Eckart–Young", a, b, count) and (
                low := prover.aside().prove(Fact.SEMIDEFINITE, algebra.whole(count) - axioms.rank(b), 1)
            ):
                yield a.T * a, spectra.eckart_young(a, b, count, low)
