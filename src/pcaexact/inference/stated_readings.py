"""A reading as a problem, with the comment that declares it; and a declared given as floats."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from flint import fmpq

from pcaexact import limits
from pcaexact.errors import InputError, Place
from pcaexact.inference.doubts import ROUNDED_GIVEN
from pcaexact.inference.evidence import CUSTOMARY
from pcaexact.inference.inputs import Input
from pcaexact.inference.printed.estimates import Floats, estimate
from pcaexact.inference.printed.sightings import Sighting
from pcaexact.inference.readings import Reading
from pcaexact.inference.ties import Tie
from pcaexact.language.words import parse_expression
from pcaexact.notation.printer import text
from pcaexact.notation.tree import Mul
from pcaexact.problem.statement import Formulas, Given, Line, Numbers, Problem, Unread

_ASCENDING = "the text numbers the components from the smallest, and the claims below from the largest"
_PLAIN_NAME = re.compile(r"(?![λnIdT](?:$|_)|.*ᵀ)[^\W\d_]{1,12}[\u0300-\u036f]?(?:_[a-zA-Z]+|\^\{\(i\)\})?")
_PLAIN_MEANING = re.compile(r"[^\W\d_]+(?:_i|\^T)?")


def unread_for_size(given: Given) -> Unread | None:
    height, width = given.table.shape
    if height * width <= limits.INFERRED_ENTRIES and (
        width <= limits.INFERRED_COLUMNS or given.kind != "data"
    ):
        return None
    most = f"{limits.INFERRED_ENTRIES:,} entries and {limits.INFERRED_COLUMNS} columns"
    reason = f"values are only sought in data of up to {most}; opt the formulas in with `on`"
    return Unread(given.place, f"a table of {height:,}×{width}", reason)


def declared_input(given: Given) -> Input | None:
    """None where it has parameters, or is too large to be tried under every convention."""
    if unread_for_size(given) or given.table.shape[1] < 2 or (table := _floats(given.table)) is None:
        return None
    if given.kind not in ("data", "eigenvalues") and not np.allclose(table, table.T):
        return None
    return Input(given.kind if given.kind in ("data", "eigenvalues") else "matrix", table, 0 * table, given)


def _floats(table: Numbers | Formulas) -> Floats | None:
    try:
        if isinstance(table, Numbers):
            rows = [
                [int(x) / block.denominator for x in row]
                for block in table.blocks
                for row in block.numerators.tolist()
            ]
        else:
            rows = [[_float(line) for line in row] for row in table.rows]
    except (InputError, OverflowError):
        return None
    return np.array(rows) if (abs(np.array(rows)) < 1e100).all() else None


def _float(line: Line) -> float:
    found = estimate(parse_expression(line.text))
    return float(found.value[0, 0]) if found and found.value.shape == (1, 1) else np.inf


def problem_of(reading: Reading, declared: Problem, ties: Sequence[Tie]) -> Problem:
    """Without claims. They use the built-in names, so only the comment holds the author's."""
    source, options = reading.input.source, reading.pool.analysis.conventions
    if isinstance(source, Sighting):
        given, is_latex = _given_in(source, reading), source.first.page.is_latex
        place, title = given.place, f"the example at line {given.place.line}"
    else:
        given, is_latex = source, declared.place.file.lower().endswith(".tex")
        place, title = declared.place, declared.title or ""
    given = replace(given, center=options.center, ddof=options.ddof, standardize=options.standardize)
    given = replace(given, stated_as="svd" if reading.pool.analysis.is_svd else given.stated_as)
    table = replace(given, order="descending", keep=None, rounded=False, samples="rows")
    authors = _as_the_author_has_it(given, reading, ties)
    comment = _comment(authors, _names(ties) | _texts(declared.names), declared.place.file, is_latex)
    is_new = isinstance(source, Sighting) or given != declared.given or source.csv is not None
    notes = (*given.notes, *[_ASCENDING] * (authors.order == "ascending"))
    return Problem(
        place, title or None, table, notes=notes, is_lenient=True, reading=comment if is_new else None
    )


def _given_in(s: Sighting, reading: Reading) -> Given:
    analysis = reading.pool.analysis
    nodes = (Mul(s.factor.node, entry.node, "×") if s.factor else entry.node for entry in s.entries)
    cells = [Line(text(node), entry.lexeme.place) for node, entry in zip(nodes, s.entries, strict=True)]
    grid = np.arange(len(cells)).reshape(reading.input.table.shape)
    rows = grid.T if analysis.conventions.is_transposed else grid
    table = Formulas(tuple(tuple(cells[index] for index in np.ravel(row)) for row in rows))
    is_named = "covariance" in s.label.roles and analysis.eigenvalues[-1] > 1e-9 * analysis.eigenvalues[0]
    is_covariance = reading.input.kind == "matrix" and (analysis.conventions.standardize or is_named)
    return Given("covariance" if is_covariance else reading.input.kind, table, s.first.place)


def _as_the_author_has_it(given: Given, reading: Reading, ties: Sequence[Tie]) -> Given:
    if not isinstance(reading.input.source, Sighting):
        return given
    last = len(reading.pool.analysis.eigenvalues)
    numbered = [(t.fit.sighting.label.indices, t.fit.member) for t in ties if _is_numbered_eigenvalue(t)]
    is_ascending = (
        bool(numbered) and not reading.pool.has_repeats and all(i == (last - k,) for i, k in numbered)
    )
    return replace(
        given,
        samples="columns"
        if reading.pool.analysis.conventions.is_transposed and not given.stated_as
        else "rows",
        order="ascending" if is_ascending and any(i != (k + 1,) for i, k in numbered) else "descending",
        rounded=any(tie.doubt == ROUNDED_GIVEN for tie in ties),
    )


def _is_numbered_eigenvalue(tie: Tie) -> bool:
    fit = tie.fit
    return (
        fit.agrees
        and fit.family.name == "λ_{i}"
        and bool(fit.sighting.label.symbol and fit.sighting.label.indices)
    )


def _names(ties: Sequence[Tie]) -> dict[str, str]:
    """Each of the author's symbols that stands for one quantity throughout, and is not ours for it."""
    meanings: dict[str, set[str]] = defaultdict(set)
    for fit in (tie.fit for tie in ties if tie.fit.agrees and tie.bits >= CUSTOMARY and not tie.is_withheld):
        name, meaning = fit.sighting.label.symbol, fit.family.name
        if len(fit.parts) > 1:
            is_whole = [part.member for part in fit.parts] == list(range(len(fit.family.values)))
            meaning = fit.family.whole if is_whole else ""
        elif "{i}" in meaning:
            name, count = re.subn(r"_?\d+$|(?<=\^\()\d(?=\)$)", "_i", name)
            name, meaning = name.replace("^(_i)", "^{(i)}"), meaning.replace("{i}", "i") * count
        is_turned = fit.is_transposed != (f"{name}ᵀ" in fit.sighting.label.names)
        meanings[name].add(meaning + "^T" * (is_turned and len(fit.parts) > 1 and fit.family.by_component))
    found = {name: meaning for name, (meaning, *others) in meanings.items() if not others}
    return {
        name: meaning
        for name, meaning in found.items()
        if _PLAIN_NAME.fullmatch(name) and _PLAIN_MEANING.fullmatch(meaning) and name != meaning
    }


def _texts(lines: Mapping[str, Line]) -> dict[str, str]:
    return {name: line.text for name, line in lines.items()}


def _comment(given: Given, names: Mapping[str, str], file: str, is_latex: bool) -> str:
    usual = Given(given.kind, given.table, Place(""))
    keys = ("center", "ddof") * (given.key != "svd") + ("standardize", "samples", "order", "keep", "rounded")
    lines = ["given:", f"  {given.key}: {_table_text(given, file)}"]
    lines += [
        f"  {key}: {str(value).lower()}"
        for key in keys
        if (value := getattr(given, key)) != getattr(usual, key)
    ]
    if names:
        lines.append(
            f"names: {{{', '.join(f'{quoted(name)}: {quoted(meaning)}' for name, meaning in names.items())}}}"
        )
    return as_comment(lines, is_latex)


def as_comment(lines: Sequence[str], is_latex: bool) -> str:
    if is_latex:
        return "\n".join(f"% {line}" for line in ("pcaexact", *lines))
    return "\n".join(("<!-- pcaexact", *lines, "-->"))


def quoted(word: str) -> str:
    return (
        word if re.fullmatch(r"[\w^\u0300-\u036f]+(?:\(\w\))?", word) else "'" + word.replace("'", "''") + "'"
    )


def _table_text(given: Given, file: str) -> str:
    if given.csv:
        return quoted(os.path.relpath(given.csv, Path(file).parent))
    if isinstance(given.table, Formulas):
        cells = [[line.text for line in row] for row in given.table.rows]
    else:
        cells = [list(row) for row in given.table.spelled] or [
            [str(fmpq(x, block.denominator)) for x in row]
            for block in given.table.blocks
            for row in block.numerators.tolist()
        ]
    rows = [
        f"[{', '.join(row)}]" for row in (zip(*cells, strict=True) if given.samples == "columns" else cells)
    ]
    return rows[0] if given.kind == "eigenvalues" else f"[{', '.join(rows)}]"
