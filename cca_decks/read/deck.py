"""Find and read a source's files into a deck of cards."""

from dataclasses import replace

from ..files import read_bytes
from ..model import Blueprint, Card, Deck, OnProgress, Source
from ..problems import CardError, Problem, quoted, raise_on_error, shown
from .blueprint import read_blueprint
from .cache import Cache
from .locate import blueprint_in, bundled_folder, card_files
from .placing import Placer
from .readers import read_file


def blueprint_of(source: Source) -> tuple[Blueprint, bool]:
    """The blueprint that sorts the source, and whether it is the source's own."""
    own = blueprint_in(source.root) if source.root.is_dir() else None
    if own:
        return read_blueprint(own), True
    # The separate top decks are the bundled deck's study plan, and no part of the exam.
    exam = read_blueprint(bundled_folder() / "blueprint.yaml")
    return replace(exam, practice="", mock_exam=exam.mock_exam._replace(deck="")), False


def read_deck(
    source: Source, on_progress: OnProgress | None = None, *, remember: bool = False
) -> Deck:
    """Every command takes unchanged files from the cache; only with `remember` is it written."""
    blueprint, own = blueprint_of(source)
    placer, cache = Placer(blueprint), Cache(source, blueprint)
    files, problems = card_files(source)
    cards: list[Card] = []
    for done, path in enumerate(files):
        if on_progress:
            on_progress("Reading", done, len(files))
        try:
            data = read_bytes(path)
            read = cache.get(key := cache.key(path, data))
            if read is None:
                read = read_file(path, data, source, placer)
                if remember:
                    cache.put(key, *read)
        except CardError as error:
            read = [], error.problems
        cards += read[0]
        problems += read[1]
    if remember:
        cache.save()
    problems += _duplicate_ids(cards)
    if not cards and all(problem.severity == "warning" for problem in problems):
        problems.append(Problem(shown(source.root), 0, "no cards were found here"))
    return Deck(source, blueprint, own, _in_study_order(cards, blueprint), raise_on_error(problems))


def _duplicate_ids(cards: list[Card]) -> list[Problem]:
    first: dict[tuple[str, str], Card] = {}
    problems = []
    for card in cards:
        if card.id:
            # Banks number their questions from 1, so a bare number need only be unique in its file.
            other = first.setdefault((card.id, card.path if card.id.isdigit() else ""), card)
            if other is not card:
                message = f"the id {quoted(card.id)} is already used at {other.path}:{other.line}"
                problems.append(Problem(card.path, card.line, f"{message}; give each card its own"))
    return problems


def _in_study_order(cards: list[Card], blueprint: Blueprint) -> tuple[Card, ...]:
    places = [
        (domain.id, tasks)
        for domain in blueprint.domains.values()
        for tasks in ((), *((task.id,) for task in domain.tasks))
    ]
    rank = {place: position for position, place in enumerate([*places, ("", ())])}
    return tuple(sorted(cards, key=lambda c: (rank[c.domain, c.tasks[:1]], c.kind == "question")))
