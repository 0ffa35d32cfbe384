"""A sheet's front matter."""

import re

from ...model import Span
from ..collector import Collector
from ..files.parsing import parse_yaml
from ..files.tree import Map
from ..place.meta import DECLARATIONS, Meta
from ..syntax.labels import LABEL
from ..vocabulary import classify

_FRONT_MATTER = re.compile(
    r"\s*+(?P<title>[^\n-][^\n]*+\n\s*+)?^--- *+\n"
    r"(?P<yaml>(?>(?:#[^\n]*+\n| *+\n)*)(?P<first>[\w\"'-][\w\"' -]{0,40}+:[ \n]).*?)"
    r"^(?:---|\.\.\.) *+$",
    re.MULTILINE | re.DOTALL,
)


def take_front_matter(text: str, meta: Meta, out: Collector) -> tuple[str, Meta, Map | None]:
    """The text with its front matter blanked, what that says of the cards, and its keys."""
    found, reader = _FRONT_MATTER.match(text), out.meta
    if not found:
        return text, _with_deck_name(text, meta) if reader.placer.gives_labels else meta, None
    if _is_between_rules(found):
        return text, meta, None
    start = found.start("yaml")
    log = reader.log if "question:" in found["yaml"] else None  # to warn of a prompt cut short
    node, *_ = parse_yaml(found["yaml"], text.count("\n", 0, start) + 1, log)
    if not isinstance(node, Map):
        return text, meta, None
    keys = classify("file", tuple(node))
    slips = tuple(slip for slip in keys.misspelt if slip[2] != "questions")
    reader.check_spelling(node, keys._replace(misspelt=slips))
    titles = keys.roles.get("title", ())
    meta = reader.refine(meta, node, {**keys.roles, "topic": titles + keys.roles.get("topic", ())})
    if any("glossary" in str(node[key]).lower() for key in titles):
        meta = meta._replace(glossary=True)
    meta = reader.declare(meta, node)
    opening = text.rindex("---", 0, start)
    question, rest = node.get("question"), text[found.end() :]
    heading = f"###### Q: {question.strip()}" if isinstance(question, str) and rest.strip() else ""
    blank = "\n" * (text.count("\n", opening, found.end()) - heading.count("\n"))
    if not heading:
        top = text.count("\n", 0, opening) + 1
        out.spans.append(Span(top, top + len(blank), "prose", "front matter"))
    return text[:opening] + heading + blank + rest, meta, node


def _is_between_rules(found: re.Match[str]) -> bool:
    """A card may be. So may prose, if it is under a title or has a heading in it."""
    first, lines = found["first"].split(":")[0], found["yaml"].split("\n")
    is_card = first != "question" or re.search(r"(?im)^(?:a|answer|\W*b)\W", found["yaml"])
    if LABEL.match(found["first"]) and is_card:
        return True
    doubtful = found["title"] or any(x.startswith(("##", "Q:")) or "{{c" in x for x in lines)
    return bool(doubtful) and not (
        first.lower() in DECLARATIONS or classify("file", (first,)).roles
    )


def read_front_matter_cards(front_matter: Map, meta: Meta, out: Collector) -> None:
    """A quiz page may keep its bank there. Its faults are errors only if it alone makes cards."""
    has_own, reported = bool(out.cards), len(out.log.problems)
    for listed in front_matter.values():
        items = [one for one in listed if isinstance(one, Map)] if isinstance(listed, list) else []
        if items:
            from ..bank.reader import is_answered, read_bank

            if any(map(is_answered, items)):
                read_bank([listed], meta, out)
    if has_own or not out.cards:
        out.log.soften(reported)


def _with_deck_name(text: str, meta: Meta) -> Meta:
    """hashcards' front matter is TOML, and has one key."""
    found = re.match(r"""---\n(?:\w.*\n)*?name *= *(["'])(.+)\1""", text)
    return meta._replace(deck=" ".join(found[2].split())) if found else meta
