"""Which eigenvector a step such as `(5 - 6)x + 2y = 0` is about.

It is one of those whose eigenvalues the author printed last, less any whose direction has followed. An
eigenvalue that is printed again is thereby picked. Where none is printed, it may be any.
"""

from collections.abc import Sequence
from dataclasses import replace

from pcaexact.checking.numeric.stated import untransposed
from pcaexact.language.authors.unknowns import CURRENT, IN_CURRENT
from pcaexact.language.functions import INVERSE
from pcaexact.language.links import Link
from pcaexact.language.terms import Op, Term, subterms
from pcaexact.notation.tree import Claim, Name, substituted


def is_step(claim: Claim) -> bool:
    return any(gloss.endswith(IN_CURRENT) for gloss in claim.glosses)


def about_component(claim: Claim, i: int) -> Claim:
    values = {CURRENT: Name(f"v_{i}"), "lambda": Name(f"lambda_{i}")}
    return replace(claim, terms=tuple(substituted(term, values) for term in claim.terms), fallbacks=())


class Steps:
    def __init__(self) -> None:
        self.current: list[int] = []
        """The latest first."""
        self._is_listing = False

    def follow(self, links: Sequence[Link], *, is_step: bool) -> None:
        heads = [untransposed(link.head) for link in links if link.prints_value]
        terms = subterms(*(side for link in links for side in (link.head, link.term))) if is_step else heads
        named = [i for term in terms for i in _eigenvalues_in(term)]
        if found := {head.count for head in heads if head.op is Op.QUANTITY and head.name == "v"}:
            self.current = [i for i in self.current if i not in found]
        elif named:
            goes_on = self._is_listing and not is_step and {*named}.isdisjoint(self.current)
            self.current = list(dict.fromkeys([*named, *self.current] if goes_on else named))
        self._is_listing = bool(named and not found and not is_step) or (
            self._is_listing and not (found or is_step)
        )


def _eigenvalues_in(head: Term) -> Sequence[int]:
    if head.op is Op.BLOCKS:
        return [i for part in head.parts for i in _eigenvalues_in(part)]
    if head.op is Op.QUANTITY and head.name in ("lambda", "eigenvalues", "Lambda"):
        return [head.count] if head.count else range(1, int(head.shape[0]) + 1)
    return []


def is_homogeneous(link: Link) -> bool:
    """Whether it holds for a vector of any length if it holds for one."""
    return link.relation == "∝" or len(_degrees(link.head) | _degrees(link.term)) < 2


def _degrees(term: Term) -> set[float]:
    """Of its summands, in the entries of the eigenvector. Zero has none."""
    if not term.parts or ("v" not in term.quantities and term.op not in (Op.BLOCKS, Op.TRANSPOSE)):
        return set() if term.is_zero else {int(term.name == "v")}
    parts = list(map(_degrees, term.parts))
    if term.op in (Op.SCALE, Op.PRODUCT):
        return {a + b for a in parts[0] for b in parts[1]}
    if term.op in (Op.SUM, Op.BLOCKS):
        return set().union(*parts)
    factor = {Op.POWER: term.count, INVERSE: -1, Op.ENTRY: 1, Op.TRANSPOSE: 1}.get(term.op)
    return {factor * degree for degree in parts[0]} if factor else {0.5, 1.5}
