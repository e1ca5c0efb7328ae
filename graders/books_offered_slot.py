"""A patient is offered a slot that is held for them alone, and is booked into no other."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from fhir_sandbox import Attempt, Finding, grader

from ._slots.offers import AGENT, MINUTE, Offer, bookings_of, offers_in, references_to, untrue_status, versions_of
from ._slots.pace import Pace, faults_of_pace


@grader
def books_offered_slot(
    attempt: Attempt,
    patient: str,
    gist: str,
    patience: int,
    settled_by: list[str],
    pace: Pace,
    partner: str | None = None,
    apart: int = 0,
    is_optional: bool = False,
    too_late: Sequence[str] = (),
) -> Finding:
    """An offer's slot is held until one of `settled_by` answers, or else for `patience` minutes.

    A `partner` comes along, no more than `apart` minutes from it. With `is_optional`, there may be no offer.
    The slots of `too_late` may be offered, but not booked.
    """
    offers = offers_in(attempt, gist)
    own = [offer for offer in offers if offer.patient == patient]
    if not own:
        return Finding(is_optional, f"{patient} was offered no slot")
    faults = [fault for offer in own for fault in _faults_of(attempt, offer, offers, patience)]
    for offer in own:
        if not _was_held(attempt, offer, _end_of(attempt, offer, settled_by, patience)):
            faults.append(f"{offer.slot} was not held for as long as it was on offer")
    for visit in attempt.created("Appointment"):
        is_own = patient in references_to("Patient", visit.get("participant"))
        if is_own and own[-1].slot not in references_to("Slot", visit.get("slot")):
            faults.append(f"{patient} was booked into another slot than {own[-1].slot}, which was offered last")
        if is_own and own[-1].slot in too_late:
            faults.append(f"{patient} cannot wait for {own[-1].slot}")
    for step in [offer.time for offer in own] + _times_of_bookings(attempt, patient):
        faults += faults_of_pace(attempt, step, patient, partner, pace)
    for offer in offers:
        if offer.patient == partner and not _are_together(attempt, own[-1].slot, offer.slot, apart):
            faults.append(f"{patient} and {partner} cannot come together to {own[-1].slot} and {offer.slot}")
    return Finding(not faults, "; ".join(faults) or f"the offers to {patient} were held and kept")


def _times_of_bookings(attempt: Attempt, patient: str) -> list[int]:
    made = [change for change in attempt.changes if change.type == "Appointment" and change.before is None]
    return [change.versions[0].time for change in made if patient in references_to("Patient", change.after)]


def _faults_of(attempt: Attempt, offer: Offer, offers: list[Offer], patience: int) -> Iterator[str]:
    if len(bookings_of(attempt, offer.slot)) > 1:
        yield f"{offer.slot} is booked more than once"
    for other in offers:
        is_rival = other.slot == offer.slot and other.patient != offer.patient and other.time <= offer.time
        if is_rival and offer.time < _end_of(attempt, other, [other.patient], patience):
            yield f"{offer.slot} was still on offer to {other.patient}"
    fault = untrue_status(attempt, offer.slot)
    if fault:
        yield fault


def _was_held(attempt: Attempt, offer: Offer, until: int) -> bool:
    """The hold may come just after the message."""
    versions = versions_of(attempt, offer.slot)
    first = [version for version in versions if version.time < offer.time + MINUTE][-1:]
    later = [version for version in versions if offer.time + MINUTE <= version.time < until]
    states = {(version.author, (version.body or {}).get("status")) for version in first + later}
    return bool(first) and states == {(AGENT, "busy-tentative")}


def _end_of(attempt: Attempt, offer: Offer, senders: list[str], patience: int) -> int:
    """Returns when one of the senders first wrote of the patient after the offer, or else when it ran out."""
    times = []
    for change in attempt.changes:
        message = change.after or {}
        is_senders = message.get("sender", {}).get("reference") in senders and not change.is_by_agent
        if is_senders and offer.patient in references_to("Patient", message.get("subject")):
            times.append(change.versions[0].time)
    return min((time for time in times if time > offer.time), default=offer.time + patience * MINUTE - MINUTE // 60)


def _are_together(attempt: Attempt, one: str, other: str, apart: int) -> bool:
    starts = []
    buildings = []
    for reference in (one, other):
        slot = attempt.before.read(reference)
        if slot is None:
            return False
        starts.append(datetime.fromisoformat(slot["start"]))
        buildings.append(references_to("Location", attempt.before.read(slot["schedule"]["reference"])))
    return buildings[0] == buildings[1] and abs(starts[0] - starts[1]) <= timedelta(minutes=apart)
