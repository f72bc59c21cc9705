"""From a `prove` question as the teacher wrote it to one with its derivation written out and checked."""

from dataclasses import replace
from pathlib import Path

from pcaexact.errors import InputError
from pcaexact.exercises.proofs.gaps import Gaps
from pcaexact.exercises.proofs.line_order import Ordering
from pcaexact.exercises.proofs.question import ProofQuestion
from pcaexact.exercises.proofs.slip import SlipInProof
from pcaexact.exercises.settings import whole_number, whole_range
from pcaexact.language.declarations import declarations_of
from pcaexact.problem.assignment import Item
from pcaexact.problem.files import read_problems
from pcaexact.problem.statement import Line, Problem
from pcaexact.teach.derivations import topic_named
from pcaexact.teach.solution.proof_lines import checked_lines
from pcaexact.verdicts import Verdict

_STYLES: dict[str, type[ProofQuestion]] = {"order": Ordering, "gaps": Gaps, "slip": SlipInProof}


def proof_question(item: Item) -> ProofQuestion:
    assert item.proof
    return _STYLES[item.proof.style](item)


def written_out(item: Item) -> Item:
    """The lines before those that `lines` chooses become assumptions."""
    assert item.proof
    proof, place = item.proof, item.problem.place
    stated = {"gaps": proof.gaps, "order": proof.order, "uses": proof.uses, "working": item.problem.working}
    allowed = {"order": ("order", "uses"), "gaps": ("gaps", "uses", "working"), "slip": ("working",)}
    for key in (key for key, value in stated.items() if value and key not in allowed[proof.style]):
        raise InputError(f"`{key}` has no meaning beside `style: {proof.style}`", place)
    sections = _read(proof.derivation) if isinstance(proof.derivation, Line) else [proof.derivation]
    derivation = sections[
        whole_number(proof.section, "section", 1, len(sections)) - 1 if proof.section else 0
    ]
    claims = derivation.claims
    if not claims or not declarations_of(derivation).symbols:
        hint = "for a mistake in numbers, use `style: slip` beside `generate`"
        raise InputError("`prove` needs a derivation: symbols under `let`, and `claims`", place, hint=hint)
    first, last = whole_range(proof.lines, "lines", 1, len(claims)) if proof.lines else (1, len(claims))
    for result in checked_lines(replace(derivation, claims=claims[:last])):
        if result.verdict is not Verdict.EXACT:
            cause = f"this line is {result.verdict}, and a question needs every line proved"
            raise InputError(cause, result.place, hint="`pcaexact check` tells why")
    derivation = replace(
        derivation,
        assume=(*derivation.assume, *claims[: first - 1]),
        claims=claims[first - 1 : last],
        reasons={k - first + 1: reason for k, reason in derivation.reasons.items() if first <= k + 1 <= last},
    )
    return replace(item, proof=replace(proof, derivation=derivation, section=None, lines=None))


def _read(name: Line) -> list[Problem]:
    path = Path(name.place.file).parent / name.text
    try:
        if path.suffix and not path.is_file():
            raise InputError(f"there is no file `{name.text}`")
        return read_problems(path) if path.suffix else topic_named(name.text).problems()
    except InputError as error:
        raise error.locate(name.place) from None
