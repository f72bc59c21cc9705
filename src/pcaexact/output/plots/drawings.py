"""The six pictures. Wherever an angle matters, both axes have one scale."""

from dataclasses import replace
from itertools import cycle

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator, PercentFormatter

from pcaexact import limits
from pcaexact.exact.algebraic import ZERO
from pcaexact.exact.scalars import approximately
from pcaexact.model import quantities as q
from pcaexact.output.plots.scene import Floats, Scene, shown
from pcaexact.teach.elbow import elbow

# The first seven are Okabe and Ito's colours, which stay apart for colour-blind readers.
_BLUE, _RED, _GREEN, _GREY = "#0072b2", "#d55e00", "#009e73", "#555555"
_GROUP_COLOURS = (
    _BLUE,
    "#e69f00",
    _GREEN,
    "#cc79a7",
    "#56b4e9",
    _RED,
    "#000000",
    "#8c564b",
    "#999999",
    "#6a3d9a",
)
_GROUP_MARKERS = "os^DvPX"


def cloud(figure: Figure, scene: Scene) -> None:
    axes = _plane(figure.subplots(), scene)
    if scene.has_data:
        _samples(axes, scene, scene.points)
    else:
        turn = np.linspace(0, 2 * np.pi, 181)
        ellipse = np.outer(np.cos(turn), _reach(scene, 1)) + np.outer(np.sin(turn), _reach(scene, 2))
        axes.fill(*ellipse.T, facecolor=f"{_BLUE}22", edgecolor=_BLUE)
    arrows = [_arrow(axes, scene, 1, _RED), _arrow(axes, scene, 2, _GREY)]
    texts = [f"{scene.symbol('v', rank)}: {scene.stated_eigenvalue(rank)}" for rank in (1, 2)]
    note = None if scene.has_a_first_direction else scene.label("cloud.any")
    figure.legend(arrows, texts, loc="outside lower center", ncols=2, title=note)


def centring(figure: Figure, scene: Scene) -> None:
    figure.set_size_inches(7, 3.7)
    plain = scene.swapped({q.origin: lambda m: [ZERO] * 2})
    views = (("centring.plain", plain), ("centring.centred", scene.swapped({q.origin: q.mean})))
    for axes, (key, view) in zip(figure.subplots(1, 2), views, strict=True):
        name = scene.label(key)
        _plane(axes, view)
        _samples(axes, view, view.deviations)
        axes.plot(0, 0, "+", color="black", markersize=10, zorder=5)
        if view.has_a_first_direction:
            axes.axline((0, 0), tuple(_reach(view, 1) / 10), color=_RED, zorder=1)
            facts = {"angle": f"{_degrees(view.direction(1)):.1f}", "share": f"{view.share(1):.1f}"}
            axes.set_title(scene.label("centring.title", name=name, v=scene.symbol("v", 1), **facts))
        else:
            axes.set_title(scene.label("centring.none", name=name))


def angle(figure: Figure, scene: Scene) -> None:
    axes, degrees = figure.subplots(), np.linspace(0, 180, 361)
    w = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    axes.plot(degrees, np.einsum("ik,ij,jk->k", w, scene.matrix, w), color=_BLUE)
    if scene.has_a_first_direction:
        for i, colour in ((1, _RED), (2, _GREY)):
            at, value = _degrees(scene.direction(i)), scene.eigenvalue(i)
            stated, v = scene.stated_eigenvalue(i), scene.symbol("v", i)
            label = scene.label("angle.extreme", value=stated, v=v, angle=f"{at:.1f}")
            axes.axhline(value, color=colour, linestyle=":", linewidth=1)
            axes.plot(at, value, "o", color=colour, clip_on=False, label=label)
        figure.legend(loc="outside lower center", ncols=2)
    else:
        axes.set_title(
            scene.label("angle.same", value=f"{scene.symbol('λ', 1)} = {scene.stated_eigenvalue(2)}")
        )
    axes.update_datalim([(0, 0)])
    axes.autoscale_view()
    axes.set(
        xlim=(0, 180), xticks=range(0, 181, 30), xlabel=scene.label("angle.x"), ylabel=scene.label("angle.y")
    )
    axes.xaxis.set_major_formatter("{x:.0f}°")


def residuals(figure: Figure, scene: Scene) -> None:
    figure.set_size_inches(7, 3.7)
    scene = replace(scene, most_points=limits.RESIDUALS_DRAWN)
    v, regression = scene.direction(1), np.array([1, approximately(q.ols_slope(scene.m))])
    pca = (
        scene.label("residuals.slope", slope=f"{v[1] / v[0]:.3g}")
        if v[0]
        else scene.label("residuals.vertical")
    )
    pca = pca if scene.has_a_first_direction else scene.label("residuals.any")
    fitted = scene.label("residuals.slope", slope=f"{regression[1]:.3g}")
    fits = (
        (scene.label("residuals.pca", line=pca), v, scene.deviations @ v, _RED),
        (scene.label("residuals.regression", line=fitted), regression, scene.deviations[:, 0], _GREEN),
    )
    feet = [scene.origin + np.outer(steps, along) for _, along, steps, _ in fits]
    size = np.abs(scene.deviations).max()
    for axes, (title, along, _, colour), ends in zip(figure.subplots(1, 2), fits, feet, strict=True):
        _plane(axes, scene).set_title(title)
        axes.add_collection(
            LineCollection(list(np.stack([scene.points, ends], 1)), colors=colour, linewidths=1)
        )
        _samples(axes, scene, scene.points)
        line = scene.origin + np.outer([-9, 9], along * size)
        axes.add_artist(Line2D(*line.T, color=colour, linewidth=1.8, zorder=1))  # an artist sets no limits
        axes.update_datalim(np.concatenate(feet))  # so both panels have the same ones


def scree(figure: Figure, scene: Scene) -> None:
    axes, numbers = figure.subplots(), range(1, min(q.d(scene.m), limits.BARS_DRAWN) + 1)
    shares = [scene.share(i) for i in numbers]
    cumulative = np.cumsum(shares)
    bars = axes.bar(numbers, shares, color=_BLUE, width=0.7)
    (line,) = axes.plot(numbers, cumulative, "o-", color=_RED, markersize=5 if len(numbers) < 20 else 2.5)
    if len(numbers) <= 8:
        axes.bar_label(
            bars, fmt="%.3g%%", padding=6, fontsize=9, bbox={"color": "white", "pad": 0.5}, zorder=4
        )
    axes.xaxis.set_major_locator(MaxNLocator(15, steps=[1, 2, 5, 10], integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(PercentFormatter())
    axes.xaxis.set_major_formatter(lambda rank, _: str(scene.number(int(rank))) if rank in numbers else "")
    name = scene.label(
        "scree.x.some" if q.d(scene.m) > limits.BARS_DRAWN else "scree.x",
        drawn=limits.BARS_DRAWN,
        all=q.d(scene.m),
    )
    axes.set(xlim=(0.4, len(numbers) + 0.6), ylim=(0, 108), xlabel=name, ylabel=scene.label("scree.y"))
    axes.grid(axis="x", visible=False)
    legend: dict[Artist, str] = {bars[0]: scene.label("scree.share"), line: scene.label("scree.cumulative")}
    for share in scene.wanted_shares:
        level = 100 * approximately(share)
        legend[axes.axhline(level, color=_GREY, linestyle="--", linewidth=1)] = f"{level:.10g}%"
    if (bend := elbow(scene.m)) and (rank := scene.number(bend)) in numbers:  # numbering twice undoes it
        axes.plot(numbers, shares, color="black", linewidth=0.8)
        (ring,) = axes.plot(rank, shares[rank - 1], "D", color="black", markersize=5, clip_on=False)
        legend[ring] = scene.label("scree.elbow")
    figure.legend(list(legend), list(legend.values()), loc="outside lower center", ncols=4)


def scores(figure: Figure, scene: Scene) -> None:
    axes = figure.subplots()
    _samples(axes, scene, scene.deviations @ np.stack([scene.direction(1), scene.direction(2)], 1))
    _one_scale(axes)
    x, y = (scene.label("scores.axis", i=scene.number(k), share=f"{scene.share(k):.1f}") for k in (1, 2))
    axes.set(xlabel=x, ylabel=y)


def _one_scale(axes: Axes) -> None:
    axes.set_aspect("equal", adjustable="datalim")
    axes.margins(0.08)


def _plane(axes: Axes, scene: Scene) -> Axes:
    _one_scale(axes)
    axes.set(xlabel=scene.axis_name(0), ylabel=scene.axis_name(1))
    return axes


def _degrees(direction: Floats) -> float:
    return float(np.degrees(np.arctan2(direction[1], direction[0])) % 180)


def _reach(scene: Scene, i: int) -> Floats:
    """Two standard deviations along a direction."""
    reach: Floats = 2 * np.sqrt(scene.eigenvalue(i)) * scene.direction(i)
    return reach


def _arrow(axes: Axes, scene: Scene, i: int, colour: str) -> Artist:
    """Returns what stands for it in a legend."""
    tip = scene.origin + _reach(scene, i)
    if scene.eigenvalue(i):
        style = {"arrowstyle": "-|>", "color": colour, "linewidth": 2, "shrinkA": 0, "shrinkB": 0}
        outline = {"path_effects": [withStroke(linewidth=4, foreground="white")]}
        axes.annotate("", tuple(tip), tuple(scene.origin), arrowprops=style | outline, zorder=5)
    axes.update_datalim([scene.origin, tip])
    axes.autoscale_view()
    return Line2D([], [], color=colour, linewidth=2)


def _samples(axes: Axes, scene: Scene, points: Floats) -> None:
    count, labels = len(points), scene.labels
    size, alpha = (34, 0.9) if count <= 40 else (18, 0.8) if count <= 500 else (6, 0.6)

    def dots(chosen: Floats, colour: str, marker: str) -> Artist:
        return axes.scatter(
            chosen[:, 0],
            chosen[:, 1],
            size,
            colour,
            marker=marker,
            alpha=alpha,
            linewidths=0,
            zorder=3,
            rasterized=count > 500,
        )

    if count < q.n(scene.m):
        note = scene.label("drawn", drawn=f"{count:,}", all=f"{q.n(scene.m):,}")
        axes.text(
            0.99, 0.01, note, transform=axes.transAxes, ha="right", va="bottom", fontsize=8, color=_GREY
        )
    if labels is None:
        dots(points, _BLUE, "o")
        return
    values = np.array([labels.values[i] for i in scene.rows], dtype=object)
    styles = zip(labels.groups, cycle(_GROUP_COLOURS), cycle(_GROUP_MARKERS), strict=False)
    handles = [dots(points[values == group], colour, marker) for group, colour, marker in styles]
    legend = axes.legend(
        handles,
        ["?"] * len(handles),  # matplotlib would drop a name that begins with an underscore
        title=shown(labels.name, 20),
        loc="center left",
        bbox_to_anchor=(1, 0.5),
        ncols=1 + (len(handles) > 12),
        markerscale=(34 / size) ** 0.5,
    )
    for text, group in zip(legend.get_texts(), labels.groups, strict=True):
        text.set_text(shown(group, 20))
