"""Read which options a text names. Anything that could mean two things is refused."""

import re
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from ...model import Option
from ..vocabulary import any_of, words_in

_KEY, _CORRECT, _AND = any_of("key", "foreign key"), any_of("correct"), any_of("and")
KEY_WORD = re.compile(rf"\b{_KEY}\b", re.IGNORECASE)
ANSWER_LABEL = re.compile(
    rf"[^\w\n]{{0,12}}+(?:(?:the|la|die) )?(?:(?:{_CORRECT}|right|best|bonne) )?"
    rf"(?:{_KEY}(?: {_CORRECT})?|{_CORRECT}|options?(?=[*_]*:)|a(?=[*_]*:))(?:\(s\))?"
    rf"(?:[*_]*+ ?(?:[:：=→]|[—–-] )| {any_of('is')}\b:?|[*_]*+ *$"
    r"|\*\*(?= [A-J]\b)|(?= [A-J]\W*+$))",
    re.IGNORECASE | re.MULTILINE,
)
# Any other words count as a label if nothing but letters, or a letter and its bracket, follows.
OTHER_LABEL = re.compile(
    r"\W{0,12}+(?![A-K]\W)(?=[^\W\d][^:：.?)\n]{0,40}+[:：]"
    r"[*_ (]*+[A-J](?:\W{1,3}[A-J]){0,5}(?:[*_ ]*+$|[*_]*+[.)](?!\w)))"
    rf"(?![^:：]*\b(?i:{any_of('not a key', 'why')})\b)[^:：]++.",
    re.MULTILINE,
)
NOT_CLEAR = "its answer is not clear; write it like `**Answer:** B`"
DISAGREE = "two answers that disagree are given"

_LETTER = re.compile(
    r"[*_(\[` ]*+(?:[Oo]ptions? )?([A-Ja-j1-9])(?![^\W_]|['’+#]|[.-]\w|,[0-9]{3})([*_)\]`]*+)"
    rf"(?P<ends>(?= *+(?:$|[.:,;()—–&/+✅✓✔。、，]|- |{_AND} |(?:and|or|because|since)\b"
    r"|(?:is|are) (?:the )?(?:correct|right|best))))?",
    re.MULTILINE,
)
_RUN_TOGETHER = re.compile(r"\A[*_ ]*+[A-J](?:[*_ ]*+[A-J]){1,5}[*_]*+(?= *+(?:$|[.—–]))", re.M)
_FILLER = re.compile(r"(?>(?:[.:)*_ —–✅✓✔。]|- )*)")
_JOINED = re.compile(rf"(?:[,;、，] *+(?:and\b)?|[&/+]|(or\b)|{_AND}\b) *+")
_SECOND_LETTER = re.compile(
    rf"(?:\b{_AND}|[&+]|^(?!not)\w{{1,4}}) (?:\*\*[A-J]\b|[A-J]\))|(?:\band|[&+,;]) [A-J](?:\)| \()"
)
_WHY_LABEL = re.compile(rf"^[*_]*+{any_of('why')}[*_]*+:[*_]*+\s*+", re.I | re.M)
_NEGATIVE = re.compile(
    r"\W*?(?:❌|✗|(?:is |looks |seems )?(?:incorrect|wrong|tempting|not (?:correct|right))\b)", re.I
)
_PRAISED = re.compile(
    r"(?<!\w)([A-J])[*_).: —–-]*+(?:✅|✓|(?:is )?(?:the )?(?i:correct|right answer)\b)"
    r"|(?i:\banswer(?: is|:)[ *]++([A-J])\b(?! [a-z]))"
)


class UnclearKeyError(ValueError):
    pass


class Answer(NamedTuple):
    letters: frozenset[str]
    explanation: str


def label_at(line: str) -> re.Match[str] | None:
    return ANSWER_LABEL.match(line) or OTHER_LABEL.match(line)


def starts_with_letter(text: str) -> bool:
    letter = _letter_at(text, label.end() if (label := ANSWER_LABEL.match(text)) else 0)
    return letter is not None and letter[1].isalpha()


def labelled_answer(text: str, options: Sequence[Option]) -> Answer | None:
    """The answer on a line that opens with `Answer:` or the like, or else with another label."""
    lines = text.split("\n")
    labels = [
        (at, found) for at, line in enumerate(lines[:200]) if (found := ANSWER_LABEL.match(line))
    ]
    if not labels:
        said_first = [n for n, line in enumerate(lines[:9]) if line and line[0] + line[-1] != "<>"]
        labels = [(at, found) for at in said_first[:2] if (found := OTHER_LABEL.match(lines[at]))]
        if len(labels) > 1:
            raise UnclearKeyError(NOT_CLEAR)
        labels = [label for label in labels if label[0] == said_first[0]]
    answers: list[Answer] = []
    for at, label in labels:
        said = lines[at][label.end() :].lstrip()
        # After the key, "A: too slow" and "Correct: it runs first" are explanation.
        if answers and "answer" not in label[0].lower() and len(bare(said)) != 1:
            continue
        bold = "**" if label[0].count("**") == 1 else ""
        said = "\n".join([bold + said, *lines[at + 1 :]]).removeprefix("****")
        if answer := read_answer(said, options):
            answers.append(answer._replace(explanation=tidied("\n".join([*lines[:at], answer[1]]))))
        elif not answers:
            return None  # a later one may be another question's
    if len({answer.letters for answer in answers}) > 1:
        raise UnclearKeyError(DISAGREE)
    return answers[0] if answers else None


def bare_answer(text: str, options: Sequence[Option]) -> Answer | None:
    """With no label to vouch for it, the first letter may only open a verdict on each option."""
    if not (answer := read_answer(text, options)):
        return None
    labels = [option.label for option in options]
    praised = frozenset(map("".join, _PRAISED.findall(text))) & set(labels)
    each_in_turn = re.findall(r"(?m)^[-* ]*+\(?([A-J])[*_]*+[.):]", text) == labels
    is_verdict = each_in_turn or _NEGATIVE.match(answer.explanation)
    if is_verdict and praised:
        return Answer(praised, text)
    if is_verdict or praised - answer.letters:
        raise UnclearKeyError(NOT_CLEAR)
    return answer


def read_answer(text: str, options: Sequence[Option]) -> Answer | None:
    """Letters, an option's text, or both; then the explanation. None if it names no option."""
    text = text.strip()
    first, _, rest = text.partition("\n")
    named = [option.label for option in options if bare(option.text) == bare(first)]
    lettered = [option.label for option in options if option.label == bare(first).upper()]
    if len(named) == 1 and lettered in ([], named):
        return Answer(frozenset(named), tidied(rest))
    if named:
        raise UnclearKeyError(f"{first!r} could mean two options; give the letter and its text")
    listed, _, below = text.partition("\n\n")
    if "\n" in listed or text.startswith(("- ", "* ")):
        each = [_lettered(line.lstrip("-* "), options) for line in listed.split("\n")[:2]]
        if text.startswith(("- ", "* ")) or all(one and not one.explanation for one in each):
            return _listed(listed, below, options)
    return _lettered(text, options) or _by_phrase(first, rest, options)


def _listed(listed: str, rest: str, options: Sequence[Option]) -> Answer | None:
    answers = [read_answer(line.lstrip("-* "), options) for line in listed.split("\n")]
    if not any(answers):
        return None
    if not all(answer and not answer.explanation for answer in answers):
        raise UnclearKeyError("its answer is not clear; write it like `**Answer:** A, C`")
    return Answer(frozenset(x for one in answers if one for x in one.letters), tidied(rest))


def _lettered(text: str, options: Sequence[Option]) -> Answer | None:
    text = _RUN_TOGETHER.sub(lambda run: ", ".join(filter(str.isalpha, run[0])), text)
    texts = {option.label: option.text for option in options}
    if "1" in texts:  # a style sheet may show their numbers as letters
        texts |= dict(zip(ascii_uppercase, texts.values(), strict=False))
    letters, at = set(), 0
    while (letter := _letter_at(text, at)) and (letter[1].isalpha() or letter[1] in texts):
        if (label := letter[1].upper()) not in texts:
            raise UnclearKeyError(f"its answer is {label}, but it has no such option")
        if label in letters:
            break
        letters.add(label)
        at = _past_own_text(text, letter.end(), label, texts)
        joined = _JOINED.match(text, at)
        then = joined and _LETTER.match(text, joined.end())
        is_article = then and then[1] == "a" and then["ends"] is None
        if not (joined and then) or is_article or then[1].isalpha() != label.isalpha():
            if label.isdigit() and len(letters) == len(options):
                return None  # it puts a list in order
            rest = text[at:].lstrip(",; ")
            if _SECOND_LETTER.search(rest.partition("\n")[0].partition(". ")[0]):
                raise UnclearKeyError("its answer may have a second letter; write both: `A, C`")
            bold = "**" if text[:at].count("**") % 2 else ""
            return Answer(frozenset(letters), tidied(bold + rest))
        if joined[1]:
            raise UnclearKeyError("its answer is one option `or` another")
        at = joined.end()
    if letters:
        raise UnclearKeyError(NOT_CLEAR)
    return None


def first_phrase(line: str) -> list[str]:
    return re.split(r"[,.;] | [—–-] ", line, maxsplit=1)


def _by_phrase(line: str, rest: str, options: Sequence[Option]) -> Answer | None:
    """As in "False, it comes later", so long as the line mentions no other option."""
    phrase, *reason = first_phrase(line)
    named = [option.label for option in options if bare(option.text) == bare(phrase)]
    said = set(words_in(line))
    mentioned = [o.label for o in options if said.issuperset(words_in(o.text))]
    if len(named) != 1 or mentioned != named:
        return None
    return Answer(frozenset(named), tidied("\n".join([*reason, rest])))


def _letter_at(text: str, at: int) -> re.Match[str] | None:
    letter = _LETTER.match(text, at)
    return letter if letter and (letter[2] or letter["ends"] is not None) else None


def _past_own_text(text: str, at: int, label: str, texts: dict[str, str]) -> int:
    def past_filler(start: int) -> int:
        filler = _FILLER.match(text, start)
        return filler.end() if filler else start

    at = past_filler(at)
    line, own = text[at:].partition("\n")[0], texts[label].rstrip(".")
    if bare(line) == bare(own):
        return at + len(line)
    if line and bare(line) in map(bare, texts.values()):
        raise UnclearKeyError(f"its answer gives the letter {label} with another option's text")
    own = f"`{own}`" if line.startswith(f"`{own}` ") else own
    whole = line.startswith(own) and re.match(rf"[.*,;]| [—–-] | {_AND} ", line[len(own) :])
    return past_filler(at + len(own)) if whole else at


@lru_cache(maxsize=64)
def bare(text: str) -> str:
    return " ".join(text.lower().replace("**", "").replace("\\", "").split()).rstrip(".")


def tidied(explanation: str) -> str:
    return _WHY_LABEL.sub("", explanation.strip(), count=1).strip()
