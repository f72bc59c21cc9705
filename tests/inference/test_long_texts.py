"""Logs, long lists and large tables beside an example raise no alarm, and nothing is dropped unsaid."""

import random

import numpy as np
import pytest

import pcaexact
from pcaexact import limits

EXAMPLE = r"""
$$X = \begin{bmatrix} 12 & 20 \\ 14 & 11 \\ 15 & 19 \\ 10 & 19 \\ 8 & 18 \\ 7 & 15 \end{bmatrix}$$

The mean is $\mu = (11, 17)$, and $$C = \begin{bmatrix} 10.4 & -0.8 \\ -0.8 & 11.6 \end{bmatrix}$$

So $\lambda_1 = 12$ and $\lambda_2 = 10$.

"""


@pytest.mark.parametrize("row", ["{:.3f} {:.3f} {:.3f}", "loss = {:.3f}, gain = {:.3f}, step = {:.3f}"])
@pytest.mark.parametrize("seed", range(4))
def test_no_number_of_a_log_is_a_slip(report, row, seed):
    dice = random.Random(seed)
    log = "\n".join(row.format(*(dice.gauss(5, 9) for _ in range(3))) for _ in range(100))
    checked = report(EXAMPLE + log, "notes.txt")
    assert len(checked.claims) >= 4 and all(claim.passed for claim in checked.claims)


def test_a_list_that_is_too_long_for_eigenvalues_is_unread(report):
    listed = ", ".join(f"{1000 / k:.3f}" for k in range(1, 4 * limits.COLUMNS))
    checked = report(f"{EXAMPLE}Other eigenvalues: [{listed}]")
    assert [claim.passed for claim in checked.claims] == [True] * 4
    assert [unread.text[-1] for problem in checked.problems for unread in problem.unread] == ["…"]


def checked_against(tmp_path, table, text):
    np.savetxt(tmp_path / "t.csv", table, "%.1f", ",")
    (tmp_path / "notes.md").write_text(text, encoding="utf-8")
    return pcaexact.check(tmp_path / "notes.md", data=tmp_path / "t.csv")


def test_results_are_found_in_a_named_table_with_few_rows(tmp_path):
    table = np.random.default_rng(1).normal(0, 9, (5, 14)).round(1)
    first, second, third = np.linalg.eigvalsh(np.cov(table.T))[:-4:-1]
    text = rf"$\lambda_1 = {first:.3f}$, $\lambda_2 = {second:.3f}$, $\lambda_3 = {third + 1:.3f}$"
    assert [claim.passed for claim in checked_against(tmp_path, table, text).claims] == [True, True, False]


@pytest.mark.parametrize(("most", "is_said"), [(3, False), (2, True)])
def test_a_table_that_is_too_wide_to_search_is_said_to_be(tmp_path, monkeypatch, most, is_said):
    monkeypatch.setattr(limits, "INFERRED_COLUMNS", most)
    table = np.random.default_rng(1).normal(0, 9, (8, 3))
    checked = checked_against(tmp_path, table, "$1 + 2 = 3$, and $q = (3, 4, 5, 6, 7)$")
    assert ("only sought in data of up to" in str(checked)) == is_said
