"""A note's fields as the text that a person reads on the card."""

import html
import re

from .notes import FIELD_SEPARATOR, Note, Package

_HIDDEN = re.compile(r"<(script|style)\b(?:(?!<\1\b).)*?</\1>|<!--(?:(?!<!--).)*?-->", re.I | re.S)
_IMAGE = re.compile(r"<img\b[^<>]*+>", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:p|div|br|li|tr|td|th|h[1-6]|pre|hr|button|blockquote)\b[^<>]*+>", re.I)
_TAG = re.compile(r"</?[A-Za-z][^<>]*+>")
_CLOZE = re.compile(r"\{\{c[0-9,]++::((?>(?:(?!\{\{c[0-9]|\}\}).)*))\}\}", re.DOTALL)
_SOURCE = re.compile(r"\bsrc=(?:\"([^\"]*)\"|'([^']*)'|([^\s>]+))", re.IGNORECASE)
_LINK = re.compile(r"<a\b[^<>]*?\bhref=\"([^\"]*)\"")
_OPTION = re.compile(r'<div class="option( key)?">')

_NAMES = {
    "Front": "prompt", "Text": "prompt", "Question": "prompt", "Back": "answer", "Why": "why",
    "Today": "today", "Context": "context", "Scenario": "scenario", "Reverse": "reverse card",
    "Domain": "domain", "Task": "task",
}  # fmt: skip


def text_of(field: str) -> str:
    if "{{c" in field:
        for _ in range(8):  # innermost first
            field = _CLOZE.sub(lambda cloze: f"[{cloze[1].replace('::', ' | hint: ', 1)}]", field)
    field = _IMAGE.sub(" (image) ", _HIDDEN.sub("", field).replace("</h6>", ": "))
    text = html.unescape(_TAG.sub("", _BREAK.sub(" ", field)))
    return re.sub("[\0-\x1f\x7f-\x9f]", "", " ".join(text.split()))


def images_of(package: Package, note: Note) -> list[str]:
    """Our names are hashes already; another tool's image may change under its name."""
    sources = (_SOURCE.search(image) for image in _IMAGE.findall(note.fields))
    names = [html.unescape("".join(source.groups(""))) for source in sources if source]
    if package.namespace_of(note):
        return names
    return [name + package.media.get(name, "") for name in names]


def links_of(note: Note) -> str:
    return " ".join(text_of(address) for address in _LINK.findall(note.fields))


def prompt_of(note: Note) -> str:
    return text_of(note.fields.partition(FIELD_SEPARATOR)[0])


def parts_of(package: Package, note: Note) -> dict[str, list[str]]:
    """Each part of the card by name. Only options have several texts, in no order."""
    fields = package.fields(note)
    if not package.namespace_of(note):
        return {text_of(name): [text_of(field)] for name, field in fields.items()}
    parts = {_NAMES[name]: [text_of(field)] for name, field in fields.items() if name in _NAMES}
    if "Answer" in fields:
        pieces = _OPTION.split(fields["Answer"])[1:]
        parts["option"] = sorted(map(_option, pieces[::2], pieces[1::2]))
    return parts


def _option(key: str | None, markup: str) -> str:
    text, _, reason = markup.partition('<div class="text">')[2].partition('<div class="reason">')
    return " ".join(
        filter(None, (text_of(text), key and "(correct)", reason and "—", text_of(reason)))
    )


def whole_text(package: Package, note: Note) -> str:
    parts = parts_of(package, note)
    return " ".join(
        t for name in parts if name not in ("domain", "task", "scenario") for t in parts[name]
    )
