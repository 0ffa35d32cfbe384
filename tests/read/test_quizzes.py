"""Practice questions written in Markdown."""

import pytest
from project import key_of

OPTIONS = "A) Ant\nB) Bee\nC) Cow\n"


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
