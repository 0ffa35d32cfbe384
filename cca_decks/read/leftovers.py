"""Warn of whatever in a file looks like a card and made none."""

from .collector import Collector

_SHEET_FORMS = (
    "a heading that ends in `?`, `Q:` and `A:` lines, a {{c1::cloze}}, a table row,"
    " or a bullet like `- **Term**: meaning`"
)
_BANK_FORMS = "a list of items with `question` and `options`, or with `front` and `back`"


def report_leftovers(text: str, out: Collector, *, is_sheet: bool) -> None:
    failed = any(problem.severity == "error" for problem in out.log.problems)
    if not (out.cards or out.skipped or failed):
        forms = _SHEET_FORMS if is_sheet else _BANK_FORMS
        out.log.warn(1, "no cards", f"this file makes no cards; they come from {forms}")
