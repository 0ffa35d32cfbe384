"""The lock file's format: which note each card is, and when it last changed."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from ..problems import CardError, Problem, failure

VERSION = 1
UNKNOWN = "-"  # a revision that equals no other
GENERATED = "own+"  # starts a made-up namespace, which no blueprint's id can equal

_HEADER = """\
# Written by cca-decks. Commit it: it is what lets an import update cards and keep their history.
# key kind state stamp revision prompt anchor answer id clozes
"""
_ENTRY = re.compile(
    r"([0-9a-f]{16}) (fact|cloze|question) (live|withdrawn) ([0-9]{10}) "
    r"([0-9a-f]{16}|-) ([0-9a-f]{10}) ([0-9a-f]{10}) (~?[0-9a-f]{10}) (\S+) "
    r"(-|(?:,?~?[0-9]{1,3}=[^\s,]+)+)"
)
_SETTING = re.compile(r"version ([0-9]{1,9})|namespace (\S+)|design ([0-9]{10}) ([0-9a-f]{16}|-)")
_CONFLICT = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")


class Entry(NamedTuple):
    key: str
    kind: str
    state: str  # "live" or "withdrawn"
    stamp: int
    revision: str
    prompt: str  # this and the next two are the hashes that recognise the card
    anchor: str
    answer: str
    id: str  # percent-encoded, or "-"
    clozes: str  # what each of Anki's cloze numbers hides, or "-"


class Sighting(NamedTuple):
    """A note as one package, export or lock has it."""

    stamp: int
    revision: str


class Design(NamedTuple):
    """The stamp and revision of the note types, which share one stylesheet."""

    stamp: int = 0
    revision: str = UNKNOWN


@dataclass(frozen=True)
class Lock:
    namespace: str
    design: Design
    entries: Mapping[str, Entry]

    def keys(self, state: str) -> list[str]:
        return sorted(key for key, entry in self.entries.items() if entry.state == state)


def new_namespace() -> str:
    return GENERATED + os.urandom(5).hex()


def later(one: Entry, other: Entry) -> Entry:
    """Of two records of one note, the one that Anki would keep."""
    if one.stamp == other.stamp and one.revision != other.revision:
        return one._replace(revision=UNKNOWN)
    return other if other.stamp > one.stamp else one


def later_design(one: Design, other: Design) -> Design:
    return Design(one.stamp) if one.stamp == other.stamp and one != other else max(one, other)


def format_lock(lock: Lock) -> str:
    lines = [f"{_HEADER}version {VERSION}", f"namespace {lock.namespace}"]
    if lock.design.stamp:
        lines.append(f"design {lock.design.stamp} {lock.design.revision}")
    lines += sorted(["%s %s %s %d %s %s %s %s %s %s" % e for e in lock.entries.values()])  # noqa: UP031
    return "\n".join(lines) + "\n"


def parse_lock(text: str, path: str) -> Lock:
    try:
        return _parsed(text.rstrip())
    except CardError as error:
        raise CardError(replace(problem, path=path) for problem in error.problems) from None


@lru_cache(maxsize=1)  # the last package usually holds the same lock as the source
def _parsed(text: str) -> Lock:
    entries: dict[str, Entry] = {}
    design, namespaces, versioned = Design(), {}, False
    problems = []
    for number, line in enumerate(text.split("\n"), 1):
        if found := _ENTRY.fullmatch(line):
            key, kind, state, stamp, revision, prompt, anchor, answer, id, clozes = found.groups()
            entry = Entry(
                key, kind, state, int(stamp), revision, prompt, anchor, answer, id, clozes
            )
            entries[key] = later(entries[key], entry) if key in entries else entry
        elif setting := _SETTING.fullmatch(line):
            if setting[1] and int(setting[1]) > VERSION:
                message = f"this lock is from a newer cca-decks (format {setting[1]}); upgrade"
                raise failure("", message, number)
            versioned = versioned or bool(setting[1])
            if setting[2]:
                namespaces[setting[2]] = number
            elif setting[3]:
                design = later_design(design, Design(int(setting[3]), setting[4]))
        elif line.startswith(_CONFLICT):
            message = "this lock has merge-conflict marks; keep both sides, delete the marks, and"
            raise failure("", f"{message} build: the higher stamp of each card wins", number)
        elif line and line[0] != "#":
            message = "this line of the lock is damaged; restore it from version control"
            problems.append(Problem("", number, message))
    if problems:
        raise CardError(problems[:10])
    if not (versioned and namespaces):
        raise failure("", "this lock has lost its first lines; restore it from version control", 1)
    if len(namespaces) > 1:
        message = "this merges the locks of two decks; keep the one whose package was imported"
        raise failure("", message, max(namespaces.values()))
    return Lock(next(iter(namespaces)), design, entries)
