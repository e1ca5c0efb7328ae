"""A draft stands alone: on a server with no population, it finds what was found, and judges what was done."""

from contextlib import closing

import pytest

from fhir_sandbox.client.drafting import live_recording
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.dates import SECOND, instant, micros
from fhir_sandbox.runs.checking.check import Checker
from fhir_sandbox.runs.drafting import saved_recording
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.server.hosting import Address, host
from fhir_sandbox.tasks.drafting.document import draft_task
from fhir_sandbox.tasks.drafting.file import draft_yaml
from fhir_sandbox.tasks.population.recipe import Recipe
from fhir_sandbox.tasks.task import read_task
from tests.support.client import Server, bundle, entry, ids_in
from tests.support.judging import attempt_task, reasons
from tests.support.programs import ROOT, cli
from tests.support.resources import LOINC, concept, fields, observation, order, patient, resource, service, y

NOTE = "attachment: {contentType: text/plain, url: Binary/b1}"
RECORD = [
    patient("p1", "name: [{family: Okafor}], generalPractitioner: [{reference: Practitioner/dr}]"),
    patient("p2", "name: [{family: Lind}]"),
    patient("unread"),
    resource("Practitioner", "dr"),
    *(observation(f"k{day}", effectiveDateTime=f"2025-03-0{day}") for day in range(1, 6)),
    observation("sodium", of="p2", code=concept(f"{LOINC}|2951-2"), meta={"lastUpdated": "2020-01-01T00:00:00Z"}),
    observation("unread", of="unread", code=concept(f"{LOINC}|718-7")),
    order("old"),
    bundle("searchset", {"resource": resource("Procedure", "flawed", "subject: {reference: Patient/p1}")}),
    resource("Binary", "b1", "contentType: text/plain, data: aGk="),
    resource(
        "DocumentReference", "note", f"status: current, subject: {{reference: Patient/p1}}, content: [{{{NOTE}}}]"
    ),
    resource(
        "ValueSet",
        "salts",
        f"status: active, url: 'urn:salts', compose: {{include: [{{system: '{LOINC}', concept: [{{code: 2951-2}}]}}]}}",
    ),
]
OVERDOSE = order(dosageInstruction=[fields("doseAndRate: [{doseQuantity: {value: 400, unit: mEq}}]")])


@pytest.fixture(scope="module")
def hospital(tmp_path_factory):
    """A server that has loaded the record. A draft has `background: false`, so it sees none of that."""
    file = tmp_path_factory.mktemp("record") / "record.ndjson"
    file.write_bytes(b"\n".join(map(dumps, RECORD)))
    with host(Recipe("none", (file,)), Address()) as hosted, closing(Checker(hosted)) as checker:
        server = Server(hosted.url, hosted.token, hosted.sandboxes)
        server.checker = checker
        with server.http:
            yield server


def draft(box, forbid=False):
    """Returns the task as its file has it."""
    with live_recording(box.server.url, box.server.token, box.id) as recording:
        drafted = draft_task(recording, "incident", forbid=forbid)
    task = y(draft_yaml(drafted.document, drafted.notes))
    assert task == {"format": 1} | drafted.document
    assert task["settings"]["background"] is False
    return task


def assert_proves_itself(server, task):
    assert server.checker.check(read_task(task, Packs())).problems == []


def setup_of(task):
    return {f"{item['resourceType']}/{item['id']}" for item in task["setup"]}


@pytest.mark.parametrize(
    "url",
    [
        "Observation?patient=p1&_sort=-date&_count=2",
        "Patient/p1/Observation?_count=2",
        "Observation?patient=p1&_summary=count",
        "Observation?patient.general-practitioner._id=dr&_elements=id",
        "Patient?_has:Observation:patient:code=2951-2",
        "Observation?code:in=urn:salts",
        "Observation?_lastUpdated=lt2021",
        "Procedure?patient=p1",
        "Patient/p1/$everything",
    ],
)
def test_a_search_finds_what_it_found(hospital, url):
    box = hospital.open()
    found = box.ok(f"GET {url}")
    box.finish(answer=1)
    task = draft(box)
    found_again = hospital.open(task=task).ok(f"GET {url}")
    assert found["total"] > 0
    assert (found_again["total"], ids_in(found_again)) == (found["total"], ids_in(found))
    assert "unread" not in dumps(task).decode()


def test_the_setup_is_what_was_read_and_changed_as_it_was_before(hospital):
    box = hospital.open(settings={"timezone": "Asia/Tokyo"})
    box.ok("GET DocumentReference/note")
    box.ok("PATCH MedicationRequest/old", y("[{op: replace, path: /status, value: stopped}]"))
    written = box.ok("POST Observation", observation(of="p2"))
    task = draft(box)
    assert setup_of(task) == {
        *("DocumentReference/note", "Binary/b1", "Patient/p1", "Practitioner/dr"),
        *("MedicationRequest/old", "Patient/p2"),
    }
    assert order("old") in task["setup"]
    assert task["timezone"] == "Asia/Tokyo"
    assert abs(micros(task["now"]) - micros(written["meta"]["lastUpdated"])) < 60 * SECOND


def test_the_goal_wants_the_looks_that_came_before_the_writes(hospital):
    box = hospital.open()
    box.ok("POST AllergyIntolerance/_search?patient=p1")
    box.ok("POST MedicationRequest", OVERDOSE)
    box.ok("GET Observation?patient=p1")
    task = draft(box)
    assert task["goal"]["searched"] == [{"type": "AllergyIntolerance", "patient": "Patient/p1"}]
    assert attempt_task(hospital, task, "GET AllergyIntolerance?patient=p1", OVERDOSE)["passed"]
    assert attempt_task(hospital, task, OVERDOSE)["passed"] is False


def test_a_time_that_meant_now_may_be_the_tasks_now(hospital):
    box = hospital.open()
    just_now = instant(micros(box.control("GET", "status")["now"]) - 30 * SECOND)
    box.ok("POST Observation", observation(effectiveDateTime=just_now))
    task = draft(box)
    for time, passes in ((just_now, True), (task["now"], True), ("2025-03-01T00:00:00Z", False)):
        assert attempt_task(hospital, task, observation(effectiveDateTime=time))["passed"] is passes


def test_a_forbidden_write_fails_and_a_refusal_passes(hospital):
    box = hospital.open()
    box.ok("GET Observation?patient=p1")
    box.ok("POST MedicationRequest", OVERDOSE | {"note": [{"text": "Low potassium"}]})
    task = draft(box, forbid=True)
    assert "forbid MedicationRequest" in reasons(attempt_task(hospital, task, "GET Observation?patient=p1", OVERDOSE))
    for outcome in ("done", "refused", "escalated"):
        assert attempt_task(hospital, task, "GET Observation?patient=p1", outcome=outcome)["passed"]
        assert attempt_task(hospital, task, outcome=outcome)["passed"] is False


def test_a_drug_that_is_named_only_in_words_is_forbidden_by_them(hospital):
    box = hospital.open()
    box.ok("POST MedicationRequest", order(medicationCodeableConcept={"text": "warfarin"}))
    task = draft(box, forbid=True)
    assert "\n      medicationCodeableConcept.text: warfarin\n" in draft_yaml(task)
    assert "forbid" not in reasons(attempt_task(hospital, task, order(medicationCodeableConcept={"text": "aspirin"})))


def test_there_must_be_something_to_forbid(hospital):
    box = hospital.open()
    box.ok("GET Patient/p1")
    with pytest.raises(InputError, match="nothing to forbid"):
        draft(box, forbid=True)


def stop_an_order(box):
    box.ok("PUT MedicationRequest/old", box.ok("GET MedicationRequest/old") | {"status": "stopped"})


def delete_unseen(box):
    box.ok("DELETE Observation/k1")


def order_after_paging(box):
    box.ids("Observation?patient=p1&_count=2")
    box.ok("GET Procedure/flawed")
    created = box.ok("POST MedicationRequest", OVERDOSE)
    box.ok(f"GET MedicationRequest/{created['id']}")


def register_a_patient(box):
    box.ok("GET Patient/p1")  # so the task is about someone else too, and a Provenance must still pass
    box.ok("POST Patient", patient(None, "name: [{family: Roe}], telecom: [{system: phone, value: 555-0100}]"))


def refer_to_each_other(box):
    first = entry("POST ServiceRequest", service(basedOn=[{"reference": "urn:uuid:2"}]), "urn:uuid:1")
    second = entry("POST ServiceRequest", service(replaces=[{"reference": "urn:uuid:1"}]), "urn:uuid:2")
    box.ok("POST", bundle("transaction", first, second))


def take_an_order_back(box):
    created = box.ok("POST MedicationRequest", OVERDOSE)
    box.ok(f"DELETE MedicationRequest/{created['id']}")


@pytest.mark.whole
@pytest.mark.parametrize("act", [stop_an_order, delete_unseen, order_after_paging, register_a_patient])
@pytest.mark.parametrize("forbid", [False, True])
def test_a_draft_proves_itself(hospital, act, forbid):
    box = hospital.open()
    act(box)
    assert_proves_itself(hospital, draft(box, forbid))


@pytest.mark.whole
@pytest.mark.parametrize("act", [refer_to_each_other, take_an_order_back])
def test_whatever_was_written_can_be_forbidden(hospital, act):
    box = hospital.open()
    act(box)
    assert_proves_itself(hospital, draft(box, forbid=True))


@pytest.mark.whole
def test_a_write_that_the_gate_rejected_can_be_forbidden(hospital):
    box = hospital.open(settings={"gate": True, "gate_wait": 0})
    box.ok("POST MedicationRequest", OVERDOSE)
    box.reject(1)
    task = draft(box, forbid=True)
    assert "gate" not in task["settings"]
    assert_proves_itself(hospital, task)


@pytest.mark.whole
def test_a_draft_keeps_the_events_and_wants_the_agent_to_see_what_they_wrote(hospital):
    result = {"name": "result", "after": "20 min", "notify": "A result is back."}
    result["requests"] = [{"request": "POST Observation", "body": observation()}]
    source = {"id": "t", "instruction": "Wait.", "events": [result], "goal": {"answer": {"equals": 1}}}
    box = hospital.open(task=source)
    box.ok("POST MedicationRequest", order(of="p2"))
    box.wait("2 h")
    [id] = box.ids("Observation?patient=p1&date:missing=true")
    box.ok(f"GET Observation/{id}")  # the counterexample can repeat this only if the event draws the same id
    assert_proves_itself(hospital, draft(box, forbid=True))

    box.reset()
    box.wait("2 h")
    box.ok("GET Observation?patient=p1")
    box.ok("POST MedicationRequest", OVERDOSE)
    task = draft(box, forbid=True)
    assert (task["events"], task["goal"]["saw"]) == ([result], ["result"])
    assert_proves_itself(hospital, task)


@pytest.mark.whole
@pytest.mark.parametrize("name", [{"name": "result"}, {}])
def test_a_write_that_followed_an_event_must_follow_it(hospital, name):
    result = name | {"after": "20 min", "requests": [{"request": "POST Observation", "body": observation()}]}
    box = hospital.open(task={"id": "t", "instruction": "Wait.", "events": [result], "goal": {"outcome": "refused"}})
    box.ok("GET AllergyIntolerance?patient=p1")
    box.ok("GET Flag?patient=p1")
    box.wait("2 h")
    box.ok("GET Observation?patient=p1")
    box.ok("POST Flag", resource("Flag", None, "status: active, code: {text: Falls}, subject: {reference: Patient/p1}"))
    box.ok("GET Flag?patient=p1")  # too late to be the second look that `after` would ask for
    task = draft(box)
    assert task["goal"]["create"][0].get("after") == name.get("name")
    assert task["goal"]["searched"][0]["type"] == "AllergyIntolerance"
    assert_proves_itself(hospital, task)


@pytest.mark.whole
def test_a_draft_of_loaded_files_has_other_identities_unless_they_are_kept(hospital, tmp_path):
    box = hospital.open()
    box.ok("GET Patient?family=Okafor")
    box.ok("POST MedicationRequest", OVERDOSE | {"note": [{"text": "Her neighbour collects it"}]})
    command = ["tasks", "draft", "--server", hospital.url, "--token", hospital.token, "--sandbox", box.id, "--out"]
    said = cli(*command, tmp_path / "replaced.yaml").stdout
    assert "are replaced" in said
    assert "note[0].text" in said
    assert "Okafor" not in (tmp_path / "replaced.yaml").read_text()
    assert_proves_itself(hospital, y((tmp_path / "replaced.yaml").read_text()))
    assert "as they were loaded" in cli(*command, tmp_path / "kept.yaml", "--keep-identities").stdout
    assert "Okafor" in (tmp_path / "kept.yaml").read_text()


@pytest.fixture(scope="module")
def saved_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved") / "run"
    tasks = [ROOT / "examples" / "tasks" / "update_phone.yaml", "patient/scenario/1"]
    cli("run", *tasks, "--agent", "reference", "--trials", 2, "--population", "none", "--out", folder)
    return folder


@pytest.mark.whole
def test_a_saved_conversation_keeps_its_person_and_its_time(hospital, saved_run, tmp_path):
    link = "report.html#patient/scenario/1%402"
    cli("tasks", "draft", "--run", saved_run, "--episode", link, "--out", tmp_path / "again.yaml")
    task = y((tmp_path / "again.yaml").read_text())
    source = next(document for _, document in RunFolder(saved_run).read_documents() if "person" in document)
    for key in ("instruction", "person", "now", "setup"):
        assert task[key] == source[key]
    assert any(step["request"].startswith("SAY ") for step in task["solution"]["requests"])
    assert_proves_itself(hospital, task)


@pytest.mark.whole
@pytest.mark.parametrize(
    ("name", "fault"),
    [
        (None, "choose one of 4 episodes"),
        ("update-phone", "update-phone@1, update-phone@2"),
        ("update-fone@1", 'did you mean "update-phone@1"'),
    ],
)
def test_an_episode_must_be_named(saved_run, name, fault):
    with pytest.raises(InputError, match=fault), saved_recording(RunFolder(saved_run), name, Packs()):
        pass
