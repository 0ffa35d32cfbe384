"""A sheet once it is read: what became of each line, and what else could have."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ....markup.blocks import Block
from ....model import Card
from ...collector import Collector
from ...syntax.declarations import Declared

if TYPE_CHECKING:
    from ...quiz.question import Question

CardsIf = Callable[[Declared], list[Card]]  # what the sheet would make under other declarations
SEVERAL = 3
TAKEN = "#"
FORMS = (
    "a heading that ends in `?`, `Q:` and `A:` lines, a {{c1::cloze}}, a table row,"
    " or a bullet like `- **Term**: meaning`"
)


class Doubt(NamedTuple):
    line: int
    rule: str
    message: str


class Sheet:
    def __init__(
        self,
        text: str,
        blocks: Sequence[Block],
        declared: Declared,
        lists: Sequence["Question"],  # all that might have been options
        cards_if: CardsIf,
        out: Collector,
    ) -> None:
        self.text, self.declared, self.cards_if, self.out = text, declared, cards_if, out
        self.lines, self.blocks, self.lists = text.split("\n"), blocks, lists
        self.made = [span for span in out.spans if span.role == "card"]
        self.rest = self.lines.copy()  # with `TAKEN` for each line that has a role
        for first, last, _, _ in out.spans:
            self.rest[first - 1 : last] = TAKEN * (last - first + 1)
        del self.rest[len(self.lines) :]
        self.rest_text = "\n".join(self.rest)
        numbered = enumerate(self.rest, 1) if self.rest_text.strip(f"{TAKEN}\n") else ()
        self.unread = [(number, line) for number, line in numbered if line not in ("", TAKEN)]

    def says(self, *declarations: str) -> bool:
        return any(said in declarations for said in self.out.meta.declared)

    def gained_by(self, *prompts: str, glossary: bool = False) -> list[Card]:
        """The cards that would be new or longer under this declaration."""
        rules = tuple(
            one._replace(prompts=one.prompts.union(prompts), glossary=one.glossary or glossary)
            for one in self.declared.rules
        )
        lengths = {card.line: len(card.answer) for card in self.out.cards}
        cards = self.cards_if(self.declared._replace(rules=rules))
        return [card for card in cards if len(card.answer) > lengths.get(card.line, -1)]

    def line_for(self, *prompts: str) -> str:
        return f"`prompts: [{', '.join(sorted(self.declared.at(0).prompts.union(prompts)))}]`"
