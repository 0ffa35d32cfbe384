"""Turn a found practice question into a card, moving what sorts it out of its stem."""

import re
from string import ascii_uppercase

from ...markup.blocks import as_paragraph
from ..collector import Collector
from ..meta import Meta
from ..placing import narrowed, words
from ..sheet.comments import apply_comments
from ..sheet.labels import unbold
from .page import Practice

_KEYED_LINE = re.compile(
    r"^[*_]*+(domain|task(?: statement)?|scenario)[*_]*+:[*_]*+ *+(.{1,80})$\n?", re.I | re.M
)
_LEAD = re.compile(r"\*\*([^*\n]{1,160})\*\*|[(\[]([^()\[\]\n]{1,160})[)\]]|([^\n?]{1,160})\n\n")


def add_practice(question: Practice, meta: Meta, out: Collector) -> None:
    line = question.start + 1
    prompt, meta = _without_keyed_lines(question.prompt, meta, out, line)
    prompt, meta = _without_lead(prompt.removeprefix("****").strip(), meta, out, line)
    letters, why = question.answer or (frozenset(), "")
    why, meta = _without_keyed_lines(why, meta, out, line)
    for name, value in question.sorting:
        meta = meta._replace(
            place=narrowed(meta.place, out.placer.of_label(name, value, meta.place))
        )
    meta = apply_comments(meta, question.comments, out.meta)
    if meta.skip:
        out.skipped = True
    elif question.problem:
        out.log.error(line, f"this question cannot be used: {question.problem}")
    elif question.answer is None:
        message = "no key was found for this question; put `**Answer:** B` under its options"
        out.log.error(line, f"{message}, or list it under a last heading, `## Answer key`")
    else:
        options = tuple(question.options)
        if options[-1].label not in (ascii_uppercase[len(options) - 1], str(len(options))):
            out.log.warn(line, "letters", "its options skip a letter; is one missing?")
        if not letters <= {option.label for option in options}:  # a key that letters "1." and "2."
            options = tuple(
                o._replace(label=x) for o, x in zip(options, ascii_uppercase, strict=False)
            )
        options = tuple(o._replace(correct=o.label in letters) for o in options)
        out.add(
            "question", line, meta, as_paragraph(unbold(prompt)), options=options, why=why.strip()
        )


def _without_keyed_lines(prompt: str, meta: Meta, out: Collector, line: int) -> tuple[str, Meta]:
    """Lines such as `**Domain:** 2` would give the answer's topic away on the front."""
    for found in _KEYED_LINE.finditer(prompt[:5000]):
        name, value = found[1].lower(), found[2].strip("*_ ")
        if name == "scenario":
            named = out.meta.with_scenario(meta, [value], line)
            if named.context != meta.context:
                continue
            meta = named
        else:
            place = out.placer.of_label(name, value, meta.place)
            is_prose = out.placer.gives_labels and not re.match(r"[0-9.]++(?:$| ?[:—–-] \D)", value)
            if place is None or is_prose:
                continue
            meta = meta._replace(place=narrowed(meta.place, place))
        prompt = prompt.replace(found[0], "", 1)
    return prompt, meta


def _without_lead(prompt: str, meta: Meta, out: Collector, line: int) -> tuple[str, Meta]:
    """A lead such as `(Task 1.2)` or `**Support agent: Tool Design.**` sorts the question."""
    lead = (
        None if out.placer.gives_labels else _LEAD.match(prompt)
    )  # only an exam has tasks to name
    if not lead or not (rest := prompt[lead.end() :].lstrip(":—– \n")):
        return prompt, meta
    text = (lead[1] or lead[2] or lead[3]).strip(". ")
    place = out.placer.of_heading(text, meta.place)
    if place is None:
        return prompt, meta
    meta = meta._replace(place=narrowed(meta.place, place._replace(guessed=False)))
    name, _, title = text.rpartition(": ")
    if words(title) in out.placer.domain_titles and not out.placer.of_heading(name, meta.place):
        return rest, out.meta.with_scenario(meta, [name], line) if name else meta
    only_sorts = words(text) in ("", "task", "ts", "task statement", *out.placer.domain_titles)
    return rest if only_sorts or words(text) in out.placer.task_titles else prompt, meta
