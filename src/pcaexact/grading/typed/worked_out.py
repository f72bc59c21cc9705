"""Whether an answer is a written-out value, or leaves the work to whoever marks it.

Arithmetic on numbers is one more way to write a number, so `(7 + √(49 - 24))/2` is worked out.
Linear algebra is the subject, so `eig([[5, 2], [2, 2]])` and a product of matrices are not.
"""

from collections.abc import Iterator

from pcaexact import limits
from pcaexact.errors import InputError
from pcaexact.exact.matrix import Value, entries_of
from pcaexact.exact.polynomial import Polynomial
from pcaexact.exercises.answers import closed_form
from pcaexact.notation.tree import Call, Grid, Index, Mul, Name, Node, Number, Pow, Tuple, walk


class Unworked(Exception):
    """An answer that states no value."""


def leaves_work(node: Node, answer: Value) -> bool:
    return not all(_is_written_out(part, answer) for part in walk(node))


def _is_written_out(part: Node, answer: Value) -> bool:
    """Apart from what is inside it."""
    match part:
        case Name("lambda"):
            return isinstance(answer, Polynomial) or _needs_root(answer)
        case Name():
            return _is_identity(part)
        case Call("sqrt" | "abs" | "bars", (argument,)):
            return not _has_matrix(argument)
        case Call(function):
            return function == "diag" or (function == "root" and _needs_root(answer))
        case Mul(left, right):
            return not (_has_matrix(left) and _has_matrix(right))
        case Pow(base) | Index(base):
            return not _has_matrix(base)
    return True


def _is_identity(node: Node) -> bool:
    return isinstance(node, Name) and node.name.rstrip("0123456789") in ("I", "I_") and len(node.name) < 5


def _has_matrix(node: Node) -> bool:
    return any(isinstance(part, Tuple | Grid) or _is_identity(part) for part in walk(node))


def _needs_root(answer: Value) -> bool:
    """A root of an irreducible cubic has no plainer exact form than `root(…)`."""
    return not all(map(closed_form, entries_of(answer)))


def refuse_heavy(value: Node) -> None:
    """Each further root doubles the terms of an exact product, and nobody's answer should hold up a class."""
    entries = (entry for part in walk(value) if isinstance(part, Tuple | Grid) for entry in part.children())
    if any(len(set(_roots(number))) > limits.ANSWER_ROOTS for number in (value, *entries)):
        raise InputError(f"the answer has more than {limits.ANSWER_ROOTS} different roots in one number")
    if _degree(value) > limits.ANSWER_DEGREE:
        raise InputError(f"the answer has a degree above {limits.ANSWER_DEGREE}")


def _roots(node: Node) -> Iterator[Node]:
    """The roots in it that stand outside every vector and matrix."""
    if isinstance(node, Call) or (isinstance(node, Pow) and _whole(node.exponent) is None):
        yield node
    if not isinstance(node, Tuple | Grid):
        for child in node.children():
            yield from _roots(child)


def _whole(node: Node) -> int | None:
    return int(node.value.p) if isinstance(node, Number) and node.value.q == 1 else None


def _degree(node: Node) -> int:
    """At least the degree in λ."""
    if isinstance(node, Pow):
        exponent = _whole(node.exponent)
        return _degree(node.base) * (limits.ANSWER_DEGREE + 1 if exponent is None else exponent)
    degrees = [int(node == Name("lambda")), *map(_degree, node.children())]
    return sum(degrees) if isinstance(node, Mul) else max(degrees)
