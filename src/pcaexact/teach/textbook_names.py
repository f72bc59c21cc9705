"""The notation's names as a textbook prints them: `score((2, 1), 1)` as z₁(2, 1), and `v_1[2]` as v₁,₂.

The result is for the page alone. It is not notation any more, so the checker sees the formula before this.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from pcaexact.language.given_names import COLUMNS, numbered
from pcaexact.notation.tree import (
    Add,
    Call,
    Claim,
    Index,
    Mul,
    Name,
    Node,
    Number,
    Slice,
    Transpose,
    Tuple,
    rewritten,
    walk,
)
from pcaexact.problem.statement import Given
from pcaexact.teach.document import Maths

_NAMES = {"mean": "mu", "std": "s", "pca_slope": "m", "ols_slope": "beta", "whitened": "W", "cumEVR": "F"}
_FUNCTIONS = {"components": "k", "variance": "R", "charpoly": "p", "eig": "lambda"}
_COUNTED = {"score": "z", "reconstruct": "x\u0302", "residual": "r", "loss": "E", "communalities": "h"}
"""Functions whose last argument counts components. It becomes a subscript."""
_CALLED = _FUNCTIONS | _COUNTED
_LISTS = {"eigenvalues": "lambda", "EVR": "EVR", "F": "cumEVR", "mu": "mu", "s": "s"}
"""A list, and the family of its entries."""


@dataclass(frozen=True, slots=True)
class Symbols:
    given: Given | None = None
    taken: Collection[str] = ()
    """The author's own names. A quantity whose symbol is among them keeps its long name."""

    def printed(self, maths: Maths) -> Maths:
        if isinstance(maths, Claim):
            return replace(maths, terms=tuple(rewritten(term, self._part) for term in maths.terms))
        return rewritten(maths, self._part)

    def _part(self, part: Node) -> Node:
        match part:
            case Name(name) if name not in self.taken:
                return self._name(name)
            case Call("ones"):
                return Call("ones", ())
            case Call(function, arguments) if function in _CALLED:
                return self._call(function, arguments) or part
            case Index(Name(name), indices) if name not in self.taken:
                return self._entry(name, indices) or part
        return part

    def _name(self, name: str) -> Node:
        given = self.given
        if given and name == "Xc" and not (given.center or given.standardize):
            return self._name("X")
        if given and given.key == "svd" and name in ("X", "C"):
            matrix = Name("X" if "A" in self.taken else "A")
            return matrix if name == "X" else Mul(Transpose(matrix), matrix)
        if name == "charpoly":
            return self._call(name, (Name("lambda"),)) or Name(name)
        if (found := numbered(name)) and found[0] == "cumEVR":
            return _first_shares(found[1])
        symbol = _NAMES.get(name, name)
        return Name(name if symbol in self.taken else symbol)

    def _call(self, function: str, arguments: tuple[Node, ...]) -> Node | None:
        symbol = _CALLED[function]
        if symbol in self.taken:
            return None
        if function in _COUNTED and isinstance(count := arguments[-1], Number):
            symbol, arguments = f"{symbol}_{count.text}", arguments[:-1]
        if len(arguments) == 1 and isinstance(point := arguments[0], Tuple):
            arguments = point.items  # one pair of brackets is enough
        return Call(symbol, arguments) if arguments else Name(symbol)

    def _entry(self, name: str, indices: tuple[Node, ...]) -> Node | None:
        match indices:
            case (Number(text=place) | Name(place),) if name in _LISTS:
                return self._name(f"{_LISTS[name]}_{place}")
            case (Number(text=place) | Name(place),) if numbered(name):
                return Name(f"{name},{place}")
            case (Slice(Number(value=low), Number(value=high)),) if name in _LISTS:
                items = [self._name(f"{_LISTS[name]}_{i}") for i in range(int(low), int(high) + 1)]
                return Tuple(tuple(items)) if len(items) > 1 else items[0]
            case (Slice() as rows, Slice(Number(text="1"), Number(text=k)) as columns):
                # V_k is the first k columns, and Λ_k the first k rows of those.
                is_leading = rows == (Slice() if name in (*COLUMNS, "W") else columns)
                return Name(f"{name}_{k}") if is_leading and "_" not in name else None
        return None


def _first_shares(count: int) -> Node:
    names = [f"EVR_{i}" for i in range(1, count + 1)] if count < 4 else ["EVR_1", "⋯", f"EVR_{count}"]
    return Add(tuple(map(Name, names))) if count > 1 else Name("EVR_1")


def to_explain(expression: Node) -> Iterator[tuple[str, Node]]:
    """The parts whose symbols a reader cannot know, each after the notation's name for it."""
    indexed = {part.base for part in walk(expression) if isinstance(part, Index)}
    for part in walk(expression):
        if isinstance(part, Call) and part.function in _CALLED:
            yield (part.function, part) if part.function != "charpoly" else ("charpoly", Name("charpoly"))
        elif part == Name("cumEVR") and part in indexed:  # its entries are written as sums
            yield "EVR", Name("EVR")
        elif isinstance(part, Name) and part.name in (*_NAMES, "charpoly"):
            yield part.name, part
        elif isinstance(part, Name) and part.name.partition("_")[0] in ("EVR", "cumEVR"):
            yield "EVR", Name("EVR")
