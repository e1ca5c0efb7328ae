"""What is really so beneath an untidy chart. Resources are named by reference, as in `Observation/a1b2c3`."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from fhir_sandbox.tasks.population.lived_in.writing.facts import NoteFact

Number = Decimal | int
Discrepancy = Literal[
    "not-taking",  # the order is active, but the patient has stopped
    "other-dose",  # the patient takes it, but not as it is ordered
    "old-dose-listed",  # the patient takes it as ordered, but the home list has the dose from before
    "not-listed",  # the patient takes it as ordered, but the home list lacks it
    "not-ordered",  # the patient buys it, and no clinician ordered it
]


@dataclass(frozen=True)
class PendingResult:
    """A result that is not final yet."""

    result: str
    report: str
    order: str
    test: str  # its key in measurements.yaml or findings.yaml
    value: Number | str  # what the final report will say
    unit: str | None  # in UCUM


@dataclass(frozen=True)
class CorrectedResult:
    result: str
    report: str
    test: str
    first_value: Number  # which was wrong
    value: Number
    unit: str
    corrected: str  # an instant


@dataclass(frozen=True)
class CancelledResult:
    """A result that will never come, because its specimen was rejected."""

    result: str
    report: str
    order: str
    test: str
    reason: str
    repeated_as: str | None  # the result from a new specimen, if anyone took one


@dataclass(frozen=True)
class OutsideResult:
    """What another laboratory's result means in this hospital's code and unit."""

    result: str
    local_code: str  # as `system|code`
    test: str
    code: str  # as `system|code`
    value: Number
    unit: str


@dataclass(frozen=True)
class StaleProblem:
    """A problem that is still active on the list, though it is over."""

    condition: str
    name: str
    ended: str  # a day


@dataclass(frozen=True)
class Duplicate:
    duplicate: str
    original: str


@dataclass(frozen=True)
class UncodedText:
    resource: str
    text: str
    name: str  # what the text means
    codes: tuple[str, ...]  # each as `system|code`


@dataclass(frozen=True)
class Medication:
    """One drug at home. Each of `ordered`, `listed` and `taken` is a dosage in words, or None where there is none."""

    drug: str  # its key in medications.yaml or, where only a note has it, as the note's fact names it
    ordered: str | None
    listed: str | None
    taken: str | None
    order: str | None = None  # the active MedicationRequest
    statement: str | None = None  # the home list's MedicationStatement
    discrepancy: Discrepancy | None = None
    since: str | None = None  # the day on which the patient stopped it, or changed the dose


@dataclass
class Truth:
    """It describes the chart as it was drawn, and knows nothing of what a family adds afterwards."""

    patient: str
    kind: str
    pending: list[PendingResult] = field(default_factory=list)
    corrected: list[CorrectedResult] = field(default_factory=list)
    cancelled: list[CancelledResult] = field(default_factory=list)
    outside: list[OutsideResult] = field(default_factory=list)
    stale: list[StaleProblem] = field(default_factory=list)
    duplicate_entries: list[Duplicate] = field(default_factory=list)
    duplicate_patients: list[Duplicate] = field(default_factory=list)
    uncoded: list[UncodedText] = field(default_factory=list)
    medications: list[Medication] = field(default_factory=list)
    note_facts: list[NoteFact] = field(default_factory=list)
