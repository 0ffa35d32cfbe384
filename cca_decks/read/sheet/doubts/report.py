"""Choose which doubts to report."""

from ....model import Span
from ...files.locate import LEAVE_OUT
from . import odd_cards, undeclared, unread
from .sheet import FORMS, TAKEN, Doubt, Sheet


def report_doubts(sheet: Sheet) -> None:
    out = sheet.out
    if any(problem.severity == "error" for problem in out.log.problems):
        return
    warned = {problem.line for problem in out.log.problems}
    for line, rule, message in _doubts(sheet):
        if line not in warned:
            warned.add(line)
            out.log.warn(line, rule, message)
            if sheet.rest[line - 1] != TAKEN:
                out.spans.append(Span(line, line, "not read", message))


def _doubts(sheet: Sheet) -> list[Doubt]:
    """A missing declaration explains much else. Vaguer doubts wait for a clean sheet."""
    out, found = sheet.out, [*unread.options(sheet)]
    if not found and (whole := undeclared.short_cards(sheet)):
        found = [whole]
    else:
        found = [*(found or undeclared.like_the_questions(sheet)), *unread.signs(sheet)]
    for check in odd_cards.CHECKS:
        found += check(sheet)
    if not (out.cards or out.skipped or found):
        message = f"this file makes no cards; {undeclared.likeliest(sheet)}they come from {FORMS}"
        return [Doubt(1, "no cards", f"{message}; {LEAVE_OUT}")]
    if found or out.log.problems or not out.cards:
        return found
    vaguer = odd_cards.options_as_answers, unread.gaps_in_series, unread.most_of_it
    return next(filter(None, (list(check(sheet)) for check in vaguer)), [])
