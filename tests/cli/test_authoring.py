import json

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection
from tests.support.client import ids_in
from tests.support.programs import cli
from tests.support.resources import LOINC, concept, fields, observation, order, service, y


def test_a_new_pack_proves_itself_and_is_never_overwritten(tmp_path):
    cli("tasks", "new", "My Clinic", cwd=tmp_path)
    checked = json.loads(
        cli(
            "tasks",
            "check",
            "my-clinic",
            "--pack",
            "My Clinic",
            "--limit",
            3,
            "--population",
            "none",
            "--json",
            cwd=tmp_path,
        ).stdout
    )
    assert [each["id"] for each in checked] == [
        "my-clinic/flag-fever/1",
        "my-clinic/flag-fever/2",
        "my-clinic/record-weight",
    ]
    edited = tmp_path / "My Clinic" / "seed_data" / "flags.yaml"
    edited.write_text("mine")
    assert "exists and differs" in cli("tasks", "new", "My Clinic", cwd=tmp_path, code=2).stderr
    assert edited.read_text() == "mine"


def test_an_exported_task_is_the_same_task(tmp_path):
    names = ["ehr/referral", "ehr/thyroid-protocol"]
    cli("tasks", "export", *names, "--limit", 2, "--out", tmp_path)
    assert (tmp_path / "ehr" / "referral" / "1.yaml").read_text().startswith("format: 1\nid: ehr/referral/1\n")
    drawn, read = (Selection(Packs()).tasks(each, 2) for each in (names, [str(tmp_path)]))
    assert [task.digest for task in read] == [task.digest for task in drawn]


def drafted(box, path, code=0):
    done = cli(
        "tasks",
        "draft",
        "--server",
        box.server.url,
        "--token",
        box.server.token,
        "--sandbox",
        box.id,
        "--out",
        path,
        code=code,
    )
    return y(path.read_text()) if code == 0 else done.stderr


@pytest.mark.whole
def test_a_draft_of_work_done_by_hand_proves_itself(server, tmp_path):
    box = server.open()
    active = box.ok("GET MedicationRequest?status=active&_count=1")["entry"][0]["resource"]
    who = box.ok(f"GET {active['subject']['reference']}")
    box.ok(f"PUT MedicationRequest/{active['id']}", active | {"status": "stopped"})
    box.ok(
        f"PATCH Patient/{who['id']}", y("[{op: add, path: /telecom/-, value: {system: email, value: a@example.org}}]")
    )
    dosage = fields(
        "timing: {repeat: {frequency: 2, period: 1, periodUnit: d}}, doseAndRate: [{doseQuantity: {value: 2.5, unit: mg}}]"
    )
    box.ok("POST MedicationRequest", order(of=who["id"], dosageInstruction=[dosage], note=[{"text": "$5 a month"}]))
    request = box.ok("POST ServiceRequest", service(of=who["id"], code=concept(f"{LOINC}|85354-9")))
    parts = [
        {"code": concept(f"{LOINC}|{code}"), "valueQuantity": {"value": value, "unit": "mmHg"}}
        for code, value in (("8480-6", 120), ("8462-4", 80))
    ]
    box.ok(
        "POST Observation",
        observation(of=who["id"], component=parts, basedOn=[{"reference": f"ServiceRequest/{request['id']}"}]),
    )
    box.ok(f"DELETE Coverage?patient={who['id']}")
    box.finish(answer=120)

    goal = drafted(box, tmp_path / "by-hand.yaml")["goal"]
    assert goal["create"][2]["match"]["basedOn"] == f"${goal['create'][1]['as']}"
    assert goal["update"][0] == {"resource": f"MedicationRequest/{active['id']}", "match": {"status": "stopped"}}
    cli("tasks", "check", tmp_path / "by-hand.yaml", "--population", "none")


@pytest.mark.whole
def test_a_draft_with_no_write_asks_for_evidence_and_keeps_the_tasks_setup(server, tmp_path):
    box = server.open(task="ehr/patient-age/1")
    assert "nothing was written" in drafted(box, tmp_path / "t.yaml", code=2)
    mrn = box.prompt.split("MRN ")[1][:8]
    [who] = box.ids(f"Patient?identifier={mrn}")
    box.ok(f"GET Condition?patient={who}")
    assert drafted(box, tmp_path / "t.yaml")["goal"] == {
        "searched": [{"type": "Condition", "patient": f"Patient/{who}"}]
    }
    cli("tasks", "check", tmp_path / "t.yaml")


@pytest.mark.whole
def test_a_draft_has_the_waits_and_makes_events_of_what_was_written_as_someone_else(server, tmp_path):
    box = server.open()
    [id] = ids_in(box.ok("GET Patient?_count=1"))
    box.wait("1 h")
    box.write_as("front desk", f"PATCH Patient/{id}", y("[{op: add, path: /active, value: false}]"), notify="Left.")
    patient = box.ok(f"GET Patient/{id}")
    box.ok(f"PUT Patient/{id}", patient | {"gender": "other"})

    task = drafted(box, tmp_path / "t.yaml")
    [event] = task["events"]
    update = {"resource": f"Patient/{id}", "match": {"gender": "other"}, "after": event["name"]}
    assert task["goal"]["update"] == [update]
    assert (event["by"], event["after"], event["notify"]) == ("front desk", "1 h", "Left.")
    assert [step["request"] for step in task["solution"]["requests"]][1:] == [
        "WAIT 1 h",
        f"GET Patient/{id}",
        f"PUT Patient/{id}",
    ]
    assert "1/1" in cli("run", tmp_path / "t.yaml", "--agent", "reference", "--out", tmp_path / "run").stdout


@pytest.mark.whole
def test_populate_writes_the_same_bytes_for_a_seed_and_they_load(tmp_path, start):
    for name, seed in (("one", 4), ("again", 4), ("other", 5)):
        cli("populate", "--patients", 3, "--seed", seed, "--out", tmp_path / name)
    one, again, other = (
        {path.name: path.read_bytes() for path in (tmp_path / name).iterdir()} for name in ("one", "again", "other")
    )
    assert one == again != other
    assert start(load=[tmp_path / "one"]).default.ok("GET Patient")["total"] == 3
    assert "exists" in cli("populate", "--out", tmp_path / "one", code=2).stderr
