"""Rules of good card writing, as pure functions from cards to warnings."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from ...markup import cloze
from ...markup.blocks import scan, walk
from ...markup.inline import mask_code, spliced
from ...markup.maths import between_dollars
from ...markup.media import embeds
from ...model import Card, Deck
from ...problems import Problem, did_you_mean, quoted, shown
from ...read.place.meta import LOST_CARDS

MAX_ANSWER_WORDS = 40
MAX_LIST_ITEMS = 5
MAX_CODE_WIDTH = 60
MIN_QUESTIONS_FOR_A_PATTERN = 40

NAMES = (
    "same-prompt", "wide-code", "yes-or-no", "long-answer", "long-list", "cloze-shown", "no-reason",
    "same-options", "cites-options", "long-key", "longest-key", "absolutes",
)  # fmt: skip

Finding = tuple[str, str]  # rule and message

_YES_OR_NO = re.compile(
    r"(?:is|are|was|were|does|do|did|can|should|will|must)\b(?!.* or )[^.]*\?$", re.I
)
_ABSOLUTE = re.compile(r"\b(?:always|never|completely|absolutely|only)\b", re.IGNORECASE)


def style_warnings(deck: Deck) -> list[Problem]:
    """Each ends with its rule's name, which the blueprint or the card's file may `allow`."""
    source = shown(deck.source.only)
    everywhere = set(map(_name, deck.blueprint.allowed))
    allowed = {path: everywhere.union(map(_name, names)) for path, names in deck.allowed.items()}
    warnings = [
        Problem(path, 0, _unknown_rule(name), "warning", "allow")
        for path, names in ((source, deck.blueprint.allowed), *deck.allowed.items())
        for name in names
        if _name(name) not in (*NAMES, LOST_CARDS)
    ]

    def is_checked(path: str, rule: str) -> bool:
        return _name(rule) not in allowed.get(path, everywhere)

    def warn(path: str, line: int, rule: str, text: str) -> None:
        warnings.append(Problem(path, line, f"{text} [{_name(rule)}]", "warning", rule))

    first: dict[tuple[str, str], Card] = {}
    for card in deck.cards:
        findings = [*_RULES[card.kind](card), *_wide_code(card)]
        other = first.setdefault((card.context, " ".join(card.prompt.lower().split())), card)
        if other is not card:
            findings.append(("same prompt", f"{other.path}:{other.line} has the same prompt"))
        for rule, text in findings:
            if is_checked(card.path, rule):
                warn(card.path, card.line, rule, text)
    for rule, pattern in ("longest key", _longest_keys), ("absolutes", _absolutes):
        questions = [card for card in deck.cards if card.options and is_checked(card.path, rule)]
        if len(questions) >= MIN_QUESTIONS_FOR_A_PATTERN and (text := pattern(questions)):
            warn(source, 0, rule, text)
    return warnings


@cache
def _name(rule: str) -> str:
    return rule.lower().replace(" ", "-").replace("_", "-")


def _unknown_rule(name: str) -> str:
    hint = did_you_mean(name, NAMES) or f"; they are {', '.join(NAMES)}"
    return f"`allow` lists {quoted(name)}, which is no style rule{hint}"


def _fact(card: Card) -> Iterator[Finding]:
    if _YES_OR_NO.match(card.prompt):
        yield "yes or no", "a yes/no prompt can be guessed; ask what, which or why"
    if len(card.answer.split()) > MAX_ANSWER_WORDS and _words(card.answer) > MAX_ANSWER_WORDS:
        message = f"the answer is over {MAX_ANSWER_WORDS} words; split it, or use **Why:**"
        yield "long answer", message
    if card.answer.count("\n") >= MAX_LIST_ITEMS:
        items = sum(block.kind == "item" for block in scan(card.answer.split("\n")))
        if items > MAX_LIST_ITEMS:
            yield "long list", f"the answer lists over {MAX_LIST_ITEMS} items; split the card"


def _words(answer: str) -> int:
    """Those that a learner reads. An image's alt text is not shown, and a formula counts as one."""
    masked = mask_code(answer)
    images = [(embed.start, embed.end, " ") for embed in embeds(masked)]
    text = spliced(answer, images)
    formulas = [(m.start, m.end, "x") for m in between_dollars(text, mask_code(text))]
    return sum(any(map(str.isalnum, word)) for word in spliced(text, formulas).split())


def _cloze(card: Card) -> Iterator[Finding]:
    parts = cloze.parse(card.prompt)
    shown = cloze.visible(parts).lower()
    for hidden in cloze.every(parts):
        text = cloze.plain(hidden.parts).strip("`*_ ")
        if len(text) > 2 and cloze.stands_in(text.lower(), shown):
            yield "cloze shown", f"the front shows {quoted(text)}, which the cloze hides"


def _question(card: Card) -> Iterator[Finding]:
    if bare := [option.label for option in card.options if not option.why]:
        yield "no reason", f"no `why` is given for option {', '.join(bare)}"
    if len({option.text for option in card.options}) < len(card.options):
        yield "same options", "two options are the same"
    if card.keeps_order:
        yield "cites options", "this cites options by letter or position, so they are not shuffled"
    if lengths := _lengths(card):
        key, longest = lengths[0], max(lengths[1:])
        if key > 1.5 * longest and key >= longest + 20:
            yield "long key", "the key is much longer than the other options, which gives it away"


_RULES = {"fact": _fact, "cloze": _cloze, "question": _question}


def _wide_code(card: Card) -> Iterator[Finding]:
    for text in card.prompt, card.answer, card.why:
        if "```" in text or "~~~" in text:
            code = [block.text for block in walk(scan(text.split("\n"))) if block.kind == "fence"]
            if any(len(line) > MAX_CODE_WIDTH for line in "\n".join(code).split("\n")):
                message = (
                    f"a code line is over {MAX_CODE_WIDTH} characters, hard to read on a phone"
                )
                yield "wide code", message


def _lengths(card: Card) -> list[int]:
    """For a single-answer question, the key's length and then the others'."""
    if sum(option.correct for option in card.options) != 1:
        return []
    return [len(o.text) for o in sorted(card.options, key=lambda option: not option.correct)]


def _longest_keys(questions: Sequence[Card]) -> str:
    lengths = [found for card in questions if (found := _lengths(card))]
    longest = sum(key > max(others) for key, *others in lengths)
    if len(lengths) < MIN_QUESTIONS_FOR_A_PATTERN or longest <= 0.45 * len(lengths):
        return ""
    share = longest / len(lengths)
    return f"the key is the longest option in {share:.0%} of single-answer questions"


def _absolutes(questions: Sequence[Card]) -> str:
    correct = [o.correct for card in questions for o in card.options if _ABSOLUTE.search(o.text)]
    if len(correct) < 20 or sum(correct) >= 0.1 * len(correct):
        return ""
    said = f"{len(correct) - sum(correct)} wrong options but {sum(correct)} keys"
    return f"words such as “always” and “only” are in {said}, which gives them away"
