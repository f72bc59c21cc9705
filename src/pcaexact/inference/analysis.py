"""The PCA of a possible given in floats, under each convention that an author may follow."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from pcaexact import limits
from pcaexact.inference.printed.estimates import Floats
from pcaexact.problem.statement import Standardize

TableKind = Literal["data", "matrix", "eigenvalues"]


class Conventions(NamedTuple):
    kind: TableKind
    center: bool = True
    ddof: int = 1
    standardize: Standardize = False
    is_transposed: bool = False
    """Whether the samples are printed as columns."""
    cost: float = 0
    """In bits: a rare convention needs more evidence."""


def conventions_for(table: Floats, kind: TableKind, stated: Mapping[str, object]) -> Iterator[Conventions]:
    """The usual ones first. Those that contradict what a comment states are left out."""
    if kind != "data":
        if table.shape[1] > limits.COLUMNS:
            return
        yield from (
            Conventions(kind, standardize=scaled, cost=3 * scaled)
            for scaled in (False, True)
            if bool(stated.get("standardize", scaled)) == scaled
            and (
                not scaled
                or (kind == "matrix" and np.triu(table, 1).any() and np.linalg.eigvalsh(table)[0] > 0)
            )
        )
        return
    for is_transposed in (False, True):
        samples = table.T if is_transposed else table
        if stated.get("samples", "columns" if is_transposed else "rows") != (
            "columns" if is_transposed else "rows"
        ):
            continue
        n, d = samples.shape
        if d > limits.INFERRED_COLUMNS:
            continue
        for options in _for_samples(samples, stated):
            is_odd = d > n if options.center or options.ddof < n - 1 else is_transposed
            yield options._replace(
                is_transposed=is_transposed, cost=options.cost + 2 * is_odd + is_transposed / 2
            )


def _for_samples(samples: Floats, stated: Mapping[str, object]) -> Iterator[Conventions]:
    n, d = samples.shape
    usual = [
        Conventions("data"),
        Conventions("data", ddof=0, cost=0.5),
        Conventions("data", standardize=True, cost=2),
        Conventions("data", standardize="population", cost=2.2),
        Conventions("data", ddof=0, standardize=True, cost=2.4),
        Conventions(
            "data", center=False, ddof=n - 1, cost=-0.1 if n <= 4 else 1
        ),  # the SVD of the table itself
        Conventions("data", ddof=n - 1, cost=3),
        Conventions("data", center=False, cost=3),
        Conventions("data", center=False, ddof=0, cost=3),
    ]
    seen, is_symmetric = set(), n == d and (samples == samples.T).all()
    fixed = {key: stated[key] for key in stated if key in Conventions._fields}
    may_be_samples = d <= max(2 * n, 4) or "samples" in stated
    for options in (options._replace(**fixed) for options in usual):  # type: ignore[arg-type]
        is_svd = not options.center and options.ddof == n - 1
        if is_symmetric and not (options.center or is_svd or fixed):
            continue
        is_possible = options.ddof < n and not (
            options.standardize and (n < 3 or not samples.std(axis=0).all())
        )
        if options[:4] not in seen and is_possible and (is_svd or may_be_samples):
            seen.add(options[:4])
            yield options


@dataclass(frozen=True, eq=False)
class Analysis:
    table: Floats
    conventions: Conventions

    @cached_property
    def X(self) -> Floats:
        return self.table.T if self.conventions.is_transposed else self.table

    @property
    def is_svd(self) -> bool:
        options = self.conventions
        return options.kind == "data" and not options.center and options.ddof == len(self.X) - 1

    @cached_property
    def deviations(self) -> Floats:
        return np.asarray(self.X - self.X.mean(axis=0))

    @cached_property
    def Xc(self) -> Floats:
        options = self.conventions
        centred = self.deviations if options.center else self.X
        ddof = 0 if options.standardize == "population" else options.ddof
        return np.asarray(centred / self.X.std(axis=0, ddof=ddof)) if options.standardize else centred

    @cached_property
    def C(self) -> Floats:
        options = self.conventions
        if options.kind == "data":
            return np.asarray(self.Xc.T @ self.Xc / (len(self.X) - options.ddof))
        if options.kind == "eigenvalues":
            return np.diag(self.table[0])
        return correlations(self.table) if options.standardize else self.table

    @cached_property
    def _eigen(self) -> tuple[Floats, Floats]:
        values, vectors = np.linalg.eigh(self.C)
        return np.where(abs(values) > 1e-13 * abs(values).max(), values, 0)[::-1], vectors.T[::-1]

    @property
    def eigenvalues(self) -> Floats:
        return self._eigen[0]

    @property
    def directions(self) -> Floats:
        """One in each row."""
        return self._eigen[1]

    @cached_property
    def shares(self) -> Floats:
        """None where an eigenvalue is negative."""
        values = self.eigenvalues
        return values / values.sum() if values[-1] >= 0 and values[0] > 0 else values[:0]

    @cached_property
    def singular_values(self) -> Floats:
        return np.sqrt(abs(self.eigenvalues) * (len(self.X) - self.conventions.ddof))

    @cached_property
    def main_values(self) -> Floats:
        """The sizes of the numbers that a worked example is most likely to print, sorted."""
        shares = np.concatenate([self.shares, self.shares.cumsum()])
        parts = [
            self.eigenvalues,
            np.sqrt(abs(self.eigenvalues)),
            shares,
            100 * shares,
            self.C,
            self.directions,
        ]
        if self.conventions.kind == "data":
            head = self.Xc[:50]
            scores, sizes = head @ self.directions.T, self.singular_values
            parts += [sizes, self.X.mean(axis=0), head, scores, scores[:, sizes > 0] / sizes[sizes > 0]]
        return np.sort(abs(np.concatenate([part.ravel() for part in parts])))


def correlations(covariance: Floats) -> Floats:
    sizes = np.sqrt(abs(np.diag(covariance)))
    return np.asarray(covariance / np.outer(sizes, sizes).clip(1e-300))
