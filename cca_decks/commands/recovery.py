"""Notice a source that has lost its lock, before a build puts every card into Anki twice."""

from collections.abc import Iterable

from ..anki.notes import Package
from ..identity.fingerprints import fingerprint, new_key
from ..identity.lock import GENERATED, Design, Lock, new_namespace, parse_lock
from ..model import Deck
from ..problems import CardError, failure, shown
from ..read.locate import SUFFIXES
from ..read.text import read_text


def recovered_lock(deck: Deck, packages: Iterable[Package]) -> Lock | None:
    """For a source with no blueprint to name it: the identity of a package with its cards."""
    if deck.own_blueprint:
        return None
    for package in packages:
        if package.lock:
            if package.lock.namespace.startswith(GENERATED) and _holds_most(package.lock, deck):
                return package.lock
            continue
        # An export has no lock, but its keys show which namespace they were made in.
        for namespace in sorted({note_type.namespace for note_type in package.types.values()}):
            if namespace.startswith(GENERATED) and _is_most(
                [new_key(namespace, card, 0) in package.notes for card in deck.cards]
            ):
                return Lock(namespace, Design(), {})
    return None


def first_lock(deck: Deck) -> Lock:
    if deck.source.root.is_file():
        _refuse_if_renamed(deck)
    return Lock(deck.blueprint.id if deck.own_blueprint else new_namespace(), Design(), {})


def _refuse_if_renamed(deck: Deck) -> None:
    """A single file that was renamed has left its lock behind."""
    for orphan in sorted(deck.source.folder.glob("*.lock")):
        former = orphan.with_suffix("")
        if former.suffix.lower() not in SUFFIXES or former.exists():
            continue
        try:
            lock = parse_lock(read_text(orphan), shown(orphan))
        except CardError:
            continue
        if _holds_most(lock, deck):
            raise failure(
                orphan,
                f"{former.name} is gone, and {deck.source.root.name} has its cards; rename this"
                f" lock to {deck.source.lock.name} to keep their history, or delete it",
            )


def _holds_most(lock: Lock, deck: Deck) -> bool:
    written = {(found.prompt, found.answer) for found in map(fingerprint, deck.cards)}
    live = [entry for entry in lock.entries.values() if entry.state == "live"]
    return _is_most([(entry.prompt, entry.answer) in written for entry in live])


def _is_most(found: list[bool]) -> bool:
    return any(found) and 2 * sum(found) >= len(found)
