"""A template, read and checked: what every exercise of a batch must be like."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pcaexact import limits
from pcaexact.errors import InputError, Place
from pcaexact.exercises.exercise import Style, points_for
from pcaexact.exercises.settings import Settings, one_of, whole_range
from pcaexact.language.declarations import declarations_of
from pcaexact.notation.tree import Call, Name, Number, Relation, walk
from pcaexact.problem.statement import Given, GivenKind, Line, Numbers, Problem, Standardize

ALLOWABLE = ("diagonal", "zero-mean", "fractional-mean", "coincidences")
_DEFAULT_ENTRIES = {"data": (-9, 9), "covariance": (-30, 30), "matrix": (-20, 20), "eigenvalues": (0, 40)}
_MEASUREMENTS = (1, 20)
"""Columns with names hold heights, prices and the like, which are not negative."""
_DEFAULT_ASK = {
    "data": ("mean", "C", "eigenvalues", "v_1", "EVR_1"),
    "covariance": ("eigenvalues", "v_1", "EVR_1"),
    "matrix": ("eigenvalues", "v_1"),
    "eigenvalues": ("EVR", "components(90%)"),
}


class Shape(NamedTuple):
    n: int
    """0 where no data are given."""
    d: int
    rank: int
    tied: bool
    """Whether two eigenvalues that are not zero are equal."""


@dataclass(frozen=True)
class Template:
    problem: Problem
    """What the exercises share: the title, `ask`, `let` and the points. Its `given` has an empty table."""
    kind: GivenKind
    shapes: tuple[Shape, ...]
    low: int
    high: int
    shifts: tuple[int, ...]
    """Where each column has a range of its own: what is added to it once the table is made."""
    eigenvalues: str
    center: bool
    ddof: int
    standardize: Standardize
    require: tuple[Line, ...]
    difficulty: str
    style: Style
    allow: frozenset[str]
    words: frozenset[str]
    """The names and functions in `ask`, `require` and `let`, without their subscripts."""
    required_words: frozenset[str]
    places: Mapping[str, Place]

    def place(self, *names: str) -> Place:
        """Where the first of these keys that the template has is written."""
        return next((self.places[name] for name in names if name in self.places), self.problem.place)

    @property
    def is_semidefinite(self) -> bool:
        shares = {"EVR", "cumEVR", "components", "loading", "psd"}
        return self.kind != "matrix" or not shares.isdisjoint(self.words)


def template_from(problem: Problem, overrides: Mapping[str, str] | None = None) -> Template:
    """`overrides` replace keys of `generate`."""
    if problem.generate is None:
        raise InputError(
            "a template needs `generate`", problem.place, hint="`pcaexact new` lists some to copy"
        )
    for name in ("given", "claims", "assume", "options", "working", "slip"):
        if getattr(problem, name):
            hint = "conditions go in `require`, under `generate`" if name in ("claims", "assume") else ""
            raise InputError(f"a template cannot have its own `{name}`", problem.place, hint=hint)
    settings = Settings(problem, overrides or {})
    kind, style = settings.word("given"), settings.word("style")
    given = Given(kind, Numbers(()), problem.place, columns=_columns(settings), **settings.options(kind))
    ask = problem.ask or tuple(Line(text, problem.place) for text in _DEFAULT_ASK[kind])
    if len(ask) > limits.LETTERED:
        raise InputError(f"an exercise has at most {limits.LETTERED} parts", ask[limits.LETTERED].place)
    if style == "slip" and len(problem.points) > 1:  # one question, worth the whole exercise
        total = sum(points_for(problem.points, len(ask)))
        problem = replace(problem, points=(Line(f"{float(total):g}", problem.points[0].place),))
    points_for(problem.points, len(ask))
    shared = replace(problem, given=given, ask=ask, generate=None)
    low, high, shifts = _entries(settings, given)
    shapes, require = _shapes(settings, given, len(given.columns or shifts)), settings.lines("require")
    allow = {one_of(line.text, ALLOWABLE, "allow", line.place) for line in settings.lines("allow")}
    if kind == "eigenvalues" or all(shape.d == 2 and shape.tied for shape in shapes):
        allow.add("diagonal")  # nothing else fits
    allow |= _asked_for(shared, require)
    template = Template(
        shared,
        kind,
        shapes,
        low,
        high,
        shifts,
        settings.word("eigenvalues"),
        given.center,
        given.ddof,
        given.standardize,
        require,
        settings.word("difficulty"),
        style,
        frozenset(allow),
        _words_in(shared, require),
        _words_in(replace(shared, ask=()), require),
        {name: setting.place for name, setting in settings.written.items()},
    )
    _refuse_impossible(template)
    return template


def _columns(settings: Settings) -> tuple[str, ...]:
    names = tuple(line.text for line in settings.lines("columns"))
    if names and settings.word("given") not in ("data", "covariance"):
        raise InputError("only `data` and `covariance` have `columns` to name", settings.place("columns"))
    if len(set(names)) < len(names):
        raise InputError("`columns` must name each column once", settings.place("columns"))
    return names


def _entries(settings: Settings, given: Given) -> tuple[int, int, tuple[int, ...]]:
    """Centring takes any shift away again, so columns are made in the narrowest range, and then moved."""
    lines, place = settings.lines("entries"), settings.place("entries")
    ranges = [whole_range(line, "entries", -limits.TEMPLATE_ENTRY, limits.TEMPLATE_ENTRY) for line in lines]
    if len(ranges) < 2:
        usual = _MEASUREMENTS if given.columns and given.kind == "data" else _DEFAULT_ENTRIES[given.kind]
        return *(ranges[0] if ranges else usual), ()
    if not (width := min(high - low for low, high in ranges)):
        raise InputError("`entries` cannot be a list of numbers", place, hint="write a range, such as 1..5")
    if given.kind != "data" or not given.center:
        raise InputError("only data that are centred can have a range for each column", place)
    if given.columns and len(given.columns) != len(ranges):
        raise InputError(f"`entries` has {len(ranges)} ranges, for {len(given.columns)} columns", place)
    return 0, width, tuple((low + high - width) // 2 for low, high in ranges)


def _words_in(problem: Problem, require: Sequence[Line]) -> frozenset[str]:
    declarations = declarations_of(problem)
    for symbol in declarations.symbols.values():
        raise InputError("in a template, `let` can only abbreviate an expression", symbol.line.place)
    trees = [
        *map(declarations.expression, problem.ask),
        *(term for line in require for term in declarations.claim(line).terms),
        *(abbreviation.expression for abbreviation in declarations.abbreviations.values()),
    ]
    nodes = [node for tree in trees for node in walk(tree)]
    names = {node.name.partition("_")[0] for node in nodes if isinstance(node, Name)}
    return frozenset(names | {node.function for node in nodes if isinstance(node, Call)})


def _asked_for(problem: Problem, require: Sequence[Line]) -> set[str]:
    """The trivial cases that a requirement such as `mean = 0` or `C[1, 2] = 0` may call for."""
    trivia, declarations = set(), declarations_of(problem)
    for line in require:
        claim = declarations.claim(line)
        numbers = [node.value for node in walk(claim.terms[-1]) if isinstance(node, Number)]
        if claim.relations == (Relation.EQUAL,) and numbers and not any(numbers):
            words = _words_in(replace(problem, ask=()), [line])
            trivia |= {"zero-mean"} if "mean" in words else {"diagonal"} if words == {"C"} else set()
    return trivia


def _shapes(settings: Settings, given: Given, listed: int) -> tuple[Shape, ...]:
    """Every size that can have the spectrum. Where none can, the first reason is the error."""
    is_list = given.kind == "eigenvalues"
    usual = listed or (4 if is_list else 2)
    widths = settings.span(
        "d", (usual, usual), 2, limits.TEMPLATE_EIGENVALUES if is_list else limits.TEMPLATE_COLUMNS
    )
    if listed and (widths != (listed, listed) or not 2 <= listed <= limits.TEMPLATE_COLUMNS):
        allowed = f"between 2 and {limits.TEMPLATE_COLUMNS}"
        cause = f"{listed} columns are listed, which must agree with `d` and lie {allowed}"
        raise InputError(cause, settings.place("columns" if given.columns else "entries"))
    heights = settings.span("n", (widths[1] + 3,) * 2, 1 + given.center, limits.TEMPLATE_ROWS)
    ranks = settings.span("rank", (0, 0), 1, widths[1])
    shapes, errors = [], []
    for d in range(widths[0], widths[1] + 1):
        for n in range(heights[0], heights[1] + 1) if given.kind == "data" else [0]:
            for rank in range(ranks[0], min(ranks[1], d) + 1):
                try:
                    shapes.append(_shape(settings, given, n, d, rank))
                except InputError as error:
                    errors.append(error)
    if not shapes:
        raise errors[-1]
    if not ranks[0] and settings.word("spectrum") != "singular":  # no zero that was not asked for
        shapes = [shape for shape in shapes if shape.rank == shape.d] or shapes
    return tuple([shape for shape in shapes if shape.n - given.ddof != 1] or shapes)  # else C = XcᵀXc


def _shape(settings: Settings, given: Given, n: int, d: int, rank: int) -> Shape:
    """A `rank` of 0 stands for the highest that fits."""
    spectrum = settings.word("spectrum")
    room = min(n - given.center, d) if n else d  # centring costs one dimension
    if n and n <= given.ddof:
        raise InputError(f"`n` must be more than `ddof`, which is {given.ddof}", settings.place("n"))
    if rank > room:
        raise InputError(f"{n} samples cannot have rank {rank}", settings.place("rank"), hint="raise `n`")
    if rank == d and spectrum == "singular":
        raise InputError("a singular spectrum needs a `rank` below `d`", settings.place("rank"))
    rank = rank or min(room, d - (spectrum == "singular"))
    loosen = "raise `n`" if rank == room < d else "raise `d` or `rank`"
    if spectrum == "distinct" and "spectrum" in settings.written and d - rank > 1:
        cause = (
            f"with rank {rank} and {d} columns the eigenvalue 0 is repeated, so the spectrum is not distinct"
        )
        raise InputError(cause, settings.place("spectrum"), hint=f"{loosen}, or use `spectrum: singular`")
    tied = spectrum == "repeated" and d - rank < 2
    if tied and rank < 2:
        raise InputError("rank 1 leaves no eigenvalue to repeat", settings.place("spectrum"), hint=loosen)
    if settings.word("eigenvalues") == "surd" and rank < 2 + 2 * tied:
        cause = (
            f"surd eigenvalues come in pairs a ± √b, and a {spectrum} spectrum "
            f"of rank {rank} has no room for a pair"
        )
        hint = f"{loosen}, or change `eigenvalues` or `spectrum`"
        raise InputError(cause, settings.place("eigenvalues"), hint=hint)
    return Shape(n, d, rank, tied)


def _refuse_impossible(t: Template) -> None:
    if t.kind in ("covariance", "eigenvalues") and t.high < 1:
        raise InputError("variances are positive, so `entries` must reach above 0", t.place("entries"))
    if t.kind == "eigenvalues" and t.eigenvalues == "surd":
        cause = "the given eigenvalues are the integers in `entries`, so they cannot be surds"
        raise InputError(cause, t.place("eigenvalues"), hint="use `eigenvalues: integer`, or `given: matrix`")
    if t.kind == "eigenvalues" and t.low > 0 and all(shape.rank < shape.d for shape in t.shapes):
        raise InputError("a singular spectrum has a 0, so `entries` must start at 0", t.place("entries"))
    is_correlation = t.standardize and t.center and (t.standardize is True or t.ddof == 0)
    has_full_rank = all(shape.rank == shape.d for shape in t.shapes)
    if is_correlation and t.eigenvalues == "integer" and has_full_rank and "diagonal" not in t.allow:
        cause = "a correlation matrix has trace d, so only I has positive integer eigenvalues"
        raise InputError(cause, t.place("eigenvalues"), hint="use `eigenvalues: rational`")
