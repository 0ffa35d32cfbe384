"""The same distinct cards, in each tool's format."""

import csv
import json
import random
from itertools import islice

import markdown
import yaml

PER_FILE = 100
WORDS = """agent batch caller context coordinator error extraction field finding handoff history hook
loop message output policy prompt reply request result review rule schema scope server session
source summary tool turn checks drops holds keeps reads returns sends trims the a each every
before after without from into when only""".split()  # noqa: SIM905


def make_cards(count):
    """A prompt, and one to three sentences with some markup; every tenth has a code block."""
    chance = random.Random(count)

    def sentence():
        words = chance.choices(WORDS, k=chance.randint(8, 16))
        mark = chance.choice(["", "`", "**"])
        words[3] = f"{mark}{words[3]}{mark}"
        return " ".join(words).capitalize()

    cards = []
    for n in range(count):
        answer = " ".join(f"{sentence()}." for _ in range(chance.randint(1, 3)))
        if n % 10 == 0:
            answer += (
                f'\n\n```python\ndef step_{n}(reply):\n    return run(reply, "{n}", limit=3)\n```'
            )
        cards.append((f"{sentence()} in case{n}x?", answer))
    return cards


def _files(cards, per_file):
    remaining = iter(cards)
    return enumerate(iter(lambda: list(islice(remaining, per_file)), []))


def _dump(path, data):
    path.write_text(yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")


def as_markdown(cards, folder, per_file=PER_FILE):
    for n, part in _files(cards, per_file):
        sections = "".join(f"### {front}\n\n{back}\n\n" for front, back in part)
        (folder / f"{n:03}.md").write_text(f"# Task 1.{n % 7 + 1}\n\n{sections}", encoding="utf-8")


def as_yaml(cards, folder):
    for n, part in _files(cards, PER_FILE):
        items = [{"front": front, "back": back} for front, back in part]
        _dump(folder / f"{n:03}.yaml", {"task": f"1.{n % 7 + 1}", "cards": items})


def as_csv(cards, folder):
    for n, part in _files(cards, PER_FILE):
        with (folder / f"{n:03}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("front", "back"), *part])


def as_question_bank(cards, folder):
    """Unlike the other inputs: JSON, with ids, four options and a reason for each."""
    for n, part in _files(cards, PER_FILE):
        items = [
            {
                "id": f"q-{n}-{m}",
                "question": front,
                "options": [
                    {
                        "text": part[m - k][0][:60],
                        "correct": k == 0,
                        "why": part[m - k][1][:90].split("\n")[0],
                    }
                    for k in range(4)
                ],
                "explanation": back,
            }
            for m, (front, back) in enumerate(part)
        ]
        (folder / f"{n:03}.json").write_text(json.dumps(items, indent=2), encoding="utf-8")


def as_anki_yaml_tool(cards, folder):
    """It renders no Markdown, so it is given finished HTML."""
    html = markdown.Markdown(extensions=["fenced_code"]).convert
    template = {"name": "Card", "qfmt": "{{Front}}", "afmt": "{{FrontSide}}<hr id=answer>{{Back}}"}
    config = {"name": "Basic", "fields": ["Front", "Back"], "templates": [template]}
    data = [{"front": html(front), "back": html(back)} for front, back in cards]
    _dump(folder / "000.yaml", {"config": config, "data": data})
