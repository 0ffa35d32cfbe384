"""The text that Anki shows on each top deck."""

from ..markup.escaping import escape
from ..model import Deck
from .searches import tag_search


def descriptions_of(deck: Deck) -> dict[str, str]:
    """By deck name. Each import overwrites them, so they hold whatever the filter."""
    blueprint = deck.blueprint
    if not deck.own_blueprint:
        return {}  # an empty one leaves that of the deck whose name this source may share
    about = f"<p>{escape(blueprint.description or f'A study deck for {blueprint.name}.')}</p>"
    tags = sorted({tag for card in deck.cards for tag in card.tags})
    task_tags = {task.tag for task in blueprint.tasks.values()}
    examples = {
        "One task": [tag for tag in tags if tag in task_tags],
        "One scenario": [tag for tag in tags if tag.startswith(f"{blueprint.id}::scenario::")],
    }
    searches = "".join(
        f"<br>{name}: <code>{escape(tag_search(found[0]))}</code>"
        for name, found in examples.items()
        if found
    )
    if searches:
        about += f"<p>Searches for the browser or a filtered deck:{searches}</p>"
    return dict.fromkeys((blueprint.name, blueprint.practice, blueprint.mock_exam.deck), about)
