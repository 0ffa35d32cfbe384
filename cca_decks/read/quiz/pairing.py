"""Give each list of keys to the set of questions that it answers."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from ..vocabulary import LABELS, words_in
from .answers import KEY_WORD, bare, label_at, starts_with_letter
from .key_lists import WHY_WORD, Entry, find_entries
from .page import Page
from .question import Question

_AMBIGUOUS = "question numbers repeat, so the key is ambiguous; give each set and its key one title"
_Item = TypeVar("_Item", Question, Entry)


class _Series(NamedTuple, Generic[_Item]):
    """Questions, or keys, in which no number comes twice."""

    terms: set[tuple[str, ...]]  # the words of its title, and their pairs
    names: set[str]  # the 2 of "Set 2", which is never "Quiz 1". "Part 2" may well be its key.
    items: list[_Item]


def apply_key_lists(page: Page, questions: Sequence[Question], key_page: Page) -> list[range]:
    """The lines of each list that was used. On the quiz's own page it follows the quiz."""
    is_beside, numbered = key_page is not page, [q for q in questions if q.number]
    taken = {at for q in questions if not is_beside for at in range(q.start, q.end)}
    texts = cache(lambda: {bare(t) for q in numbered for o in q.options for t in (o.text, o.label)})
    lists = _series(key_page, find_entries(key_page, taken, texts) if numbered else [])
    sets = _series(page, numbered if lists else [])
    one_title = all(keys.terms == lists[0].terms for keys in lists)
    used = []
    for keys in lists:
        entries, start = keys.items, keys.items[0].start
        owners = _owners(keys, [one for one in sets if is_beside or one.items[0].start < start])
        if one_title and owners and [q.number for q in owners[0]] == [e.number for e in entries]:
            del owners[1:]  # nothing but their order tells the lists apart
        keyless = [question for owner in owners for question in owner if not question.key]
        title = " ".join({*key_page.titles_over(start)} - {*page.titles_over(numbered[0].start)})
        is_titled = is_beside or KEY_WORD.search(title) or (WHY_WORD.search(title) and not keyless)
        pairs = _pairs(owners[0], entries) if len(owners) == 1 else []
        if is_titled and not pairs and len(entries) > 1:
            for question in keyless:
                question.problem = _AMBIGUOUS
        elif keyed := [pair for pair in pairs if is_titled or _gives_letter(pair[1].text)]:
            for question, entry in keyed:
                question.sorting += entry.sorting
                question.take(entry.text, is_key=True)
            stray = {entry.number for entry in entries} - {entry.number for _, entry in pairs}
            pairs[-1][0].stray_key = min(stray, default=0)
            used.append(range(key_page.top_of(start), entries[-1].end))
    return used


def _gives_letter(text: str) -> bool:
    """With no title over it, "1. Cow" may be any list's."""
    return bool(starts_with_letter(text) or label_at(text))


def _series(page: Page, items: Sequence[_Item]) -> list[_Series[_Item]]:
    """One ends where a number comes again, except in "1. 1. 1.", which Markdown counts up."""
    found: list[_Series[_Item]] = []
    seen: set[int] = set()
    for item in items:
        is_lazy = seen == {1} and page.lines[item.start].startswith("1. ")
        is_lazy = is_lazy and page.headings[item.start] == page.headings[found[-1].items[0].start]
        if not found or (item.number in seen and not is_lazy):
            words: list[str] = words_in(KEY_WORD.sub("", " ".join(page.titles_over(item.start))))
            names = {
                n for noun, n in pairwise(words) if noun in LABELS["set"].split() and n.isdigit()
            }
            found.append(_Series({*zip(words), *pairwise(words)}, names, []))
            seen.clear()
        found[-1].items.append(item)
        seen.add(item.number)
    return found


def _owners(keys: _Series[Entry], sets: Sequence[_Series[Question]]) -> list[list[Question]]:
    """The set whose title is most like the key's, or else all that still lack a key."""
    sets = [one for one in sets if not (keys.names and one.names) or keys.names & one.names]
    scores = [len(keys.terms & one.terms) for one in sets]
    if sets and scores.count(max(scores)) == 1:
        return [sets[scores.index(max(scores))].items]
    return [one.items for one in sets if not all(question.key for question in one.items)]


def _pairs(questions: Sequence[Question], entries: Sequence[Entry]) -> list[tuple[Question, Entry]]:
    by_number = {question.number: question for question in questions}
    if len(by_number) == len(questions) and len({e.number for e in entries}) == len(entries):
        return [(by_number[entry.number], entry) for entry in entries if entry.number in by_number]
    return list(zip(questions, entries, strict=True)) if len(questions) == len(entries) else []
