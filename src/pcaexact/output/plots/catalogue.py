"""Which pictures there are, and where each has a meaning."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from pcaexact import limits
from pcaexact.checking.problems import evaluator_for
from pcaexact.errors import InputError, require_known
from pcaexact.exact.scalars import absolute, by_size, is_zero, sign
from pcaexact.language.declarations import declarations_of
from pcaexact.model import quantities as q
from pcaexact.model.engine import Model
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.output.plots.colouring import labels_of
from pcaexact.output.plots.picture import Plot
from pcaexact.problem.statement import Problem
from pcaexact.teach.solution.wishes import shares_in

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Obstacles = Iterator[str]


def _needs_data(m: Model) -> Obstacles:
    if (kind := q.setup(m).kind) != "data":
        yield f"needs the data, and the problem gives only the {kind}"


def _needs_a_plane(m: Model) -> Obstacles:
    if q.setup(m).kind == "eigenvalues":
        yield "needs the directions, and the problem gives only the eigenvalues"
    if q.d(m) != 2:
        yield f"needs two columns, and this problem has {q.d(m)}"


def _needs_variance(m: Model) -> Obstacles:
    if sign(q.spectrum(m).values[-1]) < 0:
        yield "needs variances, and an eigenvalue here is negative"
    if is_zero(q.spectrum(m).values[0]):
        yield "needs some variance, and there is none"


def _needs_a_second_component(m: Model) -> Obstacles:
    if q.d(m) < 2:
        yield "needs two components, and there is one column"


def _needs_a_regression(m: Model) -> Obstacles:
    if is_zero(q.C(m)[0, 0]):
        yield "needs a regression on the first column, which does not vary"


def _needs_floats(m: Model) -> Obstacles:
    largest = max(absolute(q.eigenvalue(m, 1)), absolute(q.eigenvalue(m, q.d(m))), key=by_size)
    if any(sign(absolute(x) - 10**limits.DRAWN_EXPONENT) > 0 for x in (largest, *q.origin(m), *q.units(m))):
        yield "cannot show numbers this large"
    if any(sign(x) and sign(x * 10**limits.DRAWN_EXPONENT - 1) < 0 for x in (largest, *q.units(m))):
        yield "cannot show numbers this small"


def _needs_a_visible_spread(m: Model) -> Obstacles:
    if not q.units(m) and any(sign(x * x - q.spectrum(m).values[0] * 10**24) > 0 for x in q.origin(m)):
        yield "cannot show a spread this small beside its mean"


_NEEDS: dict[str, tuple[Callable[[Model], Obstacles], ...]] = {
    "cloud": (_needs_a_plane, _needs_variance, _needs_a_visible_spread),
    "centring": (_needs_data, _needs_a_plane, _needs_variance),
    "angle": (_needs_a_plane,),
    "residuals": (_needs_data, _needs_a_plane, _needs_variance, _needs_a_regression, _needs_a_visible_spread),
    "scree": (_needs_variance,),
    "scores": (_needs_data, _needs_a_second_component, _needs_variance),
}
KINDS = tuple(_NEEDS)
_BY_PREFERENCE = ("cloud", "scores", "angle", "scree")
_COLOURED = ("cloud", "scores")


def _obstacle(kind: str, m: Model) -> str | None:
    return next((obstacle for need in (*_NEEDS[kind], _needs_floats) for obstacle in need(m)), None)


def plot_of_problem(
    problem: Problem, kind: str | None, label: str | None, model: Model | None = None
) -> Plot:
    """Without a kind, the first that has a meaning. A known `model` is not worked out again."""
    given, declarations = problem.given, declarations_of(problem)
    if given is None or declarations.symbols:
        raise InputError("a picture needs a `given` of numbers, with no parameters", problem.place)
    m = evaluator_for(problem, declarations, model).model
    kind = kind or next((kind for kind in _BY_PREFERENCE if _obstacle(kind, m) is None), "scree")
    kind = kind.lower().replace("centering", "centring")
    require_known(kind, KINDS, "no kind of picture")
    if obstacle := _obstacle(kind, m):
        possible = [other for other in KINDS if _obstacle(other, m) is None]
        hint = f"this problem has: {', '.join(possible)}" if possible else ""
        raise InputError(f"the picture `{kind}` {obstacle}", given.place, hint=hint)
    if label is not None and (kind not in _COLOURED or given.kind != "data"):
        raise InputError(
            "a label colours the samples of `cloud` or `scores`, and this picture has none to colour"
        )
    return _plot(kind, m, problem, label, problem.title)


def _plot(kind: str, m: Model, problem: Problem, label: str | None, title: str | None) -> Plot:
    given, declarations = problem.given, declarations_of(problem)
    assert given is not None
    shares = (
        shares_in(problem, declarations, GivenEvaluator(m, declarations.scope)) if kind == "scree" else []
    )
    labels = labels_of(given, label) if kind in _COLOURED else None

    def draw(figure: Figure) -> None:
        from pcaexact.output.plots import drawings
        from pcaexact.output.plots.scene import Scene, shown

        getattr(drawings, kind)(figure, Scene(m, given, labels, wanted_shares=shares))
        if title:
            figure.suptitle(shown(title, 64), fontsize=11)

    return Plot(draw)


def illustration(kind: str, m: Model, problem: Problem) -> Plot | None:
    """The picture for a worked solution, or None where it has no meaning."""
    return None if _obstacle(kind, m) else _plot(kind, m, problem, None, None)
