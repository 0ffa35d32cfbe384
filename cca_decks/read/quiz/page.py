"""A sheet as lines, and the patterns that mark a quiz's parts. Quizzes ignore Markdown's blocks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...markup.blocks import Block, walk
from ...model import Option
from ..sheet.comments import Comment
from .answers import Answer

FENCE, COMMENT = "```", "<!--"

OPENER = re.compile(
    r" {0,3}(?P<heading>#{1,6} ++)?(?P<bold>\*\*|__)?"
    r"(?:(?P<named>q(?:uestion)?)"
    r"(?: ?#?(?P<n>[0-9]{1,4})\b(?:\.[0-9]++| of [0-9]++|/[0-9]++)?|(?=[*_]*+(?:[:.]|$)))"
    r"|(?P<number>[0-9]{1,4})(?=[*_]*+[.)](?![0-9])))"
    r"(?P<closed>(?P=bold))? ?(?:[.):—–]|- )?(?P<closing>(?P=bold))? *+",
    re.IGNORECASE,
)
KEY_TITLE = re.compile(
    r"(?:#++ |\*\*|(?:<details>)?<summary>|(?=answer key|answers:))\W*+(?:[^\s?]++ ){0,4}?"
    r"(?:answer key|answers|solutions|answer sheet|key\W*+$)[^?]{0,40}$",
    re.IGNORECASE,
)
WHY_LABEL = re.compile(r"\s*+\W{0,4}?(?:explanation|rationale|why)[*_]{0,2}:[*_]{0,2}", re.I)
WHY_TITLE = re.compile(r"\W*+why\b.{0,40}\b(?:others?|wrong|incorrect|distractors)\b.{0,20}$", re.I)
OPTIONS_TITLE = re.compile(r"\W*+(?:options|choices)\W*+$", re.IGNORECASE)
HIDDEN = re.compile(r"\s*+(?:>|<details)", re.IGNORECASE)


@dataclass(slots=True)
class Practice:
    start: int  # an index into the page's lines, as is `end`
    end: int
    number: int | None
    certain: bool  # it is a question even if no key turns up
    prompt: str
    options: list[Option]
    comments: list[Comment] = field(default_factory=list)
    answer: Answer | None = None
    problem: str = ""

    def settle(self, answer: Answer) -> None:
        if self.answer and self.answer.letters != answer.letters:
            self.problem = "two answers that disagree are given"
        earlier = self.answer.explanation if self.answer else ""
        self.answer = Answer(answer.letters, f"{earlier}\n\n{answer.explanation}".strip())


class Page:
    def __init__(self, lines: Sequence[str], blocks: Sequence[Block]) -> None:
        self.lines = list(lines)
        self.markup = list(lines)  # with code and comments made inert
        self.breaks = {b.line - 1: b for b in blocks if b.kind in ("heading", "rule")}
        for block in walk(blocks):
            if block.kind in ("fence", "comment"):
                inert = FENCE if block.kind == "fence" else COMMENT
                self.markup[block.line - 1 : block.end - 1] = [inert] * len(block.lines)

    def next_text(self, at: int) -> str:
        return next((line for line in self.markup[at : at + 4] if line.strip()), "")
