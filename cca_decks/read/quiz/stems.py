"""Find where the question above a run of options starts."""

import re
import textwrap
from string import ascii_uppercase

from ...model import Option
from ..sheet.comments import take_comments
from ..sheet.labels import after_label
from .answers import ANSWER_LABEL, Answer
from .page import COMMENT, FENCE, OPENER, OPTIONS_TITLE, WHY_TITLE, Page, Practice

_OTHER_CARD = re.compile(r"\||[-*+] \*\*|.*\{\{c[0-9]")
_ELEVENTH = re.compile(r"\W*+[Kk][*_]*+[.):]")
_ASKS = re.compile(r"[?？؟][*_ ]*+(?:\(.{0,40}\)\W*+)?$", re.MULTILINE)


def find_start(page: Page, options: range, floor: int, expected: int) -> int | None:
    """Look upwards, no higher than `floor`. A numbered title beats any label or list below it."""
    labelled: int | None = None  # "Question:" or a heading that asks, which may follow a scenario
    numbered: list[tuple[bool, int]] = []
    top, bounded = options.start, floor == 0
    for at in range(options.start - 1, floor - 1, -1):
        line, opener = page.markup[at], OPENER.match(page.markup[at])
        if OPTIONS_TITLE.match(line):
            continue
        if WHY_TITLE.match(line) and not ANSWER_LABEL.match(page.next_text(options.stop)):
            return None
        if opener and (opener["n"] or (opener["number"] and (opener["bold"] or opener["heading"]))):
            # Over a single numbered line, "## 1. Basics" is a section and not the question.
            if opener["n"] or (labelled is None and len(numbered) != 1):
                return at
        elif (
            labelled is None
            and not numbered
            and (opener["named"] if opener else at in page.breaks and "?" in line)
        ):
            labelled = at
            continue
        elif opener and opener["number"] and labelled is None:
            numbered.append((int(opener["number"]) != expected, -at))
        if at in page.breaks or ANSWER_LABEL.match(line) or "</details>" in line:
            bounded = at in page.breaks
            break
        top = at if line.strip() else top
    if labelled is not None:
        return labelled
    if numbered:
        return -min(numbered)[1]
    if bounded and not any(map(_OTHER_CARD.match, page.markup[top : options.start])):
        return top if top < options.start else None
    return _last_paragraph(page, top, options)


def _last_paragraph(page: Page, top: int, options: range) -> int | None:
    at = options.start - 1
    while at >= top and page.markup[at].strip() in ("", FENCE, COMMENT):
        at -= 1
    if at < top or not (
        _ASKS.search(page.markup[at]) or ANSWER_LABEL.match(page.next_text(options.stop))
    ):
        return None
    while at > top and page.markup[at - 1].strip():
        at -= 1
    return None if at and ANSWER_LABEL.match(page.markup[at - 1]) else at


def read_question(page: Page, start: int, lines: range, options: list[Option]) -> Practice:
    first, *rest = (
        line for line in page.lines[start : lines.start] if not OPTIONS_TITLE.match(line)
    )
    opener, heading = OPENER.match(first), page.breaks.get(start)
    first = after_label(opener) if opener else heading.text if heading else first
    gap = "\n\n" if heading else "\n"
    prompt, comments = take_comments(first + gap + textwrap.dedent("\n".join(rest)), start + 1)
    number = opener and (opener["n"] or opener["number"])
    options = sorted(options, key=lambda option: option.label)
    letters = "".join(option.label for option in options)
    like_an_exam = (
        number and len(options) > 2 and re.match(r"[\W_]*+[A-J]", page.lines[lines.start])
    )
    certain = bool(_ASKS.search(prompt) or comments or like_an_exam or (opener and opener["named"]))
    question = Practice(
        start,
        lines.stop,
        int(number) if number else None,
        certain,
        prompt.strip(),
        options,
        comments,
    )
    if letters != ascii_uppercase[: len(letters)] and certain:
        question.problem = f"its options are lettered {', '.join(letters[:26])}; fix the letters"
    elif len(letters) == 10 and any(
        map(_ELEVENTH.match, page.markup[lines.start : lines.stop + 2])
    ):
        question.problem = "a question in Markdown has at most 10 options; write this one in YAML"
    elif marked := frozenset(option.label for option in options if option.correct):
        question.answer = Answer(marked, "")
    return question
