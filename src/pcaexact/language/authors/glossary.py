"""The words of a problem with a given. Its declared and customary names are put into the built-in ones."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from pcaexact.errors import InputError
from pcaexact.language import given_names
from pcaexact.language.authors.customary import Outline, Row, conventions, customary
from pcaexact.language.authors.linear_forms import Variables, formula
from pcaexact.language.authors.unknowns import as_step, unknown_words
from pcaexact.language.authors.variances import MOMENTS, moment
from pcaexact.language.words import vocabulary
from pcaexact.notation import tree
from pcaexact.notation.indices import leading_indices
from pcaexact.notation.parser import expression_from
from pcaexact.notation.printer import name_text, text
from pcaexact.notation.styling import name_from
from pcaexact.notation.tree import Call, Claim, Index, Name, Node, rewritten, substituted, with_parts
from pcaexact.notation.vocabulary import BOLD, Vocabulary
from pcaexact.problem.statement import Line

_MOST_DOUBTS = 4
_MEMBER = re.compile(r"(.+)_([i-m](?:,?[i-m])?)")


class Entry(NamedTuple):
    indices: str
    """The letters that stand for its subscripts in the meanings."""
    meanings: tuple[str, ...]
    is_customary: bool


Entries = dict[tuple[str, int], Entry]
"""By a name's stem and its number of indices."""


def glossary_for(given: Outline, declared: frozenset[str], names: Mapping[str, Line]) -> "Glossary":
    glossary = _glossary(given, declared, tuple((written, line.text) for written, line in names.items()))
    seen: set[tuple[str, int]] = set()
    for written, line in names.items():
        stem, indices = _parted(written)
        if (stem, len(indices)) in seen or (stem in declared and not indices):
            raise InputError(f"`{written}` is declared twice", line.place)
        seen.add((stem, len(indices)))
        try:
            _meaning(line.text, indices, declared)
        except InputError as error:
            raise error.locate(line.place, line.text) from None
    return glossary


@lru_cache(maxsize=64)
def _glossary(given: Outline, declared: frozenset[str], names: tuple[tuple[str, str], ...]) -> "Glossary":
    own = {_key(written): Entry(_parted(written)[1], (meaning,), False) for written, meaning in names}
    plain = {stem for stem, _ in own} | declared
    # Bold tells two names apart only where both are declared.
    own = {(s if s.replace(BOLD, "") in plain else s.replace(BOLD, ""), k): e for (s, k), e in own.items()}
    taken = {stem for stem, _ in own} | declared
    usual = {key: entry for key, entry in _entries(customary(given), True).items() if key[0] not in taken}
    changed = {key: entry for key, entry in _entries(conventions(given)).items() if key[0] not in declared}
    for name, entry in changed.items():  # `keep` leaves the second meaning of Σ as it is
        changed[name] = (
            entry._replace(meanings=entry.meanings + usual[name].meanings[1:]) if name in usual else entry
        )
    return Glossary(given, declared, usual | changed | own, {stem for stem, _ in own})


def _entries(rows: Iterable[Row], is_customary: bool = False) -> Entries:
    return {
        _key(written): Entry(_parted(written)[1], tuple(meanings), is_customary)
        for names, *meanings in rows
        for written in names.split()
    }


def _key(written: str) -> tuple[str, int]:
    stem, indices = _parted(written)
    return stem, len(indices)


@lru_cache(maxsize=1024)
def _parted(written: str) -> tuple[str, str]:
    """`s_{ij}` as its stem and its indices."""
    found = _MEMBER.fullmatch(name := name_from(written))
    return (found[1], found[2].replace(",", "")) if found else (name, "")


@lru_cache(maxsize=1024)
def _meaning(written: str, indices: str, declared: frozenset[str]) -> Node:
    return expression_from(written, vocabulary(declared | {*indices}))


class Glossary(Vocabulary):
    def __init__(self, given: Outline, declared: frozenset[str], entries: Entries, own: set[str]) -> None:
        self.entries, self._declared = entries, declared
        self.variables = Variables(given, declared | own)
        wholes = {stem for stem, count in entries if not count}
        base = vocabulary(declared | own & wholes)
        self._letters = {*self.variables.words, *unknown_words(self.variables)}
        words = {word: word for word in self._letters} | dict(base.words) | {w: w for w in wholes}
        families = {*base.families, *(stem for stem, count in entries if count), *self.variables.families}
        functions = {name: syntax for name, syntax in MOMENTS.items() if name not in declared | own}
        super().__init__(
            words | {name: name for name in functions}, {**base.functions, **functions}, families, {}
        )

    def claim(self, claim: Claim) -> Claim:
        if not self._has_any(claim.terms) and not claim.where and not claim.others:
            return claim
        first = (translation := _Translation(self, ())).claim(claim)
        doubts = list(translation.doubts)[:_MOST_DOUBTS]
        choices = (choice for count in range(len(doubts)) for choice in combinations(doubts, count + 1))
        return replace(first, fallbacks=tuple(_Translation(self, choice).claim(claim) for choice in choices))

    def expression(self, node: Node) -> Node:
        return _Translation(self, ()).node(node) if self._has_any([node]) else node

    def _has_any(self, nodes: Iterable[Node]) -> bool:
        parts = list(nodes)
        for part in parts:
            if isinstance(part, Name):
                if part.name not in self._plain and self._is_foreign(part.name):
                    return True
            elif (
                _has_unknowns(part)
                or isinstance(part, Index)
                or (isinstance(part, Call) and part.function in MOMENTS)
            ):
                return True
            else:
                parts += part.children()
        return False

    @cached_property
    def _plain(self) -> set[str]:
        """Names that have been seen to need no translation."""
        return set()

    def _is_foreign(self, name: str) -> bool:
        is_variable = name in self._letters or name.rpartition("_")[0] in {"z", *self.variables.families}
        if is_variable or self.look_up(Name(name)):
            return True
        self._plain.add(name)
        return False

    def look_up(self, node: Node) -> tuple[str, Entry, tuple[Node, ...]] | None:
        """The stem of a name, its entry, and its subscripts, which may be more than the entry takes."""
        match node:
            case Name(name) if (name, 0) in self.entries:
                return name, self.entries[name, 0], ()
            case Name(name) if name not in self._declared and name.replace(",", "")[-1].isdecimal():
                stem, _, subscript = name.rpartition("_")
                indices = tuple(tree.whole(k, node.span) for k in self._places(stem, subscript))
            case Index(Name(stem), indices, True):
                pass
            case _:
                return None
        entry = self.entries.get((stem, len(indices)))
        is_builtin = stem in given_names.FAMILIES and len(indices) == 1
        entry = entry or (None if is_builtin else self.entries.get((stem, 0)))
        return (stem, entry, indices) if entry and indices else None

    def _places(self, stem: str, subscript: str) -> list[int]:
        """The 12 of `s_12` is two indices, and that of `x_12` is one if there are so many samples."""
        if not subscript.replace(",", "").isdecimal():
            return []
        given, is_pair = self.variables.given, len(subscript) == 2 and "0" not in subscript
        takes_two = (stem, 2) in self.entries or (stem in self.words and (stem, 1) in self.entries)
        if is_pair and takes_two and int(subscript) > (given.n if stem == "x" else given.d):
            return list(map(int, subscript))
        return [int(place) for place in subscript.split(",") if place]

    def meaning_of(self, entry: Entry, which: int) -> Node:
        return _meaning(
            entry.meanings[which], entry.indices, frozenset() if entry.is_customary else self._declared
        )


def _has_unknowns(node: Node) -> bool:
    return isinstance(node, tree.Grid) and isinstance(node.rows[0][0], Name)


def _from_one(index: Node) -> Node:
    if isinstance(index, tree.Slice):  # Python leaves out its upper end
        return replace(index, low=index.low and _from_one(index.low))
    return tree.Add((index, tree.whole(1)), span=index.span)


def _less_its_mean(node: Node) -> Node:
    """`X - μ` takes the mean from every sample, as NumPy does."""
    match node:
        case tree.Add((Name("X") as data, tree.Neg(Name("mean")))):
            return replace(node, terms=(data, formula("-𝟙 meanᵀ", node)))
        case tree.Add((tree.Transpose(Name("X")) as data, tree.Neg(Name("mean")))):
            return replace(node, terms=(data, formula("-mean 𝟙ᵀ", node)))
    return node


class _Translation:
    """Of one formula. The names in `seconds` take their second meaning."""

    def __init__(self, glossary: Glossary, seconds: Collection[str]) -> None:
        self.glossary, self.seconds = glossary, seconds
        self.glosses: dict[str, None] = {}
        self._bound: set[str] = set()
        """The indices of sums and of a closing `for`. They hide the k of `keep`."""
        self.doubts: dict[str, None] = {}
        """The names met so far that have a second meaning."""

    def _which(self, name: str) -> int:
        self.doubts[name] = None
        return int(name in self.seconds)

    def claim(self, claim: Claim) -> Claim:
        others = tuple(map(self.claim, claim.others))
        self._bound = {name for c in claim.where for name in leading_indices([c])}
        where = tuple(replace(c, terms=tuple(map(self.node, c.terms))) for c in claim.where)
        self.glosses = {}
        variables = self.glossary.variables
        claim = (
            variables.as_direction(claim, self.node)
            or as_step(claim, variables, self.node)
            or replace(claim, terms=tuple(map(self.node, claim.terms)))
        )
        return replace(claim, others=others, where=where, glosses=(*self.glosses, *claim.glosses))

    def node(self, node: Node) -> Node:
        if isinstance(node, Call) and node.function in MOMENTS:
            return moment(node, self.glossary.variables, self.node, x_is_first=bool(self._which("Var")))
        if isinstance(node, tree.Over):
            outer, self._bound = self._bound, self._bound | {node.index}
            node, self._bound = with_parts(node, self.node), outer
            return node
        if isinstance(node, Name) and node.name in self._bound:
            return node
        if (
            isinstance(node, Index)
            and isinstance(node.base, Name)
            and (subscripted := self._subscripted(node))
        ):
            return subscripted
        if not (found := self.glossary.look_up(node)):
            return _less_its_mean(with_parts(node, self.node))
        return self._meaning(node, *found)

    def _subscripted(self, node: Index) -> Node | None:
        """A family's member, an entry such as `s_{xy}`, or an item of a NumPy array, which counts from 0."""
        assert isinstance(node.base, Name)
        stem, places = node.base.name, self.glossary.variables.words
        if stem.endswith("_") and not node.is_lowered:
            indices = [*map(_from_one, node.indices), *[tree.Slice()] * (stem == "components_")][:2]
            return replace(node, base=self.node(node.base), indices=tuple(indices))
        if not node.is_lowered or "_" in stem:
            return None
        if any(name.rpartition("_")[0] == stem and name[-1].isdecimal() for name, _ in self.glossary.entries):
            hint = f"declare them all at once, as `{name_text(stem)}_i`"
            raise InputError(
                f"`names` declares only some of the `{name_text(stem)}_i`", span=node.span, hint=hint
            )
        letters = {name: tree.whole(j + 1) for name, j in places.items() if name not in self._bound}
        node = replace(node, indices=tuple(substituted(index, letters) for index in node.indices))
        found = self.glossary.look_up(node)
        return (
            self._meaning(node, *found)
            if found
            else replace(node, indices=tuple(map(self.node, node.indices)))
        )

    def _meaning(self, node: Node, stem: str, entry: Entry, indices: tuple[Node, ...]) -> Node:
        which = self._which(stem) if entry.meanings[1:] else 0
        meaning, indices = self.glossary.meaning_of(entry, which), tuple(map(self.node, indices))
        written = name_text(f"{stem}_{entry.indices}" if entry.indices else stem)
        if (entry.is_customary and written != text(meaning)) or which:
            self.glosses[f"`{written}` as `{entry.meanings[which]}`"] = None
        meaning = rewritten(meaning, lambda part: replace(part, span=node.span))
        if entry.indices:
            return substituted(meaning, dict(zip(entry.indices, indices, strict=True)))
        return Index(meaning, indices, True, span=node.span) if indices else meaning
