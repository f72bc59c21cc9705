"""The kernel's account of sums, selectors and whole numbers, against counting."""

from itertools import product
from random import Random

import pytest

from pcaexact.errors import Place, Undecided
from pcaexact.language.indexed.statements import Reader
from pcaexact.language.sizes import Condition, Domain, at_most, between, combined, implies, replaced
from pcaexact.language.terms import Fact, Op
from pcaexact.problem.statement import Line
from pcaexact.proof.kernel import quantifiers, rules, selectors
from pcaexact.proof.kernel.goals import goals_of
from pcaexact.proof.kernel.instances import Instance, NoValue
from pcaexact.proof.kernel.polynomials import Algebra, Meaning
from pcaexact.proof.kernel.rules import Unsound
from pcaexact.proof.kernel.setting import Setting
from pcaexact.proof.kernel.theory import Theory
from pcaexact.proof.refute.instance_search import InstanceSearch
from pcaexact.proof.search.witnesses import term_of

NAMES = ("n", "k", "@i")
POINTS = [dict(zip(NAMES, at, strict=True)) for at in product(range(1, 5), range(1, 5), range(-2, 7))]


@pytest.fixture
def algebra():
    algebra = Algebra()
    algebra.steps_left = 10**7
    return algebra


def meets(point, condition):
    gap = replaced(condition.gap, point)
    return gap != 0 if condition.is_unequal else gap >= 0


def some_size(random):
    return combined((random.randint(-2, 2), 1), *((random.choice((0, 0, 1, -1)), name) for name in NAMES))


def test_what_is_implied_holds_at_every_point():
    random, found = Random(0), 0
    for _ in range(300):
        goal, *known = (Condition(some_size(random), random.random() < 0.2) for _ in range(4))
        if implies(frozenset(known), goal):
            found += 1
            assert all(meets(p, goal) for p in POINTS if all(meets(p, c) for c in known))
    assert 50 < found < 280


def test_a_domain_lists_all_its_points_though_an_end_comes_from_another_index():
    over = Domain(("@i", "@j"), (*between(1, "@i", "@j"), at_most("@j", 9)))
    assert len(list(over.points({}, reach=2))) == 45


def test_each_product_of_selectors_is_what_the_matrices_give(algebra):
    random, checked = Random(1), 0
    for _ in range(150):
        a, b, c = (random.choice((1, "n", "k", "n+k")) for _ in range(3))
        factors = [
            selectors.prefix(algebra, height, some_size(random))
            if height == width and random.random() < 0.7
            else selectors.window(algebra, (height, width), some_size(random))
            for height, width in ((a, b), (b, c))
        ]
        word = "".join("".join(max(factor.terms, default="")) for factor in factors)
        point = random.choice(POINTS)
        known = frozenset(c for c in (Condition(some_size(random)) for _ in range(8)) if meets(point, c))
        if (
            len(word) == 2
            and algebra.shapes[word[0]][1] == algebra.shapes[word[1]][0]
            and not algebra.loops.keys() & {*word}
        ):
            zero = selectors.selection(algebra, word, known)
            assert all(implies(known, source.condition) for source in zero.sources)
            assert not any(Instance(point).value(term_of(zero.poly)).entries)
            checked += 1
    assert checked > 40


FACTORS = ("a_i", "a_j", "b_i", "b_{j+1}", "A_{ij}", "A_{ji}", "A_{ii}", "δ_{ij}", "δ_{ik}", "1/p_i", "p_j^k")
ENDS = ("", "x_i", "x_j^T", "x_i x_j^T", "x_j^T x_i")
RANGES = ("∑_i ∑_j", "∑_{i ≤ k} ∑_{j > k}", "∑_{j=2}^{k} ∑_{i ≠ j}", "∑_i ∑_{j ≠ k}", "∑_{i<j}")


def test_a_sum_equals_its_normal_form(declare):
    declarations = declare(
        "a_i: real for i in 1..n; p_i: positive for i in 1..n; b: vector(n+1); A: matrix(n, n); "
        "x_i: vector(d) for i in 1..n",
        "k < n",
    )
    setting, random, checked = Setting(declarations), Random(2), 0
    theory, instances = Theory(setting), list(InstanceSearch(setting).instances(600))[:5]
    for _ in range(120):
        factors = " ".join(f"({factor})" for factor in ["a_i", "p_j", *random.sample(FACTORS, 2)])
        text = f"{random.choice(RANGES)} {factors} {random.choice(ENDS)} = 0"
        (goal,) = goals_of(Reader(setting.elaborator).statement(declarations.claim(Line(text, Place("t")))))
        theory.algebra.steps_left = 10**6
        try:
            left, normal = goal.assertion.left, term_of(theory.normal.of(goal.assertion.left))
            values = [
                (instance.value(left).entries, instance.value(normal).entries) for instance in instances
            ]
        except (Undecided, NoValue):  # the sum was left standing
            continue
        assert all(a == b for a, b in values), text
        checked += 1
    assert checked > 40


def test_steps_about_indices_that_do_not_follow_are_refused(algebra):
    v = algebra.named(Meaning(Op.SYMBOL, label="v"), ("n", 1))
    entry, every = selectors.axis(algebra, "n", "@i").T * v, Domain(("@i",), between(1, "@i", "n"))
    of_one, of_all = rules.suppose(Fact.ZERO, entry), rules.suppose(Fact.ZERO, entry, every)
    of_some = rules.suppose(Fact.ZERO, entry, Domain(("@i",), between(2, "@i", "n")))
    assert quantifiers.summed(of_all, every, "n", frozenset()).poly == selectors.ones(algebra, "n").T * v
    refused = [
        lambda: quantifiers.summed(of_one, every, "n", frozenset()),
        lambda: quantifiers.summed(of_some, every, "n", frozenset()),
        lambda: quantifiers.summed(of_some, every, "n", frozenset([at_most(2, "@i")])),
        lambda: quantifiers.summed(of_all, every, "k", frozenset()),
        lambda: quantifiers.summed(rules.suppose(Fact.NONZERO, entry, every), every, "n", frozenset()),
        lambda: quantifiers.specialised(of_one, "@i", 1),
        lambda: quantifiers.by_cases(at_most(2, "@i"), of_some, of_some, frozenset(every.conditions)),
    ]
    for step in refused:
        with pytest.raises(Unsound):
            step()


def test_a_sum_that_may_be_empty_is_not_positive(algebra):
    one = rules.number(algebra, 1)
    sums = [
        quantifiers.summed(one, Domain(("@i",), between(low, "@i", "n")), "n", frozenset()) for low in (1, 2)
    ]
    assert [theorem.fact for theorem in sums] == [Fact.POSITIVE, Fact.SEMIDEFINITE]
