"""Read a source file as the text its author meant."""

import json
import re
import unicodedata
from pathlib import Path

from ...files import read_bytes
from ...problems import failure

_PADDED_LINE = re.compile(r"\n(?<=[ \t]\n)")  # to look behind is quicker: spaces are many
_TRAILING = re.compile(r"(?<![ \t])[ \t]++$", re.MULTILINE)
_WORD = re.compile(r"[^\W_]+")


def read_text(path: Path, *, keep_breaks: bool = False) -> str:
    return decode(path, read_bytes(path), keep_breaks=keep_breaks)


def decode(path: Path, data: bytes, *, keep_breaks: bool = False) -> str:
    """With `keep_breaks`, two spaces that end a line stay: Markdown breaks the line there."""
    cure = "this file is not UTF-8 text; save it again with the encoding UTF-8"
    try:
        text = data.decode(json.detect_encoding(data))  # UTF-8, or UTF-16 as Windows saves it
    except UnicodeDecodeError as error:
        raise failure(path, cure, data.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise failure(path, cure, text.count("\n", 0, text.index("\0")) + 1)
    text = tidy(text) + "\n"
    if not _PADDED_LINE.search(text):
        return text
    return _TRAILING.sub(lambda gap: "  " if keep_breaks and gap[0].endswith("  ") else "", text)


def decode_loosely(data: bytes) -> str:
    """Only to tell what kind of file it is."""
    return tidy(data.decode(json.detect_encoding(data), "ignore").replace("\0", "")) + "\n"


def tidy(text: str) -> str:
    """Even out the differences that no reader can see."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    text = text.replace("\ufeff", "").replace("\xa0", " ").replace("\u202f", " ")
    return unicodedata.normalize("NFC", text)


def lower_words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def is_small_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 5
