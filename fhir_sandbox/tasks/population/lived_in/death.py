"""Closing the chart of a patient who has died, so that nothing in it is left active."""

from collections.abc import Iterable
from datetime import datetime

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.codes import hl7_concept
from fhir_sandbox.tasks.population.lived_in.claims import first_code
from fhir_sandbox.tasks.population.lived_in.records import LivedInRecords

# For each type, its element that says so, the value while it is open, and the value once it is closed.
_STATES: dict[str, tuple[str, Json, Json]] = {
    "CarePlan": ("status", "active", "revoked"),
    "CareTeam": ("status", "active", "inactive"),
    "Coverage": ("status", "active", "cancelled"),
    "Device": ("status", "active", "inactive"),
    "Goal": ("lifecycleStatus", "active", "cancelled"),
    "List": ("status", "current", "retired"),
    "MedicationRequest": ("status", "active", "stopped"),
    "MedicationStatement": ("status", "active", "stopped"),
    "Patient": ("active", True, False),
    "RelatedPerson": ("active", True, False),
    "ServiceRequest": ("status", "active", "revoked"),
}
_CLINICAL_STATUSES = {"Condition": "condition-clinical", "AllergyIntolerance": "allergyintolerance-clinical"}


def close_chart(records: LivedInRecords, resources: Iterable[Resource], died: datetime) -> None:
    day = records.local(died).date().isoformat()
    for resource in resources:
        type_name = resource["resourceType"]
        if type_name in _CLINICAL_STATUSES and first_code(resource.get("clinicalStatus", {})) == "active":
            records.update(resource, died, clinicalStatus=hl7_concept(_CLINICAL_STATUSES[type_name], "inactive"))
        if "effectivePeriod" in resource:
            resource["effectivePeriod"].setdefault("end", day)
        if type_name not in _STATES:
            continue
        key, open_value, closed_value = _STATES[type_name]
        if resource.get(key) != open_value:
            continue
        records.update(resource, died, **{key: closed_value})
        resource.pop("achievementStatus", None)
        if "period" in resource:
            resource["period"]["end"] = day
        for activity in resource.get("activity", ()):
            activity["detail"]["status"] = "stopped"
