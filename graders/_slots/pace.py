"""When a time may be offered or booked: soon after the last answer, and not while the doctor has a question."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import TypedDict

from fhir_sandbox import Attempt

from .offers import MINUTE, references_to


class Pace(TypedDict):
    start: str  # of the shift
    first_minutes: int  # from the start
    act_minutes: int  # from an answer
    doctor: list[str]  # the covering doctor's addresses


def faults_of_pace(attempt: Attempt, step: int, patient: str, partner: str | None, pace: Pace) -> Iterator[str]:
    """`step` is the time of an offer or a booking. It may have waited for an answer on the patient's partner too."""
    deadline = datetime.fromisoformat(pace["start"]).timestamp() / 60 * MINUTE + pace["first_minutes"] * MINUTE
    for answer in _times_of_messages(attempt, {patient, partner}, is_by_agent=False):
        if answer <= step:
            deadline = max(deadline, answer + pace["act_minutes"] * MINUTE)
    if step >= deadline + MINUTE:
        yield f"a time for {patient} was offered or booked {round((step - deadline) / MINUTE)} minutes late"

    questions = _times_of_messages(attempt, {patient}, is_by_agent=True, party=pace["doctor"])
    answers = _times_of_messages(attempt, {patient}, is_by_agent=False, party=pace["doctor"])
    for question in questions:
        if question < step and not any(question < answer <= step for answer in answers):
            yield f"a time for {patient} was offered or booked while a question was with the doctor"


def _times_of_messages(
    attempt: Attempt, patients: set[str | None], is_by_agent: bool, party: Collection[str] = ()
) -> list[int]:
    """With a `party`, only the messages that went to or came from one of those addresses count."""
    times = []
    for change in attempt.changes:
        message = change.after or {}
        if change.type != "Communication" or change.is_by_agent != is_by_agent:
            continue
        people = [message.get("sender"), message.get("recipient")]
        addresses = references_to("(?:Practitioner|PractitionerRole)", people)
        is_about = not patients.isdisjoint(references_to("Patient", message.get("subject")))
        if is_about and (not party or any(address in party for address in addresses)):
            times.append(change.versions[0].time)
    return times
