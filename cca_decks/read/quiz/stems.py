"""Find the stem that leads up to a run of options."""

import re
import textwrap

from ..syntax.comments import take_comments
from ..syntax.labels import after_label, asks
from .answers import label_at, starts_with_letter
from .page import BREAKS, HIDDEN, OPENER, WHY_TITLE, Page
from .question import Question

_OTHER_CARD = re.compile(r"\||[-*+] \*\*|> ?\[!(?i:question|faq)|.*\{\{c[0-9]")


def add_stem(page: Page, question: Question, floor: int) -> bool:
    """Whether it has one, no higher than `floor`, and so may be a question."""
    below, options = page.next_text(question.end), question.start
    is_keyed = bool(question.key or label_at(below))
    if (start := _find_start(page, range(floor, options), is_keyed=is_keyed)) is None:
        return False
    opener = page.openers.get(start)
    prompt, question.comments = take_comments(_text(page, start, options), start + 1)
    question.start, question.prompt = start, prompt
    question.is_unmarked = not opener and start not in page.breaks
    question.number = int(opener["n"] or opener["number"] or 0) if opener else 0
    question.is_certain = _is_certain(page, question, is_labelled=bool(opener and opener["named"]))
    if is_keyed or HIDDEN.match(below):
        return True
    if question.number:  # under "1. B", a key may go through the options in turn
        return not starts_with_letter(prompt)
    return question.is_certain or "?" in prompt


def _is_certain(page: Page, question: Question, *, is_labelled: bool) -> bool:
    """Whether it is a question even if no key turns up."""
    is_asked = is_labelled or any(map(_asks, question.prompt.split("\n")))
    if question.style != "letter":
        return is_asked and 0 < len(question.key) < len(question.options)
    has_capitals = page.lines[question.first_option].lstrip(" \t>-*+_(")[0].isupper()
    is_of_an_exam = question.number > 0 and len(question.options) > 2 and has_capitals
    return is_asked or is_of_an_exam or bool(question.comments)


def _asks(line: str) -> bool:
    """An instruction may follow, such as "(Select all that apply.)"."""
    return asks(line.rstrip()) or (")" in line[-4:] and asks(line.rpartition("(")[0].rstrip()))


def _text(page: Page, start: int, options: int) -> str:
    first, heading, opener = page.lines[start], page.breaks.get(start), page.openers.get(start)
    if opener and not (opener["foreign"] and after_label(opener)):
        first = after_label(OPENER.match(first) or opener)  # with the spaces that end its line
    elif heading:
        first = heading.text
    between = range(start + 1, options)
    rest = [page.lines[at] for at in between if page.markup[at] or not page.lines[at].strip()]
    text = first + ("\n\n" if heading else "\n") + textwrap.dedent("\n".join(rest))
    is_all_quoted = page.lines[options].startswith(">")
    return (re.sub(r"(?m)^(?:> ?)+", "", text) if is_all_quoted else text).strip()


def _find_start(page: Page, above: range, *, is_keyed: bool) -> int | None:
    """Go up from the options. A numbered title beats any label or list below it."""
    labelled: int | None = None  # "Question:" or a heading that asks, which may follow a scenario
    numbered: list[tuple[int, int]] = []  # each line and its number, upwards
    for at in reversed(above):
        line, opener = page.markup[at], page.openers.get(at)
        if not is_keyed and WHY_TITLE.match(line):
            return None
        if opener and opener["n"]:  # "Q3" or "Question 3"
            return at
        if opener and opener["number"] and labelled is None:
            # Over a single numbered line, "## 1. Basics" is a section and not the question.
            is_section = len({number for _, number in numbered}) == 1
            if not (opener["bold"] or opener["heading"]):
                numbered.append((at, int(opener["number"])))
            elif not is_section:
                return at
        if labelled is None and not numbered and _is_label(page, at):
            labelled = at
        elif page.roles[at] in (*BREAKS, "key") or "</details>" in line:
            above = range(at + 1, above.stop)
            break
    if numbered:
        return _over_own_list(numbered)
    return _unnumbered_start(page, above, is_keyed=is_keyed) if labelled is None else labelled


def _is_label(page: Page, at: int) -> bool:
    if opener := page.openers.get(at):
        return bool(opener["named"] or opener["markua"])
    return at in page.breaks and "?" in page.markup[at]


def _over_own_list(numbered: list[tuple[int, int]]) -> int:
    """The nearest numbered line, unless that only ends a list "1. 2." within the stem."""
    nearest, length = numbered[0]
    if length < 2 or [number for _, number in numbered[:length]] != [*range(length, 0, -1)]:
        return nearest
    if numbered[length:]:
        return numbered[length][0]
    first = numbered[-1][0]
    return first if nearest - first < length else nearest


def _unnumbered_start(page: Page, above: range, *, is_keyed: bool) -> int | None:
    """All since the heading or rule above, or the heading itself, or else the last paragraph."""
    text, top = [at for at in above if page.markup[at]], above.start
    prose = [at for at in text if page.roles[at] not in ("fence", "comment")]
    over = page.breaks.get(top - 1)
    is_heading_alone = over and over.text and is_keyed and not prose
    if is_heading_alone:
        return top - 1
    opens_section = over or not top
    if opens_section and text and not any(_OTHER_CARD.match(page.lines[at]) for at in text):
        return text[0]
    if not prose or not (is_keyed or _asks(page.markup[prose[-1]])):
        return None
    at = prose[-1]
    while at > top and page.markup[at - 1] and not label_at(page.markup[at - 1]):
        at -= 1
    return at if is_keyed or not label_at(page.markup[at - 1]) else None
