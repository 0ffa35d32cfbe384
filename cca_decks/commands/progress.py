"""What a learner's export says about each task, and which to study next."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from ..anki.notes import NoteType
from ..anki.reviews import Studied, read_history
from ..anki.searches import tag_search
from ..model import Blueprint
from ..problems import failure

RECENT_DAYS = 30  # up to the last review in the export
TARGET_RECALL = 0.9  # Anki's default aim
_PRIOR_REVIEWS = 5  # at the target rate, so that one miss does not outrank a long poor record
WEAKEST = 3

Status = Literal["not started", "not recent", "weak", "on track"]


@dataclass(frozen=True)
class Standing:
    """Of a domain or a task."""

    id: str
    title: str
    search: str
    weight: float  # percent of the exam; a task has an even share of its domain's
    cards: int
    seen: int
    reviews: int  # recent ones
    recall: float | None
    lapses: int
    status: Status
    tasks: tuple["Standing", ...] = ()


@dataclass(frozen=True)
class Progress:
    domains: tuple[Standing, ...]
    weakest: tuple[Standing, ...]  # every weak task, the most costly first
    not_started: tuple[Standing, ...]  # the heaviest first
    search: str  # for a filtered deck of the weakest few, or with none, of those not started


def progress_of(export: Path, blueprint: Blueprint) -> Progress:
    cards, types = read_history(export, blueprint.id)
    withdrawn = _withdrawn(types)
    cards = [card for card in cards if card.guid not in withdrawn]
    if not cards:
        message = f"it holds no cards tagged {blueprint.id}::…; export the {blueprint.name} deck"
        raise failure(export, f"{message}, or name another exam's folder with --source")
    times = [when for card in cards for when, _ in card.reviews]
    if not times:
        message = "it holds no reviews of this deck; study first, and when you export from Anki,"
        raise failure(export, f"{message} tick “Include scheduling information”")
    since = max(times) - RECENT_DAYS * 86_400_000

    by_tag: dict[str, list[Studied]] = defaultdict(list)
    for card in cards:
        for tag in card.tags:
            by_tag[tag].append(card)

    domains, ranked = [], []
    for domain in blueprint.domains.values():
        share = domain.weight / max(len(domain.tasks), 1)
        parts = [(task.id, task.title, task.tag, tag_search(task.tag)) for task in domain.tasks]
        untasked = tag_search(domain.tag)
        parts.append((domain.id, "(no task)", domain.tag, f"({untasked} -{untasked}::*)"))
        tasks = [
            _standing(id, title, search, share, by_tag[tag.lower()], since)
            for id, title, tag, search in parts
            if by_tag[tag.lower()]
        ]
        own = {id(card): card for *_, tag, _ in parts for card in by_tag[tag.lower()]}
        if own:
            whole = _standing(
                domain.id, domain.title, untasked, domain.weight, [*own.values()], since
            )
            split = [task.id for task in tasks] != [domain.id]
            domains.append(replace(whole, tasks=tuple(tasks)) if split else whole)
            ranked += [] if domain.section else tasks if split else [whole]
    if not domains:
        message = "none of its cards has a domain or task to report on; give them a `task:` key"
        raise failure(export, f"{message} or a heading such as `## Task 1.1`, and import again")
    weakest = sorted((s for s in ranked if s.status == "weak"), key=_cost, reverse=True)
    waiting = sorted((s for s in ranked if s.status == "not started"), key=lambda s: -s.weight)
    search = " OR ".join(standing.search for standing in (weakest or waiting)[:WEAKEST])
    return Progress(tuple(domains), tuple(weakest), tuple(waiting), search)


def _standing(
    id: str, title: str, search: str, weight: float, cards: Sequence[Studied], since: int
) -> Standing:
    recent = [recalled for card in cards for when, recalled in card.reviews if when >= since]
    recall = sum(recent) / len(recent) if recent else None
    seen = sum(bool(card.reviews) for card in cards)
    lapses = sum(card.lapses for card in cards)
    return Standing(
        id,
        title,
        search,
        weight,
        len(cards),
        seen,
        len(recent),
        recall,
        lapses,
        _status(seen, recall),
    )


def _status(seen: int, recall: float | None) -> Status:
    if recall is None:
        return "not recent" if seen else "not started"
    return "weak" if recall < TARGET_RECALL else "on track"


def _cost(standing: Standing) -> float:
    misses = standing.reviews * (1 - (standing.recall or 0)) + _PRIOR_REVIEWS * (1 - TARGET_RECALL)
    return (standing.weight or 1) * misses / (standing.reviews + _PRIOR_REVIEWS)


def _withdrawn(types: Sequence[NoteType]) -> set[str]:
    """Each deck's stylesheet lists them, and its newest note type has the newest list."""
    newest = {t.namespace: t for t in sorted(types, key=lambda t: t.stamp)}
    return {key for note_type in newest.values() for key in note_type.withdrawn_keys}
