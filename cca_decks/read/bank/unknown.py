"""What to say of keys that we do not know, where one may hold a part of a card."""

from collections.abc import Sequence

from ...markup.media import IMAGE_SUFFIXES
from ...problems import Log, quoted
from ..files.tree import Map, Node, values_of
from ..place.meta import texts
from ..vocabulary import LABELS, Keys, squash

_LEAVE_OUT = "start its key with `_` to leave it out"
_LONG_TEXT = 12  # words
_SIDES = frozenset(map(squash, f"{LABELS['front column']} {LABELS['back column']}".split()))


def rename(keys: Sequence[str], ours: str) -> str:
    """The end of a message about what an item lacks, if it may be under one of these keys."""
    if not keys:
        return ""
    *others, last = map(quoted, keys[:5])
    either = f"{', '.join(others)} or {last}" if others else last
    return f"; if it is under {either}, rename that `{ours}`"


def with_text(node: Map, keys: Keys) -> list[str]:
    return [key for key in keys.unknown if key[:1] != "_" and texts(node[key])]


class Dropped:
    """Under such a key a label is ignored in silence, but not a card's part."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.warned: set[str] = set()

    def look_for(self, node: Map, keys: Keys, text_cure: str, image_cure: str) -> None:
        for key in keys.unknown:
            said = "" if key in self.warned else _all_text(node[key])
            if " " not in said and said.lower().endswith(IMAGE_SUFFIXES):
                self.warn(node, key, f"the image under {quoted(key)} is on no card; {image_cure}")
            elif said.count(" ") >= _LONG_TEXT or (said and squash(key) in _SIDES):
                self.warn(node, key, f"the text under {quoted(key)} is on no card; {text_cure}")

    def warn(self, node: Map, key: str, message: str) -> None:
        """Once for each key of a file."""
        if not (key.startswith("_") or key in self.warned):
            self.warned.add(key)
            line = value.line if isinstance(value := node[key], Map) else node.lines[key]
            self.log.warn(line, "unknown key", f"{message}, or {_LEAVE_OUT}")


def _all_text(node: Node) -> str:
    if isinstance(node, Map | list):
        return " ".join(map(_all_text, values_of(node)))
    return node or ""


def lists_of_options(node: Map, keys: Keys, answer: str) -> list[str]:
    """The keys of the lists to which a fact's answer reads as a key."""
    lists = [key for key in keys.unknown if isinstance(node[key], list | Map)]
    return [
        key
        for key in lists
        if len(node[key] or ()) > 1 and (_is_a_letter(answer, keys) or answer in texts(node[key]))
    ]


def series_of_options(node: Map, keys: Keys, answer: str) -> list[str]:
    """Keys such as `A1`, `A2`, `A3`, among which a fact's answer reads as a key."""
    series = longest_series(with_text(node, keys))
    said = [*series, *(node[key] for key in series)]
    return series if series[1:] and (_is_a_letter(answer, keys) or answer in said) else []


def longest_series(names: Sequence[str]) -> list[str]:
    """Of names that differ only in their last character."""
    by_stem: dict[str, list[str]] = {}
    for name in filter(None, names):
        by_stem.setdefault(name[:-1], []).append(name)
    return max(by_stem.values(), key=len, default=[])


def _is_a_letter(answer: str, keys: Keys) -> bool:
    is_short = len(answer) == 1 and answer.lower() in "abcdef012345"
    return is_short and squash(keys.roles["answer"][0]) != "back"
