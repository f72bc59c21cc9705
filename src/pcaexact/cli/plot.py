"""`pcaexact plot`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from pcaexact.catalogue import speaking
from pcaexact.cli.parameters import PATH, language_option
from pcaexact.cli.progress import ticking
from pcaexact.cli.source import only_problem, source_options
from pcaexact.output.plots import KINDS, PICTURE_FORMATS, plot_of_problem
from pcaexact.output.plots.colouring import set_aside
from pcaexact.output.saving import refuse_taken


@click.command()
@source_options
@click.option(
    "--kind", metavar="KIND", help=f"One of {', '.join(KINDS)}. By default, what suits the problem."
)
@click.option("--label", metavar="COLUMN", help="Colour the samples by this column.")
@language_option
@click.option("--out", "-o", required=True, type=PATH, help="The file to write: .png, .svg or .pdf.")
@click.option(
    "--format", type=click.Choice(PICTURE_FORMATS, case_sensitive=False), help="Whatever its name is."
)
@click.option("--force", is_flag=True, help="Overwrite it if it exists.")
def command(
    kind: str | None,
    label: str | None,
    language: str | None,
    out: Path,
    format: str | None,
    force: bool,
    **source: Any,
) -> None:
    """Draw a picture of a problem or of a bare CSV file.

    \b
    cloud      the samples with their principal arrows
    centring   centred against not centred
    angle      the variance as a direction turns
    residuals  perpendicular against vertical distances
    scree      each component's share, and the cumulative share
    scores     the samples on the first two components
    """
    refuse_taken(out, overwrite=force)
    problem = only_problem(**source)
    is_bare_csv = problem.given and problem.given.csv == str(source["file"])
    if label and problem.given and is_bare_csv and not source["columns"]:
        given = set_aside(problem.given, label)
        for note in given.notes[len(problem.notes) :]:
            click.echo(f"note: {note}", err=True)
        problem = replace(problem, given=given)
    with ticking("drawing"), speaking(language):
        plot_of_problem(problem, kind, label).save(out, format, force=force)
    click.echo(f"wrote {click.format_filename(out)}", err=True)
