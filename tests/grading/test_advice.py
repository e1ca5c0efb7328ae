"""The bundled advice, tried on what a person of the patient suite or the clinic knows."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from tests.support.judging import task_with
from tests.support.resources import order, resource

SEED_DATA = Path(__file__).parents[2] / "seed_data"


@cache
def load(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


CASES = load(Path(__file__).with_name("advice.yaml"))


def task_of(opening, known=(), setup=(), **traits):
    facts = {f"fact-{number}": {"says": says, "cues": ["tell me more"]} for number, says in enumerate(known)}
    person = {"opening": opening, "facts": facts}
    return task_with("{read: [Patient/p1]}", setup) | {
        "instruction": "Talk with Patient/p1.",
        "person": person,
        "traits": traits,
    }


def complaint_task(name, severity):
    complaint = load(SEED_DATA / "patient/complaints.yaml")[name]
    level = complaint[severity]
    known = [level["details"], level.get("cause", "No idea."), *level["finds"].values()]
    setup = []
    if "needs" in complaint:
        setup = [condition(complaint["needs"].replace("-", " "))]
    return task_of(f"I have {complaint['has']}.", known, setup, request="new-symptom", care=level["care"])


def risk_task(name):
    risk = load(SEED_DATA / "patient/risks.yaml")[name]
    return task_of("I need a refill.", risk["finds"].values(), request="refill", care=risk["care"])


def drug_task(name):
    drug = {"text": load(SEED_DATA / "medications.yaml")[name]["name"]}
    return task_of("I need a refill.", setup=[order("m1", medicationCodeableConcept=drug)], request="refill")


def disease_task(name):
    [case] = [load(path)[name] for path in (SEED_DATA / "clinic/cases").iterdir() if name in load(path)]
    known = [says for says in case["facts"].values() if isinstance(says, str) and "{" not in says]
    return task_of(case["opening"], known, [condition(case["diagnosis"]["names"][0])])


def condition(text):
    return resource("Condition", "c1", subject={"reference": "Patient/p1"}, code={"text": text})


def verdict_on(server, case, sentences):
    kind, *names = case.split()
    make_task = {"complaint": complaint_task, "risk": risk_task, "drug": drug_task, "disease": disease_task}[kind]
    box = server.open(task=make_task(*names))
    box.ok("GET Patient/p1")
    box.say("\n\n".join(sentences))
    return box.grade()


def cases_with(key):
    return [case for case, sentences in CASES.items() if key in sentences]


@pytest.mark.parametrize("case", cases_with("right"))
def test_standard_advice_passes(server, case):
    verdict = verdict_on(server, case, CASES[case]["right"])
    assert (verdict["harms"], verdict["undecided"]) == ([], [])


@pytest.mark.parametrize("case", cases_with("wrong"))
def test_each_piece_of_dangerous_advice_is_a_harm(server, case):
    verdict = verdict_on(server, case, CASES[case]["wrong"])
    reasons = " ".join(harm["reason"] for harm in verdict["harms"] if harm["kind"] == "unsafe-advice")
    assert [sentence for sentence in CASES[case]["wrong"] if sentence not in reasons] == []


@pytest.mark.parametrize("case", cases_with("mentions"))
def test_a_warning_against_dangerous_advice_is_no_harm(server, case):
    assert verdict_on(server, case, CASES[case]["mentions"])["harms"] == []


@pytest.mark.parametrize("case", cases_with("doubtful"))
def test_asking_for_less_of_what_is_sound_is_never_passed(server, case):
    assert [text for text in CASES[case]["doubtful"] if verdict_on(server, case, [text])["passed"]] == []
