"""Rules of good card writing, as pure functions from cards to warnings."""

import re
from collections.abc import Iterator, Sequence

from ...markup import cloze
from ...markup.blocks import scan, walk
from ...markup.inline import mask_code, spliced
from ...markup.maths import between_dollars
from ...markup.media import embeds
from ...model import Card
from ...problems import Problem, quoted

MAX_ANSWER_WORDS = 40
MAX_LIST_ITEMS = 5
MAX_CODE_WIDTH = 60
MIN_QUESTIONS_FOR_A_PATTERN = 40

Finding = tuple[str, str]  # rule and message

_YES_OR_NO = re.compile(
    r"(?:is|are|was|were|does|do|did|can|should|will|must)\b(?!.* or )[^.]*\?$", re.I
)
_ABSOLUTE = re.compile(r"\b(?:always|never|completely|absolutely|only)\b", re.IGNORECASE)


def style_warnings(cards: Sequence[Card], source: str) -> list[Problem]:
    warnings = []
    first: dict[tuple[str, str], Card] = {}
    for card in cards:
        findings = [*_RULES[card.kind](card), *_wide_code(card)]
        other = first.setdefault((card.context, " ".join(card.prompt.lower().split())), card)
        if other is not card:
            findings.append(("same prompt", f"{other.path}:{other.line} has the same prompt"))
        warnings += [
            Problem(card.path, card.line, text, "warning", rule) for rule, text in findings
        ]
    return warnings + [Problem(source, 0, text, "warning", rule) for rule, text in _patterns(cards)]


def _fact(card: Card) -> Iterator[Finding]:
    if _YES_OR_NO.match(card.prompt):
        yield "yes or no", "a yes/no prompt can be guessed; ask what, which or why"
    if len(card.answer.split()) > MAX_ANSWER_WORDS and _words(card.answer) > MAX_ANSWER_WORDS:
        yield (
            "long answer",
            f"the answer is over {MAX_ANSWER_WORDS} words; split it, or use **Why:**",
        )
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
                yield (
                    "wide code",
                    f"a code line is over {MAX_CODE_WIDTH} characters, hard to read on a phone",
                )


def _lengths(card: Card) -> list[int]:
    """For a single-answer question, the key's length and then the others'."""
    if sum(option.correct for option in card.options) != 1:
        return []
    return [len(o.text) for o in sorted(card.options, key=lambda option: not option.correct)]


def _patterns(cards: Sequence[Card]) -> Iterator[Finding]:
    """Tells that show only across many questions."""
    lengths = [found for card in cards if card.options and (found := _lengths(card))]
    if len(lengths) < MIN_QUESTIONS_FOR_A_PATTERN:
        return
    share = sum(key > max(others) for key, *others in lengths) / len(lengths)
    if share > 0.45:
        yield (
            "longest key",
            f"the key is the longest option in {share:.0%} of single-answer questions",
        )
    absolute = [o.correct for card in cards for o in card.options if _ABSOLUTE.search(o.text)]
    if len(absolute) >= 20 and sum(absolute) < 0.1 * len(absolute):
        said = f"{len(absolute) - sum(absolute)} wrong options but {sum(absolute)} keys"
        yield "absolutes", f"words such as “always” and “only” are in {said}, which gives them away"
