"""Find all on a page that may be a question, with the keys that the page itself gives."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from ..syntax.declarations import Declared, Rules
from ..syntax.labels import LABEL
from ..vocabulary import any_of
from .answers import NOT_CLEAR, WHY_LABEL, starts_with_letter
from .beneath import read_key_beneath
from .options import find_options
from .page import Page
from .pairing import apply_key_lists
from .question import Question
from .signs import has_key_line
from .stems import add_stem

_LONGEST_ANSWER = 200  # lines; the limit keeps reading linear
_TO_DO = rf"(?i)\b{any_of('to do').replace(' ', '[ -]')}(?: list)?\W*+$"
_REMARK = re.compile(r"(?i)\W*+(?:best )?(?:solution|key)\b")  # on the list that answers
_SHORT_ANSWER_LABEL = re.compile(r"(?i) *+(?:\*\*|__)?a[0-9]? ?[:：]")


class Candidates(NamedTuple):
    page: Page
    questions: list[Question]
    key_lists: list[range]  # the lines of each that was used


@lru_cache(maxsize=2)  # a quiz and its file of keys each ask for both, and change only copies
def candidates_in(text: str, declared: Declared) -> Candidates:
    page = Page(text)
    found = list(_with_stems(page, declared))
    firm = [question for question in found if question.is_firm]
    limits = [*(question.start for question in firm[1:]), len(page.lines)]
    for question, limit in zip(firm, limits, strict=False):
        _leave_out_mere_boxes(page, question, declared)
        if not question.is_left_out:
            read_key_beneath(page, question, limit)
    found = _without_inner_lists(found, firm)
    key_lists = apply_key_lists(page, [q for q in found if not q.is_left_out], page)
    return Candidates(page, found, key_lists)


def _leave_out_mere_boxes(page: Page, question: Question, declared: Declared) -> None:
    """Ticks under a statement are a key only if that is declared, and never in a to-do list."""
    if question.style != "box" or question.is_certain or not question.key:
        return
    question.is_to_do = _is_titled_to_do(page, question)
    if question.is_to_do or "boxes" not in declared.at(question.start + 1).prompts:
        question.is_left_out, question.marked, question.key = True, question.key, frozenset()


def _without_inner_lists(found: list[Question], firm: Sequence[Question]) -> list[Question]:
    """A plain list may yet get a key from a list of keys, unless it is in a question's text."""
    if len(firm) == len(found):
        return found
    taken = {at for question in firm for at in range(question.start, question.end)}
    numbers = {question.number for question in firm if question.number}
    return [q for q in found if q.is_firm or not (q.start in taken or q.number in numbers)]


def _with_stems(page: Page, declared: Declared) -> Iterator[Question]:
    """A plain list is firm only with a key beneath it. Else it may be part of a stem or reason."""
    runs = find_options(page)
    firm_end = any_end = 0
    for question, below in zip(runs, [*runs[1:], None], strict=False):
        if firm_end and _is_in_answer(page, range(firm_end, question.start), question):
            continue
        has_stem = add_stem(page, question, any_end if question.is_plain else firm_end)
        if has_stem and question.is_plain:
            limit = below.start if below else len(page.lines)
            _weigh_plain_list(page, question, limit, declared.at(question.start + 1))
        question.is_firm = question.is_firm or not question.is_plain
        any_end = question.end
        firm_end = question.end if question.is_firm else firm_end
        if has_stem:
            yield question


def _is_in_answer(page: Page, between: range, run: Question) -> bool:
    """A list in the `<details>` or reason right after some options goes through those options."""
    first = page.next_text(between.start)
    opens_answer = first.startswith("<details") or WHY_LABEL.match(first)
    if not opens_answer or len(between) > _LONGEST_ANSWER:
        return False
    text = "".join(page.markup[between.start : between.stop])
    if "?" in text or any(map(page.openers.get, between)):  # the next question has begun
        return False
    is_hidden = text.startswith("<details") and "</details>" not in text
    is_reason = run.is_plain and WHY_LABEL.match(text) and page.breaks.keys().isdisjoint(between)
    return bool(is_hidden or is_reason)


def _weigh_plain_list(page: Page, question: Question, limit: int, rules: Rules) -> None:
    """Unless `keys: marked` is declared, its key needs a label, and a bullet has no letter."""
    top, below = page.markup[question.start], page.next_text(question.end)
    has_prompt = LABEL.match(top) or (page.roles[question.start] == "heading" and top.endswith("?"))
    if has_prompt:  # it is a fact whatever follows, and its answer may stress one item
        question.marked &= {option.label for option in question.options if option.correct}
    if question.style == "bullet" and has_prompt:
        is_fact = LABEL.match(below) or _REMARK.match(below)
    else:
        is_fact = _SHORT_ANSWER_LABEL.match(below)
    if is_fact:
        return
    read_key_beneath(page, trial := copy(question), limit)
    has_label = has_key_line("\n".join(page.markup[question.end : trial.end]))
    is_plain_to_see = has_label and not (question.style == "bullet" and starts_with_letter(below))
    question.is_firm = bool(trial.key) and (is_plain_to_see or rules.marked)
    if not question.is_firm:
        question.marked = trial.key or (frozenset() if trial.problem else question.marked)
        question.doubt = trial.problem if trial.problem != NOT_CLEAR else ""


def _is_titled_to_do(page: Page, question: Question) -> bool:
    """A heading over it, or its own first line, ends in a word such as "checklist"."""
    level = page.breaks[question.start].marker if question.start in page.breaks else "#######"
    over = [heading.text for heading in page.headings[question.start] if heading.marker < level]
    titles = [*over, *page.markup[page.top_of(question.start) : question.start + 1]]
    return any(re.search(_TO_DO, title) for title in titles)
