"""What the way a term is written shows, which multiplying out would hide."""

from collections.abc import Iterator
from functools import reduce

from pcaexact.language.functions import TRACE
from pcaexact.language.sizes import between, implies
from pcaexact.language.terms import Fact, Op, Term
from pcaexact.proof.kernel import quantifiers, rules
from pcaexact.proof.kernel.normal_form import NormalForm
from pcaexact.proof.kernel.polynomials import Poly
from pcaexact.proof.kernel.rules import Theorem
from pcaexact.proof.kernel.selectors import axis
from pcaexact.proof.kernel.sums import total
from pcaexact.proof.search.inequalities import Reach, bound
from pcaexact.proof.search.knowledge import Knowledge


def plainly_semidefinite(normal: NormalForm, term: Term, known: Knowledge) -> Theorem | None:
    """That it is, as a sum of products EᵀE with positive weights."""
    parts = term.parts
    if term.op in (Op.PRODUCT, Op.SCALE, Op.POWER) and term.count in (0, 2):
        left, right = normal.of(parts[0]), normal.of(parts[-1])
        if left == right.T:
            return rules.sandwich(right, rules.identity(known.algebra, right.shape[0]))
    if term.op not in (Op.SCALE, Op.SUM, Op.OVER, Op.WHERE, TRACE, Op.PRODUCT):
        is_known = term.is_scalar and not term.indices
        return bound(known, Fact.SEMIDEFINITE, normal.of(term), Reach.PLAIN) if is_known else None
    if term.op is Op.PRODUCT:  # (c Xᵀ) X
        weighted = parts[0].op is Op.SCALE and parts[0].parts[0] * (parts[0].parts[1] * parts[1])
        return plainly_semidefinite(normal, weighted, known) if weighted else None
    signs = []
    for part in parts[:1] if term.op is Op.WHERE else parts:
        if (sign := plainly_semidefinite(normal, part, known)) is None:
            return None
        signs.append(sign)
    if term.op is Op.OVER:
        given = known.conditions.union(term.over.conditions)
        is_within = all(implies(given, c) for c in between(1, term.over.indices[0], term.at[0]))
        return quantifiers.summed(signs[0], term.over, term.at[0], known.conditions) if is_within else None
    return (
        rules.traced(signs[0])
        if term.op is TRACE
        else reduce(rules.product if term.op is Op.SCALE else rules.added, signs)
    )


def factor_columns(normal: NormalForm, sum_of_products: Term) -> Iterator[tuple[Poly, Poly]]:
    """The columns a and b of ∑ a_i b_i, for Cauchy and Schwarz."""
    (body,), over, (size,) = sum_of_products.parts, sum_of_products.over, sum_of_products.at
    if body.op is Op.SCALE and size != 1 and all(len(normal.of(part).terms) > 1 for part in body.parts):
        e = axis(normal.algebra, size, over.indices[0])
        a, b = (total(normal.of(part) * e, over.indices[0], over.conditions, size) for part in body.parts)
        yield a, b
