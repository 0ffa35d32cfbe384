"""Read the key in a text that is tied to a question: beneath it, or under its number."""

import re
import textwrap
from collections.abc import Iterator

from ...markup.cloze import has_cloze
from ..sheet.comments import take_comments
from ..sheet.details import summary_of, without_details
from ..sheet.labels import SCENARIO
from ..vocabulary import any_of
from . import answers
from .answers import ANSWER_LABEL, Answer, UnclearKeyError, label_at, starts_with_letter
from .page import ENTRY, HIDDEN, OPENER, WHY_LABEL, WHY_TITLE, Page, Practice, is_caption

_TITLE = re.compile(rf"#++ \W*+((?:correct )?answer|{any_of('why')})[*_]*+(?::|\s*+$)", re.I)


def reading(question: Practice, text: str, *, is_key: bool) -> Answer | str:
    """The answer or what is wrong with it, if any. Unless it `is_key`, the text needs a label."""
    options, label = question.options, WHY_LABEL.match(text) or ANSWER_LABEL.match(text)
    is_bare = is_key and not label and starts_with_letter(text)
    try:
        answer = None if is_bare else answers.labelled_answer(text, options)
        if not answer and is_key:
            answer = answers.bare_answer(text, options)
    except UnclearKeyError as error:
        return str(error)
    if not answer and question.answer and (is_key or label):  # it only explains
        return Answer(question.answer.letters, text[label.end() if label else 0 :].strip())
    return answer or (answers.NOT_CLEAR if any(map(ANSWER_LABEL.match, text.split("\n"))) else "")


def read_key_beneath(page: Page, question: Practice, limit: int) -> None:
    said = list(_lines_beneath(page, question.end, limit))
    first = next((line for line in said if line.strip() and "<!--" not in line), "")
    if not first:
        return
    hidden = bool(HIDDEN.match(first))
    text = "\n".join(re.sub(r"^ *+> ?|^(\?\?\?|!!!).*", "", x) if hidden else x for x in said)
    text, comments = take_comments(textwrap.dedent(text), question.end + 1)
    summary = summary_of(text)
    text = re.sub(r"</?(?:b|strong)>", "**", without_details(text)).strip()
    if starts_with_letter(summary):
        text = f"{summary}\n{text}"
    elif text.startswith("[!"):  # the title of a callout
        text = text.partition("\n")[2]
    if found := reading(question, text, is_key=hidden or len(answers.bare(first)) == 1):
        question.settle(found)
        question.end += len(said)
        question.comments += comments


def _lines_beneath(page: Page, start: int, limit: int) -> Iterator[str]:
    """Up to the next section, question or card."""
    listing = hiding = False  # within a numbered list of its own, and within <details>
    for at in range(start, limit):
        line, markup = page.lines[at], page.markup[at]
        opener, block = OPENER.match(markup), page.breaks.get(at)
        hiding = hiding or "<details" in markup
        listing = listing or bool(opener and opener["number"] == "1")
        if opener and (opener["named"] or opener["bold"] or block or not listing):
            return
        if title := _TITLE.match(markup):
            line = f"{title[1]}: {line[title.end() :]}"
        elif block and label_at(block.text) and not ANSWER_LABEL.fullmatch(block.text):
            line = block.text
        elif block and (hiding or WHY_TITLE.match(block.text) or _is_rule_over_key(page, at)):
            line = f"**{block.text}**" if block.text else ""
        elif block or _starts_something_else(page, at):
            return
        yield "" if line.strip() in ("</div>", "<br>") else line
        if "</details>" in markup:
            return


def _is_rule_over_key(page: Page, at: int) -> bool:
    below = page.next_text(at + 1)
    return not page.breaks[at].text and bool(WHY_LABEL.match(below) or ANSWER_LABEL.match(below))


def _starts_something_else(page: Page, at: int) -> bool:
    line = page.markup[at]
    if answers.KEY_WORD.search(line) and is_caption(line) and line.count(" ") < 3:
        below = page.next_text(at + 1)
        entry = ENTRY.match(below)
        return starts_with_letter(below[entry.end() :].lstrip()) if entry else below.startswith("|")
    return bool(SCENARIO.match(line)) or (has_cloze(line) and not page.lines[at - 1].strip())
