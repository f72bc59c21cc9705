"""One value, laid out as people lay out numbers: with spaces, on several lines, or with decimal commas."""

import re
from collections.abc import Iterator

from pcaexact.grading.typed.expectation import Question

_PIECE = re.compile(r"\\begin|\\end|\\.|\bor\b|[(\[{⟨)\]},;⟩&\n]")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
_GAP = re.compile(r"(?<=[\d.)\]%⟯])\s+(?=-?[\d.√(\[⟮])")
_FACTORED = re.compile(
    r"(?P<before>\(?-?[\d/√.]+\)?\s*[*×·]?\s*(?=[(\[{|]))?(?P<body>.*?)(?P<after>(?<=[)\]}|])\s*/\s*[\d√.]+)?",
    re.DOTALL,
)


def items(text: str) -> list[str]:
    """The pieces between the separators that stand outside all brackets."""
    depth = start = 0
    pieces = []
    for piece in _PIECE.finditer(text):
        depth += (piece[0] in ("\\begin", *"([{⟨")) - (piece[0] in ("\\end", *")]}⟩"))
        if not depth and piece[0] in (",", ";", "&", "\n", "or"):
            pieces.append(text[start : piece.start()])
            start = piece.end()
    return [piece.strip() for piece in (*pieces, text[start:]) if piece.strip()]


def bracketed(text: str) -> str:
    return f"({', '.join(pieces)})" if len(pieces := items(text)) > 1 else pieces[0] if pieces else text


def with_gaps_as_commas(text: str) -> str:
    return _GAP.sub(", ", text)


def layouts(text: str, shape: tuple[int, int], question: Question) -> Iterator[str]:
    """What the text may mean in the notation, the most literal first."""
    is_matrix = 1 not in shape and "\\begin" not in text
    text = re.sub(r"//|\\\\", ";", text) if is_matrix else text
    if is_matrix and re.search(r"[;\n|]|\]\s*,?\s*\[|\}\s*,\s*\{", text):  # it marks its rows
        yield from _in_rows(text, shape)
    yield bracketed(text)
    text = re.sub(r"^\{(.*)\}", r"(\1)", text)
    pointed = _DECIMAL_COMMA.sub(".", text)
    if question.is_share and (shared := re.fullmatch(r"[(\[]([\d.,;\s]+)[)\]]\s*%", text)):
        text = shared[1]
    if shape != (1, 1) and re.fullmatch(r"[\d.\s]+(?:>=?[\d.\s]+)+|[^→]+(?:→[^→]+)+", text):
        text = re.sub(r">=?|→", ",", text)
    spellings = [text, pointed.replace(";", ",")]
    if shape != (1, 1):
        spellings += map(with_gaps_as_commas, (text, pointed))
    yield from map(bracketed, dict.fromkeys(spellings))
    if is_matrix:
        yield from _in_rows(text, shape)
        yield from _in_rows(pointed, shape)


def _in_rows(text: str, shape: tuple[int, int]) -> Iterator[str]:
    """`(5 2; 2 2)`, `{{5, 2}, {2, 2}}`, `5 2, 2 2`, a row to a line, or all the entries in reading order."""
    found = _FACTORED.fullmatch(text)
    assert found
    body, count = found["body"], 1
    while count:  # brackets that hold no list belong to an entry
        body, count = re.subn(r"\(([^()\[\]{},;\s]*(?:\s[-+]\s[^()\[\]{},;\s]*)*)\)", r"⟮\1⟯", body)
    if re.search(r"[^\s,;(\[{)\]}|][(\[{]|[)\]}]\s*[^\s,;(\[{)\]}|]", body):
        return  # a bracket has a factor of its own
    lines = [line.strip(" \t,") for line in re.split(r"[()\[\]{};\n|]|\s/\s", body)]
    for between_rows in ("\n", ","):
        rows = [items(with_gaps_as_commas(row)) for line in lines if line for row in line.split(between_rows)]
        if len(rows) == 1:
            rows = [rows[0][k : k + shape[1]] for k in range(0, len(rows[0]), shape[1])]
        if [len(row) for row in rows] == [shape[1]] * shape[0]:
            grid = ", ".join(f"[{', '.join(row)}]" for row in rows).replace("⟮", "(").replace("⟯", ")")
            yield f"{found['before'] or ''}[{grid}]{found['after'] or ''}"
