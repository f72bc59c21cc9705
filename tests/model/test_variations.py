"""A variation of the model works out again just what its change reaches."""

import random

import pytest
from flint import fmpq

from pcaexact.exact.matrix import Matrix, are_equal
from pcaexact.language.given_names import FAMILIES, FUNCTIONS, SCALE_FREE
from pcaexact.language.words import parse_expression
from pcaexact.model import quantities as q
from pcaexact.model.engine import Formula, Model
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.model.mistakes import MISTAKES, Clues
from pcaexact.model.samples import Samples


@pytest.fixture
def rectangle():
    """Its formulas, and the list of those that have been worked out."""
    calls = []
    width, height = (
        Formula(lambda m: calls.append("width") or 3),
        Formula(lambda m: calls.append("height") or 4),
    )
    area = Formula(lambda m: calls.append("area") or width(m) * height(m))
    return width, height, area, calls


def test_a_pin_reaches_what_read_it_and_nothing_else(rectangle):
    width, height, area, calls = rectangle
    model = Model({}, {})
    assert area(model) == 12
    calls.clear()
    assert area(model.pinned({(width,): 5})) == 20 and calls == ["area"]
    assert area(model) == 12 and height(model) == 4 and calls == ["area"]


def test_what_a_variation_finds_untouched_serves_its_parent(rectangle):
    width, _, area, calls = rectangle
    model = Model({}, {})
    assert area(model.swapped({width: lambda m: 10})) == 40
    assert area(model) == 12 and calls.count("height") == 1


def test_a_pin_wins_over_a_swap_in_either_order(rectangle):
    width, _, area, _ = rectangle
    model, pins, swaps = Model({}, {}), {(width,): 5}, {width: lambda m: 10}
    assert area(model.pinned(pins).swapped(swaps)) == area(model.swapped(swaps).pinned(pins)) == 20


def test_a_recording_sees_through_values_that_are_known(rectangle):
    width, height, area, _ = rectangle
    model = Model({}, {})
    area(model)
    with model.recording() as outer:
        width(model)
        with model.recording(apart=True) as inner:
            area(model)
    assert {width, height, area} <= inner
    assert width in outer and height not in outer


def formula_for(name):
    if name in FUNCTIONS:
        return f"{name}((1, 2), 1)"
    return f"{name}_1" if name in FAMILIES else name


@pytest.mark.parametrize("seed", range(6))
def test_a_wrong_divisor_leaves_the_scale_free_quantities_as_they_are(seed):
    draw = random.Random(seed)
    table = Matrix([[fmpq(draw.randint(-9, 9) + 20 * (i == j)) for j in range(2)] for i in range(4)])
    model = q.model_of(q.Setup("data", Samples(table), standardize=[False, True, "population"][seed % 3]))
    changes = [c for mistake in MISTAKES for c in mistake.changes(model, Clues()) if c.only_rescales]
    assert len(changes) == 2

    def is_kept(text, change):
        models = model, model.swapped(change.swaps)
        return are_equal(*(GivenEvaluator(m).value(parse_expression(text)) for m in models))

    for change in changes:
        assert all(is_kept(formula_for(name), change) for name in SCALE_FREE)
        assert not any(is_kept(text, change) for text in ("λ_1", "C", "loading_1", "whitened", "loss(1)"))
