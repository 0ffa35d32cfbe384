"""What the commands share: options, examples, problems and the progress bar."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import click

from ..model import OnProgress
from ..problems import Problem
from .text import bar, folded

Command = Callable[..., None]

source_argument = click.argument("source", required=False, type=click.Path())

_FILTERS = (
    click.option(
        "--domain", "domains", multiple=True, metavar="N", help="Only this domain; may be repeated."
    ),
    click.option(
        "--task", "tasks", multiple=True, metavar="N.M", help="Only this task; may be repeated."
    ),
    click.option("--kind", type=click.Choice(["facts", "questions"]), help="Only this kind."),
    click.option("--extras", is_flag=True, help="Add the optional sections."),
    click.option("--mocks", is_flag=True, help="Add the mock exams, in a deck of their own."),
)


def filter_options(command: Command) -> Command:
    for option in reversed(_FILTERS):
        command = option(command)
    return command


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  cca-decks {line}" for line in lines)


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def print_problems(problems: Iterable[Problem]) -> None:
    if lines := folded(problems):
        click.echo("\n".join(lines), err=True)


@contextmanager
def progress_bar() -> Iterator[OnProgress | None]:
    """Drawn only on a terminal, and only once the work has taken a second."""
    first = due = time.monotonic() + 1

    def draw(stage: str, done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + 0.1
            click.echo(
                f"\r{stage:<9} {bar(done / total, 30)} {done / total:4.0%}", err=True, nl=False
            )

    try:
        yield draw if sys.stderr.isatty() else None
    finally:
        if due != first:
            click.echo(f"\r{'':46}\r", err=True, nl=False)
