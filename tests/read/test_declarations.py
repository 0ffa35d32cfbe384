"""What a sheet declares, the warnings that ask for it, and the roles that its lines get."""

import re

import pytest
from project import key_of

import cca_decks
from cca_decks.model import Blueprint, Source
from cca_decks.read.place.outline import OwnPlacer
from cca_decks.read.readers import read_file

OPTIONS = "A) Ant\nB) Bee\nC) Cow\n"
THREE = ["Which knot joins?", "Which knot slips?", "Which knot jams?", "Name the knot for a loop."]


def prompts(cards):
    return [card.prompt for card in cards]


def pasted(warning, sheet):
    """The sheet under the first declaration that the warning gives."""
    return "---\n{}\n---\n{}".format(re.search("`((?:prompts|keys): [^`]+)`", warning)[1], sheet)


@pytest.mark.parametrize(
    "form",
    [
        "## {}\n\nA bend.\n\n",
        "**{}**\n\nA bend.\n\n",
        "1. {}\n   - A bend.\n\n",
        "<details><summary>{}</summary>A bend.</details>\n\n",
        "## {}\n\n- [x] A bend\n- [ ] A hitch\n\n",
    ],
)
def test_a_line_that_does_not_ask_is_a_prompt_only_if_declared(project, form):
    sheet = "".join(map(form.format, THREE))
    assert prompts(project.read("s.md", sheet)) == THREE[:3]
    ((_, warning),) = project.warnings("s.md", sheet)
    assert project.warnings("s.md", pasted(warning, sheet)) == []
    assert prompts(cca_decks.load().cards) == THREE


@pytest.mark.parametrize("prompt", ["Bowline", "Name it:", "他是谁", "Name the knot for a loop."])
@pytest.mark.parametrize(
    ("kind", "form"),
    [("h2", "## {}\n"), ("numbered", "1. {}\n\n"), ("details", "<details><summary>{}</summary>")],
)
def test_a_declared_line_is_a_prompt_however_it_is_worded(project, kind, form, prompt):
    end = "</details>" if kind == "details" else ""
    sheet = f"---\nprompts: [{kind}]\n---\n{form.format(prompt)}A loop.{end}"
    assert prompts(project.read("s.md", sheet.encode())) == [prompt]


@pytest.mark.parametrize(("kinds", "cards"), [("h2", ["Bends"]), ("h2, terms", ["Bends", "Sheet"])])
def test_terms_under_a_declared_heading_are_its_answer_unless_declared_too(project, kinds, cards):
    sheet = f"---\nprompts: [{kinds}]\n---\n## Bends\nThey join.\n\n- **Sheet**: two sizes"
    assert prompts(project.read("s.md", sheet)) == cards


def test_an_empty_declaration_says_that_there_are_none(project):
    sheet = "".join(f"## {prompt}\n\nA bend.\n\n" for prompt in THREE)
    assert project.warnings("s.md", f"---\nprompts: []\n---\n{sheet}") == []
    glossary = "# Glossary\n\n## Bend\n\nIt joins.\n\nQ: q\nA: a"
    assert prompts(project.read("s.md", f"---\nglossary: false\n---\n{glossary}")) == ["q"]


def test_a_section_declares_for_itself_and_those_under_it(project):
    one = "### Name the {0} knot here\nA bend.\n\n### Which is {0}?\nA) Ant\nB) **Bee**\n\n"
    sheet = f"## One\n<!-- prompts: [h3], keys: marked -->\n\n{one.format('first')}"
    rest = "## Two\n\n### Name the second knot here\nA bend.\n\n## Terms <!-- glossary: true -->\n"
    cards = project.read("s.md", f"{sheet}{rest}\n**Reef**: flat.\n")
    assert prompts(cards) == ["Name the first knot here", "Reef", "Which is first?"]
    assert key_of(cards[-1]) == ["Bee"]


@pytest.mark.parametrize(
    ("sheet", "line", "message"),
    [
        ("## 何？\n- What\n" + "".join(f"## {word}\n- A sail\n" for word in ("Jib", "Main", "Gaff", "Lug")), 3, "`prompts: [h2]`"),
        ("Q: q\nA: a\n" + "".join(f"### {word}\n" + "It is a sail. " * 60 + "\n" for word in ("Jib", "Main", "Lug")), 1, "`prompts: [h3]`"),
        ("".join(f"{n}. Why {n}?\n   So.\n\n" for n in "12") + "3. Say what this prints:\n\n   It prints 3.", 7, "`prompts: [numbered]`"),
        ("".join(f"### Why {n}?\nSo.\n" for n in "123") + "## Study tips\n- **Rest**: often", 8, "only instructs"),
        ("### Which?\n- [x] a\n- [ ] b\n\n<details>\n<summary>Which knot?</summary>\n\nA bend.\n</details>", 6, "part of the question above"),
        ("Text.\n\n<!-- prompts: [bold] -->\nMore.\n\nQ: q\nA: a", 3, "put it under a heading"),
        ("".join(f"### {n}. Why {n}?\nSo.\n" for n in range(1, 4)) + "### 4. Explain it.\n- **a**: b", 7, "`prompts: [h3]`"),
        ("## Loops\n**Questions**:\n- Why?\n\n<details><summary>Answer</summary>\n\n#### Why?\nSo.\n\n</details>", 2, "cards of their own"),
        ("### Q1. One?\n- [x] a\n- [ ] b\n\n### Q2. Two?\n- [ ] a\n- [ ] b", 5, "have no key"),
        ("# Glossary\n" + "".join(f"\n**{term}**: a.\n\n**Example:** b.\n" for term in "XYZ"), 5, "'Example'"),
        ("# Glossary\n## Knots\nBend — joins\nHitch — ties\nLoop — holds", 3, "`prompts: [terms]`"),
        ("# Glossary\n**Bow**: front\n\nStern: back\n\n**Keel**: spine", 4, "`prompts: [terms]`"),
        ("# Glossary\n**Bow**: front\nStern — back\n**Keel**: spine", 3, "`prompts: [terms]`"),
        ("| A | B |\n|-|-|\n| a | b |\n| c | d |\n| e | [f](f.md) |", 5, "only a link"),
        ("".join(f"**{n}. Which?**\n\n- Ant\n- **Bee**\n\n" for n in "12"), 1, "`keys: marked`"),
        ("Q: One\nA: Yes.\n\nAnd two?\nAnswer: No.", 4, "part of the answer above"),
        ("## One?\nYes.\n\n1. ### Two?\n\n   No.\n\n2. ### Three?\n\n   No.", 4, "part of the answer above"),
        ("Q: One\nA: Yes.\n\n> ### **Two?**\n> No.", 4, "part of the answer above"),
        ("1. Why?\n   So.\n2. Name it.\n   A bend.\n3. How?\n   Thus.", 3, "`prompts: [numbered]`"),
        ("Pick one.\n- [ ] a\n- [x] b\n\nWhich?\n- [x] c\n- [ ] d", 2, "`prompts: [boxes]`"),
        ("#flashcards\n\nq::![[Other note]]", 3, "embedded 'Other note'"),
    ],
)  # fmt: skip
def test_nothing_is_misread_in_silence(project, sheet, line, message):
    assert [at for at, said in project.warnings("s.md", sheet.encode()) if message in said] == [
        line
    ]


@pytest.mark.parametrize(("skip", "facts"), [("true", 0), ("false", 2)])
def test_an_exams_instructions_make_no_facts_without_a_word(project, skip, facts):
    table = "| Item | Value |\n|-|-|\n| Time | An hour |\n| Pass | 70% |\n\n"
    questions = "".join(f"{n}. Which is {n}?\n{OPTIONS}Answer: B\n\n" for n in range(1, 6))
    ((line, warning),) = project.warnings("s.md", f"# Mock\n\n{table}{questions}")
    assert (line, f"<!-- skip: {skip} -->" in warning) == (3, True)
    assert project.warnings("s.md", f"# Mock\n\n<!-- skip: {skip} -->\n{table}{questions}") == []
    assert len(cca_decks.load().cards) == 5 + facts


def test_a_label_that_recurs_in_a_glossary_is_no_forgotten_term(project):
    entries = "".join(f"\n**{term}**: a part.\n\nExample: a yacht's.\n" for term in ("Bow", "Keel"))
    assert project.warnings("glossary.md", entries.encode()) == []


def test_a_heading_in_a_list_is_a_card_once_the_answer_above_is_ended(project):
    listed = "1. ### Two?\n\n   No.\n\n2. ### Three?\n\n   ```md\n   - ### Four?\n   ```"
    sheet = f"## One?\nYes.\n\n- ### A title\n\n---\n\n{listed}"
    assert project.warnings("s.md", sheet.encode()) == []
    assert prompts(cca_decks.load().cards) == ["One?", "Two?", "Three?"]


def test_a_template_in_prose_may_be_skipped(project):
    template = "\n> Which is best?\n> A) [wrong]\n> B) [right]\n\n# Cards\n\nQ: q\nA: a"
    ((_, error),) = project.errors("s.md", f"# How\n{template}")
    assert "`<!-- skip: true -->` under its heading" in error
    assert len(project.read("s.md", f"# How\n<!-- skip: true -->\n{template}")) == 1


def test_a_file_of_keys_with_another_name_must_be_declared(project):
    project.write("solutions.md", "1. B\n")
    sheet = f"1. Which?\n{OPTIONS}"
    project.write("bees.md", sheet)
    with pytest.raises(cca_decks.CardError, match=r"`keys: solutions\.md`") as raised:
        cca_decks.load()
    project.write("bees.md", pasted(str(raised.value), sheet))
    deck = cca_decks.load()
    assert (key_of(deck.cards[0]), deck.warnings) == (["Bee"], ())


@pytest.mark.parametrize("name", ["gone.md", "../outside.md"])
def test_a_declared_file_of_keys_must_be_in_the_source(project, name):
    (project.folder / "outside.md").write_text("1. B\n")
    errors = project.errors("s.md", f"---\nkeys: {name}\n---\n1. Which?\n{OPTIONS}")
    assert "was not found in the source" in errors[0][1]


def test_a_list_in_a_stem_does_not_depend_on_the_question_above(project):
    third = f"3. Which come first?\n1. Eggs\n2. Grubs\n{OPTIONS}Answer: B\n"
    for above in "", f"1. Which?\n{OPTIONS}Answer: A\n\n":
        assert project.read("s.md", above + third)[-1].prompt.startswith("Which come first?\n1.")


def test_each_line_is_given_a_role(project):
    sheet = f"""---
tags: [a]
---
# Knots

Prose.

### Why?
So.

1. Which?
{OPTIONS}Answer: B

## Off
<!-- skip: true -->
- **a**: b

## More
Text.
A: lost
"""
    path = project.write("s.md", sheet)
    source = Source(path, path, project.lock, "s")
    spans = read_file(path, path.read_bytes(), source, OwnPlacer(Blueprint("s", "S"))).spans
    roles = {first: (last, role, detail) for first, last, role, detail in spans}
    assert roles[1] == (3, "prose", "front matter")
    assert 6 not in roles
    assert roles[8] == (9, "card", "heading")
    assert roles[11][1:] == ("card", "question, key B")
    assert roles[19][1] == "skipped"
    assert roles[23] == (23, "not read", "this answer has no `Q:` above it, so no card")
