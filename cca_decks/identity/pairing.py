"""Find the old texts that each new one shares most words with, without trying every pair."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from typing import TypeVar

_ALIKE = 0.4  # share of their words
_COMMON = 20  # a word on more cards than this points to none of them; it also keeps us linear
_NEAREST = 4

Key = TypeVar("Key", bound=Hashable)


def neighbours(old: Mapping[str, str], new: Mapping[Key, str]) -> Iterator[tuple[Key, str]]:
    """From keys to texts on each side, a few old keys for each new one."""
    holders = defaultdict(list)
    for key, text in old.items():
        for clue in _clues(text):
            holders[clue].append(key)
    for new_key, text in new.items():
        rare = (holders[clue] for clue in sorted(_clues(text)) if len(holders[clue]) <= _COMMON)
        votes = Counter(key for keys in rare for key in keys)
        yield from ((new_key, key) for key, _ in votes.most_common(_NEAREST))


def likely_pairs(removed: Mapping[str, str], added: Mapping[str, str]) -> dict[str, str]:
    """The removed key that each added one resembles. It is advice: nothing is matched by it."""
    scored = []
    for key, other in neighbours(removed, added):
        new, old = set(_words(added[key])), set(_words(removed[other]))
        if (score := 2 * len(new & old) / (len(new) + len(old))) >= _ALIKE:
            scored.append((-score, key, other))
    pairs: dict[str, str] = {}
    taken = set()
    for _, key, other in sorted(scored):
        if key not in pairs and other not in taken:
            pairs[key] = other
            taken.add(other)
    return pairs


def _clues(text: str) -> set[str]:
    """Its words, and their starts, which most respellings keep."""
    words = _words(text)
    return {*words, *(word[:3] for word in words)}


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
