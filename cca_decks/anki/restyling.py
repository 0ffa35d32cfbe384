"""Bring a learner's copy of our note type up to date, without losing their own styling."""

import time
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from .note_types import design_hash
from .notes import NoteType

# Each kind as 1.0.0 sent it. Its signature cannot be checked in a collection that lacks a kind.
_FIRST_RELEASE = ("7172f5223b5666fb", "77c358ed2ed7f70d", "d747164b06fd1fca")


class Restyled(NamedTuple):
    note_type: NoteType
    keeps_look: bool  # their templates and styling stay, as ours cannot be told from theirs


def restyled(
    theirs: NoteType,
    ours: Sequence[NoteType],
    held: Mapping[int, NoteType],
    our_stamps: Container[int],
) -> Restyled:
    """`ours` has the type of each kind, since they share one signature."""
    new = next(note_type for note_type in ours if note_type.id == theirs.id)
    if (theirs.revision, theirs.withdrawn_keys) == (new.revision, new.withdrawn_keys):
        return Restyled(theirs, keeps_look=False)
    added = _added_rules(theirs, ours, held)
    if added is None and theirs.stamp in our_stamps:
        added = ""  # it has not been saved since it was imported
    # What is partly theirs gets a later stamp than our package's, which would replace it.
    stamp = max(new.stamp, theirs.stamp + 1, 0 if added == "" else int(time.time()) + 1)
    if added is None:
        if theirs.withdrawn_keys != new.withdrawn_keys:
            theirs = replace(theirs, css=_with_banners(theirs.css, new.css), stamp=stamp)
        return Restyled(theirs, keeps_look=True)
    templates = (*new.templates, *theirs.templates[len(new.templates) :])
    updated = replace(theirs, css=new.css + added, templates=templates, stamp=stamp)
    return Restyled(updated, keeps_look=False)


def _added_rules(
    theirs: NoteType, ours: Sequence[NoteType], held: Mapping[int, NoteType]
) -> str | None:
    """The styling that follows ours, if a hash shows that all else is as we sent it."""
    templates = {new.id: held.get(new.id, new).templates[: len(new.templates)] for new in ours}
    of_all_kinds = [template for own in templates.values() for template in own]
    css = theirs.css.partition("\n")[2]  # without the signature
    for end in (n + 1 for n, character in enumerate(css) if character == "\n"):
        if (
            design_hash(css[:end], of_all_kinds) == theirs.revision
            or design_hash(css[:end], templates[theirs.id]) in _FIRST_RELEASE
        ):
            return "".join(_lines(css[end:], banners=False))
    return None


def _lines(css: str, *, banners: bool) -> list[str]:
    """Those that mark a note as withdrawn, or the others."""
    return [line for line in css.splitlines(True) if line.startswith('[data-id="') == banners]


def _with_banners(their_css: str, our_css: str) -> str:
    own = "".join(_lines(their_css, banners=False)).removesuffix("\n")
    return f"{own}\n{''.join(_lines(our_css, banners=True))}"
