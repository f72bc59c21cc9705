"""The fields in which one part is answered, and the text that they add up to."""

import re
from contextlib import suppress
from string import ascii_uppercase

from pcaexact import limits
from pcaexact.catalogue import say
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.matrix import Matrix, shape_of
from pcaexact.exact.polynomial import Polynomial
from pcaexact.exercises.exercise import Exercise
from pcaexact.exercises.proofs.gaps import Gaps
from pcaexact.exercises.proofs.line_order import Ordering
from pcaexact.exercises.proofs.slip import SlipInProof
from pcaexact.exercises.sheet import SheetPart
from pcaexact.grading.open_answers import question_for
from pcaexact.grading.typed.reading import read_answer
from pcaexact.grading.typed.worked_out import Unworked
from pcaexact.language.words import parse_expression
from pcaexact.output.formats.plain import one_line
from pcaexact.page.controls import TYPING, action, aside, text_area
from pcaexact.page.markup import Html, Part, joined, tag, typeset, words
from pcaexact.page.visit import Visit
from pcaexact.teach.document import Emphasis, Equation, Text

_LARGEST_GRID = 6, 4


class AnswerFields:
    """The grid and the line are separate fields, so switching between them loses nothing."""

    def __init__(self, visit: Visit, name: str, part: SheetPart) -> None:
        self.visit, self.name, self.part = visit, name, part
        self.value = part.part.value if part.kind == "open" and part.part else None
        rows, columns = shape_of(self.value) if self.value is not None else (1, 1)
        self.has_grid = 1 < rows <= _LARGEST_GRID[0] and 1 < columns <= _LARGEST_GRID[1]
        self.in_grid = self.has_grid and not visit.get(f"{name}.line")
        self._cells = (
            [[f"{name}.{i}.{j}" for j in range(columns)] for i in range(rows)] if self.in_grid else []
        )

    def switched(self) -> "AnswerFields":
        """From the grid to the line, or back."""
        self.visit.set(f"{self.name}.line", "1" if self.in_grid else None)
        return AnswerFields(self.visit, self.name, self.part)

    @property
    def text(self) -> str:
        """As `grade` reads it. An empty cell of a grid is a `?`, which nothing can read."""
        if not self.in_grid:
            return self.visit.get(self.name).strip()
        rows = [[self.visit.get(cell).strip() for cell in cells] for cells in self._cells]
        written = ", ".join(f"[{', '.join(entry or '?' for entry in entries)}]" for entries in rows)
        return f"[{written}]" if any(map(any, rows)) else ""

    @property
    def first_field(self) -> str:
        return self._cells[0][0] if self.in_grid else self.name

    @property
    def signs(self) -> str:
        """The keys that stand beside it."""
        task = self.part.task
        if isinstance(task, Ordering):
            return ascii_uppercase[: len(task.shown)]
        if isinstance(task, Gaps):
            return "".join(dict.fromkeys(re.findall("[Α-ω]", "".join(task.grounds.lines)))) + "ᵀ"
        return "" if self.value is None else "λ^" if isinstance(self.value, Polynomial) else "√"

    def html(self, labelled_by: str) -> Html:
        task, part = self.part.task, self.part.part
        if self.part.by_hand:
            return text_area(self.name, "", rows=4, aria_labelledby=labelled_by, data_quiet=True)
        if part and part.choices:
            lettered = zip(ascii_uppercase, part.choices, strict=False)
            return self._options(
                {k: (Emphasis(k, True), "\N{EN SPACE}", x) for k, x in lettered}, labelled_by, "tall"
            )
        if isinstance(task, SlipInProof) or (isinstance(task, Exercise) and task.slip):
            count = len(task.shown if isinstance(task, SlipInProof) else task.problem.working)
            return self._options({str(k): str(k) for k in range(1, count + 1)}, labelled_by)
        if self.in_grid:
            typed = self._grid(labelled_by)
        else:
            typed = self._input(self.name, aria_labelledby=labelled_by, placeholder=self._placeholder())
        return joined(tag("div", typed, id=f"{self.name}.box"), tag("div", self._preview(), class_="preview"))

    def _input(self, name: str, **attributes: str | None) -> Html:
        on_enter = action("check", self.part.label)
        return tag(
            "input",
            type="text",
            id=name,
            name=name,
            maxlength=limits.ANSWER_CHARACTERS,
            data_enter=on_enter,
            **TYPING,
            **attributes,
        )

    def _placeholder(self) -> str | None:
        if not isinstance(self.value, Matrix):
            return None
        return "(…, …)" if self.value.is_vector else "[[…, …], […, …]]"

    def _grid(self, labelled_by: str) -> Html:
        cells = (
            self._input(cell, aria_label=say("page.answer.cell", row=i, column=j))
            for i, cells in enumerate(self._cells, 1)
            for j, cell in enumerate(cells, 1)
        )
        columns = f"grid-template-columns:repeat({len(self._cells[0])},minmax(0,6.5rem))"
        return tag("div", cells, class_="grid", role="group", aria_labelledby=labelled_by, style=columns)

    def _options(self, options: dict[str, Text], labelled_by: str, look: str = "") -> Html:
        ticks = (
            tag(
                "label",
                tag("input", type="radio", name=self.name, value=value, aria_label=one_line(shown)),
                tag("span", shown),
                class_="tick",
            )
            for value, shown in options.items()
        )
        return tag("div", ticks, class_=f"options {look}", role="radiogroup", aria_labelledby=labelled_by)

    def _preview(self) -> Part:
        """How the answer is read, and nothing of whether it is right."""
        task, part, text = self.part.task, self.part.part, self.text[: limits.ANSWER_CHARACTERS]
        if not text or (self.in_grid and "?" in text):
            return None
        if isinstance(task, Ordering):
            places = dict(zip(ascii_uppercase, task.shown, strict=False))
            chosen = (places[letter] for letter in dict.fromkeys(text.upper()) if letter in places)
            return typeset(Equation(task.grounds.claim(task.grounds.lines[place])) for place in chosen)
        with suppress(InputError, Undecided, Unworked):
            if isinstance(task, Gaps):
                entry = parse_expression(text, task.grounds.declarations.words)
                return typeset([Equation(task.gaps[self.part.position].filled(entry))])
            assert part and isinstance(task, Exercise)
            typed = read_answer(text, question_for(task, part))
            return typeset([Equation(typed.values[-1])])
        return aside(words("answer.unread"))
