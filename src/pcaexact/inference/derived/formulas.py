"""From the formulas of a text to problems: each link is a claim, under all that was declared before it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, takewhile

from pcaexact import limits
from pcaexact.errors import InputError, Place, Undecided
from pcaexact.inference.derived.declared_so_far import COUNTS, Symbols
from pcaexact.inference.derived.introductions import is_hypothesis, is_member, key_of, membership_in, name_in
from pcaexact.inference.derived.rivals import rivals_of
from pcaexact.inference.stated_readings import as_comment, quoted
from pcaexact.notation.printer import claim_text, text
from pcaexact.problem.documents.cutting import statements_in, terms_and_relations
from pcaexact.problem.documents.pages import Passage
from pcaexact.problem.statement import Line, Origin, Problem

_WORKED_IN_NUMBERS = re.compile(r"\d\.\d|\d\d|\\begin\{[pbv]?matrix|\\begin\{array|\\approx|≈|\d\s*,\s*-?\d")
_DOUBT = "it fails unless the text assumes more"
_DEFINES = ("=", ":=")


class Derivations:
    def __init__(self, passages: Sequence[Passage]) -> None:
        self.problems: list[Problem] = []
        stated = (membership_in(s.text) for p in passages if p.kind == "maths" for s in statements_in(p.text))
        named = [(name_in(subject), kind) for subject, kind in filter(None, stated)]
        self._symbols = Symbols(
            later={key_of(name[0]): kind for name, kind in reversed(named) if name and not name[1]}
        )
        self._claims: list[Line] = []
        self._redefined: set[str] = set()
        read: dict[Place, bool] = {}
        for passage in (
            passage for passage in passages if passage.kind == "maths" and not passage.is_opted_in
        ):
            self._is_latex = passage.page.is_latex
            statements = [s for s in statements_in(passage.text) if not s.is_remark]
            for k, statement in enumerate(statements):
                line = Line(statement.text, passage.page.place(passage.row + statement.rows.start))
                is_read = self._take(line, [s.text for s in statements[:k]])
                for place in (passage.page.place(passage.row + row) for row in statement.rows):
                    read[place] = read.get(place, True) and is_read is not False
        self._close()
        self.read = {place for place, is_read in read.items() if is_read and self.problems}
        """The lines all of whose formulas are declarations or claims."""

    def _take(self, line: Line, earlier: Sequence[str]) -> bool | None:
        """None if it states nothing."""
        if found := membership_in(line.text):
            subject, kind = found
            terms, _ = terms_and_relations(subject)
            listed = takewhile(name_in, reversed(earlier)) if not terms[1:] else ()
            if not (terms[1:] and self._take(replace(line, text=subject), ())):
                return False not in [
                    self._declare(name, Line(kind, line.place)) for name in (terms[0], *listed)
                ]
            return True
        terms, relations = terms_and_relations(line.text)
        if not relations:
            return None
        if (
            not self._symbols.let
            or len(self._symbols.let) > limits.INFERRED_SYMBOLS
            or _WORKED_IN_NUMBERS.search(line.text)
        ):
            return False
        if relations[0] in _DEFINES and self._define(terms[0], Line(terms[1], line.place)):
            return not terms[2:] or self._take(replace(line, text=_chain(terms[1:], relations[1:])), ())
        if (symbols := self._symbols.reading(line)) and is_hypothesis(symbols.claim(line)):
            return self._suppose(symbols, line)
        links = (_chain(pair, [relation]) for pair, relation in zip(pairwise(terms), relations, strict=True))
        return False not in [self._claim(Line(link, line.place)) for link in links]

    def _declare(self, written: str, kind: Line) -> bool:
        if not (name := name_in(written)):
            return False
        stem, subscript = name
        is_last = len(subscript) == 1 and stem[0].islower() and not is_member(subscript)  # x_1, …, x_n
        if is_last or is_member(subscript):
            sizes = self._symbols.declarations.sizes if self._symbols.let else ()
            count = (
                subscript
                if is_last
                else next((s for s in COUNTS if s in sizes and f"({s})" not in kind.text), "n")
            )
            kind, subscript = replace(kind, text=f"{kind.text} for i in 1..{count}"), "i"
        old = self._symbols.let.get(key := key_of(stem, subscript))
        is_known = old and (old.text == kind.text or is_member(name[1]) or self._is_defined(key))
        return bool(is_known) or self._change(key, kind)

    def _is_defined(self, key: str) -> bool:
        return any(
            a.line is self._symbols.let[key] for a in self._symbols.declarations.abbreviations.values()
        )

    def _define(self, head: str, formula: Line) -> bool:
        """An equation defines a new name; or an old one anew, if the two meanings share no letter."""
        name = name_in(re.sub(r"\s*(?:\\left)?\([^()]*\)$", "", head) if "^" not in head else head)
        if not name or name[1].isdecimal() or (name[0] in self._symbols.declarations.sizes and not name[1]):
            return False
        symbols = self._symbols.reading(replace(formula, text=f"{formula.text} = {formula.text}"))
        if not symbols or not (used := symbols.names_behind([symbols.declarations.expression(formula)])):
            return False
        key = key_of(*name)
        if key in symbols.let:
            own = symbols.claim(Line(f"{key} = 0", formula.place)).terms
            if text(symbols.declarations.expression(formula)) == symbols.let[key].text:
                return True
            if symbols.names_behind(own) & used:
                self._redefined |= symbols.names_behind(own) & symbols.declarations.abbreviations.keys()
                return False
        before, self._symbols = self._symbols, symbols
        body = text(symbols.declarations.expression(formula))
        if not self._change(key, replace(formula, text=body)):
            self._symbols = before
        return self._symbols is not before

    def _change(self, key: str, line: Line) -> bool:
        with suppress(InputError, Undecided):
            changed = self._symbols.with_entry(key, line)
            if changed.reading(Line(f"{key} = {key}", line.place), 0):
                self._close() if key in self._symbols.let else None
                self._symbols = changed
                return True
        return False

    def _suppose(self, symbols: Symbols, line: Line) -> bool:
        """It holds from here on, and not for the lines before."""
        stated = replace(line, text=claim_text(symbols.claim(line)))
        if all(stated.text != known.text for known in symbols.assume):
            self._close()
            self._symbols = replace(symbols, assume=(*symbols.assume, stated))
        return True

    def _claim(self, line: Line) -> bool:
        symbols = self._symbols.reading(line)
        if symbols and symbols.names_behind(symbols.claim(line).terms):
            self._symbols = symbols
            self._claims.append(line)
            return True
        return False

    def _close(self) -> None:
        if not self._claims:
            return
        symbols, claims, self._claims = self._symbols.needed_for(self._claims), self._claims, []
        origins = dict(enumerate(self._origin(symbols, line) for line in claims))
        self.problems.append(
            Problem(
                claims[0].place,
                f"the derivation at line {claims[0].place.line}",
                let=symbols.let,
                assume=symbols.assume,
                claims=tuple(claims),
                is_lenient=True,
                origins=origins,
                reading=as_comment(list(_declared(symbols)), self._is_latex),
            )
        )

    def _origin(self, symbols: Symbols, line: Line) -> Origin:
        with suppress(InputError):
            claim = symbols.claim(line)
            if self._redefined.isdisjoint(symbols.names_behind(claim.terms)):
                counts = [size for size in symbols.declarations.sizes if size in COUNTS]
                return Origin(line.text, doubt=_DOUBT, rivals=tuple(rivals_of(claim, counts)))
        return Origin(line.text, doubt=_DOUBT)


def _chain(terms: Sequence[str], relations: Sequence[str]) -> str:
    return terms[0] + "".join(
        f" {relation} {term}" for relation, term in zip(relations, terms[1:], strict=True)
    )


def _declared(symbols: Symbols) -> Iterator[str]:
    yield "let:"
    yield from (f"  {quoted(key)}: {quoted(line.text)}" for key, line in symbols.let.items())
    yield from ["assume:"] if symbols.assume else []
    yield from (f"  - {quoted(line.text)}" for line in symbols.assume)
