"""Decide which source a path belongs to, and list that source's files."""

import os
from pathlib import Path

from ..model import Source
from ..problems import Log, Problem, failure, shown

LOCK = "cards.lock"
SHEET_SUFFIXES = (".md", ".markdown")
SUFFIXES = (*SHEET_SUFFIXES, ".yaml", ".yml", ".json")
_BLUEPRINTS = ("blueprint.yaml", "blueprint.yml")
_PACKAGE = Path(__file__).resolve().parent.parent

PathLike = str | os.PathLike[str]


def bundled_folder() -> Path:
    installed = _PACKAGE / "cards"
    return installed if installed.is_dir() else _PACKAGE.parent / "cards"


def default_folder() -> Path:
    return Path("cards").resolve() if Path("cards").is_dir() else bundled_folder()


def blueprint_in(folder: Path) -> Path | None:
    try:
        return next((p for p in sorted(folder.iterdir()) if p.name.lower() in _BLUEPRINTS), None)
    except PermissionError:  # a folder far above the source may be closed to us
        return None


def source_above(path: Path) -> Path | None:
    """The nearest folder, from the path upwards, that has a blueprint or a lock."""
    folders = filter(Path.is_dir, (path, *path.parents))
    return next((f for f in folders if (f / LOCK).is_file() or blueprint_in(f)), None)


def locate(path: PathLike | None) -> Source:
    """A path beneath a blueprint or lock is only a filter, so that no card has two identities."""
    only = default_folder() if path is None else Path(os.path.realpath(path))
    if not os.path.exists(only):  # noqa: PTH110  (Path.exists raises on over-long names)
        raise failure(Path(path or only), "no such file or folder")
    if only.is_file() and only.suffix.lower() not in SUFFIXES:
        raise failure(only, f"cards come from a folder, or a file ending in {', '.join(SUFFIXES)}")
    root = source_above(only) or only
    if root.is_file():
        return Source(root, only, root.with_name(f"{root.name}.lock"), root.stem)
    name = "" if root == default_folder() else root.name
    return Source(root, only, root / LOCK, name, installed=root == _PACKAGE / "cards")


def card_files(source: Source) -> tuple[list[Path], list[Problem]]:
    if source.root.is_file():
        return [source.root], []
    files: list[Path] = []
    problems: list[Problem] = []
    folders = [source.root]
    while folders:
        folder = folders.pop()
        try:
            paths = list(folder.iterdir())
        except OSError as error:
            raise failure(folder, f"cannot read it: {error.strerror}") from None
        for path in paths:
            name, log = path.name.lower(), Log(path)
            if name.startswith(("_", ".")) or name in ("readme.md", "node_modules"):
                continue
            if path.is_symlink():
                _check_link(path, source.root, log)
            elif path.is_dir():
                folders.append(path)
            elif name == LOCK or name in _BLUEPRINTS or _is_file_lock(name):
                if folder != source.root or _is_file_lock(name):
                    log.error(0, _another_source(path, source))
            elif name.endswith(SUFFIXES) and path.is_file():
                files.append(path)
            problems += log.problems
    return sorted(files, key=lambda file: file.parts), problems


def _is_file_lock(name: str) -> bool:
    return name.endswith(".lock") and name.removesuffix(".lock").endswith(SUFFIXES)


def _check_link(link: Path, root: Path, log: Log) -> None:
    """Links are never followed: what lies inside the source is read where it really is."""
    target = Path(os.path.realpath(link))
    if not (target.is_dir() or link.suffix.lower() in SUFFIXES):
        return
    if not target.is_relative_to(root):
        log.error(0, "this link leads outside the source folder; copy the files in, or remove it")
    else:
        log.warn(0, "link", f"links are not followed; this one leads to {shown(target)}")


def _another_source(path: Path, source: Source) -> str:
    message = f"this belongs to another source inside {shown(source.root)}; build that one alone"
    if path.suffix == ".lock" and not source.lock.exists():
        message += f", or move this file to {shown(source.lock)} to keep its cards' history"
    return message
