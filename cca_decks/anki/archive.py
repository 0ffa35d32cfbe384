"""Open the database inside an .apkg or .colpkg, old format or new, without trusting it."""

import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

from ..problems import CardError, Problem, failure, shown

DATABASE = "collection.anki2"
LOCK_MEMBER = "cards.lock"  # Anki ignores it; `build` and `diff` learn from it what was built
ORIGIN_MEMBER = "cards.origin"

MAX_EXPANDED_BYTES = 8 * 2**30
MAX_EXPANSION = 200  # times its packed size; real collections stay under 50
_ALWAYS_ALLOWED = 64 * 2**20
# In a new export the last is only a decoy.
_DATABASES = ("collection.anki21b", "collection.anki21", "collection.anki2")
_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, sqlite3.Error, EOFError, NotImplementedError, RuntimeError,
    LookupError, ValueError, TypeError, AttributeError,
)  # fmt: skip


class NoScratchSpace(CardError):
    """The package may well be sound."""


@contextmanager
def open_package(path: Path) -> Iterator[tuple[zipfile.ZipFile, sqlite3.Connection]]:
    """The database goes to a temporary file, as a whole collection may not fit in memory."""
    try:
        with zipfile.ZipFile(path) as archive, _scratch_file(path) as (copy, write):
            name = next((name for name in _DATABASES if name in archive.NameToInfo), None)
            if name is None:
                raise failure(path, "this is not an Anki package: it holds no collection")
            for chunk in chunks(archive, name, path):
                write(chunk)
            with closing(sqlite3.connect(f"{copy.as_uri()}?immutable=1", uri=True)) as database:
                database.create_collation("unicase", _unicase)
                # A view could compute for ever; Anki makes none.
                if database.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():
                    raise ValueError("it has views")
                yield archive, database
    except OSError as error:
        raise failure(path, f"cannot read it: {error.strerror or error}") from None
    except _DAMAGE as error:
        message = f"this is no Anki package, or is damaged or cut short ({str(error)[:80]})"
        raise failure(path, f"{message}; build, download or export it again") from None


@contextmanager
def _scratch_file(package: Path) -> Iterator[tuple[Path, Callable[[bytes], None]]]:
    """Its path, and a function that appends to it. A fault here is none of the package's."""

    @contextmanager
    def reported() -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = f"cannot write the temporary file needed to read it: {error.strerror}"
            raise NoScratchSpace([Problem(shown(package), 0, message)]) from None

    def write(data: bytes) -> None:
        with reported(), copy.open("ab") as file:
            file.write(data)

    with reported():
        folder = tempfile.TemporaryDirectory()
    with folder:
        copy = Path(folder.name, "collection")
        write(b"")
        yield copy, write


def chunks(archive: zipfile.ZipFile, name: str, path: Path) -> Iterator[bytes]:
    packed = min(archive.getinfo(name).compress_size, path.stat().st_size)
    allowed = min(MAX_EXPANDED_BYTES, max(_ALWAYS_ALLOWED, MAX_EXPANSION * packed))
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("Anki does not pack files this way")
    with archive.open(name) as member:
        is_zstd = member.read(4) == _ZSTD_MAGIC
    with archive.open(name) as member:
        for chunk in _zstd(member) if is_zstd else iter(lambda: member.read(2**20), b""):
            allowed -= len(chunk)
            if allowed < 0:
                message = f"this package expands more than {MAX_EXPANSION} times, or past"
                raise failure(path, f"{message} {MAX_EXPANDED_BYTES >> 30} GiB, so it was not read")
            yield chunk


def _zstd(member: IO[bytes]) -> Iterator[bytes]:
    import zstandard

    try:
        yield from zstandard.ZstdDecompressor().read_to_iter(member, write_size=2**20)
    except zstandard.ZstdError as error:
        raise ValueError(error) from None


def _unicase(one: str, other: str) -> int:
    return (one.lower() > other.lower()) - (one.lower() < other.lower())
