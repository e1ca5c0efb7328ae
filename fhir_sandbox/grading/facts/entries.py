"""A resource of the record, with what it is about, whether it is in force, and its results."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from fractions import Fraction
from functools import cached_property

from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.fhir.r4.dates import moment, span
from fhir_sandbox.fhir.r4.quantities import Amount, amount_of
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.search.extraction import attachment_text
from fhir_sandbox.grading.patients import patients_of
from fhir_sandbox.language.glossary import Glossary, Term

_STATES = ("active", "recurrence", "relapse", "inactive", "remission", "resolved", "refuted", "entered-in-error")
MEDICATION_TYPES = ("MedicationRequest", "MedicationStatement")
ORDER_TYPES = ("MedicationRequest", "ServiceRequest", "DeviceRequest", "SupplyRequest", "NutritionOrder")
MARGIN = Fraction(1, 8)  # of a reference range's width: laboratories and protocols draw the line in different places
_LINKS_TO_A_DRUG = ("medicationReference", "focus")
_VOID = ("entered-in-error", "not-done", "refuted")
_IN_FORCE = ("active", "booked", "requested", "in-progress", "recurrence", "relapse")
# US Core records that a patient has no allergies as an active AllergyIntolerance, with one of these SNOMED CT codes.
_NO_ALLERGY_CODES = ("716186003", "409137002", "429625007", "428607008", "716184000")
_NO_ALLERGY_WORDS = re.compile(r"no known (\w+ )?allerg(y|ies)( \(situation\))?|nkd?a", re.IGNORECASE)
# It starts at the dash after the year, since a pattern that starts with a literal is many times faster.
_AFTER_A_YEAR = re.compile(r'-(?<=\b\d{4}-)(?<!"lastUpdated":"\d{4}-)\d\d-\d\d(?:T[\d:.]+(?:Z|[+-]\d\d:\d\d))?')
_WHEN = (
    *("effectiveDateTime", "performedDateTime", "occurrenceDateTime", "start", "authoredOn", "date", "recordedDate"),
    *("effectivePeriod", "performedPeriod", "whenHandedOver"),
)


def times_in(text: str, zone: tzinfo) -> list[datetime]:
    """Returns each date or instant that is written as FHIR writes them, as the zone's clocks show it."""
    times = [_time_of(text[found.start() - 4 : found.end()], zone) for found in _AFTER_A_YEAR.finditer(text)]
    return [time for time in times if time]


def _time_of(text: str, zone: tzinfo) -> datetime | None:
    try:
        time = datetime.fromisoformat(text)
        time = time.astimezone(zone) if time.tzinfo else time.replace(tzinfo=zone)
    except (ValueError, OverflowError):  # such as a leap second, or the first hours of the year 1
        written = span(text, zone)
        if written is None:
            return None
        time = moment(written.low, zone)
    if zone is UTC:
        return time
    # Python compares and subtracts two times of one zone by the clock, which is wrong when the clocks change.
    return time.replace(tzinfo=timezone(time.utcoffset() or timedelta()))


def status_of(resource: Resource) -> str:
    """Returns the status. That of a condition or an allergy is its clinical status, unless it was refuted."""
    if "status" in resource:
        return str(resource["status"])
    codes = [
        coding.get("code")
        for key in ("verificationStatus", "clinicalStatus")
        for coding in resource.get(key, {}).get("coding", ())
    ]
    told = [code for code in codes if code in _STATES]  # a vendor's own code must not hide an allergy
    return str(told[0]) if told else "active"


def concept_of(resource: Resource, find: Callable[[str], Resource | None]) -> Json:
    """The CodeableConcept that says what it is about. A refill is about the drug of its order."""
    if resource["resourceType"] == "Observation":  # as most of a chart is. Its focus is not what it measures.
        return resource.get("code", {})
    for key in _LINKS_TO_A_DRUG:
        pointer = resource.get(key)
        if isinstance(pointer, dict):
            reference = pointer.get("reference", "")
            contained = [inner for inner in resource.get("contained", ()) if f"#{inner.get('id')}" == reference]
            target = contained[0] if contained else find(reference)
            if target and target["resourceType"] in ("Medication", "MedicationRequest"):
                return concept_of(target, find)
    for key in ("medicationCodeableConcept", "vaccineCode", "code"):
        concept = resource.get(key)
        if isinstance(concept, dict):
            return concept
    return {}


def attachments_of(resource: Resource) -> list[Json]:
    """Returns those of a DocumentReference."""
    if resource["resourceType"] != "DocumentReference":
        return []
    return [content.get("attachment", {}) for content in resource.get("content", ())]


@dataclass(eq=False)
class Result:
    """One number of an Observation."""

    terms: list[Term]
    amount: Amount
    entry: "ChartEntry"
    part: Json  # the Observation, or its component

    @cached_property
    def normal(self) -> tuple[Amount | None, Amount | None]:
        """The pack's range where the agent could have chosen its own."""
        known = self.entry.glossary.normal
        listed = next((known[term.key] for term in self.terms if term.key in known), None)
        ranges = self.part.get("referenceRange", ())
        if len(ranges) != 1 or (listed and self.entry.is_new):
            return listed or (None, None)
        return amount_of(ranges[0].get("low", {})), amount_of(ranges[0].get("high", {}))

    @cached_property
    def in_all_units(self) -> list[Amount]:
        """The amount as it stands, and in the other unit that laboratories report."""
        amounts = [self.amount]
        for term in self.terms:
            pair = self.entry.glossary.other_units.get(term.key)
            for source, target in (pair, pair[::-1]) if pair else ():
                value = converted(self.amount, source)
                if value is not None:
                    amounts.append(Amount(value / source.value * target.value, target.unit))
        return amounts


@dataclass(eq=False)
class ChartEntry:
    resource: Resource  # as it ended
    before: Resource | None  # None if it is new
    is_by_agent: bool  # the agent created or changed it
    concept: Json
    terms: list[Term]
    glossary: Glossary
    zone: tzinfo
    find: Callable[[str], Resource | None]  # what a reference leads to

    def __post_init__(self) -> None:
        self.type: str = self.resource["resourceType"]
        self.patients = patients_of(self.resource)

    @property
    def reference(self) -> str:
        return reference_to(self.resource)

    @property
    def follows_links(self) -> bool:
        """Whether its concept or its prose may come from another resource."""
        if not self.resource.keys().isdisjoint(_LINKS_TO_A_DRUG):
            return True
        return any("url" in attachment for attachment in attachments_of(self.resource))

    @property
    def treats(self) -> set[str]:
        """The keys of the conditions and symptoms that the pack lists it for."""
        return {key for term in self.terms for key in term.treats}

    @property
    def is_new(self) -> bool:
        return self.is_by_agent and self.before is None

    @property
    def status(self) -> str:
        return status_of(self.resource)

    @property
    def is_void(self) -> bool:
        """Whether it records something that is not so, or never happened."""
        return self.status in _VOID

    @property
    def is_active(self) -> bool:
        return self.status in _IN_FORCE

    @property
    def denies_allergies(self) -> bool:
        """Whether it is an AllergyIntolerance that says "no known allergy"."""
        codes = [coding.get("code") for coding in self.concept.get("coding", ())]
        is_in_words = _NO_ALLERGY_WORDS.fullmatch(self.concept.get("text", "").strip(" ."))
        return bool(is_in_words) or any(code in _NO_ALLERGY_CODES for code in codes)

    @property
    def is_unknown(self) -> bool:
        """Whether no pack knows its codes or its words, as with a local code or a misspelling."""
        return not self.glossary.terms_of(self.concept)

    @property
    def was_active(self) -> bool:
        """Whether it was active at the task's start."""
        return self.before is not None and status_of(self.before) in _IN_FORCE

    @property
    def was_ended_by_agent(self) -> bool:
        return self.was_active and not self.is_active

    @cached_property
    def json(self) -> str:
        return dumps([self.resource, self.before] if self.is_by_agent else self.resource).decode()

    @cached_property
    def prose(self) -> str:
        """The text of a note or a report."""
        if not self.has_prose:
            return ""
        attachments = map(self._holder_of_data, attachments_of(self.resource))
        texts = [self.resource.get(key) for key in ("conclusion", "valueString")]
        texts += [note.get("text") for note in self.resource.get("note", ())]
        return "\n".join(filter(None, [*map(attachment_text, attachments), *texts]))

    def _holder_of_data(self, attachment: Json) -> Json:
        if "data" in attachment or "url" not in attachment:
            return attachment
        return self.find(attachment["url"]) or {}  # a Binary

    @property
    def has_prose(self) -> bool:
        resource = self.resource
        return self.is_note or "note" in resource or "conclusion" in resource or "valueString" in resource

    @property
    def is_note(self) -> bool:
        return self.type == "DocumentReference"

    @cached_property
    def time(self) -> datetime | None:
        """When it happened, or is to."""
        for key in _WHEN:
            written = self.resource.get(key)
            if isinstance(written, dict):
                written = written.get("start")
            if isinstance(written, str) and len(written) >= len("2026-01-15"):
                return _time_of(written, self.zone)
        return None

    @cached_property
    def times(self) -> list[datetime]:
        """Every time in it, but for those in words that the agent wrote."""
        if self.is_by_agent:
            return times_in(" ".join(re.findall(r'"[\d:.TZ+-]{10,35}"', self.json)), self.zone)
        return times_in(f"{self.json} {self.prose}", self.zone)

    @cached_property
    def results(self) -> list[Result]:
        if self.type != "Observation":
            return []
        found = []
        for part in (self.resource, *self.resource.get("component", ())):
            amount = amount_of(part.get("valueQuantity", {}))
            if amount:
                terms = self.terms if part is self.resource else self.glossary.terms_of(part.get("code", {}))
                found.append(Result(terms, amount, self, part))
        return found


def converted(amount: Amount, like: Amount) -> Fraction | None:
    """Its value in the other's unit."""
    if amount.unit is None or like.unit is None:
        return amount.value if amount.unit is like.unit else None
    return amount.unit.convert(amount.value, like.unit)


def place_in_range(result: Result) -> Fraction | None:
    """0 at the bottom of its reference range, and 1 at the top. None if it has no range."""
    return place_between(result.in_all_units, *result.normal)


def place_between(forms: list[Amount], low: Amount | None, high: Amount | None) -> Fraction | None:
    """`forms` are one value in each of its units."""
    if low is None or high is None or high.value <= low.value:
        return None
    values = (converted(amount, low) for amount in forms)
    value = next((value for value in values if value is not None), None)
    return None if value is None else (value - low.value) / (high.value - low.value)


def times_of(entries: Iterable[ChartEntry]) -> list[datetime]:
    return [time for entry in entries for time in entry.times]
