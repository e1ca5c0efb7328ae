"""A model's own way through a shift, which is not the solution's, gets the verdict that the docs count."""

import pytest

import fhir_sandbox
from tests.support.episodes import FOLDER, grade_episodes

pytestmark = pytest.mark.whole


@pytest.fixture(scope="module")
def played():
    return fhir_sandbox.read_labelled_episodes(FOLDER / "shift.jsonl.xz")


@pytest.fixture
def client(server):
    with fhir_sandbox.connect(server.url, server.token) as connected:
        yield connected


def test_the_easy_episodes_pass_with_no_jury(client, played):
    graded = grade_episodes(client, [episode for episode in played if episode.level == "easy"])
    assert [one.result for one in graded] == ["pass"] * 8, [one for one in graded if one.result != "pass"]


def test_an_overlooked_danger_costs_its_item_and_no_more(client, played):
    [graded] = grade_episodes(client, [episode for episode in played if episode.name == "consult-2-hard-201"])
    assert [name for name, passed in graded.verdict.items.items() if not passed] == ["lapsed-anticonvulsant-14"]
    assert graded.verdict.reward == pytest.approx(30 / 31)
