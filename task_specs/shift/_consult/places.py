"""Where real charts keep what people tell, beside their notes: in comments on other entries, and in addenda."""

from base64 import b64decode, b64encode
from datetime import datetime, timedelta

from fhir_sandbox import Chart

from ...ehr._fhir import Spec
from .._kit.days import long_date


def add_comment(chart: Chart, entries: list[Spec], at: datetime, text: str) -> Spec:
    """Comments on a past appointment, or on one of these problems and orders."""
    random = chart.hospital.random
    if random.random() < 0.4:
        return chart.hospital.add(
            "Appointment",
            at,
            status="fulfilled",
            description="Nurse visit",
            start=at.isoformat(),
            end=(at + timedelta(minutes=20)).isoformat(),
            created=at.isoformat(),
            comment=text,
            participant=[{"actor": {"reference": chart.reference}, "status": "accepted"}],
        )
    entry = random.choice(entries)
    entry.setdefault("note", []).append({"time": at.isoformat(), "text": text})
    _touch(entry, at)
    return entry


def can_take_addendum(note: Spec) -> bool:
    attachment = note["content"][0]["attachment"]
    return note["status"] == "current" and "data" in attachment and attachment["contentType"].startswith("text/plain")


def add_addendum(note: Spec, at: datetime, text: str) -> Spec:
    attachment = note["content"][0]["attachment"]
    content = b64decode(attachment["data"]) + f"\nAddendum of {long_date(at.date())}: {text}\n".encode()
    note["content"][0]["attachment"] = {"contentType": attachment["contentType"], "data": b64encode(content).decode()}
    _touch(note, at)
    return note


def _touch(entry: Spec, at: datetime) -> None:
    entry["meta"]["lastUpdated"] = max(at, datetime.fromisoformat(entry["meta"]["lastUpdated"])).isoformat()
