"""A batch of exercises: many tables are proposed, and those of the most even effort are vetted and kept.

Every budget counts steps and not seconds, so a seed gives the same batch on any machine.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from pcaexact import limits
from pcaexact.errors import InputError
from pcaexact.exercises.appraisal import appraised, moments_of
from pcaexact.exercises.coincidences import Coincidence, unavoidable
from pcaexact.exercises.dice import Dice
from pcaexact.exercises.evenness import most_even
from pcaexact.exercises.frames import TOP_REACH
from pcaexact.exercises.proposals import Proposal, Proposer
from pcaexact.exercises.template import Template
from pcaexact.exercises.vetting import Rejection, Vetted, options_among, problem_with, vet
from pcaexact.parallel import in_processes
from pcaexact.problem.statement import Problem

_PERCENTILES = {"easy": 0, "medium": 35, "hard": 75}
_FIRST_REACH = {"easy": 0, "medium": 1, "hard": 2}
_LEAST_POOL = 250
_MOST_SPARE = 800
_SAMPLES = 24
_WINDOW = 2_500
_BASE_WORK = 70_000
_WORK_PER_EXERCISE = 200
_VETTING_WORK = 12
_MOST_EVENED = 300
_NEIGHBOURS = 8
_FLAW = 30
_CROWDING = 120
"""What counts against a table, in units of effort: each flaw, and a v_1 that the whole batch has."""


class Candidate(NamedTuple):
    identity: Hashable
    proposal: Proposal
    effort: int
    first_direction: Hashable
    flaws: int


Found = tuple[Candidate, Vetted]


def _best_first(pool: list[Candidate], target: int, count: int) -> list[Candidate]:
    """For a batch of `count`: near the target effort, without flaws, and varied in direction."""

    def fault(candidate: Candidate) -> int:
        return abs(candidate.effort - target) + _FLAW * candidate.flaws

    earlier: Counter[Hashable] = Counter()

    def fault_in_company(candidate: Candidate) -> int:
        earlier[candidate.first_direction] += 1
        return fault(candidate) * count + _CROWDING * earlier[candidate.first_direction]

    return sorted(sorted(pool, key=fault), key=fault_in_company)


def batch(template: Template, count: int, seed: int | str, *, parallel: bool = False) -> Iterator[Problem]:
    """Raises `InputError`, in a large batch only at its end, if there are too few."""
    if not 1 <= count <= limits.EXERCISES:
        raise InputError(f"a batch has from 1 to {limits.EXERCISES:,} exercises")
    return _Search(template, count, seed, parallel).problems()


class _Search:
    def __init__(self, template: Template, count: int, seed: int | str, parallel: bool) -> None:
        self.template, self.count, self.seed, self.parallel = template, count, seed, parallel
        self.wanted = count + _SAMPLES + count // 2 if count <= _MOST_EVENED else count
        """So many are vetted, if they are easily found, and the most even of them kept."""
        self.vet = partial(vet, template, seed)
        self.proposer = Proposer(template, Dice(str(seed)), reach=_FIRST_REACH[template.difficulty])
        self.seen: set[Hashable] = set()
        self.pool: list[Candidate] = []
        self.reserve: dict[Hashable, Found] = {}
        self.rejections: Counter[Rejection] = Counter()
        self.tolerated: set[Coincidence] | None = None
        self.target: int | None = None
        self.kept = self.tried = 0
        self.is_dry = False

    def problems(self) -> Iterator[Problem]:
        found: Iterable[Found] = self._found()
        if self.wanted > self.count:
            stock = list(found)
            keys = [[claim.rpartition("=")[2] for claim in vetted.claims] for _, vetted in stock]
            found = [stock[position] for position in most_even(keys, self.count)]
        if self.template.style == "choice":
            found = self._with_options(list(found))
        for candidate, vetted in islice(found, self.count):
            yield problem_with(self.template, candidate.proposal.rows, vetted)

    def _with_options(self, found: list[Found]) -> Iterator[Found]:
        """A small batch borrows distractors from the tables that it nearly took."""
        stock = [candidate.proposal.rows for candidate, _ in found[: max(self.count, 2 * _NEIGHBOURS)]]
        jobs = []
        for own in stock[: self.count]:
            drawn = (self.proposer.dice.pick(stock) for _ in range(2 * _NEIGHBOURS))
            jobs.append([own, *islice((rows for rows in drawn if rows is not own), _NEIGHBOURS)])
        work = partial(options_among, self.template, self.seed)
        results = in_processes(work, jobs, 40) if self.parallel else map(work, jobs)
        for (candidate, vetted), options in zip(found, results, strict=False):
            yield candidate, replace(vetted, options=options)

    def _found(self) -> Iterator[Found]:
        for found in self._accepted():
            yield found
            self.kept += 1
            if self.kept == self.wanted:
                return
        if self.kept < self.count:
            raise self._shortfall()

    def _accepted(self) -> Iterator[Found]:
        while True:
            missing = self.wanted - self.kept
            needed = min(missing * (self.tried + 10) // (self.kept + 10), max(missing, 600))
            self._fill(needed, len(self.pool) + self._choice(needed))  # what is in the pool was passed over
            kept, tried = self.kept, self.tried
            yield from self._round(needed + _SAMPLES)
            if 20 * (self.kept - kept) < self.tried - tried:
                self.proposer.reach = min(TOP_REACH, self.proposer.reach + 1)
            if self.kept >= self.count or not self._has_budget(0) or (self.is_dry and not self.pool):
                break
        yield from islice(self.reserve.values(), max(0, self.count - self.kept))

    def _choice(self, needed: int) -> int:
        """How many candidates to choose from. Few surds are small, and few columns have few directions."""
        if self.template.eigenvalues == "surd":
            return max(_LEAST_POOL, 6 * needed)
        spare = {2: 5 * needed, 3: 3 * needed}.get(self.template.shapes[-1].d, needed)
        return max(_LEAST_POOL, needed + min(spare, max(_MOST_SPARE, needed // 2)))

    def _has_budget(self, in_sight: int) -> bool:
        found = min(self.count, self.kept + in_sight)
        cost = 1 + self.template.shapes[-1].n // 12 + bool(self.template.require)
        return self.proposer.work < (_BASE_WORK + _WORK_PER_EXERCISE * cost * found)

    def _fill(self, needed: int, wanted: int) -> None:
        """Add candidates to the pool. Larger numbers are tried only when the small ones run out."""
        proposer = self.proposer
        while len(self.pool) < wanted and not self.is_dry and self._has_budget(len(self.pool)):
            start, size = proposer.work, len(self.pool)
            window = _WINDOW * (4 if proposer.reach == TOP_REACH else 1)
            while len(self.pool) < wanted and proposer.work < start + window:
                for proposal in proposer.proposals():
                    self._consider(proposal)
            fresh = len(self.pool) - size
            if len(self.pool) < wanted and fresh * 40 < window:
                # While the numbers are still small, a choice among tables is worth a further reach.
                if len(self.pool) >= (needed + _SAMPLES) * (3 if proposer.reach < 2 else 1):
                    return
                self.is_dry = proposer.reach == TOP_REACH and not fresh and 2 * proposer.work > _BASE_WORK
                proposer.reach = min(TOP_REACH, proposer.reach + 1)

    def _consider(self, proposal: Proposal) -> None:
        self.proposer.work += 1
        moments = moments_of(self.template, proposal)
        if not moments or (identity := moments.identity()) in self.seen:
            return
        if appraisal := appraised(self.template, proposal, moments):
            self.seen.add(identity)
            self.pool.append(Candidate(identity, proposal, *appraisal))

    def _round(self, size: int) -> Iterator[Found]:
        """Vets the best candidates."""
        if self.pool and self.target is None:
            efforts = sorted(candidate.effort for candidate in self.pool)
            self.target = efforts[len(efforts) * _PERCENTILES[self.template.difficulty] // 100]
        self.pool = _best_first(self.pool, self.target or 0, size)
        chosen, self.pool = self.proposer.dice.shuffled(self.pool[:size]), self.pool[size:]
        tables = [candidate.proposal.rows for candidate in chosen]
        results = in_processes(self.vet, tables, 40) if self.parallel else map(self.vet, tables)
        waiting: list[Found] = []
        for candidate, result in zip(chosen, results, strict=True):
            self.tried += 1
            self.proposer.work += _VETTING_WORK
            if isinstance(result, Rejection):
                self._reject(candidate, result, again="mean" in self.template.required_words)
                continue
            if self.template.require:
                self.proposer.favourites.append(candidate.proposal)
            waiting.append((candidate, result))
            if self.tolerated is not None or len(waiting) == _SAMPLES:
                yield from self._telling(waiting)
                waiting = []
        yield from self._telling(waiting)

    def _telling(self, vetted: list[Found]) -> Iterator[Found]:
        """The tables in which every part exposes each mistake. Where only some part does, it is a reserve."""
        tolerated = self.tolerated
        if tolerated is None:
            tolerated = unavoidable([result.coincidences for _, result in vetted])
            self.tolerated = tolerated if len(vetted) == _SAMPLES else None
        for candidate, result in vetted:
            if result.coincidences <= tolerated:
                self.reserve.pop(candidate.identity, None)
                yield candidate, result
                continue
            if result.hidden <= tolerated:
                self.reserve[candidate.identity] = candidate, result
            cause, hint = (
                "an answer is given away, or a common mistake leads to it",
                "add `allow: coincidences`",
            )
            is_mean = all(name.startswith("uncentered") for _, name in result.coincidences - tolerated)
            self._reject(candidate, Rejection(self.template.problem.ask[0], cause, hint), again=is_mean)

    def _reject(self, candidate: Candidate, rejection: Rejection, *, again: bool) -> None:
        """Count a rejection. With `again`, the same C may be proposed once more with another mean."""
        self.rejections[rejection] += 1
        if again:
            self.seen.discard(candidate.identity)

    def _shortfall(self) -> InputError:
        t = self.template
        cause = "no exercise was found that fits this template"
        if self.kept:
            cause = f"found only {self.kept:,} different exercises, and {self.count:,} are wanted"
        fewer = "; or lower `--count`" if self.kept else ""
        for rejection, times in self.rejections.most_common(1):
            if 2 * times > self.tried:
                cause = f"{cause}: in {times:,} of {self.tried:,} tries, {rejection.cause}"
                return InputError(cause, rejection.line.place, hint=(rejection.hint + fewer).lstrip("; "))
        remedies = {
            f"widen `entries` beyond {t.low}..{t.high}": True,
            "raise `n`, or give it a range": t.kind == "data",
            "use `eigenvalues: rational`": t.eigenvalues == "integer" and (t.kind == "data" or t.standardize),
            "use `spectrum: distinct`": t.shapes[0].tied,
            "change `d`": True,
        }
        hint = "; or ".join(remedy for remedy, helps in remedies.items() if helps)
        return InputError(cause, t.place("entries", "given"), hint=hint + fewer)
