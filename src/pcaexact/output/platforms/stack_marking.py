"""How STACK marks each part: conditions in Maxima, over the functions of `marking.mac`, and test cases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from flint import fmpq

from pcaexact import limits
from pcaexact.catalogue import say
from pcaexact.errors import InputError
from pcaexact.exact.algebraic import ONE, ZERO
from pcaexact.exact.matrix import Matrix, Value, are_equal, entries_of, shape_of
from pcaexact.exact.polynomial import Polynomial
from pcaexact.exact.scalars import absolute, total
from pcaexact.exercises.answers import Answer
from pcaexact.language.given_names import numbered
from pcaexact.model import quantities as q
from pcaexact.notation.tree import Name
from pcaexact.output.platforms.maxima import expression, floats, listed, string
from pcaexact.output.platforms.shared_parts import Choosing


@dataclass(frozen=True, slots=True)
class Rule:
    note: str
    condition: str
    feedback: str = ""


@dataclass
class Marking:
    """How one input is marked. The first rule is the right answer, and the first that holds counts."""

    kind: str
    model_answer: str
    rules: list[Rule]
    cases: list[tuple[str, str]]
    """What a student might type, with the note that it should get. The right answer leads."""
    variables: dict[str, str] = field(default_factory=dict)
    reads: list[int] = field(default_factory=list)
    """The earlier inputs that its rules look at."""


def input_name(position: int) -> str:
    return f"ans{position + 1}"


def of_choosing(position: int, part: Choosing) -> Marking:
    choices = list(enumerate(part.choices, 1))
    options = (listed([str(k), str(c.is_right).lower(), string(c.markup)]) for k, c in choices)
    rules, cases = [], []
    for k, choice in sorted(choices, key=lambda pair: not pair[1].is_right):
        note = "right" if choice.is_right else f"choice{k}" if choice.feedback else "wrong"
        cases.append((str(k), note))
        if note != "wrong":
            rules.append(Rule(note, f"{input_name(position)} = {k}", choice.feedback))
    return Marking("radio", listed(options), rules, cases)


def directions_in(answer: Answer) -> Sequence[int]:
    """The components whose unit directions are the answer's columns, if that is what it is."""
    if not isinstance(answer.asked, Name) or not isinstance(answer.value, Matrix):
        return ()
    family, i = numbered(answer.asked.name) or (answer.asked.name, 0)
    return {"v": (i,), "V": range(1, answer.value.shape[1] + 1)}.get(family, ())


def of_answers(answers: Sequence[Answer]) -> list[Marking]:
    valued = (answer for answer in answers if not directions_in(answer))
    free = sorted({i for answer in valued for i in _signs_of(answer)})
    if len(free) > limits.STACK_SIGNS:
        raise InputError(
            f"the answers depend on {len(free)} signs, and STACK is given at most {limits.STACK_SIGNS}"
        )
    markings = []
    for position, answer in enumerate(answers):
        kind = "matrix" if isinstance(answer.value, Matrix) else "algebraic"
        marking = Marking(kind, expression(answer.value), [], [(expression(answer.value), "right")])
        if not set(free).isdisjoint(_signs_of(answer)):
            marking.variables[_choices(position)] = listed(map(floats, _under_each_sign(answer, free)))
        (_mark_directions if directions_in(answer) else _mark_value)(marking, answers[: position + 1])
        _add_mistakes(marking, position, answer)
        markings.append(marking)
    return markings


def _signs_of(answer: Answer) -> list[int]:
    """The components whose sign shows in the answer."""

    def shows(i: int) -> bool:
        return not are_equal(answer.under(answer.model.pinned({(q.chosen_sign, "v", i): -1})), answer.value)

    return list(filter(shows, answer.components)) if answer.reads(q.unit_direction) else []


def _under_each_sign(answer: Answer, free: Sequence[int]) -> Iterator[Value]:
    for signs in product((1, -1), repeat=len(free)):
        pins = zip(free, signs, strict=True)
        yield answer.under(answer.model.pinned({(q.chosen_sign, "v", i): sign for i, sign in pins}))


def _choices(position: int) -> str:
    return f"pca_choices{position + 1}"


def _typed(position: int, answer: Answer) -> str:
    if isinstance(answer.value, Polynomial):
        return f"pca_coefficients({input_name(position)}, {len(answer.value.coefficients) - 1})"
    return input_name(position)


def _either_sign(answer: Answer, value: Value) -> str:
    return listed(map(floats, [value, value * -ONE] if answer.depends_on_sign else [value]))


def _mark_value(marking: Marking, answers: Sequence[Answer]) -> None:
    *earlier, answer = answers
    position, signs = len(earlier), set(_signs_of(answer))
    typed, choices = _typed(position, answer), _choices(position)
    marking.reads = [k for k, other in enumerate(earlier) if signs and not signs.isdisjoint(_signs_of(other))]
    if not signs:
        marking.variables[choices] = _either_sign(answer, answer.value)
    if marking.reads:
        pairs = listed(listed([input_name(k), _choices(k)]) for k in marking.reads)
        marking.rules.append(Rule("right", f"pca_agrees({typed}, {choices}, {pairs})"))
    marking.rules.append(
        Rule(
            "sign" if marking.reads else "right",
            f"pca_any({typed}, {choices})",
            say("sheets.platform.changed-sign") * bool(marking.reads),
        )
    )
    marking.cases.append((expression(_far_from(answer.value)), "wrong"))


def _mark_directions(marking: Marking, answers: Sequence[Answer]) -> None:
    *earlier, answer = answers
    model, own = answer.model, directions_in(answer)

    def space(i: int) -> range:
        return q.spectrum(model).space_of[i - 1][1]

    def pairs(position: int, components: Sequence[int], leaving: Sequence[int] = ()) -> Iterator[str]:
        for column, i in enumerate(components, 1):
            if i not in leaving:
                yield listed([f"col({input_name(position)}, {column})", f"pca_space{space(i).start + 1}"])

    for i in own:
        marking.variables[f"pca_space{space(i).start + 1}"] = listed(
            floats(q.v(model, k + 1)) for k in space(i)
        )
    shared = {k + 1 for i in own for k in space(i)} - set(own)
    marking.reads = [k for k, other in enumerate(earlier) if not shared.isdisjoint(directions_in(other))]
    columns = listed(pairs(len(earlier), own))
    before = listed(pair for k in marking.reads for pair in pairs(k, directions_in(earlier[k]), own))
    right = f"pca_directions({columns})"
    if any(len(space(i)) > 1 for i in own):
        marking.rules.append(Rule("right", f"{right} and pca_perpendicular({columns}, {before})"))
        marking.rules.append(Rule("not-orthogonal", right, say("sheets.platform.not-orthogonal")))
    else:
        marking.rules.append(Rule("right", right))
    marking.rules.append(
        Rule("not-normalized", f"pca_multiples({columns})", say("sheets.platform.not-normalized"))
    )
    for factor, note in ((-ONE, "right"), (fmpq(2), "not-normalized"), (ZERO, "wrong")):
        marking.cases.append((expression(answer.value * factor), note))


def _add_mistakes(marking: Marking, position: int, answer: Answer) -> None:
    opposites: list[Value] = []
    for found in answer.mistaken():
        has_rule = directions_in(answer) and found.id in ("not-normalized", "loading", "not-orthogonal")
        if not has_rule and not any(are_equal(found.value, value) for value in opposites):
            opposites += [found.value * -ONE] * answer.depends_on_sign
            note = f"{found.id}{len(marking.rules)}"
            condition = f"pca_any({_typed(position, answer)}, {_either_sign(answer, found.value)})"
            marking.rules.append(Rule(note, condition, found.lesson))
            if not isinstance(found.value, Polynomial) and "." not in (typed := expression(found.value)):
                marking.cases.append((typed, note))


def _far_from(value: Value) -> Value:
    """A wrong value of the same shape, which no known mistake gives."""
    far = fmpq(9973, 7) + (ZERO if isinstance(value, Polynomial) else total(map(absolute, entries_of(value))))
    height, width = shape_of(value)
    return Matrix([[far] * width] * height) if isinstance(value, Matrix) else far
