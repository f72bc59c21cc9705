"""A problem or a sheet as YAML that reads back to the same."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import prod

from flint import fmpq

from pcaexact import limits
from pcaexact.problem.assignment import Assignment, Item
from pcaexact.problem.statement import Block, Formulas, Given, Line, Problem, Setting
from pcaexact.teach.numbers import decimal_or_fraction

_MOST_PLACES = 30
_ONE_LINE = 90
_UNWRITABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_PLAIN = re.compile(r"(?!(?i:null|true|false|yes|no|on|off)$)[\w(√][^:#\t]*(?<! )")
_PLAIN_IN_A_LIST = re.compile(r"(?!null$)-?[\w(√][\w()√./^*+ -]*(?<! )")


def problem_text(problem: Problem) -> str:
    return "\n".join(_lines(problem)) + "\n"


def problems_text(problems: Iterable[Problem]) -> str:
    return "---\n".join(map(problem_text, problems))


def sheet_text(sheet: Assignment) -> str:
    """A generated sheet, in which every question is fixed."""
    return "\n".join(_sheet_lines(sheet)) + "\n"


def _sheet_lines(sheet: Assignment) -> Iterator[str]:
    yield from _texts(title=sheet.title, version=sheet.version, student=sheet.student)
    yield from ["identity:"] if sheet.identity else []
    yield from (f"  {_item(name)}: {_quoted(_item_text(cell))}" for name, cell in sheet.identity.items())
    yield from _listed("header", sheet.header, 0)
    yield from _texts(about=sheet.about, language=sheet.language)
    yield "questions:"
    for item in sheet.questions:
        yield "  - " + _indented(_item_lines(item), 4).lstrip()


def _item_lines(item: Item) -> Iterator[str]:
    yield from ["continued: true"] if item.continued else []
    if proof := item.proof:
        assert isinstance(proof.derivation, Problem)
        yield f"prove:\n{_indented(_lines(proof.derivation), 2)}\nstyle: {proof.style}"
        yield from [f"order: {_flow(line.text for line in proof.order)}"] if proof.order else []
        yield from ["uses:"] if proof.uses else []
        yield from (f"  - {_flow(line.text for line in lines)}" for lines in proof.uses)
    yield from _texts(explain=item.explain, answer=item.answer, space=item.space)
    yield from _lines(item.problem)


def _indented(lines: Iterable[str], by: int) -> str:
    return "\n".join(" " * by + line for line in "\n".join(lines).split("\n"))


def _texts(**texts: str | Line | None) -> Iterator[str]:
    for key, text in texts.items():
        if text:
            yield f"{key}: {_scalar(text.text if isinstance(text, Line) else text, 0)}"


def _lines(problem: Problem) -> Iterator[str]:
    yield from _texts(title=problem.title, about=problem.about)
    for key, meanings in (("let", problem.let), ("names", problem.names)):
        yield from [f"{key}:"] if meanings else []
        yield from (f"  {_item(name)}: {_scalar(line.text, 2)}" for name, line in meanings.items())
    yield from _listed("assume", problem.assume, 0)
    if problem.given:
        yield "given:"
        yield from _given(problem.given)
    if problem.generate is not None:
        yield "generate:"
        yield from _settings(problem.generate)
    if problem.wording:
        yield "ask:"
        for index, line in enumerate(problem.ask):
            yield f"  - value: {_scalar(line.text, 4)}"
            if words := problem.wording.get(index):
                yield f"    text: {_scalar(words.text, 4)}"
    elif problem.ask:
        yield f"ask: {_flow(line.text for line in problem.ask)}"
    if problem.points:
        yield f"points: {_flow(line.text for line in problem.points)}"
    if problem.options:
        yield "options:"
        yield from (f"  - {_flow(line.text for line in lines)}" for lines in problem.options)
    yield from _listed("working", problem.working, 0)
    if problem.slip:
        yield f"slip: {_scalar(problem.slip[0].text, 0)}"
    if problem.claims:
        yield "claims:"
    for index, line in enumerate(problem.claims):
        if reason := problem.reasons.get(index):
            yield f"  - claim: {_scalar(line.text, 4)}\n    because: {_scalar(reason, 4)}"
        else:
            yield f"  - {_scalar(line.text, 2)}"


def _scalar(text: str, indent: int) -> str:
    """`indent` is that of the key or the dash before it. Only double quotes would spoil a backslash."""
    text = _UNWRITABLE.sub(" ", text)
    if "\n" in text:
        return "\n".join(["|2-", *(" " * (indent + 2) + line for line in text.split("\n"))])
    return text if _PLAIN.fullmatch(text) else _quoted(text)


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _item(text: str) -> str:
    return text if _PLAIN_IN_A_LIST.fullmatch(text) else _quoted(_item_text(text))


def _item_text(text: str) -> str:
    return _UNWRITABLE.sub(" ", text).replace("\n", " ")


def _flow(items: Iterable[str]) -> str:
    return f"[{', '.join(map(_item, items))}]"


def _listed(key: str, lines: Sequence[Line], indent: int) -> Iterator[str]:
    if lines:
        yield f"{' ' * indent}{key}:"
        yield from (f"{' ' * indent}  - {_scalar(line.text, indent + 2)}" for line in lines)


def _settings(settings: Mapping[str, Setting]) -> Iterator[str]:
    for key, setting in settings.items():
        if isinstance(setting.value, str):
            yield f"  {_item(key)}: {_scalar(setting.value, 2)}"
        else:
            yield from _listed(_item(key), setting.value, 2)


def _given(given: Given) -> Iterator[str]:
    if given.csv and given.samples == "rows" and prod(given.table.shape) > limits.INLINE_CELLS:
        yield f"  {given.key}: {_scalar(os.path.abspath(given.csv), 2)}"
        if given.columns:
            yield f"  columns: {_flow(given.columns)}"
    else:
        yield f"  {given.key}:{_table(given)}"
        if given.columns:
            are_names = len(set(given.columns) - {""}) == len(given.columns)
            reads_back = are_names and given.kind in ("data", "covariance")
            yield f"  {'' if reads_back else '# '}columns: {_flow(given.columns)}"
    usual = Given(given.kind, given.table, given.place)
    options = ("center", "ddof", "standardize") * (given.key != "svd")
    for name in (*options, "order", "keep", "rounded"):
        if getattr(given, name) != getattr(usual, name):
            yield f"  {name}: {str(getattr(given, name)).lower()}"


def _table(given: Given) -> str:
    if isinstance(given.table, Formulas):
        rows = [_flow(line.text for line in row) for row in given.table.rows]
    else:
        rows = [row for block in given.table.blocks for row in _rows(block)]
    if given.kind == "eigenvalues":
        return f" {rows[0]}"
    if sum(map(len, rows)) + 2 * len(rows) <= _ONE_LINE:
        return f" [{', '.join(rows)}]"
    return "".join(f"\n    - {row}" for row in rows)


def _rows(block: Block) -> Iterator[str]:
    numerators, width = block.numerators.entries(), block.shape[1]
    if block.denominator == 1:
        cells = list(map(str, numerators))
    else:
        cells = [decimal_or_fraction(fmpq(x, block.denominator), _MOST_PLACES) for x in numerators]
    return (f"[{', '.join(cells[start : start + width])}]" for start in range(0, len(cells), width))
