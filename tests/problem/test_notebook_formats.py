"""A notebook of format 3 reads as it does in format 4."""

import json
from pathlib import Path

import pytest

from pcaexact import InputError
from pcaexact.problem.documents.formats import pages_of

TEXT, CODE, SHOWN, TYPESET = "We have\n$a = 1$", "x = 2\nprint(x)", "[[1 2]\n [3 4]]", "$$b = 2$$"
FORMAT_4 = [
    {"cell_type": "markdown", "source": "# Example 1"},
    {"cell_type": "markdown", "source": TEXT},
    {
        "cell_type": "code",
        "source": CODE,
        "outputs": [
            {"output_type": "stream", "name": "stdout", "text": SHOWN},
            {"output_type": "stream", "name": "stderr", "text": "warning 7"},
            {"output_type": "execute_result", "data": {"text/latex": TYPESET, "text/plain": "2"}},
        ],
    },
]


def read(notebook):
    pages = pages_of(json.dumps(notebook, indent=1), Path("n.ipynb"))
    return [("\n".join(page.source).strip(), page.is_output, bool(page.listings)) for page in pages]


@pytest.mark.parametrize("stored", [str, str.splitlines, lambda text: text.splitlines(keepends=True)])
def test_cells_and_outputs_of_every_worksheet(stored):
    outputs = [
        {"output_type": "stream", "stream": "stdout", "text": stored(SHOWN)},
        {"output_type": "stream", "stream": "stderr", "text": stored("warning 7")},
        {"output_type": "pyout", "latex": stored(TYPESET), "text": stored("2")},
    ]
    first = [
        {"cell_type": "heading", "level": 1, "source": stored("Example 1")},
        {"cell_type": "markdown", "source": stored(TEXT)},
    ]
    second = [{"cell_type": "code", "input": stored(CODE), "outputs": outputs}]
    pages = read({"nbformat": 3, "worksheets": [{"cells": first}, {"cells": second}]})
    assert len(pages) == 5 and pages == read({"cells": FORMAT_4})


@pytest.mark.parametrize(("sheets", "key"), [(None, "worksheets"), ([1], "worksheets"), ([{}], "cells")])
def test_damaged_worksheets_are_refused(sheets, key):
    with pytest.raises(InputError, match=f"no list of `{key}`"):
        read({"worksheets": sheets})
