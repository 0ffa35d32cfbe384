"""Tell whether a question's wording depends on the letters or order of its options."""

import re
from collections.abc import Sequence

from ..markup.inline import mask_code
from ..model import Option

_NOUN = r"(?:option|answer|choice|distractor)s?"
_POINTING_WORDS = ("option", "answer", "choice", "distractor", "above")
_OUTRIGHT = re.compile(
    rf"\b(?i:{_NOUN})(?: is| was)?[ :*(#]++(?:[A-J1-9b-e]|a(?= (?:is|and|or)\b|[.),]))"
    r"(?![\w%'’-]|[.,][0-9])"
    r"|(?i:\b(?:first|second|third|fourth|fifth|last|final|previous|preceding|next)"
    r" (?:(?:two |three )?(?:option|choice|distractor)s?|(?:two|three) answers)"
    rf"|\bthe (?:first|second|third|fourth|last) answer (?:is|was)|\b{_NOUN} (?:above|below)"
    r"|\b(?:all|none|both|neither|either|any|same) (?:of |as )?(?:the )?above"
    r"|\b(?:2nd|3rd|4th) (?:option|choice|answer))\b"
)
_AMONG_OPTIONS = re.compile(
    r"\W*+(?:(?:all|none|both|neither) of (?:these|those|them|the "
    r"(?:others?|previous|preceding|options|answers|first))\b"
    r"(?: \w+){0,3}\W*$|(?:both|neither)\W*$|all (?:answers|options)\b"
    r"|(?:both |only |either |neither )?"
    r"\(?[a-e1-5]\)?(?>(?:, ?\(?[a-e1-5]\)?)*),? (?:and|or|nor|[&+]) \(?[a-e1-5]\b)",
    re.IGNORECASE,
)
_LETTER = re.compile(r"[A-J](?<![\w.-].)(?![\w+#]|-(?![B-J]\b)|\.\w)", re.ASCII)
_WORD_BEFORE = re.compile(r"\w+ \Z")
_NOT_THE_ARTICLE = re.compile(
    r"[^\x00-\x7f]|[^\w\s]|$| [—–+-]"
    r"| (?:and|or|is|was|would|does|has|can|cannot|may|might|will|only|merely|also|just"
    r"|never|\w+n['’]t)\b"
    r"| [a-z]+[^\Wsui]s\b(?! (?:is|that|of)\b)",
    re.MULTILINE,
)
_SMALL_LETTER = re.compile(r"\((?<!\w.)[a-e]\)")
_ORDINAL = re.compile(
    r"The (?:first|second|third|fourth|last)(?: one| two)? (?:is|are)"
    r" (?:right|wrong|(?:in)?correct|best)"
)


def cites_options(prompt: str, options: Sequence[Option], explanation: str) -> bool:
    """In doubt it says yes: that only costs the shuffle, where a miss makes the text false."""
    if any(_AMONG_OPTIONS.match(option.text) for option in options):
        return True
    said = "\n\n".join([*(text for o in options for text in (o.text, o.why)), explanation])
    labels = {option.label for option in options}
    # Code is masked only on a hit, as masking costs more than looking.
    return _cites(prompt, said, labels) and _cites(mask_code(prompt), mask_code(said), labels)


def _cites(prompt: str, said: str, labels: set[str]) -> bool:
    for letter in _LETTER.finditer(said):
        at = letter.start()
        if letter[0] not in labels:
            continue
        if word := _WORD_BEFORE.search(said, max(0, at - 20), at):
            if not re.search(rf"(?i:{word[0]}){letter[0]}\b", prompt):  # the stem's own "team B"
                return True
        elif letter[0] != "A" or _NOT_THE_ARTICLE.match(said, at + 1):
            return True
    whole = f"{prompt}\n{said}"
    points = any(map(whole.lower().__contains__, _POINTING_WORDS))
    return bool(
        _SMALL_LETTER.search(said) or _ORDINAL.search(said) or (points and _OUTRIGHT.search(whole))
    )
