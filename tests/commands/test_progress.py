"""`progress`, on real exports of a collection that was really reviewed."""

import json
import os
import subprocess
import sys

import pytest
from learner import AGAIN, EASY, GOOD

import cca_decks


@pytest.fixture
def studied(project, learner):
    tasks = ("1.1", "1.2", "2.1", "3.1", "4.1", "5.1")
    cards = (f"## Task {t}\n" + "".join(f"Q: t{t} n{n}\nA: x\n" for n in range(4)) for t in tasks)
    project.write("s.md", "".join(cards))
    learner.take(project.build())
    half_wrong = [AGAIN, AGAIN, GOOD, GOOD]
    for task, ratings in {
        "1.1": half_wrong,
        "5.1": half_wrong,
        "2.1": [GOOD] * 3,
        "3.1": [EASY],
    }.items():
        for card, rating in zip(learner.cards(f"tag:*::{task}"), ratings, strict=False):
            learner.review(card, rating)
    learner.review(learner.card('"t3.1 n0"'), AGAIN)  # a lapse, as it had graduated
    return project


def standings(export):
    tasks = (task for domain in cca_decks.study_progress(export).domains for task in domain.tasks)
    return {t.id: (t.seen, t.cards, t.reviews, t.recall, t.lapses, t.status) for t in tasks}


@pytest.mark.parametrize("name", ["export.apkg", "all.colpkg"])
@pytest.mark.parametrize("legacy", [False, True])
def test_each_task_is_counted_and_ranked_by_weight_and_weakness(studied, learner, name, legacy):
    export = learner.export(name, legacy=legacy)
    before = export.read_bytes()
    assert standings(export) == {
        "1.1": (4, 4, 4, 0.5, 0, "weak"),
        "1.2": (0, 4, 0, None, 0, "not started"),
        "2.1": (3, 4, 3, 1.0, 0, "on track"),
        "3.1": (1, 4, 2, 0.5, 1, "weak"),
        "4.1": (0, 4, 0, None, 0, "not started"),
        "5.1": (4, 4, 4, 0.5, 0, "weak"),
    }
    progress = cca_decks.study_progress(export)
    assert [task.id for task in progress.weakest] == ["1.1", "3.1", "5.1"]
    assert [task.id for task in progress.not_started] == ["1.2", "4.1"]
    assert export.read_bytes() == before


def test_the_report_ends_with_a_search_that_finds_the_weakest(studied, learner):
    export = learner.export()
    lines = studied.run("progress", export).stdout.splitlines()
    assert "1.1 Agentic loops 4/4 █████░░░░░ 50% 4 0" in [" ".join(line.split()) for line in lines]
    assert max(map(len, lines)) <= 80
    assert {card.note()["Task"][:3] for card in learner.cards(lines[-1])} == {"1.1", "3.1", "5.1"}
    assert (
        json.loads(studied.run("progress", export, "--format", "json").stdout)["search"]
        == lines[-1]
    )


def test_other_decks_withdrawn_cards_and_rescheduling_do_not_count(studied, learner):
    expected = standings(learner.export())
    other = learner.col.new_note(learner.col.models.by_name("Basic"))
    other["Front"], other.tags = "Other", ["not-ccar-f::d1::1.1"]
    learner.col.add_note(other, learner.card('"t1.1 n0"').did)
    learner.review(other.cards()[0], AGAIN)
    learner.col.sched.set_due_date([card.id for card in learner.cards("tag:*::1.2")], "3")
    studied.edit("s.md", "Q: t1.1 n0\nA: x\n", "")
    learner.take(studied.build())
    assert standings(learner.export()) == {**expected, "1.1": (3, 3, 3, 2 / 3, 0, "weak")}


def test_cards_without_a_task_are_ranked_and_empty_cards_are_not(project, learner):
    project.write("s.md", "# Domain 1\nQ: Loose\nA: x\n## 1.1\nA {{c1::b}} and {{c2::c}}.\n")
    learner.take(project.build())
    for card, rating in zip(learner.cards(), (AGAIN, GOOD, AGAIN), strict=True):
        learner.review(card, rating)
    project.edit("s.md", "{{c2::c}}", "c")
    learner.take(project.build())
    assert "Loose" in learner.card(cca_decks.study_progress(learner.export()).search).question()


def test_old_reviews_are_not_recent(studied, learner):
    ids = ",".join(str(card.id) for card in learner.cards("tag:*::5.1"))
    learner.col.db.execute(f"UPDATE revlog SET id = id - 40 * 86400000 WHERE cid IN ({ids})")
    assert standings(learner.export())["5.1"] == (4, 4, 0, None, 0, "not recent")


def test_an_export_without_scheduling_says_which_box_to_tick(studied, learner, new_learner):
    error = studied.run("progress", learner.export(scheduling=False), status=1).stderr
    assert "tick “Include scheduling information”" in error
    assert (
        "holds no cards tagged" in studied.run("progress", new_learner().export(), status=1).stderr
    )


PEAK = """
import sys, cca_decks
assert cca_decks.study_progress(sys.argv[1]).weakest
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads peak memory the Linux way")
def test_a_large_collection_is_not_read_into_memory(studied, learner):
    (learner.folder / "collection.media" / "film.mp4").write_bytes(os.urandom(100 * 2**20))
    for _ in range(110):
        note = learner.col.new_note(learner.col.models.by_name("Basic"))
        note["Front"], note["Back"] = "Bulk", os.urandom(2**19).hex()
        learner.col.add_note(note, 1)
    export = learner.export("all.colpkg")
    peak_kib = subprocess.run(
        [sys.executable, "-c", PEAK, export], check=True, capture_output=True
    ).stdout
    assert int(peak_kib) < 70 * 2**10
