"""What `apply` returns."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ...problems import Problem
from ..diff.result import Changes


@dataclass(frozen=True)
class Overwritten:
    """A note that we changed, and that the learner had saved since they got it."""

    key: str
    prompt: str
    fields: Mapping[str, str]  # the text that it had, in each field that differs now


@dataclass(frozen=True)
class Applied:
    """After a dry run, what would have been done."""

    collection: Path
    backup: Path | None  # none if nothing was written
    changes: Changes
    overwritten: tuple[Overwritten, ...]
    moved: int  # this and the next three count cards
    left_in_place: int  # in another deck than ours, as the learner put them there
    suspended: int
    resumed: int
    warnings: tuple[Problem, ...]
