"""Fill the gaps. An entry is right if its line then follows, and does more than say one thing twice."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from pcaexact import limits
from pcaexact.errors import InputError, Undecided
from pcaexact.exercises.dice import Dice
from pcaexact.exercises.proofs.grounds import Grounds
from pcaexact.exercises.proofs.miswritings import miswritten, operands, swapped
from pcaexact.exercises.proofs.question import RIGHT, Judgement, ProofQuestion
from pcaexact.exercises.settings import whole_number
from pcaexact.language.words import parse_expression
from pcaexact.notation.printer import claim_text, text
from pcaexact.notation.tree import Claim, Mul, Name, Neg, Node, Number, Over, Relation, walk, whole
from pcaexact.problem.assignment import Item
from pcaexact.teach.document import Block, Equation, Listing, Paragraph, Text, worded
from pcaexact.verdicts import Verdict

USUAL_GAPS = 2
_LARGEST = 7  # names, numbers and operations in a gap
_TRIES = 4
_MARKED = re.compile(r"(.*?)<<(.+?)>>(.*)", re.DOTALL)
_BLANK = Name("[?]")


@dataclass(frozen=True)
class Gap:
    grounds: Grounds
    position: int
    """Of its line."""
    claim: Claim
    hidden: Node
    known: tuple[str, ...]
    """The facts and lines that the step rests on."""

    @cached_property
    def _side(self) -> int:
        return next(k for k, term in enumerate(self.claim.terms) if any(n is self.hidden for n in walk(term)))

    def filled(self, entry: Node) -> Claim:
        terms = list(self.claim.terms)
        terms[self._side] = swapped(terms[self._side], self.hidden, entry)
        return replace(self.claim, terms=tuple(terms))

    def judge(self, entry: Node) -> Judgement:
        if entry == self.hidden:
            return RIGHT
        grounds, line = self.grounds, self.filled(entry)
        verdict = grounds.verdict(claim_text(line), self.known)
        # The entry may also rest on facts that this step has no need of.
        if verdict is not Verdict.EXACT and not grounds.follows(
            self._equal(entry, self.hidden), grounds.facts
        ):
            key = "sheets.gaps.wrong" if verdict is Verdict.WRONG else "sheets.gaps.open"
            return Judgement(verdict if verdict is Verdict.WRONG else Verdict.UNDECIDED, worded(key))
        return Judgement(Verdict.WRONG, worded("sheets.gaps.repeats")) if self._repeats(line) else RIGHT

    def _repeats(self, line: Claim) -> bool:
        """Whether the filled side is another side over again, as written or by algebra alone."""
        side, original = line.terms[self._side], self.claim.terms[self._side]
        for other in (term for k, term in enumerate(line.terms) if k != self._side):
            if _letters(side) == _letters(other):
                return True
            is_algebra = (
                self.grounds.follows(self._equal(x, other), (), bare=True) for x in (side, original)
            )
            if next(is_algebra) and not next(is_algebra):
                return True
        return False

    def _equal(self, left: Node, right: Node) -> str:
        return claim_text(replace(self.claim, terms=(left, right), relations=(Relation.EQUAL,)))

    @property
    def is_determined(self) -> bool:
        """In `(λ - μ) uᵀv = 0` much else could stand for `λ - μ`. Such a place makes no gap."""
        doubled = claim_text(self.filled(Mul(whole(2), self.hidden)))
        return self.grounds.verdict(doubled, self.known) is Verdict.WRONG

    def wrong_entries(self, dice: Dice) -> Iterator[Node]:
        """For a platform that offers choices. Each is a slip away from an earlier one, right or wrong."""
        found, tried = [self.hidden], {self.hidden}
        for turn in range(8 * _TRIES):
            entry = dice.pick(found)
            changes = list(miswritten(entry, self.grounds))
            if turn >= 4 * _TRIES or not changes:
                changes = [Neg(self.hidden), *(Mul(whole(k), self.hidden) for k in (2, 3))]
            new = parse_expression(text(dice.pick(changes)), self.grounds.declarations.words)
            if new not in tried and self.judge(new).verdict is Verdict.WRONG:
                found.append(new)
                yield new
            tried.add(new)


def _letters(node: Node) -> str:
    return re.sub(r"[\s()×·]", "", text(node))


class Gaps(ProofQuestion):
    """`working` holds the lines, with `<<` and `>>` around what is hidden."""

    style = "gaps"

    def dealt(self, dice: Dice) -> Item:
        lines, problem = self.grounds.lines, self.item.problem
        working = problem.working
        if not working:
            wanted = whole_number(self.proof.gaps, "gaps", 1, len(lines)) if self.proof.gaps else USUAL_GAPS
            marked = (self._marked(position, dice) for position in dice.shuffled(self._best_lines(wanted)))
            chosen = dict(islice(filter(None, marked), wanted))
            if len(chosen) < (wanted if self.proof.gaps else 1):
                hint = "lower `gaps`, or write the lines under `working`, with `<<` and `>>` around each gap"
                raise InputError(
                    f"only {len(chosen)} of these lines can have a gap", problem.place, hint=hint
                )
            working = self._lines(*(chosen.get(position, line) for position, line in enumerate(lines)))
        self._require(len(working) == len(lines), "working")
        uses = tuple(
            self._lines(*self._known(k)) if "<<" in line.text else () for k, line in enumerate(working)
        )
        proof = replace(self.proof, uses=self.proof.uses or uses, gaps=None)
        question = Gaps(replace(self.item, problem=replace(problem, working=working), proof=proof))
        question.validate()
        for gap in question.gaps:
            if not gap.is_determined:
                cause = "more than one value may fit this gap"
                raise InputError(cause, working[gap.position].place, hint="hide another part of the line")
        return question.item

    def _best_lines(self, wanted: int) -> list[int]:
        """Those with something to work out. A bare number, or a sum to type, comes in only at need."""
        positions = range(len(self.grounds.lines))
        rich = [
            k for k in positions if any(not isinstance(node, Number | Over) for node in self._places(k)[1])
        ]
        return rich if len(rich) >= wanted else list(positions)

    def _places(self, position: int) -> tuple[Claim, list[Node]]:
        """What each step brings in anew. A whole side in mid-chain could be any step at all, so it stays."""
        claim, places = self.grounds.claim(self.grounds.lines[position]), []
        elsewhere = {
            term for line in self.grounds.lines[position + 1 :] for term in self.grounds.claim(line).terms
        }
        for k, relation in enumerate(claim.relations, 1):
            side, before = claim.terms[k], set(walk(claim.terms[k - 1]))
            for node in operands(side) if relation is Relation.EQUAL else ():
                is_fair = node is not side or k == len(claim.relations)
                if is_fair and node not in before and not isinstance(node, Neg) and _size(node) <= _LARGEST:
                    is_printed = side in elsewhere or any(node in walk(term) for term in claim.terms[k + 1 :])
                    places.append((is_printed, isinstance(node, Number | Over), node))
        least = min((place[:2] for place in places), default=())
        return claim, [place[2] for place in places if place[:2] == least]

    def _marked(self, position: int, dice: Dice) -> tuple[int, str] | None:
        claim, places = self._places(position)
        # Gaps of about three symbols come first, which keeps the sheets equally hard.
        for node in sorted(dice.shuffled(places), key=lambda node: abs(_size(node) - 4) // 2)[:_TRIES]:
            start, end = node.span
            marked = f"{claim.text[:start]}<<{claim.text[start:end]}>>{claim.text[end:]}"
            with suppress(InputError):
                if self._gap(position, marked, self._known(position)).is_determined:
                    return position, marked
        return None

    def _known(self, position: int) -> tuple[str, ...]:
        """The step's own grounds, and every definition, since an entry may use any abbreviation."""
        grounds = self.grounds
        facts = list(dict.fromkeys([*grounds.facts_for(position), *grounds.definitions]))
        return *facts, *grounds.lines_for(position, facts)

    def _gap(self, position: int, marked: str, known: tuple[str, ...]) -> Gap:
        found = _MARKED.fullmatch(marked)
        self._require(found and "<<" not in found[3], "working")
        assert found
        claim = self.grounds.claim(f"{found[1]}  {found[2]}  {found[3]}")
        nodes = [node for term in claim.terms for node in walk(term)]
        hidden = self.grounds.declarations.expression(self._lines(found[2])[0])
        inside = [
            node
            for node in nodes
            if node == hidden and node.span[0] < found.end(2) and node.span[1] > found.start(2)
        ]
        if not inside or claim != self.grounds.claim(self.grounds.lines[position]):
            cause = "`<<` and `>>` must enclose a term, a factor or the first factors, in an unchanged line"
            raise InputError(
                cause, (self.item.problem.working or self._lines("") * (position + 1))[position].place
            )
        return Gap(self.grounds, position, claim, inside[0], known)

    @cached_property
    def gaps(self) -> list[Gap]:
        lines = enumerate(zip(self.item.problem.working, self.proof.uses, strict=True))
        return [
            self._gap(k, line.text, tuple(f.text for f in uses))
            for k, (line, uses) in lines
            if "<<" in line.text
        ]

    def validate(self) -> None:
        self._require(len(self.item.problem.working) == len(self.grounds.lines), "working")
        self._require(len(self.proof.uses) == len(self.grounds.lines), "uses")
        self._require(self.gaps, "working")

    @property
    def question(self) -> tuple[Block, ...]:
        claims = list(map(self.grounds.claim, self.grounds.lines))
        for gap in self.gaps:
            claims[gap.position] = gap.filled(_BLANK)
        lines = Listing(tuple((Equation(claim),) for claim in claims), "numbered")
        return *self.setting, Paragraph(worded("sheets.gaps.ask", blank=_BLANK)), lines

    @property
    def answers(self) -> tuple[Text, ...]:
        return tuple(gap.hidden for gap in self.gaps)

    @property
    def typed_answers(self) -> tuple[str, ...]:
        return tuple(text(gap.hidden) for gap in self.gaps)

    def judge(self, position: int, typed: str) -> Judgement:
        with suppress(InputError, Undecided):
            if len(typed) <= limits.PROOF_ANSWER_CHARACTERS:
                entry = parse_expression(
                    typed.strip().lstrip("='").strip("$ "), self.grounds.declarations.words
                )
                return self.gaps[position].judge(entry)
        return Judgement(Verdict.UNDECIDED, worded("sheets.gaps.unreadable"))


def _size(node: Node) -> int:
    return sum(1 for _ in operands(node))
