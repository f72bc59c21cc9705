"""A formula over printed names is judged with their values, and its result passes as nothing else."""

import pytest

EXAMPLE = r"""Let $A = \begin{pmatrix}5&2\\2&2\end{pmatrix}$ be the covariance matrix.
Its eigenvalues are $\lambda_1 = 6$ and $\lambda_2 = 1$, with $v_1 = (2, 1)$ and $v_2 = (-1, 2)$.

"""
LINE = 4


def matrix(a, b, c):
    return rf"\begin{{pmatrix}}{a}&{b}\\{b}&{c}\end{{pmatrix}}"


@pytest.mark.parametrize(
    ("formula", "right", "another_quantity"),
    [
        ("A v_1", "(12, 6)", "(2, 1)"),
        ("A v_2", "(-1, 2)", "(-3, 6)"),
        ("v_1 + v_2", "(1, 3)", "(4, 2)"),
        ("A^2", matrix(29, 14, 8), matrix(5, 2, 2)),
        ("6 A^{-1}", matrix(2, -2, 5), matrix(5, 2, 2)),
        (r"\lambda_1 - \lambda_2", "5", "7"),
    ],
)
def test_a_result_passes_only_if_its_formula_gives_it(report, formula, right, another_quantity):
    found = report(f"{EXAMPLE}So ${formula} = {right}$.")
    assert {str(claim.verdict) for claim in found.claims if claim.place.line == LINE} == {"exact"}
    assert not found.unread
    found = report(f"{EXAMPLE}So ${formula} = {another_quantity}$.")
    assert not [claim for claim in found.claims if claim.place.line == LINE]
    assert [(u.place.line, "another value" in u.reason) for u in found.unread] == [(LINE, True)]


def test_a_name_has_its_latest_value(report):
    found = report(rf"{EXAMPLE}Scaled, $v_1 = (2, 1)/\sqrt{{5}}$, so $A v_1 = (12, 6)/\sqrt{{5}}$.")
    assert found.passed and not found.unread
