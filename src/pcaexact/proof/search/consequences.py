"""Reasoning forward: the equations that follow by division, by a vanishing square, or by invertibility."""

from collections.abc import Iterator
from math import prod

from pcaexact.language.functions import DET, INVERSE, SPREAD
from pcaexact.language.terms import Fact, Op
from pcaexact.proof.kernel import axioms, rules, theorems
from pcaexact.proof.kernel.letters import apply
from pcaexact.proof.kernel.polynomials import ONE, Poly
from pcaexact.proof.kernel.rules import Theorem
from pcaexact.proof.search.inequalities import UNIT, Reach, bound, column, probes, weighted_sum
from pcaexact.proof.search.knowledge import Knowledge
from pcaexact.proof.search.monomials import (
    applications,
    characters_in,
    cuts,
    factored,
    split_identity,
    word_poly,
)
from pcaexact.proof.search.rewriting import Rule, scaled
from pcaexact.proof.search.simplex import nonnegative_weights
from pcaexact.proof.search.squares import form, middles_for


def negated(nonzero: Theorem) -> Theorem:
    return rules.product(rules.number(nonzero.poly.algebra, -1), nonzero)


def plainly_nonzero(known: Knowledge, poly: Poly) -> Theorem | None:
    """A multiple of something known not to be zero, or a scalar with a plain sign."""
    algebra, simplest = known.algebra, known.simplest(poly)
    if not simplest:
        return None
    if poly.is_scalar and simplest.constant:
        return known.restated(rules.number(algebra, simplest.constant), poly)
    lead = known.rewriting.order.lead(simplest)
    for theorem in list(known.nonzero.values()):
        for side in (theorem,) if poly.is_scalar else (theorem, rules.transposed(theorem)):
            if side.poly.shape == poly.shape and (c := known.simplest(side.poly).terms.get(lead)):
                multiple = rules.product(rules.number(algebra, simplest.terms[lead] / c), side)
                if found := known.restated(multiple, poly):
                    return found
    if not poly.is_scalar:
        size = bound(known, Fact.POSITIVE, poly.inner(poly), Reach.PLAIN)
        return size and by_zero(
            poly, size, rules.traced(rules.multiple(-poly.T, rules.suppose(Fact.ZERO, poly)))
        )
    if positive := bound(known, Fact.POSITIVE, poly, Reach.PLAIN):
        return positive
    negative = bound(known, Fact.POSITIVE, -poly, Reach.PLAIN)
    return negative and negated(negative)


def by_zero(poly: Poly, nonzero: Theorem, opposite: Theorem) -> Theorem:
    """The polynomial is not zero, since supposing so makes something vanish that does not."""
    return rules.refuted(Fact.ZERO, poly, rules.moved(nonzero, opposite))


def draw_consequences(known: Knowledge, goal: Poly) -> bool:
    """Learn what follows from the known equations. Returns whether that was anything new."""
    before = len(known.equations)
    for rule in list(known.rewriting.rules):
        if known.once("divided", rule, len(known.nonzero)):
            known.learn(
                *divided(known, rule.zero), *other_way_round(known, rule.zero), *_nilpotent(rule.zero)
            )
            known.learn(*_spread(known, rule.zero), *_along_its_vectors(known, rule))
    _regular_or_singular(known)
    if len(known.equations) == before and (known.equations or len(known.signs) > 1):
        known.learn(*list(_vanishing_forms(known, goal)))
    return len(known.equations) > before


def divided(known: Knowledge, zero: Theorem) -> Iterator[Theorem]:
    """The equation without its nonzero factors, and without repeated ones."""
    if not any(scalars for scalars, _ in zero.poly.terms):
        return
    number, factors = factored(zero.poly)
    if sum(power for _, power in factors) < 2:
        return
    algebra, whole = known.algebra, scaled(zero, 1 / number)
    left = [factor for factor, power in factors for _ in range(power)]
    for factor in list(left):
        others = list(left)
        others.remove(factor)
        rest = prod(others, start=algebra.number(1))
        if nonzero := plainly_nonzero(known, factor):
            whole, left = rules.cancelled(nonzero, whole, rest), others
        elif factor in others:  # if the rest were not zero, this factor would be, and so the rest after all
            supposed = rules.suppose(Fact.NONZERO, rest)
            others.remove(factor)
            vanishing = rules.cancelled(supposed, whole, factor)
            for other in others:
                vanishing = rules.multiple(None, vanishing, other)
            whole = rules.refuted(Fact.NONZERO, rest, rules.moved(supposed, scaled(vanishing, -1)))
            left = [*others, factor]
    if len(left) < sum(power for _, power in factors):
        yield whole


def other_way_round(known: Knowledge, zero: Theorem) -> Iterator[Theorem]:
    shift, product = split_identity(zero.poly)
    if shift and product:
        for a, b in cuts(product):
            is_new = a.is_square and not known.vanishing(b * a + shift * a**0)
            if is_new and (nonzero := plainly_nonzero(known, -shift)):
                yield theorems.inverse_commutes(a, b, -shift, zero, nonzero)


def _spread(known: Knowledge, zero: Theorem) -> Iterator[Theorem]:
    """An equation between diagonals, written as vectors, is one between diagonal matrices."""
    algebra, poly = known.algebra, zero.poly
    if poly.shape[0] != 1 == poly.shape[1]:
        ends = (algebra.meanings.get(word[-1]) for _, word in poly.terms)
        if all(end and end.op is Op.ONES for end in ends) and all(
            algebra.diagonals >= {*w[:-1]} for _, w in poly.terms
        ):
            yield axioms.congruent(SPREAD, poly, zero)


def _along_its_vectors(known: Knowledge, rule: Rule) -> Iterator[Theorem]:
    """A rule for (aᵀx) a overlaps with nothing, but its products with xᵀ and aᵀ are of use."""
    poly = rule.zero.poly
    if poly.shape[0] != 1 == poly.shape[1] and any(scalar in known.algebra.loops for scalar in rule.lead[0]):
        for letter in map(known.algebra.of, characters_in(poly)):
            if letter.shape == poly.shape:
                yield rules.multiple(letter.T, rule.zero)


def _nilpotent(zero: Theorem) -> Iterator[Theorem]:
    (scalars, word), *others = zero.poly.terms
    period = (word + word).find(word, 1)
    if not (scalars or others) and 0 < period < len(word):
        yield theorems.nilpotent_trace(word_poly(zero.poly.algebra, word[:period]), len(word) // period, zero)


def _regular_or_singular(known: Knowledge) -> None:
    """A determinant that is stated to be zero brings a null vector, and any other an inverse."""
    stated = "".join(
        s for poly in (*known.nonzero, *known.equations) if poly.is_scalar for s, _ in poly.terms
    )
    for character, a in applications(known.algebra, list(known.characters), DET):
        det = known.algebra.of(character)
        if character not in stated or ("regular or singular", a) in known.done:
            continue
        if singular := known.vanishing(det):
            known.once("regular or singular", a)
            for side in dict.fromkeys((a, a.T)):
                known.learn(*theorems.null_vector(side, singular))
                known.products[side, theorems.null_witness(side)] = None
        elif any(character in s for poly in known.nonzero for s, _ in poly.terms):
            has_inverse = any(m in (a, a.T) for _, m in applications(known.algebra, known.inverses, INVERSE))
            if not has_inverse and (regular := plainly_nonzero(known, apply(DET, a))):
                known.once("regular or singular", a)
                known.learn_inverse(a, regular)


def _vanishing_forms(known: Knowledge, goal: Poly) -> Iterator[Theorem]:
    """Where things that are at least zero add up to zero, each is zero; and tr(EᵀME) = 0 gives ME = 0."""
    algebra, stated = known.algebra, list(known.semidefinite.values())
    pairs = [(middle.poly**0, middle) for middle in stated]
    for outer in (outer for outer in [goal, *probes(known, [goal])] if len(outer.terms) < 12):
        pairs += [(outer, middle) for middle in middles_for(outer, stated)]
    pairs += [(algebra.number(1), sign) for sign in known.signs.values()]
    pairs = [(outer, middle) for outer, middle in pairs if known.simplest(middle.poly * outer)]
    forms = [known.rewriting.reduced(form(*pair)) for pair in pairs]
    vanished = {at: ONE for at, theorem in enumerate(forms) if not theorem.poly}
    columns = [column(f.poly, marked=True) for f in forms]
    weights = vanished or nonnegative_weights(columns, UNIT, algebra.spend) or {}
    for at, weight in weights.items():
        others = [(forms[other], share / weight) for other, share in weights.items() if other != at]
        size = form(*pairs[at])
        if below := known.restated(weighted_sum(algebra, others), -size.poly):
            yield theorems.vanishing_form(*pairs[at], rules.squeezed(size, below))
