"""One HTML file in which to sit a mock exam."""

from dataclasses import dataclass
from pathlib import Path

from ..model import Deck, OnProgress
from ..problems import Problem


@dataclass(frozen=True)
class ExamPage:
    path: Path
    warnings: tuple[Problem, ...]


def write_exam_page(deck: Deck, output: Path | None, on_progress: OnProgress | None) -> ExamPage:
    raise NotImplementedError
