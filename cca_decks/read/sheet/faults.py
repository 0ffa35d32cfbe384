"""The errors that show only once a whole sheet is read."""

from collections.abc import Sequence

from ...markup.blocks import Block, walk
from ..collector import UNCLOSED_FENCE, Collector
from ..syntax.lifting import Lifted

_BOXES = "[ ]", "[x]", "[X]"
_UNCLOSED = {"fence": UNCLOSED_FENCE, "comment": "this comment is never closed; end it with `-->`"}


def report_unclosed(blocks: Sequence[Block], out: Collector) -> None:
    unclosed = [block for block in walk(blocks) if not block.closed]
    if unclosed:  # its own line says more than the line of a card that holds it
        out.log.problems[:] = [p for p in out.log.problems if p.message != UNCLOSED_FENCE]
    for block in unclosed:
        out.log.error(block.line, _UNCLOSED[block.kind])


def report_loose_text(blocks: Sequence[Block], lifted: dict[int, Lifted], out: Collector) -> None:
    """It would be part of a stem if the cards between were deleted, so we ask whether it is."""
    if not any(one.is_unmarked for one in lifted.values()):
        return
    made = {span.first for span in out.spans if span.role == "card"}
    taken = {line for span in out.spans for line in range(span.first, span.last + 1)}
    loose = 0
    for block in blocks:
        if block.kind in ("heading", "rule"):
            card = lifted.get(block.line)
            if loose and card and card.is_unmarked and block.line in made:
                message = f"the text at line {loose} is on no card, and may be this question's"
                out.log.error(block.line, f"{message}; put `---` above the question's first line")
            loose = 0
        elif block.kind == "item" and block.lines[0].lstrip(" -*+").startswith(_BOXES):
            loose = 0  # that text led up to these
        elif block.line not in taken and block.kind == "paragraph" and block.text[0] != "<":
            loose = block.line
