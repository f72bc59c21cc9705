"""A batch's files are the same, however many processes write them."""

from pathlib import Path

import pytest

import pcaexact
from pcaexact import parallel
from pcaexact.catalogue import speaking
from pcaexact.output import writers
from pcaexact.output.batch_files import Layout

HOMEWORK = """\
questions:
  - {template: choosing-k, ask: [EVR_1]}
  - {given: {covariance: [[5, 2], [2, 2]]}, ask: [v_1]}
"""


@pytest.fixture(scope="module")
def sheets(tmp_path_factory):
    path = tmp_path_factory.mktemp("course") / "hw.yaml"
    path.write_text(HOMEWORK, "utf-8")
    return pcaexact.generate(path, 4, language="hi").sheets


def files(sheets, format, separate=False, **options):
    with speaking(sheets[0].language):
        return list(Layout(Path("out"), format, separate).files(sheets, **options))


@pytest.mark.parametrize("format", ["html", "moodle", "stack", "canvas", "anki"])
def test_workers_write_the_same_bytes(sheets, format, monkeypatch):
    monkeypatch.setattr(parallel, "_cores", lambda: 2)
    monkeypatch.setattr(writers, "_SHEETS_FOR_A_PROCESS", 1)
    assert files(sheets, format) == files(sheets, format, parallel=True)


@pytest.mark.parametrize(("separate", "times"), [(False, 1), (True, 4)])
def test_a_shared_question_is_solved_once_in_each_document(sheets, separate, times):
    written = files(sheets, "md", separate)
    keys = "".join(content.decode() for path, content in written if "keys" in str(path))
    assert (keys.count(" · 1\n"), keys.count(" · 2\n")) == (4, times)
