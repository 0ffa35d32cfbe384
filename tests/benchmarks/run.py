"""Time cca-decks beside its peers, as whole processes on one core: python tests/benchmarks/run.py [ROUNDS]"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

import corpus
from anki.collection import Collection, ImportAnkiPackageRequest

import cca_decks
from cca_decks.anki.read_package import read_package

BIN = Path(sys.executable).parent
OURS = BIN / "cca-decks"
NOTES = 5000
# Run through a small process, as a child's peak memory starts from its parent's.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""

seconds, peak_mib, sizes = defaultdict(list), {}, {}


def timed(name, *command):
    output = subprocess.run(
        [sys.executable, "-c", LAUNCHER, *command], check=True, stdout=subprocess.PIPE
    )
    elapsed, peak = output.stdout.split()
    seconds[name].append(float(elapsed))
    peak_mib[name] = int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


def called(name, function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    seconds[name].append(time.perf_counter() - start)


def verify(name, package, count):
    """Every card is there, once."""
    notes = read_package(Path(package)).notes.values()
    found = sorted(int(re.search(r"case(\d+)x", note.fields)[1]) for note in notes)
    assert found == list(range(count)), f"{name} lost or repeated cards"
    sizes[name] = Path(package).stat().st_size


def edit(folder, card=2):
    """Add a word to one prompt. Card 1 of a generated file has a code block, and card 2 has none."""
    path = min(
        p
        for p in Path(folder).rglob("*.*")
        if p.stem not in ("blueprint", "cards") and p.suffix != ".svg"
    )
    text = path.read_text(encoding="utf-8")
    at = list(re.finditer(r'(?:### |front: |"question": "|\n"?(?=[A-Z].*x\?,))\w+', text))[
        card - 1
    ].end()
    path.write_text(f"{text[:at]} now{text[at:]}", encoding="utf-8")


def start_afresh(source):
    shutil.rmtree("cca-decks", ignore_errors=True)  # the cache
    for stale in f"{source}/cards.lock", f"build/{source}.apkg":
        Path(stale).unlink(missing_ok=True)


def ours(source, count):
    package = f"build/{source}.apkg"
    start_afresh(source)
    timed(f"{source}: first build", OURS, "build", source)
    edit(source)
    timed(f"{source}: diff", OURS, "diff", package, source)
    timed(f"{source}: rebuild", OURS, "build", source)
    verify(source, package, count)
    if source == "markdown":
        edit(source, card=1)
        timed(f"{source}: rebuild, code edited", OURS, "build", source)
        for path in Path(source).glob("*.md"):
            path.write_text(path.read_text().replace("x?\n", "x too?\n"))
        timed(f"{source}: diff, every prompt edited", OURS, "diff", package, source)
        timed(f"{source}: rebuild, every prompt edited", OURS, "build", source)
        for path in Path(source).glob("*.md"):
            path.write_text(path.read_text().replace("x too?\n", "x?\n"))
        cca_decks.build(source)
    timed(f"{source}: check", OURS, "check", source)
    timed(f"{source}: preview", OURS, "preview", source)
    if source == "questions":
        timed(f"{source}: exam", OURS, "exam", source)


def with_a_learner(source, name):
    """Their collection has the last build, with ten reviews of each card."""
    shutil.rmtree("learner", ignore_errors=True)
    Path("learner").mkdir()
    (package,) = cca_decks.build(source).packages
    path = Path("learner/collection.anki2").resolve()
    collection = Collection(str(path))
    collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(package.resolve())))
    for day in range(1, 11):
        collection.db.execute(
            "INSERT INTO revlog SELECT ? + row_number() OVER (), id, 0, 3, 1, 1, 2500, 9000, 1 FROM cards",
            int(time.time() - day * 86400) * 1000,
        )
    collection.close()
    edit(source)
    timed(f"{name}: apply", OURS, "apply", source, "--collection", path)
    timed(f"{name}: progress", OURS, "progress", "--source", source, "--collection", path)
    called(
        f"library, {name}: progress",
        partial(cca_decks.study_progress, collection=path),
        None,
        source,
    )
    edit(source)
    called(f"library, {name}: apply", partial(cca_decks.apply, collection=path), source)


def library(source):
    start_afresh(source)
    called("library: first build", cca_decks.build, source)
    edit(source)
    called("library: diff", cca_decks.diff, f"build/{source}.apkg", source)
    called("library: rebuild", cca_decks.build, source)
    called("library: load", cca_decks.load, source)


def one_round():
    peer = BIN / "anki-yaml-tool", "build", "--file", "peer/000.yaml", "--output", "peer.apkg"
    timed("anki-yaml-tool", *peer)
    verify("anki-yaml-tool", "peer.apkg", NOTES)
    script = Path(__file__).with_name("plain_genanki.py")
    timed("plain genanki", sys.executable, script, "markdown", "plain.apkg")
    verify("plain genanki", "plain.apkg", NOTES)
    for source in "markdown", "yaml", "csv", "one-file", "questions":
        ours(source, NOTES)
    library("markdown")
    called("library: exam", cca_decks.write_exam, "questions")
    with_a_learner("markdown", "markdown")
    with_a_learner("cards", "bundled")
    timed("bundled: exam", OURS, "exam")
    cca_decks.build()
    edit("cards")
    timed("bundled: rebuild", OURS, "build")
    timed("import click, yaml, genanki", sys.executable, "-c", "import click, yaml, genanki")
    timed("--help", OURS, "--help")
    timed("import click", sys.executable, "-c", "import click")


def report():
    median = {name: statistics.median(times) for name, times in seconds.items()}
    print("| Work | Seconds | Peak MiB |\n|---|--:|--:|")
    for name, value in median.items():
        print(f"| {name} | {value:.2f} | {round(peak_mib[name]) if name in peak_mib else ''} |")
    print("\n| Ratio | Measured | Target |\n|---|--:|--:|")
    for one, other, target in [
        *(("anki-yaml-tool", f"{s}: first build", ">= 3") for s in ("markdown", "yaml")),
        *(("anki-yaml-tool", f"{s}: rebuild", ">= 10") for s in ("markdown", "yaml")),
        ("anki-yaml-tool", "markdown: rebuild, code edited", ">= 10"),
        ("bundled: rebuild", "import click, yaml, genanki", "<= 3"),
        *((f"markdown: {work}", "markdown: rebuild", "<= 1.5") for work in ("diff", "check")),
        ("--help", "import click", "<= 2"),
        *((f"large: {work}", f"markdown: {work}", "<= 12") for work in ("first build", "rebuild")),
        *(
            (f"one-file: {work}", f"markdown: {work}", "<= 1.5")
            for work in ("first build", "rebuild")
        ),
    ]:
        print(f"| {one} / {other} | {median[one] / median[other]:.2f} | {target} |")
    print(
        f"| package size / plain genanki's | {sizes['markdown'] / sizes['plain genanki']:.2f} | <= 0.5 |"
    )


def main(rounds):
    cards = corpus.make_cards(NOTES)
    for name, write in {
        "markdown": partial(corpus.as_markdown, cards),
        "yaml": partial(corpus.as_yaml, cards),
        "csv": partial(corpus.as_csv, cards),
        "one-file": partial(corpus.as_markdown, cards, per_file=NOTES),
        "questions": partial(corpus.as_question_bank, cards),
        "large": partial(corpus.as_markdown, corpus.make_cards(10 * NOTES)),
        "peer": partial(corpus.as_anki_yaml_tool, cards),
    }.items():
        Path(name).mkdir()
        write(Path(name))
    cca_decks.init("cards")
    for _ in range(rounds):
        one_round()
    ours("large", 10 * NOTES)
    report()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        if hasattr(os, "sched_setaffinity"):  # every process started from here inherits it
            os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
        os.environ["XDG_CACHE_HOME"] = scratch
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # as installed, with its bytecode
        main(int(sys.argv[1]) if sys.argv[1:] else 5)
