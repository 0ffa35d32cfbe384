"""Read one bank item's options and reasons, in any of their forms."""

import re
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_uppercase

from ...markup.blocks import as_paragraph
from ...model import Option
from ...problems import quoted
from ..collector import MAX_OPTIONS
from ..files.tree import Map, Node, values_of
from ..keys import key_text, readings
from ..place.meta import Meta, MetaReader, Roles, texts
from ..vocabulary import FALSE, TRUE, Keys, classify, squash
from .keys import Draft, Key
from .unknown import Dropped, rename, with_text

_LABEL = re.compile(r"(?:option[ _-]?)?\(?([A-Za-z]|[0-9]{1,2})[.):]?", re.IGNORECASE)
_PREFIX = re.compile(r"\(?([A-Za-z])[.):]\s+")

_Reason = tuple[str, str]  # what it is listed under, and its text


class _BadItemError(Exception):
    """With a line and a message, unless its cause is in the log already."""


def as_markdown(text: str) -> str:
    text = text.strip()
    return text if "\n" in text else as_paragraph(text)


class OptionReader:
    def __init__(self, meta: MetaReader, dropped: Dropped) -> None:
        self.meta, self.log, self.dropped = meta, meta.log, dropped

    def text(self, node: Map, key: str) -> str:
        """A value as Markdown; a list of several becomes bullets."""
        value = node[key]
        if isinstance(value, str):
            return as_markdown(value)
        if isinstance(value, Map) or not all(isinstance(entry, str) for entry in value or ()):
            message = f"`{key}` must be text; quote it if it has `: ` or `{{`"
            self.log.error(node.lines[key], message)
            return "?"
        entries = [as_markdown(text) for text in texts(value)]
        if len(entries) == 1:
            return entries[0]
        return "\n".join("- " + entry.replace("\n", "\n  ") for entry in entries)

    def joined(self, node: Map, keys: Sequence[str]) -> str:
        return "\n\n".join([text for key in keys if (text := self.text(node, key))])

    def draft(self, node: Map, named: Keys, meta: Meta, prompt: str, today: str) -> Draft | None:
        roles = named.roles
        try:
            options, ids, keys = self._options_and_keys(node, roles)
            if not (keys or any(option.correct for option in options)):
                cure = _how_to_give_a_key(node, named, options, ids)
                raise _BadItemError(node.line, f"no option is marked correct{cure}")
            why, reasons = self._reasons(node, roles, ids)
        except _BadItemError as error:
            if error.args:
                self.log.error(*error.args)
            return None
        why += _attach_reasons(reasons, options, ids)
        select = "".join(texts(node[roles["select"][0]])) if "select" in roles else ""
        explanation = "\n\n".join(filter(None, why))
        return Draft(node.line, meta, prompt, options, ids, keys, select, explanation, today)

    def _reasons(self, node: Map, roles: Roles, ids: list[str]) -> tuple[list[str], list[_Reason]]:
        """The explanations of the whole question, and those that may belong to one option."""
        by_option = [*roles.get("why_not", ())]
        if "options" in roles:  # beside them, `distractors` can only be reasons
            by_option += [key for key in roles.get("distractors", ()) if isinstance(node[key], Map)]
        whole: list[str] = []
        reasons: list[_Reason] = []
        for key in (*roles.get("explanation", ()), *by_option):
            one_each = key in by_option or squash(key) == "explanations"
            if isinstance(value := node[key], Map):
                reasons += _by_name(value)
            elif one_each and isinstance(value, list) and len(texts(value)) == len(ids):
                reasons += zip(ids, texts(value), strict=True)
            else:
                whole.append(self.text(node, key))
        return whole, reasons

    def _options_and_keys(
        self, node: Map, roles: Roles
    ) -> tuple[list[Option], list[str], list[Key]]:
        key_names = [*roles.get("answer", ()), *roles.get("index", ())]
        if "options" in roles:
            # Beside `options`, `answers` is the key.
            name, *others = roles["options"]
            options, ids = self._options(node[name], node.lines[name])
            key_names += others
        elif "answer" in roles:
            name, wrong = key_names.pop(0), roles["distractors"][0]
            right = _as_list(node[name])
            options, ids = self._options(right + _as_list(node[wrong]), node.lines[wrong])
            options = [o._replace(correct=n < len(right)) for n, o in enumerate(options)]
        else:
            raise _BadItemError(node.line, "this item has distractors but no `answer`")
        keys = []
        for name in key_names:
            values = _as_list(node[name])
            if not all(isinstance(value, str) for value in values):
                raise _BadItemError(node.lines[name], f"`{name}` is a letter or an option's text")
            if said := texts(values):
                keys.append(Key(name, node.lines[name], said, name in roles.get("index", ())))
        return options, ids, keys

    def _options(self, node: Node, line: int) -> tuple[list[Option], list[str]]:
        """The options in the order of their letters, and the id that a key may call each by."""
        entries = [*node.items()] if isinstance(node, Map) else [("", e) for e in _as_list(node)]
        if not 2 <= len(entries) <= MAX_OPTIONS:
            message = f"a question lists 2 to {MAX_OPTIONS} options; this one has {len(entries)}"
            raise _BadItemError(line, message)
        options = _without_prefixes([self._option(id, entry, line) for id, entry in entries])
        ids = [_label(option.label) for option in options]
        if not all(ids):
            ids = list(ascii_uppercase[: len(options)])
        if len({id.lower() for id in ids}) < len(ids):
            raise _BadItemError(line, "two options have the same letter or id; give each its own")
        if not all(map(_LABEL.fullmatch, ids)):  # such as `opt-x7`, which no learner should see
            return _labelled(options, ascii_uppercase), ids
        options = sorted(_labelled(options, ids), key=lambda option: option.label.zfill(2))
        return options, [option.label for option in options]

    def _option(self, id: str, node: Node, line: int) -> Option:
        if isinstance(node, list):
            raise _BadItemError(line, "an option is text; quote one that starts with `[`")
        if not isinstance(node, Map):
            return Option(id, as_markdown(node or ""))
        keys = classify("option", tuple(node))
        roles = keys.roles
        if not self.meta.check_spelling(node, keys):
            raise _BadItemError
        if len(node) == 1 and "correct" in roles:  # `- correct: its text`
            text = self.text(node, roles["correct"][0])
            if text.lower() not in TRUE | FALSE:  # or it is a flag that lost its option
                return Option(id, text, correct=True)
        if "text" not in roles:
            cure = f"; if {quoted(next(iter(node), ''))} starts it, quote it"
            cure = cure if len(node) < 2 else rename(with_text(node, keys), "text")
            raise _BadItemError(node.line, f"this option has no `text`{cure}")
        if keys.unknown:
            self.dropped.look_for(node, keys, "move it to `why`", "put it in the text, as `![](…)`")
        labels = [key for key in roles["text"][1:] if squash(key) == "label"]
        for key in (*labels, *roles.get("id", ())):
            id = "".join(texts(node[key])) or id
        flags = {self.meta.flag(node, key) for key in roles.get("correct", ())}
        if len(flags) > 1:
            raise _BadItemError(node.line, "this option is marked both correct and wrong")
        why = self.joined(node, roles.get("why", ()))
        return Option(id, self.text(node, roles["text"][0]), True in flags, why)


def _as_list(node: Node) -> list[Node]:
    if node is None:
        return []
    return node if isinstance(node, list) else [node]


@lru_cache(maxsize=256)  # a file has few: its letters
def _label(id: str) -> str:
    label = _LABEL.fullmatch(id.strip())
    return label[1].upper() if label else id.strip()


def _labelled(options: list[Option], labels: Sequence[str]) -> list[Option]:
    return [Option(label, *option[1:]) for option, label in zip(options, labels, strict=False)]


def _how_to_give_a_key(node: Map, named: Keys, options: list[Option], ids: list[str]) -> str:
    """It may be there, under a name that we do not know."""
    said = [option.text for option in options]
    keys = [key for key in with_text(node, named) if any(readings(texts(node[key]), ids, said))]
    listed = (entry for key in named.roles.get("options", ()) for entry in values_of(node[key]))
    flags = {
        key
        for entry in listed
        if isinstance(entry, Map)
        for key in classify("option", tuple(entry)).unknown
        if str(entry[key]).lower() in TRUE
    }
    plain = "; give its letter as the `answer`, or remove the question"
    return rename(sorted(flags), "correct") or rename(keys, "answer") or plain


def _without_prefixes(options: list[Option]) -> list[Option]:
    """Options written "A) text" get their letters from the card, which may shuffle them."""
    found = [prefix for option in options if (prefix := _PREFIX.match(option.text))]
    if sorted(prefix[1].upper() for prefix in found) != list(ascii_uppercase[: len(options)]):
        return options
    return [
        option._replace(label=option.label or at[1], text=as_markdown(option.text[at.end() :]))
        for option, at in zip(options, found, strict=True)
    ]


def _attach_reasons(reasons: list[_Reason], options: list[Option], ids: list[str]) -> list[str]:
    """Give each reason to the option that it names, and return those that name none."""
    names = {key_text(option.text): n for n, option in enumerate(options)} if reasons else {}
    names |= {id.lower(): n for n, id in enumerate(ids)}
    others = []
    for name, reason in reasons:
        at = names.get(_label(name).lower(), names.get(key_text(name)))
        if at is not None:
            both = f"{options[at].why}\n\n{as_markdown(reason)}"
            options[at] = options[at]._replace(why=both.strip())
        elif squash(name) in ("correct", "summary", "overall", "why", "text"):
            others.append(as_markdown(reason))
        else:
            others.append(f"**{name}:** {reason.strip()}")
    return others


def _by_name(reasons: Map) -> list[_Reason]:
    for name, value in reasons.items():
        if any(isinstance(entry, Map) for entry in _as_list(value)):
            message = f"`{name}` must be text; list reasons by letter, as in `why_not: {{B: …}}`"
            raise _BadItemError(reasons.lines[name], message)
    return [(name, text) for name, value in reasons.items() for text in texts(value)]
