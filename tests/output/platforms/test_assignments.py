"""Each kind of question, on each platform."""

import csv
import io
import re
import zipfile
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest

import pcaexact
from pcaexact import limits
from pcaexact.catalogue import speaking
from pcaexact.output.maths.latex import latex
from pcaexact.output.platforms import PLATFORMS, platform_files

HOMEWORK = """\
title: Homework
about: Work alone.
questions:
  - template: covariance
    ask: [lambda_1]
  - given: {covariance: [[5, 2], [2, 2]]}
    ask: [lambda_1]
  - prove: &proof
      let: {C: symmetric(d), u: vector(d), v: vector(d), λ: real, μ: real}
      assume: [Cu = λu, Cv = μv, λ ≠ μ]
      claims: [u^T C v = μ u^T v, u^T C v = λ u^T v, (λ - μ) u^T v = 0, u^T v = 0]
    order: [4, 2, 1, 3]
  - prove: *proof
    style: gaps
    working: [u^T C v = <<μ>> u^T v, u^T C v = λ u^T v, (λ - μ) u^T v = 0, u^T v = 0]
  - prove: *proof
    style: slip
    working: [u^T C v = μ u^T v, u^T C v = λ u^T u, (λ - μ) u^T v = 0, u^T v = 0]
  - explain: Why centre?
    answer: To see the spread.
    points: 2
"""


@pytest.fixture(scope="module")
def sheets(tmp_path_factory):
    path = tmp_path_factory.mktemp("course") / "hw.yaml"
    path.write_text(HOMEWORK, "utf-8")
    return pcaexact.generate(path, 3).sheets


def exported(sheets, format):
    (content,) = platform_files(sheets, Path("quiz.out"), format).values()
    return content


def right_answers(question):
    return [answer.findtext("text") for answer in question.findall("answer[@fraction='100']")]


@pytest.mark.parametrize(("format", "numeric"), [("moodle", "cloze"), ("stack", "stack")])
def test_moodle_gets_a_category_for_each_question(sheets, format, numeric):
    found = list(fromstring(exported(sheets, format)))
    kinds = [question.get("type") for question in found if question.get("type") != "category"]
    assert kinds == ["description", *[numeric] * 4, "shortanswer", "multichoice", "multichoice", "essay"]
    *_, order, _, gap, _, slip, category, essay = found
    assert category.findtext("category/text") == "$course$/top/Homework/6 (2 points)"
    assert right_answers(order) == ["BCDA", "CBDA"]
    assert len(gap.findall("answer")) == 4
    assert rf"\displaystyle {latex(sheets[0].parts[3].answer)}\)" in right_answers(gap)[0]
    assert right_answers(slip) == ["Line 2"]
    assert "To see the spread." in essay.findtext("graderinfo/text")
    assert "spread" not in essay.findtext("questiontext/text")


def test_too_many_orders_become_a_choice(sheets, monkeypatch):
    monkeypatch.setattr(limits, "RIGHT_ORDERS", 1)
    order = fromstring(exported(sheets, "moodle")).find("question[@type='multichoice']")
    offered = {answer.findtext("text").replace(" ", "") for answer in order.findall("answer")}
    assert (right_answers(order), len(offered), "BCDA" in offered) == (["C B D A"], 4, False)


def test_canvas_gets_a_group_for_each_part_and_one_total(sheets):
    with zipfile.ZipFile(io.BytesIO(exported(sheets, "canvas"))) as package:
        _, quiz, settings = (fromstring(package.read(name)) for name in package.namelist())
    groups = quiz.findall("{*}assessment/{*}section/{*}section")
    assert [
        (group.findtext(".//{*}fieldentry").removesuffix("_question"), len(group.findall("{*}item")))
        for group in groups
    ] == [
        *(("numerical", 3), ("numerical", 1), ("short_answer", 1)),
        *(("multiple_choice", 1), ("multiple_choice", 1), ("essay", 1)),
    ]
    assert [text.text for text in groups[2].findall(".//{*}varequal")] == ["BCDA", "CBDA"]
    assert (settings.findtext("{*}points_possible"), settings.findtext("{*}description")) == (
        "7",
        "<p>Work alone.</p>",
    )


def test_anki_gets_each_different_part_once(sheets):
    lines = [line for line in exported(sheets, "anki").decode().splitlines() if not line.startswith("#")]
    cards = list(csv.reader(lines, delimiter="\t"))
    assert len(cards) == 8
    assert ["CBDA" in cards[4][2], "Line 2 is false" in cards[6][2], "spread" in cards[7][2]] == [True] * 3


@pytest.mark.parametrize("format", PLATFORMS)
def test_an_export_speaks_the_language_of_the_class(sheets, format):
    with speaking("bn"):
        content = exported([replace(sheets[0])], format)
    if format == "canvas":
        with zipfile.ZipFile(io.BytesIO(content)) as package:
            content = package.read(package.namelist()[1])
    text = re.sub(r"(?s)<questionvariables>.*?</questionvariables>", "", content.decode())
    assert "বের করো" in text
    assert re.findall(r"\b(?:Find|Type|Give|Line|Choose|Right|If you|of the)\b", text) == []
