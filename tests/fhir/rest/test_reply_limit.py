"""No request makes the server build, or log, more than the limit on a reply."""

import tracemalloc
from base64 import b64encode

import pytest

from fhir_sandbox.core.limits import MEGABYTE, Limits
from fhir_sandbox.server.hosting import Address, host
from fhir_sandbox.tasks.population.recipe import Recipe
from tests.support.client import Server, bundle, entry
from tests.support.resources import observation, patient

RESULTS = 40  # of 0.2 MB each
LONG_NOTE = [{"text": "x" * 200_000}]
CREATE = entry("POST Patient", patient())


@pytest.fixture(scope="module")
def large(postgres):
    """A sandbox with 8 MB in one chart, and a Binary of 2 MB, on a server whose limit is 1 MB."""
    recipe = Recipe("none", limits=Limits(reply_mb=1))
    with host(recipe, Address(), db=postgres and postgres.new_database()) as hosted:
        box = Server(hosted.url, hosted.token).empty()
        data = b64encode(bytes(2 * MEGABYTE)).decode()
        box.put(
            patient("p1"),
            {"resourceType": "Binary", "id": "scan", "contentType": "image/png", "data": data},
            *(observation(f"o{number:02}", note=LONG_NOTE) for number in range(RESULTS)),
        )
        yield box


@pytest.mark.parametrize(
    "url",
    [
        "Observation?_count=99",
        "Binary",
        "Patient?_revinclude=Observation:subject",
        "Observation?_count=1&_include=Observation:subject&_revinclude:iterate=*",
        "Patient/p1/$everything",
        "Patient/$everything",
        "Observation/$lastn?patient=p1&code:missing=false&max=99",
        "_history?_count=99",
    ],
)
def test_a_large_page_is_refused(large, url):
    assert "1 MB (--max-reply-mb)" in large.refusal(400, f"GET {url}")


@pytest.mark.parametrize(
    ("request_line", "body"),
    [
        ("GET Observation?_count=99", None),
        ("GET Patient?_revinclude=Observation:subject", None),
        ("POST", bundle("batch", *[entry("GET Observation?_count=4")] * 100)),
    ],
)
def test_a_refusal_needs_less_memory_than_the_resources_have(large, request_line, body):
    tracemalloc.start()
    try:
        large.refusal(400, request_line, body)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 7 * MEGABYTE


@pytest.mark.parametrize("kind", ["batch", "transaction"])
@pytest.mark.parametrize(
    "entries",
    [
        [entry("GET Observation?_count=2")] * 9,
        [entry("GET Binary/scan")],
        [entry("POST Observation", observation(), ifNoneExist="_id=o00")] * 9,
    ],
)
def test_a_bundle_with_a_large_reply_changes_nothing_and_is_no_evidence(large, kind, entries):
    assert "nothing was changed" in large.refusal(400, "POST", bundle(kind, CREATE, *entries))
    logged = str(large.log()[-1])
    assert "returned" not in logged
    assert "written" not in logged
    assert large.ids("Patient") == ["p1"]


def test_a_small_reply_cannot_make_a_large_log(large):
    counts = [entry(f"GET Patient/p1/*?_count=0&_id={'x' * 5000}")] * 9
    large.refusal(400, "POST", bundle("batch", *counts))


def test_one_entry_of_a_batch_can_be_too_large_alone(large):
    reply = large.fork().ok("POST", bundle("batch", CREATE, entry("GET Observation?_count=99")))
    assert [own["response"]["status"] for own in reply["entry"]] == ["201 Created", "400 Bad Request"]


def test_everything_can_still_be_had_in_parts(large):
    ids = [f"o{number:02}" for number in range(RESULTS)]
    assert large.ids("Observation?_count=5") == ids
    assert large.ids("Patient/p1/$everything?_count=5") == ["p1", *ids]
    assert len(large.send("GET Binary/scan").content) == 2 * MEGABYTE
    manifest = large.ok("GET " + large.send("GET $export?_type=Observation,Binary").headers["Content-Location"])
    files = [large.send(f"GET {file['url']}").content for file in manifest["output"]]
    assert sum(len(file.splitlines()) for file in files) == RESULTS + 1
    assert [len(file.splitlines()) for file in files if len(file) > MEGABYTE] == [1]


def test_a_page_with_one_large_resource_has_it_whole(large):
    [found] = large.ok("GET Observation?_id=o07&_count=1000")["entry"]
    assert found["resource"]["note"] == LONG_NOTE
