"""A table in a sheet: each row is a fact, a cloze, a question, or only layout."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...markup.blocks import Block
from ...markup.cloze import has_cloze
from ...markup.inline import table_rows
from ...model import Span
from ..collector import Collector
from ..place.meta import Meta
from ..place.placing import narrowed
from ..syntax.comments import take_comments
from ..syntax.rows import EMPTY_ROW, split_cells
from ..vocabulary import LABELS, words_in
from .cards import Cards

# A blank to fill in, a box to tick, or a link to another page of the notes.
_FILLER = (
    r"\**+(?:_{2,}+ ?(?:/ ?[0-9]++|%)?|/ ?[0-9]++|\[[ xX]\]|[☐☑⬜]"
    r"|\[[^\[\]]*+\]\((?!https?:)[^()]*+\))\**+"
)
LAYOUT = "part of a contents list, link index, score sheet or to-do list"


def read_table(table: Block, outer: Meta, title: str, cards: Cards) -> None:
    own = [take_comments(text, line) for line, text in enumerate(table.lines, table.line)]
    outer = cards.applied(cards.described(outer, table), own[0][1])
    header, *rows = table_rows(replace(table, lines=[text for text, _ in own]))
    numbered = list(enumerate(rows, table.line + 2))
    questions = _questions(table.line, header, numbered, outer, cards.out)
    cards.out.spans.append(Span(table.line, table.line + 1, "prose", "a table's header"))
    layout = {line for line, cells in numbered if is_layout(cells, title, outer)}
    if 0 < len(layout) < len(rows) and not (outer.skip or _titles_layout(title)):
        message = "this row has only a link or a blank, so no card; if it is one, put"
        cure = "`<!-- prompts: [terms] -->` under its heading"
        cards.log.warn(min(layout), "layout", f"{message} {cure}")
    for line, cells in numbered:
        if line in questions:
            cards.note(line, line + 1, "question in a table", outer)
        elif line in layout:
            cards.out.spans.append(Span(line, line, "prose", LAYOUT))
        else:
            _row(line, header, cells, cards.applied(outer, own[line - table.line][1]), cards)


def _questions(
    line: int, header: list[str], rows: Sequence[tuple[int, list[str]]], meta: Meta, out: Collector
) -> set[int]:
    if len(header) < 5:  # a question, three options and a key
        return set()
    from ..table.reader import read_questions  # slow to import
    from ..table.split import Row

    return read_questions(Row(line, header), [Row(*row) for row in rows], meta, out)


def _row(line: int, header: Sequence[str], cells: Sequence[str], meta: Meta, cards: Cards) -> None:
    names, out = [name.lower() for name in header], cards.out
    for name, cell in zip(names, cells, strict=True) if "question" in names else ():
        if name in ("domain", "task"):
            hint = out.placer.of_heading(f"{name} {cell}", meta.place)
            meta = meta._replace(place=narrowed(meta.place, hint))
    prompt, answer = split_cells(header, cells)
    if any(map(has_cloze, cells)):
        out.add("cloze", line, meta, f"{prompt}\n\n{answer}".strip())
    elif meta.skip or (prompt and answer):
        out.add("fact", line, meta, prompt, answer)
    else:
        return cards.refuse(line, line + 1, "empty row", EMPTY_ROW) if prompt or answer else None
    cards.note(line, line + 1, "table row", meta)


def is_layout(cells: Sequence[str], title: str, meta: Meta) -> bool:
    if not any(mark in cell for cell in cells for mark in "[_/☐☑⬜"):
        return False
    fillers = [bool(re.fullmatch(_FILLER, cell)) for cell in cells]
    if _titles_layout(title):
        return any(fillers) or any("](" in cell for cell in cells)
    said = [cell for cell, filler in zip(cells, fillers, strict=True) if not filler]
    is_bare = sum(bool(cell.strip("0123456789. ")) for cell in said) < 2
    return fillers[-1] and is_bare and "terms" not in meta.prompts


def _titles_layout(title: str) -> bool:
    heading = "_".join(words_in(title.rpartition(" › ")[2]))
    return heading in f"{LABELS['layout']} {LABELS['to do']}".split()
