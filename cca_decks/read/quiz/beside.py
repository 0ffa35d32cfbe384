"""Pair a quiz with the file of keys beside it, by their names."""

from functools import lru_cache
from pathlib import Path

from ..locate import SHEET_SUFFIXES
from ..vocabulary import mentions, words_in


def quiz_and_keys(path: Path) -> tuple[Path, Path] | None:
    """`path` and the only other sheet on its subject, or the only two sheets in the folder."""
    sheets = [
        other
        for other in path.parent.iterdir()
        if other.suffix.lower() in SHEET_SUFFIXES and not other.name.startswith(("_", "."))
        if other == path or other.stem.lower() != "readme"
    ]
    if len(sheets) != 2 or any(_subject(sheet) for sheet in sheets if holds_keys(sheet)):
        sheets = [sheet for sheet in sheets if _subject(sheet) == _subject(path)]
    sheets.sort(key=holds_keys)
    if list(map(holds_keys, sheets)) != [False, True] or any(map(Path.is_symlink, sheets)):
        return None
    return sheets[0], sheets[1]


def holds_keys(path: Path) -> bool:
    return mentions(path.stem, "key", "foreign key")


@lru_cache(maxsize=4096)
def _subject(path: Path) -> list[str]:
    """It is "week 1" for both `week1-quiz.md` and `answers_week_1.md`."""
    kinds = "key", "foreign key", "quiz", "foreign question"
    return [word for word in words_in(path.stem) if not mentions(word, *kinds)]
