"""Cards that follow the rules of lines, and not Markdown's, are taken out of a sheet first."""

from collections.abc import Callable
from typing import NamedTuple

from ..place.meta import Meta


class Lifted(NamedTuple):
    lines: range  # counted from 0
    form: str
    add: Callable[[Meta], None] | None  # once its section is known; a list of keys adds no card
    heading: str = ""  # the hashes of the heading that it starts with
    is_unmarked: bool = False  # the text above might be part of it

    @property
    def is_question(self) -> bool:
        return self.form.startswith("question")
