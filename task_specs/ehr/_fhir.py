"""FHIR shapes that the families share."""

from typing import Any

from fhir_sandbox import Chart

Spec = dict[str, Any]
LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"
RXNORM = "http://www.nlm.nih.gov/research/umls/rxnorm"
UCUM = "http://unitsofmeasure.org"


def reference(resource: Spec) -> str:
    return f"{resource['resourceType']}/{resource['id']}"


def concept(code: str) -> Spec:
    """From `system|code`, as a goal writes it."""
    system, _, value = code.partition("|")
    return {"coding": [{"system": system, "code": value}]}


def quantity(value: object, unit: str) -> Spec:
    return {"value": value, "unit": unit, "system": UCUM, "code": unit}


def value_of(result: Spec) -> Any:
    return result["valueQuantity"]["value"]


def active_order(chart: Chart) -> Spec:
    """What every order must match."""
    return {"subject": chart.reference, "status": "active", "intent": "order"}


def find(chart: Chart) -> Spec:
    return {"request": f"GET Patient?identifier={chart.mrn}"}


def latest(chart: Chart, loinc: str, more: str = "") -> Spec:
    query = f"patient={chart.reference}&code={LOINC}|{loinc}&status:not=entered-in-error{more}&_sort=-date&_count=1"
    return {"request": f"GET Observation?{query}"}


def create(type_name: str, chart: Chart, **elements: object) -> Spec:
    body = {"resourceType": type_name, "subject": {"reference": chart.reference}, **elements}
    return {"request": f"POST {type_name}", "body": body}


def order(type_name: str, chart: Chart, **elements: object) -> Spec:
    return create(type_name, chart, status="active", intent="order", **elements)
