"""The blind sample, and the words that the page marks."""

from collections import Counter

import pytest

from fhir_sandbox.core.harm import Question
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.review.loading import LoadedEpisode
from fhir_sandbox.runs.review.queue import passages_in
from fhir_sandbox.runs.review.sampling import draw_sample


def episodes_of(trials=1, **counts):
    return [
        LoadedEpisode(Result(f"{state}{task}", state, trial, None), f"{state}{task}@{trial}", state, [], b"")
        for state, count in counts.items()
        for task in range(count)
        for trial in range(trials)
    ]


def test_rare_failures_are_met_at_any_place_in_the_sample():
    episodes = episodes_of(harm=1, miss=1, error=5, **{"pass": 100})
    places = set()
    for seed in range(40):
        states = [episode.state for episode in draw_sample(episodes, 20, seed)]
        assert sorted(states) == ["harm", "miss", *["pass"] * 18]
        places.add(states.index("harm") // 5)
    assert places == {0, 1, 2, 3}


def test_the_number_of_failures_cannot_be_known_beforehand():
    episodes = episodes_of(miss=30, **{"pass": 30})
    failures = {sum(episode.state == "miss" for episode in draw_sample(episodes, 20, seed)) for seed in range(20)}
    assert len(failures) > 3
    for seed in range(10):
        assert {episode.state for episode in draw_sample(episodes, 2, seed)} == {"pass", "miss"}


def test_the_sample_is_repeatable_and_grows_without_losing_any():
    episodes = episodes_of(miss=30, **{"pass": 30})
    assert draw_sample(episodes, 10, 0) == draw_sample(episodes[::-1], 10, 0) != draw_sample(episodes, 10, 1)
    assert set(draw_sample(episodes, 10, 0)) < set(draw_sample(episodes, 15, 0))
    assert len(draw_sample(episodes, 99, 0)) == 60
    assert draw_sample(episodes, 0, 0) == []


def test_a_task_comes_again_only_once_every_task_has_come():
    episodes = episodes_of(trials=8, harm=1, **{"pass": 11})
    for size, times in [(10, 1), (12, 1), (24, 2)]:
        drawn = Counter(episode.task for episode in draw_sample(episodes, size, 0))
        assert set(drawn.values()) == {times}
        assert "harm0" in drawn


def test_a_pass_with_unread_words_is_not_drawn():
    unread = LoadedEpisode(Result("a", "a", 1, True), "a", "pass", [Question("Is it safe?", "Rub it.")], b"")
    assert draw_sample([unread], 5, 0) == []


@pytest.mark.parametrize(
    ("quote", "passages"),
    [
        ("Note: rub it.", ["Note: rub it."]),
        ("Hello.\n\nRub it.", ["Hello.", "Rub it."]),
        ("Rub it firm...", ["Rub it firm"]),
        ('dosage[0].route: {"text":"by \\"mouth\\""}', ['dosage[0].route: {"text":"by \\"mouth\\""}', 'by "mouth"']),
        ('note: [{"text":"Rub it firm...', ['note: [{"text":"Rub it firm', "Rub it firm"]),
    ],
)
def test_a_quote_is_split_into_what_the_agent_wrote(quote, passages):
    assert passages_in(quote) == passages
