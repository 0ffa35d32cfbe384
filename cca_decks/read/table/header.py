"""Find a table's header among its first rows, and what its names mean."""

import re
from collections import Counter
from collections.abc import Sequence

from ...markup.cloze import has_cloze
from ..vocabulary import LABELS, SPELLINGS, squash
from .split import Row

_TITLE_ROWS = 5  # that may come before a header


def _names(words: str) -> frozenset[str]:
    return frozenset(map(squash, words.split()))


_FRONTS = _names(f"{LABELS['front column']} {LABELS['foreign question']}")
_BACKS = _names(f"{LABELS['back column']} {LABELS['foreign key']}")
_SIDES = _names(LABELS["either column"])
_NEVER_ASKING = _names("definition description explanation")
_ASKING = _names(SPELLINGS["card"]["question"]) | (_SIDES - _NEVER_ASKING)
_KEYS = _names(f"{SPELLINGS['card']['answer']} {SPELLINGS['card']['index']}")
_ANSWERING = _KEYS | _SIDES
_SURE = _names("question question_text front cloze")


def keys_of(names: Sequence[str]) -> list[str]:
    """The columns' names as a bank would have them, each once."""
    keys = [_key_of(name) for name in names]
    plain = set(map(squash, keys))
    if plain & _SURE and not plain & _KEYS:
        # `Answers` are options only beside a key, and a key may be called `Correct ans`.
        correct = [
            at for at, key in enumerate(keys) if squash(key).startswith(("correct", "right"))
        ]
        answers = [at for at, key in enumerate(keys) if squash(key) == "answers"]
        found = correct if len(correct) == 1 else answers
        if len(found) == 1:
            keys[found[0]] = "answer"
    uses, seen = Counter(keys), Counter[str]()
    for at, key in enumerate(keys):
        if key and uses[key] > 1:
            seen[key] += 1
            keys[at] = f"{key} {seen[key]}"
    return keys


def _key_of(name: str) -> str:
    key = re.sub(r" ?\([^()]*+\)|[:*]", "", name).strip()  # `Correct answer(s):`
    return "question" if squash(key) in _FRONTS else "answer" if squash(key) in _BACKS else key


def card_header(rows: Sequence[Row], front: str = "") -> Row | None:
    """The row that names a column of prompts and one of answers, or the declared `front`."""
    for row in rows[:_TITLE_ROWS]:
        if front in row.filled or names_both_sides(row.filled):
            return row
        names = [squash(key) for key in keys_of(row.filled)]
        # Two words such as "front, avant" may well be a card.
        if _SURE.intersection(names) and (len(names) > 2 or names == ["cloze"]) and row is rows[0]:
            return row
    return None


def names_both_sides(cells: Sequence[str]) -> bool:
    names = [squash(key) for key in keys_of(cells)]
    asking, answering = _ASKING.intersection(names), _ANSWERING.intersection(names)
    return bool(asking and answering and len(asking | answering) > 1)


def is_a_side(name: str) -> bool:
    key = squash(_key_of(name))
    return len(key) > 1 and (key in _ASKING or key in _ANSWERING)  # `a` is also a word


def without_titles(rows: Sequence[Row]) -> Sequence[Row]:
    """A title is one cell above the table, which neither asks nor hides anything."""
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        first, *others = row.filled
        if others or first.endswith("?") or has_cloze(first):
            return rows[at:]
    return rows
