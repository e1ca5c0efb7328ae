"""The solver: the prompt's mapping, applied to an export."""

from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

Spec = dict[str, Any]

_SCHEMA = pa.schema(
    {
        "subject_id": pa.int64(),
        "time": pa.timestamp("us"),
        "code": pa.string(),
        "numeric_value": pa.float32(),
        "text_value": pa.large_string(),
    }
)
_SYSTEMS = {
    "LOINC": "http://loinc.org",
    "SNOMED": "http://snomed.info/sct",
    "RXNORM": "http://www.nlm.nih.gov/research/umls/rxnorm",
    "CVX": "http://hl7.org/fhir/sid/cvx",
}


class Event(NamedTuple):
    time: str | None
    code: str
    numeric_value: float | None = None
    text_value: str | None = None


def convert(resources: list[Spec]) -> list[Spec]:
    subjects = {
        f"Patient/{patient['id']}": int(identifier["value"])
        for patient in resources
        if patient["resourceType"] == "Patient"
        for identifier in patient["identifier"]
        if identifier["system"] == "http://hospital.example.org/mrn"
    }
    rows = [
        event._asdict() | {"subject_id": subjects[_whose(resource)], "time": event.time and _in_utc(event.time)}
        for resource in resources
        if not _is_left_out(resource)
        for event in _events(resource)
    ]
    return sorted(rows, key=lambda row: (row["subject_id"], row["time"] is not None, row["time"]))


def parquet(rows: list[Spec]) -> bytes:
    pq.write_table(pa.Table.from_pylist(rows, _SCHEMA), file := BytesIO())
    return file.getvalue()


def _whose(resource: Spec) -> str:
    about = resource.get("subject") or resource.get("patient")
    return about["reference"] if about else f"Patient/{resource['id']}"


def _is_left_out(resource: Spec) -> bool:
    verified = [coding["code"] for coding in resource.get("verificationStatus", {}).get("coding", ())]
    return not {"entered-in-error", "cancelled", "not-done", "refuted"}.isdisjoint([resource.get("status"), *verified])


def _events(resource: Spec) -> Iterator[Event]:
    match resource["resourceType"]:
        case "Patient":
            yield Event(None, f"GENDER//{resource['gender']}")
            yield Event(resource["birthDate"], "MEDS_BIRTH")
            if "deceasedDateTime" in resource:
                yield Event(resource["deceasedDateTime"], "MEDS_DEATH")
        case "Encounter":
            for end, time in resource["period"].items():
                yield Event(time, f"ENCOUNTER_{end.upper()}//{resource['class']['code']}")
        case "Observation":
            for part in resource.get("component", [resource]):
                time = resource["effectiveDateTime"]
                code = _code("LOINC", part["code"])
                quantity = part.get("valueQuantity")
                if quantity:
                    yield Event(time, f"{code}//{quantity['code']}", float(quantity["value"]))
                else:
                    yield Event(time, code, None, part.get("valueString"))
        case "Condition":
            yield Event(resource.get("onsetDateTime") or resource["recordedDate"], _code("SNOMED", resource["code"]))
        case "Procedure":
            yield Event(resource["performedDateTime"], _code("SNOMED", resource["code"]))
        case "MedicationRequest":
            yield Event(resource["authoredOn"], _code("RXNORM", resource["medicationCodeableConcept"]))
        case "Immunization":
            yield Event(resource["occurrenceDateTime"], _code("CVX", resource["vaccineCode"]))


def _code(prefix: str, concept: Spec) -> str:
    return next(f"{prefix}//{coding['code']}" for coding in concept["coding"] if coding["system"] == _SYSTEMS[prefix])


def _in_utc(text: str) -> datetime:
    at = datetime.fromisoformat(text)
    return at.astimezone(UTC).replace(tzinfo=None) if at.tzinfo else at
