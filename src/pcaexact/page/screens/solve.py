"""Solve mine: a student's own table, worked out one reveal at a time."""

from pcaexact.catalogue import say
from pcaexact.model import quantities as q
from pcaexact.page.controls import Trouble, aside, button, card, guarded, row, select
from pcaexact.page.markup import Html, joined, message, remembered, tag, words
from pcaexact.page.reveals import pieces_of, revealed, stepper
from pcaexact.page.screens import draggable_points
from pcaexact.page.screens.given_form import Stated, form, problem_of, take_file
from pcaexact.page.visit import Visit
from pcaexact.teach.solution import document_of, solution_of

_PROBLEM = Stated("data", "1, 4\n3, 3\n4, 6\n6, 5\n6, 7")
LINKED = {**_PROBLEM.fields("solve"), "solve.route": "eigen"}
_ROUTES = ("eigen", "svd")
_SHOWN = "solve.shown"


def show(visit: Visit) -> Html:
    refusal = take_file(visit, "solve")
    # `_notes` tells the cause of any failure.
    guarded(lambda: draggable_points.act(visit, Stated.on(visit, "solve", _PROBLEM)))
    stated = Stated.on(visit, "solve", _PROBLEM)
    trouble = guarded(lambda: _notes(stated))
    entry = card(tag("h2", words("solve.data")), refusal, form("solve", stated), trouble)
    if isinstance(trouble, Trouble):
        return tag("div", entry, class_="columns narrow")
    solution = card(tag("h2", words("solve.solution")), _solution(visit, stated), id="solution")
    return joined(
        tag("div", entry, guarded(lambda: _picture(visit, stated)), class_="columns narrow"), solution
    )


def _notes(stated: Stated) -> Html:
    """What reading the table noticed. One that has no covariance is refused here, once."""
    problem, model = problem_of(stated)
    assert problem.given
    if stated.kind != "eigenvalues":
        q.C(model)
    return joined(aside(message(note)) for note in problem.given.notes)


def _picture(visit: Visit, stated: Stated) -> Html | None:
    if not draggable_points.is_drawable(stated):
        return None
    body = aside(words("picture.scaled")) if stated.scale else draggable_points.show(visit, stated)
    return card(tag("h2", words("picture.heading")), body, id="picture")


def _solution(visit: Visit, stated: Stated) -> Html:
    """It is worked out only once it is asked for, so that dragging stays quick."""
    route = visit.choice("solve.route", _ROUTES if stated.kind == "data" else _ROUTES[:1])
    routes = {name: say(f"page.solve.{name}") for name in _ROUTES}
    chooser = (
        row(select("solve.route", words("solve.route"), routes, route)) if stated.kind == "data" else None
    )
    subject = stated, route
    if revealed(visit, _SHOWN, subject) or visit.does("reveal"):
        return joined(chooser, guarded(lambda: stepper(visit, _SHOWN, subject, _pieces(stated, route))))
    return joined(chooser, row(button(words("solve.start"), "reveal", "next", look="primary")))


@remembered
def _pieces(stated: Stated, route: str) -> list[Html]:
    problem, model = problem_of(stated)
    solution = solution_of(problem, route="svd" if route == "svd" else "eigen", model=model)
    return list(pieces_of(document_of(solution).blocks))
