"""Assignments: what is made of them, what is stored, and what is printed."""

import re
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

import pcaexact
from pcaexact.catalogue import SHIPPED
from pcaexact.exercises.sheet import read_sheets
from pcaexact.exercises.shipped import TEMPLATES
from pcaexact.output.formats.plain import one_line

HOMEWORK = """\
title: Homework 3
header:
  - Due: Friday
about: Good luck, {student}. There are {points} points.
questions:
  - template: choosing-k
    ask: [EVR_1]
  - about: Heights and weights of {n} pupils, with $\\bar x$ for the mean of {column_1}.
    generate: {given: data, n: 5, columns: [height (cm), weight (kg)], entries: [150..170, 40..80]}
    ask: [C, {value: v_1, text: Along which direction do they differ most?, points: 2}]
  - given: {covariance: [[5, 2], [2, 2]]}
    ask: [eigenvalues]
  - continued: true
    explain: Why is $λ_1 + λ_2 = 7$?
    answer: It is the trace.
    points: 0.5
  - prove: proof.yaml
    style: order
"""
CLASS = "First name,Last name,ID number\nAda,Lovelace,1\nEmmy,Noether,2\nEmmy,Noether,3\n"


def words(path):
    return " ".join(Path(path).read_text("utf-8").split())


def answers(sheet):
    return [one_line(part.answer) for part in sheet.parts]


def test_a_class_gets_named_sheets_that_read_back_whole(write, run):
    made = pcaexact.generate(
        write("course/hw.yaml", HOMEWORK.replace("proof.yaml", "../proof.yaml")),
        roster=write("class.csv", CLASS),
    )
    made.save("week.txt")
    shutil.rmtree("course")
    Path("proof.yaml").unlink()
    sheets = read_sheets(Path("week-exercises"))
    assert [(s.id, s.student, s.identity) for s in sheets[:2]] == [
        ("ex001", "Ada Lovelace", {"ID number": "1"}),
        ("ex002", "Emmy Noether", {"ID number": "2"}),
    ]
    assert list(map(answers, sheets)) == list(map(answers, made))
    assert len({answers(sheet)[1] for sheet in sheets}) == 3
    assert [(part.label, part.kind, part.points) for part in sheets[0].parts] == [
        *(("1", "open", 1), ("2a", "open", 1), ("2b", "open", 2)),
        *(("3a", "open", 1), ("3b", "hand", Fraction(1, 2)), ("4", "proof", 1)),
    ]
    assert words("week-exercises/answers.csv").startswith(
        "\ufeffstudent,exercise,1,2a,2b,3a,3b,4 Ada Lovelace,ex001,"
    )
    assert "Emmy Noether (3),ex003" in words("week-exercises/answers.csv")
    assert run("check week-exercises").exit_code == 0
    sheet = words("week.txt")
    for printed in (
        "Due: Friday Name: Ada Lovelace Total: 6.5 points",
        "Good luck, Emmy Noether. There are 6.5",
    ):
        assert printed in sheet
    for printed in (
        "of 5 pupils, with x̄ for the mean of height (cm).",
        "(b) Along which direction",
        "λ₁ + λ₂ = 7",
    ):
        assert printed in sheet
    assert "It is the trace." not in sheet
    assert "It is the trace." in words("week-keys.txt")


def test_each_column_keeps_to_its_own_range(write):
    for sheet in pcaexact.generate(write("hw.yaml", HOMEWORK), 5):
        rows = sheet.questions[1].task.problem.given.table.blocks[0].numerators.tolist()
        assert all(150 <= height <= 170 and 40 <= weight <= 80 for height, weight in rows)


def test_students_take_the_versions_in_turn(write, run):
    write("hw.yaml", "versions: [A, B]\n" + HOMEWORK)
    assert run(f"generate hw.yaml --roster {write('class.csv', CLASS)} --out class.txt").exit_code == 0
    assert run("generate hw.yaml --out two").exit_code == 0
    (a, b), students = read_sheets(Path("two")), read_sheets(Path("class-exercises"))
    assert (a.id, b.id, [sheet.version for sheet in students]) == ("A", "B", ["A", "B", "A"])
    assert list(map(answers, students)) == [answers(a), answers(b), answers(a)] != [answers(a)] * 3
    assert re.findall(r"Key to (\w+)", words("class-keys.txt")) == ["A", "B"]
    assert "another or a larger batch" in run("generate hw.yaml --count 2 --out two --force").output


def test_a_template_takes_a_class_list_too(write):
    sheets = pcaexact.generate("covariance", roster=write("class.txt", "Ada\nEmmy\n")).sheets
    assert [(sheet.student, sheet.points) for sheet in sheets] == [("Ada", 7), ("Emmy", 7)]


def test_names_do_not_lock_a_folder_but_answers_do(write, run):
    command = f"generate choosing-k --roster {write('class.csv', CLASS)} --out week --force --seed"
    assert [run(f"{command} {seed}").exit_code for seed in (1, 2)] == [0, 0]
    write("week/answers.csv", Path("week/answers.csv").read_text("utf-8").replace("ex002,", "ex002,1/2"))
    assert "holds answers" in run(f"{command} 3").output


def test_the_same_seed_gives_the_same_files(write):
    for folder, seed in (("a", 1), ("b", 1), ("c", 2)):
        pcaexact.generate(write("hw.yaml", HOMEWORK), 2, seed).save(folder)
    assert words("a/ex002.yaml") == words("b/ex002.yaml") != words("c/ex002.yaml")


def test_the_table_of_a_whole_class_takes_one_page(write):
    pytest.importorskip("typst")
    from pcaexact.exercises.key_pages import table_of_keys
    from pcaexact.output.formats import render

    write("hw.yaml", "questions: [{template: projection}, {template: svd}, {explain: Why?}]")
    names = "".join(f"Student {number}\n" for number in range(40))
    sheets = pcaexact.generate("hw.yaml", roster=write("class.csv", names), versions=6).sheets
    table = table_of_keys(sheets)
    assert (len(table.blocks[-1].rows), len(table.blocks[-1].header)) == (40, 14)
    assert table.blocks[-1].rows[39][5].text == str(sheets[39].parts[4].part.value)
    assert re.findall(rb"/Type\s*/Pages\s*/Count (\d+)", render(table, "pdf")) == [b"1"]


def test_the_chapters_problems_have_their_answers():
    (sheet,) = pcaexact.generate("chapter", 1)
    found = dict(zip((part.label for part in sheet.parts), answers(sheet), strict=True))
    assert {question.number for question in sheet.questions} == set(range(1, 7))
    assert [found[label] for label in ("1a", "1b", "1c", "1d")] == [
        "(6, 1)",
        "(2, 1)/√5",
        "(1, -2)/√5",
        "6/7",
    ]
    assert [found[label] for label in ("2b", "2d", "4c")] == ["(1, 1)/√2", "(2/3, 2/3)", "3"]


@pytest.mark.parametrize("language", SHIPPED[1:])
def test_no_english_sentence_is_left_on_a_sheet_or_key(run, language):
    assert run(f"generate chapter --count 1 --language {language} --out week.md").exit_code == 0
    for name in ("week.md", "week-keys.md", "week-key-table.md"):
        assert re.findall(r"(?i)\b(?:the|of|is|and|find|points?)\b", words(name)) == []
    assert read_sheets(Path("week-exercises"))[0].language.code == language


def test_a_teachers_own_sentences_travel_with_the_sheets(write, run):
    write("fr.yaml", "language: fr\nsheets: {find: 'Trouvez {what}.'}")
    write("hw.yaml", "language: fr.yaml\nquestions: [{given: {eigenvalues: [3, 1]}, ask: EVR_1}]")
    assert run("generate hw.yaml --count 1 --out week.txt").exit_code == 0
    Path("fr.yaml").unlink()
    assert "Trouvez the first" in words("week.txt")
    assert read_sheets(Path("week-exercises"))[0].language.find("sheets.find") == "Trouvez {what}."


@pytest.mark.parametrize(("style", "names"), [("open", TEMPLATES), ("slip", ["choosing-k", "regression"])])
def test_no_name_of_ours_is_printed(write, run, style, names):
    write("hw.yaml", f"questions: {[{'template': name, 'style': style} for name in names]}")
    assert run("generate hw.yaml --count 1 --out week.txt").exit_code == 0
    code = r"EVR|_slope|charpoly|\b(?:components|score|reconstruct|loss)\(|\b(?:mean|std|eigenvalues) ="
    assert re.findall(code, words("week.txt")) == []


@pytest.mark.parametrize(
    ("given", "asked", "printed"),
    [
        ("data: [[1.5, 2], [3, 1], [0, 0]], center: false", "EVR_1", "1.5 2 .* share of the trace of C"),
        (
            "covariance: [[5, 2], [2, 2]], order: ascending",
            "eigenvalues",
            "smallest eigenvalue up.*smallest first",
        ),
        ("covariance: [[5, 2], [2, 2]], columns: [age, pay]", "'v_1[2]'", "order, age, pay.*entry 2 of v₁"),
        ("svd: [[3, 0], [4, 5]]", "sigma_1", "write C = AᵀA"),
    ],
)
def test_the_words_are_true_of_what_is_given(write, given, asked, printed):
    pcaexact.generate(write("hw.yaml", f"questions: [{{given: {{{given}}}, ask: [{asked}]}}]"), 1).save(
        "week.txt"
    )
    assert re.search(printed, words("week.txt"))


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Pens cost $5, or $6 in blue.", "Pens cost $5, or $6 in blue."),
        (r"Let $n = {n}$ and $\frac{n}{d} > 1$.", "Let n = 3 and n/d > 1."),
        (r"Given $λ_1 = {lambda_1}$, or \{n} and \$x\$.", "Given λ₁ = 1, or {n} and $x$."),
        (r"Take $x_1, \dots, x_n \in S$, $f(x)$ and $Var(x)$.", "Take x₁, …, xₙ ∈ S, f(x) and Var(x)."),
        ("The set {1, 2} is *not* <b>bold</b>.", "The set {1, 2} is *not* <b>bold</b>."),
    ],
)
def test_a_teachers_words(write, typed, printed):
    write("hw.yaml", f"questions:\n- about: '{typed}'\n  given: {{data: [[0, 0], [1, 0], [2, 0]]}}\n  ask: C")
    assert one_line(pcaexact.generate("hw.yaml", 1)[0].questions[0].blocks[0].text) == printed


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ("{points: 2}", "needs one of template, generate, prove, explain, given"),
        ("{templat: svd}", "did you mean `template`"),
        ("{template: projektion}", "did you mean `projection`"),
        ("{template: hw.yaml}", "this is an assignment"),
        ("{explain: Why?, ask: C}", "`ask` has no meaning beside `explain`"),
        ("{explain: Why?, points: two}", "points are a number"),
        ("{explain: 'Why $x + (y$?'}", r"in `\$x \+ \(y\$`"),
        ("{about: 'Of {pupils} pupils', template: choosing-k}", "no such placeholder"),
        ("{given: {eigenvalues: [2, 1]}}", "needs `ask`"),
        ("{given: {eigenvalues: [2, 1]}, ask: [{value: EVR, text: Yes, or no?}]}", "single quotes"),
        ("{given: {eigenvalues: [2, 1]}, ask: EVR_1, claims: [EVR_1 = 1/3]}", "is wrong"),
        ("{generate: {d: 3, columns: [a, b]}}", "must agree with `d`"),
        ("{generate: {entries: [1..9, 5..20], center: false}}", "only data that are centred"),
    ],
)
def test_a_faulty_question_is_refused_at_its_line(write, question, message):
    with pytest.raises(pcaexact.InputError, match=message) as caught:
        pcaexact.generate(write("hw.yaml", f"questions:\n  - explain: Fine.\n  - {question}"), 1)
    assert str(caught.value.place) == "hw.yaml:3"


def test_the_folders_of_version_1_still_open():
    folder = Path(__file__).with_name("version_1")
    typed, chosen, slipped = (read_sheets(folder / style) for style in ("open", "choice", "slip"))
    assert answers(typed[1])[2:] == ["(25, 15)", "(3, 1)/√10", "5/8", "2√10", "(4, 3)"]
    assert answers(chosen[0]) == list("DDDAABC")
    assert [(sheet.id, answers(sheet), sheet.points) for sheet in slipped] == [
        ("ex001", ["5"], 10),
        ("ex002", ["7"], 10),
    ]
