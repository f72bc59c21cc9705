"""Inequalities: the goal as a nonnegative combination of things that are known not to be negative."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import chain, combinations, combinations_with_replacement, islice

from flint import fmpq

from pcaexact.language.functions import INVERSE
from pcaexact.language.terms import Fact, Op
from pcaexact.proof.kernel import rules, theorems
from pcaexact.proof.kernel.polynomials import ONE, Algebra, Poly
from pcaexact.proof.kernel.rules import Theorem
from pcaexact.proof.kernel.selectors import SELECTORS, ones
from pcaexact.proof.search.knowledge import Knowledge
from pcaexact.proof.search.monomials import (
    applications,
    characters_in,
    is_entry,
    monomial_poly,
    without,
    word_poly,
    words_in,
)
from pcaexact.proof.search.simplex import Column, nonnegative_weights
from pcaexact.proof.search.squares import completed_squares, evident, form, middles_for, turns

UNIT: Column = {" ": ONE}
_MOST_PROBES = 60
_MOST_PRODUCTS = 150


class Reach(IntEnum):
    """How far afield the candidates are gathered."""

    PLAIN = 0
    NEAR = 1  # forms of the words in the goal alone
    FORMS = 2
    WIDE = 3


def column(poly: Poly, *, marked: bool = False) -> Column:
    """With `UNIT` as the target, the weights of the marked columns add up to 1."""
    entries = {scalars: c for (scalars, _), c in poly.terms.items()}
    return {**entries, **UNIT} if marked else entries


def weighted_sum(algebra: Algebra, parts: Iterable[tuple[Theorem, fmpq]]) -> Theorem:
    total = form(algebra.number(0))
    for part, weight in parts:
        total = rules.added(total, rules.product(rules.number(algebra, weight), part))
    return total


def bound(known: Knowledge, fact: Fact, goal: Poly, reach: Reach) -> Theorem | None:
    algebra, simplest = known.algebra, known.simplest(goal)
    usable: dict[Poly, Theorem] = {}
    for candidate in _candidates(known, [goal, simplest], reach, usable):
        reduced = known.rewriting.reduced(candidate)
        if reduced.poly not in usable or (reduced.fact is Fact.POSITIVE is not usable[reduced.poly].fact):
            usable[reduced.poly] = reduced
    parts = list(usable.values())
    parts += list(_rescaled(known, simplest, parts))
    if fact is Fact.POSITIVE:  # some multiple of the goal, with weight on a part that is positive
        columns = [column(part.poly, marked=part.fact is fact) for part in parts]
        columns, target = [*columns, column(-simplest)], UNIT
    else:
        columns, target = [column(part.poly) for part in parts], column(simplest)
    if (weights := nonnegative_weights(columns, target, algebra.spend)) is None:
        return None
    scale = weights.pop(len(parts), None) if fact is Fact.POSITIVE else ONE
    total = weighted_sum(algebra, [(parts[at], weight / (scale or 1)) for at, weight in weights.items()])
    if scale is None:  # the parts contradict each other
        return rules.refuted(Fact.SEMIDEFINITE, -goal, total)
    return rules.moved(total, rules.combination(goal, [(-ONE, known.rewriting.reduction(goal))]))


def _rescaled(known: Knowledge, goal: Poly, parts: list[Theorem]) -> Iterator[Theorem]:
    """Candidates times powers of sizes, such as 1/n², with which their longest term is one of the goal's."""
    algebra, opposite = known.algebra, dict[str, str]()
    for letter, size in applications(algebra, known.inverses, INVERSE):
        meanings = [algebra.meanings.get(s) for s, _ in size.terms]
        if (
            len(meanings) == 1
            and meanings[0]
            and meanings[0].op is Op.SIZE
            and algebra.of(letter) in known.signs
        ):
            opposite |= {letter: characters_in(size)[0], characters_in(size)[0]: letter}

    def core(scalars: str) -> str:
        return "".join(s for s in scalars if s not in opposite)

    wanted: dict[str, list[str]] = {}
    for scalars, _ in goal.terms if opposite else ():
        wanted.setdefault(core(scalars), []).append(scalars)
    for part in [part for part in parts if part.poly] if wanted else ():
        own = known.rewriting.order.lead(part.poly)[0]
        for scalars in (s for s in wanted.get(core(own), ()) if s != own and core(own)):
            factors = [s for s in scalars if s in opposite] + [opposite[s] for s in own if s in opposite]
            if weight := evident(known, "".join(sorted(factors))):
                yield known.rewriting.reduced(rules.product(weight, part))


def _candidates(
    known: Knowledge, goals: list[Poly], reach: Reach, so_far: dict[Poly, Theorem]
) -> Iterator[Theorem]:
    algebra = known.algebra
    yield rules.number(algebra, 1)
    context = [*goals, *known.equations, *known.signs]
    monomials = dict.fromkeys(s for poly in context if poly.is_scalar for s, _ in poly.terms)
    yield from filter(None, (evident(known, scalars) for scalars in monomials))
    yield from list(known.signs.values())
    yield from map(rules.traced, known.semidefinite.values())
    if reach is Reach.PLAIN:
        return
    stated = list(_relevant(known, goals[-1]))
    stated += list(_spreads(known, stated))
    if reach is Reach.NEAR:
        axes = [c for c in known.characters if algebra.meanings[c].op is Op.AXIS][:3]
        letters = list(map(algebra.of, dict.fromkeys([*characters_in(goals[-1]), *axes])))
        middles = [*stated, *projections(known, [s for a in letters for s in (a, a.T) if not a.is_scalar])]
        for outer in _ends(known, goals[-1:]):
            yield from (form(outer, middle) for middle in middles_for(outer, middles))
        yield from map(rules.traced, middles)
        yield from _products(known, goals, list(so_far.values()))
        return
    middles = [*stated, *projections(known, letters_in(known), known.written)]
    outers = probes(known, goals)
    middles += _simplified_sandwiches(known, outers, middles)
    if reach is Reach.WIDE:
        middles += _further_middles(known)
        letters = letters_in(known)
        longer = (a * b for b in outers for a in letters if a.shape[1] == b.shape[0] != 1 and b.shape[1] == 1)
        columns = [poly for poly in known.written if poly.shape[0] != 1 == poly.shape[1]]
        gaps = (u - v for u, v in combinations(columns, 2) if u.shape == v.shape)
        yield from _hidden_cross_terms(known, goals[-1], outers)
        outers = list(dict.fromkeys(chain(outers, islice(longer, _MOST_PROBES), islice(gaps, _MOST_PROBES))))
    for outer in outers:
        yield from (form(outer, middle) for middle in middles_for(outer, middles))
    yield from map(rules.traced, middles)
    for goal in goals:
        yield from completed_squares(known, goal)
    yield from _cross_terms(known, goals)
    if reach is Reach.WIDE:
        yield from _matrix_products(known, middles)
    arisen = dict.fromkeys(scalars for poly in so_far for scalars, _ in poly.terms if len(scalars) > 1)
    yield from filter(None, (evident(known, scalars) for scalars in arisen))
    yield from _products(known, goals, list(so_far.values()))


def _relevant(known: Knowledge, goal: Poly) -> Iterator[Theorem]:
    """What is known to be semidefinite, less what is said of diagonals that no form in play holds."""
    algebra, forms = known.algebra, [rule.zero.poly for rule in known.rewriting.rules if not rule.lead[1]]
    present = {letter for poly in (goal, *forms) for word in _matrix_words(poly) for letter in word}
    for poly, theorem in known.semidefinite.items():
        letters = {c for _, word in poly.terms for c in word if algebra.meaning(c).op not in SELECTORS}
        if not (known.generals and letters <= algebra.diagonals and letters.isdisjoint(present)):
            yield theorem
        for word in spectral_forms(known):
            if poly.is_diagonal and any(word[1:-1] in own for _, own in poly.terms):
                yield known.rewriting.reduced(rules.sandwich(algebra.of(word[-1]), theorem))


def spectral_forms(known: Knowledge) -> list[str]:
    """The words VΛVᵀ that are rewritten as something shorter, so that a goal holds them unseen."""
    algebra, leads = known.algebra, (rule.lead[1] for rule in known.rewriting.rules)
    turned = (word for word in leads if len(word) > 2 and algebra.flip(word[0]) == word[-1])
    return [word for word in turned if algebra.diagonals.issuperset(word[1:-1])]


def _spreads(known: Knowledge, middles: list[Theorem]) -> Iterator[Theorem]:
    """W - W𝟙𝟙ᵀW is semidefinite for weights that add up to 1: its forms are weighted variances."""
    for weights in (m for m in middles if len(m.poly.terms) == 1 and m.poly.is_diagonal and known.generals):
        if known.simplest(weights.poly.trace()).constant == 1:
            one = ones(known.algebra, weights.poly.shape[0])
            yield known.rewriting.reduced(
                rules.sandwich(weights.poly**0 - one * one.T * weights.poly, weights)
            )


def letters_in(known: Knowledge) -> list[Poly]:
    """Every matrix and vector that is in play, and its transpose."""
    letters = [poly for poly in map(known.algebra.of, known.characters) if not poly.is_scalar]
    return list(dict.fromkeys(side for letter in letters for side in (letter, letter.T)))


def probes(known: Knowledge, goals: Iterable[Poly]) -> list[Poly]:
    """The E for which tr(EᵀME) may matter: what the author wrote, and the ends of the words in play."""
    rules = (rule.zero.poly for rule in known.rewriting.rules)
    written = [poly for poly in known.written if len(poly.terms) > 1 and poly.shape[0] != 1]
    found = _ends(known, chain(goals, known.equations, known.signs, islice(rules, 20)))
    return list(dict.fromkeys([*found, *written[:_MOST_PROBES]]))


def _matrix_words(poly: Poly) -> Iterator[str]:
    """Its words, less those that are entries of a diagonal, and so are plain numbers."""
    entries = {
        poly.algebra.loops[s] for scalars, _ in poly.terms for s in scalars if is_entry(poly.algebra, s)
    }
    return (word for word in words_in(poly) if word not in entries)


def _ends(known: Knowledge, polys: Iterable[Poly]) -> list[Poly]:
    algebra = known.algebra
    words: dict[str, None] = {}
    for poly in polys:
        for word in _matrix_words(poly):
            is_loop = algebra.shapes[word[0]][0] == algebra.shapes[word[-1]][1]
            for reading in (word, algebra.flip(word)):
                waist = algebra.waist(reading)
                if waist is None:
                    ends = turns(algebra, reading) if is_loop else [reading]
                    words |= {end[-k:]: None for end in ends for k in range(1, len(word) // 2 + 2)}
                elif tail := reading[:waist] if waist else reading[1:] if is_loop else "":
                    words |= {tail[-k:]: None for k in range(1, len(tail) + 1)}
    return [word_poly(algebra, word) for word in islice(words, _MOST_PROBES)]


def projections(known: Knowledge, letters: list[Poly], written: Iterable[Poly] = ()) -> Iterator[Theorem]:
    """P and I - P are semidefinite for each symmetric P = P² in sight, and for sums of perpendicular ones."""
    candidates = [*letters, *written]
    for a in letters:
        if a.shape[0] not in (1, a.shape[1]) and (scale := known.simplest(a.T * a).constant):
            candidates.append((a * a.T).times(1 / scale))
    found: list[Poly] = []
    for p in dict.fromkeys(p for p in candidates if p.is_square and not p.is_scalar and len(p.terms) < 8):
        if p.constant is None and known.vanishing(p.T * p - p):
            found.append(p)
            found += [p + q for q in found[:-1] if q.shape == p.shape and known.vanishing(p * q)][:4]
    for p in found:
        for side in (p, p**0 - p):
            square = rules.sandwich(side, rules.identity(known.algebra, p.shape[0]))
            if theorem := known.restated(square, side):
                yield theorem


def _simplified_sandwiches(known: Knowledge, outers: list[Poly], middles: list[Theorem]) -> list[Theorem]:
    """EᵀME where the equations shorten it, as VᵀCV to Λ."""
    found = {}
    length = known.rewriting.order.length
    for outer in outers:
        if 1 not in outer.shape and len(outer.terms) == 1:
            for middle in middles_for(outer, middles):
                whole = rules.sandwich(outer, middle)
                short = known.rewriting.reduced(whole)
                terms = short.poly.terms
                if any(word for _, word in terms) and terms.keys() != whole.poly.terms.keys():
                    found[short.poly] = short
    return sorted(found.values(), key=lambda theorem: sum(map(length, theorem.poly.terms)))[:4]


def _further_middles(known: Knowledge) -> list[Theorem]:
    """tr(M)I - M, and the products of semidefinite matrices that commute."""
    stated = list(known.semidefinite.values())
    letters = [e for e in letters_in(known) if e.shape[1] != 1][:8]
    grams = [rules.sandwich(e, rules.identity(known.algebra, e.shape[0])) for e in letters]
    found = [theorems.trace_bound(middle) for middle in (*stated, *grams)]
    for m, n in combinations(stated, 2):
        if m.poly.shape == n.poly.shape and (commute := known.vanishing(m.poly * n.poly - n.poly * m.poly)):
            found.append(theorems.commuting_product(m, n, commute))
    return found


def _cross_terms(known: Knowledge, goals: list[Poly]) -> Iterator[Theorem]:
    """What bounds a mixed term uᵀMv or ab: the squares of u ± v, and Cauchy–Schwarz."""
    algebra = known.algebra
    monomials = dict.fromkeys(s for poly in (*goals, *known.signs) for s, _ in poly.terms)
    pairs: dict[tuple[Poly, Poly], None] = {}
    for loop in dict.fromkeys(
        algebra.loops[s]
        for scalars in monomials
        for s in scalars
        if s in algebra.loops and not is_entry(algebra, s)
    ):
        for word in turns(algebra, loop):
            for at in range(len(word)):
                for gap in (0, 1):
                    left, right = algebra.flip(word[:at]), word[at + gap :]
                    if right and (left or algebra.waist(word) is None):
                        v = word_poly(algebra, right)
                        pairs[word_poly(algebra, left) if left else algebra.number(1, v.shape[1]), v] = None
    sums = [poly for poly in known.written if poly.shape[0] != 1 and poly.shape[1] == 1]
    pairs |= dict.fromkeys(islice(combinations(sums, 2), 30))
    for u, v in islice(((u, v) for u, v in pairs if u.shape == v.shape and u != v), _MOST_PROBES):
        for middle in middles_for(u, known.semidefinite.values()):
            yield from (form(u + v, middle), form(u - v, middle), theorems.cauchy_schwarz(u, v, middle))
    for scalars in monomials:
        for some, others in _divisions(scalars):
            a, b = (monomial_poly(algebra, (part, "")) for part in (some, others))
            yield from (form(a + b), form(a - b))


def _hidden_cross_terms(known: Knowledge, goal: Poly, outers: list[Poly]) -> Iterator[Theorem]:
    """Cauchy–Schwarz where uᵀMv is in the goal only once rewritten, as xᵀy is xᵀA(A⁻¹y)."""
    present = {scalar for scalars, _ in goal.terms for scalar in scalars}
    columns = [outer for outer in outers if outer.shape[1] == 1][:20]
    for middle in known.semidefinite.values():
        for u, v in combinations([c for c in columns if c.shape[0] == middle.poly.shape[0]], 2):
            if all(scalars in present for scalars, _ in known.simplest(u.inner(middle.poly * v)).terms):
                yield theorems.cauchy_schwarz(u, v, middle)


def _divisions(scalars: str) -> list[tuple[str, str]]:
    """The ways to write a short monomial as a product of two."""
    sizes = range(len(scalars) // 2 + 1) if 0 < len(scalars) <= 6 else ()
    parts = dict.fromkeys("".join(part) for size in sizes for part in combinations(scalars, size))
    return [(part, without(scalars, part) or "") for part in parts]


def _matrix_products(known: Knowledge, middles: list[Theorem]) -> Iterator[Theorem]:
    """tr(MN), also where N is carried to the size of M as EᵀNE."""
    letters = [letter for letter in letters_in(known) if 1 not in letter.shape]
    carried = [rules.sandwich(e, m) for m in middles for e in letters if e.shape[0] == m.poly.shape[0]]
    pairs = chain(combinations_with_replacement(middles, 2), ((m, n) for n in carried for m in middles))
    for m, n in islice(((m, n) for m, n in pairs if m.poly.shape == n.poly.shape), _MOST_PRODUCTS):
        yield theorems.trace_product(m, n)


def _products(known: Knowledge, goals: list[Poly], parts: list[Theorem]) -> Iterator[Theorem]:
    """Products of two candidates that make a monomial of the goal, and of any two known signs."""
    holding: dict[str, list[Theorem]] = {}
    for part in sorted(parts, key=lambda part: len(part.poly.terms)):
        for scalars, _ in part.poly.terms:
            holding.setdefault(scalars, []).append(part)
    divisions = [pair for scalars, _ in goals[-1].terms for pair in _divisions(scalars) if pair[0]]
    pairs = ((a, b) for x, y in divisions for a in holding.get(x, [])[:5] for b in holding.get(y, [])[:5])
    in_goal = {character for goal in goals for character in characters_in(goal)}
    signs = [
        sign for poly, sign in known.signs.items() if not in_goal or in_goal.intersection(characters_in(poly))
    ]
    for a, b in islice(dict.fromkeys(chain(pairs, combinations(signs, 2))), _MOST_PRODUCTS):
        yield rules.product(a, b)
