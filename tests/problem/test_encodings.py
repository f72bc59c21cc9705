import pytest
from click.testing import CliRunner

from pcaexact.cli import main
from pcaexact.errors import InputError
from pcaexact.problem import text_files
from pcaexact.problem.text_files import text_and_notes

WESTERN = ["é", "Février;Août\nNîmes;1", "T °C;µg;m²", "größe;€", "año – “Ñ”", "é;è\nà", "O’Neil;Cœur"]
MATHS = ["a: 2×3", "a: √2", "a: −1", "λ_1 = 6", "Aᵀ 𝟙", "名前,x", "# coding: latin-1\nλ", "x,y", ""]


def saved(tmp_path, content):
    (tmp_path / "t.txt").write_bytes(content)
    return text_and_notes(tmp_path / "t.txt")


@pytest.mark.parametrize("text", WESTERN + MATHS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf8_is_never_taken_for_another_encoding(tmp_path, text, encoding):
    assert saved(tmp_path, text.encode(encoding)) == (text, ())


@pytest.mark.parametrize("text", WESTERN)
def test_short_western_text_is_read_and_its_encoding_named(tmp_path, text):
    assert saved(tmp_path, text.encode("cp1252")) == (text, ("read `t.txt` as Windows-1252",))


@pytest.mark.parametrize("text", WESTERN + MATHS[:-1])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_is_read_in_both_byte_orders(tmp_path, text, encoding):
    assert saved(tmp_path, f"\ufeff{text}".encode(encoding)) == (text, ("read `t.txt` as UTF-16",))


def test_bytes_that_fit_no_encoding_are_refused(tmp_path):
    with pytest.raises(InputError, match="save it again as UTF-8"):
        saved(tmp_path, b"x,\x81\x8d")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.csv", ";Février;Août\nNîmes;1;2\nPau;2;4\n"),
        ("t.yaml", "title: Août\ngiven: {eigenvalues: [2, 1]}\n"),
        ("t.md", "Août\n\n<!-- pcaexact\ngiven: {eigenvalues: [2, 1]}\n-->\n"),
    ],
)
def test_every_kind_of_file_names_its_encoding(read, name, text):
    assert read(name, text.encode("cp1252"))[0].notes[0] == f"read `{name}` as Windows-1252"
    assert read(name, text.encode("utf-16"))[0].notes[0] == f"read `{name}` as UTF-16"
    assert not any("read `" in note for note in read(name, text)[0].notes)


def test_marking_names_the_encoding_of_the_answers(tmp_path):
    (tmp_path / "e.yaml").write_text("given: {covariance: [[5, 2], [2, 2]]}\nask: [lambda_1]\n")
    (tmp_path / "a.csv").write_bytes("student;lambda_1\nRenée;6\n".encode("cp1252"))
    result = CliRunner().invoke(main, ["grade", str(tmp_path / "e.yaml"), str(tmp_path / "a.csv")])
    assert "Renée" in result.stdout
    assert "read `a.csv` as Windows-1252" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("start", range(30))
def test_a_character_may_span_two_stretches(tmp_path, monkeypatch, encoding, start):
    monkeypatch.setattr(text_files, "_STRETCH_BYTES", 16)
    text = "x" * start + "λ 𝟙√ and 名前"
    assert saved(tmp_path, ("\ufeff" * (encoding != "utf-8") + text).encode(encoding))[0] == text


def test_the_first_accent_may_come_late(tmp_path, monkeypatch):
    monkeypatch.setattr(text_files, "_STRETCH_BYTES", 16)
    text = "1,2\n" * 50 + "Nîmes"
    assert saved(tmp_path, text.encode("cp1252")) == (text, ("read `t.txt` as Windows-1252",))
