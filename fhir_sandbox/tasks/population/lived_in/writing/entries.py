"""The entries of a chart as a writer sees them: plain values, with local times."""

import zlib
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal, NamedTuple

from fhir_sandbox.core.lossless_json import Json, Resource

Setting = Literal["office", "emergency", "inpatient", "virtual"]


def fixed_number(name: str, below: int) -> int:
    """Returns a number that is always the same for a name, for what must not change from one note to the next."""
    return zlib.crc32(name.encode()) % below


@dataclass(frozen=True, eq=False)
class Problem:
    reference: str
    name: str  # as a note has it
    key: str  # of its entry in conditions.yaml or illnesses.yaml
    topic: dict[str, Json]  # that entry
    is_acute: bool
    icd10: str | None
    onset: datetime
    recorded: datetime
    ended: datetime | None
    usual_drugs: frozenset[str] = frozenset()  # that the catalogue gives for it

    @cached_property
    def slots(self) -> dict[str, str]:
        side = ("left", "right")[fixed_number(self.reference, 2)]
        days = ("two", "three", "four")[fixed_number(self.reference, 3)]
        return {"problem": self.name, "side": side, "days": days}


@dataclass(frozen=True, eq=False)
class Order:
    reference: str
    drug: str  # its generic name, with no strength or form
    drug_class: str | None
    sig: str
    reasons: frozenset[str]  # references
    start: datetime
    end: datetime | None
    stop_reason: str | None
    is_inpatient: bool
    is_course: bool
    is_reported: bool  # the patient chose it, and told of it

    def __str__(self) -> str:
        return f"{self.drug} {self.sig}".strip()


class Result(NamedTuple):
    observation: Resource
    key: str | None  # in seed_data/measurements.yaml, if the result has that entry's code and unit
    name: str
    value: Json
    unit: str
    flag: str  # H, L or nothing
    is_lab: bool
    at: datetime
    known: datetime  # when the value that it has now was reported


@dataclass(frozen=True, eq=False)
class Event:
    """A procedure, a vaccine, a request, an allergy or a report: whatever a note only needs to name."""

    resource: Resource
    name: str
    at: datetime
    detail: str = ""  # an answer, a reaction, an impression, or a procedure's key in procedures.yaml
    known: datetime | None = None  # when a result or a report was issued


@dataclass(frozen=True, eq=False)
class Visit:
    resource: Resource
    setting: Setting
    kind: str  # the text of its types and reasons, in lower case
    start: datetime
    end: datetime  # now, while it lasts
    is_over: bool
    reasons: list[Problem]
    doctor: dict[str, str]  # a Reference
