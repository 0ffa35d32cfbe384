"""Valid YAML and JSON that would lose a part of what was typed."""

import pytest


def card_with(line):
    return f"- front: Q\n  {line}\n"


def question_with(options):
    return f"- question: Q\n  options: {options}\n  answer: B\n"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (card_with("back: Put a # before the text"), "drops all from ` #` on"),
        (card_with("back: Type `ls # all` here"), "drops all from ` #` on"),
        (card_with("back: &mut borrows it"), "drops the word '&mut'"),
        (card_with("back: &str"), "drops the word '&str'"),
        (card_with("back: !!x is a boolean"), "starts with `!`"),
        (card_with(r'back: "C:\new\table"'), "`\\n` is an escape"),
        (card_with(r'back: "D:\temp\notes"'), "`\\t` is an escape"),
        (card_with(r'back: "C:\Users"'), "single quotes"),
        (card_with("why: {name}\n  back: x"), "cut 'name'"),
        ("\n- {front: Flag, back: red, green and blue}", "cut 'green and blue'"),
        ("\n- {front: Well, then, back: x}", "cut 'then'"),
        ("\n- {question: Q, options: [a, b, c], answer: A, C}", "cut 'C'"),
        ("\n- {question: Q, options: {A: red, green, B: x}, answer: B}", "cut 'green'"),
        (question_with("[“Glob, or find”, “Grep”]"), "cuts '“Glob' at its comma"),
        (question_with("[‘Glob, or find’, ‘Grep’]"), "at its comma"),
        (question_with("[max(a, b), min(a)]"), "cuts 'max(a' at its comma"),
        (question_with("[`a, b`, c]"), "not valid YAML"),
        (question_with('[Say "yes, please", No]'), "at its comma"),
        (question_with("[Free, $1,000]"), "splits this number"),
        (question_with("[Free, 1,000]"), "splits this number"),
        (question_with("[&self, self]"), "drops the word '&self'"),
    ],
)
def test_text_that_can_only_have_been_cut_is_refused(project, source, message):
    ((line, found),) = project.errors("b.yaml", source)
    assert line == 2
    assert message in found


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("back: Use # for comments", "Use"),
        ("back: x\n  why: #include does it", "x"),
        (r'back: "$a \times b$"', "$a \times b$"),
        (r'back: "End with \n to break"', "End with \n to break"),
        (r'back: "In C:\new"', "In C:\new"),
    ],
)
def test_a_likely_slip_keeps_its_meaning_and_gets_a_warning(project, line, answer):
    assert project.read("b.yaml", card_with(line))[0].answer == answer
    assert [at for at, _ in project.warnings("b.yaml", card_with(line))] == [2 + line.count("\n")]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("back: Lima  # checked", "Lima"),
        ("back: It is Lima. # checked", "It is Lima."),
        ("back: 'Lima' # checked", "Lima"),
        ("back: B # checked", "B"),
        ("back: x\n  id: one # never change it\n  source: a book # page 3", "x"),
        (r'back: "one\ntwo"', "one\ntwo"),
        (r'back: "if x:\n\treturn"', "if x:\n\treturn"),
        (r'back: "C:\\new\\table"', r"C:\new\table"),
        (r"back: C:\new\table", r"C:\new\table"),
        ("back: &city Lima\n  why: *city", "Lima"),
        ("back: !!str 1", "1"),
        ("back: [(, ), “a”, f(x), it’s]", "- (\n- )\n- “a”\n- f(x)\n- it’s"),
        ("back: x\n  refs: {page: , draft}", "x"),
    ],
)
def test_yaml_that_is_meant_passes_in_silence(project, line, answer):
    assert project.read("b.yaml", card_with(line))[0].answer == answer
    assert project.warnings("b.yaml", card_with(line)) == []


def test_json_has_the_same_escapes(project):
    source = '[{"front": "Q",\n"back": "%s"}]'
    assert [line for line, _ in project.errors("b.json", source % r"C:\new\table")] == [2]
    assert [line for line, _ in project.warnings("b.json", source % r"$\theta$")] == [2]
    assert project.warnings("b.json", source % r"one\ntwo $\\theta$") == []
