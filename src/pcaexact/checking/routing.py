"""Which judge takes a problem that declares symbols. One proves for every size, the other entry by entry."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Protocol

from pcaexact.errors import InputError, Place
from pcaexact.language.declarations import Declarations
from pcaexact.notation.tree import Claim
from pcaexact.problem.statement import Problem
from pcaexact.verdicts import Finding, Verdict


class Judge(Protocol):
    def judge(self, claim: Claim, place: Place) -> Finding:
        """Claims come in the author's order."""


def symbolic_judge(problem: Problem, declarations: Declarations) -> Judge:
    by_entries, for_every_size = (
        partial(_by_entries, problem, declarations),
        partial(_for_every_size, declarations),
    )
    if problem.given:
        return by_entries()
    if declarations.is_indexed:
        return for_every_size()
    if any(symbol.sizes for symbol in declarations.symbols.values()):
        return _InTurn(for_every_size(), by_entries)
    return _InTurn(by_entries(), for_every_size)


def _by_entries(problem: Problem, declarations: Declarations) -> Judge:
    from pcaexact.checking.parametric.parametric_judge import ParametricJudge

    return ParametricJudge(problem, declarations)


def _for_every_size(declarations: Declarations) -> Judge:
    from pcaexact.proof.derivation import Derivation

    return Derivation(declarations)


class _InTurn:
    """The second judge is made, and asked, only where the first leaves a claim undecided."""

    def __init__(self, first: Judge, second: Callable[[], Judge]) -> None:
        self._first, self._second = first, cache(second)

    def judge(self, claim: Claim, place: Place) -> Finding:
        finding = self._first.judge(claim, place)
        if finding.verdict is Verdict.UNDECIDED:
            second = self._second()  # which may find that the assumptions contradict each other
            with suppress(InputError):
                if (other := second.judge(claim, place)).verdict is not Verdict.UNDECIDED:
                    return other
        return finding
