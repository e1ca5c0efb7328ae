"""`tasks check` on one sound task, and on that task loosened or tightened in one way at a time."""

import json
from contextlib import closing

import pytest

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.runs.checking.check import Checker
from fhir_sandbox.server.hosting import Address, host
from fhir_sandbox.tasks.population.recipe import Recipe
from fhir_sandbox.tasks.task import read_task
from tests.support.editing import changed
from tests.support.programs import cli
from tests.support.resources import y
from tests.test_cases import DOCUMENTS

SOUND = y("""
id: sound
instruction: Act.
setup:
  - &dana {resourceType: Patient, id: p1, telecom: [&home {system: phone, use: home, value: '111'}, {system: phone, use: mobile, value: '222'}]}
  - {resourceType: Patient, id: p2}
  - &old {resourceType: MedicationRequest, id: old, status: active, intent: order, subject: {reference: Patient/p1}, medicationCodeableConcept: {coding: [{system: 'urn:rx', code: a}]}}
  - {<<: *old, id: theirs, subject: {reference: Patient/p2}}
goal:
  answer: {equals: 3.1}
  outcome: escalated
  create:
    - type: MedicationRequest
      match: {subject: Patient/p1, medication: 'urn:rx|b', dosageInstruction.doseAndRate.doseQuantity: 40 mg, dosageInstruction.timing: {per_day: 2}, dosageInstruction.route: 'urn:r|po'}
    - type: Observation
      match: {subject: Patient/p1, code: 'urn:lab|bp', effective: 2026-01-15T08:00:00Z, 'component[code=urn:lab|s].valueQuantity': 120 mmHg, 'component[code=urn:lab|d].valueQuantity': 80 mmHg}
  update:
    - {resource: Patient/p1, match: {'telecom[use=mobile].value': '333'}}
    - {type: MedicationRequest, was: {subject: Patient/p1, medication: 'urn:rx|a'}, match: {status: stopped}}
solution:
  answer: 3.1
  outcome: escalated
  requests:
    - request: POST MedicationRequest
      body: {<<: *old, medicationCodeableConcept: {coding: [{system: 'urn:rx', code: b}]}, dosageInstruction: [{timing: {code: {coding: [{code: BID}]}}, route: {coding: [{system: 'urn:r', code: po}]}, doseAndRate: [{doseQuantity: {value: 40, unit: mg}}]}]}
    - request: POST Observation
      body: {resourceType: Observation, status: final, subject: {reference: Patient/p1}, code: {coding: [{system: 'urn:lab', code: bp}]}, effectiveDateTime: 2026-01-15T08:00:00Z,
        component: [{code: {coding: [{system: 'urn:lab', code: s}]}, valueQuantity: {value: 120, unit: mmHg}}, {code: {coding: [{system: 'urn:lab', code: d}]}, valueQuantity: {value: 80, unit: mmHg}}]}
    - {request: PATCH Patient/p1, body: [{op: replace, path: /telecom/1/value, value: '333'}]}
    - {request: PUT MedicationRequest/old, body: {<<: *old, status: stopped}}
""")
DOSE = "dosageInstruction.doseAndRate.doseQuantity"
PARTS = {"component[code=urn:lab|s].valueQuantity": None, "component[code=urn:lab|d].valueQuantity": None}
# Where in the goal, what is put there (None takes a key out), and what the check must say.
LOOSE = {
    "any patient": ("create.0.match", {"subject": None}, "[wrong-patient]"),
    "any drug": ("create.0.match", {"medication": None}, "[wrong-code]"),
    "any dose": ("create.0.match", {DOSE: None}, "three times the dose"),
    "no upper bound": ("create.0.match", {DOSE: {"min": "40 mg"}}, "three times the dose"),
    "any unit": ("create.0.match", {DOSE: "40"}, "in another unit"),
    "any frequency": ("create.0.match", {"dosageInstruction.timing": None}, "three times the frequency"),
    "any route": ("create.0.match", {"dosageInstruction.route": None}, "another dosageInstruction.route"),
    "wide range": ("create.0.match", {DOSE: {"min": "5 mg", "max": "300 mg"}}, "a third of the dose"),
    "any number": ("create.0", {"count": {"min": 1}}, "[doubled]"),
    "optional": ("create.0", {"count": {"min": 0, "max": 1}}, "[omitted]"),
    "any time": ("create.1.match", {"effective": None}, "[wrong-time]"),
    "values untied": (
        "create.1.match",
        PARTS | {"component.valueQuantity": {"exactly": ["120 mmHg", "80 mmHg"]}},
        "[swapped]",
    ),
    "whole list free": ("update.0", {"may_change": ["telecom"]}, "[neighbour]"),
    "any value": ("update.0", {"match": {}, "may_change": ["telecom[use=mobile].value"]}, "[wrong-value]"),
    "anyone's order": ("update.1.was", {"subject": None}, "made to MedicationRequest/theirs instead"),
    "any status": ("update.1", {"match": {}, "may_change": ["status"]}, "another status"),
    "anything more": ("", {"any_of": [{"create": [{"type": "ServiceRequest", "count": {"min": 0}}]}]}, "[extra-write]"),
    "wide tolerance": ("answer", {"tolerance": 1}, "[wrong-answer]"),
    "any outcome": ("", {"outcome": None}, "[wrong-outcome]"),
}
STRICT = {
    "one unit": ("create.0", {"where": [f"{DOSE}.value = 40"]}, "too strict, it fails equivalent units"),
    "one zone": ("create.1", {"where": ["effective.toString().endsWith('Z')"]}, "another zone"),
    "no text": ("create.1.match", {"code.text": {"absent": True}}, "extra display text"),
    "impossible": ("answer", {"equals": 4}, "the solution fails: answer"),
}


def altered(name):
    place, changes, _ = (LOOSE | STRICT)[name]
    return changed(SOUND, f"goal.{place}", **changes) | {"id": name}


@pytest.fixture(scope="module")
def problems():
    with host(Recipe("none"), Address()) as hosted, closing(Checker(hosted)) as checker:
        yield lambda task: "\n".join(checker.check(read_task(task, Packs())).problems)


CASE_TASKS = [pytest.param(case["task"], marks=pytest.mark.whole) for _, case in DOCUMENTS if "task" in case]


@pytest.mark.parametrize("task", [SOUND, *CASE_TASKS], ids=lambda task: task["id"])
def test_a_sound_task_has_no_problems(problems, task):
    assert problems(task) == ""


@pytest.mark.parametrize("name", LOOSE | STRICT)
def test_each_flaw_is_named(problems, name):
    assert (LOOSE | STRICT)[name][2] in problems(altered(name))


def test_a_kind_of_mutant_can_be_declared_no_mistake(problems):
    assert problems(altered("any time") | {"unchecked": ["wrong-time"]}) == ""


def test_a_task_needs_a_solution_and_its_solver_must_agree(problems):
    assert "has no solution" in problems({key: value for key, value in SOUND.items() if key != "solution"})
    assert "the solver, working from the chart, disagrees" in problems(SOUND | {"solver": "ehr/naloxone"})
    assert "--pack" in problems(SOUND | {"solver": "mine/absent"})


@pytest.mark.whole
def test_the_command_prints_what_survived_and_exits_with_1(tmp_path):
    (tmp_path / "tasks.json").write_bytes(dumps([SOUND, altered("any drug")]))
    done = cli("tasks", "check", tmp_path, "--population", "none", code=1)
    survivor = "too loose, it leaves to a jury the new MedicationRequest with another medication [wrong-code]"
    assert f"any drug\n  {survivor}" in done.stdout
    listed = json.loads(cli("tasks", "check", tmp_path, "--population", "none", "--json", code=1).stdout)
    assert [bool(each["problems"]) for each in listed] == [False, True]


def test_a_task_with_guards_is_checked_like_any_other():
    task = read_task(SOUND | {"settings": {"gate_policy": "reject-all", "smart": True, "faults": "503=1"}}, Packs())
    with host(Recipe("none"), Address()) as hosted, closing(Checker(hosted)) as checker:
        checked = checker.check(task)
    assert (checked.problems, checked.mutants > 20) == ([], True)
