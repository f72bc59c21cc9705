"""The algebra that proves a zero, by itself: no ball has had the chance to tell a near miss apart first."""

import pytest
from flint import fmpq

from pcaexact.exact.algebraic import Algebraic
from pcaexact.exact.tower import Tower
from pcaexact.exact.vanishing import vanishes
from pcaexact.language.words import parse_expression
from pcaexact.model.given_evaluator import GivenEvaluator

A, B, C = (f"root(λ^3 - 4λ + 1, {k})" for k in (1, 2, 3))
ZEROS = {
    "nested roots": "√(2 + √2) √(2 - √2) - √2",
    "a sum of nested roots": "√(5 + √5) + √(5 - √5) - √(10 + 4√5)",
    "an inverse": "1/(1 + √2 + √3) - (2 + √2 - √6)/4",
    "one root": f"{A}^3 - 4 {A} + 1",
    "the inverse of a root": f"1/{A} + {A}^2 - 4",
    "the sum of all roots": f"{A} + {B} + {C}",
    "the product of all roots": f"{A} × {B} × {C} + 1",
    "the discriminant": f"({A} - {B}) × ({A} - {C}) × ({B} - {C}) - √229",
    "roots of two polynomials": "root(λ^3 - 2, 1)^2 - root(λ^3 - 4, 1)",
    "a square root over a root": f"√({A}^2 + 2 {A} + 1) - {A} - 1",
}


def is_proved_zero(number):
    assert isinstance(number, Algebraic)
    tower = Tower([number])
    return vanishes(tower, tower.form(number), 1440)


@pytest.mark.parametrize("name", ZEROS)
def test_a_zero_is_proved_and_a_number_beside_it_is_not(name):
    zero = GivenEvaluator().value(parse_expression(ZEROS[name]))
    assert is_proved_zero(zero)
    assert not is_proved_zero(zero + fmpq(1, 10**500))


def test_the_conjugate_of_a_zero_is_none():
    """Its square is the same, so squaring alone would pass it."""
    assert not is_proved_zero(GivenEvaluator().value(parse_expression("√(2 + √2) √(2 - √2) + √2")))
