"""What `ask` asks: each question's value, the steps that it needs, and its answer."""

from collections.abc import Iterator
from functools import partial

from pcaexact import limits
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.matrix import Matrix, Value, entries_of
from pcaexact.exact.polynomial import Polynomial
from pcaexact.language.declarations import Declarations
from pcaexact.language.given_names import numbered
from pcaexact.model import quantities as q
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.notation.printer import text
from pcaexact.notation.tree import Call, Name, Node
from pcaexact.problem.statement import Line
from pcaexact.teach.solution.digits import DIGITS, is_rounded, percent
from pcaexact.teach.solution.lines import Ending, chain
from pcaexact.teach.solution.pen import column, has_letters
from pcaexact.teach.solution.steps import Part, said
from pcaexact.teach.solution.tree_builders import added, laid_out, node
from pcaexact.teach.solution.work import Question, Work, is_by_hand, unless_open

_MOST_SEARCHED = 12


def question_of(line: Line, declarations: Declarations, evaluator: GivenEvaluator) -> Question:
    expression = declarations.expression(line)
    plain = GivenEvaluator(evaluator.model, evaluator.scope)
    try:
        value = evaluator.value(expression)
        # A student has no shortcut for what holds in every PCA, such as VᵀV = I.
        has_matrix = q.setup(evaluator.model).kind != "eigenvalues"
        student = plain if has_matrix and is_by_hand(evaluator.model) else evaluator
        with evaluator.model.recording() as reads:
            student.value(expression)
    except InputError as error:
        if declarations.symbols:
            return Question(expression, error, frozenset())
        raise error.locate(line.place, line.text) from None
    except Undecided as error:
        if not declarations.symbols:
            raise
        return Question(expression, error, frozenset([q.C, q.spectrum]))
    return Question(expression, value, frozenset(reads))


def answers(w: Work) -> Iterator[Part]:
    for question in w.questions:
        what, value = question.expression, question.value
        if isinstance(value, InputError):
            yield said("answers.none", what=what, cause=value.cause)
        elif isinstance(value, Undecided) or (has_letters(value) and w.pen.readable(value) is None):
            yield said("answers.unsolved", what=what)
        elif isinstance(value, Matrix) and (shape := value.shape)[0] * shape[1] > limits.ANSWER_ENTRIES:
            yield said("answers.large", what=what, rows=f"{shape[0]:,}", columns=shape[1], typed=text(what))
        else:
            working: list[Node | None] = unless_open(partial(_working, w, what), [])
            yield chain([what, *working], _ending(w, what, value))


def _family(expression: Node) -> str:
    return expression.name.partition("_")[0] if isinstance(expression, Name) else ""


def _ending(w: Work, expression: Node, value: Value) -> Ending:
    family, small = _family(expression), is_by_hand(w.m) and len(entries_of(value)) <= _MOST_SEARCHED
    if family in ("EVR", "cumEVR") and not has_letters(value):
        if not isinstance(value, Matrix):
            return w.pen.share(value)
        shares = laid_out([[percent(x)] for x in value.entries])
        form = w.pen.neat(value)
        return [form, shares] if form and is_rounded(shares) else [shares]
    form = None
    if family == "v" and isinstance(expression, Name) and (found := numbered(expression.name)):
        form = w.pen.unit(w.direction(found[1]))
    form = form or w.pen.readable(value, search=small)
    return w.pen.ending(
        value,
        form,
        digits=None if isinstance(value, Polynomial) else DIGITS,
        unit=family in ("v", "u", "V", "U"),
    )


def _working(w: Work, expression: Node) -> list[Node | None]:
    """The working for a quantity that has no step of its own."""
    m, pen = w.m, w.pen
    match expression if is_by_hand(m) else None:
        case Name("ols_slope") if not w.only_factors:
            return [node("C[1, 2]/C[1, 1]"), pen.fill("{a}/{b}", a=q.C(m)[0, 1], b=q.C(m)[0, 0])]
        case Name("pca_slope"):
            i = w.ranked[0]
            run, rise = w.direction(i) if pen.unit(w.direction(i)) else q.v(m, i)
            return [node("v_{i}[2]/v_{i}[1]", i=i), pen.fill("{rise}/{run}", rise=rise, run=run)]
        case Name(name) if (found := numbered(name)) and found[0] == "loading":
            i = found[1]
            numbers = pen.fill("√{value} × {v}", value=q.eigenvalue(m, i), v=column(q.v(m, i)))
            return [node("√(λ_{i}) v_{i}", i=i), numbers]
        case Name("whitened") if q.rank(m) == w.d:
            return [node("Z √(Λ)^-1")]
        case Call("variance", (direction,)) if w.d > 1:
            vector = Matrix.column_of(entries_of(w.evaluator.value(direction)))
            top, bottom = (vector.T @ q.C(m) @ vector)[0, 0], (vector.T @ vector)[0, 0]
            formula = pen.fill("({w}^T C {w})/({w}^T {w})", w=vector)
            return [formula, pen.fill("{top}/{bottom}", top=top, bottom=bottom)]
        case Call("loss", (count,)):
            k = next(k for k in range(w.d + 1) if w.evaluator.value(count) == k)
            dropped = w.ranked[k:]
            return [
                added([node("λ_{i}", i=i) for i in dropped]),
                pen.sum([q.eigenvalue(m, i) for i in dropped]),
            ]
        case Call("residual", (point, count)):
            x = column(entries_of(w.evaluator.value(point)))
            rebuilt = w.evaluator.value(Call("reconstruct", (point, count)))
            return [pen.fill("{x} - {rebuilt}", x=x, rebuilt=rebuilt)]
    return []
