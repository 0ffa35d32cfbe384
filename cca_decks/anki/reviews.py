"""Read a learner's reviews from an export."""

from pathlib import Path
from typing import NamedTuple

from .archive import open_package
from .notes import FIELD_SEPARATOR, NoteType
from .read_package import read_note_types


class Studied(NamedTuple):
    """One card and its history."""

    guid: str
    tags: list[str]
    lapses: int
    reviews: list[tuple[int, bool]]  # when, in milliseconds, and whether it was recalled


def read_history(path: Path, tag_prefix: str) -> tuple[list[Studied], list[NoteType]]:
    """The cards with a tag under `tag_prefix`. Rescheduling by hand logs ease 0: not a review."""
    with open_package(path) as (_, database):
        types = read_note_types(database)
        cards = {
            id: Studied(guid, tags.lower().split(), lapses, [])
            for id, ordinal, lapses, guid, type_id, tags, fields in database.execute(
                "SELECT c.id, ord, lapses, guid, mid, tags, flds"
                " FROM notes n JOIN cards c ON c.nid = n.id WHERE instr(tags, '::')"
            )
            if f" {tag_prefix.lower()}::" in f" {tags.lower()}"
            and not _is_empty(types[type_id], fields, ordinal)
        }
        log = database.execute("SELECT cid, id, ease FROM revlog WHERE ease BETWEEN 1 AND 4")
        for card_id, when, ease in log:
            if card_id in cards:
                cards[card_id].reviews.append((when, ease > 1))
        return list(cards.values()), list(types.values())


def _is_empty(note_type: NoteType, fields: str, ordinal: int) -> bool:
    """A card left behind by a cloze or a `reverse` that was taken out."""
    if note_type.cloze:
        return f"{{{{c{ordinal + 1}::" not in fields
    named = dict(zip(note_type.fields, fields.split(FIELD_SEPARATOR), strict=False))
    return ordinal == 1 and named.get("Reverse") == ""
