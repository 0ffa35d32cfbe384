"""Where each card ends, given the roles of the blocks that follow its prompt."""

from collections.abc import Callable, Container, Sequence

from ...markup.blocks import Block, source_of, walk
from ...markup.cloze import has_cloze
from ..collector import MAX_CARD_CHARACTERS
from ..syntax.comments import take_comments
from ..syntax.details import details_end
from ..syntax.labels import asks, label_of
from .roles import Piece

TERMS = "term", "table"
_BREAKS = "heading", "rule"
_NOTHING = Piece(Block("rule", 0, []), "rule")  # it ends whatever reaches it
_REACH = 30  # blocks between a line and its answer; the limit keeps reading linear


class Run:
    """Blocks at one depth. Each `*_end` takes an index, and gives the one just past that card."""

    def __init__(self, pieces: Sequence[Piece], described: Container[int]) -> None:
        self.pieces = [*pieces, _NOTHING]
        self.roles = [piece.role for piece in self.pieces]
        self.blocks = [piece.block for piece in pieces]
        self.has_hidden_answers = "hidden answer" in self.roles
        self.described = described  # the lines of blocks that have a comment beside them

    def answer_end(self, at: int, is_next: Callable[[int], bool] | None = None) -> int:
        """At a heading, a rule, a `Q:` or a prompt in `<details>`, or where `is_next` says."""
        end = at + 1
        while (role := self.roles[end]) not in ("heading", "rule", "q"):
            if role == "hidden answer":
                end = details_end(self.blocks, end)
            elif self.pieces[end].is_prompt if role == "details" else is_next and is_next(end):
                break
            else:
                end += 1
        return end

    def unlabelled_end(self, at: int) -> int:
        """With no label to go by, an answer also ends at the next prompt like its own."""
        role = self.roles[at]

        def is_next(n: int) -> bool:
            is_alike = self.is_over_answer(n) if role == "text" else self.prompts(n, role)
            return is_alike or self.stands_alone(n) or self._has_next_number(at, n)

        return self.answer_end(at, is_next)

    def _has_next_number(self, at: int, n: int) -> bool:
        """A later item of the prompt's own list, and not one of a list in its answer."""
        own, above, number = (self.blocks[i].marker[:-1] for i in (at, n - 1, n))
        if not (own.isdigit() and number.isdigit()):
            return False
        is_in_list = n - 1 != at and above == str(int(number) - 1)
        return int(number) > int(own) and not is_in_list

    def hidden_end(self, at: int) -> int:
        """A hidden answer goes on to the next card, such as a line over another."""

        def is_next(n: int) -> bool:
            is_numbered = self.roles[n : n + 2] == ["numbered", "hidden answer"]
            return is_numbered or self.is_over_answer(n) or self.stands_alone(n)

        return self.answer_end(details_end(self.blocks, at) - 1, is_next)

    def subsections(self, start: int, heading: Block) -> Sequence[Block]:
        """The headings under this one, from `start` on, as far as they hold prose and not cards."""
        at = start
        while self.roles[at] == "heading" and self.blocks[at].marker > heading.marker:
            end = self.answer_end(at)
            holds_cards = self.roles[at + 1] in TERMS or any(map(self.stands_alone, range(at, end)))
            if holds_cards or self.roles[end] in ("q", "details") or self.pieces[at].is_prompt:
                break
            at = end
        while at > start and self.roles[at - 1] == "heading":
            at -= 1
        blocks = self.blocks[start:at]
        return blocks if blocks and len(source_of(blocks)) < MAX_CARD_CHARACTERS / 2 else ()

    def cloze_end(self, at: int) -> int:
        """With a fence right after it or the list that it introduces, and any Why and Today."""
        end = at + 1
        if self.pieces[end].block.kind == "fence":
            end += 1
        elif take_comments(self.blocks[at].text, 0)[0].rstrip("*_").endswith(":"):
            while self.pieces[end].block.kind == "item" and not self.stands_alone(end):
                end += 1
        return self.answer_end(end, self._ends_why) if self.roles[end] in ("why", "today") else end

    def _ends_why(self, at: int) -> bool:
        role, below = self.roles[at : at + 2]
        if role in ("why", "today"):
            return False
        leads_in = below == "cloze fence" or (below in TERMS and ":" in self.blocks[at].text[-3:])
        return leads_in or role in TERMS or self.prompts(at, "bold") or self.stands_alone(at)

    def prompts(self, at: int, role: str) -> bool:
        return self.roles[at] == role and self.pieces[at].is_prompt

    def is_over_answer(self, at: int) -> bool:
        """Whether only code, lists or tables lie between a line and an `A:` or a hidden answer."""
        first = self.blocks[at]
        if self.roles[at] not in ("text", "bold") or first.text.startswith("<"):
            return False
        for piece in self.pieces[at + 1 : at + _REACH]:
            if piece.block.kind in ("paragraph", "heading", "rule"):
                return piece.role == "hidden answer" or (piece.role == "a" and asks(first.text))
        return False

    def front_start(self, hidden: int, floor: int) -> int:
        """Where the lines over a hidden answer begin. Those above line `floor` are taken."""
        start = hidden
        while self.roles[start - 1] not in _BREAKS and self.blocks[start - 1].line >= floor:
            start -= 1
        while self.roles[start] in TERMS:
            start += 1
        return start

    def is_front_of_hidden(self, at: int, end: int) -> bool:
        """Whether the first marked answer up to `end` is a hidden one."""
        marked = (n for n in range(at, end) if self.roles[n] in ("a", "hidden answer"))
        first = next(marked, at)
        return self.roles[first] == "hidden answer" and not self.holds_questions(first)

    def holds_questions(self, hidden: int) -> bool:
        """A hidden answer with headings that ask is a chapter of cards."""
        inside = self.pieces[hidden : details_end(self.blocks, hidden)]
        return any(piece.role == "heading" and piece.asks for piece in inside)

    def is_card(self, at: int) -> bool:
        """A term, a table or a cloze."""
        return self.roles[at] in TERMS or has_cloze("\n".join(self.blocks[at].lines))

    def stands_alone(self, at: int) -> bool:
        """A cloze, a pair in a bullet, or whatever a comment describes, is no part of a card."""
        block = self.blocks[at]
        text = "\n".join(block.lines)
        if block.line in self.described or has_cloze(text) or take_comments(text, 0)[1]:
            return True
        return any(label_of(inner) == "q" for inner in walk(block.children))
