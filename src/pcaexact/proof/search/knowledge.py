"""All that is proved so far, sorted so that the search can use it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy
from itertools import combinations_with_replacement, pairwise, product
from typing import NamedTuple

from pcaexact.language.functions import DET, DIAGONAL, INVERSE, LOG, RANK, SPREAD
from pcaexact.language.sizes import Condition, Domain, implies, indices_of
from pcaexact.language.terms import Fact, Op, Size
from pcaexact.proof.kernel import axioms, rules
from pcaexact.proof.kernel.letters import apply
from pcaexact.proof.kernel.polynomials import Algebra, Poly
from pcaexact.proof.kernel.rules import Theorem
from pcaexact.proof.search.axes_in_play import about
from pcaexact.proof.search.monomials import applications, characters_in, first, without
from pcaexact.proof.search.rewriting import Rewriting, difference, scaled


class Inverse(NamedTuple):
    """What is proved of M and its inverse X."""

    regular: Theorem  # det(M) ≠ 0
    right: Theorem  # MX = I
    left: Theorem  # XM = I


class Knowledge:
    def __init__(self, algebra: Algebra) -> None:
        self.algebra = algebra
        self.conditions: frozenset[Condition] = frozenset()
        """On sizes and indices."""
        self.generals: dict[Theorem, Domain] = {}
        """What holds for all indices in a domain."""
        self.is_pointwise = False
        """Whether the goal is about single entries, so that those need not be made into matrices."""
        self.summands: dict[tuple[Poly, Domain], Domain] = {}
        """The terms of the sums that the author wrote, and the sums that each stands in."""
        self.rewriting = Rewriting(algebra)
        self.equations: dict[Poly, Theorem] = {}
        self.nonzero: dict[Poly, Theorem] = {}
        self.signs: dict[Poly, Theorem] = {}
        """The scalars that are positive or at least zero."""
        self.semidefinite: dict[Poly, Theorem] = {}
        self.inverses: dict[str, Inverse] = {}
        self.characters: dict[str, None] = {}
        self.opens_functions = False
        """Whether determinants, ranks and powers matter for more than the existence of an inverse."""
        self.done: dict[object, None] = {}
        """Marks for the one-off steps that were taken."""
        self.written: dict[Poly, None] = {}
        """What the author wrote as parts of the line, which hints at the proof."""
        self.grams: dict[Poly, Callable[[Knowledge], Theorem | None]] = {}
        """How to show that it is semidefinite, if it was written so that this is plain."""
        self.named: dict[Poly, Callable[[Knowledge], Theorem | None]] = {}
        """The same for matrices that the author has named."""
        self.pairs: dict[tuple[Poly, Poly], None] = {}
        """The columns a and b of each sum of products a_i b_i."""
        self.products: dict[tuple[Poly, Poly], None] = {}
        self.sums: dict[tuple[Poly, Poly], None] = {}

    def fork(self) -> Knowledge:
        first(self.algebra, lambda: self.rewriting.complete(0, 0))
        other = copy(self)
        vars(other).update(
            {name: dict(table) for name, table in vars(self).items() if isinstance(table, dict)}
        )
        other.rewriting = self.rewriting.fork()
        return other

    def once(self, *mark: object) -> bool:
        is_new = mark not in self.done
        self.done[mark] = None
        return is_new

    def allows(self, theorem: Theorem, over: Domain = Domain()) -> bool:
        """Whether its conditions are met."""
        given = self.conditions.union(over.conditions)
        return all(implies(given, source.condition) for source in theorem.sources if source.condition)

    def restrict(self, conditions: Iterable[Condition]) -> None:
        if new := [condition for condition in conditions if condition not in self.conditions]:
            self.conditions = self.conditions.union(new)
            self.rewriting.restrict(self.conditions)
            for character in list(self.characters):
                self._place(character, is_new=False)
            self._count()

    def _count(self) -> None:
        """A condition is a fact about numbers, once its indices stand as numbers."""
        meanings = map(self.algebra.meanings.__getitem__, self.characters)
        numbers = {meaning.at[0] for meaning in meanings if meaning.op is Op.VARIABLE}
        for condition in sorted(self.conditions, key=str):
            named = indices_of(condition.gap)
            if (not named or named & numbers) and self.once("counted", condition):
                self.learn(fact := axioms.counted(self.algebra, condition))
                if (opposite := self.signs.get(-fact.poly)) and not condition.is_unequal:
                    self.learn(rules.squeezed(fact, opposite))
                elif not condition.is_unequal:  # n > 1 is held as n - 2 ≥ 0, and it is n - 1 that divides
                    self.learn(rules.added(fact, rules.number(self.algebra, 1)))

    @property
    def facts(self) -> list[Theorem]:
        return [*self.equations.values(), *self.signs.values(), *self.semidefinite.values()]

    @property
    def has_prefixes(self) -> bool:
        return any(self.algebra.meanings[character].op is Op.PREFIX for character in self.characters)

    def learn(self, *facts: Theorem | None) -> None:
        for theorem in filter(None, facts):
            poly = theorem.poly
            if (not poly and not theorem.shows(Fact.NONZERO)) or not self.once(theorem.fact, poly):
                continue
            self.meet(poly, matters=theorem.fact is not Fact.NONZERO)
            if theorem.fact is Fact.ZERO:
                self.equations[poly] = theorem
                self.rewriting.add(self._without_leading_reciprocal(theorem))
            elif theorem.fact is Fact.NONZERO:
                self.nonzero[poly] = theorem
                if not applications(self.algebra, characters_in(poly), DET):
                    self.learn(axioms.length(theorem))
            elif not poly.is_scalar:
                self.semidefinite[poly] = theorem
                self.learn(axioms.symmetry(theorem))
            elif theorem.fact is Fact.POSITIVE:
                self.signs[poly] = self.nonzero[poly] = theorem
                if axioms.is_whole(poly):
                    self.learn(axioms.whole(theorem))
            else:
                self.signs.setdefault(poly, theorem)

    def _without_leading_reciprocal(self, zero: Theorem) -> Theorem:
        """A rule that starts with 1/(n - 1) would match too little."""
        order = self.rewriting.order
        for character in order.lead(zero.poly)[0] if zero.poly else "":
            if character in self.inverses and not order.eliminating(zero.poly):
                divisor, excess = self.clearing(zero.poly, character)
                return self._without_leading_reciprocal(difference(rules.multiple(divisor, zero), excess))
        return zero

    def clearing(self, poly: Poly, reciprocal: str) -> tuple[Poly, Theorem]:
        """The divisor p, and the equation to take from p times the polynomial so that 1/p cancels once."""
        regular, definition, _ = self.inverses[reciprocal]
        over = {
            (rest, w): c for (s, w), c in poly.terms.items() if (rest := without(s, reciprocal)) is not None
        }
        return regular.poly, rules.multiple(None, definition, Poly(self.algebra, poly.shape, over))

    def learn_inverse(self, a: Poly, regular: Theorem) -> None:
        facts = axioms.inverse(a, regular)
        self.learn(regular, *facts)  # before it is listed below, or it would be cleared of itself
        inverse = apply(INVERSE, a)
        self.products[a, inverse] = None
        for character in characters_in(inverse):
            self.inverses[character] = Inverse(regular, *facts)

    def meet(self, poly: Poly, *, matters: bool = False) -> None:
        """Learn what holds outright of each new character."""
        algebra = self.algebra
        for scalars, _ in poly.terms if matters else ():
            dets = applications(algebra, filter(algebra.meanings.__contains__, scalars), DET)
            self.products |= {(a, b): None for (_, a), (_, b) in pairwise(dets) if a.shape == b.shape}
        for character in characters_in(poly):
            self.opens_functions |= matters and algebra.meanings[character].op in (DET, RANK, LOG, Op.RAISE)
            if character in self.characters:
                continue
            self.characters[character] = None
            meaning, own = algebra.meanings[character], algebra.of(character)
            if meaning.op is Op.SIZE:
                at_least_one = axioms.size_bound(algebra, str(meaning.label))
                self.learn(at_least_one, rules.added(at_least_one, rules.number(algebra, 1)))
            elif meaning.op is Op.POWER and meaning.argument is not None:
                self.learn(axioms.power_step(meaning.argument, str(meaning.label)))
            elif meaning.op is Op.ONES:
                self.learn(axioms.count(algebra, own.shape[0]))
            elif meaning.op is SPREAD and meaning.argument is not None:
                self.learn(axioms.spread(meaning.argument))
            elif meaning.op is Op.VARIABLE:
                self._count()
            if not own.is_scalar and (character in algebra.diagonals or meaning.op is Op.ONES):
                self._relate_diagonals(own.shape[0])
            self._place(character, is_new=True)
            if meaning.argument is not None and algebra.indices[character] and meaning.op is not Op.OVER:
                self.meet(meaning.argument)  # so that what is known of all indices is known of its own

    def _place(self, letter: str, *, is_new: bool) -> None:
        """Learn what depends on the conditions."""
        algebra, rewriting = self.algebra, self.rewriting
        if algebra.meanings[letter].op is Op.SIZE:
            self.learn(*filter(self.allows, [axioms.size_value(algebra, algebra.meanings[letter].at[0])]))
        elif rewriting.structure.is_structural(letter) and algebra.shapes[letter] != (1, 1):
            self.learn(*filter(self.allows, list(about(self, letter))))
            others = [c for c in self.characters if rewriting.structure.is_structural(c)] if is_new else []
            for a, b in product(
                {letter: 0, algebra.flip(letter): 0}, dict.fromkeys([*others, *map(algebra.flip, others)])
            ):
                if algebra.shapes[a][1] == algebra.shapes[b][0] != 1:
                    for word in dict.fromkeys((a + b, algebra.flip(a + b))):
                        rewriting.relate(word)

    def _relate_diagonals(self, size: Size) -> None:
        algebra = self.algebra
        here = [c for c in self.characters if algebra.shapes[c][0] == size]
        diagonals = [algebra.of(c) for c in here if c in algebra.diagonals]
        made = applications(algebra, here, SPREAD)
        for at, a in enumerate(diagonals):
            if made:  # their rules must meet the structure's 𝟙ᵀD𝟙 = tr(D)
                self.learn(*(axioms.diagonal_sum(a * b) for b in [a**0, *diagonals[: at + 1]]))
        for _, whole in applications(algebra, here, DIAGONAL):
            weights = (a * b for a, b in combinations_with_replacement([whole**0, *diagonals[:5]], 2))
            self.learn(*(axioms.diagonal_part(whole, weight) for weight in weights))

    def simplest(self, poly: Poly) -> Poly:
        self.rewriting.complete(0, 0)
        return poly + self.rewriting.reduction(poly).poly

    def vanishing(self, poly: Poly) -> Theorem | None:
        """A proof that it is zero, by rewriting alone."""
        nothing = rules.combination(poly, [])
        return self.restated(nothing, poly) if poly else nothing

    def restated(self, theorem: Theorem | None, poly: Poly) -> Theorem | None:
        """The same fact about `poly`, if rewriting shows that to be the same thing."""
        if theorem is None or theorem.poly.shape != poly.shape:
            return None
        self.rewriting.complete(0, 0)
        gap = poly - theorem.poly
        reduction = self.rewriting.reduction(gap)
        return None if gap + reduction.poly else rules.moved(theorem, scaled(reduction, -1))
