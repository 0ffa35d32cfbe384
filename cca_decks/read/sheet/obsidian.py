"""A note for Obsidian's Spaced Repetition plugin: its own markup, and its cards."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from ...markup.blocks import as_paragraph, scan, walk
from ...markup.cloze import has_cloze
from ...markup.inline import mask_code, spliced
from ...markup.maths import mask_maths
from ..collector import Collector
from ..meta import Meta
from .comments import apply_comments, take_comments, without_comments
from .labels import LABEL, unlabelled
from .lifting import Lifted, lift

_MARKUP = re.compile(
    r"%%(?s:.*?)%%|^> \[!sr\|.*+(?:\n>.*+)*|<!--SR:[^>]*+>(?=\n\n)| \^[\w-]++$"
    r"|(?<!\S)#flashcards?(?:/\S++)?(?!\S) ?"
    r"|(?<!!)\[\[(?:[^\[\]|\n]*+\|)?(?P<link>[^\[\]\n]++)\]\]"
    r"|(?<=>) ?\[!(?P<callout>[\w-]++)\][+-]? *+(?P<title>.*+)",
    re.MULTILINE,
)
# `;;` is what those who also write `std::vector` set the plugin to.
_SEPARATOR = re.compile(r"(?<!\bstd):::?|;;;?")
_HIGHLIGHT = re.compile(
    r"==(?![\s=])(.{1,1000}?)(?<!\s)==(?:\^\[([^\[\]]*+)\])?(?:\[\^([0-9]++)\])?"
)


def as_markdown(text: str) -> str:
    """Without its comments and tags; with wikilinks as text, and callouts as quotes."""

    def plain(found: re.Match[str]) -> str:
        if found["link"]:
            return text[slice(*found.span("link"))].replace("#", " > ").removeprefix(" > ")
        if found["callout"]:
            title = text[slice(*found.span("title"))] or found["callout"].capitalize()
            return f" {title}" if _SEPARATOR.search(title) else f" **{title}**  "
        return "\n" * found[0].count("\n")

    return spliced(
        text, ((*found.span(), plain(found)) for found in _MARKUP.finditer(_masked(text)))
    )


def take_obsidian(lines: list[str], out: Collector) -> Lifted:
    lifted: Lifted = {}
    masks = without_comments(_masked("\n".join(lines))).split("\n")
    for chunk in _chunks(lines, masks):
        for span, front, back, both_ways in list(_cards(chunk, lines, masks)):
            lift(lines, span, out)
            lifted[span.start + 1] = partial(_add, out, span.start + 1, front, back, both_ways)
    return lifted


def _masked(text: str) -> str:
    return mask_maths(mask_code(text))


def _chunks(lines: Sequence[str], masks: Sequence[str]) -> Iterator[range]:
    """A card ends at a blank line, heading or rule, unless that is in a fence."""
    blocks = scan(lines, 0)
    fenced = {n for b in walk(blocks) if b.kind == "fence" for n in range(b.line, b.end)}
    apart = {n for b in blocks if b.kind in ("heading", "rule") for n in range(b.line, b.end)}
    for is_card, run in groupby(
        range(len(lines)), lambda n: n in fenced or bool(lines[n] and n not in apart)
    ):
        first, *rest = run
        is_ours = LABEL.match(lines[first]) and any(LABEL.match(lines[n]) for n in rest)
        if is_card and not is_ours and not any(has_cloze(masks[n]) for n in (first, *rest)):
            yield range(first, first + len(rest) + 1)


def _cards(
    chunk: range, lines: Sequence[str], masks: Sequence[str]
) -> Iterator[tuple[range, str, str | None, bool]]:
    """The lines, the front, the back if it is no cloze, and whether it is asked both ways."""
    start = chunk.start
    for at in chunk:
        if masks[at].strip() in ("?", "??") and at > start:
            front, back = "\n".join(lines[start:at]), "\n".join(lines[at + 1 : chunk.stop])
            yield range(start, chunk.stop), front, back, masks[at].strip() == "??"
            return
        separators = (
            [] if masks[at].startswith(("|", "A:")) else list(_SEPARATOR.finditer(masks[at]))
        )
        if separators:
            # Of several, one within a name such as `Foo::bar` is the least likely.
            found = min(
                separators,
                key=lambda s: (
                    masks[at][s.start() - 1].isalnum()
                    and masks[at][s.end() : s.end() + 1].isalnum()
                ),
            )
            front = re.sub(r"^[\s>]*+(?:[-*+] |[0-9]++[.)] )?", "", lines[at][: found.start()])
            back = as_paragraph(unlabelled(lines[at][found.end() :].strip()))
            start = at + 1 if back else chunk.stop
            back = back or "\n".join(lines[at + 1 : start])
            yield (
                range(at, start),
                as_paragraph(unlabelled(front.strip())),
                back,
                len(found[0]) == 3,
            )
            if start == chunk.stop:
                return
    if not masks[chunk.start].startswith("|") and any(
        _HIGHLIGHT.search(mask) for mask in masks[start : chunk.stop]
    ):
        yield range(start, chunk.stop), "\n".join(lines[start : chunk.stop]), None, False


def _add(
    out: Collector, line: int, front: str, back: str | None, both_ways: bool, meta: Meta
) -> None:
    front, comments = take_comments(front, line)
    if back is None:
        out.add("cloze", line, apply_comments(meta, comments, out.meta), _with_clozes(front))
        return
    back, more = take_comments(back, line)
    meta = apply_comments(
        meta._replace(reverse=True) if both_ways else meta, comments + more, out.meta
    )
    out.add("fact", line, meta, _with_marks(front), _with_marks(back))


def _highlights(text: str) -> list[re.Match[str]]:
    return list(_HIGHLIGHT.finditer(_masked(text))) if "==" in text else []


def _with_marks(text: str) -> str:
    return spliced(
        text, ((*h.span(), f"<mark>{text[slice(*h.span(1))]}</mark>") for h in _highlights(text))
    )


def _with_clozes(text: str) -> str:
    def cloze(found: re.Match[str], place: int) -> str:
        hint = f"::{text[slice(*found.span(2))]}" if found[2] else ""
        return f"{{{{c{found[3] or place}::{text[slice(*found.span(1))]}{hint}}}}}"

    return spliced(text, ((*h.span(), cloze(h, n)) for n, h in enumerate(_highlights(text), 1)))
