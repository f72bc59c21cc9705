"""Gradients by the chain rule, taken before any constraint: every entry of the variable moves freely."""

from collections.abc import Iterator
from functools import reduce
from operator import mul

from pcaexact import limits
from pcaexact.errors import Undecided
from pcaexact.language.algebraic_form import with_axes
from pcaexact.language.functions import SQRT, inner, power
from pcaexact.language.sizes import Domain, minus
from pcaexact.language.terms import (
    SCALAR,
    Function,
    Op,
    Term,
    number,
    subterms,
    total,
    window,
    with_indices,
    with_values,
    zero,
)


def gradient(function: Term, variable: Term) -> Term:
    """The G for which a scalar function changes by tr(Gᵀ h) to first order, as the variable changes by h.

    By a scalar, any function has a derivative, shaped like itself. The variable may be a part of a symbol,
    such as one entry or one member of a family.
    """
    variable = with_axes(variable)
    leaf = varied_in(variable)
    assert leaf is not None
    probe = Term(Op.SYMBOL, function.shape, name=" ")
    scalar = with_axes(function) if function.is_scalar else inner(probe, with_axes(function))
    result = with_values(variable, {leaf: _chain_rule(scalar, leaf, number(1))})
    if not function.is_scalar:  # tr(Hᵀ F) is linear in H, and so is its derivative by a scalar, tr(Hᵀ F′)
        result = _chain_rule(result, probe, number(1))
    return Term(Op.WHERE, result.shape, result, function)


def varied_in(variable: Term) -> Term | None:
    """The symbol or the member of a family, of which the variable is all, a row, a column or an entry."""
    if variable.op in (Op.SYMBOL, Op.MEMBER):
        return variable
    holders = [part for part in variable.parts if part.names]
    if variable.op not in (Op.PRODUCT, Op.TRANSPOSE, Op.WHERE, Op.ENTRY) or len(holders) != 1:
        return None
    others = (part.T if part.op is Op.TRANSPOSE else part for part in variable.parts if not part.names)
    picks = variable.op is not Op.PRODUCT or all(other.op is Op.AXIS for other in others)
    return varied_in(holders[0]) if picks else None


def _chain_rule(function: Term, variable: Term, weight: Term) -> Term:
    weights, found = {function: [weight]}, []
    for term in reversed(subterms(function)):
        if term not in weights or not variable.names <= term.names:
            continue
        g = total(weights[term])
        if term.op is Op.SYMBOL:
            found.append(g)
        elif term.op is Op.MEMBER:  # only the same member moves it
            same = (window(SCALAR, minus(i, j)) for i, j in zip(term.at, variable.at, strict=True))
            found.append(reduce(mul, same, g))
        elif term.op is Op.OVER:
            (index,) = (own,) = term.over.indices
            while own in g.indices | term.indices:  # in E[(x - E[x])²], the weight has an outcome of its own
                own += "'"
            each = _chain_rule(with_indices(term.parts[0], {index: own}), variable, g)
            over = Domain((own,), term.over.at({index: own}).conditions)
            found.append(Term(Op.OVER, each.shape, each, at=term.at, over=over))
        else:
            for part, passed in _passed_down(term, g):
                weights.setdefault(part, []).append(passed)
    return total(found or [zero(variable.shape)])


def _passed_down(term: Term, g: Term) -> Iterator[tuple[Term, Term]]:
    """From the gradient `g` by a term, the gradient by each of its parts."""
    parts = term.parts
    match op := term.op:
        case Op.SUM:
            yield from ((part, g) for part in parts)
        case Op.PRODUCT:
            yield from ((parts[0], g * parts[1].T), (parts[1], parts[0].T * g))
        case Op.SCALE:
            yield from ((parts[0], inner(parts[1], g)), (parts[1], parts[0] * g))
        case Op.TRANSPOSE:
            yield parts[0], g.T
        case Op.WHERE:
            yield parts[0], g
        case Op.POWER if term.is_scalar:
            yield parts[0], number(term.count) * power(parts[0], term.count - 1) * g
        case Op.POWER if term.count <= limits.DIFFERENTIATED_POWER:
            a, last = parts[0].T, term.count - 1
            yield parts[0], total([power(a, k) * g * power(a, last - k) for k in range(term.count)])
        case Function(gradient=rule) if rule and (term.is_scalar or op is not SQRT):
            yield parts[0], rule(term, parts[0], g)
        case _:
            raise Undecided(
                "no gradient is taken of a rank, an eigenvalue, a matrix root, an optimum, `∏` or this power"
            )
