"""Reports in the manner of a compiler. They are coloured; `click.echo` drops that away from a terminal."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from click import style

from pcaexact.checking.results import ClaimResult, ProblemResult, Report, by_slip
from pcaexact.errors import InputError, Span
from pcaexact.output.reports import wording
from pcaexact.plain_text import columns, counted
from pcaexact.problem.statement import Unread
from pcaexact.verdicts import Verdict

_COLOURS = {
    Verdict.EXACT: "green",
    Verdict.ROUNDED: "green",
    Verdict.UNDECIDED: "magenta",
    Verdict.CARRIED: "yellow",
    Verdict.WRONG: "red",
}
_WIDTH = 100
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def _safe(text: str) -> str:
    """One character for one, so that spans hold, and nothing in a file can steer the terminal."""
    return _CONTROL.sub(lambda found: " " if found[0] in "\t\n\r" else "\ufffd", text)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 2] + " …"


def _excerpt(
    source: str, line: int | None, spans: Sequence[Span], colour: str, label: str = ""
) -> Iterator[str]:
    """The source with carets under the spans. A long one is cut down to the first span's surroundings."""
    source, room = _safe(source), _WIDTH - 10
    start = max(0, spans[0][0] - room // 3) if spans and spans[0][1] > room else 0
    before = "… " if start else ""
    shown = before + source[start : start + room] + (" …" if len(source) > start + room else "")
    yield style(f"{line or '':>5} | ", fg="blue") + shown
    marks = ""
    for left, right in spans:
        gap = columns(before + source[start:left]) - len(marks)
        if start <= left <= start + room and gap >= 0:
            marks += " " * gap + "^" * max(1, columns(source[left : min(right, start + room)]))
    if marks:
        yield style("      | ", fg="blue") + style(f"{marks} {label}".rstrip(), fg=colour, bold=True)


def _remarks(remarks: Sequence[tuple[str, str]]) -> Iterator[str]:
    previous = ""
    for label, text in remarks:
        text = _cut(_safe(text), 10 * _WIDTH)
        first, *rest = textwrap.wrap(text, _WIDTH - 10 - len(label), break_on_hyphens=False) or [""]
        indent = " " * (10 + len(label))
        head = style("      = ", fg="blue") + style(f"{label}: ", bold=True)
        yield (indent if label == previous else head) + first
        yield from (indent + line for line in rest)
        previous = label


def _as_written(claim: ClaimResult, spans: Sequence[Span], colour: str, label: str = "") -> Iterator[str]:
    """The author's own line, where the claim was inferred from it."""
    text, spans = (
        (claim.origin.printed.rstrip(), claim.origin.spans) if claim.origin else (claim.claim, spans)
    )
    return _excerpt(text, claim.place.line, spans, colour, label)


def error_text(error: InputError) -> str:
    where = f"{_safe(str(error.place))}: " if error.place else ""
    lines = [style("error: ", fg="red", bold=True) + style(where + _safe(error.cause), bold=True)]
    if error.source:
        line = error.place.line if error.place else None
        lines += _excerpt(error.source, line, [error.span] if error.span else [], "red")
    return "\n".join([*lines, *_remarks([("help", error.hint)] if error.hint else [])])


def _verdict(claim: ClaimResult) -> str:
    return str(claim.verdict) + (" (allowed)" if claim.allowed else "")


def claim_text(claim: ClaimResult, consequences: Sequence[ClaimResult] = ()) -> str:
    finding, colour = claim.finding, _COLOURS[claim.verdict]
    if claim.verdict.passes:
        return "\n".join(_passing(claim))
    spans = [d.span for d in finding.differences if d.span] or ([finding.span] if finding.span else [])
    single = len(finding.differences) == 1 and finding.verdict is Verdict.CARRIED
    label = wording.correction(finding.differences[0]) if single else ""
    lines = [
        style(f"{_verdict(claim)}: ", fg=colour, bold=True)
        + style(_cut(_safe(wording.headline(finding)), 3 * _WIDTH), bold=True),
        style("  --> ", fg="blue") + _safe(str(claim.place)),
        *_as_written(claim, sorted(spans), colour, _safe(label)),
        *_remarks([*[("read as", claim.claim)] * bool(claim.origin), *wording.remarks(finding)]),
    ]
    if consequences:
        lines += _remarks([("carried", f"this slip carries into {counted(len(consequences), 'later line')}")])
    for later in consequences:
        lines += _as_written(later, [], colour)
        origin = f"from {wording.lines_named(later.finding.from_lines)}" + (
            " (allowed)" if later.allowed else ""
        )
        true = f"; the true value is {wording.true_value(later.finding)}" if later.finding.expected else ""
        lines += (
            f"        {style(line, dim=True)}" for line in textwrap.wrap(_safe(origin + true), _WIDTH - 8)[:3]
        )
    return "\n".join(lines)


def _passing(claim: ClaimResult) -> Iterator[str]:
    text = _cut(_safe(claim.claim), _WIDTH - 16)
    yield f"{claim.place.line or '':>5}  {style(f'{claim.verdict:<8}', fg=_COLOURS[claim.verdict])} {text}"
    for label, remark in wording.remarks(claim.finding):
        for line in textwrap.wrap(f"{label}: {_safe(remark)}", _WIDTH - 18):
            yield " " * 18 + style(line, dim=True)


def _problem(problem: ProblemResult, every_line: bool) -> Iterator[str]:
    title = f": {problem.title}" if problem.title else ""
    heading = style(_safe(problem.place.file + title), bold=True)
    slips = by_slip(problem.claims)
    yield heading if every_line or not problem.claims else f"{heading}  ({wording.counts(problem.claims)})"
    yield from (f"  note: {_safe(note)}" for note in problem.notes)
    for slip, consequences in slips:
        yield "\n" + claim_text(slip, consequences)
    passing = [
        line for claim in problem.claims if every_line and claim.verdict.passes for line in _passing(claim)
    ]
    yield from ["", *passing] if slips and passing else passing
    if problem.reading and (slips or every_line):
        yield "\nThis reading was inferred. To fix or change it, paste it above the example:\n"
        yield from map(_safe, problem.reading.split("\n"))
    if slips or every_line:
        yield ""


def unread_text(entry: Unread) -> str:
    head = style("unread: ", fg="red", bold=True) + style(_safe(entry.reason), bold=True)
    place = style("  --> ", fg="blue") + _safe(str(entry.place))
    return "\n".join([head, place, *_excerpt(entry.text, entry.place.line, [], "red")])


def _unread(report: Report, *, in_full: bool, in_brief: bool) -> Iterator[str]:
    """In brief, they are listed by their lines. One that is an error has been shown as such."""
    others: dict[str, list[Unread]] = {}
    for entry in sorted(report.unread, key=lambda entry: (entry.place.file, entry.place.line or 0)):
        if in_full and not entry.error:
            yield unread_text(entry) + "\n"
        elif in_brief:
            others.setdefault(entry.place.file, []).append(entry)
    for file, entries in others.items():
        yield style(f"{_safe(file)}: unread", bold=True)
        for line in wording.unread_by_reason(entries):
            yield from textwrap.wrap(_safe(line), _WIDTH, initial_indent="  ", subsequent_indent="    ")


def _first_slip(problem: ProblemResult) -> float:
    """A document's problems are listed by this line, so that its first real slip leads."""
    if not any(claim.origin for claim in problem.claims):
        return 0
    wrong = (claim.place.line or 0 for claim in problem.claims if claim.verdict is Verdict.WRONG)
    return min(wrong, default=float("inf"))


def report_text(
    report: Report, *, every_line: bool = True, failures_only: bool = False, every_unread: bool = False
) -> str:
    """Each problem leads with its first real slip. With `every_line`, the passing claims follow."""
    problems = [p for p in report.problems if p.claims or p.notes]
    files = {file: place for place, file in enumerate(dict.fromkeys(p.place.file for p in problems))}
    problems.sort(key=lambda problem: (files[problem.place.file], _first_slip(problem)))
    if failures_only:
        problems = [p for p in problems if not all(claim.verdict.passes for claim in p.claims)]
    lines = [line for problem in problems for line in _problem(problem, every_line and not failures_only)]
    lines += [""] if lines and lines[-1] and report.unread else []
    lines += _unread(report, in_full=every_unread or report.strict, in_brief=not failures_only)
    summary = style(wording.summary(report), fg="green" if report.passed else "red", bold=True)
    return "\n".join([*lines, *([""] if lines and lines[-1][-1:] not in "\n" else []), summary])
