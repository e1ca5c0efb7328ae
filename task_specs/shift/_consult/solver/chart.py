"""A patient's records as the solver has read them, by the handbook's pages CON-2 to CON-5."""

from dataclasses import dataclass
from datetime import date, datetime

from ....ehr._fhir import Spec, reference
from ..._kit.days import day_of
from ..wording import Fact, data

_SAYS_ON = ("takes", "uses", "resumed", "bought", "replaced")
_SAYS_OFF = ("stopped", "quit")


@dataclass
class ReadChart:
    resources: list[Spec]  # the first is the Patient that the Task names
    facts: list[Fact]  # the oldest first
    texts: list[tuple[datetime, str, Spec]]  # each with its time and its resource, the oldest first
    rules: dict[str, float]
    today: date

    def ago(self, when: date | str) -> int:
        return (self.today - day_of(when)).days

    def entries(self, type_name: str, *statuses: str) -> list[Spec]:
        entries = [entry for entry in self.resources if entry["resourceType"] == type_name]
        return [entry for entry in entries if not statuses or entry["status"] in statuses]

    def said(self, *names: str, **blanks: object) -> list[Fact]:
        named = [fact for fact in self.facts if fact.name in names]
        return [fact for fact in named if all(fact.blanks.get(blank) == value for blank, value in blanks.items())]

    def said_last(self, *names: str, **blanks: object) -> str:
        facts = self.said(*names, **blanks)
        return facts[-1].name if facts else ""

    def observations(self, title: str) -> list[Spec]:
        """Returns the coded results that count, the oldest first."""
        doubted = [fact.source for fact in self.said("spoiled")]
        results = self.entries("Observation", "final", "corrected")
        results = [one for one in results if one["code"].get("text") == title and reference(one) not in doubted]
        return sorted(results, key=lambda result: result["effectiveDateTime"])

    def series(self, test: str) -> list[tuple[int, float]]:
        """Returns the age in days and the value of each result of a work-up's test, the oldest first."""
        coded = self.observations(data("tests")[test]["title"])
        series = [(self.ago(result["effectiveDateTime"]), value(result)) for result in coded]
        for fact in self.said("result", test=test):
            series.append((self.ago(fact.at), fact["number"] / {"umol/L": 88.4, "g/L": 10}.get(fact["unit"], 1)))
        if test == "tuberculosis" and self.said("exposed"):
            contact = min(self.ago(fact["day"]) for fact in self.said("exposed"))
            series = [(age, number) for age, number in series if age < contact]
        return sorted(series, reverse=True)

    def newest(self, test: str) -> float:
        return self.series(test)[-1][1]

    def needs(self, test: str) -> bool:
        period = self.rules[f"{test.replace('-', '_')}_days"]
        return all(age > period for age, _ in self.series(test))

    def orders(self, drug: str, status: str = "active") -> list[Spec]:
        return [order for order in self.entries("MedicationRequest", status) if drug in product(order)]

    def fills(self, drug: str) -> list[Spec]:
        fills = [fill for fill in self.entries("MedicationDispense", "completed") if drug in product(fill)]
        return sorted(fills, key=lambda fill: fill["whenHandedOver"])

    def fill_age(self, fill: Spec) -> int:
        return self.ago(fill["whenHandedOver"])

    def days_without(self, drug: str) -> int:
        """Returns how long ago the last fill ran out."""
        last = self.fills(drug)[-1]
        return self.fill_age(last) - supply(last)

    def is_on(self, drug: str) -> bool:
        fills = self.fills(drug)
        statements = self.said(*_SAYS_ON, *_SAYS_OFF, drug=drug)
        if fills:
            statements = [fact for fact in statements if self.ago(fact.at) < self.fill_age(fills[-1])]
        if statements:
            return statements[-1].name in _SAYS_ON
        is_stopped = self.orders(drug, "stopped") and not self.orders(drug)
        return bool(fills) and not is_stopped and self.days_without(drug) <= self.rules["grace_days"]

    def days_since_start(self, drug: str) -> int | None:
        for fact in self.said("began", "bought", drug=drug):
            return self.ago(fact["when"])
        return max(map(self.fill_age, self.fills(drug)), default=None)


def product(entry: Spec) -> str:
    return str(entry.get("medicationCodeableConcept", {}).get("text", ""))


def supply(fill: Spec) -> int:
    return int(fill["daysSupply"]["value"])


def value(result: Spec) -> float:
    return float(result["valueQuantity"]["value"])
