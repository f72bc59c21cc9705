"""`pcaexact generate`."""

from pathlib import Path

import click

from pcaexact import limits
from pcaexact.catalogue import speaking
from pcaexact.cli.progress import with_progress
from pcaexact.exercises.print_run import USUAL_COUNT, print_run
from pcaexact.exercises.settings import WORDS
from pcaexact.output.batch_files import FORMATS, Layout
from pcaexact.output.saving import save
from pcaexact.plain_text import counted


@click.command()
@click.argument("template", type=click.Path(path_type=Path))
@click.option(
    "--count", type=click.IntRange(1, limits.EXERCISES), metavar="N", help=f"Default: {USUAL_COUNT}."
)
@click.option(
    "--roster", type=click.Path(path_type=Path), metavar="CLASS", help="A sheet for each name in this list."
)
@click.option("--versions", metavar="N", help="Only so many different sheets, named A, B and so on.")
@click.option("--seed", type=int, default=0, metavar="S", help="The same seed gives the same files.")
@click.option("--out", type=click.Path(path_type=Path), required=True, help="A folder, or the sheets' file.")
@click.option("--format", type=click.Choice(FORMATS, case_sensitive=False), help="Default: yaml.")
@click.option("--language", metavar="LANGUAGE", help="en, bn, hi, or a file of your own sentences.")
@click.option("--style", type=click.Choice(WORDS["style"]), help="Replaces the template's.")
@click.option("--difficulty", type=click.Choice(WORDS["difficulty"]), help="Replaces the template's.")
@click.option("--separate", is_flag=True, help="Write each sheet and each key as a file of its own.")
@click.option("--force", is_flag=True, help="Overwrite files.")
def command(
    template: Path,
    count: int | None,
    roster: Path | None,
    versions: str | None,
    seed: int,
    out: Path,
    format: str | None,
    language: str | None,
    separate: bool,
    force: bool,
    **settings: str | None,
) -> None:
    """Make different sheets with nice exact answers, from a template or an assignment; `new` lists some."""
    overrides = {name: value for name, value in settings.items() if value}
    run = print_run(template, count, roster, versions, language)
    layout = Layout(out, format, separate)
    layout.refuse_leftovers(run.ids)
    sheets = run.sheets(seed, overrides, parallel=True, watch=with_progress)
    written: list[Path] = []

    def noted(file: tuple[Path, bytes]) -> tuple[Path, bytes]:
        written.append(file[0])
        return file

    with speaking(run.language):
        save(map(noted, layout.files(sheets, with_progress, parallel=True)), overwrite=force)
    made = counted(len(sheets), "checked exercise" if sheets[0].is_bare else "checked sheet")
    click.echo(f"{made} with keys in {layout.exercises}")
    others = (path for path in written if path.parent != layout.exercises)
    for path in dict.fromkeys(path.parent if separate and path.parent != out else path for path in others):
        click.echo(f"wrote {path}")
    if layout.answers not in written:
        click.echo(f"kept {layout.answers}, which holds answers")
    click.echo(f"To mark: pcaexact grade {layout.exercises} {layout.answers}")
