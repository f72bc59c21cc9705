"""Any LaTeX formula as MathML, also one that the checker cannot read. Only known elements get through."""

import re
from html import unescape
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from pcaexact import limits
from pcaexact.page.markup import Html, joined, tag, verbatim

_ELEMENTS = {"mi", "mn", "mo", "mtext", "mspace", "mrow", "mfrac", "msqrt", "mroot", "mstyle", "mphantom"}
_ELEMENTS |= {"msub", "msup", "msubsup", "munder", "mover", "munderover", "mtable", "mtr", "mtd"}
_ATTRIBUTES = {"stretchy", "accent", "linethickness", "mathvariant", "displaystyle", "form", "columnalign"}
_ATTRIBUTES |= {"width"}
_UNPRINTED = re.compile(r"\\(?:label|tag)\*?\{[^{}]*\}|\\no(?:number|tag)\b|\\\\(?=\s*\\end)")
_ENVIRONMENT = re.compile(r"\\begin\{(?!align).*?\\end\{[^{}]*\}", re.DOTALL)


def mathml_of(latex: str, *, display: bool) -> Html:
    """What cannot be converted is shown as it was written."""
    source = re.sub(r"\{(?:aligned|split|gathered)\}", "{align*}", _UNPRINTED.sub("", latex)).strip()
    if "{align" not in source and re.search(r"(?<!\\)&|\\\\", _ENVIRONMENT.sub("", source)):
        source = rf"\begin{{align*}}{source}\end{{align*}}"
    try:
        if len(source) > limits.TYPESET_LATEX:
            raise ValueError
        inside = joined(map(_known, convert_to_element(source, display="block" if display else "inline")))
    except Exception:  # the library has no common class for its errors
        return tag("code", latex)
    maths = tag("math", inside, displaystyle="true" if display else None)
    return tag("span", maths, class_="display" if display else "formula")


def _known(element: Element) -> Html:
    attributes = {name: value for name, value in element.attrib.items() if name in _ATTRIBUTES}
    text = verbatim(unescape(element.text or ""))  # the library leaves its character references as text
    return tag(element.tag if element.tag in _ELEMENTS else "mrow", text, map(_known, element), **attributes)
