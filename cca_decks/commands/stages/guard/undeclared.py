"""The slips that no declaration mends."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from ....model import Card, Span
from ....problems import Problem, quoted, shown
from ....read.deck import KEY_LISTS
from ....read.files.declaring import with_declaration
from ....read.spans import ANSWER_KEY, every_line
from . import traces
from .loss import File, print_of
from .remedies import NONES, how_to_let_go

_OWN_FORMS = {
    "fact": "with `Q:` and `A:`, or under keys or columns `front` and `back`",
    "cloze": "with `{{c1::…}}`, in a paragraph of its own",
    "question": "with options `A)`, `B)` over `Answer: B`, or in columns `option 1`, `option 2`",
}


def by_a_dropped_rule(file: File) -> Iterator[Problem]:
    """An earlier release made a card of text that is still there, and is not put away."""
    loss, spans = file.loss, every_line(file.now, file.text, is_sheet=file.is_sheet)
    text = traces.in_the_open(file.text) if file.is_sheet else file.text
    text = _blanked(text, (span for span in spans if span.role == "skipped"))
    left = [
        (phrases[0], entry.kind)
        for entry in file.withdrawn_in(text)
        if (phrases := loss.withdrawn[entry]) and print_of(entry)[:2] not in loss.still_asked
    ]
    if left:
        line, kind = min((traces.line_of(prompt, text), kind) for prompt, kind in left[:100])
        more = f" (with {len(left) - 1} more)" if left[1:] else ""
        let_go = how_to_let_go(file)
        yield Problem(
            shown(file.path),
            line,
            f"an earlier release made a card of this{more}, by a guess that is no longer made;"
            f" to keep it, write the same text {_OWN_FORMS[kind]}; to let it go, put {let_go}",
        )


def by_another_list_of_keys(file: File) -> Iterator[Problem]:
    """Lists of keys with one title go to their sets in order, so a set that moves gets another."""
    settled = file.reader.settled, file.loss.settled
    before, now = (set(known.get(KEY_LISTS, "").split()) for known in settled)
    is_unedited = before and now and (before <= now or now <= before)
    if not (is_unedited and file.is_sheet):
        return
    rekeyed = [card for card in file.reworded if _had_another_key(card, file)]
    if not rekeyed:
        return
    text = _blanked(file.text, (span for span in file.now.spans if span.detail == ANSWER_KEY))
    with_own_keys = file.cards_of(with_declaration(text, NONES["keys"], file.path))
    own = {text for text, _ in with_own_keys}
    for card in [card for card in rekeyed if print_of(card) not in own][:1]:
        yield Problem(
            card.path,
            card.line,
            f"{quoted(card.prompt)} would get another correct answer, though no list of keys was"
            " edited; to say which is its own, put a title such as `Set 2` over both set and list",
        )


def _had_another_key(card: Card, file: File) -> bool:
    for chosen in combinations(card.options, sum(option.correct for option in card.options)):
        options = tuple(option._replace(correct=option in chosen) for option in card.options)
        if print_of(card._replace(options=options)) in file.loss.missing:
            return True
    return False


def _blanked(text: str, spans: Iterable[Span]) -> str:
    lines = text.split("\n")
    for span in spans:
        lines[span.first - 1 : span.last] = [""] * (span.last - span.first + 1)
    return "\n".join(lines)
