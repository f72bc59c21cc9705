"""The evaluator, with the quantities of a model for its leaves."""

from collections.abc import Callable, Sequence
from functools import cached_property

from pcaexact.errors import InputError
from pcaexact.exact.matrix import Value, collapsed
from pcaexact.language.declarations import Scope
from pcaexact.language.elaboration import Elaborator
from pcaexact.language.evaluation import Evaluator
from pcaexact.language.terms import Size, Term
from pcaexact.model import names
from pcaexact.model import quantities as q
from pcaexact.model.engine import Model
from pcaexact.notation.tree import Node

_SIZES: dict[Size, Callable[[Model], int]] = {
    "n": q.n,
    "d": q.d,
    "rank": q.rank,
    "thin": lambda m: min(q.n(m), q.d(m)),
}
NO_NAMES = Scope()


class GivenEvaluator(Evaluator):
    def __init__(self, model: Model | None = None, scope: Scope = NO_NAMES) -> None:
        super().__init__(scope.values)
        self.model, self.scope = model or q.model_of(None), scope
        self.has_given = q.has_given(self.model)

    @cached_property
    def elaborator(self) -> Elaborator:
        # With an evaluator of its own, so that no cycle keeps the model waiting for the garbage collector.
        return Elaborator(self.scope, type(self)(self.model, self.scope))

    def value(self, node: Node) -> Value:
        """Of a formula by itself."""
        self.forget()
        return self.of(self.elaborator.expression(node))

    def size(self, size: Size) -> int:
        return _SIZES[size](self.model) if size in _SIZES and self.has_given else super().size(size)

    def quantity(self, term: Term, arguments: Sequence[Value]) -> Value:
        if not self.has_given:
            raise InputError("this needs a `given`")
        return collapsed(names.value_of(self.model, term, arguments))
