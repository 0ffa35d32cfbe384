"""The options that name a desktop collection."""

import click

from .terminal import Command


def collection_options(command: Command) -> Command:
    profile = click.option("--profile", metavar="NAME", help="The profile, if Anki has several.")
    collection = click.option(
        "--collection", metavar="FILE", help="A collection.anki2 that is somewhere else."
    )
    return collection(profile(command))


def refuse_several(**given: str | None) -> None:
    """Each of these says where the cards are."""
    names = [name if name.isupper() else f"--{name}" for name, value in given.items() if value]
    if len(names) > 1:
        raise click.UsageError(f"Give only one of {' and '.join(names)}.")
