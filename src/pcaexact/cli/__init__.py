"""The `pcaexact` command. Each subcommand is loaded only when it runs.

pcaexact check problems/     runs `command` in `check.py`
"""

import gc
import io
import os
import sys
import warnings
from functools import partial
from importlib import import_module
from typing import Any

import click

from pcaexact.errors import InputError, Undecided

_COMMANDS = (
    "check",
    "solve",
    "plot",
    "derive",
    "new",
    "generate",
    "grade",
    "practice",
    "site",
    "sentences",
    "schema",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        from pcaexact.problem.text_files import INPUTS

        ctx.call_on_close(partial(INPUTS.reset, INPUTS.set(set())))
        try:
            return super().invoke(ctx)
        except InputError as error:
            from pcaexact.output.reports.console import error_text

            click.echo(error_text(error), err=True)
            ctx.exit(2)
        except Undecided as reason:
            click.echo(f"undecided: {reason}", err=True)
            ctx.exit(1)
        except BrokenPipeError:  # click ends quietly
            raise
        except OSError as error:  # files have errors of their own, so this is the standard output
            click.echo(f"error: cannot write the output: {error.strerror or error}", err=True)
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes it once more
            ctx.exit(2)
        except KeyboardInterrupt:
            click.echo("\ninterrupted", err=True)
            ctx.exit(130)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pcaexact")
def main() -> None:
    """Check, teach and set principal component analysis in exact arithmetic.

    The exit status is 0 when all claims pass, 1 when one fails, and 2 when input cannot be used.
    """
    gc.set_threshold(20_000)  # exact arithmetic makes many small objects and few cycles
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on matrices this small, threads only wait
    warnings.formatwarning = lambda message, *_, **__: f"note: {message}\n"
    for stream in (sys.stdout, sys.stderr):  # λ and √ also go through pipes on Windows
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
