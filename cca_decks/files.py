"""Read files of bounded size, and replace them so that none is ever left half written."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from .problems import failure

MAX_FILE_BYTES = 32 * 2**20


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            if path.stat().st_size > limit:
                raise failure(path, f"files are limited to {limit >> 20} MiB", 1)
            return file.read()
    except OSError as error:
        raise failure(path, f"cannot read it: {error.strerror}") from None


@contextmanager
def taking_turns(folders: Iterable[Path]) -> Iterator[None]:
    """Wait for any other build in these folders. The system lets go if we are killed."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            for folder in sorted({folder.resolve() for folder in folders}):
                with _reported(folder):
                    descriptor = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, descriptor)
                with suppress(OSError):  # some network file systems have no locks
                    fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def make_folder(folder: Path) -> None:
    with _reported(folder):
        folder.mkdir(parents=True, exist_ok=True)


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Write them all aside, then put them in place in order. Call it while `taking_turns`."""
    try:
        for path, data in contents.items():
            with _reported(path):
                if path.is_dir():
                    raise failure(path, "cannot write it: it is a folder")
                discard_unfinished(path)
                with _aside(path).open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
        for path in contents:
            with _reported(path):
                _aside(path).replace(path)
    finally:
        for path in contents:
            discard_unfinished(path)


def discard_unfinished(path: Path) -> None:
    with suppress(OSError):
        _aside(path).unlink()


def _aside(path: Path) -> Path:
    return path.with_name(f".{path.name}.unfinished")


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise failure(path, f"cannot write it: {error.strerror or error}") from None
