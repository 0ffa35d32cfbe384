"""Split Markdown into blocks by GitHub's rules, keeping line numbers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

MAX_DEPTH = 16  # deeper lists and quotes are read as text

BlockKind = Literal[
    "paragraph", "heading", "rule", "fence", "code", "comment", "table", "quote", "item"
]

_OPENER = re.compile(
    r" {0,3}(?:(?P<heading>#{1,6})(?:[ \t]|$)"
    r"|(?P<fence>`{3,}+(?=[^`]*$)|~{3,})"
    r"|(?P<rule>(?>(?:-[ \t]*+){3,})$|(?>(?:\*[ \t]*+){3,})$|(?>(?:_[ \t]*+){3,})$)"
    r"|(?P<quote>>) ?"
    r"|(?P<item>[-*+]|[0-9]{1,9}[.)])(?: {1,4}(?! )|[ \t]|$)"
    r"|(?P<comment><!--)(?!.*?-->\s*+\S))"
)
_TABLE_RULE = re.compile(r" {0,3}\|?[ \t]*+:?-++:?[ \t]*+(?>(?:\|[ \t]*+:?-++:?[ \t]*+)*)\|?\s*$")
_PIPE = re.compile(r"(?<!\\)\|")


@dataclass(slots=True)
class Block:
    kind: BlockKind
    line: int
    lines: Sequence[str]  # as written, less the indent or marks of what holds it
    text: str = ""  # of a paragraph, heading, comment or code block
    marker: str = ""  # a heading's hashes, an item's bullet or a fence's language
    children: Sequence["Block"] = ()
    closed: bool = True

    @property
    def end(self) -> int:
        """The line after its last."""
        return self.line + len(self.lines)


def scan(
    lines: Sequence[str], first: int = 1, labels: re.Pattern[str] | None = None, depth: int = 0
) -> list[Block]:
    """A line that matches `labels` always starts a paragraph of its own."""
    blocks = []
    at, count = 0, len(lines)
    while at < count:
        line = lines[at]
        if not line or line.isspace():
            at += 1
            continue
        opener = None if line[0].isalpha() else _OPENER.match(line)
        if opener and depth < MAX_DEPTH:
            block = _marked(opener, lines, at, first, labels, depth)
        elif line.startswith(("    ", "\t")):
            block = _indented_code(lines, at, first)
        else:
            block = _text(lines, at, first, labels)
        blocks.append(block)
        at += len(block.lines)
    return blocks


def may_have_fence(text: str) -> bool:
    # One character is found many times faster than three.
    return ("`" in text and "```" in text) or ("~" in text and "~~~" in text)


def walk(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if block.children:
            yield from walk(block.children)


def fenced_lines(blocks: Sequence[Block]) -> set[int]:
    fences = (block for block in walk(blocks) if block.kind == "fence")
    return {line for fence in fences for line in range(fence.line, fence.end)}


def source_of(blocks: Sequence[Block]) -> str:
    """The blocks as Markdown again."""
    lines: list[str] = []
    end = 0
    for block in blocks:
        if lines and block.line > end:
            lines.append("")
        lines += block.lines
        end = block.end
    return "\n".join(lines).rstrip()


def as_paragraph(text: str) -> str:
    """Escape a first character that would start a block, for text such as `> 5` or `1. Done`."""
    opener = _OPENER.match(text)
    if not opener or (opener.lastgroup == "fence" and "\n" in text):
        return text
    at = opener.end("item") - 1 if opener.lastgroup == "item" else len(text) - len(text.lstrip())
    return f"{text[:at]}\\{text[at:]}"


def split_row(row: str, mask: str = "") -> list[str]:
    """A table row's cells. Pipes are looked for in `mask`, if one is given."""
    if mask or "\\" in row:
        edges = [-1, *(pipe.start() for pipe in _PIPE.finditer(mask or row)), len(row)]
        cells = [row[a + 1 : b].strip().replace("\\|", "|") for a, b in pairwise(edges)]
    else:
        cells = list(map(str.strip, row.split("|")))
    if not cells[0]:  # the outer pipes are optional
        del cells[0]
    if cells and not cells[-1]:
        del cells[-1]
    return cells


def _dedent(line: str, width: int) -> str:
    """Take off up to `width` columns of indent. Tabs further in are left as they are."""
    while True:
        spaces = len(line) - len(line.lstrip(" "))
        if spaces >= width or not line.startswith("\t", spaces):
            return line[min(width, spaces) :]
        line = line[: spaces + 1].expandtabs(4) + line[spaces + 1 :]


def _marked(
    opener: re.Match[str],
    lines: Sequence[str],
    at: int,
    first: int,
    labels: re.Pattern[str] | None,
    depth: int,
) -> Block:
    """The block that a mark opens."""
    line, rest = lines[at], lines[at][opener.end() :]
    match opener.lastgroup:
        case "heading":
            unclosed = rest.rstrip().rstrip("#")  # `## Title ##`, but not `## C#`
            text = (unclosed if unclosed.endswith(" ") else rest).strip()
            return Block("heading", first + at, [line], text, opener["heading"])
        case "rule":
            return Block("rule", first + at, [line])
        case "comment":
            end = next((n for n in range(at, len(lines)) if "-->" in lines[n]), None)
            own = lines[at : None if end is None else end + 1]
            return Block("comment", first + at, own, "\n".join(own), closed=end is not None)
        case "fence":
            return _fence(opener, lines, at, first)
        case "quote":
            inner = _quoted(lines, at, labels)
            kind: BlockKind = "quote"
        case _:
            width = max(opener.end("item") + 1, len(opener[0].expandtabs(4)))
            inner = [rest, *_item_lines(lines, at, width, labels)]
            kind = "item"
    children = scan(inner, first + at, labels, depth + 1)
    return Block(kind, first + at, lines[at : at + len(inner)], "", opener["item"] or "", children)


def _fence(opener: re.Match[str], lines: Sequence[str], at: int, first: int) -> Block:
    ticks, indent = opener["fence"], opener.start("fence")
    end = at + 1
    while end < len(lines):
        bare = lines[end].strip()
        closes = bare.startswith(ticks) and not bare.strip(ticks[0])
        if closes and not lines[end].startswith(" " * (indent + 4)):
            break
        end += 1
    inner = [_dedent(line, indent) if indent else line for line in lines[at + 1 : end]]
    code = "\n".join(map(str.rstrip, inner))
    language = "".join(lines[at][opener.end() :].split()[:1])
    return Block("fence", first + at, lines[at : end + 1], code, language, closed=end < len(lines))


def _indented_code(lines: Sequence[str], at: int, first: int) -> Block:
    end = at + 1
    for n in range(at + 1, len(lines)):
        if lines[n].strip():
            if not lines[n].startswith(("    ", "\t")):
                break
            end = n + 1
    own = lines[at:end]
    return Block("code", first + at, own, "\n".join(_dedent(line, 4) for line in own))


def _is_plain(line: str, labels: re.Pattern[str] | None) -> bool:
    """Whether the line can only carry on the text above it."""
    return bool(line.strip()) and not _OPENER.match(line) and not (labels and labels.match(line))


def _quoted(lines: Sequence[str], at: int, labels: re.Pattern[str] | None) -> list[str]:
    inner: list[str] = []
    for n in range(at, len(lines)):
        opener = _OPENER.match(lines[n])
        if opener and opener["quote"]:
            inner.append(lines[n][opener.end() :])
        elif inner[-1].strip() and _is_plain(lines[n], labels):
            inner.append(lines[n])
        else:
            break
    return inner


def _item_lines(
    lines: Sequence[str], at: int, width: int, labels: re.Pattern[str] | None
) -> list[str]:
    inner: list[str] = []
    for n in range(at + 1, len(lines)):
        line = lines[n]
        if not line.strip():
            inner.append("")
        elif line[:width].expandtabs(4).startswith(" " * width):
            inner.append(_dedent(line, width))
        elif lines[n - 1].strip() and _is_plain(line, labels) and not _starts_table(lines, n):
            inner.append(line)
        else:
            break
    while inner and not inner[-1]:
        inner.pop()
    return inner


def _starts_table(lines: Sequence[str], at: int) -> bool:
    return (
        "|" in lines[at]
        and at + 1 < len(lines)
        and "|" in lines[at + 1]
        and bool(_TABLE_RULE.match(lines[at + 1]))
        and len(split_row(lines[at])) == len(split_row(lines[at + 1]))
    )


def _text(lines: Sequence[str], at: int, first: int, labels: re.Pattern[str] | None) -> Block:
    """A table, a paragraph, or a heading underlined with `=`."""
    count = len(lines)
    if _starts_table(lines, at):
        end = at + 2
        while end < count and "|" in lines[end] and _is_plain(lines[end], labels):
            end += 1
        return Block("table", first + at, lines[at:end])
    end = at + 1
    while end < count and (line := lines[end]) and not _starts_table(lines, end):
        if line.startswith("===") and not line.strip("= "):
            title = " ".join(part.strip() for part in lines[at:end])
            return Block("heading", first + at, lines[at : end + 1], title, "#")
        if not _is_plain(line, labels) and not _is_wrapped_number(line, labels):
            break
        end += 1
    own = lines[at:end]
    text = "\n".join(map(str.lstrip, own))
    return Block("paragraph", first + at, own, text.strip())


def _is_wrapped_number(line: str, labels: re.Pattern[str] | None) -> bool:
    """Only a list that starts at 1 cuts into a paragraph; "2026. Then" is a wrapped sentence."""
    opener = _OPENER.match(line)
    if not (opener and opener["item"]):
        return False
    # A numbered term is a card, also once the items above it are deleted.
    is_term = labels is not None and line.startswith("**", opener.end())
    return opener["item"][:-1] not in ("", "1") and not is_term
