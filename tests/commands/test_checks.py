"""`check`: the rules of style, and coverage."""

import json

import pytest
from project import GIF

import cca_decks


def question(*texts, name="Which?", why="So."):
    options = [{"text": text, "correct": n == 0, "why": why} for n, text in enumerate(texts)]
    return {"question": name, "options": options}


@pytest.mark.parametrize(
    ("items", "rules"),
    [
        ([{"front": "Is it so?", "back": "Yes"}], ["yes or no"]),
        ([{"front": "Is it red or blue?", "back": "word " * 40}], []),
        ([{"front": "What?", "back": "word " * 41}], ["long answer"]),
        ([{"front": "What?", "back": f"![{'alt ' * 41}](d.gif)"}], []),
        ([{"front": "What?", "back": f"${'a + ' * 41}a$"}], []),
        ([{"front": "What?", "back": list("abcdef")}], ["long list"]),
        ([{"front": "What?", "back": f"```\n{'x' * 61}\n```"}], ["wide code"]),
        ([{"front": "What?", "back": "a"}, {"front": "what?", "back": "b"}], ["same prompt"]),
        ([{"front": "A hook is a {{c1::hook}}"}], ["cloze shown"]),
        ([question("Ant", "Bee")], []),
        ([question("Ant", "Bee", why=None)], ["no reason"]),
        ([question("Ant", "Ant")], ["same options"]),
        ([question("Ant", "None of the above")], ["cites options"]),
        ([question("An ant with a good many extra words", "Bee")], ["long key"]),
        ([question("Ants", "Bee", name=n) for n in range(40)], ["longest key"]),
        ([question("Ant", "Always bees", name=n) for n in range(40)], ["absolutes"]),
    ],
)
def test_rules(project, items, rules):
    project.write("d.gif", GIF)
    project.write("b.json", json.dumps(items))
    assert [warning.rule for warning in cca_decks.check().warnings] == rules
    assert project.run("check", "--strict", status=int(bool(rules))).stderr.count("error:") == len(
        rules
    )
    assert not project.lock.exists()
    assert project.run("build").stderr == ""


def test_coverage_counts_by_task_and_names_what_no_recall_card_covers(project):
    items = [
        {"front": "a", "back": "b", "covers": "1.1-k1"},
        {**question("a", "b"), "covers": "1.1-k2"},
    ]
    project.write("b.json", json.dumps({"task": "1.1", "cards": items}))
    lines = [
        " ".join(line.split()) for line in project.run("check", "--coverage").stdout.splitlines()
    ]
    assert "1 Agentic Architecture & Orchestration 27% 1 100% 1 100%" in lines
    assert "1.1 Agentic loops 1 1" in lines
    assert "Recall cards cover 1 of 240 objectives." in lines
    assert [line.split()[1] for line in lines if line.startswith("uncovered")][:2] == [
        "1.1-k2",
        "1.1-k3",
    ]
