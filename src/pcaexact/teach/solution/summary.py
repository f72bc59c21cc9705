"""For data too large to work by hand: certified digits in tables, in place of pages of fractions."""

from collections.abc import Iterator, Sequence

from pcaexact import limits
from pcaexact.exact.scalars import approximately
from pcaexact.model import quantities as q
from pcaexact.notation.tree import Claim, Node, Relation
from pcaexact.teach.solution import notices
from pcaexact.teach.solution.covariance import is_correlation
from pcaexact.teach.solution.digits import digits_of, in_places, percent, rounded
from pcaexact.teach.solution.directions import unit_vector
from pcaexact.teach.solution.eigenvalues import eigenspaces
from pcaexact.teach.solution.lines import stated
from pcaexact.teach.solution.scores import about_loss, kept
from pcaexact.teach.solution.shares import asked_shares, held, how_many, share_held, the_elbow
from pcaexact.teach.solution.steps import Drawn, Fact, Part, Step, Tabled, noticed, said, step, unless_brief
from pcaexact.teach.solution.tree_builders import laid_out, node
from pcaexact.teach.solution.work import Work

_DIGITS = 6


def summary_steps(w: Work) -> Iterator[Step]:
    if w.has_data and w.needs(q.mean) and not w.only_factors:
        yield step("columns", _columns(w))
    if w.needs(q.C) and (w.has_data or w.given.standardize) and not w.only_factors:
        yield step("correlation" if is_correlation(w) else "covariance", _matrix(w))
    if w.needs(q.spectrum):
        yield step("spectrum.both" if w.by_svd else "spectrum", _spectrum(w))
    if w.given.kind != "eigenvalues" and w.needs(q.direction):
        yield step("principal", _directions(w))
    if w.is_complete and w.has_shares and w.d > 1 and not w.only_factors:
        yield step("reduction", _reduction(w))
    elif w.needs(q.share) and asked_shares(w):
        yield step("reduction", [*how_many(w), *the_elbow(w)])


def _about(name: Node, printed: Node) -> Claim:
    return Claim((name, printed), (Relation.APPROX,))


def _column_name(w: Work, j: int) -> Fact:
    return w.given.columns[j] if w.given.columns else j + 1


def _by_column(
    w: Work, names: Sequence[Node], cells: Sequence[Sequence[Node]], listed: Sequence[int]
) -> Tabled:
    """A table with one vector in each of its columns."""
    claims = (
        _about(name, laid_out([[x] for x in entries])) for name, entries in zip(names, cells, strict=True)
    )
    rows = ((_column_name(w, j), *(entries[j] for entries in cells)) for j in listed)
    return Tabled((said("table.column"), *names), tuple(rows), tuple(claims))


def _columns(w: Work) -> Iterator[Part]:
    yield said("columns.how")
    cells = [[rounded(x) for x in values] for values in (q.mean(w.m), q.std(w.m))]
    yield _by_column(w, [node("mean"), node("std")], cells, range(min(w.d, limits.LISTED_COLUMNS)))
    if w.d > limits.LISTED_COLUMNS:
        yield said("columns.more", listed=limits.LISTED_COLUMNS, d=w.d)


def _matrix(w: Work) -> Iterator[Part]:
    if w.has_data:
        treatment = ("raw", "centred", "scaled", "standardized")[
            w.given.center + 2 * bool(w.given.standardize)
        ]
        yield said(f"summary.{treatment}", by=w.divisor)
        yield from () if w.given.center else [said("covariance.uncentred")]
    else:
        yield said("correlation.given")
    if w.d <= limits.COLUMNS_BY_HAND:
        yield stated("C ≈ {digits}", digits=digits_of(q.C(w.m)))
    yield stated("trace(C) ≈ {digits}", "shares.total", digits=rounded(q.total_variance(w.m), _DIGITS))


def _spectrum(w: Work) -> Iterator[Part]:
    if w.given.kind != "eigenvalues":
        yield unless_brief(
            said("summary.singular", by=w.divisor) if w.by_svd else said("summary.roots", d=w.d)
        )
    listed = w.ranked[: limits.LISTED_COMPONENTS]
    rows = {i: _row(w, i) for i in listed}
    claims = (_about(name, cell) for cells in rows.values() for name, cell in cells.values())
    header = (said("table.component"), *(said(f"table.{family}") for family in rows[listed[0]]))
    body: list[tuple[Fact, ...]] = [(i, *(x for _, x in cells.values())) for i, cells in rows.items()]
    yield Tabled(header, tuple(body), tuple(claims))
    if w.d > len(listed):
        yield said("spectrum.more", listed=len(listed), d=w.d)
    if w.by_svd and not w.only_factors:
        yield stated("λ_1 = σ_1^2/{by}", "summary.meet", by=w.divisor)
    yield from notices.zero_eigenvalue(w)
    yield from notices.negative_eigenvalue(w)


def _row(w: Work, i: int) -> dict[str, tuple[Node, Node]]:
    """For each column of the table, the quantity and its digits."""
    cells = {"σ": (node("σ_{i}", i=i), rounded(q.sigma(w.m, i), _DIGITS))} if w.by_svd else {}
    cells["λ"] = node("λ_{i}", i=i), rounded(q.eigenvalue(w.m, i), _DIGITS)
    if w.has_shares and not w.only_factors:
        k = w.ranked.index(i) + 1
        cells["EVR"] = node("EVR_{i}", i=i), percent(q.share(w.m, i))
        cells["cumEVR"] = held(w, k), percent(share_held(w, k))
    return cells


def _directions(w: Work) -> Iterator[Part]:
    wanted = w.needed(q.direction, w.ranked[: limits.LISTED_DIRECTIONS])[: limits.COLUMNS_BY_HAND]
    for space in eigenspaces(w):
        if len(space) > 1 and (chosen := [i for i in wanted if i in space]):
            yield noticed(said("notice.repeated", value=node("λ_{i}", i=space[0]), count=len(space)))
            yield from (unit_vector(w, "v", i, w.direction(i), q.v(w.m, i), free=True) for i in chosen)
            wanted = [i for i in wanted if i not in space]
    if not wanted:
        return
    yield unless_brief(said("summary.directions"))
    cells = [[in_places(x) for x in q.v(w.m, i)] for i in wanted]
    listed = list(range(w.d))
    if w.d > limits.LISTED_COLUMNS:
        weights = [max(abs(approximately(q.v(w.m, i)[j])) for i in wanted) for j in listed]
        listed = sorted(sorted(listed, key=lambda j: -weights[j])[: limits.LISTED_COMPONENTS])
        yield said("principal.heaviest", listed=len(listed), d=w.d)
    yield _by_column(w, [node("v_{i}", i=i) for i in wanted], cells, listed)
    yield unless_brief(stated("C v_{i} = λ_{i} v_{i}", "summary.exactly", i=wanted[0]))
    if w.is_complete and not w.only_factors:
        yield Drawn("cloud" if w.d == 2 else "scores")


def _reduction(w: Work) -> Iterator[Part]:
    yield from how_many(w)
    yield from the_elbow(w) if w.d > 2 else ()
    yield about_loss(w)
    digits = rounded(q.loss(w.m, kept(w)), _DIGITS)
    yield stated("loss({k}) ≈ {digits}", "loss.kept", k=kept(w), digits=digits)
