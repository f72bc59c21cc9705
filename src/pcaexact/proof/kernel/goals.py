"""The links of a claim, as assertions about the difference of their sides."""

from contextlib import suppress
from dataclasses import dataclass, replace

from pcaexact import limits
from pcaexact.errors import InputError, Undecided
from pcaexact.language.algebraic_form import with_axes
from pcaexact.language.existence import Part, parts_of
from pcaexact.language.indexed.statements import Statement, Step, check_supposable, conditions_from
from pcaexact.language.links import Link, misfit
from pcaexact.language.sizes import Domain
from pcaexact.language.terms import Assertion, Op, Term, subterms
from pcaexact.notation.tree import Relation


@dataclass(frozen=True, slots=True, eq=False)
class Goal:
    """For all indices in `over`, the hypotheses give the assertion of the step."""

    step: Step
    assertion: Assertion
    over: Domain = Domain()
    hypotheses: tuple[Assertion, ...] = ()

    @property
    def link(self) -> Link:
        return self.step.link

    @property
    def parts(self) -> list[Part]:
        assertions = (*self.hypotheses, self.assertion)
        return [part for a in assertions for part in parts_of(a.over, a.left, a.right)]


def goals_of(statement: Statement) -> list[Goal]:
    goals = []
    for before, step in statement.steps:
        over, hypotheses = statement.over.joined(step.over), []
        for hypothesis in map(supposed, before):
            conditions = conditions_from(hypothesis)
            over = over.joined(Domain((), conditions or ()))
            hypotheses += [hypothesis] * (conditions is None)
        goals.append(Goal(step, replace(assertion_of(step), over=Domain()), over, tuple(hypotheses)))
    return goals


def assertion_of(step: Step) -> Assertion:
    left, right = _bounded(step.link.head), _bounded(step.link.term)
    if "lambda" in left.names | right.names and any(
        t.op is Op.VARIABLE and t.name for t in subterms(left, right)
    ):
        if len(left.names | right.names) > 1:
            raise InputError("`λ` is not declared", hint="declare it under `let`", span=step.link.span)
        raise Undecided("`λ` is not declared")
    with suppress(Undecided):  # what algebra cannot read can still be refuted
        return step.assertion.changed(with_axes)
    return step.assertion


def supposed(step: Step, *, may_scale: bool = False) -> Assertion:
    """An assumption or a hypothesis, which must say one exact thing."""
    link, assertion = step.link, assertion_of(step)
    if not assertion.fits:
        raise InputError(misfit(link), span=link.span)
    if link.relation is Relation.APPROX or has_no_single_value(link):
        raise Undecided("`≈` does not say how close, and `±` and cut digits stand for no single value")
    if link.relation is Relation.PROPORTIONAL and not may_scale:
        raise Undecided("`∝` can be supposed only under `assume`, and with no index")
    check_supposable(step)
    return assertion


def _bounded(term: Term) -> Term:
    depth: dict[Term, int] = {}
    growth: dict[Term, int] = {}
    for t in subterms(term):
        depth[t] = 1 + max((depth[part] for part in t.parts), default=0)
        parts = [growth[part] for part in t.parts] or [1 + t.value.height_bits() // 8]
        growth[t] = (
            max(parts)
            if t.op in (Op.SUM, Op.BLOCKS, Op.WHERE)
            else sum(parts) * (t.count if t.op is Op.POWER else 1)
        )
        if depth[t] > limits.TERM_DEPTH or growth[t] > limits.TERM_GROWTH:
            raise Undecided("written out, this has too high a degree or is nested too deep")
    return term


def is_closed(goal: Goal) -> bool:
    """Whether it holds neither a symbol nor a size, and so is the same on every instance."""
    parts = subterms(goal.link.head, goal.link.term)
    return not any(t.names or str in map(type, t.at) or str in map(type, t.shape) for t in parts)


def has_no_single_value(link: Link) -> bool:
    """Whether it holds `±x` or cut digits such as `0.66…`."""
    numbers = (t.printed for t in subterms(link.head, link.term) if t.printed)
    return link.either_sign or any(number.cut for number in numbers)
