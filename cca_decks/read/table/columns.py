"""Turn a row's cells into the keys of a bank's item."""

import re
from collections.abc import Sequence
from contextlib import suppress

from ..bank.shapes import option_letters
from ..files.parsing import parse_yaml
from ..files.tree import Map, Node, TreeError, new_map
from ..syntax.rows import COUNTERS, split_cells
from ..vocabulary import classify, squash
from .header import keys_of
from .split import Row

MAX_COLUMNS = 100

_WRONG_ANSWER = "wrong", "incorrect", "distractor"
# A first column with such a name only numbers or groups the rows, as in `Lesson, Word, Meaning`.
_GROUPING = ("", "number", "num", "index", "lesson", "unit", "chapter", "level", "week", "type")


class Columns:
    """A column is a bank's key where the vocabulary knows it, and otherwise a table's column.

    The header alone decides, so no row changes another's card.
    """

    def __init__(self, header: Row, front: str = "") -> None:
        names, self.width = header.cells, len(header.cells)
        if self.width > MAX_COLUMNS:
            raise TreeError(header.line, f"a table of cards is limited to {MAX_COLUMNS} columns")
        self.keys = keys_of(names)
        known = classify("card", tuple(filter(None, self.keys)))
        role_of = {key: role for role, keys in known.roles.items() for key in keys}
        roles = [role_of.get(key, "") for key in self.keys]
        letters, every = option_letters(tuple(self.keys)), range(self.width)

        self.options = [n for n in every if self.keys[n] in letters]
        self.wrong = [n for n in every if squash(self.keys[n]).startswith(_WRONG_ANSWER)]
        self.listed = [n for n in every if roles[n] == "options"]
        self.choices = [*self.options, *self.wrong, *self.listed]
        self.is_quiz = "question" in roles and len(self.choices) > 2
        given = {roles[n] for n in every if n not in self.choices}  # `A` is also short for `answer`
        is_whole = "question" in given and not given.isdisjoint(("answer", "index"))

        self.sides = _sides(names, roles, self.choices, front)
        self.order = _front_first(self.sides, names, front)
        named = [n for n in self.order if self.sides[n] == "front"]
        self.front = next(iter(named or self.order), 0)
        self.backs = [n for n in self.order if self.sides[n] == "back"]
        self.others = [n for n in every if n not in self.sides and n not in self.choices]
        # A near miss of a key, or a column that may be the one that lacks, is the bank's to report.
        slips = {key for key, _, _ in known.misspelt}
        unknown = [n for n in self.sides if not roles[n] and self.keys[n] not in slips]
        self.notes = unknown if is_whole else []

    def item(self, row: Row) -> Map:
        cells = padded(list(map(with_breaks, row.cells)), self.width)
        item: dict[str, Node] = {self.keys[n]: cells[n] for n in self.others if cells[n]}
        if self.choices and _has_any(row, self.choices):
            self._fill_question(item, cells)
        else:
            item["front"], item["back"] = self._fact(cells)
        return new_map(row.line, item)

    def has_options(self, row: Row) -> bool:
        return _has_any(row, self.choices)

    def lacks_its_answer(self, row: Row) -> bool:
        return bool(self.backs) and not _has_any(row, self.backs)

    def _fact(self, cells: list[str]) -> tuple[str, str]:
        extra = range(self.width, len(cells))
        shown = [n for n in (*self.order, *extra) if self.sides.get(n) or cells[n]]
        names = [self.sides.get(n, "") for n in shown]
        return sides_of(names, [cells[n] for n in shown] or [""])

    def _fill_question(self, item: dict[str, Node], cells: list[str]) -> None:
        filled = [n for n in self.sides if cells[n]]
        item.update({self.keys[n]: cells[n] for n in filled if n not in self.notes})
        notes = [
            split_cells(["", self.sides[n]], ["", cells[n]])[1] for n in self.notes if cells[n]
        ]
        if notes:  # they follow its explanation
            item["help"] = "\n\n".join(filter(None, [str(item.get("help", "")), *notes]))
        item.update({self.keys[n]: cells[n] or None for n in self.options})
        item.update({self.keys[n]: as_list(cells[n]) for n in self.listed if cells[n]})
        if wrong := [cells[n] for n in self.wrong if cells[n]]:
            item["distractors"] = [*wrong] if len(self.wrong) > 1 else as_list(wrong[0])


def _has_any(row: Row, columns: list[int]) -> bool:
    return any(row.cells[n] for n in columns if n < len(row.cells))


def _sides(names: list[str], roles: list[str], choices: list[int], front: str) -> dict[int, str]:
    """The columns that a fact shows, each with its label. An unknown one keeps its name."""
    labels = {"question": "front", "answer": "back"}
    if not (choices or "answer" in roles):
        labels["explanation"] = "back"  # `Term, Explanation`
    shown = [n for n, role in enumerate(roles) if n not in choices and role in ("", *labels)]
    sides = {n: labels.get(roles[n], names[n]) for n in shown}
    if not front or choices or sides.get(at := names.index(front)) == "front":
        return sides
    return {at: front} | {n: "back" if side == "front" else side for n, side in sides.items()}


def _front_first(sides: dict[int, str], names: Sequence[str], front: str) -> list[int]:
    """The front is the first column that is about the card. A counter is not shown at all."""
    order = [n for n in sides if n or names[n].lower() not in COUNTERS or len(sides) < 3]
    declared = [n for n in sides if front and names[n] == front]
    telling = [n for n in order if names[n].lower() not in _GROUPING]
    first = (declared or (telling if len(telling) > 1 else order))[:1]
    return [*first, *(n for n in order if n not in first)]


def sides_of(names: list[str], cells: list[str]) -> tuple[str, str]:
    """A fact's front and back, with each cell under the name of its column."""
    names = padded(names, len(cells))[: len(cells)]
    if names in (["front", "back"], ["", ""]):  # most tables, which have nothing to label
        return cells[0], cells[1]
    return split_cells(names, cells)


def with_breaks(cell: str) -> str:
    """A spreadsheet shows the line breaks in a cell, where Markdown would join the lines."""
    if "\n" not in cell or "```" in cell:
        return cell
    return re.sub(r"(?<=\S)\n(?=.)", "  \n", cell)


def padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))


def as_list(cell: str) -> list[Node]:
    """Several options in one cell."""
    if cell.startswith(('["', "['")):  # a list, as JSON or Python prints one
        with suppress(TreeError):
            if isinstance(listed := parse_yaml(cell)[0], list):
                return listed
    separator = next((mark for mark in "\n|;" if mark in cell), ",")
    return [option.strip() for option in cell.split(separator)]
