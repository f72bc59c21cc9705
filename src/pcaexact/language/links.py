"""A claim as links, each between a true value and a term that is compared with it.

Terms joined by `=` and `≈` form a run with one true value, that of its head. Every other term of the run
is compared with the head and not with its neighbour, so rounding cannot drift. Other relations join heads.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from pcaexact.errors import InputError, Span, Undecided
from pcaexact.language import given_names
from pcaexact.language.authors.unrolling import instances
from pcaexact.language.elaboration import Elaborator, lists_entries, zero_like
from pcaexact.language.functions import DET, INVERSE, SPREAD, TRACE
from pcaexact.language.terms import Op, Size, Term, number, shape_text
from pcaexact.notation.tree import Call, Claim, Implication, Node, PlusMinus, Relation, is_run

EQUALITIES = (Relation.EQUAL, Relation.APPROX)
ORDERS = (Relation.LESS, Relation.AT_MOST, Relation.GREATER, Relation.AT_LEAST)


@dataclass(frozen=True, slots=True)
class Link:
    head: Term
    relation: Relation | Literal["symmetric", "psd"]
    """A statement such as `psd(A)` has A as its head, and Aᵀ as its term."""
    term: Term
    nodes: tuple[Node, Node]
    """The head and the term as they are written."""
    is_middle: bool = False
    """Whether a later term of the same run follows."""
    either_sign: bool = False
    """Whether the term has a `±` before it."""

    @property
    def states_value(self) -> bool:
        return self.relation in EQUALITIES or self.relation is Relation.PROPORTIONAL

    @property
    def prints_value(self) -> bool:
        """Whether it gives a quantity a written-out value."""
        return self.states_value and bool(self.head.quantities) and not self.term.quantities

    @property
    def span(self) -> Span:
        starts, ends = zip(*(node.span for node in self.nodes), strict=True)
        return min(starts), max(ends)


class Reading(NamedTuple):
    links: list[Link]
    is_guessed: bool = False
    """Whether an `I` that met nothing was given one of several sizes."""
    glosses: tuple[str, ...] = ()
    """How its customary names were read."""


def read(
    claim: Claim, elaborator: Elaborator, *, stepwise: bool = False, guess: Size | None = None
) -> Reading:
    """Of two readings, the one whose shapes fit. With `stepwise`, an exact term heads the link after it."""
    for meant in (replace(claim, fallbacks=()), *claim.fallbacks) if claim.fallbacks else ():
        with suppress(InputError):
            if all(map(_fits, (reading := read(meant, elaborator, stepwise=stepwise, guess=guess)).links)):
                return reading
    fitting = []
    for spelling in (claim, *claim.others) if claim.others else ():
        with suppress(InputError, Undecided):
            if all(map(_fits, (reading := _read(spelling, elaborator, stepwise, guess)).links)):
                fitting.append(reading)
    if len(fitting) > 1:
        hint = "part entries with a comma and a space, and write decimals with a point"
        raise InputError("this can be read in two ways, and both fit", hint=hint, span=(0, len(claim.text)))
    return fitting[0] if fitting else _read(claim, elaborator, stepwise, guess)


def _fits(link: Link) -> bool:
    return link.head.shape == link.term.shape or link.head.op is Op.VARIABLE


def _read(claim: Claim, elaborator: Elaborator, stepwise: bool, guess: Size | None) -> Reading:
    if not (claim.has_indices and elaborator.given.has_given) or isinstance(claim.terms[0], Implication):
        return _read_chain(claim, elaborator, stepwise, guess)
    elaborator.start_line()
    chains = (_read_chain(each, elaborator, stepwise, guess) for each in instances(claim, elaborator))
    return Reading([link for chain in chains for link in chain.links], glosses=claim.glosses)


def _read_chain(claim: Claim, elaborator: Elaborator, stepwise: bool, guess: Size | None) -> Reading:
    if isinstance(claim.terms[0], Implication):
        raise Undecided("`⟹`, `⟺` and `and` are read only in a derivation")
    if claim.where or is_run(claim.terms[0]):
        raise Undecided("dots and `for` are not read entry by entry")
    elaborator.start_line()
    nodes, relations = claim.terms, claim.relations
    if not relations:
        call = nodes[0]
        assert isinstance(call, Call)
        a = elaborator.term(call.arguments[0])
        elaborator.fit(a, a.T)
        is_guessed = elaborator.finish_line([a], guess)
        statement: Literal["symmetric", "psd"] = "psd" if call.function == "psd" else "symmetric"
        return Reading([Link(a, statement, a.T, (call.arguments[0], call))], is_guessed, claim.glosses)
    signed = [isinstance(node, PlusMinus) and node.centre is None for node in nodes]
    sides = [
        elaborator.term(node.children()[0] if both else node)
        for node, both in zip(nodes, signed, strict=True)
    ]
    doubts = [
        (both, not side.quantities, _looks_printed(side)) for side, both in zip(sides, signed, strict=True)
    ]
    links: list[Link] = []

    def join(head: int, relation: Relation, term: int, is_middle: bool = False) -> None:
        link = Link(sides[head], relation, sides[term], (nodes[head], nodes[term]), is_middle)
        links.extend(_one_by_one(fitted(_with_signs(link, signed[head], signed[term]), elaborator)))

    def serves(k: int) -> bool:
        return stepwise and not sides[k].has_decimals

    starts = [0, *(k + 1 for k, relation in enumerate(relations) if relation not in EQUALITIES)]
    previous = 0
    for start, stop in zip(starts, [*starts[1:], len(nodes)], strict=True):
        head = start if serves(start) else min(range(start, stop), key=doubts.__getitem__)
        proportional = start and relations[start - 1] is Relation.PROPORTIONAL
        is_turned = proportional and doubts[head] < doubts[previous] and not serves(previous)
        truer, other = (head, previous) if is_turned else (previous, head)
        if start:
            join(truer, relations[start - 1], other)
        first = head
        for k in range(start, stop):
            if k != first:
                join(head, relations[k - (k > first)], k, first < k < stop - 1)
                head = k if serves(k) else head
        # In v ∝ a ∝ b, b too is compared with v. Sizes differ under ∝, so no other relation may skip a.
        drifts = proportional and stop < len(nodes) and relations[stop - 1] is Relation.PROPORTIONAL
        previous = truer if drifts and not serves(head) else head
    is_guessed = elaborator.finish_line([side for link in links for side in (link.head, link.term)], guess)
    return Reading(links, is_guessed, claim.glosses)


def _with_signs(link: Link, head_has_two: bool, term_has_two: bool) -> Link:
    """`±x` is x with either sign where a sign is free. Else it is the pair (x, -x), as in `λ_{1,2} = ±1`."""
    if not (head_has_two or term_has_two):
        return link
    plain, signed = (link.head, link.term) if term_has_two else (link.term, link.head)
    if not signed.is_scalar or (plain.is_scalar and (_free_signs(plain) or plain.names - {"lambda"})):
        return replace(link, either_sign=True)
    head, term = (
        Term(Op.PAIR, (2, 1), number(0), side) if has_two and side.is_scalar else side
        for side, has_two in ((link.head, head_has_two), (link.term, term_has_two))
    )
    return replace(link, head=head, term=term)


def _free_signs(term: Term) -> frozenset[bytes]:
    """The signed quantities that occur an odd number of times, so that the term turns with them."""
    if term.op is Op.QUANTITY:
        return frozenset([term.signature] if term.name in given_names.SIGNED else [])
    if term.op in (Op.SCALE, Op.PRODUCT):
        return _free_signs(term.parts[0]) ^ _free_signs(term.parts[1])
    keeps_sign = term.op in (DET, TRACE, INVERSE) or (
        isinstance(term.op, Op) and (term.op is not Op.POWER or term.count % 2)
    )
    parts = term.parts if keeps_sign and term.quantities & given_names.SIGNED else ()
    return frozenset().union(*map(_free_signs, dict.fromkeys(parts)))


def _one_by_one(link: Link) -> list[Link]:
    """`r ≠ ±1` and `2λ = 7 ± 5` say something of each of the two values."""
    is_equation = link.relation in EQUALITIES and "lambda" in link.head.names and bool(link.head.parts)
    if link.head.is_scalar and link.term.shape[1] == 1 and (is_equation or link.relation is Relation.UNEQUAL):
        if link.term.op is Op.PAIR:
            centre, offset = link.term.parts
            other = number(1) * link.head  # a head of its own, since this is another equation
            return [replace(link, term=centre + offset), replace(link, head=other, term=centre - offset)]
        if link.term.op is Op.BLOCKS and not is_equation:
            return [replace(link, term=value) for value in link.term.parts]
    return [link]


def fitted(link: Link, elaborator: Elaborator) -> Link:
    """With the sides in one shape, as far as the notation lets them take it."""
    head, term = link.head, link.term
    if head.shape != term.shape:
        head, term = zero_like(head, term), zero_like(term, head)
        if term.op is Op.ONES and head.is_scalar:  # an answer in bold
            elaborator.open.agree(term.shape[0], 1)
        if not elaborator.fit(head, term) and not term.quantities:
            head = _in_printed_shape(head, term, elaborator)
        # Only a printed row stands for a column.
        if not elaborator.fit(head, term) and _lie_across(head, term):
            if lists_entries(term):
                term = term.T
            elif lists_entries(head):
                head = head.T
            elaborator.fit(head, term)
        link = replace(link, head=head, term=term)
    if link.relation in ORDERS and (link.either_sign or not (head.is_scalar and term.is_scalar)):
        hint = "for the order of matrices, write `psd(A - B)`"
        if head.names or term.names:
            raise Undecided(f"`{link.relation}` compares numbers; {hint}")
        raise InputError(f"each side of `{link.relation}` must be one number", span=link.span, hint=hint)
    return link


def misfit(link: Link) -> str:
    return f"one side is {shape_text(link.head.shape)} and the other is {shape_text(link.term.shape)}"


def _lie_across(a: Term, b: Term) -> bool:
    return {tuple(size == 1 for size in side.shape) for side in (a, b)} == {(True, False), (False, True)}


def _in_printed_shape(head: Term, printed: Term, elaborator: Elaborator) -> Term:
    """A factor of the SVD is full, thin or reduced, as it is printed."""
    if head.op is Op.TRANSPOSE:
        return _in_printed_shape(head.T, printed.T, elaborator).T
    shapes = {printed.shape, printed.T.shape} if 1 in printed.shape else {printed.shape}
    with suppress(InputError):  # without data there is no n
        for shape in given_names.OTHER_SHAPES.get(head.name, ()) if head.op is Op.QUANTITY else ():
            if head.shape not in shapes and elaborator.given_shape(shape) in shapes:
                return Term(Op.QUANTITY, elaborator.given_shape(shape), name=head.name)
    return head


def _looks_printed(term: Term) -> bool:
    match term:
        case Term(Op.TRANSPOSE, (inside,)) | Term(
            Op.SCALE, (Term(Op.NUMBER, printed=None, value=-1), inside)
        ):
            return _looks_printed(inside)
    return bool(term.printed) or term.op is Op.BLOCKS or term.is_zero or may_round(term)


def may_round(term: Term) -> bool:
    """Whether a decimal stands as a value, an entry or a factor, and not only inside other arithmetic."""
    holds_values = term.op in (Op.SCALE, Op.TRANSPOSE, Op.BLOCKS, Op.PAIR, SPREAD)
    return term.has_decimals and (not term.parts or (holds_values and any(map(may_round, set(term.parts)))))
