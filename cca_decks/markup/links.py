"""Python-Markdown's inline rules that differ here: links, images and entities."""

import re
from collections.abc import Mapping
from urllib.parse import quote
from xml.etree.ElementTree import Element

from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

from .escaping import escape
from .inline import ENTITY, LINK_BODY, SENTENCE_END, WEB, decode_entities, link_target
from .media import alt_text
from .verbatim import FOR_ANKI, Store

Handled = tuple[Element | str | None, int | None, int | None]

_ADDRESS = r"<(https?://[^\s<>\x02]++)>|(?<![\w/])(https?://[^\s<>\x02]++)"


def _anchor(address: str, text: str) -> Element:
    # Nothing that Anki reads as markup may stay in an attribute, where no span can break it.
    href = quote(address, safe="/:?#@!$&()*+,;=%~").replace("::", ":%3A").replace("&", "&amp;")
    anchor = Element("a", href=href.replace("occlusion:", "occlusion%3A"))
    anchor.text = text
    return anchor


class Links(InlineProcessor):
    """Links to the web, and images from the source folder. Any other target stays text."""

    def __init__(self, images: Mapping[str, str]) -> None:
        super().__init__(rf"(?<!\\)(?P<image>!)?{LINK_BODY}")
        self.images = images

    def handleMatch(self, m: re.Match[str], data: str) -> Handled:  # type: ignore[override]
        target, label = link_target(m), m["label"]
        if m["image"] and target in self.images and FOR_ANKI not in label:
            return Element("img", alt=alt_text(label), src=self.images[target]), *m.span()
        if WEB.match(target):
            return _anchor(target, label or AtomicString(target)), *m.span()
        if re.search("[./#]", target) and not re.search(r"[:\s]", target) and not m["image"]:
            span = Element("span")  # a link to a neighbouring file leads nowhere from a phone
            span.text = label
            return span, *m.span()
        return None, None, None


class Addresses(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def __init__(self, store: Store) -> None:
        super().__init__(_ADDRESS)
        self.store = store

    def handleMatch(self, m: re.Match[str], data: str) -> Handled:  # type: ignore[override]
        address = m[1] or m[2].rstrip(SENTENCE_END)
        if not m[1] and address.count(")") > address.count("("):
            address = address.rstrip(").,")
        end = m.end() if m[1] else m.start() + len(address)
        return _anchor(address, AtomicString(self.store(escape(address)))), m.start(), end


class Entities(InlineProcessor):
    def __init__(self, store: Store) -> None:
        super().__init__(rf"(\\?)({ENTITY}|&\w+;)")
        self.store = store

    def handleMatch(self, m: re.Match[str], data: str) -> Handled:  # type: ignore[override]
        return self.store(escape(m[2] if m[1] else decode_entities(m[2]))), *m.span()
