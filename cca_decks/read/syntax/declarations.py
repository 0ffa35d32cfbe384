"""What is declared for each line of a sheet, by its front matter and its sections' comments."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ...markup.blocks import Block, scan
from ..place.meta import DECLARATIONS, Meta, MetaReader
from .comments import apply_comments, attach_comments, take_comments

_DECLARES = re.compile(rf"(?i)\b(?:{'|'.join(DECLARATIONS)}) ?:")


class Rules(NamedTuple):
    """The part of a `Meta` that is needed before any card is found."""

    prompts: frozenset[str] = frozenset()
    glossary: bool = False
    marked: bool = False
    key_file: str | None = None


class Declared(NamedTuple):
    starts: tuple[int, ...] = (0,)  # the line from which each of the rules holds
    rules: tuple[Rules, ...] = (Rules(),)

    def at(self, line: int) -> Rules:
        return self.rules[bisect_right(self.starts, line) - 1]

    def runs(self, blocks: Iterable[Block]) -> Iterable[tuple[Rules, Iterable[Block]]]:
        """The blocks, in runs for which the same is declared."""
        if len(self.rules) == 1:
            return [(self.rules[0], blocks)]
        return groupby(blocks, lambda block: self.at(block.line))


def declared_in(text: str, meta: Meta, reader: MetaReader) -> Declared:
    from_line = {0: meta}
    lowered = text.lower() if "<!--" in text else ""  # a plain search is the quicker by far
    if any(name in lowered for name in DECLARATIONS) and _DECLARES.search(text):
        from_line |= _by_section(text.split("\n"), meta, reader)
    rules = (Rules(m.prompts, bool(m.glossary), m.marked, m.key_file) for m in from_line.values())
    return Declared(tuple(from_line), tuple(rules))


def _by_section(lines: Sequence[str], meta: Meta, reader: MetaReader) -> dict[int, Meta]:
    blocks, attached = attach_comments(scan(lines))
    sections, from_line = [("", meta)], {}
    for block in blocks:
        comments = take_comments(block.text, block.line)[1] + attached.get(block.line, [])
        comments = [comment for comment in comments if _DECLARES.search(comment[1])]
        if block.kind == "heading":
            sections = [section for section in sections if section[0] < block.marker]
            from_line[block.line] = apply_comments(sections[-1][1], comments, reader)
            sections.append((block.marker, from_line[block.line]))
        elif comments:
            message = "this declaration is ignored; put it under a heading, or in front matter"
            reader.log.warn(comments[0][0], "comment", message)
    return from_line
