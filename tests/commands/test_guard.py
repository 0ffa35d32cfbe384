"""No card is withdrawn, and no key changes, by an edit that was about something else."""

import shutil

import pytest
from advice import keep, let_go, refusal
from desktop import apply, contents
from project import key_of

import cca_decks
from cca_decks.commands.stages.guard import run as guard

CORE = "## What holds a boat in place?\n\nIts anchor.\n\n## What steers it?\n\nThe rudder.\n"
TERMS = "# Words\n\n## Bow\n\nThe front of a boat.\n\n## Stern\n\nThe back of a boat.\n"
TASK = "\n## Name the two sides\n\nPort and starboard.\n"


def bank(*items):
    """Each item is a question's options and key."""
    rows = (f"- {{question: Which of {a}?, options: [{a}], answer: {key}}}\n" for a, key in items)
    return "".join(rows).replace("question: Which of ", 'question: "Which of ').replace("?,", '?",')


def renamed(old, new):
    return lambda project: (project.cards / old).rename(project.cards / new)


def edited(name, old, new):
    return lambda project: project.edit(name, old, new)


def ignored(project):
    project.git("init")
    (project.folder / ".gitignore").write_text("more.*")


SLIPS = {
    "glossary renamed": ("glossary.md", TERMS, renamed("glossary.md", "words.md")),
    "glossary retitled": (
        "b.md", TERMS.replace("Words", "Glossary"), edited("b.md", "Glossary", "Words"),
    ),
    "made a README": ("b.md", "Q: Bow\nA: The front.", renamed("b.md", "README.md")),
    "sheet ignored": ("more.md", f"---\nprompts: [h2]\n---\n{TASK}", ignored),
    "bank ignored": ("more.yaml", "- {front: Bow, back: The front}", ignored),
    "list ignored": ("more.json", '[{"front": "Proue \\u00e9lev\\u00e9e", "back": "Bow"}]', ignored),
    "object ignored": ("more.json", '{"cards": [{"front": "Bow", "back": "Front"}]}', ignored),
    "header deleted": ("b.csv", "front,back\nbow,proue\n", edited("b.csv", "front,back\n", "")),
    "lasting id": (
        "b.md", "Q: Bow <!-- id: the-bow -->\nA: The front.", renamed("b.md", "NOTICE.md"),
    ),
}  # fmt: skip


@pytest.fixture(params=SLIPS)
def slip(request, project):
    name, content, edit = SLIPS[request.param]
    project.write("a.md", CORE)
    project.write(name, content)
    project.build()
    edit(project)


@pytest.mark.usefixtures("slip")
def test_the_first_line_keeps_the_cards(project):
    stored = project.lock.read_bytes(), project.package.read_bytes()
    error = refusal(cca_decks.build)
    assert "would be withdrawn" in error.message
    assert refusal(cca_decks.check) == error
    assert (project.lock.read_bytes(), project.package.read_bytes()) == stored
    keep(error)
    built = cca_decks.build()
    assert (built.added, built.withdrawn) == ((), ())


@pytest.mark.usefixtures("slip")
def test_the_second_lets_them_go():
    let_go(refusal(cca_decks.build))
    built = cca_decks.build()
    assert (built.added, bool(built.withdrawn)) == ((), True)


@pytest.mark.parametrize(("answer", "changes"), [(keep, 0), (let_go, 1)])
def test_a_sheet_that_becomes_a_glossary_keeps_its_cloze_unless_it_says_so(project, answer, changes):  # fmt: skip
    project.write("b.md", "## Facts\n\nA sloop has {{c1::one}} mast.\n")
    project.build()
    renamed("b.md", "glossary.md")(project)
    answer(refusal(cca_decks.build))
    built = cca_decks.build()
    assert (len(built.added), len(built.withdrawn)) == (changes, changes)


def test_the_error_is_at_the_first_card_and_counts_the_others(project):
    project.write("glossary.md", TERMS)
    project.build()
    renamed("glossary.md", "words.md")(project)
    assert project.run("build", status=1).stderr == (
        "cards/words.md:3: error: 'Bow' would be withdrawn (with 1 more); to keep it, put"
        " `glossary: true` in the file's front matter; to let it go, `glossary: false`\n"
    )


@pytest.mark.parametrize("dry_run", [False, True])
def test_apply_is_stopped_too(project, learner, dry_run):
    project.write("a.md", CORE)
    project.write("glossary.md", TERMS)
    learner.take(project.build())
    before = contents(learner), project.lock.read_bytes()
    renamed("glossary.md", "words.md")(project)
    assert "`glossary: true`" in refusal(apply, learner, dry_run=dry_run, yes=True).message
    assert (contents(learner), project.lock.read_bytes()) == before


def test_a_declaration_that_is_there_is_extended(project):
    project.write("a.md", f"---\nprompts: [h2]\n---\n{TASK}\n# Other\n")
    project.write("b.md", CORE)
    project.build()
    project.edit("a.md", "## Name", "#### Name")
    error = refusal(cca_decks.build)
    assert ("`prompts: [h2, h4]`" in error.message, error.line) == (True, 5)
    assert "`<!-- skip: true -->`" in error.message
    keep(error)
    assert cca_decks.build().withdrawn == ()


DECLARED = f"---\nprompts: [h2]\n---\n{TASK}"


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("b.md", DECLARED, TASK),
        ("b.md", DECLARED, DECLARED.replace("h2", "h3")),
        ("b.md", DECLARED, DECLARED.replace("[h2]", "[h2]\nskip: true")),
        ("b.md", DECLARED, DECLARED.replace("sides\n", "sides\n<!-- skip: true -->\n")),
        ("b.md", DECLARED, DECLARED.replace(TASK, f"<!--{TASK}-->")),
        ("b.md", DECLARED, DECLARED.replace(TASK, f"```{TASK}```")),
        ("b.md", DECLARED, ""),
        ("b.md", CORE, CORE.replace("## What steers it?", "")),
        ("README.md", "---\nskip: false\n---\nQ: Bow\nA: Front", "Q: Bow\nA: Front"),
        ("b.csv", "#skip: false\nbow,proue", "bow,proue"),
        ("b.yaml", "- {front: Bow, back: Front}", "- {front: Bow, back: Front, skip: true}"),
    ],
)
def test_what_is_deliberate_passes(project, name, before, after):
    project.write("a.md", CORE)
    project.write(name, before)
    project.build()
    project.write(name, after)
    assert cca_decks.build().withdrawn


def test_a_name_that_starts_with_an_underscore_is_deliberate(project):
    project.write("a.md", CORE)
    project.write("glossary.md", TERMS)
    project.build()
    renamed("glossary.md", "_glossary.md")(project)
    assert len(cca_decks.build().withdrawn) == 2


def test_it_reads_nothing_unless_a_card_is_withdrawn_or_a_key_changes(project, monkeypatch):
    project.write("a.md", CORE)
    project.build()
    monkeypatch.setattr(guard, "SourceReader", None)
    project.write("a.md", CORE.replace("Its anchor", "An anchor") + "\n## Why?\n\nSo.")
    built = cca_decks.build()
    assert (len(built.added), len(built.changed)) == (1, 1)


FROM_1 = ("keel, mast, boom", 1), ("jib, main, mizzen", 2), ("oar, pole, paddle", 3)


def keys():
    return [key for card in cca_decks.load().cards for key in key_of(card)]


@pytest.mark.parametrize(
    ("last", "key"),
    [(("oar, pole, paddle, scull", 3), "paddle"), (("'1', '7', '0'", 0), "0"), (("oar, pole, paddle", 1), "oar")],
)  # fmt: skip
def test_the_lock_remembers_where_a_files_keys_start(project, last, key):
    project.write("q.yaml", bank(*FROM_1))
    project.build()
    project.write("q.yaml", bank(*FROM_1[:2], last))
    project.build()
    assert keys() == ["keel", "main", key]


def test_a_key_against_the_remembered_base_is_an_error_at_that_key(project):
    project.write("q.yaml", bank(*FROM_1))
    project.build()
    project.write("q.yaml", bank(*((options, key - 1) for options, key in FROM_1)))
    error = refusal(cca_decks.build)
    assert error.line == 1
    error = error.__class__(error.path, 1, error.message.partition("if all")[2])
    keep(error)
    assert (cca_decks.build().changed, keys()) == ((), ["keel", "main", "paddle"])


def test_a_base_that_is_inferred_anew_changes_no_key(project):
    project.write("q.yaml", bank(*FROM_1))
    project.build()
    (project.cards / "q.yaml").unlink()
    project.write("r.yaml", bank(*FROM_1[:2], (FROM_1[2][0], 0)))
    error = refusal(cca_decks.build)
    assert "another correct answer (with 1 more)" in error.message
    shutil.copy(project.cards / "r.yaml", project.folder)
    keep(error)
    project.edit("r.yaml", "answer: 0", "answer: 3")
    assert cca_decks.build().changed == ()
    shutil.copy(project.folder / "r.yaml", project.cards)
    let_go(error)
    assert (len(cca_decks.build().changed), keys()) == (3, ["mast", "mizzen", "oar"])


def test_a_question_that_moves_among_other_numbers_keeps_its_key(project):
    from_0 = ("bow, stern, beam", 0), ("port, lee, luff", 2)
    project.write("q.yaml", bank(*FROM_1))
    project.write("r.yaml", bank(*from_0))
    project.build()
    project.write("r.yaml", bank(from_0[0], (from_0[1][0], 1)))
    assert len(cca_decks.build().changed) == 1  # to edit a key is deliberate
    project.write("q.yaml", bank(*FROM_1[1:]))
    project.write("r.yaml", bank(from_0[0], (from_0[1][0], 1), FROM_1[0]))
    error = refusal(cca_decks.build)
    assert (error.line, "`index_base: 1` among its own keys" in error.message) == (3, True)
    project.edit("r.yaml", "boom], answer: 1", "boom], answer: 1, index_base: 1")
    assert cca_decks.build().changed == ()


def quiz(*words):
    return "".join(
        f"{n}. Which is the {w}?\nA) {w} one\nB) {w} two\n\n" for n, w in enumerate(words, 1)
    )


HULL, RIG = "## Hull\n\n" + quiz("bow", "keel"), "## Rig\n\n" + quiz("jib", "boom")
KEY_LISTS = "## Answer key\n\n1. A\n2. A\n\n## Answer key\n\n1. B\n2. B\n"


@pytest.mark.parametrize("name", ["quiz.md", "quiz-answers.md"])
def test_sets_that_change_places_do_not_change_keys(project, name):
    def write(sets, lists):
        files = {"quiz.md": sets, name: sets + lists if name == "quiz.md" else lists}
        for file, text in files.items():
            project.write(file, f"{text}\n")

    own = "## Deck\n\nWhich is the cleat?\nA) This\nB) That\n\nAnswer: {}\n\n"
    write(own.format("A") + HULL + RIG, KEY_LISTS)
    project.build()
    edited_lists = KEY_LISTS.replace("2. A", "2. B")
    for lists in KEY_LISTS, edited_lists:  # to edit a key is deliberate
        write(own.format("B") + HULL + RIG, lists)
        assert len(cca_decks.build().changed) == 1
    write(own.format("B") + RIG + HULL, edited_lists)
    error = refusal(cca_decks.build)
    assert (error.line, "another correct answer" in error.message) == (11, True)
    titled = edited_lists.replace("key\n", "key: Hull\n", 1).replace("key\n", "key: Rig\n")
    write(own.format("B") + RIG + HULL, titled)
    assert cca_decks.build().changed == ()


def test_declaring_headings_may_take_their_terms_into_the_answer(project):
    sheet = "## Bends\n\n- **Sheet**: two sizes\n"
    project.write("a.md", sheet)
    project.build()
    project.write("a.md", f"---\nprompts: [h2]\n---\n{sheet}")
    assert [card.prompt for card in cca_decks.build().deck.cards] == ["Bends"]


def test_a_card_added_right_above_an_unindented_answer_does_not_withdraw_it(project):
    project.write("a.md", "2. Why wait?\n\nTo let it rise.\n")
    project.build()
    project.edit("a.md", "2. Why", "1. Why knead?\n   To stretch it.\n2. Why")
    keep(refusal(cca_decks.build))
    assert cca_decks.build().withdrawn == ()
