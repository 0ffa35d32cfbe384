"""Walk a sheet's blocks, tracking what each section passes down, and find where each card lies."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...markup.blocks import Block, as_paragraph, scan, source_of, walk
from ...markup.cloze import has_cloze, has_fenced_cloze
from ...markup.inline import mask_code
from ..collector import MAX_CARD_CHARACTERS, Collector
from ..meta import Meta
from ..placing import narrowed
from ..vocabulary import any_of
from .comments import take_comments
from .details import details_end, reveals
from .extents import Extents
from .forms import Forms
from .labels import LABEL, SCENARIO, in_english, label_of, unbold, unlabelled
from .lifting import Lifted
from .openings import Opening, asks, opening_of
from .rows import is_layout, is_term, split_term

_LABELLED_PROMPT = re.compile(r"Q[0-9]*: \S")


@dataclass(slots=True)
class Section:
    meta: Meta
    title: str = ""  # what its term and row cards show
    trail: str = ""  # the part of the title that sections inside it show too
    level: int = 0
    outer: "Section | None" = None
    scenario: Meta | None = None  # for the practice questions in it


class SheetReader:
    """An unlabelled answer may hold terms or a table. Those are cards of their own as well."""

    def __init__(
        self, out: Collector, practice: Lifted, others: Lifted, glossary: bool, title: Block | None
    ) -> None:
        self.out, self.forms = out, Forms(out)
        self.practice, self.others, self.glossary, self.title = practice, others, glossary, title
        self.answered = 0  # the line after the last such answer

    def read(self, blocks: Sequence[Block], section: Section, lead: str = "") -> None:
        forms = self.forms
        blocks = forms.without_comments(list(_with_pairs_lifted(blocks)))
        extents = Extents(blocks, forms.unclaimed)
        at, of_list = 0, section.meta
        while at < len(blocks):
            block, end = blocks[at], at + 1
            opens_run = not at or blocks[at - 1].kind != block.kind
            if block.kind in ("item", "table") and at and opens_run:
                lead = _lead_in(blocks[at - 1])
            if block.kind == "heading":
                section, end = self.heading(extents, at, section)
            elif section.meta.skip:
                forms.skip(block)
            elif block.kind == "table":
                forms.table(block, _in_context(section.meta, section.title, lead), section.title)
            elif block.kind == "item":
                meta = forms.described(section.meta if opens_run else of_list, block)
                if opens_run:  # a comment above a list speaks for all of it, unless it is an id
                    of_list = section.meta if meta.id else meta
                if block.marker[0].isdigit() and not is_term(block):
                    self.unlabelled_card(extents, at, meta)
                self.item(block, Section(meta, section.title), lead)
            elif block.kind == "quote":
                self.read(block.children, Section(section.meta, section.title))
            else:
                end = self.text(extents, at, section)
            at = end

    def text(self, extents: Extents, at: int, section: Section) -> int:
        """Read a paragraph, fence or rule, and give the next block to read."""
        blocks, block, forms = extents.blocks, extents.blocks[at], self.forms
        end = at + 1
        if block.line in self.practice:
            meta = (section.scenario or section.meta)._replace(place=section.meta.place)
            self.practice[block.line](forms.described(meta, block))
        elif block.line in self.others:
            self.others[block.line](forms.described(section.meta, block))
        elif self.practice and (named := SCENARIO.match(block.text)):
            name = [named[2].strip()] if named[2] else []
            section.scenario = self.out.meta.with_scenario(section.meta, name, block.line)
            forms.account_for(block.line, [block])
        elif label_of(block) == "q":
            end = extents.answer(at)
            forms.pair(block, blocks[at + 1 : end], section.meta)
        elif self.opens_cloze(extents, at):
            end = extents.cloze(at)
            forms.cloze(blocks[at:end], section.meta)
            if any(map(is_term, blocks[at + 1 : end])):
                self.read([block for block in blocks[at + 1 : end] if is_term(block)], section)
        elif block.kind == "paragraph":
            end = self.unlabelled_card(extents, at, section.meta)
            forms.prose(block)
        return end

    def opens_cloze(self, extents: Extents, at: int) -> bool:
        block = extents.blocks[at]
        if block.kind == "paragraph" and has_cloze(take_comments(block.text, 0)[0]):
            return True
        if block.line < self.answered:
            return False
        if block.kind == "fence":
            return has_fenced_cloze("\n".join(block.lines))
        return block.kind == "paragraph" and extents.is_over_cloze(at)

    def unlabelled_card(self, extents: Extents, at: int, meta: Meta) -> int:
        """A question in a summary, in bold or with a number, or any line over a marked answer."""
        blocks, block = extents.blocks, extents.blocks[at]
        if block.line < self.answered or has_cloze("\n".join(block.lines)):
            return at + 1
        opening = opening_of(block)
        if opening and opening.kind == "summary":
            if not extents.openings.is_prompt(opening):
                return at + 1
            end = details_end(blocks, at)
            self.forms.details(opening.text, blocks[at:end], meta)
            return end
        if not opening and not extents.is_over_answer(at):
            return at + 1
        opening = opening or Opening("", take_comments(block.text, 0)[0])
        body = [*opening.rest, *blocks[at + 1 : extents.unlabelled_answer(at, opening.kind)]]
        if self.has_answer(extents, at, opening, body):
            meta = self.forms.described(meta, block.children[0] if block.children else block)
            self.forms.fact(block.line, meta, as_paragraph(opening.text), _relabelled(body))
            self.answered = max(block.end, body[-1].end)
            self.forms.account_for(block.line, [block])
        return at + 1

    def has_answer(
        self, extents: Extents, at: int, opening: Opening, body: Sequence[Block]
    ) -> bool:
        if not extents.openings.is_prompt(opening):
            return any(
                reveals(block) or label_of(block) == "a" for block in _relabelled(body[:4])
            ) and not any(
                opening_of(block) for block in body[:4] if block.line > extents.blocks[at].end - 1
            )
        # The last of a list of open questions is not answered by what follows the list.
        before = opening_of(extents.blocks[at - 1]) if at else None
        is_in_list = before and before.kind == opening.kind and not before.rest
        return bool(opening.rest or (body and not is_in_list))

    def heading(self, extents: Extents, at: int, outer: Section) -> tuple[Section, int]:
        """The section that it opens, and the next block to read: past the answer, if it asks."""
        blocks, block, level = extents.blocks, extents.blocks[at], len(extents.blocks[at].marker)
        while outer.outer and outer.level >= level:
            outer = outer.outer
        text, comments = self.forms.own_text(block)
        text, end = unbold(text), extents.answer(at)
        body, is_question = blocks[at + 1 : end], asks(text)
        if is_question and not body and end < len(blocks):
            if blocks[end].text.rstrip(":").lower() == "answer":
                body = blocks[end + 1 : (end := extents.answer(end))]
            else:
                is_question = not self.is_under(blocks[end], level)
        is_entry = self.glossary and block is not self.title and _is_entry(text, body)
        task = [] if is_question or is_entry else self.task_body(extents, at, text, end)

        placer, meta = self.out.placer, outer.meta
        is_prompt = asks(text) or any(re.search(r"(?i)\bid ?:", body) for _, body in comments)
        if placer.gives_labels:  # it takes any number for a section's
            is_prompt = is_prompt or is_entry or bool(task)
        if hint := (placer.of_prompt if is_prompt else placer.of_heading)(text, meta.place):
            meta = meta._replace(place=narrowed(meta.place, hint))
        meta = self.forms.applied(meta, comments)
        sorts = hint is not None and not hint.guessed

        if (
            meta.id
            or is_question
            or (is_entry and not sorts)
            or (body and _LABELLED_PROMPT.match(text))
        ):
            self.heading_card(block, meta, text, body, self.deeper(extents, at, end))
            meta = meta._replace(id="") if meta.id else meta
            return Section(meta, outer.title, outer.trail, level, outer, outer.scenario), end
        if task and (is_prompt or not sorts):
            self.heading_card(block, meta, text, [], task)
        return self.section(block, text, body, meta, outer, sorts=sorts), at + 1

    def heading_card(
        self, heading: Block, meta: Meta, text: str, body: Sequence[Block], more: Sequence[Block]
    ) -> None:
        prompt = unlabelled(text) if LABEL.match(text) else as_paragraph(text)
        self.forms.fact(heading.line, meta, prompt, [*body, *more] if more else body)
        if more:
            self.answered = more[-1].end

    def deeper(self, extents: Extents, at: int, start: int) -> Sequence[Block]:
        """The subsections that carry on the answer to a heading."""
        heading = extents.blocks[at]
        if self.glossary or heading is self.title:
            return ()
        blocks = extents.blocks[start : extents.subsections(start, len(heading.marker))]
        return blocks if not blocks or len(source_of(blocks)) < MAX_CARD_CHARACTERS / 2 else ()

    def task_body(self, extents: Extents, at: int, text: str, end: int) -> Sequence[Block]:
        """The answer to a heading that sets a task, or that asks and has only subsections."""
        blocks, heading = extents.blocks, extents.blocks[at]
        is_key_title = re.search(rf"(?i)\b{any_of('key')}\W*$", text) and len(text) < 20
        if heading.line < self.answered or is_key_title or self.glossary:
            return ()
        body = blocks[at + 1 : end]
        if sum(map(reveals, body)) != 1 and not extents.prompts(at, heading.marker):
            return ()
        if extents.is_terms(at + 1) or any(map(extents.stands_alone, range(at + 1, end))):
            return ()
        more = self.deeper(extents, at, end)
        after = blocks[end + len(more) : end + len(more) + 1]
        is_section = any(self.is_under(block, len(heading.marker)) for block in after)
        return () if is_section else [*body, *more]

    def section(
        self,
        heading: Block,
        text: str,
        body: Sequence[Block],
        meta: Meta,
        outer: Section,
        *,
        sorts: bool,
    ) -> Section:
        # "Anti-patterns" still matters under "Loops"; the sheet's title and its task do not.
        title, level = " › ".join(filter(None, (outer.trail, text))), len(heading.marker)
        trail = outer.trail if level == 1 or sorts else title
        section = Section(meta, title, trail, level, outer, outer.scenario)
        if self.practice and (named := SCENARIO.match(text)):
            prose = take_comments(source_of([b for b in body if b.kind != "table"]), 0)[0]
            name = named[2] or ("" if prose else named[1])
            scenario = self.out.meta.with_scenario(meta, [name] if name else [], heading.line)
            section.scenario = scenario._replace(context=prose or scenario.context)
            self.forms.account_for(heading.line, body)
        return section

    def is_under(self, block: Block, level: int) -> bool:
        """Whether what ended a heading's answer is a card or section within the heading's own."""
        deeper = block.kind == "heading" and len(block.marker) > level
        is_lifted = block.line in self.practice or block.line in self.others
        return deeper or block.kind == "paragraph" or is_lifted

    def item(self, item: Block, section: Section, lead: str) -> None:
        first = item.children[0] if item.children else item
        text = take_comments(first.text, 0)[0] if first.kind == "paragraph" else ""
        term = None if has_cloze(text) else split_term(text, mask_code(text))
        if term is None:
            self.read(item.children, section, lead)
        elif not term[1] and any(has_cloze(block.text) for block in walk(item.children[1:])):
            self.read(item.children[1:], section, term[0])
        elif "](" not in text or not is_layout(term, section.title):
            self.forms.term(item, *term, _in_context(section.meta, section.title, lead))


def _with_pairs_lifted(blocks: Sequence[Block]) -> Iterator[Block]:
    """`Q:` and `A:` count as well in bullets and quotes, where they come as a pair."""
    for at, block in enumerate(blocks):
        label = label_of(block.children[0]) if block.children else ""
        if label == "q":
            paired = "a" in map(label_of, walk(blocks[at : at + 2]))
        else:
            paired = label == "a" and "q" in map(label_of, walk(blocks[max(at - 1, 0) : at]))
        if paired:
            yield from _with_pairs_lifted(block.children)
        else:
            yield block


def _relabelled(body: Sequence[Block]) -> Sequence[Block]:
    text = source_of(body)
    english = in_english(text) if ":" in text or "：" in text else text
    return body if english == text else scan(english.split("\n"), body[0].line, LABEL)


def _is_entry(heading: str, body: Sequence[Block]) -> bool:
    """In a glossary: not a letter of the index, nor the title over a list of terms."""
    firsts = [block.children[0].text for block in body if block.children]
    terms = sum(split_term(text, text) is not None for text in firsts)
    rows = sum(len(block.lines) - 2 for block in body if block.kind == "table")
    return len(heading) > 1 and bool(body) and body[0].kind == "paragraph" and terms + rows < 2


def _lead_in(block: Block) -> str:
    """A short line such as "Never do these:" turns the meaning of what it introduces."""
    if block.kind != "paragraph" or len(block.text) > 120 or has_cloze(block.text):
        return ""
    text = take_comments(block.text, block.line)[0]
    leads = text.rstrip("*_").endswith(":") or unbold(text) != text
    return unbold(text.removesuffix(":")).removesuffix(":") if leads else ""


def _in_context(meta: Meta, title: str, lead: str) -> Meta:
    shown = as_paragraph(" › ".join(filter(None, (title, lead))))
    return meta._replace(context="\n\n".join(filter(None, (meta.context, shown))))
