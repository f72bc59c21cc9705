"""`pcaexact site`."""

from pathlib import Path
from typing import Any

import click

from pcaexact.cli.page_options import course_options
from pcaexact.cli.parameters import PATH
from pcaexact.errors import InputError, Place
from pcaexact.output.saving import refuse_taken, save


@click.command()
@course_options
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder to put on a web host.")
@click.option(
    "--cache",
    type=PATH,
    envvar="PCAEXACT_CACHE",
    show_envvar=True,
    metavar="DIR",
    help="Where fetched files are kept.",
)
@click.option("--force", is_flag=True, help="Overwrite files.")
def command(out: Path, cache: Path | None, force: bool, **course: Any) -> None:
    """Write the practice page as static files. FILE is a template, an assignment, or generated exercises."""
    from platformdirs import user_cache_path

    from pcaexact.page.course import course_from
    from pcaexact.page.site.contents import site_files

    if out.exists() and not out.is_dir():
        raise InputError("this is a file, not a folder", Place(str(out)))
    refuse_taken(out / "index.html", overwrite=force)
    files = site_files(
        course_from(**course), cache or user_cache_path("pcaexact"), lambda news: click.echo(news, err=True)
    )
    save({out / name: content for name, content in files.items()}, overwrite=force)
    click.echo(f"wrote {out}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.0f} MB")
    click.echo(
        "Put the folder on any web host. A static page cannot keep its keys secret: use it for practice."
    )
