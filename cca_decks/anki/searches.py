"""Searches for a learner to paste into Anki."""

import re
from collections.abc import Sequence


def tag_search(tag: str) -> str:
    """Exactly this tag and its children."""
    escaped = re.sub(r'[\\"*_]', r"\\\g<0>", tag)
    return f'"tag:{escaped}"' if re.search(r"[()]", tag) else f"tag:{escaped}"


def key_search(keys: Sequence[str]) -> str:
    if len(keys) <= 3:
        return " OR ".join(f"Id:{key}" for key in keys)
    return f'"Id:re:^({"|".join(keys)})$"'  # thousands of ORs would be too deep for Anki


def field_search(name: str, field: str) -> str:
    """Another tool's note has no `Id`, so it is found by the whole text of its first field."""
    pieces = re.split(r"(?:<[^<>]*+>|&#?\w+;|[\0-\x1f`])+", field)
    escaped = (re.sub(r'[\\"*_:]', r"\\\g<0>", text) for text in (name, *pieces))
    return '"{}:{}"'.format(next(escaped), "*".join(escaped))
