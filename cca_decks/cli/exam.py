"""The `exam` command."""

import click

from .. import api
from .terminal import examples, source_argument


@click.command(epilog=examples("exam", "exam my-bank.yaml -o paper.html"))
@source_argument
@click.option("-o", "--output", metavar="FILE.html", help="Where to write. [default: in build/]")
def exam(source: str | None, output: str | None) -> None:
    """Write one HTML file in which to sit a timed mock exam."""
    api.write_exam(source, output)
