"""The known mistakes that reproduce a printed value: each alone, and then two together."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import combinations, islice

from pcaexact import limits
from pcaexact.checking.diagnosis.clues import clues_in
from pcaexact.checking.numeric.choices import Choice
from pcaexact.checking.numeric.constraints import Attempt, Constraint
from pcaexact.comparing.cells import as_printed, corrected, may_be_misprinted, rounds_to
from pcaexact.errors import InputError, Undecided
from pcaexact.exact.scalars import is_zero, plainly_differ
from pcaexact.language.given_names import SCALE_FREE
from pcaexact.language.terms import subterms
from pcaexact.model import quantities as q
from pcaexact.model.engine import Model
from pcaexact.model.lessons import Story
from pcaexact.model.mistakes import MISTAKES, Change, Mistake
from pcaexact.notation.values import short_text
from pcaexact.verdicts import Explanation

Step = tuple[Mistake, Change]
Trial = Callable[[Model, Sequence[Change]], Attempt | None]
"""The failing links in a mistaken model, printed as the changes say; None where that model breaks down."""

_EFFORT = 40_000  # the number of trials times the size of one, beyond the single mistakes


class Diagnosis:
    """For one problem: a mistaken model, once worked out, serves all its claims."""

    def __init__(self, base: Model) -> None:
        self.base = base
        self._models: dict[tuple[Hashable, ...], Model] = {}

    def explain(
        self, failed: Attempt, constraint: Constraint, settled: Choice, trial: Trial, *, pairs: bool
    ) -> tuple[tuple[Explanation, ...], bool, Attempt | None]:
        """The explanations, whether they apply only together, and the claim as the first makes it pass."""
        affordable = _EFFORT // self._size(failed)
        written_out = not any(outcome.link.term.quantities for outcome in failed.failing)
        steps = list(self._steps(failed, constraint, settled)) if written_out or affordable > 10 else []
        if q.setup in failed.reads and q.d(self.base) > limits.MISTAKE_COLUMNS:
            steps = [step for step in steps if step[1].swaps.keys() <= {q.place, q.v, q.component_variance}]
        alone = [(step, self._tried((step,), failed, trial)) for step in steps]
        found: list[tuple[Sequence[Step], Attempt]] = [((step,), a) for step, a in alone if a and a.passes]
        together = not found
        if together and pairs and written_out and not _is_mostly_right(failed):
            candidates = islice(_pairs(alone, failed), min(affordable, limits.MISTAKE_PAIRS))
            attempts = ((pair, self._tried(pair, near, trial)) for pair, near in candidates)
            found = list(islice(((pair, a) for pair, a in attempts if a and a.passes), 1))
        lessons: dict[str, str] = {}
        for made, attempt in found:
            for mistake, change in made:
                if mistake.id not in lessons:
                    lessons[mistake.id] = self._lesson(mistake, change, failed, attempt)
        explanations = tuple(Explanation(*item) for item in lessons.items())
        return explanations, together and bool(found), found[0][1] if found else None

    def _size(self, failed: Attempt) -> int:
        """About how many numbers one trial works out."""
        d = q.d(self.base) if q.setup in failed.reads else 1
        terms = len(subterms(*(outcome.link.head for outcome in failed.outcomes)))
        cells = sum(len(outcome.cells) for outcome in failed.outcomes)
        return d * (d * (1 + len(failed.arguments(q.direction))) + cells) + terms

    def _steps(self, failed: Attempt, constraint: Constraint, settled: Choice) -> Iterator[Step]:
        clues = clues_in(failed, constraint.statement)
        rounds = any(cell.number for outcome in failed.outcomes for cell in outcome.cells)
        signed = any(component in settled.signs for component in constraint.signs)
        has_scale = any(not (k.head.quantities | k.term.quantities) <= SCALE_FREE for k in constraint.links)
        for mistake in MISTAKES:
            if q.setup in failed.reads or mistake.id in ("truncated", "float-noise"):
                for change in mistake.changes(self.base, clues):
                    if change.swaps:
                        applies = not failed.reads.isdisjoint(change.swaps)
                        applies = applies and (has_scale or not change.only_rescales)
                    else:
                        applies = change.transposed or (signed if change.frees_signs else rounds)
                    if applies:
                        yield mistake, change

    def _model(self, steps: Sequence[Step]) -> Model:
        steps = [step for step in steps if step[1].swaps]
        if not steps:
            return self.base
        key = tuple((mistake.id, change.version) for mistake, change in steps)
        if key not in self._models or not all(change.reusable for _, change in steps):
            self._models[key] = self._model(steps[:-1]).swapped(steps[-1][1].swaps)
        return self._models[key]

    def _tried(self, steps: Sequence[Step], near: Attempt, trial: Trial) -> Attempt | None:
        """`near` is the attempt without the last step: it shows whether a misprint is worth a trial."""
        digits = steps[-1][1].digits
        if digits != "rounded" and not all(may_be_misprinted(c, digits) for o in near.failing for c in o.off):
            return None
        return trial(self._model(steps), [change for _, change in steps])

    def _lesson(self, mistake: Mistake, change: Change, failed: Attempt, attempt: Attempt) -> str:
        flipped = [i for (s, i), x in failed.choice.signs.items() if attempt.choice.signs.get((s, i), 1) != x]
        places = [i for (i,) in failed.arguments(q.direction) or failed.arguments(q.place)]
        component = ((flipped if change.frees_signs else []) or places or [1])[0]
        story = Story(failed.model, attempt.model, change.version, component)
        try:
            if change.digits != "rounded":
                story = _with_first_misprint(story, attempt)
            return mistake.lesson(story)
        except (InputError, Undecided):
            return "This mistake gives the printed value."


def _is_mostly_right(failed: Attempt) -> bool:
    """Two mistakes move every number. If half are right to three digits, the rest are slips of the pen."""
    off = {id(cell) for outcome in failed.failing for cell in outcome.off}
    cells = failed.failing_cells
    return 2 * sum(cell.length >= 3 and id(cell) not in off for cell in cells) >= len(cells)


def _pairs(
    alone: Sequence[tuple[Step, Attempt | None]], failed: Attempt
) -> Iterator[tuple[Sequence[Step], Attempt]]:
    """A change of formula that leaves the value as it is adds nothing to another."""
    telling = [
        (step, a) for step, a in alone if step[1].pairs and (not step[1].swaps or (a and _differs(a, failed)))
    ]
    for (first, attempt), (second, _) in combinations(sorted(telling, key=lambda t: not t[0][1].swaps), 2):
        if attempt and first[0] is not second[0] and not first[1].swaps.keys() & second[1].swaps.keys():
            yield (first, second), attempt


def _differs(a: Attempt, b: Attempt) -> bool:
    ours, theirs = ([cell.true for cell in attempt.failing_cells] for attempt in (a, b))
    return len(ours) != len(theirs) or any(map(plainly_differ, ours, theirs))


def _with_first_misprint(story: Story, attempt: Attempt) -> Story:
    cells = (cell for outcome in attempt.outcomes for cell in outcome.cells)
    cell = next(cell for cell in cells if cell.number and not rounds_to(cell))
    true = short_text(cell.true) if is_zero(cell.true) else corrected(cell, more_digits=2)
    return Story(story.right, story.wrong, printed=as_printed(cell), true=true)
