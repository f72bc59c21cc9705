"""The sightings in one chain: its result, its written-out matrices, its polynomials and linear forms."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pcaexact.inference.printed.chains_in_text import Chain
from pcaexact.inference.printed.estimates import estimate
from pcaexact.inference.printed.labels import Label, label_of, meaning_of
from pcaexact.inference.printed.sightings import Entry, Form, Sighting, entry_of, number_in
from pcaexact.inference.printed.terms_in_text import Term
from pcaexact.notation.tree import (
    Add,
    Call,
    Div,
    Grid,
    Mul,
    Name,
    Neg,
    Node,
    PlusMinus,
    Pow,
    Transpose,
    Tuple,
    names_in,
    rewritten,
    walk,
)  # fmt: skip
from pcaexact.notation.values import integer

_DEEPEST_BRACKETS = 3


def symbol_of(chain: Chain) -> str:
    """The name that a chain gives its value. `λ_1/(λ_1 + λ_2)` is spelled as the share that it is."""
    for term in chain.terms[:-1] or chain.terms[:0]:
        node = term.untransposed
        if name := term.name_of(node):
            return name
        if isinstance(node, Pow) and node.exponent == integer(2) and (name := term.name_of(node.base)):
            return name + "²"
        if isinstance(node, Div) and isinstance(node.right, Add):
            stem, indices, _ = meaning_of(term.name_of(node.left))
            if stem == "λ" and indices:
                return f"EVR_{indices[0]}"
        if node and len(term.names) <= 2 and (gram := _gram(node)):
            return gram
    return ""


def names_of(chain: Chain) -> tuple[str, ...]:
    names = (
        name + "ᵀ" * isinstance(term.node, Transpose)
        for term in chain.terms
        if (name := term.name_of(term.untransposed))
    )
    return tuple(names)


def _gram(node: Node) -> str:
    """Whether it is a matrix times its own transpose, perhaps with a factor."""
    factors = _factors(node)[-2:]
    if len(factors) == 2 and all(
        isinstance(part, Name | Transpose) for factor in factors for part in walk(factor)
    ):
        return "AᵀA" if factors[0] == Transpose(factors[1]) else "AAᵀ" * (factors[1] == Transpose(factors[0]))
    return ""


def _factors(node: Node) -> list[Node]:
    return (
        [*_factors(node.left), node.right]
        if isinstance(node, Mul)
        else _factors(node.left)
        if isinstance(node, Div)
        else [node]
    )


def sightings_in(chain: Chain, label: Label) -> Iterator[Sighting]:
    is_equation = any(term.node == integer(0) for term in chain.terms) and len(chain.terms) > 1
    equals_a_number = any(t.node and number_in(t.node) and t.node != integer(0) for t in chain.terms)
    result: Sighting | None = None
    is_worked = False
    for term, relation in zip(chain.terms, chain.relations, strict=True):
        if not any(lexeme.kind == "number" for lexeme in term.lexemes):
            continue
        if named := list(_named_items(chain.terms[0], term, label)):
            yield from named
            continue
        yield from _summands(term, label)
        found = _whole(term, label, is_equation) if term.node else None
        if found and found.form == "polynomial" and equals_a_number:
            continue
        if found:
            found.follows_from_arithmetic, found.is_approximate = is_worked, relation == "≈"
            found.is_final = term is chain.terms[-1] or bool(chain.terms[-1].names)
            result = result if found.shape else found
            yield from [found] if found.shape else []
        if not found or found.form == "polynomial":
            yield from _operands(term, label, 0)
        if not found and term is chain.terms[-1] and relation:
            yield from _worked(term, label)
        is_worked |= bool(term.node and not term.names and (not found or not found.shape))
    others = (term.node for term in chain.terms if term.node and not isinstance(term.node, Name))
    if result and not (is_equation and any("lambda" in names_in(node) for node in others)):
        yield result


def _summands(term: Term, label: Label) -> Iterator[Sighting]:
    """The total variance may be the only place where a text lists its eigenvalues."""
    if "total" in label.roles and isinstance(term.node, Add) and len(term.node.terms) > 2:
        found = _from_nodes(
            term.node.terms, (len(term.node.terms),), term, Label(roles={"eigenvalue": 3}), "value"
        )
        if found and sorted(found.values, reverse=True) == list(found.values):
            yield found


def _named_items(names: Term, values: Term, label: Label) -> Iterator[Sighting]:
    """`(λ_1, v_1) = (6, (2, 1))` states two things."""
    if (
        isinstance(names.node, Tuple)
        and isinstance(values.node, Tuple)
        and not _literal(values.node, values, label, "value")
    ):
        for name, item in zip(map(names.name_of, names.node.items), values.node.items, strict=False):
            own = replace(label_of(name, (), (), is_attached=True), is_hedged=label.is_hedged)
            if name and (
                found := _literal(item, values, own, "value") or _from_nodes([item], (), values, own, "value")
            ):
                yield found


def _worked(term: Term, label: Label) -> Iterator[Sighting]:
    found = estimate(term.node) if term.node and not term.is_cut_off else None
    if term.node and found and not found.has_lambda and found.value.size > 1 and label.symbol:
        lexeme, cells = term.lexeme_at(term.node), zip(found.value.flat, found.radius.flat, strict=True)
        entries = [Entry(term.node, lexeme, value, radius) for value, radius in cells]
        yield Sighting(entries, tuple(size for size in found.value.shape if size > 1), label, "worked")


def _whole(term: Term, label: Label, is_equation: bool) -> Sighting | None:
    node = term.node
    assert node is not None
    node = node.offset if isinstance(node, PlusMinus) and node.centre is None else node
    if found := _literal(node, term, label, "value"):
        return found
    if term.names:
        return None if is_equation or not label.symbol else _linear_form(node, term, label)
    if "lambda" in names_in(node):
        return _polynomial(node, term, label)
    if any(isinstance(part, PlusMinus) for part in walk(node)):
        return _from_nodes([rewritten(node, _plus), rewritten(node, _minus)], (2,), term, label, "value")
    entry = None if term.is_cut_off else entry_of(node, term.lexeme_at(node))
    return Sighting([entry], (), label) if entry else None


def _plus(node: Node) -> Node:
    return (
        Add((node.centre, node.offset), span=node.span)
        if isinstance(node, PlusMinus) and node.centre
        else node
    )


def _minus(node: Node) -> Node:
    return _plus(replace(node, offset=Neg(node.offset))) if isinstance(node, PlusMinus) else node


def _literal(node: Node, term: Term, label: Label, form: Form) -> Sighting | None:
    """A vector or a matrix that is written out, perhaps transposed or with a factor."""
    match node:
        case Tuple(items):
            return _from_nodes(items, (len(items),), term, label, form)
        case Grid(rows):
            sizes = tuple(size for size in (len(rows), len(rows[0])) if size > 1)
            if "lambda" in names_in(node):
                return _shifted(node, term, label)
            return _from_nodes(node.children(), sizes, term, label, form)
        case Call("diag", (Tuple() as diagonal,)):
            return _literal(diagonal, term, label, form)
        case Transpose(Grid(rows)):
            return _literal(Grid(tuple(zip(*rows, strict=True))), term, label, form)
        case Transpose(operand):
            return _literal(operand, term, label, form)
        case Neg(operand) if not number_in(node):
            return _scaled(integer(-1), operand, term, label, form)
        case Div(left, right):
            return _scaled(Div(integer(1), right), left, term, label, form)
        case Mul(left, right) if _has_literal(right):
            return _scaled(left, right, term, label, form)
        case Mul(left, right):
            return _scaled(right, left, term, label, form)
    return None


def _has_literal(node: Node) -> bool:
    return any(isinstance(part, Tuple | Grid) for part in walk(node))


def _scaled(factor: Node, node: Node, term: Term, label: Label, form: Form) -> Sighting | None:
    if _has_literal(factor) or names_in(factor) or not (found := _literal(node, term, label, form)):
        return None
    entry = entry_of(Mul(factor, found.factor.node, "×") if found.factor else factor, found.first)
    return replace(found, factor=entry) if entry and entry.value and found.form != "shifted" else None


def _from_nodes(
    nodes: Sequence[Node], shape: tuple[int, ...], term: Term, label: Label, form: Form
) -> Sighting | None:
    entries = []
    for node in nodes:
        if not (entry := entry_of(node, term.lexeme_at(node))):
            return None
        entries.append(entry)
    return Sighting(entries, shape, label, form)


def _shifted(node: Grid, term: Term, label: Label) -> Sighting | None:
    """`[[5 - λ, 2], [2, 2 - λ]]` shows the matrix once more, and so does its negative."""
    found, size = estimate(node), len(node.rows)
    if not found or found.value.shape != (2, size, size) or abs(abs(found.value[1]).sum() - size) > 1e-6:
        return None
    values = (found.value[0] * -found.value[1, 0, 0].round()).round(11).flat
    cells = zip(node.children(), values, found.radius[0].flat, strict=True)
    entries = [Entry(cell, term.lexeme_at(cell), value, radius) for cell, value, radius in cells]
    return Sighting(
        entries,
        (size, size),
        replace(label, roles={"covariance": 4}),
        "shifted",
        is_multiple=found.value[1, 0, 0] > 0,
    )


def _polynomial(node: Node, term: Term, label: Label) -> Sighting | None:
    found = estimate(node)
    if (
        not found
        or found.value.shape[1:] != (1, 1)
        or len(found.value) < 3
        or abs(found.value[:-1]).max() < 1e-9
    ):
        return None
    lead, lexeme = float(found.value[-1, 0, 0]), term.lexeme_at(node)
    coefficients = zip(found.value.flat[:-1], found.radius.flat[:-1], strict=True)
    entries = [Entry(node, lexeme, value / lead, radius / abs(lead)) for value, radius in coefficients]
    return Sighting(
        entries,
        (len(entries),),
        replace(label, roles={"polynomial": 7}, key="det"),
        "polynomial",
        is_multiple=abs(abs(lead) - 1) > 1e-6,
    )


def _linear_form(node: Node, term: Term, label: Label) -> Sighting | None:
    """`0.89 X_1 + 0.45 X_2` and `(0.89, 0.45) X` both state the vector of coefficients."""
    is_component = len(label.indices) == 1 and "direction" in label.roles
    label = replace(label, roles={"direction": 7 if is_component else 4})
    if isinstance(node, Mul) and isinstance(node.right, Name):
        found = _literal(node.left, term, label, "value")
        return found if found and len(found.shape) == 1 else None
    summands = [_coefficient(part) for part in node.terms] if isinstance(node, Add) else []
    names = [term.name_of(name) for _, name in summands]
    indices = [meaning_of(name)[1] for name in names]
    if len(set(names) - {"", "λ"}) < max(len(names), 2) or indices != sorted(indices):
        return None
    coefficients = [coefficient for coefficient, _ in summands]
    return _from_nodes(coefficients, (len(names),), term, label, "value")


def _coefficient(node: Node) -> tuple[Node, Node | None]:
    if isinstance(node, Neg):
        coefficient, name = _coefficient(node.operand)
        return Neg(coefficient, span=coefficient.span), name
    return (node.left, node.right) if isinstance(node, Mul) else (node, None)


def _operands(term: Term, label: Label, depth: int) -> Iterator[Sighting]:
    label = Label(is_hedged=label.is_hedged, roles=label.roles if term.lexemes[0].zone == "code" else {})
    if term.node is None:
        for group in term.groups() if depth < _DEEPEST_BRACKETS else ():
            yield from _operands(group, label, depth + 1)
        return
    waiting = [term.node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Tuple | Grid) and (found := _literal(node, term, label, "operand")):
            yield from [found] if found.shape else []
        else:
            numbers = [
                item
                for item in node.children()
                if isinstance(node, Tuple) and (n := number_in(item)) and n.unit
            ]
            yield from filter(None, (_from_nodes([item], (), term, label, "value") for item in numbers))
            waiting += reversed(node.children())
