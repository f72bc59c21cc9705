"""A tab-separated file that Anki imports, with one note for each part."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256

from pcaexact.catalogue import say
from pcaexact.exercises import questions_in_words
from pcaexact.exercises.exercise import Exercise, Part
from pcaexact.exercises.key_pages import answer_to
from pcaexact.exercises.sheet import Sheet
from pcaexact.output.platforms.html_in_xml import html
from pcaexact.output.platforms.shared_parts import Posed, title_of
from pcaexact.teach.document import Block, Equation, Listing, Note, Paragraph, worded

_HEADERS = ("separator:tab", "html:true", "notetype:Basic", "tags:pcaexact", "guid column:1")
_TAG_START = re.compile(r"(?<!\\)\[|(?<=\{)\{")  # of [sound:…], [latex], [[type:…]] and {{c1::…}}


def written(posed: Posed) -> dict[str, str]:
    """The back of each card, by its front."""
    return {_field(front): _field(back) for front, back in _cards(posed)}


def whole(sheet: Sheet, pools: Mapping[str, Sequence[dict[str, str]]]) -> bytes:
    """A note's id comes from its question, so importing it again updates it, and another batch adds to it."""
    stream = io.StringIO()
    deck = re.sub(r":{2,}", ":", title_of(sheet))  # two colons would start a subdeck
    stream.writelines(f"#{header}\n" for header in (*_HEADERS, f"deck:{deck}"))
    cards = {front: back for pool in pools.values() for some in pool for front, back in some.items()}
    rows = ([sha256(front.encode()).hexdigest()[:20], front, back] for front, back in cards.items())
    csv.writer(stream, delimiter="\t", lineterminator="\n").writerows(rows)
    return stream.getvalue().encode()


def _field(blocks: Sequence[Block]) -> str:
    markup = _TAG_START.sub(lambda found: f"&#{ord(found[0])};", html(blocks)).replace("\n", "")
    return f'<div style="text-align:left">{markup}</div>'


def _cards(posed: Posed) -> Iterator[tuple[Sequence[Block], Sequence[Block]]]:
    """A card stands alone and has a back. So one marked by hand needs its own number, and an `answer`."""
    for part in posed.question.parts:
        if part.part and isinstance(part.task, Exercise):
            yield list(_front(part.task, part.part)), list(_back(part.part))
        elif part.by_hand and part.answer and part.label.isdecimal():
            yield [*posed.blocks, Paragraph(part.prompt)], posed.key()
        elif not part.by_hand:
            yield [*posed.blocks, Paragraph(part.prompt)], list(answer_to(part))


def _front(exercise: Exercise, part: Part) -> Iterator[Block]:
    yield from (*exercise.setting, Paragraph(part.prompt))
    if rules := questions_in_words.rules([part.answer], typed=False):
        yield Paragraph(" ".join(rules))
    if part.choices:
        yield Listing(tuple((Paragraph(choice),) for choice in part.choices), "lettered")


def _back(part: Part) -> Iterator[Block]:
    if part.choices:
        right = next(option for option in part.options if option.is_right)
        yield Paragraph((f"({right.letter.lower()}) ", right.written))
        traps = [(o.written, o.mistakes[0].text) for o in part.options if o.mistakes]
    else:
        yield Equation(part.written)
        traps = [(mistaken.written, mistaken.lesson) for mistaken in part.mistaken]
    if traps:
        lessons = (worded("sheets.platform.if-you-got", value=value, lesson=text) for value, text in traps)
        yield Note(tuple(map(Paragraph, lessons)), say("sheets.platform.mistakes"))
