"""Read which options an answer names. Anything that could mean two things is refused."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...model import Option

ANSWER_LABEL = re.compile(
    r"[^\w\n]{0,12}+(?:the )?(?:(?:correct|right|best) )?"
    r"(?:answers?|ans|correct|key|solution|options?(?=[*_]*:)|a(?=[*_]*:))(?:\(s\))?"
    r"(?:[*_]*+ ?(?:[:：=→]|[—–-] )| is\b:?| are\b:?|[*_]*+ *$|\*\*(?= [A-J]\b))",
    re.IGNORECASE | re.MULTILINE,
)

_LETTER = re.compile(r"[*_(\[` ]*+(?:[Oo]ptions? )?([A-Ja-j])(?![^\W_]|['’+#]|[.-]\w)([*_)\]`]*+)")
_ENDS = re.compile(
    r" *+(?:$|[.:,;()—–&/+✅✓✔]|- |and\b|or\b|because\b|since\b"
    r"|(?:is|are) (?:the )?(?:correct|right|best))",
    re.MULTILINE,
)
_RUN_TOGETHER = re.compile(
    r"\A[*_ ]*+[A-J](?:[*_ ]*+[A-J]){1,5}[*_]*+(?= *+(?:$|[.—–]))", re.MULTILINE
)
_FILLER = re.compile(r"(?>(?:[.:)*_ —–✅✓✔]|- )*)")
_JOINED = re.compile(r"(?:[,;] *+(?:and\b)?|[&/+]|(or\b)|and\b) *+")
_WHY_LABEL = re.compile(
    r"^[*_]*+(?:explanation|rationale|reason|why)[*_]*+:[*_]*+\s*+", re.I | re.M
)
_NEGATIVE = re.compile(
    r"\W*?(?:❌|✗|(?:is |looks |seems )?(?:incorrect|wrong|tempting|not (?:correct|right))\b)", re.I
)
_PRAISED = re.compile(
    r"(?<!\w)([A-J])[*_).: —–-]*+(?:✅|✓|(?:is )?(?:the )?(?i:correct|right answer)\b)"
)
_LINE_LETTER = re.compile(r"^[-* ]*+\(?([A-J])[*_]*+[.):]", re.MULTILINE)
_NOT_CLEAR = "its answer is not clear; write it like `**Answer:** B`"


class UnclearKeyError(ValueError):
    pass


class Answer(NamedTuple):
    letters: frozenset[str]
    explanation: str


def starts_with_letter(text: str) -> bool:
    text = text[label.end() :] if (label := ANSWER_LABEL.match(text)) else text
    letter = _LETTER.match(text)
    return bool(letter and (letter[2] or _ENDS.match(text, letter.end())))


def labelled_answer(text: str, options: Sequence[Option]) -> Answer | None:
    """The answer on a line of `text` that opens with `Answer:` or the like."""
    lines = text.split("\n")
    answers: list[Answer] = []
    for at, line in enumerate(lines[:200]):
        # After the key, "A: too slow" and "Correct: it runs first" are explanation.
        if (label := ANSWER_LABEL.match(line)) and (not answers or _restates(label)):
            bold = "**" if label[0].count("**") == 1 else ""
            said = "\n".join([bold + line[label.end() :].lstrip(), *lines[at + 1 :]])
            try:
                letters, rest = read_answer(said.removeprefix("****"), options)
            except UnclearKeyError:
                if answers:
                    continue
                raise
            answers.append(Answer(letters, _tidied("\n".join([*lines[:at], rest]))))
    if len({answer.letters for answer in answers}) > 1:
        raise UnclearKeyError("two answers that disagree are given")
    return answers[0] if answers else None


def _restates(label: re.Match[str]) -> bool:
    return "answer" in label[0].lower() or len(_bare(label.string[label.end() :])) == 1


def bare_answer(text: str, options: Sequence[Option]) -> Answer:
    """With no label to vouch for it, the first letter may only open a verdict on each option."""
    answer = read_answer(text, options)
    said = {
        *_PRAISED.findall(text),
        *re.findall(r"\banswer(?: is|:)[ *]++([A-J])\b(?! [a-z])", text, re.I),
    }
    praised = frozenset(option.label for option in options if option.label in said)
    each_in_turn = _LINE_LETTER.findall(text) == [option.label for option in options]
    if _NEGATIVE.match(answer.explanation) or each_in_turn or praised - answer.letters:
        if not praised or not (each_in_turn or _NEGATIVE.match(answer.explanation)):
            raise UnclearKeyError(_NOT_CLEAR)
        return Answer(praised, text)
    return answer


def read_answer(text: str, options: Sequence[Option]) -> Answer:
    """Letters, an option's text, or both; then the explanation."""
    text = text.strip()
    first, _, rest = text.partition("\n")
    named = [option.label for option in options if _bare(option.text) == _bare(first)]
    if text.startswith(("- ", "* ")):
        return _listed(text, options)
    lettered = [option.label for option in options if option.label == _bare(first).upper()]
    if len(named) == 1 and lettered in ([], named):
        return Answer(frozenset(named), _tidied(rest))
    if named:
        raise UnclearKeyError(f"{first!r} could mean two options; give the letter and its text")
    if len(text.split("\n", 2)) > 1 and all(
        _names_only(line, options) for line in text.split("\n")[:2]
    ):
        return _listed(text, options)
    text = _RUN_TOGETHER.sub(lambda run: ", ".join(re.findall("[A-J]", run[0])), text)
    texts = {option.label: option.text for option in options}
    letters, at = set(), 0
    while True:
        letter = _LETTER.match(text, at)
        if not letter or not (letter[2] or _ENDS.match(text, letter.end())):
            raise UnclearKeyError(_NOT_CLEAR)
        label = letter[1].upper()
        if label not in texts:
            raise UnclearKeyError(f"its answer is {label}, but it has no such option")
        letters.add(label)
        at = _past_own_text(text, letter.end(), label, texts)
        joined = _JOINED.match(text, at)
        if not joined or not _is_next_letter(text, joined.end()):
            break
        if joined[1]:
            raise UnclearKeyError("its answer is one option `or` another")
        at = joined.end()
    rest = text[at:].lstrip(",; ")
    sentence = re.split(r"\. |\n", rest, maxsplit=1)[0]
    if re.search(r"(?:\band|[&+]) \*\*[A-J]\b|(?:\band|[&+,;]) (?:[A-J]\)|[A-J] \()", sentence):
        raise UnclearKeyError("its answer may have a second letter; put them together: `A, C`")
    if text[:at].count("**") % 2:
        rest = "**" + rest
    return Answer(frozenset(letters), _tidied(rest))


def _names_only(line: str, options: Sequence[Option]) -> bool:
    return any(
        re.fullmatch(rf"{o.label.lower()}[.)]?(?: {re.escape(_bare(o.text))})?", _bare(line))
        for o in options
    )


def _is_next_letter(text: str, at: int) -> bool:
    letter = _LETTER.match(text, at)
    return letter is not None and (letter[1] != "a" or bool(_ENDS.match(text, letter.end())))


def _past_own_text(text: str, at: int, label: str, texts: dict[str, str]) -> int:
    def past_filler(start: int) -> int:
        filler = _FILLER.match(text, start)
        return filler.end() if filler else start

    at = past_filler(at)
    line = text[at:].partition("\n")[0]
    own = texts[label].rstrip(".")
    if _bare(line) != _bare(own) and _bare(line) in map(_bare, texts.values()):
        raise UnclearKeyError(f"its answer gives the letter {label} with another option's text")
    if _bare(line) == _bare(own):
        return at + len(line)
    whole = line.startswith(own) and re.match(r"[.*,;]| [—–-] | and ", line[len(own) :])
    return past_filler(at + len(own)) if whole else at


def _listed(text: str, options: Sequence[Option]) -> Answer:
    bullets, _, rest = text.partition("\n\n")
    answers = [read_answer(line.lstrip("-* "), options) for line in bullets.split("\n")]
    if any(answer.explanation for answer in answers):
        raise UnclearKeyError("its answer is not clear; write it like `**Answer:** A, C`")
    return Answer(frozenset().union(*(answer.letters for answer in answers)), _tidied(rest))


def _bare(text: str) -> str:
    return " ".join(text.lower().replace("**", "").replace("\\", "").split()).rstrip(".")


def _tidied(explanation: str) -> str:
    return _WHY_LABEL.sub("", explanation.strip(), count=1).strip()
