"""HTML for a platform's pages, and the XML that carries it."""

from collections.abc import Iterable
from fractions import Fraction
from html import escape
from xml.etree.ElementTree import Element, indent, tostring

from pcaexact.grading.feedback import number
from pcaexact.notation.tree import Node
from pcaexact.output.formats.html import fragment
from pcaexact.output.maths.latex import latex
from pcaexact.teach.document import Block


def html(blocks: Iterable[Block]) -> str:
    return fragment(blocks, maths="latex")


def full_size(value: Node) -> str:
    """On a line with other things, as a choice is, but with a matrix as large as in a display."""
    return rf"\(\displaystyle {escape(latex(value, display=True))}\)"


def element(tag: str, /, *content: Element | str | int | Fraction, **attributes: str) -> Element:
    """Of other elements, or of one text or number."""
    made = Element(tag, attributes)
    for item in content:
        if isinstance(item, Element):
            made.append(item)
        else:
            made.text = str(number(item) if isinstance(item, Fraction) else item)
    return made


def fields(**values: str | int | Fraction) -> list[Element]:
    return [element(tag, value) for tag, value in values.items()]


def xml(root: Element) -> bytes:
    return xml_file(indented(root))


def xml_file(root: str) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{root}\n'.encode()


def indented(made: Element, level: int = 0) -> str:
    indent(made, level=level)
    return "  " * level + tostring(made, encoding="unicode")
