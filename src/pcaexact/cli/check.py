"""`pcaexact check`."""

import json
from pathlib import Path

import click

from pcaexact.checking.batches import check_files, files_under, report_of
from pcaexact.checking.problems import allowed_ids
from pcaexact.cli.progress import with_progress
from pcaexact.output.reports import console, machine, wording


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
@click.option("--format", "form", type=click.Choice(["text", "json", "github"]), default="text")
@click.option("--allow", multiple=True, metavar="ID,...", help="Let these mistakes, or `carried`, pass.")
@click.option(
    "--data",
    type=click.Path(path_type=Path, readable=False),
    help="The table that a document's results are about.",
)
@click.option("--strict", is_flag=True, help="Fail on every statement of a document that is unread.")
@click.option("-v", "--verbose", is_flag=True, help="List every passing claim and unread statement.")
@click.option("-q", "--quiet", is_flag=True, help="Show only what fails.")
def command(
    paths: tuple[Path, ...],
    as_json: bool,
    form: str,
    allow: tuple[str, ...],
    data: Path | None,
    strict: bool,
    verbose: bool,
    quiet: bool,
) -> None:
    """Judge every claim in problem files, documents and folders. `-` is standard input."""
    files = files_under(paths)
    results = check_files(paths, files, allowed_ids(allow), parallel=True, data=data)
    report = report_of(paths, files, with_progress(results, len(files), "checking"), strict=strict)
    for error in report.every_error:
        click.echo(console.error_text(error), err=True)
    if as_json or form == "json":
        click.echo(json.dumps(machine.report_json(report), ensure_ascii=False))
    elif form == "github":
        click.echo("\n".join([*machine.annotations(report), wording.summary(report)]))
    elif report.problems:
        click.echo(
            console.report_text(
                report, every_line=verbose or len(files) == 1, failures_only=quiet, every_unread=verbose
            )
        )
    raise SystemExit(report.status)
