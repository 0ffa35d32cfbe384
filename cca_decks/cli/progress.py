"""The `progress` command, and what it says."""

import json
import textwrap
from dataclasses import asdict

import click

from .. import api
from ..commands.progress import RECENT_DAYS, WEAKEST, Progress, Standing
from ..model import label
from .terminal import examples
from .text import bar, counted, table


@click.command(epilog=examples("progress CCAR-F.apkg", "progress collection.colpkg --format json"))
@click.argument("export", type=click.Path())
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
@click.option("--source", metavar="DIR", help="The folder with the blueprint, for another exam.")
def progress(export: str, form: str, source: str | None) -> None:
    """Say what to study next.

    EXPORT is an .apkg or .colpkg that Anki exported with "Include scheduling information" ticked.
    """
    result = api.study_progress(export, source)
    click.echo(as_json(result) if form == "json" else as_text(result))


def as_json(progress: Progress) -> str:
    return json.dumps(asdict(progress), indent=2, ensure_ascii=False)


def as_text(progress: Progress) -> str:
    rows = [["", "Seen", "Recall", "", "Reviews", "Lapses"]]
    for domain in progress.domains:
        rows.append(_row(domain, ""))
        rows += [_row(task, "  ") for task in domain.tasks if domain.seen]
    lines = [
        table(rows, "<><>>>"),
        "",
        f"Recall is the share of answers other than Again, in the {RECENT_DAYS} days to your last",
        "review. It measures these cards, and predicts no exam score.",
        "",
    ]
    if progress.weakest:
        lines.append("Weakest, by exam weight and misses:")
        lines += [
            f"  {rank}. {label(task.id, task.title)}:"
            f" {task.recall or 0:.0%} of {counted(task.reviews, 'review')}"
            for rank, task in enumerate(progress.weakest[:WEAKEST], 1)
        ]
    else:
        lines.append("No task that you studied lately is weak.")
    if progress.not_started:
        waiting = ", ".join(task.id for task in progress.not_started)
        lines.append(
            textwrap.fill(f"Not started, heaviest first: {waiting}", 80, subsequent_indent="  ")
        )
    if progress.search:
        which = "the weakest" if progress.weakest else "the first of those"
        lines += (
            "",
            f"To study {which}, paste this into Tools > Create Filtered Deck:",
            progress.search,
        )
    return "\n".join(lines)


def _row(standing: Standing, indent: str) -> list[str]:
    name = textwrap.shorten(label(standing.id, standing.title), 36 - len(indent), placeholder="…")
    recall = standing.recall
    cells = [standing.status, "", "", ""]
    if recall is not None:
        cells = [bar(recall), f"{recall:.0%}", str(standing.reviews), str(standing.lapses)]
    elif standing.seen:
        cells[3] = str(standing.lapses)
    return [indent + name, f"{standing.seen}/{standing.cards}", *cells]
