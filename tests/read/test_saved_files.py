"""Files as people really save them, and files past the limits."""

import json
import random
import subprocess
import sys
import time
import unicodedata

import pytest
import yaml
from project import COMMAND, GIF

import cca_decks

ITEMS = [
    {"front": "Où est le café", "back": "Ici 日本語 مرحبا 🙂", "task": "1.1"},
    {"question": "Quel côté", "options": ["Là bas", "Par ici"], "answer": "Par ici", "task": "1.1"},
]
CLEAN = {
    "md": "---\ntask: 1.1\n---\n### Où est le café?\n<!-- id: a -->\n\nIci 日本語\nمرحبا\n\n**Why:** So.\n\n"
    "Q: Un\nA: Deux\n\n## Reste\n\n- **Thé**: chaud\n\nLe {{c1::café}}.\n```\nx = 1\ny = 2\n```\n\n"
    "1. Quel côté?\n   A) Là bas\n   B) Par ici\n\nAnswer: B\n",
    "yaml": yaml.safe_dump({"questions": ITEMS}, allow_unicode=True),
    "json": json.dumps(ITEMS, indent=2, ensure_ascii=False) + "\n",
}
SAVED = {
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "a trailing space": lambda text: text.replace("\n", " \n"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "blank lines above": lambda text: "\n\n" + text,
    "a title above": lambda text: "My revision cards\n\n" + text,
    "other letter case": lambda text: text.replace("task", "Task").replace("nswer", "NSWER")
    .replace("Q:", "q:").replace("\nA:", "\na:").replace("Why", "WHY").replace("id:", "ID:"),
}  # fmt: skip


def assert_same_package(project, clean_name, clean, name, saved):
    project.write(clean_name, clean.encode())
    expected = project.build().read_bytes()
    (project.cards / clean_name).unlink()
    project.package.unlink()
    project.write(name, saved.encode())
    assert project.build(locked=True).read_bytes() == expected


@pytest.mark.parametrize("suffix", CLEAN)
@pytest.mark.parametrize("way", SAVED)
def test_a_file_gives_the_same_notes_however_it_was_saved(project, suffix, way):
    clean = CLEAN[suffix]
    assert_same_package(
        project, f"a.{suffix}", clean, f"my notes/A b.{suffix.upper()}", SAVED[way](clean)
    )


@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_two_trailing_spaces_mean_something_only_in_markdown(project, suffix):
    name, clean = f"a.{suffix}", CLEAN[suffix]
    assert_same_package(project, name, clean, name, clean.replace("\n", "  \n"))


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("a.json", json.dumps(ITEMS, indent="\t")),
        ("a.json", json.dumps(json.loads(unicodedata.normalize("NFD", CLEAN["json"])))),
        ("a.yml", yaml.safe_dump_all([[item] for item in ITEMS])),
        ("a.yml", yaml.safe_dump_all(ITEMS)),
        ("a.json", f"```json\n{CLEAN['json']}```\n"),
        ("a.yml", "shared: &s {task: 1.1}\n" + CLEAN["yaml"].replace("task: '1.1'", "<<: *s")),
    ],
)
def test_yaml_and_json_have_many_ways_to_say_the_same(project, name, saved):
    assert_same_package(project, "a.yaml", CLEAN["yaml"], name, saved)


@pytest.mark.parametrize("encoding", ["cp1252", "cp850"])
def test_text_that_is_not_utf8_gets_the_cure(project, encoding):
    project.write("a.md", "Q: One\nA: Café\n".encode(encoding))
    error = project.run("build", status=1).stderr
    assert "a.md:" in error
    assert "save it again with the encoding UTF-8" in error


@pytest.mark.parametrize("suffix", CLEAN)
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_with_its_mark_is_read(project, suffix, encoding):
    saved = ("\ufeff" + CLEAN[suffix].replace("\n", "\r\n")).encode(encoding)
    assert project.read(f"a.{suffix}", saved) == project.read(f"a.{suffix}", CLEAN[suffix].encode())


def alias_bomb(first):
    levels = (f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 30))
    return "\n".join([f"l0: &l0 {first}", *levels, "questions: *l29"])


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory the Linux way")
@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.md", lambda: "x" * (32 * 2**20 + 1), "limited to 32 MiB"),
        ("a.md", lambda: "Q: q\nA: " + "word " * 10**6, "limited to 50,000 characters"),
        ("a.yaml", lambda: "questions: " + "[" * 10**6, "64 levels"),
        ("a.yaml", lambda: "questions:\n" + "- " * 10**6, "64 levels"),
        ("a.json", lambda: '{"questions":' * 10**6, "64 levels"),
        ("a.md", lambda: f"### Why?\n<!-- id: x, tags: {'[' * 10**5} -->", "64 levels"),
        ("a.yaml", lambda: alias_bomb("[]"), "aliases expand"),
        ("a.yaml", lambda: alias_bomb("x" * 10**5), "aliases expand"),
        (
            "a.yaml",
            lambda: (
                "\n".join(f"l{n + 1}: &l{n + 1} [{f'*l{n}' * (n > 0)}]" for n in range(900))
                + "\nquestions: *l900"
            ),
            "64 levels",
        ),
        ("a.yaml", lambda: "questions: &a [*a]", "no anchor &a"),
    ],
)
def test_input_past_a_limit_is_refused_within_a_memory_cap(project, name, content, message):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
        resource.setrlimit(resource.RLIMIT_CPU, (3, 3))

    project.write(name, content().encode())
    run = subprocess.run([*COMMAND, "build"], preexec_fn=cap, capture_output=True, text=True)
    assert run.returncode == 1
    assert run.stderr.startswith(f"cards/{name}:")
    assert message in run.stderr


@pytest.mark.parametrize(
    "target", ["../secret.gif", "link.gif", "%2e%2e/secret.gif", "..\\secret.gif"]
)
def test_no_image_comes_from_outside(project, target):
    (project.folder / "secret.gif").write_bytes(GIF)
    (project.cards / "link.gif").symlink_to(project.folder / "secret.gif")
    project.write("a.md", f"Q: q\nA: ![]({target})")
    assert "is outside the source folder" in project.run("build", status=1).stderr


def test_a_link_loop_ends_and_no_link_leads_outside(project):
    project.write("a.md", "Q: q\nA: a")
    (project.cards / "loop").symlink_to(project.cards)
    (project.cards / "self.md").symlink_to("self.md")
    assert len(cca_decks.load().cards) == 1
    (project.cards / "out").symlink_to(project.folder)
    assert "leads outside the source folder" in project.run("build", status=1).stderr


PIECES = {
    "md": [
        "\n", "\n", "\n\n", " ", "    ", "\t", "### ", "# ", "Why?", "Q: ", "A: ", "word", "{{c1::", "{{c2::",
        "}}", "{", "}", "::", "`", "```", "**", "*", "_", "- ", "1. ", "> ", "|", "|-|-|\n", "---", "===",
        "<!--", "-->", "id: x", "skip: true", "\nA) ", "\nB) ", "Answer: ", "B", "**Why:** ", "**Today (1):** ",
        "<details>", "</details>", "<b>", "</b>", "<code>", "</code>", "[", "]", "](", "![", ")", "\\", "&#0;",
        "## Answer key\n", "Q1.", "http://a", "Glossary", "Scenario 1", "²", ": ", "\u2028",
    ],
    "yaml": ["\n", "\n  ", "- ", ": ", "[", "]", "{", "}", ",", "&a ", "*a", "<<", "---", "? ", "|", '"', "front", "back", "x"],
}  # fmt: skip
PIECES["json"] = [*'[]{}:,"\\\n1', '"front"', '"back"', "null"]


def builds_or_names_a_line(project, name, content):
    project.write(name, content.encode())
    project.lock.unlink(missing_ok=True)
    try:
        return bool(cca_decks.write_preview())
    except cca_decks.CardError as error:
        assert all(p.line or "no cards" in p.message for p in error.problems), content
        return False
    except Exception as error:
        error.add_note(repr(content))
        raise


@pytest.fixture
def small_blueprint(project):
    project.write(
        "blueprint.yaml",
        "{id: x, name: X, domains: [{id: 1, title: D, tasks: [{id: 1.1, title: T}]}]}",
    )


@pytest.mark.parametrize("suffix", PIECES)
def test_any_text_gives_cards_or_located_problems(project, small_blueprint, suffix):
    chance = random.Random(suffix)
    outcomes = set()
    for _ in range(700):
        text = CLEAN[suffix] if chance.random() < 0.5 else ""
        for _ in range(chance.randint(1, 4 if text else 30)):
            at = chance.randint(0, len(text)) if len(text) > 150 else len(text)
            text = text[:at] + chance.choice(PIECES[suffix]) + text[at:]
        outcomes.add(builds_or_names_a_line(project, f"a.{suffix}", text))
    assert outcomes == {True, False}


def test_any_tree_gives_cards_or_located_problems(project, small_blueprint):
    from cca_decks.read.vocabulary import SPELLINGS

    chance = random.Random(3)
    keys = [line.split()[0] for roles in SPELLINGS.values() for line in roles.values()]
    keys += ["domains", "scenarios", "meta", "A", "B", ""]

    def tree(depth):
        kind = chance.randrange(3 if depth < 3 else 1)
        if kind == 0:
            return chance.choice(
                [None, True, 0, 1, 2, "", "A", "B", "x", "1.1", "{{c1::x}}", "²", "- x"]
            )
        values = [tree(depth + 1) for _ in range(chance.randrange(4))]
        return values if kind == 1 else {chance.choice(keys): value for value in values}

    outcomes = set()
    for _ in range(900):
        item = {
            **chance.choice(ITEMS),
            **{chance.choice(keys): tree(1) for _ in range(chance.randint(1, 2))},
        }
        document = {chance.choice(keys): tree(1), "questions": [item]}
        outcomes.add(builds_or_names_a_line(project, "a.json", json.dumps(document)))
    assert outcomes == {True, False}


RUNS = [
    "a", " ", "[", "]", "[a](", "![", "(", "*", "_", "`", "*a ", "_a ", "**a", "`a``", "~~a ", "{", "}",
    "{{c1::a}} ", "<", "<b>", "<code>", "<!--", "|", "> ", "- ", "\\", "&", "http://", "#", "1", "\n",
    "\nA) a", "\nQ: a", "\nAnswer: B", "\n<!-- id: a -->", "\n## Answers", "\n1. a?\nA) a\nB) b",
]  # fmt: skip


@pytest.mark.parametrize(
    ("name", "frame"),
    [
        ("a.md", "Q: q\nA: a {} z"),
        ("a.md", "{0}\n\nx {{{{c1::y {0} }}}}"),
        ("a.md", "## {0}\n- **a {0}\n\n1. Q?\nA) a {0}\nB) b\n\nAnswer: B. {0}"),
        ("a.yaml", "- question: 'q {0}'\n  options: ['a {0}', b]\n  answer: B\n  why: 'x {0}'"),
    ],
)
def test_time_grows_linearly(project, small_blueprint, name, frame):
    """Eight times the text may take 24 times the processor time; a quadratic reader takes 64."""

    def cost(run, size):
        text = frame.format(run * (size // len(run)))
        start = time.process_time()
        builds_or_names_a_line(project, name, text)
        return time.process_time() - start

    for run in RUNS:
        for size in 1_500, 7_000:  # within a card's limit, and past it
            assert any(cost(run, 8 * size) < 24 * cost(run, size) + 0.02 for _ in range(3)), (
                run,
                size,
            )
