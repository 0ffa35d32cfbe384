"""Find the practice questions in a sheet: a prompt, lettered options, and somewhere a key."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ...markup.blocks import Block
from ..collector import Collector
from ..meta import Meta
from .answers import starts_with_letter
from .cards import add_practice
from .keys import read_key_beneath, read_keys_at_the_end
from .options import are_steps, letter_checkboxes, read_options
from .page import KEY_TITLE, Page, Practice
from .stems import find_start, read_question


def take_practice(
    lines: list[str], blocks: Sequence[Block], out: Collector
) -> dict[int, Callable[[Meta], None]]:
    """Turn each question into a rule in `lines`, so that no part of it makes a fact card.

    Returns, by line, a function that adds the question once its section is known.
    """
    page = Page(lines, blocks)
    letter_checkboxes(page)
    found = list(_questions(page))
    for question, limit in zip(found, [*(q.start for q in found[1:]), len(lines)], strict=False):
        read_key_beneath(page, question, limit)
    keys = list(read_keys_at_the_end(page, found))
    # A numbered line over letters may be prose, but not in a quiz.
    is_quiz = any(question.answer and question.number for question in found)
    questions = [q for q in found if q.certain or q.answer or q.problem or (q.number and is_quiz)]
    for span in (*keys, *(range(question.start, question.end) for question in questions)):
        lines[span.start : span.stop] = ["---", *[""] * (len(span) - 1)]
    return {question.start + 1: partial(add_practice, question, out=out) for question in questions}


def _questions(page: Page) -> Iterator[Practice]:
    at = floor = number = 0
    in_key = False
    while at < len(page.lines):
        in_key = in_key or bool(KEY_TITLE.match(page.markup[at]))
        options, end = read_options(page, at)
        if len(options) < 2 or are_steps(page, at, end):
            at = end if options[1:] else at + 1
            continue
        start = find_start(page, range(at, end), floor, number + 1)
        if start is not None:
            question = read_question(page, start, range(at, end), options)
            if not (in_key and starts_with_letter(question.prompt)):
                number = question.number or 0
                yield question
        at = floor = end
