"""Read question banks and flashcard lists, in the shapes that YAML and JSON files come in."""

import re
from collections.abc import Sequence

from ...markup.cloze import has_cloze, has_fenced_cloze
from ...model import Span
from ...problems import quoted
from ..collector import Collector
from ..files.tree import Map, Node, values_of
from ..place.meta import ALLOW, Meta, Roles, texts
from ..place.placing import Place, narrowed
from ..vocabulary import Keys, classify, squash
from .keys import Draft, add_questions
from .options import OptionReader
from .shapes import with_our_keys
from .unknown import Dropped, lists_of_options, rename, series_of_options, with_text

_SURE_STEMS = ("question", "stem", "front", "term", "questiontext", "cloze")
_ANSWERING = ("options", "distractors", "answer", "index")
TABLES = {"domains": "domain", "scenarios": "scenario"}
_SUFFIX = re.compile(r"\.[A-Za-z]\w{1,3}$")


def read_bank(
    documents: Sequence[Node], meta: Meta, out: Collector, *, infer_base: bool = True
) -> None:
    bank = _Bank(out)
    for document in documents:
        before = bank.items_seen
        described = bank.walk(document, meta, "", 1)
        if bank.items_seen == before and not _is_empty_bank(document):  # so it is a header
            meta = described
    add_questions(bank.drafts, out, infer_base=infer_base)


def _is_empty_bank(node: Node) -> bool:
    """What it says must not pass to the next document once its last item is deleted."""
    if not isinstance(node, Map):
        return False
    is_emptied = any(node[key] == [] for key in classify("file", tuple(node)).unknown)
    return is_emptied or _lists_cards(*node) or any(map(_is_empty_bank, node.values()))


def skip_at_top(documents: Sequence[Node]) -> str:
    """What `skip` says for the whole file, if anything."""
    top = documents[0] if documents else None
    if isinstance(top, list) and top and is_header(top[0]):
        top = top[0]
    said = top.items() if isinstance(top, Map) else ()
    return next((str(value).lower() for key, value in said if squash(key) == "skip"), "")


def read_items(items: Sequence[Map], out: Collector) -> None:
    bank = _Bank(out)
    for item in items:
        bank.item(item, Meta(Place()))
    add_questions(bank.drafts, out)


def has_items(node: Node) -> bool:
    if isinstance(node, Map) and is_answered(node):
        return True
    return isinstance(node, Map | list) and any(map(has_items, values_of(node)))


def is_answered(node: Map) -> bool:
    """Whether it is an item with all that a card needs."""
    roles = classify("card", tuple(node)).roles
    if not roles.keys().isdisjoint(_ANSWERING) and _is_item(node):
        return True
    prompt = str(node[roles["question"][0]]) if "question" in roles else ""
    return has_cloze(prompt) or has_fenced_cloze(prompt)


def _is_item(node: Node) -> bool:
    if not isinstance(node, Map):
        return False
    roles = classify("card", tuple(node)).roles
    answering = len(roles.keys() & _ANSWERING)
    if "question" not in roles:
        return answering > 1
    key = roles["question"][0]
    if answering:
        return not (isinstance(node[key], list) and _holds_items(node[key]))  # `preguntas: [{…}]`
    if not isinstance(stem := node[key], str) or _lists_cards(*node):
        return False
    return squash(key) in _SURE_STEMS or has_cloze(stem)


def is_header(entry: Node) -> bool:
    """A bare list has no top-level keys, so its first entry may hold its declarations."""
    return isinstance(entry, Map) and {*map(squash, entry)} <= {"skip", "indexbase", ALLOW}


def _lists_cards(*keys: str) -> bool:
    return "questions" in classify("file", keys).roles


class _Bank:
    def __init__(self, out: Collector) -> None:
        self.out, self.log = out, out.log
        self.dropped = Dropped(out.log)
        self.options = OptionReader(out.meta, self.dropped)
        self.drafts: list[Draft] = []
        self.items_seen = 0

    def walk(self, node: Node, meta: Meta, name: str, line: int) -> Meta:
        """Read the cards in `node`, found under the key `name`; return what it passes down."""
        if isinstance(node, list):
            listed = _lists_cards(name) or any(map(_is_item, node))
            if not name and node and is_header(node[0]):
                meta, node = self.walk(node[0], meta, name, line), node[1:]
            for entry in node:
                before = self.items_seen
                self.walk(entry, meta, name, line)
                if listed and self.items_seen == before and entry is not None:
                    self.stray(entry, meta, line)
        elif isinstance(node, Map) and _is_item(node):
            self.item(node, meta)
        elif isinstance(node, Map):
            return self.group(node, meta, name)
        return meta

    def stray(self, entry: Node, meta: Meta, line: int) -> None:
        """Something that sits among cards and is not one must not vanish."""
        if not isinstance(entry, Map):
            self.log.error(line, "each entry here needs keys, such as `question` and `answer`")
        elif not _lists_cards(*entry):
            self.item(entry, meta)

    def group(self, node: Map, meta: Meta, name: str) -> Meta:
        keys, is_top = classify("file", tuple(node)), name in ("", "meta")
        before, reported = self.items_seen, len(self.log.problems)
        tables = [key for key in node if squash(key) in TABLES and self.define(node[key], key)]
        for key in node:
            if squash(key) in ("meta", "metadata") and isinstance(header := node[key], Map):
                meta = self.group(header, meta, "meta")
        meta = self.out.meta.refine(meta, node, _describing(node, keys, name, tables))
        if is_top:
            self.out.meta.note_allowed(node)
        for key in node:
            self.out.spans.append(Span(node.lines[key], node.lines[key], "prose"))
        own_problems = len(self.log.problems)
        for key, value in node.items():
            if isinstance(value, Map | list):
                place = narrowed(meta.place, self.out.placer.of_heading(key, meta.place))
                self.walk(value, meta._replace(place=place), key, node.lines[key])
        if self.items_seen > before:
            slips = tuple(
                (key, meant, role)
                for key, meant, role in keys.misspelt
                if role not in ("questions", "title") and not _holds_items(node[key])
            )
            self.out.meta.check_spelling(node, keys._replace(misspelt=slips))
        elif not is_top:  # it describes no cards, so its keys are not ours to judge
            del self.log.problems[reported:own_problems]
        return meta

    def define(self, table: Node, name: str) -> bool:
        """Note what the ids in a file's own list of domains or scenarios stand for."""
        entries: list[tuple[Node, Node]] = []
        if isinstance(table, Map):
            entries = list(table.items())
        elif isinstance(table, list):
            entries = [(e.get("id", e.get("number")), e) for e in table if isinstance(e, Map)]
        role = TABLES[squash(name)]
        for id, entry in entries:
            said = texts(entry) if isinstance(entry, str) else []
            if isinstance(entry, Map):
                roles = classify("file", tuple(entry)).roles
                wanted = ("title",) if role == "domain" else ("title", "description", "context")
                keys = [key for part in wanted for key in roles.get(part, ())]
                said = [text for key in keys for text in texts(entry[key])]
            if isinstance(id, str) and said:
                self.out.meta.defined[role, id] = [id, *said] if role == "domain" else said
        return bool(entries)

    def item(self, node: Map, outer: Meta) -> None:
        self.items_seen += 1
        keys = classify("card", tuple(node))
        if (renamed := with_our_keys(node, keys)) is not node:
            node, keys = renamed, classify("card", tuple(renamed))
        roles, line = keys.roles, node.line
        meta = self.out.meta.refine(outer, node, roles)
        if meta.skip:
            self.out.skipped = True
            self.out.spans.append(Span(line, line, "skipped", "`skip: true`"))
            return
        if not self.out.meta.check_spelling(node, keys):
            return
        if "question" not in roles:
            hint = rename(with_text(node, keys), "question")
            return self.log.error(line, f"this item has no `question` or `front`{hint}")
        if keys.unknown:
            self.warn_of_dropped_parts(node, keys)
        prompt = self.prompt(node, keys)
        today = self.options.text(node, roles["today"][0]) if "today" in roles else ""
        if "options" in roles or "distractors" in roles:
            if draft := self.options.draft(node, keys, meta, prompt, today):
                self.drafts.append(draft)
        else:
            self.flashcard(node, keys, meta, prompt, today)

    def warn_of_dropped_parts(self, node: Map, keys: Keys) -> None:
        for key in keys.unknown:
            if has_items(node[key]):
                cure = "make it an item of a list, such as `questions:`"
                self.dropped.warn(node, key, f"this question made no card; {cure}")
        self.dropped.look_for(node, keys, "move it to `explanation`", "name its key `image`")

    def flashcard(self, node: Map, keys: Keys, meta: Meta, prompt: str, today: str) -> None:
        answer = self.options.joined(node, keys.roles.get("answer", ()))
        why = self.options.joined(node, keys.roles.get("explanation", ()))
        lists = lists_of_options(node, keys, answer) if keys.unknown else []
        if "index" in keys.roles or lists:
            hint = rename(lists or with_text(node, keys), "options")
            self.log.error(node.line, f"this item has a key but no options{hint}")
        elif has_cloze(prompt) or (not answer and has_fenced_cloze(prompt)):
            why = "\n\n".join(filter(None, (answer, why)))
            self.out.add("cloze", node.line, meta, prompt, why=why, today=today)
        elif "answer" not in keys.roles and (hint := rename(with_text(node, keys), "answer")):
            self.log.error(node.line, f"{quoted(prompt)} has no answer{hint}")
        else:
            self.out.add("fact", node.line, meta, prompt, answer, why=why, today=today)
        if keys.unknown[1:] and (series := series_of_options(node, keys, answer)):
            cure = (
                f"if {quoted(series[0])} and the like are options, name them `option_1` and so on"
            )
            self.dropped.warn(node, series[0], f"this is read as a fact; {cure}")

    def prompt(self, node: Map, keys: Keys) -> str:
        stem, *others = keys.roles["question"]
        parts = [self.options.text(node, stem)]
        for key in others:
            message = f"`{key}` is not shown, as `{stem}` is the prompt"
            self.log.warn(node.lines[key], "stem", message)
        for key in keys.roles.get("code", ()):
            if isinstance(code := node[key], str) and code.strip():
                parts.append(code if code.startswith("```") else _fenced(code))
        for key in keys.roles.get("image", ()):
            targets = texts(node[key])
            if all("/" in target or _SUFFIX.search(target) for target in targets):
                parts += [f"![](<{target}>)" for target in targets]
            else:  # such as a figure's number, or a diagram's code
                message = f"`{key}` names no file, so it is on no card; rename it `_{key}_note`"
                self.log.warn(node.lines[key], "image", message)
        return "\n\n".join(parts).strip() if parts[0] else ""


def _fenced(code: str) -> str:
    longest = max(re.findall("`{2,}", code), key=len, default="``")
    return f"{longest}`\n{code.rstrip()}\n{longest}`"


def _describing(group: Map, keys: Keys, name: str, tables: Sequence[str]) -> Roles:
    """The keys that describe the cards in a group, which was found under the key `name`."""
    roles = {
        role: [key for key in written if key not in tables and not _holds_items(group[key])]
        for role, written in keys.roles.items()
    }
    titles = roles.get("title", [])
    roles["topic"] = titles + roles.get("topic", [])
    if role := TABLES.get(squash(name)):  # one of a list of domains or scenarios
        said = titles + roles.get("description", [])
        ids = [key for key in group if squash(key) in ("id", "number")]
        roles[role] = roles.get(role, []) + (ids + said if role == "domain" else said or ids)
    if squash(name) == "deck":  # `deck: {name: …, cards: …}`
        roles["deck"] = titles[:1]
    elif any(isinstance(group[key], Map) for key in keys.roles.get("deck", ())):
        roles["deck"] = [*keys.roles["deck"]]
    return {role: written for role, written in roles.items() if written}


def _holds_items(node: Node) -> bool:
    return any(isinstance(entry, Map | list) for entry in values_of(node))
