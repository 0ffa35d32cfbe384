"""Practice questions written in Markdown."""

import pytest
from project import key_of

import cca_decks

OPTIONS = "A) Ant\nB) Bee\nC) Cow\n"
MARKED = "---\nkeys: marked\n---\n"


@pytest.mark.parametrize(
    "opening",
    ["### Q1. Which flies?\n", "**Q1.** Which flies?\n", "## Question 1\n\nWhich flies?\n\n",
     "1. Which flies?\n", "**1. Which flies?**\n\n", "### Which flies?\n\n", "Q: Which flies?\n",
     "**Question 1:** Which flies?\n", "Which flies?\n\n"],
)  # fmt: skip
@pytest.mark.parametrize(
    "options",
    [OPTIONS, "A. Ant\n\nB. Bee\n\nC. Cow\n", "- **A.** Ant\n- **C.** Cow\n- **B.** Bee\n",
     "   - a) Ant\n   - b) **Bee**\n   - c) Cow\n", "(A) Ant (B) Bee (C) Cow\n"],
)  # fmt: skip
def test_openings_and_options(project, opening, options):
    one = f"{opening}{options}\n**Answer:** B\n\n"
    cards = project.read("s.md", (one + one.replace("flies", "stings").replace("1", "2")).encode())
    assert [card.prompt for card in cards] == ["Which flies?", "Which stings?"]
    for card in cards:
        assert [(o.text, o.correct) for o in card.options] == [
            ("Ant", False),
            ("Bee", True),
            ("Cow", False),
        ]
        assert card.why == ""


@pytest.mark.parametrize(
    ("answer", "key", "why"),
    [
        ("**Answer:** B. It has wings.", ["Bee"], "It has wings."),
        ("**Answer: B** — It has wings.", ["Bee"], "It has wings."),
        ("✅ **Correct answer: B) Bee**\n\n**Explanation:** Wings.", ["Bee"], "Wings."),
        ("Answer: bee", ["Bee"], ""),
        ("A: B", ["Bee"], ""),
        ("> **Answer:** (b)\n> Wings.", ["Bee"], "Wings."),
        ("> **B.** A wing helps.", ["Bee"], "A wing helps."),
        ("<details>\n<summary>Answer</summary>\n\n**B — the flier.** Wings.\n</details>\n\nProse.", ["Bee"], "**the flier.** Wings."),
        ("<details><summary>Show</summary>The correct answer is <b>C</b>.</details>", ["Cow"], ""),
        ("#### Answer\n\nC\n\n#### Explanation\n\nMoo.", ["Cow"], "Moo."),
        ("Answer: A, C", ["Ant", "Cow"], ""),
        ("Answers: **A** and **C**. Legs.", ["Ant", "Cow"], "Legs."),
        ("Answer: AC", ["Ant", "Cow"], ""),
        ("Answer: A) Ant and C) Cow", ["Ant", "Cow"], ""),
        ("**Answer:**\n- A) Ant\n- C) Cow", ["Ant", "Cow"], ""),
        ("Answer: B\n\n- A) No wings.\n- C) Too heavy.", ["Bee"], "- A) No wings.\n- C) Too heavy."),
        ("## Answer key\n\n1. **B.** Wings.", ["Bee"], "Wings."),
        ("---\n## Answers\n\n| # | Answer | Why |\n|-|-|-|\n| Q1 | C | Moo. |", ["Cow"], "Moo."),
        ("**Answer key**\n\n1-B, 2-C", ["Bee"], ""),
        ("# Solutions\n\n### Q1\n\n**Answer:** C\n\nMoo.", ["Cow"], "Moo."),
        ("**Answer** B", ["Bee"], ""),
        ("**Answer:** **A** **C**", ["Ant", "Cow"], ""),
        ("**Answer:** A. Ant\nC. Cow", ["Ant", "Cow"], ""),
        ("> A) ❌ Crawls.\n> B) ✅ Flies.", ["Bee"], "A) ❌ Crawls.\nB) ✅ Flies."),
        ("Answer: B\n\n---\n\n**Explanation:** Wings.\n\n**Task:** 1.1", ["Bee"], "Wings."),
        ("## Answers\n\n| Q | My answer | Correct |\n|-|-|-|\n| 1 | A | B |", ["Bee"], ""),
        ("## Answers\n\n| Q | Ans | Q | Ans |\n|-|-|-|-|\n| 2 | A | 1 | C |", ["Cow"], ""),
        ("# Answers\n\n## Question 1\n**C.** Moo.", ["Cow"], "Moo."),
        ("## Key\n\n**Q1: B**\n- A) No.\n- B) Yes.", ["Bee"], "- A) No.\n- B) Yes."),
    ],
)  # fmt: skip
def test_where_the_key_may_be(project, answer, key, why):
    (card,) = project.read("s.md", f"### Q1. Which?\n{OPTIONS}\n{answer}\n".encode())
    assert (card.kind, key_of(card), card.why) == ("question", key, why)


@pytest.mark.parametrize(
    "marked",
    [
        "- [ ] A) Ant\n- [x] B) Bee",
        "A) Ant\nB) Bee ✅ It flies.",
        "A) Ant (incorrect)\nB) Bee (correct)",
        "- [ ] Ant\n- [x] Bee",
    ],
)
def test_a_mark_on_an_option_is_the_key_and_leaves_the_front(project, marked):
    (card,) = project.read("s.md", f"1. Which?\n{marked}\n")
    assert [(option.text, option.correct) for option in card.options] == [
        ("Ant", False),
        ("Bee", True),
    ]


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("", "no key was found"),
        ("## Answer key\n\n2. B", "no key was found"),
        ("Answer: D", "no such option"),
        ("Answer: A creature with wings", "not clear"),
        ("Answer: C is wrong, B is right", "not clear"),
        ("Answer: B, A is wrong", "not clear"),
        ("> A. Ant is tempting, but wrong. The answer is B.", "not clear"),
        ("> A) Small.\n> B) Flies.\n> C) Big.", "not clear"),
        ("Answer: A (small), C (big)", "second letter"),
        ("Correct: A\nCorrect: C", "disagree"),
        ("Answer: B or C", "one option `or` another"),
        ("Answer: B) Cow", "another option's text"),
        ("Answer: **A** (small) and **C** (big)", "second letter"),
        ("Answer:\n- A) no wings\n- B) yes", "not clear"),
        ("Answer: B\n\n## Answer key\n\n1. C", "disagree"),
        ("## Answer key\n\n1. B\n1. C", "numbers repeat"),
        ("".join(f"{letter}) x\n" for letter in "DEFGHIJK") + "Answer: B", "at most 10 options"),
        ("C) Cat\n\nAnswer: B", "fix the letters"),
    ],
)
def test_a_doubtful_key_is_an_error_and_never_a_fact_card(project, rest, message):
    ((line, found),) = project.errors("s.md", f"# Quiz\n\n### Q1. Which?\n{OPTIONS}{rest}\n")
    assert line == 3
    assert message in found


def test_each_key_serves_the_questions_above_it(project):
    quiz = (
        "## Quiz\n\n1. First{0}?\n"
        + OPTIONS
        + "\n2. Second{0}?\n"
        + OPTIONS
        + "\n### Answers\n\n{1}\n\n"
    )
    cards = project.read(
        "s.md", quiz.format("", "2. A\n1. B") + quiz.format(" again", "1. C\n2. B")
    )
    assert [key_of(card) for card in cards] == [["Bee"], ["Ant"], ["Cow"], ["Bee"]]


def test_a_stem_keeps_its_code_and_lists_and_loses_what_sorts_it(project):
    sheet = f"""## Scenario 2: A bakery

The oven is broken.

### Question 1 (Task 2.2)

**Domain:** 2

Given:
1. flour
2. water

```
A) not an option
B) nor this
```

What now?

{OPTIONS}
Answer: A

---

## More

**2. Support agent: Context Management & Reliability.** What then?
{OPTIONS}
Answer: B

## Terms

- **Ant**: small
"""
    first, second, term = project.read("s.md", sheet)
    assert first.prompt.startswith("Given:\n1. flour") and first.prompt.endswith("```\n\nWhat now?")
    assert (first.tasks, first.scenario, first.context) == (
        ("2.2",),
        "A bakery",
        "The oven is broken.",
    )
    assert (second.prompt, second.domain, second.context) == ("What then?", "5", "")
    assert term.kind == "fact"


@pytest.mark.parametrize(
    "stem",
    [
        "### Q1\nThe oven broke.\n\n**Question:** What now?\n",
        "## Question 1 of 60\nThe oven broke.\n### What now?\n",
        "**Scenario:** The oven broke.\n\n**Question:** What now?\n",
        "### 1. The oven broke\n1. It smoked\n2. It died\n\nWhat now?\n",
        "### Q1. The oven broke.\na. It smoked\nb. It died\n\nWhat now?\n### Options\n",
    ],
)
def test_all_that_a_question_depends_on_is_on_its_front(project, stem):
    cards = project.read("s.md", f"{stem}{OPTIONS}\nAnswer: B\n\n" * 2)
    for card in cards:
        front = f"{card.context} {card.prompt}".strip()
        assert (front[:14], front[-9:], card.why) == ("The oven broke", "What now?", "")
    assert len(cards) == 2


@pytest.mark.parametrize(
    "options",
    [
        "A) Ant\nB. Bee\nC) Cow\n",
        "A) Ant  B) Bee\nC) Cow\n",
        "A) Ant\n   Why: Crawls.\nB) Bee\n   Why: Flies.\nC) Cow\n   Why: Walks.\n",
    ],
)
def test_no_option_is_lost_to_its_layout(project, options):
    (card,) = project.read("s.md", f"1. Which?\n{options}Answer: B\n")
    assert ([option.text for option in card.options], card.why) == (["Ant", "Bee", "Cow"], "")


def test_nothing_vanishes_into_the_answer_above(project):
    sheet = f"Pick\n{OPTIONS}ANSWER: B\n\nNow pick\n{OPTIONS}ANSWER: C\n\nA {{{{c1::cloze}}}}.\n"
    assert [card.kind for card in project.read("s.md", sheet)] == ["cloze", "question", "question"]
    ((line, _),) = project.errors(
        "s.md", f"1. One is\n{OPTIONS}2. Two is\n{OPTIONS}## Answers\n1. B"
    )
    assert line == 5


def test_a_lettered_list_in_prose_is_no_question(project):
    (card,) = project.read("s.md", "1. Do these:\n   a) this\n   b) that\n\nQ: q\nA: a\n")
    assert card.prompt == "q"


def keys(cards):
    return [key for card in cards for key in key_of(card)]


@pytest.mark.parametrize(
    ("answer", "key", "why"),
    [
        ("#### Respuesta correcta: B", ["Bee"], ""),
        ("Die richtige Antwort ist B.", ["Bee"], ""),
        ("Oikea vastaus: C\n\nLehmä.", ["Cow"], "Lehmä."),
        ("答案：AC", ["Ant", "Cow"], ""),
        ("Resposta: A) Ant e C) Cow", ["Ant", "Cow"], ""),
        ("<details><summary>Svar</summary>\n<p>\n\n#### Svar: B\n\nVingar.\n\n</p>\n</details>", ["Bee"], "Vingar."),
        ("<details><summary>Show</summary>Bee</details>", ["Bee"], ""),
        ('??? question "Show"\n    The correct answer is **B**. Wings.', ["Bee"], "Wings."),
        ("**B**", ["Bee"], ""),
        ("Answer:\n**A**\n**C**", ["Ant", "Cow"], ""),
        ("Answer:\nAnt\nCow", ["Ant", "Cow"], ""),
        ("Answer: B\n- **Why:** Wings.", ["Bee"], "- **Why:** Wings."),
        ("<details><summary>Answer: B</summary>\n\nWings.\n</details>", ["Bee"], "Wings."),
        ("Answer: B\n\n```html\n<div>\n</div>\n```", ["Bee"], "```html\n<div>\n</div>\n```"),
        ("Answer: Bee, as it has wings", ["Bee"], "as it has wings"),
        ("## Full guide\n\n**Q1 Answer: B**\n\nWings.", ["Bee"], "Wings."),
        ("**Answers**\n\n1. **B** It flies.", ["Bee"], "It flies."),
        ("## Facit\n\n1. **C**", ["Cow"], ""),
        ("## Answers\n\n1. Cow", ["Cow"], ""),
        ("<details><summary>Answers</summary>\n\n1. B\n\n</details>", ["Bee"], ""),
        ("## Key\n\n| Q | A |\n|-|-|\n| 1 | B |\n\n## Worked\n\n**Q1 — flight: B**\n\nWings.", ["Bee"], "Wings."),
        ("## Key\n\n1. B\n\n## Explanations\n\n**Q1.** It has wings.", ["Bee"], "It has wings."),
        ("## My attempt\n\n1. A\n\n## Key\n\n1. B", ["Bee"], ""),
        ("Answer: B\n\n## Animals\n\n1. Cow", ["Bee"], ""),
        ("> Answer: B\n>\n> Not these:\n>\n> a) crawls\n> c) walks", ["Bee"], "Not these:\n\na) crawls\nc) walks"),
    ],
)  # fmt: skip
def test_any_text_tied_to_a_question_may_name_its_key(project, answer, key, why):
    sheet = f"### Q1. Which?\n{OPTIONS}\n{answer}\n"
    (card,) = project.read("s.md", sheet.encode())
    assert (key_of(card), card.why) == (key, why)
    assert project.warnings("s.md", sheet.encode()) == []


@pytest.mark.parametrize(
    "rest",
    [
        "Hint: B",
        "> A) True ✅\n> B) False\n> C) True ✅",
        "Your answer: A",
        "Falsch: A",
        "Väärin: A\nOikein: B",
        "Answer: Ant, or else Bee",
        "Cevap: **A** ve **C**",
        "Answer: A 2. Which next?\nA) x\nB) y\nAnswer: B",
        "## Hints\n\n1. B",
        "## Animals\n\n1. Cow",
        "## Answers\n\n1. B\n\n## Explanations\n\n1. **C.** Moo.",
        "| Q | Your answer |\n|-|-|\n| 1 | A |",
    ],
)
def test_no_key_is_guessed(project, rest):
    assert project.errors("s.md", f"### Q1. Which?\n{OPTIONS}\n{rest}\n".encode())[0][0] == 1


TWO_SETS = "".join(f"## Set {n}\n\n1. One {n}?\n{OPTIONS}\n2. Two {n}?\n{OPTIONS}\n" for n in "12")


@pytest.mark.parametrize(
    "title", ["### Set {}", "**Set {}**", "Set {}:", "## Answers to set {}", "## Set {} answers"]
)
@pytest.mark.parametrize(
    "entries", ["1. {}\n2. {}", "1-{}, 2-{}", "| Q | Key |\n|-|-|\n| 1 | {} |\n| 2 | {} |"]
)
def test_keys_find_their_set_by_its_title(project, title, entries):
    second = f"{title.format(2)}\n\n{entries.format('C', 'A')}\n\n"
    first = f"{title.format(1)}\n\n{entries.format('A', 'B')}\n\n"
    for both in second + first, first + second:
        cards = project.read("s.md", f"{TWO_SETS}## Answer key\n\n{both}")
        assert keys(cards) == ["Ant", "Bee", "Cow", "Ant"]
        assert {card.why for card in cards} == {""}


def test_keys_go_by_order_only_where_they_have_no_titles(project):
    untitled = f"{TWO_SETS}## Answers\n\n1. A\n2. B\n\n1. C\n2. A\n"
    assert keys(project.read("s.md", untitled)) == ["Ant", "Bee", "Cow", "Ant"]
    titled = f"{TWO_SETS}## Answers\n\n### Later\n1. A\n2. B\n\n### Earlier\n1. C\n2. A\n"
    assert all("ambiguous" in message for _, message in project.errors("s.md", titled))
    assert project.errors("s.md", f"## Set 1\n1. One?\n{OPTIONS}\n## Answers: set 2\n1. A\n")


def test_a_key_may_be_a_numbered_part_of_the_sheet(project):
    sheet = f"## Part 1: Questions\n1. One?\n{OPTIONS}\n## Part 2: Answers\n1. B\n"
    assert keys(project.read("s.md", sheet)) == ["Bee"]


def test_a_list_numbered_all_ones_is_counted(project):
    quiz = (
        "1. Cats bark.\n   - A) True\n   - B) False\n1. Dogs bark.\n   - A) True\n   - B) False\n"
    )
    cards = project.read("s.md", f"{quiz}\n## Answers\n\n1. False, they mew\n1. True\n")
    assert (keys(cards), cards[0].why) == (["False", "True"], "they mew")
    assert project.errors("s.md", f"{quiz}\n## Answers\n\n1. False\n1. True\n1. True\n")


def test_a_key_sorts_its_question_and_spares_the_cards_below(project):
    key = "**Answers**\n\n| Q | Answer | Domain |\n|-|-|-|\n| 1 | B | D2 |\n"
    sheet = f"# Quiz\n\n1. Which?\n{OPTIONS}\n{key}\n## Terms\n\n- **Ant**: small\n"
    assert [(c.kind, c.domain) for c in project.read("s.md", sheet)] == [
        ("question", "2"),
        ("fact", ""),
    ]


@pytest.mark.parametrize(
    ("quiz", "key"),
    [("questions.md", "answers.md"), ("week1.md", "Week 1 key.md"), ("bees.md", "solutions.md")],
)
def test_the_key_may_be_in_a_file_beside_the_quiz(project, quiz, key):
    declared = f"---\nkeys: {key}\n---\n" if quiz == "bees.md" else ""
    project.write(quiz, f"{declared}## Question 1\n\nWhich?\n\n{OPTIONS}")
    for letter, text in ("B", "Bee"), ("C", "Cow"):
        project.write(
            key, f"# Key\n\n## Question 1: correct answer is {letter}\n\n- **Note**: so.\n"
        )
        deck = cca_decks.load()
        assert (keys(deck.cards), len(deck.cards), deck.warnings) == ([text], 1, ())
        assert deck.cards[0].why == "- **Note**: so."


def test_a_changed_key_file_reaches_a_remembered_quiz(project):
    numbers = range(1, 320)
    project.write("quiz.md", "".join(f"{n}. Which is {n}?\n{OPTIONS}\n" for n in numbers))
    for letter, text in ("B", "Bee"), ("C", "Cow"):
        project.write("answers.md", "".join(f"{n}. {letter}\n" for n in numbers))
        project.build()
        assert set(keys(cca_decks.load().cards)) == {text}


@pytest.mark.parametrize("others", [["week2.md", "answers.md"], ["week2-answers.md"]])
def test_a_key_file_that_may_be_another_quizs_is_not_used(project, others):
    for name in "week1.md", *others:
        project.write(name, "1. B\n" if "answers" in name else f"1. Which in {name}?\n{OPTIONS}")
    with pytest.raises(cca_decks.CardError, match=r"week1\.md:1: error: no key was found"):
        cca_decks.load()


@pytest.mark.parametrize(
    ("sheet", "prompt", "options", "why"),
    [
        ("#### Q1. Prints?\n```\nf()\n```\n\n- [ ] 4\n- [x] 5", "Prints?\n\n```\nf()\n```", ["4", "5"], ""),
        ("#### Q2. Name it.\n\n- [ ] 4\n- [x] five\n      or so", "Name it.", ["4", "five\nor so"], ""),
        ("Question: Prime?\n\n- [ ] 4\n- [x] 5\n\nAnswer: It is odd.", "Prime?", ["4", "5"], "It is odd."),
        ("### Prime?\n1. [ ] 4\n> Even.\n1. [x] 5", "Prime?", ["4", "5"], ""),
        ("### What?\n- [ ] Options\n- [x] Choices", "What?", ["Options", "Choices"], ""),
        ("### Who?\n- [ ] A. Lincoln\n- [x] Grant", "Who?", ["A. Lincoln", "Grant"], ""),
        ("### Q1. Code?\n\n- [ ]\n\n```\na\n```\n\n- [x]\n\n```\nb\n```", "Code?", ["```\na\n```", "```\nb\n```"], ""),
        ('---\nquestion: "Prime?"\nlink: x\n---\n\n- [ ] 4\n- [x] 5', "Prime?", ["4", "5"], ""),
        ("### 1. Which?\n1. Ant\n2. Bee\n\nAnswer: 2", "Which?", ["Ant", "Bee"], ""),
        ("1. Which?\n   1) Ant\n   2) Bee\n\n## Answers\n\n1. 2", "Which?", ["Ant", "Bee"], ""),
        ('### Which?\n<div class="x">\n1. Ant\n2. Bee\n</div>\n\n> Answer: B', "Which?", ["Ant", "Bee"], ""),
        ("Which?\n\nA Ant\nB Bee\n\nAnswer: Bee", "Which?", ["Ant", "Bee"], ""),
        ("1. Qual?\n- a) Ant\n- **b) Bee (Resposta Correta)**", "Qual?", ["Ant", "Bee"], ""),
    ],
)  # fmt: skip
def test_options_make_a_question(project, sheet, prompt, options, why):
    (card,) = project.read("s.md", sheet.encode())
    assert (card.prompt, [o.text for o in card.options], card.why) == (prompt, options, why)
    assert key_of(card) == options[1:]


def test_boxes_keep_their_code_and_end_at_the_next_question(project):
    sheet = "### One?\n- [ ] a\n\n```\n1\n```\n\n- [x] b\n\n```\n2\n```\n\nTwo?\n- [x] c\n- [ ] d\nThree?\n- [ ] e\n- [x] f\n"
    assert keys(project.read("s.md", sheet)) == ["b\n\n```\n2\n```", "c", "f"]


def test_ticks_under_a_statement_are_a_question_only_if_declared(project):
    boxes = "\n\n- [x] Saturn\n- [ ] Earth\n\n"
    sheet = f"### Ringed?{boxes}### Pick one.{boxes}### To do{boxes}"
    assert [line for line, said in project.warnings("s.md", sheet) if "[boxes]" in said] == [8]
    cards = project.read("s.md", f"---\nprompts: [boxes]\n---\n{sheet}")
    assert [card.prompt for card in cards] == ["Ringed?", "Pick one."]
    plan = f"## 1. Visit{boxes}## 2. Leave{boxes}Q: q\nA: a"
    assert len(project.read("s.md", plan)) == 1
    warnings = project.warnings("s.md", plan)
    assert [(line, "ticked options made no card" in said) for line, said in warnings] == [
        (3, True),
        (8, True),
    ]
    assert project.warnings("s.md", f"# To do\n\n{plan}") == []
    assert len(project.warnings("s.md", f"## To do{boxes}{plan}")) == 2


@pytest.mark.parametrize(
    "sheet",
    [
        "Q: How many fly?\n1. Ant\n2. Bee\nA: 1",
        "### In what order?\n1. Boil\n2. Fill\n\nAnswer: 2, 1",
        "### What are the steps?\n1. Fill\n2. Boil",
        "### What do I pack?\n- [ ] Tent\n- [ ] Map",
    ],
)
def test_a_list_without_a_key_is_part_of_a_fact(project, sheet):
    assert [card.kind for card in project.read("s.md", sheet)] == ["fact"]


def test_a_number_that_is_also_an_option_is_refused(project):
    sheet = "### 1. One?\n1. Ant\n2. Bee\n\nAnswer: 2\n\n### 2. Two?\n1. 2\n2. 4\n\nAnswer: 2\n"
    assert [card.kind for card in project.read("s.md", sheet)] == ["fact", "question"]
    ((line, message),) = project.warnings("s.md", sheet)
    assert (line, "could mean two options" in message) == (7, True)


@pytest.mark.parametrize(
    "one", ["{}. 哪个（B）\nA、Ant\nB、Bee\nC、Cow\n", "{}. 哪个\nA) Ant\nB) **Bee**\nC) Cow\n"]
)
def test_a_key_in_brackets_or_bold_counts_where_that_is_declared(project, one):
    cards = project.read("s.md", (MARKED + one.format(1) + one.format(2)).encode())
    assert (keys(cards), cards[0].prompt) == (["Bee", "Bee"], "哪个")
    assert "`keys: marked`" in project.errors("s.md", one.format(1).encode())[0][1]


def test_a_skipped_letter_is_kept_with_a_warning(project):
    sheet = "1. Which?\nA) Ant\nB) Bee\nD) Dog\nAnswer: D"
    assert keys(project.read("s.md", sheet)) == ["Dog"]
    assert project.warnings("s.md", sheet) == [(1, "its options skip a letter; is one missing?")]


@pytest.mark.parametrize(
    "stem",
    [
        "**2.5 liters** fill what?",
        "(1.2) What?",
        "3 cups\n\nFill what?",
        "Task: 2.5 l to pour\nHow?",
    ],
)
def test_a_number_in_a_stem_does_not_sort_an_own_deck(project, stem):
    path = project.write("s.md", f"### Q4\n{stem}\n{OPTIONS}Answer: B\n")
    (card,) = cca_decks.load(path, sort_by="files").cards
    assert (card.prompt, card.domain, card.tasks) == (stem, "", ())


def test_a_list_of_keys_may_be_titled_answer(project):
    sheet = f"### Q1. Flies?\n{OPTIONS}\n### Q2. Moos?\n{OPTIONS}\n# Answer\n\n1. b\n2. c"
    assert keys(project.read("s.md", sheet)) == ["Bee", "Cow"]


def test_a_list_under_one_questions_answer_is_no_list_of_keys(project):
    assert project.errors("s.md", f"### Q1. Which walk?\n{OPTIONS}\n### Answer\n\n1. A\n2. C")


@pytest.mark.parametrize("before", ["", f"## 1. Flies?\n{OPTIONS}\nAnswer: B\n\n"])
def test_true_and_false_in_plain_bullets_are_options(project, before):
    sheet = f"{before}## 2. Cows fly.\n\n- True\n- False\n\n**Answer: False** (No wings)\n"
    card = project.read("s.md", sheet)[-1]
    assert (card.prompt, keys([card]), card.why) == ("Cows fly.", ["False"], "(No wings)")


def test_a_bracket_after_another_options_text_is_not_passed_over(project):
    assert project.errors("s.md", f"1. Which walk?\n{OPTIONS}\nAnswer: Ant (and C)")


@pytest.mark.parametrize(
    "one",
    [
        "### {}. Which flies?\n- Ant\n- Bee\n* Answer: Bee\n\n",
        "**{}. Which flies?**\n\n- Ant\n- Bee\n\n**Answer:** B\n\n",
        "## {}. Which flies?\n\n- Ant\n- Bee <!-- Correct -->\n\n",
        "{}. Which flies?\n    - Ant\n    - Bee {{data-correct}}\n\n",
        "**{}. Which flies?**\n\n- Ant\n- **Bee**\n\n---\n\n",
        "### {}. Which flies?\n\n1. Ant\n1. Bee\n<details><summary>Show</summary>\n\n#### Answer\n\n2. Bee\n</details>\n\n",
        "{{choose-answers: {}}}\n? Which flies?\n\na) Ant\nB) Bee\n\n",
        "### Q{}: Which flies?\n- A: Ant\n- B: Bee\n---\nB\n\n",
        "### {}. Which flies?\n- [ ] A. Ant\n- [ ] B. Bee\n\n> **B**\n\n",
        "{}. Which flies?\n- A - Ant\n- B - Bee\n\nAnswer: B\n\n",
        "Q.{} Which flies?\nA. Ant\nB. Bee\nAns. B\n\n",
        "{}. Which flies?\n- a) Ant\n- b) Bee :white_check_mark:\n\n",
        "{}. Which flies?\na) Ant\nb) Bee\n\n✔️ **b) Bee**\n\n",
        "### {}. Which flies?\n- [] Ant\n- [x] Bee\n\n",
        "{}. Which flies?\nA Ant\nB Bee\nAnswer: B Bee\n\n",
    ],
)
def test_any_list_that_has_a_key_is_options(project, one):
    sheet = (f"{MARKED}# Quiz\n\n" + "".join(map(one.format, range(1, 6)))).encode()
    cards = project.read("s.md", sheet)
    sides = [(card.prompt, [(o.text, o.correct) for o in card.options], card.why) for card in cards]
    assert sides == [("Which flies?", [("Ant", False), ("Bee", True)], "")] * 5
    assert project.warnings("s.md", sheet) == []


@pytest.mark.parametrize(
    "one",
    [
        "### Which of {} flies?\n- Ant\n- Bee\n\n**Answer:** Bee\n\n",
        "Q: Which of {} flies?\n- Ant\n- Bee\n\nAnswer: Bee\n\n",
        "### How do I keep hive {}?\n- ✅ Feed it\n- ✅ Shade it\n- ❌ Kick it\n\n",
        "### What does sting {} do?\n- **Swelling**\n- Pain\n- Itching\n\n",
        "### How do I open hive {}?\n1. Dress\n2. **Smoke it**\n3. Lift\n\n",
        "### Is hive {} worth it?\n- ✅ Honey\n- ❌ Stings\n\n",
        "{}. Which language?\n   - Old\n   - Compiled\n   - Terse\n\n   **Answer:** C\n\n",
        "### Какие пчёлы в улье {}?\nа) матка\nб) трутень\n\n",
        "### What do I take to hive {}?\n☐ Veil\n✅ Smoker\n\n",
        "| Question | A | B | Answer |\n|-|-|-|-|\n| A or B, {} | 1 | 0 | 1 |\n\n",
        "### How do I calm hive {}?\n- Smoke\n- Time\n\n**Best solution:** Smoke, as it is quick\n\n",
        "### What is in hive {}?\n- **Wax**\n- **Honey**\n- dust\n\n",
    ],
)
def test_a_fact_that_has_a_list_stays_a_fact(project, one):
    cards = project.read("s.md", one.format(1) + one.format(2))
    assert [card.kind for card in cards] == ["fact", "fact"]


@pytest.mark.parametrize(
    "key",
    [
        "<details>\n  <summary>Respostas</summary>\n\n    1. Resposta: b\n    2. Resposta: a e c\n</details>",
        "## Respuestas\n\n1. b\n2. a, c",
        "## Réponses\n\n**Question 1 : Réponse B** - Elle vole.\n\n**Question 2 : Réponse A, C**",
    ],
)
def test_a_list_of_keys_may_be_indented_or_repeat_its_label(project, key):
    cards = project.read(
        "s.md", f"1. Flies?\n{OPTIONS}\n2. Walks?\n{OPTIONS}\n---\n\n{key}".encode()
    )
    assert keys(cards) == ["Bee", "Ant", "Cow"]


def test_an_options_own_full_stop_is_not_its_letters(project):
    (card,) = project.read("s.md", "1. A class?\na) name\nb) .name\n\n**Answer: b) .name**")
    assert (key_of(card), card.why) == ([".name"], "")


def test_a_table_with_columns_of_options_holds_questions(project):
    head = "| Question | A | B | C | Answer |\n|-|-|-|-|-|\n"
    (card,) = project.read("s.md", f"# Quiz\n\n{head}| Flies? | Ant | Bee | Cow | B |")
    assert (card.prompt, key_of(card), card.context) == ("Flies?", ["Bee"], "Quiz")
    sheet = (
        f"{head}| Flies? | Ant | Bee | Cow | **Bee** |\n| Why? | Ant | Bee | Cow | Neither, alas |"
    )
    assert [(card.kind, card.line) for card in project.read("s.md", sheet)] == [
        ("fact", 4),
        ("question", 3),
    ]
    assert [line for line, _ in project.warnings("s.md", sheet)] == [4]


def test_front_matter_may_hold_a_bank(project):
    top = (
        "---\ntitle: Bees\nquiz:\n  - text: Flies?\n    options: [Ant, Bee]\n    answer: {}\n---\n"
    )
    assert keys(project.read("s.md", top.format("Bee"))) == ["Bee"]
    assert "no cards" in project.errors("s.md", top.format("Cow"))[0][1]
    assert [line for line, _ in project.warnings("s.md", top.format("Cow") + "Q: q\nA: a")] == [6]


def test_a_heading_over_a_plain_list_without_a_key_is_a_fact_among_questions(project):
    sheet = "### 1. Flies?\nA – Ant\nB – Bee\n\nAnswer: B\n\n### 2. Steps?\n1. Fill\n2. Boil\n"
    fact, question = project.read("s.md", sheet.encode())
    assert (fact.answer, key_of(question)) == ("1. Fill\n2. Boil", ["Bee"])


def test_code_that_looks_like_a_box_stays_as_typed(project):
    (card,) = project.read("s.md", "### Matches?\n```\n- [] -> 0\n```\n- [] One\n- [x] None\n")
    assert (card.prompt, key_of(card)) == ("Matches?\n\n```\n- [] -> 0\n```", ["None"])


def test_an_option_without_text_takes_what_is_under_it(project):
    sheet = "**1. Which?**\n\n- [ ] (A)\n\n$$a$$\n- [x] (B)\n\n$$b$$\n\nProse.\n"
    assert keys(project.read("s.md", sheet)) == ["$$b$$"]


def test_where_keys_are_bold_other_marks_are_text(project):
    sheet = "1. Which?\nA) char *\nB) **int**\nC) *E. coli*\n\n2. And?\nA) **Lima**\nB) Paris\n"
    first, _ = cards = project.read("s.md", MARKED + sheet)
    assert keys(cards) == ["int", "Lima"]
    assert [option.text for option in first.options] == ["char *", "int", "*E. coli*"]


def test_a_habit_of_stressing_one_item_of_an_answer_makes_no_key(project):
    sheet = "".join(f"### Causes of {n}?\n- **Stones**\n- Drink\n- Blows\n\n" for n in range(6))
    assert {card.kind for card in project.read("s.md", MARKED + sheet)} == {"fact"}


@pytest.mark.parametrize("options", ["A) int\nB) void *", "A) *E. coli*\nB) Flu", "A) Ant\nb) Bee"])
def test_no_key_is_made_of_a_mere_difference(project, options):
    sheet = "".join(f"{n}. Which?\n{options}\n\n" for n in range(1, 6))
    assert len(project.errors("s.md", MARKED + sheet)) == 5


@pytest.mark.parametrize(
    ("sheet", "prompt", "why"),
    [
        ("1. Birds?\n    1. Owl\n    2. Bat\n\n    A) Both\n    B) One\n\n    Answer: B", "Birds?\n1. Owl\n2. Bat", ""),
        ("### Q1. Which?\nA) a\nB) b\n\n**Explanation:**\n- One\n- Two\n\n**Answer:** B", "Which?", "- One\n- Two"),
        ("### Q1. Which?\nA) a\nB) b\n\nAnswer: B\n\n- One\n- Two\n\nSolution: close it", "Which?", "- One\n- Two\n\nSolution: close it"),
        ("1. Which?\nA) a\nB) b\n\n## Answers\n\n1. **B** Signs:\n   1. Air\n   2. Milk", "Which?", "Signs:\n1. Air\n2. Milk"),
    ],
)  # fmt: skip
def test_a_list_in_a_stem_or_an_explanation_stays_there(project, sheet, prompt, why):
    (card,) = project.read("s.md", sheet.encode())
    assert (card.prompt, card.why, card.options[1].correct) == (prompt, why, True)


def test_true_or_false_takes_its_key_from_the_list(project):
    sheet = f"1. Flies?\n{OPTIONS}\n2. Cows fly.\n- True\n- False\n\n## Key\n\n1. B\n2. False"
    assert keys(project.read("s.md", sheet)) == ["Bee", "False"]


def test_a_questions_other_columns_show_on_its_back(project):
    sheet = "| Question | A | B | C | Answer | Notes |\n|-|-|-|-|-|-|\n| Flies? | a | b | c | B | Fast |"
    assert project.read("s.md", sheet)[0].why == "###### Notes\nFast"


def test_a_hidden_answer_may_go_through_the_other_options(project):
    hidden = (
        "<details><summary>Answer</summary>\n\nB\n\n- A) It walks ✅\n- C) It walks ✅\n</details>"
    )
    (card,) = project.read("s.md", f"1. Which does not walk?\n{OPTIONS}\n{hidden}".encode())
    assert key_of(card) == ["Bee"]


@pytest.mark.parametrize("top", ["## Bees\n\n", "---\n\n"])
@pytest.mark.parametrize(
    "above",
    ["", "Prose.\n\n", "- **a**: b\n\n", f"Which moos?\n{OPTIONS}Answer: C\n\nIt does.\n\n"],
)
def test_an_unnumbered_stem_owns_the_lines_from_its_heading_or_rule(project, above, top):
    stem = "A hive is near.\n\nWhich flies?"
    cards = project.read("s.md", f"# Quiz\n\n{above}{top}{stem}\n{OPTIONS}Answer: B\n")
    assert cards[-1].prompt == stem


@pytest.mark.parametrize(
    "above",
    [
        "Which moos?\n- [ ] Ant\n- [x] Cow",
        "Which moos?\nA) Ant\nB) Cow\n\n<details><summary>Answer</summary>B</details>",
        "<details><summary>Which moos?</summary>A cow.</details>",
        "- **Cow**: it moos",
        "The {{c1::cow}} moos.",
        "Fill in:\n\n```\n{{c1::moo}}\n```",
        "> [!question] Which moos?\n> A cow.",
    ],
)
def test_text_between_a_card_and_an_unnumbered_question_must_be_claimed(project, above):
    hive, flies = "A hive is near.\n\n", "Which flies?\n- [ ] Ant\n- [x] Bee"
    ((line, message),) = project.errors("s.md", f"{above}\n\n{hive}{flies}")
    assert (line, "put `---` above" in message) == (above.count("\n") + 5, True)
    assert project.read("s.md", f"{above}\n\n---\n\n{hive}{flies}")[-1].prompt.startswith(hive)
    assert project.read("s.md", f"{above}\n\n{hive}---\n\n{flies}")[-1].prompt == "Which flies?"


def test_in_a_list_without_a_title_only_a_letter_is_a_key_whatever_the_others_are(project):
    quiz = "".join(f"{n}. Which is {n}?\n{OPTIONS}\n" for n in "123")
    for second in "B", "Bee":
        errors = project.errors("s.md", f"{quiz}## Later\n\n1. A\n2. {second}\n3. Cow\n")
        assert [line for line, _ in errors] == ([11] if second == "B" else [6, 11])


@pytest.mark.parametrize(
    ("title", "cards"),
    [
        ("To do", 0),
        ("TODO list:", 0),
        ("The week's long reading checklist", 0),
        ("Progress bars", 1),
    ],
)
def test_boxes_are_a_plan_if_their_title_ends_in_such_a_word(project, title, cards):
    sheet = f"---\nprompts: [boxes]\n---\nQ: q\nA: a\n\n## {title}\n\n- [x] One\n- [ ] Two\n"
    assert len(project.read("s.md", sheet)) == 1 + cards


def test_a_key_that_no_question_has_gets_a_warning(project):
    quiz = "1. Starboard?\n   A) Red\n   B) Green\n\n## Answers\n\n1. A\n2. B\n"
    ((line, message),) = project.warnings("quiz.md", quiz)
    assert (line, "number 2, which no question has" in message) == (1, True)
