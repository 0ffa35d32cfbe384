"""Give each list of keys to the set of questions that it answers."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from ..vocabulary import LABELS, words_in
from .answers import KEY_WORD, Answer, bare, label_at, starts_with_letter
from .key_lists import WHY_WORD, Entry, find_entries
from .keys import reading
from .page import Page, Practice

_AMBIGUOUS = "question numbers repeat, so the key is ambiguous; give each set and its key one title"
_Item = TypeVar("_Item", Practice, Entry)
_Terms = set[tuple[str, ...]]  # a title's words, and its pairs of words


def apply_key_lists(
    page: Page, questions: Sequence[Practice], key_page: Page, taken: set[int]
) -> Iterator[range]:
    """Yield the lines of each list that was used. On the quiz's own page it follows the quiz."""
    numbered = [question for question in questions if question.number is not None]
    names = {bare(text) for q in numbered for o in q.options for text in (o.text, o.label)}
    keys = _sets(key_page, find_entries(key_page, taken, names) if numbered else [])
    sets = _sets(page, numbered if keys else [])
    one_title = all(terms == keys[0][0] for terms, _ in keys)
    for terms, entries in keys:
        start = entries[0].start
        above = [one for one in sets if key_page is not page or one[1][0].start < start]
        title = set(key_page.title_over(start).split("\n")) - set(
            page.title_over(numbered[0].start).split("\n")
        )
        owners = _owners(terms, above)
        explains = any(map(WHY_WORD.search, title)) and all(q.answer for one in owners for q in one)
        is_titled = key_page is not page or explains or any(map(KEY_WORD.search, title))
        if one_title and owners and _numbers(owners[0]) == _numbers(entries):
            del owners[1:]  # nothing but their order tells the lists apart
        pairs = _pairs(owners[0], entries) if len(owners) == 1 else None
        if pairs is None and is_titled:
            for question in (q for owner in owners for q in owner if not q.answer):
                question.settle(_AMBIGUOUS)
        elif pairs and _apply(pairs, is_titled=is_titled):
            for at in range(start - 1, max(start - 9, -1), -1):  # its caption goes with it
                if at in taken or at in key_page.breaks:
                    break
                start = at if KEY_WORD.search(key_page.markup[at]) else start
            yield range(start, entries[-1].end)


def _sets(page: Page, items: Sequence[_Item]) -> list[tuple[_Terms, list[_Item]]]:
    """A set ends where a number comes again, except in "1. 1. 1.", which Markdown counts up."""
    sets: list[tuple[_Terms, list[_Item]]] = []
    seen: set[int | None] = set()
    for item in items:
        is_lazy = seen == {1} and page.lines[item.start].startswith("1. ")
        is_lazy = is_lazy and page.headings[item.start] == page.headings[sets[-1][1][0].start]
        if not sets or (item.number in seen and not is_lazy):
            sets.append((_terms(page.title_over(item.start)), []))
            seen = set()
        sets[-1][1].append(item)
        seen.add(item.number)
    return sets


def _terms(title: str) -> _Terms:
    words = words_in(KEY_WORD.sub("", title))
    return {*zip(words), *pairwise(words)}


def _owners(title: _Terms, sets: Sequence[tuple[_Terms, list[Practice]]]) -> list[list[Practice]]:
    """The set whose title is most like the key's, or else all that still lack a key."""
    named = _set_names(title)
    sets = [one for one in sets if not (named and _set_names(one[0])) or named & _set_names(one[0])]
    scores = [len(title & terms) for terms, _ in sets]
    if sets and scores.count(max(scores)) == 1:
        return [sets[scores.index(max(scores))][1]]
    return [questions for _, questions in sets if not all(q.answer for q in questions)]


def _set_names(title: _Terms) -> set[str]:
    """The 2 of "Set 2", whose key is never that of "Quiz 1". "Part 2" may well be the key."""
    return {term[-1] for term in title if term[0] in LABELS["set"].split() and term[-1].isdigit()}


def _numbers(items: Sequence[_Item]) -> list[int | None]:
    return [item.number for item in items]


def _pairs(
    questions: Sequence[Practice], entries: Sequence[Entry]
) -> list[tuple[Practice, Entry]] | None:
    by_number = {question.number: question for question in questions}
    if len(by_number) == len(questions) and len(set(_numbers(entries))) == len(entries):
        return [(by_number[entry.number], entry) for entry in entries if entry.number in by_number]
    return list(zip(questions, entries, strict=True)) if len(questions) == len(entries) else None


def _apply(pairs: Sequence[tuple[Practice, Entry]], *, is_titled: bool) -> bool:
    """A list without a title such as "Answers" is a key only if most of it gives letters."""
    readings = [reading(question, entry.text, is_key=True) for question, entry in pairs]
    sound = [e.text for (_, e), one in zip(pairs, readings, strict=True) if isinstance(one, Answer)]
    lettered = [text for text in sound if starts_with_letter(text) or label_at(text)]
    if not is_titled and 2 * len(lettered) <= len(pairs):
        return False
    for (question, entry), found in zip(pairs, readings, strict=True):
        question.sorting += entry.sorting
        question.settle(found)
    return True
