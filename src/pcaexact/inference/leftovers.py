"""What a text states, and no claim covers."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pcaexact import limits
from pcaexact.inference.own_arithmetic import Link
from pcaexact.inference.printed.chains_in_text import Chain
from pcaexact.inference.printed.labels import Label
from pcaexact.inference.printed.lexemes import Lexeme
from pcaexact.inference.printed.sightings import Sighting
from pcaexact.inference.printed.survey import Survey
from pcaexact.inference.printed.terms_in_text import Term
from pcaexact.inference.readings import Reading
from pcaexact.inference.ties import Tie
from pcaexact.notation.tree import Name
from pcaexact.plain_text import shortened
from pcaexact.problem.statement import Unread

_ENDS_IN_SUBSCRIPT = re.compile(r" _\S+ [=≈]$")
_COMPARISONS = set("<>≤≥≠∝≡∼") | {"<=", ">=", "!="}
_UNTIED = "it could not be tied to a quantity of any example"
_NO_EQUALITY = "only equalities are inferred"
_IN_SYMBOLS = "it is a relation between symbols"
_NO_NOTATION = "its notation could not be read"
OF_FORMULAS = (_NO_EQUALITY, _IN_SYMBOLS, _NO_NOTATION, _UNTIED)
"""The reasons that no longer hold once a line is read as part of a derivation."""
_HEDGED = "it may be a supposition, or one option of several"


def unread_in(
    survey: Survey, readings: Sequence[Reading], ties: Sequence[Tie], links: Sequence[Link]
) -> list[Unread]:
    """One for each line and reason."""
    tied = {position for tie in ties for position in tie.fit.sighting.positions}
    tied |= {position for reading in readings for position in reading.input.positions}
    worked = {side.term for link in links for side in (link.working, link.result)}
    found = [(chain.first, _reason(chain, label, tied, worked)) for chain, label in survey.chains]
    listed = {
        at.position
        for (chain, _), (_, reason) in zip(survey.chains, found, strict=True)
        if reason
        for term in chain.terms
        for at in term.lexemes
    }
    seen = tied | listed | {at.position for term in worked for at in term.lexemes}
    for s in survey.sightings:
        if _is_result(s) and not s.positions <= seen:
            found.append(
                (
                    next(e.lexeme for e in s.entries if e.lexeme.position not in seen),
                    _HEDGED if s.label.is_hedged else _UNTIED,
                )
            )
            seen |= s.positions
    found += [(at, _NO_EQUALITY) for at in _other_relations(survey.lexemes)]
    first = {
        (at.place, reason): at
        for at, reason in sorted(found, key=lambda pair: -pair[0].position)
        if reason and not at.is_opted_in
    }
    return [Unread(place, _excerpt(at), reason) for (place, reason), at in reversed(first.items())]


def _reason(chain: Chain, label: Label, tied: set[int], worked: set[Term]) -> str:
    if chain.first.zone == "code" or not any(chain.relations):
        return ""
    is_read = [term in worked or any(at.position in tied for at in term.lexemes) for term in chain.terms]
    if any(is_read):
        rest = [term for term, read in zip(chain.terms, is_read, strict=True) if not read]
        has_lost_head = _ENDS_IN_SUBSCRIPT.search(label.lead)  # as in ‖A‖_F = 5
        if not has_lost_head and all(map(_is_only_a_name, rest)):
            is_tied = any(at.position in tied for term in chain.terms for at in term.lexemes)
            return "only its arithmetic was checked" if rest and not is_tied else ""
        return "its numbers were checked, but not its formula"
    if all(term.names or not any(at.kind == "number" for at in term.lexemes) for term in chain.terms):
        return _IN_SYMBOLS
    if any(term.node is None for term in chain.terms):
        return _NO_NOTATION
    return _HEDGED if label.is_hedged else _UNTIED


def _is_only_a_name(term: Term) -> bool:
    return isinstance(term.untransposed, Name) or len(term.lexemes) == 1


def _is_result(s: Sighting) -> bool:
    if s.first.zone == "code" or s.form == "stack":
        return False
    return bool(s.shape or s.label.roles or s.is_percentage) or s.first.zone != "prose"


def _other_relations(lexemes: Sequence[Lexeme]) -> Iterator[Lexeme]:
    for before, at in pairwise(lexemes):
        if at.text in _COMPARISONS and at.zone != "code" and before.kind in ("number", "name", "close"):
            yield at


def _excerpt(at: Lexeme) -> str:
    line = at.page.written(at.row)
    start = max(0, line.find(at.text) - 40) if len(line) > limits.QUOTED_CHARACTERS else 0
    rest = "…" * bool(start) + line[start : start + limits.QUOTED_CHARACTERS + 1]
    return " ".join(shortened(rest, limits.QUOTED_CHARACTERS).split())
