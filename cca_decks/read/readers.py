"""Read one source file with the reader for its kind."""

import re
from dataclasses import replace
from pathlib import Path

from ..markup.blocks import fenced_lines, scan
from ..model import Source, Span
from ..problems import CardError, Problem
from .collector import Collector
from .files.cache import Read
from .files.declaring import how_to_declare
from .files.locate import BANK_SUFFIXES, LEAVE_OUT, README, SUFFIXES, is_sheet, is_table
from .files.parsing import parse_yaml, without_fence, without_title
from .files.passed_over import if_it_holds_cards
from .files.text import decode, decode_loosely
from .files.tree import TreeError
from .place.meta import Meta
from .place.placing import Placer
from .spans import untitled_key_lists
from .unread import has_card_keys, report_unread, why_no_cards
from .vocabulary import FALSE

_CONFLICT = "<<<<<<< ", ">>>>>>> "


def read_file(
    path: Path, data: bytes, source: Source, placer: Placer, base: str = "", why_not: str = ""
) -> Read:
    """`base` is where its numeric keys started before. `why_not` says why it is passed over."""
    try:
        text, undecodable = decode(path, data, keep_breaks=is_sheet(path)), None
    except CardError as error:
        text, (undecodable,) = decode_loosely(data), error.problems

    def read(*, skip: bool) -> Read:
        out = Collector(path, text, source, placer)
        out.remembered_base = base
        is_readme = path.name.lower() == README and path != source.root
        named = path.parent if is_readme else path.with_suffix("")
        place = placer.of_path(named.relative_to(source.root.parent).parts)
        return _read(text, Meta(place, skip=skip), out, undecodable)

    if not why_not:
        return read(skip=False)
    if _may_ask_to_be_read(text):
        asked = read(skip=True)  # so that only a section which asks is read
        if "skip: false" in asked.declared or (asked.errors and not asked.spans):
            return asked
    trial = read(skip=False)
    skipped = Span(1, text.count("\n"), "skipped", "`skip: true`")
    spans = [skipped] if trial.is_skipped else _all_of(text, why_not)
    warnings = if_it_holds_cards(trial, path, why_not)
    return Read((), warnings, "", trial.declared, (), trial.self_contained, spans)


def _read(text: str, meta: Meta, out: Collector, undecodable: Problem | None) -> Read:
    """A file's errors count only if it was meant to hold cards."""
    path, problems = out.path, out.log.problems
    if line := _line_of_conflict(text, path):
        cure = "finish the merge, or put the lines in a code fence if a card is about them"
        out.log.error(line, f"this is Git's conflict marker; {cure}")
        return Read((), problems)
    try:
        why_not = _read_by_kind(text, meta, out)
    except TreeError as error:
        why_not = ""
        out.log.error(error.line, str(error))
    if why_not:
        if not problems:
            report_unread(text, path, undecodable, out.log)
        return Read((), problems, spans=_all_of(text, why_not))

    if undecodable:
        problems[:] = [undecodable]
    is_bank = path.suffix.lower() in BANK_SUFFIXES
    has_no_cards = not (is_sheet(path) or out.cards)  # a sheet has its own warning for that
    if not out.is_source:
        if is_bank and has_no_cards and not (has_card_keys(text) or _may_ask_to_be_read(text)):
            problems.clear()
        if undecodable or is_table(path) or has_no_cards:
            _say_how_to_leave_out(problems)
    if has_no_cards and not (out.skipped or problems):
        out.log.warn(1, "no cards", why_no_cards(text))
        out.spans = _all_of(text, "nothing in it has the keys of a card")
    self_contained = not (out.read_other_files or out.images.found)
    declared, key_lists = sorted(out.meta.declared), untitled_key_lists(text, out.spans)
    return Read(out.cards, problems, out.base, declared, key_lists, self_contained, out.spans)


def _read_by_kind(text: str, meta: Meta, out: Collector) -> str:
    """Why no reader took the file, if none did. Each is imported late: a rebuild needs few."""
    suffix = out.path.suffix.lower()
    if is_sheet(out.path):
        from .sheet.reader import read_sheet

        read_sheet(text, meta, out)
    elif suffix in BANK_SUFFIXES:
        return _read_bank(text, meta, out)
    elif is_table(out.path):
        from .table.reader import read_table

        if not read_table(without_fence(text), meta, out):
            return "no header names both sides, and it is not tab-separated pairs"
    else:
        return f"cards are not read from {suffix} files"
    return ""


def _read_bank(text: str, meta: Meta, out: Collector) -> str:
    from .bank.reader import has_items, read_bank, skip_at_top
    from .files.json_tree import parse_json

    data, is_json = without_title(without_fence(text)), out.path.suffix.lower() == ".json"
    trees = parse_json(data, out.log) if is_json else parse_yaml(data, 1, out.log)
    skip = skip_at_top(trees)
    # Beside items, a list of pairs is more often about the bank, such as its authors.
    any_pair = skip in FALSE or not has_items(trees)
    if any_pair or out.is_source:
        from .table.words import words_to_items

        has_words = sum(words_to_items(tree, out.log, any_pair=any_pair) for tree in trees)
        if has_words and not (out.is_source or skip):
            cure = f"to make cards of it, put {how_to_declare('skip: false', out.path)}"
            out.log.problems.clear()
            out.log.warn(1, "not read", f"this is a list of words; {cure}; {LEAVE_OUT}")
            return "it is a list of words, and does not say `skip: false`"
    read_bank(trees, meta, out)
    return ""


def _may_ask_to_be_read(text: str) -> bool:
    return bool(re.search(r"""(?i)\bskip["']?: *+["']?(?:false|no)\b""", text))


def _all_of(text: str, why: str) -> list[Span]:
    return [Span(1, text.count("\n"), "not read", why)]


def _line_of_conflict(text: str, path: Path) -> int:
    """The first of Git's conflict markers, unless it is in a fence, which may teach them."""
    if path.suffix.lower() not in SUFFIXES or not any(marker in text for marker in _CONFLICT):
        return 0
    lines = text.split("\n")
    fenced = fenced_lines(scan(lines, 0))
    markers = (at for at, line in enumerate(lines) if line.startswith(_CONFLICT))
    return next((at + 1 for at in markers if at not in fenced), 0)


def _say_how_to_leave_out(problems: list[Problem]) -> None:
    for at, problem in enumerate(problems):
        if problem.severity == "error":
            problems[at] = replace(problem, message=f"{problem.message}; {LEAVE_OUT}")
            break
