"""What a build would lose of a lock's live cards, and one file's part in that."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from ....identity.fingerprints import fingerprint
from ....identity.lock import VERSION, Entry, Lock
from ....identity.revisions import revision
from ....model import Card
from ....problems import shown
from ....read.deck import SourceReader
from ....read.files.cache import Read
from ....read.files.locate import BANK_SUFFIXES, is_sheet
from ....read.files.text import read_text
from . import traces

Print = tuple[str, str, str]  # a card's kind, and the hashes of its prompt and its answer


def print_of(card: Card | Entry) -> Print:
    hashes = card if isinstance(card, Entry) else fingerprint(card)
    return card.kind, hashes.prompt, hashes.answer


class Loss:
    """`kept` has the new lock's live entries by key, and `settled` is the new lock's too."""

    def __init__(
        self,
        reader: SourceReader,
        lock: Lock,
        kept: Mapping[str, Entry],
        changed: Sequence[Card],
        settled: Mapping[str, str],
    ) -> None:
        self.reader, self.settled = reader, settled
        self.is_upgrade = lock.version < VERSION
        live = [entry for entry in lock.entries.values() if entry.state == "live"]
        self.known = set(map(print_of, live))
        self.asked = {hashes[:2] for hashes in self.known}
        self.revisions = {entry.revision for entry in live}
        self.missing = self.known - set(map(print_of, kept.values()))  # so not one of two copies
        self.still_asked = {(entry.kind, entry.prompt) for entry in kept.values()}
        self.changed: dict[str, list[Card]] = {}
        for card in changed:
            self.changed.setdefault(card.path, []).append(card)
        self.withdrawn = {
            entry: traces.phrases_of(entry, lock.wordings)
            for entry in live
            if entry.key not in kept and print_of(entry) in self.missing
        }
        self.phrases = {phrase for phrases in self.withdrawn.values() for phrase in phrases}


class File:
    def __init__(self, loss: Loss, path: Path) -> None:
        self.loss, self.reader, self.path = loss, loss.reader, path
        self.name, self.is_sheet = loss.reader.name_of(path), is_sheet(path)
        self.text = read_text(path, keep_breaks=self.is_sheet)
        self.changed = loss.changed.get(shown(path), [])
        self.reworded = [card for card in self.changed if print_of(card) not in loss.known]
        self.withdrawn = self.withdrawn_in(self.text)

    def withdrawn_in(self, text: str) -> list[Entry]:
        """Those whose words are still in it, or are not known."""
        if not self.loss.withdrawn:
            return []
        text = traces.unescaped(text) if self.path.suffix.lower() in BANK_SUFFIXES else text
        found = traces.found_in(text, self.loss.phrases)
        return [entry for entry, own in self.loss.withdrawn.items() if found.issuperset(own)]

    @cached_property
    def now(self) -> Read:
        return self.reader.read(self.path, self.text.encode())

    def cards_of(self, text: str) -> dict[tuple[Print, str], Card]:
        """What it would make with a few more lines at its top, by print and revision."""
        read = self.now if text == self.text else self.reader.read(self.path, text.encode())
        cards, blueprint, _ = self.reader.placed([*read.cards])
        added = text.count("\n") - self.text.count("\n")
        return {
            (print_of(card), revision(card, blueprint)): card._replace(line=card.line - added)
            for card in cards
        }
