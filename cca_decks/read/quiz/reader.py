"""The second stage: options, the stem above them and a key make a practice question.

The key is on an option, beneath the options, in a list further down, in a file of keys, or,
where the sheet declares it, a mere mark.
"""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from functools import lru_cache, partial

from ..collector import Collector
from ..spans import ANSWER_KEY
from ..syntax.declarations import Declared, Rules
from ..syntax.labels import LABEL
from ..syntax.lifting import Lifted
from ..vocabulary import any_of
from .answers import NOT_CLEAR, WHY_LABEL, starts_with_letter
from .beneath import read_key_beneath
from .card import add_card
from .key_files import key_file_of, quiz_of
from .options import find_options
from .page import Page
from .pairing import apply_key_lists
from .question import IN_BRACKETS, Question
from .signs import has_key_line, is_named_for_keys
from .stems import add_stem

_KEYED_TWICE = (
    "this question has a key of its own, so what the file of keys says of it is left out;"
    " to use that, take out the key here"
)
_LONGEST_ANSWER = 200  # lines; the limit keeps reading linear
_TO_DO = rf"(?i)\b{any_of('to do').replace(' ', '[ -]')}(?: list)?\W*+$"
_REMARK = re.compile(r"(?i)\W*+(?:best )?(?:solution|key)\b")  # on the list that answers
_SHORT_ANSWER_LABEL = re.compile(r"(?i) *+(?:\*\*|__)?a[0-9]? ?[:：]")


def find_questions(
    text: str, declared: Declared, out: Collector
) -> tuple[list[Lifted], list[Question]]:
    """The questions with the lists of keys that were used, and all that might be questions."""
    page, questions, key_lists = _read(text, declared)
    questions = [question if question.key else copy(question) for question in questions]
    if not all(question.key for question in questions):
        _take_keys_from_files(page, questions, declared, out)
    if is_named_for_keys(out.path.stem) and not any(question.key for question in questions):
        key_lists = key_lists + _keys_to_another_file(page, out)
    lifted = [Lifted(span, ANSWER_KEY, None) for span in key_lists]
    for question in questions:
        if not question.key and declared.at(question.start + 1).marked:
            _take_mark(question)
        if question.is_certain or question.key:
            form = f"question, key {', '.join(sorted(question.key)) or 'missing'}"
            add = partial(add_card, question, out)
            heading = page.breaks[question.start].marker if question.start in page.breaks else ""
            lines = range(question.start, question.end)
            lifted.append(Lifted(lines, form, add, heading, question.is_unmarked))
    return lifted, questions


@lru_cache(maxsize=2)  # a quiz and its file of keys each ask for both, and change only copies
def _read(text: str, declared: Declared) -> tuple[Page, list[Question], list[range]]:
    """All that may be questions, and the lines of the lists of keys."""
    page = Page(text)
    found = list(_with_stems(page, declared))
    firm = [question for question in found if question.is_firm]
    limits = [*(question.start for question in firm[1:]), len(page.lines)]
    for question, limit in zip(firm, limits, strict=False):
        if question.style == "box" and question.key and not question.is_certain:
            question.is_to_do = _is_titled_to_do(page, question)
            is_declared = "boxes" in declared.at(question.start + 1).prompts
            question.is_left_out = question.is_to_do or not is_declared
        if question.is_left_out:
            question.marked, question.key = question.key, frozenset()
        else:
            read_key_beneath(page, question, limit)
    # Any other list is a question only if its key turns up, and not within another's text.
    taken = {at for q in firm for at in range(q.start, q.end)} if len(firm) < len(found) else ()
    numbers = {question.number for question in firm if question.number}
    found = [q for q in found if q.is_firm or not (q.start in taken or q.number in numbers)]
    key_lists = apply_key_lists(page, [q for q in found if not q.is_left_out], page)
    return page, found, key_lists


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
    if len(between) > _LONGEST_ANSWER or not (
        first.startswith("<details") or WHY_LABEL.match(first)
    ):
        return False
    text = "".join(page.markup[between.start : between.stop])
    is_open = text.startswith("<details") and "</details>" not in text
    is_reason = run.is_plain and WHY_LABEL.match(text) and page.breaks.keys().isdisjoint(between)
    return (
        bool(is_open or is_reason) and "?" not in text and not any(map(page.openers.get, between))
    )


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


def _take_keys_from_files(
    page: Page, questions: Sequence[Question], declared: Declared, out: Collector
) -> None:
    by_file: dict[str | None, list[Question]] = {}
    for question in questions:
        if not question.is_left_out:
            by_file.setdefault(declared.at(question.start + 1).key_file, []).append(question)
    for name, own in by_file.items():
        keyless = [q for q in own if q.number and not q.key and (q.style == "letter" or name)]
        if keyless and (text := key_file_of(out, name, keyless)):
            # One that has its own key keeps it, and only holds its place in the numbering.
            keyed = [copy(question) if question.key else question for question in own]
            apply_key_lists(page, keyed, _read(text, Declared())[0])
            for question, listed in zip(own, keyed, strict=True):
                if (listed.why, listed.problem) != (question.why, question.problem):
                    out.log.warn(question.start + 1, "two keys", _KEYED_TWICE)


def _keys_to_another_file(page: Page, out: Collector) -> list[range]:
    """They make no cards of their own."""
    quiz_page, questions, _ = _read(quiz_of(out), Declared())
    if all(question.key for question in questions if question.number):
        return []
    key_lists = apply_key_lists(quiz_page, list(map(copy, questions)), page)
    out.skipped |= bool(key_lists)
    return key_lists


def _take_mark(question: Question) -> None:
    """Letters in brackets after the stem, bold, or a tick in a plain list."""
    if question.is_certain or question.is_plain:
        question.key = question.in_brackets or question.marked
        question.prompt = IN_BRACKETS.sub("", question.prompt)
