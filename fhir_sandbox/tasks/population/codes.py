"""The small shapes that generated resources share."""

from base64 import b64encode
from decimal import ROUND_HALF_UP, Decimal
from functools import cache

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.r4.units import UCUM

HL7 = "http://terminology.hl7.org/CodeSystem/"
OURS = "http://hospital.example.org/"


def hl7_coding(system: str, code: str, display: str | None = None) -> dict[str, Json]:
    coding = {"system": HL7 + system, "code": code}
    if display:
        coding["display"] = display
    return coding


def hl7_concept(system: str, code: str, name: str | None = None) -> dict[str, Json]:
    concept: dict[str, Json] = {"coding": [hl7_coding(system, code, name)]}
    if name:
        concept["text"] = name
    return concept


def quantity(value: Json, facts: dict[str, Json]) -> dict[str, Json]:
    """Returns a Quantity in the unit of a catalogue's entry."""
    return {"value": value, "unit": facts.get("label", facts["unit"]), "system": UCUM, "code": facts["unit"]}


def pointer(resource: Resource, display: str | None = None) -> dict[str, str]:
    """Returns a Reference to the resource."""
    reference = {"reference": reference_to(resource)}
    if display:
        reference["display"] = display
    return reference


def pointer_to_doctor(practitioner: Resource) -> dict[str, str]:
    return pointer(practitioner, practitioner["name"][0]["text"])


def rounded(value: Json, digits: int) -> Decimal | int:
    """Returns the value with its trailing zeros, as a lab reports it."""
    exact = Decimal(str(value)).quantize(_last_place(digits), ROUND_HALF_UP)
    return exact if digits else int(exact)


@cache
def _last_place(digits: int) -> Decimal:
    return Decimal(1).scaleb(-digits)


def attachment(text: str) -> dict[str, str]:
    return {"contentType": "text/plain; charset=utf-8", "data": b64encode(text.encode()).decode()}
