"""How the marks and the gradebooks name a student."""

import pytest
from click.testing import CliRunner

from pcaexact.cli import main


@pytest.fixture
def graded(tmp_path):
    def output(answers, *options):
        (tmp_path / "e.yaml").write_text("given: {covariance: [[5, 2], [2, 2]]}\nask: [lambda_1]\n")
        (tmp_path / "a.csv").write_text(answers)
        files = [str(tmp_path / name) for name in ("e.yaml", "a.csv")]
        return CliRunner().invoke(main, ["grade", *files, *options]).stdout

    return output


def test_a_row_that_names_nobody_stays_out_of_the_gradebook(graded):
    rows = graded("name,lambda_1\nAnn,6\n,12\n", "--gradebook", "canvas").splitlines()
    assert rows[2:] == ["Ann,,,,,1"]


def test_an_id_that_became_a_float_is_a_whole_number_again(graded):
    rows = graded("name,id,lambda_1\nAnn,1001.0,6\nBob,10.01,5\n", "--gradebook", "moodle").splitlines()
    assert rows[1:] == ["1001,Ann,1", "10.01,Bob,0"]


def test_a_name_that_is_cut_says_so(graded):
    table = graded(f"name,lambda_1\n{'a' * 32},6\n{'b' * 33},6\n")
    assert "a" * 32 in table and "b" * 31 + "…" in table


@pytest.mark.parametrize(("rows", "ending"), [(6, "line 6"), (8, "line 6 and 2 more")])
def test_every_resubmission_is_accounted_for(graded, rows, ending):
    said = graded("name,lambda_1\n" + "Ann,6\n" * rows, "--resubmissions", "last")
    assert " ".join(said.split()).endswith(ending)
