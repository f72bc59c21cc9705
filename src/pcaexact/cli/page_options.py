"""What `practice` and `site` share: which exercises the page offers."""

import click

from pcaexact import limits
from pcaexact.cli.parameters import PATH, bundled

course_options = bundled(
    click.argument("path", metavar="[FILE]", type=PATH, required=False),
    click.option(
        "--count", type=click.IntRange(1, limits.EXERCISES), metavar="N", help="How many different exercises."
    ),
    click.option("--seed", type=int, default=0, metavar="S", help="With `--count`, as `generate` takes it."),
    click.option("--language", metavar="CODE|FILE", help="The language in which the page opens."),
)
