"""Read a run of options: lettered, in boxes to tick, numbered or in bullets."""

import re
import textwrap
from collections.abc import Iterator
from string import ascii_uppercase

from ...markup.blocks import as_paragraph
from ...markup.inline import mask_code
from ...model import Option
from ..syntax.comments import take_comments
from ..syntax.labels import after_label, asks, is_bold, unbold
from ..vocabulary import any_of
from .answers import WHY_LABEL, label_at
from .page import BREAKS, HIDDEN, Page
from .question import Question, Style

_SHAPE = (
    r"(?P<lead>[ \t>]*+(?P<bullet>[-*+] ++|[0-9]++\. (?=\[))?)"
    r"(?:\[(?P<box>[ xX]|(?<=[-*+] \[)(?=\] ))\](?: ++|$))?"
    r"(?P<label>(?P<bold>\*\*|__)?[(（]?(?P<letter>{})(?P=bold)?(?P<mark>{})(?P=bold)?"
    r"(?:\s++|$|(?<=[ 、．）])))?(?(label)|(?({})|(?!)))"
)
_SURE = re.compile(_SHAPE.format("[A-Ka-k]", "[.):、．）]", "box"))
# A bullet, "1." and "A " open so much else that only a key makes options of them.
_PLAIN = re.compile(
    _SHAPE.format(r"[1-9]|(?<![-*+] )[A-J](?= )|[A-J](?= [-–—] )", r"[.)]|(?<!\d) [-–—]?", "bullet")
)
_VERDICT = re.compile(
    r"(?i)(?:(?P<right>✅|:(?:white|heavy)_check_mark:"
    r"|(?:<-+|←) ?correct\b|[✓✔☑]\ufe0f?$|^[✓✔☑]\ufe0f?"
    r"|[*_]{0,2}(?:[(\[]|\{(?:data-)?|<!-- ?)"
    rf"(?:{any_of('foreign key')} )?{any_of('correct')}(?: {any_of('key', 'foreign key')})?"
    r"(?:[)\]}]| ?-->)[*_]{0,2})|❌|[*_]{0,2}[(\[](?:incorrect|wrong)[)\]][*_]{0,2})"
)
_MAY_HAVE_VERDICT = re.compile(r"[✅✓✔☑❌←<:({\[]")  # far quicker to rule out
_Run = list[tuple[re.Match[str], list[str]]]  # each option's opening, and the lines below it


def find_options(page: Page) -> list[Question]:
    """Runs of sure options, and the plain lists between them, as questions without stems."""
    runs, done = [], 0
    for sure in (*_runs(page, _SURE, range(len(page.lines))), None):
        gap = range(done, sure.start if sure else len(page.lines))
        runs += [plain for plain in _runs(page, _PLAIN, gap) if plain.end <= gap.stop]
        if sure:
            runs.append(sure)
            done = sure.end
    return runs


def _runs(page: Page, pattern: re.Pattern[str], lines: range) -> Iterator[Question]:
    end = 0
    for start in lines:
        line = page.markup[start]
        if start < end or not line or line[:2].isalpha() or not (first := pattern.match(line)):
            continue
        if pattern is _PLAIN and (first["letter"] not in ("1", "A", None) or label_at(line)):
            continue
        run, stop = _read_run(page, start, pattern)
        if len(run) < 2:
            continue
        end, letters = stop, "".join([opening["letter"] or "" for opening, _ in run])
        if first["mark"] == ":" and first["box"] is None and "B" not in letters.upper():
            continue  # `A:` and `C:` are the labels of facts and clozes
        following = letters.islower() and _next_option(page, stop)[1]
        if not (following and following["letter"] == "A" and ">" not in following[0]):
            # Or it is a list in the stem.
            is_markua = letters != letters.upper() and _is_markua(page, start)
            yield _question(range(start, end), run, letters, is_markua=is_markua)


def _is_markua(page: Page, start: int) -> bool:
    """Its questions open with `?`, and its keys are the capital letters."""
    return any(line.startswith("? ") for line in page.markup[max(start - 30, 0) : start])


def _question(span: range, run: _Run, letters: str, *, is_markua: bool) -> Question:
    first = run[0][0]
    has_boxes = first["box"] is not None
    is_labelled = len(set(letters) if has_boxes else letters) == len(run)
    style: Style = "box" if has_boxes else "bullet"
    if is_labelled:
        style = "letter" if first.re is _SURE else "number"
    labels = letters.upper() if is_labelled else ascii_uppercase
    if set(labels) == {"1"}:  # which Markdown counts up
        labels, style = "123456789", "bullet"
    options, in_bold, signs_are_text = [], set(), has_boxes and _signs_contradict_boxes(run)
    for label, (opening, below) in zip(labels, run, strict=False):
        unlabelled = (opening["label"] or "") + opening.string[opening.end() :]
        text = after_label(opening) if is_labelled else unlabelled
        is_capital = is_markua and opening["letter"] == label
        ticked = opening["box"] in ("x", "X") or is_capital
        options.append(_option(label, text, below, ticked=ticked, signs_are_text=signs_are_text))
        if text[:1] in "*_" and is_bold(text):
            in_bold.add(label)
    key = frozenset([option.label for option in options if option.correct])
    marked = frozenset(in_bold if len(in_bold) < len(options) else ())
    if style in ("number", "bullet"):  # among which a tick may only mean "do this"
        key, marked = frozenset(), key or marked
    return Question(span.start, span.stop, span.start, sorted(options), style, key, marked)


def _signs_contradict_boxes(run: _Run) -> bool:
    """Then the boxes are the key, and a ✓ or ❌ is part of an option's text."""
    if all(option.string.isascii() for option, _ in run):
        return False
    ticked = "".join([option.string for option, _ in run if option["box"] in ("x", "X")])
    others = "".join([option.string for option, _ in run if option["box"] not in ("x", "X")])
    return "❌" in ticked or (bool(ticked) and any(tick in others for tick in "✅✓✔☑"))


def _read_run(page: Page, start: int, pattern: re.Pattern[str]) -> tuple[_Run, int]:
    run: _Run = []
    end = start
    for at in range(start, len(page.lines)):
        if not page.markup[at]:
            continue
        option = pattern.match(page.markup[at])
        if run and page.roles[at] == "opener" and _asks_over_a_list(page, at):
            break
        if option and (not run or _is_next(option, run[-1][0])):
            while pair := _side_by_side(option):
                run.append((pair[0], []))
                option = pair[1]
            run.append((option, []))
        elif not option and _continues(page, at, run, after_gap=at > end):
            run[-1][1].extend(page.lines[end : at + 1])
        else:
            break
        end = at + 1
    return run, end


def _asks_over_a_list(page: Page, at: int) -> bool:
    """Then a numbered line is the next question, and no option."""
    return asks(page.markup[at]) and page.next_text(at + 1).lstrip().startswith(("- ", "* "))


def _is_next(option: re.Match[str], last: re.Match[str]) -> bool:
    """It has the next letter, or else it is written like the last: authors shuffle letters."""
    letter, before = option["letter"], last["letter"]
    if option["lead"].count(">") != last["lead"].count(">"):
        return False
    is_due = bool(letter and before) and ord(letter.upper()) == ord(before.upper()) + 1
    if option.re is _PLAIN:
        is_due = is_due or (letter == before and letter in (None, "1"))
        is_alike = option["lead"] == last["lead"] and not label_at(option.string)
        return is_due and is_alike and "?" not in last.string
    if not (letter and before):
        return None not in (option["box"], last["box"])
    return is_due or (option["mark"] == last["mark"] and letter.isupper() == before.isupper())


def _side_by_side(option: re.Match[str]) -> tuple[re.Match[str], re.Match[str]] | None:
    """ "A. Ask Plan B. Then wait" is one option, so a full stop needs a wider gap."""
    line, mark = option.string, option["mark"]
    if mark not in (".", ")") or (label := f"{chr(ord(option['letter']) + 1)}{mark} ") not in line:
        return None
    label = f"({label}" if "(" in option[0] else label
    at = max(mask_code(line).find(gap + label) for gap in ((" ",) if mark == ")" else ("  ", "\t")))
    left, right = option.re.match(line[:at].rstrip()), option.re.match(line[at:].lstrip())
    return (left, right) if at > 0 and left and right else None


def _next_option(page: Page, start: int) -> tuple[int, re.Match[str] | None]:
    """Unless a key, a question or a section comes first; and the line where either is."""
    for at, line in enumerate(page.markup[start : start + 40], start):
        option = _SURE.match(line)
        ends = page.roles[at] in (*BREAKS, "key", "opener")
        if option or ends or "<details" in line:
            return at, option if option and (option["box"] is not None or not ends) else None
    return len(page.lines), None


def _continues(page: Page, at: int, run: _Run, *, after_gap: bool) -> bool:
    """All up to the next letter is an option's. The last takes what touches it, or is usual."""
    line, (last, below), usual = page.markup[at], run[-1], run[0][1]
    stop, following = _next_option(page, at)
    if stop == at and not following:
        return False
    if following and last["letter"] and following["letter"] == chr(ord(last["letter"]) + 1):
        return True
    between_boxes = last["box"] is not None and following is not None
    if _is_reason(line):
        return any(map(_is_reason, usual)) or (between_boxes and not after_gap)
    if page.roles[at] == "fence" or line.startswith("!["):
        is_usual = bool(usual) and not below
        return not after_gap or is_usual or between_boxes or page.lines[at].startswith(" ")
    if page.roles[at] == "comment" or label_at(line) or HIDDEN.match(line):
        return False
    if not (below or after_label(last)):  # it has no text of its own yet
        return True
    is_indented = line.startswith(" " * max(len(last["lead"]), 2))
    return is_indented or not (after_gap or (between_boxes and line.endswith("?")))


def _is_reason(line: str) -> bool:
    return bool(WHY_LABEL.match(line)) or line.lstrip().startswith(">")


def _option(
    label: str, text: str, below: list[str], *, ticked: bool, signs_are_text: bool
) -> Option:
    """A verdict or a reason written on the option would give the answer away on the front."""
    why = ""
    if below:
        cut = next((n for n, line in enumerate(below) if _is_reason(line)), len(below))
        why = WHY_LABEL.sub("", "\n".join(x.strip().lstrip("> ") for x in below[cut:]), count=1)
        text += "\n" + textwrap.dedent("\n".join(below[:cut]))
    text = unbold(text.strip())
    verdict = _MAY_HAVE_VERDICT.search(text) and _VERDICT.search(mask_code(text))
    if verdict and not (signs_are_text and verdict[0][0] in "✅✓✔☑❌"):
        before, after = text[: verdict.start()].strip(), text[verdict.end() :].lstrip(" —–:")
        text, why = (before, f"{after}\n{why}") if before else (after, why)
        ticked = ticked or bool(verdict["right"])
    text = unbold(take_comments(text, 0)[0].strip())
    return Option(label, text if "\n" in text else as_paragraph(text), ticked, why.strip())
