import pytest
from openpyxl import Workbook

from pcaexact import InputError
from pcaexact.exercises.class_list import read_class_list

NAMES = ["Ada Lovelace", "Emmy Noether"]
CANVAS = """\
Student,ID,SIS User ID,Section,Quiz 1 (7)
    Points Possible,,,,10
"Lovelace, Ada",11,a1,One,9
"Noether, Emmy",12,e2,One,10
"Student, Test",13,,One,
"""


@pytest.fixture
def read(tmp_path):
    def students(text, encoding="utf-8"):
        (tmp_path / "class.csv").write_text(text, encoding)
        return read_class_list(tmp_path / "class.csv")

    return students


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nEmmy  Noether\n\n",
        "Name\r\nAda Lovelace\r\nEmmy Noether",
        "Class 3B\n\nRoll no.;Student name;Mark\n1;Ada Lovelace;7\n2;Emmy Noether;8\n-;-;-\n;Total;15\n",
        "Surname\tGiven name\nLovelace\tAda\nNoether\tEmmy\n",
        "101,Ada Lovelace\n102,Emmy Noether\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_names_as_people_list_them(read, text, encoding):
    assert [student.name for student in read(text, encoding)] == NAMES


def test_only_what_tells_who_it_is_is_kept(read):
    ada, emmy = read(CANVAS)
    assert ada == ("Lovelace, Ada", {"ID": "11", "SIS User ID": "a1", "Section": "One"})
    assert emmy.name == "Noether, Emmy"
    assert read("Noether, Emmy\nLovelace, Ada\n")[0].name == "Noether, Emmy"
    assert read("নাম,রোল\nমিতা,৭\n") == [("মিতা", {"রোল": "৭"})]


def test_a_workbook(tmp_path):
    book = Workbook()
    for row in (["First name", "Last name", "ID number"], ["Ada", "Lovelace", 101], ["Emmy", "Noether", 102]):
        book.active.append(row)
    book.save(tmp_path / "class.xlsx")
    assert read_class_list(tmp_path / "class.xlsx") == [
        (name, {"ID number": str(101 + k)}) for k, name in enumerate(NAMES)
    ]


@pytest.mark.parametrize(
    ("text", "words"), [("Name\n", "from 1 to"), ("Ada\nEmmy\nAda\n", "3: `Ada` also stands on line 1")]
)
def test_an_unusable_list_is_refused(read, text, words):
    with pytest.raises(InputError, match=words):
        read(text)


def test_nobody_is_lost_below_many_rows_without_a_name(read):
    students = read("name,group\nAda Lovelace,1\n" + ",1\n" * 11_000 + "Emmy Noether,2\n")
    assert [student.name for student in students] == NAMES


def test_a_cover_sheet_is_no_class_list(tmp_path):
    book = Workbook()
    book.active.append(["Autumn term"])
    sheet = book.create_sheet("Class")
    for row in [["name", "email"], *([name, f"{name[0]}@example.org"] for name in NAMES)]:
        sheet.append(row)
    book.save(tmp_path / "class.xlsx")
    assert [student.name for student in read_class_list(tmp_path / "class.xlsx")] == NAMES


def test_an_old_workbook_is_refused_with_advice(tmp_path):
    (tmp_path / "class.xls").write_bytes(b"\xd0\xcf\x11\xe0")
    with pytest.raises(InputError, match="save it as"):
        read_class_list(tmp_path / "class.xls")
