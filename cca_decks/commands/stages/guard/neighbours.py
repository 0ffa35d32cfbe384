"""Two cards that run together, because one was added above or deleted between them."""

from collections.abc import Iterator
from itertools import islice

from ....problems import Problem, quoted, shown
from . import traces
from .loss import File, print_of

_MOST_TRIALS = 12  # each reads the file again


def by_running_together(file: File) -> Problem | None:
    """The line is proven: with `---` above it, a card that would be withdrawn is back."""
    loss, lines = file.loss, file.text.split("\n")
    if loss.is_upgrade or not (file.is_sheet and _may_hold_withdrawn(file)):
        return None
    withdrawn = set(map(print_of, loss.withdrawn))
    best: tuple[int, Problem | None] = 0, None
    for at in islice(_paragraphs_of_changed_cards(file), _MOST_TRIALS):
        cards = file.cards_of("\n".join([*lines[:at], "---", *lines[at:]]))
        parted = {hashes: card for (hashes, _), card in cards.items()}
        back = [card for hashes, card in parted.items() if hashes in withdrawn]
        # If neither, its author took out a `---`, or moved the lines on purpose.
        is_one_deleted = bool(withdrawn - parted.keys())
        is_one_added = any(hashes[:2] not in loss.asked for hashes in parted)
        is_whole = len(parted) > len(file.now.cards)
        gain = len(loss.missing & parted.keys())
        if back and is_whole and (is_one_deleted or is_one_added) and gain > best[0]:
            message = (
                f"{quoted(back[0].prompt)} would be withdrawn, as two cards now run together here;"
                " put `---` above this line; if they are meant to, take it out after one build"
            )
            best = gain, Problem(shown(file.path), at + 1, message)
    return best[1]


def _may_hold_withdrawn(file: File) -> bool:
    """A prompt's last words are enough: the heading that opens it may now stand apart."""
    ends = {phrases[0][-3:] for phrases in file.loss.withdrawn.values() if phrases}
    return bool(file.withdrawn or traces.found_in(file.text, ends) & ends)


def _paragraphs_of_changed_cards(file: File) -> Iterator[int]:
    """The index of each line that follows a blank one, within a card that is new or has changed."""
    lines = file.text.split("\n")
    cards = file.cards_of(file.text).items()
    changed = {card.line for (_, look), card in cards if look not in file.loss.revisions}
    for span in file.now.spans:
        if span.role == "card" and span.first in changed:
            inner = range(span.first, min(span.last, len(lines)))
            yield from (at for at in inner if lines[at] and not lines[at - 1])
