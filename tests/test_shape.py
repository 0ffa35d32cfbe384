"""Rules that hold across the source."""

import re

from project import REPO

MODULES = sorted((REPO / "cca_decks").rglob("*.py"))


def test_no_group_is_repeated_possessively():
    """Python before 3.11.5 mismatches `(?:…)*+`. Write `(?>(?:…)*)`, which is as linear."""
    possessive_group = re.compile(r"(?<!\\)\)(?:[*+?]|\{[0-9,]+\})\+(?!,)")
    assert possessive_group.search(r"(?:a|b){1,3}+")
    assert [path.name for path in MODULES if possessive_group.search(path.read_text("utf-8"))] == []
