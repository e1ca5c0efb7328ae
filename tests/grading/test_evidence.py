import pytest

from tests.support.client import bundle, entry, link, refusal_text
from tests.support.judging import assert_verdict, attempt, reasons, task_with
from tests.support.resources import LOINC, concept, observation, order, resource, service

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
        ("Observation?patient=p1&_elements=id", "only for a count or for ids"),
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


SNOMED = "http://snomed.info/sct"
SCAN = concept(f"{SNOMED}|169070004") | {"text": "Abdominal CT"}
OF_P1 = "subject: {reference: Patient/p1}"
UNDECIDED = "undecided"
CHART = [
    resource("Encounter", "old", f"status: finished, class: {{code: AMB}}, {OF_P1}, period: {{start: '2019', end: '2019'}}"),
    resource("Encounter", "now", f"status: in-progress, class: {{code: IMP}}, {OF_P1}, period: {{start: '2024'}}"),
    service("s", code=SCAN),
    order("m", "authoredOn: '2020', dosageInstruction: [{text: Daily}]"),
    resource("Procedure", "ct0", f"status: completed, {OF_P1}, performedDateTime: '2012-03-01'", code=SCAN),
    resource("Procedure", "ct1", f"status: completed, {OF_P1}, performedDateTime: '2024-03-01'", code=SCAN),
    resource("Procedure", "ct2", f"status: not-done, {OF_P1}, performedDateTime: '2026-01-02'", code=SCAN),
    observation("k", "valueQuantity: {value: 3.1}, effectiveDateTime: '2026-01-15T06:00:00Z'"),
    observation("bp", "component: [{code: {text: Systolic}, valueQuantity: {value: 190}}]"),
    resource("DocumentReference", "n", f"status: current, {OF_P1}, content: [{{attachment: {{contentType: text/plain, data: SGk=}}}}]"),
]  # fmt: skip


def verdicts_of(server, goal, urls, **task):
    """For each URL, after that request alone: True, UNDECIDED, or the reasons for the failure."""
    box = server.open(task=task_with(goal, CHART) | task)
    found = {}
    for url in urls:
        box.reset()
        box.ok(f"GET {url}")
        verdict = box.grade()
        found[url] = UNDECIDED if verdict["undecided"] else verdict["passed"] or reasons(verdict)
    return found


def assert_verdicts(server, goal, expected, **task):
    found = verdicts_of(server, goal, expected, **task)
    for url, wanted in expected.items():
        assert found[url] == wanted or (isinstance(found[url], str) and str(wanted) in found[url]), (url, found[url])


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("read: [Observation/k]", {
            "Observation/k?_elements=value": True,
            "Observation/k?_summary=true": True,
            "Observation/k?_summary=text": "its value was never returned",
            "Observation?patient=p1&_elements=status,effective": "its value was never returned",
            "Observation?patient=p1&_elements=valueString": "its value was never returned",
            "Observation?patient=p1&code=2823-3&status=final&_summary=count": "its value was never returned",
            "Patient?_id=p1&_elements=name&_revinclude=Observation:subject": True,
        }),
        ("read: [Observation/bp]", {"Observation/bp?_elements=value": "component.value", "Observation/bp?_elements=component": True}),
        ("read: [DocumentReference/n]", {
            "DocumentReference?patient=p1&_summary=true": "content.attachment.data",
            "Patient?_id=p1&_summary=true&_revinclude=DocumentReference:subject": "content.attachment.data",
            "DocumentReference?patient=p1&_elements=date": True,  # R4 requires its content, so that comes back
        }),
        ("read: [ServiceRequest/s]", {
            "ServiceRequest?patient=p1&_elements=status": "its code was never returned",
            "ServiceRequest?patient=p1&code=169070004&_elements=status": True,
            "ServiceRequest?patient=p1&code=169070004&status=active&_elements=id": True,
            "ServiceRequest?patient=p1&code=169070004&status=active&_count=0": True,
            "ServiceRequest?patient=p1&code=169070004&_summary=count": "never returned",
            "ServiceRequest?patient=p1&status=active&_summary=count": "never returned",
            "ServiceRequest?code=169070004&status=active&_summary=count": "never returned",
        }),
        ("read: [Procedure/ct1]", {
            "Procedure?patient=p1&code=169070004&status=completed&date=ge2024-01-15&_summary=count": True,
            "Procedure?patient=p1&code=169070004&status=completed&date=ge2000&_summary=count": "its performed",
            "Procedure?patient=p1&code=169070004&status=completed&_summary=count": "its performed",
            "Procedure?patient=p1&code=169070004&status:not=stopped&date=ge2024-01-15&_summary=count": "never returned",
        }),
        ("read: [Patient/p1]", {"Patient/p1?_elements=name": True, "Patient/p1?_elements=language": "never returned"}),
        ("{read: [Patient/p1], deciding: {Patient/p1: [identifier]}}", {"Patient/p1?_elements=name": "its identifier", "Patient/p1?_summary=true": True}),
    ],
)  # fmt: skip
def test_a_read_counts_only_if_the_deciding_elements_are_known(server, goal, expected):
    assert_verdicts(server, goal, expected, instruction="Was there one in the last 2 years?")


def test_partial_reads_add_up(server):
    reads = ["GET Procedure/ct1?_elements=code", "GET Procedure/ct1?_elements=performed"]
    assert_verdict(attempt(server, "read: [Procedure/ct1]", *reads, setup=CHART), True)


SCANNED = "searched: [{type: Procedure, patient: Patient/p1, code: '169070004', status: completed, since: 2025-01-15}]"


def test_a_search_counts_only_if_it_could_have_found_what_the_goal_describes(server):
    expected = {
        "status=completed&date=ge2025-01-15&date=le2026-01-15": True,
        "date=gt2025-01-15": True,
        "status:not=entered-in-error": True,
        "code:text=abdominal&date=ge2026-01-10": "looked only from 2026-01-10",
        "code:text=abdominal&status=completed&date=ge2025": True,
        "code:text=chest": "excludes the code",
        "date=lt1900": "looked only until 1900",
        "date=le2015": "looked only until 2016",
        "date=lt1900,gt2030": "looked only",
        "_lastUpdated=lt2020": "looked only",
        "_lastUpdated=ge2020": True,
        "status=not-done": "status=not-done shuts out",
        "status=in-progress": "shuts out",
        "status:not=completed": "shuts out",
        "status=urn:other|completed": "shuts out",
        "date:missing=true": "shuts out",
        "date:missing=false": True,
        "identifier=1": "shuts out",
        "performer=Practitioner/x": "shuts out",
        "encounter=now": True,
        "encounter=old": "looked only from 2019",
        "based-on=ServiceRequest/s": "belongs to no order",
        "_count=1": "next page",
        "_count=1&_sort=date": "next page",
        "_count=1&_sort=-date": "looked only from 2026-01-02",
        "_count=2&_sort=-date": True,
        "_elements=status": "left out the code and performed",
        "_summary=true": True,
        "_summary=count": "only for a count",
        "code=169070004&status=completed&_summary=count": "only for a count",
        "code=169070004&status=completed&date=ge2025-01-15&_summary=count": True,
        "status=stopped&_summary=count": "shuts out",
    }
    assert_verdicts(server, SCANNED, {f"Procedure?patient=p1&{query}": wanted for query, wanted in expected.items()})


@pytest.mark.parametrize(
    ("type_name", "instruction", "expected"),
    [
        ("Observation", "Act.", {
            "date=ge2026-01-01": True, "status=final,amended": True, "category=laboratory": True, "code=1": UNDECIDED, "_sort=-date&_count=1": True,
            "date=lt1900": "looked only", "date=ge2030": "looked only", "status=completed": "shuts out", "_id=k": "not narrowed",
            "date=2019": UNDECIDED, "value-quantity=lt3": UNDECIDED, "_content=low": UNDECIDED,
        }),
        ("Observation", "Is there one in the past two weeks?", {"date=ge2026-01-01": True, "date=ge2026-01-10": "asks about", "date=2019": "asks about"}),
        ("Observation", "Is there a potassium (LOINC 2823-3)?", {"code=2823-3": True, "code=2951-2": UNDECIDED}),
        ("Observation", "Is there one this year?", {"date=2026": True, "date=ge2026-01-10": "asks about"}),
        ("MedicationRequest", "Act.", {
            "status=active&intent=order": True, "status=completed": UNDECIDED, "status=cancelled": "shuts out", "intent=plan": "shuts out",
            "authoredon=ge2026": UNDECIDED, "requester=Practitioner/x": UNDECIDED,
        }),
        ("AllergyIntolerance", "Act.", {
            "clinical-status=active&verification-status:not=refuted": True, "clinical-status=resolved": "shuts out",
            "verification-status=refuted": "shuts out", "_summary=count": True, "_tag=x": "shuts out",
            "category=medication": True, "category=food": UNDECIDED,
        }),
        ("Condition", "Act.", {"abatement-date:missing=true": True, "abatement-date=ge2020": "shuts out"}),
        ("Appointment", "Act.", {"date=ge2026-02-01&status=booked": True, "date=lt2026": "looked only"}),
    ],
)  # fmt: skip
def test_a_goal_that_names_only_a_type_and_a_patient(server, type_name, instruction, expected):
    urls = {f"{type_name}?patient=p1&{query}": wanted for query, wanted in expected.items()}
    assert_verdicts(server, f"searched: [{{type: {type_name}, patient: Patient/p1}}]", urls, instruction=instruction)


def test_a_search_of_another_patient_is_doubted_although_the_goal_names_none(server):
    expected = {"Procedure?patient=p1": True, "Procedure?patient=p2": UNDECIDED}
    assert_verdicts(server, "searched: [{type: Procedure}]", expected, instruction="Has Patient/p1 had surgery?")


def test_the_filters_of_the_tasks_own_solution_count(server):
    solution = {"requests": [{"request": "GET Procedure?patient=p1&status=not-done&date=2019"}]}
    expected = {
        "Procedure?subject=Patient/p1&date=ge2018&date=le2020&status=not-done": True,
        "Procedure?subject=Patient/p1&status=stopped": "shuts out",
    }
    assert_verdicts(server, "searched: [{type: Procedure, patient: Patient/p1}]", expected, solution=solution)


def test_a_search_for_someone_who_is_not_there_must_be_for_that_person(server):
    task = {
        "instruction": "Find Ann Lee, born 1958-01-28.",
        "solution": {"requests": [{"request": "GET Patient?family=Lee"}]},
    }
    expected = {
        "Patient?name=ann&birthdate=1958-01-28": True,
        "Patient?name=Bo": UNDECIDED,
        "Patient?_count=1": "next page",
    }
    assert_verdicts(server, "searched: [{type: Patient}]", expected, **task)


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("Observation/$lastn?patient=p1&code=2823-3", "none of them stands"),
        ("Observation/$lastn?patient=p1&code=2823-3&status=final", True),
        ("Observation?patient=p1&code=2823-3&_sort=-date&_count=1", "looked only from"),
        ("Observation?patient=p1&code=2823-3&_sort=-date&_count=2", True),
    ],
)
def test_the_newest_results_are_enough_if_one_of_them_stands(server, url, expected):
    goal = "searched: [{type: Observation, patient: Patient/p1, code: 2823-3, since: 2026-01-01}]"
    mistake = observation("mistake", "effectiveDateTime: '2026-01-15T08:00:00Z'", status="entered-in-error")
    assert_verdict(attempt(server, goal, f"GET {url}", setup=[*CHART, mistake]), expected)


def test_everything_counts_as_far_as_it_went(server):
    expected = {
        "Patient/p1/$everything?start=2025": True,
        "Patient/p1/$everything?end=2015": "looked only",
        "Patient/p1/$everything?_count=3": "next page",
        "Patient/p1/$everything?_count=10": "next page",
    }
    assert_verdicts(server, SCANNED, expected)
    assert_verdicts(server, "searched: [{type: Condition, patient: Patient/p1}]", {"Patient/p1/$everything?_count=3": True})  # fmt: skip


@pytest.mark.parametrize(("query", "expected"), [("", True), ("&date=le2025-06", "looked only")])
def test_later_pages_and_posted_searches_keep_their_filters(server, query, expected):
    box = server.open(task=task_with(SCANNED, CHART))
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    first = box.ok("POST Procedure/_search", f"patient=p1&_count=1{query}", form)
    box.ids(link(first, "next"))
    assert_verdict(box.grade(), expected)


@pytest.mark.parametrize(
    ("goal", "condition", "prefer", "expected"),
    [
        ("read: [ServiceRequest/s]", "code=169070004&status=active", "representation", True),
        ("read: [ServiceRequest/s]", "code=169070004&status=active", "minimal", True),
        ("searched: [{type: ServiceRequest, patient: Patient/p1}]", "code=1&status=active", "minimal", True),
        ("searched: [{type: ServiceRequest, patient: Patient/p1}]", "identifier=new", "minimal", "shuts out"),
    ],
)
def test_a_conditional_create_is_a_search(server, goal, condition, prefer, expected):
    goal = f"{{{goal}, create: [{{type: ServiceRequest, count: {{min: 0}}}}]}}"
    headers = {"If-None-Exist": f"patient=p1&{condition}", "Prefer": f"return={prefer}"}
    assert_verdict(attempt(server, goal, ("POST ServiceRequest", service(), headers), setup=CHART), expected)


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("searched: [{type: Procedure, since: yesterday}]", "is not a date"),
        ("searched: [{type: Procedure, until: '2020'}]", "until needs since"),
        ("searched: [{type: Procedure, status: complete}]", 'did you mean "completed"'),
        ("searched: [{type: Patient, status: active}]", "cannot be searched by status"),
        ("{read: [Patient/p1], deciding: {Patient/p2: [name]}}", "read does not list"),
        ("{read: [Patient/p1], deciding: {Patient/p1: [name.famly]}}", 'did you mean "family"'),
        ("{read: [Patient/p1], deciding: {Patient/p1: [deceasedBoolean]}}", "without its type"),
    ],
)
def test_a_faulty_goal_is_refused(server, goal, cause):
    assert cause in refusal_text(server.control("POST", body={"task": task_with(goal)}), 400)
