"""YAML and JSON as one kind of tree: every scalar is text, and every mapping knows its lines."""

import json
import re
from dataclasses import dataclass
from typing import Any

import yaml

from .text import tidy

MAX_NESTING = 64
MAX_ALIAS_TEXT = 20_000_000  # characters that a file's aliases may stand for
_NODE_COST = 20  # so that aliases of many tiny nodes count too


class Map(dict[str, "Node"]):
    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]  # of each key


Node = str | Map | list["Node"] | None


class TreeError(ValueError):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


_TOO_DEEP = f"this nests more than {MAX_NESTING} levels deep, which is the limit"
_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_TITLE = re.compile(r"\s*+(?>(?:[^\W\d][^:\n{\[]*+\n\s*+)+)(?=[-#{\[]|[\w\"']++[^:\n]*+:)")
_CUT = re.compile(r" #[^\s#]|,[0-9]{3}\b")
_JSON_TOKEN = re.compile(r'"(?>(?:[^"\\]++|\\.)*)"?(\s*+:)?|[{}\[\]]', re.DOTALL)


def new_map(line: int) -> Map:
    mapping = Map()
    mapping.line, mapping.lines = line, {}
    return mapping


def without_title(text: str) -> str:
    """Blank a line of prose above the data, which neither format allows."""
    title = _TITLE.match(text)
    return "\n" * title[0].count("\n") + text[title.end() :] if title else text


@dataclass(slots=True)
class _Open:
    """A mapping or list whose end has not come yet."""

    node: Map | list[Node]
    anchor: str | None = None
    size_before: int = 0
    key: str | None = None
    height: int = 1  # levels, with those that aliases bring


def parse_yaml(text: str, first: int = 1) -> list[Node]:
    """Each document. Built from the C parser's events, as its composer crashes on deep nesting."""
    try:
        return _documents(text, first)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if mark and "nesting depth" in str(error.problem):  # libyaml's own limit came first
            raise TreeError(first + mark.line, _TOO_DEEP) from None
        unfinished = re.search("end of|expected ':'|expected ','", error.problem or "")
        if error.context_mark and unfinished:
            mark = error.context_mark
        cure = "check the indentation (spaces, not tabs), and quote text that has `: ` in it"
        cure += " or starts with a symbol"
        line = first + (mark.line if mark else 0)
        raise TreeError(line, f"not valid YAML: {error.problem}; {cure}") from None
    except yaml.reader.ReaderError as error:
        line = first + text.encode().count(b"\n", 0, error.position)
        raise TreeError(line, "this line holds a control character; remove it") from None


def _documents(source: str, first: int) -> list[Node]:
    parser: Any = yaml.CBaseLoader(source)
    lines = source.split("\n") if _CUT.search(source) else []
    documents: list[Node] = []
    top = _Open(documents)
    stack: list[_Open] = []
    anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and height
    size = aliased = 0
    value: Node
    for event in iter(parser.get_event, None):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            value = text = event.value
            size += len(text) + _NODE_COST
            if event.style == '"':
                value = tidy(text)  # escapes can hide anything
            elif not event.style and text in _NULLS and not _wants_key(top):
                value = None
            if event.tag or (lines and not event.style):
                _refuse_if_cut(event, lines, first)
            if event.anchor:
                anchors[event.anchor] = value, len(text) + _NODE_COST, 0
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            line = first + event.start_mark.line
            if len(stack) >= MAX_NESTING:
                raise TreeError(line, _TOO_DEEP)
            stack.append(top)
            top = _Open(new_map(line) if kind is yaml.MappingStartEvent else [], event.anchor, size)
            size += _NODE_COST
            continue
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            value = top.node
            if type(value) is Map and "<<" in value:
                _merge(value)
            if top.anchor:
                anchors[top.anchor] = value, size - top.size_before, top.height
            height, top = top.height, stack.pop()
            top.height = max(top.height, height + 1)
        elif kind is yaml.AliasEvent:
            line = first + event.start_mark.line
            if event.anchor not in anchors:
                raise TreeError(
                    line, f"no anchor &{event.anchor} ends above; if it is text, quote it"
                )
            value, cost, height = anchors[event.anchor]
            top.height = max(top.height, height + 1)
            if len(stack) + height > MAX_NESTING:
                raise TreeError(line, _TOO_DEEP)
            size, aliased = size + cost, aliased + cost
            if aliased > MAX_ALIAS_TEXT:
                raise TreeError(
                    line, f"aliases expand past the limit of {MAX_ALIAS_TEXT:,} characters"
                )
        else:
            continue

        parent = top.node
        if not isinstance(parent, Map):
            parent.append(value)
        elif top.key is None:
            top.key = _add_key(parent, value, first + event.start_mark.line)
        else:
            parent[top.key], top.key = value, None
    return documents


def _refuse_if_cut(scalar: Any, lines: list[str], first: int) -> None:
    """Three ways in which YAML, quite validly, drops a part of unquoted text."""
    end = scalar.end_mark
    if scalar.tag and scalar.tag[0] == "!":
        raise TreeError(first + end.line, "YAML drops a word that starts with `!`; quote this text")
    cut = _CUT.match(lines[end.line], end.column) if end.line < len(lines) else None
    if cut and cut[0][0] == "," and scalar.value[-1:].isdigit() and ", " in cut.string:
        raise TreeError(first + end.line, "YAML splits this number at its comma; quote it")
    if cut and cut[0][0] == " " and not re.fullmatch(r"\w?|[0-9.]+|true|false", scalar.value):
        cure = "quote the text, or put a space after the `#` if it is a comment"
        raise TreeError(first + end.line, f"YAML drops all from ` #` on; {cure}")


def _wants_key(top: _Open) -> bool:
    return top.key is None and isinstance(top.node, Map)


def _add_key(mapping: Map, key: Node, line: int) -> str:
    if not isinstance(key, str):
        raise TreeError(line, "a key must be text; quote text that starts with `{` or `[`")
    if key in mapping.lines:
        raise TreeError(line, f"the key {key[:60]!r} is already on line {mapping.lines[key]}")
    mapping.lines[key] = line
    return key


def _merge(mapping: Map) -> None:
    merged, line = mapping.pop("<<"), mapping.lines.pop("<<")
    for other in merged if isinstance(merged, list) else [merged]:
        if not isinstance(other, Map):
            raise TreeError(line, "`<<` merges a mapping, or a list of mappings")
        for key, value in other.items():
            mapping.setdefault(key, value)
            mapping.lines.setdefault(key, other.lines[key])


def parse_json(text: str) -> list[Node]:
    if not text.strip():
        return []
    lines = iter(_object_lines(text))

    def to_map(pairs: list[tuple[str, Any]]) -> Map:
        start, *key_lines = next(lines)
        mapping = new_map(start)
        for (key, value), line in zip(pairs, key_lines, strict=True):
            mapping[_add_key(mapping, key, line)] = _as_node(value)
        return mapping

    try:
        top = json.loads(
            text, object_pairs_hook=to_map, parse_int=str, parse_float=str, parse_constant=str
        )
    except json.JSONDecodeError as error:
        raise TreeError(
            error.lineno, f"not valid JSON: {error.msg}, column {error.colno}"
        ) from None
    return [_as_node(top)]


def _as_node(value: Any) -> Node:
    if isinstance(value, list):
        return [_as_node(item) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    return tidy(value) if isinstance(value, str) else value


def _object_lines(text: str) -> list[list[int]]:
    """The line of each object and of its keys, in the order in which the objects close."""
    closed = []
    stack: list[list[int]] = [[]]
    line, done = 1, 0
    for token in _JSON_TOKEN.finditer(text):
        line += text.count("\n", done, token.start())
        done = token.start()
        if token[1]:
            stack[-1].append(line)
        elif text[done] in "{[":
            stack.append([line])
            if len(stack) > MAX_NESTING + 1:
                raise TreeError(line, _TOO_DEEP)
        elif text[done] in "]}" and len(stack) > 1:
            lines = stack.pop()
            if text[done] == "}":
                closed.append(lines)
    return closed
