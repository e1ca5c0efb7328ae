"""The small shapes that generated resources share."""

from base64 import b64encode
from decimal import ROUND_HALF_UP, Decimal

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.r4.units import UCUM

HL7 = "http://terminology.hl7.org/CodeSystem/"
OURS = "http://hospital.example.org/"


def hl7_coding(system: str, code: str, display: str | None = None) -> dict[str, Json]:
    return {"system": HL7 + system, "code": code} | ({"display": display} if display else {})


def hl7_concept(system: str, code: str, name: str | None = None) -> dict[str, Json]:
    return {"coding": [hl7_coding(system, code, name)]} | ({"text": name} if name else {})


def quantity(value: Json, facts: dict[str, Json]) -> dict[str, Json]:
    """In the unit of a catalogue's entry."""
    return {"value": value, "unit": facts.get("label", facts["unit"]), "system": UCUM, "code": facts["unit"]}


def pointer(resource: Resource, display: str | None = None) -> dict[str, str]:
    return {"reference": reference_to(resource)} | ({"display": display} if display else {})


def rounded(value: Json, digits: int) -> Decimal | int:
    """With its trailing zeros, as a lab reports it."""
    exact = Decimal(str(value)).quantize(Decimal(1).scaleb(-digits), ROUND_HALF_UP)
    return exact if digits else int(exact)


def attachment(text: str) -> dict[str, str]:
    return {"contentType": "text/plain; charset=utf-8", "data": b64encode(text.encode()).decode()}
