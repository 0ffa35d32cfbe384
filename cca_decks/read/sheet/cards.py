"""Hand in a card of each form, given its blocks, and note what became of their lines."""

from collections.abc import Sequence

from ...markup.blocks import Block, source_of
from ...markup.cloze import has_cloze
from ...model import Span
from ..collector import Collector
from ..place.meta import Meta
from ..syntax.comments import Comment, apply_comments, attach_comments, take_comments
from ..syntax.details import reveals, without_details
from ..syntax.labels import LABEL, label_of, unlabelled

# What follows a prompt, sorted by its labels: what is above an `A:` and so still part of the
# prompt, the answer, the Why and the Today.
Sides = tuple[str, str, str, str]


class Cards:
    def __init__(self, out: Collector) -> None:
        self.out, self.log = out, out.log
        self.unclaimed: dict[int, list[Comment]] = {}  # by the line of the block that they mark
        # Up to this line runs an answer with no label to end it. It is read again, for the terms
        # and tables in it, which are cards as well.
        self.answered = 0
        self.reached = 0  # the line after the last card; a term or row may lie within another

    def without_comments(self, blocks: Sequence[Block]) -> list[Block]:
        kept, attached = attach_comments(blocks)
        for line, comments in attached.items():
            self.unclaimed.setdefault(line, []).extend(comments)
        return kept

    def claim(self, block: Block) -> list[Comment]:
        """The comments in a block or beside it."""
        beside = self.unclaimed.pop(block.line, [])
        return take_comments(block.text, block.line)[1] + beside if "<!--" in block.text else beside

    def applied(self, meta: Meta, comments: Sequence[Comment]) -> Meta:
        return apply_comments(meta, comments, self.out.meta) if comments else meta

    def described(self, meta: Meta, block: Block) -> Meta:
        return self.applied(meta, self.claim(block))

    def ignored(self, comments: Sequence[Comment], why: str = "it is not on a card") -> None:
        for line, _ in comments:
            self.log.warn(line, "comment", f"this comment is ignored: {why}")

    def note(self, first: int, end: int, form: str, meta: Meta) -> None:
        self.out.spans.append(Span(first, end - 1, "skipped" if meta.skip else "card", form))
        if form not in ("term", "table row"):
            self.reached = end

    def refuse(self, first: int, end: int, rule: str, message: str) -> None:
        self.log.warn(first, rule, message)
        self.out.spans.append(Span(first, end - 1, "not read", message))

    def fact(self, form: str, first: Block, meta: Meta, prompt: str, body: Sequence[Block]) -> None:
        line, end = first.line, max(first.end, body[-1].end) if body else first.end
        sides: Sequence[str] = split_sides(body)
        whole = "".join(sides)
        stray = [c for b in body for c in self.unclaimed.pop(b.line, ())] if self.unclaimed else []
        if "<" in whole:
            stray += [c for b in body for c in take_comments("\n".join(b.lines), b.line)[1]]
            sides = [without_details(take_comments(side, line)[0]) for side in sides]
        if stray and not meta.skip:
            reason = "it is inside an answer, which runs to the next heading, rule or `Q:`"
            self.ignored(stray, reason)
        for block in body if "{{" in whole and not meta.skip else ():
            if has_cloze("\n".join(block.lines)):
                message = "this cloze is inside an answer, so it is shown as text"
                self.log.warn(block.line, "cloze", f"{message}; put a heading or `---` above it")
        before, answer, why, today = sides
        prompt = f"{prompt}\n\n{before}".strip() if before else prompt
        if answer or meta.skip or meta.id or "a" in map(label_of, body):
            self.out.add("fact", line, meta, prompt, answer, why=why, today=today)
            self.note(line, end, form, meta)
        else:  # notes have open questions; an id or an `A:` shows that a card was meant
            message = "this prompt has no answer, so no card; write one, or mark it `skip: true`"
            self.refuse(line, end, "no answer", message)

    def cloze(self, blocks: Sequence[Block], meta: Meta) -> None:
        """A paragraph, its fence or list, then any Why and Today."""
        first, *rest = blocks
        prompt = source_of([first]) if first.kind == "fence" else take_comments(first.text, 0)[0]
        comments = self.claim(first)
        comments += [c for block in rest for c in self.unclaimed.pop(block.line, ())]
        _, more, *notes = split_sides(rest, after_cloze=True)
        why, today = (take_comments(side, first.line) for side in notes)
        meta = self.applied(meta, comments + why[1] + today[1])
        prompt = f"{prompt}\n\n{more}".strip()
        self.out.add("cloze", first.line, meta, prompt, why=why[0], today=today[0])
        self.note(first.line, blocks[-1].end, "cloze", meta)


def split_sides(blocks: Sequence[Block], *, after_cloze: bool = False) -> Sides:
    if len(blocks) == 1 and (label := label_of(blocks[0])) in ("", "a"):  # most cards
        text = "\n".join(blocks[0].lines).rstrip().lstrip("\n")
        return "", unlabelled(text) if label else text, "", ""
    # Within an answer, `Q:` is text.
    labels = ["" if label == "q" else label for label in map(label_of, blocks)]
    if "a" not in labels and (hidden := next((n for n, b in enumerate(blocks) if reveals(b)), 0)):
        labels[hidden] = "a"
    if labels[:1] == ["why"] and "a" not in labels and not after_cloze:
        labels[0] = ""  # with nothing above it, it is the answer
    answer_at = labels.index("a") if "a" in labels else 0
    starts = [
        n for n, label in enumerate(labels) if n in (0, answer_at) or label in ("why", "today")
    ]
    sides: dict[str, list[str]] = {"before": [], "a": [], "why": [], "today": []}
    for start, end in zip(starts, [*starts[1:], len(blocks)], strict=False):
        text, side = source_of(blocks[start:end]), labels[start]
        if side:
            date = found["date"] if side == "today" and (found := LABEL.match(text)) else None
            text = f"{date} {unlabelled(text)}" if date else unlabelled(text)
        sides[side or ("before" if answer_at and end == answer_at else "a")].append(text)
    before, answer, why, today = ("\n\n".join(texts).lstrip("\n") for texts in sides.values())
    return before, answer, why, today
