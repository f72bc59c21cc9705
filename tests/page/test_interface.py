"""What all the screens share: links, languages, and that users' text is neither markup nor a file's name."""

import re
from pathlib import Path

import pytest

import pcaexact.page
from pcaexact.catalogue import SHIPPED, area
from pcaexact.page.course import course_from
from pcaexact.page.interface import VIEWS


@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize("view", VIEWS)
def test_every_screen_opens_in_every_language(visitor, view, language):
    page = visitor(f"#view={view}&lang={language}")
    assert (page.reply["view"], page.reply["language"], page.having("trouble")) == (view, language, [])
    assert page.root.find(".//h1").text.isascii() == (language == "en")


def test_every_sentence_that_the_code_names_exists():
    source = "".join(path.read_text("utf-8") for path in Path(pcaexact.page.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'(?:\bwords\(\s*"|\bsay\(\s*"page\.)([\w.-]+)"', source))
    assert len(named) > 50 and named - area("page").keys() == set()


def test_a_teachers_own_sentences_are_used(visitor, tmp_path):
    (tmp_path / "fr.yaml").write_text("language: fr\npage: {working: Mes calculs}", encoding="utf-8")
    page = visitor("#view=working", course_from(None, 1, 0, str(tmp_path / "fr.yaml")))
    assert (page.reply["language"], page.root.find(".//h1").text) == ("fr", "Mes calculs")
    assert page.do("open", "#lang=en").root.find(".//h1").text == "Show your working"


def test_a_link_restores_the_problem_and_what_it_replaces_can_be_undone(visitor):
    sender = visitor("#view=solve&lang=hi").type("solve.table", "1 2\n3 5\n4 4").type("solve.centre", "")
    receiver = visitor("#view=solve").type("solve.table", "7 1\n2 2").do("open", sender.reply["link"])
    assert receiver.texts("facts") == sender.texts("facts") and receiver.reply["language"] == "hi"
    assert receiver.do("undo").fields["solve.table"] == "7 1\n2 2"


@pytest.mark.parametrize(
    "link", ["#view=../x&lang=zz", "#topic=../../x&sheet=%00", "#view=proofs&section=9&deal=-1&task=x", "#%"]
)
def test_a_damaged_link_opens_a_usual_screen(visitor, link):
    page = visitor(link + "&student=x&text=y")
    assert page.having("card") and not page.having("trouble") and "student" not in page.fields


@pytest.mark.parametrize(
    ("view", "field"),
    [("working", "lines"), ("working", "table"), ("solve", "table"), ("solve", "kind"), ("solve", "angle")],
)
@pytest.mark.parametrize("text", ['</textarea><img src=x>"><img>', "<img>,`<img>`\n1,2\n3,5\n4,4", "# <img>"])
def test_typed_text_stays_text(visitor, view, field, text):
    assert visitor(f"#view={view}").type(f"{view}.{field}", text).root.find(".//img") is None


@pytest.mark.parametrize(
    ("view", "field", "text"),
    [
        ("solve", "table", "{path}"),
        ("text", "text", "<!-- pcaexact on\ngiven:\n  data: {path}\n-->\n$λ_1 = 1$"),
        ("text", "text", "<!-- pcaexact macros {path} -->\n$x = 1$"),
        ("text", "text", "\\documentclass{{article}}\n\\input{{{path}}}"),
    ],
)
def test_no_file_that_a_text_names_is_opened(visitor, tmp_path, view, field, text):
    (path := tmp_path / "own.tex").write_text("271828, 314159\n", encoding="utf-8")
    page = visitor(f"#view={view}").type("solve.kind", "eigenvalues")
    html = page.type(f"{view}.{field}", text.format(path=path)).do("check").reply["html"]
    assert "opens no file" in html and "271828" not in html


def test_half_an_emoji_stops_nothing(visitor):
    page = visitor("#view=solve").type("solve.table", "a\ud83d b\n1 2\n3 5\n4 4")
    assert page.having("facts") and "table=a%3F+b" in page.reply["link"]
    page = visitor("#view=practise").type("student", "Ann\ud83d").do("save")
    assert "Ann?" in page.reply["download"][1]


@pytest.mark.parametrize(("rows", "fits"), [(500, True), (2000, False)])
def test_a_problem_that_no_link_holds_says_so(visitor, rows, fits):
    page = visitor("#view=solve").type("solve.table", "".join(f"{k % 7} {k % 11}\n" for k in range(rows)))
    assert ("table=" in page.reply["link"]) == fits == ("too long for the address" not in page.reply["html"])
