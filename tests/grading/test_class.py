"""Whole files of answers, as people save them, and what the command makes of them."""

import csv
import json

import pytest
from click.testing import CliRunner

import pcaexact
from pcaexact.cli import main

HEADER = "student,exercise,lambda_1,v_1,EVR_1\n"
ANN = 'Ann,001,6,"(2, 1)/√5",0.857\n'
BOB = 'Bob,002,3,"(1, 1)",3/4\n'


@pytest.fixture
def batch(tmp_path):
    folder = tmp_path / "batch"
    folder.mkdir()
    for name, matrix in {"001": "[[5, 2], [2, 2]]", "002": "[[2, 1], [1, 2]]"}.items():
        text = f"given:\n  covariance: {matrix}\nask: [lambda_1, v_1, EVR_1]\npoints: [1, 2, 0.5]\n"
        (folder / f"{name}.yaml").write_text(text)
    return folder


@pytest.fixture
def answers(tmp_path):
    def write(text):
        path = tmp_path / "answers.csv"
        path.write_bytes(text.encode())
        return path

    return write


def totals(marks):
    return [(s.student, float(s.earned) if s.marks else None) for s in marks.students]


def run(*arguments):
    return CliRunner().invoke(main, ["grade", *map(str, arguments)])


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream))


@pytest.mark.parametrize(
    "text",
    [
        HEADER + ANN + BOB,
        "\ufeff" + (HEADER + ANN + BOB).replace("\n", "\r\n"),
        "Week 3: PCA\nExercise,all\n\n" + HEADER + "\n" + ANN + ",,,,\n" + HEADER + BOB + ",002,,,\n",
        "Student;Exercise;λ_1;v₁;evr 1\nAnn;1;6;(0,894; 0,447);0,857\nBob;2.0;3;(1, 1);75%\n",
        "NAME\tEVR_1\tSheet\t$\\lambda_{1}$\tnotes\tV1\n"
        "Ann\t6/7\t1\t6\tlate\t(2, 1)/√5\nBob\t.75\t2\t3\t\t(1, 1)\n",
        HEADER + (ANN + BOB).replace('"', ""),
        HEADER + (ANN + BOB).replace("\n", ",\n"),
        "student,exercise,(a),(b),(c)\n" + ANN + BOB,
        "student,exercise,a) λ_1,b) v_1,c) EVR_1\n" + ANN + BOB,
        "Teilnehmer,exercise,lambda_1,v_1,EVR_1\n" + ANN + BOB,
        "student,exercise,lambda_1,v_1,EVR_1,,\nAnn,1,6,(2,1)/√5,0.857,\nBob,2,3,(1,1),3/4,\n",
    ],
)
def test_the_same_class_however_it_is_saved(batch, answers, text):
    marks = pcaexact.grade(batch, answers(text))
    assert totals(marks) == [("Ann", 3.5), ("Bob", 1.5)]
    assert [(found.id, found.students) for found in marks.mistakes] == [("not-normalized", ("Bob",))]
    assert not marks.flagged


@pytest.mark.parametrize(
    ("header", "row"),
    [
        (HEADER, 'Ann,001,6,"(2, 1)/√5",0,857\n'),
        (HEADER, "Ann,001,6,0.894,0.447,\n"),
        (HEADER, "Ann,001,6,(2, 1)/√5\n"),
        (HEADER, "Ann,001,6,0.894,0.447\n"),  # as many cells as columns
        (HEADER, 'Lee, Ann,001,6,"(2, 1)/√5",0.857\n'),
        (HEADER.replace("\n", ",\n"), "Ann,001,6,0.894,0.447,0.857\n"),
    ],
)
def test_a_shifted_row_is_never_marked(batch, answers, header, row):
    ann, bob = pcaexact.grade(batch, answers(header + row + BOB)).students
    assert not ann.marks
    assert "do not line up" in ann.flags[0]
    assert bob.earned == 1.5


def test_what_is_flagged_stops_nobody(batch, answers):
    rows = [
        ANN,
        "Cy,009,6,,\n",
        "Di,,6,,\n",
        f"Ed,1,6,{'1+' * 200_000}1,0.857\n",
        'Flo,1,6,"(2, 1",0.857\n',
        ANN.replace("Ann", "ANN"),
        ",1,6,,\n",
        "Gus,1,6\n",
        BOB,
    ]
    marks = pcaexact.grade(batch, answers(HEADER + "".join(rows)))
    assert [total for _, total in totals(marks)] == [3.5, None, None, 1.5, 1.5, 3.5, 1, 1, 1.5]
    causes = ["also on line 7", "no exercise `009`", "names no exercise", "longer than", "never closed"]
    causes += ["also on line 2", "names no student", "taken as blank"]
    for script, cause in zip(marks.flagged, causes, strict=True):
        assert cause in script.flags[0]


def test_everyone_answers_a_single_exercise(batch, answers):
    path = answers('first name,surname,lambda_1,v_1,EVR_1\nAnn,Lee,6,"(2, 1)/√5",\nBob,Ng,1,,\n')
    assert totals(pcaexact.grade(batch / "001.yaml", path)) == [("Ann Lee", 3), ("Bob Ng", 0)]
    assert "no column says which" in run(batch, path).stderr


def test_one_file_of_a_batch_does_not_mark_the_others(batch, answers):
    marks = pcaexact.grade(batch / "001.yaml", answers(HEADER + ANN + BOB))
    assert totals(marks) == [("Ann", 3.5), ("Bob", None)]


def test_several_exercises_in_a_file(batch, answers):
    both = batch / "week.yaml"
    both.write_text("---\n".join((batch / name).read_text() for name in ("001.yaml", "002.yaml")))
    path = answers(HEADER + (ANN + BOB).replace("00", "week-"))
    for source in (both, batch):
        assert totals(pcaexact.grade(source, path)) == [("Ann", 3.5), ("Bob", 1.5)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no row names the columns"),
        (ANN + BOB, "no row names the columns"),
        (HEADER, "no student's answers"),
        (HEADER.replace("v_1", "v_2") + ANN, "answers.csv:1: no column is named `v_1`"),
        (HEADER.replace("\n", ",λ_1\n") + ANN.replace("\n", ",5\n"), "columns 3 and 6 both hold"),
        (HEADER.removeprefix("student,") + ANN.removeprefix("Ann,"), "no column names the students"),
    ],
)
def test_an_unusable_file_is_refused(batch, answers, text, cause):
    result = run(batch, answers(text))
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


def test_exercises_that_ask_different_things_go_by_letter(batch, answers):
    (batch / "002.yaml").write_text("given:\n  eigenvalues: [3, 1]\nask: [EVR_2]\n")
    path = answers("student,exercise,(a),(b),(c)\nAnn,001,6,,\nBob,002,1/4,,\n")
    assert totals(pcaexact.grade(batch, path)) == [("Ann", 1), ("Bob", 1)]
    assert run(batch, path).exit_code == 0


def test_the_command_prints_marks_and_mistakes(batch, answers):
    path = answers(HEADER + ANN + BOB + "Cy\x1b[2J,2,%!,,\n")
    result = run(batch, path)
    assert result.exit_code == 0
    assert all(words in result.stdout for words in ("3.5/3.5", "1.5/3.5", "not-normalized", "unreadable"))
    assert "\x1b" not in result.stdout
    _, bob, cy = json.loads(run(batch, path, "--json").stdout)["students"]
    assert (bob["earned"], bob["parts"][1]["expected"], cy["parts"][0]["earned"]) == (
        1.5,
        "(1, 1)/√2 ≈ (0.7071, 0.7071)",
        None,
    )
    assert json.loads(run(batch, path, "--json", "--digits", "4").stdout)["students"][0]["earned"] == 3


def test_files_are_safe_to_open_and_stay_in_their_folder(batch, answers, tmp_path):
    names = ["=cmd|x", "../../up", "Ann", "ANN", "ann_2", "CON", "...", "<script>", "@me", "李 雷"]
    rows = "".join(f"{name},1,=6,+1,-<b>\n" for name in names)
    out = tmp_path / "out"
    assert run(batch, answers(HEADER + rows), "--out", out).exit_code == 0
    pages = list((out / "feedback").iterdir())
    assert len({page.name.lower() for page in pages}) == len(names)
    assert {path.name for path in tmp_path.iterdir()} == {"batch", "answers.csv", "out"}
    assert not any(tag in page.read_text() for page in pages for tag in ("<script>", "<b>"))
    assert table(out / "marks.csv")[1][:7] == ["'=cmd|x", "001", "1", "0", "", "1", "3.5"]
    cells = [cell for path in out.glob("*.csv") for row in table(path) for cell in row]
    assert "'=6" in cells
    assert not any(cell.startswith(tuple("=+-@\t")) for cell in cells)


def test_nothing_is_overwritten_unasked(batch, answers, tmp_path):
    path, out = answers(HEADER + ANN + BOB), tmp_path / "out"
    assert run(batch, path, "--out", out, "--format", "text").exit_code == 0
    feedback = (out / "feedback" / "Bob.txt").read_text()
    assert "1.5 of 3.5 points" in feedback
    assert "its length is √2" in feedback
    (out / "marks.csv").write_text("edited")
    assert run(batch, path, "--out", out).exit_code == 2
    assert (out / "marks.csv").read_text() == "edited"
    assert run(batch, path, "--out", out, "--force").exit_code == 0
    inside = path.rename(out / "details.csv")
    assert "would overwrite the answers" in run(batch, inside, "--out", out, "--force").stderr


def test_a_class_on_one_sheet_is_marked_in_order_across_processes(batch, answers, monkeypatch):
    monkeypatch.setattr("pcaexact.parallel._cores", lambda: 2)
    rows = "".join(f"S{k},001,{6 if k % 3 else 5},,\n" for k in range(110))
    students = json.loads(run(batch, answers(HEADER + rows), "--json").stdout)["students"]
    assert [(s["student"], s["parts"][0]["outcome"]) for s in students] == [
        (f"S{k}", "right" if k % 3 else "wrong") for k in range(110)
    ]
