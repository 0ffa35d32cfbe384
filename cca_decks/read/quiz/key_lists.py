"""Find the keys that are listed apart, under the numbers of their questions."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from ...markup.blocks import split_row
from ...markup.cloze import has_cloze
from ..syntax.labels import after_label
from ..vocabulary import any_of, mentions, words_in
from .answers import ANSWER_LABEL, KEY_WORD, bare, label_at, starts_with_letter
from .page import ENTRY, NUMBER, Page

WHY_WORD = re.compile(rf"\b{any_of('why')}|note", re.IGNORECASE)
_PAIR = rf"{NUMBER}[*_]*+ ?[.):=—–-]? ?[*_]*+([A-Ja-j](?>(?:(?:, ?| and |[&/+])[A-J])*))\b"
_COMPACT = re.compile(rf"{_PAIR}(?: \([^()]*+\))?")
_ANY_LEVEL = "######"
Names = Callable[[], Collection[str]]  # of all the options; few lists of keys need them


class Entry(NamedTuple):
    start: int
    end: int
    number: int
    text: str
    sorting: tuple[tuple[str, str], ...] = ()  # its cells under "Domain" or "Task"


def find_entries(page: Page, taken: Collection[int], names: Names) -> list[Entry]:
    """Numbered lines, rows, or pairs on one line. A key may be one of `names`, an option's text."""
    entries: list[Entry] = []
    top = 0  # of the table
    for at, line in enumerate(page.markup):
        top = top if page.markup[at - 1].startswith("|") else at
        if not line or at in taken or not (line.startswith("|") or (found := ENTRY.match(line))):
            continue
        goes_on = bool(entries) and entries[-1].end == at  # so it is under the same title
        if not goes_on and any(mentions(t, "not a key") for t in page.titles_over(top)[-1:]):
            continue
        if line.startswith("|"):
            entries += _row_entries(page, top, at)
        elif len(pairs := _COMPACT.findall(line)) > 1 and not words_in(_COMPACT.sub("", line)):
            entries += [Entry(at, at + 1, int(number), letters) for number, letters in pairs]
        elif found:
            entry = Entry(at, at + 1, int(found[1]), after_label(found).strip())
            if _opens(page, entry, entries[-1] if entries else None, names):
                entries.append(entry)
    after = [*entries[1:], Entry(len(page.lines), 0, 10_000, "")]
    return [_with_rest(page, *pair, taken) for pair in zip(entries, after, strict=False)]


def _opens(page: Page, entry: Entry, last: Entry | None, names: Names) -> bool:
    """A numbered line opens an entry if it gives a letter, or if it is the next that is due."""
    said, below, over = entry.text, page.next_text(entry.end), page.headings[entry.start]
    if starts_with_letter(said or below) or label_at(said) or ANSWER_LABEL.match(below):
        return True
    if last and page.headings[last.start] == over:
        repeats = entry.number == last.number and last.end == entry.start  # as in "1. 1. 1."
        if entry.number != last.number + 1 and not repeats:
            return False
    is_named = bare(re.split(r"[,.;] | [—–-] ", said)[0]) in names()
    return is_named or any(WHY_WORD.search(heading.text) for heading in over[-1:])


def _with_rest(page: Page, entry: Entry, after: Entry, taken: Collection[int]) -> Entry:
    """Up to the next entry, list, card or section. A section of keys may have subsections."""
    if after.start == entry.end:
        return entry
    level, is_row = _own_level(page, entry), page.lines[entry.start].startswith("|")
    if is_row and level == _ANY_LEVEL:
        return entry
    ends_list = after.number <= entry.number
    rest = []
    for at in range(entry.end, page.top_of(after.start) if ends_list else after.start):
        is_section = page.roles[at] == "heading" and page.breaks[at].marker <= level
        is_card = at in taken or page.markup[at].startswith("Q:") or has_cloze(page.markup[at])
        if is_section or is_card:
            break
        is_text = not is_row and at not in page.breaks
        rest.append(page.lines[at].replace("</details>", "").strip() if is_text else "")
    return entry._replace(end=entry.end + len(rest), text="\n".join([entry.text, *rest]).strip())


def _own_level(page: Page, entry: Entry) -> str:
    """That of the heading that the entry is, or of the key's title over it."""
    heading = page.breaks.get(entry.start)
    if not heading and (over := page.headings[entry.start]) and KEY_WORD.search(over[-1].text):
        heading = over[-1]
    return heading.marker if heading and heading.marker != "#" else _ANY_LEVEL


def _row_entries(page: Page, top: int, at: int) -> Iterator[Entry]:
    """A table may hold several questions side by side, and a column of the reader's own tries."""
    header = [name.strip("*_ ") for name in split_row(page.lines[top].lower())]
    row = list(zip(header, split_row(page.lines[at]), strict=False))
    starts = [n for n, (name, _) in enumerate(row) if name == header[0]]
    for start, stop in pairwise([*starts, len(row)]):
        number, named = re.fullmatch(rf"\W*+{NUMBER}\W*+", row[start][1]), row[start + 1 : stop]
        why = [cell for name, cell in named if WHY_WORD.search(name)]
        named = [(name, cell) for name, cell in named if not mentions(name, "not a key")]
        keys = [pair for pair in named if KEY_WORD.match(pair[0]) or label_at(pair[0])] or named
        if number and keys and (key := keys[0][1]):
            sorting = tuple(pair for pair in named if pair[0] in ("domain", "task") and pair[1])
            text = "\n\n".join(dict.fromkeys([key, *why]))
            yield Entry(top, at + 1, int(number[1]), text, sorting)
