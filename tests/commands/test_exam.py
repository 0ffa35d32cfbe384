"""Sitting an exam in a real browser."""

import json
import os
import pty
import re
import subprocess
import sys
from collections import Counter

import pytest
from phone import NO_STORAGE, PHONE, WIDTH
from project import COMMAND, REPO

import cca_decks

BLUEPRINT = """\
id: zoo
name: Zoo
mock_exam: {deck: Zoo Mocks, questions: 4, minutes: 8}
domains:
  - id: 1
    title: Insects
    tasks: [{id: 1.1, title: Wings, objectives: {fly: Flying, hop: Hopping}}, {id: 1.2, title: Legs}]
  - {id: 2, title: Fish, tasks: [{id: 2.1, title: Fins}, {id: 2.2, title: Gills}]}
  - {id: 3, title: Birds}
"""
MOCK = """\
mock: 1
questions:
  - {question: Which flies?, options: [Ant, Bee, Cow], answer: B, task: 1.1, covers: fly, explanation: It has wings.}
  - {question: Which have six legs?, options: [Ant, Bee, Cow], answer: [A, B], task: 1.2}
  - {question: Which has gills?, options: [Ant, Cod, Cow], answer: B, task: 2.2}
  - {question: Which sings?, options: [Ant, Cow, Lark], answer: C, domain: 3}
"""
FACTS = """\
- {front: Bees fly?, back: Surely, task: 1.1, covers: fly, reverse: true}
- {front: Fleas hop?, back: Surely, task: 1.1, covers: hop}
- {front: Ants walk?, back: Surely, task: 1.2}
- {front: Cod swim?, back: Surely, task: 2.1}
"""
KEYS = {
    "Which flies?": ["Bee"],
    "Which have six legs?": ["Ant", "Bee"],
    "Which has gills?": ["Cod"],
    "Which sings?": ["Lark"],
}


@pytest.fixture
def zoo(project):
    for name, text in ("blueprint.yaml", BLUEPRINT), ("mock.yaml", MOCK), ("facts.yaml", FACTS):
        project.write(name, text)
    return project


def start(tabs, source=None):
    page = tabs.open(cca_decks.write_exam(source))
    page.locator("#papers button").first.click()
    return page


def texts(page, selector):
    return page.locator(selector).all_inner_texts()


def walk(page):
    """Show each question in turn, giving its stem, and end at the overview."""
    page.click("#to-overview")
    page.locator(".grid button").first.click()
    while page.is_visible("#sitting"):
        yield page.inner_text("#question .stem")
        page.keyboard.press("ArrowRight")


def answer(page, picks):
    for stem in walk(page):
        for option in picks.get(stem, []):
            page.locator("#question").get_by_text(option, exact=True).click()


def picks_of(page):
    return {stem: sorted(texts(page, '[aria-pressed="true"] .text')) for stem in walk(page)}


def submit(page):
    for control in "#to-overview", "#submit", "#confirmed":
        page.click(control)


def rewrite(page):
    cca_decks.write_exam()
    page.reload()


def letters(text):
    return re.sub(r"[\W_]", "", text)


def test_a_whole_bundled_mock_by_keyboard_leads_back_to_the_deck(project, bundled, tabs):
    cards = [card for card in bundled.deck.cards if card.mock == "1"]
    by_options = {frozenset(letters(o.text) for o in card.options): card for card in cards}
    page = tabs.open(cca_decks.write_exam(REPO / "cards"))
    page.clock.install()
    press = page.keyboard.press
    assert texts(page, "#papers .quiet") == ["60 questions · 120 minutes"] * 3
    press("Tab")
    press("Enter")

    asked = []
    for number in range(60):
        options = list(map(letters, texts(page, "#question .text")))
        asked.append(card := by_options[frozenset(options)])
        shown = page.inner_text("body")
        assert f"Question {number + 1} of 60\n{card.scenario}" in re.sub("\n+", "\n", shown)
        labels = bundled.deck.blueprint.labels(card.domain, card.tasks)
        assert not any(hint in shown for hint in (*labels, card.id, "Correct answer"))
        for option in [o for o in card.options if o.correct == (number % 4 != 0)][:2]:
            press("abcdef"[options.index(letters(option.text))])
        press("ArrowRight")
    page.clock.fast_forward("01:30:00")
    for key in ["Tab"] * 63 + ["Enter", "Tab", "Enter"]:
        press(key)

    scenarios = [card.scenario for card in asked]
    assert scenarios == sorted(scenarios, key=scenarios.index)
    assert set(asked) == set(cards)
    assert texts(page, "#percent, #score") == ["75%", "45 of 60 correct"]
    assert re.fullmatch(r"Time used: 1:3\d:\d\d of 2:00:00\.", page.inner_text("#time-used"))
    missed = asked[::4]
    held, lost = (Counter(card.domain for card in some) for some in (cards, missed))
    assert texts(page, "#domains .quiet") == [f"{held[d] - lost[d]} of {held[d]}" for d in "12345"]
    assert texts(page, "#review h3")[:15] == [f"Question {n} · missed" for n in range(1, 61, 4)]
    assert [t.split(":")[0] for t in texts(page, ".result")] == ["Incorrect"] * 15 + [
        "Correct"
    ] * 45


def test_the_search_for_a_whole_bundled_mock_works_in_anki(project, learner, tabs):
    cca_decks.init("deck")
    learner.take(project.build("deck"))
    page = start(tabs, "deck")
    submit(page)
    deck = cca_decks.load("deck")
    tested = {id for card in deck.cards if card.mock == "1" for id in card.covers}
    recall = [
        c for c in deck.cards if c.kind != "question" and c.domain not in deck.blueprint.extras
    ]
    found = learner.cards(page.input_value("#search"))
    assert len({card.nid for card in found}) == sum(bool(tested & set(c.covers)) for c in recall)
    assert f"finds {len(found)} recall cards" in page.inner_text("#lessons")


def test_misses_lead_to_their_objective_or_task_or_domain(zoo, learner, new_tabs):
    learner.take(zoo.build(mocks=True))
    page = start(new_tabs(permissions=["clipboard-read", "clipboard-write"]))
    submit(page)
    zoo.edit("mock.yaml", "Which flies?", "Which one flies?")
    rewrite(page)
    assert page.inner_text("#lessons") == (
        "This Anki search finds 4 recall cards on what you missed."
        " There are no recall cards for 1 missed question."
    )
    page.click("#copy")
    page.wait_for_selector("text=Copied")
    filtered = learner.col.sched.get_or_create_filtered_deck(0)
    del filtered.config.search_terms[1:]
    filtered.config.search_terms[0].search = page.evaluate("navigator.clipboard.readText()")
    filtered.name = "Misses"
    learner.col.sched.add_or_update_filtered_deck(filtered)
    fronts = sorted(card.note()["Front"] for card in learner.cards("deck:Misses"))
    assert fronts == [f"<p>{f}?</p>" for f in ("Ants walk", "Bees fly", "Bees fly", "Cod swim")]


def test_a_search_written_before_the_first_build_still_works(project, learner, tabs):
    project.write("f.yaml", "{front: Why?, back: Because, task: 1.1, covers: 1.1-k1}")
    project.write(
        "q.yaml", "{question: Which?, options: [a, b], answer: A, task: 1.1, covers: 1.1-k1}"
    )
    page = start(tabs)
    submit(page)
    learner.take(project.build())
    assert "Why?" in learner.card(page.input_value("#search")).question()


def test_the_review_and_a_repeat(zoo, tabs):
    page = start(tabs)
    answer(page, {**KEYS, "Which flies?": ["Cow"], "Which have six legs?": ["Ant"]})
    assert page.inner_text("#tally") == "3 of 4 answered, 0 flagged."
    submit(page)
    page.reload()
    assert texts(page, "#domains b") == ["0%", "100%", "100%"]
    miss = page.locator("article.missed", has_text="Which flies?")
    assert (texts(miss, ".picked .text"), texts(miss, ".key .text")) == (["Cow"], ["Bee"])
    assert "It has wings." in miss.inner_text()
    assert not page.is_visible("#repeat")

    page.click("#to-home")
    page.click("#papers button")
    page.go_back()
    assert (page.is_visible("#sitting"), texts(page, ".key")) == (True, [])
    answer(page, KEYS)
    submit(page)
    assert (page.is_visible("#repeat"), page.is_visible("#relearn")) == (True, False)
    page.click("#to-home")
    assert texts(page, "#attempts b") == ["Mock 1 (repeat)", "Mock 1"]
    page.locator("#attempts button").last.click()
    assert page.inner_text("#percent") == "50%"


def test_neither_order_gives_anything_away(project, tabs):
    bank = [{"question": f"Q{n}?", "options": ["Key", "b", "c"], "answer": "A", "mock": 1} for n in range(30)]  # fmt: skip
    project.write("q.json", json.dumps(bank))
    page = start(tabs)
    places = {stem: texts(page, "#question .text").index("Key") for stem in walk(page)}
    assert list(places) != [entry["question"] for entry in bank]
    assert len(set(places.values())) > 1


def test_a_closed_tab_loses_nothing(zoo, tabs):
    tabs.context.clock.install(time=0)
    page = start(tabs)
    answer(page, KEYS)
    page.locator(".grid button").nth(2).click()
    page.click("#flag")
    page.clock.fast_forward("03:10")
    before = page.inner_text("#sitting")
    page.close()
    tabs.context.clock.fast_forward("12:00:00")

    page = tabs.open(cca_decks.write_exam())
    assert page.inner_text("#sitting") == before
    assert page.inner_text("#clock").startswith("0:04:")
    assert picks_of(page) == KEYS
    assert texts(page, ".grid .flagged") == ["3"]


def test_when_time_runs_out_the_paper_is_marked(zoo, tabs):
    tabs.context.clock.install()
    page = start(tabs)
    answer(page, {"Which sings?": ["Lark"]})
    page.click("#submit")
    page.clock.fast_forward("09:00")
    assert page.inner_text("#time-used") == "Time used: 0:08:00 of 0:08:00. Time ran out."
    assert (page.inner_text("#percent"), page.is_visible("#confirm")) == ("25%", False)
    page.clock.fast_forward("01:00")
    page.click("#to-home")
    assert texts(page, "#attempts b") == ["Mock 1"]


@pytest.mark.parametrize("breakage", NO_STORAGE)
def test_without_storage_it_says_so_and_still_works(zoo, tabs, breakage):
    tabs.context.add_init_script(breakage)
    page = tabs.open(cca_decks.write_exam())
    assert page.is_visible("#unsaved")
    page.click("#papers button")
    answer(page, KEYS)
    submit(page)
    assert page.inner_text("#percent") == "100%"


def test_a_second_tab_takes_the_sitting_over(zoo, tabs):
    # Or the first tab's clock might tick, and save, just as the second opens.
    tabs.context.add_init_script("window.setInterval = () => 0")
    first = start(tabs)
    second = tabs.open(cca_decks.write_exam())
    answer(second, KEYS)
    picked = second.evaluate("JSON.stringify(record)")
    first.wait_for_function("picked => JSON.stringify(record) === picked", arg=picked)
    first.click("#resume")
    assert picks_of(first) == KEYS


def test_a_discarded_sitting_leaves_no_attempt(zoo, tabs):
    page = start(tabs)
    for control in "#to-overview", "#discard", "#confirmed":
        page.click(control)
    page.reload()
    assert (page.is_visible("#papers"), page.is_visible("#earlier")) == (True, False)


def test_an_edit_during_a_sitting_moves_no_pick(zoo, tabs):
    page = start(tabs)
    answer(page, KEYS)
    zoo.edit("mock.yaml", "[Ant, Bee, Cow], answer: B", "[Cow, Ant, Bee], answer: C")
    zoo.edit("mock.yaml", "It has wings.", "Wings.")
    zoo.edit("mock.yaml", "Which sings?", "Which never sings?")
    zoo.edit("mock.yaml", "Cod", "Eel")
    rewrite(page)
    kept = {stem: KEYS[stem] for stem in ("Which flies?", "Which have six legs?")}
    assert picks_of(page) == {**kept, "Which never sings?": [], "Which has gills?": []}
    assert {stem for stem in walk(page) if not page.is_visible("#edited")} == set(kept)


def test_an_attempt_outlasts_edits_and_the_first_build(project, tabs):
    project.write("mock.yaml", re.sub(r", (task|domain|covers): [\w.]+", "", MOCK))
    page = start(tabs)
    answer(page, KEYS)
    submit(page)
    project.edit("mock.yaml", "Cod", "Eel")
    project.edit("mock.yaml", "answer: C", "answer: A")
    project.build()
    rewrite(page)
    assert page.inner_text("#percent") == "100%"
    assert sorted(texts(page, ".picked .text")) == ["Ant", "Bee", "Bee", "Lark"]
    assert sorted(texts(page, "#review .notice")) == [
        "The key has since been changed. Your mark stands.",
        "This question has since been edited or removed. Your mark stands.",
    ]


def test_sources_of_one_name_keep_their_own_attempts(project, tabs):
    question = "{question: Which?, options: [Ant, Bee], answer: A}"
    submit(start(tabs, project.write("../a/q.yaml", question)))
    page = tabs.open(cca_decks.write_exam(project.write("../b/q.yaml", question)))
    assert (page.is_visible("#papers"), page.is_visible("#earlier")) == (True, False)


def write_bank(project, name, count, **keys):
    bank = [{"question": f"{name} {n}?", "options": ["a", "b"], "answer": "A", **keys} for n in range(count)]  # fmt: skip
    return project.write(f"{name}.json", json.dumps(bank))


@pytest.mark.parametrize(
    ("held", "drawn"),
    [
        ([1000] * 5, [16, 11, 12, 12, 9]),
        ([2, 100, 100, 0, 0], [2, 27, 31]),
        ([3, 2, 0, 0, 0], [3, 2]),
    ],
)
def test_a_paper_is_drawn_by_the_blueprints_weights(project, tabs, held, drawn):
    for domain, count in enumerate(held, 1):
        if count:
            write_bank(project, f"part{domain}", count, domain=domain)
    page = start(tabs)
    submit(page)
    assert texts(page, "#domains .quiet") == [f"0 of {count}" for count in drawn]
    assert f"of {sum(drawn) // 30}:{sum(drawn) % 30 * 2:02}:00." in page.inner_text("#time-used")
    assert page.inner_text("#lessons").startswith("There are no recall cards")


def test_without_weights_the_draw_is_in_proportion_and_prefers_the_unseen(project, tabs):
    write_bank(project, "../french/food", 90)
    page = start(tabs, write_bank(project, "../french/verbs", 30).parent)
    submit(page)
    assert texts(page, "#domains .quiet") == ["0 of 45", "0 of 15"]
    first = set(texts(page, "#review .stem"))
    page.click("#to-home")
    page.click("#papers button")
    submit(page)
    assert len(first | set(texts(page, "#review .stem"))) == 120
    assert not page.is_visible("#repeat")


def test_every_screen_fits_a_phone(project, new_tabs):
    page = new_tabs(**PHONE).open(cca_decks.write_exam(REPO / "cards"))
    widths = set()
    for control in "#papers button", ".option", "#next", "#to-overview", "#submit", "#confirmed":
        button = page.locator(control).first
        assert button.bounding_box()["height"] >= 44
        button.tap()
        widths.add(page.evaluate("document.documentElement.scrollWidth"))
    assert (widths, page.is_visible("#result")) == ({WIDTH}, True)


def test_a_source_without_questions_is_refused(project):
    project.write("s.md", "Q: Why?\nA: Because")
    assert "there are no questions here" in project.run("exam", status=1).output


def test_the_page_is_opened_only_from_a_terminal(zoo):
    browser, opened = zoo.folder / "browser", zoo.folder / "opened"
    browser.write_text(f"#!{sys.executable}\nimport sys\nopen('opened', 'w').write(sys.argv[1])")
    browser.chmod(0o755)
    env = {**os.environ, "BROWSER": str(browser)}
    piped = subprocess.run([*COMMAND, "exam"], env=env, check=True, capture_output=True, text=True)
    assert piped.stdout == "Wrote build/zoo-exam.html. Open it in a browser.\n"
    assert not opened.exists()

    ends = pty.openpty()
    subprocess.run([*COMMAND, "exam"], env=env, check=True, stdout=ends[1])
    for end in ends:
        os.close(end)
    assert opened.read_text() == (zoo.folder / "build" / "zoo-exam.html").as_uri()
