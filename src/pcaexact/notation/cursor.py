"""A place in the tokens of one formula, with the brackets that are open there."""

from abc import ABC, abstractmethod
from collections.abc import Container

from pcaexact import limits
from pcaexact.errors import InputError, Span
from pcaexact.notation.tokens import Token
from pcaexact.notation.tree import Claim, Dots, Node, Relation, walk
from pcaexact.notation.vocabulary import Vocabulary

RELATIONS = {relation.value: relation for relation in Relation}
CLOSERS = {"(": ")", "[": "]", "{": "}", "|": "|", "‖": "‖", "⟨": "⟩", "begin": "end", "macro": "}"}


class Cursor(ABC):
    def __init__(self, text: str, words: Vocabulary, tokens: list[Token]) -> None:
        self.text, self.words, self.tokens = text, words, list(tokens)
        self.position = 0
        self.next = self.tokens[0]
        self.end = 0
        self.open: list[str] = []
        self.bound: tuple[str, ...] = ()
        """The indices of the sums that are open."""
        self.kinds = {token.kind for token in tokens}

    @abstractmethod
    def sum(self) -> Node: ...

    @abstractmethod
    def chain(self) -> Claim: ...

    @abstractmethod
    def product(self) -> Node: ...

    @abstractmethod
    def latex_argument(self) -> Node: ...

    def take(self) -> Token:
        token = self.next
        if token.kind != "stop":
            self.position += 1
            self.next, self.end = self.tokens[self.position], token.end
        return token

    def accept(self, kind: str) -> bool:
        return self.next.kind == kind and bool(self.take())

    def has_ahead(self, kinds: Container[str]) -> bool:
        return any(token.kind in kinds for token in self.tokens[self.position :])

    @property
    def bracket(self) -> str:
        """The innermost one that is open. A `∑` or a function inside it does not hide it."""
        return next((kind for kind in reversed(self.open) if kind in CLOSERS), "")

    def expect(self, kind: str) -> None:
        if not self.accept(kind):
            raise self.unexpected()

    def since(self, start: int) -> Span:
        return (start, self.end)

    def unexpected(self, hint: str = "") -> InputError:
        token = self.next
        shown = self.text[token.start : token.end]
        cause = "the formula ends too early" if token.kind == "stop" else f"unexpected `{shown}`"
        return InputError(cause, span=(token.start, token.end), hint=hint)

    def finish(self, terms: list[Node]) -> None:
        if self.next.kind != "stop":
            comma = "decimals take a point, and each claim takes a line of its own"
            raise self.unexpected(comma if self.next.kind == "," else "")
        for node in (node for term in terms for node in walk(term)) if "…" in self.kinds else ():
            if isinstance(node, Dots):
                raise InputError("dots need a term on each side, as in `λ_1 + … + λ_d`", span=node.span)
        if len(self.tokens) <= limits.TREE_DEPTH:
            return
        level = terms
        for _ in range(limits.TREE_DEPTH):
            if not (level := [child for node in level for child in node.children()]):
                return
        raise InputError(f"a formula is more than {limits.TREE_DEPTH} operations deep")

    def enter(self, opener: Token) -> None:
        self.open.append("√" if opener.kind == r"\sqrt" or opener.text == "sqrt" else opener.kind)
        if len(self.open) > limits.NESTED_ROOTS and self.open.count("√") > limits.NESTED_ROOTS:
            cause = f"square roots are nested more than {limits.NESTED_ROOTS} deep"
            raise InputError(cause, span=(opener.start, opener.end))
        if len(self.open) > limits.NESTING:
            cause = f"a formula is nested more than {limits.NESTING} deep"
            raise InputError(cause, span=(opener.start, opener.end))

    def close(self, opener: Token) -> Token:
        if self.next.kind == CLOSERS[opener.kind]:
            self.open.pop()
            return self.take()
        if self.next.kind == "stop" or self.next.kind in RELATIONS:
            shown = self.text[opener.start : opener.end]
            raise InputError(f"`{shown}` is never closed", span=(opener.start, opener.end))
        raise self.unexpected()
