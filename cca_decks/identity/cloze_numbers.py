"""Keep each hidden text on the Anki card that holds its history, whatever the source numbers it."""

import re
from collections import Counter
from difflib import SequenceMatcher
from typing import NamedTuple
from urllib.parse import quote, unquote

from ..markup import cloze
from ..model import Card
from .fingerprints import fingerprint
from .lock import Entry


class Slot(NamedTuple):
    number: int
    text: str
    live: bool


def number_clozes(card: Card, entry: Entry | None) -> tuple[Card, str]:
    """The card with Anki's numbers in its prompt, and the lock's record of them."""
    parts = cloze.parse(card.prompt)
    hidden = cloze.hidden(parts)
    slots = read_slots(entry.clozes) if entry else []
    free = {slot.number: slot for slot in slots}
    numbers: dict[int, int] = {}
    # Of two blanks that hide the same text, only their numbers say which is which.
    repeated = Counter(slot.text for slot in slots)
    for number, text in hidden.items():
        if repeated[text] > 1 and number in free and free[number].text == text:
            numbers[number] = free.pop(number).number
    for number, text in hidden.items():
        same = [slot for slot in free.values() if slot.text == text]
        if same and number not in numbers:
            numbers[number] = free.pop(same[0].number).number

    if entry and len(numbers) < len(hidden):
        live = [slot for slot in slots if slot.live]
        same_sentence = entry.prompt == fingerprint(card).prompt
        in_place = len(live) == len(hidden) and (len(live) == 1 or same_sentence)
        shown = " ".join(cloze.visible(parts).split())
        for position, (number, text) in enumerate(hidden.items()):
            if number in numbers:
                continue
            # If the old text still stands in the sentence, the blank has moved to another answer.
            edited = [
                slot
                for slot in live
                if slot.number in free and not cloze.stands_in(slot.text, shown)
            ]
            likely = [slot for slot in edited if _alike(slot.text, text)]
            if (
                in_place
                and live[position].number in free
                and (same_sentence or live[position] in edited)
            ):
                likely = [live[position]]
            if len(likely) == 1:
                numbers[number] = free.pop(likely[0].number).number

    used = {slot.number for slot in slots}
    for number in hidden:
        if number not in numbers:
            unused = (n for n in (number, *range(1, cloze.MAX_NUMBER + 1)) if n not in used)
            numbers[number] = next(unused, 0) or free.popitem()[0]
            used.add(numbers[number])
    record = [f"{numbers[number]}={quote(text, safe='')}" for number, text in hidden.items()]
    record += [f"~{number}={quote(free[number].text, safe='')}" for number in sorted(free)]
    return card._replace(prompt=cloze.renumbered(parts, numbers)), ",".join(record)


def read_slots(record: str) -> list[Slot]:
    found = re.findall(r"(~?)([0-9]+)=([^,]+)", record)
    return [Slot(int(number), unquote(text), not retired) for retired, number, text in found]


def _alike(old: str, new: str) -> bool:
    return SequenceMatcher(None, old[:200], new[:200]).ratio() >= 0.75
