"""Give each card its permanent key and its stamp: from cards and the old lock to the new lock."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model import Card, Deck
from .clock import Clock
from .cloze_numbers import number_clozes, read_slots
from .fingerprints import fingerprint, id_token, new_key, revision
from .lock import Entry, Lock, Sighting, later
from .matching import match


class Identified(NamedTuple):
    card: Card  # a cloze has Anki's numbers here, not the source's
    entry: Entry

    @property
    def ordinals(self) -> tuple[int, ...]:
        """Which of its note type's cards the note has."""
        if self.card.kind == "cloze":
            return tuple(sorted(s.number - 1 for s in read_slots(self.entry.clozes) if s.live))
        return (0, 1) if self.card.reverse else (0,)


def identify(
    deck: Deck, lock: Lock, built: Sequence[Lock], exported: Mapping[str, Sighting], clock: Clock
) -> tuple[list[Identified], dict[str, Entry]]:
    """The cards with their entries, and all entries, the withdrawn too.

    `built` holds the locks of earlier packages. They remember what a reverted lock has forgotten.
    """
    known, latest = dict(lock.entries), dict(lock.entries)
    for other in built:
        for key, entry in other.entries.items():
            if key not in known:
                known[key] = entry._replace(state="withdrawn") if lock.entries else entry
            latest[key] = later(latest[key], entry) if key in latest else entry

    revisions = [revision(card, deck.blueprint) for card in deck.cards]
    matched = match(deck.cards, revisions, known.values(), lock.namespace)
    entries: dict[str, Entry] = {}
    identified = []
    repeats: Counter[str] = Counter()
    for index, (card, current) in enumerate(zip(deck.cards, revisions, strict=True)):
        old = latest[matched[index].key] if index in matched else None
        key = first_key = old.key if old else new_key(lock.namespace, card, 0)
        while not old and (key in known or key in entries):
            repeats[first_key] += 1
            key = new_key(lock.namespace, card, repeats[first_key])
        clozes, id = "-", id_token(card)
        if card.kind == "cloze":
            card, clozes = number_clozes(card, old)
            current = revision(card, deck.blueprint)
        if old is None or old.revision != current:
            stamp = clock.after(old.stamp if old else 0)
            entry = Entry(key, card.kind, "live", stamp, current, *fingerprint(card), id, clozes)
        elif old.state != "live" or old.id != id or old.clozes != clozes:
            entry = old._replace(state="live", id=id, clozes=clozes)
        else:
            entry = old
        if (seen := exported.get(key)) and seen.revision != current and seen.stamp >= entry.stamp:
            entry = entry._replace(stamp=clock.after(seen.stamp))
        elif seen and seen.revision == current and old is None:  # the lock had lost this note
            entry = entry._replace(stamp=min(entry.stamp, seen.stamp))
        entries[key] = entry
        identified.append(Identified(card, entry))
    for key in known.keys() - entries.keys():
        entries[key] = latest[key]._replace(state="withdrawn")
    return identified, entries
