"""The HTML of texts that are too plain to need Python-Markdown: the same, several times faster.

Most texts are lines of words, code spans and bold words, with perhaps a fenced block.
"""

import re

from .blocks import Block, scan
from .escaping import escape
from .highlight import highlight

_WORDS = r"[^*_\[\\&~`<\n]++"  # without any mark that Markdown reads inside a line
_CODE = r"`[^` \n][^`\n]*+`(?!`)"
_BOLD = rf"\*\*(?<!\S\*\*)(?=[^\W_]){_WORDS}(?<=[^\W_])\*\*(?![^ .,:;?!])"
_LINE = re.compile(rf"(?=[^\W\d]|[`*])(?>(?:{_WORDS}|{_CODE}|{_BOLD})+)(?<!\s)")
_SPAN = re.compile(r"`(?P<code>[^`]+)`|\*\*(?P<strong>[^*]+)\*\*")


def plain_html(text: str) -> str | None:
    if "\n" not in text:
        return _paragraph(text)
    parts = []
    for block in scan(text.split("\n")):
        html = _block(block)
        if html is None:
            return None
        parts.append(html)
    return "".join(parts)


def _block(block: Block) -> str | None:
    if block.kind == "fence":
        return f"<pre><code>{highlight(block.text, block.marker)}</code></pre>"
    return _paragraph(block.text) if block.kind == "paragraph" else None


def _paragraph(text: str) -> str | None:
    if "://" in text or not _LINE.fullmatch(text):
        return None
    html = escape(text)
    if "`" in html or "*" in html:
        html = _SPAN.sub(_tagged, html)
    return f"<p>{html}</p>"


def _tagged(span: re.Match[str]) -> str:
    return f"<code>{span['code']}</code>" if span["code"] else f"<strong>{span['strong']}</strong>"
