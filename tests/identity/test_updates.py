"""Import, review, edit, rebuild and import again: nothing is duplicated and no review is lost."""

import os
import shutil
import socket
import subprocess
import sys
import time

import pytest
from learner import text, texts
from project import GIF, OTHER_GIF, REPO

import cca_decks

FRANCE = "### What is the capital of France?\n\nParis, on the river Seine.\n\n"
SPAIN = "### What is the capital of Spain?\n\nMadrid, in the very middle.\n\n"
SHEET = (
    f"# Task 1.1\n\n{FRANCE}{SPAIN}### What is this?\n\nA dot: ![](dot.gif)\n\n"
    "## Quick facts\n\nWater is {{c1::hydrogen}} and {{c2::oxygen}}.\n"
)
RED, LOUD = "    - {text: Red and only red, correct: true}\n", "    - {text: Loud and noisy}\n"
QUESTIONS = f"- question: Which is a colour?\n  task: 2.1\n  options:\n{RED}{LOUD}"


@pytest.fixture
def studied(project, learner):
    project.write("dot.gif", GIF)
    project.write("s.md", SHEET)
    project.write("q.yaml", QUESTIONS)
    learner.take(project.build())
    learner.review_all()
    return project


def reimport(project, learner, **options):
    """The prompts of the notes that Anki updated, once it is seen that nothing else changed."""
    history, cards = learner.history(), len(learner.cards())
    predicted = {change.key for change in cca_decks.diff().changed}
    imported = learner.take(project.build(**options))
    assert (imported.new, learner.history(), len(learner.cards())) == (set(), history, cards)
    assert imported.updated == predicted or options
    return sorted(
        text(learner.cards(f"Id:{key}")[0].note().fields[0], "p") for key in imported.updated
    )


def hidden_by_card(learner):
    return {card.id: texts(card.answer(), "cloze") for card in learner.cards("Water")}


@pytest.mark.parametrize(
    ("file", "old", "new", "updated"),
    [
        ("s.md", "Paris, on the river Seine", "Paris", ["What is the capital of France?"]),
        (
            "s.md",
            "What is the capital of France?",
            "Where is the Louvre?",
            ["Where is the Louvre?"],
        ),
        ("s.md", "France?\n", "France?\n<!-- id: france -->\n", []),
        ("s.md", FRANCE + SPAIN, SPAIN + FRANCE, []),
        ("s.md", "France?\n", "France?\n<!-- task: 3.2 -->\n", ["What is the capital of France?"]),
        (
            "s.md",
            "Water is",
            "Pure water is",
            ["Pure water is {{c1::hydrogen}} and {{c2::oxygen}}."],
        ),
        ("s.md", "c2::oxygen", "c2::air", ["Water is {{c1::hydrogen}} and {{c2::air}}."]),
        ("s.md", "c1::hydrogen}} and {{c2", "c7::hydrogen}} and {{c1", []),
        ("q.yaml", RED + LOUD, LOUD + RED, []),
        ("q.yaml", "Loud and noisy", "Quiet", ["Which is a colour?"]),
        ("q.yaml", "Which is a colour?", "Name the hue.", ["Name the hue."]),
    ],
)
def test_an_edit_updates_exactly_the_changed_note(studied, learner, file, old, new, updated):
    studied.edit(file, old, new)
    assert reimport(studied, learner) == updated


def test_a_card_with_an_id_survives_a_rewrite_of_both_sides_and_a_change_of_id(studied, learner):
    studied.edit("s.md", "France?\n", "France?\n<!-- id: one -->\n")
    studied.build()
    studied.edit("s.md", "What is the capital of France?", "Seat of power?")
    studied.edit("s.md", "Paris, on the river Seine", "The Élysée")
    assert reimport(studied, learner) == ["Seat of power?"]
    studied.edit("s.md", "id: one", "id: two")
    assert reimport(studied, learner) == []


def test_moving_and_renaming_files_updates_nothing(studied, learner):
    studied.write("deep/renamed.md", SHEET.replace("dot.gif", "../dot.gif"))
    (studied.cards / "s.md").unlink()
    (studied.cards / "q.yaml").rename(studied.cards / "deep" / "other.YML")
    assert reimport(studied, learner) == []


def test_changing_a_task_retags_the_note_and_leaves_it_in_its_deck(studied, learner):
    studied.edit("q.yaml", "2.1", "4.1")
    assert cca_decks.diff().changed[0].stays_in.endswith("2.1 Tool descriptions")
    reimport(studied, learner)
    assert learner.deck_of(learner.card("tag:ccar-f::d4::4.1")).endswith("2.1 Tool descriptions")


def test_a_replaced_image_arrives(studied, learner):
    studied.write("dot.gif", OTHER_GIF)
    assert reimport(studied, learner) == ["What is this?"]
    name = learner.card("dot").note()["Back"].split('src="')[1].split('"')[0]
    assert (learner.folder / "collection.media" / name).read_bytes() == OTHER_GIF


def test_history_follows_the_hidden_text(studied, learner):
    before = hidden_by_card(learner)
    studied.edit(
        "s.md", "{{c1::hydrogen}} and {{c2::oxygen}}", "{{c1::oxygen}} with {{c2::hydrogen}}"
    )
    assert len(reimport(studied, learner)) == 1
    assert hidden_by_card(learner) == before


def test_a_blank_that_moves_to_other_words_starts_afresh_and_can_come_back(studied, learner):
    studied.edit("s.md", "oxygen}}.", "oxygen}}. <!-- id: water -->")
    studied.build()
    before = hidden_by_card(learner)
    studied.edit("s.md", "Water is {{c1::hydrogen}}", "{{c1::Water}} is hydrogen")
    (change,) = cca_decks.diff().changed
    assert (change.new_cards, change.empty_cards) == (1, 1)
    learner.take(studied.build())
    assert text(learner.card("Water is:new").answer(), "cloze") == "Water"
    assert len(learner.col.get_empty_cards().notes) == 1
    studied.edit("s.md", "is hydrogen", "is {{c5::hydrogen}}")
    learner.take(studied.build())
    assert before.items() < hidden_by_card(learner).items()


def test_a_short_answer_alone_matches_nothing(project, learner):
    project.write("s.md", "Q: Is the sky blue?\nA: Yes\n")
    learner.take(project.build())
    project.write("s.md", "Q: Can pigs swim?\nA: Yes\n")
    assert learner.take(project.build()).counts == (1, 0)


@pytest.mark.parametrize("prefix", ["", "q"])
def test_a_renumbered_bank_keeps_each_history_with_its_question(project, learner, prefix):
    def bank(*names):
        return "".join(
            f"- {{id: {prefix}{n}, front: {x}, back: Of {x}}}\n" for n, x in enumerate(names, 1)
        )

    project.write("b.yaml", bank("ant", "bee"))
    learner.take(project.build())
    project.write("b.yaml", bank("cow", "ant", "bee"))
    assert learner.take(project.build()).counts == (1, 0)


TWINS = "# 3.1\n## Project\n- **Shared**: Yes\n## User\n- **Shared**: No\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (TWINS, TWINS.replace("3.1", "3.2")),
        (TWINS, TWINS.replace("Yes", "YES").replace("No", "NO")),
        ("Use {{c1::Grep}} or Glob.", "Use {{c1::Grep}} or {{c2::Glob}}."),
        ("It takes {{c1::24 hours}} at mots.", "It takes {{c1::24 hours}} at most."),
        ("A is {{c1::safe}}; B is {{c2::safe}}.", "A is safe; B is {{c2::safe}}."),
    ],
)
def test_small_edits_keep_each_card_on_its_answer(project, learner, before, after):
    def answers():
        backs = {card.id: card.answer().lower() for card in learner.cards()}
        return {id: texts(back, "answer") + texts(back, "cloze") for id, back in backs.items()}

    project.write("s.md", before)
    learner.take(project.build())
    *_, (last, answer) = answers().items()
    project.write("s.md", after)
    assert not learner.take(project.build()).new
    assert answers()[last] == answer


def test_a_new_card_takes_nothing_from_one_withdrawn_earlier(studied, learner):
    studied.edit("s.md", SPAIN, "")
    studied.build()
    studied.write("t.md", "Q: Where is the Prado?\nA: Madrid, in the very middle.\n")
    assert learner.take(studied.build()).counts == (1, 0)


def test_going_back_to_the_first_wording_finds_the_first_note(studied, learner):
    for old, new in (
        ("capital of France", "seat of power"),
        ("Paris, on the river Seine", "The Élysée"),
    ):
        studied.edit("s.md", old, new)
        learner.take(studied.build())
    studied.write("s.md", SHEET)
    assert reimport(studied, learner) == ["What is the capital of France?"]


def test_a_revert_arrives_under_another_filter_too(studied, learner):
    lock = studied.lock.read_bytes()
    studied.edit("s.md", "Paris", "Lyon")
    learner.take(studied.build())
    studied.write("s.md", SHEET)
    studied.lock.write_bytes(lock)
    assert "this was ahead of the lock" in studied.run("build", "--domain", "1").stderr
    assert learner.take(studied.package.with_stem("ccar-f-d1")).counts == (0, 1)


@pytest.mark.parametrize("witness", ["last build", "release", "export"])
def test_a_lost_namespace_is_found_again(studied, learner, witness):
    previous = None
    if witness != "last build":
        release = studied.package.rename("release.apkg")
        previous = release if witness == "release" else learner.export()
    studied.lock.unlink()
    assert cca_decks.build(previous=previous).lock_restored
    assert learner.take(studied.package).counts == (0, 0)


def test_a_package_of_another_deck_lends_no_identity_and_build_says_so(studied, learner):
    release = shutil.copy(studied.package, "release.apkg")
    shutil.rmtree(studied.cards)
    studied.write("other.md", "Q: Other?\nA: Quite.\n")
    said = studied.run("build", "--previous", release).stderr
    assert "held a deck with other identities" in said
    assert "release.apkg: warning: this has none of the source's notes" in said
    assert learner.take(studied.package).counts == (1, 0)
    assert "this is another deck than cards" in studied.run("diff", release, status=1).stderr


def test_the_id_that_build_offers_keeps_a_reworded_cards_history(studied, learner):
    studied.edit(
        "s.md", FRANCE, FRANCE.replace("capital", "seat of power").replace("on", "astride")
    )
    offered = studied.run("build").stdout.split("`id: ")[1].split("`")[0]
    studied.edit("s.md", "France?\n", f"France?\n<!-- id: {offered} -->\n")
    history = learner.history()
    assert "`id: " not in studied.run("build").stdout
    assert learner.take(studied.package) == (set(), {offered})
    assert learner.history() == history


def is_withdrawn(card):
    return f'[data-id="{card.note().guid}"] .withdrawn' in card.question()


def test_a_withdrawn_card_says_so_until_it_is_restored(studied, learner, new_learner):
    studied.edit("s.md", SPAIN, "")
    search = studied.run("build").stdout.split("search Anki for: ")[1].splitlines()[0]
    history = learner.history()
    assert learner.take(studied.package).counts == (0, 0)
    assert [card.id for card in learner.cards() if is_withdrawn(card)] == [learner.card(search).id]
    assert "Spain" in learner.card(search).question()
    assert new_learner().take(studied.package).counts == (4, 0)

    studied.edit("s.md", FRANCE, FRANCE + SPAIN)
    assert learner.take(studied.build()).counts == (0, 0)
    assert not any(map(is_withdrawn, learner.cards()))
    assert learner.history() == history


def test_the_search_for_thousands_of_withdrawn_notes_works(project, learner):
    project.write("s.md", "Q: Stays?\nA: Yes.\n")
    many = project.write("t.md", "".join(f"Q: {n}?\nA: {n}\n\n" for n in range(1500)))
    learner.take(project.build())
    many.unlink()
    assert len(learner.col.find_notes(cca_decks.diff().search)) == 1500


def test_build_says_when_a_banner_cannot_arrive(studied, learner):
    (studied.cards / "q.yaml").unlink()
    assert "It gets no banner" in studied.run("diff").stdout
    assert (
        "no question note, so withdrawn ones cannot get their banner" in studied.run("build").stdout
    )
    learner.take(studied.package)
    assert "colour" in learner.card(cca_decks.diff(learner.export()).search).question()


def test_a_git_revert_that_reverts_the_lock_too_still_arrives(studied, learner):
    studied.commit()
    studied.edit("s.md", "Paris, on", "Lyon, on")
    studied.write("new.md", "Q: A mistake?\nA: It was one.\n")
    learner.take(studied.build())
    studied.commit()
    studied.git("revert", "--no-edit", "HEAD")
    assert "behind an earlier package" in studied.run("build", "--locked", status=1).stderr
    assert reimport(studied, learner) == ["What is the capital of France?"]
    assert "Paris" in learner.card("France").answer()
    assert is_withdrawn(learner.card("mistake"))


def test_builds_within_one_second_each_arrive(studied, learner):
    for old, new in ("Paris", "Lyon"), ("Lyon", "Nice"), ("Nice", "Paris"):
        studied.edit("s.md", old, new)
        assert len(reimport(studied, learner)) == 1
        assert new in learner.card("France").answer()


def test_a_later_build_in_a_fresh_clone_changes_nothing(studied, learner, tmp_path, monkeypatch):
    note = learner.card("France").note()
    note["Back"] = "My own words"
    note.tags.append("mine")
    learner.col.update_note(note)
    types = learner.col.models.all_names_and_ids()
    studied.commit()
    studied.git("clone", ".", tmp_path / "clone")
    monkeypatch.chdir(tmp_path / "clone")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", str(int(time.time()) + 60))
    again = studied.build(locked=True)
    assert again.read_bytes() == studied.package.read_bytes()
    assert learner.take(again).counts == (0, 0)
    assert learner.card("tag:mine").note()["Back"] == "My own words"
    assert learner.col.models.all_names_and_ids() == types


@pytest.mark.parametrize("legacy", [False, True])
def test_previous_gets_an_edit_past_a_learners_newer_copy(studied, learner, legacy):
    learner.mark("France OR Spain")
    studied.edit("s.md", "Paris", "Lyon")
    assert learner.take(studied.build()).counts == (0, 0)
    export = learner.export(legacy=legacy)
    (skipped,) = cca_decks.diff(export).changed
    assert (skipped.arrives, skipped.blocked_by) == (False, "newer copy")
    assert "--previous" in studied.run("diff", export).stdout
    assert reimport(studied, learner, previous=export) == ["What is the capital of France?"]
    assert "Spain" in learner.card("tag:marked").question()


def test_a_learners_restyling_stays_until_the_design_changes(studied, learner):
    model = learner.card("France").note_type()
    model["css"] += ".card { color: teal }"
    learner.col.models.update_dict(model)
    learner.take(studied.build(previous=learner.export()))
    assert "teal" in learner.card("France").question()
    studied.edit("s.md", SPAIN, "")
    assert not cca_decks.diff(learner.export()).removed[0].banner
    learner.take(studied.build(previous=learner.export()))
    learner.col.models._clear_cache()
    assert is_withdrawn(learner.card("Spain"))


@pytest.mark.parametrize("order", [1, -1])
def test_parts_and_the_whole_import_in_any_order(studied, new_learner, order):
    learner = new_learner()
    packages = [*cca_decks.build(split=True).packages, studied.build()]
    assert [path.stem for path in packages] == ["ccar-f-d1", "ccar-f-d2", "ccar-f"]
    counts = [learner.take(path).counts for path in packages[::order]]
    assert tuple(map(sum, zip(*counts, strict=True))) == (5, 0)
    assert not any(map(is_withdrawn, learner.cards()))
    assert not cca_decks.diff(packages[2], packages[0]).removed
    assert [card.due for card in learner.cards()] == [1, 2, 3, 4, 4, 5]
    learner.assert_sound()


def test_two_sources_with_one_id_make_two_notes(project, learner):
    for name in "mine", "yours":
        (project.folder / f"{name}.yaml").write_text("- {id: q1, front: Same, back: Same}\n")
        assert learner.take(project.build(f"{name}.yaml")).counts == (1, 0)


def test_an_edited_copy_of_the_bundled_deck_updates_the_same_notes(project, learner, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH")
    project.cards.rmdir()
    learner.take(project.build(locked=True))
    assert "import only builds of this copy" in project.run("init", "cards").stdout
    sheet = next(project.cards.glob("1-*/1.1-*.md")).relative_to(project.cards)
    first_why = (project.cards / sheet).read_text(encoding="utf-8").split("**Why:**")[1][:30]
    project.edit(sheet, first_why, f" Mine.{first_why}")
    assert len(reimport(project, learner)) == 1


def test_init_never_overwrites(project):
    project.run("init", "own", "--empty")
    project.run("init", "other", "--empty")
    assert "never overwrites" in project.run("init", "own", status=1).stderr
    assert "inside the source" in project.run("init", "own/inner", status=1).stderr
    assert cca_decks.check("own", strict=True).deck.cards
    assert len(cca_decks.diff(project.build("own"), project.build("other")).added) == 4


@pytest.fixture
def sync_server(tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    settings = {"USER1": "me:secret", "BASE": tmp_path / "sync", "HOST": "127.0.0.1", "PORT": port}
    env = {**os.environ, **{f"SYNC_{name}": str(value) for name, value in settings.items()}}
    with subprocess.Popen(
        [sys.executable, "-m", "anki.syncserver"], env=env, stdout=subprocess.DEVNULL
    ) as server:
        for _ in range(200):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)
        yield f"http://127.0.0.1:{port}/"
        server.kill()


def test_an_edit_reaches_a_second_device(studied, learner, new_learner, sync_server, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    phone = new_learner()
    auth = learner.col.sync_login("me", "secret", sync_server)
    for device, upload in (learner, True), (phone, False):
        device.col.close_for_full_sync()
        device.col.full_upload_or_download(auth=auth, server_usn=None, upload=upload)
        device.col.reopen(after_full_sync=True)
    phone.review(phone.card("France"))
    for device in phone, learner:
        device.col.sync_collection(auth, sync_media=False)
    studied.edit("s.md", "Paris", "Lyon")
    studied.edit("s.md", SPAIN, "")
    reimport(studied, learner)
    for device in learner, phone:
        device.col.sync_collection(auth, sync_media=False)
    assert "Lyon" in phone.card("France").answer()
    assert phone.card("France").reps == 2
    assert is_withdrawn(phone.card("Spain"))


def test_a_lost_lock_is_restored_from_the_last_package(studied):
    shutil.copy(REPO / "cards" / "blueprint.yaml", studied.cards)
    studied.lock.unlink()
    studied.build()
    studied.edit("s.md", "What is the capital of France?", "Where is the Louvre?")
    before = studied.build().read_bytes()
    studied.lock.unlink()
    assert studied.build().read_bytes() == before


def test_showing_another_of_a_cards_images_arrives(project, learner):
    project.write("a.gif", GIF)
    project.write("b.gif", OTHER_GIF)
    project.write("s.md", "Q: Which is next: ![](a.gif) ![](b.gif)?\nA: ![](a.gif)\n")
    learner.take(project.build())
    project.edit("s.md", "A: ![](a.gif)", "A: ![](b.gif)")
    assert learner.take(project.build()).counts == (0, 1)


def test_diff_foresees_that_a_lost_lock_is_restored(studied, learner):
    studied.lock.unlink()
    studied.edit("s.md", "Paris", "Lyon")
    assert not cca_decks.diff(studied.package).added
    assert reimport(studied, learner) == ["What is the capital of France?"]
