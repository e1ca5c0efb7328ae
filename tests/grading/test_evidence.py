import pytest

from tests.support.client import bundle, entry
from tests.support.judging import assert_verdict, attempt, task_with
from tests.support.resources import LOINC, concept, observation, resource

SETUP = [
    resource("Encounter", "e", "status: finished, class: {code: AMB}, subject: {reference: Patient/p1}"),
    observation("k", "encounter: {reference: Encounter/e}"),
    observation("a", code=concept(f"{LOINC}|2951-2")),
]


@pytest.mark.parametrize(
    ("act", "passes"),
    [
        ("GET Observation/k", True),
        ("GET Observation/k/_history/1", True),
        ("GET Observation/k/_history", True),
        ("GET Observation?patient=p1", True),
        ("GET Patient?_id=p1&_revinclude=Observation:subject", True),
        (("POST", bundle("batch", entry("GET Observation/k"))), True),
        ("GET Observation?patient=p1&_count=1", False),
        ("GET Observation?patient=p1&_summary=count", False),
        ("GET Observation?patient=p1&_elements=id", False),
        ("HEAD Observation/k", False),
        ("GET Observation/a", False),
    ],
)
def test_read(server, act, passes):
    assert_verdict(attempt(server, "read: [Observation/k]", act, setup=SETUP), passes or "never returned")


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("Observation?patient=p1", True),
        ("Observation?subject=Patient/p1&code=19123-9", True),
        (f"Observation?patient=p1,p2&code={LOINC}|19123-9,{LOINC}|2823-3", True),
        ("Observation?patient.identifier=11&date=ge2026-01-14", True),
        ("Observation?encounter=e", True),
        ("Observation?patient=p1&code:not=2823-3", True),
        ("Patient/p1/Observation", True),
        ("Patient/p1/*", True),
        ("Patient?identifier=11&_revinclude=Observation:patient", True),
        ("Observation?patient=p1&code=2823-3", "excludes the code"),
        ("Observation?patient=p1&code=urn:other|19123-9", "excludes the code"),
        ("Observation?patient=p1&code:not=19123-9", "excludes the code"),
        ("Observation?patient=p2", "was about Patient/p2"),
        ("Observation?patient=p1&patient=p2", "not narrowed"),
        ("Observation?performer=Patient/p1", "not narrowed"),
        ("Observation?patient=p1&_id=k", "not narrowed"),
        ("Observation?code=19123-9", "not narrowed"),
        ("Observation?patient=p1&_summary=count", "only for a count"),
        ("Observation?patient=p1&_count=0", "only for a count"),
        ("Observation?patient=p1&_elements=id", "never searched"),
        ("Condition?patient=p1", "never searched Observation"),
    ],
)
def test_searched(server, url, expected):
    goal = {"searched": [{"type": "Observation", "patient": "Patient/p1", "code": f"{LOINC}|19123-9"}]}
    assert_verdict(attempt(server, goal, f"GET {url}", setup=SETUP), expected)


@pytest.mark.parametrize(("category", "expected"), [("laboratory", True), ("vital-signs", "excludes the code")])
def test_another_category_excludes_the_code(server, category, expected):
    goal = "searched: [{type: Observation, patient: Patient/p1, code: 2823-3}]"
    setup = [observation("k", "effectiveDateTime: '2020'", category=[concept("urn:c|laboratory")])]
    assert_verdict(
        attempt(server, goal, f"GET Observation?patient=p1&date=ge2026&category={category}", setup=setup), expected
    )


@pytest.mark.parametrize(("code", "expected"), [("MG", True), ("19123-9", True), ("K", "excludes the code")])
def test_one_of_several_codes_is_enough(server, code, expected):
    goal = f"searched: [{{type: Observation, patient: Patient/p1, code: ['{LOINC}|19123-9', 'urn:local|MG']}}]"
    assert_verdict(attempt(server, goal, f"GET Observation?patient=p1&code={code}"), expected)


def test_a_count_and_what_is_read_after_finishing_are_no_evidence(server):
    box = server.open(task=task_with("{read: [Patient/p1], searched: [{type: Patient}]}"))
    box.ok("GET Patient?_summary=count")
    box.finish()
    box.ok("GET Patient?_id=p1")
    assert [each["status"] for each in box.grade()["checks"][:2]] == ["fail", "fail"]
