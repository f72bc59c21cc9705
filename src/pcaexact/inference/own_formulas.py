"""Formulas over the author's own names, such as `A v_1 = (12, 6)`, with the printed values put in.

Digits alone would take `A v_1 = (2, 1)` for a true statement of `v_1`. The formula shows that the author says
something else. A text may change what a name means without a word, so a formula that is off is only unread.
"""

from collections.abc import Iterator, Sequence

from pcaexact.inference.own_arithmetic import Link, Side, off_between, side_of
from pcaexact.inference.printed.chains_in_text import Chain
from pcaexact.inference.printed.estimates import estimate
from pcaexact.inference.printed.terms_in_text import Term
from pcaexact.inference.readings import Reading
from pcaexact.inference.ties import Tie
from pcaexact.notation.tree import Name, Node, substituted

_CONTRADICTED = "its formula gives another value from what was last printed for its names"
_LONGEST_VALUE = 500
"""In lexemes. Nobody multiplies a longer table by hand."""


def links_through_names(chains: Sequence[Chain], readings: Sequence[Reading]) -> Iterator[Link]:
    """A new given ends what the names stood for."""
    values: dict[str, Node] = {}
    starts = sorted({reading.example.start for reading in readings}, reverse=True)
    for chain in (chain for chain in chains if len(chain.terms) > 1 and chain.first.zone != "code"):
        while starts and starts[-1] <= chain.last.position:
            values.clear()
            starts.pop()
        sides = filter(None, map(side_of, reversed(chain.terms), reversed(chain.relations)))
        result = next((side for side in sides if not side.estimate.has_lambda), None)
        for formula in filter(None, (_filled_in(term, values) for term in chain.terms)):
            if result and (off := off_between(formula, result)) is not None:
                blamed = [result.term.lexeme_at(result.node)] if off.any() else []
                yield Link(formula, result, blamed, _CONTRADICTED)
        for name in filter(None, (term.name_of(term.node) for term in chain.terms)):
            values.pop(name, None)
            if result and len(result.term.lexemes) <= _LONGEST_VALUE:
                values[name] = result.node


def without_contradicted(ties: Sequence[Tie], links: Sequence[Link]) -> list[Tie]:
    """A value that its own formula contradicts does not pass as some other quantity."""
    denied = {at.position for link in links if link.off for at in link.result.term.lexemes}
    return [tie for tie in ties if not (tie.fit.is_right and tie.fit.sighting.positions <= denied)]


def _filled_in(term: Term, values: dict[str, Node]) -> Side | None:
    names = term.names.items()
    if not (term.node and names) or isinstance(term.node, Name) or term.is_cut_off:
        return None
    if any(name not in values for _, name in names):
        return None
    node = substituted(term.node, {unknown: values[name] for unknown, name in names})
    found = estimate(node)
    return Side(term, node, found, "=") if found and not found.has_lambda else None
