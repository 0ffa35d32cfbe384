"""One HTML file that shows a deck through its own templates."""

import base64
import json
import mimetypes
from dataclasses import dataclass
from pathlib import Path

from ..anki.note_types import template_file
from ..anki.notes import FIELD_SEPARATOR
from ..files import make_folder, read_bytes, replace_files, taking_turns
from ..model import UNSORTED, Deck, OnProgress
from ..problems import Problem, failure
from .history import history_of
from .plan import make_plan
from .selection import EVERYTHING, Selection, package_path, select


@dataclass(frozen=True)
class Previewed:
    path: Path
    warnings: tuple[Problem, ...]


def write_page(deck: Deck, output: Path | None, on_progress: OnProgress | None) -> Previewed:
    history = history_of(deck)
    output = output or package_path(history.name, deck.source, Selection()).with_suffix(".html")
    if output.suffix.lower() not in (".html", ".htm"):
        raise failure(output, "a preview's name must end in .html")
    plan = make_plan(deck, history)
    indexes = select(deck, EVERYTHING)
    cards = [deck.cards[index] for index in indexes]
    notes = plan.package(indexes, on_progress).notes.values()
    blueprint = deck.blueprint
    domains, tasks = {c.domain for c in cards}, {task for c in cards for task in c.tasks}
    data = {
        "title": deck.source.name or blueprint.name,
        "css": plan.types["fact"].css,
        "types": {
            kind: {"fields": t.fields, "templates": [template[1:] for template in t.templates]}
            for kind, t in plan.types.items()
        },
        "domains": [(d.id, d.label) for d in blueprint.domains.values() if d.id in domains]
        + [("", UNSORTED)] * ("" in domains),
        "tasks": [(t.id, t.label, t.domain) for t in blueprint.tasks.values() if t.id in tasks],
        "images": {image.name: _data_url(image.path) for card in cards for image in card.images},
        "notes": [
            (card.kind, card.domain, card.tasks, f"{card.path}:{card.line}",
             f"{card.id} {note.tags}", note.ordinals, note.fields.split(FIELD_SEPARATOR))
            for card, note in zip(cards, notes, strict=True)
        ],
    }  # fmt: skip
    # With these two escaped, no text can end the script element or open a comment in it.
    text = json.dumps(data, separators=(",", ":")).replace("</", "<\\/").replace("<!", "\\u003c!")
    make_folder(output.parent)
    with taking_turns([output.parent]):
        replace_files({output: template_file("preview.html").replace("$DATA", text).encode()})
    return Previewed(output, deck.warnings)


def _data_url(path: Path) -> str:
    kind = mimetypes.guess_type(path.name)[0] or f"image/{path.suffix[1:].lower()}"
    return f"data:{kind};base64,{base64.b64encode(read_bytes(path)).decode()}"
