"""A line that declares a level of headings takes in `## Resources` too. Say how to undo that."""

from ....model import Card
from ....problems import Problem, quoted, shown
from ....read.files.declaring import front_matter_says
from .loss import File, print_of


def titles_made_cards(file: File, mended: str) -> list[Problem]:
    """`mended` is its text with that line. A comment is offered only if it harms no other card."""
    if not file.is_sheet:
        return []
    asked = file.loss.asked | {print_of(card)[:2] for card in file.now.cards}
    new = [card for (hashes, _), card in file.cards_of(mended).items() if hashes[:2] not in asked]
    lines, added = mended.split("\n"), mended.count("\n") - file.text.count("\n")
    warnings = []
    for card in new:
        comment = _comment_for(lines[card.line + added - 1], mended)
        lines[card.line + added - 1] += f" {comment}"
        warnings.append(_warning(file, card, comment))
    if not warnings:
        return []
    made = {hashes for hashes, _ in file.cards_of("\n".join(lines))}
    are_back = made.issuperset(map(print_of, file.withdrawn))
    are_whole = made <= file.loss.known.union(map(print_of, file.now.cards))
    return warnings if are_back and are_whole else []


def _comment_for(line: str, text: str) -> str:
    """Under a heading, whatever else is declared must still hold."""
    level = len(line) - len(line.lstrip("#"))
    others = set(front_matter_says(text, "prompts")) - {f"h{level}", "[]"}
    return f"<!-- prompts: [{', '.join(sorted(others))}] -->" if level else "<!-- skip: true -->"


def _warning(file: File, card: Card, comment: str) -> Problem:
    message = f"with that line {quoted(card.prompt)} is a card too; to leave it out, put"
    cure = f"`{comment}` at the end of its first line"
    return Problem(shown(file.path), card.line, f"{message} {cure}", "warning")
