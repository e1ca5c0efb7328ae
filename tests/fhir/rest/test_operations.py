"""$validate, $everything and $lastn."""

import pytest

from tests.support.client import ids_in, link
from tests.support.judging import assert_verdict, attempt
from tests.support.resources import LOINC, concept, observation, order, patient, resource


def parameters(**values):
    return {"resourceType": "Parameters", "parameter": [{"name": name} | value for name, value in values.items()]}


def issues(outcome):
    return [(each["severity"], *each.get("expression", ())) for each in outcome["issue"]]


@pytest.mark.parametrize(
    ("url", "body", "expected"),
    [
        ("Observation/$validate", observation(), [("information",)]),
        ("Observation/$validate", observation(status="x", code=None), [("error", "Observation.status"), ("error", "Observation.code")]),
        ("Observation/$validate", parameters(resource={"resource": observation(status="x")}), [("error", "Observation.status")]),
        ("Observation/$validate", observation(of="nobody"), [("warning", "Observation.subject")]),
        ("Observation/$validate?mode=create", observation(of="nobody"), [("error", "Observation.subject")]),
        ("Patient/p1/$validate", parameters(resource={"resource": patient("p2")}, mode={"valueCode": "update"}), [("error", "Patient.id")]),
        ("Patient/p1/$validate?mode=delete", None, [("information",)]),
        ("Patient/$validate", observation(), [("error",)]),
    ],
)  # fmt: skip
def test_validate(box, url, body, expected):
    box.put(patient("p1"))
    assert issues(box.ok(f"POST {url}", body)) == expected
    assert len(box.diff()) == 1


def test_validate_refuses_what_it_cannot_judge(box):
    assert "not supported" in box.refusal(400, "POST Patient/$validate?profile=http://example.org/own", patient())
    assert "needs a Patient" in box.refusal(400, "POST Patient/$validate")


@pytest.fixture
def charts(box):
    box.put(
        patient("p1", "generalPractitioner: [{reference: PractitionerRole/role}]"),
        patient("p2"),
        resource("PractitionerRole", "role", "organization: {reference: Organization/org}"),
        resource("Organization", "org", name="North"),
        resource("Practitioner", "stranger"),
        resource("Medication", "drug"),
        resource("Device", "meter"),
        resource("Binary", "text", contentType="text/plain"),
        resource("DocumentReference", "note", "status: current, subject: {reference: Patient/p1}, content: [{attachment: {url: Binary/text}}]"),
        resource("Task", "task", "status: ready, intent: order, for: {reference: Patient/p1}"),
        order("order", "medicationReference: {reference: Medication/drug}, authoredOn: 2020-01-01, status: stopped", medicationCodeableConcept=None),
        observation("own", "effectiveDateTime: 2025-06-01, performer: [{reference: Patient/p1}], device: {reference: Device/meter}, derivedFrom: [{reference: Observation/other}]"),
        observation("other", of="p2"),
    )  # fmt: skip
    return box


def test_everything_is_the_chart_and_what_it_refers_to(charts):
    whole = charts.ok("GET Patient/p1/$everything")
    assert ids_in(whole) == ["p1", "text", "meter", "note", "drug", "order", "own", "org", "role", "task"]
    assert (whole["type"], whole["total"]) == ("searchset", 10)
    assert charts.ids("Patient/p1/$everything?_type=Observation&_type=Task") == ["own", "task"]
    assert set(ids_in(whole)) - set(charts.ids("Patient/p1/$everything?start=2021")) == {"order", "drug"}
    assert set(ids_in(whole)) - set(charts.ids("Patient/p1/$everything?end=2021")) == {"own", "meter"}
    assert set(charts.ids("Patient/$everything")) - set(ids_in(whole)) == {"p2", "other"}
    charts.put(order("still", "authoredOn: 2020-01-01"))
    assert "still" in charts.ids("Patient/p1/$everything?start=2021")
    newer = charts.ok("POST Observation", observation())
    assert charts.ids(f"Patient/p1/$everything?_since={newer['meta']['lastUpdated']}") == [newer["id"]]
    charts.refusal(404, "GET Patient/nobody/$everything")
    charts.refusal(400, "GET Patient/p1/$everything?code=1")


def test_the_pages_of_everything_are_stable_under_writes(charts):
    whole = charts.ids("Patient/p1/$everything")
    first = charts.ok("POST Patient/p1/$everything", parameters(_count={"valueInteger": 2}))
    charts.ok("DELETE Patient/p1")
    assert ids_in(first) + charts.ids(link(first, "next")) == whole


@pytest.mark.parametrize(
    ("url", "passes"),
    [
        ("Patient/p1/$everything", True),
        ("Patient/p1/$everything?_type=Observation", True),
        ("Observation/$lastn?patient=p1&category=laboratory", True),
        ("Patient/p1/$everything?_type=Condition", False),
        ("Patient/p1/$everything?_count=0", False),
        ("Patient/p2/$everything", False),
        ("Observation/$lastn?patient=p1&code=other", False),
    ],
)
def test_an_operation_is_evidence_of_searching(server, url, passes):
    goal = "searched: [{type: Observation, patient: Patient/p1, code: 2823-3}]"
    assert_verdict(attempt(server, goal, f"GET {url}"), passes or "searched Observation")


def test_lastn(box):
    def result(id, day, *codes, **more):
        code = concept(*codes) if codes else {"text": id[0]}
        return observation(
            id, category=[concept("urn:c|lab")], code=code, effectiveDateTime=day and f"2025-01-0{day}", **more
        )

    potassium, local, sodium = f"{LOINC}|2823-3", "urn:local|K", f"{LOINC}|2951-2"
    box.put(
        patient("p1"),
        patient("p2"),
        *(
            result("k1", 1, potassium, local),
            result("k2", 2, potassium),
            result("k3", 3, local),
            result("k0", None, local),
        ),
        *(
            result("n1", 1, sodium),
            result("n2", 2, sodium),
            result("n2-tie", 2, sodium),
            result("theirs", 9, sodium, of="p2"),
        ),
        *(result("a1", 1), result("a2", 2), result("b1", 1)),
    )
    url = "Observation/$lastn?patient=p1"
    assert box.ids(f"{url}&category=lab&_count=2") == ["k3", "n2", "n2-tie", "a2", "b1"]
    assert box.ids(f"{url}&code=2823-3,K&max=3") == ["k3", "k2", "k1"]
    assert box.ids(f"{url},p2&code=2951-2&date=ne2025-01-02&_include=Observation:subject") == [
        "n1",
        "theirs",
        "p1",
        "p2",
    ]
    for bad in (url, f"{url}&code=K&max=0", f"{url}&code=K&_sort=date", f"{url}&cod=K", "Observation/$lastn?code=K"):
        box.refusal(400, f"GET {bad}")
