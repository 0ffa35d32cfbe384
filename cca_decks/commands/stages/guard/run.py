"""Stop before a card is lost, or its key changed, by anything but its author's wish."""

from collections import Counter
from collections.abc import Container, Iterator
from contextlib import suppress

from ....identity.lock import VERSION, Lock
from ....problems import CardError, Problem, raise_on_error, shown
from ....read.deck import SourceReader
from ....read.files.declaring import front_matter_says, with_declaration
from ....read.files.locate import SUFFIXES
from ..plan import Plan
from .loss import File, Loss
from .neighbours import by_running_together
from .remedies import LOSE_THEM, NONES, Remedies, says
from .undeclared import by_a_dropped_rule, by_another_list_of_keys


def guarded(plan: Plan) -> Plan:
    """Or raise `CardError`. It reads nothing unless a card is withdrawn or a key has changed."""
    old, deck = plan.history.lock, plan.deck
    if deck.source.in_memory:  # it has no file to declare anything in
        return plan
    changed = [
        card
        for card, now in plan.cards
        if (then := old.entries.get(now.key, now)).revision != now.revision
        and (old.version < VERSION or (now.kind == "question" and then.answer != now.answer))
    ]
    kept = {entry.key: entry for _, entry in plan.cards}
    withdraws = any(e.state == "live" and key not in kept for key, e in old.entries.items())
    if changed or withdraws:
        reader = SourceReader(deck.source, deck.sorting, old.settled)
        raise_on_error(_slips(Loss(reader, old, kept, changed, deck.settled)))
    return plan


def guard_empty_source(reader: SourceReader, lock: Lock) -> None:
    """A source that has lost all its cards may be told more than that."""
    raise_on_error(_slips(Loss(reader, lock, {}, [], {})))


def _slips(loss: Loss) -> Iterator[Problem]:
    for path in loss.reader.files:
        if path.suffix.lower() in SUFFIXES and (loss.withdrawn or shown(path) in loss.changed):
            with suppress(CardError):  # it is not text, and has had its warning
                yield from _slips_in(File(loss, path))


def _slips_in(file: File) -> Iterator[Problem]:
    remedies = Remedies(file)
    yield from by_another_list_of_keys(file)
    run_on = by_running_together(file)
    if not (run_on or remedies.steps or file.withdrawn) or _is_deliberate(file):
        return
    if run_on:
        yield run_on
    elif problems := remedies.problems():
        yield from problems
    elif file.loss.is_upgrade and not remedies.start:
        yield from by_a_dropped_rule(file)


def _is_deliberate(file: File) -> bool:
    """It says `skip: true`, or has lost a declaration, or has gained one that lets cards go."""
    before, now = Counter(file.reader.declared_before(file.path)), Counter(file.now.declared)
    if file.is_sheet:
        is_skipped = says(file, "skip: true")
        lets_go = {none for none in NONES.values() if says(file, none)}  # and not just a section
    else:
        is_skipped = file.now.is_skipped
        lets_go = {LOSE_THEM} if file.loss.is_upgrade else set()
    if is_skipped or before - now or not lets_go.isdisjoint(now - before):
        return True
    return not file.loss.is_upgrade and _lost_to_new_prompts(file, now - before)


def _lost_to_new_prompts(file: File, gained: Container[str]) -> bool:
    """The terms under a heading that is now declared are meant to become its answer."""
    declared = front_matter_says(file.text, "prompts")
    kept = [kind for kind in declared if f"prompts: {kind}" not in gained]
    if kept == declared:
        return False
    undone = with_declaration(file.text, f"prompts: [{', '.join(kept)}]", file.path)
    return any(hashes in file.loss.missing for hashes, _ in file.cards_of(undone))
