"""Read a Markdown file.

Cards that go by lines (Obsidian's, hashcards' and practice questions) are lifted out first. Then
`roles` gives each block that remains a role, and `assembly` makes cards of those. `doubts` warns of
what no card took.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from ...markup.blocks import Block, scan
from ...markup.inline import mask_code
from ...model import Card
from ..collector import Collector
from ..place.meta import Meta
from ..quiz.signs import may_be_quiz
from ..syntax.declarations import Declared, declared_in
from ..syntax.labels import LABEL, blocks_of, in_english, label_of
from ..syntax.lifting import Lifted
from ..vocabulary import any_of
from .assembly import Assembly
from .doubts.report import report_doubts
from .doubts.sheet import Sheet
from .faults import report_loose_text, report_unclosed
from .headings import names_glossary
from .preamble import read_front_matter_cards, take_front_matter
from .references import take_footnotes, with_footnotes, with_inline_links

if TYPE_CHECKING:
    from ..quiz.question import Question

_STARTS_PARAGRAPH = re.compile(f"{LABEL.pattern}| *+<details", re.IGNORECASE)
_OBSIDIAN = re.compile(r"#(?<!\S.)flashcards?(?![\w-])|<!--SR:")
_FOREIGN_QUESTION = re.compile(rf"(?i)\**+{any_of('foreign question')}[ 0-9*]*+[:：]")


def read_sheet(text: str, meta: Meta, out: Collector) -> None:
    text, meta, front_matter = take_front_matter(text, meta, out)
    text, footnotes = take_footnotes(with_inline_links(text))
    if is_obsidian := _is_obsidian_note(text, meta):
        from . import obsidian  # like the others that are imported late, few sheets need it

        text = obsidian.as_markdown(text)
    if meta.glossary is None and names_glossary(f"{out.path.stem} {_title(text)}"):
        meta = meta._replace(glossary=True)
    declared = declared_in(text, meta, out.meta)

    lines = text.split("\n")
    lifted = _lift(lines, obsidian.find_cards(lines, out)) if is_obsidian else {}
    if "\nC:" in text or text.startswith("C:"):
        from . import hashcards

        lifted |= _lift(lines, hashcards.find_cards(lines, out))
    lists: Sequence[Question] = ()
    if may_be_quiz(text, out.path.stem, declared):
        from ..quiz.reader import find_questions

        questions, lists = find_questions("\n".join(lines), declared, out)
        lifted |= _lift(lines, questions)
    blocks = _blocks(lines)
    Assembly(out, declared, lifted).read_all(blocks, meta)
    if front_matter:
        read_front_matter_cards(front_matter, meta, out)
    if footnotes or "^[" in text:
        out.cards[:] = [with_footnotes(card, footnotes) for card in out.cards]
    if is_obsidian:
        obsidian.warn_of_embedded_notes(out)
    report_unclosed(blocks, out)
    report_loose_text(blocks, lifted, out)

    def cards_if(otherwise: Declared) -> list[Card]:
        inert = {line: one._replace(add=None) for line, one in lifted.items()}
        Assembly(trial := out.afresh(), otherwise, inert).read_all(blocks, meta)
        return trial.cards

    report_doubts(Sheet(text, blocks, declared, lists, cards_if, out))


def _title(text: str) -> str:
    """Its first heading, looked for only where that could matter."""
    blocks = scan(text.split("\n")) if "glos" in text.lower() else ()
    return next((block.text for block in blocks if block.kind == "heading"), "")


def _is_obsidian_note(text: str, meta: Meta) -> bool:
    tags = " ".join(f"#{tag.lstrip('#')}" for tag in " ".join(meta.tags).split())
    if _OBSIDIAN.search(tags):
        return True
    # The first paragraph is quick to mask, and as a rule has the tag.
    parts = (text.partition("\n\n")[0], text) if "#flashcard" in text or "<!--SR:" in text else ()
    return any(_OBSIDIAN.search(mask_code(part)) for part in parts)


def _lift(lines: list[str], found: Iterable[Lifted]) -> dict[int, Lifted]:
    """Leave a rule in the place of each, so that no part of it makes another card."""
    lifted = {one.lines.start + 1: one for one in found}
    for one in lifted.values():
        lines[one.lines.start : one.lines.stop] = ["---", *[""] * (len(one.lines) - 1)]
    return lifted


def _blocks(lines: list[str]) -> list[Block]:
    """Where `Frage:` and the like is followed by its `Antwort:`, the two are `Q:` and `A:`."""
    text = "\n".join(lines)
    blocks = blocks_of(text, _STARTS_PARAGRAPH if re.search("<(?i:details)", text) else LABEL)
    labelled = [b for b in blocks if ":" in b.text or "：" in b.text]
    asking = {b.line for b in labelled if b.kind == "paragraph" and _FOREIGN_QUESTION.match(b.text)}
    if not asking:
        return blocks
    starts = [b.line for b in blocks if b.kind in ("heading", "rule") or b.line in asking]
    for first, after in pairwise([*starts, len(lines) + 1]):
        if first in asking:
            own = slice(first - 1, after - 1)
            english = in_english("\n".join(lines[own])).split("\n")
            if {"q", "a"} <= set(map(label_of, scan(english, labels=LABEL))):
                lines[own] = english
    return scan(lines, labels=_STARTS_PARAGRAPH)
