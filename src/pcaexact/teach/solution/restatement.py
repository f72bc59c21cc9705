"""The problem, restated: what is given, how it is to be read, and what is asked."""

from collections.abc import Iterator

from pcaexact.model import quantities as q
from pcaexact.notation.tree import Grid, Transpose
from pcaexact.teach.solution.lines import Ending, chain
from pcaexact.teach.solution.proof_lines import as_typed, setting
from pcaexact.teach.solution.steps import Part, Said, said
from pcaexact.teach.solution.tree_builders import node, transposed
from pcaexact.teach.solution.work import Work, is_by_hand
from pcaexact.teach.textbook_names import to_explain

_NOTE_ON_LABELS = "left out the text column"


def statement(w: Work) -> Iterator[Part]:
    yield from setting(w.declarations)
    yield from _data(w) if w.has_data else _matrix(w)
    yield from _conventions(w)
    if w.questions:
        yield said("problem.ask", what=tuple(question.expression for question in w.questions))
        if meanings := _meanings(w):
            yield said("problem.symbols", meanings=meanings)
    if not is_by_hand(w.m):
        yield said("problem.large")
    if w.route == "svd" and not w.has_data:
        yield said("problem.no-svd")


def _data(w: Work) -> Iterator[Part]:
    n, is_turned = q.n(w.m), w.given.samples == "columns"
    if w.only_factors:
        yield said("problem.svd", n=n, d=w.d)
    else:
        sizes = {"samples": said("problem.samples", count=n), "columns": said("problem.width", count=w.d)}
        yield Said("problem.turned" if is_turned else "problem.data", sizes)
    if not is_by_hand(w.m):
        return
    if w.given.columns:
        yield said("problem.columns", names=w.given.columns)
    if w.shows_rows and w.shows_transposes:
        yield from () if is_turned else [said("problem.transposed")]
        yield chain([Transpose(node("X"))], list(map(transposed, _as_given(w))))
    elif w.shows_rows:
        yield chain([node("X")], _as_given(w))


def _matrix(w: Work) -> Iterator[Part]:
    if w.given.kind == "eigenvalues":
        yield said("problem.eigenvalues", count=w.d)
        if w.has_parameters and isinstance(form := as_typed(w.given, w.declarations), Grid):
            yield said("problem.values", values=form.rows[0])
        return
    yield said(f"problem.{w.given.key}", d=w.d)
    if w.given.kind == "covariance" and w.has_parameters:
        yield said("problem.semidefinite")
    if is_by_hand(w.m):
        yield chain([node("diag(std) C diag(std)" if w.given.standardize else "C")], _as_given(w))


def _as_given(w: Work) -> Ending:
    if w.has_parameters and (form := as_typed(w.given, w.declarations)):  # which holds in every case
        return [form]
    table = q.setup(w.m).table.matrix
    return [form] if (form := w.pen.readable(table)) else w.pen.exactly(table)


def _conventions(w: Work) -> Iterator[Part]:
    given = w.given
    for note in given.notes:
        if note.startswith(_NOTE_ON_LABELS) and given.labels:  # the usual note, in the reader's language
            yield said("problem.labels", names=tuple(given.labels))
        else:
            yield said("problem.note", note=note)
    if given.rounded:
        yield said("problem.rounded")
    if given.order == "ascending":
        yield said("problem.ascending")
    if given.keep:
        yield said("problem.keep", count=given.keep)


def _meanings(w: Work) -> tuple[Said, ...]:
    parts = dict.fromkeys(part for question in w.questions for part in to_explain(question.expression))
    return tuple(
        said(f"symbol.{name}", symbol=part, **dict(zip("ab", part.children(), strict=False)))
        for name, part in parts
    )
