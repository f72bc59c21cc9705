"""An answer whose entries, rows or columns have labels, put together in the order that the labels say."""

import re
from collections.abc import Sequence

from pcaexact.errors import InputError
from pcaexact.exact.matrix import are_equal, as_matrix, shape_of
from pcaexact.grading.typed import entry_labels
from pcaexact.grading.typed.entry_labels import LABEL, number_in, plain
from pcaexact.grading.typed.expectation import Question
from pcaexact.grading.typed.layouts import items, with_gaps_as_commas
from pcaexact.grading.typed.sides import RELATION, Chain, chain_in, in_step, value_of, whole_of
from pcaexact.notation.tree import Grid, Node, Transpose, Tuple

_NO_NAME = r"\\(?:[dt]?frac|sqrt|times|cdot|pm|(?:begin|end)\{\w+\})|(?<=\d)e(?=-?\d)|\^T"
_UNCLEAR = "it is not plain which entries its labels name"


def is_labelled(piece: str) -> bool:
    """Whether it has a relation, and a name beside it."""
    return bool(RELATION.search(piece) and re.search(r"[^\W\d²³ᵀ]|№", re.sub(_NO_NAME, "", piece)))


def with_labels_apart(text: str) -> str:
    """`x=1 y=2` and `(x, y) = (1, 2)` are both `x=1, y=2`."""
    if found := re.fullmatch(rf"[(\[]?\s*({LABEL}(?:\s*,\s*{LABEL})+)\s*[)\]]?\s*[=≈]\s*([^=≈]+)", text):
        names, values = items(found[1]), items(found[2])
        if len(values) == 1:
            values = items(with_gaps_as_commas(re.sub(r"^[(\[](.*)[)\]]$", r"\1", values[0])))
        are_alike = len({number_in(name) is None for name in names}) == 1
        if are_alike and len(names) == len(values):
            return ", ".join(f"{name} = {value}" for name, value in zip(names, values, strict=True))
        if not are_alike and len(names) == 2:  # for λ1, v = …
            return f"{names[0]} = {names[1]} = {found[2]}"
        raise InputError(_UNCLEAR)
    text = re.sub(rf"(?<=\d)\s*[>≥]\s*(?={LABEL}\s*[=≈])", ", ", text)
    if re.fullmatch(rf"[(\[{{]\s*{LABEL}\s*=.*[)\]}}]", text):
        text = text[1:-1]
    return re.sub(rf"(?<=[\d)\]%])(?<![^\W\d]\d)(?<![№_]\d) +(?!or\b)(?={LABEL}\s*[=≈])", ", ", text)


def of_labelled(pieces: Sequence[str], question: Question) -> list[Node]:
    groups: list[str] = []
    for piece in pieces:  # `row 1 = 5, 2` was cut at its comma
        groups += [piece] if is_labelled(piece) or not groups else [f"{groups.pop()}, {piece}"]
    height, width = question.shape
    for shape in dict.fromkeys([question.shape, (height, 1), (width, 1), (1, 1)]):
        try:
            chains = [chain_in(group, shape, question) for group in groups]
        except InputError:
            if shape == (1, 1):
                raise
            continue
        if not all(chain.fits for chain in chains):
            continue
        if shape == question.shape:
            return _the_one_asked(chains, question)
        if not all(chain.labels for chain in chains):
            raise InputError("only some of its entries have labels")
        if question.is_vector:
            return _of_entries(chains, question)
        return _of_cells(chains, question) if shape == (1, 1) else _of_lines(chains, question)
    raise InputError("its labelled parts do not make up the answer")


def _the_one_asked(chains: Sequence[Chain], question: Question) -> list[Node]:
    """`λ1 = 6, λ2 = 1`, where only λ_1 is asked for."""
    if question.component and all(chain.labels for chain in chains):
        numbers = [number_in(chain.labels[-1]) for chain in chains]
        stems = {re.sub(r"\d", "", plain(chain.labels[-1])) for chain in chains}
        if len(stems) == 1 and None not in numbers and numbers.count(question.component) == 1:
            return whole_of(chains[numbers.index(question.component)], question)
    raise InputError("it gives several values, and it is not plain which is the answer")


def _of_entries(chains: Sequence[Chain], question: Question) -> list[Node]:
    """One value may have two labels, as in `λ1 = λ2 = 3`, and one may name it all, as in `v1: x = …`."""
    first, *others = chains
    if question.component:
        entry_labels.refuse_other_component(first.labels[:-1], question)
        first = Chain(first.labels[-1:], first.values, first.fits)
    named = [(label, chain) for chain in (first, *others) for label in _telling(chain.labels)]
    return [Tuple(entries) for entries in in_step(_in_place(named, question))]


def _telling(names: Sequence[str]) -> list[str]:
    """A label for each number among them, or else the one nearest the value."""
    if len(names) == 1:
        return list(names)
    numbered = {number: name for name in names if (number := number_in(name)) is not None}
    return list(numbered.values()) or [names[-1]]


def _in_place(named: Sequence[tuple[str, Chain]], question: Question) -> list[Chain]:
    places = entry_labels.places([label for label, _ in named], question)
    return [named[places.index(place)][1] for place in range(len(named))]


def _of_lines(chains: Sequence[Chain], question: Question) -> list[Node]:
    """A matrix by its rows or its columns."""
    names = [chain.labels[-1] for chain in chains]
    lines = in_step(_in_place(list(zip(names, chains, strict=True)), question))
    side_by_side: list[Node] = [Tuple(tuple(map(_as_column, line))) for line in lines]
    return side_by_side if entry_labels.name_columns(names) else list(map(Transpose, side_by_side))


def _as_column(node: Node) -> Node:
    return Transpose(node) if shape_of(value_of(node))[0] == 1 else node


def _of_cells(chains: Sequence[Chain], question: Question) -> list[Node]:
    """A matrix by its entries. A covariance is given once for both of its places."""
    named = [(cell, chain) for chain in chains for cell in map(entry_labels.cell_named, chain.labels) if cell]
    cells, true, (height, width) = dict(named), as_matrix(question.answer), question.shape
    if len(cells) < len(named) or len({id(chain) for _, chain in named}) < len(chains):
        raise InputError(_UNCLEAR)
    if true.is_square and are_equal(true, true.T):
        cells = {(j, i): chain for (i, j), chain in cells.items()} | cells
    wanted = [(i, j) for i in range(height) for j in range(width)]
    if set(cells) != set(wanted):
        raise InputError(_UNCLEAR)
    flat = in_step([cells[cell] for cell in wanted])
    return [Grid(tuple(entries[k : k + width] for k in range(0, len(entries), width))) for entries in flat]
