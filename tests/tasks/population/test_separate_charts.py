"""Loading never gives one person's resources to another, whatever is skipped."""

import gzip

import pytest

from fhir_sandbox import InputError
from fhir_sandbox.core.limits import DEFAULT_LIMITS
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.tasks.population.loading.files import read_items
from fhir_sandbox.tasks.population.loading.loader import Loader
from tests.support.client import bundle, entry

URN = "urn:uuid:00000000-0000-4000-8000-000000000001"
ANN = {"resourceType": "Patient", "id": "1", "name": [{"family": "Ann"}], "identifier": [{"value": "A7"}]}
BOB = {"resourceType": "Patient", "id": "1", "name": [{"family": "Bob"}], "identifier": [{"value": "B7"}]}
INVALID_BOB = BOB | {"gender": "m"}
ANONYMOUS = {"resourceType": "Patient", "id": "1", "gender": "female"}


def condition(id, subject="Patient/1", **more):
    return {"resourceType": "Condition", "id": id, "subject": {"reference": subject}} | more


def encounter(subject):
    own = {"resourceType": "Encounter", "id": "e", "status": "finished", "class": {"code": "AMB"}}
    return own | {"subject": {"reference": subject}}


def at_encounter(id):
    own = {"resourceType": "Observation", "id": id, "status": "final", "code": {"text": "x"}}
    return own | {"encounter": {"reference": "Encounter/e"}}


def collection(*resources, server=None):
    entries = [{"resource": resource} for resource in resources]
    for own in entries if server else ():
        own["fullUrl"] = f"{server}/{own['resource']['resourceType']}/{own['resource']['id']}"
    return dumps({"resourceType": "Bundle", "type": "collection", "entry": entries})


def transaction(patient, *others, full_url=URN, **conditions):
    entries = [entry(f"POST {other['resourceType']}", other) for other in others]
    return dumps(bundle("transaction", entry("POST Patient", patient, full_url, **conditions), *entries))


def lines(*resources):
    return b"".join(dumps(resource) + b"\n" for resource in resources)


def load(files, skip_invalid=True, beneath=()):
    """The loaded resources, by id."""
    loader = Loader(skip_invalid)
    for name, content in files.items():
        for item in read_items(name, content, DEFAULT_LIMITS):
            loader.add(item)
    return {resource["id"]: resource for resource in loader.resources(beneath)}


ANNS = collection(ANN, condition("anns"))
ANNS_EXPORT = {"a/Condition.ndjson": lines(condition("anns")), "a/Patient.ndjson": lines(ANN)}
BOBS_CONDITION = {"b/Condition.ndjson": lines(condition("bobs"))}
TWO_PEOPLE = {
    "bundles": {"a.json": ANNS, "b.json": collection(BOB, condition("bobs"))},
    "bundles as lines": {"a.ndjson": ANNS + b"\n" + collection(BOB, condition("bobs"))},
    "one server": {"a.json": collection(ANN, condition("anns"), server="http://x"), "b.json": collection(BOB, condition("bobs"), server="http://x")},
    "two servers": {"a.json": collection(ANN, condition("anns"), server="http://a"), "b.json": collection(BOB, condition("bobs"), server="http://b")},
    "anonymous": {"a.json": collection(ANONYMOUS, condition("anns"), server="http://a"), "b.json": collection(ANONYMOUS, condition("bobs"), server="http://b")},
    "versioned": {"a.json": ANNS, "b.json": collection(BOB, condition("bobs", "Patient/1/_history/2"))},
    "invalid": {"b.json": collection(INVALID_BOB, condition("bobs")), "c.json": ANNS},
    "numeric id": {"a.json": ANNS, "b.json": collection(BOB | {"id": 1}, condition("bobs"))},
    "misspelt type": {"a.json": ANNS, "b.json": collection(BOB | {"resourceType": "patient"}, condition("bobs"))},
    "files of lines": {"a.ndjson": lines(ANN, condition("anns")), "b.ndjson": lines(condition("bobs"), BOB)},
    "exports": ANNS_EXPORT | BOBS_CONDITION | {"b/Patient.ndjson": lines(BOB)},
    "cut line": ANNS_EXPORT | BOBS_CONDITION | {"b/Patient.ndjson": lines(BOB)[:-9]},
    "line cut before its id": ANNS_EXPORT | BOBS_CONDITION | {"b/Patient.ndjson": lines(BOB)[:9]},
    "empty file": ANNS_EXPORT | BOBS_CONDITION | {"b/Patient.ndjson": b""},
    "damaged archive": ANNS_EXPORT | BOBS_CONDITION | {"b/1.ndjson.gz": gzip.compress(lines(BOB))[:-9]},
    "either": {"a.json": ANNS, "b.json": dumps(BOB), "c.json": dumps(condition("bobs"))},
    "contained": {"a.json": ANNS, "b.json": collection(BOB, {"resourceType": "Basic", "id": "bobs", "code": {"text": "x"}, "subject": {"reference": "#c"}, "contained": [condition("c")]})},
    "conditional writes": {"a.json": transaction(ANN, condition("anns", URN), ifNoneExist="identifier=A7"), "b.json": transaction(BOB, condition("bobs", URN), ifNoneExist="identifier=B7")},
    "one conditional write": {"a.json": ANNS, "b.json": transaction(BOB, condition("bobs"), ifNoneExist="identifier=B7")},
    "conditional reference": {"a.json": collection(ANN, condition("anns", "Patient?identifier=A7")), "b.json": collection(INVALID_BOB | {"id": "2", "identifier": [{"value": "A7"}]}, condition("bobs", "Patient?identifier=A7"))},
    "placeholder in a third file": {"a.json": transaction(ANN, condition("anns", URN)), "b.json": transaction(INVALID_BOB | {"id": "2"}), "c.json": dumps(condition("bobs", URN))},
    "the same encounter": {"a.json": collection(ANN, condition("anns"), encounter("Patient/1")), "b.json": collection(BOB, encounter("Patient/1"), at_encounter("bobs"))},
    "the same placeholder": {"a.json": transaction(ANN, condition("anns"), encounter(URN)), "b.json": transaction(BOB | {"id": "2"}, encounter(URN), at_encounter("bobs"))},
}  # fmt: skip


@pytest.mark.parametrize("way", TWO_PEOPLE)
def test_what_was_the_second_persons_is_skipped_or_stops_the_load(way):
    loaded = load(TWO_PEOPLE[way])
    assert loaded["1"] in (ANN, ANONYMOUS)
    assert loaded["anns"]["subject"] == {"reference": "Patient/1"}
    assert "bobs" not in loaded
    with pytest.raises(InputError, match="nothing was loaded"):
        load(TWO_PEOPLE[way], skip_invalid=False)


def test_a_reference_to_another_servers_patient_stays_on_that_server(tmp_path, start):
    (tmp_path / "a.json").write_bytes(collection(ANN, condition("anns"), server="http://a.example"))
    (tmp_path / "b.json").write_bytes(collection(condition("bobs"), server="http://b.example"))
    server = start(load=[tmp_path])
    assert server.default.ok("GET Condition/bobs")["subject"] == {"reference": "http://b.example/Patient/1"}
    for search in ("Condition?patient=1", "Condition?patient.family=Ann", "Patient/1/Condition"):
        assert server.default.ids(search) == ["anns"]
    assert server.sandboxes.database.facts["dangling"] == "1"


def test_a_note_does_not_get_anothers_binary():
    def note(id, data):
        content = [{"attachment": {"url": "Binary/b"}}]
        binary = {"resourceType": "Binary", "id": "b", "contentType": "text/plain", "data": data}
        return collection(
            binary, {"resourceType": "DocumentReference", "id": id, "status": "current", "content": content}
        )

    assert load({"a.json": note("anns", "QQ=="), "b.json": note("bobs", "Qg==")}).keys() == {"anns", "b"}


def test_the_population_beneath_gets_nothing_of_a_skipped_patient():
    assert load({"b.json": collection(INVALID_BOB, condition("bobs"))}, beneath=[ANN]) == {"1": ANN}


def test_two_skipped_patients_leave_no_shared_chart():
    files = {
        "a.json": collection(ANN | {"gender": "f"}, condition("anns")),
        "b.json": collection(INVALID_BOB, condition("bobs")),
    }
    assert load(files) == {}


def test_a_condition_that_finds_two_people_chooses_neither():
    twins = lines(ANN, BOB | {"id": "2", "identifier": ANN["identifier"]})
    files = {
        "a.ndjson": twins,
        "b.json": transaction(BOB | {"id": "3"}, condition("bobs", URN), ifNoneExist="identifier=A7"),
    }
    assert load(files).keys() == {"1", "2"}


def test_the_valid_chart_is_kept_whole_although_it_comes_second():
    bobs = collection(condition("c", code={"text": "Bob's"}), INVALID_BOB)
    anns = collection(condition("c", code={"text": "Ann's"}), ANN)
    assert load({"a.json": bobs, "b.json": anns})["c"]["code"] == {"text": "Ann's"}


def test_no_more_is_skipped_than_could_be_misread():
    assert load({"b.json": collection(INVALID_BOB, condition("dangling"))}).keys() == {"dangling"}
    damaged = ANNS_EXPORT | {"a/Condition.ndjson": b'{"resour\n' + lines(condition("anns"), condition("bad", sex="f"))}
    assert load(damaged).keys() == {"1", "anns"}


@pytest.mark.parametrize("id", ["1", "2"])
def test_a_conditional_update_is_not_dropped_in_silence(id):
    def files(patient):
        update = entry("PUT Patient?identifier=A7", patient | {"id": id}, URN)
        later = entry("POST Condition", condition("later", URN))
        return {"a.json": ANNS, "b.json": dumps(bundle("transaction", update, later))}

    with pytest.raises(InputError, match="finds Patient/1, which differs"):
        load(files(ANN | {"deceasedBoolean": True}), skip_invalid=False)
    assert load(files(ANN | {"deceasedBoolean": True})) == load(files(ANN), skip_invalid=False)


def test_a_history_keeps_each_person_who_has_no_id():
    entries = [{"fullUrl": f"http://x/Patient/{id}", "resource": {"resourceType": "Patient"}} for id in "12"]
    assert load({"a.json": dumps(bundle("history", *entries))}).keys() == {"1", "2"}


def test_a_conditional_write_that_finds_its_namesake_is_that_person():
    later = transaction(ANN | {"active": True}, condition("later", URN), ifNoneExist="identifier=A7")
    assert load({"a.json": later, "b.json": ANNS}, skip_invalid=False) == load(
        {"b.json": collection(ANN, condition("anns"), condition("later"))}
    )


def test_a_documents_own_copy_of_a_practitioner_does_not_cost_the_other_files_theirs():
    doctor = {"resourceType": "Practitioner", "id": "dr"}
    asserted = {"asserter": {"reference": "Practitioner/dr"}}
    files = {
        "document.json": collection(doctor | {"active": False}, condition("signed", **asserted), server="http://x"),
        "people.ndjson": lines(ANN, doctor),
        "problems.ndjson": lines(condition("first", **asserted), condition("second", **asserted)),
    }
    loaded = load(files)
    assert set(loaded) == {"1", "dr", "first", "second"}
    assert loaded["dr"] == doctor
