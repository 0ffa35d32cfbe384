"""Find the declarations that give a file's cards back.

Each is pasted into the file's text, which is then read again. So the line in an error is proven.
"""

from typing import NamedTuple

from ....problems import Problem, quoted, shown
from ....read.files.declaring import front_matter_says, how_to_declare, with_declaration
from ....read.files.locate import is_sheet, is_table
from ....read.keys import NUMERIC_BASES, TEXT
from ....read.place.meta import ALLOW, LOST_CARDS
from ....read.vocabulary import mentions
from .loss import File, print_of
from .titles import titles_made_cards

Remedy = tuple[str, ...]  # declarations with one value each, such as "prompts: h2"

READ_IT = "skip: false"
LOSE_THEM = f"{ALLOW}: {LOST_CARDS}"
NONES = {"prompts": "prompts: []", "keys": "keys: []", "glossary": "glossary: false"}
_HEADINGS = {f"prompts: h{level}": f"\n{'#' * level} " for level in range(1, 7)}
# Each is tried only on a sheet that holds its mark.
_FOR_SHEETS: dict[Remedy, str] = {
    **{(line,): mark for line, mark in _HEADINGS.items()},
    ("prompts: details",): "<details",
    ("prompts: bold",): "**",
    ("prompts: numbered",): "",
    ("prompts: boxes",): "[ ]",
    ("keys: marked",): "",
    ("glossary: true",): "",
    ("prompts: terms",): "",
    ("glossary: true", "prompts: terms"): "",
    **{(line, "prompts: terms"): mark for line, mark in _HEADINGS.items()},
    **{("glossary: true", line): mark for line, mark in _HEADINGS.items()},
}


class _Score(NamedTuple):
    gain: tuple[int, int]  # the cards that are back, and after an upgrade those that look as before
    tie_break: tuple[int, int]


def says(file: File, declaration: str) -> bool:
    name, _, value = declaration.partition(": ")
    return front_matter_says(file.text, name) == [value]


def how_to_let_go(file: File) -> str:
    """A bank or table that still makes cards has no declaration to decline."""
    if file.is_sheet:
        return how_to_declare(NONES["prompts"], file.path)
    return how_to_declare(LOSE_THEM if file.now.cards else "skip: true", file.path)


class Remedies:
    def __init__(self, file: File) -> None:
        self.file, self.loss, reader = file, file.loss, file.reader
        self.base = file.loss.settled.get(f"base {file.name}", "")
        # A question may have come from a file whose keys start elsewhere.
        counts = (s.get(f"questions {file.name}", 0) for s in (reader.settled, self.loss.settled))
        before, now = map(int, counts)
        self.took_questions = 0 < before < now
        self.steps = self._for_sheet() if file.is_sheet else self._for_bank_or_table()
        is_passed_over = file.withdrawn and file.path in reader.passed_over
        self.start = (READ_IT,) if is_passed_over and READ_IT not in file.now.declared else ()

    def _for_sheet(self) -> list[Remedy]:
        file, steps = self.file, list[Remedy]()
        if file.withdrawn or (file.reworded and self.loss.is_upgrade):
            text = f"\n{file.text.lower()}"
            steps += [remedy for remedy, mark in _FOR_SHEETS.items() if mark in text]
            if not (self.loss.is_upgrade or file.now.declared):  # its name made it a glossary
                steps.sort(key=lambda remedy: "glossary: true" not in remedy)
            if not front_matter_says(file.text, "glossary"):  # its name or title may make it one
                steps.append((NONES["glossary"],))
        if file.withdrawn or file.reworded:
            beside = [path for path in file.reader.files if path.parent == file.path.parent]
            sheets = [path for path in beside if is_sheet(path) and path != file.path]
            named = [path for path in sheets if mentions(path.stem, "key", "foreign key")]
            steps += [(f"keys: {path.name}",) for path in named[:10]]
        declined = tuple(name for name, none in NONES.items() if steps and says(file, none))
        return [step for step in steps if not any(line.startswith(declined) for line in step)]

    def _for_bank_or_table(self) -> list[Remedy]:
        file, lines = self.file, []
        is_inferred = self.base and not file.reader.base_of(file.path)
        if file.reworded and (is_inferred or self.took_questions):
            lines += [f"index_base: {base}" for base in (*NUMERIC_BASES, TEXT) if base != self.base]
        if file.withdrawn:
            lines.append(READ_IT)
        if is_table(file.path) and self.loss.is_upgrade and (file.withdrawn or file.changed):
            from ....read.table.reader import headers_for

            lines += headers_for(file.text)
        return [(line,) for line in lines]

    def problems(self) -> list[Problem]:
        """Add the step that gains most, until none gains."""
        chosen: Remedy = self.start
        best = self._score(chosen)
        while trials := [(*chosen, *step) for step in self.steps if not {*step} & {*chosen}]:
            scores = list(map(self._score, trials))
            if max(scores).gain <= best.gain:
                break
            chosen, best = trials[scores.index(max(scores))], max(scores)
        if not chosen or best.gain <= self._score(()).gain:
            return []
        return [self._naming(chosen), *titles_made_cards(self.file, self._mended(chosen))]

    def _score(self, remedy: Remedy) -> _Score:
        """The cards that are right now count too, unless the line is for one question only."""
        loss, cards = self.loss, self.file.cards_of(self._mended(remedy))
        held = set() if self.took_questions else set(map(print_of, self.file.now.cards))
        same_text = {text for text, _ in cards} & (loss.missing | (held & loss.known))
        same_look = len({look for _, look in cards} & loss.revisions)
        gain = len(same_text), same_look if loss.is_upgrade else 0
        return _Score(gain, (same_look, -len(cards)))

    def _lines(self, remedy: Remedy) -> list[str]:
        """As its author would write it: one line for each name, with the values that it has."""
        values: dict[str, list[str]] = {}
        for name, _, value in (declaration.partition(": ") for declaration in remedy):
            had = front_matter_says(self.file.text, name) if name in ("prompts", "keys") else []
            values.setdefault(name, had).append(value)
        return [_line(name, own) for name, own in values.items()]

    def _mended(self, remedy: Remedy) -> str:
        text = self.file.text
        for line in self._lines(remedy):
            text = with_declaration(text, line, self.file.path)
        return text

    def _naming(self, remedy: Remedy) -> Problem:
        file, loss, now = self.file, self.loss, self.file.cards_of(self.file.text)
        back = [
            card
            for (text, look), card in file.cards_of(self._mended(remedy)).items()
            if text in loss.missing or (look in loss.revisions and (text, look) not in now)
        ]
        card = min(back, key=lambda card: card.line)
        *others, last = self._lines(remedy)
        keep = "".join(f"`{line}` and " for line in others) + how_to_declare(last, file.path)
        if last.startswith("index_base"):
            harm, let_go = "would get another correct answer", f"`index_base: {self.base}`"
            keep = f"`{last}` among its own keys" if self.took_questions else keep
        else:
            is_asked = print_of(card)[:2] in loss.still_asked
            harm, let_go = "would change" if is_asked else "would be withdrawn", self._let_go(last)
        prompt = card.prompt.partition("\n")[2] if card.prompt.startswith("######") else card.prompt
        more = f" (with {len(back) - 1} more)" if back[1:] else ""
        message = f"{quoted(prompt)} {harm}{more}; to keep it, put {keep}; to let it go, {let_go}"
        return Problem(shown(file.path), max(card.line, 1), message)

    def _let_go(self, line: str) -> str:
        file, name = self.file, line.partition(":")[0]
        if line == READ_IT and file.now.cards:
            return "delete it"
        if not file.is_sheet:
            return how_to_let_go(file)
        if self.start:
            return "`skip: true`"
        if line == NONES["glossary"]:
            return "`glossary: true`"
        is_in_use = front_matter_says(file.text, name)
        return "`<!-- skip: true -->` at the card" if is_in_use else f"`{NONES[name]}`"


def _line(name: str, values: list[str]) -> str:
    if name == "prompts" or values[1:]:
        return f"{name}: [{', '.join(dict.fromkeys(values))}]"
    return f"{name}: {values[0]}" if values[0] else name  # a table's header has no value
