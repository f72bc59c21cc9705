"""Two columns as points that can be dragged, with a direction that can be turned.

The values beside the picture are exact. Floats only place things, and give the variance along a chosen angle.
"""

from collections.abc import Iterator, Sequence
from csv import writer
from io import StringIO
from math import atan2, ceil, cos, degrees, floor, log10, radians, sin
from typing import NamedTuple

from flint import fmpq

from pcaexact import limits
from pcaexact.catalogue import say
from pcaexact.exact.matrix import Matrix, Value
from pcaexact.exact.scalars import Scalar, approximately, is_zero
from pcaexact.model import quantities as q
from pcaexact.model.engine import Model
from pcaexact.notation.values import decimal_text, exact_text
from pcaexact.page.controls import action, aside, button, row
from pcaexact.page.findings import displayed
from pcaexact.page.markup import Html, joined, tag, words
from pcaexact.page.screens.given_form import Stated, problem_of
from pcaexact.page.visit import Visit
from pcaexact.teach.numbers import decimal_or_fraction

Point = tuple[float, float]
_SIDE, _MARGIN = 400, 30  # in the units of the drawing
_HANDLE = 150
_PLACES = 60
_ANGLE, _FRAME = "solve.angle", "solve.frame"


class Frame(NamedTuple):
    """A square of `cells` by `cells` steps. Both axes have one scale, so that right angles look right."""

    left: int
    bottom: int
    cells: int
    step: fmpq

    @staticmethod
    def around(points: Sequence[Point]) -> "Frame":
        axes = [(min(values), max(values)) for values in zip(*points, strict=True)]
        span = max(high - low for low, high in axes) or max(abs(low) for low, _ in axes) or 1
        unit = fmpq(10) ** floor(log10(span / 8))
        step = next(unit * k for k in (1, 2, 5, 10, 20) if float(unit * k) >= span / 8)
        cells = ceil(span / float(step)) + 3
        left, bottom = (round((low + high) / 2 / float(step) - cells / 2) for low, high in axes)
        return Frame(left, bottom, cells, step)

    @property
    def cell(self) -> float:
        return (_SIDE - _MARGIN) / self.cells

    def placed(self, point: Point) -> Point:
        x, y = (coordinate / float(self.step) for coordinate in point)
        return _MARGIN + (x - self.left) * self.cell, _SIDE - _MARGIN - (y - self.bottom) * self.cell

    def snapped(self, x: float, y: float) -> list[fmpq]:
        """The nearest point in half steps, so that the exact values stay short."""
        across, up = (x - _MARGIN) / self.cell, (_SIDE - _MARGIN - y) / self.cell
        halves = (min(max(round(2 * cells), 1), 2 * self.cells - 1) for cells in (across, up))
        return [(start + fmpq(k, 2)) * self.step for start, k in zip(self[:2], halves, strict=True)]


def is_drawable(stated: Stated) -> bool:
    _, model = problem_of(stated)
    if stated.kind != "data" or q.d(model) != 2 or q.n(model) > limits.PAGE_POINTS:
        return False
    return 1e-50 < (max(abs(x) for point in _points(model) for x in point) or 1) < 1e50


def _points(model: Model) -> list[Point]:
    return [_point(entries) for entries in q.setup(model).table.matrix.rows]


def _point(entries: Sequence[Scalar]) -> Point:
    return approximately(entries[0]), approximately(entries[1])


def _frame(visit: Visit, stated: Stated) -> Frame:
    """It holds still while points are moved, and takes in the origin if that is near or in use."""
    if kept := visit.note_on(_FRAME, stated):
        left, bottom, cells, top, divisor = map(int, kept.split())
        return Frame(left, bottom, cells, fmpq(top, divisor))
    points = _points(problem_of(stated)[1])
    tight, wide = Frame.around(points), Frame.around([*points, (0, 0)])
    is_far = 4 * wide.step * wide.cells > 5 * tight.step * tight.cells
    return tight if stated.centre and is_far else wide


def act(visit: Visit, stated: Stated) -> None:
    """The browser reports a drag by its place in the drawing, and an arrow key by its direction."""
    if not (visit.action and visit.action[0] in ("point", "turn", "best") and is_drawable(stated)):
        return
    frame, model = _frame(visit, stated), problem_of(stated)[1]
    match visit.action:
        case ["point", index, how, x, y] if int(index) < q.n(model):
            at = float(x), float(y)
            if how == "by":
                start = frame.placed(_points(model)[int(index)])
                at = start[0] + at[0] * frame.cell / 2, start[1] + at[1] * frame.cell / 2
            _move(visit, stated, int(index), frame.snapped(*at), frame)
        case ["turn", "to", x, y]:
            centre = frame.placed(_point(q.origin(model)))
            visit.set(_ANGLE, round(degrees(atan2(centre[1] - float(y), float(x) - centre[0]))) % 180)
        case ["best"]:
            visit.set(_ANGLE, round(_angle_of(model)) % 180)


def _move(visit: Visit, stated: Stated, index: int, point: Sequence[Scalar], frame: Frame) -> None:
    problem, model = problem_of(stated)
    assert problem.given
    rows: list[Sequence[Scalar]] = list(q.setup(model).table.matrix.rows)
    rows[index] = point
    labels, text = problem.given.labels, StringIO()
    lines = [[*(names[at] for names in labels.values()), *map(_spelled, x)] for at, x in enumerate(rows)]
    header = [[*labels, *problem.given.columns]] if problem.given.columns else []
    writer(text, lineterminator="\n").writerows(header + lines)
    moved = stated._replace(table=text.getvalue().rstrip())
    if visit.note_on(_FRAME, stated):
        visit.set("solve.table", moved.table)
    else:  # the first move, which rewrites what was typed
        visit.replace({"solve.table": moved.table})
    visit.set_note_on(_FRAME, moved, " ".join(map(str, (*frame[:3], frame.step.p, frame.step.q))))
    if visit.action[2] == "by":
        visit.announcement = joined(
            _point_name(index, point), " ", _fact("λ_1", q.eigenvalue(problem_of(moved)[1], 1))
        )


def _spelled(x: Scalar) -> str:
    return decimal_or_fraction(x, _PLACES) if isinstance(x, fmpq) else exact_text(x, any_length=True) or ""


def _point_name(index: int, point: Sequence[Scalar]) -> str:
    return say("page.picture.point", number=index + 1, x=_spelled(point[0]), y=_spelled(point[1]))


def _angle_of(model: Model) -> float:
    x, y = _point(q.v(model, 1))
    return degrees(atan2(y, x))


def show(visit: Visit, stated: Stated) -> Html:
    problem, model = problem_of(stated)
    assert problem.given
    frame, angle = _frame(visit, stated), min(visit.number(_ANGLE), 180)
    across, up = problem.given.columns or ("", "")
    drawing = tag(
        "svg",
        _grid(frame),
        tag(
            "svg",
            _lines(model, frame, angle),
            x=_MARGIN,
            width=_SIDE - _MARGIN,
            height=_SIDE - _MARGIN,
            viewBox=f"{_MARGIN} 0 {_SIDE - _MARGIN} {_SIDE - _MARGIN}",
            aria_hidden="true",
        ),
        _dots(model, frame),
        viewBox=f"0 0 {_SIDE} {_SIDE}",
        id="drawing",
        role="group",
        aria_label=say("page.picture.label"),
    )
    axes = (words("picture.axes", across=across, up=up), " ") if across else None
    caption = words("picture.help" if q.n(model) <= limits.POINTS_DRAGGED else "picture.fixed")
    readings = tag("div", _exact_values(stated), _along(model, angle))
    return joined(tag("div", drawing, readings, class_="beside"), aside(axes, caption))


def _line(start: Point, end: Point, look: str) -> Html:
    (x1, y1), (x2, y2) = ([round(x, 1) for x in point] for point in (start, end))
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, class_=look)


def _circle(centre: Point, radius: float, look: str) -> Html:
    return tag("circle", cx=round(centre[0], 1), cy=round(centre[1], 1), r=radius, class_=look)


def _grid(frame: Frame) -> Html:
    parts, floor_ = [], _SIDE - _MARGIN
    for k in range(frame.cells + 1):
        x, y = _MARGIN + k * frame.cell, floor_ - k * frame.cell
        parts.append(_line((x, 0), (x, floor_), "grid" if frame.left + k else "axis"))
        parts.append(_line((_MARGIN, y), (_SIDE, y), "grid" if frame.bottom + k else "axis"))
        for start, (at_x, at_y) in ((frame.left, (x, floor_ + 18)), (frame.bottom, (_MARGIN / 2 - 2, y + 4))):
            if (start + k) % 2 == 0 and 0 < k < frame.cells:
                label = f"{float((start + k) * frame.step):g}".replace("-", "−")
                parts.append(tag("text", label, x=round(at_x), y=round(at_y)))
    return tag("g", parts, aria_hidden="true")


def _lines(model: Model, frame: Frame, angle: int) -> Iterator[Html]:
    """The first principal axis, the chosen direction, and where each point falls on it."""
    x0, y0 = centre = frame.placed(_point(q.origin(model)))

    def towards(turn: float, distance: float) -> Point:
        return x0 + distance * cos(radians(turn)), y0 - distance * sin(radians(turn))

    best = _angle_of(model)
    yield _line(towards(best, -2 * _SIDE), towards(best, 2 * _SIDE), "principal")
    yield _line(towards(angle, -2 * _SIDE), towards(angle, 2 * _SIDE), "direction")
    for x, y in map(frame.placed, _points(model)):
        foot = towards(angle, (x - x0) * cos(radians(angle)) - (y - y0) * sin(radians(angle)))
        yield joined(_line((x, y), foot, "residual"), _circle(foot, 3, "foot"))
    yield _circle(centre, 4.5, "centre")
    for turn in (angle, angle + 180):
        grips = (towards(turn, distance) for distance in range(_HANDLE, 0, -10))
        grip = next((at for at in grips if _is_well_inside(at)), centre)
        yield tag("g", _circle(grip, 24, "reach"), _circle(grip, 8, "handle"), data_drag=action("turn"))


def _is_well_inside(point: Point) -> bool:
    return _MARGIN + 12 < point[0] < _SIDE - 12 and 12 < point[1] < _SIDE - _MARGIN - 12


def _dots(model: Model, frame: Frame) -> Iterator[Html]:
    rows = q.setup(model).table.matrix.rows
    for index, entries in enumerate(rows):
        at = frame.placed(_point(entries))
        if len(rows) > limits.POINTS_DRAGGED:
            yield _circle(at, 3, "dot")
            continue
        yield tag(
            "g",
            _circle(at, 20, "reach"),
            _circle(at, 7, "dot"),
            id=f"point-{index}",
            data_drag=action("point", str(index)),
            tabindex=0,
            role="application",
            aria_label=_point_name(index, entries),
        )


def _along(model: Model, angle: int) -> Html:
    (a, b), (_, c) = map(_point, q.C(model).rows)
    x, y = cos(radians(angle)), sin(radians(angle))
    variance = a * x * x + 2 * b * x * y + c * y * y
    variance = variance if variance > 1e-12 * (a + c) else 0  # less is the floats' own noise
    share = variance / (a + c) if a + c else 0
    told = say("page.picture.variance", variance=f"{variance:.4g}", share=f"{share:.1%}")
    slider = tag(
        "input",
        type="range",
        min=0,
        max=180,
        value=angle,
        id=_ANGLE,
        name=_ANGLE,
        aria_valuetext=f"{angle}°. {told}",
    )
    return joined(
        tag("label", words("picture.angle", angle=angle), for_=_ANGLE),
        slider,
        tag("div", tag("div", style=f"width:{share:.1%}"), class_="bar"),
        tag("p", told, id="variance", class_="aside"),
        row(button(words("picture.best"), "best")),
    )


def _fact(name: str, true: Value) -> Html:
    form, digits = exact_text(true), decimal_text(true, 4)
    is_brief = form is not None and len(form) <= (60 if isinstance(true, Matrix) else 30)
    is_plain = is_brief and (isinstance(true, Matrix) or form == digits)
    return displayed(name + f" = {form}" * is_brief + f" ≈ {digits}" * (not is_plain))


def _exact_values(stated: Stated) -> Html:
    model = problem_of(stated)[1]
    other = problem_of(stated._replace(centre="" if stated.centre else "1"))[1]
    facts = [*(_fact(f"λ_{i}", q.eigenvalue(model, i)) for i in (1, 2)), _fact("C", q.C(model))]
    is_tied = [is_zero(q.eigenvalue(m, 1) - q.eigenvalue(m, 2)) for m in (model, other)]
    turn = abs((_angle_of(model) - _angle_of(other) + 90) % 180 - 90)
    effect = words(
        "picture.uncentred" if stated.centre else "picture.centred",
        value=decimal_text(q.eigenvalue(other, 1), 4),
        turn=f"{turn:.0f}",
    )
    listed = tag("ul", (tag("li", fact) for fact in facts), class_="facts", id="facts")
    return joined(
        listed, aside(words("picture.tied")) if is_tied[0] else None if is_tied[1] else aside(effect)
    )
