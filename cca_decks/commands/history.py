"""The one owner of a source's earlier versions: its lock, packages, exports and git revisions."""

import io
import tempfile
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..anki.notes import Package
from ..anki.read_package import read_package
from ..identity.lock import Lock
from ..model import Deck, Source
from ..problems import CardError, Problem, shown
from ..read.deck import read_deck
from ..read.locate import locate
from .git import folder_at
from .load import stored_lock
from .recovery import first_lock, recovered_lock
from .selection import OUTPUT_FOLDER


@dataclass(frozen=True)
class History:
    lock: Lock  # the one on disk, else one that a package gave back, else a first one
    stored_text: str  # of the lock on disk; empty if there is none
    is_new: bool  # nothing knew the source before
    given: Sequence[Package]  # what the user named: a release, an export or an older source
    builds: Mapping[Path, Package]  # this source's own packages, newest first
    name: str  # that its packages take in the output folder
    warnings: Sequence[Problem]

    @property
    def packages(self) -> list[Package]:
        """All that were built in the lock's namespace."""
        return self._in_namespace([*self.given, *self.builds.values()])

    @property
    def exports(self) -> list[Package]:
        return [package for package in self.given if package.lock is None]

    def lock_alone(self) -> "History":
        """As if there were no other witness."""
        return replace(self, given=(), builds={})

    def last_build(self) -> Package | None:
        """Each note as it was last packaged, which filters may have spread over several files."""
        packages = self._in_namespace(self.given) or self.packages
        if len(packages) < 2:
            return packages[0] if packages else None
        newest = packages[0]
        live = set(newest.lock.keys("live")) if newest.lock else set()
        notes = {key: note for p in reversed(packages) for key, note in p.notes.items()}
        types = {id: note_type for p in reversed(packages) for id, note_type in p.types.items()}
        media = {name: digest for p in packages for name, digest in p.media.items()}
        kept = {key: note for key, note in notes.items() if key in live}
        return Package(kept, types, newest.lock, media=media)

    def _in_namespace(self, packages: Iterable[Package]) -> list[Package]:
        return [p for p in packages if p.lock and p.lock.namespace == self.lock.namespace]


def history_of(
    deck: Deck,
    given: Sequence[Package] = (),
    outputs: Sequence[Path] | None = None,
    *,
    whole: bool = False,
) -> History:
    """Its packages are looked for at `outputs`, or by default in the output folder."""
    stored, text = stored_lock(deck)
    paths = _named_after(deck) if outputs is None else outputs
    builds, warnings = _read_newest_first(paths, whole)
    # A file that -o names may be any source's, so it lends no identity.
    lenders = [*given, *builds.values()] if outputs is None else given
    known = stored or recovered_lock(deck, lenders)
    lock = known or first_lock(deck)
    history = History(lock, text, known is None, given, builds, deck.name, warnings)
    return replace(history, is_new=history.is_new and not history.packages)


def _named_after(deck: Deck) -> list[Path]:
    return [p for p in OUTPUT_FOLDER.glob("*.apkg") if f"{p.stem}-".startswith(f"{deck.name}-")]


def _read_newest_first(
    paths: Iterable[Path], whole: bool
) -> tuple[dict[Path, Package], list[Problem]]:
    """A damaged package costs only the time to render its notes again."""
    packages, warnings = {}, []
    for path in sorted(filter(Path.is_file, paths), key=lambda path: -path.stat().st_mtime_ns):
        try:
            packages[path] = read_package(path, whole=whole)
        except CardError:
            message = "the package that was here was damaged, so nothing was taken from it"
            warnings.append(Problem(shown(path), 0, message, "warning"))
    return packages, warnings


def deck_at(source: Source, version: str, scratch: Path) -> Deck:
    """The source as it was at `git:REV`, from a copy under `scratch`."""
    folder = source.folder
    copy = Path(tempfile.mkdtemp(dir=scratch), folder.name).resolve()
    copy.mkdir()
    zipfile.ZipFile(io.BytesIO(folder_at(folder, version))).extractall(copy)
    try:
        then = locate(copy / source.root.relative_to(folder))
        return replace(read_deck(replace(then, name=source.name)), warnings=())
    except CardError as error:
        raise CardError(
            replace(problem, path=problem.path.replace(shown(copy), f"{version}:{folder.name}"))
            for problem in error.problems
        ) from None
