"""The `apply` command, and what it says."""

from collections.abc import Iterator
from typing import Any

import click

from .. import api
from ..commands.apply.result import Applied
from . import diff_report
from .collection import collection_options, refuse_several
from .terminal import (
    examples,
    filter_options,
    print_problems,
    progress_bar,
    source_argument,
    wants_colour,
)
from .text import printable


@click.command(epilog=examples("apply --dry-run", "apply", "apply notes/ --profile Sam"))
@source_argument
@collection_options
@click.option("--dry-run", is_flag=True, help="Say what would change, and write nothing.")
@filter_options
def apply(source: str | None, **options: Any) -> None:
    """Update desktop Anki, and keep your tags and edits.

    Sync and close Anki first. This needs Anki's own library (AGPL): pip install ".[anki]"

    SOURCE is a folder or one file. The default is ./cards if there is one, else the bundled deck.
    """
    refuse_several(collection=options["collection"], profile=options["profile"])
    with progress_bar() as on_progress:
        applied = api.apply(source, on_progress=on_progress, **options)
    click.echo(diff_report.as_text(applied.changes, colour=wants_colour()))
    lines = [*_overwritten(applied), *_outcome(applied, dry_run=options["dry_run"])]
    click.echo("\n".join(map(printable, lines)))
    print_problems(applied.warnings)


def _overwritten(applied: Applied) -> Iterator[str]:
    if applied.overwritten:
        yield ""
        yield "You may have edited these notes, which the update replaces. Their text before it:"
        for note in applied.overwritten:
            yield f"  {note.prompt}"
            yield from (f"    {name}: {text}" for name, text in note.fields.items())
        yield ""


def _outcome(applied: Applied, *, dry_run: bool) -> Iterator[str]:
    counts = {
        "moved to another deck": applied.moved,
        "left where you, or an earlier import, put them": applied.left_in_place,
        "suspended as withdrawn": applied.suspended,
        "restored and unsuspended": applied.resumed,
    }
    yield from (f"Cards {name}: {count:,}." for name, count in counts.items() if count)
    if dry_run:
        yield f"This was a dry run, so nothing was written to {applied.collection}."
    elif applied.backup:
        yield f"Anki's backup from before the update is {applied.backup}."
        yield f"Updated {applied.collection}. Open Anki and sync."
    else:
        yield f"{applied.collection} is up to date."
