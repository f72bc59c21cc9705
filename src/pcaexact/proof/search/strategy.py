"""Which assumptions and earlier lines a goal is tried with, and how its parts are shown to exist."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from pcaexact import limits
from pcaexact.errors import Undecided
from pcaexact.language.existence import Part, conditions, parts_of
from pcaexact.language.functions import DET, INVERSE, NORM, PSEUDO_INVERSE, RANK
from pcaexact.language.indexed.families import OUTCOME
from pcaexact.language.sizes import Domain, condition_text, indices_of
from pcaexact.language.terms import (
    SCALAR,
    Assertion,
    Fact,
    Function,
    Op,
    Term,
    that,
    tied_names,
    with_values,
)
from pcaexact.notation.tree import Relation
from pcaexact.proof.kernel import axioms, rules
from pcaexact.proof.kernel.goals import Goal
from pcaexact.proof.kernel.letters import apply
from pcaexact.proof.kernel.optima import beside
from pcaexact.proof.kernel.polynomials import Poly
from pcaexact.proof.kernel.rules import Theorem, Unsound
from pcaexact.proof.kernel.setting import Premise
from pcaexact.proof.kernel.theory import Proof, Theory
from pcaexact.proof.search.as_written import factor_columns, plainly_semidefinite
from pcaexact.proof.search.consequences import divided, other_way_round
from pcaexact.proof.search.definitions import learn_definition
from pcaexact.proof.search.generals import learn_for_all, renamed
from pcaexact.proof.search.knowledge import Knowledge
from pcaexact.proof.search.monomials import applications, characters_in, first
from pcaexact.proof.search.pointwise import inside
from pcaexact.proof.search.prover import DEPTH, Prover
from pcaexact.proof.search.squares import form
from pcaexact.proof.search.witnesses import Guess, Square, guesses, without_root


@dataclass(frozen=True, slots=True)
class Effort:
    steps: int
    uses_everything: bool
    """If false, only the assumptions tied to the line, and earlier lines about the same things."""


class MayNotExist(Undecided):
    def __init__(self, term: Term, condition: Assertion) -> None:
        super().__init__()
        self.term, self.condition = term, condition


class Strategy:
    def __init__(self, theory: Theory) -> None:
        self._theory, self._algebra, self._normal = theory, theory.algebra, theory.normal
        self._premises = tuple(theory.setting.premises)
        self._assumed: dict[tuple[Premise, ...], Knowledge] = {}
        self._existence: dict[tuple[Fact, Poly], Theorem] = {}

    def contradiction(self, steps: int) -> Theorem | None:
        prover = Prover(self._knowing(self._premises), wants_signs=True)
        self._algebra.steps_left = steps
        for _, a in applications(self._algebra, list(prover.known.characters), DET):
            prover.known.meet(apply(RANK, a), matters=True)
        absurdity = prover.contradiction(2)
        return absurdity if absurdity and rules.is_absurd(absurdity) else None

    def prover_for(
        self, aim: Goal, earlier: Sequence[Proof], effort: Effort
    ) -> tuple[Prover, dict[Part, Theorem]]:
        """One that knows all that the goal may suppose, and that its parts exist."""
        assertion = aim.assertion
        known = self._knowing(self._premises if effort.uses_everything else self._tied_to(aim))
        self._algebra.steps_left = limits.SETUP_STEPS
        prover = Prover(known, wants_signs=assertion.fact in (Fact.SEMIDEFINITE, Fact.POSITIVE))
        known.restrict(self._theory.known(aim))
        for hypothesis in aim.hypotheses:
            self._assume(prover, Premise(hypothesis, ""), aim)
        self._algebra.steps_left = effort.steps
        while missing := self._theory.missing_range(aim):
            is_new = missing not in known.conditions and not indices_of(missing.gap)
            bound = is_new and self._shown(
                aim, prover.aside(), Fact.SEMIDEFINITE, self._algebra.whole(missing.gap), 1
            )
            if not bound:
                raise Undecided(
                    f"a subscript is not proved to exist, which needs `{condition_text(missing)}`"
                )
            self._theory.establish(aim, missing, bound)
            known.restrict([missing])
        self._algebra.steps_left = limits.SETUP_STEPS
        self._take_in(known, assertion)
        self._algebra.steps_left = effort.steps
        self._recall(prover, earlier, everything=effort.uses_everything)
        return prover, self._existence_of_parts(prover, aim)

    def prove(
        self, aim: Goal, earlier: Sequence[Proof], effort: Effort, square: Square | None = None
    ) -> Proof | None:
        """`square` is a form that the goal may be."""
        prover, existence = self.prover_for(aim, earlier, effort)
        left, right = self._normal.of(aim.assertion.left), self._normal.of(aim.assertion.right)
        if square and (middle := prover.aside().prove(Fact.SEMIDEFINITE, self._normal.of(square[1]), 2)):
            outer = self._normal.of(square[0])
            prover.known.learn(
                rules.product(middle, form(outer)) if middle.poly.is_scalar else form(outer, middle)
            )
        if aim.link.relation is Relation.PROPORTIONAL:
            found = self._proportional(partial(self._shown, aim, prover), prover, left, right)
        else:
            found = tuple(filter(None, [self._shown(aim, prover, aim.assertion.fact, left - right, DEPTH)]))
        self._algebra.steps_left = limits.SETUP_STEPS
        return Proof(aim, found, existence) if found else None

    def candidates(
        self, aim: Goal, optimum: Part, earlier: Sequence[Proof], effort: Effort
    ) -> Iterator[Guess]:
        """Witnesses of an optimum, each with a value that an instance can work out."""
        variable, objective = optimum.term.parts
        _, rooted = without_root(objective)
        constrained = beside(aim, optimum, that(objective, Fact.ZERO), *optimum.term.constraints)
        found = list(
            guesses(self.prover_for(constrained, earlier, effort)[0].known, self._normal, optimum.term)
        )
        for guess in [*found, *(Guess(witness) for witness in [aim.step.witness] if witness)]:
            value = rooted(guess.value) if guess.value else with_values(objective, {variable: guess.witness})
            yield guess._replace(value=value)

    def _tied_to(self, aim: Goal) -> tuple[Premise, ...]:
        own = aim.assertion.names.union(*(hypothesis.names for hypothesis in aim.hypotheses))
        names = tied_names(own, [premise.assertion for premise in self._premises])
        return tuple(
            p for p in self._premises if not (names and p.assertion.names) or p.assertion.names & names
        )

    def _knowing(self, premises: tuple[Premise, ...]) -> Knowledge:
        if premises not in self._assumed:
            known = self._assumed[premises] = Knowledge(self._algebra)
            self._algebra.steps_left = limits.SETUP_STEPS
            known.restrict(self._theory.known())
            for premise in premises:
                self._algebra.steps_left = limits.SETUP_STEPS
                with suppress(Undecided, Unsound):  # one that is too large to take in goes unused
                    self._assume(Prover(known), premise)
                    first(self._algebra, lambda: known.rewriting.complete(0, 0))
                    for rule in list(known.rewriting.rules) if premise.assertion.over.indices else ():
                        known.learn(*divided(known, rule.zero), *other_way_round(known, rule.zero))
        return self._assumed[premises].fork()

    def _assume(self, prover: Prover, premise: Premise, aim: Goal | None = None) -> None:
        def shown(c: Assertion) -> Theorem | None:
            return inside(prover, c.over.conditions).prove(c.fact, self._normal.difference(c))

        self._take_in(prover.known, premise.assertion)
        for part, theorem in self._theory.assumed(premise, shown, aim):
            if part:
                self._define(prover, part, theorem)
            else:
                learn_for_all(prover.known, *renamed(theorem, premise.assertion.over))
        poly = self._normal.difference(premise.assertion)
        ranks = (
            applications(self._algebra, characters_in(poly), RANK)
            if premise.assertion.fact is Fact.ZERO or not aim
            else ()
        )
        for _, a in ranks if not premise.assertion.over.indices else ():  # a full rank brings an inverse
            for square in [a] if a.is_square else [a.T * a, a * a.T]:
                prover.known.learn(prover.aside().prove(Fact.NONZERO, apply(DET, square), 2))

    def _recall(self, prover: Prover, earlier: Sequence[Proof], *, everything: bool) -> None:
        known, algebra = prover.known, self._algebra
        lines = (line for line in earlier if not line.goal.hypotheses)
        with suppress(Undecided):
            for proof, theorem in ((line, shown) for line in lines for shown in line.theorems):
                over = proof.goal.over if proof.goal.over.indices else Domain()
                own = (c for c in characters_in(theorem.poly) if algebra.indices[c].isdisjoint(over.indices))
                new = [c for c in own if c not in known.characters]
                is_near = len(new) == sum(p.is_scalar for _, p in applications(algebra, new, INVERSE))
                is_plain = bool(over.indices) and not everything
                if (
                    not (is_near or everything)
                    or is_plain
                    or not known.allows(theorem, over)
                    or (theorem.fact is Fact.ZERO and known.vanishing(theorem.poly))
                ):
                    continue
                if new and not over.indices and all(map(known.allows, proof.existence.values())):
                    self._take_in(known, proof.goal.assertion)
                    for part, exists in proof.existence.items():
                        self._define(prover, part, exists)
                learn_for_all(known, *renamed(theorem, over))

    def _shown(
        self, aim: Goal, prover: Prover, fact: Fact, goal: Poly, depth: int, over: Domain = Domain()
    ) -> Theorem | None:
        theorem = prover.prove(fact, goal, depth)
        return theorem if theorem and self._theory.proves(theorem, fact, goal, aim, over) else None

    def _existence_of_parts(self, prover: Prover, aim: Goal) -> dict[Part, Theorem]:
        """Easy parts go first, since one inverse may be what shows that another exists."""
        existence: dict[Part, Theorem] = {}
        needed = [(part, c, self._normal.difference(c)) for part, c in conditions(aim.assertion)]
        for depth in (0, 1, DEPTH):
            for part, condition, poly in needed:
                fact, before = condition.fact, self._existence.get((condition.fact, poly))
                if part in existence or (depth == 1 and not part.term.is_scalar):
                    continue
                if not (before and self._theory.proves(before, fact, poly, aim, part.over)):
                    before = self._shown(
                        aim, inside(prover, part.over.conditions), fact, poly, depth, part.over
                    )
                if before:
                    existence[part] = self._existence[fact, poly] = before
                    self._define(prover, part, before)
                elif depth == DEPTH:
                    raise MayNotExist(part.term, condition)
        return existence

    def _define(self, prover: Prover, part: Part, exists: Theorem) -> None:
        term, known = part.term, prover.known
        if not isinstance(term.op, Function) or not known.once("defined", self._normal.of(term)):
            return
        a = self._normal.of(term.parts[0])
        if not part.over.indices:
            learn_definition(prover, term.op, a, exists)
            return
        there = inside(prover, part.over.conditions)
        there.known.meet(self._normal.of(term))
        there.known.meet(a)
        before = there.known.facts
        learn_definition(there, term.op, a, exists)
        for theorem in (fact for fact in there.known.facts if fact not in before):
            if not theorem.poly.indices.isdisjoint(part.over.indices):
                learn_for_all(known, *renamed(theorem, part.over))

    def _take_in(self, known: Knowledge, assertion: Assertion) -> None:
        """Learn what norms are, and note how the author grouped things."""
        of = self._normal.of
        for term, outer in parts_of(assertion.over, assertion.left, assertion.right):
            if term.op is Op.OVER and term.is_scalar and OUTCOME not in term.over.indices:
                known.summands[of(term.parts[0]), term.over] = outer
            if outer.indices:
                if term.op is NORM:
                    for theorem in axioms.root(form(of(term.parts[0]))):
                        learn_for_all(known, *renamed(theorem, outer))
                continue
            if term.at and term.op is Op.SYMBOL:
                continue
            known.meet(of(term))
            if isinstance(term.op, Function) and term.op.exists and term.op is not INVERSE:
                known.grams[of(term.parts[0])] = partial(plainly_semidefinite, self._normal, term.parts[0])
            elif term.alias and term.is_square and not term.is_scalar:
                known.named[of(term)] = known.grams[of(term)] = partial(
                    plainly_semidefinite, self._normal, term
                )
            if term.op is Op.OVER and term.is_scalar:
                for pair in factor_columns(self._normal, term):
                    known.pairs[pair] = None
                    known.written |= dict.fromkeys(pair)
            if term.op is PSEUDO_INVERSE:
                known.learn(*axioms.pseudo_inverse(of(term.parts[0])))
            if term.op is NORM:
                known.learn(*axioms.root(form(of(term.parts[0]))))
            elif not term.is_scalar and of(term):
                known.written[of(term)] = None
                if term.op is Op.PRODUCT:
                    known.products[of(term.parts[0]), of(term.parts[1])] = None
                elif term.op is Op.POWER:
                    known.products[of(term.parts[0]), of(term.parts[0]) ** (term.count - 1)] = None
                elif term.op is Op.SUM:
                    known.sums[of(term.parts[0]), of(term) - of(term.parts[0])] = None

    def _proportional(
        self, shown: Callable[[Fact, Poly, int], Theorem | None], prover: Prover, a: Poly, b: Poly
    ) -> tuple[Theorem, ...]:
        """That q a = p b, for scalars p and q that are not zero. They are read off one shared word."""
        one = self._algebra.number(1)
        ratios = [(one, one)]
        for x, y in ((a, b), (prover.known.simplest(a), prover.known.simplest(b))):
            for word in dict.fromkeys(word for _, word in y.terms):
                p, q = (
                    Poly(self._algebra, SCALAR, {(s, ""): c for (s, w), c in side.terms.items() if w == word})
                    for side in (x, y)
                )
                ratios += [(p, q)] if p else []
        scalars = [poly for poly in prover.known.nonzero if poly.is_scalar]
        ratios += [ratio for c in scalars for ratio in ((c, one), (one, c))]
        for depth in (0, 2):
            for p, q in dict.fromkeys(ratios):
                if equal := shown(Fact.ZERO, q * a - p * b, depth):
                    top, bottom = (shown(Fact.NONZERO, factor, DEPTH) for factor in (p, q))
                    if top and bottom:
                        return equal, top, bottom
        return ()
