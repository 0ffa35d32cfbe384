"""A sheet that release 2.0.0 read by a guess is not changed in silence, and can be converted."""

import re
import shutil

import pytest
from advice import keep, refusal, told

import cca_decks

OPTIONS = "A) Ant\nB) Bee\nC) Cow\n"
HIDDEN = "<details><summary>Answer</summary>\n\nKnot {0}.\n\n</details>\n\n"


def five(card):
    return "".join(card.format(n) for n in range(1, 6))


# The sheet, words of what is now said of it, and the conversion: a text and what replaces it.
DROPPED = {
    "struck-out options": (
        five("{0}. Which flies in {0}?\n~A. Ant~\nB. Bee\n~C. Cow~\n\nAnswer: B\n\n"),
        "take the tildes off", "~", "",
    ),
    "a key in HTML's bold": (
        five("{0}. Which flies in {0}?\na. Ant\n<b>b. Bee</b>\nc. Cow\n\n"),
        "no key was found", "<b>b. Bee</b>", "b. Bee ✅",
    ),
    "an option in HTML's bold, over its key": (
        five("{0}. Which flies in {0}?\na. Ant\nb. Cow\n<b>c. Bee</b>\n\nAnswer: Bee\n\n"),
        "its answer is not clear", "<b>c. Bee</b>", "c. Bee ✅",
    ),
    "boxes without a bullet": (
        "### Which moos?\n- [] Ant\n- [x] Cow\n\n### Which flies?\n[] Ant\n[x] Bee\n",
        "write an empty box as `[ ]`", "\n[] ", "\n[ ] ",
    ),
    "a glossary's heading over one term": (
        "# Glossary\n\n## Bend\n\nIt joins ropes.\n\n- **Use**: any\n\n## Loop\n\nIt holds.\n",
        "`prompts: [h2]`", "## Bend\n", "## Bend\n<!-- prompts: [h2] -->\n",
    ),
    "a label in each entry of a glossary": (
        "# Glossary\n\n" + five("**Knot {0}**: it holds {0} ropes.\n\n**Example:** boat {0}.\n\n"),
        "`__Example:__`", "**Example:**", "__Example:__",
    ),
    "another plugin's field": (
        "#flashcards\n\n> up:: Knots\n\n" + five("Knot {0};;It holds {0} ropes.\n\n"),
        "put `%%` around it", "> up:: Knots", "%%> up:: Knots%%",
    ),
    "a foreign label under a heading": (
        "## Was ist ein Palstek?\n\nAntwort: Ein Auge.\n\n## Mehr\n\nFrage: Hält er?\nAntwort: Ja.\n",
        "write it as `A:`", "Antwort: Ein", "A: Ein",
    ),
    "two places for a key": (
        f"1. Which flies?\n{OPTIONS}\nAnswer: B\n\n2. Which moos?\n{OPTIONS}",
        "take out the key here", "Answer: B\n", "",
    ),
    "a title over several hidden answers": (
        "## Knots\n\n" + five("Name knot {0}.\n\n" + HIDDEN),
        "`prompts: [details]`", "## Knots\n", "---\nprompts: [details]\n---\n## Knots\n",
    ),
    "text between unnumbered questions": (
        "Which moos?\n- [ ] Ant\n- [x] Cow\n\nSee the farm.\n\nWhich flies?\n- [ ] Ant\n- [x] Bee\n",
        "put `---` above the question's first line", "\nWhich flies", "\n---\n\nWhich flies",
    ),
    "prose after a tight list": (
        "1. Why knead?\n   To stretch it.\n2. Why wait?\n\nTo let it rise.\n",
        "`prompts: [numbered]`", "1. Why", "---\nprompts: [numbered]\n---\n1. Why",
    ),
    "an option's text in a list of keys without a title": (
        "".join(f"{n}. Which is {n}?\n{OPTIONS}\n" for n in "123") + "## Later\n\n1. A\n2. B\n3. Cow\n",
        "list it under `## Answer key`", "## Later", "## Answer key",
    ),
    "prose under open questions": (
        "Q: Which knot?\nA: A bend.\n\n## Think\n\n**Why knead?**\n\n**Why wait?**\n\nThen go on.\n",
        "put `---` under it", "\nThen", "\n---\n\nThen",
    ),
}  # fmt: skip


@pytest.mark.parametrize("rule", DROPPED)
def test_a_dropped_rule_is_named_and_its_conversion_keeps_the_histories(project, learner, old, rule):  # fmt: skip
    sheet, said, before, after = DROPPED[rule]
    project.write("notes/questions.md", sheet.encode())
    if rule == "two places for a key":
        project.write("notes/answers.md", "1. B. It has wings.\n2. C. It is one.\n")
    source = project.cards / "notes"
    old.run("build", source, "-o", "old.apkg")
    learner.take(project.folder / "old.apkg")
    learner.review_all()
    history = learner.history()

    copy = shutil.copytree(source, "unconverted/notes")
    checked = told(lambda: cca_decks.load(copy))
    assert said in checked + told(lambda: cca_decks.build(copy, "trial.apkg").deck)

    project.edit("notes/questions.md", before, after)
    built = cca_decks.build(source, "new.apkg")
    assert (built.added, built.withdrawn, built.deck.warnings) == ((), (), ())
    resent = 5 if after == "__Example:__" else 0  # their source differs, though not their look
    assert learner.take(project.folder / "new.apkg").counts == (0, resent)
    assert (learner.history(), learner.withdrawn()) == (history, set())


ASKING = "".join(f"## Why knot {n}?\n\nIt holds {n}.\n\n" for n in range(9))
BOLD = ASKING.replace("## ", "**").replace("?", "?**")


@pytest.mark.parametrize(
    "sheet",
    [
        f"{ASKING}## Name the fixed loop\n\nBowline.\n\n## Resources\n\nThe handbook.\n",
        f"{ASKING}## Name all the bends\n\nTwo.\n\n- **Sheet**: joins\n\n## Kit\n\nTake:\n\n- **Fid**: opens\n",
        f"{ASKING}## The hitches that we use\n\nRead on.\n\n### Which slips?\n\nClove.\n\n## Name the fixed loop\n\nBowline.\n",
        f"**Knots**\n\nRead on.\n\n{BOLD}**Name the fixed loop**\n\nBowline.\n",
    ],
)  # fmt: skip
def test_the_guard_also_names_the_titles_that_its_line_would_make_cards(project, old, sheet):
    path = project.write("notes/questions.md", sheet)
    old.run("build", path.parent, "-o", "old.apkg")
    with pytest.raises(cca_decks.CardError) as raised:
        cca_decks.build(path.parent, "new.apkg")
    lines = sheet.split("\n")
    (title,) = [problem for problem in raised.value.problems if problem.severity == "warning"]
    lines[title.line - 1] += " " + re.search("`(<!--.*-->)`", title.message)[1]
    path.write_text("\n".join(lines), "utf-8")
    keep(refusal(cca_decks.build, path.parent, "new.apkg"))
    built = cca_decks.build(path.parent, "new.apkg")
    assert (built.added, built.changed, built.withdrawn) == ((), (), ())


def test_a_bold_title_stays_in_its_answer_if_written_with_underscores(project, learner, old):
    sheet = f"{BOLD}**Name the fixed loop**\n\nBowline.\n\n**Example**\n\nOn a jib sheet.\n"
    source = project.write("notes/questions.md", sheet).parent
    old.run("build", source, "-o", "old.apkg")
    learner.take(project.folder / "old.apkg")
    learner.review_all()
    history = learner.history()
    keep(refusal(cca_decks.build, source, "new.apkg"))
    project.edit("notes/questions.md", "**Example**", "__Example__")
    assert cca_decks.build(source, "new.apkg").deck.cards[-1].answer.endswith("On a jib sheet.")
    assert learner.take(project.folder / "new.apkg").counts == (0, 1)
    assert (learner.history(), learner.withdrawn()) == (history, set())
