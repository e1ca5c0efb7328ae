"""Finding a patient from the live page."""

from urllib.parse import quote

import pytest

from fhir_sandbox.sandbox.patient_search.matching import matching
from tests.support.client import refusal_text
from tests.support.judging import task_with
from tests.support.resources import patient

PATIENTS = [
    patient("a1", "name: [{family: Núñez-O'Neil, given: [José, Luis]}], birthDate: '1960-04-18', identifier: [{value: '97024945'}]"),
    patient("B.2", "name: [{family: Born, given: [Max]}], birthDate: '2004-05-06', identifier: [{value: S-00 12}]"),
    patient("c3", "name: [{family: Maxwell, given: [May]}, {text: Søren Łęcki}], birthDate: '2004-06-05'"),
    patient("d4", "name: [{family: 山田, given: [太郎]}], birthDate: '1960', identifier: [{value: '0019600418'}]"),
    patient("e5", "birthDate: '1971-02'"),
]  # fmt: skip
FOUND = {
    "a1": [
        "MRN 97024945",
        "mrn:97024945",
        "MRN97024945",
        "José Luis Núñez-O'Neil, MRN 97024945 born 1960-04-18",
        "Jose Nunez (MRN 97024945, DOB 04/18/1960)",
        "NUNEZ-ONEIL, jose",
        "o\u2019neil",
        "oneil 4/18/60",
        "18.04.1960",
        "1960/4/18",
        "April 18, 1960",
        "18th of Apr 1960",
        "18APR1960",
        "jos 1960",
        "a1",
        "Record Patient/a1",
        "(Patient/a1)",
        "http://example.org/fhir/Patient/a1/_history/2",
    ],
    "B.2": ["Patient/B.2", "born", "S-00 12", "s0012", "May 6 2004", "Max Born, MRN S-00 12"],
    "c3": ["soren lecki", "May 5 June 2004", "May 05.06.2004", "Maxwell 5 6 2004", "Maxwell, May, 2004-06-05"],
    "d4": ["山田太郎", "太郎 山田 born 1960", "0019600418"],
    "e5": ["No name born 1971-02"],
    "a1 d4": ["1960", "19600418"],
    "B.2 c3": ["05/06/2004", "max", "max born"],
    "": ["9702494", "Jose 04/19/1960", "Max 97024945", "MRN", "02/30/1960", "a", "%", "\\", "18 martin 1960"],
}


@pytest.mark.parametrize("ids", FOUND)
def test_a_text_finds_those_whom_all_of_it_fits(ids):
    found = {text: " ".join(match["id"] for match in matching(PATIENTS, text)) for text in FOUND[ids]}
    assert found == dict.fromkeys(FOUND[ids], ids)


def listed(box, text=""):
    listing = box.control("GET", f"patients?text={quote(text)}")
    return [match["id"] for match in listing["patients"]], listing["of_task"]


def test_a_task_lists_its_own_patients_and_no_stranger(server):
    task = task_with("read: [Patient/c3]", PATIENTS[:3], background=True) | {"instruction": "See MRN 97024945."}
    box = server.open(task=task)
    ids, of_task = listed(box)
    assert (ids[:2], set(ids[2:]), of_task) == (["a1", "c3"], {"B.2", "p1", "p2"}, True)
    assert listed(box, "lecki") == (["c3"], False)
    assert box.log() == []
    refusal_text(server.control("GET", f"/{box.id}/patients?text={'a' * 501}"), 400)


def test_a_sandbox_with_no_task_lists_everyone(server):
    listing = server.open().control("GET", "patients")
    assert (len(listing["patients"]), listing["total"] > 12, listing["of_task"]) == (12, True, False)
