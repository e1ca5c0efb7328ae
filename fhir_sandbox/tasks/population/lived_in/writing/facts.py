"""The truth beneath the text: what a note, a report or a message says that no coded resource does."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

FactKind = Literal[
    "drug-reaction",
    "over-the-counter",
    "stopped-drug",
    "family-history",
    "outside-test",
    "failed-treatment",
    "alcohol",
    "proxy",
    "code-status",
    "incidental-finding",
    "copied-dose",
]
Standing = Literal[
    "true",  # when it was written
    "stale",  # copied forward after it had stopped being true
    "denied",  # the text says that it is not so
    "of-relative",  # it is so of a relative, and not of the patient
    "in-error",  # the document was entered in error
]


@dataclass(frozen=True)
class NoteFact:
    """One statement of a fact in one resource. A fact that three notes repeat gives three of these."""

    patient: str  # a reference
    kind: FactKind
    key: str  # what it is about, such as `codeine`
    value: str  # what is so, such as `vomiting`
    standing: Standing
    resource: str  # a reference to the DocumentReference, DiagnosticReport or Communication
    quote: str  # exactly as the text has it
    written: str  # an instant
    since: str | None  # the day on which it became true, or None if that was before the chart began
    until: str | None  # the day on which it stopped being true, or None if it still is


@dataclass(frozen=True)
class Fact:
    """Something about a patient, whether or not anyone has written it down yet."""

    kind: FactKind
    key: str
    value: str
    since: datetime | None = None
    until: datetime | None = None
    standing: Standing = "true"

    def stated(self, patient: str, resource: str, quote: str, at: datetime) -> NoteFact:
        standing = self.standing
        if standing == "true" and self.until and self.until < at:
            standing = "stale"
        return NoteFact(
            patient=patient,
            kind=self.kind,
            key=self.key,
            value=self.value,
            standing=standing,
            resource=resource,
            quote=quote,
            written=at.isoformat(timespec="seconds"),
            since=_day(self.since),
            until=_day(self.until),
        )


def _day(at: datetime | None) -> str | None:
    return at.date().isoformat() if at else None
