"""The labels that open a paragraph in a sheet: `Q:`, `A:`, `**Why:**` and `**Today (date):**`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...markup.blocks import Block, as_paragraph, source_of

LABEL = re.compile(
    r" {0,3}(?P<bold>\*\*|__)?(?P<name>q|a|question|answer|ans|front|back|why|explanation|today)"
    r"(?P<number> ?#?[0-9]{1,4})?(?: ?(?P<date>\([^()\n]{1,40}\)))?"
    r"(?P<closed>(?P=bold))? ?(?:[:：]|(?(number)[.)](?![0-9])|(?!)))(?P<closing>(?P=bold))?",
    re.IGNORECASE,
)
SCENARIO = re.compile(
    r"[#*_ ]*+(?:scenario|case study)\b[ #]*+([0-9]*+)[*_]*+(?: ?[:.—–-]|$)[*_ ]*+(.*)",
    re.I | re.DOTALL,
)
_MEANINGS = {
    "question": "q", "front": "q", "answer": "a", "ans": "a", "back": "a", "explanation": "why",
}  # fmt: skip
_DETAILS = re.compile(
    r"^ *+</?details[^<>\n]*+>(?:\s*+<summary>[^\n]{0,200}?</summary>)?|</details> *+$"
    r"|^ *+<summary>[^\n]{0,200}?</summary>",
    re.IGNORECASE | re.MULTILINE,
)


class Parts(NamedTuple):
    """What follows a prompt, sorted by its labels."""

    before: str  # above an `A:` label, so still part of the prompt
    answer: str
    why: str
    today: str


def label_of(block: Block) -> str:
    """One of "q", "a", "why" and "today", or nothing."""
    found = LABEL.match(block.text) if block.kind == "paragraph" else None
    if not found:
        return ""
    name = found["name"].lower()
    if name == "today" and not (found["bold"] or found["date"]):
        return ""
    return _MEANINGS.get(name, name)


def unlabelled(text: str) -> str:
    found = LABEL.match(text)
    if not found:
        return text
    rest = text[found.end() :].strip()
    return as_paragraph(unbold(bold + rest) if (bold := _open_bold(found)) else rest)


def after_label(found: re.Match[str]) -> str:
    """The rest of the line, with any bold that the label opened and did not close."""
    return _open_bold(found) + found.string[found.end() :]


def _open_bold(found: re.Match[str]) -> str:
    return "" if found["closed"] or found["closing"] else found["bold"] or ""


def unbold(text: str) -> str:
    """Drop bold that wraps the whole text."""
    mark = text[:2]
    whole = mark in ("**", "__") and text.endswith(mark) and text.count(mark) == 2
    return text[2:-2].strip() if whole else text


def without_details(text: str) -> str:
    """`<details>` hides an answer on GitHub; a card has a back for that."""
    hides = re.search("^ *<details", text, re.IGNORECASE | re.MULTILINE) if "<" in text else None
    return _DETAILS.sub("", text).strip() if hides and not text.startswith(("```", "~~~")) else text


def split_parts(blocks: Sequence[Block]) -> Parts:
    sides = {"before": "", "a": "", "why": "", "today": ""}
    labelled = False
    start, side = 0, ""
    for at in range(len(blocks) + 1):
        label = label_of(blocks[at]) if at < len(blocks) else "end"
        if not label or (label == "a" and labelled):
            continue
        if at > start:
            text = source_of(blocks[start:at])
            if side:
                date = found["date"] if side == "today" and (found := LABEL.match(text)) else None
                text = f"{date} {unlabelled(text)}" if date else unlabelled(text)
            into = side or ("before" if label == "a" else "a")
            sides[into] = f"{sides[into]}\n\n{text}" if sides[into] else text
        start, side, labelled = at, label, labelled or label == "a"
    return Parts(sides["before"], sides["a"], sides["why"], sides["today"])
