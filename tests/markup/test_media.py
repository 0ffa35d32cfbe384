"""Images and sounds, in each way that people point to them."""

import json
import re
from unicodedata import normalize

import pytest
from project import GIF, OTHER_GIF

import cca_decks

SVG = b'<svg xmlns="http://www.w3.org/2000/svg">\n<circle r="1"/>\n</svg>\n'


@pytest.mark.parametrize(
    ("source", "tag"),
    [
        ("![[a dot.gif]]", '<img alt="" src="NAME">'),
        ("![[pics/A dot.gif|300]]", '<img alt="" src="NAME" width="300">'),
        ("![[a dot.gif|A dot|30x20]]", '<img alt="A dot" src="NAME" width="30">'),
        ("![A dot|40](../pics/a%20dot.gif)", '<img alt="A dot" src="NAME" width="40">'),
        ("<IMG width=50% onerror='x()' alt='a \"b\"' src=\"/pics/a dot.gif\"/>", '<img alt="a b" src="NAME" width="50%">'),
    ],
)  # fmt: skip
def test_each_form_shows_the_image(project, learner, source, tag):
    project.write("pics/a dot.gif", GIF)
    project.write("notes/s.md", f"Q: What?\nA: {source}\n")
    learner.take(project.build())
    assert re.sub(r"cca-\w+\.gif", "NAME", learner.card().note()["Back"]) == f"<p>{tag}</p>"
    learner.assert_sound()


def test_a_sound_plays_wherever_it_is(project, learner):
    project.write("hi.mp3", b"ID3 not much")
    items = [
        {"front": "Say ![hi](hi.mp3)", "back": "hi"},
        {"front": "Hear {{c1::![[hi.mp3]]}}"},
        {"question": "Which?", "options": ["![](hi.mp3)", "none"], "answer": "A"},
    ]
    project.write("b.json", json.dumps(items))
    learner.take(project.build())
    fact, cloze, question = (learner.card(word) for word in ("Say", "Hear", "Which"))
    assert not cloze.question_av_tags()
    for (tag,) in fact.question_av_tags(), cloze.answer_av_tags(), question.question_av_tags():
        assert learner.col.media.have(tag.filename)
    learner.assert_sound()


def test_a_tag_without_its_file_stays_text_with_a_warning(project, learner):
    ((line, message),) = project.warnings("s.md", 'Q: What does this do?\nA: <img src="cat.png">\n')
    assert (line, "was not found" in message) == (2, True)
    learner.take(project.build())
    assert learner.card().note()["Back"] == '<p>&lt;img src="cat.png"&gt;</p>'


def test_a_bare_name_that_fits_two_pictures_is_not_guessed(project):
    project.write("a/dot.gif", GIF)
    project.write("b/dot.gif", OTHER_GIF)
    ((_, message),) = project.warnings("s.md", "Q: What?\nA: ![[dot.gif]]\n")
    assert re.search("a/dot.gif.*b/dot.gif", message)
    (card,) = project.read("b/s.md", "Q: What?\nA: ![[dot.gif]]\n")
    assert card.images[0].path.parent.name == "b"


def test_a_link_out_of_the_source_is_not_followed(project):
    (project.folder / "secret.gif").write_bytes(GIF)
    (project.cards / "pics").mkdir()
    (project.cards / "pics" / "dot.gif").symlink_to(project.folder / "secret.gif")
    (card,) = project.read("s.md", 'Q: What?\nA: ![[dot.gif]] <img src="../secret.gif">\n')
    assert card.images == ()


@pytest.mark.parametrize(("stored", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_an_accent_is_found_however_it_is_encoded(project, stored, typed):
    project.write(normalize(stored, "été/café.gif"), GIF)
    (card,) = project.read("s.md", normalize(typed, "Q: What?\nA: ![](été/café.gif) ![[café.gif]]"))
    assert [image.path.read_bytes() for image in card.images] == [GIF, GIF]


def test_line_endings_do_not_change_an_svg(project):
    project.write("s.md", "Q: What?\nA: ![](dot.svg)\n")
    project.write("dot.svg", SVG)
    project.build()
    project.write("dot.svg", SVG.replace(b"\n", b"\r\n"))
    assert not cca_decks.build(locked=True).changed


def test_moving_an_image_updates_no_note(project):
    project.write("s.md", 'Q: What?\nA: <img src="dot.gif">\n')
    project.write("dot.gif", GIF)
    project.build()
    (project.cards / "dot.gif").rename(project.cards / "spot.gif")
    project.edit("s.md", "dot.gif", "spot.gif")
    assert not cca_decks.build().changed
