"""A learner's collection in the real Anki."""

from html.parser import HTMLParser
from typing import NamedTuple

from anki.collection import (
    Collection,
    ExportAnkiPackageOptions,
    ImportAnkiPackageRequest,
)
from anki.scheduler.v3 import CardAnswer

AGAIN, GOOD, EASY = CardAnswer.AGAIN, CardAnswer.GOOD, CardAnswer.EASY


class Imported(NamedTuple):
    """The GUIDs in Anki's import log."""

    new: set
    updated: set

    @property
    def counts(self):
        return len(self.new), len(self.updated)


class Learner:
    def __init__(self, folder):
        folder.mkdir()
        self.folder, self.answered_at = folder, 0
        self.col = Collection(str(folder / "collection.anki2"))

    def take(self, package, *, may_conflict=False):
        request = ImportAnkiPackageRequest(package_path=str(package.resolve()))
        log = self.col.import_anki_package(request).log
        assert may_conflict or not log.conflicting
        return Imported(*({self.col.get_note(n.id.nid).guid for n in notes}
                          for notes in (log.new, log.updated)))  # fmt: skip

    def cards(self, search=""):
        return [self.col.get_card(id) for id in self.col.find_cards(search, order="c.due, c.ord")]

    def card(self, search=""):
        (card,) = self.cards(search)
        return card

    def deck_of(self, card):
        return self.col.decks.name(card.did)

    def review(self, card, rating=GOOD):
        card.load()
        card.start_timer()
        states = self.col._backend.get_scheduling_states(card.id)
        answer = self.col.sched.build_answer(card=card, states=states, rating=rating)
        # Anki would log a second answer of one millisecond later than it notes it on the card,
        # and Check Database reports the difference.
        self.answered_at = max(answer.answered_at_millis, self.answered_at + 1)
        answer.answered_at_millis = self.answered_at
        self.col.sched.answer_card(answer)

    def review_all(self):
        for card in self.cards():
            self.review(card)

    def history(self):
        """Each card's schedule and log."""
        return self.col.db.all(
            "SELECT c.id, c.type, c.due, c.reps, r.id FROM cards c JOIN revlog r ON r.cid = c.id"
            " ORDER BY r.id"
        )

    def withdrawn(self):
        """The GUIDs of the notes whose banner shows."""
        self.col.models._clear_cache()
        notes = [self.col.get_note(id) for id in self.col.find_notes("")]
        return {n.guid for n in notes if f'[data-id="{n.guid}"]' in n.note_type()["css"]}

    def mark(self, search):
        self.col.tags.bulk_add(self.col.find_notes(search), "marked")

    def export(self, name="export.apkg", *, legacy=False, scheduling=True):
        path = self.folder / name
        if path.suffix == ".colpkg":
            self.col.export_collection_package(str(path), include_media=True, legacy=legacy)
            self.col.reopen()
        else:
            options = ExportAnkiPackageOptions(
                with_scheduling=scheduling, with_media=True, legacy=legacy
            )
            self.col.export_anki_package(out_path=str(path), options=options, limit=None)
        return path

    def assert_sound(self):
        report, ok = self.col.fix_integrity()
        assert ok, report
        assert not self.col.get_empty_cards().notes
        assert not self.col.media.check().missing


class _Text(HTMLParser):
    def __init__(self, wanted):
        super().__init__()
        self.wanted, self.depth, self.parts = wanted, 0, []

    def handle_starttag(self, tag, attrs):
        classes = dict(attrs).get("class") or ""
        if tag not in ("br", "img", "hr") and (
            self.depth or self.wanted in (tag, *classes.split())
        ):
            self.parts += [""] * (not self.depth)
            self.depth += 1

    def handle_endtag(self, tag):
        self.depth = max(0, self.depth - 1)

    def handle_data(self, data):
        if self.depth:
            self.parts[-1] += data


def texts(html, wanted):
    """The text of each element with this tag or class."""
    parser = _Text(wanted)
    parser.feed(html)
    return parser.parts


def text(html, wanted):
    (found,) = texts(html, wanted)
    return found
