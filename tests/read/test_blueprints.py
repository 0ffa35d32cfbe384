"""Another exam needs only another blueprint."""

import json
import zipfile

import pytest
from learner import AGAIN, text

import cca_decks


def test_many_domains_and_tasks_sort_in_blueprint_order(project, learner):
    domains = [
        {
            "id": d,
            "title": f"Z{13 - d}",
            "tasks": [{"id": f"{d}.{t}", "title": "T"} for t in range(1, 13)],
        }
        for d in range(1, 13)
    ]
    domains[0]["tasks"] = [{"id": "z", "title": "Zed"}, {"id": "a", "title": "Ay::Bee"}]
    tasks = [task["id"] for domain in domains for task in domain["tasks"]]
    project.write("blueprint.yaml", json.dumps({"id": "x", "name": "X", "domains": domains}))
    project.write(
        "b.json", json.dumps([{"front": t, "back": t, "task": t} for t in reversed(tasks)])
    )
    learner.take(project.build())
    decks = [
        deck.name for deck in learner.col.decks.all_names_and_ids() if deck.name.count("::") == 2
    ]
    assert decks == [learner.deck_of(card) for card in learner.cards()]
    assert [text(card.question(), "prompt") for card in learner.cards()] == tasks
    assert decks[2] == "X::02 Z11::2.01 T"


def test_no_command_speaks_of_the_bundled_exam(project, learner):
    project.write(
        "blueprint.yaml",
        """\
        id: wine_1
        name: Wine <b> {{x}}
        domains: [{id: 1, title: Grapes & <i>, weight: 60%, tasks: [{id: 1.1, title: "[sound:x]"}]}]
        """,
    )
    project.write("s.md", "# 1.1\nQ: Red?\nA: Merlot\n\n# Other\nQ: Loose?\nA: Yes")
    said = project.run("build").output
    package = project.folder / "build/wine_1.apkg"
    learner.take(package)
    card = learner.card("Merlot")
    learner.review(card, AGAIN)
    learner.col.db.execute("UPDATE revlog SET id = id - 86400000")  # a first sight is no miss
    learner.review(card, AGAIN)
    assert (text(card.question(), "place"), text(card.answer(), "foot")) == (
        "Grapes & <i>",
        "1.1 [sound:x]",
    )
    project.edit("s.md", "Merlot", "Syrah")
    for command in ["diff"], ["check", "--coverage"], ["preview"], ["progress", learner.export()]:
        said += project.run(*command).output
    assert learner.card(said.splitlines()[-1]).id == card.id
    with zipfile.ZipFile(package) as archive:
        written = (
            b"".join(map(archive.read, archive.namelist()))
            + package.with_suffix(".html").read_bytes()
        )
    assert b"ccar" not in (said.encode() + written).lower()


@pytest.mark.parametrize(
    ("blueprint", "line", "message"),
    [
        ("", 1, "one mapping"),
        ("id: x\ndomains: []", 1, "`name` needs"),
        ("id: a b\nname: X", 1, "letters, digits"),
        ("id: x\nname: X\ndomians: []", 3, "did you mean 'domains'"),
        ("id: x\nname: X\ndomains: [a]", 3, "lists entries"),
        ("id: x\nname: X\ndomains:\n- {id: 1, title: A}\n- {id: 1, title: B}", 5, "another domain"),
        ("id: x\nname: X\ndomains:\n- {id: 1, title: A, weight: lots}", 4, "is a number"),
    ],
)
def test_a_broken_blueprint_names_its_line(project, blueprint, line, message):
    project.write("blueprint.yaml", blueprint)
    with pytest.raises(cca_decks.CardError) as raised:
        cca_decks.load()
    (problem,) = raised.value.problems
    assert problem.line == line
    assert message in problem.message
