"""A small chart, for tasks that meet a personality."""

OF_HER = {"subject": {"reference": "Patient/p1"}}
LABORATORY = {"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "laboratory"}
ORDER = {
    "resourceType": "MedicationRequest",
    "status": "active",
    "intent": "order",
    "medicationCodeableConcept": {"text": "amoxicillin"},
} | OF_HER
RX = {"resourceType": "MedicationRequest", "id": "rx", "status": "active", "intent": "order"} | OF_HER
RX["medicationReference"] = {"reference": "Medication/drug"}


def result(id, system, code, **more):
    coded = {"code": {"coding": [{"system": system, "code": code}]}, "effectiveDateTime": "2026-01-10T08:00:00Z"}
    return {"resourceType": "Observation", "id": id, "status": "final"} | coded | OF_HER | more


CHART = [
    {
        "resourceType": "Patient",
        "id": "p1",
        "identifier": [{"value": "8841"}],
        "name": [{"family": "Okafor", "given": ["Ada"]}],
    },
    {"resourceType": "Patient", "id": "p2", "name": [{"family": "Stone"}]},
    {"resourceType": "Flag", "id": "falls", "status": "active", "code": {"text": "Falls risk"}} | OF_HER,
    {"resourceType": "Medication", "id": "drug", "code": {"text": "warfarin"}},
    RX,
    result("k", "http://loinc.org", "2823-3", category=[{"coding": [LABORATORY]}]),
    result("local", "http://lab.example.org", "XQ7"),
]
CHART.append(result("others", "http://loinc.org", "2823-3", subject={"reference": "Patient/p2"}))


def task(goal, **more):
    told = {"id": "t", "instruction": "See to Patient/p1."}
    return told | {"setup": CHART, "settings": {"background": False}, "goal": goal} | more
