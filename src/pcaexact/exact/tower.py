"""Exact numbers as polynomials in a tower of generators.

The generators are, from the bottom: square roots of coprime integers, roots of irreducible polynomials,
and square roots and inverses of what lies below. Every rewriting here is an identity of real numbers.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import gcd, isqrt, prod
from typing import Literal

from flint import arb, ctx, fmpq, fmpq_mpoly, fmpq_mpoly_ctx, fmpq_poly, fmpz_poly

from pcaexact import limits
from pcaexact.errors import Undecided
from pcaexact.exact.algebraic import (
    ONE,
    Algebraic,
    Exact,
    Inverse,
    Product,
    RootValue,
    SquareRoot,
    Sum,
    Surd,
    ball_of,
)


@dataclass(frozen=True, slots=True, eq=False)
class Generator:
    kind: Literal["sqrt", "root", "inverse"]
    slot: int
    """Its variable's position. Higher generators come first, so they lead in lexicographic order."""
    variable: fmpq_mpoly
    value: Exact
    relation: fmpq_mpoly
    """A polynomial in this generator and lower ones whose value is zero."""
    degree: int
    operand: fmpq_mpoly | fmpz_poly
    """The radicand, the irreducible polynomial, or the number inverted."""


class Tower:
    def __init__(self, numbers: Iterable[Exact]) -> None:
        nodes = _bottom_up(numbers)
        self._work = 0
        self.charge(2_000 * len(nodes))
        base = _coprime_base({k for node in nodes if isinstance(node, Surd) for k in node.terms})
        roots = {_root_key(node): node for node in nodes if isinstance(node, RootValue)}
        size = len(base) + len(roots) + sum(isinstance(node, SquareRoot | Inverse) for node in nodes)
        if size > 1_000:
            raise Undecided("too many different roots meet in this value")
        self.ring = fmpq_mpoly_ctx.get(("g", size + 1), "lex")  # slot 0 stays free for callers
        self.generators: list[Generator] = []
        self._inverses: list[tuple[fmpq_poly, fmpq_poly, fmpq_poly]] = []
        self._several_roots = len(roots) > 1
        self._radicals = {k: self._sqrt(self.ring.constant(k), Surd({k: ONE})) for k in base}
        self._roots = {key: self._root(node) for key, node in roots.items()}
        self._forms: dict[int, fmpq_mpoly] = {}
        self._nodes = nodes  # keeps the ids in `_forms` alive
        for node in nodes:
            self._forms[id(node)] = self._convert(node)

    def form(self, x: Exact) -> fmpq_mpoly:
        return self._forms[id(x)] if isinstance(x, Algebraic) else self.ring.constant(x)

    def charge(self, work: float) -> None:
        self._work += int(work)
        if self._work > limits.ALGEBRA_WORK:
            raise Undecided("the values agree to many digits, but proving them equal is too costly")

    def multiply(self, a: fmpq_mpoly, b: fmpq_mpoly) -> fmpq_mpoly:
        self.charge(len(a) * len(b) * (_words(a) + _words(b)) ** 1.5)
        product = a * b
        degrees = product.degrees()
        for generator in reversed(self.generators):
            if generator.kind != "inverse" and degrees[generator.slot] >= generator.degree:
                product = self.remainder(product, generator.relation)
                degrees = product.degrees()
        return product

    def remainder(self, p: fmpq_mpoly, relation: fmpq_mpoly) -> fmpq_mpoly:
        self.charge(len(p) * len(relation) * (_words(p) + _words(relation)) ** 1.5)
        return p % relation

    def charge_resultant(self, p: fmpq_mpoly, generator: Generator) -> None:
        degree = generator.degree
        self.charge(len(p) ** 2 * degree**2 * (degree * (_words(p) + _words(generator.relation))) ** 1.2)

    def used(self, p: fmpq_mpoly) -> list[Generator]:
        """The generators that appear in `p`, lowest first."""
        degrees = p.degrees()
        return [generator for generator in self.generators if degrees[generator.slot] > 0]

    def ball(self, p: fmpq_mpoly, bits: int) -> arb:
        used = self.used(p)
        self.charge(len(p) * len(used) * (200 + (bits / 64) ** 1.5))
        with ctx.workprec(bits):
            values = [(generator.slot, ball_of(generator.value, bits)) for generator in used]
            terms = (
                prod([value ** int(powers[slot]) for slot, value in values if powers[slot]], start=arb(c))
                for powers, c in p.terms()
            )
            return sum(terms, arb(0))

    def _convert(self, node: Algebraic) -> fmpq_mpoly:
        if isinstance(node, Surd):
            return sum((self._radical(k) * c for k, c in node.terms.items()), self.ring.constant(0))
        if isinstance(node, RootValue):
            return _at(node.polynomial, self._roots[_root_key(node)] * node.roots.scale)
        operands = [self.form(operand) for operand in node.operands()]
        if isinstance(node, Sum):
            return self._sum(operands)
        if isinstance(node, Product):
            return self.multiply(*operands)
        if isinstance(node, SquareRoot):
            return self._sqrt(operands[0], node)
        if isinstance(node, Inverse):
            return self._inverse(operands[0], node)
        return operands[0]

    def _sum(self, terms: Sequence[fmpq_mpoly]) -> fmpq_mpoly:
        total = terms[0]
        for term in terms[1:]:
            self.charge((len(total) + len(term)) * (_words(total) + _words(term)) ** 1.5)
            total += term
        return total

    def _radical(self, radicand: int) -> fmpq_mpoly:
        form = self.ring.constant(1)
        for factor, variable in self._radicals.items():
            exponent = 0
            while radicand % factor == 0:
                radicand, exponent = radicand // factor, exponent + 1
            if exponent:
                form *= (variable if exponent % 2 else 1) * factor ** (exponent // 2)
        return form

    def _next(self) -> tuple[int, fmpq_mpoly]:
        slot = self.ring.nvars() - 1 - len(self.generators)
        return slot, self.ring.gen(slot)

    def _known(self, kind: str, operand: fmpq_mpoly) -> fmpq_mpoly | None:
        return next((g.variable for g in self.generators if g.kind == kind and g.operand == operand), None)

    def _sqrt(self, radicand: fmpq_mpoly, value: Exact) -> fmpq_mpoly:
        if (known := self._known("sqrt", radicand)) is not None:
            return known
        slot, s = self._next()
        self.generators.append(Generator("sqrt", slot, s, value, s * s - radicand, 2, radicand))
        return s

    def _root(self, node: RootValue) -> fmpq_mpoly:
        slot, x = self._next()
        roots = node.roots
        value = RootValue(roots, node.index, fmpq_poly([0, 1 / roots.scale]))
        f = roots.rescaled
        self.generators.append(Generator("root", slot, x, value, _at(fmpq_poly(f), x), f.degree(), f))
        return x

    def _inverse(self, p: fmpq_mpoly, value: Exact) -> fmpq_mpoly:
        if (rationalized := self._rationalized_inverse(p)) is not None:
            return rationalized
        if (known := self._known("inverse", p)) is not None:
            return known
        slot, t = self._next()
        self.generators.append(Generator("inverse", slot, t, value, t * p - 1, 1, p))
        return t

    def _rationalized_inverse(self, p: fmpq_mpoly) -> fmpq_mpoly | None:
        """1/p without a new generator, where that keeps sums over components free of denominators."""
        used = self.used(p)
        if not used:
            return self.ring.constant(1 / p.leading_coefficient())
        top = used[-1]
        if top.kind == "sqrt" and coefficients_in(p, top.variable)[0].is_zero():
            below = self._rationalized_inverse(self.multiply(p, top.variable))
            return None if below is None else self.multiply(below, top.variable)
        if top.kind == "root" and len(used) == 1 and self._several_roots:
            return _at(
                self._inverse_modulo(univariate(p, top.slot), univariate(top.relation, top.slot)),
                top.variable,
            )
        return None

    def _inverse_modulo(self, p: fmpq_poly, modulus: fmpq_poly) -> fmpq_poly:
        """All roots of one polynomial ask for the same inverses."""
        for known, known_modulus, inverse in self._inverses:
            if known == p and known_modulus == modulus:
                return inverse
        degree, words = modulus.degree(), 1 + p.numer().height_bits() // 64
        self.charge(3 * degree**2 * (degree * words) ** 1.5)
        self._inverses.append((p, modulus, p.xgcd(modulus)[1]))
        return self._inverses[-1][2]


def coefficients_in(p: fmpq_mpoly, variable: fmpq_mpoly) -> list[fmpq_mpoly]:
    """The coefficients of the powers of one variable, lowest first."""
    coefficients = []
    while not p.is_zero():
        p, lowest = divmod(p, variable)
        coefficients.append(lowest)
    return coefficients


def univariate(p: fmpq_mpoly, slot: int) -> fmpq_poly:
    """A polynomial in which only the variable in this slot appears."""
    coefficients = {int(powers[slot]): c for powers, c in p.terms()}
    return fmpq_poly([coefficients.get(k, fmpq(0)) for k in range(max(coefficients, default=0) + 1)])


def _at(polynomial: fmpq_poly, x: fmpq_mpoly) -> fmpq_mpoly:
    value = x * 0
    for coefficient in reversed(polynomial.coeffs()):
        value = value * x + coefficient
    return value


def _words(p: fmpq_mpoly) -> int:
    if not (terms := len(p)):
        return 1
    return 1 + max(p.coefficient(0).height_bits(), p.coefficient(terms - 1).height_bits()) // 64


def _root_key(node: RootValue) -> tuple[str, int]:
    return node.roots.key, node.index


def _bottom_up(numbers: Iterable[Exact]) -> list[Algebraic]:
    """Every operation once, after its operands."""
    order: list[Algebraic] = []
    seen: set[int] = set()
    stack: list[tuple[Exact, bool]] = [(x, False) for x in numbers]
    while stack:
        node, ready = stack.pop()
        if not isinstance(node, Algebraic):
            continue
        if ready:
            order.append(node)
        elif id(node) not in seen:
            seen.add(id(node))
            if len(seen) > limits.ALGEBRA_OPERATIONS:
                raise Undecided("the values agree to many digits, but their exact forms are too long")
            stack.append((node, True))
            stack += [(operand, False) for operand in node.operands()]
    return order


def _coprime_base(numbers: set[int]) -> Sequence[int]:
    """Pairwise coprime non-squares of which every number is a product. Their roots are independent."""
    base: list[int] = []
    pending = sorted(numbers, reverse=True)
    while pending:
        if (number := pending.pop()) == 1:
            continue
        shared = next((factor for factor in base if gcd(factor, number) > 1), None)
        if shared is not None:
            common = gcd(shared, number)
            base.remove(shared)
            pending += [shared // common, number // common, common]
        elif (root := isqrt(number)) ** 2 == number:
            pending.append(root)
        else:
            base.append(number)
    return base
