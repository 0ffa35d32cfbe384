"""Read the key and the explanation that stand beneath a question's options."""

import re
import textwrap
from collections.abc import Iterator

from ...markup.cloze import has_cloze
from ..syntax.comments import take_comments
from ..syntax.details import summary_of, without_details
from ..syntax.labels import SCENARIO, after_label
from ..vocabulary import any_of
from .answers import ANSWER_LABEL, KEY_WORD, WHY_LABEL, bare, label_at, starts_with_letter
from .page import ENTRY, HIDDEN, WHY_TITLE, Page, is_caption
from .question import Question

_TITLE = re.compile(rf"#++ \W*+((?:correct )?answer|{any_of('why')})[*_]*+(?::|\s*+$)", re.I)


def read_key_beneath(page: Page, question: Question, limit: int) -> None:
    said = list(_lines_beneath(page, question, limit))
    if not (first := next((line for line in said if line.strip() and "<!--" not in line), "")):
        return
    text, is_hidden = "\n".join(said), bool(HIDDEN.match(first))
    text = re.sub(r"(?m)\A\s*+> ?\[!.*|^ *+> ?|^(\?\?\?|!!!).*", "", text) if is_hidden else text
    text, comments = take_comments(textwrap.dedent(text), question.end + 1)
    title = summary_of(text)
    text = re.sub(r"</?(?:b|strong)>", "**", without_details(text)).strip()
    text = f"{title}\n{text}" if ":" not in title and starts_with_letter(title) else text
    if question.take(text, is_key=is_hidden or len(bare(first)) == 1):
        question.end += len(said)
        question.comments = question.comments + comments
        question.is_certain |= question.style == "letter"


def _lines_beneath(page: Page, question: Question, limit: int) -> Iterator[str]:
    """Up to the next section, question or card."""
    listing = hiding = False  # within a numbered list of its own, and within <details>
    for at in range(question.end, limit):
        line, markup, opener = page.lines[at], page.markup[at], page.openers.get(at)
        hiding = hiding or "<details" in markup
        listing = listing or bool(opener and opener["number"] == "1")
        is_break = at in page.breaks
        is_own_item = (listing or hiding) and not is_break
        if opener and (opener["named"] or opener["bold"] or not is_own_item):  # the next question
            return
        if is_break:
            if (part := _as_part_of_answer(page, at, question, is_hidden=hiding)) is None:
                return
            line = part
        elif markup and _starts_something_else(page, at):
            return
        yield "" if not markup and "<" in line else line
        if "</details>" in markup:
            return


def _as_part_of_answer(page: Page, at: int, question: Question, *, is_hidden: bool) -> str | None:
    """A heading or rule as the line of the answer that it stands for, or None if it ends that."""
    line, text, below = page.lines[at], page.breaks[at].text, page.next_text(at + 1)
    is_over_all_keys = question.number > 1 and KEY_WORD.search(text) and _is_listed_key(below)
    if (title := _TITLE.match(page.markup[at])) and not is_over_all_keys:
        return f"{title[1]}: {line[title.end() :]}"
    if label_at(text) and not ANSWER_LABEL.fullmatch(text):
        return text
    if text:
        return f"**{text}**" if is_hidden or WHY_TITLE.match(text) else None
    is_over_key = len(bare(below)) == 1 or WHY_LABEL.match(below) or ANSWER_LABEL.match(below)
    return "" if is_hidden or is_over_key else None


def _starts_something_else(page: Page, at: int) -> bool:
    """The caption of a list of keys, a scenario or a cloze."""
    line, below = page.markup[at], page.next_text(at + 1)
    if below.startswith("|") or _is_listed_key(below):
        return bool(KEY_WORD.search(line)) and is_caption(line) and line.count(" ") < 3
    return bool(SCENARIO.match(line)) or (has_cloze(line) and not page.markup[at - 1])


def _is_listed_key(line: str) -> bool:
    entry = ENTRY.match(line)
    return entry is not None and starts_with_letter(after_label(entry))
