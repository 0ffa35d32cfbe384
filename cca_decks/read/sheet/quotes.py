"""The two quotes that are not read as any other blocks are."""

import re
from collections.abc import Sequence

from ...markup.blocks import Block, scan, walk
from ..place.meta import Meta
from ..syntax.declarations import Rules
from ..syntax.labels import LABEL, asks
from .cards import Cards
from .extents import TERMS
from .roles import with_role

_CALLOUT = re.compile(r" *+> ?\[!(?i:question|faq)\][+-]? ++(.++)")
_BLURB = (
    "a quote under the title describes the sheet, so this term makes no card;"
    " move it out of the quote"
)


def read_callout(quote: Block, rules: Rules, meta: Meta, cards: Cards) -> bool:
    """Whether it is a card: a callout that asks, and holds no cards of its own."""
    callout = _CALLOUT.match(quote.lines[0])
    if not (callout and asks(callout[1].strip()) and quote.lines[1:]):
        return False
    roles = {with_role(block, rules).role for block in walk(quote.children)}
    if not roles.isdisjoint((*TERMS, "cloze", "q")):
        return False
    inner = [line.lstrip(" ").removeprefix(">").removeprefix(" ") for line in quote.lines[1:]]
    body = scan(inner, quote.line + 1, LABEL)
    cards.fact("callout", quote, cards.described(meta, quote), callout[1], body)
    return True


def without_blurb(quote: Block, rules: Rules, cards: Cards) -> Sequence[Block]:
    """Under the title, prose that leads into a list tells how to use the sheet."""
    if not (quote.children and quote.children[0].text.endswith(":")):
        return quote.children
    kept = []
    for block in quote.children:
        if with_role(block, rules).role == "term":
            cards.refuse(block.line, block.end, "blurb", _BLURB)
        else:
            kept.append(block)
    return kept
