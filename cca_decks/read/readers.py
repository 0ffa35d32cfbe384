"""Read one source file with the reader for its kind."""

from pathlib import Path

from ..model import Source
from .cache import Read
from .collector import Collector
from .leftovers import report_leftovers
from .locate import SHEET_SUFFIXES
from .meta import Meta
from .placing import Placer
from .text import decode
from .tree import TreeError, parse_yaml, without_title


def read_file(path: Path, data: bytes, source: Source, placer: Placer) -> Read:
    suffix = path.suffix.lower()
    is_sheet = suffix in SHEET_SUFFIXES
    text = decode(path, data, keep_breaks=is_sheet)
    out = Collector(path, text, source, placer)
    meta = Meta(placer.of_path(path.with_suffix("").relative_to(source.root.parent).parts))
    try:
        # A rebuild seldom needs both readers, and each takes a while to import.
        if is_sheet:
            from .sheet.reader import read_sheet

            read_sheet(text, path.stem, meta, out)
        else:
            from .bank.reader import read_bank
            from .json_tree import parse_json

            text = without_title(text)
            trees = parse_json(text, out.log) if suffix == ".json" else parse_yaml(text, 1, out.log)
            read_bank(trees, meta, out)
    except TreeError as error:
        out.log.error(error.line, str(error))
    report_leftovers(text, out, is_sheet=is_sheet)
    self_contained = not (out.read_other_files or out.images.found)
    return Read(out.cards, out.log.problems, self_contained)
