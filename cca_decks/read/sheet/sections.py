"""Walk a sheet's blocks, tracking what each section passes down, and find where each card lies."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ...markup.blocks import Block, as_paragraph, source_of, walk
from ...markup.cloze import has_cloze
from ...markup.inline import mask_code
from ..collector import Collector
from ..meta import Meta
from ..placing import narrowed
from .comments import take_comments
from .forms import Forms
from .labels import LABEL, SCENARIO, label_of, unbold, unlabelled
from .rows import split_term

_ASKS = re.compile(r"[?？؟](?>(?:[^\w\"”'’)`]|_){0,8})(?: ?\([^()]{1,20}\))?$")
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
    def __init__(
        self,
        out: Collector,
        practice: Mapping[int, Callable[[Meta], None]],
        glossary: bool,
        title: Block | None,
    ) -> None:
        self.out, self.forms = out, Forms(out)
        self.practice, self.glossary, self.title = practice, glossary, title

    def read(self, blocks: Sequence[Block], section: Section, lead: str = "") -> None:
        forms = self.forms
        blocks = forms.without_comments(list(_with_pairs_lifted(blocks)))
        at, of_list = 0, section.meta
        while at < len(blocks):
            block, end = blocks[at], at + 1
            opens_run = not at or blocks[at - 1].kind != block.kind
            if block.kind in ("item", "table") and at and opens_run:
                lead = _lead_in(blocks[at - 1])
            if block.kind == "heading":
                section, end = self.heading(blocks, at, section)
            elif section.meta.skip:
                forms.skip(block)
            elif block.line in self.practice:
                meta = (section.scenario or section.meta)._replace(place=section.meta.place)
                self.practice[block.line](forms.described(meta, block))
            elif self.practice and (named := SCENARIO.match(block.text)):
                name = [named[2].strip()] if named[2] else []
                section.scenario = self.out.meta.with_scenario(section.meta, name, block.line)
            elif label_of(block) == "q":
                end = _answer_end(blocks, at)
                forms.pair(block, blocks[at + 1 : end], section.meta)
            elif block.kind == "paragraph" and has_cloze(take_comments(block.text, 0)[0]):
                end = _cloze_end(blocks, at)
                forms.cloze(blocks[at:end], section.meta)
            elif block.kind == "paragraph":
                forms.prose(block)
            elif block.kind == "table":
                forms.table(block, _in_context(section.meta, section.title, lead))
            elif block.kind == "item":
                meta = forms.described(section.meta if opens_run else of_list, block)
                if opens_run:  # a comment above a list speaks for all of it, unless it is an id
                    of_list = section.meta if meta.id else meta
                self.item(block, Section(meta, section.title), lead)
            elif block.kind == "quote":
                self.read(block.children, Section(section.meta, section.title))
            at = end

    def heading(self, blocks: Sequence[Block], at: int, outer: Section) -> tuple[Section, int]:
        """The section that it opens, and the next block to read: past the answer, if it asks."""
        block, level = blocks[at], len(blocks[at].marker)
        while outer.outer and outer.level >= level:
            outer = outer.outer
        text, comments = self.forms.own_text(block)
        text = unbold(text)
        asks = text[-1:] == "?" or bool(_ASKS.search(text))
        is_prompt = asks or any(re.search(r"(?i)\bid ?:", body) for _, body in comments)
        placer, meta = self.out.placer, outer.meta
        if hint := (placer.of_prompt if is_prompt else placer.of_heading)(text, meta.place):
            meta = meta._replace(place=narrowed(meta.place, hint))
        meta = self.forms.applied(meta, comments)
        sorts = hint is not None and not hint.guessed

        end = _answer_end(blocks, at)
        body = blocks[at + 1 : end]
        if asks and not body and end < len(blocks):
            if blocks[end].text.rstrip(":").lower() == "answer":
                body = blocks[end + 1 : (end := _answer_end(blocks, end))]
            else:
                asks = not self.is_under(blocks[end], level)
        defines = self.glossary and block is not self.title and not sorts and _is_entry(text, body)
        if meta.id or asks or defines or (body and _LABELLED_PROMPT.match(text)):
            prompt = unlabelled(text) if LABEL.match(text) else as_paragraph(text)
            self.forms.fact(block.line, meta, prompt, body)
            meta = meta._replace(id="") if meta.id else meta
            return Section(meta, outer.title, outer.trail, level, outer, outer.scenario), end

        # "Anti-patterns" still matters under "Loops"; the sheet's title and its task do not.
        title = " › ".join(filter(None, (outer.trail, text)))
        trail = outer.trail if level == 1 or sorts else title
        section = Section(meta, title, trail, level, outer, outer.scenario)
        if self.practice and (named := SCENARIO.match(text)):
            prose = take_comments(source_of([b for b in body if b.kind != "table"]), 0)[0]
            name = named[2] or ("" if prose else named[1])
            scenario = self.out.meta.with_scenario(meta, [name] if name else [], block.line)
            section.scenario = scenario._replace(context=prose or scenario.context)
        return section, at + 1

    def is_under(self, block: Block, level: int) -> bool:
        """Whether what ended a heading's answer before it began is the start of its section."""
        deeper = block.kind == "heading" and len(block.marker) > level
        return deeper or block.kind == "paragraph" or block.line in self.practice

    def item(self, item: Block, section: Section, lead: str) -> None:
        first = item.children[0] if item.children else item
        text = take_comments(first.text, 0)[0] if first.kind == "paragraph" else ""
        term = None if has_cloze(text) else split_term(text, mask_code(text))
        if term is None:
            self.read(item.children, section, lead)
        elif not term[1] and any(has_cloze(block.text) for block in walk(item.children[1:])):
            self.read(item.children[1:], section, term[0])
        else:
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


def _answer_end(blocks: Sequence[Block], at: int) -> int:
    for end in range(at + 1, len(blocks)):
        if blocks[end].kind in ("heading", "rule") or label_of(blocks[end]) == "q":
            return end
    return len(blocks)


def _cloze_end(blocks: Sequence[Block], at: int) -> int:
    end = at + 1 + (at + 1 < len(blocks) and blocks[at + 1].kind == "fence")
    while end < len(blocks) and label_of(blocks[end]) in ("why", "today"):
        end += 1
    return end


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
