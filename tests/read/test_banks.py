"""Question banks and flashcard lists in YAML and JSON."""

import json

import pytest
import yaml
from learner import text, texts
from project import REPO, key_of

import cca_decks
from cca_decks.read.vocabulary import SPELLINGS

ITEM = "{question: Which, options: [Ant, Bee, Cow], answer: B}"


def bank(*keys, options="[Ant, Bee, Cow]", name="answer", top=""):
    items = (
        f"- {{question: Q{n}, options: {options}, {name}: {key}}}\n" for n, key in enumerate(keys)
    )
    return f"{top}\nquestions:\n{''.join(items)}"


@pytest.mark.parametrize(
    "source",
    [
        f"- {ITEM}",
        f"questions: [{ITEM}]",
        f"quiz: {{metadata: {{title: x}}, questions: [{ITEM}]}}",
        f"topics: [{{name: a, questions: []}}, {{name: b, questions: [{ITEM}]}}]",
        f"questions: {{first: {ITEM}}}",
        "- {stem: Which, choices: {C: Cow, A: Ant, B: Bee}, correct: b, source: x}",
        "- {text: Which, options: [A) Ant, B) Bee, C) Cow], answer: B) Bee}",
        "- {Question: Which, OPTIONS: ['A: Ant', 'B: Bee', 'C: Cow'], Correct Answer: Option B}",
        "- {question: Which, options: [Ant, Bee, Cow], correct: [Bee]}",
        "- {question: Which, options: [Ant, Bee, Cow], correctIndex: 1}",
        "- {question: Which, options: {1: Ant, 2: Bee, 3: Cow}, answer: 2}",
        "- {question: Which, option_a: Ant, option_b: Bee, option_c: Cow, answer: B}",
        "- {question: Which, option1: Ant, option2: Bee, option3: Cow, answer: 2}",
        "- {question: Which, answers: [{value: Ant}, {value: Bee, valid: yes}, {value: Cow}]}",
        "- {question: Which, options: [{id: x1, text: Ant}, {id: x2, text: Bee}, {id: x3, text: Cow}], answer: x2}",
        "- {question: Which, options: [{key: A, answer: Ant, verdict: wrong}, {key: B, answer: Bee, verdict: correct}, {key: C, answer: Cow}], correct: [B]}",
    ],
)
@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_shapes(project, source, suffix):
    content = source if suffix == "yaml" else json.dumps(yaml.safe_load(source), indent="\t")
    (card,) = project.read(f"b.{suffix}", content)
    assert card.prompt == "Which"
    assert [option.text for option in card.options] == ["Ant", "Bee", "Cow"]
    assert key_of(card) == ["Bee"]


def test_an_answer_with_distractors(project):
    (card,) = project.read("b.yaml", "- {question: Q, answer: B, distractors: [A, C]}")
    assert (key_of(card), len(card.options)) == (["B"], 3)


def test_flashcards(project):
    cards = project.read(
        "b.yaml",
        """\
        - {front: a, back: b, why: c, today: d}
        - {term: e, definition: f}
        - {question: g, correct: [h]}
        - {question: i, answer: [j, k]}
        - text: "An {{c1::l}}"
        """,
    )
    assert [(c.kind, c.prompt, c.answer) for c in cards] == [
        ("fact", "a", "b"), ("fact", "e", "f"), ("fact", "g", "h"), ("fact", "i", "- j\n- k"),
        ("cloze", "An {{c1::l}}", ""),
    ]  # fmt: skip
    assert (cards[0].why, cards[0].today) == ("c", "d")


@pytest.mark.parametrize(
    "reasons",
    [
        "explanation: So., why_not: {C: Heavy.}",
        "rationale: {correct: So., c: Heavy.}",
        "rationale: So., why_not: {Cow: Heavy.}",
    ],
)
def test_reasons(project, reasons):
    (card,) = project.read("b.yaml", f"- {ITEM[:-1]}, {reasons}}}")
    assert (card.why, [option.why for option in card.options]) == ("So.", ["", "", "Heavy."])


def test_every_scalar_is_text(project, learner):
    project.write(
        "blueprint.yaml",
        "id: x\nname: X\ndomains: [{id: 1, title: D, tasks: [{id: 1.1, title: A}, {id: 1.10, title: B}]}]",
    )
    (card,) = project.read(
        "b.yaml",
        "- {id: 001, task: 1.10, question: Q, options: [Yes, No, 1.10, '> 5', '-'], answer: No, why: ~}",
    )
    assert (card.id, card.tasks, card.why, key_of(card)) == ("001", ("1.10",), "", ["No"])
    learner.take(project.build())
    assert sorted(texts(learner.card().question(), "text")) == ["-", "1.10", "> 5", "No", "Yes"]


@pytest.mark.parametrize(
    ("source", "keys"),
    [
        (bank(0, 1), [["Ant"], ["Bee"]]),
        (bank(3, 1), [["Cow"], ["Ant"]]),
        (bank("[0, 2]", 1), [["Ant", "Cow"], ["Bee"]]),
        (bank(1, 2, top="index_base: 1"), [["Ant"], ["Bee"]]),
        (bank(1, 2, top="index_base: 0"), [["Bee"], ["Cow"]]),
        (bank(3, name="correct_index", top="index_base: 1"), [["Cow"]]),
        (bank(7, 2, options="[2, 7, 1]"), [["7"], ["2"]]),
        (bank(2, options="[2, 7, 1]", top="index_base: none"), [["2"]]),
        (bank(0, 1, options="[2, 7, 1]"), [["2"], ["7"]]),
        (bank("'A, C'", "AC", "A and C"), [["Ant", "Cow"]] * 3),
        (bank("[0, 1, 0]", "[1, 0, 1]"), [["Bee"], ["Ant", "Cow"]]),
        (bank("C", "Go", options="[C, Java, Go]", top="index_base: none"), [["C"], ["Go"]]),
        (bank("C", "A", options="[C, Java, Go]", top="index_base: A"), [["Go"], ["C"]]),
    ],
)
def test_a_key_is_read_as_the_whole_file_settles_it(project, source, keys):
    assert [key_of(card) for card in project.read("b.yaml", source)] == keys


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        (bank(1, 2), 3, "`index_base: 1` at the top of the file"),
        (bank(0, 3), 3, "index_base"),
        (bank(2, options="[2, 7, 1]"), 3, "index_base"),
        (bank("C", options="[C, Java, Go]"), 3, "one option's letter and another's text"),
        (bank("C", "A", options="[C, Java, Go]"), 3, "`index_base: A`"),
        (bank(0, 2, options="[2, 7, 0]"), 3, "nothing settles"),
        (bank("A", "D"), 4, "names none of the 3 options"),
        (bank("[B, C, A]"), 3, "puts them in order"),
        (bank(0, 1, options="{1: Ant, 2: Bee}"), 3, "names none"),
        (bank("C", options="[$1,000, $2,000, Free]"), 3, "splits this number"),
        ("- front: a\n  back: Use the #hash sign", 2, "drops all from ` #` on"),
        ("- question: Q\n  picks: [Ant, Bee]\n  answer: Bee", 1, "a key but no options"),
        (bank("B) Cow"), 3, "names none"),
        (bank(3, name="correctIndex"), 3, "counts from 0"),
        (bank("A", options="[{text: a}, {text: b, correct: true}]"), 3, "disagrees"),
        (bank("A, select_count: 2"), 3, "`select_count` is 2"),
        ("- {question: Which? (Select TWO), options: [a, b, c], answer: a}", 1, "asks for 2"),
        ("- {question: Q, options: [a, b]}", 1, "no option is marked correct"),
        ("- question: Q\n  optoins: [a, b]\n  answer: B", 2, "did you mean 'options'?"),
        ("- question: Q\n  picks: [a, b]\n  answer: B", 1, "a key but no options"),
        ("- qestion: Q\n  options: [a, b]\n  answer: B", 1, "did you mean 'question'?"),
        ("- question: Q\n  options:\n  - {text: a, correct: true}\n  - {text: b, corect: true}", 4, "'correct'?"),
        ("- question: Q\n  options:\n  - {text: a, correct: true}\n  - {text: b, correct: maybe}", 4, "true or false"),
        ("- question: Q\n  options:\n  - {text: a, b, correct: true}\n  - c", 3, "a comma cut 'b'"),
        ("- question: Q\n  options:\n  - Use this: always\n  - c\n  answer: c", 3, "quote it"),
        ("- {question: Q, options: [null, b], answer: b}", 1, "option A is empty"),
        ("- {front: a, id: b}", 1, "has no answer"),
        ("- {front: a, back: b}\n- {back: c}", 2, "has no `question` or `front`"),
        ("- {front: a, back: b}\n- {front: c}", 2, "has no answer"),
        ("- front: a\n  back: b\n  back: c", 3, "already on line 2"),
        ("- front: a\n  back: b\n  Back: c", 3, "given twice"),
        ("- front: a\n  back: !important rule", 2, "quote this text"),
        ("- front: a\n  back: *bold*", 2, "quote"),
        ("- front: a\n  back: use: this", 2, "not valid YAML"),
        ('- front: a\n  back: "b\\x1fc"', 1, "U+001F"),
        ("task: 9.1\ncards: [{front: a, back: b}]", 1, "no task '9.1'"),
    ],
)  # fmt: skip
def test_a_wrong_key_or_a_broken_item_is_never_silent(project, source, line, message):
    ((found_line, found),) = project.errors("b.yaml", source)
    assert found_line == line
    assert message in found


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        ('[\n{"front": "a",\n "back": "b",\n}]', 4, "not valid JSON"),
        ('[{"x": {"y": "}"},\n"front": "a",\n"front": "b"}]', 3, "already on line 2"),
        ('[\n{"front": "a", "back": "\\ud800"}]', 2, "U+D800"),
    ],
)
def test_json_errors_name_their_line(project, source, line, message):
    ((found_line, found),) = project.errors("b.json", source)
    assert found_line in (line, line - ("valid" in message))  # Python 3.13 points at the comma
    assert message in found


def test_a_near_miss_gets_a_hint_and_other_keys_pass(project):
    source = (
        "- {front: a, back: b, explaination: c, difficulty: 3, refs: [{url: x}], question_count: 1}"
    )
    assert project.warnings("b.yaml", source) == [
        (1, "unknown key 'explaination'; did you mean 'explanation'?")
    ]


@pytest.mark.parametrize(
    ("top", "keys", "place"),
    [
        ("", "domain: 2", ("2", ())),
        ("", "domainId: D2", ("2", ())),
        ("", "domain: tool design and mcp integration", ("2", ())),
        ("", "domain: 5, domainName: Tool Design & MCP Integration", ("2", ())),
        ("", "domain: 'Domain 2: Prompt Engineering', task: 2.1", ("4", ())),
        ("", "taskStatement: Task 2.3 Some title", ("2", ("2.3",))),
        ("", "tasks: [3.1, 2.3]", ("3", ("3.1", "2.3"))),
        ("", "domain: 2, task: 3", ("2", ("2.3",))),
        ("task_statement: 1.1", "x: y", ("1", ("1.1",))),
        ("task: 1.1", "task: 5.2", ("5", ("5.2",))),
        ("title: Domain 3 quiz", "x: y", ("3", ())),
        ("domain: 4\n---", "x: y", ("4", ())),
        ("domains: [{id: 1, name: Context Management & Reliability}]", "domainId: 1", ("5", ())),
    ],
)
def test_where_an_item_belongs(project, top, keys, place):
    (card,) = project.read("b.yaml", f"{top}\nquestions: [{{front: a, back: b, {keys}}}]")
    assert (card.domain, card.tasks) == place


@pytest.mark.parametrize(
    ("top", "scenario", "tags", "shown"),
    [
        ("", "3", ["research"], "Multi-Agent Research System"),
        ("", "[5, 1]", ["ci", "customer-support"], "Claude Code for Continuous Integration"),
        ("", "Structured Data Extraction", ["data-extraction"], "Structured Data Extraction"),
        ("", "Night shift", ["night-shift"], "Night shift"),
        ("", "The oven is broken.", [], "The oven is broken."),
        ("scenarios: [{id: 1, description: The oven is broken.}]", "1", [], "The oven is broken."),
    ],
)
def test_a_scenario_shows_on_the_front(project, learner, top, scenario, tags, shown):
    project.write("b.yaml", f"{top}\nquestions: [{ITEM[:-1]}, scenario: {scenario}}}]")
    learner.take(project.build())
    card = learner.card()
    assert [tag.split("::")[2] for tag in card.note().tags if "::scenario::" in tag] == tags
    assert text(card.question(), "place" if tags else "context") == shown


@pytest.mark.parametrize(
    ("last", "why", "cites"),
    [
        ("Both A and B", "", True), ("None of the above", "", True), ("All of these", "", True),
        ("Cow", "Option B flies.", True), ("Cow", "Size (A) is no help.", True),
        ("Cow", "The first option crawls.", True), ("Cow", "No. B is better.", True),
        ("Cow", "A is too small.", True), ("Cow", "Unlike C, it flies.", True),
        ("Cow", "A wastes time.", True), ("Cow", "Using B fixes it.", True),
        ("Cow", "option a is wrong", True), ("Cow", "选项B", True), ("A + B", "", True),
        ("Cow", "A cow is heavy.", False), ("Cow", "Team B wrote `(A)` in C++.", False),
        ("Cow", "First answers are often right.", False),
    ],
)  # fmt: skip
def test_options_that_are_cited_keep_their_letters(project, learner, last, why, cites):
    items = [
        {"question": f"Team B asks {n}", "options": ["Bee", "Ant", last], "answer": "A", "why": why}
        for n in range(6)
    ]
    project.write("b.json", json.dumps(items))
    learner.take(project.build())
    orders = {tuple(texts(card.question(), "option")) for card in learner.cards()}
    assert (orders == {("ABee", "BAnt", f"C{last}")}) == cites


def test_the_manual_lists_every_spelling():
    manual = (REPO / "docs/writing-cards.md").read_text(encoding="utf-8")
    words = {
        word for roles in SPELLINGS.values() for line in roles.values() for word in line.split()
    }
    assert {word for word in words if f"`{word}`" not in manual} == set()


def test_files_may_each_number_their_questions_from_one(project):
    for name in "ab":
        project.write(f"{name}.yaml", f"- {{id: 1, front: {name}, back: x}}")
    assert len(cca_decks.load().cards) == 2


@pytest.mark.parametrize(
    ("source", "deck"),
    [
        ("deck: French::Food\ncards: CARDS", "French::Food"),
        ("deck: [French, Food]\ncards: CARDS", "French::Food"),
        ("deck: {id: 7, name: French, description: Words, tags: [a]}\ncards: CARDS", "French"),
        ("deck: {name: French, cards: CARDS}", "French"),
        ("deck: {id: 7, author: Me}\ncards: CARDS", "CCAR-F::Unsorted"),
        ("deck: 1700000000\ncards: CARDS", "CCAR-F::Unsorted"),
        ("deck: CARDS", "CCAR-F::Unsorted"),
    ],
)
def test_a_deck_key_as_other_tools_write_it(project, source, deck):
    (card,) = project.read("b.yaml", source.replace("CARDS", "[{front: a, back: b}]"))
    assert card.deck == deck


def test_two_keys_for_one_option_are_refused(project):
    source = "- question: Q\n  option_a: x\n  option_b: y\n  choice_a: z\n  answer: A"
    assert project.errors("b.yaml", source) == [(4, "the key 'a' is already on line 2")]


@pytest.mark.parametrize(
    "item",
    [
        "{q: Flies, a: [Ant, {correct: Bee}]}",
        "{q: Flies, a: [Ant, Bee], correct: b}",
        "{question: Flies, choices: [{txt: Ant}, {txt: Bee, isTrue: true}]}",
        "{pregunta: Flies, opciones: [Ant, Bee], respuestaCorrecta: Bee}",
        "{frage: Flies, antworten: [{text: Ant}, {text: Bee, richtig: true}]}",
        "{body: Flies or not, level: easy, answers: [Ant, Bee], correct: Bee}",
    ],
)
def test_a_key_is_known_by_its_language_or_its_shape(project, item):
    (card,) = project.read("b.yaml", f"- {item}")
    assert card.prompt.startswith("Flies")
    assert [(o.text, o.correct) for o in card.options] == [("Ant", False), ("Bee", True)]


def test_a_stand_in_key_never_joins_our_own(project):
    (card,) = project.read("b.yaml", "- {front: a, back: b, pregunta: c, respuesta: d}")
    assert (card.prompt, card.answer) == ("a", "b")


def test_a_stem_is_not_guessed_among_several_texts(project):
    item = "- {body: Flies or not, content: See above, answers: [Ant, Bee], correct: Bee}"
    assert "no `question`" in project.errors("b.yaml", item)[0][1]


def test_a_foreign_word_for_the_solution_may_be_an_explanation(project):
    item = "- {question: Flies, options: [Ant, {text: Bee, correct: true}], solución: It has wings}"
    (card,) = project.read("b.yaml", item.encode())
    assert [option.correct for option in card.options] == [False, True]


def test_questions_with_unknown_keys_are_no_word_list(project):
    items = "".join(f"- {{question: Flies {n}, picks: [Ant, Bee], good: Bee}}\n" for n in "12")
    assert [line for line, _ in project.errors("b.yaml", items)] == [1, 2]


def test_a_flag_that_lost_its_option_is_no_option(project):
    assert project.errors("b.yaml", "- {question: Flies, options: [Ant, Bee, {correct: yes}]}")


def test_a_list_under_a_foreign_word_for_questions_is_no_stem(project):
    (card,) = project.read("b.yaml", "preguntas: [{front: a, back: b}]\nrespuestas: abajo")
    assert card.answer == "b"


@pytest.mark.parametrize("context", ["In the kitchen", "customer-support", "3"])
def test_a_short_context_is_prose_and_no_tag(project, context):
    (card,) = project.read("b.yaml", f"- {{front: a, back: b, context: {context}}}")
    assert (card.context, card.scenario, card.tags) == (context, "", ("ccar-f::kind::fact",))


@pytest.mark.parametrize(("key", "warns"), [("stepByStep", True), ("_stepByStep", False)])
def test_a_long_text_under_an_unknown_key_gets_one_warning(project, key, warns):
    item = f"- front: {{}}\n  back: b\n  level: rather hard\n  {key}: [2 x 10 = 20, 2 x 2 = 4, 20 + 4 = 24]\n"
    warnings = project.warnings("b.yaml", item.format("a") + item.format("c"))
    assert [(line, key in message) for line, message in warnings] == [(4, True)] * warns


@pytest.mark.parametrize(
    ("name", "heading", "domain"),
    [
        ("D1-notes.md", "Tool Design & MCP Integration", "2"),
        ("domain-1/notes.md", "Tool Design & MCP Integration", "2"),
        ("D1-notes.md", "Domain 3", "3"),
        ("D1-notes.md", "Overview", "1"),
        ("D1-notes.md", "Domain 1\n## Tool design", "1"),
        ("d1-agentic-architecture.md", "Overview\n## Tool design", "1"),
    ],
)
def test_a_heading_that_names_a_domain_beats_a_number_in_the_path(project, name, heading, domain):
    project.write(name, f"# {heading}\n\nQ: a\nA: b")
    assert [card.domain for card in cca_decks.load().cards] == [domain]
