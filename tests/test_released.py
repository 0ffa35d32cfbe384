"""What users stored with release 1.0.0 opens and updates, whole."""

import shutil
from pathlib import Path

import pytest
from project import RELEASED, REPO

import cca_decks
from cca_decks.anki.read_package import read_package
from cca_decks.identity.lock import parse_lock

SOURCES = {"sheet": 12, "quiz": 6, "bank": 8, "blueprint": 4, "single/notes.md": 1}


@pytest.mark.parametrize("with_package", [False, True])
@pytest.mark.parametrize(("source", "notes"), SOURCES.items())
def test_a_released_source_rebuilds_to_the_same_notes(
    project, learner, source, notes, with_package
):
    name = source.partition("/")[0]
    shutil.copytree(RELEASED / name, name)
    released = RELEASED / f"{name}.apkg"
    assert learner.take(released).counts == (notes, 0)
    learner.review_all()
    history = learner.history()
    if with_package:
        shutil.copy(released, "out.apkg")

    built = cca_decks.build(source, "out.apkg", extras=True)

    assert (built.added, built.changed, built.withdrawn) == ((), (), ())
    assert learner.take(project.folder / "out.apkg").counts == (0, 0)
    assert learner.history() == history
    # Unsent is right only if the notes still look as they did, in the decks where they were.
    changes = cca_decks.diff(released, "out.apkg")
    assert (changes.added, changes.changed, changes.removed) == ((), (), ())
    assert notes_of("out.apkg") == notes_of(released)


def notes_of(path):
    notes = read_package(Path(path)).notes
    return {key: (note.fields, note.tags, note.deck, note.ordinals) for key, note in notes.items()}


def test_a_learner_with_the_released_deck_takes_todays(project, learner, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH")
    released = parse_lock((RELEASED / "bundled.lock").read_text(), "bundled.lock").entries
    assert learner.take(RELEASED / "bundled.apkg").new == released.keys()
    learner.review_all()
    history = learner.history()

    imported = learner.take(project.build(REPO / "cards", "today.apkg", extras=True, locked=True))

    today = parse_lock((REPO / "cards" / "cards.lock").read_text(), "cards.lock").entries
    live = {key: entry for key, entry in today.items() if entry.state == "live"}
    kept = live.keys() & released.keys()
    assert learner.history() == history
    assert released.keys() <= today.keys()
    assert imported.updated == {key for key in kept if live[key].revision != released[key].revision}
    assert {live[key].id for key in imported.new}.isdisjoint(e.id for e in released.values())
    assert [live[key].id for key in kept] == [released[key].id for key in kept]


def test_a_learner_who_rebuilds_is_offered_no_ids(project, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH")
    shutil.copy(RELEASED / "bundled.apkg", "deck.apkg")
    built = cca_decks.build(REPO / "cards", "deck.apkg", locked=True)
    assert (bool(built.withdrawn), built.likely_pairs) == (True, ())
