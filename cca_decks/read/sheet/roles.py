"""The first stage: give each block one role, from its own text and what is declared for it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from ...markup.blocks import Block, as_paragraph, scan
from ...markup.cloze import has_cloze, has_fenced_cloze
from ...markup.inline import mask_code
from ..syntax.comments import take_comments
from ..syntax.declarations import Rules
from ..syntax.details import opens_details, reveals, summary_of
from ..syntax.labels import LABEL, asks, is_bold, label_of, unbold
from ..vocabulary import LABELS, any_of

Role = Literal[
    "heading", "rule", "table", "quote", "code", "text",
    "term", "numbered", "bullet",  # the items of lists
    "q", "a", "why", "today",  # a paragraph with that label
    "hidden answer", "details", "cloze", "cloze fence", "entry", "bold",
]  # fmt: skip

_TERM = re.compile(
    r"(\*\*|__)(?P<term>(?>(?:(?!\1).){1,300}))\1(?P<aside> \([^()\n]{1,80}\))?"
    r"(?P<dash> ?[:：—–]| --? | -$)?",
    re.DOTALL,
)
_ASIDES = "", *LABELS["aside"].split()
_DASHES = ":", "：", "—", "–", " -"
_UP_TO_ANSWER = rf".*?\?\**+(?= ++\*\*(?i:{any_of('a', 'foreign key')})(?::\*\*|\*\*:))"
# A glossary's term. It is `loose` or `plain` unless it is in bold before a dash or colon.
_ENTRY = re.compile(
    r"(?:\*\*(?P<bold>[^*\n]{1,200}?)"
    r"(?:[:：]\*\*|\*\*(?: ?(?:[:：—–]|- )|(?P<loose> *+\n|$|(?= [^a-z(]))))"
    r"|(?P<plain>[^\s<!\[:](?:[^:.!?\n]|\.(?=\w)){0,60}?)(?: [—–-] |\n?: |：)(?= *+\S))\s*+"
)


@dataclass(slots=True)
class Piece:
    block: Block
    role: Role
    line: str = ""  # the text that may be a prompt
    asks: bool = False  # that line does
    is_declared: bool = False  # such lines are prompts without asking
    rest: Sequence[Block] = ()  # what else the block holds

    @property
    def is_prompt(self) -> bool:
        return self.asks or self.is_declared


def with_role(block: Block, rules: Rules) -> Piece:
    """The first rule that fits gives the role."""
    if block.kind == "paragraph":
        if opens_details(block):
            return _details(block, rules)
        if label := label_of(block):
            return Piece(block, label)
        if is_cloze(block):
            return Piece(block, "cloze")
        entry = _entry(block, rules) if rules.glossary else None
        return entry or _bold(block, rules) or Piece(block, "text")
    if block.kind == "item":
        return _term(block) or _numbered(block, rules) or Piece(block, "bullet")
    if block.kind == "heading":
        text = unbold(take_comments(block.text, 0)[0] if "<" in block.text else block.text)
        is_declared = bool(rules.prompts) and f"h{len(block.marker)}" in rules.prompts
        return Piece(block, "heading", text, asks(text), is_declared)
    if block.kind in ("rule", "table", "quote"):
        return Piece(block, block.kind)
    is_sample = block.marker in ("markdown", "md")  # of how to write a cloze
    if block.kind == "fence" and not is_sample and has_fenced_cloze("\n".join(block.lines)):
        return Piece(block, "cloze fence")
    return Piece(block, "code")


def _details(block: Block, rules: Rules) -> Piece:
    if reveals(block):
        return Piece(block, "hidden answer")
    if (summary := summary_of(block.text)).startswith("<"):
        summary = re.sub(r"\A<(b|strong|h[1-6])>([^<]*+)</\1>\Z", r"\2", summary)
    if summary.lower().rstrip("?") in _ASIDES:
        return Piece(block, "details", summary)
    return Piece(block, "details", summary, asks(summary), "details" in rules.prompts)


def is_cloze(paragraph: Block) -> bool:
    return "{{" in paragraph.text and has_cloze(take_comments(paragraph.text, 0)[0])


def _entry(block: Block, rules: Rules) -> Piece | None:
    """In a glossary, a term and its meaning. Among `terms`, also a question over its answer."""
    text = block.text
    if text.startswith("<"):
        return None
    term, _, meaning = text.partition("\n")
    if not ("terms" in rules.prompts and asks(term.strip())):
        if not (found := _entry_at(mask_code(text), rules)):
            return None
        term = text[slice(*found.span("bold" if found["bold"] else "plain"))]
        meaning = text[found.end() :]
    below = meaning.split("\n")
    rest = scan(below, block.end - len(below))
    return Piece(block, "entry", term.strip(), is_declared=True, rest=rest)


def _entry_at(text: str, rules: Rules) -> re.Match[str] | None:
    found = _ENTRY.match(text)
    is_sure = found and found["bold"] and found["loose"] is None and found.end() < len(text)
    return found if is_sure or "terms" in rules.prompts else None


def one_entry_a_block(blocks: Iterable[Block], rules: Rules) -> Iterator[Block]:
    """Entries on lines of their own would otherwise be one paragraph."""
    for block in blocks:
        if block.kind != "paragraph" or len(block.lines) == 1:
            yield block
            continue
        found = [_entry_at(line, rules) for line in block.lines]
        # A wrapped sentence may hold a dash, but it does not start in bold.
        each = all(found)
        starts = [n for n, entry in enumerate(found) if not n or each or (entry and entry["bold"])]
        for start, stop in pairwise([*starts, len(found)]):
            text = "\n".join(map(str.lstrip, block.lines[start:stop])).strip()
            yield Block("paragraph", block.line + start, block.lines[start:stop], text)


def _bold(block: Block, rules: Rules) -> Piece | None:
    if not (block.text.startswith("**") or " **" in block.text.partition("?")[2]):
        return None
    if not (split := _bold_question(block)):
        line, _, rest = take_comments(block.text, 0)[0].partition("\n")
        if not (line.startswith("**") and is_bold(line.strip())):
            return None
        split = line, rest
    line = unbold(split[0].strip())
    is_label = line.endswith(":") and not rules.glossary
    is_declared = "bold" in rules.prompts and not is_label
    return Piece(block, "bold", line, asks(line), is_declared, _as_blocks(split[1], block))


def _numbered(item: Block, rules: Rules) -> Piece | None:
    if not (item.marker[0].isdigit() and item.children):
        return None
    first, *below = item.children
    if first.kind != "paragraph" or label_of(first):
        return None
    text = take_comments(first.text, 0)[0]
    line, _, rest = text.partition("\n")
    is_in_contents = line.startswith("[") and "](#" in line
    is_declared = "numbered" in rules.prompts and not is_in_contents
    sets_task = is_declared and not below and line.rstrip("* ").endswith((".", ":"))
    if split := _bold_question(first):
        line, rest = split
    elif asks(text) or not (asks(line) or sets_task):  # it is one wrapped sentence
        line, rest = text, ""
    line, blocks = unbold(line.strip()), [*_as_blocks(rest, first), *below]
    return Piece(item, "numbered", line, asks(line), is_declared, blocks)


def _bold_question(paragraph: Block) -> tuple[str, str] | None:
    """The question and the rest, of `Why? **Answer:** So.` or `**Why?** So.`"""
    if "?" in paragraph.text and (found := re.match(_UP_TO_ANSWER, paragraph.text)):
        answer = paragraph.text[found.end() :].strip()
        return found[0], "" if answer.endswith(("**:", ":**")) else answer
    before, *parts = take_comments(paragraph.text, 0)[0].split("**", 2)
    if before or len(parts) < 2 or not asks(parts[0]) or parts[1].lstrip(" ")[:1] in tuple(":—–-"):
        return None
    return parts[0], parts[1].strip()


def _as_blocks(text: str, within: Block) -> list[Block]:
    return scan(text.split("\n"), within.line, LABEL) if text else []


def _term(item: Block) -> Piece | None:
    """A bullet that opens with a bold term and a dash or colon."""
    first = item.children[0] if item.children else item
    if first.kind != "paragraph" or not first.text.startswith(("**", "__", "<!--")):
        return None
    text = take_comments(first.text, 0)[0]
    if not (found := _TERM.match(mask_code(text))):
        return None
    term, end = text[slice(*found.span("term"))], found.end()
    if (in_bold := found["term"].removesuffix(" ")).endswith(_DASHES):
        term, end = term[: len(in_bold) - 1], found.end("term") + 2
    elif not found["dash"]:
        return None
    elif found["aside"]:
        term += text[slice(*found.span("aside"))]
    meaning = as_paragraph(text[end:].strip())
    rest = [Block("paragraph", first.line, meaning.split("\n"))] if meaning else []
    return Piece(item, "term", as_paragraph(term.strip()), rest=rest)
