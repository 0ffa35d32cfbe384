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
from ..vocabulary import mentions
from .answers import Answer, label_at, starts_with_letter
from .beside import holds_keys, quiz_and_keys
from .cards import add_practice
from .keys import read_key_beneath
from .options import OPTION, WEAK_OPTION, runs_of_options
from .page import HIDDEN, Page, Practice
from .pairing import apply_key_lists
from .stems import find_start, read_question

_IN_BRACKETS = re.compile(r" ?[(（] ?([A-J]{1,10}) ?[)）][。*]*+$", re.MULTILINE)


def take_practice(lines: list[str], blocks: Sequence[Block], out: Collector) -> Lifted:
    """Turn each question and key into a rule in `lines`, so that no part makes a fact card.

    Returns, by line, a function that adds the question once its section is known.
    """
    page = Page(lines, blocks)
    questions, spans = _read(page)
    if holds_keys(out.path) or _lacks_keys(questions):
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


def _lacks_keys(questions: Sequence[Practice]) -> bool:
    return any(q.number and q.lettered and not q.answer for q in questions)


def _page_of(path: Path) -> Page:
    lines = read_text(path).split("\n")
    return Page(lines, scan(lines, labels=LABEL))


def _apply_beside(quiz: Page, questions: Sequence[Practice], keys: Page) -> list[range]:
    if not _lacks_keys(questions) or any(q.answer for q in _read(keys)[0]):
        return []  # one of them is a whole quiz
    return list(apply_key_lists(quiz, questions, keys, set()))


def _read(page: Page) -> tuple[list[Practice], list[range]]:
    """All that may be questions, and the lines of their lists of keys."""
    found = list(_candidates(page, OPTION)) or list(_candidates(page, WEAK_OPTION))
    to_do = set(_to_do_lists(page, found))
    limits = [*(question.start for question in found[1:]), len(page.lines)]
    for question, limit in zip(found, limits, strict=False):
        end = question.end
        # Under a plain list, `A:` is the back of a fact.
        if question.lettered or question.answer or not LABEL.match(page.next_text(end)[:5]):
            read_key_beneath(page, question, limit)
        question.certain |= question.lettered and bool(question.answer or question.end > end)
    found = [question for question in found if question.start not in to_do]

    taken = {at for question in found for at in range(question.start, question.end)}
    spans = list(apply_key_lists(page, found, page, taken))
    # A numbered line over a list may be prose, but not among questions of its kind.
    kinds = {question.lettered for question in found if question.answer}
    for question in found:
        question.certain |= question.lettered in kinds and bool(question.number)
    return found, spans


def _to_do_lists(page: Page, found: Sequence[Practice]) -> Iterator[int]:
    """Ticks under a statement need questions around them, or to come one at a time."""
    ticked = [(q, len(q.answer.letters)) for q in found if q.answer and not q.lettered]
    single = sum(ticks == 1 for _, ticks in ticked)
    is_quiz = any(q.certain for q, _ in ticked) or single > max(2, 0.7 * len(ticked))
    for question, _ in ticked:
        title = f"{page.title_over(question.start)} {question.prompt}"
        is_titled = question.prompt.count(" ") < 4 and mentions(title, "to do")
        if not question.certain and (is_titled or not is_quiz):
            yield question.start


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
        may_ask = question.certain or question.number or "?" in question.prompt
        if is_keyed or (may_ask and not is_entry):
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
