"""The five things that the page does."""

import re
from pathlib import Path

from playwright.sync_api import expect

import pcaexact

EXAMPLES = Path(__file__).parent.parent / "examples"
HOMEWORK = """
title: Homework 3
language: bn
questions:
  - given: {data: [[1, 2], [3, 6], [5, 4]]}
    ask: [C, eigenvalues]
  - explain: Why centre?
"""


def test_practise(visit, address):
    page = visit(address)
    larger, smaller = pcaexact.generate("covariance", 3)[0].parts[1].value.entries
    part = page.locator("#part-b")
    part.get_by_role("textbox").fill(f"{larger}, {smaller}.5")
    expect(part.locator(".preview math").first).to_contain_text(f"{smaller}.5")
    part.get_by_role("textbox").press("Enter")
    expect(part.locator(".badge")).to_contain_text("Not yet")
    part.get_by_role("button", name="Hint").click()
    expect(part.locator(".hints")).to_contain_text("add up to the trace")
    part.get_by_role("button", name="Next hint").click()
    expect(part.locator(".hints > *")).to_have_count(2)
    part.get_by_role("textbox").fill(f"{larger}, {smaller}")
    part.get_by_role("button", name="Check").click()
    expect(page.locator("#announcer")).to_contain_text("Right")
    page.reload()
    expect(part.locator(".badge")).to_contain_text("Right")
    expect(part.get_by_role("textbox")).to_have_value(f"{larger}, {smaller}")
    page.get_by_role("button", name="Try another").click()
    expect(page).to_have_url(re.compile("sheet=ex002"))
    expect(part.get_by_role("textbox")).to_have_value("")


def test_an_assignment_is_answered_saved_and_graded(visit, publish, tmp_path):
    (homework := tmp_path / "homework.yaml").write_text(HOMEWORK, encoding="utf-8")
    pcaexact.generate(homework, 1).save(tmp_path / "sheets")
    with publish(tmp_path / "sheets") as address:
        page = visit(address)
        expect(page.locator("html")).to_have_attribute("lang", "bn")
        for cell, entry in zip(page.locator(".grid input").all(), ["8/3", "4/3", "4/3", "8/3"], strict=True):
            cell.fill(entry)
        page.locator("#do-check-1a").click()
        expect(page.locator("#part-1a .lesson")).to_contain_text("পরিচিত ভুল")
        page.locator("#part-1b input").fill("4, 4/3")
        page.locator("#part-2 textarea").fill("গড় বাদ দিতে হয়")
        page.locator("#student").fill("Row 7")
        with page.expect_download() as saved:
            page.locator("#do-save").click()
        saved.value.save_as(answers := tmp_path / saved.value.suggested_filename)
    (script,) = pcaexact.grade(tmp_path / "sheets", answers).students
    assert [mark.outcome for mark in script.marks] == ["wrong", "carried", "by hand"]
    assert (script.student, script.marks[2].answer) == ("Row 7", "গড় বাদ দিতে হয়")


def test_show_your_working(visit, address):
    page = visit(address + "#view=working")
    lines = page.get_by_label("Your lines")
    lines.click()
    page.get_by_role("button", name="lambda").click()
    page.keyboard.type("_1 = 6\nx = 2y\nv_1 = (1, 2)/sqrt(5)\nscore((1, 2), 1) = sqrt(5)\n<b>", delay=15)
    verdicts = ["✓ Right", "✓ Right", "✗ First slip", "↳ Carried", "· Not read"]
    expect(page.locator("#verdicts .badge")).to_have_text(verdicts)
    expect(page.locator("#verdicts li").last.locator("code").first).to_have_text("<b>")
    expect(lines).to_be_focused()
    page.get_by_role("button", name="Clear").click()
    expect(lines).to_have_value("")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#verdicts .badge")).to_have_text(verdicts)


def test_solve(visit, address):
    page = visit(address + "#view=solve", viewport={"width": 1200, "height": 1000})
    table, facts = page.get_by_label("Table", exact=True), page.locator("#facts li")
    table.fill("1 2\n3 x")
    expect(page.get_by_role("alert")).to_contain_text("line 2")
    table.fill("1 2\n3 6\n5 4")
    expect(facts.nth(0)).to_have_text("λ1=6")
    page.get_by_role("button", name="Turn to the most variance").click()
    expect(page.locator("#variance")).to_contain_text("about 6, or 75.0%")
    page.locator("#point-0").drag_to(page.locator("#point-1"))
    expect(table).to_have_value("3,6\n3,6\n5,4")
    expect(facts.nth(1)).to_have_text("λ2=0")
    page.locator("#point-2").press("ArrowUp")
    expect(table).to_have_value("3,6\n3,6\n5,4.25")
    page.get_by_label("Centre the data").uncheck()
    expect(page.locator("#picture")).to_contain_text("With centring")
    page.get_by_role("button", name="Show the first step").click()
    page.get_by_role("button", name="Next step").click()
    expect(page.locator(".piece")).to_have_count(2)
    other = visit(page.url)
    expect(other.locator("#facts")).to_have_text(page.locator("#facts").text_content())


def test_proofs(visit, address):
    page = visit(address + "#view=proofs&topic=perpendicular")
    page.get_by_role("button", name="Next step").click()
    expect(page.locator(".piece")).to_have_count(2)
    lines = page.locator(".piece .chain")
    page.get_by_role("button", name="Show all").click()
    expect(page.get_by_role("button", name="Next step")).to_have_count(0)
    in_order = lines.all_text_contents()
    page.get_by_text("Put in order").click()
    expect(page.locator("tbody tr")).to_have_count(len(in_order))
    shuffled = page.locator("tbody td:nth-child(2)").all_text_contents()
    for line in in_order:
        page.get_by_role("button", name="ABCDEFGH"[shuffled.index(line)], exact=True).click()
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".feedback .badge")).to_contain_text("Right")
    page.get_by_text("Drop an assumption").click()
    page.get_by_label("is symmetric").uncheck()
    expect(page.locator(".verdicts > li").last).to_contain_text("counterexample")


def test_text(visit, address):
    page = visit(address + "#view=text")
    page.get_by_role("button", name="Show an example").click()
    page.get_by_role("button", name="Line 9").click()
    expect(page.locator(".failure")).to_be_focused()
    expect(page.locator(".failure")).to_contain_text("−0.447")
    page.get_by_label("Open a file").set_input_files(EXAMPLES / "chapter.tex")
    expect(page.locator(".chapter h3")).to_have_text("Components from a covariance matrix")
    expect(page.locator(".chapter .stated")).to_have_count(
        len(pcaexact.check(EXAMPLES / "chapter.tex").claims)
    )


def test_long_work_is_cancelled_and_nothing_typed_is_lost(visit, address):
    table = "%0A".join(",".join(str((i * j + j**3 + i) ** 3 % 101) for j in range(8)) for i in range(12))
    page = visit(f"{address}#view=working&kind=data&table={table}")
    expect(page.locator(".card").first).to_contain_text("12 rows")
    lines = page.get_by_label("Your lines")
    lines.fill(long := "\n".join(f"det(Z^T Z) + trace(V^{k + 20}) = {k}.5" for k in range(200)))
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#announcer")).to_contain_text("Stopped")
    expect(lines).to_have_value(long)
    lines.fill("n = 12")
    expect(page.locator("#verdicts .badge")).to_have_text(["✓ Right"])
