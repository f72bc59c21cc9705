"""All the sightings of a text, in reading order, each with its label."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from pcaexact.inference.printed.chains_in_text import Chain, chains_of
from pcaexact.inference.printed.grids import tables_in
from pcaexact.inference.printed.hint_words import LINK, LOADS_DATA, NEW_TASK
from pcaexact.inference.printed.labels import Label, as_declared, label_of
from pcaexact.inference.printed.lexemes import Lexeme, lexemes_of
from pcaexact.inference.printed.sightings import Sighting, number_in
from pcaexact.inference.printed.values_in_chains import names_of, sightings_in, symbol_of
from pcaexact.problem.documents.pages import Passage

_WORDS_BEFORE, _WORDS_AFTER = 14, 4
_COUNTERS = frozenset("ijkmnpdrNKDM")
_PLURAL_ROLES = {"eigenvalue", "singular", "mean"}


class Survey(NamedTuple):
    lexemes: Sequence[Lexeme]
    chains: Sequence[tuple[Chain, Label]]
    sightings: Sequence[Sighting]


def survey_of(passages: Sequence[Passage], names: Mapping[str, str]) -> Survey:
    """`names` are the author's own, as a comment declares them."""
    lexemes = lexemes_of(passages)
    tables = list(tables_in(lexemes))
    chains = _without_options(
        [(chain, as_declared(_label(chain, lexemes), names)) for chain in chains_of(lexemes)], lexemes
    )
    found = [s for chain, label in chains for s in sightings_in(chain, label) if _is_shown(s, chain)]
    in_tables = {position for table in tables for position in table.positions}
    lists = list(_lists([s for s in found if s.first.position not in in_tables], lexemes))
    in_lists = {
        p
        for s in (*tables, *lists)
        if len(s.shape) > 1 or (s.form == "value" and len(s.entries) > 3)
        for p in s.positions
    }
    for sighting in found:
        sighting.is_cell = sighting.first.position in in_lists
    found = [s for s in found if s.shape or _may_be_a_result(s, lexemes)]
    vectors = sorted(
        (s for s in (*found, *lists) if len(s.shape) == 1 and s.form in ("value", "operand")), key=_start
    )
    sightings = sorted(
        [*tables, *_stacks(vectors, lexemes), *lists, *found, *_r_matrices(vectors, lexemes)], key=_start
    )
    _mark_turns(sightings, lexemes)
    return Survey(lexemes, chains, sightings)


def _mark_turns(sightings: Sequence[Sighting], lexemes: Sequence[Lexeme]) -> None:
    turns = [0, *accumulate(map(_turn, lexemes))]
    for before, sighting in pairwise(sightings):
        sighting.turn = turns[sighting.first.position] - turns[before.first.position]


def _turn(lexeme: Lexeme) -> float:
    """Code that loads data, a new exercise, a heading and mere distance all suggest a new subject."""
    if lexeme.kind in ("word", "name"):
        if lexeme.zone == "code":
            return 7 if LOADS_DATA.fullmatch(lexeme.text) else 0
        return 1.5 if NEW_TASK.fullmatch(lexeme.text.lower()) else 0.004
    return 0.4 if lexeme.kind == "heading" else 0


def _start(sighting: Sighting) -> int:
    return sighting.first.position


def _is_shown(sighting: Sighting, chain: Chain) -> bool:
    """A program's own numbers are settings. Only its lists may be data."""
    return chain.first.zone != "code" or bool(sighting.shape)


def _label(chain: Chain, lexemes: Sequence[Lexeme]) -> Label:
    if not any(lexeme.kind == "number" for term in chain.terms for lexeme in term.lexemes):
        return Label()
    before = _words_before(lexemes, chain.first.position)
    after = []
    for lexeme in lexemes[chain.last.position + 1 : chain.last.position + 2 + _WORDS_AFTER]:
        if lexeme.kind not in ("word", "edge") and lexeme.text not in "❌✗✘(":
            break
        after.append(lexeme)
    rest = lexemes[chain.last.position + 1 : chain.last.position + 20]
    after += [at for at in rest if at.kind in ("stop", "newline")][:1]  # a question states nothing
    symbol, names = symbol_of(chain), [at.text for at in chain.terms[0].lexemes if at.kind == "name"]
    if names and not symbol and len(chain.terms) > 1:  # a formula of its own says what it is
        key = re.sub(r"(?<=_)\d+", "", f"f({' '.join(names)})")
        label = label_of("", before, after, is_attached=False)
        return replace(label, key=key, lead=" ".join([label.lead, *names]))
    is_linked = len(chain.terms) > 1 or bool(before and LINK.fullmatch(before[-1].text))
    label = label_of(symbol, before, after, is_attached=is_linked or chain.first.zone == "output")
    return replace(label, names=names_of(chain)) if symbol else label


def _words_before(lexemes: Sequence[Lexeme], position: int) -> list[Lexeme]:
    """Back to the start of the sentence, or to the last value that had words of its own."""
    words: list[Lexeme] = []
    for lexeme in reversed(lexemes[max(0, position - 60) : position]):
        has_words = any(word.kind == "word" for word in words)
        ends_sentence = lexeme.text in (".", "。", "?", "!", "।") and lexeme.zone != "code"
        is_value = lexeme.kind == "number" and len(lexeme.text) > 1
        if len(words) >= _WORDS_BEFORE or lexeme.kind in ("heading", "cell") or is_value:
            break
        if lexeme.text in ("?", "？") or (has_words and (ends_sentence or lexeme.kind == "newline")):
            break
        if lexeme.kind not in ("edge", "newline"):
            words.append(lexeme)
    return words[::-1]


def _without_options(
    chains: list[tuple[Chain, Label]], lexemes: Sequence[Lexeme]
) -> list[tuple[Chain, Label]]:
    """Lettered lines that follow one another and say the same with other numbers are a quiz's options."""
    lines = []
    for mark in (lexeme for lexeme in lexemes if lexeme.kind == "option"):
        line = next(
            groupby(
                lexemes[mark.position + 1 : mark.position + 200],
                key=lambda at: at.kind in ("newline", "option"),
            ),
            (0, iter(())),
        )[1]
        lines.append([mark, *line])
    hedged: set[int] = set()
    for one, other in pairwise(lines):
        if other[0].position - one[-1].position < 5 and _names(one) == _names(other):
            hedged |= {lexeme.position for lexeme in (*one, *other)}
    return [
        (chain, replace(label, is_hedged=True) if chain.first.position in hedged else label)
        for chain, label in chains
    ]


def _names(line: Sequence[Lexeme]) -> list[str]:
    return [lexeme.text for lexeme in line if lexeme.kind == "name"][:1]


def _between(one: Sighting, other: Sighting, lexemes: Sequence[Lexeme]) -> list[Lexeme]:
    start = max(one.positions) + 1
    gap = lexemes[start : min(other.first.position, start + 200)]
    return [at for at in gap if at.kind not in ("edge", "open", "close", "operator", "function")]


def _lists(found: Sequence[Sighting], lexemes: Sequence[Lexeme]) -> Iterator[Sighting]:
    """Numbers in a row share the first one's label, and several of them are also a vector."""
    runs: list[list[Sighting]] = []
    for previous, sighting in zip([None, *found], found, strict=False):
        if sighting.shape:
            continue
        gap = _between(previous, sighting, lexemes) if previous and not previous.shape else None
        gap = None if lexemes[sighting.first.position - 1].kind == "open" else gap
        words = [at.text for at in gap or () if at.kind != "comma" and at.text != ";"]
        if (
            gap is not None
            and len(words) <= 1
            and all(word.isalpha() and len(word) < 4 and not LINK.fullmatch(word) for word in words)
        ):
            runs[-1].append(sighting)
        else:
            runs.append([sighting])
    for first, *others in (run for run in runs if len(run) > 1):
        entries, label = [s.entries[0] for s in (first, *others)], replace(first.label, indices=())
        for sighting in (first, *others):
            sighting.label = replace(
                label, is_listed=True, roles={r: min(b, 6) for r, b in label.roles.items()}
            )
        if len(others) > 1 or first.first.zone == "output":
            yield Sighting(entries, (len(entries),), label)


def _may_be_a_result(sighting: Sighting, lexemes: Sequence[Lexeme]) -> bool:
    """Most whole numbers in a text count, or number, something."""
    (entry,), label = sighting.entries, sighting.label
    before = [
        at.kind
        for at in lexemes[max(0, entry.lexeme.position - 4) : entry.lexeme.position]
        if at.kind not in ("edge", "operator")
    ]
    if label.symbol in _COUNTERS and entry.value % 1 == 0:
        return False
    if entry.radius or label.symbol or "relation" in before[-1:] or abs(entry.value) > 50:
        return True
    if not number_in(entry.node):
        return entry.value % 1 != 0
    following = next(
        (at for at in lexemes[entry.lexeme.position + 1 : entry.lexeme.position + 4] if at.kind != "edge"),
        None,
    )
    ends = not following or (following.kind in ("newline", "comma") or following.text in (".", "。", ";"))
    return bool(_PLURAL_ROLES & label.roles.keys()) and (label.is_listed or ends)


def _stacks(vectors: Sequence[Sighting], lexemes: Sequence[Lexeme]) -> Iterator[Sighting]:
    """Vectors of one length that stand side by side, or that the same words introduce."""
    runs: list[list[Sighting]] = []
    by_words: dict[tuple[str, tuple[int, ...]], list[Sighting]] = {}
    for vector in (vector for vector in vectors if vector.is_final and not vector.factor):
        if runs and _are_neighbours(runs[-1][-1], vector, lexemes):
            runs[-1].append(vector)
        else:
            runs.append([vector])
    for vector, *others in list(runs):
        key = vector.label.key, vector.shape
        if not others and key[0]:
            if key not in by_words or vector.first.position - by_words[key][-1].first.position > 120:
                runs.append(by_words.setdefault(key, []) if key not in by_words else [])
                by_words[key] = runs[-1]
            by_words[key].append(vector)
    for run in (run for run in runs if len(run) > 1):
        entries = [entry for vector in run for entry in vector.entries]
        yield Sighting(entries, (len(run), *run[0].shape), replace(run[0].label, key="", indices=()), "stack")


def _are_neighbours(one: Sighting, other: Sighting, lexemes: Sequence[Lexeme]) -> bool:
    if one.shape != other.shape or (other.label.roles.get("mean", 0) > one.label.roles.get("mean", 0)):
        return False
    gap = [at for at in _between(one, other, lexemes) if at.kind in ("word", "name", "number", "heading")]
    if one.form == "operand" and one.first.zone == "maths" and not gap:
        return False
    return len(gap) <= (2 if one.shape == (2,) else 4) and not any(at.kind == "heading" for at in gap)


def _r_matrices(vectors: Sequence[Sighting], lexemes: Sequence[Lexeme]) -> Iterator[Sighting]:
    """R's `matrix(c(…), ncol = 2)` fills columns first, unless `byrow` says otherwise."""
    for vector in vectors:
        start, end = vector.first.position, max(vector.positions)
        if "matrix" in (lexeme.text for lexeme in lexemes[max(0, start - 8) : start]):
            options = "".join(lexeme.text for lexeme in lexemes[end + 1 : end + 24]).replace("\n", "")
            size = re.match(r"\),(?:byrow=\w+,)?(ncol|nc)?[a-z]*=?(\d{1,4})", options)
            (count,) = vector.shape
            if size and 1 < int(size[2]) < count and count % int(size[2]) == 0:
                height = count // int(size[2]) if size[1] else int(size[2])
                order = (
                    range(count)
                    if "byrow=T" in options
                    else [k for i in range(height) for k in range(i, count, height)]
                )
                yield vector.part(order, (height, count // height), vector.label, "value")
