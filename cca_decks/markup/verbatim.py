"""Set aside what Markdown must not touch: code, and the bare HTML tags that we allow."""

import re
from collections.abc import Callable

from .escaping import escape
from .inline import MASK, code_spans, decode_entities, mask_code, spliced

Store = Callable[[str], str]

# A placeholder is one of these openings, a number and \x03.
VERBATIM = f"{MASK}verbatim"  # for what Markdown must not read
FOR_ANKI = f"{MASK}anki"  # for what must not be defused either: clozes, maths and media

MAY_HAVE_MARKUP = re.compile(r"[*_\[\\&~]|  \n|://")
BLOCK_TAG = re.compile(r"<(?:p|pre|ul|ol)>", re.IGNORECASE)
_TAG = re.compile(
    r"(?<!\\)<(/?)(b|strong|i|em|u|s|del|ins|mark|sub|sup|small|kbd|p|ul|ol|li)>|(?<!\\)<br ?/?>",
    re.IGNORECASE,
)
_CODE_TAG = re.compile(
    r"(?<!\\)<(pre|code)>(?:<code>)?((?>(?:(?!<\1>|</\1>).)*))</\1>", re.IGNORECASE | re.DOTALL
)
_PYTHON_NAMES = (
    "init|main|name|str|repr|eq|hash|len|iter|next|call|enter|exit|new|all|dict|file|doc"
)
# Code without backticks that Markdown would take apart: `__init__`, `**/*.ts`, `2*3`, `C:\_a\b`.
_BARE_CODE = re.compile(
    rf"_(?<![\\_/]_)_(?:(?:{_PYTHON_NAMES})__|[a-z]++__(?=\(|\.py))"
    r"|\*(?<![\\*]\*)(?:\*/\*|(?<=/\*)\*(?=/)|(?<![^\s/]\*)(?=\.[a-z])|(?<=[^\W_]\*)(?=[0-9])"
    r"|(?<=[0-9]\*)(?=[^\W_]))"
    r"|\\(?:(?<=\b[A-Z]:\\)|(?<!\S\\)\\)[\w.]++(?>(?:\\[\w.]++)+)"
)


class Stash:
    """Finished HTML that waits behind placeholders while the text around it is worked on."""

    def __init__(self, opening: str) -> None:
        self.opening = opening
        self.placeholder = re.compile(rf"{opening}([0-9]+)\x03")
        self.pieces: list[str] = []

    def store(self, html: str) -> str:
        self.pieces.append(self.restored(html))  # a <code> tag may hold a code span
        return f"{self.opening}{len(self.pieces) - 1}\x03"

    def restored(self, html: str) -> str:
        if self.opening not in html:
            return html
        return self.placeholder.sub(lambda found: self.pieces[int(found[1])], html)

    def emptied_into(self, html: str) -> str:
        if self.pieces:
            html = self.restored(html)
            self.pieces.clear()
        return html


def mask_all_code(text: str) -> str:
    """As `mask_code`, with what `<code>` and `<pre>` hold as well."""
    masked = mask_code(text)
    return _CODE_TAG.sub(lambda code: MASK * len(code[0]), masked) if "</" in text else masked


def stash_code_and_tags(text: str, store: Store) -> str:
    if "`" in text:
        spans = code_spans(text)
        text = spliced(
            text, ((a, b, store(f"<code>{escape(code)}</code>")) for a, b, code in spans)
        )
    if "<" in text:
        text = _stash_pairs(_CODE_TAG.sub(lambda found: store(_code(found)), text), store)
    if "*" in text or "__" in text or "\\" in text:
        text = _BARE_CODE.sub(lambda found: store(escape(found[0])), text)
    return text


def _code(found: re.Match[str]) -> str:
    if found[1].lower() == "pre":
        return (
            f"<pre><code>{escape(decode_entities(found[2].removesuffix('</code>')))}</code></pre>"
        )
    return f"<code>{escape(decode_entities(found[2]))}</code>"


def _stash_pairs(text: str, store: Store) -> str:
    """A tag that is never closed is being talked about, so it stays text."""
    accepted: dict[int, str] = {}
    opened: list[re.Match[str]] = []
    for tag in _TAG.finditer(text):
        if not tag[2]:
            accepted[tag.start()] = "<br>"
        elif not tag[1]:
            opened.append(tag)
        else:
            near = [other[2].lower() for other in opened[-8:]]
            if tag[2].lower() in near:
                while (opener := opened.pop())[2].lower() != tag[2].lower():
                    pass
                accepted[opener.start()], accepted[tag.start()] = opener[0].lower(), tag[0].lower()
    return _TAG.sub(lambda t: store(accepted[t.start()]) if t.start() in accepted else t[0], text)
