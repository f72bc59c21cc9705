"""Remarks below a table."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pcaexact.problem.tables.csv_cells import is_missing, is_numeric
from pcaexact.problem.tables.marker_words import NOTES, words_of

CLOSING_ROWS = 30
"""How many rows below a table may be footnotes or summaries."""


def start_of_footnotes(rows: Sequence[tuple[int, Sequence[str]]], separator: str) -> int:
    """The number of rows that stand above the footnotes."""
    start = len(rows)
    if start < 3:
        return start
    width = max(sum(bool(cell.strip()) for cell in cells) for _, cells in rows[-CLOSING_ROWS - 1 :])
    spacing = min(below[0] - above[0] for above, below in pairwise(rows[-CLOSING_ROWS - 2 :]))
    for index in reversed(range(max(len(rows) - CLOSING_ROWS, 1), len(rows))):
        line, written = rows[index]
        cells = [cell.strip() for cell in written if cell.strip()]
        texts = [" ".join(cells)] if separator == " " else cells
        if not cells:
            break
        if _is_announced(texts[0]):
            start = index
        elif any(is_numeric(cell) or is_missing(cell) for cell in cells):
            break
        else:
            # With no more than one of these signs, it may be a sample whose numbers are missing.
            signs = (
                len(texts) < width,
                line - rows[index - 1][0] > spacing,
                texts[0][0] in "*†‡#©(`",
                any(len(text.split()) > 3 for text in texts),
            )
            start = index if sum(signs) > 1 else start
    return start


def _is_announced(text: str) -> bool:
    """`Source: Smith`, `# made in` and `* p < 0.05` may go on with numbers. `#12` and `* Ann` are labels."""
    word, colon, _ = text.replace("：", ":").partition(":")
    is_marked = re.match(r"# +[^\W\d]|[*†‡]+( +\S+){3}", text)
    return bool(is_marked or (colon and "".join(words_of(word)) in NOTES))
