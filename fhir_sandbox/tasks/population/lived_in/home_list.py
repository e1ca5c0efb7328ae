"""The home medication list, as it was last taken down, and the truth of what the patient takes."""

from dataclasses import replace

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.codes import hl7_concept, pointer
from fhir_sandbox.tasks.population.dosage import dosage_of
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.growth import ADULT
from fhir_sandbox.tasks.population.lived_in.records import MINUTE, last_updated
from fhir_sandbox.tasks.population.lived_in.truth import Medication


class HomeList:
    """It is taken down during the latest encounter. The orders are as they stand now."""

    def __init__(self, chart: LivedInChart) -> None:
        self.chart = chart
        self.records = chart.hospital
        self.is_untidy = "medications" in chart.outline.untidy and chart.died is None
        start = max((span.start for span, _ in chart.encounters), default=None) or chart.free_time(5, 60)
        self.at = start + 25 * MINUTE
        self.statements: list[Resource] = []

    def write(self) -> None:
        chart = self.chart
        found = [self._ordered_drug(name, order) for name, order in chart.orders.items()]
        has_discrepancy = any(drug.discrepancy for drug in found)
        if self.is_untidy and (not has_discrepancy or self.records.chance(0.4)):
            found += self._drug_from_the_shop()
        chart.truth.medications += found
        chart.add(
            "List",
            self.at,
            status="current",
            mode="snapshot",
            title="Home medications",
            code=hl7_concept("list-example-use-codes", "medications", "Medication List"),
            date=self.records.instant(self.at),
            source=dict(chart.directory.specialist("nursing", self.at.date()).person),
            entry=[{"item": pointer(statement)} for statement in sorted(self.statements, key=reference_to)] or None,
            emptyReason=None if self.statements else hl7_concept("list-empty-reason", "nilknown", "Nil Known"),
        )

    def _ordered_drug(self, name: str, order: Resource) -> Medication:
        records = self.records
        facts = records.catalogue("medications", name)
        dosage = order["dosageInstruction"][0]
        drug = Medication(name, dosage["text"], dosage["text"], dosage["text"], reference_to(order))
        habit = self.chart.habits.get(facts["class"])
        if habit:
            drug = replace(drug, discrepancy=habit.kind, since=records.local(habit.since).date().isoformat())
            is_told = habit.since < self.at and records.chance(0.6)
            if habit.kind == "not-taking" and is_told:
                statement = self._state(name, dosage, "stopped", statusReason=[{"text": "Patient reports not taking"}])
                return replace(drug, listed=None, taken=None, statement=statement)
            if habit.kind == "not-taking":
                return replace(drug, taken=None, statement=self._state(name, dosage))
            halved = dosage_of(records, facts | _half_as_often(facts))
            listed = halved if habit.since < self.at else dosage  # and then only the late refills show it
            return replace(drug, listed=listed["text"], taken=halved["text"], statement=self._state(name, listed))
        weaker = self._before_a_raise(name)
        if self.is_untidy and weaker and records.chance(0.35):
            old = dosage_of(records, records.catalogue("medications", weaker))
            return replace(drug, listed=old["text"], statement=self._state(weaker, old), discrepancy="old-dose-listed")
        if self.is_untidy and records.chance(0.1):
            return replace(drug, listed=None, discrepancy="not-listed")
        return replace(drug, statement=self._state(name, dosage))

    def _before_a_raise(self, name: str) -> str | None:
        """Returns the weaker product that the patient once had, if there was one."""
        earlier = [drug for drug, _ in self.chart.prescriptions]
        return next((drug for drug in earlier if self.records.catalogue("medications", drug).get("next") == name), None)

    def _drug_from_the_shop(self) -> list[Medication]:
        chart = self.chart
        records = self.records
        is_child = chart.age(self.at) < ADULT
        lately = [name for name, order in chart.prescriptions if last_updated(order) > self.at]
        prescribed = {records.catalogue("medications", name)["class"] for name in lately}
        sold = {
            name: facts
            for name, facts in records.entries("medications").items()
            if "over_the_counter" in facts and facts["class"] not in prescribed and chart.can_take(name)
        }
        if not sold:
            return []
        name = records.random.choice(list(sold))
        facts = sold[name] | {"days": None}
        if is_child:
            facts["dose"] = chart.dose_by_weight(facts, self.at)
        dosage = dosage_of(records, facts)
        reason = [{"text": facts["over_the_counter"]}]
        chart.add(  # how US Core has a drug that the patient chose
            "MedicationRequest",
            self.at,
            status="active",
            intent="plan",
            category=[hl7_concept("medicationrequest-category", "community")],
            reportedReference=self._informant(),
            medicationCodeableConcept=records.concept("medications", name),
            authoredOn=records.instant(self.at),
            requester=self._informant(),
            reasonCode=reason,
            dosageInstruction=[dosage],
        )
        statement = self._state(name, dosage, reasonCode=reason)
        return [Medication(name, None, dosage["text"], dosage["text"], None, statement, "not-ordered")]

    def _state(self, name: str, dosage: Json, status: str = "active", **more: Json) -> str:
        statement = self.chart.add(
            "MedicationStatement",
            self.at,
            status=status,
            medicationCodeableConcept=self.records.concept("medications", name),
            dateAsserted=self.records.instant(self.at),
            informationSource=self._informant(),
            dosage=[dosage],
            **more,
        )
        self.statements.append(statement)
        return reference_to(statement)

    def _informant(self) -> dict[str, str]:
        chart = self.chart
        if chart.relative and chart.age(self.at) < ADULT:
            return pointer(chart.relative)
        return chart.subject()


def _half_as_often(facts: dict[str, Json]) -> dict[str, int]:
    per_day = facts.get("per_day", 1)
    return {"per_day": (per_day + 1) // 2} if per_day > 1 else {"every_days": 2}
