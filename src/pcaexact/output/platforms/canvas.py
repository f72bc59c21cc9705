"""A Canvas quiz in QTI 1.2.

A Canvas question takes one number, and each group of questions draws on its own. So a batch becomes one
group for each part, and every question in it stands alone.
"""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from hashlib import sha256
from html import escape, unescape
from itertools import zip_longest
from urllib.parse import quote

from flint import fmpq

from pcaexact import limits
from pcaexact.catalogue import say
from pcaexact.errors import InputError
from pcaexact.exact.matrix import Matrix
from pcaexact.exact.polynomial import Polynomial
from pcaexact.exercises.answers import Answer
from pcaexact.exercises.exercise import Exercise
from pcaexact.exercises.key_pages import answer_to, worked
from pcaexact.exercises.questions_in_words import SIGNIFICANT_DIGITS, sentences
from pcaexact.exercises.sheet import Sheet
from pcaexact.output.formats.html import inline
from pcaexact.output.platforms import qti
from pcaexact.output.platforms.answer_boxes import Box, boxes_of, is_diagonal, spelled
from pcaexact.output.platforms.conventions import selecting_rules, settled_answers
from pcaexact.output.platforms.html_in_xml import html
from pcaexact.output.platforms.shared_parts import Posed, preamble_of, title_of
from pcaexact.teach.document import Block, Equation, Paragraph, Text, worded

_LEAST_MARGIN = fmpq(5, 10**5)  # Canvas rounds what a student types to four decimals
_MATHS = re.compile(r"\\\((.*?)\\\)|(?<!\\)\\\[(.*?)\\\]")


def written(posed: Posed) -> list[qti.Item]:
    return list(_items(posed))


def whole(sheet: Sheet, pools: Mapping[str, Sequence[list[qti.Item]]]) -> bytes:
    groups = [list(filter(None, variants)) for pool in pools.values() for variants in zip_longest(*pool)]
    ident = "pcaexact_" + sha256(repr(groups).encode()).hexdigest()[:24]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as package:
        for name, content in qti.package(
            ident, title_of(sheet), _pictured(html(preamble_of(sheet))), groups
        ).items():
            entry = zipfile.ZipInfo(name)  # dated 1980
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            package.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _items(posed: Posed) -> Iterator[qti.Item]:
    if exercise := posed.open_exercise:
        yield from _numeric_items(posed, exercise)
        return

    def item(prompt: Text, points: Fraction, answer: qti.Answer, afterwards: str) -> qti.Item:
        return qti.Item(
            posed.name, points, _text([*posed.blocks, Paragraph(prompt)], posed), afterwards, answer
        )

    parts = posed.question.parts
    if parts[0].by_hand:
        yield item(posed.prompt(parts[0]), parts[0].points, None, _feedback(posed.key()))
    elif posed.right_orders:
        afterwards = _feedback(posed.key(detail="brief"), answer_to(parts[0]))
        yield item(posed.order_prompt, parts[0].points, qti.Texts(posed.right_orders), afterwards)
    else:
        key = posed.key(detail="brief")
        for part, choosing in zip(parts, posed.choosings, strict=True):
            choices = [(_pictured(c.markup), c.is_right, inline(c.feedback)) for c in choosing.choices]
            yield item(choosing.prompt, part.points, choices, _feedback(key, answer_to(part)))


def _numeric_items(posed: Posed, exercise: Exercise) -> Iterator[qti.Item]:
    answers = settled_answers(exercise)
    for part, answer in zip(posed.question.parts, answers, strict=True):
        only = replace(exercise, parts=exercise.parts[part.position : part.position + 1])
        only = replace(only, problem=replace(only.problem, ask=(only.parts[0].line,)))
        own = [] if answer.depends_on_basis else [worked(only, "brief")]  # which may take another basis
        afterwards = _feedback(*own, [Equation(answer.written)])
        entries = list(_entries(answer))
        if not posed.is_alone:  # the one that most mistakes spoil, and no zero that could be guessed
            entries = [max(entries, key=lambda entry: (bool(entry[1].right.centre), len(entry[1].wrong)))]
        rules = " ".join(
            [*selecting_rules([answer]), say("sheets.platform.decimals", digits=SIGNIFICANT_DIGITS)]
        )
        for which, box in entries:
            prompt = Paragraph(sentences(posed.prompt(part) if posed.pool else part.prompt, which))
            text = _text([*posed.heading, *exercise.setting, prompt, Paragraph(rules)], posed)
            points = Fraction(round(part.points / len(entries), 3))
            right = qti.Range(box.right.centre, max(box.right.radius, _LEAST_MARGIN))
            yield qti.Item(posed.name, points, text, afterwards, right, _if_wrong(box))


def _entries(answer: Answer) -> Iterator[tuple[Text, Box]]:
    """Each box, with the sentence that asks for it."""
    rows = boxes_of(answer)
    for i, row in enumerate(rows, 1):
        for j, box in enumerate(row, 1):
            if isinstance(answer.value, Polynomial):
                term = "coefficient" if j < len(row) else "constant"
                yield worded(f"sheets.platform.{term}", k=len(row) - j), box
            elif len(rows) > 1 or is_diagonal(answer):
                yield say("sheets.platform.cell", i=i if len(rows) > 1 else j, j=j), box
            else:
                yield (
                    say("sheets.platform.entry", i=j, count=len(row)) * isinstance(answer.value, Matrix),
                    box,
                )


def _if_wrong(box: Box) -> str:
    """Canvas imports every numeric range as a right answer, so a mistake cannot have a range of its own."""
    lessons = [
        Paragraph(say("sheets.platform.if-you-got", value=spelled(x.centre), lesson=text))
        for x, text in box.wrong
    ]
    return _feedback(*(lessons[:count] for count in range(len(lessons), 0, -1)))


def _feedback(*longest_first: Iterable[Block]) -> str:
    """The first that Canvas can save."""
    written = (_pictured(html(blocks)) for blocks in longest_first)
    return next((markup for markup in written if len(markup) <= limits.CANVAS_FEEDBACK), "")


def _text(blocks: Iterable[Block], posed: Posed) -> str:
    if len(markup := _pictured(html(blocks))) > limits.CANVAS_TEXT:
        cause = f"`{posed.name}` takes {len(markup):,} characters, and Canvas keeps {limits.CANVAS_TEXT:,}"
        raise InputError(cause, posed.sheet.stated.place, hint="give it fewer numbers or lines")
    return markup


def _pictured(markup: str) -> str:
    """Maths as Canvas's own editor stores it. Canvas decodes the address twice."""

    def picture(found: re.Match[str]) -> str:
        latex = unescape(found[1] or rf"\displaystyle {found[2]}")
        source, words = f"/equation_images/{quote(quote(latex, safe=''))}?scale=1", escape(latex)
        described = f'alt="LaTeX: {words}" data-equation-content="{words}"'
        return f'<img class="equation_image" src="{source}" {described}>'

    return _MATHS.sub(picture, markup)
