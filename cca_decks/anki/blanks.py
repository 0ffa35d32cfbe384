"""A cloze field as Anki shows it on one side of one card."""

import re
from dataclasses import dataclass


@dataclass
class _Blank:
    numbers: str  # as written: "1", or "1,2" for a blank on two cards
    html: str = ""
    hint: str | None = None

    def add(self, piece: str) -> None:
        if self.hint is None:
            self.html += piece
        else:
            self.hint += piece

    def shown(self, ordinal: int, is_back: bool) -> str:
        is_asked = str(ordinal + 1) in self.numbers.split(",")
        html = f"[{self.hint or '...'}]" if is_asked and not is_back else self.html
        kind = "cloze" if is_asked else "cloze-inactive"
        return f'<span class="{kind}" data-ordinal="{self.numbers}">{html}</span>'


def with_blanks(field: str, ordinal: int, *, is_back: bool) -> str:
    whole = _Blank("")
    stack = [whole]
    for piece in re.finditer(r"\{\{c([0-9,]+)::|\}\}|::|[^{}:]+|.", field):
        inner = stack[-1]
        if piece[1]:
            stack.append(_Blank(piece[1]))
        elif piece[0] == "::" and inner is not whole and inner.hint is None:
            inner.hint = ""
        elif piece[0] == "}}" and inner is not whole:
            stack.pop()
            stack[-1].add(inner.shown(ordinal, is_back))
        else:
            inner.add(piece[0])
    return whole.html
