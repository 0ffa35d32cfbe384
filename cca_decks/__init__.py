"""Anki decks from Markdown fact sheets and question YAML."""

from .api import build, check, diff, init, load, study_progress, write_exam, write_preview
from .commands.build.result import Built
from .commands.check.coverage import Coverage
from .commands.check.run import Checked
from .commands.diff.result import Change, Changes, Edit
from .commands.exam.run import ExamPage
from .commands.preview import Previewed
from .commands.progress import Progress, Standing
from .model import Blueprint, Card, Deck, Domain, Image, MockExam, Option, Sorting, Source, Task
from .problems import CardError, Problem
from .version import __version__

__all__ = [
    "Blueprint", "Built", "Card", "CardError", "Change", "Changes", "Checked", "Coverage", "Deck",
    "Domain", "Edit", "ExamPage", "Image", "MockExam", "Option", "Previewed", "Problem",
    "Progress", "Sorting", "Source", "Standing", "Task", "__version__",
    "build", "check", "diff", "init", "load", "study_progress", "write_exam", "write_preview",
]  # fmt: skip
