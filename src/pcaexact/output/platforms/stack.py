"""STACK questions in Moodle XML. Each part has an input, and a response tree that is a chain of rules."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from importlib.resources import files
from xml.etree.ElementTree import Element

from pcaexact.catalogue import say
from pcaexact.exact.polynomial import Polynomial
from pcaexact.exercises import questions_in_words
from pcaexact.exercises.answers import Answer
from pcaexact.exercises.exercise import Exercise
from pcaexact.exercises.questions_in_words import sentences
from pcaexact.output.formats.html import inline
from pcaexact.output.platforms import moodle
from pcaexact.output.platforms.conventions import settled_answers
from pcaexact.output.platforms.html_in_xml import element, fields, html, indented
from pcaexact.output.platforms.moodle import html_field
from pcaexact.output.platforms.shared_parts import Posed
from pcaexact.output.platforms.stack_marking import (
    Marking,
    directions_in,
    input_name,
    of_answers,
    of_choosing,
)
from pcaexact.teach.document import Block, Paragraph, Text, worded

_STACK_VERSION = "2025042500"
_DOING_THE_WORK = (
    "eigenvalues,eigenvectors,eivals,eivects,charpoly,determinant,mat_trace,mat_norm,invert,solve,transpose"
)
_LONGEST_INPUT = 255
"""Of a test, in characters. A longer one would abort the whole import."""
_VERDICTS = {
    "prtcorrect": "sheets.platform.right",
    "prtpartiallycorrect": "sheets.platform.partly",
    "prtincorrect": "sheets.platform.wrong",
}
_CASTEXT = re.compile(r"(?<=\{)[@#]|(?<=\[)\[|(?<=/)\*")  # the second character of whatever starts code


whole = moodle.whole


def written(posed: Posed) -> str:
    return indented(_question(posed), 1)


def _question(posed: Posed) -> Element:
    """Only an exercise gains from STACK. A proof or an essay is a question of Moodle's own."""
    exercise = posed.question.task
    if not isinstance(exercise, Exercise):
        return moodle.core_question(posed)
    if exercise.style != "open":
        choosings = posed.choosings
        markings = [of_choosing(position, part) for position, part in enumerate(choosings)]
        return _assembled(posed, posed.blocks, [part.prompt for part in choosings], markings, posed.key())
    answers = settled_answers(exercise)
    prompts = [
        sentences(
            posed.prompt(part), worded("sheets.platform.polynomial") * isinstance(answer.value, Polynomial)
        )
        for part, answer in zip(posed.question.parts, answers, strict=True)
    ]
    rules = Paragraph(sentences(*_rules(answers), worded("sheets.platform.syntax")))
    key = posed.key(answers if _needs_basis(answers) else ())
    return _assembled(posed, [*posed.heading, *exercise.setting, rules], prompts, of_answers(answers), key)


def _needs_basis(answers: Sequence[Answer]) -> bool:
    """A direction is marked by its property, in any basis. What follows from one needs a fixed basis."""
    return any(answer.depends_on_basis and not directions_in(answer) for answer in answers)


def _rules(answers: Sequence[Answer]) -> list[str]:
    if not _needs_basis(answers):
        return questions_in_words.rules(answers)
    order = questions_in_words.order_rule(answers[0].model)
    return [
        order,
        say("sheets.platform.basis"),
        say("sheets.platform.any-sign"),
        *questions_in_words.rules([]),
    ]


def _assembled(
    posed: Posed,
    setting: Sequence[Block],
    prompts: Sequence[Text],
    markings: Sequence[Marking],
    afterwards: Sequence[Block],
) -> Element:
    text = [_as_text(html(setting))]
    for position, prompt in enumerate(prompts):
        name = input_name(position)
        text.append(_as_text(html([Paragraph(prompt)])))
        text.append(f"<div>[[input:{name}]] [[validation:{name}]] [[feedback:{_tree_name(position)}]]</div>")
    read_later = {position for marking in markings for position in marking.reads}
    return moodle.question(
        "stack",
        posed.name,
        "\n".join(text),
        _as_text(html(afterwards)),
        *fields(defaultgrade=posed.question.points, penalty=0),
        element("stackversion", element("text", _STACK_VERSION)),
        element("questionvariables", element("text", _variables(markings))),
        html_field("specificfeedback", ""),
        html_field("questionnote", _as_text(inline(posed.name))),
        *(html_field(tag, _as_text(html([Paragraph(say(key))]))) for tag, key in _VERDICTS.items()),
        *fields(questionsimplify=1, variantsselectionseed=""),
        *(_input(position, marking, position in read_later) for position, marking in enumerate(markings)),
        *(
            _tree(position, markings[position], part.points)
            for position, part in enumerate(posed.question.parts)
        ),
        *_tests(markings),
    )


def _as_text(markup: str) -> str:
    return _CASTEXT.sub(lambda found: f"&#{ord(found[0])};", moodle.unfiltered(markup))


@cache
def _library() -> str:
    return (
        f"pca_digits: {questions_in_words.SIGNIFICANT_DIGITS};\n"
        + files(__package__).joinpath("marking.mac").read_text()
    )


def _variables(markings: Sequence[Marking]) -> str:
    variables = {f"pca_key{k}": marking.model_answer for k, marking in enumerate(markings, 1)}
    variables |= {name: value for marking in markings for name, value in marking.variables.items()}
    for position, marking in enumerate(markings):
        cases = enumerate(marking.cases)
        variables |= {
            name: typed for k, (typed, _) in cases if (name := _typed(position, k, marking)) != typed
        }
    library = _library() + "\n" if any(marking.kind != "radio" for marking in markings) else ""
    return library + "".join(f"{name}: {value};\n" for name, value in variables.items())


def _input(position: int, marking: Marking, may_be_empty: bool) -> Element:
    """A tree waits for all its inputs, so one that a later part looks at may be left empty."""
    typed = marking.kind != "radio"
    return element(
        "input",
        *fields(name=input_name(position), type=marking.kind, tans=f"pca_key{position + 1}"),
        *fields(boxsize=10 if marking.kind == "matrix" else 25, insertstars=int(typed)),
        *fields(forbidwords=_DOING_THE_WORK * typed, forbidfloat=0, requirelowestterms=0, checkanswertype=0),
        *fields(mustverify=int(typed), showvalidation=2 * typed, options="allowempty" * may_be_empty),
    )


def _tree_name(position: int) -> str:
    return f"prt{position + 1}"


def _tree(position: int, marking: Marking, points: Fraction) -> Element:
    name, rules = _tree_name(position), marking.rules
    cascade = "".join(f"if {rule.condition} then {k}\n    else " for k, rule in enumerate(rules))
    nodes = (
        element(
            "node",
            *fields(name=k, answertest="AlgEquiv", sans=f"pca_rule{position + 1}", tans=k, quiet=1),
            *fields(
                truescoremode="=",
                truescore=int(k == 0),
                truenextnode=-1,
                trueanswernote=f"{name}-{rule.note}",
            ),
            html_field("truefeedback", _as_text(inline(rule.feedback))),
            *fields(falsescoremode="=", falsescore=0, falsenextnode=k + 1 if k + 1 < len(rules) else -1),
            element("falseanswernote", f"{name}-not-{rule.note}" if k + 1 < len(rules) else f"{name}-wrong"),
            html_field("falsefeedback", ""),
        )
        for k, rule in enumerate(rules)
    )
    return element(
        "prt",
        *fields(name=name, value=points, autosimplify=1, feedbackstyle=int(points > 0)),
        element("feedbackvariables", element("text", f"pca_rule{position + 1}: {cascade}-1;")),
        *nodes,
    )


def _typed(position: int, case: int, marking: Marking) -> str:
    """A test's input, or the variable that holds it where it is too long."""
    typed, _ = marking.cases[case]
    return typed if len(typed) <= _LONGEST_INPUT else f"pca_case{position + 1}_{case}"


def _tests(markings: Sequence[Marking]) -> Iterator[Element]:
    """The parts go through their cases side by side, but one waits until those that it reads are done."""
    starts: list[int] = []
    for marking in markings:
        starts.append(max((starts[k] + len(markings[k].cases) - 1 for k in marking.reads), default=0))
    timed = list(zip(starts, markings, strict=True))
    for test in range(max(start + len(marking.cases) for start, marking in timed)):
        content = []
        for position, (start, marking) in enumerate(timed):
            case = test - start if 0 < test - start < len(marking.cases) else 0
            typed, note = _typed(position, case, marking), marking.cases[case][1]
            content.append(element("testinput", *fields(name=input_name(position), value=typed)))
            if test == 0 or test > start:
                name, score = _tree_name(position), int(note == "right")
                expected = fields(expectedscore=score, expectedpenalty=0, expectedanswernote=f"{name}-{note}")
                content.append(element("expected", element("name", name), *expected))
        yield element(
            "qtest", element("testcase", test + 1), *sorted(content, key=lambda e: e.tag, reverse=True)
        )
