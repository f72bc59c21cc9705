"""The middle of a long table is read in bulk. It must give what reading it cell by cell gives."""

import random
from fractions import Fraction

import pytest

import pcaexact
from pcaexact.problem.python_givens import given_from_python
from pcaexact.problem.tables import bulk, sheet_table

SPELLINGS = {
    "fixed": lambda rng: f"{rng.gauss(5, 900):.4f}",
    "trimmed": lambda rng: str(round(rng.gauss(0, 3), 2)).removesuffix(".0"),
    "floats": lambda rng: repr(rng.gauss(0, 1) * 10 ** rng.randint(-7, 7)),
    "whole": lambda rng: str(rng.choice([0, -128, 127, rng.randint(-(10**17), 10**17)])),
    "exponents": lambda rng: f"{rng.gauss(0, 99):+.3E}",
}


@pytest.fixture(autouse=True)
def short_is_long(monkeypatch):
    monkeypatch.setattr(sheet_table, "_CELLS_BEFORE_BULK", 1)
    monkeypatch.setattr(sheet_table, "_BULK_CHARACTERS", 4_000)
    monkeypatch.setattr(sheet_table, "rows_per_block", lambda width: 100)
    monkeypatch.setattr(bulk, "_ROWS_AT_ONCE", 30)


def table(spelling):
    rng = random.Random(spelling)
    return [[SPELLINGS[spelling](rng) for _ in range(3)] for _ in range(1500)]


def text_of(rows, separator=","):
    return "".join(separator.join(row) + "\n" for row in [["a", "b", "c"], *rows])


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_entries_and_moments_are_exact(spelling, separator, rows_of):
    rows = table(spelling)
    text = text_of(rows, separator).replace(".", "," if separator == ";" else ".")
    given, true = given_from_python(data=text), [list(map(Fraction, row)) for row in rows]
    assert any(isinstance(block.stored, bulk.Decimals) for block in given.table.blocks)
    assert rows_of(given) == true
    solution, product = pcaexact.solve(data=text, center=False, ddof=0), sum(a * c for a, _, c in true)
    assert solution.check(f"n C[1, 3] = {product}").passed
    assert solution.check(f"n mean_2 = {sum(b for _, b, _ in true)}").passed
    assert not solution.check(f"n C[1, 3] = {product} + 10^(-60)").passed


@pytest.mark.parametrize("cell", ["", "1.2.3", "1-2", "-", ".", "1e", "e5", "1e2.5", "1e2e3", "NA", "1,2"])
def test_a_bad_cell_in_the_middle_is_refused_at_its_line(cell):
    rows = table("fixed")
    rows[900][1] = cell
    with pytest.raises(pcaexact.InputError) as error:
        given_from_python(data=text_of(rows))
    assert error.value.place.line == 902


@pytest.mark.parametrize("cell", ["1" * 25, "-9223372036854775809", "1e80", "3/4", " 7"])
def test_an_unusual_number_in_the_middle_keeps_its_value(cell, rows_of):
    rows = table("fixed")
    rows[900][1] = cell
    assert rows_of(given_from_python(data=text_of(rows))) == [list(map(Fraction, row)) for row in rows]


def labelled(column, separator, middle="virginica"):
    rows = [["a", "b", "c"], *table("fixed")]
    kinds = ["kind", *(["setosa", '"quoted"', "größer"][k % 3] for k in range(1500))]
    kinds[901] = middle
    return "".join(
        separator.join([*row[:column], kind, *row[column:]]) + "\n"
        for row, kind in zip(rows, kinds, strict=True)
    )


@pytest.mark.parametrize("separator", ",\t")
@pytest.mark.parametrize("column", [0, 1, 3])
@pytest.mark.parametrize(
    ("middle", "label"),
    [
        ("virginica", "virginica"),
        ('"a, b\tc"', "a, b\tc"),
        ('"a\nb"', "a\nb"),
        ('"5"" x"', '5" x'),
        ('""', ""),
    ],
)
def test_labels_stay_with_their_rows(rows_of, separator, column, middle, label):
    given = given_from_python(data=labelled(column, separator, middle))
    assert any(isinstance(block.stored, bulk.Decimals) for block in given.table.blocks)
    assert rows_of(given) == [list(map(Fraction, row)) for row in table("fixed")]
    labels = ["setosa", "quoted", "größer"] * 500
    assert given.labels == {"kind": (*labels[:900], label, *labels[901:])}


@pytest.mark.parametrize("column", [0, 3])
@pytest.mark.parametrize("middle", ["3.5", '"3"', "a,b"])
def test_a_number_or_a_cell_too_many_among_the_labels_is_refused_at_its_line(column, middle):
    with pytest.raises(pcaexact.InputError) as error:
        given_from_python(data=labelled(column, ",", middle))
    assert error.value.place.line == 902
