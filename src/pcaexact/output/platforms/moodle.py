"""Moodle XML: a category for each pool of questions, from which a quiz can draw at random."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from html import escape
from math import lcm
from xml.etree.ElementTree import Element

from pcaexact.catalogue import say
from pcaexact.exact.polynomial import Polynomial
from pcaexact.exercises.answers import Answer
from pcaexact.exercises.exercise import Exercise
from pcaexact.exercises.questions_in_words import SIGNIFICANT_DIGITS
from pcaexact.exercises.sheet import HandMarked, Sheet
from pcaexact.output.formats.html import inline
from pcaexact.output.platforms.answer_boxes import Box, boxes_of, is_diagonal
from pcaexact.output.platforms.conventions import selecting_rules, settled_answers
from pcaexact.output.platforms.html_in_xml import element, fields, html, indented, xml_file
from pcaexact.output.platforms.shared_parts import Choosing, Posed, preamble_of, title_of
from pcaexact.output.platforms.spellings import right_spellings, roundings
from pcaexact.teach.document import Block, Paragraph, formula

_GAP_START = re.compile(r"\{(?=[0-9]*:|#)")
_TEXT = re.compile(r"<[^>]*>|(?P<text>[^<]+)")
_EMOTICON = re.compile(r"[()|^\[]|[:;8B]-")
"""Each of Moodle's own emoticons, such as `(n)` and `8-.`, holds one of these."""


def written(posed: Posed) -> str:
    return indented(core_question(posed), 1)


def whole(sheet: Sheet, pools: Mapping[str, Sequence[str]]) -> bytes:
    title = title_of(sheet)
    content = [_category(title)]
    if preamble := preamble_of(sheet):
        description = question("description", title, page(preamble), "", *fields(defaultgrade=0))
        content.append(indented(description, 1))
    for pool, variants in pools.items():
        content += [*([_category(title, pool)] if pool else []), *variants]
    return xml_file("\n".join(["<quiz>", *content, "</quiz>"]))


def _category(*path: str) -> str:
    names = (_name(name).strip("/").replace("/", "//") or "PCA" for name in path)  # one slash parts two names
    category = element("category", element("text", "/".join(["$course$/top", *names])))
    return indented(element("question", category, type="category"), 1)


def _name(text: str) -> str:
    """Moodle strips tags from a name, and with them all that follows a `<`."""
    return text.replace("<", "\N{FULLWIDTH LESS-THAN SIGN}")


def question(kind: str, name: str, text: str, afterwards: str, *rest: Element) -> Element:
    texts = html_field("questiontext", text), html_field("generalfeedback", afterwards)
    return element("question", element("name", element("text", _name(name))), *texts, *rest, type=kind)


def html_field(tag: str, text: str) -> Element:
    return element(tag, element("text", text), format="html")


def page(blocks: Iterable[Block]) -> str:
    return unfiltered(html(blocks))


def unfiltered(markup: str) -> str:
    """Safe from the emoticon filter. That loses count of nested spans, so each run of text gets its own."""

    def guarded(found: re.Match[str]) -> str:
        return (
            f'<span class="nolink">{found[0]}</span>' if _EMOTICON.search(found["text"] or "") else found[0]
        )

    return _TEXT.sub(guarded, markup)


def core_question(posed: Posed) -> Element:
    """Of a type that every Moodle has."""
    if exercise := posed.open_exercise:
        return _cloze_of_numbers(posed, exercise)
    if isinstance(posed.question.task, HandMarked):
        return _essay(posed, posed.question.task)
    if posed.right_orders:
        answers = (_answer(order, True, "", "plain_text") for order in posed.right_orders)
        text = page([*posed.blocks, Paragraph(posed.order_prompt)])
        settings = fields(defaultgrade=posed.question.points, usecase=0)
        return question("shortanswer", posed.name, text, page(posed.key()), *settings, *answers)
    parts = posed.choosings
    if len(parts) == 1:
        return _multichoice(posed, parts[0])
    pieces = [_without_gaps(posed.blocks)]
    for part, weight in zip(parts, _weights([part.points for part in parts]), strict=True):
        pieces += [_without_gaps([Paragraph(part.prompt)]), f"<div>{_choice_gap(part, weight)}</div>"]
    return question("cloze", posed.name, "\n".join(pieces), page(posed.key()))


def _essay(posed: Posed, task: HandMarked) -> Element:
    text = page([*posed.blocks, Paragraph(posed.prompt(posed.question.parts[0]))])
    # A sketch or a derivation may come as a photograph, with no text.
    settings = fields(defaultgrade=task.points, responseformat="editor", responserequired=0, attachments=1)
    return question("essay", posed.name, text, "", *settings, html_field("graderinfo", page(posed.key())))


def _answer(text: str, is_right: bool, feedback: str, format: str = "html") -> Element:
    content = element("text", text), html_field("feedback", unfiltered(inline(feedback)))
    return element("answer", *content, fraction="100" if is_right else "0", format=format)


def _multichoice(posed: Posed, part: Choosing) -> Element:
    answers = (_answer(unfiltered(c.markup), c.is_right, c.feedback) for c in part.choices)
    settings = fields(defaultgrade=part.points, single="true", shuffleanswers="false", answernumbering="none")
    text = page([*posed.blocks, Paragraph(part.prompt)])
    return question("multichoice", posed.name, text, page(posed.key()), *settings, *answers)


def _cloze_of_numbers(posed: Posed, exercise: Exercise) -> Element:
    answers, parts = settled_answers(exercise), posed.question.parts
    tables = list(map(boxes_of, answers))
    shares = [part.points / sum(map(len, rows)) for part, rows in zip(parts, tables, strict=True)]
    typing = say("sheets.platform.boxes", digits=SIGNIFICANT_DIGITS, more=SIGNIFICANT_DIGITS + 1)
    text = [
        _without_gaps(
            [*posed.heading, *exercise.setting, Paragraph(" ".join([*selecting_rules(answers), typing]))]
        )
    ]
    for part, answer, rows, weight in zip(parts, answers, tables, _weights(shares), strict=True):
        gaps = [[_number_gap(box, weight) for box in row] for row in rows]
        text += [_without_gaps([Paragraph(posed.prompt(part))]), _laid_out(answer, gaps)]
    return question("cloze", posed.name, "\n".join(text), page(posed.key(answers)))


def _weights(shares: Sequence[Fraction]) -> list[int]:
    """A gap's weight is a whole number."""
    scale = lcm(*(share.denominator for share in shares))
    return [int(share * scale) for share in shares]


def _laid_out(answer: Answer, gaps: Sequence[Sequence[str]]) -> str:
    if isinstance(answer.value, Polynomial):
        first, degree = answer.value.coefficients[-1], len(gaps[0])
        lead = f"({first}) λ^{degree}" if str(first) != "1" else f"λ^{degree}"
        powers = [inline(formula(f"λ^{k}" if k > 1 else "λ")) if k else "" for k in reversed(range(degree))]
        terms = (f"{gap} {power}" for gap, power in zip(gaps[0], powers, strict=True))
        return f"<p>{' + '.join([inline(formula(lead)), *terms])}</p>"
    if len(gaps) == 1:
        row = gaps[0][0] if len(gaps[0]) == 1 else f"( {' , '.join(gaps[0])} )"
        lead = _without_gaps([Paragraph(say("sheets.platform.diagonal"))]) if is_diagonal(answer) else ""
        return f"{lead}<p>{row}</p>"
    rows = ("".join(f'<td style="padding:.2em">{gap}</td>' for gap in row) for row in gaps)
    return f"<table>{''.join(f'<tr>{cells}</tr>' for cells in rows)}</table>"


def _number_gap(box: Box, weight: int) -> str:
    """The first alternative that matches counts, so the right ones lead."""
    right = (f"={text}" for text in right_spellings(box.right))
    return f"{{{weight}:SHORTANSWER:{'~'.join([*right, *_lessons(box)])}}}"


def _lessons(box: Box) -> Iterator[str]:
    for interval, lesson in box.wrong:
        feedback = _in_gap(inline(lesson))
        yield from (f"%0%{text}#{feedback}" for text in roundings(interval))


def _choice_gap(part: Choosing, weight: int) -> str:
    """As radio buttons, because a drop-down list shows no maths."""
    alternatives = (
        ("=" if choice.is_right else "%0%")
        + _in_gap(choice.markup)
        + (f"#{_in_gap(inline(choice.feedback))}" if choice.feedback else "")
        for choice in part.choices
    )
    return f"{{{weight}:MULTICHOICE_V:{'~'.join(alternatives)}}}"


def _in_gap(markup: str) -> str:
    """Moodle decodes a gap's entities once before it takes the text for HTML."""
    return re.sub(r"[{}#~\\]", lambda found: f"&#{ord(found[0])};", escape(unfiltered(markup), quote=False))


def _without_gaps(blocks: Iterable[Block]) -> str:
    """An invisible word joiner keeps a brace from starting a gap, in text and in maths alike."""
    return _GAP_START.sub("{\N{WORD JOINER}", page(blocks))
