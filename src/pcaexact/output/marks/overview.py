"""What the teacher reads: the marks, the commonest mistakes, and what is left to look at."""

from collections.abc import Iterator, Sequence
from statistics import mean, median
from string import ascii_lowercase

from pcaexact import limits
from pcaexact.grading.feedback import number
from pcaexact.grading.marks import Mark, Outcome, Script, commonest_mistakes
from pcaexact.output.marks.spreadsheets import part_names
from pcaexact.plain_text import counted, shortened
from pcaexact.teach.document import Block, Document, Listing, Paragraph, Section, Table

_SIGNS = {Outcome.FLAGGED: "?", Outcome.BY_HAND: "?", Outcome.BLANK: "-"}
_LEGEND = {
    Outcome.CARRIED: "* follows from the student's own earlier answer",
    Outcome.BLANK: "- is blank",
    Outcome.FLAGGED: "? is left to you",
    Outcome.BY_HAND: "? is left to you",
}
_WIDEST_HEADINGS = 28


def summary(scripts: Sequence[Script], *, every_student: bool = True) -> Document:
    blocks = [*(_marks(scripts) if every_student else ()), Paragraph(_overview(scripts))]
    if mistakes := commonest_mistakes(scripts):
        rows = tuple((found.id, str(len(found.students)), ", ".join(found.asked[:3])) for found in mistakes)
        blocks.append(Section("Commonest mistakes", (Table(("mistake", "students", "first seen in"), rows),)))
    flags = [f"{script.where}, {script.student}: {flag}" for script in scripts for flag in script.flags]
    if flags:
        blocks.append(Section("For you to look at", (Listing(tuple((Paragraph(flag),) for flag in flags)),)))
    return Document("Marks", tuple(blocks))


def _marks(scripts: Sequence[Script]) -> Iterator[Block]:
    names = part_names(scripts)
    if sum(map(len, names)) > _WIDEST_HEADINGS and not names[0][0].isdecimal():
        lettered = {f"({letter})": name for letter, name in zip(ascii_lowercase, names, strict=False)}
        if names != list(lettered):
            yield Paragraph(", ".join(f"{letter} {name}" for letter, name in lettered.items()))
        names = list(lettered)
    rows = []
    for script in scripts:
        cells = [_cell(mark) for mark in script.marks] or ["?"] * len(names)
        total = f"{number(script.earned)}/{number(script.points)}" if script.has_total else "?"
        padding = [""] * (len(names) - len(cells))
        who = (shortened(name, limits.OVERVIEW_NAME) for name in (script.student, script.exercise))
        rows.append((*who, *cells, *padding, total))
    yield Table(("student", "exercise", *names, "total"), tuple(rows))
    outcomes = {mark.outcome for script in scripts for mark in script.marks}
    if legend := [words for outcome, words in _LEGEND.items() if outcome in outcomes]:
        yield Paragraph("; ".join(dict.fromkeys(legend)) + ".")


def _cell(mark: Mark) -> str:
    return _SIGNS.get(mark.outcome) or f"{number(mark.earned)}{'*' * (mark.outcome is Outcome.CARRIED)}"


def _overview(scripts: Sequence[Script]) -> str:
    marked = [script for script in scripts if script.has_total]
    shares = [float(script.earned / script.points) for script in marked if script.points]
    text = f"{counted(len(marked), 'student')} marked"
    text += f": mean {mean(shares):.0%}, median {median(shares):.0%}." if shares else "."
    unmarked = len(scripts) - len(marked)
    waiting = sum(mark.outcome.waits for script in scripts for mark in script.marks)
    text += f" Left to you: {counted(waiting, 'answer')}." if waiting else ""
    return text + (f" {counted(unmarked, 'row')} could not be marked." if unmarked else "")
