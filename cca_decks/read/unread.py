"""Whether a file that made no cards looks as if it were meant to. It only ever words a warning."""

import re
from collections import Counter
from pathlib import Path

from ..problems import Log, Problem, quoted
from .files.locate import LEAVE_OUT, is_table
from .vocabulary import SPELLINGS, squash

_SAMPLE_CHARACTERS = 100_000

# Few files need these patterns, so they are compiled on first use.
_KEY = r"(?m)(?:^|[-{,\[])[ \t\"']*+([A-Za-z][\w -]{0,30}+)[\"']?[ \t]*+[:=]"
_CARD_MARKS = "{{c1", ":drill:", ":fc:", ":ANKI_"  # a cloze, or one of Org's card tools
_PAIR = r"(?m)^[^\W\d_][^,;\t\n]{0,60}?(?:[,;\t]| [-–—=] |::| \W{2,} )[ \t]*+[^\W\d_]"
_SURE_KEYS = frozenset(("question", "questions", "questiontext", "front", "flashcards", "cloze"))


def has_card_keys(text: str) -> bool:
    """Of YAML or JSON that may be broken. A bank that has ever made a card passes."""
    keys = {squash(key) for key in set(re.findall(_KEY, text))}

    def has(spellings: str) -> bool:
        return not keys.isdisjoint(map(squash, spellings.split()))

    card, option = SPELLINGS["card"], SPELLINGS["option"]
    answers = has(f"{card['answer']} {card['index']} {option['correct']} answers")
    asks = has(card["question"]) or has(card["options"])
    return bool(keys & _SURE_KEYS) or (asks and answers) or any(m in text for m in _CARD_MARKS)


def why_no_cards(text: str) -> str:
    """Of YAML or JSON, with the keys that its items seem to have."""
    forms = "a list of items with `question` and `options`, or with `front` and `back`"
    common = Counter(re.findall(_KEY, text[:_SAMPLE_CHARACTERS])).most_common(5)
    repeated = ", ".join(quoted(key) for key, uses in common if uses > 1)
    cure = f", so rename any of {repeated} that stands for one" if repeated else ""
    return f"this file makes no cards; they come from {forms}{cure}; {LEAVE_OUT}"


def _looks_like_cards(text: str) -> bool:
    """Of any text: it has cards' keys, many questions, or a pair on nearly every line."""
    text = text[:_SAMPLE_CHARACTERS]
    lines = [line.strip(" \t*_") for line in text.lower().split("\n") if line.strip()]
    asking = sum(line.endswith(("?", "？")) or line.startswith(("b. ", "b) ")) for line in lines)
    pairs = len(re.findall(_PAIR, text)) + text.count("?,") + text.count("?;")
    return has_card_keys(text) or asking * 10 > len(lines) or pairs > max(0.8 * len(lines), 1)


def report_unread(text: str, path: Path, undecodable: Problem | None, log: Log) -> None:
    """Of a text file that no reader took. Any table may be meant as cards."""
    if undecodable:
        log.warn(undecodable.line, "not read", f"{undecodable.message}; {LEAVE_OUT}")
    elif path.suffix.lower() in (".csv", ".tsv") or _looks_like_cards(text):
        cure = "save it as Markdown, or as CSV with a header such as `front,back`"
        if is_table(path):
            from .table.reader import how_to_read

            cure = how_to_read(text, path)
        log.warn(1, "not read", f"this does not say that it holds cards; {cure}; {LEAVE_OUT}")
