"""Match cards to the lock's entries, by the surest evidence first and never by a guess."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from operator import attrgetter

from ..model import Card
from .fingerprints import WEAK, Fingerprint, fingerprint, id_token, new_key
from .lock import Entry


def match(
    cards: Sequence[Card], revisions: Sequence[str], entries: Iterable[Entry], namespace: str
) -> dict[int, Entry]:
    """The entry of each card that has one, by the card's index."""
    matched: dict[int, Entry] = {}
    # Live entries come first, so that of two alike a withdrawn one stays withdrawn.
    free = {entry.key: entry for entry in sorted(entries, key=attrgetter("state"))}
    waiting = list(range(len(cards)))

    def pair(of_card: Callable[[int], Hashable], *fields: str, unique: bool = False) -> None:
        """With `unique`, evidence that two cards or two live entries share counts for none."""
        if not (waiting and free):
            return
        offered: dict[Hashable, list[Entry]] = defaultdict(list)
        of_entry = attrgetter(*fields)
        for entry in reversed(free.values()):
            offered[entry.kind, of_entry(entry)].append(entry)
        asked = [(cards[index].kind, of_card(index)) for index in waiting]
        askers = Counter(asked if unique else ())
        for index, evidence in zip(waiting, asked, strict=True):
            found = offered.get(evidence)
            if found and not (unique and (askers[evidence] > 1 or _tied(found))):
                matched[index] = free.pop(found.pop().key)
        waiting[:] = [index for index in waiting if index not in matched]

    @cache
    def of(index: int) -> Fingerprint:
        return fingerprint(cards[index])

    def id_if(wanted: Callable[[str], bool]) -> Callable[[int], str | None]:
        return lambda n: id_token(cards[n]) if cards[n].id and wanted(cards[n].id) else None

    if any(card.id in free for card in cards):  # `diff` offers a key as the id that keeps a note
        pair(lambda n: cards[n].id, "key")
    # Ids like `q7` shift when a question is put in, so they yield to an exact match.
    if any(card.id for card in cards):
        pair(id_if(lambda id: not id[-1].isdigit()), "id")
        pair(lambda n: (id_token(cards[n]), revisions[n]), "id", "revision")
    pair(revisions.__getitem__, "revision")
    pair(lambda n: tuple(of(n)), "prompt", "anchor", "answer")
    pair(lambda n: (of(n).prompt, of(n).answer), "prompt", "answer")
    pair(id_if(lambda id: not id.isdigit()), "id")
    pair(lambda n: of(n).anchor, "anchor", unique=True)
    pair(lambda n: of(n).prompt, "prompt", unique=True)
    # A card back in the words that it was first written in.
    pair(lambda n: None if cards[n].id else new_key(namespace, cards[n], 0), "key")
    # The rest is too slight to bring back a note that was withdrawn in an earlier build.
    free = {key: entry for key, entry in free.items() if entry.state == "live"}
    pair(lambda n: None if of(n).answer[0] == WEAK else of(n).answer, "answer", unique=True)
    pair(id_if(str.isdigit), "id", unique=True)
    return matched


def _tied(entries: Sequence[Entry]) -> bool:
    return len(entries) > 1 and entries[-1].state == entries[-2].state
