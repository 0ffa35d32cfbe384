"""Find the stem that leads up to a run of options."""

import re
import textwrap

from ..sheet.comments import take_comments
from ..sheet.labels import ASKS, after_label
from .answers import ANSWER_LABEL, Answer, label_at
from .options import Run
from .page import COMMENT, FENCE, OPENER, OPTIONS_TITLE, WHY_TITLE, Page, Practice

_OTHER_CARD = re.compile(r"\||[-*+] \*\*|.*\{\{c[0-9]")


def find_start(page: Page, run: Run, floor: int, expected: int) -> int | None:
    """No higher than `floor`. A numbered title beats any label or list below it."""
    labelled: int | None = None  # "Question:" or a heading that asks, which may follow a scenario
    numbered: dict[int, int] = {}  # the nearest line with each number
    keyed = bool(label_at(page.next_text(run.lines.stop)))
    top = floor
    for at in range(run.lines.start - 1, floor - 1, -1):
        line, opener = page.markup[at], OPENER.match(page.markup[at])
        if WHY_TITLE.match(line) and not keyed:
            return None
        # Over a single numbered line, "## 1. Basics" is a section and not the question.
        is_title = opener and opener["number"] and (opener["bold"] or opener["heading"])
        if opener and (opener["n"] or (is_title and labelled is None and len(numbered) != 1)):
            return at
        asks = opener["named"] if opener else at in page.breaks and "?" in line
        if asks and labelled is None and not numbered:
            labelled = at
            continue
        if opener and opener["number"] and not is_title and labelled is None:
            numbered.setdefault(int(opener["number"]), at)
        ends = at in page.breaks or ANSWER_LABEL.match(line) or "</details>" in line
        if ends and not OPTIONS_TITLE.match(line):
            top = at + 1
            break
    if labelled is not None:
        return labelled
    if numbered:
        return numbered.get(expected, max(numbered.values()))
    return _unnumbered_start(page, run, top, keyed or any(o.correct for o in run.options))


def _unnumbered_start(page: Page, run: Run, top: int, keyed: bool) -> int | None:
    """All since the heading or rule above, or the heading itself, or else the last paragraph."""
    text = [at for at in range(top, run.lines.start) if page.markup[at].strip()]
    prose = [at for at in text if page.markup[at] not in (FENCE, COMMENT)]
    if not top or top - 1 in page.breaks:
        if top and not prose and page.breaks[top - 1].text and keyed:
            return top - 1
        if text and not any(_OTHER_CARD.match(page.markup[at]) for at in text):
            return text[0]
    if not prose or not (keyed or ASKS.search(page.markup[prose[-1]])):
        return None
    at = prose[-1]
    while at > top and page.markup[at - 1].strip() and not label_at(page.markup[at - 1]):
        at -= 1
    return at if keyed or not (at and label_at(page.markup[at - 1])) else None


def read_question(page: Page, start: int, run: Run) -> Practice:
    first, *rest = page.lines[start : run.lines.start]
    opener, heading = OPENER.match(first), page.breaks.get(start)
    if opener and not (opener["foreign"] and first[opener.end() :].strip("*_ ")):
        first = after_label(opener)
    elif heading:
        first = heading.text
    marks = page.markup[start + 1 : run.lines.start]
    rest = [line for line, mark in zip(rest, marks, strict=True) if not OPTIONS_TITLE.match(mark)]
    gap = "\n\n" if heading else "\n"
    prompt, comments = take_comments(first + gap + textwrap.dedent("\n".join(rest)), start + 1)
    digits = opener and (opener["n"] or opener["number"])
    number = int(digits) if digits else None
    ticked = frozenset(option.label for option in run.options if option.correct)
    certain = bool(ASKS.search(prompt) or (opener and opener["named"]))
    if run.lettered:
        capitals = page.lines[run.lines.start].lstrip(" \t>-*+_(")[:1].isupper()
        certain = certain or bool(comments or (number and len(run.options) > 2 and capitals))
    else:
        certain = certain and 0 < len(ticked) < len(run.options)
    question = Practice(
        start, run.lines.stop, number, certain, prompt.strip(), run.options, comments,
        run.in_bold, run.lettered, answer=Answer(ticked, "") if ticked else None,
    )  # fmt: skip
    labels = [option.label for option in run.options]
    if len(labels) > 10:
        question.problem = "a question in Markdown has at most 10 options; write this one in YAML"
    elif len(set(labels)) < len(labels) or labels[0] not in "A1":
        question.problem = f"its options are lettered {', '.join(labels)}; fix the letters"
    return question
