"""What we ask of git."""

from pathlib import Path

from ..problems import failure, shown


def folder_at(folder: Path, version: str) -> bytes:
    """A zip of the folder at `git:REV`."""
    import subprocess

    revision = version.removeprefix("git:")
    if not revision or revision.startswith("-"):
        raise failure(version, "name a revision after `git:`, such as git:HEAD or git:v1.0")
    try:
        run = subprocess.run(
            ["git", "archive", "--format=zip", "-0", revision], cwd=folder, capture_output=True
        )
    except OSError as error:
        raise failure(version, f"cannot run git: {error.strerror}") from None
    if run.returncode:
        last_line = run.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        said = last_line.removeprefix("fatal: ")
        raise failure(version, f"git cannot give {shown(folder)} at this revision: {said}")
    return run.stdout
