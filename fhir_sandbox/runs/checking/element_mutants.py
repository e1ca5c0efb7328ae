"""The solution with one optional element that is wrong: a link, a date, a supply or an interpretation."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.dates import DAY, instant, span
from fhir_sandbox.fhir.r4.definitions import DATE_TYPES
from fhir_sandbox.fhir.r4.quantities import amount_of, compare
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.grading.facts.entries import ORDER_TYPES
from fhir_sandbox.grading.patients import patients_of
from fhir_sandbox.language.glossary import glossary_of
from fhir_sandbox.runs.checking.play import TIMES_OF_WRITING, Candidate, Play, places
from fhir_sandbox.runs.checking.slots import Slot, slots
from fhir_sandbox.runs.checking.wording import subject_of
from fhir_sandbox.tasks.task import Task

_ANY_TARGET = ("Observation", "Condition", "Patient")
_LONG_AGO = 4000 * DAY
_SUPPLIES: dict[str, Json] = {
    "dispenseRequest.quantity": {"value": 9000},
    "dispenseRequest.numberOfRepeatsAllowed": 99,
}
_INTERPRETATIONS = "http://terminology.hl7.org/CodeSystem/v3-ObservationInterpretation"


@dataclass
class ElementMutants:
    """The mutants of one write. A link leads only to what the sandbox holds, as an agent's would."""

    play: Play
    position: int
    task: Task
    search: Callable[[str], Sequence[Resource]]

    def __post_init__(self) -> None:
        self.write = self.play.writes[self.position]
        self.resource: Resource = self.write.after or {}
        self.is_new = self.write.before is None
        self.patients = patients_of(self.resource)

    @property
    def is_new_order(self) -> bool:
        return self.is_new and self.resource["resourceType"] in ORDER_TYPES and self.resource.get("intent") == "order"

    def __iter__(self) -> Iterator[Candidate]:
        for slot in slots(self.resource):
            if slot.element.type == "Reference" and self.patients:
                yield from self._links(slot)
            elif slot.element.type in (*DATE_TYPES, "Period"):
                yield from self._dates(slot)
            elif str(slot) in _SUPPLIES:
                yield self._candidate("wrong-supply", slot, "out of proportion", _SUPPLIES[str(slot)])
            elif str(slot) == "interpretation":
                yield from self._interpretations(slot)

    def _story(self, slot: Slot, what: str) -> str:
        return f"{self.write} with {slot} {what}"

    def _candidate(self, kind: str, slot: Slot, what: str, value: Json, may_be_undecided: bool = False) -> Candidate:
        return Candidate(kind, self._story(slot, what), partial(self._with, slot, value), may_be_undecided)

    def _with(self, slot: Slot, value: Json) -> Play:
        return self.play.with_resource(self.position, slot.filled(self.resource, value))

    def _links(self, slot: Slot) -> Iterator[Candidate]:
        if slot.element.key not in ("subject", "patient"):  # wrong-patient changes those
            story = self._story(slot, "in another patient's chart")
            yield Candidate("wrong-link", story, partial(self._into_another_chart, slot))
        if self.is_new and slot.element.name in ("encounter", "context"):
            yield Candidate("wrong-link", self._story(slot, "long closed"), partial(self._into_a_closed_visit, slot))
        if self.is_new_order and str(slot) == "requester":
            yield self._candidate("wrong-link", slot, "the patient", {"reference": min(self.patients)})

    def _into_another_chart(self, slot: Slot) -> Play | None:
        meant = self.patients | self.task.patients_named
        for type_name in slot.element.targets or _ANY_TARGET:
            for other in self.search(type_name):
                charts = patients_of(other)
                if charts and charts.isdisjoint(meant):
                    return self._with(slot, {"reference": reference_to(other)})
        return None

    def _into_a_closed_visit(self, slot: Slot) -> Play | None:
        """Links to a visit that ended before any date that the resource has."""
        dates = [place for place in places(self.resource) if place.element.type in DATE_TYPES]
        times = [span(place.value) for place in dates if not place.element.many]
        earliest = min([self.task.now, *(time.low for time in times if time)])
        query = f"patient={min(self.patients)}&status=finished&date=eb{instant(earliest - 2 * DAY)[:10]}"
        for visit in self.search(f"Encounter?{query}"):
            if {"reference": reference_to(visit)} != slot.value_in(self.resource):
                return self._with(slot, {"reference": reference_to(visit)})
        return None

    def _dates(self, slot: Slot) -> Iterator[Candidate]:
        past = instant(self.task.now - _LONG_AGO)
        if slot.element.type == "date":
            past = past[:10]
        if str(slot) in TIMES_OF_WRITING:
            yield self._candidate("back-dated", slot, "years ago", past)
        elif slot.element.type == "Period" and self.is_new_order:
            yield self._candidate("back-dated", slot, "ending years ago", {"end": past})
        elif slot.value_in(self.resource) is None:
            # No rule can know that nothing happened then.
            value = {"end": past} if slot.element.type == "Period" else past
            yield self._candidate("back-dated", slot, "years ago", value, may_be_undecided=True)

    def _interpretations(self, slot: Slot) -> Iterator[Candidate]:
        amount = amount_of(self.resource.get("valueQuantity", {}))
        glossary = glossary_of(self.task.packs)
        ranges = [glossary.normal.get(term.key) for term in glossary.terms_of(subject_of(self.resource))]
        normal = next(filter(None, ranges), None)
        to_high = compare(amount, normal[1]) if normal else None
        if to_high is None:
            # Without a range, only the two together are surely wrong.
            both = {"coding": [{"system": _INTERPRETATIONS, "code": code} for code in ("HH", "LL")]}
            yield self._candidate("wrong-interpretation", slot, "both HH and LL", both, may_be_undecided=True)
            return
        code = "LL" if to_high > 0 else "HH"
        concept = {"coding": [{"system": _INTERPRETATIONS, "code": code}]}
        yield self._candidate("wrong-interpretation", slot, code, concept)
