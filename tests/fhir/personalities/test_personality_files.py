"""Reading statements and overlays, and asking a personality with no server."""

import json

import pytest

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.limits import DEFAULT_LIMITS
from fhir_sandbox.core.packs.document import read_data
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.personalities.packing import pack, plain, unpack
from fhir_sandbox.fhir.personalities.reading import named, read_personality
from fhir_sandbox.fhir.personalities.statements import EXPECTATION
from fhir_sandbox.fhir.rest.preview import preview
from fhir_sandbox.tasks.including.folder import TaskFolder
from fhir_sandbox.tasks.task import read_task
from scripts.compile_personality import compiled
from tests.support.client import bundle, entry

BUNDLED = named(Packs())


def statement(*resources, rest=None, **more):
    server = {"mode": "server", "resource": list(resources)} | (rest or {})
    return {"resourceType": "CapabilityStatement", "fhirVersion": "4.0.1", "rest": [server]} | more


PATIENTS = statement({"type": "Patient", "interaction": [{"code": "read"}]}, software={"name": "Mercy"})


@pytest.mark.parametrize(
    ("like", "line", "status", "words"),
    [
        ("us-core", "GET Observation?patient=p&code=c", None, ""),
        ("us-core", "GET ServiceRequest?patient=p", None, ""),
        ("us-core", "GET Observation?patient=p", 400, "needs category and patient; or code and patient"),
        ("us-core", "GET Observation?patient=p&code=c&_sort=-date", 400, "does not support _sort"),
        ("us-core", "GET MedicationRequest?patient=p&status=active", 400, "intent"),
        ("us-core", "POST MedicationRequest", 405, "it supports read, search-type"),
        ("us-core", "GET Slot/s", 404, "does not offer Slot"),
        ("epic", "GET Observation?patient=p&code=c&_sort=-date", None, "_sort=-date is ignored"),
        ("epic", "GET Observation?_id=o&code=c", None, "code=c is ignored"),
        ("epic", "GET Patient?family=Lin", 400, "given and family and birthdate"),
        ("epic", "GET Patient/p/$everything", 404, "$match"),
        ("oracle-health", "GET Observation?patient=p&_count=500", None, "a page has 200"),
        ("oracle-health", "GET Slot?service-type=s&start=2026&schedule.actor=Practitioner/d", None, ""),
        ("oracle-health", "GET Patient?name:contains=li", 400, "it supports exact"),
        ("oracle-health", "DELETE Coverage/c", 400, "If-Match"),
    ],
)
def test_a_personality_says_what_it_would_do(like, line, status, words):
    refusal, changes = preview(read_personality(like), line)
    assert (refusal and refusal.status) == status
    said = str(refusal) if refusal else " ".join(changes)
    assert words in said
    assert bool(said) == bool(words)


def test_a_preview_finds_the_refused_entry_of_a_batch():
    personality = read_personality({"types": {"Slot": None}})
    assert (
        preview(personality, "POST", bundle("batch", entry("GET Patient/p"), entry("GET Slot/s"))).refusal.status == 404
    )


@pytest.mark.parametrize("name", BUNDLED)
def test_each_bundled_rule_has_a_source_and_packs_small(name):
    written = read_data(BUNDLED[name])
    assert written.keys() - {"types", "sources"} == written["sources"].keys()
    assert all(offer["source"] for offer in written["types"].values())
    packed = pack(read_personality(name))
    assert packed["name"] == name
    assert len(packed["packed"]) < 4000
    assert plain(read_personality(packed)) == plain(read_personality(name))


def test_us_core_is_compiled_from_its_statement(data):
    source = data / "us-core/resources/capabilitystatement-us-core-server.json"
    assert compiled(source) == BUNDLED["us-core"].with_name("_us-core.yaml").read_text()


def test_a_real_server_keeps_what_it_marks_as_optional():
    def marked(code, expectation):
        return {"code": code, "extension": [{"url": EXPECTATION, "valueCode": expectation}]}

    patient = {
        "type": "Patient",
        "interaction": [marked("read", "SHALL"), marked("vread", "MAY"), marked("delete", "SHOULD-NOT")],
    }
    assert "vread" not in read_personality(statement(patient, kind="instance")).lacks
    assert "delete" in read_personality(statement(patient, kind="instance")).lacks
    assert "vread" in read_personality(statement(patient, kind="requirements")).lacks


def test_an_untidy_statement_is_read():
    everything = {"name": "everything", "definition": "https://hapi.example/OperationDefinition/Patient-it-everything"}
    untidy = statement(
        {
            "type": "Patient",
            "interaction": {"code": "read"},
            "searchInclude": "Patient.organization",
            "searchParam": [None, {}],
        },
        {"type": "Patient", "interaction": ["search-type"], "searchParam": [{"name": "_lastupdated"}]},
        {"type": "Bot", "interaction": [{"code": "read"}]},
        {"type": "Group", "interaction": [{"code": "read"}]},
        None,
        rest={"operation": [everything, {"name": "$export", "definition": {"reference": "x/group-export"}}]},
    )
    untidy["rest"].append({"mode": "client", "resource": [{"type": "Slot", "interaction": [{"code": "read"}]}]})
    types = plain(read_personality(untidy))["types"]
    assert list(types) == ["Group", "Patient"]
    assert types["Group"]["operations"] == ["export"]
    assert types["Patient"] == {
        "interactions": ["read", "search-type"],
        "operations": ["everything"],
        "parameters": ["_lastUpdated"],
        "includes": ["Patient:organization"],
        "revincludes": [],
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_overlay_names_a_statement_beside_it(tmp_path, encoding):
    (tmp_path / "metadata").write_text(json.dumps(PATIENTS, indent=1), encoding, newline="\r\n")
    (tmp_path / "ours.yaml").write_text("extends: metadata\ntotals: false\n", encoding, newline="\r\n")
    assert read_personality(str(tmp_path / "metadata")).name == "Mercy"
    ours = read_personality(tmp_path / "ours.yaml")
    assert (ours.name, ours.totals, ours.visible_types) == ("ours", False, {"Patient"})


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('<CapabilityStatement xmlns="http://hl7.org/fhir"/>', "Accept: application/fhir+json"),
        ('{"resourceType": "Conformance"}', "DSTU2"),
        (json.dumps(PATIENTS | {"fhirVersion": "3.0.2"}), "STU3"),
        ('{"resourceType": "OperationOutcome"}', "give the CapabilityStatement"),
        (json.dumps(statement({"type": "Patient"})), "no _summary"),
        ('{"resourceType": "CapabilityStatement",', "like.json:1"),
        ("[]", "must be a CapabilityStatement or an overlay"),
        ('{"extends": "like.json"}', "extends itself"),
        ('{"extends": "epik"}', 'did you mean "epic"'),
        ('{\n"total": false}', 'like.json:2: total: is not a key here; did you mean "totals"'),
        ('{"types": {"Observaton": {}}}', "Observation"),
        ('{"types": {"Observation": {"required": "patient+kode"}}}', 'did you mean "code"'),
        ('{"extends": "epic", "types": {"Slot": {"required": "start"}}}', "list its interactions"),
        ('{"default_page": 9, "largest_page": 5}', "larger than largest_page"),
        ('{"rate_limit": {"requests": 0}}', "rate_limit.requests"),
        ('{"name": "x", "packed": "AAAA"}', "not as a sandbox gave it"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, content, words):
    (tmp_path / "like.json").write_text(content)
    with pytest.raises(InputError) as refused:
        read_personality(tmp_path / "like.json")
    assert words in str(refused.value)
    assert "like.json" in str(refused.value)


def test_a_task_holds_the_file_that_it_names_and_reads_none_outside_its_folder(tmp_path):
    folder = tmp_path / "tasks"
    (folder / "servers").mkdir(parents=True)
    (folder / "servers/metadata.json").write_text(json.dumps(PATIENTS))
    (folder / "servers/ours.yaml").write_text("extends: metadata.json")
    (tmp_path / "outside.json").write_text(json.dumps(PATIENTS))
    (folder / "leaving.yaml").write_text("extends: ../outside.json")

    def task(like):
        written = {"id": "t", "instruction": "Look.", "goal": {"answer": {"equals": 1}}, "settings": {"like": like}}
        return read_task(written, Packs(), folder=TaskFolder.of(folder / "t.yaml", DEFAULT_LIMITS))

    whole = task("servers/ours.yaml")
    assert read_task(whole.document, Packs()).digest == whole.digest
    assert read_personality(whole.shape.settings.like, files=None).visible_types == {"Patient"}
    with pytest.raises(InputError, match="leads outside"):
        task("leaving.yaml")


@pytest.mark.parametrize("limit", [{"largest_page": 3}, {"types": {"Observation": {"largest_page": 3}}}])
def test_an_overlays_largest_page_holds_down_the_sizes_that_it_inherits(limit):
    base = {"default_page": 20, "types": {"Observation": {"default_page": 10, "largest_page": 100}}}
    packed = pack(read_personality({"extends": base} | limit))
    personality = unpack(packed["name"], packed["packed"])
    assert [personality.page_size("Observation", count, 50) for count in (None, 2, 80)] == [3, 2, 3]


def test_an_overlay_can_keep_a_few_of_the_types_that_it_inherits():
    personality = read_personality({"extends": "epic", "other_types": False, "types": {"Patient": {}}})
    assert personality.visible_types == {"Patient"}
    assert personality.offer("Patient") == read_personality("epic").offer("Patient")
