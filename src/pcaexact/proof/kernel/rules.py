"""The rules of inference. Only the kernel makes a `Theorem`.

Each rule checks its premises and works out its conclusion itself, so a fault in the search that calls it
can lose a proof but cannot make one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NoReturn, final

from flint import fmpq

from pcaexact.language.sizes import Condition, Domain, indices_of, is_evident
from pcaexact.language.terms import Fact, Size
from pcaexact.proof.kernel.polynomials import Algebra, Poly


@dataclass(frozen=True, slots=True)
class Source:
    """Something that a theorem rests on."""

    role: Literal["supposition", "theorem", "line", "condition"]
    text: str = ""
    supposed: tuple[Fact, Poly, Domain] | None = None
    """The fact is supposed for all indices in the domain."""
    condition: Condition | None = None
    """On sizes and indices."""

    @property
    def indices(self) -> frozenset[str]:
        """Those of which it says something."""
        if self.supposed is None:
            return indices_of(self.condition.gap if self.condition else 0)
        _, poly, over = self.supposed
        return (poly.indices | indices_of(*(c.gap for c in over.conditions))).difference(over.indices)


class Unsound(Exception):
    """The search asked for a step that does not follow, which is a fault in the search."""


@final
class Theorem:
    """`fact` is true of `poly` for all sizes and values of which the sources are true.

    It cannot be constructed, copied or changed. The kernel makes its own with `_concluded`.
    """

    __slots__ = ("fact", "poly", "sources")
    fact: Fact
    poly: Poly
    sources: frozenset[Source]

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise Unsound

    __init__ = __setattr__ = __delattr__ = __reduce_ex__ = _refuse

    def shows(self, fact: Fact) -> bool:
        return self.fact is fact or (self.fact is Fact.POSITIVE and fact is not Fact.ZERO)


def _concluded(fact: Fact, poly: Poly, sources: frozenset[Source] = frozenset()) -> Theorem:
    theorem: Theorem = object.__new__(Theorem)
    object.__setattr__(theorem, "fact", fact)
    object.__setattr__(theorem, "poly", poly)
    object.__setattr__(theorem, "sources", sources)
    return theorem


def require(condition: bool) -> None:
    if not condition:
        raise Unsound


def given(premise: Theorem, fact: Fact, poly: Poly | None = None) -> Poly:
    """What the premise is about, once it is seen to say what a rule needs."""
    require(premise.shows(fact) and (poly is None or premise.poly == poly))
    return premise.poly


def restrictions(conditions: Iterable[Condition]) -> frozenset[Source]:
    return frozenset(Source("condition", condition=c) for c in conditions if not is_evident(c))


def conditional(fact: Fact, poly: Poly, conditions: Iterable[Condition] = ()) -> Theorem:
    """An axiom, which holds under these conditions."""
    return _concluded(fact, poly, restrictions(conditions))


def suppose(fact: Fact, poly: Poly, over: Domain = Domain()) -> Theorem:
    """Anything may be supposed. A proof must refute it, unless the problem assumes it."""
    require(poly.is_scalar or fact is not Fact.POSITIVE)
    return _concluded(
        fact, poly, restrictions(over.conditions) | {Source("supposition", supposed=(fact, poly, over))}
    )


def cite(theorem: Theorem, text: str) -> Theorem:
    """The same theorem, naming the line that proved it."""
    return _concluded(theorem.fact, theorem.poly, theorem.sources | {Source("line", text)})


# Equations


def combination(like: Poly, parts: Sequence[tuple[fmpq, Theorem]]) -> Theorem:
    """A rational combination of equations of the shape of `like`."""
    require(all(zero.fact is Fact.ZERO and zero.poly.is_like(like) for _, zero in parts))
    terms = [(monomial, c * factor) for factor, zero in parts for monomial, c in zero.poly.terms.items()]
    sources: frozenset[Source] = frozenset().union(*[zero.sources for _, zero in parts])
    return _concluded(Fact.ZERO, like.collected(like.shape, terms), sources)


def multiple(left: Poly | None, zero: Theorem, right: Poly | None = None) -> Theorem:
    require(zero.fact is Fact.ZERO)
    poly = zero.poly if left is None else left * zero.poly
    return _concluded(Fact.ZERO, poly if right is None else poly * right, zero.sources)


def transposed(theorem: Theorem) -> Theorem:
    return _concluded(theorem.fact, theorem.poly.T, theorem.sources)


def traced(theorem: Theorem) -> Theorem:
    require(theorem.fact is not Fact.NONZERO)
    return _concluded(theorem.fact, theorem.poly.trace(), theorem.sources)


def moved(theorem: Theorem, zero: Theorem) -> Theorem:
    """What is true of p is true of p + 0."""
    require(zero.fact is Fact.ZERO)
    return _concluded(theorem.fact, theorem.poly + zero.poly, theorem.sources | zero.sources)


# Order


def number(algebra: Algebra, value: fmpq | int) -> Theorem:
    return _concluded(
        Fact.POSITIVE if value > 0 else Fact.NONZERO if value else Fact.ZERO, algebra.number(value)
    )


def identity(algebra: Algebra, size: Size) -> Theorem:
    return _concluded(Fact.SEMIDEFINITE, algebra.number(1, size))


def sandwich(outer: Poly, middle: Theorem) -> Theorem:
    """Eᵀ M E is semidefinite if M is."""
    require(middle.shows(Fact.SEMIDEFINITE))
    return _concluded(Fact.SEMIDEFINITE, outer.T * middle.poly * outer, middle.sources)


def added(a: Theorem, b: Theorem) -> Theorem:
    require(a.shows(Fact.SEMIDEFINITE) and b.shows(Fact.SEMIDEFINITE))
    fact = Fact.POSITIVE if Fact.POSITIVE in (a.fact, b.fact) else Fact.SEMIDEFINITE
    return _concluded(fact, a.poly + b.poly, a.sources | b.sources)


def product(scalar: Theorem, other: Theorem) -> Theorem:
    """It is positive, semidefinite or nonzero if both factors are."""
    order = (Fact.POSITIVE, Fact.SEMIDEFINITE, Fact.NONZERO)
    shared = [fact for fact in order if scalar.shows(fact) and other.shows(fact)]
    require(scalar.poly.is_scalar and bool(shared))
    return _concluded(shared[0], scalar.poly * other.poly, scalar.sources | other.sources)


def cancelled(factor: Theorem, whole: Theorem, rest: Poly) -> Theorem:
    """A nonzero factor drops out of an equation, and a positive one out of anything."""
    require(factor.shows(Fact.NONZERO if whole.fact is Fact.ZERO else Fact.POSITIVE))
    require((factor.poly.is_scalar or rest.is_scalar) and factor.poly * rest == whole.poly)
    return _concluded(whole.fact, rest, factor.sources | whole.sources)


# Contradiction


def is_absurd(theorem: Theorem) -> bool:
    return theorem.shows(Fact.NONZERO) and not theorem.poly


def refuted(fact: Fact, poly: Poly, absurdity: Theorem) -> Theorem:
    """The opposite of a supposition that led to 0 ≠ 0."""
    require(is_absurd(absurdity) and (poly.is_scalar or fact in (Fact.ZERO, Fact.NONZERO)))
    opposite, sign = {
        Fact.ZERO: (Fact.NONZERO, 1),
        Fact.NONZERO: (Fact.ZERO, 1),
        Fact.SEMIDEFINITE: (Fact.POSITIVE, -1),
        Fact.POSITIVE: (Fact.SEMIDEFINITE, -1),
    }[fact]
    return _concluded(opposite, poly.times(sign), absurdity.sources - suppose(fact, poly).sources)


def squeezed(above: Theorem, below: Theorem) -> Theorem:
    """p ≥ 0 and -p ≥ 0 leave p = 0."""
    require(above.shows(Fact.SEMIDEFINITE) and below.shows(Fact.SEMIDEFINITE) and above.poly == -below.poly)
    return _concluded(Fact.ZERO, above.poly, above.sources | below.sources)
