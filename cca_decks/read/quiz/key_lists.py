"""Find the entries of a page's lists of keys: numbered lines, rows, or pairs on one line."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ...markup.blocks import split_row
from ...markup.cloze import has_cloze
from ..vocabulary import any_of, mentions, words_in
from .answers import ANSWER_LABEL, KEY_WORD, bare, first_phrase, label_at, starts_with_letter
from .page import ENTRY, NUMBER, Page, is_caption

WHY_WORD = re.compile(rf"\b{any_of('why')}|note", re.IGNORECASE)
_COMPACT = re.compile(
    rf"{NUMBER}[*_]*+ ?[.):=—–-]? ?[*_]*+([A-Ja-j](?>(?:(?:, ?| and |[&/+])[A-J])*))\b"
    r"(?: \([^()]*+\))?"
)


class Entry(NamedTuple):
    start: int
    end: int
    number: int
    text: str
    sorting: Sequence[tuple[str, str]] = ()  # its cells under "Domain" or "Task"


def find_entries(page: Page, taken: Collection[int], names: Collection[str]) -> list[Entry]:
    """Outside the `taken` lines. `names` are the options' texts, by which a key may be given."""
    entries: list[Entry] = []
    top = 0  # of the table
    for at, line in enumerate(page.markup):
        top = top if page.markup[at - 1].startswith("|") else at
        if at in taken or not (line.startswith("|") or ENTRY.match(line)):
            continue
        if mentions(page.title_over(top).rpartition("\n")[2], "not a key"):
            continue
        pairs = _COMPACT.findall(line)
        if line.startswith("|"):
            rows = _row_entries(split_row(page.lines[top].lower()), split_row(line))
            entries += [Entry(top, at + 1, *row) for row in rows]
        elif len(pairs) > 1 and not words_in(_COMPACT.sub("", line)):
            entries += [Entry(at, at + 1, int(number), letters) for number, letters in pairs]
        elif entry := _opening(page, at, entries[-1] if entries else None, names):
            entries.append(entry)
    after = [*entries[1:], Entry(len(page.lines), 0, 10_000, "")]
    return [_with_rest(page, *pair, taken) for pair in zip(entries, after, strict=False)]


def _opening(page: Page, at: int, last: Entry | None, names: Collection[str]) -> Entry | None:
    """A numbered line opens an entry if it gives a letter, or if it is the next that is due."""
    if not (found := ENTRY.match(page.lines[at])):
        return None
    bold = found[1] if found[0].count("**") == 1 else ""
    said = (bold + found.string[found.end() :].lstrip()).removeprefix("****").strip()
    entry, below = Entry(at, at + 1, int(found[2]), said), page.next_text(at + 1)
    if starts_with_letter(said or below) or label_at(said) or ANSWER_LABEL.match(below):
        return entry
    if last and page.headings[last.start] == page.headings[at]:
        repeats = entry.number == last.number and last.end == at  # as in "1. 1. 1."
        if entry.number != last.number + 1 and not repeats:
            return None
    explains = any(WHY_WORD.search(heading.text) for heading in page.headings[at][-1:])
    return entry if explains or bare(first_phrase(said)[0]) in names else None


def _with_rest(page: Page, entry: Entry, after: Entry, taken: Collection[int]) -> Entry:
    """Up to the next entry, list, card or section. A section of keys may have subsections."""
    heading = page.breaks.get(entry.start) or next(reversed(page.headings[entry.start]), None)
    is_own = (
        heading
        and heading.marker != "#"
        and (heading.line > entry.start or KEY_WORD.search(heading.text))
    )
    is_row, rest = page.lines[entry.start].startswith("|"), []
    for at in range(entry.end, entry.end if is_row and not is_own else after.start):
        line, block = page.markup[at], page.breaks.get(at)
        is_deeper = block and heading and is_own and block.marker > heading.marker
        is_over_next = after.number <= entry.number and after.start - at < 3 and is_caption(line)
        is_card = line.startswith("Q:") or has_cloze(line)
        if at in taken or is_over_next or is_card or (block and block.marker and not is_deeper):
            break
        rest.append("" if block or is_row else page.lines[at].replace("</details>", "").strip())
    return entry._replace(end=entry.end + len(rest), text="\n".join([entry.text, *rest]).strip())


def _row_entries(
    header: Sequence[str], cells: Sequence[str]
) -> Iterator[tuple[int, str, list[tuple[str, str]]]]:
    """A table may hold several questions side by side, and a column of the reader's own tries."""
    row = [(name.strip("*_ "), cell) for name, cell in zip(header, cells, strict=False)]
    starts = [n for n, (name, _) in enumerate(row) if name == row[0][0]]
    for start, stop in zip(starts, [*starts[1:], len(row)], strict=False):
        number = re.fullmatch(rf"\W*+{NUMBER}\W*+", row[start][1])
        named = row[start + 1 : stop]
        why = [cell for name, cell in named if WHY_WORD.search(name)]
        named = [(name, cell) for name, cell in named if not mentions(name, "not a key")]
        keys = [pair for pair in named if KEY_WORD.match(pair[0]) or label_at(pair[0])] or named
        if number and keys and keys[0][1]:
            sorting = [(name, cell) for name, cell in named if name in ("domain", "task") and cell]
            yield int(number[1]), "\n\n".join(dict.fromkeys([keys[0][1], *why])), sorting
