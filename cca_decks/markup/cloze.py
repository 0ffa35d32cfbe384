"""Find the clozes in a text. Code is opaque; elsewhere a cloze closes where its braces balance."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from .blocks import scan, walk
from .inline import mask_code

MAX_NUMBER = 499  # Anki makes no card past its 500th
MAX_NESTING = 8

_START = re.compile(r"(?<!\\)\{\{[cC][0-9]+:")
_TOKEN = re.compile(r"\\.|\{\{[cC]([0-9]+)(::?)|[{}]|::")


class ClozeError(ValueError):
    def __init__(self, offset: int, message: str) -> None:
        super().__init__(message)
        self.offset = offset


@dataclass(slots=True)
class Cloze:
    number: int
    start: int
    parts: list["str | Cloze"] = field(default_factory=list)
    hint: str = ""


Parts = Sequence[str | Cloze]


def has_cloze(text: str) -> bool:
    return "{{" in text and bool(_START.search(mask_code(text)))


def has_fenced_cloze(text: str) -> bool:
    """Such a mark is a cloze only in a cloze card. In any other card it is code."""
    if "{{" not in text:
        return False
    fences = (block for block in walk(scan(text.split("\n"))) if block.kind == "fence")
    return any(_START.search(fence.text) for fence in fences)


def parse(text: str) -> Parts:
    stack = [Cloze(0, 0)]
    braces, hinting = [0], False  # ordinary braces still open in each cloze
    done = 0
    for token in _TOKEN.finditer(mask_code(text)):
        at, cloze = token.start(), stack[-1]
        if at < done:
            continue
        if token[1] and not hinting:
            cloze.parts.append(text[done:at])
            stack.append(_opened(token, len(stack)))
            cloze.parts.append(stack[-1])
            braces.append(0)
            done = token.end()
        elif len(stack) == 1:
            continue
        elif token[0][0] == "{":
            braces[-1] += token[0].count("{")
        elif token[0] == "}" and braces[-1]:
            braces[-1] -= 1
        elif token[0] == "::" and not braces[-1] and not hinting:
            cloze.parts.append(text[done:at])
            hinting, done = True, token.end()
        elif text.startswith("}}", at):
            if hinting:
                cloze.hint = text[done:at].strip()
            else:
                cloze.parts.append(text[done:at])
            if not plain(cloze.parts).strip():
                raise ClozeError(cloze.start, "this cloze hides nothing; put text after the `::`")
            del stack[-1], braces[-1]
            hinting, done = False, at + 2
    if len(stack) > 1:
        raise ClozeError(
            stack[-1].start,
            "this cloze is never closed; end it with `}}`, and put a lone brace in backticks",
        )
    return [*stack[0].parts, text[done:]]


def _opened(token: re.Match[str], nesting: int) -> Cloze:
    if token[2] != "::":
        raise ClozeError(token.start(), "a cloze needs two colons, as in `{{c1::text}}`")
    if len(token[1]) > 3 or not 1 <= int(token[1]) <= MAX_NUMBER:
        raise ClozeError(token.start(), f"number clozes from c1 to c{MAX_NUMBER}")
    if nesting > MAX_NESTING:
        raise ClozeError(token.start(), f"clozes nest at most {MAX_NESTING} deep")
    return Cloze(int(token[1]), token.start())


def every(parts: Parts) -> Iterator[Cloze]:
    for part in parts:
        if isinstance(part, Cloze):
            yield part
            yield from every(part.parts)


def plain(parts: Parts) -> str:
    """The text with nothing hidden."""
    return "".join(part if isinstance(part, str) else plain(part.parts) for part in parts)


def visible(parts: Parts) -> str:
    """The text with everything hidden."""
    return "".join(part if isinstance(part, str) else "[...]" for part in parts)


def stands_in(text: str, sentence: str) -> bool:
    """Whether the sentence shows the text, as whole words."""
    return bool(re.search(rf"(?<!\w){re.escape(text)}(?!\w)", sentence))


def hidden(parts: Parts) -> dict[int, str]:
    """What each cloze number hides, in the order of the text."""
    pieces: dict[int, list[str]] = {}
    for cloze in every(parts):
        pieces.setdefault(cloze.number, []).append(" ".join(plain(cloze.parts).split()))
    return {number: "\n".join(texts) for number, texts in pieces.items()}


def renumbered(parts: Parts, numbers: Mapping[int, int]) -> str:
    return "".join(
        part
        if isinstance(part, str)
        else f"{{{{c{numbers[part.number]}::{renumbered(part.parts, numbers)}"
        + (f"::{part.hint}}}}}" if part.hint else "}}")
        for part in parts
    )
