"""Cards without our labels, other tools' cards, and what is left over."""

import re

import pytest

import cca_decks

FACT = "| Knot | Use |\n|-|-|\n| Bowline | A loop |\n\n"


def read(project, sheet):
    """Each card's sides, of a sheet that gets no warning."""
    deck = cca_decks.load(project.write("s.md", sheet.encode()), sort_by="exam")
    assert deck.warnings == ()
    return [(card.prompt, card.answer) for card in deck.cards]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("<details>\n<summary>Which knot?</summary><br><b>\nA bend.\n</b></details>", [("Which knot?", "<b>\nA bend.\n</b>")]),
        ("<details><summary><b>Is it one?</b></summary>\n\n## Yes\n\n- **a**: b\n</details>\n<details><summary>And two?</summary>No.</details>", [("Is it one?", "## Yes\n\n- **a**: b"), ("And two?", "No.")]),
        ("Q: q\nA: a\n\n<details><summary>And two?</summary>No.</details>", [("q", "a"), ("And two?", "No.")]),
        ("<details><summary>Chapter 1</summary>\n\n- **a**: b\n\n</details>", [("a", "b")]),
        ("### List files\n\n<details><summary>show</summary>\n\n```\nls\n```\n\n</details>", [("List files", "```\nls\n```")]),
        ("### Sum it\n<details><summary>Answer: 42</summary>\nAs 6 by 7.\n</details>", [("Sum it", "42\n\nAs 6 by 7.")]),
        ("## Knots\n<details><summary>Show</summary>\n\n### One?\nYes.\n### Two?\nNo.\n## End\n</details>", [("One?", "Yes."), ("Two?", "No.")]),
        ("### Prints?\n```\nf()\n```\n<details><summary>Answer</summary>\n\n#### So\n3\n</details>", [("Prints?\n\n```\nf()\n```", "#### So\n3")]),
        ("### Why?\nSo.\n\n<details><summary>Longer answer</summary>\nMore.\n</details>", [("Why?", "So.\n\n\nMore.")]),
        ("**Question**:\n- One?\n- Two?\n\n<details><summary>Answer:</summary>\n\nBoth.\n\n</details>\n<p>top</p>", [("- One?\n- Two?", "Both.")]),
        ("Name it.\n<details><summary>Answer</summary>It.</details>\n\nAnd this.\n<details><summary>Answer</summary>That.</details>", [("Name it.", "It."), ("And this.", "That.")]),
        ("**One?**\n\nYes.\n\nReally.\n\n**Two?**\nNo.\n\n**Three?** Maybe.", [("One?", "Yes.\n\nReally."), ("Two?", "No."), ("Three?", "Maybe.")]),
        ("**Q1. One?**\nYes.\n\n**Q2: Name two.**\n\nTwo.", [("One?", "Yes."), ("Name two.", "Two.")]),
        ("# Glossaire\n## Nœud\nUne boucle.", [("Nœud", "Une boucle.")]),
        ("## Glossar\n### Knoten\nEine Schlinge.", [("Knoten", "Eine Schlinge.")]),
        ("**Which?**\n\nThis.\n\n---\n- **a**: b", [("Which?", "This."), ("a", "b")]),
        ("1) One?\n\n  * Yes\n\n2) Two?\n   No.\n3) **Three?**\n   - Maybe", [("One?", "  * Yes"), ("Two?", "No."), ("Three?", "- Maybe")]),
        ("One?\nAnswer: Yes.\n\nTwo?\nAnswer: No.", [("One?", "Yes."), ("Two?", "No.")]),
        ("**Frage:** Eins?\n**Antwort:** Ja.\n\nFrage: Zwei\nAntwort: Nein.", [("Eins?", "Ja."), ("Zwei", "Nein.")]),
        ("---\nprompts: [h2]\n---\n## A?\na\n## B?\nb\n## C?\nc\n## Name the last letter\nz\n## Sources\n<!-- skip: true -->\nMe.", [("A?", "a"), ("B?", "b"), ("C?", "c"), ("Name the last letter", "z")]),
        ("## How?\nSo.\n### Step 1\nFill.\n### Step 2\nBoil.\n## Next\nProse.", [("How?", "So.\n### Step 1\nFill.\n### Step 2\nBoil.")]),
        ("## How?\n### Step 1\nFill.", [("How?", "### Step 1\nFill.")]),
        ("## How?\nSo.\n### And why?\nAs.", [("How?", "So."), ("And why?", "As.")]),
        ("## How?\nSo.\n### Terms\n- **a**: b", [("How?", "So."), ("a", "b")]),
        ("# What is tea?\nA drink.\n## History\nLong.", [("What is tea?", "A drink.")]),
        ("Q: Steps\nA:\n1. Fill\n2. Boil\nQ: Parts\nA:\n- lid", [("Steps", "1. Fill\n2. Boil"), ("Parts", "- lid")]),
        ("1. Name it.\n```\nx\n```\nAntwort: It.\n\n2. Prose.\n\nMore.", [("Name it.\n\n```\nx\n```", "It.")]),
        ("### Why?\nReason: it is.", [("Why?", "Reason: it is.")]),
        ("The {{c1::steps}}:\n- fill\n- boil\n\nProse.", [("The {{c1::steps}}:\n\n- fill\n- boil", "")]),
        ("The {{c1::steps}}:\n- {{c1::fill}}", [("The {{c1::steps}}:", ""), ("{{c1::fill}}", "")]),
        ("Complete:\n\n```sql\nSELECT a {{c1::FROM}} b\n```", [("Complete:\n\n```sql\nSELECT a {{c1::FROM}} b\n```", "")]),
        ("## SQL\n```\n{{c1::FROM}} b\n```", [("```\n{{c1::FROM}} b\n```", "")]),
        ("Q: Syntax?\nA: So:\n```\n{{c1::x}}\n```", [("Syntax?", "So:\n```\n{{c1::x}}\n```")]),
        ("### Question 1\nAt sea.\n\nWhich knot\n\n**Answer:** A bend.", [("At sea.\n\nWhich knot", "A bend.")]),
        ("## Question 1\nName it.\n## Answer 1\nA bend.\n## Frage 2\nUnd?\n## Antwort\nSo.", [("Name it.", "A bend."), ("Und?", "So.")]),
        ("---\nprompts: [numbered]\n---\nQ1. One?\nYes.\n\nQ2. Two?\n\nNo.\n\nQ3. Three?\n- Maybe", [("One?", "Yes."), ("Two?", "No."), ("Three?", "- Maybe")]),
        ("1. One? **Answer:** Yes.\n2. **Q:** Two? **A:** No.", [("One?", "Yes."), ("Two?", "No.")]),
        ("> [!question]- Which knot?\n> A bend.", [("Which knot?", "A bend.")]),
        ("> [!question]- Ready?\n> Q: One\n> A: Yes.", [("One", "Yes.")]),
        ("> [!faq] Knots\n> - **a**: b", [("a", "b")]),
        ("### Precision and recall?\nP: found\nR: right", [("Precision and recall?", "P: found\nR: right")]),
        ("### Was?\nDas.\n\n### Antwort\nSo.", [("Was?", "Das.")]),
        ("### Which?\n- Abs\n\n### Back\n- **Lats**: pull", [("Which?", "- Abs"), ("Lats", "pull")]),
        ("<details><summary>Which label?</summary>\n\nQ: this one\n</details>", [("Which label?", "Q: this one")]),
        ("## Question 1\n\nA storm.\n\n**What now?**\n\nReef.", [("A storm.\n\n**What now?**", "Reef.")]),
        ("## Front\nAhead.\n\n- **a**: b\n## Back\nBehind.\n\n- **c**: d", [("a", "b"), ("c", "d")]),
        ("### Q1: Name it\nA bend.\n\n**Why so?**\n\nIt joins.", [("Name it", "A bend.\n\n**Why so?**\n\nIt joins.")]),
        ("## 1. A?\na\n## 2. B?\nb\n## 3. C?\nc\n## 4. Terms\n- **d**: e", [("1\\. A?", "a"), ("2\\. B?", "b"), ("3\\. C?", "c"), ("d", "e")]),
        ("---\nprompts: [h2]\n---\n# Glossary\n## Bend\nIs: a\n\nUse: b\n\nRisk: c\n## Loop\nKind: d\n\nSize: e\n\nAge: f", [("Bend", "Is: a\n\nUse: b\n\nRisk: c"), ("Loop", "Kind: d\n\nSize: e\n\nAge: f")]),
        ("# Front\nBowline\n# Back\nA loop", [("Bowline", "A loop")]),
        ("## Front\n- **Chest**: pushes\n## Back\n- **Lats**: pull", [("Chest", "pushes"), ("Lats", "pull")]),
        ("## Bowline\n\n**Answer:** A loop", [("Bowline", "A loop")]),
        ("### Prints?\n```\nf()\n```\n#### Answer\n3", [("Prints?\n\n```\nf()\n```", "3")]),
        ("### Which knot?&#x20;\n\nA bend.", [("Which knot?&#x20;", "A bend.")]),
        ("---\nquestion: Largest?\n---\nJupiter.", [("Largest?", "Jupiter.")]),
    ],
)  # fmt: skip
def test_forms_and_their_extent(project, sheet, expected):
    assert read(project, sheet) == expected


@pytest.mark.parametrize("label", ["Why", "Explanation", "Rationale", "Reason"])
def test_why_has_the_same_labels_on_every_kind_of_card(project, label):
    why = f"\n\n**{label}:** One.\n\nTwo.\n\n---\n"
    sheet = f"Q: q\nA: a{why}A {{{{c1::b}}}}{why}1. Which?\nA) a\nB) b\n\nAnswer: A{why}"
    assert [card.why for card in project.read("s.md", sheet)] == ["One.\n\nTwo."] * 3


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("cheese::fromage\n<!--SR:!2025-01-01,3,250-->\nbread :: pain", [("cheese", "fromage"), ("bread", "pain")]),
        ("- What is std::map?::A Tree::Map ^a1b2", [("What is std::map?", "A Tree::Map")]),
        ("Use std::vector, or `a::b`.\n\n%%hidden::card\n\nmore::here%%\n<!--old::card <!--SR:x--> -->\n\nq;;a", [("q", "a")]),
        ("## Part\nOne\ntwo\n?\n- a::b\n```\nx\n\ny\n```\n<!--SR:!x-->\n\nProse.", [("One\ntwo", "- a::b\n```\nx\n\ny\n```")]),
        ("## Bowline\n?\nA loop", [("Bowline", "A loop")]),
        ("a;;b\nc;;d\ne;;f\ng::h", [("a", "b"), ("c", "d"), ("e", "f"), ("g", "h")]),
        ("Sum\n?\n$$\na::b\n$$\n\n`a\nb`\n\nc::d", [("Sum", "$$\na::b\n$$"), ("c", "d")]),
        ("Show it::\n```\nx\n```", [("Show it", "```\nx\n```")]),
        ("[[Paris]] or [[Rome|the city]]?::See [[Italy#Cities]], ==here==", [("Paris or the city?", "See Italy > Cities, <mark>here</mark>")]),
        ("Safe\n?\n> [!warning] Hot\n> Wait.", [("Safe", "> **Hot**  \n> Wait.")]),
        ("#flashcards/food egg::oeuf\n> [!sr|card-metadata]\n> <!--SR:!x-->", [("egg", "oeuf")]),
        ("A ==b== and ==c==^[hint], if `x ==y== z`.", [("A {{c1::b}} and {{c2::c::hint}}, if `x ==y== z`.", "")]),
        ("==a==[^1] ==b==[^2] ==c==[^1]", [("{{c1::a}} {{c2::b}} {{c1::c}}", "")]),
        ("An {{c1::Anki}} one\n\nQ: Scope?\nA: Foo::bar", [("An {{c1::Anki}} one", ""), ("Scope?", "Foo::bar")]),
    ],
)  # fmt: skip
@pytest.mark.parametrize("tag", ["#flashcards\n\n", "---\ntags: [x, flashcards/french]\n---\n"])
def test_obsidian_cards(project, tag, note, expected):
    assert read(project, tag + note) == expected


def test_obsidian_cards_may_be_asked_both_ways(project):
    cards = project.read("s.md", "#flashcards\na:::b\n\nc\n??\nd\n\ne::f")
    assert [(card.answer, card.reverse) for card in cards] == [
        ("b", True),
        ("d", True),
        ("f", False),
    ]


def test_an_untagged_note_is_prose(project):
    assert read(project, "Tag it `#flashcards`. Foo::bar is ==new==.\n\nQ: q\nA: [[a]]") == [
        ("q", "[[a]]")
    ]


def test_hashcards(project):
    sheet = (
        '---\nname = "Plants"\n---\n\nQ: Gas in?\nA: CO2.\nC: [Oxygen] out, \\[so\\] `a[0]` $b[1]$.\n'
        "C:\nA [line](https://a.b).\n\n— [Book] [6]\n\n---\n\nQ: Drive?\nA: This:\nC: the system's"
    )
    assert read(project, sheet) == [
        ("Gas in?", "CO2."),
        ("{{c1::Oxygen}} out, [so] `a`{{c2::`0`}} $b{{c3::1}}$.", ""),
        ("A [line](https://a.b).\n\n— {{c1::Book}} {{c2::6}}", ""),
        ("Drive?", "This:\nC: the system's"),
    ]
    deck = cca_decks.load(project.write("s.md", sheet.encode()), sort_by="files")
    assert {card.deck for card in deck.cards} == {"Plants"}


@pytest.mark.parametrize(
    "layout",
    [
        "| No. | Question |\n|-|-|\n| 1 | [What rises?](#q1) |",
        "## Score sheet\n\n| Part | Score |\n|-|-|\n| Doughs | __ / 1 |",
        "| Topic | Done |\n|-|-|\n| Doughs | [ ] |",
        "## Links\n\n- **Flour**: [a guide](https://a.b)",
        "- **Part 1**: [Doughs](doughs.md)",
        "## Contents\n\n1. [What rises?](#q1)\n2. [Why?](#q2)\n\nRead on.",
        "## To do\n\n- [x] **Buy**: flour\n- [ ] Bake",
        "Ask yourself:\n\n1. Why knead?\n2. Why wait?\n\nThen go on.",
        "Is it hard? No. It takes time.\n\nMost of it is waiting.",
    ],
)
def test_layout_and_prose_make_no_card_and_no_warning(project, layout):
    assert len(read(project, FACT + layout)) == 1


@pytest.mark.parametrize(
    ("left", "message"),
    [
        ("Which knot joins ropes?\nThe bend.", "this question made no card"),
        ("Which knot?::The bend", "tag the note `#flashcards`"),
        ("## The {{c1::bend}}", "this cloze is in no card"),
        ("A) Bend\nB) Hitch", "these options are in no card"),
        ("- [x] Bend\n- [ ] Hitch", "these ticked options made no card"),
        ("- [x] Bend\n  or so\n\n```\nx\n```\n\n- [ ] Hitch", "these ticked options made no card"),
        ("Antwort: Der Schotstek", "has no `Q:` above it"),
    ],
)
def test_one_card_does_not_silence_what_is_left(project, left, message):
    ((line, found),) = project.warnings("s.md", FACT + left)
    assert (line, message in found) == (5, True)
    assert (
        project.warnings("s.md", f"{FACT}## Off\n<!-- skip: true -->\n\n{left.lstrip('# ')}") == []
    )
    assert project.warnings("s.md", f"{FACT}<!--\n\n{left}\n-->") == []


def test_what_a_bank_leaves(project):
    bank = "- front: a\n  back: b\n  scan: knot.png\n  follow_up:\n    front: c\n    back: d\n"
    assert [line for line, _ in project.warnings("b.yaml", bank)] == [3, 5]
    assert (
        project.warnings("b.json", '[{"front": "a", "back": "x.png"}, {"front": "b", "back": "c"}]')
        == []
    )


@pytest.mark.parametrize(
    "sheet",
    [
        "## 2.5 liters fill what?\nA jug.",
        "## 3. Name the jug\n<details><summary>Answer</summary>Jo.</details>",
        "# Glossary\n## 404 Not Found\nIt is gone.",
        "**2.5 liters fill what?**\nA jug.",
    ],
)
def test_a_number_in_a_prompt_does_not_sort_an_own_deck(project, sheet):
    (card,) = cca_decks.load(project.write("s.md", sheet), sort_by="files").cards
    assert (card.prompt[0].isdigit(), card.domain, card.tasks) == (True, "", ())


@pytest.mark.parametrize("question", ["**Which kinds?**\n\n", "1. Which kinds?\n\n"])
@pytest.mark.parametrize("answer", ["- **a**: b\n- **c**: d", "|x|y|\n|-|-|\n|a|b|\n|c|d|"])
def test_cards_inside_an_answer_get_one_warning_at_the_question(project, question, answer):
    sheet = f"# Knots\n\n{question}{answer}"
    assert len(project.read("s.md", sheet)) == 3
    ((line, message),) = project.warnings("s.md", sheet)
    assert (line, "also cards of their own" in message) == (3, True)


KNOTS = ["Bowline", "Hitch", "Bend", "Reef", "Prusik", "Alpine"]
TERMS = "prompts: [terms]"
ENTRIES = {  # each with what it needs besides a glossary
    "**{}**: {}\n\n": "",
    "**{}:** {}\n": "",
    "**{}**\n\n{}\n\n": TERMS,
    "- {} — {}\n": TERMS,
    "{}: {}\n": TERMS,
    "## {}\n\n{}\n\n": "",
    "<details><summary>{}</summary>{}</details>\n\n": "",
}


def entries(form):
    return "".join(form.format(knot, f"It is knot {n} of the six.") for n, knot in enumerate(KNOTS))


@pytest.mark.parametrize("form", ENTRIES)
def test_a_glossarys_entries_may_take_any_form(project, form):
    expected = [(knot, f"It is knot {n} of the six.") for n, knot in enumerate(KNOTS)]
    assert read(project, f"---\ntitle: Glossary\n{ENTRIES[form]}\n---\n{entries(form)}") == expected


def test_under_a_term_on_its_own_line_a_label_is_part_of_the_entry(project):
    sheet = "# Glossary\n\n## Loops\n\n" + entries("**{}**\n\n{}\n\n**Use:** Any.\n\n")
    cards = read(project, f"---\nprompts: [bold]\n---\n{sheet}")
    assert [(prompt, answer[-13:]) for prompt, answer in cards] == [
        (knot, "**Use:** Any.") for knot in KNOTS
    ]


@pytest.mark.parametrize("form", [*ENTRIES, "What is a {}?\n{}\n\n"])
def test_a_sheet_of_short_entries_is_read_after_the_lines_that_its_warning_gives(project, form):
    ((_, warning),) = project.warnings("s.md", f"{entries(form)}\n# More\n\nQ: q\nA: a")
    assert len(cca_decks.load().cards) == 1
    lines = "\n".join(re.findall("`([^`]+)`", warning.partition("or else")[0]))
    assert "glossary: true" in lines
    assert len(read(project, f"---\n{lines}\n---\n{entries(form)}\n# More\n\nQ: q\nA: a")) == 7


@pytest.mark.parametrize(
    ("name", "sheet"),
    [
        ("s.md", entries("## {}\n\n" + "{} " + "And so on. " * 30 + "\n\n")),
        ("s.md", "".join(f"## Slide {n}\n\nA picture.\n\n" for n in range(9))),
        ("README.md", entries("## {}\n\n{}\n\n")),
    ],
)
def test_other_prose_is_no_glossary(project, name, sheet):
    assert "no cards were found" in project.errors(name, sheet)[0][1]


@pytest.mark.parametrize(
    ("sheet", "line", "message"),
    [
        (entries("### Is it a {}?\n- Yes\n- No (*)\n- Both\n- {}\n\n"), 1, "look like options"),
        (entries("## {}\n\n| No. | Option |\n|-|-|\n| A | Yes |\n| B | {} |\n\n"), 6, "only the label"),
        (FACT + "Knots hold. " * 200, 1, "most of this file is in no card"),
        ("## 1. A?\na\n## 2. B?\nb\n## 3. Cleat:\nc\n## Notes\nn\n## 4. D?\nd", 5, "others of its series"),
    ],
)  # fmt: skip
def test_a_form_that_is_not_known_gets_a_warning(project, sheet, line, message):
    ((found_line, found),) = project.warnings("s.md", sheet)
    assert (found_line, message in found) == (line, True)


def test_skipped_prose_and_other_lists_get_no_warning(project):
    series = "1. A?\n   a\n2. B?\n   b\n3. C?\n   c\n\n"
    assert len(read(project, series + "## Steps\n\n1. a\n2. b\n3. c\n4. d\n")) == 3
    assert (
        len(read(project, f"{FACT}## Notes\n<!-- skip: true -->\n\n" + "Knots hold. " * 200)) == 1
    )


def test_a_list_of_answers_apart_from_its_questions_gets_a_warning(project):
    sheet = f"{FACT}1. Which?\n2. Why?\n\n## Answers\n\n1. A bend.\n2. It holds."
    assert [line for line, _ in project.warnings("s.md", sheet)] == [8]


@pytest.mark.parametrize(
    "sheet",
    [
        "## Question 1\nOne\n## Question 2\nTwo\n## Answer 1\nYes\n## Answer 2\nNo",
        "## Frage 1\nEins\n## Frage 2\nZwei\n## Antworten\nJa, nein",
        "Q1. One?\n(1 mark)\n\nQ2. Two?\n(2 marks)\n\nQ3. Three?\n(3 marks)",
    ],
)
def test_what_is_not_a_questions_own_answer_makes_no_card(project, sheet):
    assert len(project.read("s.md", FACT + sheet)) == 1


def test_no_entry_of_a_glossary_is_lost_or_joins_another(project):
    lines = "**Bend**: Two\nropes.\n**Reef**: A sail.\n\nNo.8: A stopper.\n\nNet 2.0: A mesh.\n\n"
    heading = "## Loop\nIt holds.\n\n**Fixed**: a.\n\n**Running**: b.\n\n**Double**: c.\n"
    prompts = [
        prompt for prompt, _ in read(project, f"---\n{TERMS}\n---\n# Glossary\n\n{lines}{heading}")
    ]
    assert prompts == ["Bend", "Reef", "No.8", "Net 2.0", "Loop"]


def test_sections_with_the_same_terms_get_no_warning(project):
    assert len(read(project, entries("## {}\n\n- **Use**: {}\n- **Risk**: none\n\n"))) == 12


@pytest.mark.parametrize(
    "more", ["Long Name — {}\n\n- a\n- b", "{}\n\n<details><summary>Example</summary>So</details>"]
)
def test_a_glossary_of_headings_keeps_them_as_its_prompts(project, more):
    sheet = "# Glossary\n\n" + "".join(f"## {k}\n{k} {more.format('it holds')}\n\n" for k in KNOTS)
    assert [card.prompt for card in project.read("s.md", sheet)] == KNOTS


def test_a_minus_sign_is_no_dash(project):
    cards = read(
        project,
        f"---\nglossary: true\n{TERMS}\n---\n" + "".join(f"**{knot}** -4 kN\n\n" for knot in KNOTS),
    )
    assert {answer for _, answer in cards} == {"-4 kN"}


HIDDEN = "<details><summary>Answer</summary>\n\n{}\n\n</details>\n\n"


def sides(project, sheet):
    return [(card.prompt, card.answer) for card in project.read("s.md", sheet)]


@pytest.mark.parametrize("top", ["## Name the loop\n\n", "## Knots\n\nName the loop.\n\n"])
@pytest.mark.parametrize(
    "below",
    [
        "Name the bend.\n\n" + HIDDEN.format("Sheet"),
        "**Which bend?**\n\n" + HIDDEN.format("Sheet"),
        "2. Which bend?\n\n" + HIDDEN.format("Sheet"),
        "<details><summary>Which bend?</summary>Sheet</details>",
        "Q: Which bend?\nA: Sheet",
        "The {{c1::sheet}} bend",
        "2. Which bend?\nA) Sheet\nB) Zeppelin\n\nAnswer: A",
    ],
)
def test_a_heading_over_a_hidden_answer_does_not_depend_on_the_card_below(project, top, below):
    first = top + HIDDEN.format("Bowline")
    (alone,) = sides(project, first)
    both = sides(project, first + below)
    assert (alone in both, len(both)) == (True, 2)


@pytest.mark.parametrize("form", ["**{}**\n\n", "1. {}\n\n"])
@pytest.mark.parametrize("above", ["", "To stretch it.\n\n"])
def test_a_prompt_does_not_depend_on_whether_the_one_above_is_answered(project, form, above):
    sheet = f"{form.format('Why knead?')}{above}{form.format('Why wait?')}To let it rise."
    assert sides(project, sheet)[-1] == ("Why wait?", "To let it rise.")
    assert len(project.warnings("s.md", sheet)) == (not above)


@pytest.mark.parametrize("above", ["", "Prose.\n\n", "1. Why salt?\n\n", "1. Why?\n   So.\n\n"])
def test_bare_questions_that_touch_are_one_list_whatever_is_above(project, above):
    sheet = f"{FACT}{above}2. Why knead?\n3. Why wait?\n\nThen go on."
    assert "Why wait?" not in dict(sides(project, sheet))


@pytest.mark.parametrize("form", ["**{}**\n\n", "1. {}\n\n", "{}\n"])
def test_a_hidden_answer_does_not_put_the_card_above_it_on_a_headings_front(project, form):
    answer = "Answer: A bowline.\n\n" if form == "{}\n" else "A bowline.\n\n"
    first = f"## Knots\n\n{form.format('Which loop?')}{answer}"
    second = form.format("Which bend?") + HIDDEN.format("Sheet")
    both = sides(project, first + second)
    assert both == sides(project, first) + sides(project, f"## Knots\n\n{second}")


@pytest.mark.parametrize("first", ["", "1. Why knead?\n", "1. Why knead?\n   To stretch it.\n"])
def test_prose_after_a_tight_list_answers_its_last_item_only_if_declared(project, first):
    sheet = f"{FACT}0. Why salt?\n{first}2. Why wait?\n\nTo let it rise."
    assert "Why wait?" not in dict(sides(project, sheet))
    declared = sides(project, f"---\nprompts: [numbered]\n---\n{sheet}")
    assert declared[-1] == ("Why wait?", "To let it rise.")


@pytest.mark.parametrize("lead", ["Knots:", "**Knots**"])
def test_numbered_terms_outlive_the_first_of_their_list(project, lead):
    terms = [f"{n}. **Knot {n}**: it holds {n}\n" for n in range(1, 4)]
    whole = sides(project, f"{lead}\n{''.join(terms)}")
    assert (len(whole), sides(project, f"{lead}\n{''.join(terms[1:])}")) == (3, whole[1:])


def test_a_numbered_answer_ends_at_a_later_number_though_one_was_deleted(project):
    assert sides(project, "1. Why?\n\nSo.\n\n3. Prose.\n\nMore.") == [("Why?", "So.")]


@pytest.mark.parametrize(("summary", "cards"), [("Stuck?", 1), ("Why?", 1), ("TCP?", 2)])
def test_a_summary_that_asks_is_a_prompt_unless_it_offers_a_hint(project, summary, cards):
    sheet = f"Q: q\nA: a\n\n<details><summary>{summary}</summary>So.</details>"
    assert len(sides(project, sheet)) == cards


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (f"## Knots\n\nName it. <!-- id: it -->\n\n{HIDDEN.format('Reef')}", [("it", "Name it.")]),
        ("## Question 1 <!-- id: it -->\nName it.\n## Answer\nSo:\n- **a**: b", [("it", "Name it."), ("", "a")]),
        ("## Question 1 <!-- id: it -->\nName it.\n\nA: So:\n- **a**: b", [("it", "Name it."), ("", "a")]),
    ],
)  # fmt: skip
def test_an_id_is_one_cards(project, sheet, expected):
    assert [(card.id, card.prompt) for card in project.read("s.md", sheet)] == expected
