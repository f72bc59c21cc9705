"""What a text has declared so far."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product

from pcaexact.errors import InputError, Undecided
from pcaexact.inference.derived.introductions import is_member, key_of, letters_in, name_in
from pcaexact.language.declarations import Declarations, declarations_of
from pcaexact.language.indexed.heads import names_used
from pcaexact.language.indexed.indexed_terms import IndexedElaborator
from pcaexact.language.indexed.statements import Reader
from pcaexact.notation.styling import name_from
from pcaexact.notation.tree import Claim, Node
from pcaexact.notation.vocabulary import GREEK
from pcaexact.problem.statement import Line, Problem

COUNTS = ("n", "N", "m")
"""The usual letters for the number of samples."""
_MOST_GUESSES = 3
_LAMBDA = re.compile(r"(?:\\lambda(?![a-zA-Z])|λ)[\s}]*(_|[₁-₉ᵢⱼ])?")


@dataclass(frozen=True)
class Symbols:
    let: Mapping[str, Line] = field(default_factory=dict)
    assume: tuple[Line, ...] = ()
    later: Mapping[str, str] = field(default_factory=dict)
    """The kinds that the text states anywhere. A formula often comes before its "where X ∈ …"."""

    @cached_property
    def declarations(self) -> Declarations:
        place = next(iter(self.let.values())).place
        return declarations_of(Problem(place, let=self.let, assume=self.assume))

    @cached_property
    def _elaborator(self) -> IndexedElaborator:
        elaborator = IndexedElaborator(self.declarations)
        elaborator.check_abbreviations()
        return elaborator

    def with_entry(self, key: str, line: Line) -> "Symbols":
        """What was assumed of an earlier bearer of the name goes, and so does what no longer fits."""
        if key not in self.let:
            return replace(self, let={**self.let, key: line})
        own = _canonical(key)
        assume = tuple(a for a in self.assume if own not in self.names_behind(self.claim(a).terms))
        changed = replace(self, let={**self.let, key: line}, assume=assume)
        with suppress(InputError, Undecided):
            return changed if changed._elaborator else self
        users = {
            name
            for name, a in self.declarations.abbreviations.items()
            if own in self.names_behind([a.expression])
        }
        return replace(
            changed, let={k: v for k, v in changed.let.items() if _canonical(k) not in users - {own}}
        )

    def claim(self, line: Line) -> Claim:
        return self.declarations.claim(line)

    def names_behind(self, nodes: Iterable[Node]) -> set[str]:
        """The declared names in the nodes, and those in their definitions, and so on."""
        abbreviations = self.declarations.abbreviations
        declared = {*self.declarations.symbols, *abbreviations}
        pending, found = list(nodes), set[str]()
        for node in pending:
            new = names_used(node, declared) & declared - found
            found |= new
            pending += [abbreviations[name].expression for name in new & abbreviations.keys()]
        return found

    def needed_for(self, lines: Sequence[Line]) -> "Symbols":
        """Only what bears on these lines."""
        names = self.names_behind(term for line in lines for term in self.claim(line).terms)
        assumed = {line: self.names_behind(self.claim(line).terms) for line in self.assume}
        while (more := names.union(*(own for own in assumed.values() if own & names))) != names:
            names = more
        let = {key: line for key, line in self.let.items() if _canonical(key) in names}
        assume = [line for line, own in assumed.items() if own & names]
        return Symbols(
            let, (*_divisors_exist([*let.values(), *lines], Symbols(let).declarations.sizes), *assume)
        )

    def reading(self, line: Line, guesses: int = _MOST_GUESSES) -> "Symbols | None":
        """These, with kinds for the line's undeclared letters under which its shapes fit."""
        wanted = (("lambda", "i" * bool(found[1])) for found in _LAMBDA.finditer(line.text))
        try:
            if not (unknown := next((name for name in wanted if key_of(*name) not in self.let), None)):
                steps = Reader(self._elaborator).statement(self.claim(line)).steps
                return self if all(step.assertion.fits for _, step in steps) else None
        except InputError as error:
            unknown = self._unknown_in(error, line.text)
        except Undecided:
            return None
        for key, kind in self._kinds(*unknown, line.text) if unknown and guesses else ():
            if found := self.with_entry(key, Line(kind, line.place)).reading(line, guesses - 1):
                return found
        return None

    def _unknown_in(self, error: InputError, text: str) -> tuple[str, str] | None:
        if not (error.cause.startswith("unknown") and error.span and error.source == text):
            return None
        with suppress(InputError):
            run, _, subscript = name_from(text[slice(*error.span)]).partition("_")
            *before, last = letters_in(run) or [""]
            names = [
                *(name_in(x) for x in before),
                name_in(last + "^" * run.endswith("^") + "_i" * is_member(subscript)),
            ]
            new = [name for name in names if name and key_of(*name) not in self.let]
            is_word = (
                len(new) > 2
                or ("\\" + run in text and run not in GREEK)
                or (subscript and not is_member(subscript))
            )
            return new[0] if new and not is_word else None
        return None

    def _kinds(self, stem: str, subscript: str, text: str) -> Iterator[tuple[str, str]]:
        """By the custom of the letters: Greek for numbers, small for vectors, capitals for matrices."""
        sizes = sorted(self.declarations.sizes, key=COUNTS.__contains__)
        if stem in sizes:
            return
        if (key := key_of(stem, subscript)) in self.later:
            yield key, self.later[key]
        letter = letters_in(stem)[0].rstrip("\u0302\u0303\u0304")
        vectors = [f"vector({size})" for size in sizes]
        if letter[0].isupper():
            kinds = [
                f"matrix({a}, {b})"
                for a, b in sorted(product(sizes, sizes), key=lambda pair: pair[0] != pair[1])
            ]
        else:
            kinds = ["real", *vectors] if letter in GREEK and letter != "mu" else [*vectors, "real"]
        if not subscript:
            yield from ((key_of(stem), kind) for kind in kinds)
            return
        if (whole := letter.upper()) in self.let and whole != letter:
            yield from (
                (key_of(stem, "i"), f"{part}({whole}, i)")
                for part in ("row", "column")[:: 1 if letter == "x" else -1]
            )
        counts = sorted(sizes, key=lambda size: not re.search(rf"\^\s*\{{?\s*{size}\b", text))
        yield from (
            (key_of(stem, "i"), f"{kind} for i in 1..{count}") for kind in kinds[:3] for count in counts[:1]
        )


def _divisors_exist(lines: Sequence[Line], sizes: Sequence[str]) -> Iterator[Line]:
    """Who divides by n - 1 has more than one sample."""
    for size in (size for size in sizes if size in COUNTS):
        if line := next((line for line in lines if re.search(rf"{size}\s*[-−]\s*1", line.text)), None):
            yield Line(f"{size} > 1", line.place)


def _canonical(key: str) -> str:
    stem, mark, subscript = name_from(key).partition("_")
    return stem + mark + ("" if subscript in ("i", "j") else subscript)
