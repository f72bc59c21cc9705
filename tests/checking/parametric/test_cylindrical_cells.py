"""The search for a point, on which every dropped case rests."""

import random

import pytest
from flint import fmpq

from pcaexact.checking.parametric.conditions import (
    ANY,
    NEGATIVE,
    NIL,
    NONPOSITIVE,
    POSITIVE,
    Condition,
    all_hold,
)
from pcaexact.checking.parametric.cylindrical_cells import point_where
from pcaexact.checking.parametric.regions import Finder, Region
from pcaexact.checking.parametric.ring import Ring
from pcaexact.exact.algebraic import rational_sqrt
from pcaexact.exact.scalars import sign

KINDS = [NIL, POSITIVE, NEGATIVE, NONPOSITIVE]


@pytest.mark.parametrize("seed", range(60))
def test_conditions_that_hold_at_a_planted_point_are_never_called_empty(seed):
    rng, ring = random.Random(seed), Ring(2)
    x, y = (ring.gens[slot] for slot in ring.parameters)
    planted = {slot: fmpq(rng.randint(-4, 4), rng.randint(1, 3)) for slot in ring.parameters}
    conditions = []
    for _ in range(rng.randint(1, 3)):
        p = sum(rng.choice([-2, -1, 1, 3]) * m for m in rng.sample([x, y, x * y, x * x, y * y, x * x * y], 2))
        p += rng.choice([0, 0, 1, -1]) - ring.value(p, planted)
        conditions.append(Condition(p, frozenset({sign(ring.value(p, planted))})))
    found = point_where(ring, conditions)
    assert found is not None
    assert all_hold(ring, conditions, found)


def test_a_single_irrational_point_is_found_and_its_absence_is_proved():
    ring = Ring(2)
    x, y = (ring.gens[slot] for slot in ring.parameters)
    disc, root = Condition(x * x + y * y - 1, NONPOSITIVE), ring.lifted(rational_sqrt(fmpq(2)))
    assert point_where(ring, [disc, Condition(x + y - root, NIL)]) is not None
    assert point_where(ring, [disc, Condition(root - x - y, NEGATIVE)]) is None


def with_equations(seed):
    rng, ring = random.Random(seed), Ring(2 + (seed % 5 == 0))
    x, y, *z = (ring.gens[slot] for slot in ring.parameters)
    terms = [x, y, x * y, x * x, y * y, *z, *([ring.lifted(rational_sqrt(fmpq(2)))] if seed % 7 == 0 else [])]

    def drawn():
        return sum(rng.choice([-2, -1, 1, 3]) * m for m in rng.sample(terms, 2)) + rng.randint(-2, 2)

    first = drawn() * rng.choice([1, 1, x - 1, y * y - 2])
    return ring, [Condition(first, NIL), *(Condition(drawn(), rng.choice(KINDS)) for _ in range(3 - len(z)))]


@pytest.mark.parametrize("seed", range(2, 80))
def test_an_equation_leaves_out_no_cell_that_matters(seed):
    """p² ≤ 0 says the same as p = 0, and takes the whole decomposition."""
    ring, conditions = with_equations(seed)
    disguised = [
        Condition(p * p, NONPOSITIVE) if signs == NIL else Condition(p, signs) for p, signs in conditions
    ]
    found = point_where(ring, conditions)
    assert all_hold(ring, conditions, found) if found else point_where(ring, disguised) is None


def test_signs_that_were_not_asked_about_are_not_ruled_out():
    ring = Ring(2)
    x, y = (ring.gens[slot] for slot in ring.parameters)
    plane = Region(Finder(ring, [dict.fromkeys(ring.parameters, fmpq(1))]))
    assert plane.signs(x - y, NONPOSITIVE) == NONPOSITIVE
    assert plane.where(Condition(y, NEGATIVE)).signs(x - y) == plane.signs(x - y) == ANY
    assert plane.where(Condition(y - x * x - 1, NIL)).signs(x - y) == NEGATIVE
