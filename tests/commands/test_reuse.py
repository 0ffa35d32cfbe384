"""The shortcuts that make a build fast never change its bytes."""

import json
import os
import subprocess
import sys

import pytest
from project import GIF, OTHER_GIF

import cca_decks


@pytest.fixture
def large(project, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    project.write("a.md", "A: stray\n\n" + "".join(f"Q: {n}?\nA: *{n}*\n\n" for n in range(1100)))
    project.write("b.json", json.dumps([{"question": "Q", "options": ["a", "b"], "answer": "A"}]))
    project.write("c.md", "Q: Dot?\nA: ![](d.gif)\n")
    project.write("d.gif", GIF)
    project.build()
    (project.cache,) = (tmp_path / "cache" / "cca-decks").iterdir()
    return project


def test_remembered_files_are_not_read_again_and_give_the_same_deck(large, monkeypatch):
    large.write("d.gif", OTHER_GIF)
    read, real = [], cca_decks.read.deck.read_file
    monkeypatch.setattr(
        "cca_decks.read.deck.read_file", lambda *a: read.append(a[0].name) or real(*a)
    )
    remembered, package = cca_decks.load(), large.build().read_bytes()
    assert set(read) == {"c.md"}
    large.cache.unlink()
    large.package.unlink()
    assert remembered.warnings
    assert (cca_decks.load(), large.build().read_bytes()) == (remembered, package)


def test_an_edit_that_keeps_size_and_time_is_seen(large):
    before = (large.cards / "a.md").stat()
    large.edit("a.md", "*7*", "*8*")
    os.utime(large.cards / "a.md", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert len(cca_decks.build().changed) == 1
    large.write("blueprint.yaml", "{id: other, name: Other}")
    assert cca_decks.load().cards[0].tags == ("other::kind::fact",)


@pytest.mark.parametrize(
    "damage", [lambda b: b[:999], lambda b: b.replace(b"*7*", b"*8*"), lambda b: b""]
)
def test_a_damaged_cache_costs_only_time(large, damage):
    package = large.package.read_bytes()
    large.cache.write_bytes(damage(large.cache.read_bytes()))
    assert large.build().read_bytes() == package


def test_a_cache_that_cannot_be_written_costs_only_time(large, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(large.lock))
    package = large.package.read_bytes()
    assert large.build().read_bytes() == package


def test_rebuilding_a_plain_card_does_not_import_python_markdown(project):
    project.write("s.md", "Q: One?\nA: *Slanted*\n\nQ: Two?\nA: Some `code`\n")
    project.build()
    project.edit("s.md", "Some", "**More**")
    script = (
        "import sys, cca_decks; print(len(cca_decks.build().changed), 'markdown' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"1", b"False"]
