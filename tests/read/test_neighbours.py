"""No row or item changes the card of another. One that does not fit is refused at its own line."""

import pytest
from project import key_of

import cca_decks

WORD = "- {word: rope, meaning: corde}\n"


def cards_in(project, name, content):
    deck = cca_decks.build(project.write(name, content.encode())).deck
    return {card._replace(line=0) for card in deck.cards}


@pytest.mark.parametrize(
    ("name", "own", "neighbour"),
    [
        ("a.txt", '"rope"\t"a\nline"\n', '"knot\tnœud\n'),
        ("a.txt", 'rope\t"a ""line"""\n', '"knot\tnœud\n'),
        ("a.yaml", WORD, "- {word: knot, meaning: nœud, gender: m}\n"),
        ("a.yaml", WORD, "- {front: knot, back: nœud}\n"),
        ("a.yaml", "- {term: rope, description: corde}\n", "- {question: Q, options: [a, b], answer: A}\n"),
        ("a.md", "Q: Rope?  \nA: A line,  \nor a cord.  \n  \n", "# Knots\n\n"),
    ],
)  # fmt: skip
def test_a_card_is_the_same_beside_any_other(project, name, own, neighbour):
    (alone,) = cards_in(project, name, own)
    for content in neighbour + own, own + neighbour:
        assert alone in cards_in(project, name, content)


@pytest.mark.parametrize("line", [1, 2, 3])
@pytest.mark.parametrize(
    ("name", "usual", "odd"),
    [
        ("a.csv", "rope {0},corde", ",knot,nœud"),
        ("a.csv", ",rope {0},corde", "knot,nœud"),
        ("a.yaml", "- {{en: rope {0}, fr: corde}}", "- {fr: nœud, en: knot}"),
        ("a.yaml", "- {{word: rope {0}, meaning: corde, use: any}}", "- {meaning: nœud, use: any}"),
    ],
)
def test_one_whose_front_is_elsewhere_is_refused(project, name, usual, odd, line):
    lines = [usual.format(n) for n in "ab"]
    lines.insert(line - 1, odd)
    assert [at for at, _ in project.errors(name, "\n".join(lines).encode())] == [line]


def test_a_table_of_unclosed_quotes_is_refused_and_not_read_again_and_again(project):
    assert "not valid CSV" in project.errors("a.txt", "a\tb\n" + 'x"\t"y\n' * 20_000)[0][1]


def test_numbers_that_are_text_do_not_settle_a_letter_that_is_text(project):
    letter = "- {question: Q, options: [C, Java, Go], answer: C}\n"
    numbers = "- {question: R, options: [2, 1], answer: 2}\n- {question: S, options: [a1, b1], answer: b1}\n"
    assert project.errors("a.yaml", letter + numbers) == project.errors("a.yaml", letter)


@pytest.mark.parametrize("emptied", ["cards:", "items: []", "quiz: {questions: []}"])
def test_a_document_that_lost_its_last_item_passes_nothing_on(project, emptied):
    (card,) = project.read("a.yaml", f"reverse: true\n{emptied}\n---\n- {{front: a, back: b}}")
    assert not card.reverse


def test_no_table_in_a_sheet_counts_its_keys_as_another_does(project):
    def table(word, keys):
        rows = "".join(f"|{word} {key}?|Ant|Bee|Cow|{key}|\n" for key in keys)
        return f"|Question|A|B|C|Answer|\n|-|-|-|-|-|\n{rows}\n"

    path = project.write("a.md", table("One", [0, 1]) + table("Two", [3, 1]))
    for _ in "first", "with the lock":
        deck = cca_decks.build(path).deck
        assert not any(card.options for card in deck.cards)
        assert "`index_base: 0`" in deck.warnings[0].message
    project.write("a.md", "---\nindex_base: 0\n---\n" + table("One", [0, 1]))
    assert [key_of(card) for card in cca_decks.load(path).cards] == [["Ant"], ["Bee"]]
