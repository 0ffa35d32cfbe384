"""The clozes of hashcards: `C: Plants give off [oxygen].` Its `Q:` and `A:` are ours too."""

import re
from functools import partial

from ...markup.inline import mask_code, spliced
from ...markup.maths import mask_maths
from ..collector import Collector
from .lifting import Lifted, lift

_CARD = re.compile(r"^C:.*+(?>(?:\n(?![QCA]:|--- *+$|#++ ).*+)*)", re.MULTILINE)
_BLANK = re.compile(r"(?<![\\!\[])\[((?>(?:[^\[\]\\]|\\.)+))\](?!\()")


def take_hashcards(lines: list[str], out: Collector) -> Lifted:
    text = "\n".join(lines)
    lifted: Lifted = {}
    at = done = 0
    for card in _CARD.finditer(mask_code(text)):
        at, done = at + text.count("\n", done, card.start()), card.start()
        said = text[card.start() + 2 : card.end()].rstrip()
        blanks = enumerate(_BLANK.finditer(mask_maths(card[0][2:])), 1)
        clozes = ((*b.span(), f"{{{{c{n}::{said[slice(*b.span(1))]}}}}}") for n, b in blanks)
        marked = spliced(said, clozes)
        if marked != said and not (at and lines[at - 1].startswith("B:")):
            lift(lines, range(at, at + said.count("\n") + 1), out)
            lifted[at + 1] = partial(out.add, "cloze", at + 1, prompt=marked.strip())
    return lifted
