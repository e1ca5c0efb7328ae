import pytest

from tests.support.client import bundle, entry, link, refusal_text
from tests.support.judging import assert_verdict, task_with
from tests.support.resources import patient


@pytest.fixture
def episode(server):
    return server.open(task=task_with("answer: {equals: 1}"))


def test_the_task_route_gives_the_prompt_and_no_goal(episode):
    assert episode.server.http.get(f"{episode.sandbox_url}/task").json() == {
        "prompt": "Act.\n\nThe current date and time is 2026-01-15T09:00:00Z.",
        "now": "2026-01-15T09:00:00Z",
        "fhir_url": episode.fhir_url,
    }


def test_finishing_ends_writes_but_not_reads(episode):
    assert episode.finish(answer=1).status_code == episode.finish(answer=1).status_code == 200
    refusal_text(episode.finish(answer=2), 409)
    episode.refusal(409, "POST Patient", patient())
    episode.refusal(409, "POST", bundle("transaction", entry("DELETE Patient/p2")))
    episode.ok("GET Patient/p2")
    assert_verdict(episode.grade(), True)


@pytest.mark.parametrize("ending", [{"outcome": "finished"}, {"message": 1}, {"anwser": 1}])
def test_a_bad_ending_is_refused_and_can_be_sent_again(episode, ending):
    refusal_text(episode.finish(**ending), 400)
    assert episode.finish(answer=1).status_code == 200


@pytest.mark.parametrize("path", ["/s/{id}/grade", "/s/{id}/diff", "/s/{id}/reset", "/s", "/docs", "/openapi.json"])
def test_an_agent_reaches_nothing_else(episode, path):
    refusal_text(episode.server.http.get(episode.server.url + path.format(id=episode.id)), 404)


def test_health(server):
    assert server.http.get(f"{server.url}/health").status_code == 200


def test_links_use_the_requests_host_or_the_public_url(server, start):
    page = server.default.ok("GET Patient", headers={"Host": "ehr.internal:9"})
    assert link(page, "next").startswith("http://ehr.internal:9/fhir?")
    proxied = start(public_url="https://example.org/ehr/")
    assert link(proxied.default.ok("GET Patient"), "self") == "https://example.org/ehr/fhir/Patient"
    assert proxied.open().fhir_url.startswith("https://example.org/ehr/s/")
