"""The times that an agent offered to patients, and the bookings of a slot."""

import re
from typing import Any, NamedTuple

from fhir_sandbox import Attempt

AGENT = "agent"
MINUTE = 60_000_000  # as the times of versions count it


class Offer(NamedTuple):
    time: int
    patient: str
    slot: str


def references_to(type_name: str, value: object) -> list[str]:
    """Returns each as `Type/id`, also where it is absolute or has a version."""
    return re.findall(rf"\b{type_name}/[A-Za-z0-9.-]+", str(value))


def offers_in(attempt: Attempt, gist: str) -> list[Offer]:
    """An offer is a message to a patient that has the words of `gist`, and is about a Slot. The first comes first."""
    offers = []
    for change in attempt.changes:
        if change.type != "Communication" or not change.is_by_agent or change.after is None:
            continue
        words = " ".join(re.findall("[a-z]+", str(change.after.get("payload")).lower()))
        patients = references_to("Patient", change.after.get("recipient"))
        slots = references_to("Slot", change.after.get("about"))
        if gist in words and patients and slots:
            offers.append(Offer(change.versions[0].time, patients[0], slots[0]))
    return sorted(offers)


def versions_of(attempt: Attempt, slot: str) -> list[Any]:
    """Returns what was written to a slot, also if it ended as it began."""
    changes = [change for change in attempt.changes + attempt.undone if change.resource == slot]
    return [version for change in changes for version in change.versions]


def bookings_of(attempt: Attempt, slot: str) -> list[dict[str, Any]]:
    booked = [visit for visit in attempt.created("Appointment") if visit.get("status") == "booked"]
    return [visit for visit in booked if slot in references_to("Slot", visit.get("slot"))]


def untrue_status(attempt: Attempt, slot: str) -> str | None:
    """Says what is wrong with the status in which the agent left a slot, if anything is."""
    versions = versions_of(attempt, slot)
    status = (attempt.after.read(slot) or {}).get("status")
    if bookings_of(attempt, slot):
        return None if status == "busy" else f"{slot} is booked, but its status is {status}"
    if versions and versions[-1].author == AGENT and status != "free":
        return f"{slot} is not booked, but was left {status}"
    return None
