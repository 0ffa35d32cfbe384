"""Where a declaration such as `skip: false` goes in each kind of file, and how it is written."""

import re
from pathlib import Path

from .locate import is_sheet, is_table

_FRONT_MATTER = r"(?s)\s*+---\n(?![QA]:)([\w-]++:.*?\n)---\n"


def how_to_declare(declaration: str, path: Path) -> str:
    """The line to paste, and its place."""
    if is_sheet(path):
        return f"`{declaration}` in the file's front matter"
    if is_table(path):
        return f"`{_in_table(declaration)}` on a line above the first row"
    if path.suffix.lower() == ".json":
        entry = _in_json(declaration)
        return f"`{entry},` after the file's first `{{` (in a bare list, `{{{entry}}},` after `[`)"
    return f"`{declaration}` at the top of the file, over a line `---`"


def with_declaration(text: str, declaration: str, path: Path) -> str:
    """The text as it is once its author has followed `how_to_declare`."""
    if is_table(path):
        settings = re.match(r"(?:#\w[\w ]*+:.*\n)*", text)
        at = settings.end() if settings else 0
        return f"{text[:at]}{_in_table(declaration)}\n{text[at:]}"
    if path.suffix.lower() == ".json":
        entry = _in_json(declaration)
        if text.lstrip().startswith("["):
            return text.replace("[", f"[{{{entry}}},", 1)
        return text.replace("{", f"{{{entry},", 1)
    found = re.match(_FRONT_MATTER, text)
    if not (found and is_sheet(path)):
        return f"---\n{declaration}\n---\n{text}"
    others = re.sub(_entry(declaration.partition(":")[0]), "", found[1])
    return f"---\n{declaration}\n{others}---\n{text[found.end() :]}"


def front_matter_says(text: str, name: str) -> list[str]:
    """The values under this key. An empty list gives the one value `[]`."""
    found = re.match(_FRONT_MATTER, text)
    entry = re.search(_entry(name), found[1]) if found else None
    if not entry:
        return []
    values = (value.strip(" -[]\"'") for value in entry[1].replace("\n", ",").split(","))
    return list(filter(None, values)) or ["[]"]


def _entry(name: str) -> str:
    return rf"(?im)^{name}:(.*\n(?:[ -].*\n)*)"


def _in_table(declaration: str) -> str:
    is_header = ": " not in declaration
    return declaration if is_header else f"#{declaration}"


def _in_json(declaration: str) -> str:
    name, _, value = declaration.partition(": ")
    is_bare = value.isdigit() or value in ("true", "false")
    return f'"{name}": {value}' if is_bare else f'"{name}": "{value}"'
