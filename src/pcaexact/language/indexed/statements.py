"""A line as what must hold: its links, for which indices, and under which hypotheses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from pcaexact.errors import InputError, Undecided
from pcaexact.language.algebraic_form import size_of
from pcaexact.language.indexed.bounds import counted_upwards, domain_of
from pcaexact.language.indexed.families import EVERY_OUTCOME, OUTCOME
from pcaexact.language.indexed.moments import random_degree
from pcaexact.language.links import ORDERS, Link, read
from pcaexact.language.sizes import Condition, Domain, Size, at_most, equal, indices_of, minus, plus
from pcaexact.language.terms import Assertion, Fact, Op, Term, subterms, that, with_indices, with_values
from pcaexact.notation import tree
from pcaexact.notation.parser import STATEMENTS
from pcaexact.notation.printer import text
from pcaexact.notation.tree import Claim, Node, Relation, is_run

if TYPE_CHECKING:
    from pcaexact.language.indexed.indexed_terms import IndexedElaborator

_RELATION_OF = {
    Fact.ZERO: Relation.EQUAL,
    Fact.NONZERO: Relation.UNEQUAL,
    Fact.SEMIDEFINITE: Relation.AT_LEAST,
    Fact.POSITIVE: Relation.GREATER,
}


class Step(NamedTuple):
    link: Link
    over: Domain = Domain()
    """The indices that it binds by itself, as dots do."""
    labels: tuple[str, ...] = ()
    """What its two sides are called, where they are not the written ones."""
    witness: Term | None = None
    """What is said to reach the optimum in it."""

    @property
    def assertion(self) -> Assertion:
        """Under `∝` and `≈`, it holds the two sides as if they were equal."""
        left, relation, right = self.link.head, self.link.relation, self.link.term
        if relation == "psd" and left.is_square:
            return replace(that(left, Fact.SEMIDEFINITE), over=self.over)
        if relation not in ORDERS:
            return Assertion(
                Fact.NONZERO if relation is Relation.UNEQUAL else Fact.ZERO, left, right, self.over
            )
        fact = Fact.POSITIVE if relation in (Relation.LESS, Relation.GREATER) else Fact.SEMIDEFINITE
        sides = (left, right) if relation in (Relation.GREATER, Relation.AT_LEAST) else (right, left)
        return Assertion(fact, *sides, self.over)


class Statement(NamedTuple):
    """For all free indices in `over`, each step follows from the hypotheses beside it."""

    over: Domain
    steps: list[tuple[Sequence[Step], Step]]
    is_guessed: bool


def conditions_from(assertion: Assertion) -> tuple[Condition, ...] | None:
    """The same, if it only compares sizes and indices."""
    a, b = size_of(assertion.left), size_of(assertion.right)
    if a is None or b is None or assertion.over.indices:
        return None
    if assertion.fact in (Fact.ZERO, Fact.NONZERO):
        return equal(a, b) if assertion.fact is Fact.ZERO else (Condition(minus(a, b), is_unequal=True),)
    return (at_most(plus(b, int(assertion.fact is Fact.POSITIVE)), a),)


def check_supposable(step: Step) -> None:
    """An instance must be able to show that it holds. Of random things, second moments must say it."""
    link = step.link
    if not step.over.is_finite:
        raise Undecided("an index in it has no last value")
    if OUTCOME in step.over.indices and (
        link.relation in ORDERS or max(map(random_degree, (link.head, link.term))) > 1
    ):
        raise Undecided(
            "outside `E`, `Var` and `Cov`, only a linear equation can be supposed of random things"
        )


class Reader:
    def __init__(self, elaborator: IndexedElaborator, guess: Size | None = None) -> None:
        self._elaborator, self._guess = elaborator, guess
        self.is_guessed = False

    def statement(self, claim: Claim) -> Statement:
        arrows = list(
            self._arrows(replace(claim, where=(), others=tuple(replace(c, where=()) for c in claim.others)))
        )
        steps: list[tuple[Sequence[Step], Step]] = [
            (before, step) for before, after in arrows for step in after
        ]
        stated = self._elaborator.conditions(claim.where)
        everything = [each for before, step in steps for each in (*before, step)]
        free = indices_of(*(c.gap for c in stated)).union(*(step.assertion.indices for step in everything))
        return Statement(_domain(sorted(free), stated, everything), steps, self.is_guessed)

    def _arrows(self, claim: Claim) -> Iterator[Sequence[list[Step]]]:
        """Each is hypotheses, and what follows from them. Each arrow of a chain stands by itself."""
        terms = claim.terms
        if isinstance(logic := terms[0], tree.Implication):
            sides = [[step for part in side for step in self.steps(part)] for side in logic.sides]
            for pair, arrow in zip(pairwise(sides), logic.arrows, strict=True):
                yield from (pair[::way] for way in {"⟹": (1,), "⟸": (-1,), "⟺": (1, -1)}[arrow])
            yield from [] if logic.arrows else [([], sides[0])]
        elif sum(map(_is_argument, terms)) > 1:
            for (a, b), relation in zip(pairwise(terms), claim.relations, strict=True):
                link = Claim((a, b), (relation,), claim.text)
                yield from (
                    self._same_points(link) if _is_argument(a) and _is_argument(b) else self._arrows(link)
                )
        else:
            yield [], self.steps(claim)

    def _same_points(self, claim: Claim) -> Iterator[Sequence[list[Step]]]:
        """`argmin f = argmax g` says that a point reaches the one just when it reaches the other."""
        names = {self._elaborator.variable_of(node) for node in claim.terms if isinstance(node, tree.Optimum)}
        if len(names) > 1 or names <= self._elaborator.assumed:
            raise Undecided("two optima are compared only in one variable, of which nothing is assumed")
        point = tree.Name(names.pop())
        sides = [self.steps(replace(claim, terms=(point, node))) for node in claim.terms]
        yield from (sides, sides[::-1])

    def steps(self, claim: Claim) -> list[Step]:
        return [_almost_surely(_without_signs(step)) for step in self._chain(claim)]

    def _chain(self, claim: Claim) -> Iterator[Step]:
        terms, relations = claim.terms, claim.relations
        for k, node in enumerate(terms):
            if isinstance(node, tree.Over) and is_run(node):
                assert node.low and node.high
                first, last = (
                    tree.substituted(node.body, {node.index: end}) for end in (node.low, node.high)
                )
                before = replace(claim, terms=(*terms[:k], first), relations=relations[:k], others=())
                after = replace(claim, terms=(last, *terms[k + 1 :]), relations=relations[k:], others=())
                yield from self._chain(before) if before.relations else ()
                yield self._run(node, claim)
                yield from self._chain(after) if after.relations else ()
                return
        if any(map(_is_argument, terms)):
            for pair, relation in zip(pairwise(terms), relations, strict=True):
                link = replace(claim, terms=pair, relations=(relation,), others=())
                yield from self._reached(link) if any(map(_is_argument, pair)) else self._chain(link)
            return
        if not relations and not (isinstance(terms[0], tree.Call) and terms[0].function in STATEMENTS):
            raise InputError("this claims nothing", span=terms[0].span, hint="add a relation such as `=`")
        reading = read(claim, self._elaborator, stepwise=True, guess=self._guess)
        self.is_guessed |= reading.is_guessed
        yield from map(Step, reading.links)

    def _run(self, run: tree.Over, claim: Claim) -> Step:
        """`a_1 ≥ … ≥ a_d` says a_i ≥ a_j wherever i comes before j."""
        elaborator, relation = self._elaborator, Relation(run.joint)
        if relation not in (*ORDERS, Relation.EQUAL):
            raise Undecided(f"dots cannot stand between two `{relation}`")
        assert run.low and run.high
        names = [f"{run.index}'", f"{run.index}''"]
        bodies = tuple(
            replace(tree.substituted(run.body, {run.index: tree.Name(name)}), span=run.span) for name in names
        )
        i, j = map(elaborator.new_index, "ij")
        with elaborator.binding(dict(zip(names, (i, j), strict=True))):
            (step,) = self._chain(Claim(bodies, (relation,), claim.text))
        first, last = elaborator.size_in(run.low), elaborator.size_in(run.high)
        low, high = counted_upwards(i, first, last, step.link.head)
        a, b = (i, j) if low == first else (j, i)
        strict = int(relation in (Relation.LESS, Relation.GREATER))
        over = Domain((i, j), (at_most(low, a), at_most(plus(a, strict), b), at_most(b, high)))
        labels = tuple(text(tree.substituted(run.body, {run.index: tree.Name(name)})) for name in "ij")
        return Step(step.link, over, labels)

    def _reached(self, claim: Claim) -> Iterator[Step]:
        """`t ∈ argmax f` says that t meets the constraints, and that f is at its maximum there."""
        point, node = sorted(claim.terms, key=_is_argument)
        if claim.relations != (Relation.EQUAL,) or _is_argument(point) or not isinstance(node, tree.Optimum):
            raise Undecided("`argmax` and `argmin` are read as in `w ∈ argmax f`")
        value, optimum = (self._elaborator.expression(n) for n in (point, replace(node, is_argument=False)))
        variable, objective = optimum.parts
        if OUTCOME in value.indices:
            raise Undecided("an optimum is not reached at something random")
        if value.shape != variable.shape:
            raise InputError("this has not the shape of the variable", span=point.span)
        for constraint in optimum.constraints:
            at = constraint.changed(partial(with_values, values={variable: value}))
            link = Link(at.left, _RELATION_OF[at.fact], at.right, (point, node))
            if at.fact is Fact.SEMIDEFINITE and not at.left.is_scalar:
                link = Link(at.left - at.right, "psd", at.right, (point, node))
            yield Step(link, at.over, ("one side of a constraint", "the other"))
        link = Link(with_values(objective, {variable: value}), Relation.EQUAL, optimum, (point, node))
        yield Step(link, labels=("the objective there", "its optimum"), witness=value)

    def constraints(self, claims: Sequence[Claim]) -> list[Assertion]:
        """Under `max`. An index that one of them limits, as in `u_jᵀw = 0, j < k`, is bound there."""
        steps = [step for claim in claims for step in self.steps(claim)]
        limits = [conditions_from(step.assertion) for step in steps]
        stated = [c for conditions in limits for c in conditions or ()]
        proper = [step for step, conditions in zip(steps, limits, strict=True) if conditions is None]
        bound = indices_of(*(c.gap for c in stated)) & frozenset().union(
            *(s.assertion.indices for s in proper)
        )
        if any(bound.isdisjoint(indices_of(c.gap)) for c in stated):
            raise Undecided("a condition under `max` or `min` is on nothing that varies there")
        found = []
        for step in proper:
            check_supposable(step)
            if step.link.relation in (Relation.APPROX, Relation.PROPORTIONAL) or step.link.either_sign:
                raise Undecided("`≈` and `∝` cannot constrain an optimum")
            own = _domain(sorted(bound), stated, proper) if bound & step.assertion.indices else Domain()
            moved = {index: self._elaborator.new_index("j") for index in own.indices}
            over = Domain(tuple(map(str, moved.values())), tuple(c.at(moved) for c in own.conditions))
            assertion = step.assertion.changed(partial(with_indices, values=moved))
            found.append(replace(assertion, over=over.joined(step.over)))
        return found


def _is_argument(node: Node) -> bool:
    return isinstance(node, tree.Optimum) and node.is_argument


def _domain(free: Sequence[str], stated: Sequence[Condition], steps: Sequence[Step]) -> Domain:
    parts = [(step.over, side) for step in steps for side in (step.link.head, step.link.term)] if free else []
    for over, side in parts:  # what stands under an optimum limits the free indices too
        for optimum in (term for term in subterms(side) if term.op is Op.OPTIMUM and term.indices):
            parts += [(over.joined(c.over), term) for c in optimum.constraints for term in (c.left, c.right)]
            parts.append((over, optimum.parts[1]))
    return domain_of(free, stated, parts)


def _without_signs(step: Step) -> Step:
    """For numbers and vectors, a = ±b says just that aaᵀ = bbᵀ."""
    link = step.link
    is_plain = link.head.shape == link.term.shape and not (link.head.has_decimals or link.term.has_decimals)
    if not (link.either_sign and link.relation is Relation.EQUAL and is_plain and 1 in link.head.shape):
        return step
    a, b = (side if side.shape[1] == 1 else side.T for side in (link.head, link.term))
    labels = ("one side times its transpose", "the other times its transpose")
    return step._replace(link=replace(link, head=a * a.T, term=b * b.T, either_sign=False), labels=labels)


def _almost_surely(step: Step) -> Step:
    if OUTCOME not in step.link.head.indices | step.link.term.indices:
        return step
    if step.link.relation in (Relation.UNEQUAL, Relation.PROPORTIONAL):
        raise Undecided(f"`{step.link.relation}` between random things may mean always or sometimes")
    return step._replace(over=step.over.joined(EVERY_OUTCOME))
