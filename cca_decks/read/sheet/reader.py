"""Read a Markdown fact sheet."""

import re

from ...markup.blocks import scan, walk
from ..collector import UNCLOSED_FENCE, Collector
from ..meta import Meta
from .labels import LABEL
from .preamble import take_front_matter, with_inline_links
from .sections import Section, SheetReader

_MAY_HAVE_OPTIONS = re.compile(r"[B-Db-d](?<![^\W_].)(?:\*\*|__)?[.):]|\[[xX]\]")
_UNCLOSED = {"fence": UNCLOSED_FENCE, "comment": "this comment is never closed; end it with `-->`"}


def read_sheet(text: str, file_name: str, meta: Meta, out: Collector) -> None:
    text, meta, glossary = take_front_matter(text, meta, out.meta)
    if "]: " in text:
        text = with_inline_links(text, scan(text.split("\n")))
    lines = text.split("\n")
    blocks = scan(lines, labels=LABEL)
    unclosed = [block for block in walk(blocks) if not block.closed]
    practice = {}
    if _MAY_HAVE_OPTIONS.search(text):
        from ..quiz.reader import take_practice  # slow to import, and few sheets need it

        practice = take_practice(lines, blocks, out)
        blocks = scan(lines, labels=LABEL)

    headings = [block for block in blocks if block.kind == "heading"]
    titled = bool(headings) and "glossary" in headings[0].text.lower()
    lone_title = [h.marker for h in headings].count("#") == 1 and headings[0].marker == "#"
    glossary = glossary or titled or "glossary" in file_name.lower()
    reader = SheetReader(out, practice, glossary, headings[0] if titled or lone_title else None)
    reader.read(blocks, Section(meta))
    reader.forms.report_unclaimed()

    if unclosed:  # its own line says more than the line of a card that holds it
        out.log.problems[:] = [p for p in out.log.problems if p.message != UNCLOSED_FENCE]
    for block in unclosed:
        out.log.error(block.line, _UNCLOSED[block.kind])
