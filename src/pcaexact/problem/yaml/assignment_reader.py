"""An assignment from YAML."""

from dataclasses import replace
from typing import Any, cast, get_args

from pcaexact import limits
from pcaexact.errors import InputError, Place, suggestion
from pcaexact.problem import keys
from pcaexact.problem.assignment import Assignment, Item, Proof, ProofStyle
from pcaexact.problem.statement import Line, Problem, Setting
from pcaexact.problem.yaml.nodes import Collection, Node, Scalar, is_empty
from pcaexact.problem.yaml.problem_reader import Entries, Reader

_ANY_KIND = {"title", "about", "points", "continued"}
_DRAWN = {"generate", "ask", "let", "style", "difficulty"}
_KINDS = {
    "template": _DRAWN,
    "generate": _DRAWN,
    "prove": {"style", "section", "lines", "gaps", "order", "uses", "working"},
    "explain": {"answer", "space"},
    "given": {"ask", "let", "names", "claims", "options", "working", "slip"},
}
"""The key that makes a question what it is → the keys that may stand beside it."""


def is_assignment(node: Node) -> bool:
    names = node.items[::2] if isinstance(node, Collection) and node.is_mapping else []
    return any(isinstance(name, Scalar) and keys.spelling(name.text) == "questions" for name in names)


def assignment_from(documents: list[Node], file: str) -> Assignment:
    if len(documents) > 1:
        raise InputError("an assignment must be alone in its file", Place(file, documents[1].line))
    return _AssignmentReader(file).assignment(documents[0])


def problems_in(assignment: Assignment) -> list[Problem]:
    """Its fixed questions with their keys, and the derivations that it writes out."""
    stated = (item.proof.derivation if item.proof else item.problem for item in assignment.questions)
    problems = [one for one in stated if isinstance(one, Problem) and (one.given or one.claims)]
    if not problems:
        hint = "`pcaexact generate` makes sheets from it"
        raise InputError("this assignment states no numbers and no derivation", assignment.place, hint=hint)
    return problems


class _AssignmentReader(Reader):
    def assignment(self, node: Node) -> Assignment:
        entries = self.entries(node, "an assignment", keys.ASSIGNMENT)
        place, listed = entries.pop("questions")
        items = [] if is_empty(listed) else self.items(listed, "questions")
        if not 1 <= len(items) <= limits.QUESTIONS:
            raise InputError(f"an assignment has from 1 to {limits.QUESTIONS} questions", place)
        fields: dict[str, Any] = {}
        for name, (_, value) in entries.items():
            if is_empty(value):
                continue
            if name == "header":
                fields[name] = tuple(map(self._header_line, self.items(value, name)))
            elif name == "identity":
                known = self.entries(value, "`identity`")
                fields[name] = {key: self.text(cell, name) for key, (_, cell) in known.items()}
            elif name == "versions":
                fields[name] = Line(
                    ", ".join(line.text for line in self.lines(value, name)), self.place(value)
                )
            elif name in ("about", "language"):
                fields[name] = self._prose(value, name)
            else:
                fields[name] = self.text(value, name)
        questions = tuple(map(self._item, items))
        if questions[0].continued:
            raise InputError("the first question cannot be `continued`", questions[0].problem.place)
        return Assignment(self.place(node), questions, **fields)

    def _prose(self, node: Node, name: str) -> Line:
        return Line(self.text(node, name), self.place(node))

    def _header_line(self, node: Node) -> Line:
        """YAML reads `Due: Friday` as a mapping."""
        if isinstance(node, Collection) and node.is_mapping and len(node.items) == 2:
            return Line(": ".join(self.text(half, "header") for half in node.items), self.place(node))
        return self._prose(node, "header")

    def _item(self, node: Node) -> Item:
        entries = self.entries(node, "a question", keys.QUESTION)
        kind = next((kind for kind in _KINDS if kind in entries), None)
        if kind is None:
            raise InputError(f"a question needs one of {', '.join(_KINDS)}", self.place(node))
        for name, (place, value) in entries.items():
            if name not in {kind, *_ANY_KIND, *_KINDS[kind]}:
                raise InputError(f"`{name}` has no meaning beside `{kind}`", place)
            if name == kind != "generate" and is_empty(value):
                raise InputError(f"`{name}` is empty", place)
        own = {name: entries.pop(name) for name in list(entries) if name not in keys.PROBLEM}
        own = {name: entry for name, entry in own.items() if not is_empty(entry[1])}
        problem = self.problem_of(entries, self.place(node))
        continued = "continued" in own and self.flag(own["continued"][1], "continued")
        if kind == "prove":
            return Item(problem, proof=self._proof(own), continued=continued)
        texts = {name: self._prose(value, name) for name, (_, value) in own.items() if name != "continued"}
        for name in ("style", "difficulty"):
            if line := texts.pop(name, None):
                settings = {**(problem.generate or {}), name: Setting(line.text, line.place)}
                problem = replace(problem, generate=settings)
        return Item(problem, continued=continued, **texts)  # type: ignore[arg-type]

    def _proof(self, entries: Entries) -> Proof:
        nodes = {name: value for name, (_, value) in entries.items()}
        source = nodes["prove"]
        derivation = self._prose(source, "prove") if isinstance(source, Scalar) else self.problem(source)
        style, styles = "order", get_args(ProofStyle)
        if "style" in nodes and (style := self.text(nodes["style"], "style").lower()) not in styles:
            cause = f"the `style` of a proof is order, gaps or slip, not `{style[:40]}`"
            raise InputError(cause, entries["style"][0], hint=suggestion(style[:40], styles))
        section, lines, gaps = (
            self._prose(nodes[name], name) if name in nodes else None for name in ("section", "lines", "gaps")
        )
        order = self.lines(nodes["order"], "order") if "order" in nodes else ()
        rows = self.items(nodes["uses"], "uses") if "uses" in nodes else []
        uses = tuple(self.lines(row, "uses") for row in rows)
        return Proof(derivation, cast(ProofStyle, style), section, lines, gaps, order, uses)
