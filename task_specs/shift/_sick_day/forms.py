"""The writes that SCH-1 and SCH-10 describe. Solutions and the solver share them."""

from ...ehr._fhir import Spec, pointer


def status_patch(status: str) -> list[Spec]:
    return [{"op": "replace", "path": "/status", "value": status}]


def booking(patient: str, clinician: str, slot: Spec) -> Spec:
    return {
        "resourceType": "Appointment",
        "status": "booked",
        "start": slot["start"],
        "end": slot["end"],
        "slot": [pointer(slot)],
        "participant": [{"actor": {"reference": actor}, "status": "accepted"} for actor in (patient, clinician)],
    }
