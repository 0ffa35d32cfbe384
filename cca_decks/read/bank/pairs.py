"""A list of objects with two keys of their own, such as `en` and `fr`, is a word list."""

from collections.abc import Sequence

from ...problems import Log
from ..locate import LEAVE_OUT
from ..table.header import is_word_list
from ..table.split import Row
from ..tree import Map, Node, new_map
from ..vocabulary import classify
from ..word_lists import NO_HEADER


def as_word_list(documents: Sequence[Node], log: Log, *, is_source: bool) -> Sequence[Node]:
    """With its keys named `front` and `back`. Anything else is left as it is."""
    entries = documents[0] if len(documents) == 1 else None
    if not (isinstance(entries, list) and entries and isinstance(entries[0], Map)):
        return documents
    keys = tuple(entries[0])
    if len(keys) != 2 or classify("card", keys).roles:
        return documents
    rows = [
        Row(entry.line, [text for key in keys if isinstance(text := entry[key], str)])
        for entry in entries
        if isinstance(entry, Map) and entry.keys() == set(keys)
    ]
    is_whole = sum(len(row.filled) == 2 for row in rows) == len(entries)
    if not (is_whole and is_word_list(rows, plainly=True)):
        return documents
    if not is_source:
        cure = "if it holds cards, name its keys `front` and `back`"
        log.warn(rows[0].line, NO_HEADER, f"{cure}; {LEAVE_OUT}")
    return [[new_map(row.line, {"front": row.cells[0], "back": row.cells[1]}) for row in rows]]
