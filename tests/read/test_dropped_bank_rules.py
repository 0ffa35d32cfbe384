"""A bank or table whose form release 2.0.0 read, and this one does not, stops and can be converted."""

import pytest
from advice import let_go, refusal, told

import cca_decks

QUESTION = "- question: Which flies?\n  answer: B\n  options:"
QUIZ = "Que voa?,Ant,Bee,Cow,B\nQue muge?,Elk,Hen,Cow,C\nQue zurra?,Ass,Cat,Dog,A\n"
WORDS = "rope,corde,on a boat\nknot,nœud,in a rope\n"

# The file, its text, words of what is now said of it, and the conversion: a text and its new form.
DROPPED = {
    "an option under its letter": (
        "a.yaml", f"{QUESTION}\n  - A: Ant\n  - B: Bee\n", "if 'A' starts it, quote it",
        "- A: Ant\n  - B: Bee", "  A: Ant\n    B: Bee",
    ),
    "reasons two levels down": (
        "a.yaml", f"{QUESTION} [Ant, Bee]\n  rationale:\n    correct: Wings.\n    distractors: {{A: No.}}\n",
        "`why_not: {B: …}`", "    distractors:", "  why_not:",
    ),
    "a word in another order": (
        "a.yaml", "- {en: rope, fr: corde}\n- {en: sail, fr: voile}\n- {fr: nœud, en: knot}\n",
        "put 'en' first", "fr: nœud, en: knot", "en: knot, fr: nœud",
    ),
    "an item's key beside an unknown one": (
        "a.yaml", "- {term: rope, gloss: corde}\n- {term: knot, gloss: nœud}\n",
        "if it is under 'gloss'", "gloss", "answer",
    ),
    "options under other names": (
        "a.csv", f"Pergunta,Alt A,Alt B,Alt C,Resposta\n{QUIZ}", "`question,A,B,C,answer`",
        "Pergunta,Alt A,Alt B,Alt C,Resposta", "question,A,B,C,answer",
    ),
    "a side named in two words": (
        "a.csv", f"Word,My meaning,Use\n{WORDS}", "`#front: Word`", "Word,", "#front: Word\nWord,",
    ),
    "a row that starts further right": (
        "a.csv", "rope,corde,f\nsail,voile,f\n,nœud,m\nmast,mât,m\nbow,proue,f\nkeel,quille,f\n",
        "starts in column 2", ",nœud,m\n", "",
    ),
    "semicolons between rows": (
        "a.txt", "rope\tcorde;knot\tnœud;sail\tvoile", "put each row on a line", ";", "\n",
    ),
    "numbers as keys in a sheet's table": (
        "a.md", "|Question|A|B|C|Answer|\n|-|-|-|-|-|\n|Which flies?|Ant|Cow|Bee|3|\n",
        "`index_base: 1`", "|Question", "---\nindex_base: 1\n---\n|Question",
    ),
}  # fmt: skip


@pytest.fixture
def studied(project, learner, old):
    def build_and_study(name, content):
        source = project.write(name, content.encode())
        old.run("build", source, "-o", "old.apkg")
        learner.take(project.folder / "old.apkg")
        learner.review_all()
        return source, learner.history()

    return build_and_study


@pytest.mark.parametrize("rule", DROPPED)
def test_the_build_stops_and_the_conversion_keeps_the_histories(project, learner, studied, rule):
    name, content, said, before, after = DROPPED[rule]
    source, history = studied(name, content)
    with pytest.raises(cca_decks.CardError):
        cca_decks.build(source, "new.apkg")
    assert said in told(lambda: cca_decks.load(source))

    project.edit(name, before, after)
    built = cca_decks.build(source, "new.apkg")
    assert (built.added, built.changed, built.withdrawn) == ((), (), ())
    assert learner.take(project.folder / "new.apkg").counts == (0, 0)
    assert (learner.history(), learner.withdrawn()) == (history, set())


@pytest.mark.parametrize("front", ["Deutsch", "front"])
def test_row_numbers_that_were_the_fronts_are_kept_or_let_go(project, studied, front):
    """A data frame's index has no name, and that release took it for the front."""
    source, _ = studied("a.csv", ",Deutsch,Inglese\n0,Hund,dog\n1,Katze,cat\n2,Maus,mouse\n")
    assert "`#front: Deutsch`" in refusal(cca_decks.build, source, "new.apkg").message
    if front == "front":
        project.edit("a.csv", ",Deutsch", "front,Deutsch")
    else:
        project.edit("a.csv", ",Deutsch", "#front: Deutsch\n,Deutsch")
        let_go(refusal(cca_decks.build, source, "new.apkg"))
    built = cca_decks.build(source, "new.apkg")
    assert (len(built.added), len(built.withdrawn)) == ((0, 0) if front == "front" else (3, 3))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yaml", "- {word: knot, meaning: nœud, gender: m}\n- {word: rope, meaning: corde}\n"),
        ("a.tsv", 'sail\tvoile\nmast\tmât\nbow\tproue\nkeel\tquille\n"rope"\tcorde\n"knot\tnœud\n'),
        ("a.md", "Q: Rope?  \nA: A line,  \nor a cord.  \n"),
    ],
)
def test_a_card_that_took_its_look_from_another_keeps_its_history(project, learner, studied, name, content):  # fmt: skip
    source, history = studied(name, content)
    built = cca_decks.build(source, "new.apkg")
    assert (built.added, len(built.changed), built.withdrawn) == ((), 1, ())
    learner.take(project.folder / "new.apkg")
    assert (learner.history(), learner.withdrawn()) == (history, set())
