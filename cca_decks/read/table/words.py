"""Objects that are not items, such as `{en, fr}` or `{word, meaning}`, read as a table's rows."""

from functools import lru_cache

from ...problems import Log, quoted
from ..bank.reader import TABLES, is_answered
from ..files.tree import Map, Node, new_map
from ..place.meta import texts
from ..vocabulary import classify, squash
from .columns import Columns
from .header import names_both_sides
from .split import Row, odd_ones

_MOST_KEYS = 10


def words_to_items(node: Node, log: Log, *, any_pair: bool) -> bool:
    """Turn each word in the tree's lists into a bank's item, and say whether there was one.

    A word's keys name both sides. With `any_pair`, so do two keys that we do not know.
    """
    if isinstance(node, Map):
        if is_answered(node) or _has_prompt(node):  # its lists are about that one card
            return False
        lists = (node[key] for key in node if squash(key) not in TABLES)
        return sum(words_to_items(value, log, any_pair=any_pair) for value in lists) > 0
    if not isinstance(node, list):
        return False
    fronts: list[tuple[int, str]] = []
    found = False
    for at, entry in enumerate(node):
        if isinstance(entry, Map) and _is_word(entry, any_pair):
            node[at], front = _item_and_front(entry)
            fronts.append((entry.line, front))
        else:
            found |= words_to_items(entry, log, any_pair=any_pair)
    for line, front, usual in odd_ones(fronts):
        cure = f"put {quoted(usual)} first, or name its keys `front` and `back`"
        log.error(line, f"{quoted(front)} would be the front of this word alone; {cure}")
    return found or bool(fronts)


def _item_and_front(word: Map) -> tuple[Map, str]:
    """Its own keys are its header."""
    names, cells = tuple(word), [", ".join(texts(value)) for value in word.values()]
    if len(names) == 2:
        return new_map(word.line, {"front": cells[0], "back": cells[1]}), names[0]
    columns = _columns(names)
    return columns.item(Row(word.line, cells)), names[columns.front]


@lru_cache(maxsize=64)
def _columns(names: tuple[str, ...]) -> Columns:
    return Columns(Row(1, list(names)))


def _is_word(entry: Map, any_pair: bool) -> bool:
    if len(entry) > _MOST_KEYS or is_answered(entry):
        return False
    return _names_sides(tuple(entry)) or (any_pair and _is_pair(entry))


@lru_cache(maxsize=64)
def _names_sides(keys: tuple[str, ...]) -> bool:
    return names_both_sides(keys)


def _is_pair(entry: Map) -> bool:
    """Not `{question, level}`, which is an item that lacks its answer, nor `{id, note}`."""
    if len(entry) != 2 or any(map(_holds_objects, entry.values())):
        return False
    keys = classify("card", tuple(entry))
    starts_unknown = next(iter(entry)) in keys.unknown
    return starts_unknown and keys.roles.keys() <= {"answer", "explanation"}


def _holds_objects(node: Node) -> bool:
    return isinstance(node, Map) or (isinstance(node, list) and any(map(_holds_objects, node)))


def _has_prompt(node: Map) -> bool:
    return _names_sides((*(key for key in node if isinstance(node[key], str)), "back"))
