"""The cells and stored outputs of a Jupyter notebook, with their lines in the `.ipynb` file.

Format 3 keeps its cells in `worksheets`, code under `input`, and the forms of a result in the output itself.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from pcaexact.errors import InputError, Place
from pcaexact.problem.documents.markdown_pages import fill_from_markdown
from pcaexact.problem.documents.pages import Page, PassageKind

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"(?P<key>\s*+:)?')


def notebook_pages(text: str, file: str) -> Iterator[Page]:
    for cell in _cells(text, file):
        kind = str(cell.get("cell_type")).partition(" ")[2]
        if (source := _pieces(cell.get("source", cell.get("input", [])))) is None:
            raise InputError("a cell's `source` is not text", Place(file))
        if kind == "heading":
            source = [piece.replace(" ", " # ", 1) for piece in source]
        if kind in ("markdown", "html", "heading", "code") and source:
            yield _page(source, file, "code" if kind == "code" else None)
        outputs = cell.get("outputs")
        for output in outputs if isinstance(outputs, list) else ():
            if isinstance(output, dict) and (page := _output_page(output, file)):
                yield page


def _pieces(value: Any) -> list[str] | None:
    pieces = [value] if isinstance(value, str) else value
    return pieces if isinstance(pieces, list) and all(isinstance(piece, str) for piece in pieces) else None


def _output_page(output: dict[str, Any], file: str) -> Page | None:
    """One result is stored in several forms, of which one is read. SymPy's plain form may be a drawing."""
    forms = data if isinstance(data := output.get("data"), dict) else {}
    typeset = _pieces(output.get("latex", forms.get("text/latex")))
    if typeset and typeset[0].partition(" ")[2].startswith("$"):
        page = _page(typeset, file, None)
        page.is_output = True
        return page
    plain = _pieces(output.get("text", forms.get("text/plain")))
    stream = str(output.get("name", output.get("stream")))
    return _page(plain, file, "listing") if plain and not stream.endswith("stderr") else None


def _cells(text: str, file: str) -> list[dict[str, Any]]:
    """The cells, in which every string value begins with its line number and a space."""
    try:
        json.loads(text, parse_int=str)  # so that an error is placed in the text as it stands
        notebook = json.loads(_numbered(text), parse_int=float)
    except json.JSONDecodeError as error:
        raise InputError(f"not a valid notebook: {error.msg}", Place(file, error.lineno)) from None
    except RecursionError:
        raise InputError("not a valid notebook: it is nested too deeply", Place(file)) from None
    is_of_format_3 = isinstance(notebook, dict) and "worksheets" in notebook
    sheets = _listed(notebook, "worksheets", file) if is_of_format_3 else [notebook]
    cells = [cell for sheet in sheets for cell in _listed(sheet, "cells", file)]
    return list(map(_with_line_breaks, cells)) if is_of_format_3 else cells


def _with_line_breaks(holder: dict[str, Any]) -> dict[str, Any]:
    """Early files of format 3 list a text's lines without their breaks, as its first line shows."""
    ended = dict(holder)
    for key, value in holder.items():
        if (lines := _pieces(value)) and lines[1:] and not lines[0].endswith(("\n", "\r")):
            ended[key] = [f"{line}\n" for line in lines]
        elif key == "outputs" and isinstance(value, list):
            ended[key] = [_with_line_breaks(output) for output in value if isinstance(output, dict)]
    return ended


def _listed(holder: Any, key: str, file: str) -> list[dict[str, Any]]:
    items = holder.get(key) if isinstance(holder, dict) else None
    if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
        raise InputError(f"not a notebook: it has no list of `{key}`", Place(file))
    return items


def _numbered(text: str) -> str:
    pieces: list[str] = []
    line, position = 1, 0
    for found in _STRING.finditer(text):
        if not found["key"]:
            line += text.count("\n", position, found.start())
            pieces += text[position : found.start() + 1], f"{line} "
            position = found.start() + 1
    return "".join(pieces) + text[position:]


def _page(numbered: list[str], file: str, listed_as: PassageKind | None) -> Page:
    source, lines, at_start = [], [], True
    for piece in numbered:
        number, _, text = piece.replace("\r\n", "\n").partition(" ")
        lines += [int(number)] * (bool(text and at_start) + text.count("\n", 0, -1))
        at_start = text.endswith("\n") if text else at_start
        source.append(text)
    whole, lines = "".join(source), lines or [int(number)]
    page = Page(file, whole.split("\n"), line_at=lambda index: lines[min(index, len(lines) - 1)])
    if listed_as is None:
        return fill_from_markdown(page, whole)
    page.listing(whole, listed_as)
    return page
