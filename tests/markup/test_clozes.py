"""Clozes in fenced code, and those that several cards share."""

import json

from learner import text

from cca_decks.markup.renderer import Renderer


def fronts(project, learner, prompt):
    project.write("b.json", json.dumps([{"front": prompt, "id": "it"}]))
    learner.take(project.build())
    learner.assert_sound()
    return {card.id: text(card.question(), "sentence") for card in learner.cards()}


def test_a_shared_cloze_is_hidden_on_each_of_its_cards(project, learner):
    shown = fronts(project, learner, "{{c1::Paris}} and {{c2::Rome}} lie in {{c1,2::Europe::land}}")
    assert list(shown.values()) == ["[...] and Rome lie in [land]", "Paris and [...] lie in [land]"]


def test_histories_follow_the_hidden_text_into_and_through_a_shared_cloze(project, learner):
    paris, rome = fronts(project, learner, "{{c1::Paris}} and {{c2::Rome}} lie in Europe")
    expected = {paris: "[...] and Rome lie in [...]", rome: "Paris and [...] lie in [...]"}
    for prompt in (
        "{{c1::Paris}} and {{c2::Rome}} lie in {{c1,2::Europe}}",
        "{{c7::Paris}} and {{c1::Rome}} lie in {{c1, 7::Europe}}",
    ):
        assert fronts(project, learner, prompt) == expected


def test_a_cloze_in_a_fence_hides_code_as_typed(project, learner):
    code = 'auto v = {{c1::std::map<int, T>{{1, *a*}}}}; // "{{c2::`b`}}" }}'
    shown = fronts(project, learner, f"Fill in:\n\n```cpp\n{code}\n```")
    assert list(shown.values()) == [
        'Fill in:auto v = [...]; // "`b`" }}',
        'Fill in:auto v = std::map<int, T>{{1, *a*}}; // "[...]" }}',
    ]
    assert '<span class="k">auto</span>' in learner.cards()[0].question()


def test_a_cloze_may_hide_a_whole_fence():
    field = Renderer().with_clozes("Run {{c1::\n```\na::b }}\n```\n}}").replace("<span></span>", "")
    assert field == "<p>Run {{c1:: <pre><code>a::b }}</code></pre> }}</p>"
