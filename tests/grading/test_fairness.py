"""A mistake is charged once, named only where it is plausible, given its credit, and explained."""

import random
from fractions import Fraction

import mpmath
import pytest

import pcaexact
from pcaexact.errors import InputError
from pcaexact.grading.other_sheets import rough_numbers
from pcaexact.grading.policy import credit_from
from pcaexact.grading.typed.sides import value_of
from pcaexact.notation.printer import claim_text
from pcaexact.notation.tree import Claim
from pcaexact.output.formats.plain import plain
from pcaexact.output.marks.phrases import comment
from pcaexact.teach.document import Equation

SCORE, REBUILT = "score((3, 4), 1)", "reconstruct((3, 4), 1)"


def three_digits(x):
    return mpmath.nstr(x, 3, strip_zeros=False).rstrip(".")


@pytest.mark.parametrize("slip", ["divisor", "sum"])
def test_a_wrong_covariance_in_three_digits_is_charged_once(marked, slip):
    dice = random.Random(slip)
    for _ in range(16):
        rows = [[dice.randint(0, 40), dice.randint(0, 40)] for _ in range(7)]
        centred = mpmath.matrix(rows) - mpmath.ones(7, 7) * mpmath.matrix(rows) / 7
        C = centred.T * centred / (7 if slip == "divisor" else 6)
        if slip == "sum":
            C = C.apply(lambda x: mpmath.nint(x * 6) / 6) + mpmath.diag([mpmath.mpf(20) / 6, 0])
            if max(C) > 99:  # three digits no longer tell which sixth it was
                continue
        low, high = mpmath.eigsy(C)[0]
        typed = str([[three_digits(x) for x in row] for row in C.tolist()]).replace("'", "")
        for last, outcome in ((low, "carried"), (low * 1.05, "wrong")):
            answers = {"C": typed, "eigenvalues": f"{three_digits(high)}, {three_digits(last)}"}
            assert [mark.outcome for mark in marked(answers, f"data: {rows}")] == ["wrong", outcome], answers


def test_a_whole_number_may_round_a_carried_value(marked):
    outcomes = [marked({"C": "[[10, 0.1], [0.1, 4]]", "lambda_1": x})[1].outcome for x in ("10", "11")]
    assert outcomes == ["carried", "wrong"]


def test_a_mistake_that_is_made_again_is_charged_again(marked):
    assert [mark.earned for mark in marked({"v_1": "(2, 1)", "v_2": "(1, -2)"})] == [0, 0]


@pytest.mark.parametrize(
    ("answers", "mistakes", "words"),
    [
        ({"v_1": "(2, -1)/√5"}, [], "Check entry 2."),
        ({"V": "[[2, 1], [-1, 2]]/√5"}, ["rows-for-columns"], "Not right."),
        ({"charpoly": "λ² + 14λ + 24"}, [], "Not right. Check the coefficient of λ."),
        ({"charpoly": "-λ² - 14λ - 24"}, [], "Not right. Check the coefficient of λ."),
        ({"eigenvalues": "10, 5/3"}, ["divisor"], "Not right."),
        ({"C": "[[10, 4], [4, 4]]", "eigenvalues": "10, 5/3"}, [], "Not right."),
        ({"C": "[[10, 4], [4, 4]]", "eigenvalues": "60, 10"}, ["undivided"], "Not right."),
        ({"components(90%)": "1"}, [], "Not right."),
        ({SCORE: "1"}, [], "Not right."),
        ({"lambda_1": "12 or 2"}, [], "more than one answer"),
        ({"eigenvalues": "12"}, [], "The answer has 2 numbers."),
    ],
)
def test_a_mistake_is_named_only_where_it_is_plausible(marked, answers, mistakes, words):
    mark = marked(answers)[-1]
    assert (mark.outcome, mark.mistakes, words in comment(mark)) == (
        "wrong",
        mistakes,
        True,
    )


def test_a_row_of_v_is_named_unless_only_signs_differ():
    general = pcaexact.solve(covariance=[[2, 1, 0], [1, 3, 1], [0, 1, 5]])
    assert general.check("v_1 ≈ (0.120, 0.574, 0.810)").mistakes == ["rows-for-columns"]
    symmetric = pcaexact.solve(covariance=[[5, 2, 0], [2, 6, 2], [0, 2, 7]])  # V is (1, 2, 2)/3 in turn
    assert symmetric.check("v_1 = (1, 2, 2)/3").passed
    assert "rows-for-columns" not in symmetric.check("v_1 = (1, -2, 2)/3").mistakes


@pytest.mark.parametrize(
    ("answers", "earned"),
    [
        ({"lambda_1": "10"}, Fraction(1, 2)),
        ({"lambda_1": "11"}, 0),
        ({"lambda_1": "10 or 12"}, 0),
        ({"eigenvalues": "1.67, 10"}, Fraction(1, 8)),
        ({"lambda_1": "60"}, 0),
        ({"EVR_1": "0.86"}, Fraction(3, 4)),
        ({"EVR_1": "0.87"}, 0),
    ],
)
def test_partial_credit(marked, answers, earned):
    (mark,) = marked(answers, credit={"divisor": "50%", "order": 0.25, "imprecise": "3/4"})
    assert (mark.earned, "part of the points" in comment(mark)) == (earned, bool(earned))


def test_overlooking_a_mistake_earns_no_credit_for_it(marked):
    working = "working:\n  - mean = (1, 2)\n  - C = [[50, 20], [20, 20]]\n"
    (mark,) = marked({"lambda_1": "1"}, more=working, credit={"undivided": 1})
    assert (mark.mistakes, mark.earned) == (["undivided"], 0)


@pytest.mark.parametrize(
    ("id", "share"), [("divsor", "50%"), ("divisor", "50"), ("divisor", "-1"), ("order", "")]
)
def test_credit_that_cannot_be_meant_is_refused(id, share):
    with pytest.raises(InputError):
        credit_from({id: share})


def lines_of(mark):
    return [claim_text(b.maths) if isinstance(b, Equation) else plain(b.text) for b in mark.step]


@pytest.mark.parametrize(
    ("answers", "line"),
    [
        ({"v_1": "(-4, -2)"}, "(-4, -2)/√((-4)^2 + (-2)^2) = (-2, -1)/√5"),
        ({"C": "[[50, 20], [20, 20]]"}, "[[50, 20], [20, 20]]/5 = [[10, 4], [4, 4]]"),
        ({REBUILT: "(2.4, 1.2)"}, "(2.4, 1.2) + (1, 2) = (3.4, 3.2)"),
        ({"eigenvalues": "9, 3", "EVR_1": "1/2"}, "9/(9 + 3) = 3/4"),
        ({"mean": "(1, 3)", "v_1": "(0.6, 0.8)", SCORE: "7"}, "((3, 4) - (1, 3)) · (0.6, 0.8) = 2"),
        ({"charpoly": "λ^2 - 14λ + 40", "eigenvalues": "9, 5"}, "(14 ± √(14^2 - 4 × 40))/2 = (10, 4)"),
        ({"charpoly": "λ^2 + 1", "eigenvalues": "9, 5"}, "(14 ± √(14^2 - 4 × 24))/2 = (12, 2)"),
    ],
)
def test_the_missed_step_is_in_the_students_numbers(marked, answers, line):
    assert lines_of(marked(answers)[-1])[-1] == line


@pytest.mark.parametrize("option", ["", "center: false", "ddof: 0", "standardize: true", "order: ascending"])
def test_every_step_is_true_under_every_option(marked, option):
    asked = "mean std Xc C charpoly eigenvalues v_1 v_2 EVR EVR_1 cumEVR loss(1) z_1 Z sigma_1 u_1 loading_1"
    answers = dict.fromkeys(
        [*asked.split(), SCORE, REBUILT, "residual((3, 4), 1)", "pca_slope", "ols_slope"], ""
    )
    given, shown = f"data: [[-4, -1], [3, 1], [2, 5], [-1, 2], [5, 4]]\n  {option}", 0
    for mark in (mark for mark in marked(answers, given) if mark.step):
        shown += 1
        arithmetic, result = (rough_numbers(value_of(term)) for term in mark.step[-1].maths.terms)
        right = mark.expected.terms[0] if isinstance(mark.expected, Claim) else mark.expected
        assert arithmetic == pytest.approx(result, rel=1e-3, abs=1e-9), mark.asked
        assert result == pytest.approx(rough_numbers(value_of(right)), rel=2e-3, abs=1e-3), mark.asked
    assert shown >= 15
