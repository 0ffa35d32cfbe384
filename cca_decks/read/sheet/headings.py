"""What a heading is the prompt of, if anything. The first rule that fits decides."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...markup.blocks import Block, as_paragraph
from ..syntax.declarations import Rules
from ..syntax.labels import LABEL, label_of, unlabelled
from ..vocabulary import LABELS, any_of, words_in
from .extents import TERMS, Run

_QUESTION_TITLE = re.compile(
    rf"(?:{any_of('q', 'foreign question')}|card)(?: ?#?[0-9]++\b|:?$)", re.IGNORECASE
)
_ANSWER_TITLE = re.compile(rf"\W*+(?:{any_of('one answer')}|back) ?([0-9]*+)[:*]*+", re.IGNORECASE)
_LABELLED_PROMPT = re.compile(r"Q[0-9]*: \S")


@dataclass(slots=True)
class Answer:
    blocks: Sequence[Block]
    end: int  # the index just past them
    form: str = "heading"
    is_sure: bool = True  # or else a heading that names a domain or task stays a section
    holds_cards: bool = False  # the heading is also a section, whose terms and tables are cards


class Heading:
    def __init__(self, run: Run, at: int, rules: Rules) -> None:
        self.run, self.at, self.rules = run, at, rules
        piece = run.pieces[at]
        self.block, self.text = piece.block, piece.line
        self.asks, self.is_declared = piece.asks, piece.is_declared
        self.end = run.answer_end(at)
        self.body = run.blocks[at + 1 : self.end]

    def answer(self, *, has_id: bool, is_in_answer: bool) -> Answer | None:
        return (
            self._under_answer_heading()
            or self._of_question()
            or self._under_question_title()
            or (Answer(self.body, self.end) if has_id else None)
            or self._of_glossary_entry()
            or self._of_task()
            or (None if is_in_answer else self._under_answer_label())
            or self._in_subsections()
        )

    def _under_answer_heading(self) -> Answer | None:
        """A question, or a title such as "Question 3" or "Front", over "Answer" or "Back"."""
        below = self.run.pieces[self.end]
        is_title = below.role == "heading" and not below.asks
        found = _ANSWER_TITLE.fullmatch(below.block.text) if is_title else None
        if not found or (found[1] and found[1] not in words_in(self.text)):
            return None
        if self.asks:  # then any prose under it is the answer already
            is_deeper = below.block.marker > self.block.marker
            has_prose = any(block.kind == "paragraph" for block in self.body)
            fits = not self.body or (is_deeper and not has_prose and below.line.lower() != "back")
        else:
            fits = not self.body or below.block.marker >= self.block.marker
        if not fits:
            return None
        end = self.run.answer_end(self.end)
        label = [_answer_label(below.block.line)] if self.body else []
        blocks = [*self.body, *label, *self.run.blocks[self.end + 1 : end]]
        return Answer(blocks, end) if self.asks else self._if_titled(blocks, self.end, end)

    def _of_question(self) -> Answer | None:
        if self.body and (self.asks or _LABELLED_PROMPT.match(self.text)):
            return Answer(self.body, self.end)
        return None

    def _under_question_title(self) -> Answer | None:
        """Under "Question 3", all up to an `A:`, or to a question in bold, is the front."""
        if not _QUESTION_TITLE.match(self.text):
            return None
        run, inner = self.run, range(self.at + 1, self.end)
        labels = [at for at in inner if run.roles[at] == "a"]
        if labels:
            return None if labels[1:] else self._if_titled(self.body, labels[0], self.end)
        bold = [at for at in inner[1:-1] if run.prompts(at, "bold")]
        if len(bold) != 1 or run.pieces[bold[0]].rest:
            return None
        front, back = run.blocks[inner.start : bold[0] + 1], run.blocks[bold[0] + 1 : self.end]
        return self._if_titled([*front, _answer_label(back[0].line), *back], bold[0], self.end)

    def _if_titled(self, blocks: Sequence[Block], back: int, end: int) -> Answer | None:
        """ "Front" and "Q1" also title sections of cards, so its front may hold none."""
        is_card = self.run.is_card
        if not _QUESTION_TITLE.match(self.text) or any(map(is_card, range(self.at + 1, back))):
            return None
        return Answer(blocks, end, holds_cards=any(map(is_card, range(back, end))))

    def _of_glossary_entry(self) -> Answer | None:
        """Not a title, a letter of the index, or the heading over other entries."""
        if not (self.rules.glossary and self.body and self.body[0].kind == "paragraph"):
            return None
        if self._titles_entries() or (not self.is_declared and self._is_over_entries()):
            return None
        return Answer(self.body, self.end, "glossary entry", is_sure=False)

    def _titles_entries(self) -> bool:
        is_letter = len(self.text) < 2
        return self.rules.glossary and (is_letter or (self.at == 0 and names_glossary(self.text)))

    def _is_over_entries(self) -> bool:
        roles = self.run.roles[self.at + 1 : self.end]
        opens_with_entry = roles[0] in ("entry", "details") or self.run.prompts(self.at + 1, "bold")
        return self.block.marker == "#" or opens_with_entry or any(role in TERMS for role in roles)

    def _of_task(self) -> Answer | None:
        """Its level is declared. Where terms are cards anyway, one that opens with them is none."""
        if not (self.is_declared and self.body) or self._titles_entries():
            return None
        if "terms" not in self.rules.prompts and not self.rules.glossary:
            return Answer(self.body, self.end, is_sure=False)
        return None if self.run.roles[self.at + 1] in TERMS else self._up_to_next_card()

    def _under_answer_label(self) -> Answer | None:
        is_labelled = self.run.roles[self.at + 1] == "a" and not self.rules.glossary
        return self._up_to_next_card() if is_labelled else None

    def _up_to_next_card(self) -> Answer | None:
        end = self.run.answer_end(self.at, self.run.stands_alone)
        blocks = self.run.blocks[self.at + 1 : end]
        return Answer(blocks, end, is_sure=False, holds_cards=True) if blocks else None

    def _in_subsections(self) -> Answer | None:
        if (self.asks or self.is_declared) and self.subsections(self.end):
            return Answer((), self.end, is_sure=False, holds_cards=True)
        return None

    def subsections(self, start: int) -> Sequence[Block]:
        """The deeper headings that carry on an answer which has reached `start`."""
        if self.run.pieces[start].block.marker <= self.block.marker or self.rules.glossary:
            return ()
        is_title = self.block.marker == "#" and not self.is_declared
        return () if is_title else self.run.subsections(start, self.block)

    def prompt(self, body: Sequence[Block] = ()) -> str:
        if body[1:] and _QUESTION_TITLE.fullmatch(self.text) and "a" in map(label_of, body[1:]):
            return ""  # "Question 3" says nothing, and the text under it asks
        return unlabelled(self.text) if LABEL.match(self.text) else as_paragraph(self.text)

    def prompts_hidden_answers(self) -> bool:
        """Whether it goes on the front of those under it. "Answer key" is over no question."""
        if not self.run.has_hidden_answers or self.rules.glossary:
            return False
        return self.text.lower().rpartition(" ")[2] not in LABELS["key"].split()


def names_glossary(title: str) -> bool:
    return any(word in title.lower() for word in LABELS["glossary"].split())


def _answer_label(line: int) -> Block:
    return Block("paragraph", line, ["A:"], "A:")
