"""Lines that no card took, though they look like part of one."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping

from ....markup.inline import MASK, mask_code
from ...syntax.comments import without_comments
from ...vocabulary import any_of
from .sheet import FORMS, SEVERAL, Doubt, Sheet
from .undeclared import likeliest

Signs = Mapping[str, tuple[str, str]]  # by name: a pattern, and what to say of it

# The pattern of each sign of a card, and what to say where it is in none.
_SIGNS = {
    "obsidian": (
        r"^\?\??$|\? ?::|^[^\s:][^:\n]*+(?<= )::+ ",
        "this looks like an Obsidian card, but made none; tag the note `#flashcards`",
    ),
    "cloze": (r"(?<!\\)\{\{c[0-9]++::", "this cloze is in no card; give it a paragraph of its own"),
    "options": (
        r"^[-*+ ]*+\(?A\**+[.)、]\**+ ?\S.*+\n\n?[-*+ ]*+\(?B\**+[.)、]",
        "these options are in no card; put a question above them and `Answer: B` below",
    ),
    "answer": (
        rf"^[-*> ]*+(?i:(?:correct[ _])?{any_of('a', 'foreign key')})\**+ ?[:：]"
        rf"|^#++ \W*+(?i:answer key|{any_of('key', 'foreign key')})\W++1\b"
        rf"|<summary[^<>]*+>\W*+(?:b>|strong>)?(?i:{any_of('key', 'foreign key')})\b",
        "this answer has no `Q:` above it, so no card",
    ),
    "question": (
        r"(?<=\n\n)(?<![?？]\n\n)[^#|\n].{0,300}[?？]\**+ *+\n\n?(?=[^#\n])(?!---|.*[?？]\**+$)",
        "this question made no card; make it a heading, or write `Q:` and `A:`",
    ),
}
_BOXES = (
    "these ticked options made no card; if they are questions, add the front matter"
    " `prompts: [boxes]`, or else `prompts: []`"
)
_SINGLED_OUT = (
    "these lists each single out one item; if it is the key, add the front matter"
    " `keys: marked`, or else `keys: []`"
)
_NO_KEY = "these options have no key, so they make no question; tick one, or write `Answer: B`"
_NUMBERED = re.compile(r"(?P<style>[#* ]{0,9}+(?:[^\W\d]++ ?)?)(?P<number>[0-9]{1,4})(?:[.):*]|$)")


def options(sheet: Sheet) -> list[Doubt]:
    """Those that made no question, outside the sections that are skipped."""
    skipped = [span for span in sheet.out.spans if span.role == "skipped"] if sheet.lists else []
    silent = {line for span in skipped for line in range(span.first, span.last + 1)}
    return [doubt for doubt in _options(sheet) if doubt.line not in silent]


def _options(sheet: Sheet) -> Iterator[Doubt]:
    left = [one for one in sheet.lists if not (one.key or one.is_certain)]
    is_quiz = len(left) < len(sheet.lists)
    for one in left:
        if one.is_left_out:
            is_mixed = len(one.marked) < len(one.options)
            if (is_quiz or is_mixed) and not (one.is_to_do or sheet.says("prompts: []")):
                yield Doubt(one.first_option + 1, "leftover boxes", _BOXES)
        elif is_quiz and one.doubt:
            yield Doubt(one.start + 1, "leftover options", f"this is no question: {one.doubt}")
        elif is_quiz and one.number and one.is_firm:
            yield Doubt(one.start + 1, "leftover options", _NO_KEY)
    marked = [one for one in left if one.is_plain and len(one.marked) == 1]
    if len(marked) > max(1, len(left) / 2) and not sheet.says("keys: []"):
        yield Doubt(marked[0].start + 1, "undeclared keys", _SINGLED_OUT)


def signs(sheet: Sheet) -> Iterator[Doubt]:
    rest = f"\n\n{sheet.rest_text}"
    for line, name in found_in(_SIGNS, r"(?!#?\n)", rest) if sheet.unread else ():
        yield Doubt(line - 2, f"leftover {name}", _SIGNS[name][1])


def found_in(signs: Signs, start: str, text: str) -> Iterator[tuple[int, str]]:
    """The line and name of each, outside code and comments. `start` is what makes it quick."""
    named = "|".join(f"(?P<{name}>{pattern})" for name, (pattern, _) in signs.items())
    pattern, line, done = re.compile(f"(?m){start}(?:{named})"), 1, 0
    text = without_comments(mask_code(text)) if pattern.search(text) else ""
    for sign in pattern.finditer(text):
        line, done = line + text.count("\n", done, sign.start()), sign.start()
        if sign.lastgroup and not sign[0].startswith(("%%", MASK)):
            yield line, sign.lastgroup


def gaps_in_series(sheet: Sheet) -> Iterator[Doubt]:
    """Lines that are numbered as the cards are, with a number that none of them has."""
    numbered = _NUMBERED.match
    left = {n: found for n, line in sheet.unread if (found := numbered(line))}
    if not left:
        return
    starts = sorted(card.line for card in sheet.out.cards)
    made = {line: found for line in starts if (found := numbered(sheet.lines[line - 1]))}
    sizes = Counter(found["style"] for found in made.values())
    used = {found.group("style", "number") for found in made.values()}
    # A number that a card has too shows another list, such as one of steps.
    others = {found["style"] for found in left.values() if found.group("style", "number") in used}
    for line, found in left.items():
        if sizes[found["style"]] >= SEVERAL and found["style"] not in others:
            below = starts[bisect_right(starts, line) :][:1]
            is_section = any(n not in made or made[n]["style"] != found["style"] for n in below)
            if not is_section or found.string.rstrip("* ").endswith("."):
                message = "this made no card, unlike the others of its series"
                yield Doubt(line, "leftover number", f"{message}; write it with `Q:` and `A:`")


def most_of_it(sheet: Sheet) -> Iterator[Doubt]:
    if len(sheet.rest_text) > max(2000, 0.85 * len(sheet.text)):
        message = f"most of this file is in no card; {likeliest(sheet)}cards come from {FORMS}"
        yield Doubt(1, "leftover prose", f"{message}; `skip: true` marks a section as only prose")
