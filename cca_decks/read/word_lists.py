"""Two columns without a header may be cards, or a list that is kept for another use.

Such a list gives way to files that surely hold cards. Once built, its cards stay.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..model import Card
from ..problems import Problem
from .cache import Read

NO_HEADER = "no header"  # the rule of the warning that marks a word list, and gives the cure

# Whether the first cards were built before, and not as copies of the second.
WereBuilt = Callable[[Sequence[Card], Sequence[Card]], bool]


def with_word_lists(reads: list[Read], were_built: WereBuilt | None) -> list[Read]:
    """Each list is said to be read, or not to be, unless it is all that the source holds."""
    meant = [read for read in reads if read.is_meant]
    sure = [read for read in meant if not _mark(read)]
    by_prompt = {card.prompt: card for read in sure for card in read.cards}
    settled = []
    for read in reads:
        if not (mark := _mark(read)):
            settled.append(read)
            continue
        copied = [by_prompt[card.prompt] for card in read.cards if card.prompt in by_prompt]
        if sure and not (were_built and were_built(read.cards, copied)):
            message = f"a list without a header is not read beside other cards; {mark.message}"
            settled.append(Read((), [replace(mark, message=message, rule="not read")]))
            continue
        problems = [problem for problem in read.problems if problem is not mark]
        if len(meant) > 1:
            message = f"this list has no header, and is taken for cards; {mark.message}"
            problems.append(replace(mark, message=message))
        settled.append(read._replace(problems=problems))
    return settled


def _mark(read: Read) -> Problem | None:
    return next((problem for problem in read.problems if problem.rule == NO_HEADER), None)
