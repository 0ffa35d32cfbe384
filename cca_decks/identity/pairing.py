"""Guess which removed card a new one rewords. It is only ever advice: nothing is matched by it."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping

_ALIKE = 0.4  # share of their words
_COMMON = 20  # a word on more cards than this points to none of them; it also keeps us linear


def likely_pairs(removed: Mapping[str, str], added: Mapping[str, str]) -> dict[str, str]:
    """From keys to texts on each side, the removed key that each added one resembles."""
    old = {key: _words(text) for key, text in removed.items()}
    holders = defaultdict(list)
    for key, words in old.items():
        for word in words:
            holders[word].append(key)
    scored = []
    for key, text in added.items():
        words = _words(text)
        votes = Counter(k for w in sorted(words) if len(holders[w]) <= _COMMON for k in holders[w])
        for other, _ in votes.most_common(3):
            score = 2 * len(words & old[other]) / (len(words) + len(old[other]))
            if score >= _ALIKE:
                scored.append((-score, key, other))
    pairs: dict[str, str] = {}
    for _, key, other in sorted(scored):
        if key not in pairs and other in old:
            pairs[key] = other
            del old[other]
    return pairs


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))
