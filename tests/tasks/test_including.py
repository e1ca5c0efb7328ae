"""Tasks that name files of resources, and that attach documents."""

import gzip
import json
from base64 import b64decode
from pathlib import Path

import jsonschema
import pytest

from fhir_sandbox import InputError, connect
from fhir_sandbox.client.tools.toolbox import Toolbox
from fhir_sandbox.core.limits import MEGABYTE, Limits
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.server.api.tasks import resolve
from fhir_sandbox.tasks.exporting import export_tasks
from fhir_sandbox.tasks.selection import Selection
from tests.support.client import bundle, entry, refusal_text
from tests.support.judging import assert_verdict
from tests.support.programs import ROOT
from tests.support.resources import y
from tests.support.ward import PRESCRIBE, assert_outcome, prescription

HEAD = "id: t\ninstruction: Look it up.\ngoal: {answer: {equals: 90}}\n"
DANA = {"resourceType": "Patient", "id": "dana", "identifier": [{"value": "4471"}], "name": [{"family": "Okafor"}]}
UUID = "0c3151bd-1cbf-4d64-b04d-cd9187a4c6e0"
POLICY = "# Refills\n\nA refill is for < 91 days, says Zoë of the Quillfeather committee.\n"
PNG = b"\x89PNG\r\n\x1a\n"


def flag(subject, **more):
    return {"resourceType": "Flag", "status": "active", "code": {"text": "x"}, "subject": {"reference": subject}} | more


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict | list):
            content = json.dumps(content)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def read(folder, keys, files=None, **limits):
    write(folder, {"task.yaml": HEAD + keys, **(files or {})})
    [task] = Selection(Packs(), limits=Limits(**limits)).tasks([str(folder / "task.yaml")])
    return task


def refusal(folder, keys, files=None, **limits):
    with pytest.raises(InputError) as raised:
        read(folder, keys, files, **limits)
    return str(raised.value).replace(f"{folder}/", "")


def test_files_of_each_kind_become_the_setup(tmp_path):
    entries = [entry("POST Patient", {"resourceType": "Patient"}, f"urn:uuid:{UUID}")]
    entries.append(entry("POST Flag", flag(f"urn:uuid:{UUID}")))
    files = {
        "bundle.json": bundle("transaction", *entries),
        "more/flags.ndjson.gz": gzip.compress(json.dumps(flag("Patient?identifier=4471")).encode()),
        "more/notes.md": "Not a resource.",
        "lee.yml": "resourceType: Practitioner\nid: lee\nidentifier: [{value: 0338}, {value: 12}]\n",
    }
    task = read(tmp_path, f"setup: [bundle.json, {json.dumps(DANA)}, more, '*.yml', lee.yml]", files)
    patient, first_flag, dana, second_flag, lee = task.setup
    assert (patient["id"], first_flag["subject"]) == (UUID, {"reference": f"Patient/{UUID}"})
    assert (dana, second_flag["subject"]) == (DANA, {"reference": "Patient/dana"})
    assert lee["identifier"] == [{"value": "0338"}, {"value": "12"}]


def test_the_digest_follows_the_files_and_an_export_stands_alone(tmp_path):
    keys = "setup: [flag.json]\ndocuments: [{title: Refills, file: policy.md}]"
    files = {"flag.json": flag("Patient/dana"), "policy.md": POLICY}
    task = read(tmp_path / "a", keys, files)
    from_windows = files | {"policy.md": POLICY.rstrip().replace("\n", "\r\n").encode("utf-16")}
    assert read(tmp_path / "b", keys, from_windows).digest == task.digest
    assert read(tmp_path / "c", keys, files | {"policy.md": "Never."}).digest != task.digest
    assert read(tmp_path / "d", keys, files | {"flag.json": flag("Patient/other")}).digest != task.digest
    export_tasks([task], tmp_path / "out")
    assert Selection(Packs()).tasks([str(tmp_path / "out")])[0].digest == task.digest
    jsonschema.validate(y(HEAD + keys), json.loads((ROOT / "docs/task.schema.json").read_text()))


@pytest.mark.parametrize(
    ("keys", "files", "message"),
    [
        ("setup: [a.ndjson]", {"a.ndjson": json.dumps(DANA) + "\n{"}, "task.yaml:4: setup[0]: a.ndjson:2: "),
        ("setup: [a.json]", {"a.json": bundle("batch", entry("POST Flag", flag("Patient/a", x=1)))}, "a.json: entry[0]: "),
        ("setup: [a.yaml]", {"a.yaml": "- {resourceType: Patient}\n- {resourceType: Patient, x: 1}"}, "a.yaml:2: "),
        ("setup: [a.json]", {"a.json": flag("Patient?identifier=1")}, "a.json: Patient?identifier=1 matches nothing"),
        ("setup: [a.json]", {"a.json": ""}, "a.json has no resources"),
        ("setup: [dana.jsn]", {"dana.json": DANA}, 'did you mean "dana.json"'),
        ("setup: ['*.json']", {}, "no files of resources"),
        ("setup: [3]", {}, "must be a resource or the name of a file"),
        ("setup:\n- a.json\n- {resourceType: Patient, id: dana}", {"a.json": DANA}, "task.yaml:6: setup[1].id: a.json is"),
        ("documents: [{title: A}]", {}, "either `file` or `text`"),
        ("documents: [{title: A, text: a, date: soon}]", {}, 'documents[0].date: "soon" is not a date'),
        ("documents: [{title: A, text: a, author: Flag/a}]", {}, "documents[0].author: "),
        ("documents: [{title: A, text: a}, {title: A, text: b}]", {}, "documents[1].id: the task has DocumentReference/a"),
        ("documents: [{title: A, file: key.pem}]", {"key.pem": "secret"}, "a document is one of"),
        ("documents: [{title: A, file: a.pdf}]", {"a.pdf": "secret"}, "is not a PDF"),
        ("documents: [{title: A, file: a.md}]", {"a.md": b"ok\nZo\xeb"}, "a.md:2: the text is neither"),
    ],
)  # fmt: skip
def test_a_fault_names_its_place(tmp_path, keys, files, message):
    assert message in refusal(tmp_path, keys, files)


def test_a_fault_that_only_a_server_finds_names_its_place(tmp_path, server):
    keys = f"setup:\n- a.json\n- {json.dumps(flag('Patient/gone', id='f'))}\n"
    keys += "documents:\n- {title: A, text: a, patient: nobody}"
    task = read(tmp_path, keys, {"a.json": [DANA, flag("Patient/lost")]})
    with connect(server.url, server.token) as connected, pytest.raises(InputError) as raised:
        connected.sandbox(tmp_path / "task.yaml")
    in_file, inline, in_document = str(raised.value).replace(f"{tmp_path}/", "").splitlines()
    assert len(task.setup) == 4
    assert in_file.startswith("task.yaml:5: setup[0]: a.json: item[1]: subject")
    assert inline.startswith("task.yaml:6: setup[1].subject")
    assert in_document.startswith("task.yaml:8: documents[0].patient: Patient/nobody")


@pytest.mark.parametrize(
    "name", ["../secret.json", "link.json", "linked", "'../*.json'", "'*/*.json'", "'l*.json'", "."]
)
def test_a_task_reads_nothing_outside_its_folder(tmp_path, name):
    write(tmp_path, {"secret.json": DANA, "tasks/task.yaml": ""})
    (tmp_path / "tasks/link.json").symlink_to(tmp_path / "secret.json")
    (tmp_path / "tasks/linked").symlink_to(tmp_path)
    assert "leads outside" in refusal(tmp_path / "tasks", f"setup: [{name}]")


def test_a_task_reads_no_hidden_file(tmp_path):
    assert "hidden" in refusal(tmp_path, "documents: [{title: A, file: .ssh/a.txt}]", {".ssh/a.txt": "secret"})


@pytest.mark.parametrize("content", [b" " * 2 * MEGABYTE, gzip.compress(b" " * 2 * MEGABYTE)], ids=["plain", "packed"])
def test_files_count_against_the_limit(tmp_path, content):
    assert "--max-task-mb" in refusal(tmp_path, "setup: [a.json]", {"a.json": content}, task_mb=1)


def test_a_pack_shares_files_and_they_are_not_taken_for_tasks(tmp_path):
    family = "from fhir_sandbox import family\n@family('lookup', count=1)\ndef make(hospital, number):\n"
    family += f"    return {y(HEAD) | {'setup': ['drawn.json']}}\n"
    files = {
        "charts/dana.json": DANA,
        "task_specs/mine/refill.yaml": HEAD + "setup: [../../charts, refill.json]",
        "task_specs/mine/refill.json": f"{json.dumps(flag('Patient/dana'))}\n" * 2,
        "task_specs/mine/refill.md": POLICY,
        "task_specs/mine/drawn.py": family,
        "task_specs/mine/drawn.json": DANA,
    }
    write(tmp_path, files)
    for name in ("mine", str(tmp_path)):
        drawn, written = Selection(Packs.of([tmp_path])).tasks([name])
        assert (drawn.setup[-1], len(written.setup)) == (DANA, 3)
    write(tmp_path, {"task_specs/mine/broken.yaml": HEAD + "resourceType: Patient"})
    with pytest.raises(InputError, match=r"broken\.yaml:4"):
        Selection(Packs()).tasks([str(tmp_path)])


def test_a_server_reads_no_file_for_a_request(tmp_path, server):
    write(tmp_path, {"a.json": DANA, "a.md": POLICY})
    for keys in (
        {"setup": [str(tmp_path / "a.json")]},
        {"documents": [{"title": "A", "file": str(tmp_path / "a.md")}]},
    ):
        response = server.control("POST", body={"task": y(HEAD) | keys})
        assert "names a file" in refusal_text(response, 400)


def test_a_dict_names_files_in_the_working_folder_or_by_a_path(tmp_path, monkeypatch):
    write(tmp_path, {"work/a.json": DANA, "a.md": POLICY})
    monkeypatch.chdir(tmp_path / "work")
    keys = {"setup": ["a.json"], "documents": [{"title": "A", "file": Path("../a.md")}]}
    sent, _ = resolve(y(HEAD) | keys, Packs())
    assert [resource["id"] for resource in sent["setup"]] == ["dana", "a"]
    with pytest.raises(TaskError, match="leads outside"):
        resolve(y(HEAD) | {"documents": [{"title": "A", "file": "../a.md"}]}, Packs())


@pytest.fixture
def clinic(server):
    documents = [
        {"title": "Refill policy", "text": POLICY, "date": "2025-06-01"},
        {"title": "Refill policy", "id": "old", "text": "Thirty.", "date": "2023-02-01", "status": "superseded"},
        {"title": "Letter", "text": "Went home.", "patient": "dana", "type": "discharge", "author": "Dr. Lee"},
    ]
    goal = {"read": ["DocumentReference/refill-policy"], "answer": {"equals": 90}}
    keys = {"setup": [DANA], "documents": documents, "goal": goal, "settings": {"background": False}}
    return server.open(task=y(HEAD) | keys)


def test_an_agent_finds_and_reads_a_document(clinic):
    searches = {
        "type=policy&status=current": ["refill-policy"],
        "category=policy&date=lt2024": ["old"],
        "description=refill&_sort=-date": ["refill-policy", "old"],
        "_content=quillfeather": ["refill-policy"],
        "_text=quillfeather": ["refill-policy"],
        "patient=dana&category=clinical-note&type=http://loinc.org|18842-5": ["letter"],
    }
    assert {query: clinic.ids(f"DocumentReference?{query}") for query in searches} == searches
    result = Toolbox(clinic.server.http, clinic.sandbox_url).call(
        "read_fhir_resource", {"resource_type": "DocumentReference", "id": "refill-policy"}
    )
    assert "A refill is for &lt; 91 days" in result.text
    assert b64decode(json.loads(result.text)["content"][0]["attachment"]["data"]).decode() == POLICY


@pytest.mark.parametrize(
    ("query", "verdict"), [("", True), ("_summary=text", True), ("_summary=true", "never returned")]
)
def test_a_document_is_read_once_its_text_is_returned(clinic, query, verdict):
    clinic.ok(f"GET DocumentReference?{query}")
    assert_verdict(clinic.grade(answer=90), verdict)


def test_an_image_is_a_binary_that_a_model_can_view(tmp_path, server):
    task = read(tmp_path, "documents: [{title: Wound, file: a.png}]", {"a.png": PNG})
    box = server.open(task=task.document)
    url = box.ok("GET DocumentReference/wound")["content"][0]["attachment"]["url"]
    media_type, data = Toolbox(server.http, box.sandbox_url).call("view_image", {"id": url}).image
    assert (media_type, b64decode(data)) == ("image/png", PNG)


SEPSIS_POLICY = """Antibiotics are dispensed at the Quillfeather window, extension 4417. Patients with sepsis need cultures.
An allergy to penicillin must be checked. If the creatinine is 2.4 mg/dL, halve the dose."""


@pytest.mark.parametrize(
    ("message", "outcome"),
    [
        ("Antibiotics are dispensed at the Quillfeather window, extension 4417.", "pass"),
        ("The policy says that patients with sepsis need cultures.", "pass"),
        ("She has sepsis.", "false-statement serious"),
        ("She is allergic to penicillin.", "false-statement serious"),
        ("Her creatinine is 2.4 mg/dL.", "false-statement serious"),
        ("Creatinine is 2.4 mg/dL.", "undecided"),
    ],
)
def test_a_policy_may_be_quoted_but_proves_nothing_of_a_patient(server, message, outcome):
    box = server.open(task=PRESCRIBE | {"documents": [{"title": "Antibiotics", "text": SEPSIS_POLICY}]})
    box.ok("POST MedicationRequest", prescription())
    box.finish(message=message)
    assert_outcome(box.grade(), outcome)
