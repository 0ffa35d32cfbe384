"""The `preview` command."""

import click

from .. import api
from .terminal import examples, print_problems, progress_bar, source_argument


@click.command(epilog=examples("preview", "preview notes/loops.md -o loops.html"))
@source_argument
@click.option("-o", "--output", metavar="FILE.html", help="Where to write. [default: in build/]")
def preview(source: str | None, output: str | None) -> None:
    """Write one HTML file that shows the cards."""
    with progress_bar() as on_progress:
        previewed = api.write_preview(source, output, on_progress=on_progress)
    print_problems(previewed.warnings)
    click.echo(f"Wrote {previewed.path}. Open it in a browser.")
