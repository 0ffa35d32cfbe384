"""The project as a user installs it."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from project import REPO, Project


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


@pytest.mark.parametrize("origin", ["wheel", "git URL"])
def test_an_installed_copy_builds_the_bundled_deck_in_an_empty_folder(tmp_path, learner, origin):
    pip = sys.executable, "-m", "pip", "--disable-pip-version-check"
    offline = "--no-deps", "--no-build-isolation", "--no-index"
    checkout = Project(tmp_path / "checkout")
    shutil.copytree(REPO, checkout.folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    shutil.rmtree(checkout.folder / "build")
    checkout.git("init")
    checkout.git("add", ".")
    checkout.git("commit", "-m", "Release")
    wanted = checkout.folder if origin == "wheel" else f"git+{checkout.folder.as_uri()}"
    run(*pip, "wheel", *offline, "-w", tmp_path / "wheels", wanted)
    shutil.rmtree(checkout.cards)

    venv.create(tmp_path / "env", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": tmp_path / "env"})
    scripts, site = Path(paths["scripts"]), Path(paths["purelib"])
    python = shutil.which("python", path=scripts)
    run(*pip, "--python", python, "install", *offline, *(tmp_path / "wheels").iterdir())
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    lock = site / "cca_decks" / "cards" / "cards.lock"
    released = lock.read_bytes()

    empty, command = tmp_path / "empty", shutil.which("cca-decks", path=scripts)
    empty.mkdir()
    run(command, "build", cwd=empty)
    assert learner.take(empty / "build" / "ccar-f.apkg").counts[0] > 500
    run(
        sys.executable,
        "-m",
        "cca_decks",
        "build",
        "--locked",
        "-o",
        tmp_path / "clone.apkg",
        cwd=REPO,
    )
    assert (tmp_path / "clone.apkg").read_bytes() == (empty / "build" / "ccar-f.apkg").read_bytes()

    # Back on the bundled deck after an edited copy, the original arrives, and its lock is untouched.
    run(command, "init", "cards", cwd=empty)
    Project(empty).edit("exam/mechanics.md", "**Why:**", "**Why:** Mine.")
    run(command, "build", cwd=empty)
    _, edited = learner.take(empty / "build" / "ccar-f.apkg")
    shutil.rmtree(empty / "cards")
    run(command, "build", cwd=empty)
    assert edited
    assert learner.take(empty / "build" / "ccar-f.apkg") == (set(), edited)
    assert lock.read_bytes() == released
    run(command, "init", "own", "--empty", cwd=empty)
    run(command, "preview", "own", cwd=empty)
