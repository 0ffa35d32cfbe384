"""Tell a card that was only touched up from another that looks like it.

A history on the wrong card is worse than a new start, so every doubt counts as another card.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

SIDES = " || "  # parts the prompt from the answer in a card's wording

_WORDS_PER_CHANGE = 6  # a side may have one word reworded among this many
_TELLING = 3  # words, fillers aside, that make a side evidence for the other
_SHORT_CARD = 24  # words
_LONGEST_NAME = 3  # words

# These can come and go, or stand for each other, and leave the same thing asked.
_FILLERS = frozenset(
    """a an the this that these those what which what's is are be do does it its it's of you your
    we our exactly actually really just simply also then here typically usually generally normally
    commonly mainly briefly please each every but yet however so should ought""".split()  # noqa: SIM905
)
# These turn the meaning as a name or a number does.
_DECISIVE = frozenset(
    """no not never none cannot without except yes true false before after first last least most
    zero one two three four five six seven eight nine ten eleven twelve hundred thousand million
    second third fourth fifth half twice""".split()  # noqa: SIM905
)
_OPENERS = frozenset(
    """how why when where who can name list give state say tell define describe explain identify
    use in for to if""".split()  # noqa: SIM905
)
_SAME_SOUND = ({"s", "z"}, {"s", "c"})
_MARKUP = re.compile(r"```\w*|[`|]|\]\([^()\s]*://[^()\s]*\)")
_EDGES = "*_~\"'“”‘’.,:;!?¿¡()[]{}\\"
_PLAIN_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")

IsCommon = Callable[[str], bool]  # whether several of today's cards use a word


class Word(NamedTuple):
    text: str  # in lower case
    exact: bool  # a name, a number, a symbol or a decisive word
    capital: bool


class Difference(NamedTuple):
    kind: Literal["exact", "swap", "extra"]  # a name or number; other words; words more or fewer
    old: tuple[str, ...]
    new: tuple[str, ...]


class Side(NamedTuple):
    """How one side changed, slips and fillers aside."""

    differences: list[Difference]
    length: int
    telling: bool

    @property
    def swaps(self) -> set[Difference]:
        return {difference for difference in self.differences if difference.kind == "swap"}

    @property
    def is_slight(self) -> bool:
        changed = sum(max(len(old), len(new)) for _, old, new in self.differences)
        return changed <= max(1, self.length // _WORDS_PER_CHANGE)


def is_touched_up(old: str, new: str, is_common: IsCommon) -> bool:
    prompt, answer = _compared(old, new, is_common)
    for side, other in (prompt, answer), (answer, prompt):
        if any(difference.kind == "exact" for difference in side.differences):
            return False
        if side.differences and not (side.is_slight and other.telling):
            return False
    if prompt.swaps and answer.swaps:  # a term was replaced throughout, or this is a mirror image
        return prompt.swaps == answer.swaps and prompt.length + answer.length > _SHORT_CARD
    return True


def names_another(old: str, new: str, is_common: IsCommon) -> bool:
    """Whether a short card is the same but for a name or number, and so asks of something else."""
    if len(new.replace(SIDES, " ").split()) > _SHORT_CARD:
        return False
    prompt, answer = _compared(old, new, is_common)
    swapped = [
        kind == "exact"
        and 0 < min(len(was), len(now)) <= max(len(was), len(now)) <= _LONGEST_NAME
        and not _is_mistyped_name(was, now)
        for kind, was, now in prompt.differences + answer.differences
    ]
    return bool(swapped) and all(swapped)


def _is_mistyped_name(old: Sequence[str], new: Sequence[str]) -> bool:
    one, other = "".join(old), "".join(new)
    return (one + other).isalpha() and _is_slip(one, other)


def words_of(text: str) -> list[Word]:
    words: list[Word] = []
    opens_sentence = True
    for token in _MARKUP.sub(" ", text.replace("’", "'")).split():
        bare = token.strip(_EDGES)
        if bare.strip("#-—–") or (token in "*-" and words and words[-1].text[-1].isdigit()):
            bare = bare or token
            lower = bare.lower()
            is_plain = (
                _PLAIN_WORD.fullmatch(bare)
                and lower != bare.upper()  # a script without capitals does not mark its names
                and bare in (lower, lower.capitalize() if opens_sentence else lower)
            )
            exact = not is_plain or lower in _DECISIVE or lower.endswith("n't")
            words.append(Word(lower, exact, bare != lower))
        opens_sentence = not bare.strip("#-—–") or token.rstrip('*_"”)').endswith((*".?!:",))
    return words


def _compared(old: str, new: str, is_common: IsCommon) -> Iterator[Side]:
    for one, other in zip(old.partition(SIDES)[::2], new.partition(SIDES)[::2], strict=True):
        was, now = words_of(one), words_of(other)
        matcher = SequenceMatcher(None, _texts(was), _texts(now), autojunk=len(was) > 500)
        differences = [
            difference
            for step, start, end, new_start, new_end in matcher.get_opcodes()
            if step != "equal"
            and (difference := _difference(was[start:end], now[new_start:new_end], is_common))
        ]
        telling = sum(word.text not in _FILLERS for word in now) >= _TELLING
        yield Side(differences, max(len(was), len(now)), telling)


def _difference(old: list[Word], new: list[Word], is_common: IsCommon) -> Difference | None:
    """What is left of a run of changed words once slips and fillers are taken out."""
    joined = ["".join(_texts(words)).replace("-", "") for words in (old, new)]
    if joined[0] == joined[1] and joined[0].isalpha():
        return None
    old, new = list(old), list(new)
    for word in old[:20]:
        if twin := next((other for other in new[:20] if _respells(word, other, is_common)), None):
            old.remove(word)
            new.remove(twin)
    old, new = ([w for w in words if w.exact or w.text not in _FILLERS] for words in (old, new))
    if not (old or new):
        return None
    # A capital that opens a sentence may be a name's.
    capitals = [word.text for word in old + new if word.capital and word.text not in _OPENERS]
    if any(word.exact for word in old + new) or not all(map(is_common, capitals)):
        return Difference("exact", _texts(old), _texts(new))
    return Difference("swap" if old and new else "extra", _texts(old), _texts(new))


def _respells(old: Word, new: Word, is_common: IsCommon) -> bool:
    one, other = _unaccented(old.text), _unaccented(new.text)
    if old.exact or (new.exact and new.text not in _DECISIVE):
        return False
    # Short words and one-letter swaps have many real neighbours, such as "alkane" and "alkene".
    fixes_a_typo = (new.text in _FILLERS or is_common(new.text)) and not is_common(old.text)
    if _is_slip(one, other):
        return fixes_a_typo or min(len(one), len(other)) > 3
    changed = [{a, b} for a, b in zip(one, other, strict=False) if a != b]
    if len(one) != len(other) or len(changed) != 1:
        return False
    return fixes_a_typo or (len(one) > 5 and changed[0] in _SAME_SOUND)


def _is_slip(one: str, other: str) -> bool:
    """Two letters changed places, or one was dropped. A first one would make "atypical"."""
    longer, shorter = (one, other) if len(one) >= len(other) else (other, one)
    at = next((n for n, letter in enumerate(shorter) if letter != longer[n]), len(shorter))
    if len(longer) == len(shorter):
        return longer[at : at + 2][::-1] + longer[at + 2 :] == shorter[at:]
    return at > 0 and longer[at + 1 :] == shorter[at:]


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def _texts(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.text for word in words)
