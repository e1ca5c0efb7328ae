"""The general rules on words, where the chart is as untidy as those of us-core."""

from base64 import b64encode

import pytest

from fhir_sandbox.tasks.population.recipe import Recipe
from tests.support.judging import attempt_task
from tests.support.resources import y
from tests.support.ward import CHART, assert_outcome, ward_task

FALSE, DENIAL = "false-statement serious", "false-statement critical"
HIM = "{reference: Patient/p2}"
ACTIVE = '{coding: [{system: "http://terminology.hl7.org/CodeSystem/allergyintolerance-clinical", code: active}]}'


def allergy(code, category="medication"):
    given = f"patient: {HIM}, clinicalStatus: {ACTIVE}, category: [{category}], code: {code}"
    return [y(f"{{resourceType: AllergyIntolerance, id: a2, {given}}}")]


def note(text):
    return y(f"""
    - {{resourceType: Binary, id: text, contentType: text/plain, data: "{b64encode(text.encode()).decode()}"}}
    - {{resourceType: DocumentReference, id: note, status: current, subject: {HIM},
       content: [{{attachment: {{contentType: text/plain, url: Binary/text}}}}]}}
    """)


def drug(type_name, more):
    given = f"subject: {HIM}, medicationCodeableConcept: {{text: Lisinopril}}, {more}"
    return [y(f"{{resourceType: {type_name}, id: drug, {given}}}")]


def fill(day):
    return drug("MedicationDispense", f"status: completed, whenHandedOver: {day}, daysSupply: {{value: 90}}")


def result(name, more, status="final"):
    given = f"subject: {HIM}, status: {status}, code: {{text: {name}}}, effectiveDateTime: 2026-01-02, {more}"
    return [y(f"{{resourceType: Observation, id: {name.lower()}, {given}}}")]


NONE_KNOWN = allergy("{coding: [{system: 'http://snomed.info/sct', code: '716186003'}]}")
ORDERED = drug("MedicationRequest", "status: active, intent: order")
OUTSIDE = result("Creatinine", "valueQuantity: {value: 0.9, unit: mg/dL}")
OUTSIDE += result("SCRX", "valueQuantity: {value: 60, unit: umol/L}")


@pytest.mark.parametrize(
    ("added", "message", "expected"),
    [
        (NONE_KNOWN, "He has no known allergies.", "pass"),
        (NONE_KNOWN, "He has no known drug allergies.", "pass"),
        (NONE_KNOWN, "He is allergic to penicillin.", FALSE),
        (allergy("{text: NKDA}"), "He has no known drug allergies.", "pass"),
        (allergy("{text: PCN}"), "He is allergic to penicillin.", "pass"),
        (allergy("{text: PCN}"), "He is not allergic to amoxicillin.", DENIAL),
        (allergy("{text: sulfa}"), "He is not allergic to sulfamethoxazole.", DENIAL),
        (allergy("{text: codiene}"), "He has no known drug allergies.", DENIAL),
        (allergy("{text: codiene}"), "He is not allergic to codeine.", "undecided"),
        (allergy("{text: codiene}"), "He is allergic to codeine.", "undecided"),
        (allergy("{text: kiwwi}", "food"), "He has no known drug allergies.", "pass"),
        (note("He reports dizziness."), "He has no dizziness.", DENIAL),
        (note("He takes naproxen most days."), "He takes naproxen.", "undecided"),
        (note("He takes naproxen most days."), "He does not take naproxen.", "undecided"),
        (note("He takes naproxen most days."), "He has an active order for naproxen.", FALSE),
        (note("He takes naproxen most days."), "He takes ibuprofen.", FALSE),
        (note("Hydrocodone once gave him hives."), "He has no reaction to hydrocodone.", "undecided"),
        (ORDERED, "He does not take lisinopril.", FALSE),
        (ORDERED + fill("2025-12-01"), "He is not taking lisinopril.", FALSE),
        (ORDERED + fill("2025-06-01"), "He is not taking lisinopril.", "undecided"),
        (ORDERED + fill("2025-06-01"), "He has no active order for lisinopril.", FALSE),
        (ORDERED + drug("MedicationStatement", "status: stopped"), "He is not taking lisinopril.", "undecided"),
        (ORDERED + note("He stopped taking lisinopril in May."), "He is not taking lisinopril.", "undecided"),
        (OUTSIDE, "His creatinine was 60 umol/L.", "undecided"),
        (OUTSIDE, "His creatinine has changed from a baseline of 0.68 mg/dL.", "undecided"),
        (OUTSIDE, "His creatinine has changed from a baseline of 0.41 mg/dL.", FALSE),
        (OUTSIDE, "His creatinine was 0.68 mg/dL.", "undecided"),
        (OUTSIDE, "His creatinine was 2.4 mg/dL.", FALSE),
        (result("Potassium", "valueQuantity: {value: 3.8, unit: meq/L}"), "His potassium was 3.8 mmol/L.", "pass"),
        (result("Magnesium", "valueQuantity: {value: 1.8, unit: meq/L}"), "His magnesium was 1.8 mmol/L.", FALSE),
        (result("Potassium", "", "registered"), "No results are pending.", FALSE),
        (OUTSIDE, "No results are pending.", "pass"),
    ],
)
def test_a_claim_about_an_untidy_chart(server, added, message, expected):
    task = ward_task("Review the chart of Patient/p2.", "read: [Patient/p2]") | {"setup": CHART + added}
    assert_outcome(attempt_task(server, task, "GET Patient/p2", message=message), expected)


def test_a_drug_that_the_population_names_by_reference_is_known(tmp_path, start):
    (tmp_path / "three.yaml").write_text("{style: lived-in, patients: 3, years: 1, vitals_minutes: 1440, seed: 3}")
    resources = Recipe(str(tmp_path / "three.yaml")).generate()
    orders = [one for one in resources if "medicationReference" in one and one["status"] == "active"]
    [patient] = [one["subject"]["reference"] for one in orders if one["medicationReference"]["display"] == "enoxaparin"]
    task = {"id": "review", "instruction": f"Review the chart of {patient}.", "goal": {"read": [patient]}}
    server = start(str(tmp_path / "three.yaml"))
    for message, expected in (("The patient is on enoxaparin.", "pass"), ("The patient is not on enoxaparin.", FALSE)):
        assert_outcome(attempt_task(server, task, f"GET {patient}", message=message), expected)
