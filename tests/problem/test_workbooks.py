import subprocess
import sys
from datetime import date
from fractions import Fraction as F
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from pcaexact import limits
from pcaexact.errors import InputError
from pcaexact.problem.files import read_problems

TABLE = [["x", "y"], [1, 2], [3, 5]]


@pytest.fixture
def saved(tmp_path):
    """A workbook of these sheets. `edit` replaces text in its XML, to store what only other programs do."""

    def path_of(*, edit=(b"", b""), **sheets):
        book = Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            sheet.sheet_state = "hidden" if title == "hidden" else "visible"
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "plain.xlsx")
        with ZipFile(tmp_path / "plain.xlsx") as old, ZipFile(tmp_path / "t.xlsx", "w", ZIP_DEFLATED) as new:
            for name in old.namelist():
                content = old.read(name).replace(b"<v></v>", b"<v/>").replace(b"<v />", b"<v/>")
                new.writestr(name, content.replace(*edit) if "worksheets" in name else content)
        return tmp_path / "t.xlsx"

    return path_of


def given_in(path):
    return read_problems(path)[0].given


def test_a_number_means_its_shortest_decimal_spelling(saved, rows_of):
    path = saved(a=[["x", "y"], [0.1, 1.234], [1e-7, "2.5"]], edit=(b">0.1<", b">0.10000000000000001<"))
    assert rows_of(given_in(path)) == [[F("0.1"), F("1.234")], [F("1e-7"), F("2.5")]]


def test_a_sheet_is_laid_out_like_a_csv_file(saved, rows_of):
    rows = [
        ["Marks of 2024"],
        [],
        [None, "No", "day", "passed", "x", "y"],
        [None, 1, date(2024, 1, 5), True, 1, 2],
        [None, 2, date(2024, 1, 9), False, 3, 5],
        [None, "Mean", None, None, 2, 3.5],
    ]
    given = given_in(saved(a=rows))
    assert rows_of(given) == [[1, 2], [3, 5]]
    assert list(given.labels) == ["day", "passed"]


def test_the_first_visible_table_is_read_and_another_can_be_named(saved, rows_of, read):
    path = saved(cover=[["Made in", 2024]], hidden=[[7], [8]], spring=TABLE, autumn=[["x"], [4], [6]])
    assert rows_of(given_in(path)) == TABLE[1:]
    assert "`spring`; `#autumn`" in given_in(path).notes[0]
    assert rows_of(given_in(path.with_name("t.xlsx#autumn"))) == [[4], [6]]
    assert rows_of(read("p.yaml", "given:\n  data: t.xlsx#autumn")[0].given) == [[4], [6]]
    with pytest.raises(InputError, match="did you mean `autumn`"):
        given_in(path.with_name("t.xlsx#autum"))
    assert given_in(saved(spring=TABLE, empty=[])).notes == ()


def test_a_formula_counts_by_its_stored_result(saved, rows_of):
    rows = [*TABLE, [4, "=A4*2"]]
    assert rows_of(given_in(saved(a=rows, edit=(b"<v/>", b"<v>8</v>"))))[2] == [4, 8]
    with pytest.raises(InputError, match=r":4: the formula in B4 has no stored result"):
        given_in(saved(a=rows))
    with pytest.raises(InputError, match="stored result 0"):
        given_in(saved(a=rows, edit=(b"<v/>", b"<v>0</v>")))


def test_rows_beyond_the_stated_size_are_not_lost(saved, rows_of):
    assert rows_of(given_in(saved(a=TABLE, edit=(b'"A1:B3"', b'"A1:A2"')))) == TABLE[1:]


@pytest.mark.parametrize(
    ("cell", "words"),
    [(None, "is empty"), ("#DIV/0!", "#DIV/0!"), ("1,234", "two different"), ("1,5", "decimal mark is `.`")],
)
def test_a_faulty_cell_is_named_at_its_row(saved, cell, words):
    with pytest.raises(InputError, match=words) as caught:
        given_in(saved(a=[*TABLE, [4, cell]]))
    assert caught.value.place.line == 4


def test_a_damaged_or_swollen_workbook_is_refused(saved, monkeypatch):
    with pytest.raises(InputError, match="cannot be read as"):
        given_in(saved(a=TABLE, edit=(b"</sheetData>", b"")))
    monkeypatch.setattr(limits, "WORKBOOK_CELLS", 10_000)
    with pytest.raises(InputError, match="spans more than"):
        given_in(saved(a=TABLE, edit=(b'<row r="3"', b'<row r="2000000000"')))
    monkeypatch.setattr(limits, "FILE_BYTES", 1_000_000)
    with pytest.raises(InputError, match="unpacks to more than 1 MB"):
        given_in(saved(a=TABLE, edit=(b"</sheetData>", b" " * 1_000_000 + b"</sheetData>")))


def test_other_tables_do_not_load_the_library():
    code = "import pcaexact, sys; pcaexact.solve(data='x,y\\n1,2\\n3,5'); print('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
