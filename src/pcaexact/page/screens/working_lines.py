"""Lines as they are written on paper, judged in order."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from pcaexact.checking.numeric.checker import Checker
from pcaexact.checking.numeric.eigenvector_steps import is_step
from pcaexact.errors import InputError, Place
from pcaexact.language.declarations import declarations_of
from pcaexact.model.engine import Model
from pcaexact.notation.tree import Claim, Node, names_in
from pcaexact.problem.documents.cutting import has_relation, statements_in, terms_and_relations
from pcaexact.problem.statement import Line, Problem
from pcaexact.verdicts import Finding

_OPENING = re.compile(
    r"(?i)(?:(?:\d+[.)]|\(?[a-h]\))\s+(?![-+*/=≈]))?"  # a line's own number or letter
    r"(?:=>|[⇒⟹∴]|(?:so|then|hence|thus|therefore|and|or|let|for|when|now)\b,?)?\s*"
)
_CONTINUES = re.compile(r"[=≈]|\\approx")
_NAMES_VECTOR = re.compile(r"[^\W\d_]\s*=\s*[(\[][^=≈]*,[^=≈]*")
_NAMING = re.compile(r"([^\W\d_](?:_?\d)?)\s*:?=([^=≈]+)(.*)")


@dataclass(frozen=True, slots=True)
class Judged:
    """One statement. Without a finding or an error, it is a remark or it gives a value a name."""

    line: int
    text: str
    maths: Claim | Node | None = None
    finding: Finding | None = None
    error: InputError | None = None

    @property
    def has_unknowns(self) -> bool:
        return isinstance(self.maths, Claim) and is_step(self.maths)


class Paper:
    """It remembers the student's own names, and the chain that the next line may continue."""

    def __init__(self, problem: Problem, model: Model) -> None:
        self._problem, self._declarations = problem, declarations_of(problem)
        self.checker = Checker(model, self._declarations.scope)
        self._head = ""

    def judged(self, number: int, line: str) -> Iterator[Judged]:
        line = line.strip().strip("$").rstrip(":")
        text = _OPENING.sub("", line, count=1)
        if line.startswith("#"):
            yield Judged(number, line.lstrip("# "))
        elif text:
            if self._head and _CONTINUES.match(text):
                text = f"{self._head} {text}"
            yield from (self._statement(number, piece) for piece in self._pieces(text))

    def _pieces(self, text: str) -> list[str]:
        """`λ = 6, 1` is one statement, and `λ_1 = 6, λ_2 = 1` is two."""
        pieces = [statement.text for statement in statements_in(re.sub(r"\s(?:or|and)\s", "; ", text))]
        return pieces if len(pieces) > 1 and all(map(has_relation, pieces)) else [text]

    def _statement(self, number: int, text: str) -> Judged:
        line = Line(text, Place("", number))
        self._head = ""
        try:
            if not has_relation(text):
                with suppress(InputError):  # the start of a chain, which the next line continues
                    start, self._head = self._declarations.expression(line), text
                    return Judged(number, text, start)
            if named := self._named(line):
                return named
            claim = self._declarations.claim(line)
            if is_step(claim) and _NAMES_VECTOR.fullmatch(text):  # on paper it has no set length
                text = text.replace("=", "∝")
                claim = self._declarations.claim(replace(line, text=text))
            finding = self.checker.judge(claim, line.place)
        except InputError as error:
            return Judged(number, text, error=error)
        self._head = terms_and_relations(text)[0][0]
        return Judged(number, text, claim, finding)

    def _named(self, line: Line) -> Judged | None:
        """`M = C - 6I` gives a free letter a meaning, and `M = C - I` a new one. Further links are judged."""
        if not (found := _NAMING.fullmatch(line.text)):
            return None
        name, meaning, rest = found.groups()
        with suppress(InputError):
            value = self._declarations.claim(line).terms[1]
            if name not in self._problem.let or not names_in(value) - {"I"} or name in meaning:
                return None
        problem = replace(self._problem, let={**self._problem.let, name: Line(meaning, line.place)})
        declarations = declarations_of(problem)
        claim = declarations.claim(Line(f"{name} = {meaning}{rest}", line.place))
        self._problem, self._declarations, self._head = problem, declarations, name
        self.checker.use(declarations.scope)
        finding = self.checker.judge(claim, line.place)
        return Judged(line.place.line or 0, line.text, claim, finding if rest else None)
