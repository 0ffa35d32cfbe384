"""Open a source: its cards, and the lock beside them."""

from dataclasses import replace

from ..identity.lock import GENERATED, Lock, parse_lock
from ..model import Deck
from ..problems import failure, shown
from ..read.text import read_text
from .selection import EVERYTHING, select


def asked_for(deck: Deck) -> Deck:
    """The deck with only the cards under the path that the user named."""
    return replace(deck, cards=tuple(deck.cards[n] for n in select(deck, EVERYTHING)))


def stored_lock(deck: Deck) -> tuple[Lock | None, str]:
    """The lock on disk, if there is one, and its text."""
    path = deck.source.lock
    if not path.exists():
        return None, ""
    text = read_text(path).removesuffix("\n")  # which `read_text` adds
    lock = parse_lock(text, shown(path))
    id = deck.blueprint.id
    if deck.own_blueprint and lock.namespace != id and not lock.namespace.startswith(GENERATED):
        raise failure(
            path,
            f"this lock is for the deck {lock.namespace!r}, but the blueprint's id is {id!r}; put"
            " the id back to keep the cards' history, or delete the lock to start a separate deck",
        )
    return lock, text
