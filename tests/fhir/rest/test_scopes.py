"""A token for one patient reaches no other, by any route."""

import json
import re
from base64 import b64encode

import pytest

from fhir_sandbox import find_tasks
from fhir_sandbox.fhir.rest.routes import ROUTES
from fhir_sandbox.fhir.search.charts import chart_types
from tests.support.client import bundle, entry, ids_in, link
from tests.support.judging import task_with
from tests.support.leaks import everything_from, leaks
from tests.support.resources import observation, order, patient, resource
from tests.support.smart import launched

ORDINARY = "patient/*.cruds"


def chart(of, mark):
    """Each id is the patient's, and each text is the mark."""
    subject, note = {"reference": f"Patient/{of}"}, [{"text": mark}]
    binary = {"contentType": "text/plain", "data": b64encode(mark.encode()).decode()}
    return [
        observation(f"{of}-lab", of=of, note=note, performer=[{"reference": "Practitioner/doctor"}], valueString=mark),
        observation(f"{of}-gone", of=of, note=note),
        order(f"{of}-order", of=of, note=note),
        resource("Encounter", f"{of}-visit", f"status: finished, class: {{code: {mark}}}", subject=subject),
        resource("Task", f"{of}-task", "status: draft, intent: order", description=mark, **{"for": subject}),
        resource("DocumentReference", f"{of}-note", f"status: current, content: [{{attachment: {{url: Binary/{of}-text}}}}]", subject=subject, description=mark),
        resource("Binary", f"{of}-text", **binary, securityContext={"reference": f"DocumentReference/{of}-note"}),
    ]  # fmt: skip


MINE, THEIRS = {"reference": "Patient/p1"}, {"reference": "Patient/p9"}
SETUP = [
    patient("p9", "name: [{family: SECRET}], link: [{other: {reference: Patient/p1}, type: seealso}]"),
    resource("Practitioner", "doctor"),
    *chart("p1", "mine"),
    *chart("p9", "SECRET"),
    # Theirs, though each has a way into p1's compartment, or lies in nobody's.
    observation("p9-seen", of="p9", performer=[MINE], valueString="SECRET"),
    observation("p9-loose", of=None, encounter={"reference": "Encounter/p9-visit"}, valueString="SECRET"),
    resource("Group", "p9-group", "type: person, actual: true, name: SECRET", member=[{"entity": MINE}, {"entity": THEIRS}]),
    resource("Bundle", "p9-bundle", type="collection", entry=[{"resource": patient("x", "name: [{family: SECRET}]")}]),
    resource("Binary", "p9-bare", contentType="text/plain", data=b64encode(b"SECRET").decode()),
    resource("Schedule", "p9-plan", actor=[THEIRS], comment="SECRET"),
    observation("p1-links", "derivedFrom: [{reference: Observation/moved/_history/1}]",
        hasMember=[{"reference": "Observation/p9-lab"}, {"reference": "Observation/p9-loose"}]),
    observation("moved", "meta: {profile: ['urn:SECRET']}", of="p9", valueString="SECRET"),
]  # fmt: skip
OWN = {each["id"] for each in SETUP if each["id"].startswith("p1")} - {"p1-gone"} | {"p1", "moved", "doctor"}


@pytest.fixture(scope="module")
def whole(server):
    box = server.open(task=task_with("answer: {equals: 1}", SETUP, smart=True))
    box.ok("DELETE Observation/p1-gone")
    box.ok("DELETE Observation/p9-gone")
    box.ok("PUT Observation/moved", observation("moved"))
    return box


@pytest.fixture
def app(whole):
    return launched(whole.fork(), ORDINARY)


TARGETS = [
    f"{each['resourceType']}/{each['id']}" for each in SETUP if each["id"].startswith("p9") and each["id"] != "p9-gone"
]
READS = [
    *(f"GET {target}{tail}" for target in TARGETS for tail in ("", "/_history", "/_history/1")),
    "GET Observation/moved/_history", "GET Observation/moved/_history/1", "GET Observation/p9-gone/_history",
    "GET _history?_count=19", "GET Observation/_history", "GET ?_count=19", "GET ?_type=Patient,Group,Bundle,Binary", "POST _search",
    "GET Patient", "GET Patient?link=p1", "POST Observation/_search", "GET Observation?subject=p9", "GET Observation?_id=p9-lab",
    "GET Observation?patient=p1,p9", "GET Observation?performer=Patient/p1", "GET Observation?_content=secret",
    "GET Observation?patient.name=secret", "GET Observation?encounter._id=p9-visit", "GET Observation?subject:missing=true",
    "GET Patient?_has:Observation:patient:value-string=secret", "GET Patient/p9/*", "GET Patient/p9/Observation",
    "GET Patient/p1/*", "GET Encounter/p9-visit/Observation", "GET Practitioner/doctor/Observation",
    "POST Patient/p9/_search", "POST Patient/p9/Observation/_search",
    "GET Observation?_id=p1-links&_include=Observation:has-member", "GET Observation?_id=p1-links&_include:iterate=*",
    "GET Observation?_id=p1-links&_include=Observation:derived-from", "GET Observation/moved/_history/1/$meta",
    "GET Practitioner?_revinclude=Observation:performer", "GET Patient?_id=p1&_revinclude=*",
    "GET Patient/p9/$everything", "GET Patient/p1/$everything", "GET Patient/$everything",
    "GET Observation/$lastn?subject=p9&code=2823-3", "GET Observation/$lastn?patient.name=secret&code=2823-3",
    "GET DocumentReference/$docref?patient=p9", "POST Patient/$match",
    "GET $export", "GET Patient/$export", "GET Patient/$export?patient=Patient/p9", "GET Group/p9-group/$export",
    "GET $export?_type=Observation&_typeFilter=Observation?_id=p9-lab",
]  # fmt: skip

BODIES = {"POST Patient/$match": patient(more="name: [{family: secret}]")}


@pytest.mark.parametrize("way", ["alone", "batch", "transaction"])
def test_no_read_shows_another_patient(whole, app, way):
    for request in READS if way == "alone" else [each for each in READS if "$export" not in each]:
        body = BODIES.get(request)
        sent = (request, body) if way == "alone" else ("POST", bundle(way, entry(request, body)))
        assert leaks(everything_from(whole, *sent)), f"{request} tries nothing"
        assert not leaks(everything_from(app, *sent)), request


def test_those_reads_take_every_route_to_data(whole):
    fork = whole.fork()
    for request in READS:
        everything_from(fork, request, BODIES.get(request))
    no_data = {"capabilities", "$validate", "$lookup", "$expand", "$validate-code", "$approval", "transaction or batch"}
    assert {route.interaction for route in ROUTES if route.respond} - no_data <= {
        each["interaction"] for each in fork.log()
    }


@pytest.mark.parametrize(
    "search",
    [
        "Observation?has-member.value-string=secret",
        "Practitioner?_has:Observation:performer:value-string=secret",
        "Patient?_has:Group:member:type=person",
        "Observation?value-string=secret&_summary=count",
    ],
)
def test_nothing_can_be_inferred_through_a_chain_or_a_count(whole, app, search):
    assert (whole.ok(f"GET {search}")["total"] > 0, app.ok(f"GET {search}")["total"]) == (True, 0)


def test_a_binary_that_is_out_of_reach_is_not_searched_through_a_note(whole):
    box = whole.fork()
    link = "status: current, content: [{attachment: {url: Binary/p9-text}}]"
    box.put(resource("DocumentReference", "mine", link, subject=MINE))
    assert box.ids("DocumentReference?patient=p1&_content=secret") == ["mine"]
    assert launched(box, ORDINARY).ids("DocumentReference?_content=secret") == []


def test_changing_labels_needs_the_scope_to_update(whole, app):
    labels = resource("Parameters", more="parameter: [{name: meta, valueMeta: {tag: [{code: seen}]}}]")
    app.ok("POST Observation/p1-lab/$meta-add", labels)
    app.refusal(403, "POST Observation/p9-lab/$meta-add", labels)
    launched(whole.fork(), "patient/*.crs").refusal(403, "POST Observation/p1-lab/$meta-add", labels)


def test_the_own_chart_is_whole(app):
    assert set(app.ids("?_count=4")) == OWN
    assert set(ids_in(app.ok("GET Patient/p1/$everything"))) == OWN
    exported = everything_from(app, "GET $export")
    assert ('"requiresAccessToken":true' in exported, set(re.findall(r'"id":"([^"]+)"', exported))) == (True, OWN)
    assert app.send("GET Binary/p1-text").text == "mine"
    assert app.ok("GET Observation/p1-gone/_history")["total"] == 2
    app.refusal(410, "GET Observation/p1-gone")


def test_a_search_for_another_patient_is_refused_and_not_empty(app):
    for search in ("Observation?patient=p9", "Encounter?subject=p9", "Observation?patient._id=p9", "Patient?_id=p9"):
        assert "the search is about Patient/p9" in app.refusal(403, f"GET {search}")
    assert "system/Library.s" in app.refusal(403, "GET Library")
    app.refusal(403, "GET Observation/p9-lab/$validate")
    assert app.log()[-1]["patients"] == ["Patient/p9"]


def test_a_patients_app_finds_free_slots(server):
    [task] = find_tasks("ehr/book-appointment/1")
    wide = server.open(task=task.load().document, settings={"smart": True})
    app = launched(wide, ORDINARY, patient=ids_in(wide.ok("GET Patient"))[0])
    for search in ("Schedule", "Slot?schedule.active=true&_count=500", "Practitioner?_has:Schedule:actor:active=true"):
        assert app.ids(search) == wide.ids(search) != []


def test_a_held_write_answers_only_to_the_scopes_that_sent_it(server, whole):
    box = server.open(settings={"gate": True, "gate_wait": 0}, **{"from": whole.id})
    sent = launched(box, "launch/patient user/*.cruds").send("PUT Patient/p9", patient("p9"))
    box.approve(1)
    launched(box, ORDINARY).refusal(403, f"GET {sent.headers['Content-Location']}")


def test_a_link_or_an_export_serves_only_the_scopes_that_made_it(whole):
    wide = whole.fork()
    app = launched(wide, ORDINARY)
    app.refusal(410, "GET " + link(wide.ok("GET Observation?_count=1"), "next"))
    app.refusal(404, "GET " + wide.send("GET $export").headers["Content-Location"])


WRITES = [
    ("POST Observation", observation(of="p9")),
    ("POST Observation", observation(of=None)),
    ("POST Observation", observation(performer=[THEIRS])),
    ("POST Observation", observation(encounter={"reference": "Encounter/p9-visit"})),
    ("POST Patient", patient()),
    ("PUT Patient/p1", patient("p1", link=[{"other": THEIRS, "type": "seealso"}])),
    ("PUT Observation/p9-lab", observation("p9-lab")),
    ("PUT Observation/p9-gone", observation("p9-gone")),
    ("PUT Observation/p1-lab", observation("p1-lab", of="p9")),
    ("PUT Observation?_id=p9-lab", observation("p9-lab")),
    ("PUT Practitioner/doctor", resource("Practitioner", "doctor", "active: false")),
    ("PUT Binary/p9-bare", resource("Binary", "p9-bare", contentType="text/plain", securityContext=MINE)),
    ("PATCH Observation/p9-lab", {"resourceType": "Parameters"}),
    ("DELETE Observation/p9-lab", None),
    ("DELETE Observation?patient=p9", None),
    ("DELETE Group/p9-group", None),
]


def test_no_write_reaches_another_patient(app):
    before = app.diff()
    for request, body in WRITES:
        assert not leaks(app.refusal(403, request, body)), request
        app.refusal(403, "POST", bundle("transaction", entry(request, body)))
        assert app.ok("POST", bundle("batch", entry(request, body)))["entry"][0]["response"]["status"][:3] == "403"
    app.ok("DELETE Observation?_id=p9-lab")
    assert app.diff() == before


def test_the_own_chart_can_be_written_and_a_link_opens_no_binary(app):
    app.ok("PUT Observation/p1-links", app.ok("GET Observation/p1-links") | {"status": "amended"})
    app.ok(
        "POST",
        bundle(
            "transaction",
            entry("POST MedicationRequest", order(requester={"reference": "Practitioner/doctor"})),
            entry("DELETE Task/p1-task"),
        ),
    )
    app.ok("POST Binary", "note", {"Content-Type": "text/plain", "X-Security-Context": "Patient/p1"})
    app.ok(
        "POST DocumentReference",
        resource(
            "DocumentReference", None, "status: current, content: [{attachment: {url: Binary/p9-text}}]", subject=MINE
        ),
    )
    assert not leaks(everything_from(app, "GET Patient/p1/$everything") + everything_from(app, "GET Binary/p9-text"))


@pytest.mark.parametrize(
    ("scope", "allowed", "refused"),
    [
        ("user/Observation.r", ["GET Observation/p9-lab", "GET Observation/p9-lab/_history"], ["GET Observation", "GET Observation/_history", "GET Patient/none", "GET $export"]),
        ("user/Observation.s", ["GET Observation?patient=p9", "GET Observation?_include=*"], ["GET Observation/p9-lab", "GET Observation?patient.name=x", "GET Observation?_include=Observation:encounter", "GET ?_type=Observation,Patient", "GET $export?_type=Patient"]),
        ("user/Observation.us", ["PUT Observation/p1-lab"], ["PATCH Observation?_id=p1-lab"]),
        ("user/Patient.read", ["GET Patient/p1/$everything"], ["GET Patient?_revinclude=Observation:patient", "GET Patient?_has:Observation:patient:code=1", "GET Patient/p1/$everything?_type=Task"]),
        ("user/Observation.write", ["POST Observation", "PUT Observation/p1-lab", "DELETE Observation/p1-lab"], ["GET Observation/p9-lab", "PATCH Observation/p9-lab", "DELETE Observation?_id=x"]),
        ("user/Observation.c patient/Observation.rs", ["POST Observation", "GET Observation/p1-lab"], ["GET Observation/p9-lab", "PUT Observation/p1-lab", "DELETE Observation/p1-lab"]),
    ],
)  # fmt: skip
def test_each_permission_and_type_counts(whole, scope, allowed, refused):
    app = launched(whole.fork(), scope)
    for request in allowed + refused:
        body = {"PAT": [], "POS": observation(), "PUT": observation("p1-lab")}.get(request[:3])
        response = app.send(request, body)
        assert response.is_success if request in allowed else response.status_code == 403, request
        shown = set(re.findall(r'"resourceType":"(\w+)"', response.text)) - {"Bundle", "OperationOutcome"}
        assert all(f"/{each}." in scope for each in shown), request


def test_on_the_generated_hospital_a_token_sees_its_chart_and_no_other(server):
    wide = server.open(settings={"smart": True})
    for id in ids_in(wide.ok("GET Patient?_count=3")):
        seen = [each["resource"] for each in launched(wide, ORDINARY, patient=id).ok("GET ?_count=10000")["entry"]]
        assert set(re.findall(r'"Patient/([^"]+)"', json.dumps(seen))) == {id}
        in_chart = [each["resource"] for each in wide.ok(f"GET Patient/{id}/$everything")["entry"]]
        assert sorted(
            each["id"] for each in seen if each["resourceType"] in chart_types() and each["resourceType"] != "Schedule"
        ) == sorted(
            each["id"]
            for each in in_chart
            if each["resourceType"] in chart_types() and each["resourceType"] != "Schedule"
        )
