"""A bank or table that may be misread is told so, and the line in the message really cures it."""

import re

import pytest
from project import key_of

import cca_decks

ANIMALS = [
    ("Which flies?", "Ant", "Bee", "Cow", 1),
    ("Which moos?", "Elk", "Hen", "Cow", 2),
    ("Which brays?", "Ass", "Cat", "Dog", 0),
    ("Which hoots?", "Rat", "Owl", "Eel", 1),
    ("Which bleats?", "Ram", "Pig", "Fox", 0),
]
QUESTIONS = [(stem, sorted(options), [options[key]]) for stem, *options, key in ANIMALS]


def rows(form):
    return "".join(
        form.format(*row, n=n, letter="ABC"[row[4]], text=row[1 + row[4]], number=row[4] + 1) + "\n"
        for n, row in enumerate(ANIMALS, 1)
    )


def lines_named(project, source):
    """The lines to paste, in the order of the one message about the table."""
    try:
        problems = cca_decks.load(source).warnings
    except cca_decks.CardError as error:
        problems = error.problems
    message = next(p.message for p in problems if p.path.endswith("a.csv"))
    return re.findall("`(.+?)`", message)


def questions(cards):
    return [(c.prompt, sorted(o.text for o in c.options), key_of(c)) for c in cards]


@pytest.mark.parametrize("is_named", [True, False])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "form",
    [
        "{0},{1},{2},{3},{letter}",
        "{0},{1},{2},{3},{number}",
        "{n},{0},{1},{2},{3},{text},,",
        "{0},Farm,{1},{2},{3},{text},1",
        "{0},{text},{1},{2},{3}",
        "{0},{1}|{2}|{3},{letter}",
    ],
)
def test_questions_without_a_header_are_given_theirs(project, form, separator, is_named):
    table = rows(form).replace(",", separator)
    path = project.write("a.csv", table.encode())
    source = path if is_named else project.cards
    project.write("a.csv", f"{lines_named(project, source)[0]}\n{table}".encode())
    deck = cca_decks.load(source)
    assert (questions(deck.cards), deck.warnings) == (QUESTIONS, ())


def test_so_are_questions_whose_answer_comes_first(project):
    table = "Which flies?,Bee,Ant,Cow\nWhich moos?,Cow,Elk,Hen\n"
    header = lines_named(project, project.write("a.csv", table))[0]
    assert questions(project.read("a.csv", f"{header}\n{table}")) == QUESTIONS[:2]


@pytest.mark.parametrize("header", ["Question,Pet 1,Pet 2,Pet 3,Answer", "Question,X,Y,Z,Good", "Task,X,Y,Z,Good"])  # fmt: skip
def test_a_header_that_does_not_name_its_options_is_given_anew(project, header):
    table = rows("{0},{1},{2},{3},{letter}")
    better = lines_named(project, project.write("a.csv", f"{header}\n{table}"))[0]
    assert questions(project.read("a.csv", f"{better}\n{table}")) == QUESTIONS


@pytest.mark.parametrize(
    ("table", "front"),
    [
        (rows("{n},{0},{text}"), "Which flies?"),
        (rows("Farm,{0},{text}"), "Which flies?"),
        ("Rank-order,Set,Main text,Gloss\n" + rows("{n},Farm,{0},{text}"), "###### Main text\nWhich flies?"),
        (",ask,reply\n" + rows("{n},{0},{text}"), "###### ask\nWhich flies?"),
        ("riddle,solution\nant,bee\n", "###### riddle\nant"),
    ],
)  # fmt: skip
def test_a_first_column_or_row_that_is_no_card_is_named(project, table, front):
    line = lines_named(project, project.write("a.csv", table))[0]
    deck = cca_decks.load(project.write("a.csv", f"{line}\n{table}"))
    assert (deck.cards[0].prompt, deck.warnings) == (front, ())


@pytest.mark.parametrize("separator", ",\t")
@pytest.mark.parametrize("form", ["{1},{2}", "{1},{2},{3}", "{n},{0},{1}", "{0},{1},{2},{3},{letter}"])  # fmt: skip
def test_the_last_line_keeps_the_cards_as_they_are_and_ends_the_warning(project, form, separator):
    table = rows(form).replace(",", separator)
    path = project.write("a.csv", table.encode())
    before = [(card.prompt, card.answer) for card in cca_decks.load(path).cards]
    project.write("a.csv", f"{lines_named(project, path)[-1]}\n{table}".encode())
    deck = cca_decks.load(path)
    assert ([(card.prompt, card.answer) for card in deck.cards], deck.warnings) == (before, ())


@pytest.mark.parametrize(
    ("name", "content", "key"),
    [
        ("a.yaml", "- {question: Flies, answers: [Ant, Bee], good: Bee, level: hard}", "good"),
        ("a.yaml", "- {question: Flies, options: [{text: Ant, ok: no}, {text: Bee, ok: yes}]}", "ok"),
        ("a.yaml", "- {question: Flies, options: [Ant, {wording: Bee, correct: yes}]}", "wording"),
        ("a.yaml", "- {riddle: Flies, options: [Ant, Bee], answer: B}", "riddle"),
        ("a.yaml", "- {question: Flies, picks: [Ant, Bee], answer: B}", "picks"),
        ("a.csv", "Question;A;B;Good\nFlies;Ant;Bee;B", "Good"),
        ("a.csv", "#front: Riddle\nRiddle;A;B;Answer\nFlies;Ant;Bee;B", "Riddle"),
    ],
)  # fmt: skip
def test_an_error_names_the_key_that_was_not_used(project, name, content, key):
    ((_, message),) = project.errors(name, content)
    named, ours = re.search("if it is under '(.+)', rename that `(.+)`", message).groups()
    assert named == key
    assert questions(project.read(name, content.replace(key, ours))) == [
        ("Flies", ["Ant", "Bee"], ["Bee"])
    ]


@pytest.mark.parametrize("others", ["", "- {front: a, back: b}\n"])
def test_an_item_that_lacks_its_answer_is_no_pair_of_words(project, others):
    ((_, message),) = project.errors("a.yaml", f"{others}- {{question: Flies, level: hard}}")
    assert "if it is under 'level', rename that `answer`" in message


@pytest.mark.parametrize("answer", ["Bee", "B", "2", "A2"])
def test_options_under_unknown_keys_make_no_fact_in_silence(project, answer):
    item = f"- {{question: Flies, A1: Ant, A2: Bee, answer: {answer}}}"
    ((_, message),) = project.warnings("a.yaml", item)
    assert "if 'A1' and the like are options, name them `option_1`" in message


def test_nor_do_options_under_unknown_columns(project):
    ((_, message),) = project.warnings("a.csv", "Question,Ans1,Ans2,Ans3\nFlies?,Bee,Ant,Cow")
    assert "if 'Ans1' and the like are options" in message


@pytest.mark.parametrize(
    ("item", "key"),
    [
        ("{front: a, backside: b, answer: c}", "backside"),
        ("{question: Q, options: [a, {text: b, correct: yes, pic: b.png}]}", "pic"),
        ("{question: Q, options: [a, {text: b, correct: yes, note: " + "so " * 20 + "}]}", "note"),
    ],
)
def test_a_part_of_a_card_is_not_dropped_in_silence(project, item, key):
    ((_, message),) = project.warnings("a.yaml", f"- {item}")
    assert f"under {key!r} is on no card" in message
    assert project.warnings("a.yaml", f"- {item}".replace(key, f"_{key}")) == []


def test_a_file_without_cards_is_told_which_keys_it_has(project):
    project.write("a.yaml", "- {riddle: a, picks: [b, c], good: b}\n" * 2)
    project.write("b.md", "Q: One\nA: Two")
    (warning,) = cca_decks.load().warnings
    assert "'riddle', 'picks', 'good'" in warning.message


@pytest.mark.parametrize(
    "table",
    [
        "Topic area,Question,A,B,Answer\nFarm,Which flies?,,,",
        "Term,Definition,Example\nBee,,It hums",
    ],
)
def test_other_columns_are_no_answer_in_silence(project, table):
    ((line, message),) = project.warnings("a.csv", table)
    assert (line, "answer is empty" in message) == (2, True)
