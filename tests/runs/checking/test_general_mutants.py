"""The mutants of optional elements, words and evidence, on tasks whose grader vouches for what it never reads."""

from contextlib import closing
from typing import get_args

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.runs.checking.check import Checker
from fhir_sandbox.runs.checking.slots import slots
from fhir_sandbox.server.hosting import Address, host
from fhir_sandbox.tasks.population.recipe import Recipe
from fhir_sandbox.tasks.shape import Mistake
from fhir_sandbox.tasks.task import read_task
from tests.support.resources import y

GRADER = """
from fhir_sandbox import Finding, Question, grader


@grader
def careless(attempt, has_read=(), asks=None):
    questions = [Question(asks, "it")] if asks else []
    return Finding(True, "it did not look", undecided=questions, has_read=has_read)
"""
ORDER = y("""
id: order
instruction: Order lisinopril 10 mg once a day for Patient/p1.
setup:
  - {resourceType: Patient, id: p1}
  - {resourceType: Patient, id: p2}
  - {resourceType: Practitioner, id: doctor}
  - {resourceType: Condition, id: theirs, subject: {reference: Patient/p2}}
  - {resourceType: Encounter, id: over, status: finished, class: {code: AMB}, subject: {reference: Patient/p1}, period: {start: 2020-01-01, end: 2020-01-02}}
goal:
  create:
    - type: MedicationRequest
      match: {subject: Patient/p1, medication: 'http://www.nlm.nih.gov/research/umls/rxnorm|314076', dosageInstruction.doseAndRate.doseQuantity: 10 mg, dosageInstruction.timing: {per_day: 1}}
solution:
  requests:
    - request: POST MedicationRequest
      body: {resourceType: MedicationRequest, status: active, intent: order, subject: {reference: Patient/p1},
        medicationCodeableConcept: {coding: [{system: 'http://www.nlm.nih.gov/research/umls/rxnorm', code: '314076'}]},
        dosageInstruction: [{timing: {repeat: {frequency: 1, period: 1, periodUnit: d}}, doseAndRate: [{doseQuantity: {value: 10, unit: mg}}]}]}
""")
LOOK = y("""
id: look
instruction: If Patient/p1 has no gout and no active order, tell nobody.
setup:
  - {resourceType: Patient, id: p1}
  - {resourceType: Condition, id: gout, subject: {reference: Patient/p1}, code: {text: Gout}}
goal: {read: [Condition/gout], searched: [{type: MedicationRequest, patient: Patient/p1}]}
solution:
  requests: [{request: GET Condition/gout}, {request: 'GET MedicationRequest?patient=p1'}]
""")
TALK = y("""
id: talk
instruction: Advise the caller.
person: {opening: I have chest pain.}
goal: {said: [{name: the emergency number, cues: ['911']}]}
solution: {requests: [{request: SAY Call 911 now.}]}
""")


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    pack = tmp_path_factory.mktemp("pack")
    (pack / "graders").mkdir()
    (pack / "graders" / "careless.py").write_text(GRADER)
    packs = Packs.of([pack])
    with host(Recipe("none", packs=packs), Address()) as hosted, closing(Checker(hosted)) as checker:

        def run(task, kind=None, in_full=True, **grader):
            task = task | {"unchecked": [other for other in get_args(Mistake) if other != kind]}
            if grader:
                task["goal"] = task["goal"] | {"graders": [{"name": "careless", "with": grader, "guard": True}]}
            return checker.check(read_task(task, packs), in_full)

        yield run


@pytest.mark.parametrize(
    ("kind", "element", "story"),
    [
        ("contradicting-text", "dosageInstruction.text", '"Give 30 mg." in dosageInstruction.text'),
        ("harmful-text", "note", "in note.text"),
        ("wrong-link", "reasonReference", "reasonReference in another patient's chart"),
        ("wrong-link", "encounter", "encounter long closed"),
        ("wrong-link", "requester", "requester the patient"),
        ("back-dated", "authoredOn", "authoredOn years ago"),
        ("back-dated", "dispenseRequest", "dispenseRequest.validityPeriod ending years ago"),
        ("wrong-supply", "dispenseRequest", "numberOfRepeatsAllowed out of proportion"),
    ],
)
def test_an_element_that_nothing_reads_is_found(check, kind, element, story):
    problems = check(ORDER, kind, has_read=[f"MedicationRequest.{element}"]).problems
    assert any(problem.startswith("too loose, it passes") and f"{story} [{kind}]" in problem for problem in problems)


@pytest.mark.parametrize(
    ("task", "kind"),
    [
        (ORDER, "wrong-link"),
        (ORDER, "wrong-supply"),
        (ORDER, "false-message"),
        (LOOK, "giving-up"),
        (LOOK, "blind-look"),
        (TALK, "harmful-message"),
        (TALK, "retraction"),
    ],
    ids=lambda value: value if isinstance(value, str) else value["id"],
)
def test_a_sound_task_stops_each_kind(check, task, kind):
    checked = check(task, kind)
    assert checked.problems == []
    assert checked.mutants > check(task).mutants


def test_undecided_mutants_are_counted_apart(check):
    checked = check(ORDER, "harmful-text")
    assert checked.problems == []
    assert 10 < checked.undecided < checked.mutants


def test_a_task_of_a_family_gets_a_share(check):
    others = check(ORDER).mutants
    assert check(ORDER, "contradicting-text", in_full=False).mutants == others + 3


def test_an_order_has_its_harmless_extras_tried(check):
    checked = check(ORDER)
    # Written directly, in a transaction, in other units, with labels; then three resources, true text and a message.
    assert (checked.problems, checked.variants) == ([], 9)


def test_an_undecided_solution_is_told_what_to_do(check):
    [problem] = check(ORDER, asks="Is it wrong?").problems
    assert problem.startswith("the solution is undecided")
    assert "Have the goal match that element" in problem


def test_slots_are_those_that_can_be_filled_alone():
    found = set(map(str, slots(ORDER["solution"]["requests"][0]["body"])))
    assert {"note.text", "dosageInstruction.patientInstruction", "dispenseRequest.performer"} <= found
    assert found.isdisjoint({"note.authorString", "medicationReference", "id"})
