"""Files that lie among cards: those that are plainly not cards, and those that are not read."""

import pytest

import cca_decks

CARD = "Q: Largest planet?\nA: Jupiter"


def beside_a_card(project, name, content):
    project.write("a.md", CARD)
    project.write(name, content)
    return cca_decks.load()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("tsconfig.json", '{\n// a comment\n"compilerOptions": {}}'),
        ("ci.yml", "on: push\njobs:\n  a:\n    if: !cancelled()\n    run: echo {{ x }}: y"),
        ("Taskfile.yml", "task: build\nskip: sometimes"),
        ("menu.json", '[{"text": "Size", "options": ["S", "M"]}]'),
        ("query.json", '{"term": "cats"}'),
        ("old.json", '{"name": "Café"}'.encode("cp1252")),
        ("sales.csv", "date,region,total\n2026-01-01,North,10\n2026-01-02,South,12"),
        ("log.csv", "# columns: time,value\n# tags: raw\n1,2\n3,4"),
        ("points.csv", "1.5,2.5\n3.5,4.5"),
        ("people.csv", "Name,City\nAnn,Lima\nBob,Oslo"),
        ("mail.csv", "ann,ann@example.com\nbob,bob@example.com"),
        ("strings.csv", "menu_open,Open\nmenu_close,Close"),
        ("broken.csv", 'id,size\n1,"12\n2,é'.encode("cp1252")),
        ("wide.csv", "Which one?,Ant,Bee,Cow,B\nAnd now?,Ant,Bee,Cow,C"),
    ],
)
def test_a_file_that_is_not_cards_makes_none_and_stops_nothing(project, name, content):
    deck = beside_a_card(project, name, content)
    assert len(deck.cards) == 1
    assert [warning.rule for warning in deck.warnings] in (["no cards"], ["not read"])
    assert "start its name with `_`" in deck.warnings[0].message


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("requirements.txt", "click==8.2\npyyaml==6.0\nmarkdown==3.11"),
        ("LICENSE.txt", "Use it, copy it, and share it\nas you like. It comes with\nno warranty."),
        ("links.txt", "https://example.com/a\nhttps://example.com/b"),
        ("empty.txt", ""),
        pytest.param("blob.txt", "a" * 200_000, id="blob"),
        ("todo.org", "* TODO Buy milk"),
        ("~$words.xlsx", "Excel's lock"),
    ],
)
def test_other_text_passes_in_silence(project, name, content):
    deck = beside_a_card(project, name, content)
    assert (len(deck.cards), deck.warnings) == (1, ())


def test_a_huge_or_linked_table_stops_nothing(project):
    (project.folder / "outside.csv").write_text("front,back\na,b")
    (project.cards / "link.csv").symlink_to(project.folder / "outside.csv")
    deck = beside_a_card(project, "huge.csv", b"1,2\n" * (2**23 + 1))
    assert (len(deck.cards), len(deck.warnings)) == (1, 2)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("b.json", '[{"question": "Q", // why\n"answer": "A"}]'),
        ("b.yaml", "- text: Q\n  choices:\n  - {value: a, valid: true}\n - b"),
        ("b.yaml", "- q: a: b\n  a: c"),
        ("b.yaml", "- {front: Café, back: x}".encode("cp1252")),
        ("b.csv", "front,back\ncafé,coffee".encode("cp1252")),
        ("b.csv", 'front,back\neau,water\nthé,"tea'),
    ],
)
def test_a_broken_file_of_cards_stops_the_build(project, name, content):
    with pytest.raises(cca_decks.CardError, match=rf"{name}:\d: error: .*start its name with `_`"):
        beside_a_card(project, name, content)
    (project.cards / name).rename(project.cards / f"_{name}")
    assert len(cca_decks.load().cards) == 1


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("b.txt", "Q: Smallest planet\nA: Mercury"),
        ("b.txt", "1. Which is red\na) Mars\nb) Venus"),
        ("b.txt", "un,a, an\nle,the\nje,I, me, myself"),
        ("b.org", "* Mercury :drill:\nThe smallest"),
        ("b.jsonl", '{"question": "Q", "answer": "A"}'),
        ("b.txt", "кот\tпёс\nдом\tсад".encode("cp1251")),
        ("b.xlsx", b"PK"),
        ("b.apkg", b"PK"),
    ],
)
def test_cards_that_are_not_read_get_a_warning(project, name, content):
    (warning,) = beside_a_card(project, name, content).warnings
    assert (warning.path, warning.rule) == (f"cards/{name}", "not read")


def test_our_own_package_is_no_file_of_cards(project):
    assert beside_a_card(project, "b.apkg", b"").warnings
    project.write("b.apkg", project.build().read_bytes())
    assert cca_decks.load().warnings == ()


def test_a_table_that_is_named_as_the_source_is_cards(project):
    path = project.write("elements.csv", "Element,Symbol,Number\nIron,Fe,26")
    assert "`#front: Element`" in cca_decks.load(path).warnings[0].message
    project.edit("elements.csv", "Element,", "#front: Element\nElement,")
    (card,) = cca_decks.load(path).cards
    assert card.answer == "###### Symbol\nFe\n\n###### Number\n26"


WORDS = "pain,bread\neau,water\nlait,milk\n"
BROKEN_WORDS = [f'{WORDS}sel,"salt', f'{WORDS}"a",b,c', f"{WORDS}thé,tea".encode("cp1252")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("settings.txt", "theme = dark\nlanguage = French"),
        *(("words.csv", content) for content in (WORDS, *BROKEN_WORDS)),
    ],
)
def test_a_word_list_beside_cards_makes_none_and_stops_nothing(project, name, content):
    project.write("a.md", CARD)
    project.build()
    deck = beside_a_card(project, name, content)
    (warning,) = deck.warnings
    assert (len(deck.cards), warning.path) == (1, f"cards/{name}")
    assert warning.rule == "not read"


def test_a_header_makes_cards_of_a_word_list(project):
    deck = beside_a_card(project, "words.csv", f"front,back\n{WORDS}")
    assert (len(deck.cards), deck.warnings) == (4, ())


README = "# Planets\n\n### Which is red?\n\n- [x] Mars\n- [ ] Venus\n"
READ_IT = "---\nskip: false\n---\n"


@pytest.mark.parametrize(
    "name", ["README.md", "readme.fr.md", "docs/Changelog.md", "CODE-OF-CONDUCT.md", "SECURITY.md"]
)
def test_a_repositorys_own_file_is_read_only_if_it_asks_to_be(project, name):
    deck = beside_a_card(project, name, README)
    (warning,) = deck.warnings
    assert (len(deck.cards), warning.path, warning.line) == (1, f"cards/{name}", 3)
    assert "`skip: false`" in warning.message
    for quiet in f"---\nskip: true\n---\n{README}", "## 1.0\n\n- **Added**: more cards":
        deck = beside_a_card(project, name, quiet)
        assert (len(deck.cards), deck.warnings) == (1, ())
    deck = beside_a_card(project, name, READ_IT + README)
    assert (len(deck.cards), deck.warnings) == (2, ())


@pytest.mark.parametrize("name", ["security.md", "History.md", "license-types.md"])
def test_a_subject_is_no_repositorys_file(project, name):
    assert len(beside_a_card(project, name, README).cards) == 2


def test_a_readme_is_not_read_for_being_alone_but_for_being_named(project):
    path = project.write("README.md", "- **Mars**: the red one")
    with pytest.raises(cca_decks.CardError, match=r"README.md, put `skip: false`"):
        cca_decks.load()
    assert len(cca_decks.load(path).cards) == 1


def test_a_section_of_a_readme_may_ask_to_be_read(project):
    text = "- **a.md**: the cards\n\n## Sample\n<!-- skip: false -->\n\n- **Mars**: the red one"
    assert [card.prompt for card in beside_a_card(project, "README.md", text).cards[:1]] == ["Mars"]
    assert len(cca_decks.load().cards) == 2


def test_a_readme_that_teaches_the_declaration_is_not_read(project):
    deck = beside_a_card(
        project, "README.md", f"# Notes\n\nWrite:\n\n```\n{READ_IT}```\n\n- **a.md**: the cards"
    )
    assert (len(deck.cards), deck.warnings) == (1, ())


@pytest.mark.parametrize(
    ("rules", "tracked", "read"),
    [
        ("site/", [], ["a.md", "b.md"]),
        ("b.md\n/cards/site/*.md", [], ["a.md"]),
        ("*.md\n!a.md", ["cards/b.md"], ["a.md", "b.md"]),
        ("cards/", [], ["a.md", "b.md", "site/c.md"]),
        ("cards/", ["cards/a.md"], ["a.md", "b.md", "site/c.md"]),
        ("*.md", [], ["a.md", "b.md", "site/c.md"]),
    ],
)
def test_what_git_ignores_is_passed_over_unless_that_is_everything(project, rules, tracked, read):
    names = ["a.md", "b.md", "site/c.md"]
    for name in names:
        project.write(name, f"- **{name}**: a file")
    project.git("init")
    (project.folder / ".gitignore").write_text(rules)
    for path in tracked:
        project.git("add", "--force", path)
    deck = cca_decks.load()
    assert [card.prompt for card in deck.cards] == read
    assert [w.path for w in deck.warnings] == [f"cards/{n}" for n in names if n not in read]
    project.write("site/c.md", f"{READ_IT}- **c**: a file")
    assert cca_decks.load().cards[-1].prompt == "c"


def test_nothing_in_a_folder_that_git_ignores_stops_a_build(project):
    project.write("site/blueprint.yaml", "name: A copy")
    project.write("site/index.json", b" " * (2**25 + 1))
    project.write("site/b.md", CONFLICT.format("a"))
    (project.cards / "site" / "lib").symlink_to(project.folder)
    project.git("init")
    (project.folder / ".gitignore").write_text("site/")
    deck = beside_a_card(project, "site/words.xlsx", b"PK")
    assert (len(deck.cards), deck.warnings) == (1, ())


def test_one_machines_own_ignore_rules_do_not_count(project):
    beside_a_card(project, "b.md", README)
    project.git("init")
    (project.folder / ".git" / "info").mkdir(exist_ok=True)
    (project.folder / ".git" / "info" / "exclude").write_text("b.md")
    assert len(cca_decks.load().cards) == 2


@pytest.mark.parametrize(
    ("name", "words", "asked"),
    [
        ("w.json", '[{"de": "Brot", "en": "bread"}, {"de": "Wasser", "en": "water"}]', lambda text: '[{"skip": false},' + text[1:]),
        ("w.json", '{"food": [{"de": "Brot", "en": "bread"}, {"de": "Wasser", "en": "water"}]}', lambda text: '{"skip": false,' + text[1:]),
        ("w.yaml", "- {word: Brot, meaning: bread}\n- {word: Wasser, meaning: water}", lambda text: f"skip: false\n---\n{text}"),
    ],
)  # fmt: skip
def test_a_list_of_words_is_read_if_it_is_named_or_asks_to_be(project, name, words, asked):
    pairs = [("Brot", "bread"), ("Wasser", "water")]
    deck = beside_a_card(project, name, words)
    assert (len(deck.cards), [w.rule for w in deck.warnings]) == (1, ["not read"])
    assert [(c.prompt, c.answer) for c in cca_decks.load(project.cards / name).cards] == pairs
    deck = beside_a_card(project, name, asked(words))
    assert ([(c.prompt, c.answer) for c in deck.cards[1:]], deck.warnings) == (pairs, ())


def test_a_list_of_words_that_asks_to_be_read_is_read_beside_items(project):
    words = "skip: false\ndomains: [{id: 1, title: Food}]\nwords: [{de: Brot, en: bread}]\n"
    item = "cards: [{question: Q, options: [{text: a, correct: true}, {text: b, why: So}]}]"
    assert [card.prompt for card in project.read("w.yaml", words + item)] == ["Brot", "Q"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("README.md", f"{READ_IT}<<<<<<< HEAD\n{README}"),
        ("README.md", f"---\nskip: false\ntags: [a\n---\n{README}"),
        ("w.yaml", "skip: false\n---\n- {de: Brot, en: bread"),
    ],
)
def test_a_broken_file_that_asks_to_be_read_stops_the_build(project, name, content):
    with pytest.raises(cca_decks.CardError, match=rf"{name}:\d: error"):
        beside_a_card(project, name, content)


def test_objects_with_a_tables_column_names_are_a_word_list(project):
    words = "- {lesson: 1, word: pain, meaning: bread}\n  - {lesson: 1, word: eau, meaning: water}"
    cards = project.read("words.yaml", f"unit:\n  {words}".encode())
    assert [card.prompt for card in cards] == ["###### word\npain", "###### word\neau"]


def test_a_word_that_has_a_list_is_not_dropped(project):
    cards = project.read("w.yaml", "- {word: a, meaning: b}\n- {word: c, meaning: d, uses: [e, f]}")
    assert [card.answer for card in cards] == ["b", "###### meaning\nd\n\n###### uses\ne, f"]


def test_a_words_examples_do_not_take_its_place(project):
    word = "- {{word: {0}, meaning: b, uses: [{{de: Das {0}, en: The {0}}}]}}\n"
    cards = project.read("w.yaml", word.format("a") + word.format("c"))
    assert [card.prompt for card in cards] == ["###### word\na", "###### word\nc"]


def test_a_words_senses_are_no_word_list(project):
    word = "- {{word: {0}, senses: [{{kind: verb {0}, definition: to {0}}}]}}\n"
    assert "no cards" in project.errors("w.yaml", word.format("run") + word.format("sit"))[0][1]


CONFLICT = "<<<<<<< HEAD\n{0}\n=======\n{0}\n>>>>>>> other\n"


@pytest.mark.parametrize(
    ("name", "content", "line"),
    [
        ("b.md", "Q: Hottest?\nA: Venus.\n\n" + CONFLICT.format("**Why:** Clouds."), 4),
        ("b.md", "Q: Hottest?\nA: Venus.\n>>>>>>> other\n", 3),
        ("b.yaml", "- front: a\n" + CONFLICT.format("  back: b"), 2),
        ("b.json", '[{"front": "a",\n' + CONFLICT.format('"back": "b"') + "}]", 2),
        ("b.csv", CONFLICT.format("front,back") + "a,b", 1),
        ("b.txt", "un\ta\n" + CONFLICT.format("le\tthe"), 2),
    ],
)
def test_gits_conflict_markers_are_an_error_at_the_marker(project, name, content, line):
    with pytest.raises(
        cca_decks.CardError, match=rf"^cards/{name}:{line}: error: .*conflict marker"
    ):
        beside_a_card(project, name, content)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("b.md", "### What does a conflict look like?\n\n```\n" + CONFLICT.format("a") + "```"),
        ("b.csv", 'front,back\nA conflict,"\n```\n' + CONFLICT.format("a") + '```\n"'),
    ],
)
def test_a_fence_may_teach_conflict_markers(project, name, content):
    assert "<<<<<<< HEAD" in beside_a_card(project, name, content).cards[1].answer
