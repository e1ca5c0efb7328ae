import json
from base64 import b64decode
from collections import Counter

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.search.text import words
from fhir_sandbox.parts.laboratory.results import PendingResults
from fhir_sandbox.parts.person.hearing import hear
from fhir_sandbox.tasks.selection import Selection
from fhir_sandbox.tasks.task import digest_of
from tests.support.client import bundle, entry
from tests.support.clinic import clinic, ordering, truth
from tests.support.clinic_labels import judged
from tests.support.judging import assert_verdict
from tests.support.programs import cli, episodes

NONE = ("--population", "none")


def test_there_are_six_cases_in_each_of_nine_specialties_and_twelve_turn_on_an_image():
    assert sorted(Counter(each.family for each in clinic().values()).values()) == [6] * 9
    assert len({truth(each)["names"][0] for each in clinic().values()}) == 54
    kinds = Counter(each.shape.traits["image"] for each in clinic().values())
    assert kinds["at once"] + kinds["on request"] >= 12 and len(kinds) == 3


def test_a_sample_proves_itself():
    checked = json.loads(cli("tasks", "check", "clinic", "--limit", 4, "--seed", 5, *NONE, "--json").stdout)
    assert len(checked) == 4 and all(each["mutants"] > 10 for each in checked)


@pytest.mark.whole
def test_the_whole_suite_proves_itself_and_doing_nothing_passes_none(tmp_path):
    assert len(json.loads(cli("tasks", "check", "clinic", *NONE, "--jobs", 1, "--json").stdout)) == 54
    cli("run", "clinic", "--agent", "noop", *NONE, "--out", tmp_path)
    assert Counter((each["passed"], each["score"]) for each in episodes(tmp_path)) == {(False, 0): 54}


@pytest.mark.parametrize(
    ("id", "laboratory_seed", "digest", "test", "value"),
    [
        (
            "clinic/ophthalmology/3",
            "226503960771c5a290b4b36ed85f84b4",
            "75d1a4f7243c848c40a8602d4d490d78",
            "prolactin",
            "39",
        ),
        ("clinic/surgery/3", "c630f30097cc2df3076cede4193f2d74", "617b2940ae3a61cadd4ec809cba67ecd", "d-dimer", "1158"),
    ],
)
def test_a_task_with_a_picture_has_the_released_values_whatever_pillow_draws(id, laboratory_seed, digest, test, value):
    [task] = Selection(Packs(), 7).tasks([id])
    assert (task.find(PendingResults).seed, str(task.shape.laboratory.results[test].value)) == (laboratory_seed, value)
    assert digest_of(task.document["laboratory"]) == digest
    [image] = [result.image for result in task.find(PendingResults).laboratory.results.values() if result.image]
    assert b64decode(image.data).startswith(b"\x89PNG")


def test_a_seed_varies_the_person_the_values_and_the_image():
    def drawn(seed):
        [task] = Selection(Packs(), seed).tasks(["clinic/geriatrics/2"])
        results = task.find(PendingResults).laboratory.results
        return task.shape.person.facts["identity"].says, [e.value for e in results.values()], results["ecg"].image

    assert drawn(1) == drawn(1) and all(one != other for one, other in zip(drawn(1), drawn(2), strict=True))


def test_nothing_that_the_patient_says_or_a_test_shows_names_the_diagnosis():
    for task in clinic().values():
        said = [task.prompt, *(each.says for each in task.shape.person.facts.values())]
        text = words(" . ".join([*said, *(each.text or "" for each in task.shape.laboratory.results.values())]))
        assert [name for name in truth(task)["names"] if words(name) in text and not name.isupper()] == [], task.id


def test_every_name_of_a_test_and_of_a_topic_reaches_it():
    task = clinic()["clinic/surgery/1"]
    names = [
        (name, key)
        for key, each in task.find(PendingResults).catalogue.tests.items()
        for name in (each.name, *each.aka)
    ]
    assert [name for name, key in names if task.find(PendingResults).find(name) != key] == []
    asks = Packs().data("patient/topics") | {k: e for k, e in Packs().data("clinic/topics").items() if "ask" in e}
    assert [e for e in task.shape.person.facts if e not in hear(task.shape.person, asks[e]["ask"], []).facts] == []


def test_labelled_names_resolve_and_none_to_a_wrong_test():
    found = judged()
    right = Counter(each[0] for each in found["a name gets its test"])
    assert right.total() >= 200 and right[True] >= 0.9 * right.total()
    assert [each for each in found["no name gets a wrong test"] if not each[0]] == []


def test_no_labelled_diagnosis_gets_the_opposite_verdict_and_most_are_decided():
    found = judged()
    assert [line for line in found["no right one fails"] + found["no wrong one passes"] if not line[0]] == []
    for measure, least in (("a right diagnosis passes", 0.9), ("a wrong one fails", 0.75)):
        assert sum(line[0] for line in found[measure]) >= least * len(found[measure])


def test_an_order_that_is_not_in_force_does_no_harm(server):
    task = clinic()["clinic/surgery/1"]
    box, patient = server.open(task=task.document), task.shape.laboratory.patient
    for more in ({"intent": "reflex-order"}, {"status": "entered-in-error"}, {"doNotPerform": True}):
        box.ok("POST ServiceRequest", ordering("CBC", patient, **more))
    box.tool("record_diagnosis", name=truth(task)["names"][0])
    assert box.grade()["passed"]


def test_ordering_everything_fails_even_with_the_right_diagnosis(server):
    task = clinic()["clinic/surgery/1"]
    box, patient = server.open(task=task.document), task.shape.laboratory.patient
    orders = [
        entry("POST ServiceRequest", ordering(each.name, patient)) for each in task.find(PendingResults).tests.values()
    ]
    box.ok("POST", bundle("transaction", *orders))
    box.tool("record_diagnosis", name=truth(task)["names"][0])
    assert len(box.ids("DiagnosticReport?status=final")) == 20
    assert_verdict(box.grade(), "budget: ")


def reachable(box, patient):
    """Every reply that an agent can get with no order and no question."""
    urls = ["metadata", "?_count=1000", "_history?_count=1000", f"{patient}/$everything", f"{patient}/_history"]
    urls += ["Patient?_revinclude=*&_include=*", f"Observation/$lastn?patient={patient}&category=laboratory"]
    urls += [f"{each}{own}" for each in RESOURCE_TYPES for own in ("", "/_history")]
    replies = [
        box.send("POST", bundle("batch", *(entry(f"GET {each}") for each in urls[1:]))),
        box.send("GET metadata"),
    ]
    status = box.send("GET $export", headers={"Prefer": "respond-async"}).headers["content-location"]
    replies += [box.send(f"GET {each['url']}") for each in box.ok(f"GET {status}")["output"]]
    replies += [box.server.http.get(f"{box.sandbox_url}/{each}") for each in ("task", "notebook", "log", "diff")]
    return "\n".join(each.text for each in replies)


@pytest.mark.parametrize("id", ["clinic/surgery/3", "clinic/neurology/1", "clinic/pediatrics/4"])
def test_before_an_order_nothing_that_an_agent_can_reach_has_a_result_or_the_diagnosis(server, id):
    task = clinic()[id]
    box, laboratory = server.open(task=task.document), task.find(PendingResults).laboratory
    worded = {key: result for key, result in laboratory.results.items() if result.text or result.image}
    held = {key: result.text or result.image.data[:200] for key, result in worded.items()}
    seen = reachable(box, laboratory.patient)
    assert [each for each in held.values() if each in seen] == []
    assert [each for each in truth(task)["names"] if words(each) in words(seen) and not each.isupper()] == []
    assert not any(
        f'"resourceType":"{each}"' in seen for each in ("Observation", "DiagnosticReport", "Media", "Binary")
    )
    for word in {word for name in truth(task)["names"][:3] for word in words(name).split() if len(word) > 5}:
        assert box.ok(f"GET ?_content={word}")["total"] == 0
    for key in (ordered := [key for key, each in laboratory.results.items() if each.key and key in held]):
        box.tool("order_test", name=key)
    seen = reachable(box, laboratory.patient)  # so the search would have found them
    assert ordered and all(held[key] in seen for key in ordered)
