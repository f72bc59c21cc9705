"""One student's answers to one sheet, marked."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from pcaexact import limits
from pcaexact.catalogue import say
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.matrix import entries_of
from pcaexact.exercises.exercise import Exercise, Part, Slip
from pcaexact.exercises.sheet import Question, Sheet, SheetPart
from pcaexact.grading.columns import heading_of
from pcaexact.grading.marks import Mark, Outcome, Ruling
from pcaexact.grading.open_answers import Marker, question_for
from pcaexact.grading.policy import Rules, with_credit
from pcaexact.grading.typed.keyboard import with_ascii_digits
from pcaexact.grading.typed.prose import says_nothing
from pcaexact.grading.typed.reading import read_answer
from pcaexact.grading.typed.worked_out import Unworked
from pcaexact.problem.tables.csv_cells import is_missing
from pcaexact.verdicts import Verdict

_FILLER = re.compile(
    r"\b(?:option|choice|ans|answer|the|is|lines?|step|no|number|wrong|first|and|or)\b|লাইন|ধাপ|নং|লাইনে|पंक्ति|लाइन|विकल्प"
    r"|(?<=\d)(?:\.0+|st|nd|rd|th)\b|[\s()\[\].,;:/&#'=-]",
    re.IGNORECASE,
)
_USUAL = Rules()


def marks_for(sheet: Sheet, cells: Sequence[str], rules: Rules = _USUAL) -> tuple[Mark, ...]:
    """There is one cell for each part."""
    rest = iter(cells)
    asked = (
        _marked(sheet, question, [next(rest) for _ in question.parts], rules) for question in sheet.questions
    )
    return tuple(with_credit(mark, rules.credit) for marks in asked for mark in marks)


def mark_of(sheet: Sheet, typed: Mapping[str, str], label: str, rules: Rules = _USUAL) -> Mark:
    """The mark of one part. `typed` has the student's answers so far, by their labels."""
    question = next(one for one in sheet.questions if any(part.label == label for part in one.parts))
    marks = _marked(sheet, question, [typed.get(part.label, "") for part in question.parts], rules)
    return with_credit(next(mark for mark in marks if mark.label == label), rules.credit)


def _marked(sheet: Sheet, question: Question, cells: Sequence[str], rules: Rules) -> Iterator[Mark]:
    task, labels = question.task, [part.label for part in question.parts]
    marker = Marker(task, labels, rules) if isinstance(task, Exercise) and task.style == "open" else None
    for line, (part, cell) in enumerate(zip(question.parts, cells, strict=True), 1):
        ruling = _ruling(partial(marker.rule_on, line) if marker else _judge_of(part), cell)
        if part.by_hand and ruling.outcome is Outcome.BLANK:  # it may have been answered on paper
            ruling = Ruling(Outcome.BY_HAND)
        mark = Mark(part.label, heading_of(sheet, part), part.prompt, _kept(cell), ruling, part.points)
        if ruling.outcome is not Outcome.RIGHT:
            mark = (
                _explained(mark, marker, line, rules)
                if marker
                else replace(mark, expected=part.answer or None)
            )
        yield mark


def _explained(mark: Mark, marker: Marker, line: int, rules: Rules) -> Mark:
    mark = replace(mark, expected=marker.expected(line, mark.answer))
    with suppress(InputError, ArithmeticError):  # the mark stands without these
        if mark.outcome in (Outcome.WRONG, Outcome.CARRIED, Outcome.TRIVIAL):
            mark = replace(mark, numbers=marker.numbers(line))
        if rules.shows_steps and mark.outcome in (Outcome.WRONG, Outcome.UNWORKED, Outcome.BLANK):
            mark = replace(mark, step=marker.step(line, mark.ruling))
    return mark


def _judge_of(part: SheetPart) -> Callable[[str], Ruling]:
    if part.part:  # a fault in the options is raised here, since it is not the student's
        return partial(_of_letter, part.part, part.part.right_letter)
    if isinstance(part.task, Exercise) and part.task.slip:
        return partial(_of_line, part.task.slip)
    return (lambda cell: Ruling(Outcome.BY_HAND)) if part.by_hand else partial(_of_proof, part)


def was_cut(part: SheetPart, cells: Sequence[str]) -> bool:
    """Whether an answer is right once the cells after it are joined on: `0` and `857`, or `6` and `1`."""
    if not (part.part and isinstance(part.task, Exercise)):
        return False
    pieces = cells[: max(2, len(entries_of(part.part.value)))]
    if len(pieces) < 2 or not all(pieces) or any("," in piece for piece in pieces):
        return False
    with suppress(InputError, Undecided, Unworked):
        typed = read_answer(",".join(pieces), question_for(part.task, part.part), ";")
        return len(typed.values) == 1 and part.part.answer.accepts_written(typed.values[0])
    return False


def _kept(cell: str) -> str:
    return cell if len(cell) <= limits.ANSWER_CHARACTERS else cell[:100] + "…"


def _ruling(rule_on: Callable[[str], Ruling], cell: str) -> Ruling:
    if is_missing(cell) or says_nothing(cell):
        return Ruling(Outcome.BLANK)
    try:
        return rule_on(cell)
    except Unworked:
        return Ruling(Outcome.UNWORKED)
    except InputError as error:
        return Ruling(Outcome.FLAGGED, doubt=f"unreadable: {error.cause}")
    except Undecided as reason:
        return Ruling(Outcome.FLAGGED, doubt=f"undecided: {reason}")
    except Exception as error:  # whatever one answer brings about, the rest of the class is still marked
        return Ruling(Outcome.FLAGGED, doubt=f"undecided: marking failed with {type(error).__name__}")


def _picks(cell: str, choices: Sequence[str], described: str) -> set[str]:
    words = _FILLER.sub(" ", with_ascii_digits(cell[: limits.ANSWER_CHARACTERS])).upper().split()
    picks = {word.lstrip("0") for word in words}
    if not picks or not picks <= set(choices):
        raise InputError(f"the answer should be {described} from {choices[0]} to {choices[-1]}")
    return picks


def _of_letter(part: Part, right: str, cell: str) -> Ruling:
    """A form gives the whole option, as in `B) 12`."""
    whole = re.fullmatch(r"\(?([A-Za-z])[.):]\s+[^A-Za-z]+", cell.replace("sqrt", "√"))
    letter, *others = _picks(whole[1] if whole else cell, ascii_uppercase[: len(part.choices)], "a letter")
    if others:
        return Ruling(Outcome.WRONG, say("feedback.wrong.several"))
    if letter == right:
        return Ruling(Outcome.RIGHT)
    return Ruling(Outcome.WRONG, mistakes=part.options[ascii_uppercase.index(letter)].mistakes)


def _of_line(slip: Slip, cell: str) -> Ruling:
    line, *others = _picks(cell, [str(k + 1) for k in range(len(slip.lines))], "the number of a line")
    if not others and int(line) == slip.line:
        return Ruling(Outcome.RIGHT)
    key = "several" if others else "line-before" if int(line) < slip.line else "line-after"
    # A student who overlooks a mistake has something to learn from it, as if it were their own.
    return Ruling(Outcome.WRONG, say(f"feedback.wrong.{key}", line=line), slip.mistakes, overlooked=True)


def _of_proof(part: SheetPart, cell: str) -> Ruling:
    verdict, reason = part.judge(with_ascii_digits(cell))
    if verdict is Verdict.UNDECIDED:
        return Ruling(
            Outcome.FLAGGED, reason, doubt="it could not be read, or was neither proved nor refuted"
        )
    return Ruling(Outcome.RIGHT if verdict.passes else Outcome.WRONG, reason)
