import random
from dataclasses import replace

import pytest

from pcaexact import limits
from pcaexact.errors import Place
from pcaexact.output.problem_file import problem_text, problems_text
from pcaexact.problem.files import problems_from_yaml, read_problems
from pcaexact.problem.statement import Line, Problem

FULL = r"""title: '50% of <b> & $x_1$ #2: it''s'
about: |2-
  Two lines,
    the second indented: \nu
let:
  a: positive
  A: '[[1, 2], [2, 1]]'
assume:
  - a > 1
given:
  data: [[a, -√2], ['\frac{1}{2}', 0.50], [1, 3]]
  center: false
  ddof: 0
  standardize: population
ask: [mean, 'score((2, 1), 1)', -v_1]
claims:
  - claim: C = [[1, 2], [2, 1]]
    because: 'see: this'
  - '|v_1| = 1'
"""


@pytest.mark.parametrize(
    "text",
    [
        FULL,
        "given:\n  eigenvalues: [6, 0.25, 1/3]\n",
        "given:\n  covariance: [[5, -2], [-2, 2]]\n  standardize: true\n",
        "generate:\n  n: 6..8\n  require:\n    - EVR_1 ≥ 60%\n",
        "title: a\n---\ntitle: b\n",
    ],
)
def test_a_file_is_written_as_it_was_read(text):
    assert problems_text(problems_from_yaml(text, "a.yaml")) == text


def test_any_text_reads_back():
    rng = random.Random(1)
    pieces = [*"ab1 :#-'\"\\\n\t[]{},&*!|>%@`~?λ√", "null", "---", "\\nu"]
    for _ in range(2000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 6))).strip()
        if text:
            line = Line(text, Place("a"))
            problem = Problem(Place("a"), text, claims=(line, line), reasons={1: text})
            (read,) = problems_from_yaml(problem_text(problem), "a.yaml")
            assert (read.title, [c.text for c in read.claims], read.reasons) == (text, [text] * 2, {1: text})


@pytest.mark.parametrize("most", [3, 100])
def test_csv_data_is_found_from_another_folder(tmp_path, monkeypatch, most):
    monkeypatch.setattr(limits, "INLINE_CELLS", most)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text("x,y,z,kind\n1,2.5,7,p\n3,4,8,q\n")
    (problem,) = problems_from_yaml("given: {data: a.csv, columns: [y, x]}", "a.yaml")
    saved = tmp_path / "deep" / "b.yaml"
    saved.parent.mkdir()
    saved.write_text(problem_text(replace(problem, title="t")))
    assert read_problems(saved)[0].given.table == problem.given.table
    assert ("a.csv" in saved.read_text()) == (most == 3)
