"""One term of a chain, read by the notation's own parser with the author's names as unknowns."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, product

from pcaexact.errors import InputError
from pcaexact.inference.printed.lexemes import Lexeme
from pcaexact.language.words import parse_expression, vocabulary
from pcaexact.notation.tree import Name, Node, Number, Transpose, walk

_UNKNOWNS = ["q" + "".join(letters) for letters in product("bcfghjkp", repeat=2)]
_WORDS = vocabulary(_UNKNOWNS, pca=False)
_BUILT_IN = {"λ": "λ", "lambda": "λ", "λ_i": "λ", "λ_k": "λ", "I": "I", "λI": "λ I"}


@dataclass(slots=True, eq=False)
class Term:
    lexemes: Sequence[Lexeme]
    node: Node | None
    """None where it cannot be parsed."""
    names: Mapping[str, str]
    """Each unknown in `node` → the author's name."""
    offsets: Sequence[int]
    is_cut_off: bool = False
    """Whether it is only the end of something that could not be read, such as the argument of a function."""

    @property
    def untransposed(self) -> Node | None:
        return self.node.operand if isinstance(self.node, Transpose) else self.node

    def lexeme_at(self, node: Node) -> Lexeme:
        """The first number of a part of the term, or else its start."""
        start = next((part for part in walk(node) if isinstance(part, Number)), node).span[0]
        index = bisect_right(self.offsets, start) - 1
        following = (lexeme for lexeme in self.lexemes[index : index + 4] if lexeme.kind == "number")
        return next(following, self.lexemes[index])

    def name_of(self, node: Node | None) -> str:
        return (
            self.names.get(node.name, "λ" if node.name == "lambda" else "") if isinstance(node, Name) else ""
        )

    def groups(self) -> Iterator["Term"]:
        """What stands in each of its outermost brackets."""
        depth = start = 0
        for index, lexeme in enumerate(self.lexemes):
            start = start if depth else index
            depth += (lexeme.kind == "open") - (lexeme.kind == "close")
            if lexeme.kind == "close" and not depth:
                is_whole = index - start + 1 == len(self.lexemes)
                if inside := self.lexemes[start + is_whole : index + 1 - is_whole]:
                    yield term_of(inside)


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Node | None:
    try:
        return parse_expression(text, _WORDS)
    except InputError:
        return None


def term_of(lexemes: Sequence[Lexeme]) -> Term:
    unknowns: dict[str, str] = {}
    pieces = []
    for lexeme in lexemes:
        if lexeme.kind != "name":
            pieces.append(lexeme.text.removesuffix(".") if lexeme.text.count(".") == 1 else lexeme.text)
        elif lexeme.text in _BUILT_IN or (lexeme.text == "T" and pieces and "^" in pieces[-2:]):
            pieces.append(_BUILT_IN.get(lexeme.text, "T"))
        else:
            pieces.append(unknowns.setdefault(lexeme.text, _UNKNOWNS[len(unknowns) % len(_UNKNOWNS)]))
    node = _parsed(" ".join(pieces))
    offsets = [0, *accumulate(len(piece) + 1 for piece in pieces[:-1])]
    return Term(lexemes, node, {unknown: name for name, unknown in unknowns.items()}, offsets)
