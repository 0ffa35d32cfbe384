"""Decide which options a bank's keys name, or refuse where two readings disagree."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model import Option
from ...problems import Log, quoted
from ..meta import Meta

# A key may be a letter or id, an option's text, a flag for each, or a position from 0 or 1.
Readings = dict[str, frozenset[int]]
_POSITIONS = ("0", "1")
_SEPARATOR = re.compile(r"\s*+(?:,\s*+and\b|[,;&/+]|\band\b)\s*+|\s++")
_LETTER = re.compile(r"(?:option )?\(?(\w{1,2})(?:[.):]\s*+(.*))?", re.IGNORECASE | re.DOTALL)


class Key(NamedTuple):
    name: str
    line: int
    values: list[str]
    named_index: bool  # `correctIndex` and the like, which count from 0


class Draft(NamedTuple):
    """A question whose key may need the rest of its file to be read."""

    line: int
    meta: Meta
    prompt: str
    options: list[Option]
    ids: list[str]
    keys: list[Key]
    select: str
    why: str
    today: str


def key_text(text: str) -> str:
    return " ".join(text.replace("\\", "").split())


def settle_keys(drafts: Sequence[Draft], log: Log) -> Iterator[tuple[Draft, tuple[Option, ...]]]:
    """A reading that fails on any of the file's keys of one name is ruled out for them all."""
    readings = [[_readings(key, draft) for key in draft.keys] for draft in drafts]
    common: dict[tuple[str, str, bool], set[str]] = {}
    for draft, found in zip(drafts, readings, strict=True):
        for key, ways in zip(draft.keys, found, strict=True):
            for group in _groups(key, draft, ways) if ways else ():
                common[group] = common.get(group, set(ways)) & set(ways)

    unsettled: list[Key] = []
    for draft, found in zip(drafts, readings, strict=True):
        flagged = frozenset(n for n, option in enumerate(draft.options) if option.correct)
        answers = [{flagged}] if flagged else []
        for key, ways in zip(draft.keys, found, strict=True):
            if not ways:
                log.error(key.line, _names_nothing(key, draft))
                break
            groups = _groups(key, draft, ways)
            fitting = next((common[g] for g in groups if common[g]), set() if groups[1:] else ways)
            answers.append({ways[way] for way in fitting})
        else:
            agreed = set.intersection(*answers) if answers else {flagged}
            if len(agreed) == 1:
                if options := _keyed(draft, agreed.pop(), log):
                    yield draft, options
            elif not agreed and all(answers):
                log.error(
                    draft.keys[-1].line, "this key disagrees with the item's other key or flags"
                )
            elif any(way in ways for ways in found for way in _POSITIONS):
                unsettled.append(draft.keys[0])
            else:
                message = "this key is one option's letter and another's text"
                log.error(draft.keys[0].line, f"{message}; mark the option `correct: true` instead")
    if unsettled:
        key = unsettled[0]
        more = f" (nor for {len(unsettled) - 1} more)" if unsettled[1:] else ""
        log.error(
            key.line,
            f"nothing settles whether `{key.name}: {', '.join(key.values)}` counts from 0 or from 1"
            f"{more}; beside `questions:` at the top of the file, put `index_base: 0` or"
            " `index_base: 1`, or `index_base: none` if keys are the options' text",
        )


def _groups(key: Key, draft: Draft, ways: Readings) -> list[tuple[str, str, bool]]:
    """The keys that this one must agree with: all of its name, else the numeric ones."""
    numeric = any(way in ways for way in _POSITIONS)
    return [(key.name, draft.meta.index_base, only) for only in (False, True)[: 1 + numeric]]


def _keyed(draft: Draft, answer: frozenset[int], log: Log) -> tuple[Option, ...]:
    if answer and draft.select.isdigit() and draft.select != str(len(answer)):
        log.error(draft.line, f"`select_count` is {draft.select}, but the key has {len(answer)}")
        return ()
    return tuple(Option(o.label, o.text, n in answer, o.why) for n, o in enumerate(draft.options))


def _readings(key: Key, draft: Draft) -> Readings:
    texts = [key_text(option.text) for option in draft.options]
    pieces = [piece for value in key.values for piece in _SEPARATOR.split(value[:200]) if piece]
    base = draft.meta.index_base
    ways: dict[str, list[int | None]] = {}
    numeric = bool(pieces) and all(re.fullmatch("[0-9]{1,4}", piece) for piece in pieces)
    # Options that have numbers of their own say where the count starts.
    if numeric and (key.named_index or base or not draft.ids[0].isdigit()):
        for way in [base] if base else _POSITIONS[: 1 if key.named_index else 2]:
            if way in _POSITIONS:
                found = [int(piece) - int(way) for piece in pieces]
                ways[way] = [n if 0 <= n < len(texts) else None for n in found]
    flags = [value.lower() for value in key.values]
    if len(flags) == len(texts) and {*flags} in ({"0", "1"}, {"false", "true"}):
        ways["flags"] = [n for n, flag in enumerate(flags) if flag in ("1", "true")]
    if not (numeric and (key.named_index or base in _POSITIONS)):
        ways["text"] = [_by_text(value, texts) for value in key.values]
        letters = list(pieces[0]) if len(pieces) == 1 and pieces[0].isupper() else []
        for values in key.values, pieces, letters:
            named = [_by_id(value, draft.ids, texts) for value in values]
            if named and None not in named and len(set(named)) == len(named):
                ways["id"] = named
                break
    return {
        way: frozenset(n for n in found if n is not None)
        for way, found in ways.items()
        # Every option, in another order, answers "put these in order", which a card cannot ask.
        if len(found) < len(texts) or found == list(range(len(texts)))
        if None not in found and len(set(found)) == len(found)
    }


def _by_text(value: str, texts: Sequence[str]) -> int | None:
    wanted = key_text(value)
    found = [n for n, text in enumerate(texts) if text == wanted] or [
        n for n, text in enumerate(texts) if text.lower().rstrip(".") == wanted.lower().rstrip(".")
    ]
    return found[0] if len(found) == 1 else None


def _by_id(value: str, ids: Sequence[str], texts: Sequence[str]) -> int | None:
    """`B`, `b)` or `B. its text`; the text, if given, must be that option's."""
    lowered = [id.lower() for id in ids]
    if value.lower() in lowered:
        return lowered.index(value.lower())
    letter = _LETTER.fullmatch(value)
    if not letter or letter[1].lower() not in lowered:
        return None
    at = lowered.index(letter[1].lower())
    return at if not letter[2] or _by_text(letter[2], texts) == at else None


def _names_nothing(key: Key, draft: Draft) -> str:
    said = f"the key {quoted(', '.join(key.values))} names none of the {len(draft.options)} options"
    if len(key.values) == len(draft.options):
        return f"{said}, or puts them in order; write an ordering question as `front` and `back`"
    if key.named_index and not draft.meta.index_base:
        return f"{said}; `{key.name}` counts from 0, unless the file says `index_base: 1`"
    return f"{said}; use a letter ({', '.join(draft.ids)}) or the option's exact text"
