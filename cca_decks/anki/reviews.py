"""Read a learner's answers, from an export or a collection."""

import sqlite3
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from .archive import open_collection, open_package
from .notes import Note, NoteType
from .read_collection import HeldCard, is_empty, read_held
from .read_package import read_setting

_DAY_TURNS_AT = 4  # Anki's default hour; an .apkg does not carry the learner's own
# Ease 0 is rescheduling by hand. Type 3 without a factor is a deck that does not reschedule.
_ANSWERS = """
    SELECT cid, id, ease > 1, type = 3 AND factor = 0 FROM revlog
    WHERE ease BETWEEN 1 AND 4 ORDER BY id
"""


class Answer(NamedTuple):
    day: date  # as the learner's Anki counts days
    right: bool  # anything but Again
    preview: bool  # in a filtered deck that does not reschedule


class Studied(NamedTuple):
    note: Note
    card: HeldCard
    answers: list[Answer]  # oldest first


def read_history(path: Path, tag_prefix: str, *, is_export: bool) -> list[Studied]:
    """The cards with a tag under `tag_prefix`, unless they are withdrawn or empty."""
    if is_export:
        with open_package(path) as (_, database):
            return _history(database, tag_prefix)
    with open_collection(path) as database:
        return _history(database, tag_prefix)


def _history(database: sqlite3.Connection, tag_prefix: str) -> list[Studied]:
    prefix = f" {tag_prefix.lower()}::"
    held = read_held(database, lambda _, tags: prefix in f" {tags.lower()}")
    withdrawn = _withdrawn(held.types.values())
    studied = {
        card.id: Studied(note, card, [])
        for _, note, cards in held.notes.values()
        for card in cards
        if note.guid not in withdrawn
        and not is_empty(held.types[note.type_id], note.fields, card.ordinal)
    }
    hour = read_setting(database, "rollover")
    night = timedelta(hours=_DAY_TURNS_AT if hour is None else hour)
    for card_id, milliseconds, right, preview in database.execute(_ANSWERS):
        if card_id in studied:
            day = (datetime.fromtimestamp(milliseconds // 1000) - night).date()
            studied[card_id].answers.append(Answer(day, right, preview))
    return list(studied.values())


def _withdrawn(types: Iterable[NoteType]) -> set[str]:
    """Each deck's stylesheet lists them, and its newest note type has the newest list."""
    newest = {t.namespace: t for t in sorted(types, key=lambda t: t.stamp)}
    return {key for note_type in newest.values() for key in note_type.withdrawn_keys}
