"""Task files, as people write and save them."""

import json

import jsonschema
import pytest

from fhir_sandbox import InputError
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.packs.document import write_yaml
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection
from tests.support.programs import ROOT

HEAD = "id: refill\ninstruction: Refill it, Zoë.\n"
GOOD = HEAD + "goal:\n  answer: {equals: 1.50}\n"
CREATE = HEAD + "goal:\n  create:\n    - type: MedicationRequest\n"


def read(path, content, **limits):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Selection(Packs(), limits=Limits(**limits)).tasks([str(path)])


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (CREATE + "      match:\n        dosage: x\n", 7, 'MedicationRequest has no element "dosage"; did you mean "dosageInstruction"?'),
        (CREATE + "      match: {status: actve}\n", 6, 'did you mean "active"'),
        (CREATE + "      match: {subject: p1}\n", 6, "such as Patient/p1"),
        (CREATE + "      match: {subject: Device/d}\n", 6, "not Device"),
        (CREATE + "      match: {dosageInstruction.doseAndRate.doseQuantity: 40 mgs per foo}\n", 6, "is unknown"),
        (CREATE + "      match: {dosageInstruction.doseAndRate.dose: 5 mgg}\n", 6, 'the unit "mgg" is unknown'),
        (CREATE.replace("MedicationRequest", "Observation") + "      match: {value: 5 mgg}\n", 6, 'the unit "mgg" is unknown'),
        (CREATE + "      match: {dispenseRequest.quantity: {min: 5mg, max: 1mg}}\n", 6, "nothing lies between"),
        (HEAD + "goal:\n  update: [{resource: Patient/p, where: [active]}]\n", 4, "lets nothing change"),
        (GOOD + "read: [Patient/p]\n", 5, "it belongs under goal"),
        (GOOD + "tz: UTC\n", 5, 'did you mean "timezone"'),
        (GOOD + "events: [{delay: 2 h}]\n", 5, 'did you mean "after"'),
        (GOOD + "events: [{colour: red}]\n", 5, "use one of: name, by, when"),
        (GOOD + "events: [{notify: false}]\n", 5, "for none, leave it out"),
        (GOOD + "events: [{when: {create: Flag}}]\n", 5, "its keys are type, resource"),
        (GOOD + "people: {dana: {after: 1 h}}\n", 5, 'did you mean "delay"'),
        (GOOD + "clinicians: [{practitioner: Practitioner/d, answers: false}]\n", 5, "use one of: after, hours"),
        (GOOD + "solution: {requests: [WAIT 1 h]}\n", 5, "its keys are request, body"),
        (GOOD + "solution: {requests: [{request: WAIT}]}\n", 5, 'must look like "WAIT 2 h"'),
        (GOOD + "setup: [{file: chart.ndjson}]\n", 5, "write its name alone"),
        (HEAD + "goal: {items: {a: {create: [{type: Flag, before: 1 h}]}}}\n", 3, 'did you mean "within"'),
        (HEAD + "goal: {create: [{type: Flag, after: 2 h}]}\n", 3, "`within` gives the time"),
        (GOOD + "  setup: []\n", 5, "it belongs under the top level"),
        (CREATE + "      match: {authoredOn: yesterday}\n", 6, "is not a date"),
        (CREATE + "      match: {authoredOn: {min: 2026-02-01T00:00:00Z, max: 2026-01-01}}\n", 6, "nothing lies between"),
        (CREATE + "      match: {note: {contain: x}}\n", 6, 'did you mean "contains"'),
        (CREATE + "      match: {basedOn: $order}\n", 6, "no entry is named $order"),
        (CREATE + "      match:\n        note[0].text: x\n", 7, "write [key=value]"),
        (CREATE + "      match:\n        status:\n", 7, "{absent: true}"),
        (CREATE + "      where: ['note.count() =']\n", 6, "not valid FHIRPath"),
        (CREATE + "      where: ['notes.exists()']\n", 6, 'did you mean "note"'),
        (CREATE + "      count: {min: 2, max: 1}\n", 6, "min is above max"),
        (CREATE + "      count: {min: 0}\n", 3, "asks for nothing"),
        (CREATE + "      macth: {}\n", 6, 'did you mean "match"'),
        (CREATE + "  match: {status: active}\n", 6, "check its indentation"),
        (CREATE.replace("MedicationRequest", "MedicationOrder"), 5, "R4 has no resource type"),
        (HEAD + "goal: {}\n", 3, "asks for nothing"),
        (HEAD + "goal: {outcome: done}\n", 3, "asks for nothing"),
        (HEAD + "goal: {forbid: [{type: Patient}]}\n", 3, "asks for nothing"),
        (HEAD + "goal:\n  any_of:\n    - {outcome: refused}\n    - {}\n", 6, "asks for nothing"),
        (HEAD + "goal:\n  answer: 3\n", 4, "must be a mapping"),
        (HEAD + "goal:\n  update: [{match: {}}]\n", 4, "an update needs resource"),
        (HEAD + "goal:\n  graders: [{name: note-quotes-reslt}]\n", 4, 'did you mean "note-quotes-result"'),
        (HEAD + "goal:\n  graders: [{name: note-quotes-result, with: {typ: x}}]\n", 4, "takes type, result"),
        (HEAD, 1, "goal: is required"),
        (GOOD + "goal: {}\n", 5, "already on line 3"),
        (GOOD + "now: tomorrow\n", 5, "is not a time"),
        (GOOD + "format: 2\n", 5, "upgrade fhir-sandbox"),
        (GOOD + "setup:\n  - resourceType: Patient\n    id: p\n    sex: f\n", 8, 'no element "sex"'),
        (GOOD + "setup:\n  - {resourceType: Patient}\n", 6, "needs an id"),
        (GOOD + "solution:\n  requests: [{request: Patient/p}]\n", 6, "must look like"),
        (HEAD + "goal:\n\tanswer: {equals: 1}\n", 4, "not tabs"),
        ("id: a\ninstruction: Do this: now\n", 2, "put quotes around"),
        (GOOD + "tags: !!python/object/apply:os.getcwd ''\n", 5, "is not supported"),
        ("just words\n", 1, "a task is a mapping"),
    ],
)  # fmt: skip
def test_a_fault_has_its_file_line_and_fix(tmp_path, text, line, message):
    with pytest.raises(InputError) as raised:
        read(tmp_path / "refill.yaml", text)
    assert str(raised.value).startswith(f"{tmp_path / 'refill.yaml'}:{line}: ")
    assert message in str(raised.value)


def test_a_policy_in_the_setup_is_pointed_to_documents(tmp_path):
    (tmp_path / "policy.md").write_text("# Policy")
    with pytest.raises(InputError, match="attach it with documents"):
        read(tmp_path / "t.yaml", GOOD + "setup: [policy.md]\n")


def test_a_fault_in_json_has_its_line(tmp_path):
    with pytest.raises(InputError, match=r"t\.json:3: goal\.anwser"):
        read(tmp_path / "t.json", '{"id": "a", "instruction": "b",\n\t"goal": {\n\t\t"anwser": {}}}')


def test_values_mean_what_was_typed(tmp_path):
    setup = "setup:\n  - {resourceType: Patient, id: 7, birthDate: 1961-04-09, address: [{country: NO, postalCode: 0338}], identifier: [{value: 1.10}]}\n"
    [task] = read(tmp_path / "t.yaml", GOOD + setup + "tags: [08:00, on, 1_000]\n")
    assert task.shape.tags == ["08:00", "on", "1_000"]
    assert str(task.shape.goal.answer.equals) == "1.50"
    assert task.setup == [
        {
            "resourceType": "Patient",
            "id": "7",
            "birthDate": "1961-04-09",
            "address": [{"country": "NO", "postalCode": "0338"}],
            "identifier": [{"value": "1.10"}],
        }
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["t.YAML", "t.yml", "t.JSON"])
def test_a_file_as_windows_saves_it_is_the_same_task(tmp_path, name, encoding):
    [clean] = read(tmp_path / "clean.yaml", GOOD)
    text = dumps(clean.document).decode() + "\n" if name == "t.JSON" else GOOD
    assert read(tmp_path / name, text.replace("\n", "\r\n").encode(encoding))[0].digest == clean.digest


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_file_in_another_encoding_is_refused_at_its_line(tmp_path, mark):
    with pytest.raises(InputError, match=r"t\.yaml:2: .* save the file as UTF-8"):
        read(tmp_path / "t.yaml", mark + "id: t\n# é\n".encode("cp1252"))


def test_a_file_may_hold_several_tasks_but_no_id_twice(tmp_path):
    assert len(read(tmp_path / "t.yaml", f"{GOOD}---\n{GOOD.replace('refill', 'other')}---\n")) == 2
    with pytest.raises(InputError, match='id "refill" too'):
        read(tmp_path / "t.yaml", f"{GOOD}---\n{GOOD}")


def test_aliases_cannot_expand_past_the_limit(tmp_path):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 12)]
    with pytest.raises(InputError, match="64 MB once its aliases are expanded"):
        read(tmp_path / "t.yaml", "\n".join(["a0: &a0 x", *levels]))
    with pytest.raises(InputError, match="--max-task-mb"):
        read(tmp_path / "t.yaml", GOOD + "#" * 2**20, task_mb=1)
    with pytest.raises(InputError, match="100 levels"):
        read(tmp_path / "t.yaml", "[" * 150 + "]" * 150)
    with pytest.raises(InputError, match="nest"):
        read(tmp_path / "t.yaml", "[" * 5000)


@pytest.mark.whole
def test_a_generated_task_is_the_same_once_written_to_a_file_and_fits_the_schema(tmp_path):
    schema = json.loads((ROOT / "docs" / "task.schema.json").read_text())
    for task in Selection(Packs()).tasks(["ehr"], limit=37):
        assert read(tmp_path / "t.yaml", write_yaml(task.document))[0].digest == task.digest
        jsonschema.validate(json.loads(dumps(task.document)), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"id": "a", "instruction": "b", "goal": {"anwser": {}}}, schema)
