"""Telling whether an instance refutes a goal, choosing a neat one, and writing it down."""

from collections.abc import Iterable
from contextlib import suppress
from math import prod

from flint import fmpq

from pcaexact.comparing.outcomes import Comparison
from pcaexact.errors import InputError, Undecided
from pcaexact.exact import scalars
from pcaexact.exact.matrix import Matrix, Value, entries_of
from pcaexact.language.arithmetic import Transcendental
from pcaexact.language.functions import LOG
from pcaexact.language.indexed.families import EVERY_OUTCOME
from pcaexact.language.indexed.indexed_terms import IndexedElaborator
from pcaexact.language.sizes import size_text
from pcaexact.language.terms import Assertion, Fact, Term, subterms
from pcaexact.notation.printer import name_text
from pcaexact.notation.tree import Relation
from pcaexact.notation.values import decimal_text, exact_text
from pcaexact.proof.kernel.goals import Goal
from pcaexact.proof.kernel.instances import Instance, NoValue
from pcaexact.verdicts import Verdict

_MOST_MEMBERS = 50  # that are listed one by one


def may_be_rounded(goal: Goal) -> bool:
    return goal.link.states_value and (goal.link.term.has_decimals or goal.link.head.has_decimals)


def failure(goal: Goal, instance: Instance) -> Instance | None:
    """The instance with indices at which the hypotheses hold and the goal fails, if there are any."""
    with suppress(NoValue):
        cases = (case for case in instance.within(goal.over) if all(map(case.truth, goal.hypotheses)))
        return next((case for case in cases if _refutes(goal, case)), None)
    return None


def _refutes(goal: Goal, instance: Instance) -> bool:
    link, assertion = goal.link, goal.assertion
    if any(term.op is LOG for term in subterms(assertion.left, assertion.right)):
        is_exact = link.relation is not Relation.PROPORTIONAL and link.relation is not Relation.APPROX
        return (
            is_exact and not (may_be_rounded(goal) or link.either_sign) and instance.truth(assertion) is False
        )
    try:
        a, b = instance.value(assertion.left), instance.value(assertion.right)
        if link.relation is Relation.APPROX and not may_be_rounded(goal):  # it does not say how close
            return False
        if assertion.fits and (
            may_be_rounded(goal) or link.either_sign or link.relation is Relation.PROPORTIONAL
        ):
            return Comparison(instance).outcome(link).verdict is Verdict.WRONG
        # Irrational sides that look equal would be costly to prove so, and it would refute nothing.
        allows_equal = assertion.fact in (Fact.ZERO, Fact.SEMIDEFINITE) and a.shape == b.shape
        if allows_equal and a.rational is None and not any(map(scalars.plainly_differ, a.entries, b.entries)):
            return False
        return instance.truth(assertion) is False
    except (NoValue, InputError, Undecided):
        return False


def opposites(assertion: Assertion) -> list[Assertion]:
    """Ways for it to fail. Equality comes first, because chance seldom finds it."""
    fact, left, right = assertion.fact, assertion.left, assertion.right
    if fact is Fact.ZERO or (not left.is_scalar and fact is Fact.SEMIDEFINITE):
        return [Assertion(Fact.NONZERO, left, right)]
    equal, below = Assertion(Fact.ZERO, left, right), Assertion(Fact.POSITIVE, right, left)
    return {Fact.NONZERO: [equal], Fact.SEMIDEFINITE: [below], Fact.POSITIVE: [equal, below]}[fact]


def clutter(instance: Instance) -> int:
    """Short entries read best, but a size of 1 or a zero matrix looks like a trick."""
    values = [entries_of(value) for value in instance.values.values()]
    lengths = (len(str(x)) if isinstance(x, fmpq) else 12 for entries in values for x in entries)
    tricks = list(instance.sizes.values()).count(1) + sum(not any(entries) for entries in values)
    return sum(lengths) + 20 * tricks


def written_instance(
    instance: Instance, elaborator: IndexedElaborator, names: Iterable[str] | None = None
) -> dict[str, str]:
    """Sizes, indices and each member of each symbol. What is random has a column for each outcome."""
    sizes = {**instance.sizes, **{name: instance.size(size) for name, size in elaborator.equal_sizes.items()}}
    written = {name_text(size_text(size)): str(count) for size, count in sizes.items()}
    for name in elaborator.holders if names is None else names:
        holder = elaborator.holders[name]
        over, member = holder.every_member, holder.member(holder.every_member.indices)
        if prod(instance.size(high) - instance.size(low) + 1 for low, high in holder.ends) > _MOST_MEMBERS:
            written[f"all {name_text(name.rstrip('^_'))}"] = shown(instance.values[name])
            continue
        for case in instance.within(over):
            outcomes = case.within(EVERY_OUTCOME) if holder.kind == "random" else ()
            columns = [each.value(member).entries for each in outcomes]
            subscript = ",".join(str(case.size(index)) for index in over.indices)
            written[name_text(name + subscript)] = shown(
                Matrix.of_columns(columns) if columns else case.of(member)
            )
    return written


def written_side(instance: Instance, side: Term) -> str:
    try:
        return shown(instance.of(side))
    except Transcendental:
        return f"about {float(instance.enclosed(side)):.6g}"


def shown(value: Value) -> str:
    return exact_text(value, any_length=True) or decimal_text(value)
