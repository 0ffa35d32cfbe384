"""Turn a table's rows into a bank's items, for the bank reader to make cards of."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ...markup.cloze import has_cloze
from ...model import Span
from ...problems import Log
from ..bank.reader import read_bank
from ..collector import Collector
from ..files.declaring import how_to_declare
from ..files.tree import Map, Node, new_map
from ..place.meta import ALLOW, Meta
from ..syntax.labels import unbold
from ..syntax.rows import EMPTY_ROW
from ..vocabulary import classify
from . import advice
from .anki_text import AnkiNotes
from .columns import Columns, sides_of, with_breaks
from .header import card_header, without_titles
from .split import Row, Table, odd_ones


def read_table(text: str, meta: Meta, out: Collector) -> bool:
    """Whether the table says that it holds cards, or is the file that the user named."""
    table = Table(text)
    sample = without_titles(table.sample(table.separator))
    if not sample:
        return False
    # Anki's export names no columns, and its note type column may say "Cloze".
    is_export = table.setting("notetype column")
    front = table.setting("front")
    header = None if is_export else card_header(sample, front)
    is_pairs = table.separator == "\t" and len(sample[0].filled) == 2
    if front and not (header and front in header.cells):
        out.log.error(table.settings.lines["front"], "no header has a column of this name")
        return True
    if table.is_ankis and not (header and len(header.filled) > 3):
        items = _of_anki(table, header, out.log)
    elif header:
        out.spans.append(Span(header.line, header.line, "prose", "the header"))
        items = _under_header(table, header, out.log)
    elif is_pairs or out.is_source or table.setting("skip"):
        items = _without_header(table, out)
    else:
        return False
    read_bank([_as_bank(table.settings, list(items))], meta, out)
    return True


def how_to_read(text: str, path: Path) -> str:
    """The cure for a table that does not say that it holds cards."""
    table = Table(text)
    rows = without_titles(table.sample(table.separator))
    if rows and (doubt := _doubt(table, rows, path)):
        return doubt
    return f"if each row is one, put {how_to_declare('skip: false', path)}"


def headers_for(text: str) -> list[str]:
    """The lines that could give a table its header, or pick its front. The guard tries each."""
    table = Table(text)
    sample = without_titles(table.sample(table.separator))
    if not sample or table.is_ankis:
        return ["html: true"] if sample and not table.setting("html") else []
    header = card_header(sample)
    fronts = [f"front: {name}" for name in (header or sample[0]).filled[:10]]
    if header:
        return fronts
    width = len(sample[0].cells)
    quizzes = [["question", *"ABCDEF"[:n], "answer"] for n in range(2, min(width - 1, 7))]
    rows = [["front", "back"], *(row + [""] * (width - len(row)) for row in quizzes)]
    return [*map(table.separator.join, rows), *fronts]


def read_questions(header: Row, rows: Sequence[Row], meta: Meta, out: Collector) -> set[int]:
    """The lines that made questions, in a Markdown table with a key and 3 or more options.

    A row whose key names no option is left to be a fact, as the rows of other tables are.
    Numeric keys need `index_base`: a sheet may have several tables, and the lock keeps one base.
    """
    if not card_header([header]) or not (columns := Columns(header)).is_quiz:
        return set()
    made, reported = len(out.cards), len(out.log.problems)
    log = Log(out.path) if meta.skip else out.log
    items = [_item(Row(line, list(map(unbold, cells))), columns, log) for line, cells in rows]
    read_bank([[item for item in items if "front" not in item]], meta, out, infer_base=False)
    out.log.soften(reported)
    return {card.line for card in out.cards[made:]}


def _as_bank(settings: Map, items: list[Node]) -> Map:
    """Lines such as `#deck: French` are the keys at the top of a bank."""
    bank = new_map(1, {key: settings[key] for key in settings.keys() & {ALLOW}})
    for role, (key, *_) in classify("file", tuple(settings)).roles.items():
        bank[key] = [*str(settings[key]).split()] if role == "tags" else settings[key]
    bank["cards"], bank.lines = items, {**settings.lines, "cards": 1}
    return bank


def _under_header(table: Table, header: Row, log: Log) -> Iterator[Map]:
    rows, columns = table.rows(log), Columns(header, table.setting("front"))
    for row in rows:
        if row.line < header.line and len(row.filled) > 1:
            log.warn(row.line, "empty row", "this row is above the header, so it makes no card")
    body = [row for row in rows if row.line > header.line and row.cells != header.cells]
    for row in body:
        if len(row.cells) == 1 and not has_cloze(row.cells[0]):
            log.warn(row.line, "empty row", EMPTY_ROW)
        elif fitted := _fitted(row, columns.width, table, log):
            yield _item(fitted, columns, log)
    is_settled = columns.choices or table.setting("front")
    if not is_settled and (doubt := advice.under_header(header, body, columns, table.separator)):
        log.warn(header.line, "header", doubt)


def _item(row: Row, columns: Columns, log: Log) -> Map:
    """With a warning for a fact that seems unmeant, such as a "Total" among questions."""
    item = columns.item(row)
    if columns.width < 3 or not item.get("back") or columns.has_options(row):
        return item
    if has_cloze(front := str(item["front"])):
        return item
    if columns.lacks_its_answer(row):
        message = "this row's answer is empty, so its back has only the other columns"
        log.warn(row.line, "no answer", f"{message}; write one, or delete the row")
    elif columns.choices and front and not ("?" in front or "？" in front):
        cure = "if it is no card, delete it, and if it is one, ask it with a `?`"
        log.warn(row.line, "no options", f"this row has no options, so it is a fact; {cure}")
    return item


def _without_header(table: Table, out: Collector) -> Iterator[Map]:
    rows, log = without_titles(table.rows(out.log)), out.log
    if not rows:
        return
    if doubt := _doubt(table, rows, out.path):
        log.warn(rows[0].line, "header", f"this row is read as a front and its back; {doubt}")
    margins = {row.line: row.cells.index(row.filled[0]) for row in rows}  # of empty columns
    starts = [(row.line, margins[row.line]) for row in rows if row.filled[1:]]
    for line, own, usual in odd_ones(starts):
        cure = (line == rows[0].line and doubt) or f"start it in column {usual + 1}, or delete it"
        log.error(line, f"this row starts in column {own + 1}, unlike the others; {cure}")
    is_narrow = len(rows[0].filled) == 2 and table.separator != "\t"
    for row in rows:
        if is_narrow and len(row.filled) > 2:
            log.warn(row.line, "extra cells", _too_many_cells(table))
        cells = [with_breaks(cell) for cell in row.cells[margins[row.line] :]]
        if sides := _sides(row.line, [], cells, log):
            yield new_map(row.line, sides)


def _doubt(table: Table, rows: Sequence[Row], path: Path) -> str:
    may_have_one = path.suffix.lower() != ".txt"
    return advice.without_header(rows, table.separator, may_have_one=may_have_one)


def _of_anki(table: Table, header: Row | None, log: Log) -> Iterator[Map]:
    notes = AnkiNotes(table)
    for row in table.rows(log):
        if table.lines[row.line - 1].startswith("#"):
            if row.filled[1:]:
                log.warn(row.line, "empty row", "a row that starts with `#` is a comment; quote it")
        elif "::image-occlusion:" in "".join(row.cells):
            log.warn(row.line, "empty row", "an image occlusion note makes no card here")
        elif header is None or row.line != header.line:
            fields, keys = notes.note(row)
            if sides := _sides(row.line, notes.names, fields, log):
                yield new_map(row.line, keys | sides)


def _sides(line: int, names: list[str], cells: list[str], log: Log) -> dict[str, Node]:
    """The first cell is the front, and the others are the back."""
    first, *others = cells or [""]
    if not (first and (any(others) or has_cloze(first))):
        log.warn(line, "empty row", EMPTY_ROW)
        return {}
    front, back = sides_of(names, cells)
    return {"front": front, "back": back}


def _too_many_cells(table: Table) -> str:
    return f"this row has more cells than the first; quote text that has {table.separator!r}"


def _fitted(row: Row, width: int, table: Table, log: Log) -> Row | None:
    """A row with too many cells has a separator in its text. Of two columns, the last takes it."""
    if len(row.cells) <= width:
        return row
    if width <= 2 and (table.separator == "\t" or not any(row.cells[width:])):
        return row
    written = table.lines[row.line - 1]
    message = _too_many_cells(table)
    if width > 2 or written.startswith('"'):
        log.error(row.line, f"{message}, or end the header with one more")
        return None
    log.warn(row.line, "extra cells", f"{message}; all after the first one is taken as the answer")
    return Row(row.line, [cell.strip() for cell in written.split(table.separator, width - 1)])
