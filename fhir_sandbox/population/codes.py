"""Code systems, and the small shapes that generated resources share."""

from decimal import ROUND_HALF_UP, Decimal

from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.r4.units import UCUM

LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"
RXNORM = "http://www.nlm.nih.gov/research/umls/rxnorm"
ICD10 = "http://hl7.org/fhir/sid/icd-10-cm"
HL7 = "http://terminology.hl7.org/CodeSystem/"
MRN = "http://hospital.example.org/mrn"


def coding(system: str, code: str, display: str | None = None) -> dict[str, Json]:
    return {"system": system, "code": code} | ({"display": display} if display else {})


def concept(system: str, code: str, name: str | None = None) -> dict[str, Json]:
    return {"coding": [coding(system, code, name)]} | ({"text": name} if name else {})


def quantity(value: Json, unit: str, label: str | None = None) -> dict[str, Json]:
    return {"value": value, "unit": label or unit, "system": UCUM, "code": unit}


def rounded(value: float | Decimal, digits: int) -> Decimal | int:
    """With its trailing zeros, as a lab reports it."""
    exact = Decimal(str(value)).quantize(Decimal(1).scaleb(-digits), ROUND_HALF_UP)
    return exact if digits else int(exact)
