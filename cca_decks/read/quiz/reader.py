"""Find the practice questions in a sheet: options, the stem above them, and somewhere a key."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from ...markup.blocks import Block, scan
from ..collector import Collector
from ..sheet.labels import LABEL
from ..sheet.lifting import Lifted, lift
from ..text import read_text
from ..vocabulary import any_of
from .answers import Answer, label_at, starts_with_letter
from .beside import holds_keys, quiz_and_keys
from .cards import add_practice
from .keys import read_key_beneath
from .options import OPTION, WEAK_OPTION, runs_of_options
from .page import HIDDEN, Page, Practice
from .pairing import apply_key_lists
from .stems import find_start, read_question

_TO_DO = re.compile(rf"\b{any_of('to do')}\b", re.IGNORECASE)
_IN_BRACKETS = re.compile(r" ?[(（] ?([A-J]{1,10}) ?[)）][。*]*+$", re.MULTILINE)


def take_practice(lines: list[str], blocks: Sequence[Block], out: Collector) -> Lifted:
    """Turn each question and key into a rule in `lines`, so that no part makes a fact card.

    Returns, by line, a function that adds the question once its section is known.
    """
    page = Page(lines, blocks)
    questions, spans = _read(page)
    if holds_keys(out.path) or any(q.number and q.lettered and not q.answer for q in questions):
        out.read_other_files = True
        quiz, keys = quiz_and_keys(out.path) or (None, None)
        if keys and quiz == out.path:
            _apply_beside(page, questions, _page_of(keys))
        elif quiz:
            other = _page_of(quiz)
            spans += _apply_beside(other, _read(other)[0], page)
            out.skipped = out.skipped or bool(spans)
    _read_marks(questions)
    questions = [q for q in questions if q.certain or q.answer]
    for span in (*spans, *(range(question.start, question.end) for question in questions)):
        lift(lines, span, out)
    return {question.start + 1: partial(add_practice, question, out=out) for question in questions}


def _page_of(path: Path) -> Page:
    lines = read_text(path).split("\n")
    return Page(lines, scan(lines, labels=LABEL))


def _apply_beside(quiz: Page, questions: Sequence[Practice], keys: Page) -> list[range]:
    if all(q.answer for q in questions) or any(q.answer for q in _read(keys)[0]):
        return []  # one of them is a whole quiz
    return list(apply_key_lists(quiz, questions, keys, set()))


def _read(page: Page) -> tuple[list[Practice], list[range]]:
    """All that may be questions, and the lines of their lists of keys."""
    found = list(_candidates(page, OPTION)) or list(_candidates(page, WEAK_OPTION))
    ticked = [question for question in found if question.answer and not question.lettered]
    limits = [*(question.start for question in found[1:]), len(page.lines)]
    for question, limit in zip(found, limits, strict=False):
        end = question.end
        # Under a plain list, `A:` is the back of a fact.
        if question.lettered or question.answer or not LABEL.match(page.next_text(end)[:5]):
            read_key_beneath(page, question, limit)
        question.certain |= question.lettered and bool(question.answer or question.end > end)

    # Ticks alone may be a to-do list: they need questions around them, or to come one at a time.
    single = sum(len(question.answer.letters) == 1 for question in ticked if question.answer)
    is_quiz = any(question.certain for question in ticked) or single > max(2, 0.7 * len(ticked))
    doubtful = (question for question in ticked if not question.certain)
    to_do = {
        q.start
        for q in doubtful
        if not is_quiz or _TO_DO.search(page.title_over(q.start) + " " + q.prompt)
    }
    found = [question for question in found if question.start not in to_do]

    taken = {at for question in found for at in range(question.start, question.end)}
    spans = list(apply_key_lists(page, found, page, taken))
    # A numbered line over a list may be prose, but not among questions of its kind.
    kinds = {question.lettered for question in found if question.answer}
    for question in found:
        question.certain |= question.lettered in kinds and bool(question.number)
    return found, spans


def _candidates(page: Page, pattern: re.Pattern[str]) -> Iterator[Practice]:
    floor = number = 0
    for run in runs_of_options(page, pattern):
        start, floor = find_start(page, run, floor, number + 1), run.lines.stop
        if start is None:
            continue
        question, below = read_question(page, start, run), page.next_text(floor)
        is_keyed = question.answer or label_at(below) or HIDDEN.match(below)
        # A key, or an explanation, may go through the options in turn.
        is_entry = question.number and starts_with_letter(question.prompt)
        if is_keyed or (
            not is_entry and (question.certain or question.number or "?" in question.prompt)
        ):
            number = question.number or 0
            yield question


def _read_marks(questions: Sequence[Practice]) -> None:
    """Bold options, or letters in brackets after the stem, are the key where most have no other."""
    marked = []
    for question in questions:
        labels = {option.label for option in question.options}
        bracket = _IN_BRACKETS.search(question.prompt)
        letters = frozenset(bracket[1]) if bracket else question.in_bold
        if letters and (letters <= labels if bracket else letters < labels) and not question.answer:
            marked.append((question, letters))
    if len(marked) > max(1, len(questions) / 2):
        for question, letters in marked:
            if question.certain:
                question.prompt = _IN_BRACKETS.sub("", question.prompt, count=1)
                question.settle(Answer(letters, ""))
