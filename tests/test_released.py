"""What users stored with an earlier release opens and updates, whole."""

import re
import shutil
import time
from pathlib import Path

import pytest
from advice import keep, let_go, refusal
from project import RELEASED, REPO
from releases import Release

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


def test_a_list_under_a_bare_answer_label_keeps_its_history(project, learner):
    """Release 1.0.0 showed `1.` as text, so this one note looks different, and is sent once."""
    shutil.copytree(RELEASED / "list", "list")
    assert learner.take(RELEASED / "list.apkg").counts == (1, 0)
    learner.review_all()
    history = learner.history()
    assert learner.take(project.build("list", "out.apkg")).counts == (0, 1)
    assert "<ol>" in learner.card().answer()
    assert learner.take(project.build("list", "out.apkg")).counts == (0, 0)
    assert learner.history() == history


SECOND = RELEASED / "2.0.0"
BUILD_AT_ONCE = (
    "foreign-labels",
    "numeric-keys",
    "own-deck",
    "respelled-options",
)
# No declaration stands in for these rules. This is the conversion that each error names.
CONVERSIONS = {
    "table-with-a-series": ("quiz.csv", r"Knot (\d)", r"option \1"),
}
# It looks different: the context is above the prompt, and no longer a scenario and its tag.
RESTYLED = "short-context"
# It gains a card: `> up:: Sailing` was passed over only in a note with many `;;`.
EXTENDED = "obsidian-semicolons"
TOLD_WHAT_TO_ADD = sorted(
    {path.stem for path in SECOND.glob("*.apkg")}
    - {*BUILD_AT_ONCE, *CONVERSIONS, RESTYLED, EXTENDED}
)


@pytest.fixture
def upgrade(project, learner):
    """Copy a source of 2.0.0 that the learner has studied. The result checks its next build."""

    def start(name):
        shutil.copytree(SECOND / name, name)
        learner.take(SECOND / f"{name}.apkg")
        learner.review_all()
        history = learner.history()

        def builds_unchanged():
            built = cca_decks.build(name, "out.apkg")
            assert (built.added, built.changed, built.withdrawn) == ((), (), ())
            assert learner.take(project.folder / "out.apkg").counts == (0, 0)
            assert (learner.history(), learner.withdrawn()) == (history, set())
            assert notes_of("out.apkg") == notes_of(SECOND / f"{name}.apkg")

        return builds_unchanged

    return start


@pytest.mark.parametrize("name", BUILD_AT_ONCE)
def test_a_source_of_the_second_release_builds_as_it_did(upgrade, name):
    upgrade(name)()


@pytest.mark.parametrize("name", TOLD_WHAT_TO_ADD)
def test_or_is_told_what_to_add_and_then_does(upgrade, name):
    builds_unchanged = upgrade(name)
    with pytest.raises(cca_decks.CardError) as raised:
        cca_decks.build(name, "out.apkg")
    assert Path(name, "cards.lock").read_bytes() == (SECOND / name / "cards.lock").read_bytes()
    keep(next(problem for problem in raised.value.problems if problem.severity == "error"))
    builds_unchanged()


@pytest.mark.parametrize("name", CONVERSIONS)
def test_or_is_told_how_to_convert_and_then_does(upgrade, name):
    builds_unchanged, (file, old, new) = upgrade(name), CONVERSIONS[name]
    error, path = refusal(cca_decks.build, name, "out.apkg"), Path(name, file)
    assert (error.path, "write the same text" in error.message) == (str(path), True)
    path.write_text(re.sub(old, new, path.read_text("utf-8")), "utf-8")
    builds_unchanged()


@pytest.mark.parametrize("name", ["asking-headings", "changelog", "table-of-options", *CONVERSIONS])
def test_the_other_line_lets_the_cards_go(project, name):
    shutil.copytree(SECOND / name, name)
    Path(name, "more.md").write_text("Q: Is there more?\nA: A little.")
    let_go(refusal(cca_decks.build, name))
    assert cca_decks.build(name).withdrawn


@pytest.mark.parametrize("answer", [keep, let_go])
def test_asking_for_a_table_to_be_read_lets_none_of_its_cards_go(project, answer):
    """Without its header, each question would come back as a fact."""
    source = shutil.copytree(SECOND / "table-of-options", Path("quiz"))
    (path,) = source.glob("*.csv")
    path.write_text(f"#skip: false\n{path.read_text('utf-8')}", "utf-8")
    answer(refusal(cca_decks.build, source))
    built = cca_decks.build(source)
    assert bool(built.withdrawn) == (answer is let_go)
    assert [w for w in cca_decks.check(source).warnings if "allow" in w.message] == []


@pytest.mark.parametrize(
    "put_away", ["", "<!--\n{}\n-->", "```\n{}\n```", "<!-- skip: true -->\n{}"]
)
def test_a_card_that_is_put_away_while_upgrading_is_let_go(project, put_away):
    shutil.copytree(SECOND / "changelog", "notes")
    project.cards = project.folder / "notes"
    card = project.cards.joinpath("notes.md").read_text()
    project.write("notes.md", f"{put_away.format(card)}\n\nQ: Is there more?\nA: A little.")
    (project.cards / "CHANGELOG.md").rename(project.cards / "_CHANGELOG.md")
    assert len(cca_decks.build("notes").withdrawn) == 2


def test_another_plugins_field_becomes_a_card_unless_it_is_put_in_a_comment(upgrade):
    builds_unchanged, path = upgrade(EXTENDED), Path(EXTENDED, "knots.md")
    assert len(cca_decks.load(EXTENDED).cards) == 4
    path.write_text(path.read_text().replace("> up:: Sailing", "%% up:: Sailing %%"))
    builds_unchanged()


def test_a_short_context_becomes_prose_unless_it_is_made_a_scenario(project, learner, upgrade):
    builds_unchanged = upgrade(RESTYLED)
    shutil.copytree(RESTYLED, "as-it-was")
    path = Path(RESTYLED, "knots.yaml")
    path.write_text(path.read_text().replace("context:", "scenario:"))
    builds_unchanged()
    history = learner.history()
    assert learner.take(project.build("as-it-was", "other.apkg")).counts == (0, 1)
    assert learner.history() == history
    assert [tag for tag in learner.card().note().tags if "scenario" in tag] == []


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


def test_a_learner_with_the_second_release_is_sent_only_what_looks_different(project, learner, monkeypatch):  # fmt: skip
    monkeypatch.delenv("SOURCE_DATE_EPOCH")
    shutil.copy(RELEASED / "bundled-2.0.0.apkg", "deck.apkg")
    before = notes_of("deck.apkg")
    learner.take(Path("deck.apkg"))
    learner.review_all()
    learner.mark("")
    history = learner.history()
    monkeypatch.setenv("SOURCE_DATE_EPOCH", str(int(time.time()) + 2))

    cca_decks.init("deck")
    imported = learner.take(project.build("deck", "deck.apkg", extras=True, mocks=True))

    def look(note):
        return note[0].split("\x1f")[:-3], note[1]  # its fields before Rev, and its tags

    after = notes_of("deck.apkg")
    differ = {key for key in before.keys() & after.keys() if look(before[key]) != look(after[key])}
    assert (imported.updated, imported.new) == (differ, after.keys() - before.keys())
    assert (learner.withdrawn(), learner.history()) == (before.keys() - after.keys(), history)


def test_a_learner_who_rebuilds_is_offered_no_ids(project, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH")
    shutil.copy(RELEASED / "bundled.apkg", "deck.apkg")
    built = cca_decks.build(REPO / "cards", "deck.apkg", locked=True)
    assert (bool(built.withdrawn), built.likely_pairs) == (True, ())


@pytest.mark.parametrize("line", ["figure: Fig. 3", "diagram: graph TD; A-->B", "figure: gone.png"])
def test_a_key_that_the_first_release_ignored_changes_no_note(project, tmp_path, line):
    project.write("q.yaml", f"- front: Which?\n  back: This one\n  {line}\n")
    Release("1.0.0", tmp_path / "1.0.0").run("build")
    key = line.partition(":")[0]
    if line.endswith(".png"):
        assert "was not found" in project.run("build", status=1).stderr
    else:
        assert f"rename it `_{key}_note`" in project.run("build").stderr
    project.edit("q.yaml", key, f"_{key}_note")
    built = cca_decks.build()
    assert (built.added, built.changed, built.withdrawn, built.warnings) == ((), (), (), ())
