"""The second stage: go down the roles, keep what each section passes on, and find the cards."""

import re
from collections.abc import Mapping, Sequence

from ...markup.blocks import Block, source_of, walk
from ...markup.cloze import has_cloze
from ...model import Span
from ..collector import Collector
from ..place.meta import Meta
from ..place.placing import narrowed
from ..syntax.declarations import Declared
from ..syntax.labels import label_of
from ..syntax.lifting import Lifted
from .cards import Cards
from .extents import Run
from .headings import Answer, Heading
from .lines import read_hidden_answer, read_line, read_summary
from .pairs import SAME_LINE_ANSWER, read_pair, with_pairs_unwrapped
from .quotes import read_callout, without_blurb
from .roles import Piece, is_cloze, one_entry_a_block, with_role
from .sections import Section, lead_in, scenario_in, scenario_under
from .tables import LAYOUT, is_layout, read_table

_ID = re.compile(r"(?i)\bid ?:")


class Assembly:
    def __init__(self, out: Collector, declared: Declared, lifted: Mapping[int, Lifted]) -> None:
        self.out, self.cards = out, Cards(out)
        self.declared, self.lifted = declared, lifted
        self.has_questions = any(one.is_question for one in lifted.values())

    def read_all(self, blocks: Sequence[Block], meta: Meta) -> None:
        self.read(blocks, Section(meta))
        self.cards.ignored([c for comments in self.cards.unclaimed.values() for c in comments])

    def read(self, blocks: Sequence[Block], section: Section, lead: str = "") -> None:
        run = Run(self._pieces(blocks), self.cards.unclaimed)
        at, of_list = 0, section.meta
        while at < len(run.blocks):
            block, role, end = run.blocks[at], run.roles[at], at + 1
            if role == "heading":
                section, at = self._heading(run, at, section.around(len(block.marker)))
                continue
            opens_list = not at or run.blocks[at - 1].kind != block.kind
            if block.kind in ("item", "table") and at and opens_list:
                lead = lead_in(run.blocks[at - 1])
            if block.line in self.lifted:
                self._lifted(block, section)
            elif section.meta.skip:
                self.out.skipped = True
                self.cards.claim(block)
                self.cards.note(block.line, block.end, "", section.meta)
            elif role == "table":
                read_table(block, section.for_terms(section.meta, lead), section.title, self.cards)
            elif block.kind == "item":
                meta = self.cards.described(section.meta if opens_list else of_list, block)
                if opens_list:  # a comment above a list speaks for all of it, unless it is an id
                    of_list = section.meta if meta.id else meta
                self._item(run, at, section, meta, lead)
            elif role == "quote":
                is_under_title = at > 0 and run.blocks[at - 1].marker == "#"
                self._quote(block, section, is_under_title=is_under_title)
            else:
                end = self._paragraph(run, at, section)
            at = end

    def _pieces(self, blocks: Sequence[Block]) -> list[Piece]:
        if {block.kind for block in blocks} & {"item", "quote", "comment"}:
            blocks = self.cards.without_comments(list(with_pairs_unwrapped(blocks)))
        pieces: list[Piece] = []
        for rules, alike in self.declared.runs(blocks):
            alike = one_entry_a_block(alike, rules) if rules.glossary else alike
            pieces += [with_role(block, rules) for block in alike]
        return pieces

    def _heading(self, run: Run, at: int, outer: Section) -> tuple[Section, int]:
        """The section that it opens, and the next block to read."""
        block, placer = run.blocks[at], self.out.placer
        heading, comments = Heading(run, at, self.declared.at(block.line)), self.cards.claim(block)
        has_id = bool(comments) and any(_ID.search(keys) for _, keys in comments)
        answer = heading.answer(has_id=has_id, is_in_answer=block.line < self.cards.answered)
        if not answer and heading.asks and not self._titles_cards(heading):
            answer = Answer((), heading.end)  # which is refused, with a word

        # An own deck takes any number for a section's, so there no card's heading sorts.
        is_prompt = heading.asks or bool(answer and (answer.is_sure or placer.gives_labels))
        of_text, meta = placer.of_prompt if is_prompt else placer.of_heading, outer.meta
        if hint := of_text(heading.text, meta.place):
            meta = meta._replace(place=narrowed(meta.place, hint))
        meta, sorts = self.cards.applied(meta, comments), bool(hint and not hint.guessed)

        if answer and (is_prompt or not sorts):
            more = heading.subsections(answer.end)
            body = [*answer.blocks, *more]
            self.cards.fact(answer.form, block, meta, heading.prompt(answer.blocks), body)
            if more or answer.holds_cards:
                self.cards.answered = body[-1].end
            if not answer.holds_cards:
                return outer.under_prompt(heading, meta), answer.end
        elif meta.skip:
            self.cards.note(block.line, block.end, "", meta)

        section = outer.under_title(heading, meta, sorts=sorts)
        if self.has_questions:
            section.scenario = scenario_under(heading, meta, self.out) or outer.scenario
        if heading.prompts_hidden_answers() and (placer.gives_labels or not sorts):
            is_unsorted = hint and placer.gives_labels and not comments
            section.front = heading, outer.meta if is_unsorted else meta
        return section, at + 1

    def _titles_cards(self, heading: Heading) -> bool:
        """Whether what comes right after it is a card or a section within its own."""
        below = heading.run.pieces[heading.end].block
        if lifted := self.lifted.get(below.line):
            return not lifted.heading or lifted.heading > heading.block.marker
        return below.kind == "paragraph" or below.marker > heading.block.marker

    def _lifted(self, rule: Block, section: Section) -> None:
        lifted, meta = self.lifted[rule.line], section.meta
        if section.scenario and lifted.is_question and not meta.skip:
            meta = section.scenario._replace(place=meta.place)
        if lifted.add:
            meta = self.cards.applied(meta, self.cards.unclaimed.pop(rule.line, ()))
            lifted.add(meta)
        self.cards.note(rule.line, lifted.lines.stop + 1, lifted.form, meta)

    def _paragraph(self, run: Run, at: int, section: Section) -> int:
        """Or a fence. The first form that fits makes the card, and gives the next block to read."""
        block = run.blocks[at]
        if self.has_questions:
            section.scenario = scenario_in(block, section.meta, self.out) or section.scenario
        if run.roles[at] == "q":
            return read_pair(run, at, section.meta, self.cards)
        rules, meta = self.declared.at(block.line), section.meta
        end = self._cloze(run, at, section) or read_summary(run, at, rules, meta, self.cards)
        if not end and block.kind == "paragraph":
            read_hidden_answer(run, at, section, self.cards)
            read_line(run, at, section, meta, self.cards)
            self.cards.ignored(self.cards.claim(block))
        return end or at + 1

    def _cloze(self, run: Run, at: int, section: Section) -> int:
        """A paragraph with a cloze; or, outside an answer, such a fence and the line over it."""
        block, is_paragraph = run.blocks[at], run.blocks[at].kind == "paragraph"
        is_fenced = "cloze fence" in run.roles[at : at + 1 + is_paragraph]
        has_blank = run.roles[at] == "cloze" or (is_paragraph and is_cloze(block))
        if not (has_blank or (is_fenced and block.line >= self.cards.answered)):
            return 0
        end = run.cloze_end(at)
        self.cards.cloze(run.blocks[at:end], section.meta)
        if terms := [piece.block for piece in run.pieces[at + 1 : end] if piece.role == "term"]:
            self.read(terms, section)
        return end

    def _item(self, run: Run, at: int, section: Section, meta: Meta, lead: str) -> None:
        piece, item, inside = run.pieces[at], run.blocks[at], Section(meta, section.title)
        if piece.role != "term" or _opens_with_other_card(item):
            read_line(run, at, section, meta, self.cards)
            return self.read(item.children, inside, lead)
        meaning = source_of(piece.rest)
        if not meaning and any(has_cloze(block.text) for block in walk(item.children[1:])):
            return self.read(item.children[1:], inside, piece.line)
        if "](" in item.children[0].text and is_layout((piece.line, meaning), section.title, meta):
            return self.out.spans.append(Span(item.line, item.end - 1, "prose", LAYOUT))
        first, *below = self.cards.without_comments(item.children)
        meta = self.cards.described(section.for_terms(meta, lead), first)
        body = [*piece.rest, *below]
        self.cards.fact("term", item, meta if body else meta._replace(id=""), piece.line, body)

    def _quote(self, quote: Block, section: Section, *, is_under_title: bool) -> None:
        rules = self.declared.at(quote.line)
        if not read_callout(quote, rules, section.meta, self.cards):
            blocks = without_blurb(quote, rules, self.cards) if is_under_title else quote.children
            self.read(blocks, Section(section.meta, section.title))


def _opens_with_other_card(item: Block) -> bool:
    """A cloze or a pair on one line may start as a term does."""
    first = item.children[0]
    return is_cloze(first) or (label_of(first) == "q" and bool(SAME_LINE_ANSWER.search(first.text)))
