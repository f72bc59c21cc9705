"""The quantities that a worked example may print: their values in floats, and their names in the notation."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import combinations_with_replacement, product
from operator import or_
from typing import Literal

import numpy as np

from pcaexact import limits
from pcaexact.inference.analysis import Analysis, correlations
from pcaexact.inference.printed.estimates import Floats

_STAGES = (
    ("input", "sum"),
    ("mean",),
    ("std", "variance"),
    ("centred",),
    ("covariance", "correlation", "scatter", "outer"),
    ("polynomial", "total"),
    ("eigenvalue",),
    ("shifted", "singular", "root", "share"),
    ("direction",),
)
"""The order of the work. Rounding at one stage moves the values of the later ones."""


@dataclass(frozen=True, eq=False)
class Family:
    """Quantities of one kind and shape, such as the eigenvalues or the rows of the centred data."""

    role: str
    values: Floats
    """Its members, along the first axis."""
    name: str
    """A member in the notation. `{i}` and `{j}` stand for its indices; with `{e}`, this is its entry `e`."""
    cost: float
    """In bits: the more seldom a text prints it, the more must agree."""
    freedom: Literal["none", "sign", "length", "signs"] = "none"
    """What the author may choose. `length` includes the sign, and `signs` is one for each entry."""
    by_component: bool = False
    pairs: Sequence[tuple[int, int]] = ()
    """Each member's two indices, where it has two."""
    whole: str = ""
    """The name of all its members together, where a text may list them."""

    @property
    def stage(self) -> int:
        return next((k for k, roles in enumerate(_STAGES) if self.role in roles), len(_STAGES))

    def indices(self, member: int) -> tuple[int, ...]:
        return self.pairs[member] if self.pairs else (member + 1,) if "{i}" in self.name else ()

    def spelled(self, member: int, length: int = 0) -> str:
        """With `length`, only the first entries of a vector."""
        i, j = self.pairs[member] if self.pairs else (member + 1, 0)
        is_whole = not length or length == self.values.shape[1]
        if "{e}" not in self.name and is_whole:
            return self.name.format(i=i, j=j)
        if is_whole and (found := re.fullmatch(r"(\w+)\[\{e\}, \{i\}\]", self.name)):
            return f"{found[1]}[:, {i}]"
        entry = self.name if "{e}" in self.name else f"({self.name})[{{e}}]"
        entries = (entry.format(i=i, j=j, e=e + 1) for e in range(length or self.values.shape[1]))
        return f"({', '.join(entries)})"


class Pool:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        with np.errstate(all="ignore"):
            self.families = [f for f in _families(analysis) if f.values.size and np.isfinite(f.values).all()]

    @cached_property
    def _index(self) -> tuple[list[float], list[int]]:
        """The size of every number, sorted; and the place of its family, as one bit."""
        sizes = abs(np.concatenate([family.values.ravel() for family in self.families]))
        places = np.repeat(np.arange(len(self.families)), [family.values.size for family in self.families])
        order = sizes.argsort()
        return sizes[order].tolist(), [1 << place for place in places[order].tolist()]

    def families_near(self, ranges: Iterable[tuple[float, float]]) -> list[Family]:
        """Those that have, for each range, a number whose size lies in it."""
        (sizes, bits), common = self._index, -1
        for low, high in ranges:
            common &= reduce(or_, bits[bisect_left(sizes, low) : bisect_right(sizes, high)], 0)
            if not common:
                return []
        return [family for place, family in enumerate(self.families) if common >> place & 1]

    @cached_property
    def directions(self) -> list[Family]:
        """The families whose members may be printed at any length."""
        return [family for family in self.families if family.freedom == "length"]

    @cached_property
    def has_repeats(self) -> bool:
        values = self.analysis.eigenvalues
        return bool((abs(np.diff(values)) <= 1e-9 * abs(values).max()).any())

    def room(self, family: Family, member: int) -> int:
        """By how many dimensions the eigenspace of a direction exceeds its line."""
        if family.freedom != "length" or member >= limits.INFERRED_COMPONENTS:
            return 0
        return sum(k < len(family.values) for k in self.space_of(member)) - 1

    def space_of(self, component: int) -> list[int]:
        """The components that share its eigenvalue. Past the last one, it is 0."""
        return self._spaces[min(component, len(self._spaces) - 1)]

    @cached_property
    def _spaces(self) -> list[list[int]]:
        values = np.concatenate([self.analysis.eigenvalues, np.zeros(limits.INFERRED_COMPONENTS)])
        is_equal = abs(values[:, None] - values) <= 1e-9 * abs(values).max()
        return [np.flatnonzero(row).tolist() for row in is_equal]


def _families(a: Analysis) -> Iterator[Family]:
    yield from _of_eigenvalues(a)
    if a.conventions.kind != "eigenvalues":
        yield from _of_matrix(a)
    if a.conventions.kind == "data":
        yield from _of_factors(a)
        yield from () if a.is_svd else _of_columns(a)
        yield from _of_samples(a) if a.conventions.center else ()


def _numbered(role: str, values: Floats, name: str, cost: float, whole: str = "()") -> Family:
    return Family(role, values, name, cost, by_component=True, whole=whole)


def _entries(role: str, matrix: Floats, name: str, cost: float, *, is_free: bool = False) -> Family:
    is_narrow = matrix.shape[1] <= limits.INFERRED_COMPONENTS
    matrix = matrix[: limits.INFERRED_ROWS, : None if is_narrow else 0]
    pairs = list(product(range(1, matrix.shape[0] + 1), range(1, matrix.shape[1] + 1)))
    return Family(
        role, matrix.ravel(), name, cost, "sign" if is_free else "none", pairs=[(i, j) for i, j in pairs]
    )


def _of_eigenvalues(a: Analysis) -> Iterator[Family]:
    values, shares = a.eigenvalues, a.shares
    yield _numbered("eigenvalue", values, "λ_{i}", 1, "eigenvalues")
    yield _numbered("root", np.sqrt(values[values >= 0]), "sqrt(λ_{i})", 3)
    yield _numbered("share", shares, "EVR_{i}", 1, "EVR")
    yield _numbered("share", shares.cumsum(), "cumEVR_{i}", 1.5, "cumEVR")
    yield _numbered("share", 100 * shares, "100 EVR_{i}", 3)
    yield _numbered("share", 100 * shares.cumsum(), "100 cumEVR_{i}", 3.5)
    yield _numbered("share", (1 - shares.cumsum())[:-2], "1 - cumEVR_{i}", 5, "")
    yield Family("total", values.sum(keepdims=True), "trace(C)", 4)


def _of_matrix(a: Analysis) -> Iterator[Family]:
    values, directions, matrix = a.eigenvalues, a.directions, a.C
    is_input = a.conventions.kind == "matrix" and not a.conventions.standardize
    role = "input" if is_input else "covariance"
    yield Family(role, matrix[None], "C", 0)
    if a.conventions.kind == "matrix" and not is_input:
        yield Family("input", a.table[None], "covariance", 0)
    yield Family("direction", directions, "v_{i}", 1, "length", by_component=True, whole="V")
    if len(matrix) > limits.INFERRED_COMPONENTS:
        return
    yield _entries(role, matrix, "C[{i}, {j}]", 3)
    yield Family(role, matrix, "C[{i}, {e}]", 3)
    if is_input:
        yield Family(role, np.diag(matrix)[None], "diag(C)", 2)
    yield _entries("coefficient", directions, "v_{i}[{j}]", 4, is_free=True)
    if len(matrix) <= 6:
        shifted = matrix - values[:, None, None] * np.eye(len(matrix))
        yield Family("polynomial", np.asarray(np.poly(values), float)[None, :0:-1], "charpoly", 0)
        yield Family("determinant", values.prod(keepdims=True), "det(C)", 5)
        yield Family("shifted", shifted, "C - λ_{i} I", 2, by_component=True)
        yield Family("shifted", -shifted, "λ_{i} I - C", 3, by_component=True)
    if values[-1] >= 0 and not a.is_svd:
        loadings = directions * np.sqrt(values)[:, None]
        influence = loadings / np.sqrt(np.diag(matrix))
        yield Family("loading", loadings, "loading_{i}", 3, "sign", by_component=True, whole="loadings")
        yield Family(
            "influence", influence, "loading_{i}[{e}]/sqrt(C[{e}, {e}])", 4, "sign", True, whole="()"
        )
        yield _entries("influence", influence, "loading_{i}[{j}]/sqrt(C[{j}, {j}])", 4, is_free=True)
        yield Family("correlation", correlations(matrix)[None], "correlation", 1)
        yield _entries("correlation", correlations(matrix), "correlation[{i}, {j}]", 4)


def _of_factors(a: Analysis) -> Iterator[Family]:
    (n, d), scores = a.X.shape, a.directions @ a.Xc.T
    yield Family("input", a.X[None], "X", 0)
    yield Family("input", a.X[: limits.INFERRED_ROWS], "X[{i}, {e}]", 1)
    yield Family("input", a.X.T, "X[{e}, {i}]", 1, whole="()")
    yield _numbered("singular", a.singular_values, "σ_{i}", 1 if a.is_svd else 2)
    yield Family("score", scores, "z_{i}", 1, "sign", by_component=True, whole="Z")
    if not a.is_svd:
        yield _numbered("scatter", a.singular_values**2, "σ_{i}^2", 4)
        yield Family("scatter", (a.Xc.T @ a.Xc)[None], "Xc^T Xc", 1)
    if n <= limits.INFERRED_COMPONENTS:
        rank = np.count_nonzero(a.eigenvalues)
        left = np.vstack([scores[:rank] / a.singular_values[:rank, None], np.linalg.svd(a.Xc)[0].T[rank:]])
        yield Family("left", left, "u_{i}", 2, "length", by_component=True, whole="U")
        yield Family("outer", (a.Xc @ a.Xc.T)[None], "Xc Xc^T", 1)
    if n <= limits.INFERRED_ROWS and d <= limits.INFERRED_COMPONENTS and np.count_nonzero(a.eigenvalues) > 1:
        layers = scores[:, :, None] * a.directions[:, None, :]
        yield Family("approximation", layers, "z_{i} v_{i}^T", 2, by_component=True)
        if np.count_nonzero(a.eigenvalues) > 2:
            yield Family("approximation", layers[:2].sum(axis=0)[None], "z_1 v_1^T + z_2 v_2^T", 2)
        if a.conventions.center and not a.conventions.standardize:
            yield Family(
                "approximation", (layers[0] + a.X.mean(axis=0))[None], "z_1 v_1^T + ones(n) mean^T", 2
            )


def _of_columns(a: Analysis) -> Iterator[Family]:
    n, means, squares = len(a.X), a.X.mean(axis=0), a.deviations.T @ a.deviations
    is_plain = a.conventions.center and not a.conventions.standardize
    centred = "Xc" if is_plain else "(X - ones(n) mean^T)"
    yield Family("mean", means[None], "mean", 0)
    yield Family("mean", means, "mean_{i}", 2)
    yield Family("mean", np.tile(means, (min(n, limits.INFERRED_ROWS + 1), 1))[None], "ones(n) mean^T", 2)
    yield Family("sum", n * means, "n mean_{i}", 5)
    yield _entries("scatter", squares, f"({centred}^T {centred})[{{i}}, {{j}}]", 5)
    for ddof, divisor in ((1, "(n - 1)"), (0, "n")):
        variances, cost = np.diag(squares) / (n - ddof), 3 + (ddof != a.conventions.ddof)
        variance = f"({centred}^T {centred})[{{i}}, {{i}}]/{divisor}"
        if is_plain and ddof == a.conventions.ddof:
            variance = "C[{i}, {i}]"
        for role, values, name in (
            ("variance", variances, variance),
            ("std", variances**0.5, f"sqrt({variance})"),
        ):
            yield Family(role, values, name, cost + (role == "variance" and not is_plain))
            yield Family(role, values[None], name.replace("{i}", "{e}"), cost - 2)


def _of_samples(a: Analysis) -> Iterator[Family]:
    tables = [(a.Xc, "Xc")] + [(a.deviations, "(X - ones(n) mean^T)")] * bool(a.conventions.standardize)
    for table, name in tables:
        yield Family("centred", table[None], name, 0)
        yield Family("centred", table[: limits.INFERRED_ROWS], name + "[{i}, {e}]", 2)
        yield Family("centred", table.T, name + "[{e}, {i}]", 1, whole="()")
        yield _entries("centred", table, name + "[{i}, {j}]", 4)
    if a.X.shape[1] <= 4 and len(a.X) <= limits.INFERRED_ROWS:
        pairs = list(combinations_with_replacement(range(1, a.X.shape[1] + 1), 2))
        products = np.array([a.deviations[:, i - 1] * a.deviations[:, j - 1] for i, j in pairs])
        yield Family("product", products, f"{name}[{{e}}, {{i}}] × {name}[{{e}}, {{j}}]", 2, pairs=pairs)
    scores = a.directions @ a.Xc.T
    yield Family("score", scores.T[: limits.INFERRED_ROWS], "z_{e}[{i}]", 2, "signs")
    yield _entries("score", scores.T[:, :3], "z_{j}[{i}]", 4, is_free=True)
    if not a.conventions.standardize:  # many authors project the points as they are
        raw = a.directions @ a.X.T
        yield Family("score", raw, "X v_{i}", 3, "sign", by_component=True, whole="()")
        yield Family("score", raw.T[: limits.INFERRED_ROWS], "(X v_{e})[{i}]", 3, "signs")
        yield _entries("score", raw.T[:, :3], "(X v_{j})[{i}]", 5, is_free=True)
