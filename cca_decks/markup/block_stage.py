"""Python-Markdown's block stage, with GitHub's rules for lists, fences and tables."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from xml.etree.ElementTree import Element, ElementTree, SubElement

from markdown.blockparser import BlockParser
from markdown.util import AtomicString

from .blocks import Block, scan, split_row
from .highlight import highlight
from .inline import table_rows
from .verbatim import BLOCK_TAG, stash_code_and_tags

BEYOND_EMPHASIS = re.compile(r"[\[\\&~]|  \n|://")
MAY_HAVE_MARKUP = re.compile(rf"[*_]|{BEYOND_EMPHASIS.pattern}")
_CHECKBOX = re.compile(r"\[([ xX])\] ")
_ALERT = re.compile(r"\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]\s*", re.IGNORECASE)


class GitHubBlocks(BlockParser):
    """Builds the tree from the same blocks that the sheet reader sees."""

    def parseDocument(self, lines: Iterable[str]) -> ElementTree:
        self.root = Element(self.md.doc_tag)
        self.add(self.root, scan(list(lines)))
        return ElementTree(self.root)

    def add(self, parent: Element, blocks: Sequence[Block], *, tight: bool = False) -> None:
        for bullet, run in groupby(blocks, lambda b: b.marker[-1] if b.kind == "item" else ""):
            if bullet:
                self.add_list(parent, list(run))
                continue
            for block in run:
                if block.kind == "heading":
                    self.fill(SubElement(parent, f"h{len(block.marker)}"), block.text)
                elif block.kind in ("fence", "code"):
                    code = SubElement(SubElement(parent, "pre"), "code")
                    stashed = self.md.htmlStash.store(highlight(block.text, block.marker))
                    code.text = AtomicString(stashed)
                elif block.kind == "rule":
                    SubElement(parent, "hr")
                elif block.kind == "quote":
                    self.add(SubElement(parent, "blockquote"), block.children)
                elif block.kind == "table":
                    self.add_table(SubElement(parent, "table"), block)
                else:
                    self.add_paragraph(parent, block.text, tight)

    def add_paragraph(self, parent: Element, text: str, tight: bool) -> None:
        if parent.tag == "li" and not len(parent) and (box := _CHECKBOX.match(text)):
            text = ("☐ " if box[1] == " " else "☑ ") + text[box.end() :]
        elif parent.tag == "blockquote" and (alert := _ALERT.match(text)):
            text = f"**{alert[1].title()}:** {text[alert.end() :]}"
        if tight and not len(parent) and not parent.text:
            self.fill(parent, text)
        else:
            holds_blocks = "</" in text and BLOCK_TAG.search(text)
            self.fill(SubElement(parent, "div" if holds_blocks else "p"), text)

    def add_list(self, parent: Element, items: Sequence[Block]) -> None:
        first = items[0].marker[:-1]
        element = SubElement(parent, "ol" if first else "ul")
        if first and int(first) != 1:
            element.set("start", str(int(first)))
        runs = (items, *(item.children for item in items))
        tight = all(a.end == b.line for run in runs for a, b in pairwise(run))
        for item in items:
            self.add(SubElement(element, "li"), item.children, tight=tight)

    def add_table(self, table: Element, block: Block) -> None:
        header, *rows = table_rows(block)
        aligns = [
            ("center" if rule[0] == ":" else "right") if rule[-1] == ":" else ""
            for rule in split_row(block.lines[1])
        ]
        for part, tag, part_rows in ("thead", "th", [header]), ("tbody", "td", rows):
            section = SubElement(table, part) if part_rows else table
            for cells in part_rows:
                row = SubElement(section, "tr")
                for text, align in zip(cells, aligns, strict=True):
                    self.fill(SubElement(row, tag, {"class": align} if align else {}), text)

    def fill(self, element: Element, text: str) -> None:
        text = stash_code_and_tags(text, self.md.htmlStash.store)
        element.text = text if MAY_HAVE_MARKUP.search(text) else AtomicString(text)
