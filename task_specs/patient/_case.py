"""Who the patient is. The chart is drawn before the story, which must then suit it."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from fhir_sandbox import Hospital

from ..ehr._fhir import Spec
from ._clinic import PHARMACY, Clinic, named
from ._weights import weights_of

_GOLDEN = 0.6180339887498949
_OLD_ENOUGH_FOR_HELP = 75
_ADULT = 18


class Case:
    def __init__(self, hospital: Hospital, number: int) -> None:
        self.hospital = hospital
        self.random = hospital.random
        self.weights = weights_of(hospital)
        self.request = _spread({name: request["weight"] for name, request in self.weights["requests"].items()}, number)
        self.about: Spec = self.weights["requests"][self.request]
        self.clinic = Clinic(hospital)
        self._admit(needs := self.about.get("needs"))
        age = self.chart.age()
        may_have_help = age >= _OLD_ENOUGH_FOR_HELP and needs != "self"
        self.speaker = "caregiver" if age < _ADULT else self.draw("speakers") if may_have_help else "patient"
        self.personality, self.time, self.visit = map(self.draw, ("personalities", "times", "visits"))
        self.pharmacy: Spec | None = self.clinic.pharmacies[0]
        self.chart.patient["extension"] = [{"url": PHARMACY, "valueReference": named(self.pharmacy)}]
        for order in self.chart.orders.values():
            order["dispenseRequest"]["performer"] = named(self.pharmacy)
        self._introduce()

    def draw(self, table: str, among: Mapping[str, Any] | None = None) -> str:
        weights = self.weights[table] if among is None else among
        if not any(weights.values()):
            raise ValueError(f"seed_data/patient/scenarios.yaml: no choice in {table} that suits has a weight")
        return str(self.random.choices(list(weights), [float(weight) for weight in weights.values()])[0])

    @property
    def background(self) -> set[str]:
        """Returns the chart's conditions and classes of drug."""
        return {
            *self.chart.conditions,
            *(self.hospital.catalogue("medications", drug)["class"] for drug in self.chart.orders),
        }

    def suits(self, complaint: Spec) -> bool:
        youngest, oldest = complaint["ages"]
        return bool(
            youngest <= self.chart.age() <= oldest
            and complaint.get("sex", self.chart.gender) == self.chart.gender
            and complaint.get("needs") in (None, *self.background)
            and self.background.isdisjoint(complaint.get("not_with", ()))
        )

    def drug_name(self, key: str) -> str:
        """Returns a drug's name as people say it, and as the chart has it."""
        own = re.sub(r"-\d+$", "", key).replace("-", " ")
        written = self.hospital.catalogue("medications", key)["name"]
        return own if own in written.lower() else " ".join(written.split()[:2])

    def other_names(self, name: str) -> list[str]:
        """Returns a drug's brands, and what else people call it."""
        drugs = self.hospital.entries("terms/drugs")["drug"]
        return list(drugs.get(name.lower().split()[0], {}).get("names", ()))

    def _admit(self, needs: str | None) -> None:
        hospital = self.hospital
        ages = {key: weight for key, weight in self.weights["ages"].items() if not needs or _ages(key)[0] >= _ADULT}
        youngest, oldest = _ages(self.draw("ages", ages))
        born = hospital.birth_date(youngest, oldest)
        age = hospital.now.year - born.year - 1
        is_child = youngest < _ADULT
        table = "routine_complexities" if self.about.get("routine") else "complexities"
        self.complexity = "simple" if is_child else self.draw(table)
        count = self.random.randint(3, 4) if self.complexity == "complex" else self.random.randint(needs == "drug", 1)
        chosen: list[str] = []
        while not is_child and len(chosen) < count and (left := self._possible(age, chosen, needs == "drug")):
            chosen.append(self.draw("conditions", left))
        without = ["conditions", "illnesses", *["allergies"] * is_child]
        self.chart = hospital.admit(chosen, 0 if is_child else 1, born, without=without, gender=self.draw("genders"))

    def _possible(self, age: int, chosen: list[str], needs_drug: bool) -> dict[str, Any]:
        known = self.hospital.entries("conditions")
        barred = {*chosen, *(other for condition in chosen for other in known[condition].get("excludes", ()))}
        return {
            name: weight
            for name, weight in self.weights["conditions"].items()
            if weight
            and name not in barred
            and known[name]["from_age"] + 3 <= age
            and set(chosen).isdisjoint(known[name].get("excludes", ()))
            and (chosen or not needs_drug or "medications" in known[name])
        }

    def _introduce(self) -> None:
        """Sets the words in which the speaker refers to the patient."""
        chart = self.chart
        is_female = self.chart.gender == "female"
        self.who = "I"
        self.has = "have"
        self.their = "my"
        self.takes = "take"
        if self.speaker == "caregiver":
            is_child = chart.age() < _ADULT
            relation = (("father", "mother"), ("son", "daughter"))[is_child][is_female]
            self.who = f"My {relation} {chart.given}"
            self.has = "has"
            self.their = f"my {relation}'s"
            self.takes = "takes"
            chart.add(
                "RelatedPerson",
                self.hospital.ago(24 * 30, 24 * 600),
                active=True,
                relationship=[{"text": "Parent" if is_child else "Adult child, and health care proxy"}],
                name=[{"family": chart.family, "given": [self.random.choice(("Alex", "Jamie", "Morgan", "Robin"))]}],
            )


def _ages(key: str) -> tuple[int, int]:
    youngest, oldest = map(int, key.split("-"))
    return youngest, oldest


def _spread(weights: Mapping[str, Any], number: int) -> str:
    """Picks by steps of the golden ratio, so that even the first few tasks have each request in proportion."""
    bounds = list(accumulate(map(float, weights.values())))
    if not bounds[-1]:
        raise ValueError("seed_data/patient/scenarios.yaml: no request has a weight")
    return next(name for name, bound in zip(weights, bounds, strict=True) if number * _GOLDEN % 1 * bounds[-1] < bound)
