"""Cards whose prompt is neither a heading nor a `Q:`: a summary, an entry or a mere line."""

from collections.abc import Sequence

from ...markup.blocks import Block, as_paragraph, scan, source_of
from ...markup.cloze import has_cloze
from ..place.meta import Meta
from ..syntax.comments import take_comments
from ..syntax.declarations import Rules
from ..syntax.details import details_end, hidden_text, reveals
from ..syntax.labels import LABEL, in_english, label_of
from .cards import Cards
from .extents import TERMS, Run
from .sections import Section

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


def read_summary(run: Run, at: int, rules: Rules, meta: Meta, cards: Cards) -> int:
    """A summary that is a prompt. In a glossary any is, unless it is around a chapter."""
    piece, block = run.pieces[at], run.blocks[at]
    if piece.role != "details" or not piece.line or block.line < cards.answered:
        return 0
    if not (piece.is_prompt or rules.glossary):
        return 0
    end = details_end(run.blocks, at)
    if not piece.is_prompt and any(role in ("heading", *TERMS) for role in run.roles[at:end]):
        return 0
    hidden = scan(hidden_text(source_of(run.blocks[at:end])).split("\n"), block.line, LABEL)
    whole = Block("paragraph", block.line, [""] * (run.blocks[end - 1].end - block.line))
    cards.fact("<details>", whole, cards.described(meta, block), piece.line, hidden)
    return end


def read_hidden_answer(run: Run, at: int, section: Section, cards: Cards) -> None:
    """Its front is the heading, and whatever lies above it in no other card."""
    if run.roles[at] != "hidden answer" or run.blocks[at].line < cards.answered:
        return
    if not section.front or run.holds_questions(at):
        return
    heading, meta = section.front
    start, end = run.front_start(at, cards.reached), run.hidden_end(at)
    body = [*run.blocks[start:end], *heading.subsections(end)]
    first = heading.block if start == heading.at + 1 else body[0]
    cards.fact(HIDDEN, first, meta, heading.prompt(), body)
    cards.answered = body[-1].end


def read_line(run: Run, at: int, section: Section, meta: Meta, cards: Cards) -> None:
    """An entry, a bold or numbered prompt, or any line over a marked answer."""
    piece, block = run.pieces[at], run.blocks[at]
    if piece.role not in _LINE_FORMS or block.line < cards.answered:
        return
    if not _is_answered(run, at) or has_cloze("\n".join(block.lines)):
        return
    end = run.unlabelled_end(at)
    takes_heading = section.front and "details" not in meta.prompts and not run.stands_alone(at)
    if takes_heading and run.is_front_of_hidden(at, end):
        return  # that answer takes this line, with the heading
    if body := _in_english([*piece.rest, *run.blocks[at + 1 : end]]):
        prompt = take_comments(block.text, 0)[0] if piece.role == "text" else piece.line
        meta = cards.described(meta, block.children[0] if block.children else block)
        cards.fact(_LINE_FORMS[piece.role], block, meta, as_paragraph(prompt), body)
        cards.answered = max(block.end, body[-1].end)
        if run.prompts(at - 1, piece.role) and not (run.pieces[at - 1].rest or piece.rest):
            cards.log.warn(block.line, "open questions", _AFTER_OPEN_QUESTION)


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


def _in_english(body: Sequence[Block]) -> Sequence[Block]:
    text = source_of(body)
    english = in_english(text) if ":" in text or "：" in text else text
    return body if english == text else scan(english.split("\n"), body[0].line, LABEL)
