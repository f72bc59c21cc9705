"""`pcaexact grade`."""

import json
from pathlib import Path

import click

from pcaexact.catalogue import speaking
from pcaexact.cli.parameters import PATH, language_option
from pcaexact.cli.progress import with_progress
from pcaexact.exercises.questions_in_words import SIGNIFICANT_DIGITS
from pcaexact.grading.classwork import read_classwork
from pcaexact.grading.overrides import read_overrides, with_overrides
from pcaexact.grading.policy import Rules, credit_from
from pcaexact.grading.resubmissions import RULES
from pcaexact.output.formats import FORMATS, render
from pcaexact.output.marks import MarkFiles
from pcaexact.output.marks.gradebooks import GRADEBOOKS, gradebook_csv, left_out
from pcaexact.output.marks.overview import summary
from pcaexact.output.marks.spreadsheets import marks_json
from pcaexact.output.saving import save


@click.command()
@click.argument("exercises", type=PATH)
@click.argument("answers", type=PATH)
@click.option("--out", type=PATH, metavar="DIR", help="Write the marks, and feedback for each student, here.")
@click.option(
    "--format", type=click.Choice(FORMATS), default="html", show_default=True, help="Of the feedback."
)
@click.option(
    "--digits",
    type=int,
    default=SIGNIFICANT_DIGITS,
    show_default=True,
    help="The significant digits that a rounded answer needs.",
)
@click.option(
    "--credit",
    multiple=True,
    metavar="MISTAKE=SHARE",
    help="Partial credit, such as divisor=50%,imprecise=0.5.",
)
@click.option("--overrides", type=PATH, metavar="FILE", help="A table of the points that you give by hand.")
@click.option(
    "--resubmissions",
    type=click.Choice(RULES),
    help="Which of a student's rows counts: the last in a form's export, and else all.",
)
@click.option(
    "--gradebook",
    type=click.Choice(list(GRADEBOOKS)),
    help="Write the totals for it, or print them without --out.",
)
@language_option
@click.option("--json", "as_json", is_flag=True, help="Print the marks as JSON.")
@click.option("--force", is_flag=True, help="Overwrite files that exist.")
def command(
    exercises: Path,
    answers: Path,
    out: Path | None,
    format: str,
    digits: int,
    credit: tuple[str, ...],
    overrides: Path | None,
    resubmissions: str | None,
    gradebook: str | None,
    language: str | None,
    as_json: bool,
    force: bool,
) -> None:
    """Mark a class's typed answers.

    EXERCISES is a generated folder, or a problem file with `ask`. ANSWERS is a CSV file or a workbook with a
    row for each student, such as a form's export, or a folder of them. The exit status is 0 whatever the
    marks are.
    """
    if gradebook and as_json and not out:
        raise click.UsageError("--gradebook and --json both print; add --out")
    shares = (pair.partition("=") for pairs in credit for pair in pairs.split(","))
    rules = Rules(digits, credit_from({id.strip(): share for id, _, share in shares}), shows_steps=bool(out))
    by_hand = read_overrides(overrides) if overrides else []
    work = read_classwork(exercises, answers)
    with speaking(language or work.first.language):
        scripts = with_overrides(
            work.scripts(rules, resubmissions, parallel=True, watch=with_progress), by_hand
        )
        for note in (*work.notes, *(left_out(gradebook, scripts) if gradebook else ())):
            click.echo(f"note: {note}", err=True)
        if out:
            files = MarkFiles(scripts, out, format, gradebook, [*work.sources, *filter(None, [overrides])])
            contents = with_progress(files.contents(parallel=True), len(files.paths), "writing feedback")
            save(zip(files.paths, contents, strict=True), overwrite=force)
        if as_json:
            click.echo(json.dumps(marks_json(scripts), ensure_ascii=False))
        elif gradebook and not out:
            click.echo(gradebook_csv(gradebook, scripts), nl=False)
        else:
            click.echo(render(summary(scripts, every_student=out is None), "text").decode(), nl=False)
            if out:
                click.echo(f"\n{files.guide()}")
