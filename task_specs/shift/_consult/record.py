"""What a chart shows to the generator, by the handbook's pages CON-2 to CON-5."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from ...ehr._fhir import Spec, reference
from .._kit.days import day_of
from .wording import Fact, data

Rules = Mapping[str, float]  # the handbook's numbers
_ON_A_DRUG = ("takes", "uses", "resumed", "bought", "replaced")
_OFF_A_DRUG = ("stopped", "quit")


class Result(NamedTuple):
    day: date
    value: float


class Fill(NamedTuple):
    day: date
    days: int
    tablets: float


class Record:
    """The coded entries of a patient's records, and the facts that their texts tell."""

    def __init__(self, resources: Iterable[Spec], facts: Iterable[Fact], rules: Rules, today: date) -> None:
        """The first Patient among the resources is the record that the Task names."""
        self.resources = list(resources)
        self.facts = sorted(facts, key=lambda fact: fact.at)
        self.rules = rules
        self.today = today

    def of_type(self, type_name: str) -> list[Spec]:
        return [resource for resource in self.resources if resource["resourceType"] == type_name]

    def bookings(self) -> list[Spec]:
        return [appointment for appointment in self.of_type("Appointment") if appointment["status"] == "booked"]

    def told(self, *names: str, **blanks: object) -> list[Fact]:
        """Returns the facts of these names that have these blanks, the oldest first."""
        return [fact for fact in self.facts if fact.name in names and blanks.items() <= fact.blanks.items()]

    def last_word(self, *names: str, **blanks: object) -> str | None:
        """Returns which of these facts was told last."""
        return next((fact.name for fact in reversed(self.told(*names, **blanks))), None)

    def is_within(self, day: date, period: str) -> bool:
        return (self.today - day).days <= self.rules[period]

    def results(self, test: str) -> list[Result]:
        """Returns the results that count, the oldest first."""
        facts = data("tests")[test]
        spoiled = {fact.source for fact in self.told("spoiled")}
        results = [
            Result(fact.at.date(), fact["number"] / float(facts["other"][1])) for fact in self.told("result", test=test)
        ]
        for result in self.of_type("Observation"):
            counts = result["status"] in ("final", "corrected") and reference(result) not in spoiled
            if counts and result["code"].get("text") == facts["title"]:
                results.append(Result(day_of(result["effectiveDateTime"]), float(result["valueQuantity"]["value"])))
        if test == "tuberculosis":
            for contact in self.told("exposed"):
                results = [result for result in results if result.day > contact["day"]]
        return sorted(results)

    def latest(self, test: str) -> float:
        return self.results(test)[-1].value

    def lacks(self, test: str) -> bool:
        return not any(self.is_within(result.day, period_of(test)) for result in self.results(test))

    def orders(self, drug: str, status: str = "active") -> list[Spec]:
        return [order for order in self._for_drug("MedicationRequest", drug) if order["status"] == status]

    def fills(self, drug: str) -> list[Fill]:
        return sorted(
            Fill(day_of(fill["whenHandedOver"]), int(fill["daysSupply"]["value"]), float(fill["quantity"]["value"]))
            for fill in self._for_drug("MedicationDispense", drug)
            if fill["status"] == "completed"
        )

    def takes(self, drug: str) -> bool:
        fills = self.fills(drug)
        said = self.told(*_ON_A_DRUG, *_OFF_A_DRUG, drug=drug)
        if said and (not fills or said[-1].at.date() > fills[-1].day):
            return said[-1].name in _ON_A_DRUG
        if not fills or (self.orders(drug, "stopped") and not self.orders(drug)):
            return False
        return self.is_within(fills[-1].day + timedelta(days=fills[-1].days), "grace_days")

    def first_day(self, drug: str) -> date | None:
        days = [fact["when"] for fact in self.told("began", "bought", drug=drug)]
        days += [fill.day for fill in self.fills(drug)]
        return next(iter(days), None)

    def _for_drug(self, type_name: str, drug: str) -> list[Spec]:
        entries = self.of_type(type_name)
        return [entry for entry in entries if drug in entry.get("medicationCodeableConcept", {}).get("text", "")]


def period_of(test: str) -> str:
    return f"{test.replace('-', '_')}_days"
