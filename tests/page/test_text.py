from base64 import b64encode
from pathlib import Path

import pytest

import pcaexact

EXAMPLES = Path(__file__).parents[2] / "examples"


def checked(visitor, text):
    return visitor("#view=text").type("text.text", text).do("check")


@pytest.mark.parametrize("name", ["chapter.md", "chapter.tex", "chapter.ipynb"])
def test_every_claim_of_a_file_is_marked(visitor, name):
    page = visitor("#view=text").do("file", name, b64encode((EXAMPLES / name).read_bytes()).decode())
    assert len(page.having("stated")) == len(pcaexact.check(EXAMPLES / name).claims)
    assert page.having("display") and not page.having("failure")
    assert not any("\\" in text for text in page.texts("passage"))


@pytest.mark.parametrize("language", ["en", "bn", "hi"])
def test_the_slip_stands_under_its_own_paragraph(visitor, language):
    page = visitor(f"#view=text&lang={language}").do("example")
    marks = [passage.get("class").split()[1] for passage in page.having("passage")]
    assert marks == ["plain", "plain", "plain", "exact", "wrong", "rounded"]
    mended = page.fields["text.text"].replace("(0.447, 0.894)", "(0.447, -0.894)")
    assert page.type("text.text", mended).having("passage") == []
    assert page.do("check").having("passage") and not page.having("failure")


def test_markup_and_addresses_stay_text(visitor):
    page = checked(
        visitor,
        '<script>x()</script> <img src=x onerror="x()"> [a](javascript:x()) ![b](http://example.org/b.png)\n\n'
        r"$\href{javascript:x()}{y} \style{color:red}{z} \text{&#60;img src=x&#62;<b>}$ `<i>`",
    )
    elements = list(page.having("chapter")[0].iter())
    assert not {"script", "img", "a", "b", "i"} & {element.tag for element in elements}
    assert not {"href", "src", "style", "onerror"} & {name for element in elements for name in element.attrib}


def test_a_text_with_no_result_says_that_nothing_was_checked(visitor):
    assert "nothing was checked" in checked(visitor, "Just $x$ words.").texts("aside", "chapter")[0]


def test_a_formula_that_is_too_long_to_typeset_is_shown_whole(visitor):
    assert (
        "omega" in checked(visitor, "$" + "x + " * 1300 + r"\omega$").texts("passage")[0].split("x + ")[1300]
    )


@pytest.mark.parametrize(("size", "has_more"), [(6, False), (7, True)])
def test_entries_that_are_off_and_not_listed_are_mentioned(visitor, size, has_more):
    right, wrong = (list(range(top, top - size, -1)) for top in (20, 90))
    page = checked(
        visitor, f"<!-- pcaexact on\ngiven: {{eigenvalues: {right}}} -->\n\n$eigenvalues = {wrong}$"
    )
    assert page.having("failure") and ("More entries are off" in page.reply["html"]) == has_more
