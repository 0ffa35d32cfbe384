"""Find each question's key: beneath its options, or in an answer key further down."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...markup.blocks import split_row
from ...markup.cloze import has_cloze
from ..sheet.comments import take_comments
from ..sheet.labels import SCENARIO, without_details
from .answers import (
    ANSWER_LABEL,
    Answer,
    UnclearKeyError,
    bare_answer,
    labelled_answer,
    starts_with_letter,
)
from .page import HIDDEN, KEY_TITLE, OPENER, WHY_LABEL, WHY_TITLE, Page, Practice

_NUMBER = r"(?:(?i:question|answer|q|a) ?#?)?([0-9]{1,4})"
_ENTRY = re.compile(rf"(?:#++ |[-*+] )?([*_]*+){_NUMBER}(?![0-9])[*_]*+ ?(?:[.):=→—–-]|$| )")
_COMPACT = re.compile(
    rf"{_NUMBER}[*_]*+ ?[.):=—–-]? ?[*_]*+([A-Ja-j](?>(?:(?:, ?| and |[&/+])[A-J])*))\b"
    r"(?: \([^()]*+\))?"
)
_ANSWER_TITLE = re.compile(
    r"#++ \W*+((?:correct )?answer|explanation|rationale)\b[*_]*+:?(?! key)", re.IGNORECASE
)


class _Entry(NamedTuple):
    number: int
    text: str


def read_key_beneath(page: Page, question: Practice, limit: int) -> None:
    said = list(_lines_beneath(page, question, limit))
    hidden = bool(
        HIDDEN.match(next((line for line in said if line.strip() and "<!--" not in line), ""))
    )
    text = "\n".join(re.sub(r"^ *+> ?", "", line) if hidden else line for line in said)
    text, comments = take_comments(textwrap.dedent(text), question.end + 1)
    summary = re.search(r"<summary>(.{0,200}?)</summary>", text)
    text = re.sub(r"</?(?:b|strong)>", "**", without_details(text)).strip()
    if summary and starts_with_letter(summary[1]):
        text = f"{summary[1]}\n{text}"
    text = re.sub(r"\A\[!\w+\].*\n", "", text)
    try:
        if answer := labelled_answer(text, question.options):
            question.settle(answer)
        elif hidden and starts_with_letter(text):
            question.settle(bare_answer(text, question.options))
        elif question.answer and (hidden or WHY_LABEL.match(text)):
            question.settle(
                Answer(question.answer.letters, WHY_LABEL.sub("", text, count=1).strip())
            )
        else:
            return
    except UnclearKeyError as error:
        question.problem = question.problem or str(error)
    question.end += len(said)
    question.comments += comments


def _lines_beneath(page: Page, question: Practice, limit: int) -> Iterator[str]:
    """Up to the next section, question or card."""
    listing = False  # the explanation has a numbered list of its own
    for at in range(question.end, limit):
        line, markup = page.lines[at], page.markup[at]
        opener, following = OPENER.match(markup), page.next_text(at + 1)
        if (title := _ANSWER_TITLE.match(markup)) and not opener:
            line = f"{title[1]}: {line[title.end() :]}"
        elif at in page.breaks:
            text = page.breaks[at].text
            if not (
                WHY_TITLE.match(text)
                if text
                else WHY_LABEL.match(following) or ANSWER_LABEL.match(following)
            ):
                return
            line = f"**{text}**" if text else ""
        elif opener:
            listing = listing or opener["number"] == "1"
            if opener["named"] or opener["bold"] or not listing:
                return
        elif (
            SCENARIO.match(markup)
            or (has_cloze(markup) and not page.lines[at - 1].strip())
            or (KEY_TITLE.match(markup) and "<" not in line and _ENTRY.match(following))
        ):
            return
        yield line
        if "</details>" in markup:
            return


def read_keys_at_the_end(page: Page, questions: Sequence[Practice]) -> Iterator[range]:
    """Apply each key to the questions since the key before it, and yield the key's lines."""
    taken = {at for question in questions for at in range(question.start, question.end)}
    waiting = [question for question in reversed(questions) if question.number is not None]
    done = 0
    for start, line in enumerate(page.markup):
        if start < done or start in taken or not KEY_TITLE.match(line):
            continue
        level = len(page.breaks[start].marker) if start in page.breaks else 6
        lines = [""]
        for at in range(start + 1, len(page.lines)):
            block = None if OPENER.match(page.markup[at]) else page.breaks.get(at)
            if at in taken or (block and 0 < len(block.marker) <= level):
                break
            lines.append("" if block else page.lines[at].replace("</details>", ""))
        done = start + len(lines)
        if (entries := list(_entries(lines))) and waiting and waiting[-1].start < start:
            own = []
            while waiting and waiting[-1].start < start:
                own.append(waiting.pop())
            _apply(own, entries)
            yield range(start, done)


def _entries(lines: Sequence[str]) -> Iterator[_Entry]:
    """The numbered answers in a key: a list, a table, or all on one line."""
    openings: list[tuple[int, int, str]] = []
    header: list[str] = []
    for at, line in enumerate(lines):
        compact = list(_COMPACT.finditer(line))
        if line.startswith("|"):
            header = header if lines[at - 1].startswith("|") else split_row(line.lower())
            yield from _row_entries(header, split_row(line))
        elif len(compact) > 1 and not re.search(r"\w", _COMPACT.sub("", line)):
            yield from (_Entry(int(pair[1]), pair[2]) for pair in compact)
        elif found := _ENTRY.match(line):
            bold = found[1] if found[0].count("**") == 1 else ""
            rest = (bold + line[found.end() :].lstrip()).removeprefix("****").strip()
            below = next((other for other in lines[at + 1 : at + 4] if other.strip()), "")
            if starts_with_letter(rest or below) or ANSWER_LABEL.match(below):
                openings.append((int(found[2]), at, rest))
    stops = [*(at for _, at, _ in openings[1:]), len(lines)]
    for (number, at, rest), stop in zip(openings, stops, strict=False):
        yield _Entry(number, "\n".join([rest, *(line.strip() for line in lines[at + 1 : stop])]))


def _row_entries(header: Sequence[str], cells: Sequence[str]) -> Iterator[_Entry]:
    """A table may hold several questions side by side, and a column of the reader's own tries."""
    starts = [n for n, name in enumerate(header) if name == header[0]]
    for start, stop in zip(starts, [*starts[1:], len(cells)], strict=False):
        named = list(zip(header[start:stop], cells[start:stop], strict=False))
        number = re.fullmatch(rf"\W*+{_NUMBER}\W*+", named[0][1]) if named else None
        keys = [cell for name, cell in named[1:] if re.match(r"\W*(?:correct|right|key|ans)", name)]
        keys = keys or [cell for _, cell in named[1:2]]
        why = [cell for name, cell in named[1:] if re.search("why|expla|reason|ratio|note", name)]
        if number and keys and keys[0]:
            yield _Entry(int(number[1]), "\n\n".join([keys[0], *why]))


def _apply(questions: Sequence[Practice], entries: Sequence[_Entry]) -> None:
    numbers = [question.number for question in questions]
    in_step = numbers == [entry.number for entry in entries]
    by_number: dict[int | None, str] = {entry.number: entry.text for entry in entries}
    repeats = len(by_number) < len(entries) or len(set(numbers)) < len(numbers)
    for at, question in enumerate(questions):
        if repeats and not in_step:
            if not question.answer:
                question.problem = "question numbers repeat, so the key at the end is ambiguous"
        elif question.number in by_number:
            text = (entries[at].text if in_step else by_number[question.number]).strip()
            bare = starts_with_letter(text) and not ANSWER_LABEL.match(text)
            try:
                labelled = None if bare else labelled_answer(text, question.options)
                question.settle(labelled or bare_answer(text, question.options))
            except UnclearKeyError as error:
                question.problem = str(error)
