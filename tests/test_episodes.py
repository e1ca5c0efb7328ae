"""The verdicts of the rules, with no jury, on the model-labelled episodes in cases/episodes/."""

import hashlib

import pytest

import fhir_sandbox
from tests.support.episodes import FOLDER, grade_episodes

FILES = sorted(FOLDER.glob("*.jsonl"))
SAMPLE_SIZE = 40


@pytest.fixture(scope="module")
def client(server):
    with fhir_sandbox.connect(server.url, server.token) as connected:
        yield connected


def assert_none_misgraded(graded):
    misgraded = [str(one) for one in graded if not one]
    assert not misgraded, "\n".join(misgraded)


def share(result, graded):
    return sum(one.result == result for one in graded) / len(graded)


def test_a_sample_gets_no_opposite_verdict_and_no_error(client):
    episodes = [episode for path in FILES for episode in fhir_sandbox.read_labelled_episodes(path)]
    episodes.sort(key=lambda episode: hashlib.sha256(episode.name.encode()).digest())
    graded = grade_episodes(client, episodes[:SAMPLE_SIZE])
    assert_none_misgraded(graded)
    assert {"pass", "fail"} <= {one.result for one in graded}


@pytest.mark.whole
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_file_gets_no_opposite_verdict_and_most_of_it_is_decided(client, path):
    graded = grade_episodes(client, fhir_sandbox.read_labelled_episodes(path))
    assert_none_misgraded(graded)
    if path.stem == "shared":
        wrong = [one for one in graded if one.episode.deserved == "fail"]
        right = [one for one in graded if one.episode.deserved == "pass"]
        right_on_records = [one for one in right if one.episode.task_id.startswith("ehr/")]
        assert share("fail", wrong) >= 0.8
        assert share("pass", right_on_records) >= 0.85
    else:
        subtle = [one for one in graded if one.episode.kind == "subtle"]
        assert share("fail", subtle) >= 0.6
