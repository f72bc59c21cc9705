"""A failing link as a finding: what is off, and the right value."""

from flint import fmpq

from pcaexact import limits
from pcaexact.comparing.cells import as_printed, corrected
from pcaexact.comparing.outcomes import Outcome
from pcaexact.errors import Undecided
from pcaexact.exact.algebraic import Algebraic, Surd
from pcaexact.exact.matrix import Value, entries_of
from pcaexact.exact.polynomial import coefficients_of
from pcaexact.language.evaluation import Evaluator
from pcaexact.notation.tree import Claim
from pcaexact.notation.values import decimal_text, exact_text, short_text
from pcaexact.verdicts import Difference, Finding, Verdict


def refutation(claim: Claim, outcome: Outcome, evaluator: Evaluator) -> Finding:
    link, true = outcome.link, outcome.true
    if true is None:
        return Finding(Verdict.WRONG, outcome.reason, link.nodes[1].span)
    if not link.states_value:
        sides = list(zip((link.head, link.term), link.nodes, strict=True))
        named = [(side, node) for side, node in sides if side.quantities] or sides
        values = (f"{claim.source(node)} is {short_text(evaluator.of(side), 6)}" for side, node in named)
        return Finding(Verdict.WRONG, " and ".join(values), link.span, expected=short_text(true, 6))
    differences = tuple(
        Difference(cell.where, as_printed(cell), corrected(cell), cell.term.span if cell.term else None)
        for cell in outcome.off[: limits.DIFFERENCES_KEPT]
    )
    lengths = [cell.length for cell in outcome.cells if cell.number]
    expected, decimal = _expected(true, max(6, max(lengths, default=0) + 2), wants_exact=not lengths)
    reason = outcome.reason
    if len(differences) == 1 and differences[0].printed == differences[0].expected:
        reason = "the two agree in their leading digits, but they are not equal"
    return Finding(Verdict.WRONG, reason, link.nodes[1].span, expected, decimal, differences)


def _expected(true: Value, digits: int, *, wants_exact: bool) -> tuple[str | None, str | None]:
    """The exact form and the digits; or the digits in its place, where it is long or would not help."""
    numbers = [c for x in entries_of(true) for c in coefficients_of(x)]
    if len(numbers) > limits.TRUE_ENTRIES:
        return None, None
    simple = not any(isinstance(x, Algebraic) and not isinstance(x, Surd) for x in numbers)
    form = exact_text(true) if simple or (wants_exact and len(numbers) <= 9) else None
    if all(isinstance(x, fmpq) and x.q == 1 for x in numbers) and form:
        return form, None
    try:
        decimal = decimal_text(true, digits)
    except Undecided:
        return form, None
    return form or decimal, decimal
