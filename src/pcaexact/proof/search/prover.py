"""The search for a proof. It is not trusted: whatever it finds is made of the kernel's steps."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations

from pcaexact.language.functions import DET, LAMBDA_MAX, LAMBDA_MIN, RANK, SPREAD, SQRT
from pcaexact.language.terms import Fact, Op
from pcaexact.proof.kernel import axioms, rules, theorems
from pcaexact.proof.kernel.letters import apply
from pcaexact.proof.kernel.polynomials import Poly
from pcaexact.proof.kernel.rules import Theorem
from pcaexact.proof.kernel.selectors import axis, ones
from pcaexact.proof.search.axes_in_play import selectors_in
from pcaexact.proof.search.consequences import draw_consequences, negated, plainly_nonzero
from pcaexact.proof.search.definitions import learn_entries
from pcaexact.proof.search.division import between_inverses, cleared, inverted, strict, undone
from pcaexact.proof.search.generals import catch_up
from pcaexact.proof.search.inequalities import Reach, bound
from pcaexact.proof.search.knowledge import Knowledge
from pcaexact.proof.search.monomials import applications, characters_in, factored, first
from pcaexact.proof.search.pointwise import by_cases, by_order, learn_signs_of_terms, on_diagonal
from pcaexact.proof.search.rewriting import scaled
from pcaexact.proof.search.spectral_choice import (
    by_eigenvalues,
    learn_best_subspaces,
    learn_order_of_squares,
    of_spectrum,
    orthonormal_letters,
)
from pcaexact.proof.search.squares import form
from pcaexact.proof.search.theorem_choice import open_functions, simplify_arguments

Attempt = Callable[[], Theorem | None]
DEPTH = 3  # of goals that are set up to prove other goals
_SIGNS = (Fact.SEMIDEFINITE, Fact.POSITIVE)
_ROUNDS = 7
_SHORTEST_OVERLAP = 6


class Prover:
    def __init__(self, known: Knowledge, *, wants_signs: bool = False) -> None:
        self.known, self.algebra = known, known.algebra
        self.wants_signs = wants_signs
        """Whether it is worth finding the signs of determinants and powers."""

    def aside(self) -> Prover:
        """A copy, for work that is to leave no trace."""
        return Prover(self.known.fork(), wants_signs=self.wants_signs)

    def prove(self, fact: Fact, goal: Poly, depth: int = DEPTH) -> Theorem | None:
        """At depth 0 only what is known already is used."""
        self.known.meet(goal, matters=True)
        first(self.algebra, partial(catch_up, self.known, wants_signs=self.wants_signs or fact in _SIGNS))
        as_written = self.known.grams.get(goal) if fact is Fact.SEMIDEFINITE else None
        if as_written and (plain := first(self.algebra, partial(as_written, self.known))):
            return plain
        if fact is Fact.ZERO:
            attempts = self._zero(goal, depth)
        elif fact is Fact.NONZERO:
            attempts = self._nonzero(goal, depth)
        else:
            attempts = self._sign(fact, goal, depth) if goal.is_scalar else self._semidefinite(goal, depth)
        return first(self.algebra, *attempts)

    def plain_sign(self, poly: Poly) -> Theorem | None:
        """That it is semidefinite, if what is known already shows so."""
        return self.prove(Fact.SEMIDEFINITE, poly, 0)

    def contradiction(self, depth: int = 1) -> Theorem | None:
        nothing = self.algebra.number(0)
        for size in dict.fromkeys(size for c in self.known.characters for size in self.algebra.shapes[c]):
            self.known.meet(self.algebra.size(size))
        attempts = [partial(self._growing, nothing, self._plain_contradiction)]
        reaches = (Reach.FORMS, Reach.WIDE)[:depth]
        return first(
            self.algebra, *attempts, *(partial(bound, self.known, Fact.POSITIVE, nothing, r) for r in reaches)
        )

    def _plain_contradiction(self) -> Theorem | None:
        for theorem in (rules.number(self.algebra, 1), *self.known.nonzero.values()):
            if zero := self.known.vanishing(-theorem.poly):
                return rules.moved(theorem, zero)
        return bound(self.known, Fact.POSITIVE, self.algebra.number(0), Reach.PLAIN)

    def _growing(self, goal: Poly, attempt: Attempt) -> Theorem | None:
        """Try again and again while more is deduced."""
        known = self.known
        longest = max([_SHORTEST_OVERLAP, *map(known.rewriting.order.length, goal.terms)])
        for turn in range(_ROUNDS):
            if found := attempt():
                return found
            grew = known.rewriting.complete(longest + turn, 3 << min(turn, 3))
            if grew and (found := attempt()):
                return found
            grew |= open_functions(self)
            if not (draw_consequences(known, goal) or grew or known.rewriting.complete(longest + _ROUNDS, 8)):
                return None
        return attempt()

    def _supposing(self, fact: Fact, goal: Poly, depth: int) -> Theorem | None:
        """The opposite of this fact, by contradiction."""
        other = self.aside()
        other.known.learn(rules.suppose(fact, goal))
        for diagonal in [p for p in self.known.semidefinite if len(p.terms) == 1 and self.known.generals][:2]:
            if regular := on_diagonal(other, Fact.NONZERO, apply(DET, diagonal), 0):  # a family is positive
                other.known.learn_inverse(diagonal, regular)
        for _, a in applications(self.algebra, characters_in(goal), DET):
            ranks = applications(self.algebra, self.known.characters, RANK)
            if fact is Fact.NONZERO or ranks:  # size and rank decide some determinants
                other.known.meet(apply(RANK, a))
                for character, _ in ranks:
                    other.known.done.pop(("opened", character), None)
                draw_consequences(other.known, goal)
        absurdity = other.contradiction(depth)
        return absurdity and rules.refuted(fact, goal, absurdity)

    def _by_entries(self, fact: Fact, goal: Poly, depth: int) -> Theorem | None:
        other = self.aside()
        return other.prove(fact, goal, depth) if learn_entries(other.known, goal) else None

    def _is_about_entries(self, goal: Poly) -> bool:
        algebra = self.algebra
        sizes = [a.shape[0] for _, a in applications(algebra, characters_in(goal), DET)]
        sizes += [algebra.shapes[c][0] for c in characters_in(goal) if algebra.meanings[c].op is Op.AXIS]
        return 2 in sizes or 3 in sizes

    # Equations

    def _zero(self, goal: Poly, depth: int) -> Iterator[Attempt]:
        plain = partial(self.known.vanishing, goal)
        yield plain
        if depth:
            yield partial(cleared, self, Fact.ZERO, goal, 0)
            yield lambda: plain() if simplify_arguments(self.known, goal) else None
            yield partial(by_cases, self, Fact.ZERO, goal, depth)
            yield partial(undone, self, goal)
            if depth == DEPTH and self._is_about_entries(goal):
                yield partial(self._by_entries, Fact.ZERO, goal, depth - 1)
            yield partial(self._by_spectrum, goal, depth)
            yield partial(self._growing, goal, plain)
            yield partial(cleared, self, Fact.ZERO, goal, depth)
            yield partial(self._sideways, goal)
        if depth > 1:
            yield partial(on_diagonal, self, Fact.ZERO, goal, depth - 1)
            yield partial(self._multiplied, goal)
            yield partial(self._same_roots, goal, depth - 1)
            yield partial(self._squeezed, goal, depth - 1)
            yield partial(self._supposing, Fact.NONZERO, goal, 1)
        if depth == DEPTH:
            yield partial(self._by_entries, Fact.ZERO, goal, depth - 1)

    def _by_spectrum(self, goal: Poly, depth: int) -> Theorem | None:
        """Before anything costly, what an ordered diagonal tells of a largest eigenvalue and of its root."""
        known, extremes = self.known, (LAMBDA_MAX, LAMBDA_MIN)
        found = applications(self.algebra, list(known.characters), *extremes) if known.generals else []
        for letter, a in found:
            op = extremes[self.algebra.meanings[letter].op is LAMBDA_MIN]
            if known.once("spectrum", letter) and (value := of_spectrum(self, op, a)) and known.allows(value):
                known.learn(value)
        return known.vanishing(goal) or self._same_roots(goal, 0) if found and depth == DEPTH else None

    def _sideways(self, goal: Poly) -> Theorem | None:
        simplest = self.known.simplest(goal)
        return self.known.restated(self.known.rewriting.sideways(simplest), goal) if simplest else None

    def _multiplied(self, goal: Poly) -> Theorem | None:
        """It is zero if it is after multiplying by a nonzero scalar, or a diagonal matrix by the ones."""
        known = self.known
        for poly, nonzero in list(known.nonzero.items()):
            for factor in (nonzero, rules.product(nonzero, nonzero)) if poly.is_scalar else ():
                if zero := known.vanishing(factor.poly * goal):
                    return rules.cancelled(factor, zero, goal)
        if goal.is_diagonal and not goal.is_scalar:
            zero = self.prove(Fact.ZERO, goal * ones(self.algebra, goal.shape[0]), 1)
            return zero and known.restated(axioms.congruent(SPREAD, zero.poly, zero), goal)
        return None

    def _same_roots(self, goal: Poly, depth: int) -> Theorem | None:
        for a, b in self._around_roots(goal):
            gap = a * a - b * b
            squares = self.known.restated(self.prove(Fact.ZERO, self.known.simplest(gap), depth), gap)
            for sign in (1, -1) if squares else ():
                sides = [self.prove(Fact.SEMIDEFINITE, side.times(sign), 1) for side in (a, b)]
                if squares and sides[0] and sides[1]:
                    return scaled(theorems.same_root(sides[0], sides[1], squares), sign)
        return None

    def _around_roots(self, goal: Poly, *, even_without: bool = False) -> list[tuple[Poly, Poly]]:
        """Ways to write a goal with roots as a - b, to compare the squares."""
        roots = {c for c, _ in applications(self.algebra, characters_in(goal), SQRT)}
        positive = {m: c for m, c in goal.terms.items() if c > 0}
        rooted = {m: c for m, c in goal.terms.items() if roots.intersection(m[0] + m[1])}
        both = {m: c for m, c in positive.items() if m in rooted}
        choices = [positive, both, rooted] if roots or even_without else []
        choices += [{m: c for m, c in goal.terms.items() if m not in rooted}] if roots else []
        parts = dict.fromkeys(Poly(self.algebra, goal.shape, terms) for terms in choices)
        return [(a, a - goal) for a in parts if a and a != goal and goal.is_square]

    def _squeezed(self, goal: Poly, depth: int) -> Theorem | None:
        above = self.prove(Fact.SEMIDEFINITE, goal, depth) if goal.is_scalar else None
        if above and (below := self.prove(Fact.SEMIDEFINITE, -goal, depth)):
            return rules.squeezed(above, below)
        size = form(goal)
        below = self.prove(Fact.SEMIDEFINITE, -size.poly, depth - 1)
        unit = rules.identity(self.algebra, goal.shape[0])
        return below and theorems.vanishing_form(goal, unit, rules.squeezed(size, below))

    # Being nonzero

    def _nonzero(self, goal: Poly, depth: int) -> Iterator[Attempt]:
        yield partial(plainly_nonzero, self.known, goal)
        yield partial(self._nonzero_factors, goal, depth)
        yield partial(inverted, self, goal)
        if depth:
            yield partial(by_cases, self, Fact.NONZERO, goal, depth)
            yield partial(on_diagonal, self, Fact.NONZERO, goal, depth)
            yield partial(by_eigenvalues, self, Fact.NONZERO, goal, depth)
            yield partial(self._supposing, Fact.ZERO, goal, depth - 1)
        if depth > 1 and goal.is_scalar:
            yield partial(self.prove, Fact.POSITIVE, goal, 1)
            yield lambda: (negative := self.prove(Fact.POSITIVE, -goal, 1)) and negated(negative)
        if depth == DEPTH:
            yield partial(self._by_entries, Fact.NONZERO, goal, depth - 1)

    def _nonzero_factors(self, goal: Poly, depth: int) -> Theorem | None:
        number, factors = factored(goal)
        if sum(power for _, power in factors) < 2:
            return None
        result = rules.number(self.algebra, number)
        for factor, power in sorted(factors, key=lambda pair: not pair[0].is_scalar):
            if (nonzero := self.prove(Fact.NONZERO, factor, depth)) is None:
                return None
            for _ in range(power):
                result = rules.product(result, nonzero)
        return result

    # Inequalities

    def _semidefinite(self, goal: Poly, depth: int) -> Iterator[Attempt]:
        yield lambda: self.known.semidefinite.get(goal)
        if depth:
            yield partial(on_diagonal, self, Fact.SEMIDEFINITE, goal, depth)
        yield partial(self._by_form, goal, depth)
        if depth == DEPTH:
            yield partial(between_inverses, self, goal, depth - 1)

    def _by_form(self, goal: Poly, depth: int) -> Theorem | None:
        if (symmetric := self.prove(Fact.ZERO, goal - goal.T, min(depth, 2))) is None:
            return None
        x = axioms.worst_vector(goal)
        sign = self.prove(Fact.SEMIDEFINITE, x.T * goal * x, depth)
        return sign and axioms.semidefinite(goal, symmetric, sign)

    def _sign(self, fact: Fact, goal: Poly, depth: int) -> Iterator[Attempt]:
        reaching = partial(bound, self.known, fact, goal)
        yield partial(reaching, Reach.PLAIN)
        is_indexed = bool(self.known.generals or self.known.summands or selectors_in(self.known))
        if depth and is_indexed:
            yield partial(by_cases, self, fact, goal, depth)
            yield partial(self._sign_of_factors, fact, goal, int(self.known.is_pointwise))
            yield partial(on_diagonal, self, fact, goal, depth)
            yield partial(by_eigenvalues, self, fact, goal, depth)
            yield partial(self._near, fact, goal)
        if depth == 1 and self.known.is_pointwise:  # there are many such goals, and most are false
            yield partial(cleared, self, fact, goal, 0)
            return
        if depth == DEPTH:
            yield lambda: reaching(Reach.PLAIN) if learn_best_subspaces(self, goal) else None
        if depth and is_indexed:
            yield partial(self._by_named, fact, goal)
            yield partial(self._scaled_up, fact, goal, Reach.NEAR, beyond_sizes=True)
        if depth > 1:
            yield lambda: reaching(Reach.PLAIN) if learn_signs_of_terms(self, fact) else None
        if depth:
            yield partial(reaching, Reach.FORMS)
            yield partial(cleared, self, fact, goal, 1)
            yield partial(self._growing, goal, partial(reaching, Reach.PLAIN))
            yield partial(reaching, Reach.FORMS)
            yield partial(cleared, self, fact, goal, depth)
            yield partial(self._sign_of_factors, fact, goal, depth - 1)
        if depth > 1:
            yield partial(self._by_squares, fact, goal, depth - 1)
            yield partial(self._scaled_up, fact, goal, Reach.FORMS)
            yield partial(by_order, self, fact, goal, depth - 1)
            if fact is Fact.POSITIVE:
                yield partial(self._not_zero_either, goal, depth)
            yield partial(reaching, Reach.WIDE)
            yield partial(self._scaled_up, fact, goal, Reach.WIDE)
        if depth == DEPTH:
            opposite = Fact.SEMIDEFINITE if fact is Fact.POSITIVE else Fact.POSITIVE
            yield partial(self._supposing, opposite, -goal, 1)
            yield partial(self._by_entries, fact, goal, depth - 1)

    def _near(self, fact: Fact, goal: Poly) -> Theorem | None:
        self.known.rewriting.complete(_SHORTEST_OVERLAP, 12)
        if not self.known.is_pointwise:
            learn_order_of_squares(self, goal)
        return bound(self.known, fact, goal, Reach.NEAR)

    def _by_named(self, fact: Fact, goal: Poly) -> Theorem | None:
        """From what holds of a semidefinite matrix such as a covariance: of its trace, and of its entries."""
        known, before = self.known, len(self.known.signs)
        axes = [self.algebra.of(letter) for letter in selectors_in(known, Op.AXIS)]
        for u, v in (pair for pair in known.pairs if known.once("pair", *pair)):
            known.learn(theorems.cauchy_schwarz(u, v, rules.identity(self.algebra, u.shape[0])))
        for poly, shown in list(known.named.items()):
            if known.once("named", poly, len(axes)) and (middle := shown(known)):
                own = [e for e in axes if e.shape[0] == poly.shape[0]]
                for frame in (v for v, _ in orthonormal_letters(known) if v.shape[0] == poly.shape[0]):
                    if (values := known.rewriting.reduced(rules.sandwich(frame, middle))).poly.is_diagonal:
                        known.learn(values, *(form(e, values) for e in axes if e.shape[0] == frame.shape[1]))
                known.learn(rules.traced(middle), *(form(e, middle) for e in own))
                known.learn(*(theorems.cauchy_schwarz(u, v, middle) for u, v in combinations(own, 2)))
                for op in (LAMBDA_MAX, LAMBDA_MIN):
                    if (
                        known.vanishing(poly - poly.T)
                        and {*characters_in(apply(op, poly))} <= known.characters.keys()
                    ):
                        known.learn(form(theorems.eigenvector(op, poly), theorems.trace_bound(middle)))
        for op, side in ((LAMBDA_MAX, 1), (LAMBDA_MIN, -1)):  # each bounds every entry of the diagonal
            for letter, a in applications(self.algebra, characters_in(goal), op):
                gap = known.semidefinite.get((self.algebra.of(letter) * a**0 - a).times(side))
                first_axis = axis(self.algebra, a.shape[0], 1)
                if gap and known.generals and known.once("first entry", letter):
                    known.learn(form(first_axis, gap))
                    catch_up(known, wants_signs=False)
                    known.rewriting.complete(_SHORTEST_OVERLAP, 12)
        if len(known.signs) == before:
            return None
        return bound(known, fact, goal, Reach.PLAIN) or self._scaled_up(fact, goal, Reach.PLAIN)

    def _not_zero_either(self, goal: Poly, depth: int) -> Theorem | None:
        sign = self.prove(Fact.SEMIDEFINITE, goal, depth)
        nonzero = sign and self._supposing(Fact.ZERO, goal, 1)
        return sign and nonzero and strict(sign, nonzero)

    def _sign_of_factors(self, fact: Fact, goal: Poly, depth: int) -> Theorem | None:
        for version in dict.fromkeys((goal, self.known.simplest(goal))):
            number, factors = factored(version)
            result = rules.number(self.algebra, abs(number))
            for factor, power in factors if sum(power for _, power in factors) > 1 else ():
                if power % 2:
                    sign = self.prove(fact, factor, depth) or self.prove(fact, -factor, depth)
                elif fact is Fact.POSITIVE:
                    sign = (nonzero := self.prove(Fact.NONZERO, factor, depth)) and axioms.length(nonzero)
                else:
                    sign = form(factor)
                if sign is None:
                    break
                for _ in range(power if power % 2 else power // 2):
                    result = rules.product(result, sign)
            if found := self.known.restated(result, goal):
                return found
        return None

    def _by_squares(self, fact: Fact, goal: Poly, depth: int) -> Theorem | None:
        for a, b in self._around_roots(goal, even_without=depth == DEPTH - 1):
            if larger := self.plain_sign(a):
                simpler = self.known.simplest(a * a - b * b)
                if squares := self.known.restated(self.prove(fact, simpler, depth), a * a - b * b):
                    return axioms.root_order(larger, b, squares)
        return None

    def _scaled_up(
        self, fact: Fact, goal: Poly, reach: Reach, *, beyond_sizes: bool = False
    ) -> Theorem | None:
        signs = [sign for sign in self.known.signs.values() if sign.fact is Fact.POSITIVE]
        for positive in [sign for sign in signs if not (beyond_sizes and axioms.is_whole(sign.poly))][
            : 2 if beyond_sizes else 5 if reach else 12
        ]:
            if whole := bound(self.known, fact, positive.poly * goal, reach):
                return rules.cancelled(positive, whole, goal)
        return None
