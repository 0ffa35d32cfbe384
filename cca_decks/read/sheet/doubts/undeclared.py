"""Guess the declaration that a sheet wants, and give it as a line to paste."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ....model import Card
from ...syntax.labels import asks
from .sheet import SEVERAL, Doubt, Sheet

# The lines that `prompts` can name, but for summaries: headings, numbered and bold lines.
_KIND = r"\n(#{1,6}+(?= )|[0-9]++[.)] |\*\*(?=.*\*\* *+\n))"
_MAY_PROMPT = re.compile(rf"{_KIND}(.*+)")
_OVER_TEXT = re.compile(rf"{_KIND}.*+(?=\n++[^#\n](?![0-9]*+[.)] )|(?<=#)\n)")
_SHORT_TERM = r"(?:\S+ ){0,3}\S+(?::| [—–-]) "
_SHORT = 60  # words


@lru_cache(maxsize=64)
def kind_of(mark: str) -> str:
    return f"h{len(mark)}" if mark[0] == "#" else "bold" if mark == "**" else "numbered"


def like_the_questions(sheet: Sheet) -> Iterator[Doubt]:
    """Where most lines of a kind ask, the rest of that kind may be prompts too."""
    wanted, text = {}, f"\n{sheet.text}\n"
    kinds = defaultdict(list, details=re.findall("<summary.*+", text))
    for mark, line in _MAY_PROMPT.findall(text):
        kinds[kind_of(mark)].append(line)
    for kind in kinds.keys() - sheet.declared.at(0).prompts:
        lines = kinds[kind]
        others = [line for line in lines if not line.endswith(("?", "?**", "?</summary>"))]
        asking = len(lines) - sum(not ("?" in line or asks(line)) for line in others)
        is_usual = asking >= max(2, len(lines) / 2) and (others or kind == "h1")
        cards = sheet.gained_by(kind) if is_usual else []
        if tasks := [card for card in cards if kind == "details" or _is_sentence(card.prompt)]:
            wanted[kind] = tasks[0].line
    if wanted and not sheet.says("prompts: []"):
        message = "this is not read as the questions like it are; if all such lines are prompts"
        cure = f"add the front matter {sheet.line_for(*wanted)}, or else `prompts: []`"
        yield Doubt(min(wanted.values()), "undeclared prompts", f"{message}, {cure}")


def _is_sentence(text: str) -> bool:
    """Such as "Name the last letter", and not a title such as "Sources"."""
    return text.count(" ") > 2 or text.endswith((".", "。", "?")) or not text.isascii()


def short_cards(sheet: Sheet) -> Doubt | None:
    """Most of it would be short cards, if it said so. A glossary may also want far more."""
    if sheet.says("glossary: false", "prompts: []"):
        return None
    if sheet.declared.at(0).glossary:
        cards = _plain_terms(sheet)
        return _entries(cards, sheet.line_for("terms"), "`prompts: []`") if cards else None
    if len(sheet.rest_text) < len(sheet.text) / 2:
        return None
    for prompts in (), ("terms",):
        if _fill(0.7, sheet, cards := sheet.gained_by(*prompts, glossary=True)):
            lines = " and ".join(["`glossary: true`", *map(sheet.line_for, prompts)])
            return _entries(cards, lines, "`glossary: false`")
    kind = _commonest_kind(sheet)
    starts = "".join(f"\n{sheet.lines[span.first - 1]}\n" for span in sheet.made)
    is_used = any(kind_of(mark) == kind for mark, _ in _MAY_PROMPT.findall(starts))
    if is_used and _fill(0.5, sheet, cards := sheet.gained_by(kind)):
        message = "this looks like a prompt, but makes no card; if all such lines are prompts"
        cure = f"add the front matter {sheet.line_for(kind)}, or else `prompts: []`"
        return Doubt(cards[0].line, "undeclared prompts", f"{message}, {cure}")
    return None


def _plain_terms(sheet: Sheet) -> list[Card]:
    """Those that a glossary leaves unread: a great many, or any that joined the entry above."""
    made, within = len(sheet.out.cards), _terms_in_entries(sheet)
    is_thin = sum(map(bool, sheet.lines)) > 2.5 * made and not sheet.declared.at(0).prompts
    cards = sheet.gained_by("terms") if is_thin or within else []
    if is_thin and _are_many_and_short(cards, made):
        return cards
    joined = [card for card in cards if card.line in within]
    uses = Counter(card.prompt for card in joined)  # one that recurs is a label, such as "Example"
    return [card for card in joined if uses[card.prompt] == 1]


def _terms_in_entries(sheet: Sheet) -> set[int]:
    """The lines of a bold term's meaning that start as a term without its bold would."""
    lines = sheet.lines
    return {
        number
        for first, last, _, form in sheet.made
        if last > first and form == "glossary entry" and lines[first - 1].startswith("**")
        for number in range(first + 1, last + 1)
        if re.match(_SHORT_TERM, lines[number - 1])
    }


def likeliest(sheet: Sheet) -> str:
    """A clause for a sheet in which little or nothing was read."""
    if not (kind := _commonest_kind(sheet)):
        return ""
    lines = f"`{'#' * int(kind[1])}` headings" if kind[0] == "h" else f"{kind} lines"
    return f"if its {lines} are prompts, add the front matter {sheet.line_for(kind)}; or else "


def _commonest_kind(sheet: Sheet) -> str:
    """Of the lines in no card that have text under them. Headings come first."""
    counts = Counter(map(kind_of, _OVER_TEXT.findall(f"\n{sheet.rest_text}\n")))
    kinds = [kind for kind, count in counts.most_common() if count >= SEVERAL]
    kinds = [kind for kind in kinds if kind not in sheet.declared.at(0).prompts]
    return min(kinds, key=lambda kind: kind[0] != "h", default="")


def _entries(cards: Sequence[Card], lines: str, refusal: str) -> Doubt:
    message = "this looks like a glossary's entry, but is no card of its own; if it is one"
    cure = f"add the front matter {lines}, or else {refusal}"
    return Doubt(cards[0].line, "undeclared glossary", f"{message}, {cure}")


def _fill(share: float, sheet: Sheet, cards: Sequence[Card]) -> bool:
    if not _are_many_and_short(cards, len(sheet.out.cards)):
        return False
    return sum(map(_length, cards)) > share * len(sheet.text.split())


def _are_many_and_short(cards: Sequence[Card], made: int) -> bool:
    terms = {card.prompt.strip("0123456789") for card in cards}  # "Slide 2" is none
    are_many = len(terms) >= max(SEVERAL, 0.9 * len(cards), made)
    return are_many and 2 * sum(_length(card) <= _SHORT for card in cards) >= len(cards)


def _length(card: Card) -> int:
    return len(f"{card.prompt} {card.answer}".split())
