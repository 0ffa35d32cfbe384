"""The `<!-- id: … -->` comments of a sheet: which block each belongs to, and what it says."""

import re
from collections.abc import Sequence

from ...markup.blocks import Block
from ...markup.inline import mask_code, mask_of
from ...problems import quoted
from ..files.parsing import parse_yaml
from ..files.tree import Map, TreeError, new_map
from ..place.meta import DECLARATIONS, Meta, MetaReader
from ..vocabulary import classify

Comment = tuple[int, str]  # its line, and the YAML in it

_ROLES = ("id", "task", "domain", "scenario", "covers", "tags", "reverse", "skip")
_KEY = re.compile(r"(?:^|[,{])[ \t]*+([A-Za-z_]{2,20}+) ?:", re.MULTILINE)
_WORD = r"(?!(?i:null)\b)[^\W_][\w.-]*+"
_USUAL = re.compile(rf"id: ({_WORD})(?:, covers: \[({_WORD}(?>(?:, {_WORD})*))\])?")


def take_comments(text: str, line: int) -> tuple[str, list[Comment]]:
    """The text without its comments, and those of them that hold our keys."""
    if "<!--" not in text:
        return text, []
    masked = mask_code(text)
    kept, comments, done = [], [], 0
    while (start := masked.find("<!--", done)) >= 0 and (end := masked.find("-->", start)) >= 0:
        line += text.count("\n", done, start)
        body = text[start + 4 : end]
        if _holds_our_keys(body):
            comments.append((line, body))
        kept.append(text[done:start].rstrip(" "))
        line, done = line + body.count("\n"), end + 3
    return ("".join(kept) + text[done:]).strip(), comments


def without_comments(text: str) -> str:
    """The text with its comments masked, for a search by line."""
    pieces = text.split("<!--")
    for n, piece in enumerate(pieces[1:], 1):
        body, closed, rest = piece.partition("-->")
        pieces[n] = mask_of(f"<!--{body}{closed}") + rest
    return "".join(pieces)


def _holds_our_keys(body: str) -> bool:
    names = tuple(_KEY.findall(body))
    if not names or not _KEY.match(body.lstrip()):
        return False
    if any(name.lower() in DECLARATIONS for name in names):
        return True
    keys = classify("card", names)
    return any(role in _ROLES for role in (*keys.roles, *(slip[2] for slip in keys.misspelt)))


def attach_comments(blocks: Sequence[Block]) -> tuple[list[Block], dict[int, list[Comment]]]:
    """The other blocks, and the free-standing comments by the line of the block that they mark."""
    kept: list[Block] = []
    attached: dict[int, list[Comment]] = {}
    waiting: list[Comment] = []
    for at, block in enumerate(blocks):
        if block.kind != "comment":
            kept.append(block)
            if waiting:
                attached[block.line], waiting = waiting, []
            continue
        comments = take_comments(block.text, block.line)[1]
        above = kept[-1] if kept else None
        below = blocks[at + 1] if at + 1 < len(blocks) else None
        touches_below = below is not None and below.line == block.end
        if above is None or above.kind == "rule":
            belongs_above = False
        elif above.kind == "heading":
            belongs_above = above.end == block.line or not touches_below or "?" in above.text
        elif touches_below:
            marked = above.line in attached or "<!--" in above.lines[0]
            belongs_above = blocks[at - 1].end == block.line and not marked
        else:
            belongs_above = blocks[at - 1].end == block.line or below is None
        if above and belongs_above:
            attached.setdefault(above.line, []).extend(comments)
        else:
            waiting += comments
    if waiting:
        attached[0] = waiting
    return kept, attached


def apply_comments(meta: Meta, comments: Sequence[Comment], reader: MetaReader) -> Meta:
    for line, body in comments:
        text = body.strip()
        if usual := _USUAL.fullmatch(text):  # most comments; not worth a parser
            meta = Meta(meta.place, usual[1], *meta[2:])
            if usual[2]:
                covers = new_map(line, {"covers": [*usual[2].split(", ")]})
                meta = reader.refine(meta, covers, {"covers": ("covers",)})
            continue
        one_a_line = "\n" in text and not re.search(r",\s*+[\w-]++:", text)
        text = re.sub(r"(?m)^[ \t]++(?=\w++:)", "", text) if one_a_line else text
        try:
            node, *_ = parse_yaml(text if one_a_line or text[0] == "{" else f"{{{text}}}", line)
        except TreeError as error:
            reader.log.error(line, f"in this comment, {error}")
            continue
        if not isinstance(node, Map):
            reader.log.error(line, "write this comment's keys like `id: my-card, tags: [a, b]`")
            continue
        names = tuple(key for key in node if key.lower() not in DECLARATIONS)
        keys = classify("card", names)
        reader.check_spelling(node, keys)
        used = {key for role in _ROLES for key in keys.roles.get(role, ())}
        for key in set(names) - used - {slip[0] for slip in keys.misspelt}:
            message = f"{quoted(key)} is ignored; a comment's keys are {', '.join(_ROLES)}"
            reader.log.warn(line, "comment key", f"{message}, written like `tags: [a, b]`")
        meta = reader.declare(meta, node)
        meta = reader.refine(meta, node, {r: k for r, k in keys.roles.items() if r in _ROLES})
    return meta
