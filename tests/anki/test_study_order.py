"""Three weeks with the bundled deck on Anki's own scheduler, under its default options."""

import random

from learner import AGAIN, GOOD

import cca_decks

DAYS, SECONDS_A_DAY = 21, 30 * 60
SECONDS = {"CCAR-F": (20, 8), "CCAR-F Practice": (100, 45)}  # for a new card, and for any other
RECALLED = 0.87


def study_a_day(learner, chance):
    """As the deck's description says: recall cards first, then practice in the time left."""
    col, left, seen = learner.col, SECONDS_A_DAY, []
    for deck, (new, known) in SECONDS.items():
        col.decks.select(col.decks.id_for_name(deck))
        while left > 0 and (card := col.sched.getCard()):
            left -= known if card.reps else new
            if not card.reps:
                seen.append(card)
            learner.review(card, GOOD if chance.random() < RECALLED else AGAIN)
    return seen


def start_the_next_day(col):
    """Anki counts days from the collection's creation, and learning steps by the clock."""
    col.db.execute("UPDATE col SET crt = crt - 86400")
    col.db.execute("UPDATE cards SET due = due - 86400 WHERE queue = 1")
    col.close()
    col.reopen()


def test_half_an_hour_a_day_reaches_every_task_and_no_mock(project, learner):
    cca_decks.init("deck")
    learner.take(project.build("deck", mocks=True))
    blueprint = cca_decks.load("deck").blueprint
    tasks = {task.tag for task in blueprint.tasks.values() if task.objectives}
    chance, unseen, practised = random.Random(1), {}, 0
    for day in range(1, DAYS + 1):
        for card in study_a_day(learner, chance):
            if learner.deck_of(card).startswith("CCAR-F Practice"):
                practised += 1
            else:
                tasks -= set(card.note().tags)
        unseen[day] = len(tasks), len(learner.col.find_cards("deck:CCAR-F is:new"))
        start_the_next_day(learner.col)

    assert unseen[16][0] == 0
    assert unseen[18][1] == 0
    assert practised >= 90
    assert len(learner.col.find_cards('"deck:CCAR-F Mocks" is:new')) == 180


def test_mocks_are_built_only_on_request(project):
    cca_decks.init("deck")
    for options, mocks in (
        ({}, 0),
        ({"domains": [1]}, 0),
        ({"extras": True}, 0),
        ({"mocks": True}, 180),
    ):
        (cards,) = cca_decks.build("deck", **options).packages.values()
        assert sum(bool(card.mock) for card in cards) == mocks
