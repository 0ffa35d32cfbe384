"""Keep a card's history on its first note while a copy of its file comes and goes."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence

from ..model import Card
from .lock import Entry
from .matching import Matcher

_FEWEST = 2  # one shared card does not make a file a copy


def copied_files(cards: Sequence[Card]) -> dict[str, str]:
    """Each file that shares at least half of its cards with one other, and that other."""
    contents = list(map(_content, cards))
    if len(set(contents)) == len(cards):
        return {}
    holders = defaultdict(set)
    for card, content in zip(cards, contents, strict=True):
        holders[content].add(card.path)
    shared: Counter[tuple[str, str]] = Counter()
    for paths in holders.values():
        first, *others = sorted(paths, key=lambda path: (len(path), path))
        shared.update((path, first) for path in others)
    sizes = Counter(card.path for card in cards)
    return {
        path: first
        for (path, first), count in shared.items()
        if count >= max(_FEWEST, sizes[path] / 2)
    }


def originals(matcher: Matcher, matched: Mapping[int, Entry]) -> dict[int, str]:
    """For each new card that copies one with a history, the key of that one."""
    cards = matcher.cards
    new = [index for index in range(len(cards)) if index not in matched]
    if not (new and matched):
        return {}
    keys = {_content(cards[index]): entry.key for index, entry in matched.items()}
    found = {n: key for n in new if (key := keys.get(_content(cards[n])))}
    # A file and its copy may differ by the very edit that made them conflict.
    files = {path for pair in copied_files(cards).items() for path in pair} if found else set()
    taken = set(found.values())
    edited = matcher.match(
        [n for n in new if n not in found and cards[n].path in files],
        [e for n, e in matched.items() if e.key not in taken and cards[n].path in files],
    )
    return found | {index: entry.key for index, entry in edited.items()}


def back_to_originals(
    matcher: Matcher, matched: Mapping[int, Entry], entries: Iterable[Entry]
) -> dict[int, Entry]:
    """Where only one of the two is left, it takes the older note, which holds the history."""
    taken = {entry.key for entry in matched.values()}
    left = {e.key: e for e in entries if e.state == "live" and e.key not in taken}
    heirs = [index for index, entry in matched.items() if entry.original in left]
    found = matcher.match(heirs, [left[matched[index].original] for index in heirs])
    return {index: entry for index, entry in found.items() if entry.key == matched[index].original}


def _content(card: Card) -> Hashable:
    return card.prompt, card.answer, card.options
