import html
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from pcaexact.errors import InputError
from pcaexact.output.formats import FORMATS, files, format_of, render
from pcaexact.output.formats.html import fragment
from pcaexact.output.formats.text import document_text
from pcaexact.output.saving import save
from pcaexact.plain_text import columns
from pcaexact.teach.document import (
    Code,
    Document,
    Emphasis,
    Equation,
    Figure,
    Listing,
    Note,
    Paragraph,
    Section,
    Table,
    formula,
    paragraph,
)

TEXTS = [
    "50% of <b> & $x_1$ #2",
    r"a\b \(c\) \begin{x} `d` {e} @f //g /*h*/ ~i ^j",
    '[k](l) ![m] *n* _o_ |p| "q" &amp; r--s <<t>> :smile:',
    "1. Zoë; www.u_v.org #",
    "- = x",
    "[1] $$",
    "(a) first",
]


def everywhere(text, picture):
    """A document with the text in each of the twelve places that take text."""
    blocks = (
        Paragraph(text),
        Paragraph(Emphasis(text)),
        Paragraph(Code(text)),
        Equation(formula("n = 1"), text),
        Note((Paragraph("."),), text),
        Listing(((Paragraph(text),),)),
        Table((text,), ((text,),)),
        Figure(picture, text),
    )
    return Document(text, (Section(text, blocks),), text)


def occurrences(text, shown):
    return "".join(shown.split()).count("".join(text.split()))


def without_tags(page):
    return html.unescape(re.sub(r"<[^>]*>", "", page))


@pytest.fixture
def pdflatex(run, tmp_path):
    def compiled(document):
        save(files(document, tmp_path / "my sheet%.tex"), overwrite=True)
        (tmp_path / "my sheet%.tex").replace(tmp_path / "a.tex")
        return run("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "a.tex", cwd=tmp_path)

    return compiled


@pytest.fixture
def shown(run, tmp_path, pdflatex):
    """What a reader of the format sees."""

    def text(document, format):
        if format == "tex":
            pdflatex(document)
        elif format == "pdf":
            (tmp_path / "a.pdf").write_bytes(render(document, format))
        elif format in ("md", "ipynb"):
            source = render(document, format).decode()
            if format == "ipynb":
                source = "\n\n".join("".join(cell["source"]) for cell in json.loads(source)["cells"])
            return without_tags(run("pandoc", "-f", "gfm+tex_math_dollars", "--mathjax", input=source))
        else:
            source = render(document, format).decode()
            return without_tags(source.partition("<body>")[2]) if format == "html" else source
        return run("pdftotext", "-raw", "a.pdf", "-", cwd=tmp_path)

    return text


@pytest.mark.parametrize("format", FORMATS)
def test_text_stays_text(format, shown, picture):
    sections = tuple(everywhere(text, picture).blocks[0] for text in TEXTS[1:])
    first = everywhere(TEXTS[0], picture)
    seen = shown(Document(first.title, first.blocks + sections, first.subtitle), format)
    assert [occurrences(text, seen) for text in TEXTS] == [12] + [10] * 6


@pytest.mark.parametrize("format", FORMATS)
def test_controls_are_spelled_out_and_newlines_kept(format, shown, picture):
    seen = shown(everywhere("red\x1b[31m\r\n\r\n# next\ud800\u202e", picture), format)
    assert "\x1b" not in seen
    assert occurrences(r"red\x1b[31m # next\ud800\u202e", seen.replace("┃", "")) == 12


def test_jupyter_finds_no_maths_in_text(picture):
    source = render(Document(TEXTS[0], (Paragraph(TEXTS[1]),)), "md").decode()
    assert "$" not in source
    assert r"\(" not in source
    assert r"\begin" not in source


def test_pdflatex_takes_any_character(pdflatex, shown):
    points = [*range(0x600), *range(0x1D00, 0x2800), *range(0x2800, 0x110000, 4099), 0xFEFF, 0xFB01]
    lines = ["".join(map(chr, points[start : start + 8])) for start in range(0, len(points), 8)]
    assert "Output written" in pdflatex(Document("λ₁ Nguyễn 中", tuple(map(Paragraph, lines))))
    assert "Zoë[U+4E2D]" in shown(Document("Zoë中", ()), "tex").replace(" ", "")


def test_nothing_runs_off_a_latex_page(solution, random_claims, pdflatex):
    log = pdflatex(Document("", (*solution.blocks, *map(Equation, random_claims))))
    assert re.findall(r"Overfull.*", log) == []


def test_nothing_runs_off_a_pdf_page(solution, random_claims, run, tmp_path):
    document = Document("", (*solution.blocks, *map(Equation, random_claims)))
    (tmp_path / "a.pdf").write_bytes(render(document, "pdf"))
    boxes = run("pdftotext", "-bbox", "a.pdf", "-", cwd=tmp_path)
    a4_less_margin = 595 - 60
    assert max(map(float, re.findall(r'xMax="([\d.]+)"', boxes))) < a4_less_margin


@pytest.mark.parametrize("letter", ["i", "W"])
def test_a_reason_never_covers_its_equation(letter, run, tmp_path):
    sums = (formula(" + ".join(["8"] * count) + " = 7") for count in range(1, 22, 2))
    lines = tuple(Equation(maths, letter * length) for maths in sums for length in (5, 20, 35))
    (tmp_path / "a.pdf").write_bytes(render(Document("", lines), "pdf"))
    page = run("pdftotext", "-bbox", "a.pdf", "-", cwd=tmp_path)
    found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', page)
    words = [(*map(float, box), text) for *box, text in found]
    ends = [word for word in words if word[4].endswith("7")]
    reasons = [word for word in words if word[4].startswith(letter)]
    assert len(ends) == len(reasons) == len(lines)
    for (_, top, right, bottom, _), (left, above, _, below, _) in zip(ends, reasons, strict=True):
        assert left > right + 10 or not top < (above + below) / 2 < bottom


@pytest.mark.parametrize("width", [40, 80, 120])
def test_nothing_runs_off_a_terminal(solution, width):
    assert max(map(columns, document_text(solution, width).splitlines())) <= width


@pytest.mark.parametrize("format", ["tex", "pdf"])
def test_each_sheet_has_its_page_and_the_first_shares_the_title(format, shown):
    sheets = tuple(Section(name, (Paragraph("Find C."),), new_page=True) for name in ("Ann", "Bo"))
    first, second, _ = shown(Document("Quiz", sheets), format).split("\f")
    assert (first.split()[:2], second.split()[0]) == (["Quiz", "Ann"], "Bo")


def test_katex_reads_the_markdown(solution, run, katex_errors):
    page = run("pandoc", "-f", "gfm+tex_math_dollars", "--mathjax", input=render(solution, "md").decode())
    sources = re.findall(r'class="math \w+">\\[(\[](.*?)\\[)\]]</span>', page, re.DOTALL)
    assert len(sources) == 19
    assert "$" not in page
    assert katex_errors([html.unescape(source) for source in sources]) == []


def test_github_finds_no_escape_inside_maths(solution):
    formulas = re.findall(r"\$\$.*?\$\$|\$.*?\$", render(solution, "md").decode(), re.DOTALL)
    assert formulas
    assert not re.search(r"\\[^\w ]", "".join(formulas).replace("\\\\\n", ""))


def test_the_notebook_is_valid(solution):
    nbformat = pytest.importorskip("nbformat")
    notebook = json.loads(render(solution, "ipynb"))
    nbformat.validate(notebook)
    (name,) = notebook["cells"][1]["attachments"]
    assert f"(attachment:{name})" in "".join(notebook["cells"][1]["source"])


def test_the_page_fits_a_phone_and_stretches_brackets_without_a_maths_font(solution, run, tmp_path):
    page = render(solution, "html").decode()
    assert not re.search(r"<script|https?:", page)
    probe = """<style>body { width: 340px } .pcaexact math { font-family: "pcaexact brackets", serif }</style>
        <script>onload = async () => { document.body.offsetWidth; await document.fonts.ready;
        const table = document.querySelector(".equation mtable");
        const high = part => part.getBoundingClientRect().height;
        document.title = [document.body.scrollWidth, high(table.previousSibling) / high(table)].join(" ") }
        </script>"""
    (tmp_path / "a.html").write_text(page.replace("</body>", probe + "</body>"), "utf-8")
    options = ["--headless", "--no-sandbox", f"--user-data-dir={tmp_path}", "--virtual-time-budget=2000"]
    dom = run("chromium", *options, "--dump-dom", (tmp_path / "a.html").as_uri(), timeout=120)
    width, ratio = map(float, re.search("<title>(.*?)</title>", dom)[1].split())
    assert width <= 340
    assert 0.9 < ratio < 1.3


def test_a_fragment_for_a_platform(picture):
    blocks = [Paragraph((r"\(a\) ", formula("λ_1 < 2"))), Equation(formula("[[1, 2]]")), Figure(picture, "")]
    written = fragment(blocks, maths="latex", link=lambda _: "@@PLUGINFILE@@/a.png")
    assert re.findall(r"\\\(.*?\\\)", written) == [r"\(\lambda_1 &lt; 2\)"]
    assert r"\[\begin{bmatrix} 1 &amp; 2 \end{bmatrix}\]" in written
    assert 'src="@@PLUGINFILE@@/a.png"' in written
    assert "<math" not in written
    assert "<math" in fragment(blocks)


@pytest.mark.parametrize("format", FORMATS)
def test_an_empty_document_renders(format, shown):
    blocks = (Section("", ()), Paragraph(""), Listing(()), Listing(((),)), Table((), ()), Note(()))
    assert "Notice" in shown(Document("", blocks), format)


def test_another_process_gives_the_same_bytes():
    script = (
        "import sys; from pcaexact.output.formats import *; from pcaexact.teach.document import *\n"
        "document = Document('Zoë 中', (Equation(formula('v_1 = (2, 1)/√5')),))\n"
        "for format in FORMATS: sys.stdout.buffer.write(render(document, format))"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
    assert b"CreationDate" not in first


@pytest.mark.parametrize("name", ["a.md", "a.tex"])
def test_pictures_go_beside_markdown_and_latex(name, solution, picture):
    written = files(solution, Path("out", name))
    (source, side) = written
    assert (side.parent, written[side]) == (Path("out"), picture.png())
    assert side.name.encode() in written[source]


def test_pictures_of_different_documents_have_different_names(solution):
    paths = [path for name in ("甲.md", "乙.md", "甲.tex") for path in files(solution, Path(name))]
    assert len(set(paths)) == 6


def test_format_of():
    assert [format_of(Path(name)) for name in ("a.PDF", "a.b.txt", "a.htm")] == ["pdf", "text", "html"]
    with pytest.raises(InputError, match=r"a\.docx.*\.ipynb"):
        format_of(Path("a.docx"))
    with pytest.raises(InputError, match="did you mean `html`"):
        render(Document("", ()), "htm")


def test_a_missing_extra_names_its_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(InputError, match="pip install typst"):
        render(Document("", ()), "pdf")


def test_markdown_has_no_percent_sign_inside_maths():
    shares = (Equation(formula("EVR_2 ≈ 3.10% < 100%")), paragraph("Keep $90%$ of it."))
    page = render(Document("", shares), "md").decode()
    assert r"\approx 0.0310 < 1.00" in page
    assert "Keep 90% of it." in page
