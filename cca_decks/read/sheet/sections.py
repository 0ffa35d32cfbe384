"""What a heading passes on to the cards under it."""

from dataclasses import dataclass

from ...markup.blocks import Block, as_paragraph, source_of
from ...markup.cloze import has_cloze
from ...model import Span
from ..collector import Collector
from ..place.meta import Meta
from ..syntax.comments import take_comments
from ..syntax.labels import SCENARIO, is_bold, unbold
from .headings import Heading

_LONGEST_LEAD_IN = 120


@dataclass(slots=True)
class Section:
    meta: Meta
    title: str = ""  # what its term and row cards show
    trail: str = ""  # the part of the title that sections inside it show too
    level: int = 0
    outer: "Section | None" = None
    scenario: Meta | None = None  # for the practice questions in it
    front: tuple[Heading, Meta] | None = None  # for the hidden answers right under it

    def around(self, level: int) -> "Section":
        """The one that a heading of this level is in."""
        section = self
        while section.outer and section.level >= level:
            section = section.outer
        return section

    def under_prompt(self, heading: Heading, meta: Meta) -> "Section":
        """A card's heading is in no title."""
        level = len(heading.block.marker)
        return Section(_without_id(meta), self.title, self.trail, level, self, self.scenario)

    def under_title(self, heading: Heading, meta: Meta, *, sorts: bool) -> "Section":
        """ "Anti-patterns" still matters under "Loops"; the sheet's title and its task do not."""
        level = len(heading.block.marker)
        title = " › ".join(filter(None, (self.trail, heading.text)))
        trail = self.trail if level == 1 or sorts else title
        return Section(_without_id(meta), title, trail, level, self, self.scenario)

    def for_terms(self, meta: Meta, lead_in: str) -> Meta:
        shown = as_paragraph(" › ".join(filter(None, (self.title, lead_in))))
        return meta._replace(context="\n\n".join(filter(None, (meta.context, shown))))


def _without_id(meta: Meta) -> Meta:
    return meta._replace(id="") if meta.id else meta


def lead_in(block: Block) -> str:
    """A short line such as "Never do these:" turns the meaning of what it introduces."""
    if block.kind != "paragraph" or len(block.text) > _LONGEST_LEAD_IN or has_cloze(block.text):
        return ""
    text = take_comments(block.text, block.line)[0]
    leads = text.rstrip("*_").endswith(":") or is_bold(text)
    return unbold(text.removesuffix(":")).removesuffix(":") if leads else ""


def scenario_under(heading: Heading, meta: Meta, out: Collector) -> Meta | None:
    """A heading such as "Scenario 2: A bakery" names one, and its prose describes it."""
    if not (named := SCENARIO.match(heading.text)):
        return None
    body = [block for block in heading.body if block.kind != "table"]
    out.spans += [Span(block.line, block.end - 1, "prose", "a scenario") for block in body]
    prose = take_comments(source_of(body), 0)[0]
    name = named[2] or ("" if prose else named[1])
    scenario = out.meta.with_scenario(meta, [name] if name else [], heading.block.line)
    return scenario._replace(context=prose or scenario.context)


def scenario_in(block: Block, meta: Meta, out: Collector) -> Meta | None:
    """A paragraph with the label "Scenario:"."""
    if not (named := SCENARIO.match(block.text)):
        return None
    out.spans.append(Span(block.line, block.end - 1, "prose", "a scenario"))
    return out.meta.with_scenario(meta, [named[2].strip()] if named[2] else [], block.line)
