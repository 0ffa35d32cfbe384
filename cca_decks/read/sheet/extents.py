"""Where each card of a sheet ends."""

from collections.abc import Callable, Container, Sequence

from ...markup.blocks import Block, walk
from ...markup.cloze import has_cloze, has_fenced_cloze
from .comments import take_comments
from .details import details_end, opens_details, reveals
from .labels import label_of
from .openings import Openings, asks, opening_of
from .rows import is_term


class Extents:
    """Each method takes the index of a block, and gives the index just past the card."""

    def __init__(self, blocks: Sequence[Block], marked: Container[int]) -> None:
        self.blocks, self.openings = blocks, Openings(blocks)
        self.marked = marked  # the lines of blocks that a comment describes

    def answer(self, at: int, is_next: Callable[[int], bool] | None = None) -> int:
        """Up to a heading, a rule, a `Q:` or a question in `<details>`."""
        end, blocks = at + 1, self.blocks
        while end < len(blocks):
            block = blocks[end]
            if block.kind in ("heading", "rule") or label_of(block) == "q":
                break
            if not opens_details(block):
                if is_next and is_next(end):
                    break
            elif reveals(block):
                end = details_end(blocks, end) - 1
            elif self.prompts(end, "summary"):
                break
            end += 1
        return end

    def unlabelled_answer(self, at: int, kind: str) -> int:
        return self.answer(
            at,
            lambda n: (
                self.prompts(n, kind)
                or self.stands_alone(n)
                or (kind == "" and self.is_over_answer(n))
            ),
        )

    def subsections(self, at: int, level: int) -> int:
        """The deeper headings from `at` on, as far as they hold prose and not cards."""
        blocks, start = self.blocks, at
        while at < len(blocks) and blocks[at].kind == "heading" and len(blocks[at].marker) > level:
            end = self.answer(at)
            holds_cards = self.is_terms(at + 1) or any(map(self.stands_alone, range(at, end)))
            is_cut_short = end < len(blocks) and blocks[end].kind == "paragraph"
            if holds_cards or is_cut_short or self.prompts(at, blocks[at].marker):
                break
            at = end
        while at > start and blocks[at - 1].kind == "heading":
            at -= 1
        return at

    def cloze(self, at: int) -> int:
        """With a fence right after it or the list that it introduces, and any Why and Today."""
        end, kinds = at + 1, [block.kind for block in self.blocks[at + 1 : at + 2]]
        if kinds == ["fence"]:
            end += 1
        elif take_comments(self.blocks[at].text, 0)[0].rstrip("*_").endswith(":"):
            while (
                end < len(self.blocks)
                and self.blocks[end].kind == "item"
                and not self.stands_alone(end)
            ):
                end += 1
        if end < len(self.blocks) and label_of(self.blocks[end]) in ("why", "today"):
            return self.answer(
                end,
                lambda n: (
                    label_of(self.blocks[n]) not in ("why", "today")
                    and (
                        self.stands_alone(n)
                        or self.is_terms(n)
                        or self.is_terms(n + 1)
                        or self.is_over_cloze(n)
                        or self.prompts(n, "bold")
                    )
                ),
            )
        return end

    def prompts(self, at: int, kind: str) -> bool:
        opening = opening_of(self.blocks[at])
        return opening is not None and opening.kind == kind and self.openings.is_prompt(opening)

    def is_over_answer(self, at: int) -> bool:
        """Whether only code, lists or tables lie between a line and an `A:` or a hidden answer."""
        first = self.blocks[at]
        if first.kind != "paragraph" or label_of(first) or first.text.startswith("<"):
            return False
        below = next(
            (
                b
                for b in self.blocks[at + 1 : at + 30]
                if b.kind in ("paragraph", "heading", "rule")
            ),
            first,
        )
        return reveals(below) or (label_of(below) == "a" and asks(first.text))

    def is_over_cloze(self, at: int) -> bool:
        below = self.blocks[at + 1 : at + 2]
        return any(b.kind == "fence" and has_fenced_cloze("\n".join(b.lines)) for b in below)

    def is_terms(self, at: int) -> bool:
        return any(block.kind == "table" or is_term(block) for block in self.blocks[at : at + 1])

    def stands_alone(self, at: int) -> bool:
        """A cloze, a pair in a bullet, or whatever a comment describes, is no part of a card."""
        block = self.blocks[at]
        text = "\n".join(block.lines)
        is_pair = any(label_of(inner) == "q" for inner in walk(block.children))
        return (
            block.line in self.marked
            or is_pair
            or has_cloze(text)
            or bool(take_comments(text, 0)[1])
        )
