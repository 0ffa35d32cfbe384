"""`<details>`, which hides an answer on GitHub. A card has a back for that."""

import re
from collections.abc import Sequence

from ...markup.blocks import Block
from ..vocabulary import any_of

# Few sheets need these, so they are compiled on first use.
_TAGS = (
    r"(?im)^ *+</?details[^<>\n]*+>(?:\s*+<summary>[^\n]{0,200}?</summary>)?|</details> *+$"
    r"|^ *+<summary>[^\n]{0,200}?</summary>"
)
_SUMMARY = r"(?is)<summary[^<>]*+>(.{0,2000}?)</summary>"
_REVEALS = (
    rf"(?i)(?:(?:click|here|to|see|view|the|ver|voir|la|{any_of('reveal')}) )*"
    rf"(?:(?:{any_of('correct')} )?{any_of('key', 'foreign key')}(?: and)?(?: {any_of('why')})?"
    rf"|{any_of('reveal')})"
)


def opens_details(block: Block) -> bool:
    return block.text.startswith("<details") and block.kind == "paragraph"


def summary_of(text: str) -> str:
    found = re.search(_SUMMARY, text) if "<summary" in text else None
    return found[1].strip() if found else ""


def reveals(block: Block) -> bool:
    """Whether it opens a `<details>` whose summary says no more than "Answer" or "Show"."""
    if not opens_details(block):
        return False
    words = re.findall(r"\w+", re.sub(r"<[^<>]*+>", " ", summary_of(block.text)))
    return bool(re.fullmatch(_REVEALS, " ".join(words)))


def details_end(blocks: Sequence[Block], at: int) -> int:
    """Just past the block that closes it, or past `at` if none does."""
    depth = 0
    for end in range(at, min(at + 500, len(blocks))):
        if blocks[end].kind != "fence":
            text = "".join(blocks[end].lines)
            depth += text.count("<details") - text.count("</details>")
        if depth <= 0:
            return end + 1
    return at + 1


def hidden_text(text: str) -> str:
    """What a `<details>` holds below its summary."""
    inside = text.partition("</summary>")[2].rsplit("</details>", 1)[0]
    return _unwrapped(re.sub(r"\A(?:\s*+<br ?/?>)+", "", inside).strip())


def without_details(text: str) -> str:
    hides = "<" in text and re.search("(?im)^ *<details", text)
    if not hides or text.startswith(("```", "~~~")):
        return text
    return _unwrapped(re.sub(_TAGS, "", text).strip())


def _unwrapped(text: str) -> str:
    """A tag around several blocks would be shown as text."""
    found = re.fullmatch(r"(?s)<(p|b)>(.*)</\1>", text)
    return (
        found[2].strip() if found and "\n\n" in text and f"<{found[1]}>" not in found[2] else text
    )
