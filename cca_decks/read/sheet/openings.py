"""What may open a card without a label: a heading, a summary, a bold line or a numbered one."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ...markup.blocks import Block, scan
from .comments import take_comments
from .details import opens_details, reveals, summary_of
from .labels import LABEL, label_of, unbold

_ASKS = re.compile(r"[?？؟](?>(?:[^\w\"”'’)`]|_){0,8})(?: ?\([^()]{1,20}\))?$")


class Opening(NamedTuple):
    kind: str  # "summary", "bold", "number", or a heading's hashes
    text: str
    rest: Sequence[Block] = ()  # what else its own block holds


def asks(text: str) -> bool:
    return text[-1:] == "?" or bool(_ASKS.search(text))


def opening_of(block: Block) -> Opening | None:
    if block.kind == "heading":
        return Opening(block.marker, unbold(take_comments(block.text, 0)[0]))
    if opens_details(block):
        summary = re.sub(r"\A<(b|strong|h[1-6])>([^<]*+)</\1>\Z", r"\2", summary_of(block.text))
        return Opening("summary", summary) if summary and not reveals(block) else None
    is_numbered = block.kind == "item" and block.marker[0].isdigit() and bool(block.children)
    first, *below = block.children if is_numbered else (block,)
    if (
        first.kind != "paragraph"
        or not (is_numbered or first.text.startswith("**"))
        or label_of(first)
    ):
        return None
    text = take_comments(first.text, 0)[0]
    line, _, rest = text.partition("\n")
    bold, closed, after = text[2:].partition("**")
    if (
        text.startswith("**")
        and closed
        and asks(bold)
        and after.lstrip(" ")[:1] not in tuple(":—–-")
    ):
        line, rest = bold, after.strip()
    elif is_numbered and (asks(text) or not asks(line)):
        line, rest = text, ""
    elif not is_numbered and unbold(line.strip()) == line.strip():
        return None
    own = scan(rest.split("\n"), first.line, LABEL)
    return Opening("number" if is_numbered else "bold", unbold(line.strip()), [*own, *below])


class Openings:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks = blocks

    def is_prompt(self, opening: Opening) -> bool:
        """It asks, or it is a task such as "Name the parts" among others of its kind that ask."""
        if asks(opening.text):
            return opening.kind != "summary" or " " in opening.text or not opening.text.isascii()
        is_sentence = (
            opening.text.count(" ") > 2 or opening.text[:1].isdigit() or opening.text[-1:] == "."
        )
        is_sentence = is_sentence or opening.kind in ("number", "summary")
        return is_sentence and not opening.text.endswith(":") and opening.kind in self._asking_kinds

    @cached_property
    def _asking_kinds(self) -> set[str]:
        openings = list(filter(None, map(opening_of, self.blocks)))
        total = Counter(opening.kind for opening in openings)
        asking = Counter(o.kind for o in openings if "? " in o.text or asks(o.text))
        return {kind for kind, count in asking.items() if count > 2 and count >= 0.6 * total[kind]}
