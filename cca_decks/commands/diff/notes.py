"""How one note differs between two versions, and whether Anki will take the new one."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from ...anki.notes import Note, NoteType
from ...anki.plain_text import images_of, links_of, parts_of, prompt_of
from ...identity.pairing import likely_pairs
from .result import Change, Edit
from .versions import Version


def named(version: Version, note: Note) -> Change:
    entry = version.lock.entries.get(note.guid) if version.lock else None
    id = unquote(entry.id) if entry and entry.id != "-" else note.guid
    location = version.locations.get(note.guid, "")
    return Change(id, note.guid, prompt_of(note), note.deck, location)


def _tags(note: Note) -> str:
    return " ".join(sorted(note.tags.lower().split()))


def changed_note(old: Version, before: Note, new: Version, after: Note) -> Change:
    fits = before.type_id == after.type_id and same_shape(
        old.package.types[before.type_id], new.package.types[after.type_id]
    )
    arrives = fits and after.stamp > before.stamp
    return replace(
        named(new, after),
        arrives=arrives,
        blocked_by="" if arrives else "newer copy" if fits else "note type",
        edits=tuple(_edits(old, before, new, after)),
        stays_in=before.deck if before.deck.lower() != after.deck.lower() else "",
        new_cards=len(set(after.ordinals) - set(before.ordinals)),
        empty_cards=len(set(before.ordinals) - set(after.ordinals)),
    )


def _edits(old: Version, before: Note, new: Version, after: Note) -> Iterator[Edit]:
    was, now = parts_of(old.package, before), parts_of(new.package, after)
    was["tags"], now["tags"] = [_tags(before)], [_tags(after)]
    edits = []
    for part in {**was, **now}:
        gone = [text for text in was.get(part, ()) if text not in now.get(part, ())]
        come = [text for text in now.get(part, ()) if text not in was.get(part, ())]
        pairs = (
            likely_pairs({t: t for t in gone}, {t: t for t in come}) if gone[1:] or come[1:] else {}
        )
        rest = iter([text for text in gone if text not in pairs.values()])
        edits += [Edit(part, pairs.get(text) or next(rest, ""), text) for text in come]
        edits += [Edit(part, text, "") for text in rest]
    yield from (edit for edit in edits if edit.old != edit.new)
    if images_of(old.package, before) != images_of(new.package, after):
        yield Edit("image", "", "")
    elif not edits and before.fields != after.fields and links_of(before) == links_of(after):
        yield Edit("formatting or spacing", "", "")
    if links_of(before) != links_of(after):
        yield Edit("link", links_of(before), links_of(after))


def same_shape(one: NoteType, other: NoteType) -> bool:
    return (len(one.fields), len(one.templates)) == (len(other.fields), len(other.templates))
