"""CSV and TSV, as spreadsheets, Quizlet and Anki write them."""

import csv
import io
import random

import pytest
from learner import text
from project import GIF, key_of

import cca_decks

PAIRS = [("pain", "bread, of any kind"), ("thé", 'tea; "cha"'), ("eau", "water")]


def saved(rows, **options):
    file = io.StringIO()
    csv.writer(file, **options).writerows(rows)
    return file.getvalue()


def sides(project, name, content):
    deck = cca_decks.load(project.write(name, content.encode()))
    assert deck.warnings == ()
    return [(card.prompt, card.answer) for card in deck.cards]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("header", [[], [("Front", "Back")], [("Questions", "Answers")], [("Frage:", "Antwort:")]])  # fmt: skip
@pytest.mark.parametrize(
    "dressed",
    [
        lambda rows: rows,
        lambda rows: [("My words", ""), ("", ""), *rows, ("", "")],
        lambda rows: [("My words",), (), *rows[:2], (), *rows[2:]],
        lambda rows: [("", *row, "") for row in rows],
        lambda rows: [[f" {cell} " for cell in row] for row in rows],
    ],
)
def test_a_spreadsheet_gives_the_same_cards_however_it_is_saved(
    project, separator, header, dressed
):
    content = saved(dressed(header + PAIRS), delimiter=separator)
    assert sides(project, "a.csv", content) == PAIRS


@pytest.mark.parametrize(
    ("name", "content", "cards"),
    [
        ("a.csv", "\ufeffsep=;\r\nun, une;a, an\r\n", [("un, une", "a, an")]),
        ("a.csv", "un, une;a, an\nle, la;the, that\n", [("un, une", "a, an"), ("le, la", "the, that")]),
        ("a.csv", 'back,front\n"one\ntwo",deux\n', [("deux", "one  \ntwo")]),
        ("a.csv", "Term,Definition,Example\nun,a,un chat", [("un", "a\n\n###### Example\nun chat")]),
        ("a.csv", "#,French,English\n1,un,a", [("###### French\nun", "###### English\na")]),
        ("a.csv", "```csv\nfront,back\nun,a\n```\n", [("un", "a")]),
        ("a.csv", 'question, answer\n"Ran" is by, "Akira" K', [('"Ran" is by', '"Akira" K')]),
        ("a.txt", '#html:true\nun\t<a href="https://a.b/c">a</a>', [("un", "[a](<https://a.b/c>)")]),
        ("a.csv", "Lesson,Word,Meaning\n1,un,a", [("###### Word\nun", "###### Lesson\n1\n\n###### Meaning\na")]),
        ("a.csv", "Finnish,English,French\nyksi,a,un", [("###### Finnish\nyksi", "###### English\na\n\n###### French\nun")]),
        ("a.csv", "#front: Number\nNumber,French,English\n10,dix,ten", [("###### Number\n10", "###### French\ndix\n\n###### English\nten")]),
        ("a.csv", "Term,Explanation\nun,a", [("un", "a")]),
        ("a.csv", "#front: Definition\nTerm,Definition\nun,a", [("a", "un")]),
        ("a.csv", "#front: Topic\nTopic,Notes\nun,a", [("###### Topic\nun", "###### Notes\na")]),
        ("a.csv", 'front,back\nun,"| a | b |\n|---|---|\n| c | d |\n| e | f |"', [("un", "| a | b |  \n|---|---|  \n| c | d |  \n| e | f |")]),
        ("a.csv", "front,back\n> 5,- 1", [("\\> 5", "\\- 1")]),
        ("a.csv", "Le {{c1::chat}} dort", [("Le {{c1::chat}} dort", "")]),
        ("a.csv", "What is 7 x 8?,56\nAnd 7 x 9?,63", [("What is 7 x 8?", "56"), ("And 7 x 9?", "63")]),
        ("a.txt", '"Non" means\tno\nun\ta, an', [('"Non" means', "no"), ("un", "a, an")]),
        ("a.txt", "un ### a, an\nle ### the", [("un", "a, an"), ("le", "the")]),
        ("a.txt", "un - a - an\nle - the", [("un", "a - an"), ("le", "the")]),
        ("a.txt", "#separator:Pipe\n#columns:ID|Front|Back\n# mine\nx1|un|a", [("un", "a")]),
    ],
)  # fmt: skip
def test_forms(project, name, content, cards):
    assert sides(project, name, content) == cards


@pytest.mark.parametrize(
    "content",
    [
        "Question,A,B,C,D,Answer\nWhich,Ant,Bee,Cow,,B",
        "question;option_1;option_2;option_3;correct\nWhich;Ant;Bee;Cow;2",
        "Question,Answer 1,Answer 2,Answer 3,Time,Correct answer(s)\nWhich,Ant,Bee,Cow,20,2",
        "Pergunta,A,B,C,Resposta\nWhich,Ant,Bee,Cow,b",
        "Question,Option,Option,Option,Answer\nWhich,Ant,Bee,Cow,Bee",
        "Question,Op1,Op2,Op3,Correct ans\nWhich,Ant,Bee,Cow,2",
        "question,options,answer\nWhich,Ant|Bee|Cow,Bee",
        "term,options,back\nWhich,Ant|Bee|Cow,Bee",
        'question,answers,correct\nWhich,"[""Ant"", ""Bee"", ""Cow""]",B',
        "question,answer,wrong 1,wrong 2,wrong 3\nWhich,Bee,Ant,Cow,",
        "#index_base: 0\nquestion,a,b,c,answer\nWhich,Ant,Bee,Cow,1",
    ],
)
def test_a_table_with_options_is_a_bank(project, content):
    (card,) = project.read("a.csv", content)
    assert sorted(option.text for option in card.options) == ["Ant", "Bee", "Cow"]
    assert (card.prompt, key_of(card)) == ("Which", ["Bee"])


def test_options_without_a_header_are_not_guessed_at(project):
    rows = [(f"Which {key}", "Ant", "Bee", "Cow", key) for key in "BAC"]
    ((line, message),) = project.warnings("a.csv", saved(rows))
    assert (line, "`question,A,B,C,answer`" in message) == (1, True)


@pytest.mark.parametrize(
    ("name", "content", "is_read"),
    [
        ("a.csv", "Word,Meaning\nun,a", True),
        ("a.txt", "un\ta\nle\tthe", True),
        ("a.txt", "#separator:comma\nun,a", True),
        ("a.csv", "#skip: false\nun,a", True),
        ("a.csv", "#front: Sigla\nSigla,Nome\nAH,Header", True),
        ("a.csv", "un,a\nle,the", False),
        ("flashcards.csv", "What is 7 x 8?,56\nAnd 7 x 9?,63", False),
        ("a.txt", "un - a\nle - the", False),
    ],
)
def test_a_table_in_a_folder_has_to_say_that_it_holds_cards(project, name, content, is_read):
    project.write("b.md", "Q: One\nA: Two")
    project.write(name, content)
    deck = cca_decks.load()
    assert (len(deck.cards) > 1) == is_read
    assert ["`#skip: false`" in warning.message for warning in deck.warnings] == [True] * (
        not is_read
    )


@pytest.mark.parametrize(
    "content",
    [
        "#separator:Pipe\n#my notes, by hand\n#tags column:3\nun|a|x",
        "#exported on Monday\n#separator:Pipe\n#\n#tags column:3\nun|a|x",
    ],
)
def test_a_comment_among_ankis_settings_does_not_end_them(project, learner, content):
    (card,) = project.read("a.txt", content)
    assert (card.prompt, card.answer, "x" in card.tags) == ("un", "a", True)
    theirs = learner.col.get_csv_metadata(str(project.cards / "a.txt"), None)
    assert theirs.tags_column == 3


def test_ankis_optional_reversed_notes_have_the_cards_that_they_had(project, new_learner):
    author, learner = new_learner(), new_learner()
    for fields in ["one", "un", "y"], ["two", "deux", ""]:
        add_note(author.col, "Basic (optional reversed card)", fields)
    author.col.export_note_csv(
        out_path=str(project.cards / "export.txt"), limit=None, with_html=True, with_tags=True,
        with_deck=True, with_notetype=True, with_guid=True,
    )  # fmt: skip
    assert [card.answer for card in cca_decks.load().cards] == ["un", "deux"]
    learner.take(project.build())
    for word in "one", "two":
        assert len(learner.cards(word)) == len(author.cards(word))
    assert len(learner.cards()) == 3


def test_columns_describe_a_card_as_keys_do(project):
    rows = 'id,front,back,why,task,tags,deck\nx,a,b,c,2.3,"p, q",Mine\ny,d,e,,,,'
    first, second = project.read("a.csv", rows)
    assert (first.id, first.why, first.tasks, first.deck) == ("x", "c", ("2.3",), "Mine")
    assert {"p", "q"} <= {*first.tags}
    assert (second.line, second.deck) == (3, "CCAR-F::Unsorted")


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ('front,back\n"a\nb",c\nd,', 4, "has no answer"),
        ('front,back\na,b\nc,"d\ne,f', 3, "not valid CSV"),
        ("question,a,b,answer\nWhich, of these,x,y,A", 2, "more cells"),
        ("question,a,b,answer,why\nQ,x,y,A,\nQ,x,y,B,\nWhich, x,x,y,A,", 4, "more cells"),
        ("question,a,b,c,answer\nWhich,x,,z,3", 2, "option B is empty"),
        ("question,a,b,c,answer\nWhich,x,y,z,1", 2, "`#index_base: 1`"),
        ("#front: Wort\nWord,Meaning\nun,a", 1, "no header has"),
        ("front,back" + ",x" * 6000 + "\na,b" * 6000, 1, "100 columns"),
    ],
    ids=range(8),
)
def test_a_broken_table_names_its_line(project, content, line, message):
    ((found_line, found),) = project.errors("a.csv", content)
    assert found_line == line
    assert message in found


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        ("Country,Capital\nPeru,Lima", 1, "if it is the header"),
        ("un,a\nle,the\nflag,red, green\nje,I", 3, "more cells"),
        ("Grade,Word,Meaning\n1,un,a\n1,le,the", 1, "`#front: Word`"),
        ("Question,Pet 1,Pet 2,Answer\nWhich barks?,Dog,Cat,Dog", 1, "`question,A,B,answer`"),
        ("un,a\nle,the\nje\ntu,you", 3, "makes no card"),
        ("un,a\nfront,back\nle,the", 1, "above the header"),
        ("#separator:comma\nun,a\n#if,a directive", 3, "is a comment"),
    ],
)
def test_a_doubtful_row_gets_a_warning(project, content, line, message):
    ((found_line, found),) = project.warnings("a.csv", content)
    assert found_line == line
    assert message in found


@pytest.mark.parametrize("names", ["Spanish word or phrase,In English", "0,1"])
def test_a_data_frames_export_is_told_the_line_that_reads_it(project, names):
    table, line = f",{names}\n0,perro,dog\n1,gato,cat\n", f"#front: {names.partition(',')[0]}"
    project.write("notes.md", "Q: q\nA: a")
    project.write("a.csv", table)
    (warning,) = cca_decks.load().warnings
    assert f"`{line}`" in warning.message
    assert project.warnings("a.csv", f"{line}\n{table}") == []
    cards = [card for card in cca_decks.load().cards if card.file == "a.csv"]
    sides = [[side.split("\n")[-1] for side in (card.prompt, card.answer)] for card in cards]
    assert sides == [["perro", "dog"], ["gato", "cat"]]


def add_note(col, notetype, fields, tags=()):
    note = col.new_note(col.models.by_name(notetype))
    note.fields[: len(fields)], note.tags = fields, list(tags)
    col.add_note(note, col.decks.id("French::Food"))
    return note


def test_ankis_own_export_comes_back_as_it_looked(project, new_learner):
    author, learner = new_learner(), new_learner()
    back = 'a *b*\t"c" &lt;d&gt; $1$<div><span style="color: red">e</span>&nbsp;<b>f</b></div>'
    basic = add_note(author.col, "Basic", ["# one", back], ["x", "y::z"])
    add_note(
        author.col, "Basic (and reversed card)", ['two <img src="p.gif">', r"\(a_1 &lt; \{b\}\)th"]
    )
    add_note(author.col, "Cloze", ["three {{c1::<i>x</i>::hint}}", "<pre>a_b\n  &lt;c&gt;</pre>"])
    author.col.export_note_csv(
        out_path=str(project.cards / "export.txt"), limit=None, with_html=True, with_tags=True,
        with_deck=True, with_notetype=True, with_guid=True,
    )  # fmt: skip
    project.write("p.gif", GIF)

    deck = cca_decks.load()
    assert deck.warnings == ()
    assert (deck.cards[0].id, {"x", "y::z"} <= {*deck.cards[0].tags}) == (basic.guid, True)
    learner.take(project.build())
    assert [learner.deck_of(card) for card in learner.cards()] == ["French::Food"] * 4
    one, two, three = (learner.card(w).note() for w in ("one", "two card:1", "three"))
    assert text(learner.card("one").question(), "prompt") == "# one"
    assert " ".join(one["Back"].split()) == '<p>a *b* "c" &lt;d&gt; $1$<br>e <b>f</b></p>'
    assert "<img " in two["Front"]
    assert two["Back"] == r"<p>\(a_1 &lt; \{b\}\)th</p>"
    assert "{{c1::<i>x</i>::hint}}" in three["Text"]
    assert "<pre><code>a_b\n  &lt;c&gt;</code></pre>" in three["Why"]


def test_any_table_gives_cards_or_located_problems(project):
    pieces = [*',,;\t\n\n\n"|# ', "front", "back", "question", "a", "b", "options", "wrong 1", "x?", "{{c1::x}}",
              "#separator:", "#html:true\n", "#tags column:1\n", "#columns:", "sep=", "<b>", "\\(", "\\)", "::"]  # fmt: skip
    chance, outcomes = random.Random(1), set()
    project.write("blueprint.yaml", "name: X")
    for _ in range(1500):
        content = "".join(chance.choices(pieces, k=chance.randint(1, 16)))
        project.write("a.csv", content.encode())
        try:
            outcomes.add(bool(cca_decks.load().cards))
        except cca_decks.CardError as error:
            assert all(p.line or "no cards" in p.message for p in error.problems), content
            outcomes.add(False)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("name", "content", "line"),
    [
        ("a.csv", "Question,A,B,C,Answer\nWhich,Ant,Bee,Cow,B\nWho?,,,,Ann\nTotal,,,,2", 4),
        ("a.md", "|Question|A|B|C|Answer|\n|-|-|-|-|-|\n|Which|Ant|Bee|Cow|B|\n|Who?| | | |Ann|\n|Total| | | |2|", 5),
    ],
)  # fmt: skip
def test_a_row_among_questions_that_has_no_options_and_asks_nothing_is_named(
    project, name, content, line
):
    ((at, message),) = project.warnings(name, content)
    assert (at, "has no options" in message) == (line, True)
