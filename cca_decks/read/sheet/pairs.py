"""`Q:` and its `A:`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...markup.blocks import Block, scan, walk
from ...markup.inline import mask_code
from ..place.meta import Meta
from ..syntax.comments import take_comments
from ..syntax.labels import asks, is_bold, label_of, unlabelled
from .cards import Cards
from .extents import Run

SAME_LINE_ANSWER = re.compile(r" (?=(?:\*\*)?A(?:nswer)?:)")


def read_pair(run: Run, at: int, meta: Meta, cards: Cards) -> int:
    """The answer may also share the question's line, or be hidden. Gives the next block to read."""
    end = run.answer_end(at)
    question, *body = run.blocks[at:end]
    text, meta = take_comments(question.text, 0)[0], cards.described(meta, question)
    first, _, below = text.partition("\n")
    line, roles = first.strip(), run.roles[at + 1 : end]
    is_in_bold = is_bold(line) and unlabelled(line)  # as `**Q1. Why?**`, and not `**Question:**`
    if "a" in roles:
        if not meta.id:  # its comment may end the pair
            answer = body[n := roles.index("a")]
            meta = cards.described(meta, answer)
            body[n] = replace(answer, lines=take_comments(answer.text, 0)[0].split("\n"))
    elif split := SAME_LINE_ANSWER.search(mask_code(text)):
        body[:0] = scan(text[split.end() :].split("\n"), question.line)
        text = text[: split.start()]
    elif "hidden answer" in roles:
        body = _without_trailer(body)
    elif (body or below) and (is_in_bold or ("numbered" in meta.prompts and asks(line))):
        text, body = first, [*scan(below.split("\n"), question.line), *body]
    elif not meta.skip:
        _refuse(question, cards, has_text=bool(body or below) and asks(line))
        return at + 1  # what follows is no answer, and may hold cards
    cards.fact("Q and A", question, meta, unlabelled(text), body)
    return end


def _refuse(question: Block, cards: Cards, *, has_text: bool) -> None:
    message = "this question has no `A:` line; write one, or mark it `skip: true`"
    if has_text:
        message += "; to take the text under it, add the front matter `prompts: [numbered]`"
    if question.text.partition(":")[0].strip("*_ ") in ("Q", "q"):
        cards.log.error(question.line, message)
    else:  # "Q3." may be a self-test
        cards.refuse(question.line, question.end, "no answer", message)


def with_pairs_unwrapped(blocks: Sequence[Block]) -> Iterator[Block]:
    """`Q:` and `A:` count as well in bullets and quotes, where they come as a pair."""
    for at, block in enumerate(blocks):
        label = label_of(block.children[0]) if block.children else ""
        if label == "q":
            paired = "a" in map(label_of, walk(blocks[at : at + 2]))
        else:
            paired = label == "a" and "q" in map(label_of, walk(blocks[max(at - 1, 0) : at]))
        if paired:
            yield from with_pairs_unwrapped(block.children)
        else:
            yield block


def _without_trailer(body: Sequence[Block]) -> list[Block]:
    """Less what follows a hidden answer on its heels, such as a link back to the top."""
    ends = [n for n, block in enumerate(body) if "</details>" in "".join(block.lines)]
    if not ends:
        return list(body)
    last = body[ends[-1]]
    kept = "".join("\n".join(last.lines).rpartition("</details>")[:2])
    return [*body[: ends[-1]], replace(last, lines=kept.split("\n")), *body[ends[-1] + 1 :]]
