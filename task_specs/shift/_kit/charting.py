"""Entries that the families write in a chart.

`elements` add to the usual ones or replace them, and None leaves one out.
"""

from datetime import datetime

from fhir_sandbox import Chart

from ...ehr._fhir import Spec, concept, pointer

_ACTIVE = "http://terminology.hl7.org/CodeSystem/condition-clinical|active"


def add_problem(chart: Chart, at: datetime, code: Spec, **elements: object) -> Spec:
    return chart.add("Condition", at, clinicalStatus=concept(_ACTIVE), code=code, **elements)


def add_result(chart: Chart, at: datetime, code: Spec, **elements: object) -> Spec:
    """Adds the result of a test that `Chart.observe` does not know."""
    usual = {"status": "final", "code": code, "effectiveDateTime": chart.hospital.instant(at)}
    return chart.add("Observation", at, **usual | elements)


def add_uncoded_result(chart: Chart, at: datetime, name: str, **elements: object) -> Spec:
    """Adds a laboratory's result whose test has only a name."""
    category = [chart.hospital.concept("qualifiers", "laboratory")]
    return add_result(chart, at, {"text": name}, category=category, **elements)


def add_prescription(chart: Chart, at: datetime, label: str, sig: str, **elements: object) -> Spec:
    """Adds an order whose drug and dosage are only text."""
    usual = {
        "status": "active",
        "intent": "order",
        "medicationCodeableConcept": {"text": label},
        "authoredOn": chart.hospital.instant(at),
        "dosageInstruction": [{"text": sig}],
    }
    return chart.add("MedicationRequest", at, **usual | elements)


def add_listed_medicine(chart: Chart, at: datetime, label: str, sig: str, **elements: object) -> Spec:
    usual = {
        "status": "active",
        "medicationCodeableConcept": {"text": label},
        "dateAsserted": chart.hospital.instant(at),
        "dosage": [{"text": sig}],
    }
    return chart.add("MedicationStatement", at, **usual | elements)


def add_outside_fill(chart: Chart, at: datetime, label: str, **elements: object) -> Spec:
    """Adds a fill that names no order."""
    usual = {
        "status": "completed",
        "medicationCodeableConcept": {"text": label},
        "whenHandedOver": chart.hospital.instant(at),
    }
    return chart.add("MedicationDispense", at, **usual | elements)


def add_fill(chart: Chart, at: datetime, order: Spec, is_collected: bool = True, **elements: object) -> Spec:
    when = chart.hospital.instant(at)
    usual = {
        "status": "completed",
        "medicationCodeableConcept": order["medicationCodeableConcept"],
        "authorizingPrescription": [pointer(order)],
        "whenPrepared": when,
        "whenHandedOver": when if is_collected else None,
    }
    return chart.add("MedicationDispense", at, **usual | elements)
