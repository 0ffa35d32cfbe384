"""The second stage: options, the stem above them and a key make a practice question.

The key is on an option, beneath the options, in a list further down, in a file of keys, or,
where the sheet declares it, a mere mark.
"""

from collections.abc import Sequence
from copy import copy
from functools import partial

from ..collector import Collector
from ..spans import ANSWER_KEY
from ..syntax.declarations import Declared
from ..syntax.lifting import Lifted
from .candidates import candidates_in
from .card import add_card
from .key_files import key_file_of, quiz_of
from .page import Page
from .pairing import apply_key_lists
from .question import IN_BRACKETS, Question
from .signs import is_named_for_keys

_KEYED_TWICE = (
    "this question has a key of its own, so what the file of keys says of it is left out;"
    " to use that, take out the key here"
)


def find_questions(
    text: str, declared: Declared, out: Collector
) -> tuple[list[Lifted], list[Question]]:
    """The questions with the lists of keys that were used, and all that might be questions."""
    page, questions, key_lists = candidates_in(text, declared)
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
            apply_key_lists(page, keyed, candidates_in(text, Declared()).page)
            for question, listed in zip(own, keyed, strict=True):
                if (listed.why, listed.problem) != (question.why, question.problem):
                    out.log.warn(question.start + 1, "two keys", _KEYED_TWICE)


def _keys_to_another_file(page: Page, out: Collector) -> list[range]:
    """They make no cards of their own."""
    quiz_page, questions, _ = candidates_in(quiz_of(out), Declared())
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
