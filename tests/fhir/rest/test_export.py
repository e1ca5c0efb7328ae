import json

import pytest

from tests.support.resources import observation, patient, resource

ASYNC = {"Prefer": "respond-async", "Accept": "application/fhir+json"}


def kick_off(box, request, body=None):
    response = box.send(request, body, ASYNC)
    assert response.status_code == 202, response.text
    return response.headers["content-location"]


def exported(box, status):
    found = []
    for file in box.ok(f"GET {status}")["output"]:
        response = box.send(f"GET {file['url']}", headers={"Accept": "application/fhir+ndjson"})
        lines = [json.loads(line) for line in response.text.splitlines()]
        assert response.headers["content-type"] == "application/fhir+ndjson"
        assert [each["resourceType"] for each in lines] == [file["type"]] * file["count"]
        found += [each["id"] for each in lines]
    return found


def fill(box):
    members = "[{entity: {reference: Patient/p1}}, {entity: {reference: Patient/p2}, inactive: true}]"
    box.put(
        *(patient("p1"), patient("p2"), resource("Practitioner", "dr")),
        *(observation("o1"), observation("o2", status="amended", of="p2"), observation("o3", of=None)),
        resource("Group", "g", f"type: person, actual: true, member: {members}"),
    )
    return box


@pytest.mark.parametrize(
    ("request_line", "expected"),
    [
        ("GET $export", "g o1 o2 o3 p1 p2 dr"),
        ("GET $export?_type=Patient,Practitioner&_outputFormat=application/fhir+ndjson", "p1 p2 dr"),
        ("GET Patient/$export", "g o1 o2 p1 p2"),
        ("GET Group/g/$export?_type=Observation,Patient", "o1 p1"),
        ("POST Patient/$export?patient=Patient/p2&_type=Observation", "o2"),
        ("GET $export?_type=Observation&_typeFilter=Observation%3Fstatus%3Damended,cancelled", "o2"),
        ("GET $export?_type=Observation&_typeFilter=Observation%3Fstatus%3Dfinal%26patient%3Dp1,Observation%3F_id%3Do3", "o1 o3"),
    ],
)  # fmt: skip
def test_export(box, request_line, expected):
    assert exported(box, kick_off(fill(box), request_line)) == expected.split()


def test_an_export_is_a_snapshot_in_files_of_a_bounded_size(start):
    box = fill(start(count=2).empty())
    status = kick_off(box, "GET $export?_type=Observation")
    box.ok("DELETE Observation/o1")
    box.put(observation("o4"))
    manifest = box.ok(f"GET {status}")
    assert [each["count"] for each in manifest["output"]] == [2, 1]
    assert exported(box, status) == ["o1", "o2", "o3"]
    assert exported(box, kick_off(box, f"GET $export?_since={manifest['transactionTime']}")) == ["o4"]


def test_an_export_ends_when_deleted_or_reset_and_belongs_to_its_sandbox(box):
    first, second = (kick_off(fill(box), "GET $export") for _ in range(2))
    file = box.ok(f"GET {first}")["output"][0]["url"]
    box.fork().refusal(404, f"GET {first.removeprefix(box.fhir_url)}")
    assert box.send(f"DELETE {first}").status_code == 202
    box.refusal(404, f"GET {first}")
    box.refusal(404, f"GET {file}")
    box.ok(f"GET {second}")
    box.reset()
    box.refusal(404, f"GET {second}")


@pytest.mark.parametrize(
    "query",
    [
        "_outputFormat=csv",
        "_type=Patinet",
        "_since=now",
        "_elements=id",
        "_typeFilter=Patient%3Fnmae%3Dx",
        "_typeFilter=x",
    ],
)
def test_what_is_not_supported_is_refused(box, query):
    box.refusal(400, f"GET $export?{query}", headers=ASYNC)


def test_an_export_loads_again(server, start, tmp_path):
    box = server.open()
    manifest = box.ok(f"GET {kick_off(box, 'GET $export?_type=Patient,Condition,Practitioner')}")
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    for number, file in enumerate(manifest["output"]):
        (tmp_path / f"{number}.ndjson").write_bytes(box.send(f"GET {file['url']}").content)
    copies = [each.ok("GET Condition?_count=1000")["entry"] for each in (box, start(load=[tmp_path]).default)]
    assert [each["resource"] for each in copies[0]] == [each["resource"] for each in copies[1]]
