"""An author who does just what an error says, and takes the lines from its text."""

import re
from pathlib import Path

import pytest

import cca_decks


def refusal(call, *args, **options):
    """The one error that stops a call."""
    with pytest.raises(cca_decks.CardError) as raised:
        call(*args, **options)
    (error,) = [problem for problem in raised.value.problems if problem.severity == "error"]
    return error


def told(read_deck):
    """The text of every warning and error, whether or not the call succeeds."""
    try:
        problems = read_deck().warnings
    except cca_decks.CardError as error:
        problems = error.problems
    return "\n".join(problem.message for problem in problems)


def keep(error):
    advice = error.message.partition("; to let it go")[0].partition("to keep it, put ")[2]
    if advice:
        _paste(Path(error.path), re.findall("`(.+?)`", advice))
    else:  # a reader's own error
        _paste(Path(error.path), re.findall("`((?:index_base|keys): .+?)`", error.message)[:1])


def let_go(error):
    _paste(Path(error.path), re.findall("`(.+?)`", error.message.partition("to let it go")[2]))


def _paste(path, lines):
    assert lines
    text = path.read_text("utf-8")
    if path.suffix == ".json":
        line = lines[0] if text.startswith("{") else lines[2]
        text = text[0] + line + text[1:]
    elif path.suffix == ".yaml":
        text = f"{lines[0]}\n---\n{text}"
    elif path.suffix != ".md":
        text = f"{lines[0]}\n{text}"
    else:
        text = text if text.startswith("---\n") else f"---\n---\n{text}"
        for line in lines:
            text = re.sub(rf"(?m)^{line.partition(':')[0]}:.*\n", "", text)
            text = text.replace("---\n", f"---\n{line}\n", 1)
    path.write_text(text, "utf-8")
