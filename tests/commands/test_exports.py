"""`diff` on what a learner has done in Anki and sent back."""

import pytest
from anki.collection import ExportAnkiPackageOptions, NoteIdsLimit

import cca_decks

FACTS = "".join(f"Q: What is word {n}?\nA: Its meaning, number {n}.\n\n" for n in range(8))


@pytest.fixture
def studied(project, learner):
    project.write("s.md", FACTS)
    project.write("q.yaml", "- {question: Which flies, options: [A red bee, An ant], answer: A}")
    learner.take(project.build())
    return project


def correct(learner, search, field, old, new):
    note = learner.card(search).note()
    note[field] = note[field].replace(old, new)
    learner.col.update_note(note)
    return note.id


@pytest.mark.parametrize("export_is", ["old", "new"])
@pytest.mark.parametrize("option_field", ["Options", "Answer"])
def test_corrections_are_shown_with_their_source(studied, learner, export_is, option_field):
    ids = [
        correct(learner, '"word 1"', "Back", "meaning", "sense"),
        correct(learner, "flies", option_field, "red", "wild"),
    ]
    export = learner.folder / "two.apkg"
    learner.col.export_anki_package(
        out_path=str(export), options=ExportAnkiPackageOptions(), limit=NoteIdsLimit(ids)
    )
    versions = [export] if export_is == "old" else ["cards", export]

    shown = studied.run("diff", *versions).stdout.replace("\\", "/")

    assert "answer: Its [-meaning,-] {+sense,+} number 1." in shown
    assert "option: A [-red-] {+wild+} bee" in shown
    assert "cards/s.md:4" in shown
    assert "cards/q.yaml:1" in shown
    assert "2 edited in Anki" in shown
    assert "withdrawn" not in shown
    assert "word 2" not in shown


def test_a_mark_is_no_correction(studied, learner):
    learner.mark("flies")
    assert not cca_decks.diff(learner.export())


@pytest.mark.parametrize(
    ("change", "arrives"), [("reorder", False), ("add", False), ("rename", True)]
)
def test_diff_knows_which_changes_to_a_note_type_block_an_import(studied, learner, change, arrives):
    models, model = learner.col.models, learner.card('"word 1"').note_type()
    if change == "reorder":
        models.reposition_field(model, model["flds"][3], 4)
    elif change == "add":
        models.add_field(model, models.new_field("Mine"))
    else:
        models.rename_field(model, model["flds"][-1], "Mine")
    models.update_dict(model)
    studied.edit("s.md", "number 1", "the first")
    export = learner.export()
    package = studied.build(previous=export)

    changes = cca_decks.diff(export, package)
    learner.take(package, may_conflict=True)

    assert [c.arrives for c in changes.changed] == [arrives]
    assert ("the first" in learner.card('"word 1"').answer()) == arrives
    assert any("cca-decks apply" in remark for remark in changes.remarks) != arrives
