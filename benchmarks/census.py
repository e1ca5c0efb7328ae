"""What a population holds, read from its resources alone, so that right answers do not come from any search engine."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

import msgspec

from benchmarks.client import Json

LOINC = "http://loinc.org"


class Result(NamedTuple):
    time: float
    id: str
    encounter: str | None = None


class Series(NamedTuple):
    patient: str  # its id
    code: str  # of LOINC


class Census:
    def __init__(self, resources: Iterable[bytes]) -> None:
        self.references: list[str] = []
        self.identifiers: dict[str, str] = {}  # by patient
        self.results = defaultdict[Series, list[Result]](list)  # each with its latest first
        self.labs: set[str] = set()
        for line in resources:
            resource = msgspec.json.decode(line)
            self.references.append(f"{resource['resourceType']}/{resource['id']}")
            if resource["resourceType"] == "Patient":
                self.identifiers[resource["id"]] = resource["identifier"][0]["value"]
            elif resource["resourceType"] == "Observation" and "effectiveDateTime" in resource:
                self._add(resource)
        for results in self.results.values():
            results.sort(reverse=True)

    def _add(self, observation: Json) -> None:
        time = datetime.fromisoformat(observation["effectiveDateTime"]).timestamp()
        encounter = observation.get("encounter", {}).get("reference", "").partition("/")[2]
        result = Result(time, observation["id"], encounter or None)
        codes = {each["code"] for each in observation["code"].get("coding", ()) if each.get("system") == LOINC}
        for code in sorted(codes):
            self.results[Series(observation["subject"]["reference"].partition("/")[2], code)].append(result)
        if any(each["coding"][0]["code"] == "laboratory" for each in observation.get("category", ())):
            self.labs |= codes

    def commonest(self, labs_only: bool = False) -> list[Series]:
        """Of each chart."""
        ranked = sorted(self.results, key=lambda each: (len(self.results[each]), each))
        return sorted({each.patient: each for each in ranked if not labs_only or each.code in self.labs}.values())

    def chart(self, patient: str) -> list[Result]:
        own = {each for series, results in self.results.items() if series.patient == patient for each in results}
        return sorted(own, reverse=True)
