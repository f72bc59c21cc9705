"""The usual formula for each quantity, with numbers in place of its letters, and with its result."""

from collections.abc import Iterable, Iterator, Sequence

from flint import fmpq

from pcaexact.exact.algebraic import ONE
from pcaexact.exact.closed_forms import listed_roots
from pcaexact.exact.matrix import Matrix, Value, are_equal, entries_of
from pcaexact.exact.polynomial import Polynomial
from pcaexact.exact.scalars import absolute, is_zero
from pcaexact.exact.vectors import primitive, scaled
from pcaexact.grading.typed.expectation import family_and_component
from pcaexact.grading.typed.sides import value_of
from pcaexact.language.words import parse_expression
from pcaexact.model import quantities as q
from pcaexact.model.given_evaluator import GivenEvaluator
from pcaexact.notation.printer import text
from pcaexact.notation.tree import Call, Claim, Node, Relation
from pcaexact.notation.values import decimal_text, short_text

_WORKING_DIGITS, _RESULT_DIGITS = 5, 4
_LARGEST_WHOLE_ENTRY = 30


class Filler:
    """A student who works `in_decimals` is answered in decimals."""

    def __init__(self, evaluator: GivenEvaluator, in_decimals: bool) -> None:
        self.evaluator, self.model, self.in_decimals = evaluator, evaluator.model, in_decimals

    def undoings(self, mistake: str, typed: Value) -> Iterator[Claim]:
        """What may undo a mistake. The caller keeps one that does."""
        m, answer = self.model, f"({self._shown(typed)})"
        count = q.divisor(m, "covariance") if q.setup(m).kind == "data" else 1
        arithmetic = {
            "divisor": [f"{count + 1}/{count} × {answer}", f"{count - 1}/{count} × {answer}"],
            "undivided": [f"{answer}/{count}"],
            "not-normalized": [self._normalized(typed)],
            "deviation-as-variance": [f"{answer}^2"],
            "sigma-as-variance": [f"{answer}/{count}", f"{answer}^2/{count}"],
            "mean-not-restored": [f"{answer} + {self._origin()}"],
        }
        return map(self._worked, arithmetic.get(mistake, ()))

    def lines(self, asked: Node) -> list[Claim]:
        m, (name, i) = self.model, family_and_component(asked)
        if name in ("eigenvalues", "lambda") and q.setup(m).kind != "eigenvalues":
            return self._roots()
        if name in ("v", "V"):
            return [line for k in ([i] if i else range(1, q.d(m) + 1)) for line in self._direction(k)]
        arguments = list(map(text, asked.arguments)) if isinstance(asked, Call) else []
        arithmetic = (
            self._of_data(name) or self._of_shares(name, i, arguments) or self._of_rest(name, i, arguments)
        )
        return [
            line for line in map(self._worked, filter(None, [arithmetic])) if line.terms[0] != line.terms[1]
        ]

    def _of_data(self, name: str) -> str:
        m, shown = self.model, self._shown
        match name:
            case "mean":
                sums = (" + ".join(map(shown, column)) for column in q.samples(m).matrix.columns)
                return _listed(f"({total.replace('+ -', '- ')})/{q.n(m)}" for total in sums)
            case "std":
                count = q.divisor(m, "deviation")
                return _listed(f"√({shown(x * x * count)}/{count})" for x in q.std(m))
            case "Xc":
                rows = (zip(row, q.origin(m), strict=True) for row in q.samples(m).matrix.rows)
                differences = _grid([f"{shown(x)} - ({shown(mean)})" for x, mean in row] for row in rows)
                return differences if q.setup(m).center else ""
            case "C":
                return f"1/{q.divisor(m, 'covariance')} × {self._of('Xc^T')} {self._of('Xc')}"
            case "charpoly":
                shifted = [[shown(-x) for x in row] for row in q.C(m).rows]
                for k, x in enumerate(q.C(m).diagonal):
                    shifted[k][k] = f"λ - ({shown(x)})"
                return f"det({_grid(shifted)})"
        return ""

    def _of_shares(self, name: str, i: int | None, arguments: Sequence[str]) -> str:
        d = q.d(self.model)

        def added(first: int, last: int) -> str:
            return "(" + (" + ".join(self._of(f"λ_{k}") for k in range(first, last + 1)) or "0") + ")"

        match name:
            case "EVR":
                return f"{self._of(f'λ_{i}' if i else 'eigenvalues')}/{added(1, d)}"
            case "cumEVR" if i:
                return f"{added(1, i)}/{added(1, d)}"
            case "cumEVR" | "components" if not q.setup(self.model).is_ascending:
                sums = (self._shown(value_of(parse_expression(added(1, k + 1)))) for k in range(d))
                return f"{_listed(sums)}/{added(1, d)}"
            case "loss":
                return added(int(arguments[0]) + 1, d)
        return ""

    def _of_rest(self, name: str, i: int | None, arguments: Sequence[str]) -> str:
        of, point = self._of, arguments[0] if arguments else ""
        match name:
            case "score":
                return f"({of(point)} - {self._origin()}) · {of(f'v_{i}')}"
            case "z" | "Z":
                return f"{of('Xc')} {of(f'v_{i}' if i else 'V')}"
            case "reconstruct":
                kept = (
                    f"{of(f'score({point}, {k + 1})')} × {of(f'v_{k + 1}')}" for k in range(int(arguments[1]))
                )
                return " + ".join([self._origin(), *kept])
            case "residual":
                return f"{of(point)} - {of(f'reconstruct({point}, {arguments[1]})')}"
            case "sigma":
                return f"√({q.divisor(self.model, 'covariance')} × {of(f'λ_{i}')})"
            case "u":
                return f"1/{of(f'σ_{i}')} × {of('Xc')} {of(f'v_{i}')}"
            case "loading":
                return f"√{of(f'λ_{i}')} × {of(f'v_{i}')}"
            case "pca_slope":
                return f"{of('v_1[2]')}/{of('v_1[1]')}"
            case "ols_slope":
                return f"{of('C[1, 2]')}/{of('C[1, 1]')}"
        return ""

    def _roots(self) -> list[Claim]:
        coefficients = q.charpoly(self.model)
        equation = _stated(self._shown(Polynomial(coefficients)), "0", is_exact=True)
        if len(coefficients) == 3:
            constant, trace = self._shown(coefficients[0]), self._shown(-coefficients[1])
            return [equation, self._worked(f"({trace} ± √(({trace})^2 - 4 × ({constant})))/2")]
        roots = self._shown(Matrix.column_of(listed_roots(coefficients)), _RESULT_DIGITS)
        return [equation, _stated("λ", roots, is_exact="." not in roots)]

    def _direction(self, i: int) -> list[Claim]:
        """A wrong eigenvalue has no eigenvector, so this takes the one that belongs to the student's C."""
        m = self.model
        shifted = q.C(m) - Matrix.diagonal_of([q.spectrum(m).values[q.place(m, i)]] * q.d(m))
        entries = primitive(q.direction.define(m, i))
        if not all(isinstance(x, fmpq) and abs(x) <= _LARGEST_WHOLE_ENTRY for x in entries):
            entries = scaled(entries, ONE / absolute(next(x for x in entries if not is_zero(x))))
        vector = Matrix.column_of(scaled(entries, q.chosen_sign(m, "v", i)))
        product, zero = f"{self._shown(shifted)} {self._shown(vector)}", _listed("0" * q.d(m))
        return [_stated(product, zero, is_exact="." not in product), self._worked(self._normalized(vector))]

    def _of(self, notation: str) -> str:
        return f"({self._shown(self.evaluator.value(parse_expression(notation)))})"

    def _origin(self) -> str:
        return self._shown(Matrix.column_of(q.origin(self.model)))

    def _normalized(self, vector: Value) -> str:
        return f"{self._shown(vector)}/√({' + '.join(f'({self._shown(x)})^2' for x in entries_of(vector))})"

    def _shown(self, value: Value, digits: int = _WORKING_DIGITS) -> str:
        return (decimal_text if self.in_decimals else short_text)(value, digits)

    def _worked(self, arithmetic: str) -> Claim:
        value = value_of(parse_expression(arithmetic))
        result = (decimal_text if "." in arithmetic else self._shown)(value, _RESULT_DIGITS)
        return _stated(arithmetic, result, is_exact=are_equal(value_of(parse_expression(result)), value))


def _stated(left: str, right: str, *, is_exact: bool) -> Claim:
    sides = parse_expression(left), parse_expression(right)
    return Claim(sides, (Relation.EQUAL if is_exact else Relation.APPROX,))


def _listed(entries: Iterable[str]) -> str:
    return f"({', '.join(entries)})"


def _grid(rows: Iterable[Sequence[str]]) -> str:
    return "[" + ", ".join(f"[{', '.join(row)}]" for row in rows) + "]"
