"""Counting words and measuring text, for every layer that writes a message."""

from collections.abc import Iterator


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, most: int) -> str:
    """A text that is cut says so."""
    return text if len(text) <= most else text[: most - 1] + "…"


def columns(text: str) -> int:
    """The width of text in a terminal."""
    if text.isascii():
        return len(text)
    from wcwidth import width

    return width(text, control_codes="ignore")


def cut_to(text: str, most: int) -> Iterator[str]:
    """Pieces of at most so many columns. A letter keeps its marks, and a conjunct stays whole."""
    from wcwidth import iter_graphemes

    piece = ""
    for letter in iter_graphemes(text):
        if piece and columns(piece + letter) > most:
            yield piece
            piece = ""
        piece += letter
    yield piece
