"""A sheet as lines, and the patterns that mark a quiz's parts. Quizzes ignore Markdown's blocks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...markup.blocks import Block, walk
from ...model import Option
from ..sheet.comments import Comment
from ..vocabulary import any_of
from .answers import DISAGREE, Answer, starts_with_letter

FENCE, COMMENT = "```", "<!--"

OPENER = re.compile(
    r" {0,3}(?P<heading>#{1,6} ++)?(?P<bold>\*\*|__)?"
    rf"(?:(?P<named>q(?:uestion)?|(?P<foreign>{any_of('foreign question')}))"
    r"(?: ?#?(?P<n>[0-9]{1,4})\b(?:\.[0-9]++| of [0-9]++|/[0-9]++)?|(?=[*_]*+(?:[:.]|$)))"
    r"|(?P<number>[0-9]{1,4})(?=[*_]*+[.)、](?![0-9])))"
    r"(?P<closed>(?P=bold))? ?(?:[.):、—–]|- )?(?P<closing>(?P=bold))? *+",
    re.IGNORECASE,
)
NUMBER = rf"(?:(?i:{any_of('q', 'a', 'foreign question')}) ?#?)?([0-9]{{1,4}})"
ENTRY = re.compile(rf"(?:#++ |[-*+] )?([*_]*+){NUMBER}(?!\.?[0-9])[*_]*+ ?(?:[.):=→—–-]|$| )")
WHY_LABEL = re.compile(rf"\s*+\W{{0,4}}?{any_of('why')}[*_]{{0,2}}:[*_]{{0,2}}", re.IGNORECASE)
WHY_TITLE = re.compile(r"\W*+why\b.{0,40}\b(?:others?|wrong|incorrect|distractors)\b.{0,20}$", re.I)
OPTIONS_TITLE = re.compile(rf"\W*+{any_of('options')}\W*+$|\s*+</?div\b[^<>]*+>\s*+$", re.I)
HIDDEN = re.compile(r"\s*+(?:>|<details|(?:\?\?\?|!!!)\+? )", re.IGNORECASE)


@dataclass(slots=True)
class Practice:
    start: int  # an index into the page's lines, as is `end`
    end: int
    number: int | None
    certain: bool  # it is a question even if no key turns up
    prompt: str
    options: list[Option]
    comments: list[Comment]
    in_bold: frozenset[str]  # the labels of the options that are
    lettered: bool  # as in an exam: not mere boxes, nor numbers
    sorting: list[tuple[str, str]] = field(default_factory=list)  # such as ("domain", "2")
    answer: Answer | None = None
    problem: str = ""

    def settle(self, answer: Answer | str) -> None:
        """Take in an answer, or what is wrong with one."""
        if isinstance(answer, str):
            self.problem = self.problem or answer
            return
        if self.answer and self.answer.letters != answer.letters:
            self.problem = DISAGREE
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
        self.headings: list[tuple[Block, ...]] = []  # those that each line stands under
        over: tuple[Block, ...] = ()
        for at, line in enumerate(lines):
            if (heading := self.breaks.get(at)) and heading.marker and not OPENER.match(line):
                over = (*(outer for outer in over if outer.marker < heading.marker), heading)
            self.headings.append(over)

    def next_text(self, at: int) -> str:
        return next((line for line in self.markup[at : at + 4] if line.strip()), "")

    def title_over(self, at: int) -> str:
        """The headings over a line, and any caption just above it."""
        caption = next(filter(str.strip, reversed(self.markup[max(at - 3, 0) : at])), "")
        headings = [heading.text for heading in self.headings[at]]
        return "\n".join([*headings, caption] if is_caption(caption) else headings)


def is_caption(line: str) -> bool:
    """Such as `**Answer key**`, `Set 2:` or a summary."""
    found = re.fullmatch(r"\*\*[^*.?]{1,60}\*\*:?|[^.?]{1,60}:|.*</summary>|\w+ \w+", line.strip())
    return bool(found) and not (ENTRY.match(line) or starts_with_letter(line))
