"""The keys that describe a card, and pass down from a file or a section to the cards in it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ...problems import Log, did_you_mean, quoted
from ..files.locate import SHEET_SUFFIXES
from ..files.text import lower_words
from ..files.tree import Map, Node, values_of
from ..keys import LETTERS, NUMERIC_BASES, TEXT
from ..vocabulary import FALSE, TRUE, Keys, classify, squash
from .placing import Place, PlaceError, Placer, narrowed, words

Roles = Mapping[str, Sequence[str]]

# A slip in one of these would change the answer, so it stops the build.
_DECISIVE = ("question", "options", "distractors", "answer", "index", "correct", "text")
_SETTINGS = frozenset(("covers", "tags", "reverse", "skip", "deck", "mock", "index_base"))
_DESCRIBING = _SETTINGS | {"domain", "task", "topic", "scenario", "context"}

# How a sheet, or a section of it, is to be read: see `MetaReader.declare`.
DECLARATIONS = ("prompts", "keys", "glossary")
PROMPTS = ("h1", "h2", "h3", "h4", "h5", "h6", "details", "bold", "numbered", "boxes", "terms")
MARKED = "marked"
ALLOW = "allow"  # lists the style rules that `check` leaves out, at the top of any file
LOST_CARDS = "lost-cards"  # allowed too, it lets an upgrade withdraw what is no longer read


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
    # What a sheet declares. None leaves it to the file's name or title; "" and False say "none".
    prompts: frozenset[str] = frozenset()  # of `PROMPTS`, which are prompts without asking
    marked: bool = False  # `keys: marked`: bold, a tick or `(B)` is the key
    key_file: str | None = None  # `keys: FILE`, from the sheet's folder
    glossary: bool | None = None


def texts(node: Node) -> list[str]:
    """The scalars of a value that may be one scalar, a list or a mapping."""
    return [item.strip() for item in values_of(node) if isinstance(item, str) and item.strip()]


def slug(text: str) -> str:
    return "-".join(lower_words(text))


def domain_tag(prefix: str, id: str) -> str:
    return f"{prefix}::d{id}" if id[0].isdigit() else f"{prefix}::{id}"


def sorted_tags(tags: Iterable[str]) -> tuple[str, ...]:
    """Anki takes tags that differ only in case to be one."""
    unique = {tag.lower(): tag for tag in tags}
    return tuple(unique[tag] for tag in sorted(unique))


class MetaReader:
    def __init__(self, placer: Placer, log: Log) -> None:
        self.placer, self.blueprint, self.log = placer, placer.blueprint, log
        # What the file's own `domains` and `scenarios` tables say that an id stands for.
        self.defined: dict[tuple[str, str], list[str]] = {}
        self.declared: list[str] = []  # each one met, such as "prompts: h2"; the guard sees edits

    def refine(self, meta: Meta, node: Map, roles: Roles) -> Meta:
        """What is passed down, with what this mapping's own keys say."""
        if "id" in roles:
            meta = meta._replace(id=self._id(node, roles["id"][0]))
        said = {role: self._values(node, role, roles[role]) for role in _DESCRIBING & roles.keys()}
        if not said:
            return meta

        def line(role: str) -> int:
            return node.lines[roles[role][0]] if role in roles else node.line

        meta = meta._replace(place=self._place(meta.place, said, line("task")))
        if scenario := said.get("scenario"):
            meta = self.with_scenario(meta, scenario, line("scenario"), said.get("context", ()))
        elif context := said.get("context"):
            meta = meta._replace(context="\n\n".join(context))
        for role in said.keys() & _SETTINGS:
            meta = self._with_setting(meta, role, said[role], node, roles[role][0])
        return meta

    def declare(self, meta: Meta, node: Map) -> Meta:
        """With the `DECLARATIONS` in front matter or a comment. Each replaces one further out."""
        self.note_allowed(node)
        for key in node:
            if (name := squash(key)) not in DECLARATIONS:
                continue
            values = _listed(node[key])
            self.declared += [f"{name}: {value.lower()}" for value in values or ["[]"]]
            if name == "glossary":
                meta = meta._replace(glossary=self.flag(node, key))
            elif name == "prompts":
                meta = meta._replace(prompts=self._prompts(values, node.lines[key]))
            else:
                meta = self._with_keys(meta, texts(node[key]), node.lines[key])
        return meta

    def note_allowed(self, node: Map) -> None:
        for key in node:
            if squash(key) == ALLOW:
                self.declared += [f"{ALLOW}: {rule}" for rule in _listed(node[key])]

    def _prompts(self, values: Sequence[str], line: int) -> frozenset[str]:
        kinds = frozenset(" ".join(values).lower().split())
        for kind in sorted(kinds.difference(PROMPTS))[:1]:
            self.log.error(line, f"`prompts` lists any of {', '.join(PROMPTS)}; not {quoted(kind)}")
        return kinds

    def _with_keys(self, meta: Meta, values: Sequence[str], line: int) -> Meta:
        files = [value for value in values if value.lower() != MARKED]
        if files[1:] or not all(file.lower().endswith(SHEET_SUFFIXES) for file in files):
            message = "`keys` is `marked`, a Markdown file such as `answers.md`, or `[]`"
            self.log.error(line, message)
            return meta
        if files:
            return meta._replace(marked=len(files) < len(values), key_file=files[0])
        return meta._replace(marked=True) if values else meta._replace(marked=False, key_file="")

    def _values(self, node: Map, role: str, keys: Sequence[str]) -> list[str]:
        found = [text for key in keys for text in texts(node[key])]
        return [text for id in found for text in self.defined.get((role, id), [id])]

    def _place(self, place: Place, said: Mapping[str, list[str]], line: int) -> Place:
        for topic in said.get("topic", ()):
            place = narrowed(place, self.placer.of_heading(topic, place))
        domains, tasks = said.get("domain", ()), said.get("task", ())
        try:
            return narrowed(place, self.placer.of_keys(domains, tasks, place))
        except PlaceError as error:
            self.log.error(line, str(error))
            return place

    def _with_setting(self, meta: Meta, role: str, values: list[str], node: Map, key: str) -> Meta:
        match role:
            case "covers":
                return meta._replace(covers=self._covers(values, node.lines[key]))
            case "tags":
                tags = values if isinstance(node[key], list) else ",".join(values).split(",")
                tags = [_levels(tag, space="-") for tag in tags]  # Anki splits tags at spaces
                return meta._replace(tags=(*meta.tags, *filter(None, tags)))
            case "reverse":
                return meta._replace(reverse=self.flag(node, key))
            case "skip":
                if not (skip := self.flag(node, key)):
                    self.declared.append("skip: false")
                return meta._replace(skip=skip)
            case "deck":
                return meta._replace(deck=_deck_name(node[key]) or meta.deck)
            case "mock":
                name = slug(" ".join(values))
                return meta._replace(mock="" if name in FALSE else name)
        base = "".join(values).lower()
        if base not in (*NUMERIC_BASES, LETTERS, TEXT):
            self.log.error(node.lines[key], "`index_base` is 0, 1, A or none")
        self.declared.append(f"index_base: {base}")
        return meta._replace(index_base=base)

    def with_scenario(
        self, meta: Meta, values: Sequence[str], line: int, context: Sequence[str] = ()
    ) -> Meta:
        """Each value is a scenario's number, id or name, or prose for the front."""
        known = self.blueprint.scenarios
        named, prose = [], []
        for value in values:
            if id := self._scenario_id(value):
                named.append((id, known[id]))
            elif value.isdigit():
                self.log.warn(line, "scenario", f"the blueprint has no scenario {quoted(value)}")
            elif _is_a_name(value):
                named.append((slug(value) or "other", value))
                if " " not in value and (hint := did_you_mean(value, known)):
                    self.log.warn(line, "scenario", f"unknown scenario {quoted(value)}{hint}")
            else:
                prose.append(value)
        scenarios = tuple(dict.fromkeys(named)) or meta.scenarios
        inherited = "" if named and meta.scenarios else meta.context
        own = "\n\n".join([*prose, *context])
        return meta._replace(scenarios=scenarios, context=own or inherited)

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


def _is_a_name(text: str) -> bool:
    return len(text) <= 60 and len(text.split()) <= 7 and bool(re.fullmatch(r"[\w &/-]+", text))


def _listed(node: Node) -> list[str]:
    return [part.strip() for text in texts(node) for part in text.split(",")]


def _levels(name: str, *, space: str) -> str:
    """A tag's or deck's name without empty levels, and with `space` between its words."""
    return "::".join(filter(None, (space.join(level.split()) for level in name.split("::"))))


def _deck_name(node: Node) -> str:
    """Other tools give a deck as a mapping with a name, or by a number, which names nothing."""
    if isinstance(node, Map):
        titles = classify("file", tuple(node)).roles.get("title")
        return _deck_name(node[titles[0]]) if titles else ""
    name = _levels(re.sub("[\0-\x1f]", " ", "::".join(texts(node))), space=" ")
    return "" if name.isdigit() else name
