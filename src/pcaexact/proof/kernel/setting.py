"""What `let` and `assume` say: the premises of every proof, and what every instance must satisfy."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from pcaexact.errors import InputError, Undecided
from pcaexact.language.declarations import Assumption, Declarations
from pcaexact.language.existence import conditions, ranges
from pcaexact.language.functions import BY_CHAIN_RULE
from pcaexact.language.indexed.families import Holder
from pcaexact.language.indexed.indexed_terms import IndexedElaborator
from pcaexact.language.indexed.statements import Reader, Step, conditions_from
from pcaexact.language.kinds import KINDS, assertions_of, pattern
from pcaexact.language.sizes import Condition, Domain, at_most, implies, is_evident
from pcaexact.language.terms import SCALAR, Assertion, Fact, Op, Term, subterms, that
from pcaexact.notation.tree import Relation
from pcaexact.problem.statement import Line
from pcaexact.proof.kernel.goals import Goal, supposed
from pcaexact.proof.kernel.instances import Instance


@dataclass(frozen=True, slots=True)
class Premise:
    assertion: Assertion
    text: str


class Setting:
    def __init__(self, declarations: Declarations) -> None:
        self.elaborator = IndexedElaborator(declarations)
        self.elaborator.check_abbreviations()
        self.lines: dict[str, Line] = {}
        """The kinds and assumptions in order, by the text with which they are cited."""
        self.obstacle = ""
        """Why nothing can be decided, if that is so."""
        self.kinds: dict[Term, str] = {}
        self.symmetric: dict[str, str] = {}
        """For each symmetric or diagonal symbol, the text that says so."""
        self.diagonal: set[str] = set()
        self.premises: list[Premise] = []
        self.conditions: dict[Condition, str] = {}
        """What is assumed of sizes alone."""
        self.equations: list[str] = []
        """Those between sizes, by which shapes match."""
        self.with_optima: list[tuple[Goal, str]] = []
        """Assumptions that wait until the value of each optimum in them is proved from the others."""
        self._patterns: list[Assertion] = []
        for name, symbol in declarations.symbols.items():
            self._declare(
                self.elaborator.holders[name],
                f"{symbol.title(name)}: {symbol.line.text.strip()}",
                symbol.line,
            )
        for assumption in declarations.assumptions:
            self._take(assumption)
        self._patterns += [
            pattern(kind, symbol) for symbol, kind in self.kinds.items() if KINDS[kind].is_symmetric
        ]
        assumed = [premise.assertion for premise in self.premises]
        existing = [c for a in assumed for part, c in conditions(a) if part.term.name != BY_CHAIN_RULE]
        self._required = [*assumed, *self._patterns, *existing]
        self.elaborator.assumed = frozenset[str]().union(
            *(
                p.assertion.names
                for p in self.premises
                if any(p.text == a.line.text for a in declarations.assumptions)
            ),
            *(goal.assertion.names for goal, _ in self.with_optima),
        )

    def admit(self, goal: Goal, text: str) -> None:
        """One of `with_optima`, with the values in their places."""
        self._suppose(assertion := replace(goal.assertion, over=goal.over), text)
        self._required.append(assertion)

    def _declare(self, holder: Holder, text: str, line: Line) -> None:
        whole, over, kind = holder.whole, holder.every_member, KINDS[holder.kind]
        member = holder.member(over.indices)
        self.lines[text], self.kinds[whole] = line, holder.layout
        for size in (*whole.shape, *whole.at):
            self._restrict(at_most(1, size), text)
        for assertion in assertions_of(holder.kind, member):
            self._suppose(replace(assertion, over=over) if assertion.names else assertion, text)
        if kind.is_symmetric:
            self.symmetric[whole.name] = text
            self._patterns += [replace(pattern(holder.kind, member), over=over)] * bool(whole.at)
        if kind.is_diagonal or holder.layout == "diagonal":
            self.diagonal.add(whole.name)

    def _restrict(self, condition: Condition, text: str) -> None:
        if not is_evident(condition):
            self.conditions.setdefault(condition, text)

    def _suppose(self, assertion: Assertion, text: str) -> None:
        """Its fixed subscripts are within their bounds, since what an assumption mentions exists."""
        known = frozenset(self.conditions)
        fixed = [c for over, c in ranges(assertion.over, assertion.left, assertion.right) if not over.indices]
        needs = [conditions_from(c) for part, c in conditions(assertion) if not part.over.indices]
        divides = not all(need and all(implies(known, c) for c in need) for need in needs)  # 1/n is no risk
        if (divides or not all(implies(known, c) for c in fixed)) and not assertion.over.is_inhabited(known):
            raise Undecided("it may hold for no index, and then nothing says that all its parts exist")
        if (on_sizes := conditions_from(assertion)) is None:
            self.premises.append(Premise(assertion, text))
        for condition in (*(on_sizes or ()), *fixed):
            self._restrict(condition, text)

    def _take(self, assumption: Assumption) -> None:
        line = assumption.line
        self.lines[line.text] = line
        try:
            statement = Reader(self.elaborator).statement(assumption.claim)
            if statement.is_guessed:
                raise Undecided("nothing in it says what size `I` or `𝟙` has")
            for before, step in statement.steps:
                limits = [conditions_from(supposed(hypothesis)) for hypothesis in before]
                over = statement.over.joined(Domain((), tuple(c for limit in limits for c in limit or ())))
                if None in limits or (over.conditions and not over.indices):
                    raise Undecided("under `assume`, an arrow or a `for` can only limit an index")
                general = step._replace(over=over.joined(step.over))
                for assertion in self._assumed(general, line.text):
                    if any(term.op is Op.OPTIMUM for term in subterms(assertion.left, assertion.right)):
                        self.with_optima.append(
                            (Goal(general, replace(assertion, over=Domain()), general.over), line.text)
                        )
                    else:
                        self._suppose(assertion, line.text)
        except InputError as error:
            raise error.locate(line.place, line.text) from None
        except Undecided as reason:
            self.obstacle = f"the assumption `{line.text}` cannot be used: {reason}"

    def _assumed(self, step: Step, text: str) -> list[Assertion]:
        link, assertion = step.link, supposed(step, may_scale=not step.over.indices)
        if link.relation is Relation.PROPORTIONAL:
            factor = Term(Op.SYMBOL, SCALAR, name=f"factor {len(self.kinds)}")
            self.kinds[factor] = "nonzero"
            return [
                that(factor, Fact.NONZERO),
                Assertion(Fact.ZERO, assertion.left, factor * assertion.right),
            ]
        if assertion.fact is Fact.ZERO and conditions_from(assertion) and self.elaborator.equal_sizes:
            self.equations.append(text)
            for size in self.elaborator.equal_sizes.values():
                self._restrict(at_most(1, size), text)
        for a, b in ((link.head, link.term), (link.term, link.head)) if not step.over.indices else ():
            says_symmetric = b.T is a and (assertion.fact is Fact.ZERO or link.relation == "psd")
            if says_symmetric and self.kinds.get(a) in ("matrix", "orthogonal"):
                self.symmetric[a.name] = text
                if self.kinds[a] == "matrix":
                    self.kinds[a] = "symmetric" if assertion.fact is Fact.ZERO else "psd"
        return [assertion]

    def is_satisfied_by(self, instance: Instance) -> bool:
        shapes = ((instance.value(symbol).shape, instance.extent(symbol)) for symbol in self.kinds)
        fits = all(map(instance.meets, self.conditions)) and all(a == b for a, b in shapes)
        return fits and all(map(instance.truth, self._required))

    def symmetry_used(self, assertions: Iterable[Assertion], cited: set[str]) -> set[str]:
        """The normal form uses symmetry silently, so each matrix in a line or its premises cites it."""
        assertions = [*assertions, *(premise.assertion for premise in self.premises if premise.text in cited)]
        used = {self.symmetric[name] for a in assertions for name in a.names if name in self.symmetric}
        return used.union(self.equations)
