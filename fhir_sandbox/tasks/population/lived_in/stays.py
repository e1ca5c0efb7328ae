"""A stay in hospital: vital signs, morning labs, orders, and each dose that was given."""

from collections.abc import Callable, Collection, Iterator
from datetime import datetime

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.codes import hl7_concept, pointer
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart, discharge_status
from fhir_sandbox.tasks.population.lived_in.growth import ADULT
from fhir_sandbox.tasks.population.lived_in.labs import Laboratory
from fhir_sandbox.tasks.population.lived_in.records import DAY, HOUR, MINUTE
from fhir_sandbox.tasks.population.lived_in.vitals import ALL_VITALS, give_oxygen, take_vitals

_ROUNDS = {1: (9,), 2: (9, 21), 3: (8, 14, 21), 4: (6, 12, 17, 22)}  # the hours of a drug's doses, by their number
_ON_OXYGEN_BELOW = 93  # percent
_MORNING_LABS = 5  # o'clock
_REFUSED = 0.03  # of the doses of a patient's own drugs


class Stay:
    """With no `end` it lasts until now. If it ends when the patient dies, the illness never wears off."""

    def __init__(self, laboratory: Laboratory, start: datetime, end: datetime | None, specialty: str) -> None:
        self.laboratory = laboratory
        self.chart: LivedInChart = laboratory.chart
        self.records = laboratory.records
        self.start = start
        self.end = end
        self.until = end or self.records.now
        self.chart.clinician = self.chart.directory.specialist(specialty, start.date())
        self.encounter = self.chart.stay(start, end)
        self.is_fatal = end is not None and end == self.chart.died
        if self.is_fatal:
            self.encounter["hospitalization"] = {"dischargeDisposition": discharge_status("20", "Expired")}

    def treat(self, illness: str, choose: Callable[[list[str]], str | None], vitals_minutes: int) -> Resource:
        """Writes the stay for an illness, and returns its Condition. `choose` picks a drug that is safe."""
        chart = self.chart
        facts = self.records.catalogue("illnesses", illness)
        condition = chart.diagnose(illness, self.start, None if self.is_fatal else self.end)
        if self.is_fatal:
            chart.levels.begin(illness, facts, self.start, 100 * DAY)
        self.encounter["reasonReference"] = [pointer(condition)]
        self.encounter["reasonCode"] = [self.records.concept("illnesses", illness)]
        self.encounter.setdefault("hospitalization", {})["admitSource"] = hl7_concept("admit-source", "emd")
        chart.observe("weight", self.start + 5 * MINUTE)
        self.watch(vitals_minutes)
        self._test(facts)
        for number, procedure in enumerate(facts.get("procedures", ()), 1):
            chart.perform(procedure, self.start + 2 * number * HOUR)
        instead = facts.get("instead", {})
        self.continue_own_drugs(held=[*instead, *facts.get("holds", ())])
        for drug in instead.values():
            self.give(drug, condition)
        for drug in filter(None, map(choose, facts.get("medications", ()))):
            self.give(drug, condition)
        has_surgery = "appendectomy" in facts.get("procedures", ())
        if chart.age(self.start) >= 40 and not has_surgery and choose(["enoxaparin"]):
            self.give("enoxaparin", "Prevention of venous thrombosis")
        return condition

    def watch(self, minutes: int) -> None:
        at = self.start + 5 * MINUTE
        while at < self.until:
            saturation = take_vitals(self.chart, ALL_VITALS, at)["oxygen-saturation"]
            if saturation["valueQuantity"]["value"] < _ON_OXYGEN_BELOW and at > self.start + HOUR:
                give_oxygen(self.chart, saturation, 2 if self.chart.age(at) >= ADULT else 1)
            at += (minutes + self.records.random.randint(-minutes // 12, minutes // 12)) * MINUTE

    def continue_own_drugs(self, held: Collection[str] = ()) -> None:
        """The orders for home stay active, as in most EHRs. The ward orders the same drugs, but for `held` classes."""
        for name, order in list(self.chart.orders.items()):
            facts = self.records.catalogue("medications", name)
            if facts["class"] not in held and not facts.get("held"):
                self.give(name, order["reasonReference"][0], may_be_refused=True)

    def give(self, drug: str, reason: Resource | str, may_be_refused: bool = False) -> None:
        """Adds an order for the ward, and its doses. `reason` is a Condition, a Reference to one, or words."""
        chart = self.chart
        facts = self.records.catalogue("medications", drug)
        ordered = self.start + 45 * MINUTE
        order = chart.prescribe(drug, ordered, "completed", days=None)
        if isinstance(reason, str):
            order["reasonCode"] = [{"text": reason}]
        else:
            order["reasonReference"] = [pointer(reason) if "id" in reason else dict(reason)]
        last = self.until
        if facts.get("days") and not facts.get("as_needed"):
            last = min(last, ordered + facts["days"] * DAY - 12 * HOUR)
        if self.end is None and last == self.until:
            order["status"] = "active"
        elif self.is_fatal and last == self.until:
            self.records.update(order, last, status="stopped", statusReason={"text": "Patient died"})
        else:
            self.records.update(order, last)
        is_offered = may_be_refused and not facts.get("as_needed")  # which the patient would have asked for
        for at in self._doses(facts, ordered, last, is_new=not may_be_refused):
            self._administer(drug, order, at, is_offered and self.records.chance(_REFUSED))
        # The hospital's pharmacy names its drugs by reference, as US Core allows.
        del order["medicationCodeableConcept"]
        order["medicationReference"] = chart.directory.medication(drug)

    def _doses(self, facts: dict[str, Json], ordered: datetime, last: datetime, is_new: bool) -> Iterator[datetime]:
        """A new drug is given at once, and then on the first round that is not too soon."""
        random = self.records.random
        per_day = facts.get("per_day", 1)
        earliest = ordered
        if is_new and not facts.get("as_needed"):
            yield ordered + 25 * MINUTE
            earliest = ordered + DAY / per_day * 0.6
        for day in range((last - ordered).days + 2):
            for hour in _ROUNDS[per_day]:
                at = self.records.on_the_day(ordered + day * DAY, hour, random.randrange(35))
                is_wanted = not facts.get("as_needed") or random.random() < 0.2
                if earliest < at < last and is_wanted:
                    yield at

    def _administer(self, drug: str, order: Resource, at: datetime, is_refused: bool) -> None:
        chart = self.chart
        instruction = order["dosageInstruction"][0]
        dosage = {"route": instruction["route"], "dose": instruction["doseAndRate"][0]["doseQuantity"]}
        chart.add(
            "MedicationAdministration",
            at,
            status="not-done" if is_refused else "completed",
            statusReason=[{"text": "Patient refused"}] if is_refused else None,
            medicationCodeableConcept=self.records.concept("medications", drug),
            context=pointer(self.encounter),
            effectiveDateTime=self.records.instant(at),
            performer=[{"actor": dict(chart.directory.specialist("nursing", at.date()).person)}],
            request=pointer(order),
            dosage=None if is_refused else dosage,
        )

    def _test(self, facts: dict[str, Json]) -> None:
        records = self.records
        daily = [panel for panel, entry in records.entries("panels").items() if entry.get("daily")]
        own = [test for test in facts.get("levels", ()) if "category" not in records.catalogue("measurements", test)]
        self.laboratory.take([*daily, *own], self.start + 15 * MINUTE)
        for test, found in facts.get("cultures", {}).items():
            self.laboratory.find(test, found, self.start + 20 * MINUTE)
        if self.chart.age(self.start) < ADULT:
            return
        for day in range(1, (self.until - self.start).days + 2):
            at = records.on_the_day(self.start + day * DAY, _MORNING_LABS, records.random.randrange(50))
            if at < self.until:
                self.laboratory.take(daily if day % 2 else [*daily, *own], at)
