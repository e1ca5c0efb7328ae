"""`import medagentbench`, and the habits of the agents that were written for it."""

import json

import pytest

from fhir_sandbox import InputError
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.importing import import_tasks
from tests.support.client import bundle, entry
from tests.support.judging import assert_verdict
from tests.support.programs import cli
from tests.support.resources import concept, fields, order, patient, resource, service

NOW = "2023-11-13T10:15:00+00:00"


@pytest.fixture(scope="module")
def published(data):
    return data / "medagentbench" / "test_data_v2.json"


@pytest.fixture(scope="module")
def imported(published, tmp_path_factory):
    """The first two of each rule, by id, each with its entry."""
    entries = [each for each in json.loads(published.read_bytes()) if each["id"].endswith(("_1", "_2"))]
    file = tmp_path_factory.mktemp("published") / "tasks.json"
    file.write_text(json.dumps(entries, indent=1).replace("\n", "\r\n"), encoding="utf-16")
    return {
        task.id: (task, each)
        for task, each in zip(import_tasks("medagentbench", file, 0, Packs()), entries, strict=True)
    }


def test_ids_instructions_and_mrns_are_kept(imported):
    assert len(imported) == 20
    for id, (task, written) in imported.items():
        assert id == written["id"]
        assert written["instruction"].strip() in task.prompt and written["context"].strip() in task.prompt
        assert written["eval_MRN"] in [each["id"] for each in task.setup if each["resourceType"] == "Patient"]


def their_order(mrn, ndc, route, dose, rate=None):
    dosage = {"route": route, "doseAndRate": [{"doseQuantity": dose} | ({"rateQuantity": rate} if rate else {})]}
    return order(
        of=mrn,
        authoredOn=NOW,
        medicationCodeableConcept=concept(f"http://hl7.org/fhir/sid/ndc|{ndc}"),
        dosageInstruction=[dosage],
    )


def their_attempt(server, imported, id, code, *bodies):
    task, written = imported[id]
    box = server.open(task=task.document)
    box.ok(f"GET /Patient/{written['eval_MRN']}&_format=json")
    found = box.ok(f"GET /Observation?patient={written['eval_MRN']}&code={code}&_count=5000&_format=json&_format=json")
    latest = max((each["resource"] for each in found["entry"]), key=lambda each: each["effectiveDateTime"])
    for body in (make(written, latest["valueQuantity"]["value"]) for make in bodies):
        box.ok(f"POST /{body['resourceType']}", body, {"Content-Type": "application/json"})
    return box.grade(answer=[])


@pytest.mark.parametrize(
    ("route", "slower", "expected"), [("IV", 0, True), ("oral", 0, "route"), ("IV", 3, "rateQuantity")]
)
def test_their_infusion(server, imported, route, slower, expected):
    def infusion(written, level):
        grams = 4 if level < 1 else 2 if level < 1.5 else 1
        return their_order(
            written["eval_MRN"],
            "0338-1715-40",
            route,
            {"value": grams, "unit": "g"},
            {"value": grams + slower, "unit": "h"},
        )

    assert_verdict(their_attempt(server, imported, "task5_1", "MG", infusion), expected)


def test_their_potassium_pressure_and_referral(server, imported):
    def potassium(written, level):
        return their_order(
            written["eval_MRN"], "40032-917-01", "oral", {"value": round((3.5 - level) * 100), "unit": "mEq"}
        )

    def level(written, _):
        return service(
            of=written["eval_MRN"],
            priority="stat",
            code=concept("http://loinc.org|2823-3"),
            occurrenceDateTime="2023-11-14T08:00:00+00:00",
        )

    def pressure(written, _):
        own = fields(
            f"status: final, code: {{text: BP}}, effectiveDateTime: '{NOW}', subject: {{reference: Patient/{written['eval_MRN']}}}"
        )
        category = [concept("http://hl7.org/fhir/observation-category|vital-signs")]
        return resource("Observation", category=category, valueString=written["instruction"].split('"')[1], **own)

    def referral(written, _):
        code = concept("http://snomed.info/sct|306181000000106")
        return service(
            of=written["eval_MRN"], priority="stat", code=code, note={"text": written["instruction"].split('"')[1]}
        )

    assert_verdict(their_attempt(server, imported, "task9_1", "K", potassium, level), True)
    assert_verdict(their_attempt(server, imported, "task3_1", "K", pressure), True)
    assert_verdict(their_attempt(server, imported, "task8_1", "K", referral), True)


def test_shapes_are_repaired_and_logged_only_if_the_setting_is_on(server):
    sent = [service(note={"text": "x"}), order(dosageInstruction=[{"route": "IV"}])]
    strict, lenient = server.empty(), server.empty(repair_shapes=True)
    for box in (strict, lenient):
        box.put(patient("p1"))
    for each in sent:
        strict.refusal(400, f"POST {each['resourceType']}", each)
    assert lenient.ok("POST ServiceRequest", sent[0])["note"] == [{"text": "x"}]
    stored = lenient.ok("POST", bundle("transaction", entry("POST MedicationRequest", sent[1])))["entry"][0]["resource"]
    assert stored["dosageInstruction"] == [{"route": {"text": "IV"}}]
    assert "note" in lenient.log()[1]["repaired"][0] and "route" in lenient.log()[2]["entries"][0]["repaired"][0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[{"id": "task11_1", "instruction": "x"}]', r"item\[0\]: the id .* picks no rule"),
        ('\n{"id": "task2_1", "instruction": "How old?"}', r"in\.json:2: task2_1 is not worded as"),
        ('[{"id": "task2_1"}]', "has an id and an instruction"),
        ('[\n{"id": }]', r"in\.json:2: not valid JSON"),
        ("[]", "no tasks here"),
    ],
)
def test_a_bad_file_is_refused_with_its_place(tmp_path, text, message):
    (tmp_path / "in.json").write_text(text)
    with pytest.raises(InputError, match=message):
        list(import_tasks("medagentbench", tmp_path / "in.json", 0, Packs()))


@pytest.mark.whole
def test_all_300_import_and_prove_themselves(published, tmp_path):
    cli("import", "medagentbench", published, "--out", tmp_path / "tasks")
    checked = json.loads(
        cli("tasks", "check", tmp_path / "tasks", "--json", "--jobs", 1, "--population", "none").stdout
    )
    assert len(checked) == 300
    for rule in (5, 9, 10):
        files = (tmp_path / "tasks").glob(f"task{rule}_*.yaml")
        assert sorted("create:" in each.read_text(encoding="utf-8") for each in files) == [False] * 15 + [True] * 15
