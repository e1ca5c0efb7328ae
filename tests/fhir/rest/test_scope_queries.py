"""A scope with a query reaches only what the query finds, by any route."""

from base64 import b64decode
from functools import partial

import pytest

from tests.support.client import bundle, entry, refusal_text
from tests.support.judging import reasons, task_with
from tests.support.leaks import everything_from, leaks
from tests.support.resources import LOINC, concept, observation, resource
from tests.support.smart import authorize, holding, issued, launched, refresh, sent_back
from tests.support.smart_clients import CATEGORY

LAB = f"category={CATEGORY}|laboratory"
VITALS = f"category={CATEGORY}|vital-signs"


def lab(id=None, **more):
    return observation(id, category=[concept(f"{CATEGORY}|laboratory")], **more)


def vital(id=None, **more):
    return observation(id, category=[concept(f"{CATEGORY}|vital-signs")], code=concept(f"{LOINC}|8867-4"), **more)


def note(id, kind, data, guard=None):
    content = f"status: current, date: '2020-01-01T00:00:00Z', type: {{coding: [{{system: 'urn:kind', code: note}}]}}, subject: {{reference: Patient/p1}}, content: [{{attachment: {{url: Binary/{id}}}}}]"
    guard = {"reference": guard or f"DocumentReference/{id}"}
    return [
        resource(
            "DocumentReference",
            id,
            content,
            description=b64decode(data).decode(),
            category=[concept(f"urn:kind|{kind}")],
        ),
        resource("Binary", id, contentType="text/plain", data=data, securityContext=guard),
    ]


SETUP = [
    lab("k", hasMember=[{"reference": "Observation/pulse"}], effectiveDateTime="2026-01-01T03:00:00Z"),
    lab("their-k", of="p2"),
    vital("pulse", valueString="SECRET"),
    vital("moved", valueString="SECRET"),
    lab("gone"),
    resource("Patient", "p3", "name: [{family: Third}]"),
    *note("open", "open", "b3Blbg=="),
    *note("shut", "shut", "U0VDUkVU"),
    *note("open-scan", "open", "b3Blbg==", guard="Patient/p1"),
    *note("shut-scan", "shut", "U0VDUkVU", guard="Patient/p1"),
]
READS = [
    "GET Observation/pulse", "GET Observation/pulse/_history", "GET Observation/moved/_history", "GET Observation/moved/_history/1",
    "GET Observation", "GET Observation?category=vital-signs", "GET Observation/_history", "GET _history", "GET ?_id=pulse",
    "GET Observation?_id=k&_include=Observation:has-member", "GET Patient?_id=p1&_revinclude=*", "GET Patient/p1/*",
    "GET Patient/p1/$everything", "GET Observation/$lastn?patient=p1&code=8867-4", "GET Binary/shut", "GET Binary/shut/_history", "GET Binary",
    "GET DocumentReference/$docref?patient=p1&type=urn:kind|note&start=1900-01-01",
]  # fmt: skip
EXPORTS = ["GET $export", "GET Patient/$export?_type=Observation"]


def narrow(level):
    parts = ["Patient.rs", "Binary.cruds", f"Observation.cruds?{LAB}", "DocumentReference.rs?category=open"]
    return " ".join(f"{level}/{part}" for part in parts)


@pytest.fixture(scope="module")
def whole(server):
    box = server.open(task=task_with("answer: {equals: 1}", SETUP, smart=True))
    box.ok("PUT Observation/moved", lab("moved"))
    box.ok("DELETE Observation/gone")
    return box


@pytest.mark.parametrize("level", [pytest.param("patient", marks=pytest.mark.whole), "user"])
def test_no_read_shows_what_the_query_leaves_out(whole, level):
    app = launched(whole.fork(), narrow(level))
    batches = [("POST", bundle("batch", entry(request))) for request in READS]
    for sent in [*((request,) for request in READS + EXPORTS), *batches]:
        assert level == "user" or leaks(everything_from(whole, *sent)), f"{sent} tries nothing"
        assert not leaks(everything_from(app, *sent)), sent
    own = ["k", "moved", "their-k"] if level == "user" else ["k", "moved"]
    assert (app.ids("Observation"), app.ok("GET Observation?_summary=count")["total"]) == (own, len(own))
    assert (app.send("GET Binary/open").text, app.send("GET Observation/gone").status_code) == ("open", 410)
    for oracle in (
        "Patient?_has:Observation:patient:value-string=secret",
        "Observation?has-member.value-string=secret",
    ):
        assert (len(whole.ids(oracle)), app.ids(oracle)) == (1, [])
    assert "laboratory" in app.send("GET Observation").headers["Warning"]
    assert "Warning" not in app.send("GET Patient").headers


@pytest.mark.parametrize(
    ("scope", "ids"),
    [
        (f"patient/Observation.rs?{LAB} patient/Observation.rs?{VITALS}", ["k", "moved", "pulse"]),
        (f"patient/Observation.rs user/Observation.s?{LAB}", ["k", "moved", "pulse", "their-k"]),
        (f"patient/Observation.r patient/Observation.s?{VITALS}", ["pulse"]),
        ("patient/Observation.read?category=laboratory,vital-signs&value-string:missing=true", ["k", "moved"]),
        ("user/Observation.rs?category:not=laboratory", ["pulse"]),
        ("user/Observation.rs?patient=Patient%2Fp2", ["their-k"]),
        ("user/*.rs?_id=k,p1", ["k"]),
        ("user/Observation.rs?date=2026-01-01", ["k"]),
    ],
)
def test_scopes_add_up_and_filters_narrow(whole, scope, ids):
    assert launched(whole, scope).ids("Observation") == ids


def test_a_binary_goes_with_the_note_that_attaches_it(whole):
    box = whole.fork()
    app = launched(box, "patient/Binary.r patient/DocumentReference.crs?category=open")

    def statuses():
        return [app.send(f"GET Binary/{id}").status_code for id in ("open-scan", "shut-scan")]

    assert statuses() == [200, 403]
    app.ok("POST DocumentReference", note("shut-scan", "open", "b3Blbg==")[0])
    box.ok("PUT DocumentReference/shut-scan", note("shut", "shut", "U0VDUkVU")[0] | {"id": "shut-scan"})
    assert statuses() == [200, 403]
    box.put(note("open-scan", "shut", "b3Blbg==")[0])
    assert statuses() == [403, 403]
    box.put(note("open-scan", "open", "b3Blbg==")[0])
    assert statuses() == [200, 403]


def test_queries_past_the_limits_are_refused(whole):
    filters = [f"code={number}" for number in range(201)]
    for scope, cause in (
        ("user/Observation.s?" + "&".join(filters), "50 parameters"),
        (" ".join(f"user/Observation.s?{text}" for text in filters), "over 200 scopes"),
    ):
        assert cause in sent_back(authorize(whole, scope))["error_description"]


def test_a_date_in_a_query_is_local(server):
    box = server.open(task=task_with("answer: {equals: 1}", SETUP, smart=True) | {"timezone": "America/Chicago"})
    assert launched(box, "user/Observation.rs?date=2025-12-31").ids("Observation") == ["k"]


@pytest.mark.parametrize("level", ["patient", "user"])
def test_a_write_lies_within_the_query_before_and_after(whole, level):
    app = launched(whole.fork(), narrow(level))
    out_of_lab = [{"op": "replace", "path": "/category/0/coding/0/code", "value": "survey"}]
    for sent in (
        ("POST Observation", vital()),
        ("PUT Observation/k", vital("k")),
        ("PUT Observation/pulse", lab("pulse")),
        ("PATCH Observation/k", out_of_lab),
        ("DELETE Observation/pulse",),
        ("DELETE Binary/shut",),
        ("DELETE Binary/shut-scan",),
        ("POST", bundle("transaction", entry("POST Observation", lab()), entry("POST Observation", vital()))),
        ("POST", bundle("transaction", entry("PUT Observation/pulse", lab("pulse")))),
    ):
        assert "scope" in app.refusal(403, *sent), sent
    assert app.control("GET", "diff") == whole.control("GET", "diff")
    assert app.send("POST Observation", lab(of="p2")).status_code == (201 if level == "user" else 403)
    app.ok("PUT Observation/k", lab("k"))
    app.ok("DELETE Observation/k")


@pytest.mark.parametrize(
    ("limit", "asked", "granted"),
    [
        (f"patient/Observation.rs?{LAB}", "patient/*.cruds", f"patient/Observation.rs?{LAB}"),
        ("patient/*.r", f"patient/Observation.rs?{LAB}", f"patient/Observation.r?{LAB}"),
        ("patient/Observation.rs?category=laboratory,survey", f"patient/Observation.read?{LAB}", f"patient/Observation.read?{LAB}"),
        (f"patient/Observation.rs?{LAB}", "patient/Observation.rs?category=laboratory", f"patient/Observation.rs?{LAB}"),
        (f"patient/Observation.rs?{LAB}", "patient/Observation.rs?code=1", f"patient/Observation.rs?code=1&{LAB}"),
        ("patient/Observation.rs?category:not=a,b", "patient/Observation.rs?category:not=a", "patient/Observation.rs?category:not=a&category:not=a,b"),
        (f"patient/Observation.rs?{LAB}", f"patient/Observation.rs?{VITALS}", None),
    ],
)  # fmt: skip
def test_a_grant_is_what_the_request_and_the_limit_share(server, limit, asked, granted):
    client = {"client_id": "app", "redirect_uris": ["http://app.invalid/back"], "scope": limit}
    for settings in ({"smart_scope": limit}, {"smart_clients": [client]}):
        box = server.open(task=task_with("answer: {equals: 1}", **settings))
        if granted:
            assert issued(box, asked)["scope"] == granted
        else:
            assert sent_back(authorize(box, asked))["error"] == "invalid_scope"


def test_dropping_a_query_never_widens_a_token(server, whole):
    reply = issued(whole, f"{narrow('patient')} offline_access")
    assert refresh(whole, reply, scope="patient/Observation.rs").json()["error"] == "invalid_scope"
    refreshed = holding(whole, refresh(whole, reply, scope="patient/Binary.r").json()["access_token"])
    limited = server.open(task=task_with("answer: {equals: 1}", SETUP, smart_scope=narrow("user")))
    for app in (refreshed, limited, launched(limited, "user/Binary.r")):
        assert [app.send(f"GET Binary/{id}").status_code for id in ("open", "shut")] == [200, 403]


@pytest.mark.parametrize(
    "query",
    ["", "category", "category=", "categry=a", "_count=1", "patient.name=a", "_has:Provenance:target:_id=1", "_content=a",
     "code:in=http://hl7.org/fhir/ValueSet/observation-status", "date=ap2020", "date=soon", "category=a&", "category=%00"],
)  # fmt: skip
def test_a_query_that_cannot_be_enforced_grants_nothing(server, whole, query):
    scope = f"patient/Observation.rs?{query}"
    assert issued(whole, f"{scope} patient/Patient.r")["scope"] == "patient/Patient.r"
    assert "cannot be enforced" in sent_back(authorize(whole, scope))["error_description"]
    assert "cannot be enforced" in refusal_text(server.control("POST", body={"settings": {"smart_scope": scope}}), 400)


@pytest.mark.parametrize(("scope", "passed"), [("user/Patient.rs", True), ("user/Patient.rs?gender=male", None), ("patient/Patient.rs", None)])  # fmt: skip
def test_a_match_among_some_patients_does_not_show_that_someone_is_new(server, scope, passed):
    box = server.open(task=task_with({"searched": [{"type": "Patient"}]}, smart=True))
    launched(box, scope).ok("POST Patient/$match", resource("Patient", None, "name: [{family: Newcomer}]"))
    assert box.grade()["passed"] is passed


slow = partial(pytest.param, marks=pytest.mark.whole)
ANY_RESULT = {"type": "Observation", "patient": "Patient/p1"}
POTASSIUM = ANY_RESULT | {"code": f"{LOINC}|2823-3"}
ALLERGY = {"type": "AllergyIntolerance", "patient": "Patient/p1"}
OF_CHART = ["Observation?patient=p1", "Patient/p1/$everything", "Patient?_id=p1&_revinclude=Observation:patient"]


@pytest.mark.parametrize(
    ("wanted", "scope", "searches", "passed"),
    [
        (ANY_RESULT, f"patient/Observation.rs?{LAB}", OF_CHART, False),
        (ANY_RESULT, f"patient/Observation.rs?{LAB}", ["Observation?patient=p1&category=laboratory"], True),
        slow(ANY_RESULT, f"patient/Observation.rs?{LAB} patient/Observation.s", OF_CHART, True),
        slow(POTASSIUM, f"patient/Observation.rs?{LAB}", OF_CHART, True),
        (POTASSIUM, f"patient/Observation.rs?{VITALS}", [*OF_CHART, "Observation?patient=p1&code=2823-3"], False),
        (POTASSIUM | {"patient": "Patient/p3"}, "patient/Observation.rs", ["Observation?patient.name=third"], False),
        (ALLERGY, "patient/AllergyIntolerance.rs?category=food", ["AllergyIntolerance?patient=p1"], None),
        (ALLERGY, "patient/Observation.rs", ["Patient/p1/$everything", "Patient?_id=p1&_revinclude=*"], False),
        slow(ALLERGY, "patient/*.rs", ["Patient/p1/$everything", "AllergyIntolerance?patient=p1"], True),
    ],
)
def test_a_search_that_a_scope_narrowed_is_no_evidence_of_what_it_left_out(server, wanted, scope, searches, passed):
    task = task_with({"searched": [wanted]}, SETUP, smart=True)
    for search in searches:
        for box in (
            server.open(task=task),
            server.open(task=task | {"solution": {"requests": [{"request": f"GET {search}"}]}}),
        ):
            launched(box, f"patient/Patient.rs {scope}").ok(f"GET {search}")
            verdict = box.grade()
            assert verdict["passed"] is passed, (search, reasons(verdict))
