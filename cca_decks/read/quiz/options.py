"""Read a run of lettered options."""

import re
import textwrap
from string import ascii_uppercase

from ...markup.blocks import as_paragraph
from ...markup.inline import mask_code
from ...model import Option
from ..sheet.comments import take_comments
from ..sheet.labels import after_label, unbold
from .answers import ANSWER_LABEL
from .page import (
    COMMENT,
    FENCE,
    HIDDEN,
    KEY_TITLE,
    OPENER,
    OPTIONS_TITLE,
    WHY_LABEL,
    Page,
)

OPTION = re.compile(
    r"(?P<lead>[ \t>]*+(?:[-*+] ++)?)(?:\[(?P<ticked>[ xX])\] ++)?(?P<bold>\*\*|__)?\(?"
    r"(?P<letter>[A-Ja-j])(?P<closed>(?P=bold))?(?P<mark>[.):])(?P<closing>(?P=bold))?(?:\s++|$)"
)
_CHECKBOX = re.compile(r"( *+[-*+] \[([ xX])\] )")
_VERDICT = re.compile(
    r"(?:(?P<right>✅|(?:<-+|←) ?correct\b|[✓✔☑]\ufe0f?$|^[✓✔☑]\ufe0f?"
    r"|[*_]{0,2}[(\[]correct(?: answer)?[)\]][*_]{0,2})"
    r"|❌|[*_]{0,2}[(\[](?:incorrect|wrong)[)\]][*_]{0,2})",
    re.IGNORECASE,
)
_LOOKAHEAD = 40  # lines


def letter_checkboxes(page: Page) -> None:
    """Boxes under a question, some ticked and some not, are options without their letters."""
    at = 0
    while at < len(page.lines):
        boxes: list[re.Match[str]] = []
        while at + len(boxes) < len(page.lines) and (
            box := _CHECKBOX.match(page.markup[at + len(boxes)])
        ):
            boxes.append(box)
        asked = len(boxes) > 1 and any("?" in line for line in page.markup[max(0, at - 2) : at])
        if (
            asked
            and len({box[2] == " " for box in boxes}) == 2
            and not OPTION.match(boxes[0].string)
        ):
            for n, (box, letter) in enumerate(zip(boxes, ascii_uppercase[:10], strict=False), at):
                page.markup[n] = page.lines[n] = f"{box[1]}{letter}) {box.string[box.end() :]}"
        at += len(boxes) or 1


def read_options(page: Page, start: int) -> tuple[list[Option], int]:
    """The options that start on this line, if any do, and the line after them."""
    first = OPTION.match(page.markup[start])
    if not first:
        return [], start
    found: list[tuple[re.Match[str], list[str]]] = []
    end = start
    for at in range(start, len(page.lines)):
        line = page.markup[at]
        option = OPTION.match(line)
        if option and (_style(option) == _style(first) or _follows(option, found[-1][0])):
            found += [(piece, [after_label(piece)]) for piece in _side_by_side(option)]
        elif not line.strip():
            continue
        elif _continues(page, at, at > end, found):
            found[-1][1].extend(page.lines[end : at + 1])
        else:
            break
        end = at + 1
    return [_option(option, lines) for option, lines in found], end


def are_steps(page: Page, start: int, end: int) -> bool:
    """Small letters just above the real options are a list in the stem."""
    first = OPTION.match(page.markup[start])
    following = _next_option(page, end)
    return bool(first and following and first["letter"].islower() and following["letter"] == "A")


def _style(option: re.Match[str]) -> tuple[object, ...]:
    return option["mark"], option["letter"].isupper(), option["lead"].strip(" \t*+-")


def _follows(option: re.Match[str], last: re.Match[str]) -> bool:
    return ord(option["letter"]) == ord(last["letter"]) + 1 and _style(option)[2] == _style(last)[2]


def _side_by_side(option: re.Match[str]) -> list[re.Match[str]]:
    options = [option]
    while option["mark"] != ":":
        # "A. Ask Plan B. Then wait" is one option, so a full stop needs a wider gap.
        gap = " " if option["mark"] == ")" else r"(?:  |\t)"
        letter, line = chr(ord(option["letter"]) + 1), option.string
        bracket = r"\(" if "(" in option[0] else ""
        split = re.search(rf"{gap}(?={bracket}{letter}\{option['mark']} )", mask_code(line))
        left = split and OPTION.match(line[: split.start()].rstrip())
        right = split and OPTION.match(line[split.end() :])
        if not (left and right):
            break
        options[-1:] = left, (option := right)
    return options


def _ends_options(page: Page, at: int) -> bool:
    line = page.markup[at]
    if OPTIONS_TITLE.match(line):
        return False
    marks = ANSWER_LABEL, HIDDEN, OPENER, KEY_TITLE
    return at in page.breaks or any(mark.match(line) for mark in marks)


def _next_option(page: Page, start: int) -> re.Match[str] | None:
    for at in range(start, min(start + _LOOKAHEAD, len(page.lines))):
        if _ends_options(page, at):
            break
        if option := OPTION.match(page.markup[at]):
            return option
    return None


def _continues(
    page: Page, at: int, after_gap: bool, found: list[tuple[re.Match[str], list[str]]]
) -> bool:
    line, (last, so_far) = page.markup[at], found[-1]
    if _ends_options(page, at) or OPTION.match(line):
        return False
    if (following := _next_option(page, at)) and _follows(following, last):
        return True
    if WHY_LABEL.match(line):
        return any(WHY_LABEL.match(other) for other in found[0][1])  # each option has its own
    if line == FENCE:
        return not after_gap or not so_far[0] or page.lines[at].startswith(" ")
    return line != COMMENT and (not after_gap or line.startswith(" " * max(len(last["lead"]), 2)))


def _option(found: re.Match[str], lines: list[str]) -> Option:
    """A verdict or a reason written on the option would give the answer away on the front."""
    cut = next((n for n, line in enumerate(lines) if n and WHY_LABEL.match(line)), len(lines))
    why = WHY_LABEL.sub("", "\n".join(line.strip() for line in lines[cut:]), count=1)
    text = take_comments(lines[0] + "\n" + textwrap.dedent("\n".join(lines[1:cut])), 0)[0].strip()
    correct = (found["ticked"] or " ") != " "
    if verdict := _VERDICT.search(mask_code(text := unbold(text))):
        before, after = text[: verdict.start()].strip(), text[verdict.end() :].lstrip(" —–:")
        text, why = (before, f"{after}\n{why}") if before else (after, why)
        correct = correct or bool(verdict["right"])
    text = unbold(text)
    return Option(
        found["letter"].upper(), text if "\n" in text else as_paragraph(text), correct, why.strip()
    )
