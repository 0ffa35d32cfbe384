"""What a diff has to say beyond its notes: on note types, and on what it did not compare."""

from collections.abc import Iterator
from typing import NamedTuple

from ...anki.notes import NoteType
from ...anki.searches import key_search
from .notes import same_shape
from .versions import Version, are_separate


def type_arrives(old: Version, note_type: NoteType) -> bool:
    before = old.package.types.get(note_type.id)
    return before is None or (note_type.stamp > before.stamp and same_shape(before, note_type))


def _look(note_type: NoteType) -> object:
    rules = [
        line for line in note_type.css.splitlines() if not line.startswith(("[data-id=", "/* cca-"))
    ]
    return note_type.templates, rules


def on_note_types(old: Version, new: Version) -> Iterator[str]:
    for id, after in new.package.types.items():
        before = old.package.types.get(id)
        if before and after.namespace and not same_shape(before, after):
            yield (
                f"The learner has added to “{after.name}” or reordered it, so an import updates"
                " none of its notes. `cca-decks apply` does."
            )
        if before is None or (after.revision and after.revision == before.revision):
            continue
        arrives = type_arrives(old, after)
        if _look(before) != _look(after):
            outcome = "replace the learner's" if arrives else "keep the learner's"
            yield f"The template or styling of “{after.name}” differs; Anki will {outcome}."
        back = before.withdrawn_keys - after.withdrawn_keys
        held = [n for key in back if (n := old.package.notes.get(key)) and n.type_id == id]
        if held and arrives:
            yield f"No longer marked as withdrawn: {key_search([note.guid for note in held])}"


class Unlisted(NamedTuple):
    """How many notes a diff only counts."""

    restamped: int
    of_other_decks: int
    left_out: int
    not_exported: int = 0


def on_the_rest(old: Version, new: Version, unlisted: Unlisted) -> Iterator[str]:
    if count := unlisted.restamped:
        yield f"Unchanged notes with a newer stamp, which Anki will overwrite: {count}."
    if count := unlisted.of_other_decks:
        yield f"Notes of other decks, not compared: {count}."
    if count := unlisted.not_exported:
        yield f"Notes that this export does not hold: {count}."
    if are_separate(old, new):
        yield "These have different locks, so Anki takes them for separate decks."
        return
    if old.lock and new.lock and (moved := _only_moved(old, new)):
        yield f"Notes whose deck was renamed, and which stay in the old one: {moved}."
    if count := unlisted.left_out:
        yield f"Changes that a filter, or the lack of --extras or --mocks, left out: {count}."


def _only_moved(old: Version, new: Version) -> int:
    """How many notes have another deck, and no other change."""
    before, after = old.package.notes, new.package.notes
    return sum(
        before[key].stamp == after[key].stamp and before[key].deck != after[key].deck
        for key in before.keys() & after.keys()
    )
