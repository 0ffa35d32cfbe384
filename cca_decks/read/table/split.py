"""Split delimited text into its settings and its rows."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from ...problems import Log
from ..files.tree import Map, TreeError, new_map

_T = TypeVar("_T")

_SAMPLE_LINES = 40
_MOST_UNCLOSED = 100  # quotes, each of which is followed to the end of the file
_SETTING = re.compile(r"#([a-z][a-z _]{0,20}):(.*)|\"?(sep)=(.?)\"?", re.IGNORECASE)
_ANKI_SETTINGS = frozenset(("separator", "html", "tags", "guid", "notetype", "deck"))
_SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":", "space": " "}
_CUSTOM_SEPARATOR = re.compile(r"([/:=|#@~*$%^+;-])\1++| [-–—=] ")  # Quizlet takes any


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Table:
    def __init__(self, text: str) -> None:
        self.lines, self.has_quotes = text.split("\n"), '"' in text
        self.settings, self.start = _settings(self.lines)
        self.is_ankis = any(key.removesuffix(" column") in _ANKI_SETTINGS for key in self.settings)
        given = self.setting("separator") or self.setting("sep")
        given = _SEPARATORS.get(given.lower(), given)
        self.separator = given if given and given != '"' else self._likeliest_separator()

    def setting(self, key: str) -> str:
        return str(self.settings.get(key, ""))

    def rows(self, log: Log) -> list[Row]:
        """Those above an error, if there is one."""
        rows, unclosed = self._split(self.lines, self.separator, strict=True)
        # Quizlet quotes nothing, so between tabs a quote that never closes is text.
        if unclosed and (self.separator != "\t" or len(unclosed) == _MOST_UNCLOSED):
            log.error(unclosed[0].line, str(unclosed[0]))
            return [row for row in rows if row.line < unclosed[0].line]
        for error in unclosed:
            log.warn(error.line, "quote", f"{error}. Until then its quotes are text")
        return rows

    def sample(self, separator: str) -> list[Row]:
        """The first rows: enough to tell what the table holds."""
        lines = self.lines[: self.start + _SAMPLE_LINES]
        return self._split(lines, separator, strict=separator == "\t")[0]

    def _likeliest_separator(self) -> str:
        """The one that splits most rows alike. In prose, a space follows a comma."""
        top = "\n".join(self.lines[self.start : self.start + _SAMPLE_LINES])
        runs = Counter(run[0] for run in _CUSTOM_SEPARATOR.finditer(top[:2000]))
        custom = [run for run, _ in runs.most_common(1) if run != "::" or "{{c" not in top]

        def fit(separator: str) -> tuple[int, bool]:
            rows = self.sample(separator) if separator in top else []
            # A row counts once for each of its lines, or a table in a cell would outvote it.
            split = [row.cells for row in rows if len(row.filled) > 1]
            widths = Counter(len(cells) for cells in split for _ in "".join(cells).split("\n"))
            alike = widths.total() if separator == "\t" else max(widths.values(), default=0)
            is_prose = separator in ",;" and top.count(f"{separator} ") * 2 > top.count(separator)
            return widths.total() + alike, not is_prose

        return max(["\t", ";", ",", "|", *custom], key=fit)

    def _split(
        self, lines: Sequence[str], separator: str, *, strict: bool
    ) -> tuple[list[Row], list[TreeError]]:
        """The rows, and the errors of those whose quotes never close and are left as text."""
        rows: list[Row] = []
        unclosed: list[TreeError] = []
        start = self.start
        while start < len(lines) and len(unclosed) < _MOST_UNCLOSED:
            try:
                for line, cells in self._cells(lines[start:], start + 1, separator, strict):
                    rows.append(Row(line, [cell.strip() for cell in cells]))
                break
            except TreeError as error:
                unclosed.append(error)
                start = error.line
                rows.append(
                    Row(start, [cell.strip() for cell in lines[start - 1].split(separator)])
                )
        return [row for row in rows if any(row.cells)], unclosed

    def _cells(
        self, lines: Sequence[str], first: int, separator: str, strict: bool
    ) -> Iterator[tuple[int, list[str]]]:
        if len(separator) > 1:
            return enumerate((line.split(separator, 1) for line in lines), first)
        if not self.has_quotes:
            return enumerate((line.split(separator) for line in lines), first)
        return _quoted(lines, first, separator, strict)


def _quoted(
    lines: Sequence[str], first: int, separator: str, strict: bool
) -> Iterator[tuple[int, list[str]]]:
    padding = re.compile(rf'(?<=") ++(?={re.escape(separator)})')
    body = (f"{padding.sub('', line)}\n" if '" ' in line else f"{line}\n" for line in lines)
    reader = csv.reader(body, delimiter=separator, skipinitialspace=separator != " ", strict=strict)
    while (at := reader.line_num) < len(lines):
        try:
            yield first + at, next(reader)
        except csv.Error as error:
            if reader.line_num > at + 1 or "expected after" not in str(error):
                cure = 'a cell that starts with `"` ends with one, and doubles any inside it'
                raise TreeError(first + at, f"not valid CSV: {error}; {cure}") from None
            yield first + at, lines[at].split(separator)  # its quotes are text: `"Hamlet" is by`


def odd_ones(said: Sequence[tuple[int, _T]]) -> list[tuple[int, _T, _T]]:
    """Each line that says something else than most do, with that, and with what most say."""
    counts = Counter(value for _, value in said)
    usual = [value for value, _ in counts.most_common(1)]
    return [(line, value, usual[0]) for line, value in said if value not in usual]


def _settings(lines: Sequence[str]) -> tuple[Map, int]:
    """Anki's `#key:value` lines and Excel's `sep=`, and how many lines they take.

    As in Anki, any other line among them that starts with `#` is a comment.
    """
    settings, end = new_map(1), 0
    for number, line in enumerate(lines, 1):
        if found := _SETTING.fullmatch(line):
            key, value = (found[1] or found[3]).lower(), (found[2] or found[4] or "").strip()
            settings[key] = value.rstrip(",;") or value[:1]  # a spreadsheet pads every line
            settings.lines[key], end = number, number
        elif line and not line.startswith("#"):
            break
    return settings, end
