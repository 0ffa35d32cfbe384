"""The forms of a fact sheet, and how its cards are sorted."""

import pytest


def sides(cards):
    return [(card.prompt, card.answer) for card in cards]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("### Why?\n\nBecause.\n\nReally.\n\n## Overview\n\nProse.", [("Why?", "Because.\n\nReally.")]),
        ("### Why?\n**Answer:** Because.", [("Why?", "Because.")]),
        ("### **Q: Why?**\nA: Because.", [("Why?", "Because.")]),
        ("### Q3. Why?\nBecause.", [("Why?", "Because.")]),
        ("### なぜ？\nだから。", [("なぜ？", "だから。")]),
        ("### *Safe?* 🔒\nYes.\n### Q4: Name it.\nIt.", [("*Safe?* 🔒", "Yes."), ("Name it.", "It.")]),
        ("### Why?\n#### Answer\nBecause.", [("Why?", "Because.")]),
        ("- **Front:** One\n- **Back:** 1", [("One", "1")]),
        ("| N | Question | Answer |\n|-|-|-|\n| 7 | a | b |", [("a", "b\n\n###### N\n7")]),
        ("| ID | Question | Answer |\n|-|-|-|\n| 7 | a | b |", [("a", "b")]),
        ("# Glossary\n## Core\nThese matter.\n- **x**: 1\n- **y**: 2", [("x", "1"), ("y", "2")]),
        ("### Name it\n<!-- id: it -->\nIt.", [("Name it", "It.")]),
        ("## Why?\n### How?\nSo.", [("How?", "So.")]),
        ("### Why?\nBecause.\n---\nProse.", [("Why?", "Because.")]),
        ("### Why?\n<details><summary>Show</summary>\n\nBecause.\n\n</details>", [("Why?", "Because.")]),
        ("### Output?\n```\nf()\n```\n**Answer:** 3", [("Output?\n\n```\nf()\n```", "3")]),
        ("Q: One\nA: 1\nQ: Two\nA: 2\n- a\nQ: Three\nA: 3", [("One", "1"), ("Two", "2\n- a"), ("Three", "3")]),
        ("**Q:** One\n**A:** 1\n\n**Q**: Two\n\n**A**: 2", [("One", "1"), ("Two", "2")]),
        ("**Q: One**\nanswer: 1\n\nQUESTION: Two A: 2", [("One", "1"), ("Two", "2")]),
        ("- Q: One\n  A: 1\n- **Q:** Two\n- **A:** 2\n\n> Q: Three\n> A: 3", [("One", "1"), ("Two", "2"), ("Three", "3")]),
        ("Q: Steps\nA: These:\na) one\nb) two", [("Steps", "These:\na) one\nb) two")]),
        ("- **A** — 1\n- **B:** 2\n* **C**: 3\n1. **D** - 4\n- **E** is prose", [("A", "1"), ("B", "2"), ("C", "3"), ("D", "4")]),
        ("- **Term**:\n  - **x**: one\n  - two", [("Term", "- **x**: one\n- two")]),
        ("# Knots\n> - **Bend**: joins", [("Bend", "joins")]),
        ("- Plain\n  - **`a:b`** – inner", [("`a:b`", "inner")]),
        ("**Lead:** a paragraph is prose.\n\nQ: q\nA: a", [("q", "a")]),
        ("| Front | Back |\n|-|-|\n| a | b |", [("a", "b")]),
        ("| # | Need | Use | Not |\n|-|-|-|-|\n| 1 | a | b | |", [("###### Need\na", "###### Use\nb")]),
        ("### List?\n- **a**: 1\n\n| x | y |\n|-|-|\n| 1 | 2 |", [("List?", "- **a**: 1\n\n| x | y |\n|-|-|\n| 1 | 2 |")]),
        ("Use {{c1::x}}:\n```\ncode\n```\nProse.", [("Use {{c1::x}}:\n\n```\ncode\n```", "")]),
        ("- A {{c1::x}}\n- **B**: {{c1::y}}", [("A {{c1::x}}", ""), ("**B**: {{c1::y}}", "")]),
        ("```\n### No?\nQ: no\n```\n<!--\nQ: no\n\nA: no\n-->\n`{{c1::no}}`\n\nQ: q\nA: a", [("q", "a")]),
        ("# Glossary\n\nIntro.\n\n## Hook\n\nCode that runs.", [("Hook", "Code that runs.")]),
        ("---\nglossary: true\n---\n# Words\nIntro.\n## A\n### Ant\nSmall.", [("Ant", "Small.")]),
        ("## No\n<!-- skip: true -->\n### Empty?\n- **a**: b\n## Yes\n- **c**: d", [("c", "d")]),
        ("<!-- skip: true -->\n- **a**: b\n- **c**: d\n\nQ: q\nA: a <!-- a note -->", [("q", "a")]),
        ("---\nQ: q\nA: a\n---\n", [("q", "a")]),
        ("Q: q\nA: See [this][1].\n\n[1]: https://a.b", [("q", "See [this](https://a.b).")]),
    ],
)  # fmt: skip
def test_forms(project, sheet, expected):
    assert sides(project.read("s.md", sheet.encode())) == expected


def test_a_file_named_glossary_is_one(project):
    assert sides(project.read("My-Glossary.md", "## Hook\nCode.")) == [("Hook", "Code.")]


def test_terms_and_rows_show_what_they_stand_under(project):
    sheet = "## Anti-patterns\n\n| Do | So |\n|-|-|\n| a | b |\n\n### Loops\n**Never these:**\n- **c**: d\n"
    contexts = [card.context for card in project.read("s.md", sheet)]
    assert contexts == ["Anti-patterns", "Anti-patterns › Loops › Never these"]


def test_a_comment_finds_its_card(project):
    sheet = """\
        ## Section
        <!-- tags: [shared] -->

        One {{c1::x}}. <!-- id: inline -->

        <!-- id: above -->
        Two {{c1::x}}.

        Three {{c1::x}}.
        <!-- ID: below, Tags: [own] -->

        - **Four**: x <!-- id: term, reverse: true -->

        | a | b |
        |---|---|
        | Five | x <!-- id: row --> |

        <!--
        id: pair
        covers: [1.1-k1, 1.1-k2]
        -->
        Q: Six
        A: x
        Q: Seven
        A: x <!-- id: 001 -->
    """
    cards = project.read("s.md", sheet)
    assert [card.id for card in cards] == ["inline", "above", "below", "term", "row", "pair", "001"]
    assert all("shared" in card.tags and "<!--" not in card.prompt + card.answer for card in cards)
    assert ("own" in cards[2].tags, cards[3].reverse, cards[5].covers) == (
        True,
        True,
        ("1.1-k1", "1.1-k2"),
    )


@pytest.mark.parametrize(
    ("sheet", "line", "message"),
    [
        ("### Why?\n\nIt is.\n\nA {{c1::cloze}}.", 5, "this cloze is inside an answer"),
        ("### Why?\n\nIt is.\n\n- x <!-- id: y -->", 5, "this comment is ignored"),
        ("Prose. <!-- id: y -->\n\nQ: q\nA: a", 1, "this comment is ignored"),
        ("### Why?\n<!-- id: x, tgas: [a] -->\nIt is.", 2, "did you mean 'tags'"),
        ("### Why?\n<!-- tags: a, b -->\nIt is.", 2, "'b' is ignored"),
        ("### Why?\n<!-- covers: [9.9-k1] -->\nIt is.", 2, "no objective '9.9-k1'"),
        ("\n### Why?\n\n### How?\nSo.", 2, "has no answer"),
        (
            "Question: Why?\n<details><summary>Answer: TODO</summary>\n</details>\n\nQ: q\nA: a",
            1,
            "has no answer",
        ),
        (
            "# Knots\n> To use this:\n> - **On paper**: print it\n\nQ: q\nA: a",
            3,
            "describes the sheet",
        ),
        ("A: lost\n\nQ: q\nA: a", 1, "has no `Q:` above it"),
        ("| a | b |\n|-|-|\n| x | y |\n| z | |", 4, "this row makes no card"),
        ("## Domain 9\n\nQ: q\nA: a", 3, "no domain 'Domain 9'"),
        ("Q: q\nA: ![a](https://a.b/c.png)", 1, "load nothing from the web"),
    ],
)
def test_nothing_is_dropped_silently(project, sheet, line, message):
    ((found_line, found),) = project.warnings("s.md", sheet)
    assert found_line == line
    assert message in found


@pytest.mark.parametrize(
    ("sheet", "line", "message"),
    [
        ("\n### Why?\n<!-- id: why -->\n### How?\nSo.", 2, "has no answer"),
        ("Q: Why\nA:\n", 1, "has no answer"),
        ("Q: Why\n\nProse.", 1, "has no `A:` line"),
        ("Q: q\nA: a\n\n```\nopen\n\nQ: hidden", 4, "fence is never closed"),
        ("- a\n  ```\n  open\n\nQ: q\nA: a", 2, "fence is never closed"),
        ("Q: q\nA: a\n\n<!-- open\n", 4, "comment is never closed"),
        ("Fine\nthen {{c1::open", 2, "cloze is never closed"),
        ("An {{c1::}} empty", 1, "hides nothing"),
        ("One {{c1:colon}}", 1, "two colons"),
        ("Zero {{c0::x}}", 1, "c1 to c499"),
        ("Q: q\nA: See\n\n![x](gone.png)", 4, "'gone.png' was not found"),
        ("Q: q\nA: a\x1fb", 1, "U+001F"),
        ("### Why?\n<!-- task: 1.10 -->\nSo.", 2, "no task '1.10'"),
        ("### Why?\n<!-- id: [x -->\nSo.", 2, "not valid YAML"),
        ("---\ntask: 1.1\ntask: 1.2\n---\n", 3, "already on line 2"),
        ("Q: a <!-- id: x -->\nA: b\nQ: c <!-- id: x -->\nA: d", 3, "'x' is already used at"),
    ],
)
def test_errors_name_their_line(project, sheet, line, message):
    ((found_line, found),) = project.errors("s.md", sheet.encode())
    assert found_line == line
    assert message in found


@pytest.mark.parametrize(
    ("name", "above", "place"),
    [
        *[("s.md", f"## {heading}", ("1", ("1.2",))) for heading in
          ("1.2", "1.2 Title", "Task 1.2", "task statement 1.2: x", "TS 1.2 — x", "📘 Notes (Task 1.2)")],
        *[("s.md", f"## {heading}", ("2", ())) for heading in
          ("Domain 2", "D2 · x", "Tool Design and MCP Integration", "Domain 5: Tool Design & MCP")],
        ("s.md", "## 7.3 Only a heading", ("", ())),
        ("s.md", "## 2.1 Agentic loops", ("1", ("1.1",))),
        ("s.md", "## Vitamin D3", ("", ())),
        ("s.md", "# 1.1\n## 2.5 MB is what?\n### Deeper", ("1", ("1.1",))),
        ("s.md", "# Domain 1\n## 1.9 Only a heading", ("1", ())),
        ("s.md", "# 1.2\n## Context management", ("1", ("1.2",))),
        ("s.md", "# Domain 2: Prompt Engineering\n## 2.1 Clarity", ("4", ())),
        ("s.md", "# Task 1.1\n## Task 2.1\n## Other", ("1", ("1.1",))),
        ("s.md", "---\nTask: 3.1\n---\n# Domain 3", ("3", ("3.1",))),
        ("s.md", "\n# Title\n\n---\ntasks: [3.1, 1.1]\n---", ("3", ("3.1", "1.1"))),
        ("d1/s.md", "---\ndomain: 4\n---", ("4", ())),
        ("domain-3/task_3_2.md", "", ("3", ("3.2",))),
        ("notes/5.1-long.md", "", ("5", ("5.1",))),
        ("02-prompt-engineering.md", "", ("4", ())),
        ("02-notes.md", "", ("", ())),
        ("extras/caching.md", "", ("", ())),
    ],
)  # fmt: skip
def test_where_a_card_belongs(project, name, above, place):
    (card,) = project.read(name, f"{above}\n\nQ: What does Domain 5 weigh?\nA: Little.\n")
    assert (card.domain, card.tasks) == place


def test_each_card_goes_under_its_own_heading(project):
    cards = project.read("s.md", "# Domain 1\n## Task 1.1\n### A?\na\n## Task 2.1\n### B?\nb\n")
    assert [card.tasks for card in cards] == [("1.1",), ("2.1",)]


def test_two_cards_with_one_prompt_are_both_kept(project, learner):
    project.write("s.md", "Q: Name one\nA: Ant\nQ: Name one\nA: Bee\nQ: Name one\nA: Bee\n")
    assert learner.take(project.build()).counts == (3, 0)
    project.write("s.md", "Q: Name one\nA: Bee\nQ: Name one\nA: Ant\nQ: Name one\nA: Bee\n")
    assert learner.take(project.build()).counts == (0, 0)


def test_files_without_cards_are_named_and_like_warnings_fold(project):
    for name in "_draft.md", ".hidden/a.md", "notes.txt":
        project.write(name, "Q: Broken")
    project.write("good.md", "Q: q\nA: a")
    project.write("a.md", "## Overview\n\nProse.")
    assert (
        "a.md:1: warning: this file makes no cards; they come from a heading"
        in project.run("build").stderr
    )
    for name in "b.md", "c.yaml", "d.json", "e.md":
        project.write(name, "")
    (line,) = project.run("build").stderr.splitlines()
    assert "5 like this" in line
