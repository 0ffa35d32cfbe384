"""Seeded edits of real cards, and how many histories the lock keeps through them.

For the manual's figures: python tests/identity/edits.py [ROUNDS [SOURCE...]]
"""

import json
import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import cca_decks
from cca_decks.anki.read_package import read_package

RESPELLINGS = [("iz", "is"), ("yz", "ys"), ("ior", "iour"), ("eled", "elled"), ("ense", "ence"), ("ter", "tre")]  # fmt: skip
REWORDINGS = [
    (r"\bthe\b", "this"), (r"\b[Aa]n?\b", "the"), (r"\bWhich\b", "What"), (r"\bWhat\b", "What exactly"),
    (r"\bshould\b", "ought to"), (r"\buse\b", "employ"), (r"\bwith\b", "using"), (r"\bbut\b", "yet"),
    (r"\beach\b", "every"), (r"\bso\b", "and so"), (r"\bis\b", "is usually"), (r"\bneeds\b", "requires"),
]  # fmt: skip
OPPOSITES = [("before", "after"), ("first", "last"), ("more", "less"), ("input", "output"), ("user", "project")]  # fmt: skip


def real_cards(sources):
    """Prompt and answer, without ids. Those that share a side would be rivals whatever the edit."""
    cards = [c for s in sources for c in cca_decks.load(s).cards if c.kind != "question" and not c.images]  # fmt: skip
    uses = Counter(side for card in cards for side in (card.prompt, card.answer) if side)
    return [(c.prompt, c.answer) for c in cards if uses[c.prompt] == 1 and uses[c.answer] < 2]


def _changed(text, pattern, change, chance):
    found = list(re.finditer(pattern, text))
    if not found:
        return text
    word = chance.choice(found)
    return text[: word.start()] + change(word[0]) + text[word.end() :]


def mistyped(text, chance):
    def slip(word):
        at = chance.randrange(1, len(word) - 1)
        dropped, doubled = word[:at] + word[at + 1 :], word[:at] + word[at] + word[at:]
        swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        wrong = word[:at] + chance.choice("aeionrst") + word[at + 1 :]
        return chance.choice([dropped, doubled, swapped, wrong])

    return _changed(text, r"(?<![^ ])[a-z]{4,}(?=[ ,?]|\.(?!\w))", slip, chance)


def reworded(text, chance):
    fitting = [(old, new) for old, new in REWORDINGS if re.search(old, text)]
    old, new = chance.choice(fitting or REWORDINGS)
    return _changed(text, old, lambda _: new, chance)


def respelled(text, _):
    for american, british in RESPELLINGS:
        text = re.sub(rf"(?<=[a-z]{{3}}){american}(?=(?:e[sd]?|ing|ation|s)?\b)", british, text)
    return text


def neighbour(card, other, chance):
    """It asks about another name, number or thing, with another answer or with the same Yes."""
    prompt, answer = card
    changes = [
        (r"\b[0-9]+\b(?!::)", lambda number: str(int(number) + 1)),
        (r"(?<=[a-z] )[A-Z][a-z]{3,}", lambda name: name[:-1] + ("q" if name[-1] != "q" else "n")),
        (r"(?<=`)[a-z_]{4,}(?=`)", lambda name: f"other_{name}"),
        *((rf"\b{one}\b", lambda _, two=two: two) for one, two in OPPOSITES),
    ]
    fitting = [change for change in changes if re.search(change[0], prompt)]
    if not (fitting and answer):
        return card, card
    asks = _changed(prompt, *chance.choice(fitting), chance)
    if chance.random() < 0.5:
        return (prompt, "Yes"), (asks, "Yes")
    return card, (asks, f"Again:\n\n{other[1]}")


def edit(kind, card, other, chance):
    """The card before and after. A fix goes from the slip to the real card."""
    if kind == "neighbour":
        return neighbour(card, other, chance)
    change = {"typo": mistyped, "respelling": respelled, "rewording": reworded}[kind]
    prompt, answer = (change(side, chance) for side in card)
    if prompt == card[0] or (answer == card[1] and len(answer) > 8):
        return card, card  # with one side as it was, the lock's hashes would be enough
    return (prompt, answer), card


def measure(sources, rounds):
    """Counts by (kind of edit, outcome). Each round edits a third of the deck in one build."""
    cards, counts = real_cards(sources), Counter()
    for seed in range(rounds):
        chance = random.Random(seed)
        kinds = chance.choices(["typo", "respelling", "rewording", "neighbour", None], [1, 1, 1, 1, 4], k=len(cards))  # fmt: skip
        pairs = [
            edit(kind, card, chance.choice(cards), chance) if kind else (card, card)
            for kind, card in zip(kinds, cards, strict=True)
        ]
        with tempfile.TemporaryDirectory() as folder:
            before, after = (_keys(Path(folder), side) for side in zip(*pairs, strict=True))
        for kind, (old, new), was, now in zip(kinds, pairs, before, after, strict=True):
            if now not in before:
                outcome = "new"
            else:
                outcome = (
                    "kept" if now == was and (kind != "neighbour" or old == new) else "misattached"
                )
            if old != new or outcome != "kept":
                counts[kind, outcome] += 1
    return counts


def _keys(folder, cards):
    """Each card's key after a build with no earlier package at hand."""
    items = [{"front": prompt, "back": answer} for prompt, answer in cards]
    source, package = folder / "cards.json", folder / "cards.apkg"
    source.write_text(json.dumps(items, indent=1), encoding="utf-8")
    package.unlink(missing_ok=True)
    cca_decks.build(source, package)
    return list(read_package(package).notes)


if __name__ == "__main__":
    rounds, *sources = sys.argv[1:] or ["40"]
    for (kind, outcome), count in sorted(measure(sources or [None], int(rounds)).items(), key=str):
        print(kind, outcome, count)
