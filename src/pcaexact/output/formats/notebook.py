"""A Jupyter notebook in format 4.5: one Markdown cell for each section, with its pictures attached."""

import json
from base64 import b64encode
from collections.abc import Iterator
from itertools import groupby

from pcaexact.output.formats.markdown import Markdown
from pcaexact.teach.document import Block, Document, Picture, Section, Written

_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def whole(document: Document) -> bytes:
    contents = [(Markdown().opening(document), {}), *map(_content, _grouped(document.blocks))]
    cells = [
        {
            "cell_type": "markdown",
            "id": f"cell-{number}",
            "metadata": {},
            "source": source.splitlines(keepends=True),
            **({"attachments": attachments} if attachments else {}),
        }
        for number, (source, attachments) in enumerate(contents)
        if source
    ]
    notebook = {"cells": cells, "metadata": {"kernelspec": _KERNEL}, "nbformat": 4, "nbformat_minor": 5}
    return (json.dumps(notebook, ensure_ascii=False, indent=1, sort_keys=True) + "\n").encode()


def part(section: Section) -> str:
    return Markdown().block(section, 2)


def _grouped(blocks: tuple[Block, ...]) -> Iterator[list[Block]]:
    """Each section alone, and each run of other blocks together."""
    for are_sections, run in groupby(blocks, key=lambda block: isinstance(block, Section | Written)):
        alike = list(run)
        yield from ([section] for section in alike) if are_sections else [alike]


def _content(blocks: list[Block]) -> tuple[str, dict[str, dict[str, str]]]:
    attachments: dict[str, dict[str, str]] = {}

    def attached(picture: Picture) -> str:
        name = f"picture-{len(attachments) + 1}.png"
        attachments[name] = {"image/png": b64encode(picture.png()).decode()}
        return f"attachment:{name}"

    return Markdown(attached).blocks(blocks, 2), attachments
