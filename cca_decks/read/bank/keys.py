"""Mark the options that a bank's keys name, or refuse where two readings disagree."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...model import Option
from ...problems import quoted
from ..collector import Collector
from ..files.declaring import how_to_declare
from ..files.locate import is_table
from ..keys import Answer, Readings, file_base, readings
from ..place.meta import Meta


class Key(NamedTuple):
    name: str
    line: int
    values: list[str]
    named_index: bool  # `correctIndex` and the like, which count from 0


class Draft(NamedTuple):
    """A question whose key may have to wait for its file's numeric base."""

    line: int
    meta: Meta
    prompt: str
    options: list[Option]
    ids: list[str]
    keys: list[Key]
    select: str
    why: str
    today: str


def add_questions(drafts: Sequence[Draft], out: Collector, *, infer_base: bool = True) -> None:
    read = [(draft, [(key, _readings(key, draft)) for key in draft.keys]) for draft in drafts]
    undeclared = [ways for draft, keys in read for key, ways in keys if not _base_of(key, draft)]
    base = file_base(undeclared, out.remembered_base) if infer_base else ""
    out.base = base or out.base
    unsettled: list[Key] = []
    for draft, keys in read:
        answers = _answers(draft, keys, base, out)
        if len(answers) == 1:
            _add(draft, answers.pop(), out)
        elif answers and any(ways.may_count for _, ways in keys):
            unsettled.append(draft.keys[0])
        elif answers:
            out.log.error(draft.keys[0].line, _letter_or_text(out.path))
    if unsettled:
        out.log.error(unsettled[0].line, _unsettled(unsettled, out.path))


def _answers(
    draft: Draft, keys: Sequence[tuple[Key, Readings]], base: str, out: Collector
) -> set[Answer]:
    """Those that all its keys and flags agree on. If there is none, an error says why."""
    flagged = Answer(n for n, option in enumerate(draft.options) if option.correct)
    meanings = [{flagged}] if flagged else []
    for key, ways in keys:
        # What the file's numbers show says nothing of a key that is a letter.
        meanings.append(ways.under(_base_of(key, draft) or (base if ways.may_count else "")))
        if not meanings[-1]:
            out.log.error(key.line, _names_nothing(key, ways, draft, out))
            return set()
    agreed = set.intersection(*meanings)
    if not agreed:
        out.log.error(draft.keys[-1].line, "this key disagrees with the item's other key or flags")
    return agreed


def _base_of(key: Key, draft: Draft) -> str:
    return draft.meta.index_base or ("0" if key.named_index else "")


def _readings(key: Key, draft: Draft) -> Readings:
    ways = readings(key.values, draft.ids, [option.text for option in draft.options])
    if key.named_index and "".join(key.values).isdecimal():
        return Readings(from_0=ways.from_0, from_1=ways.from_1)
    if draft.ids[0].isdigit() and not draft.meta.index_base:  # its numbers are the options' own
        return Readings(ways.by_id, ways.by_text)
    return ways


def _add(draft: Draft, answer: Answer, out: Collector) -> None:
    if draft.select.isdigit() and draft.select != str(len(answer)):
        message = f"`select_count` is {draft.select}, but the key has {len(answer)}"
        return out.log.error(draft.line, message)
    options = [Option(o.label, o.text, n in answer, o.why) for n, o in enumerate(draft.options)]
    out.add(
        "question", draft.line, draft.meta, draft.prompt, "", (*options,), draft.why, draft.today
    )


def _letter_or_text(path: Path) -> str:
    return (
        "this key is one option's letter and another's text; if keys are letters, put"
        f" {how_to_declare('index_base: A', path)}, and if they are text, `index_base: none`"
    )


def _unsettled(keys: Sequence[Key], path: Path) -> str:
    said = f"`{keys[0].name}: {', '.join(keys[0].values)}`"
    more = f" (nor for {len(keys) - 1} more)" if keys[1:] else ""
    return (
        f"nothing settles whether {said} counts from 0 or from 1{more}; if from 1, put"
        f" {how_to_declare('index_base: 1', path)}; otherwise `index_base: 0`, or"
        " `index_base: none` if keys are the options' text"
    )


def _names_nothing(key: Key, ways: Readings, draft: Draft, out: Collector) -> str:
    said = f"the key {quoted(', '.join(key.values))} names none of the {len(draft.options)} options"
    if len(key.values) == len(draft.options):
        return f"{said}, or puts them in order; write an ordering question as `front` and `back`"
    if key.named_index and not draft.meta.index_base:
        return f"{said}; `{key.name}` counts from 0, unless the file says `index_base: 1`"
    if (ways.may_count or key.values == ["0"]) and not draft.meta.index_base:
        other = "1" if ways.from_1 else "0"
        before = f" with `index_base: {out.base}`, as this file is read" if out.base else ""
        cure = how_to_declare(f"index_base: {other}", out.path)
        return f"{said}{before}; if all its keys count from {other}, put {cure}"
    cure = f"use a letter ({', '.join(draft.ids)}) or the option's exact text"
    wrong = "`wrong 1`, `wrong 2`" if is_table(out.path) else "`distractors`"
    return f"{said}; {cure}, or if these are only the wrong ones, name them {wrong}"
