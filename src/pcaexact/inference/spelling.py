"""Ties and links as claims in the notation, each with the author's own line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from math import floor, log10
from typing import NamedTuple

from pcaexact.errors import Span
from pcaexact.inference.doubts import LOOSELY_ROUNDED
from pcaexact.inference.fits import Fit, Part
from pcaexact.inference.own_arithmetic import Link
from pcaexact.inference.printed.lexemes import Lexeme
from pcaexact.inference.printed.sightings import Sighting, number_in
from pcaexact.inference.ties import Tie
from pcaexact.notation.printer import Binding, text
from pcaexact.problem.statement import Line, Origin

_DOUBLE_DIGITS, _SINGLE_DIGITS = 10, 5
"""A program's floats are noise past this many digits."""
_ANOTHER = "it has the value of this quantity, but the text seems to speak of another"


class Proposal(NamedTuple):
    line: Line
    origin: Origin
    is_opted_in: bool


def claims_of_tie(tie: Tie, lexemes: Sequence[Lexeme]) -> Iterator[Proposal]:
    fit, s = tie.fit, tie.fit.sighting
    is_named = bool(s.label.symbol and not s.label.is_hedged)
    is_visible = bool((fit.errors > 0.02 * abs(fit.targets))[fit.off].any())
    has_fixed_sign = is_named and len(s.label.indices) == 2 and fit.family.role == "influence"
    for claim, entries in _claims(fit):
        beyond = [k for k in entries if k in tie.beyond]
        if tie.is_withheld:
            origin = Origin(doubt=_ANOTHER, is_off=True)
            yield _proposal(claim, [s.entries[entries[0]].lexeme], lexemes, origin)
        elif off := [s.entries[k].lexeme for k in beyond or entries if k in fit.off]:
            doubt = tie.doubt or ("" if beyond else LOOSELY_ROUNDED)
            yield _proposal(
                claim, off, lexemes, Origin(doubt=doubt, is_off=True, may_be_carried=is_named and is_visible)
            )
        else:
            doubt = (
                "" if has_fixed_sign else "it seems right, but only with other signs or with looser rounding"
            )
            yield _proposal(claim, [s.entries[entries[0]].lexeme], lexemes, Origin(doubt=doubt))


def claim_of_link(link: Link, lexemes: Sequence[Lexeme]) -> Proposal:
    sides = sorted((link.working, link.result), key=lambda side: number_in(side.node) is not None)
    relation = "≈" if "≈" in (link.working.relation, link.result.relation) else "="
    start = link.result.term.lexeme_at(link.result.node)
    claim = f" {relation} ".join(text(side.node) for side in sides)
    return _proposal(claim, link.off or [start], lexemes, Origin(doubt=link.doubt, is_off=bool(link.off)))


def _proposal(claim: str, marked: Sequence[Lexeme], lexemes: Sequence[Lexeme], origin: Origin) -> Proposal:
    first = marked[0]
    printed = first.page.written(first.row)
    spans = {_span(at, printed, lexemes) for at in marked[:10] if at.row == first.row and origin.is_off}
    origin = replace(origin, printed=printed, spans=tuple(sorted(filter(None, spans))))
    return Proposal(Line(claim, first.place), origin, first.is_opted_in)


def _span(lexeme: Lexeme, printed: str, lexemes: Sequence[Lexeme]) -> Span | None:
    """Where a number stands in its line as written: as often as it stands before, it is passed over."""
    nearby = lexemes[max(0, lexeme.position - 300) : lexeme.position]
    earlier = sum(at.text == lexeme.text and at.row == lexeme.row and at.page is lexeme.page for at in nearby)
    digits = re.escape(lexeme.text.rstrip("% ")).replace(r"\.", r"(?:[.,]|\{,\})")
    found = list(re.finditer(rf"(?<![\d._^a-zA-Zλσ])(?<!_\{{){digits}(?!\.?\d)", printed[:5000]))
    return found[min(earlier, len(found) - 1)].span() if found else None


def _claims(fit: Fit) -> Iterator[tuple[str, Sequence[int]]]:
    s, family = fit.sighting, fit.family
    relation = "≈" if s.is_approximate else "="
    if s.form == "polynomial":
        yield (
            f"charpoly ∝ {text(s.entries[0].node)}"
            if s.is_multiple
            else f"charpoly = {text(s.entries[0].node)}",
            range(len(s.entries)),
        )
    elif family.values.ndim == 3:
        name = family.spelled(fit.member)
        name = (f"{name}^T" if name.isalpha() else f"({name})^T") if fit.is_transposed else name
        name = ("λ I - C" if s.is_multiple else "C - λ I") if s.form == "shifted" else name
        yield f"{name} {relation} {_written(fit)}", range(len(s.entries))
    elif family.values.ndim == 1 and s.shape:
        entries = [part.entries[0] for part in fit.parts]
        is_whole = [part.member for part in fit.parts] == list(
            range(len(family.values))
        ) and family.whole != "()"
        name = (
            family.whole if is_whole else f"({', '.join(family.spelled(part.member) for part in fit.parts)})"
        )
        yield f"{name} {relation} {_written(fit, entries)}", entries
    else:
        yield from ((_vector_claim(fit, part, relation), part.entries) for part in fit.parts)


def _vector_claim(fit: Fit, part: Part, relation: str) -> str:
    name = fit.family.spelled(part.member, len(part.entries) if fit.sighting.shape else 0)
    return f"{name} {'∝' if part.is_multiple else relation} {_written(fit, part.entries)}"


def _written(fit: Fit, entries: Sequence[int] | None = None) -> str:
    """A matrix, or some of its entries as a vector."""
    s = fit.sighting
    if s.form == "worked":
        return text(s.entries[0].node)
    digits = _SINGLE_DIGITS if fit.is_right and (fit.errors > s.radii).any() else _DOUBLE_DIGITS
    cells = [_cell(s, k, digits) for k in (range(len(s.entries)) if entries is None else entries)]
    if entries is None and len(s.shape) == 2:
        rows = (cells[start : start + s.shape[1]] for start in range(0, len(cells), s.shape[1]))
        body = "[" + ", ".join(f"[{', '.join(row)}]" for row in rows) + "]"
    else:
        body = f"({', '.join(cells)})" if len(cells) > 1 or s.factor else cells[0]
    return f"{text(s.factor.node, Binding.PRODUCT)} {body}" if s.factor else body


def _cell(s: Sighting, index: int, digits: int) -> str:
    entry = s.entries[index]
    if not entry.radius or not number_in(entry.node) or s.is_percentage:
        return text(entry.node)
    size = max(abs(other.value) for other in s.entries[:200])
    places = digits - 1 - (floor(log10(size)) if size > 1e-12 else 0)
    if entry.radius > 10.0**-places / 4 or places < 1:
        return text(entry.node)
    return f"{Decimal(f'{entry.value:.{places}f}') + 0:f}"
