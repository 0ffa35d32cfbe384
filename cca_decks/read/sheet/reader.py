"""Read a Markdown fact sheet."""

import re
from collections.abc import Sequence

from ...markup.blocks import Block, scan, source_of, walk
from ...markup.inline import mask_code
from ..collector import UNCLOSED_FENCE, Collector
from ..meta import Meta
from ..vocabulary import LABELS, any_of
from .headings import Section
from .labels import LABEL, in_english, label_of
from .lifting import Lifted
from .preamble import take_front_matter, with_inline_links
from .sections import SheetReader

_MAY_HAVE_OPTIONS = re.compile(r"[B-Db-dxX](?<![^\W_].)(?:\*\*|__)?[.):、．）\]]")
_UNCLOSED = {"fence": UNCLOSED_FENCE, "comment": "this comment is never closed; end it with `-->`"}


def read_sheet(text: str, file_name: str, meta: Meta, out: Collector) -> None:
    text, meta, glossary = take_front_matter(text, meta, out.meta)
    if "]: " in text:
        text = with_inline_links(text, scan(text.split("\n")))
    lines, others = _without_others_cards(text, meta, out)
    labels = re.compile(f"{LABEL.pattern}| *+<details", re.I) if "<details" in text else LABEL
    practice: Lifted = {}
    if _may_be_quiz(text, file_name):
        from ..quiz.reader import take_practice  # slow to import, and few sheets need it

        practice = take_practice(lines, out)
    blocks = scan(lines, labels=labels)
    unclosed = [block for block in walk(blocks) if not block.closed]
    if _has_foreign_pairs(blocks):
        blocks = scan(in_english("\n".join(lines)).split("\n"), labels=labels)

    headings = [block for block in blocks if block.kind == "heading"]
    titled = bool(headings) and _names_glossary(headings[0].text)
    lone_title = [h.marker for h in headings].count("#") == 1 and headings[0].marker == "#"
    glossary = glossary or titled or _names_glossary(file_name)
    title = headings[0] if titled or lone_title else None
    reader = SheetReader(out, practice, others, glossary, title)
    reader.read(blocks, Section(meta))
    reader.forms.ignored([c for comments in reader.forms.unclaimed.values() for c in comments])

    if unclosed:  # its own line says more than the line of a card that holds it
        out.log.problems[:] = [p for p in out.log.problems if p.message != UNCLOSED_FENCE]
    for block in unclosed:
        out.log.error(block.line, _UNCLOSED[block.kind])


def _names_glossary(title: str) -> bool:
    return any(word in title.lower() for word in LABELS["glossary"].split())


def _may_be_quiz(text: str, file_name: str) -> bool:
    """Or the keys to one. Options such as "2." count only where a line speaks of an answer."""
    keys = LABELS["key"].split() + LABELS["foreign key"].split()
    if _MAY_HAVE_OPTIONS.search(text) or any(key in file_name.lower() for key in keys):
        return True
    has_list = any(mark in text for mark in ("\n2. ", " 2. ", "2) ", "\nB ", "[ ]", " False\n"))
    line_of_key = rf"(?im)^\W{{0,12}}+(?:\w++ ){{0,2}}{any_of('key', 'foreign key', 'correct')}\b"
    return has_list and bool(re.search(line_of_key, text))


def _has_foreign_pairs(blocks: Sequence[Block]) -> bool:
    """Such as `Frage:` over `Antwort:`."""
    words = tuple(LABELS["foreign question"].split())
    openings = (b.text[:20].lstrip("*").lower() for b in blocks if b.kind == "paragraph")
    if not any(text.startswith(words) and (":" in text or "：" in text) for text in openings):
        return False
    labelled = scan(in_english(source_of(blocks)).split("\n"), labels=LABEL)
    return {"q", "a"} <= set(map(label_of, labelled)) - set(map(label_of, blocks))


def _without_others_cards(text: str, meta: Meta, out: Collector) -> tuple[list[str], Lifted]:
    """The sheet's lines, and the cards in the forms of Obsidian and hashcards."""
    lines, lifted = text.split("\n"), Lifted()
    tags = " ".join(f"#{tag.lstrip('#')}" for tag in " ".join(meta.tags).split())
    said = mask_code(text) if "#flashcard" in text or "<!--SR:" in text else ""
    if re.search(r"#(?<!\S.)flashcards?(?![\w-])|<!--SR:", f"{tags} {said}"):
        from .obsidian import as_markdown, take_obsidian

        lines = as_markdown(text).split("\n")
        lifted |= take_obsidian(lines, out)
    if "\nC:" in text or text.startswith("C:"):
        from .hashcards import take_hashcards

        lifted |= take_hashcards(lines, out)
    return lines, lifted
