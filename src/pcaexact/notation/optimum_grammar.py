"""The grammar of `max`, `min`, `argmax` and `argmin`, with the constraints below them."""

from pcaexact.notation.cursor import Cursor
from pcaexact.notation.tokens import Token
from pcaexact.notation.tree import Claim, Neg, Node, Optimum


def follows(cursor: Cursor) -> bool:
    """Whether one stands after the next token."""
    return cursor.tokens[cursor.position + 1].kind in ("optimum", r"\underset")


def optimum(cursor: Cursor, token: Token) -> Node:
    """It reaches to the end of the product that follows."""
    if token.kind == "optimum":
        cursor.expect("_")
    below = _constraints(cursor)
    if token.kind != "optimum":
        if cursor.next.kind != "optimum":
            raise cursor.unexpected(r"`\underset` is read with `max` and `min` only")
        token = cursor.take()
    start = cursor.next.start
    body = Neg(cursor.product(), span=cursor.since(start)) if cursor.accept("-") else cursor.product()
    return Optimum(token.text[-3:], token.text.startswith("arg"), below, body)


def _constraints(cursor: Cursor) -> tuple[Claim, ...]:
    if cursor.next.kind != "{":
        return (Claim((cursor.latex_argument(),), (), cursor.text),)
    cursor.enter(opener := cursor.take())
    found: list[Claim] = []
    while not found or any(map(cursor.accept, (",", ":", ";", "∧", "∀"))):
        found.append(cursor.chain())
        cursor.accept("ℝ")  # `w ∈ ℝ^d` repeats what `let` says
    cursor.close(opener)
    return tuple(found)
