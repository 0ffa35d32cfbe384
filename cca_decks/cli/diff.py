"""The `diff` command."""

import sys

import click

from .. import api
from . import diff_report
from .terminal import examples, print_problems, wants_colour


@click.command(
    epilog=examples(
        "diff",
        "diff git:v1.0 --format markdown",
        "diff my-export.apkg",
        "diff build/notes.apkg notes/",
    )
)
@click.argument("old", required=False)
@click.argument("new", required=False)
@click.option("--format", "form", type=click.Choice(["text", "markdown", "json"]), default="text")
@click.option("--exit-code", is_flag=True, help="Exit with 1 if there are differences.")
def diff(old: str | None, new: str | None, form: str, exit_code: bool) -> None:
    """Show what an import will do for a learner.

    OLD and NEW are each a package, an Anki export, a source, or git:REV. OLD defaults to the last
    build, and NEW to the default source.
    """
    changes = api.diff(old, new)
    print_problems(changes.warnings)
    if form == "text":
        click.echo(diff_report.as_text(changes, colour=wants_colour()))
    else:
        click.echo(
            diff_report.as_json(changes) if form == "json" else diff_report.as_markdown(changes)
        )
    sys.exit(1 if exit_code and changes else 0)
