"""The second stage: go down the roles, keep what each section passes on, and find the cards."""

import re
from collections.abc import Mapping, Sequence

from ...markup.blocks import Block, as_paragraph, scan, source_of, walk
from ...markup.cloze import has_cloze
from ...model import Span
from ..collector import Collector
from ..place.meta import Meta
from ..place.placing import narrowed
from ..syntax.comments import take_comments
from ..syntax.declarations import Declared
from ..syntax.details import details_end, hidden_text, reveals
from ..syntax.labels import LABEL, asks, in_english, label_of
from ..syntax.lifting import Lifted
from .cards import Cards
from .extents import TERMS, Run
from .headings import Answer, Heading
from .pairs import SAME_LINE_ANSWER, read_pair, with_pairs_unwrapped
from .roles import Piece, is_cloze, one_entry_a_block, with_role
from .sections import Section, lead_in, scenario_in, scenario_under
from .tables import LAYOUT, is_layout, read_table

HIDDEN = "heading and hidden answer"
_LINE_FORMS = {
    "entry": "glossary entry",
    "bold": "bold prompt",
    "numbered": "numbered prompt",
    "text": "line over an answer",
}
_AFTER_OPEN_QUESTION = (
    "this prompt is answered by what follows, though the one above has no answer;"
    " if neither is a card, put `---` under it"
)
_ID = re.compile(r"(?i)\bid ?:")
_CALLOUT = re.compile(r" *+> ?\[!(?i:question|faq)\][+-]? ++(.++)")


class Assembly:
    def __init__(self, out: Collector, declared: Declared, lifted: Mapping[int, Lifted]) -> None:
        self.out, self.cards = out, Cards(out)
        self.declared, self.lifted = declared, lifted
        self.has_questions = any(one.is_question for one in lifted.values())
        # Up to this line runs an answer with no label to end it. It is read again, for the terms
        # and tables in it, which are cards as well.
        self.answered = 0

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
                self._quote(run, at, section)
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
        answer = heading.answer(has_id=has_id, is_in_answer=block.line < self.answered)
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
                self.answered = body[-1].end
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
        end = self._cloze(run, at, section) or self._details(run, at, section.meta)
        if not end and block.kind == "paragraph":
            self._hidden_answer(run, at, section)
            self._line(run, at, section, section.meta)
            self.cards.ignored(self.cards.claim(block))
        return end or at + 1

    def _cloze(self, run: Run, at: int, section: Section) -> int:
        """A paragraph with a cloze; or, outside an answer, such a fence and the line over it."""
        block, is_paragraph = run.blocks[at], run.blocks[at].kind == "paragraph"
        is_fenced = "cloze fence" in run.roles[at : at + 1 + is_paragraph]
        has_blank = run.roles[at] == "cloze" or (is_paragraph and is_cloze(block))
        if not (has_blank or (is_fenced and block.line >= self.answered)):
            return 0
        end = run.cloze_end(at)
        self.cards.cloze(run.blocks[at:end], section.meta)
        if terms := [piece.block for piece in run.pieces[at + 1 : end] if piece.role == "term"]:
            self.read(terms, section)
        return end

    def _details(self, run: Run, at: int, meta: Meta) -> int:
        """A summary that is a prompt. In a glossary any is, unless it is around a chapter."""
        piece, block = run.pieces[at], run.blocks[at]
        if piece.role != "details" or not piece.line or block.line < self.answered:
            return 0
        if not (piece.is_prompt or self.declared.at(block.line).glossary):
            return 0
        end = details_end(run.blocks, at)
        if not piece.is_prompt and any(role in ("heading", *TERMS) for role in run.roles[at:end]):
            return 0
        hidden = scan(hidden_text(source_of(run.blocks[at:end])).split("\n"), block.line, LABEL)
        whole = Block("paragraph", block.line, [""] * (run.blocks[end - 1].end - block.line))
        self.cards.fact("<details>", whole, self.cards.described(meta, block), piece.line, hidden)
        return end

    def _hidden_answer(self, run: Run, at: int, section: Section) -> None:
        """Its front is the heading, and whatever lies above it in no other card."""
        if run.roles[at] != "hidden answer" or run.blocks[at].line < self.answered:
            return
        if not section.front or run.holds_questions(at):
            return
        heading, meta = section.front
        start, end = run.front_start(at, self.cards.reached), run.hidden_end(at)
        is_first = start == heading.at + 1
        body = [*run.blocks[start:end], *heading.subsections(end)]
        meta = self.cards.described(meta, body[0])
        self.cards.fact(
            HIDDEN, heading.block if is_first else body[0], meta, heading.prompt(), body
        )
        self.answered = body[-1].end

    def _line(self, run: Run, at: int, section: Section, meta: Meta) -> None:
        """An entry, a bold or numbered prompt, or any line over a marked answer."""
        piece, block = run.pieces[at], run.blocks[at]
        if piece.role not in _LINE_FORMS or block.line < self.answered:
            return
        if not _is_answered(run, at) or has_cloze("\n".join(block.lines)):
            return
        end = run.unlabelled_end(at)
        if section.front and "details" not in meta.prompts and run.is_front_of_hidden(at, end):
            return  # that answer takes this line, with the heading
        if body := _in_english([*piece.rest, *run.blocks[at + 1 : end]]):
            prompt = take_comments(block.text, 0)[0] if piece.role == "text" else piece.line
            meta = self.cards.described(meta, block.children[0] if block.children else block)
            self.cards.fact(_LINE_FORMS[piece.role], block, meta, as_paragraph(prompt), body)
            self.answered = max(block.end, body[-1].end)
            if run.prompts(at - 1, piece.role) and not (run.pieces[at - 1].rest or piece.rest):
                self.out.log.warn(block.line, "open questions", _AFTER_OPEN_QUESTION)

    def _item(self, run: Run, at: int, section: Section, meta: Meta, lead: str) -> None:
        piece, item, inside = run.pieces[at], run.blocks[at], Section(meta, section.title)
        if piece.role != "term" or _opens_with_other_card(item):
            self._line(run, at, section, meta)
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

    def _quote(self, run: Run, at: int, section: Section) -> None:
        quote, blocks = run.blocks[at], run.blocks[at].children
        rules, callout = self.declared.at(quote.line), _CALLOUT.match(quote.lines[0])
        if callout and asks(callout[1].strip()) and quote.lines[1:]:
            roles = {with_role(block, rules).role for block in walk(blocks)}
            if roles.isdisjoint((*TERMS, "cloze", "q")):
                inner = [line.lstrip(" ").removeprefix(">") for line in quote.lines[1:]]
                body = scan([line.removeprefix(" ") for line in inner], quote.line + 1, LABEL)
                meta = self.cards.described(section.meta, quote)
                return self.cards.fact("callout", quote, meta, callout[1], body)
        # Under the title, prose that leads into a list tells how to use the sheet.
        if at and run.blocks[at - 1].marker == "#" and blocks and blocks[0].text.endswith(":"):
            terms = [block for block in blocks if with_role(block, rules).role == "term"]
            for term in terms:
                message = "a quote under the title describes the sheet, so this term makes no card"
                self.cards.refuse(
                    term.line, term.end, "blurb", f"{message}; move it out of the quote"
                )
            blocks = [block for block in blocks if with_role(block, rules).role != "term"]
        self.read(blocks, Section(section.meta, section.title))


def _is_answered(run: Run, at: int) -> bool:
    piece = run.pieces[at]
    if piece.role == "text":
        return run.is_over_answer(at)
    if piece.is_prompt:  # prose after a tight list is about the list, and answers no item of it
        is_tight = run.roles[at - 1] == "numbered" and run.blocks[at - 1].end == piece.block.line
        return bool(piece.rest) or piece.is_declared or not is_tight
    below = (*piece.rest, *run.blocks[at + 1 : at + 4])
    first = [block for block in below if block.kind not in ("fence", "table")][:1]
    return any(reveals(block) or label_of(block) == "a" for block in _in_english(first)[:1])


def _opens_with_other_card(item: Block) -> bool:
    """A cloze or a pair on one line may start as a term does."""
    first = item.children[0]
    return is_cloze(first) or (label_of(first) == "q" and bool(SAME_LINE_ANSWER.search(first.text)))


def _in_english(body: Sequence[Block]) -> Sequence[Block]:
    text = source_of(body)
    english = in_english(text) if ":" in text or "：" in text else text
    return body if english == text else scan(english.split("\n"), body[0].line, LABEL)
