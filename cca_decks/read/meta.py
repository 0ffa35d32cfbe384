"""The keys that describe a card, and pass down from a file or a section to the cards in it."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..problems import Log, did_you_mean, quoted
from .placing import Place, PlaceError, Placer, narrowed, words
from .tree import Map, Node
from .vocabulary import FALSE, TRUE, Keys, squash

Roles = Mapping[str, Sequence[str]]

# A slip in one of these would change the answer, so it stops the build.
_DECISIVE = ("question", "options", "distractors", "answer", "index", "correct", "text")
_DESCRIBING = frozenset(
    ("domain", "task", "topic", "scenario", "context", "covers", "tags", "reverse", "skip",
     "index_base", "mock", "deck")
)  # fmt: skip


class Meta(NamedTuple):
    place: Place
    id: str = ""
    covers: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    scenarios: tuple[tuple[str, str], ...] = ()  # id and title
    context: str = ""
    reverse: bool = False
    skip: bool = False
    index_base: str = ""
    mock: str = ""
    deck: str = ""


def texts(node: Node) -> list[str]:
    """The scalars of a value that may be one scalar, a list or a mapping."""
    items = node.values() if isinstance(node, Map) else node if isinstance(node, list) else [node]
    return [item.strip() for item in items if isinstance(item, str) and item.strip()]


def slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", text.lower()))


class MetaReader:
    def __init__(self, placer: Placer, log: Log) -> None:
        self.placer, self.blueprint, self.log = placer, placer.blueprint, log
        # What the file's own `domains` and `scenarios` tables say that an id stands for.
        self.defined: dict[tuple[str, str], list[str]] = {}

    def refine(self, outer: Meta, node: Map, roles: Roles) -> Meta:
        meta = outer
        if "id" in roles:
            meta = Meta(outer.place, self._id(node, roles["id"][0]), *outer[2:])
        if _DESCRIBING.isdisjoint(roles):
            return meta

        def values(role: str) -> list[str]:
            found = [text for key in roles.get(role, ()) for text in texts(node[key])]
            return [text for id in found for text in self.defined.get((role, id), [id])]

        def line(role: str) -> int:
            return node.lines[roles[role][0]] if role in roles else node.line

        place = meta.place
        for topic in values("topic"):
            place = narrowed(place, self.placer.of_heading(topic, place))
        try:
            place = narrowed(place, self.placer.of_keys(values("domain"), values("task"), place))
        except PlaceError as error:
            self.log.error(line("task"), str(error))
        meta = meta._replace(place=place)
        if scenario := values("scenario") + values("context"):
            meta = self.with_scenario(meta, scenario, line("scenario"))
        if "covers" in roles:
            meta = meta._replace(covers=self._covers(values("covers"), line("covers")))
        if "tags" in roles:
            listed = isinstance(node[roles["tags"][0]], list)
            tags = values("tags") if listed else ",".join(values("tags")).split(",")
            meta = meta._replace(tags=(*meta.tags, *filter(None, map(_tag, tags))))
        if "reverse" in roles:
            meta = meta._replace(reverse=self.flag(node, roles["reverse"][0]))
        if "skip" in roles:
            meta = meta._replace(skip=self.flag(node, roles["skip"][0]))
        if "deck" in roles:
            meta = meta._replace(deck=_deck_name("::".join(values("deck"))))
        if "mock" in roles:
            name = slug(" ".join(values("mock")))
            meta = meta._replace(mock="" if name in FALSE else name)
        if "index_base" in roles:
            meta = meta._replace(index_base="".join(values("index_base")).lower())
            if meta.index_base not in ("0", "1", "none"):
                self.log.error(line("index_base"), "`index_base` is 0, 1 or none")
        return meta

    def with_scenario(self, meta: Meta, values: Sequence[str], line: int) -> Meta:
        """Each value is a scenario's number, id or name, or prose for the front."""
        known = self.blueprint.scenarios
        named, prose = [], []
        for value in values:
            if id := self._scenario_id(value):
                named.append((id, known[id]))
            elif value.isdigit():
                self.log.warn(line, "scenario", f"the blueprint has no scenario {quoted(value)}")
            elif len(value) <= 60 and len(value.split()) <= 7 and re.fullmatch(r"[\w &/-]+", value):
                named.append((slug(value) or "other", value))
                if " " not in value and (hint := did_you_mean(value, known)):
                    self.log.warn(line, "scenario", f"unknown scenario {quoted(value)}{hint}")
            else:
                prose.append(value)
        scenarios = tuple(dict.fromkeys(named)) or meta.scenarios
        inherited = "" if named and meta.scenarios else meta.context
        return meta._replace(scenarios=scenarios, context="\n\n".join(prose) or inherited)

    def flag(self, node: Map, key: str) -> bool:
        value = node[key]
        word = value.strip().lower() if isinstance(value, str) else None
        if word not in TRUE and word not in FALSE and value is not None:
            self.log.error(node.lines[key], f"`{key}` is true or false")
        return word in TRUE

    def check_spelling(self, node: Map, keys: Keys) -> bool:
        """Report near misses of our keys, and return whether the card can still be trusted."""
        for key, meant, role in keys.misspelt:
            message = f"unknown key {quoted(key)}; did you mean {meant!r}?"
            if role in _DECISIVE:
                self.log.error(node.lines[key], message)
            else:
                self.log.warn(node.lines[key], f"key {key}", message)
        for written in keys.roles.values():
            if len(written) > 1 and len(set(map(squash, written))) < len(written):
                self.log.error(node.lines[written[-1]], f"the key {written[0]!r} is given twice")
        return not any(role in _DECISIVE for _, _, role in keys.misspelt)

    def _id(self, node: Map, key: str) -> str:
        value = node[key]
        if value is not None and not isinstance(value, str):
            self.log.error(node.lines[key], f"`{key}` is one word or number, such as `mcp-scope`")
        return " ".join(value.split()) if isinstance(value, str) else ""

    def _covers(self, values: Sequence[str], line: int) -> tuple[str, ...]:
        ids = [id for value in values for id in value.replace(",", " ").split()]
        for id in ids:
            if id not in self.blueprint.objectives:
                self.log.warn(line, "objective", f"the blueprint has no objective {quoted(id)}")
        return tuple(ids)

    def _scenario_id(self, value: str) -> str:
        known = self.blueprint.scenarios
        if value in known:
            return value
        if number := re.fullmatch(r"(?:scenario|s)?[ _-]*([0-9]{1,3})", value, re.IGNORECASE):
            return dict(enumerate(known, 1)).get(int(number[1]), "")
        given = words(value).removeprefix("scenario ")
        found = [
            id
            for id, title in known.items()
            if given in (words(id), words(title)) or (" " in given and given in words(title))
        ]
        return found[0] if len(found) == 1 else ""


def _tag(text: str) -> str:
    """Anki splits tags at spaces."""
    return "::".join(filter(None, ("-".join(part.split()) for part in text.split("::"))))


def _deck_name(text: str) -> str:
    parts = (" ".join(part.split()) for part in re.sub("[\0-\x1f]", " ", text).split("::"))
    return "::".join(filter(None, parts))
