"""What reading an answer needs to know of the part that it answers."""

from dataclasses import dataclass

from pcaexact.exact.matrix import Value, shape_of
from pcaexact.exact.polynomial import Polynomial
from pcaexact.language.given_names import numbered
from pcaexact.notation.tree import Call, Name, Node, Number
from pcaexact.notation.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Question:
    quantity: Node
    answer: Value
    words: Vocabulary
    components: int = 2
    """How many the problem has."""
    columns: tuple[str, ...] = ()
    is_ascending: bool = False

    @property
    def shape(self) -> tuple[int, int]:
        return shape_of(self.answer)

    @property
    def size(self) -> int:
        return self.shape[0] * self.shape[1]

    @property
    def is_polynomial(self) -> bool:
        return isinstance(self.answer, Polynomial)

    @property
    def is_number(self) -> bool:
        return self.size == 1 and not self.is_polynomial

    @property
    def is_vector(self) -> bool:
        return self.size > 1 and 1 in self.shape

    @property
    def is_share(self) -> bool:
        return family_and_component(self.quantity)[0] in ("EVR", "cumEVR")

    @property
    def is_count(self) -> bool:
        return family_and_component(self.quantity)[0] == "components"

    @property
    def component(self) -> int | None:
        return family_and_component(self.quantity)[1]


def family_and_component(quantity: Node) -> tuple[str, int | None]:
    """`v` and 2 for `v_2`, `score` and 1 for `score(x, 1)`; nothing for a formula of the teacher's own."""
    match quantity:
        case Name(name):
            return numbered(name) or (name, None)
        case Call("score", (_, Number(text=digits))) if digits.isdecimal():
            return "score", int(digits)
        case Call(function):
            return function, None
    return "", None
