"""What one line of a derivation rests on, found by asking the checker with less and less to go by.

Given every assumption, the prover can prove the last line of most derivations outright. So it is asked a
narrower question: does this line follow from just these facts and these other lines?
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from pcaexact.checking.problems import check_problem
from pcaexact.errors import InputError
from pcaexact.exercises.proofs.abbreviations import (
    Definition,
    definitions_in,
    names_behind,
    plain_kinds,
    redeclared,
)
from pcaexact.language.declarations import declarations_of
from pcaexact.language.terms import Shape
from pcaexact.notation.tree import Claim, names_in
from pcaexact.problem.statement import Line, Problem
from pcaexact.verdicts import Finding, Verdict

_SHARED: dict[str, "Grounds"] = {}
_MOST_SHARED = 32


def grounds_of(derivation: Problem) -> "Grounds":
    """The sheets of a class hold the same derivation, so they share what the checker has said of it."""
    stated = [{name: line.text for name, line in derivation.let.items()}, derivation.given]
    key = repr([stated, *([line.text for line in lines] for lines in (derivation.assume, derivation.claims))])
    if key not in _SHARED:
        if len(_SHARED) == _MOST_SHARED:
            _SHARED.clear()
        _SHARED[key] = Grounds(derivation)
    return _SHARED[key]


class Grounds:
    """The facts of a derivation are its assumptions, and its abbreviations written as equations."""

    def __init__(self, derivation: Problem) -> None:
        self.derivation, self.declarations = derivation, declarations_of(derivation)
        self.lines = tuple(line.text for line in derivation.claims)
        self._asked: dict[tuple[str, bool], dict[frozenset[str], Verdict]] = {}
        self._claims: dict[str, Claim] = {}
        self._needed: dict[int, list[str]] = {}
        self._assumable: dict[str, bool] = {}

    @cached_property
    def definitions(self) -> Mapping[str, Definition]:
        return definitions_in(self.derivation, self.declarations)

    @cached_property
    def shapes(self) -> Mapping[str, Shape]:
        """By name; that of a family ends in `_`."""
        forgotten = redeclared(self.derivation, {key: kind for _, key, kind in self.definitions.values()})
        symbols = declarations_of(forgotten).symbols
        return {name: symbol.shape for name, symbol in symbols.items()}

    @cached_property
    def facts(self) -> list[str]:
        assumed = (line.text for line in self.derivation.assume)
        return [*(text for text in assumed if text not in self._about_sizes), *self.definitions]

    @cached_property
    def _about_sizes(self) -> list[str]:
        """Assumptions such as `n > 1` go without saying."""
        sizes = set(self.declarations.sizes)
        assumptions = self.declarations.assumptions
        return [a.line.text for a in assumptions if all(names_in(term) <= sizes for term in a.claim.terms)]

    def claim(self, text: str) -> Claim:
        if text not in self._claims:
            self._claims[text] = self.declarations.claim(Line(text, self.derivation.place))
        return self._claims[text]

    def recalled(self, claim: str, known: Collection[str], *, bare: bool = False) -> Verdict | None:
        """What the earlier verdicts tell, without asking the checker."""
        asked, premises = self._asked.get((claim, bare), {}), frozenset(known)
        for others, verdict in asked.items():
            # A proof stands with more premises, and a counterexample with fewer.
            if (verdict is Verdict.EXACT and others <= premises) or (
                verdict is Verdict.WRONG and premises <= others
            ):
                return verdict
        return asked.get(premises)

    def verdict(self, claim: str, known: Collection[str], *, bare: bool = False) -> Verdict:
        """On a claim, given these facts and lines alone. `bare` also forgets that a matrix is special."""
        if (verdict := self.recalled(claim, known, bare=bare)) is not None:
            return verdict
        asked = self._asked.setdefault((claim, bare), {})
        usable = [text for text in known if text not in self.lines or self._can_be_assumed(text)]
        finding = self._checked(claim, usable, bare)
        if finding.verdict is Verdict.EXACT:
            asked[frozenset(self._used(claim, finding, usable))] = Verdict.EXACT
        is_sure = finding.verdict is Verdict.EXACT or (
            finding.verdict is Verdict.WRONG and len(usable) == len(known)
        )
        asked[frozenset(known)] = verdict = finding.verdict if is_sure else Verdict.UNDECIDED
        return verdict

    def follows(self, claim: str, known: Collection[str], *, bare: bool = False) -> bool:
        return self.verdict(claim, known, bare=bare) is Verdict.EXACT

    def facts_for(self, position: int) -> list[str]:
        """The facts that this line still needs when the lines above it are known."""
        if position not in self._needed:
            line = self.lines[position]
            alone = self._premises_of(line, self.facts) if self.follows(line, self.facts) else self.facts
            self._needed[position] = self._fewest(line, alone, self.lines[:position])
        return self._needed[position]

    def lines_for(self, position: int, facts: Sequence[str]) -> list[str]:
        """The lines above that this line needs beside these facts."""
        return self._fewest(self.lines[position], self.lines[:position], facts)

    def _fewest(self, claim: str, spare: Sequence[str], known: Sequence[str]) -> list[str]:
        """Leave out of `spare`, from its start, whatever the claim still follows without."""
        kept = list(spare)
        for text in spare:
            if self.follows(claim, [*known, *(rest := [other for other in kept if other != text])]):
                kept = rest
        return kept

    def _premises_of(self, claim: str, known: Sequence[str]) -> list[str]:
        """Those that the shortest proof so far has used."""
        proofs = (used for used, verdict in self._asked[claim, False].items() if verdict is Verdict.EXACT)
        fewest = min((used for used in proofs if used <= set(known)), key=len)
        return [text for text in known if text in fewest]

    def _used(self, claim: str, proof: Finding, known: Collection[str]) -> list[str]:
        """A proof cites its assumptions. A definition counts as used if its name occurs at all."""
        cited = [text for text in known if text in proof.assumptions]
        names = names_behind(
            (term for text in (claim, *cited) for term in self.claim(text).terms), self.declarations
        )
        return [
            *cited,
            *(fact for fact, (name, *_) in self.definitions.items() if fact in known and name in names),
        ]

    def _can_be_assumed(self, line: str) -> bool:
        if line not in self._assumable:
            self._assumable[line] = (
                self._checked("1 = 1", [*self.facts, line], False).verdict is Verdict.EXACT
            )
        return self._assumable[line]

    def _checked(self, claim: str, known: Collection[str], bare: bool) -> Finding:
        kinds = {key: kind for fact, (_, key, kind) in self.definitions.items() if fact not in known}
        kinds |= plain_kinds(self.derivation, self.declarations) if bare else {}
        # The search may depend on the order of its premises, and a verdict must not.
        listed = dict.fromkeys([*self.facts, *self.lines, *known])
        assumed = (text for text in listed if text in known and text not in self.definitions)
        assume, claims = self._lines([*self._about_sizes, *assumed]), self._lines([claim])
        try:
            problem = replace(redeclared(self.derivation, kinds), assume=assume, claims=claims)
            return check_problem(problem).claims[0].finding
        except InputError:
            return Finding(Verdict.UNDECIDED)

    def _lines(self, texts: Iterable[str]) -> tuple[Line, ...]:
        return tuple(Line(text, self.derivation.place) for text in texts)
