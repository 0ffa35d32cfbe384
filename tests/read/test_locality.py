"""An edit to one card, one paragraph or one file changes no card outside it, in any form."""

import json
import random
from itertools import count
from typing import NamedTuple

import pytest
from project import key_of

import cca_decks


class Form(NamedTuple):
    """A file's name and top, and a card, in which `{n}` is its number and `{w}` its own word."""

    name: str
    card: str
    top: str = ""
    between: str = "\n\n"
    end: str = "\n"
    prose: tuple[str, ...] = ()


# Each starts with a heading above those of the cards, so it is in no card's answer.
PROSE = (
    "# Resources\n\nSee the club's handbook.\n\n# More",
    "# Plan\n\n## Week one\n\nRead a chapter a day.\n\n## Week two\n\nGo out twice.\n\n# More",
    "# To do\n\n- [x] Book a berth\n- [ ] Buy a chart\n- [ ] Paint the hull\n\n# More",
    "# Steps\n\n1. Rig the boat\n2. Launch it\n3. Sail home\n\n# More",
    "# Kit\n\nBring:\n\n- Gloves\n- **A hat**\n- Water\n\n# More",
    "# Asides\n\n**Mind the boom**\n\nIt swings: fast.\n\nTides — they turn.\n\n# More",
    "# Notes\n\n<details>\n<summary>Older notes</summary>\n\nNone yet.\n\n</details>\n\n# More",
)
OPTIONS = "A) {w} one\nB) {w} two\nC) {w} three"
HIDDEN = "<details>\n<summary>Answer</summary>\n\nIt is {a}.\n\n</details>"


def sheet(card, declared="", name="notes.md"):
    top = f"---\n{declared}\n---\n" if declared else ""
    return Form(name, card, f"{top}# More\n\n", prose=PROSE)


def listed(name, card, top="", prose=("# a remark",)):
    return Form(name, card, top, "\n", prose=prose)


def in_json(item, top="["):
    card = json.dumps(item).replace("{", "{{", 1)[:-1] + "}}"
    return Form("bank.json", card, top, ",\n", "]")


FORMS = {
    "heading": sheet("## What is {w}?\n\nIt is {a}."),
    "labels": sheet("Q: Say what {w} is\nA: It is {a}."),
    "foreign labels": sheet("Frage: Was ist {w}?\nAntwort: Es ist {a}."),
    "cloze": sheet("The {w} is {{{{c1::{a}}}}}."),
    "term": sheet("- **{w}**: it is {a}."),
    "row": sheet("| Part | Use |\n|-|-|\n| {w} | {a} |"),
    "summary": sheet("<details>\n<summary>What is {w}?</summary>\n\nIt is {a}.\n\n</details>"),
    "bold": sheet("**What is {w}?**\n\nIt is {a}."),
    "numbered": sheet("{n}. What is {w}?\n\n   It is {a}."),
    "unlabelled answer": sheet("Q{n}. What is {w}?\n\nIt is {a}.", "prompts: [numbered]"),
    "declared heading": sheet("### Name the part {w}\n\nIt is {a}.", "prompts: [h3]"),
    "declared bold": sheet("**Name the {w} here**\n\nIt is {a}.", "prompts: [bold]"),
    "glossary heading": sheet("## {w}\n\nIt is {a}.", name="glossary.md"),
    "glossary term": sheet("**{w}**: it is {a}.", "glossary: true"),
    "plain term": sheet("{w} — it is {a}.", "glossary: true\nprompts: [terms]"),
    "obsidian": sheet("The {w}::it is {a}", "tags: [flashcards]"),
    "unindented answer": sheet("{n}. What is {w}?\n\nIt is {a}."),
    "line over a label": sheet("What is {w}?\nAnswer: {a}."),
    "line over a hidden answer": sheet(f"Name the {{w}}.\n\n{HIDDEN}"),
    "declared line": sheet(f"Name the {{w}}.\n\n{HIDDEN}", "prompts: [details]"),
    "heading over a hidden answer": sheet(f"## Name the {{w}}\n\n{HIDDEN}"),
    "heading over a label": sheet("## The {w}\n\nAnswer: {a}."),
    "titled": sheet("## Question {n}\n\nName {w}.\n\n## Answer\n\nIt is {a}."),
    "callout": sheet("> [!question] What is {w}?\n> It is {a}."),
    "cloze in a fence": sheet("Fill in {w}:\n\n```\n{{{{c1::{a}}}}}\n```"),
    "numbered term": sheet("{n}. **{w}**: it is {a}."),
    "short declared heading": sheet("### {w}\n\nIt is {a}.", "prompts: [h3]"),
    "unnumbered boxes": sheet("Which is {w}?\n\n- [ ] {w} one\n- [x] {a}"),
    "unnumbered key": sheet(f"Which is {{w}}?\n{OPTIONS}\n\nAnswer: {{letter}}\n\nAs {{a}} says."),
    "hashcards": sheet("C: The {w} is [{a}]."),
    "key beneath": sheet(f"{{n}}. Which is {{w}}?\n{OPTIONS}\n\nAnswer: {{letter}}"),
    "hidden key": sheet(
        f"### Which is {{w}}?\n\n{OPTIONS}\n\n<details>\n<summary>Answer</summary>\n\n{{letter}}\n\n</details>"
    ),
    "boxes": sheet("### Which is {w}?\n\n- [ ] {w} one\n- [x] {a}"),
    "declared boxes": sheet("### The {w} is\n\n- [ ] {w} one\n- [x] {a}", "prompts: [boxes]"),
    "marked key": sheet("{n}. Which is {w}?\nA) {w} one\nB) **{a}**", "keys: marked"),
    "plain options": sheet("{n}. Which is {w}?\n   - {w} one\n   - {a}\n\nAnswer: {a}"),
    "readme": sheet("## What is {w}?\n\nIt is {a}.", "skip: false", "README.md"),
    "flashcards": listed("bank.yaml", "- {{front: {w}, back: {a}}}"),
    "letter keys": listed("bank.yaml", "- {{question: {w}, options: [x, y, {a}], answer: {letter}}}"),
    "text keys": listed("bank.yaml", "- {{question: {w}, options: [x, y, {a}], answer: {a}}}"),
    "numeric keys": listed("bank.yaml", "- {{question: {w}, options: [x, y, {a}], answer: {from_1}}}"),
    "numbers as options": listed(
        "bank.yaml", "- {{question: {w}, options: [{numbers}], answer: {from_1}}}", "index_base: 1\n---\n"
    ),
    "documents": Form("bank.yaml", "tags: [{w}]\ncards: [{{front: {w}, back: {a}}}]", between="\n---\n"),
    "words": listed("words.yaml", "- {{en: {w}, fr: {a}{more}}}", "skip: false\n---\n- {en: a, fr: b}\n"),
    "json": in_json({"question": "{w}", "options": ["x", "y", "{a}"], "answer": "{letter}"}),
    "table": listed("table.csv", "{w},{a}", "front,back\n", ("",)),
    "wide table": listed("table.csv", "{from_1},{w},{a},", "Lesson,Word,Meaning,\n", (",,,",)),
    "table of options": listed("table.csv", "{w},x,y,{a},{from_1}", "question,a,b,c,answer\n", ("",)),
    "series": listed("table.csv", "{w},x,y,{a},{letter}", "Pergunta,Alt 1,Alt 2,Alt 3,Resposta\n", ("",)),
    "no header": listed("table.csv", "{w},{a}{cell}", "#skip: false\n", ("",)),
    "pairs": listed("table.txt", "{w}\t{a}", prose=("",)),
    "anki": listed("export.txt", "{w}\t{a} {markup}", "#separator:tab\n", ("#a remark",)),
}  # fmt: skip
FOLDERS = "", "deck/", "Deck/", "1 Hulls/", "1 Sails/", "1/", "2/", "2 Ropes/"


class Author:
    """Each file is a list of pieces: a card with its word, or prose with none."""

    def __init__(self, project, seed):
        self.project, self.chance = project, random.Random(seed)
        self.files, self.numbers = {}, count(1)

    def card(self, form, word=None, from_1=None):
        n, pick = next(self.numbers), self.chance.choice
        word = word or f"w{n}x"
        return word, form.card.format(
            n=n, w=word, a=f"a{n}x", letter=pick("ABC"), from_1=from_1 or pick("123"),
            numbers=", ".join(self.chance.sample("01237", 3)), more=pick(["", "", ", word: x, meaning: y"]),
            cell=pick(["", "", ",more"]), markup=pick(["1 < 2 > 0", "<b>bold</b>", "a &amp; b"]),
        )  # fmt: skip

    def add_file(self, form):
        name = self.chance.choice(FOLDERS) + form.name
        if name in self.files:
            return set()
        # The last key proves where numeric keys start. Edits are free to take that proof away.
        pieces = [self.card(form) for _ in range(self.chance.randint(1, 5))]
        self.files[name] = form, [*pieces, self.card(form, from_1=3)]
        return self.save(name, {word for word, _ in self.files[name][1]})

    def edit(self):
        """Make one edit, and give the words of the cards inside it."""
        name = self.chance.choice(sorted(self.files))
        form, pieces = self.files[name]
        at = self.chance.randrange(len(pieces))
        word, is_spare = pieces[at][0], sum(bool(word) for word, _ in pieces) > 1
        match self.chance.choice(["prose", "add", "edit", "delete", "add file", "delete file"]):
            case "prose" if form.prose:
                pieces.insert(at, ("", self.chance.choice(form.prose)))
                return self.save(name, set())
            case "edit" if word:
                pieces[at] = self.card(form, word)
            case "delete" if word and is_spare:
                del pieces[at]
            case "add file":
                return self.add_file(self.chance.choice(list(FORMS.values())))
            case "delete file" if len(self.files) > 1:
                (self.project.cards / name).unlink()
                return {word for word, _ in self.files.pop(name)[1]}
            case _:
                alike = [other for other in FORMS.values() if other[::2] == form[::2]]
                is_sheet = form.prose is PROSE
                word, text = self.card(self.chance.choice(alike) if is_sheet else form)
                pieces.insert(at, (word, f"# More\n\n{text}\n\n# More" if is_sheet else text))
        return self.save(name, {word})

    def save(self, name, words):
        form, pieces = self.files[name]
        text = form.top + form.between.join(text for _, text in pieces) + form.end
        self.project.write(name, text.encode())
        return words

    def built(self):
        """Each card by its word. Prose may make cards of its own where the file declares them."""
        cards = cca_decks.build().deck.cards
        words = [word for _, pieces in self.files.values() for word, _ in pieces if word]
        return {
            word: [(c._replace(line=0), key_of(c)) for c in cards if word in c.prompt]
            for word in words
        }


@pytest.mark.parametrize("form", FORMS)
def test_an_edit_changes_no_card_outside_it(project, form):
    project.write("blueprint.yaml", "name: Boats")
    author = Author(project, form)
    author.add_file(FORMS[form])
    before = author.built()
    for _ in range(10):
        inside = author.edit()
        after = author.built()
        assert {word: len(cards) for word, cards in after.items()} == dict.fromkeys(after, 1)
        outside = before.keys() - inside
        assert {word: after[word] for word in outside} == {word: before[word] for word in outside}
        before = after


# These end by themselves. Any other card runs on, as the manual says, up to one of `OPENERS`.
CLOSED = {"cloze", "cloze in a fence", "term", "row", "summary", "callout", "hidden key"}  # fmt: skip
OPENERS = {
    "heading", "labels", "hashcards", "heading over a hidden answer",
    "heading over a label", "titled", "hidden key", "boxes",
}  # fmt: skip
UNDECLARED = [name for name, form in FORMS.items() if form[::2] == FORMS["heading"][::2]]


@pytest.mark.parametrize("first", UNDECLARED)
def test_a_card_is_the_same_beside_a_card_of_any_form(project, first):
    author = Author(project, first)
    above = author.card(FORMS[first])[1]

    def read(*texts):
        cards = project.read("notes.md", "\n\n".join(["# More", *texts]).encode())
        if above.startswith("#"):  # a card may show the heading that it stands under
            shown = above.lstrip("# ").partition("\n")[0]
            prompts = [
                c.prompt.removeprefix("More\n\n").removeprefix(f"{shown}\n\n") for c in cards
            ]
            cards = [c._replace(prompt=p, context="") for c, p in zip(cards, prompts, strict=True)]
        return {card._replace(line=0) for card in cards}

    for second in UNDECLARED:
        below = author.card(FORMS[second])[1]
        apart = read(above) | read(below)
        assert (second, len(apart)) == (second, 2)
        assert (second, read(above, "---", below)) == (second, apart)
        if first in CLOSED or second in OPENERS or first == second:
            assert (second, read(above, below)) == (second, apart)


@pytest.mark.parametrize("last", UNDECLARED)
@pytest.mark.parametrize("first", ["heading", "labels", "bold", "key beneath"])
@pytest.mark.parametrize("edit", ["add", "delete"])
def test_an_answer_that_comes_to_run_on_withdraws_no_card(project, edit, first, last):
    """Either the cards stay apart, or the build stops and gives the place for a `---`."""
    author = Author(project, last)
    above, below = author.card(FORMS[first])[1], author.card(FORMS[last])[1]
    gone = f"{above}\n\nQ: Gone?\nA: Soon.\n\n---\n\n" if edit == "delete" else ""
    path = project.write("notes.md", f"# More\n\n{gone}{below}")
    cca_decks.build()
    lines = f"# More\n\n{above}\n\n{below}".split("\n")
    path.write_text("\n".join(lines))
    try:
        built = cca_decks.build()
    except cca_decks.CardError as error:
        (line,) = [p.line for p in error.problems if p.severity == "error" and "`---`" in p.message]
        path.write_text("\n".join([*lines[: line - 1], "---", *lines[line - 1 :]]))
        built = cca_decks.build()
    assert len(built.withdrawn) == (edit == "delete")


def test_cards_may_be_joined_on_purpose(project):
    terms = "- **Sheet**: two sizes\n- **Reef**: flat"
    project.write("notes.md", f"## Bends\n\n{terms}\n\n## Why?\nSo.\n\n---\n\n- **Fid**: opens")
    cca_decks.build()
    project.edit("notes.md", "## Bends", "## Which bends?")
    assert len(cca_decks.build().withdrawn) == 2
    project.edit("notes.md", "---", "")
    assert len(cca_decks.build().withdrawn) == 1


def test_a_question_with_plain_options_is_one_under_any_numbered_line(project):
    question = "2. Which flies?\n   - Ant\n   - Bee\n\nAnswer: Bee"
    cards = project.read("notes.md", f"1. **Cow**: it moos\n\n{question}")
    assert [card.kind for card in cards] == ["fact", "question"]


def test_a_question_left_open_hides_no_card_below_it(project):
    cards = project.read("notes.md", "Question: Why?\n\n- **Fid**: opens\n\nA {{c1::bend}} joins.")
    assert [card.kind for card in cards] == ["fact", "cloze"]
