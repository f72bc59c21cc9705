"""YAML's syntax errors, explained in terms of the formulas that cause them."""

import re
from collections.abc import Callable

from pcaexact.errors import InputError, Place

QUOTE_IT = "put the formula in single quotes, or on a line of its own after `- `"
SINGLE_QUOTES = "YAML reads a backslash inside double quotes as an escape; use single quotes or none"

_TRAPS = [
    (r'"[^"]*\\', SINGLE_QUOTES),
    (r"^ *\t", "indent with spaces, not tabs"),
    (r"^ *(?:-|\w+:)?\u00a0", "this line has a no-break space; type an ordinary one"),
    (r"^```", "remove the Markdown fence around the text"),
    (
        r"^ *(?:- +|\w+: +)(?:[|>*&%@`]|[\[{].*[\]}] *[^\s,\]}#])",
        "YAML gives this first sign a meaning; put the text in single quotes",
    ),
    (r"^ *(?:- +|\w+: +)'.*' *[^\s#]", "inside single quotes, write `''` for each `'`"),
    (r"^ *\w+: +[\[{].*[\w)][\[{]", QUOTE_IT),
    (r"^ *(?:- +)?\w+: +[^\[{'\"].*: ", "text that holds `: ` needs single quotes around it"),
    (r"^ *-[^\s-]", "put a space after the `-`"),
    (r"^ *\w+:\S", "put a space after the `:`"),
]


def syntax_error(error: Exception, text: str, place_at: Callable[[int], Place]) -> InputError:
    """libyaml marks where it gave up, and often where the construct began. The cause is at one of them."""
    lines = text.split("\n")
    marks = [mark for name in ("problem_mark", "context_mark") if (mark := getattr(error, name, None))]
    if not marks:
        stray = re.search(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]", text)
        row = text.count("\n", 0, stray.start() if stray else 0)
        return InputError("the text holds a control character", place_at(row), hint="save it as UTF-8")
    problem, context = getattr(error, "problem", ""), getattr(error, "context", "") or ""
    cause = f"not valid YAML: {problem}"
    suspects = [min(mark.line, len(lines) - 1) for mark in marks]
    above = [suspects[0] - 1] if suspects[0] and "mapping values" in problem else []  # a key read as text
    for index in suspects + above:
        for trap, hint in _TRAPS:
            if re.search(trap, lines[index][:500]) and (hint != SINGLE_QUOTES or "quoted" in context):
                return InputError(cause, place_at(index), hint=hint)
    if "nesting" in problem:
        return InputError("lists and mappings are nested too deeply", place_at(suspects[0]))
    if "flow" in context or "quoted" in context:
        hint = "a bracket or quotation mark that opens here may not be closed"
        return InputError(cause, place_at(suspects[-1]), hint=hint)
    if "simple key" in context:
        hint = "begin a list item with `- `, and end a key with `: `"
        return InputError(cause, place_at(suspects[-1]), hint=hint)
    return InputError(cause, place_at(suspects[0]), hint="check the indent of this line")
