"""Read a run of options: lettered, in boxes to tick, or numbered."""

import re
import textwrap
from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from ...markup.blocks import as_paragraph
from ...markup.inline import mask_code
from ...model import Option
from ..sheet.comments import take_comments
from ..sheet.labels import after_label, unbold
from ..vocabulary import any_of
from .answers import ANSWER_LABEL, label_at
from .page import COMMENT, FENCE, HIDDEN, OPENER, OPTIONS_TITLE, WHY_LABEL, Page

_SHAPE = (
    r"(?P<lead>[ \t>]*+(?:[-*+] ++|[0-9]++\. (?=\[))?)(?:\[(?P<box>[ xX])\](?: ++|$))?(?P<label>"
    r"(?P<bold>\*\*|__)?[(（]?(?P<letter>LETTER)(?P<closed>(?P=bold))?(?P<mark>MARK)"
    r"(?P<closing>(?P=bold))?(?:\s++|$|(?<=[ 、．）])))?(?(label)|(?(box)|(?!)))"
)
OPTION = re.compile(_SHAPE.replace("LETTER", "[A-Ka-k]").replace("MARK", "[.):、．）]"))
# "1." and "A " open so much else that only a key makes options of them.
WEAK_OPTION = re.compile(
    _SHAPE.replace("LETTER", "[1-9]|[A-J](?= )").replace("MARK", r"[.)]|(?<!\d) -?")
)
_VERDICT = re.compile(
    r"(?:(?P<right>✅|(?:<-+|←) ?correct\b|[✓✔☑]\ufe0f?$|^[✓✔☑]\ufe0f?|[*_]{0,2}[(\[]"
    rf"(?:{any_of('foreign key')} )?{any_of('correct')}(?: {any_of('key', 'foreign key')})?"
    r"[)\]][*_]{0,2})|❌|[*_]{0,2}[(\[](?:incorrect|wrong)[)\]][*_]{0,2})",
    re.IGNORECASE,
)
_LOOKAHEAD = 40  # lines
_Found = list[tuple[re.Match[str], list[str]]]  # each option's opening, and the lines below it


class Run(NamedTuple):
    lines: range
    options: list[Option]
    in_bold: frozenset[str]
    lettered: bool  # as in an exam: not mere boxes, nor numbers


def runs_of_options(page: Page, pattern: re.Pattern[str]) -> Iterator[Run]:
    end = 0
    for start, line in enumerate(page.markup):
        if start < end or not (first := pattern.match(line)):
            continue
        if pattern is WEAK_OPTION and first["letter"] not in ("1", "A"):
            continue
        found, stop = _read_run(page, start, first)
        if len(found) < 2:
            continue
        end, following = stop, _next_option(page, stop)
        letters = "".join(opening["letter"] or "-" for opening, _ in found)
        if first["mark"] == ":" and not first["box"] and "B" not in letters.upper():
            continue  # `A:` and `C:` are the labels of facts and clozes
        is_over_options = following and following["letter"] == "A" and ">" not in following[0]
        if not (is_over_options and letters[0].islower()):  # or else it is a list in the stem
            yield _run(range(start, end), found)


def _run(lines: range, found: _Found) -> Run:
    first, letters = found[0][0], [opening["letter"] for opening, _ in found]
    labelled = all(letters) and (not first["box"] or len(set(letters)) == len(letters))
    options, in_bold = [], set()
    for letter, (opening, below) in zip(ascii_uppercase, found, strict=False):
        if labelled:
            letter, text = opening["letter"].upper(), after_label(opening)
        else:
            text = (opening["label"] or "") + opening.string[opening.end() :]
        options.append(_option(letter, [text, *below], ticked=opening["box"] in ("x", "X")))
        if unbold(text.strip()) != text.strip():
            in_bold.add(letter)
    return Run(lines, sorted(options), frozenset(in_bold), labelled and first.re is OPTION)


def _read_run(page: Page, start: int, first: re.Match[str]) -> tuple[_Found, int]:
    found: _Found = []
    end = start
    for at in range(start, len(page.lines)):
        line = page.markup[at]
        option = first.re.match(line)
        if option and (not found or _is_next(option, found[-1][0])):
            found += [(piece, []) for piece in _side_by_side(option)]
        elif not line.strip():
            continue
        elif not option and _continues(page, at, at > end, found):
            found[-1][1].extend(page.lines[end : at + 1])
        else:
            break
        end = at + 1
    return found, end


def _is_next(option: re.Match[str], last: re.Match[str]) -> bool:
    """It has the next letter, or else it is written like the last: authors shuffle letters."""
    if option["lead"].count(">") != last["lead"].count(">"):
        return False
    if not (option["letter"] and last["letter"]):
        return bool(option["box"] and last["box"])
    if option.re is WEAK_OPTION and (option["lead"] != last["lead"] or "?" in last.string):
        return False
    alike = (
        option["mark"] == last["mark"] and option["letter"].isupper() == last["letter"].isupper()
    )
    return ord(option["letter"]) == ord(last["letter"]) + 1 or (alike and option.re is OPTION)


def _side_by_side(option: re.Match[str]) -> list[re.Match[str]]:
    if option["mark"] in (".", ")"):
        # "A. Ask Plan B. Then wait" is one option, so a full stop needs a wider gap.
        gaps = (" ",) if option["mark"] == ")" else ("  ", "\t")
        bracket, line = "(" if "(" in option[0] else "", option.string
        label = f"{bracket}{chr(ord(option['letter']) + 1)}{option['mark']} "
        at = max(mask_code(line).find(gap + label) for gap in gaps) if label in line else -1
        left = at > 0 and option.re.match(line[:at].rstrip())
        if left and (right := option.re.match(line[at:].lstrip())):
            return [left, *_side_by_side(right)]
    return [option]


def _ends_options(page: Page, at: int) -> bool:
    line = page.markup[at]
    if OPTIONS_TITLE.match(line):
        return line.strip() == "</div>"
    return at in page.breaks or bool(
        ANSWER_LABEL.match(line) or OPENER.match(line) or "<details" in line
    )


def _next_option(page: Page, start: int) -> re.Match[str] | None:
    for at in range(start, min(start + _LOOKAHEAD, len(page.lines))):
        option = OPTION.match(page.markup[at])
        if option and option["box"]:
            return option
        if _ends_options(page, at):
            break
        if option:
            return option
    return None


def _continues(page: Page, at: int, after_gap: bool, found: _Found) -> bool:
    line, (last, below) = page.markup[at], found[-1]
    if _ends_options(page, at):
        return False
    following = _next_option(page, at)
    if following and last["letter"] and following["letter"] == chr(ord(last["letter"]) + 1):
        return True
    between_boxes = bool(last["box"] and following)
    if _is_reason(line):  # of this option, if another follows or the first had one too
        return any(map(_is_reason, found[0][1])) or (between_boxes and not after_gap)
    is_indented = page.lines[at].startswith(" " * max(len(last["lead"]), 2))
    if line == FENCE or line.startswith("!["):
        is_alike = len(found) > 1 and any(map(str.strip, found[0][1])) and not below
        is_empty = not last.string[last.end() :].strip() and not below
        return not after_gap or is_empty or is_alike or between_boxes or page.lines[at][:1] == " "
    if line == COMMENT or label_at(line) or HIDDEN.match(line):
        return False
    return is_indented or not (after_gap or (between_boxes and line.endswith("?")))


def _is_reason(line: str) -> bool:
    return bool(WHY_LABEL.match(line)) or line.lstrip().startswith(">")


def _option(label: str, lines: list[str], *, ticked: bool) -> Option:
    """A verdict or a reason written on the option would give the answer away on the front."""
    cut = next((n for n, line in enumerate(lines) if n and _is_reason(line)), len(lines))
    why = "\n".join([line.strip().lstrip("> ") for line in lines[cut:]])
    why = why and WHY_LABEL.sub("", why, count=1)
    more = textwrap.dedent("\n".join(lines[1:cut])) if cut > 1 else ""
    text = take_comments(f"{lines[0]}\n{more}", 0)[0].strip()
    if verdict := _VERDICT.search(mask_code(text := unbold(text))):
        before, after = text[: verdict.start()].strip(), text[verdict.end() :].lstrip(" —–:")
        text, why = (before, f"{after}\n{why}") if before else (after, why)
        ticked = ticked or bool(verdict["right"])
    text = unbold(text)
    return Option(label, text if "\n" in text else as_paragraph(text), ticked, why.strip())
