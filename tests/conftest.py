import os
import time

import pytest
from learner import Learner
from phone import CHROMIUM, Phone, Tabs, chromium
from project import REPO, Project
from releases import Release

import cca_decks


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An author's working folder. Its clock stands still an hour ago, behind any learner's edit."""
    folder = tmp_path / "project" / "ccar-f"  # by this name, the exam sorts its ./cards
    (folder / "cards").mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("ANKI_BASE", str(tmp_path / "Anki2"))  # never the developer's own
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("SOURCE_DATE_EPOCH", str(int(time.time()) - 3600))
    return Project(folder)


@pytest.fixture
def new_learner(tmp_path):
    learners = []

    def make():
        learners.append(Learner(tmp_path / f"learner{len(learners)}"))
        return learners[-1]

    yield make
    for learner in learners:
        learner.col.close()


@pytest.fixture
def learner(new_learner):
    return new_learner()


@pytest.fixture(scope="session")
def old(tmp_path_factory):
    """Release 2.0.0, to run as its users did."""
    return Release("2.0.0", tmp_path_factory.mktemp("2.0.0"))


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    """A learner with the whole bundled deck. Tests only read it."""
    folder = tmp_path_factory.mktemp("bundled")
    cca_decks.init(folder / "cards")
    cca_decks.build(folder / "cards", folder / "all.apkg", extras=True, mocks=True)
    learner = Learner(folder / "learner")
    learner.take(folder / "all.apkg")
    learner.deck = cca_decks.load(REPO / "cards")
    yield learner
    learner.col.close()


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        assert not os.environ.get("CI"), "CI must run the browser tests"
        pytest.skip("Chromium was not found; put it on PATH, or set CHROMIUM to its path")
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_phone(browser):
    phones = []

    def make(**options):
        phones.append(Phone(browser, **options))
        return phones[-1]

    yield make
    for phone in phones:
        assert (phone.errors, phone.requests) == ([], [])
        phone.context.close()


@pytest.fixture
def new_tabs(browser):
    profiles = []

    def make(**options):
        profiles.append(Tabs(browser, **options))
        return profiles[-1]

    yield make
    for tabs in profiles:
        tabs.context.close()
        assert tabs.problems == []


@pytest.fixture
def tabs(new_tabs):
    return new_tabs()
