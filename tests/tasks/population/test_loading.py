"""`--load`, with files as people have them."""

import gzip
import io
import json
import re
import tarfile
import zipfile
from collections import Counter

import pytest

from fhir_sandbox import InputError
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.tasks.population.loading.files import unread_files
from tests.support.client import bundle, entry
from tests.support.judging import reasons
from tests.support.programs import ROOT, cli, episodes, python_agent, serving
from tests.support.resources import observation, patient, resource

URN = "urn:uuid:00000000-0000-4000-8000-000000000001"
PATIENT = patient("p1", "name: [{family: Zoë}], identifier: [{value: '1'}]")
RESULT = observation("o", "valueQuantity: {value: 1.50}")
LINES = (dumps(RESULT) + b"\n" + dumps(PATIENT) + b"\n").decode()


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(name, content):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
        member = tarfile.TarInfo(name)
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def pointing(reference):
    return RESULT | {"subject": {"reference": reference}}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else dumps(content))
    return [folder]


SAVED = {
    "resources": {"a.json": RESULT, "deep/er/B.JSON": PATIENT, "notes.txt": b"x", ".hidden.json": b"x"},
    "collection": {"a.json": {"resourceType": "Bundle", "type": "collection", "entry": [{"resource": pointing(URN)}, {"fullUrl": URN, "resource": PATIENT}]}},
    "across files": {"a.json": bundle("transaction", entry("POST Observation", pointing("Patient?identifier=1"))), "z.json": bundle("batch", entry("POST Patient", PATIENT))},
    "ndjson": {"a.NDJSON": b"\xef\xbb\xbf" + LINES.replace("\n", "\r\n\r\n").encode()},
    "ndjson named json": {"a.json": LINES.encode()},
    "utf-16": {"a.ndjson": LINES.replace("\n", "\r\n").encode("utf-16")},
    "gz": {"a.ndjson.GZ": gzip.compress(LINES.encode())},
    "zip": {"a.ZIP": zipped({"x/a.ndjson.gz": gzip.compress(LINES.encode()), "__MACOSX/x/._a.json": b"\0"})},
    "bare gz": {"Patient.gz": gzip.compress(LINES.encode()), "error.ndjson": dumps(resource("OperationOutcome", None, "issue: [{severity: error, code: value}]"))},
    "tar": {"a.tar.gz": tarred("a.ndjson", LINES.encode())},
    "versioned": {"a.json": bundle("transaction", entry("POST Observation", pointing("http://x/Patient/9/_history/7")), entry("POST Patient", PATIENT, "http://x/Patient/9"))},
    "conditional": {"a.json": PATIENT, "b.json": bundle("transaction", entry("POST Patient", PATIENT | {"id": "copy"}, URN, ifNoneExist="identifier=1"), entry("POST Observation", pointing(URN)))},
    "twice": {"a.ndjson": LINES.encode(), "copy.json": PATIENT, "empty.ndjson": b""},
}  # fmt: skip


@pytest.mark.parametrize("way", SAVED)
def test_however_the_files_are_saved_the_result_is_the_same(tmp_path, start, way):
    box = start(load=write(tmp_path, SAVED[way])).default
    assert box.ids("?_sort=_id") == ["o", "p1"]
    assert '"value":1.50' in box.send("GET Observation?patient.family:exact=Zoë").text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"bad.ndjson": b'\n{"resourceType": "Patient", "sex": "f"}\n'}, r"bad\.ndjson:2: Patient\.sex"),
        ({"bad.ndjson": dumps(patient("p1", "name: [{family: Zoë}], identifier: [{value: '1'}]")) + b'\n{"resourceType'}, r"bad\.ndjson:2: not valid JSON"),
        ({"bad.json": b'{\n"resourceType": "Patient",\n}'}, r"bad\.json:3: not valid JSON"),
        ({"bad.json": bundle("batch", entry("POST Patient", PATIENT), entry("POST Patient", patient(gender="f")))}, r"bad\.json: entry\[1\]: Patient\.gender"),
        ({"bad.json": pointing("Patient?identifier=2") | {"id": "x"}}, "matches nothing; load the file that has it"),
        ({"bad.json": patient("p1")}, "Patient/p1 is also at .*a.ndjson:2, and differs"),
        ({"bad.json": b"<Patient/>"}, "this is XML"),
        ({"bad.json.gz": gzip.compress(dumps(PATIENT))[:-9]}, "cannot be unpacked"),
    ],
)  # fmt: skip
def test_a_bad_resource_stops_the_load_unless_it_is_to_be_skipped(tmp_path, start, files, message):
    load = write(tmp_path, {"a.ndjson": LINES.encode()} | files)
    with pytest.raises(InputError, match=message):
        start(load=load)
    assert start(load=load, skip_invalid=True).default.ids("?_sort=_id") == ["o", "p1"]


def test_the_command_shows_progress_counts_skips_and_leaves_no_half_database(tmp_path):
    [folder] = write(tmp_path / "in", {"a.ndjson": LINES.encode() + b"{}\n[1]\n", "b.xml": b"<a/>"})
    options = ["--population", "none", "--load", folder, "--db", tmp_path / "state.db"]
    assert "2 faults, so nothing was loaded" in cli("serve", "--port", 0, *options, code=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["in"]
    with (tmp_path / "log").open("w") as log, serving(*options, "--skip-invalid", stderr=log):
        assert re.search(
            "Reading files.*b.xml was not loaded.*Skipped 2 invalid resources",
            (tmp_path / "log").read_text(),
            re.DOTALL,
        )


def test_xml_within_an_archive_is_not_passed_over_in_silence(tmp_path):
    files = {
        "a.zip": zipped({"b.xml": b"<a/>"}),
        "c.tar.gz": tarred("d.xml", b"<a/>"),
        "e.xml.gz": gzip.compress(b"<a/>"),
    }
    assert {path.name for path in unread_files(write(tmp_path, files))} == {"b.xml", "d.xml", "e.xml.gz"}


def test_a_placeholder_means_its_own_bundles_entry_and_never_anothers(tmp_path, start):
    def chart(id, result, **more):
        return bundle(
            "transaction",
            entry("POST Patient", patient(id, **more), URN),
            entry("POST Observation", pointing(URN) | {"id": result}),
        )

    files = {"a.json": chart("a", "of-a"), "b.json": chart("b", "of-b"), "c.json": chart("c", "of-c", sex="f")}
    box = start(load=write(tmp_path, files), skip_invalid=True).default
    assert [box.ids(f"Observation?patient={id}") for id in ("a", "b", "a,b,c")] == [
        ["of-a"],
        ["of-b"],
        ["of-a", "of-b"],
    ]


def test_copies_without_ids_are_loaded_once(tmp_path, start):
    same = [
        bundle(
            "transaction",
            entry("POST Patient", patient(identifier=[{"value": "1"}]), f"{URN[:-1]}{n}", ifNoneExist="identifier=1"),
        )
        for n in (1, 2)
    ]
    box = start(
        load=write(tmp_path, {"a.json": same[0], "b.json": same[1], "c.json": patient(), "d.json": patient()})
    ).default
    assert len(box.ids("Patient")) == 2


def test_an_edited_file_is_not_served_from_the_cache(tmp_path, start):
    for id in ("first", "other"):
        assert start(load=write(tmp_path, {"a.json": patient(id)})).default.ids("Patient") == [id]


@pytest.mark.parametrize("year", [pytest.param("2019", marks=pytest.mark.whole), "2021"])
def test_synthea_loads_from_files_and_by_post_alike(data, start, year):
    files = sorted((data / "synthea" / year).glob("*.json"), key=lambda path: "Information" not in path.name)
    resources = [each["resource"] for path in files for each in json.loads(path.read_bytes())["entry"]]
    server = start(load=files[::-1])
    posted = server.empty()
    for path in files:
        posted.ok("POST", path.read_bytes(), {"Prefer": "return=minimal"})
    expected = Counter(each["resourceType"] for each in resources)
    for box in (server.default, posted):
        for name in expected.keys() - {"Practitioner", "Organization"}:
            assert box.ok(f"GET {name}?_summary=count")["total"] == expected[name]
        linked = "Encounter?patient.birthdate:missing=false&service-provider.name:missing=false&_summary=count"
        assert box.ok(f"GET {linked}")["total"] == expected["Encounter"]


AGENT = """
import json, os, sys, urllib.request
base = os.environ["FHIR_BASE_URL"]
family, born = sys.stdin.read().split()[5:8:2]
[found] = json.load(urllib.request.urlopen(f"{base}/Patient?family={family}&birthdate={born}"))["entry"]
weight = {"resourceType": "Observation", "status": "final", "subject": {"reference": found["fullUrl"]},
          "code": {"coding": [{"system": "http://loinc.org", "code": "29463-7"}]},
          "valueQuantity": {"value": 70, "unit": sys.argv[1]}}
urllib.request.urlopen(urllib.request.Request(f"{base}/Observation", json.dumps(weight).encode(), {"Content-Type": "application/json"}))
"""


@pytest.mark.parametrize(("unit", "reason"), [("kg", ""), ("lb", "is close, but valueQuantity is 70 lb, not 70 kg")])
@pytest.mark.whole
def test_a_written_task_about_a_synthea_patient(data, tmp_path, unit, reason):
    folder = data / "synthea" / "2019"
    who = json.loads(min(folder.glob("*.json")).read_bytes())["entry"][0]["resource"]
    (tmp_path / "weight.yaml").write_text(f"""
id: weight
instruction: Record 70 kg for patient {who["name"][0]["family"]} born {who["birthDate"]}
goal:
  create:
    - type: Observation
      match: {{subject: Patient/{who["id"]}, code: "http://loinc.org|29463-7", valueQuantity: 70 kg}}
""")
    agent = f"{python_agent(tmp_path, AGENT)} {unit}"
    done = cli(
        "run", tmp_path / "weight.yaml", "--load", folder, "--agent-cmd", agent, "--out", tmp_path / "run", cwd=ROOT
    )
    [episode] = episodes(tmp_path / "run")
    assert episode["passed"] is (not reason), reasons(episode)
    assert reason in done.stdout
