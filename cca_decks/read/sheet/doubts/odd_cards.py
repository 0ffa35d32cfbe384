"""Cards that were made, though they look like mistakes."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ....markup.blocks import walk
from ....problems import quoted
from ...syntax.labels import asks, unbold
from ...vocabulary import any_of, mentions
from ..lines import HIDDEN
from .sheet import FORMS, SEVERAL, Doubt, Sheet
from .unread import found_in

_QUIZ_LABELS = "b", "question", "options", "answer", "correct answer", "correct"
_LISTED = r"\n *+(?:[-*+] |[0-9][.)] |\||<(?:i|li|input)\b)"
_ANSWER_LABEL = rf"\n\**+(?i:{any_of('a', 'foreign key')})\**+:"
_ASKED_AND_ANSWERED = rf"\?\n?{_ANSWER_LABEL}"
_IN_ANSWER = "this question is part of the answer above"
# Marks that are not read as they seem to be, and so end up on a card.
_MARKS = {
    "tildes": (r"[-*+> ]*+~~?[A-Ja-j][.)] ", "this is read as text; take the tildes off an option"),
    "box": (r"\[\] ", "this is read as text; write an empty box as `[ ]`"),
    "label": (
        rf"\**+(?i:{any_of('foreign key')})\**+ ?[:：]",
        "this label shows on the card; write it as `A:`",
    ),
    "summary": (
        r"(?:<details>)?<summary>(?![^<]*(?i:answer|why|correct|wrong))[^<]* [^<]*\?</summary>",
        "this is read as part of the question above; to make a card of it, put `---` above it",
    ),
    "field": (r"> ?\w++::", "this is a card; if it is another plugin's field, put `%%` around it"),
}
_ONLY_IN = {"label": "heading", "summary": "question"}  # other forms read them rightly


def _marks(sheet: Sheet) -> Iterator[Doubt]:
    """The first of each kind."""
    forms = {form.partition(",")[0] for form in {span.detail for span in sheet.made}}
    is_likely = {
        "tildes": "~" in sheet.text,
        "box": "[" in sheet.text and "\n[] " in sheet.text,
        "label": {"heading", "Q and A"} <= forms,
        "summary": "question" in forms and "?</summary>" in sheet.text,
        "field": "Obsidian card" in forms and ";;" in sheet.text,
    }
    marks = {name: mark for name, mark in _MARKS.items() if is_likely[name]}
    found = list(found_in(marks, "\n", sheet.text)) if marks else []
    spans = sheet.made if found else ()
    form_at = {line: span.detail for span in spans for line in range(span.first, span.last + 1)}
    for above, name in found:
        form = form_at.get(above + 1, "")
        if form and name in marks and form.startswith(_ONLY_IN.get(name, "")):
            yield Doubt(above + 1, f"leftover {name}", marks.pop(name)[1])


def _cards_in_answers(sheet: Sheet) -> Iterator[Doubt]:
    outer = None
    for span in sheet.made:
        if not outer or span.first > outer.last:
            outer = span if span.detail != "cloze" else None
        elif span.first > outer.first:
            message = "parts of this answer are also cards of their own; for one card only,"
            yield Doubt(outer.first, "cards in answer", f"{message} write it with `Q:` and `A:`")
            outer = None


def _pairs_in_answers(sheet: Sheet) -> Iterator[Doubt]:
    """A line that asks over `Answer:`, within a card that has had its own such label."""
    if not (":" in sheet.text and re.search(_ASKED_AND_ANSWERED, sheet.text)):
        return
    for span in sheet.made:
        text = "\n".join(sheet.lines[span.first - 1 : span.last])
        own = re.search(_ANSWER_LABEL, text)
        if own and (inner := re.compile(_ASKED_AND_ANSWERED).search(text, own.end())):
            message = f"{_IN_ANSWER}; if it is a card, start it `Q:`"
            yield Doubt(span.first + text.count("\n", 0, inner.start()), "cards in answer", message)


def _headings_in_answers(sheet: Sheet) -> Iterator[Doubt]:
    """One that asks ends the answer above, unless it stands in a list or a quote."""
    nested = (inner for block in sheet.blocks if block.children for inner in walk(block.children))
    asking = {b.line for b in nested if b.kind == "heading" and asks(unbold(b.text))}
    unmade = asking - {span.first for span in sheet.made}
    for first, last, _, form in sheet.made if unmade else ():
        inside = unmade.intersection(range(first, last + 1))
        if inside and form in ("heading", "Q and A"):
            cure = "if it is a card, put `---` above it, or else take out its `#` marks"
            yield Doubt(min(inside), "cards in answer", f"{_IN_ANSWER}; {cure}")


def _heading_on_several(sheet: Sheet) -> Iterator[Doubt]:
    starts = (span.first for span in sheet.made if span.detail == HIDDEN)
    later = next((line for line in starts if not sheet.lines[line - 1].startswith("#")), 0)
    if later and not sheet.says("prompts: []"):
        message = "the heading above is on this card's front; to leave it off, add the front matter"
        cure = f"{sheet.line_for('details')}, or else `prompts: []`"
        yield Doubt(later, "undeclared prompts", f"{message} {cure}")


def _instructions(sheet: Sheet) -> Iterator[Doubt]:
    """The tables and terms around an exam, or under "Study tips", are as a rule not to learn."""
    terms = [span for span in sheet.made if span.detail in ("term", "table row")]
    questions = [span for span in sheet.made if span.detail.startswith("question")] if terms else []
    size = sum(span.last - span.first + 1 for span in questions)
    if len(questions) < 5 or size < len(sheet.lines) / 3:  # it is no exam
        cards = sheet.out.cards if 0 < len(terms) < len(sheet.made) / 2 else ()
        advice = {card.line for card in cards if mentions(card.context, "advice")}
        terms = [span for span in terms if span.first in advice]
    last = 0
    for span in terms:
        top = span.first - 2 * (span.detail == "table row")  # the header's line
        opens_list = not last or any(sheet.lines[last : span.first - 1])
        if opens_list and "skip: false" not in "".join(sheet.lines[max(top - 3, 0) : top]):
            message = "among questions, this makes fact cards; if it only instructs, put"
            cure = "a blank line and `<!-- skip: true -->` above it, or else `<!-- skip: false -->`"
            yield Doubt(top, "instructions", f"{message} {cure}")
        last = span.last


def options_as_answers(sheet: Sheet) -> Iterator[Doubt]:
    """Real answers differ in length. These are all lists of the same few lines."""
    by_length = defaultdict(list)
    for card in sheet.out.cards:
        if not card.context and "\n" in card.answer:
            by_length[len(re.findall(_LISTED, f"\n{card.answer}"))].append(card)
    alike = max((by_length[length] for length in range(4, 7)), key=len)
    if len(alike) > max(4, 0.7 * len(sheet.out.cards)):
        message = "these answers look like options; if they are, tick the right one, as in `- [x]`"
        yield Doubt(alike[0].line, "leftover options", message)


def _labels_as_prompts(sheet: Sheet) -> Iterator[Doubt]:
    """As when each question is a table, or each entry of a glossary has an `**Example:**`."""
    by_term = defaultdict(list)
    for first, _, _, form in sheet.made:
        if form in ("term", "table row", "glossary entry"):
            term = sheet.lines[first - 1].lstrip("|-*#_ ").partition("|")[0].partition("*")[0]
            by_term[term.strip(": "), form == "glossary entry"].append(first)
    for (term, is_entry), lines in by_term.items():
        if len(lines) >= SEVERAL and (is_entry or term.lower() in _QUIZ_LABELS):
            message = f"several cards here have only the label {quoted(term)} as their prompt"
            cure = _headings_as_terms(sheet, lines[0]) if is_entry else f"cards come from {FORMS}"
            yield Doubt(lines[0], "leftover labels", f"{message}; {cure}")
            return


def _headings_as_terms(sheet: Sheet, line: int) -> str:
    above = next((text for text in reversed(sheet.lines[:line]) if text.startswith("#")), "##")
    level = min(len(above) - len(above.lstrip("#")), 6)
    return (
        f"if the headings are the terms, add the front matter {sheet.line_for(f'h{level}')};"
        " or else write the label's bold with underscores, as in `__Example:__`"
    )


CHECKS = (
    _cards_in_answers,
    _pairs_in_answers,
    _headings_in_answers,
    _marks,
    _labels_as_prompts,
    _heading_on_several,
    _instructions,
)
