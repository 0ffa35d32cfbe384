"""From sources to a package that Anki imports."""

import os
import subprocess
import zipfile

import pytest
from learner import text, texts
from project import COMMAND, GIF, RELEASED

import cca_decks

SHEET = """\
    # 2.1 Tools

    ### What picks a tool?
    <!-- tags: ["Tool Design & MCP"], reverse: true -->

    Its description.

    **Why:** Claude reads it.

    **Today (2026-10):** Names count too.

    ## Task 1.1

    Loop while {{c1::`tool_use`}} and stop on {{c2::`end_turn`}}.

    ## Domain 3

    Q: Where do rules live?
    A: In a folder.
"""
QUESTIONS = """\
    questions:
      - question: Which two are colours?
        task: [1.1, 2.2]
        scenario: ci
        options:
          - {text: Red, correct: true, why: It is one.}
          - {text: Blue, correct: true}
          - {text: Loud}
        explanation: Sounds are not colours.
      - {front: Loose, back: End}
"""
D1 = "CCAR-F::1 Agentic Architecture & Orchestration"


@pytest.fixture
def deck(project):
    project.write("a-questions.yaml", QUESTIONS)
    project.write("b-sheet.md", SHEET)
    return project


def test_notes_arrive_in_their_decks_with_their_tags_in_blueprint_order(deck, learner):
    learner.take(deck.build())
    arrived = [(learner.deck_of(card), sorted(card.note().tags)) for card in learner.cards()]
    cloze = (f"{D1}::1.1 Agentic loops", ["ccar-f::d1::1.1", "ccar-f::kind::cloze"])
    question_tags = ["ccar-f::d1::1.1", "ccar-f::d2::2.2", "ccar-f::kind::question"]
    both_ways = (
        "CCAR-F::2 Tool Design & MCP Integration::2.1 Tool descriptions",
        ["Tool-Design-&-MCP", "ccar-f::d2::2.1", "ccar-f::drift", "ccar-f::kind::fact"],
    )
    assert arrived == [
        cloze,
        cloze,
        (f"{D1}::1.1 Agentic loops", [*question_tags, "ccar-f::scenario::ci"]),
        both_ways,
        both_ways,
        ("CCAR-F::3 Claude Code Configuration & Workflows", ["ccar-f::d3", "ccar-f::kind::fact"]),
        ("CCAR-F::Unsorted", ["ccar-f::kind::fact"]),
    ]
    learner.assert_sound()


def test_each_part_of_a_fact_has_its_place(deck, learner):
    learner.take(deck.build())
    forward, reverse = learner.cards("tag:ccar-f::drift")
    assert (
        text(forward.question(), "prompt")
        == text(reverse.answer(), "answer")
        == "What picks a tool?"
    )
    assert (
        text(forward.answer(), "answer") == text(reverse.question(), "prompt") == "Its description."
    )
    sort_field = learner.col.db.scalar("SELECT sfld FROM notes WHERE tags LIKE '%cloze%'")
    assert sort_field == "Loop while {{c1::tool_use}} and stop on {{c2::end_turn}}."
    assert text(forward.answer(), "why") == "WhyClaude reads it."
    assert text(forward.answer(), "today") == "Today (2026-10)Names count too."


def test_a_questions_front_gives_nothing_away(deck, learner):
    learner.take(deck.build())
    card = learner.card("tag:ccar-f::kind::question")
    front, back = card.question().split("</style>")[1].split("<script>")[0], card.answer()
    assert text(front, "label") == "Select two"
    assert text(front, "place") == "Claude Code for Continuous Integration"
    assert not any(word in front for word in ("key", "orrect", "It is one", "Agentic", "Sounds"))
    assert sorted(texts(front, "text")) == ["Blue", "Loud", "Red"]
    assert sorted(key[1:] for key in texts(back, "key")) == [
        "Correct answerBlue",
        "Correct answerRedIt is one.",
    ]


def test_the_summary_counts_by_domain_and_says_how_to_import(deck):
    lines = [" ".join(line.split()) for line in deck.run("build").stdout.splitlines()]
    assert "1 Agentic Architecture & Orchestration 0 1 1" in lines
    assert "All 3 1 1" in lines
    assert f"Wrote {os.path.join('build', 'ccar-f.apkg')} (5 notes)." in lines  # noqa: PTH118
    assert any("File > Import" in line for line in lines)
    assert any(line.startswith("1 note went to CCAR-F::Unsorted") for line in lines)
    assert any("new namespace" in line for line in lines)
    deck.edit("b-sheet.md", "In a folder", "In a directory")
    assert deck.run("build").stdout.splitlines()[-1] == "Since the last build: 1 changed."


@pytest.mark.parametrize(
    ("arguments", "name", "notes"),
    [
        (["--domain", "1"], "ccar-f-d1", 2),
        (["--domain", "2"], "ccar-f-d2", 2),
        (["--domain", "1", "--domain", "D3"], "ccar-f-d1-d3", 3),
        (["--task", "2.1"], "ccar-f-2.1", 1),
        (["--kind", "facts"], "ccar-f-facts", 4),
        (["--domain", "1", "--kind", "questions"], "ccar-f-d1-questions", 1),
        (["cards/b-sheet.md"], "ccar-f-in-b-sheet-md", 3),
    ],
)
def test_a_filter_selects_notes_and_names_the_package(deck, learner, arguments, name, notes):
    whole = deck.build().read_bytes()
    lock = deck.lock.read_bytes()
    deck.run("build", *arguments)
    assert learner.take(deck.folder / "build" / f"{name}.apkg").counts == (notes, 0)
    assert (deck.package.read_bytes(), deck.lock.read_bytes()) == (whole, lock)


@pytest.mark.parametrize(
    "arguments",
    [["--domain", "4"], ["--task", "9.9"], ["--domain", "1", "--domain", "5"],
     ["--domain", "3", "--kind", "questions"]],
)  # fmt: skip
def test_a_filter_that_matches_nothing_is_an_error(deck, arguments):
    assert "error: no " in deck.run("build", *arguments, status=1).stderr
    assert not (deck.folder / "build").exists()


def test_an_edit_is_reported_by_the_first_build_that_packages_it(deck):
    deck.build()
    deck.edit("b-sheet.md", "Its description", "Its blurb")
    assert "In no package yet: 1 new or changed note" in deck.run("build", "--domain", "1").stdout
    assert deck.run("build", "--split").stdout.endswith("Since the last build: 1 changed.\n")
    assert deck.run("build").stdout.endswith("Since the last build: no note changed.\n")


@pytest.mark.parametrize("packaged_before", [False, True])
def test_an_edit_to_an_extra_is_not_passed_over(deck, packaged_before):
    deck.write("more.md", "---\ntask: caching\n---\nQ: Extra?\nA: Indeed.\n")
    deck.build(extras=packaged_before)
    deck.edit("more.md", "Indeed", "Quite")
    assert "more.md:4; add --extras" in deck.run("build").stdout
    assert len(cca_decks.diff().changed) == packaged_before


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")  # noqa: PTH110
def test_a_full_standard_output_gets_a_message(deck):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        run = subprocess.run([*COMMAND, "build"], stdout=full, stderr=subprocess.PIPE, text=True)
    message = "cca-decks: error: cannot write the output: No space left on device\n"
    assert (run.returncode, run.stderr) == (1, message)


def test_a_package_is_not_called_damaged_when_its_temporary_copy_fails(deck, monkeypatch):
    package = deck.build()
    monkeypatch.setattr("tempfile.tempdir", str(deck.lock))
    for command in ["build"], ["diff", package, package]:
        said = deck.run(*command, status=1).stderr
        assert "cannot write the temporary file" in said
        assert "damaged" not in said


def test_extras_are_built_only_when_asked_for(deck, learner):
    deck.write("more.md", "---\ntask: caching\n---\nQ: Extra?\nA: Indeed.\n")
    assert learner.take(deck.build()).counts == (5, 0)
    assert learner.take(deck.build(extras=True)).counts == (1, 0)
    assert learner.deck_of(learner.card("Indeed")) == "CCAR-F::Beyond the exam::Prompt caching"


def test_a_broken_source_gives_every_problem_and_touches_nothing(deck, tmp_path):
    deck.build()
    deck.write(
        "c.md", "Q: Empty?\nA:\n## Next\n\nAn {{c1::open cloze\n\nQ: Pic?\nA: ![](gone.png)\n"
    )
    deck.write("d.md", "Q: Code?\nA: Here:\n\n```py\nx = 1\n")
    deck.write("e.yaml", "- question: Which?\n  task: 7.7\n  options: [a, b]\n")
    before = {path: path.read_bytes() for path in deck.folder.rglob("*") if path.is_file()}
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    run = subprocess.run(
        [*COMMAND, "build"],
        capture_output=True,
        text=True,
        env={**os.environ, "TMPDIR": str(scratch)},
    )
    places = [line.split(": error: ")[0].replace("\\", "/") for line in run.stderr.splitlines()]
    assert places == [
        f"cards/{p}" for p in ("c.md:1", "c.md:5", "c.md:8", "d.md:4", "e.yaml:1", "e.yaml:2")
    ]
    assert (run.returncode, run.stdout) == (1, "")
    assert {path: path.read_bytes() for path in deck.folder.rglob("*") if path.is_file()} == before
    assert not list(scratch.iterdir())


def test_a_build_leaves_only_the_lock_and_the_package(deck, tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    deck.build()
    deck.build()
    files = sorted(path.name for path in tmp_path.rglob("*") if path.is_file())
    assert files == ["a-questions.yaml", "b-sheet.md", "cards.lock", "ccar-f.apkg"]


@pytest.mark.parametrize(
    "name", ["collection.apkg", "Backup-1.apkg", "deck.colpkg", "cards/b-sheet.md"]
)
def test_a_name_that_would_do_harm_is_refused(deck, name):
    assert "error:" in deck.run("build", "-o", name, status=1).stderr
    assert not deck.lock.exists()


def test_an_output_that_cannot_be_written_leaves_the_lock_alone(deck):
    (deck.folder / "taken.apkg").mkdir()
    assert "cannot write" in deck.run("build", "-o", "taken.apkg", status=1).stderr
    assert "cannot write" in deck.run("build", "-o", "cards/b-sheet.md/x.apkg", status=1).stderr
    assert not deck.lock.exists()


def test_a_lock_that_cannot_be_written_is_an_error_and_no_package_is_made(deck):
    (deck.cards / ".cards.lock.unfinished").mkdir()
    assert "cards.lock: error: cannot write" in deck.run("build", status=1).stderr
    assert not list(deck.package.parent.iterdir())


def test_images_are_packed_by_content(project, learner):
    project.write("pics/a dot.gif", GIF)
    project.write(
        "sub/s.md", "Q: ![dot](../pics/a%20dot.gif)\nA: ![same](<../pics/a dot.gif>) `![x](no)`\n"
    )
    learner.take(project.build())
    (name,) = zipfile.ZipFile(project.package).read("media").decode().split('"')[3::4]
    assert learner.card().answer().count(f'src="{name}"') == 2
    assert (learner.folder / "collection.media" / name).read_bytes() == GIF
    learner.assert_sound()


def test_any_other_source_names_its_own_package_and_lock(project):
    (project.folder / "my notes.md").write_text("Q: One?\nA: Yes.\n")
    assert project.build("my notes.md").name == "my notes.apkg"
    assert (project.folder / "my notes.md.lock").exists()


def test_the_top_deck_describes_itself_with_searches_that_work(bundled):
    description = bundled.col.decks.by_name("CCAR-F")["desc"]
    assert "unofficial" in description
    assert "Each day" in description
    assert bundled.col.decks.by_name("CCAR-F Practice")["desc"] == description
    assert [len(bundled.cards(search)) > 10 for search in texts(description, "code")] == [
        True,
        True,
    ]


def test_a_source_that_shares_the_top_deck_leaves_its_description(deck, learner):
    learner.take(RELEASED / "bundled.apkg")
    description = learner.col.decks.by_name("CCAR-F")["desc"]
    learner.take(deck.build())
    assert learner.col.decks.by_name("CCAR-F")["desc"] == description != ""


def test_help_shows_examples_and_wrong_usage_exits_with_2(project):
    for command in "build", "diff", "check", "preview", "progress", "init":
        assert f"Examples:\n    cca-decks {command}" in project.run(command, "--help").stdout
    assert cca_decks.__version__ in project.run("--version").stdout
    project.run("build", "--kind", "poems", status=2)


@pytest.mark.parametrize("locale", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "cp1252"}])
def test_accents_survive_any_locale(project, learner, locale):
    project.write("s.md", "Q: “Á” 日本?\nA: ‘ñ’\n")
    env = {**os.environ, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", **locale}
    subprocess.run([*COMMAND, "build"], env=env, check=True, capture_output=True)
    learner.take(project.package)
    assert text(learner.card().answer(), "prompt") == "“Á” 日本?"
    project.edit("s.md", "ñ", "ü")
    shown = subprocess.run([*COMMAND, "diff"], env=env, check=True, capture_output=True).stdout
    assert "“Á” 日本?" in shown.decode()
    assert "[-‘ñ’-] {+‘ü’+}" in shown.decode()
