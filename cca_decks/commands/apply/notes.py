"""Put our text and tags into a learner's copy of a note, around what is theirs."""

import re
from collections.abc import Mapping, Sequence

from ...anki.note_types import part_id
from ...anki.notes import FIELD_SEPARATOR, Note, NoteType
from ...anki.plain_text import prompt_of, text_of
from .result import Overwritten


class Layout:
    """Where our fields are in a note type that a learner may have added to or rearranged."""

    def __init__(self, ours: NoteType, theirs: NoteType, their_ids: Sequence[int]) -> None:
        self.ours, self.theirs = ours, theirs
        self.places: dict[str, int] = {}
        for ordinal, name in enumerate(ours.fields):
            id = part_id(ours, "field", ordinal)
            if id in their_ids:
                self.places[name] = their_ids.index(id)
            elif name in theirs.fields:
                self.places[name] = theirs.fields.index(name)
        self.missing = [n for n in ours.fields if n not in self.places and not _is_spare(n)]
        self.fits = not self.missing and ours.cloze == theirs.cloze

    def read(self, note: Note) -> dict[str, str]:
        """Our fields of their note."""
        values = self._values(note)
        return {name: values[place] for name, place in self.places.items() if not _is_spare(name)}

    def write(self, fields: Mapping[str, str], note: Note | None) -> str:
        """Their note's fields, with these put in."""
        values = self._values(note)
        for name, place in self.places.items():
            if not _is_spare(name):
                values[place] = fields[name]
        return FIELD_SEPARATOR.join(values)

    def _values(self, note: Note | None) -> list[str]:
        values = note.fields.split(FIELD_SEPARATOR) if note else []
        return values + [""] * (len(self.theirs.fields) - len(values))


def _is_spare(name: str) -> bool:
    """We leave these empty, so any text in one is the learner's."""
    return name.startswith("Spare")


def prefixes_in(tags: str) -> list[str]:
    """That of the deck as it was sorted when this note was sent, which `--sort-by` may change."""
    return re.findall(r"(?<!\S)([^\s:]+)::kind::(?:fact|cloze|question)(?!\S)", tags)


def split_tags(tags: str, prefix: str) -> tuple[list[str], list[str]]:
    """Ours, and the learner's."""
    starts = tuple(f"{start.lower()}::" for start in (prefix, *prefixes_in(tags)))
    ours = [tag for tag in tags.split() if tag.lower().startswith(starts)]
    return ours, [tag for tag in tags.split() if tag not in ours]


def as_we_sent(note: Note, layout: Layout, new: Note, prefix: str) -> Note:
    """Their note without their additions, to compare with ours."""
    fields = layout.read(note)
    our_tags, their_tags = split_tags(note.tags, prefix)
    from_author = set(their_tags) & set(new.tags.split())
    return note._replace(
        type_id=layout.ours.id,
        fields=FIELD_SEPARATOR.join(fields.get(name, "") for name in layout.ours.fields),
        tags=" ".join([*our_tags, *from_author]),
    )


def overwritten(old: Note, new: Note, names: Sequence[str]) -> Overwritten | None:
    """Both have our layout, whose fields have these names."""
    pairs = zip(old.fields.split(FIELD_SEPARATOR), new.fields.split(FIELD_SEPARATOR), strict=True)
    lost = {
        name: text_of(was)
        for name, (was, now) in zip(names, pairs, strict=True)
        if was and was != now and name != "Rev"
    }
    if tags := sorted(set(old.tags.lower().split()) - set(new.tags.lower().split())):
        lost["Tags"] = " ".join(tags)
    return Overwritten(old.guid, prompt_of(new), lost) if lost else None
