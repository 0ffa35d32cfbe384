"""The header that a table seems to want. These guesses only ever word a warning."""

from collections.abc import Iterator, Sequence
from itertools import islice
from string import ascii_uppercase

from ...problems import quoted
from ..bank.unknown import longest_series
from ..keys import readings
from ..place.meta import texts
from ..vocabulary import squash
from .columns import MAX_COLUMNS, Columns, as_list, padded
from .header import is_a_side
from .split import Row

_SAMPLE_ROWS = 14
_LONGEST_NAME = 30  # of a column
_MOST_COLUMNS = 12  # after the front, among which options and a key are looked for


class _Sample:
    """The first rows, and what their columns look like."""

    def __init__(self, rows: Sequence[Row], width: int, separator: str) -> None:
        self.width, self.separator = width, separator
        different = [*dict.fromkeys(tuple(row.cells) for row in rows[:_SAMPLE_ROWS])]
        self.rows = [padded([*cells], width)[:width] for cells in different]
        self.columns = list(zip(*self.rows, strict=True))
        self.used = [n for n, column in enumerate(self.columns) if any(column)]

    def header(self, names: dict[int, str]) -> str:
        return f"`{self.separator.join(names.get(n, '') for n in range(self.width))}`"

    def is_counter(self, n: int) -> bool:
        return all(cell[-1:].isdigit() and " " not in cell for cell in self.columns[n])

    def is_grouping(self, n: int) -> bool:
        return len(set(self.columns[n])) * 2 <= len(self.rows)

    def is_telling(self, n: int) -> bool:
        return not (self.is_counter(n) or self.is_grouping(n))

    def sides(self) -> tuple[int, int]:
        """The first column that is about the card, and the next that does not group the rows."""
        front = next(filter(self.is_telling, self.used[:-1]), self.used[0])
        after = [n for n in self.used if n > front]
        return front, next((n for n in after if not self.is_grouping(n)), after[0])

    def notes(self) -> dict[int, str]:
        """The names for columns that are no side of a card."""
        has_ids = self.is_counter(0) and len(set(self.columns[0])) == len(self.rows)
        return {n: "id" if n == 0 and has_ids else "note" for n in self.used}

    def quiz(self, front: int) -> dict[int, str]:
        """The names for a question's columns, if one holds keys to some others."""
        after = [n for n in self.used if n > front][:_MOST_COLUMNS]
        layouts = [(after[:at], key) for at, key in enumerate(after)]
        for options, key in [*layouts, *((after[1:], key) for key in after[:1])]:
            if options[2:] and self.is_grouping(options[0]) and not self.is_grouping(options[1]):
                options = options[1:]  # such as a subject
            if options and self._is_key(key, options):
                names = ascii_uppercase if options[1:] else ["options"]
                return {front: "question", key: "answer", **dict(zip(options, names, strict=False))}
        return {}

    def _is_key(self, key: int, options: Sequence[int]) -> bool:
        def names_an_option(row: list[str]) -> bool:
            cells = [row[n] for n in options]
            said = cells if cells[1:] else texts(as_list(cells[0]))
            return len(said) > 1 and any(readings([row[key]], ascii_uppercase[: len(said)], said))

        if self.rows[4:] and len(set(self.columns[key])) == 1:
            return False
        misses = islice((row for row in self.rows if not names_an_option(row)), 3)
        return len(list(misses)) * 5 <= len(self.rows)


def without_header(rows: Sequence[Row], separator: str, *, may_have_one: bool) -> str:
    """The lines to choose from, if there is any doubt that each row is a front and its back."""
    first, widths = rows[0], sorted(len(row.cells) for row in rows)
    if len(rows) == 1 and separator == "\t" and any(";" in cell for cell in first.cells[1:-1]):
        return "if `;` ends each row, as Quizlet allows, put each row on a line of its own"
    width = 2 if widths[len(widths) // 2] <= 2 else min(widths[-1], MAX_COLUMNS)
    is_header = may_have_one and _may_be_header(rows)
    sample = _Sample(rows[1:] if is_header else rows, width, separator)
    if len(sample.used) < 2:
        return ""
    cures = "; ".join(_other_readings(first, sample, is_header=is_header))
    as_read = sample.header({sample.used[0]: "front", sample.used[1]: "back"})
    return f"{cures}, and if not, {as_read}" if cures else ""


def _other_readings(first: Row, sample: _Sample, *, is_header: bool) -> Iterator[str]:
    front, back = sample.sides()
    quiz, is_wide = sample.quiz(front), len(first.filled) > 3
    if quiz:
        place = "in place of any header" if is_header else "above it"
        yield f"if these are options and a key, put {sample.header(sample.notes() | quiz)} {place}"
    elif [front, back] != sample.used[:2] and not is_header:
        sides = sample.header(sample.notes() | {front: "front", back: "back"})
        yield f"if a column only sorts the rows, put {sides} above it"
    elif is_wide and len(sample.used) <= _MOST_COLUMNS and not is_header:
        wrong = {n: f"wrong {number}" for number, n in enumerate(sample.used[2:], 1)}
        questions = sample.header({front: "question", back: "answer"} | wrong)
        yield f"if wrong options follow the answer, put {questions} above it"
    has_names = is_wide and not quiz and max(map(len, first.cells)) <= _LONGEST_NAME
    if (is_header or has_names) and front < len(first.cells) and first.cells[front]:
        yield f"if it is the header, put `#front: {first.cells[front]}` above it"


def under_header(header: Row, body: Sequence[Row], columns: Columns, separator: str) -> str:
    """What may be wrong with a table of facts, and the line that cures it."""
    names, front = header.cells, columns.front
    if len(columns.order) < 3 or names[front].lower() == "front" or not body:
        return ""
    sample = _Sample(body, len(names), separator)
    if columns.sides[front] != "front":
        better = next(filter(sample.is_telling, columns.order), front)
        cure = f"put `#front: {names[better]}`, or another column, above the header"
        doubt = f"{quoted(names[front])} is the front; if it only sorts the rows, {cure}"
        return doubt if better != front else ""
    if quiz := sample.quiz(front):
        line = sample.header(dict(enumerate(names)) | quiz)
        cure = f"if these are options and a key, make the header {line}"
    elif len(series := longest_series(names)) > 2:
        cure = f"if {quoted(series[0])} and the like are options, name them `option 1` and so on"
    else:
        return ""
    return f"each row is read as a fact; {cure}, and if not, put `#front: {names[front]}` above it"


def _may_be_header(rows: Sequence[Row]) -> bool:
    """The first row has only short names, and they are not just more words in lower case."""
    names = rows[0].filled

    def is_a_name(cell: str) -> bool:
        is_short = len(cell) <= _LONGEST_NAME and len(cell.split()) <= len(names)
        return is_short and cell[0].isalpha() and squash(cell).isalnum()

    if len(rows) < 2 or len(names) < 2:
        return False
    if not rows[0].cells[0] and rows[1].cells[0]:  # a data frame's index has no name
        return True
    if not all(map(is_a_name, names)):
        return False
    is_lower = all(cell.islower() for row in rows[:2] for cell in row.filled)
    return not is_lower or any(is_a_side(name) or "_" in name for name in names)
