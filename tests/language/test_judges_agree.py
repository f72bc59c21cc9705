"""The numeric judge, the judge of parameters, the prover and the marker start from the same term."""

from random import Random

import mpmath
import pytest

from pcaexact.checking.numeric.checker import Checker
from pcaexact.checking.parametric.parametric_judge import ParametricJudge
from pcaexact.checking.problems import judge_for
from pcaexact.errors import Place
from pcaexact.language.declarations import declarations_of
from pcaexact.problem.files import problems_from_yaml
from pcaexact.problem.statement import Line
from pcaexact.proof.derivation import Derivation

SETTINGS = {
    "nothing": "",
    "a given": "given: {covariance: [[5, 2], [2, 2]]}",
    "a parameter": "let: {a: real}",
    "a given with a parameter": "let: {a: positive}\ngiven: {covariance: [[a, 0], [0, 1]]}",
    "a matrix": "let: {B: 'matrix(n, d)'}",
}


def judges():
    for setting in SETTINGS.values():
        (problem,) = problems_from_yaml(f"{setting}\nclaims: [1 = 1]", "t.yaml")
        declarations = declarations_of(problem)
        yield declarations, judge_for(problem, declarations)


def verdicts(text):
    return {str(judge.judge(d.claim(Line(text, Place("t"))), Place("t")).verdict) for d, judge in judges()}


def test_the_settings_reach_every_judge():
    kinds = {type(getattr(judge, "_first", judge)) for _, judge in judges()}
    assert kinds == {Checker, ParametricJudge, Derivation}


@pytest.mark.parametrize("seed", range(40))
def test_closed_formulas_get_one_verdict(formulas, seed):
    value, spellings = formulas(1000 + seed)
    a, b = Random(seed).sample(spellings, 2)
    digits, off = (f"{float(x):.3f}" for x in (value, value + mpmath.mpf("0.4") + abs(value) / 20))
    assert verdicts(f"{a} = {b}") == verdicts(f"{a} < {b} + 1/1000") == {"exact"}
    assert verdicts(f"{a} = {b} + 1/1000") == verdicts(f"{a} ≠ {b}") == verdicts(f"{a} = {off}") == {"wrong"}
    assert verdicts(f"{a} = {digits}") in ({"exact"}, {"rounded"})


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("sqrt((4, 9)) = (2, 3)", "exact"),
        ("sqrt([[5, 4], [4, 5]]) = [[2, 1], [1, 2]]", "exact"),
        ("sqrt([[5, 4], [4, 5]]) = [[1, 2], [2, 1]]", "wrong"),
        ("[[1, 2], [2, 4]]^+ = [[1, 2], [2, 4]]/25", "exact"),
        ("[[1, 2], [2, 4]]^† = [[1, 2], [2, 4]]/5", "wrong"),
        ("⟨[[1, 2], [3, 4]], [[1, 0], [1, 0]]⟩ = 4", "exact"),
        ("⟨[[1, 2], [3, 4]], [[1, 0], [1, 0]]⟩ = 3", "wrong"),
        ("psd([[1, 2, 3], [4, 5, 6]])", "wrong"),
        ("(1, 2)^T = (1, 2)", "exact"),
        ("(0, 0) ∝ (0, 0)", "exact"),
        ("(1, 2) ∝ (0, 0)", "wrong"),
        ("(1, √2) ∝ (1, 1.41)", "rounded"),
        ("(1, √2) ∝ (1, 1.42)", "wrong"),
        ("1/√5 = 1/2.236", "rounded"),
        ("1/√5 = 1/2.237", "wrong"),
        ("6 = 100 × 0.1", "wrong"),
        ("3 = 3I", "wrong"),
        ("(1, 2) · 𝟙 = 3", "exact"),
        ("(1, 2) · 𝟙 = (1, 2)", "wrong"),
        ("root(λ^2 - 2, 1) = √2", "exact"),
        ("2/3 = 0.66…", "rounded"),
        ("2/3 = 0.67…", "wrong"),
    ],
)
def test_notation_means_the_same_to_every_judge(text, verdict):
    assert verdicts(text) == {verdict}
