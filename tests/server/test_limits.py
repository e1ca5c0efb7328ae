import gzip
import http.client
from contextlib import closing
from urllib.parse import urlsplit

from tests.support.client import bundle, entry
from tests.support.judging import task_with
from tests.support.resources import patient


def test_the_size_of_a_body_however_it_is_sent(start):
    box = start(body_mb=1).empty()
    large = b" " * 2**20 + b"{}"
    assert "--max-body-mb" in box.refusal(413, "POST Patient", large)
    assert "--max-body-mb" in box.refusal(413, "POST Patient", gzip.compress(large), {"Content-Encoding": "gzip"})
    assert box.server.http.post(f"{box.fhir_url}/Patient", content=iter([large])).status_code == 413


def test_a_body_is_refused_on_its_declared_size_alone(box):
    url = urlsplit(box.fhir_url)
    with closing(http.client.HTTPConnection(url.netloc, timeout=60)) as connection:
        connection.request("POST", f"{url.path}/Binary", headers={"Content-Length": str(128 * 2**20 + 1)})
        assert b"128 MB" in connection.getresponse().read()


def test_a_body_just_under_the_limit_is_taken(start):
    start().empty().ok("POST Patient", b'{"resourceType": "Patient"}'.ljust(128 * 2**20))


def test_entries_and_nesting(box):
    assert "50,000" in box.refusal(413, "POST", bundle("batch", *[entry("GET Patient/p")] * 50_001))
    for depth in (101, 100_000):
        assert "100 levels" in box.refusal(400, "POST Patient", "[" * depth + "]" * depth)
    nested = {"url": "urn:x", "valueCode": "x"}
    for _ in range(48):
        nested = {"url": "urn:x", "extension": [nested]}
    box.ok("POST Patient", patient(extension=[nested]))


def test_a_larger_count_is_served_as_the_largest(start):
    box = start(count=2).empty()
    box.put(*map(patient, "abc"))
    assert [len(page["entry"]) for page in box.pages("Patient?_count=99999999999999999999")] == [2, 1]


def test_the_time_of_a_search(start):
    assert "--max-search-seconds" in start(search_seconds=0).default.refusal(400, "GET Patient")


def test_the_requests_of_an_episode(start):
    server = start(requests=1)
    episode, plain = server.open(task=task_with("answer: {equals: 1}")), server.empty()
    assert [each.send("GET Patient").status_code for each in (episode, episode, plain, plain)] == [200, 429, 200, 200]
    assert episode.finish(answer=1).status_code == 200
