"""Turn a table's rows into a bank's items, for the bank reader to make cards of."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...markup.cloze import has_cloze
from ...problems import Log
from ..bank.reader import option_letters, read_bank
from ..collector import Collector
from ..meta import Meta
from ..sheet.rows import split_cells
from ..tree import Map, Node, TreeError, new_map, parse_yaml
from ..vocabulary import classify
from .anki_text import AnkiNotes
from .header import (
    card_header,
    implied_header,
    is_header,
    is_list_of_cards,
    keys_of,
    may_be_header,
    without_titles,
)
from .split import Row, Table

MAX_COLUMNS = 100

_WRONG_ANSWER = re.compile(r"(?:wrong|incorrect|distractor)[\w ]*+", re.IGNORECASE)
_IN_SERIES = re.compile(r"(\w{3,40}?)(?:[ _-]?([1-9])|[ _-]([A-Ja-j]))")
_LETTERS = re.compile(r"(?>(?:\w\b[ ,;|]*+)*)")
_NO_CARD = "this row makes no card: it needs text in its first cell and in another"


def read_table(text: str, meta: Meta, out: Collector, *, is_txt: bool, is_source: bool) -> bool:
    """Whether it is a table of cards. Less shows it where the user named the file as the source."""
    table = Table(text)
    sample = without_titles(table.sample())
    if not sample:
        return False
    # Anki's export names no columns, and its note type column may say "Cloze".
    header = None if table.setting("notetype column") else card_header(sample)
    if header is None and not table.is_ankis:
        header = implied_header(sample)
    if header is None and not (table.is_ankis or is_txt) and is_header(sample):
        if not is_source:
            return False
        header = sample[0]
    if table.is_ankis and not (header and len(header.filled) > 3):
        items = _of_anki(table, header, out.log)
    elif header:
        items = _under_header(table, header, out.log)
    elif is_list_of_cards(sample, plainly=is_txt) or (is_source and _is_pairs(sample)):
        if may_be_header(sample) and not is_txt:
            message = "this row is read as a card; if it is the header, make it `front,back`"
            out.log.warn(sample[0].line, "header", f"{message}, and if not, put that above it")
        items = _without_header(table, out.log)
    else:
        return False
    read_bank([_as_bank(table.settings, list(items))], meta, out)
    return True


def _is_pairs(rows: Sequence[Row]) -> bool:
    return sum(len(row.filled) in (2, 3) for row in rows) > 0.8 * len(rows)


def _as_bank(settings: Map, items: list[Node]) -> Map:
    """Lines such as `#deck: French` are the keys at the top of a bank."""
    bank = new_map(1)
    for role, (key, *_) in classify("file", tuple(settings)).roles.items():
        bank[key] = [*str(settings[key]).split()] if role == "tags" else settings[key]
    bank["cards"], bank.lines = items, {**settings.lines, "cards": 1}
    return bank


def _under_header(table: Table, header: Row, log: Log) -> Iterator[Map]:
    rows = table.rows()
    for row in rows:
        if row.line < header.line and len(row.filled) > 1:
            log.warn(row.line, "empty row", "this row is above the header, so it makes no card")
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    columns = _Columns(header, body)
    usual = _usual_width(body)
    for row in body:
        if len(row.cells) == 1 and not has_cloze(row.cells[0]):
            log.warn(row.line, "empty row", _NO_CARD)
        else:
            padded = len(row.cells) == usual and not any(row.cells[len(header.cells) :])
            yield columns.item(row if padded else _fitted(row, len(header.cells), table, log))


def _without_header(table: Table, log: Log) -> Iterator[Map]:
    rows = without_titles(table.rows())
    width = _usual_width(rows)
    margin = min(row.cells.index(row.filled[0]) for row in rows)  # empty columns on the left
    for row in rows:
        cells = _fitted(row, width, table, log).cells[margin:]
        if item := _note(
            Row(row.line, [_with_breaks(c) for c in cells]), [], new_map(row.line), log
        ):
            yield item


def _of_anki(table: Table, header: Row | None, log: Log) -> Iterator[Map]:
    notes = AnkiNotes(table)
    for row in table.rows():
        if table.lines[row.line - 1].startswith("#"):
            if row.filled[1:]:
                log.warn(row.line, "empty row", "a row that starts with `#` is a comment; quote it")
        elif "::image-occlusion:" in "".join(row.cells):
            log.warn(row.line, "empty row", "an image occlusion note makes no card here")
        elif header is None or row.line != header.line:
            fields = [notes.markdown(cell) for cell in notes.regular(row.cells)]
            if item := _note(Row(row.line, fields), notes.names, notes.keys(row), log):
                yield item


def _note(row: Row, names: list[str], keys: Map, log: Log) -> Map | None:
    """The first cell is the front, and the others are the back."""
    front, *others = row.cells or [""]
    if not (front and (any(others) or has_cloze(front))):
        log.warn(row.line, "empty row", _NO_CARD)
        return None
    keys["front"], keys["back"] = _sides(
        _padded(names, len(row.cells))[: len(row.cells)], row.cells
    )
    keys.lines = dict.fromkeys(keys, row.line)
    return keys


def _sides(names: list[str], cells: list[str]) -> tuple[str, str]:
    if names in (["front", "back"], ["", ""]):  # most tables, which have nothing to label
        return cells[0], cells[1]
    return split_cells(names, cells)


def _usual_width(rows: Sequence[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows if row.cells[1:])
    return max(widths, key=widths.__getitem__, default=1)


def _fitted(row: Row, width: int, table: Table, log: Log) -> Row:
    """A row with too many cells has a separator in its text. Of two columns, the last takes it."""
    if len(row.cells) <= width:
        return row
    if width <= 2 and (table.separator == "\t" or not any(row.cells[width:])):
        return row
    written = table.lines[row.line - 1]
    message = f"this row has more cells than the others; quote text that has {table.separator!r}"
    if width > 2 or written.startswith('"'):
        raise TreeError(row.line, message)
    log.warn(row.line, "extra cells", f"{message}; all after the first one is taken as the answer")
    return Row(row.line, [cell.strip() for cell in written.split(table.separator, width - 1)])


def _with_breaks(cell: str) -> str:
    """A spreadsheet shows the line breaks in a cell, where Markdown would join the lines."""
    if "\n" not in cell or "```" in cell:
        return cell
    return re.sub(r"(?<=\S)\n(?=.)", "  \n", cell)


class _Columns:
    """A column is a bank's key where the vocabulary knows it, and otherwise a table's column."""

    def __init__(self, header: Row, rows: Sequence[Row]) -> None:
        self.width = max(len(row.cells) for row in (header, *rows))
        if self.width > MAX_COLUMNS:
            raise TreeError(header.line, f"a table of cards is limited to {MAX_COLUMNS} columns")
        names = _padded(header.cells, self.width)
        used = [
            n for n, name in enumerate(names) if name or any(any(r.cells[n : n + 1]) for r in rows)
        ]
        self.keys = _with_series_as_options(keys_of(names), rows)
        roles = classify("card", tuple(filter(None, self.keys))).roles
        role_of = {key: role for role, keys in roles.items() for key in keys}
        letters = option_letters(tuple(self.keys))
        self.options = [n for n in used if self.keys[n] in letters]
        self.wrong = [n for n in used if _WRONG_ANSWER.fullmatch(self.keys[n])]
        self.listed = [n for n in used if role_of.get(self.keys[n]) == "options"]
        self.choices = [*self.options, *self.wrong, *self.listed]
        side_names = {"question": "front", "answer": "back"}
        if not (self.choices or "answer" in roles):
            side_names["explanation"] = "back"  # `Term, Explanation`
        self.sides = {
            n: side_names.get(role_of.get(self.keys[n], ""), names[n])
            for n in used
            if n not in self.choices and role_of.get(self.keys[n], "answer") in side_names
        }
        self.others = [n for n in used if n not in self.sides and n not in self.choices]

    def item(self, row: Row) -> Map:
        cells = [_with_breaks(cell) for cell in _padded(row.cells, self.width)]
        item = new_map(row.line)
        item.update({self.keys[n]: cells[n] for n in self.others if cells[n]})
        if any(cells[n] for n in self.choices):
            item.update({self.keys[n]: cells[n] for n in self.sides if cells[n]})
            item.update({self.keys[n]: cells[n] or None for n in self.options})
            item.update({self.keys[n]: _as_list(cells[n]) for n in self.listed if cells[n]})
            if wrong := [cells[n] for n in self.wrong if cells[n]]:
                item["distractors"] = [*wrong] if self.wrong[1:] else _as_list(wrong[0])
        else:
            sides = _sides([*self.sides.values()], [cells[n] for n in self.sides])
            item["front"], item["back"] = sides
        item.lines = dict.fromkeys(item, row.line)
        return item


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))


def _as_list(cell: str) -> list[Node]:
    """Several options in one cell."""
    if cell.startswith(('["', "['")):  # a list, as JSON or Python prints one
        with suppress(TreeError):
            if isinstance(listed := parse_yaml(cell)[0], list):
                return listed
    separator = next((mark for mark in "\n|;" if mark in cell), ",")
    return [option.strip() for option in cell.split(separator)]


def _with_series_as_options(keys: list[str], rows: Sequence[Row]) -> list[str]:
    """Columns such as `Alternativa 1`, `Alternativa 2` are options, unless no answer names one."""
    series = {n: found for n, key in enumerate(keys) if (found := _IN_SERIES.fullmatch(key))}
    roles = classify("card", tuple(filter(None, keys))).roles
    if "question" not in roles or len({found[1] for found in series.values()}) != 1:
        return keys
    if "answer" in roles:
        at = keys.index(roles["answer"][0])
        table = (_padded(row.cells, len(keys)) for row in rows)
        if not all(_LETTERS.fullmatch(c[at]) or c[at] in [c[n] for n in series] for c in table):
            return keys
    elif len(series) < 3:
        return keys
    options = {n: f"option {found[2] or found[3]}" for n, found in series.items()}
    return [
        key if _WRONG_ANSWER.fullmatch(key) else options.get(n, key) for n, key in enumerate(keys)
    ]
