"""The preview page in a real browser."""

import re

import pytest
from project import GIF, REPO

import cca_decks

SHEET = """\
## Task 1.1

### What ends `</script><!-- $DATA` a loop?
<!-- reverse: true -->

A stop reason. ![dot](d.gif)

## Task 2.1

{{c1::One {{c2::two::a hint}}}} and {{c3::{"a":{"b":1}}}} {{c1::`x::y`}}

1. Which flies?
   A) Ant
   B) Bee

Answer: B
"""


@pytest.fixture
def open_preview(browser):
    context = browser.new_context()
    page, problems = context.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or problems.append(r.url))

    def open_page(source=None):
        page.goto(cca_decks.write_preview(source).path.resolve().as_uri())
        page.wait_for_selector("#list button")
        return page

    yield open_page
    context.close()
    assert problems == []


@pytest.fixture
def sheet(project):
    project.write("d.gif", GIF)
    project.write("s.md", SHEET)
    return project


def assert_shown_as_anki_shows(page, cards):
    def comparable(html):
        html = re.sub(r'^<style>.*?</style>| data-cloze="[^"]*"| src="[^"]*"', "", html, flags=re.S)
        return html.strip()

    shown = page.evaluate("cards.flatMap(card => [side(card, false), side(card, true)])")
    rendered = [side for card in cards for side in (card.question(), card.answer())]
    assert list(map(comparable, shown)) == list(map(comparable, rendered))


def test_each_side_is_what_anki_renders(sheet, learner, open_preview):
    learner.take(sheet.build())
    assert_shown_as_anki_shows(open_preview(), learner.cards())


def test_each_bundled_side_is_what_anki_renders(project, bundled, open_preview):
    assert_shown_as_anki_shows(open_preview(REPO / "cards"), bundled.cards())


def test_flipping_night_search_and_filters(sheet, open_preview):
    page = open_preview()
    card = page.frame_locator("#phone")
    assert not sheet.lock.exists()
    assert page.inner_text("#location").endswith("s.md:3")
    assert card.locator("body").bounding_box()["width"] == 360
    page.click("#flip")
    assert card.locator(".answer img").evaluate("image => image.naturalWidth") == 1
    page.click("#night")
    assert card.locator("body.nightMode").count() == 1

    for control, value, count in ("#domain", "2", 4), ("#task", "2.1", 4), ("#kind", "question", 1):
        page.select_option(control, value)
        assert page.inner_text("#count") == f"{count} of 6 cards"
    card.get_by_text("Bee").click()
    page.keyboard.press("Space")
    assert card.locator(".result").inner_text() == "Correct"

    page.reload()
    page.fill("#search", "STOP reason")
    assert page.locator("#list button").count() == 2
    page.fill("#search", "no such words")
    assert page.inner_text("#location") == "No card matches."


def test_thousands_of_cards_are_listed_only_as_needed(project, open_preview):
    project.write("s.md", "".join(f"Q: Prompt {n}\nA: Answer n{n}\n\n" for n in range(5000)))
    page = open_preview()
    assert page.locator("#list button").count() == 100
    page.locator("#list button").last.scroll_into_view_if_needed()
    page.wait_for_selector("#list button:nth-child(200)")
    page.fill("#search", "n4999")
    assert page.frame_locator("#phone").locator(".prompt").inner_text() == "Prompt 4999"
