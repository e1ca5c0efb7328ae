"""The FHIR requests that are timed. Each checks its answer once the clock has stopped, and gives its seconds."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from datetime import UTC, datetime

from benchmarks.census import LOINC, Result, Series
from benchmarks.client import Base, Json, Reply

LATER = datetime(2040, 1, 1, tzinfo=UTC).timestamp()  # than anything in a population


@dataclass(frozen=True)
class Search:
    url: str
    total: int
    count: int  # of entries, includes and all
    among: Set[str]  # the ids that may be there
    order: Sequence[Set[str]] = ()  # those that may be at each place, since results of one time come in any order

    def __call__(self, base: Base) -> float:
        reply = base.send("GET", self.url)
        self.check(reply)
        return reply.seconds

    def check(self, reply: Reply) -> None:
        bundle = reply.json()
        ids = [entry["resource"]["id"] for entry in bundle.get("entry", ())]
        reply.require(bundle.get("total") == self.total, f"a total of {bundle.get('total')}, not {self.total}")
        reply.require(len(ids) == len(set(ids)) == self.count, f"{len(ids)} entries, not {self.count} that differ")
        reply.require(all(id in self.among for id in ids), "a resource that does not match")
        reply.require(all(id in allowed for id, allowed in zip(ids, self.order, strict=False)), "the wrong order")


def sorted_page(url: str, results: Sequence[Result], start: int, count: int) -> Search:
    order = [{other.id for other in results if other.time == each.time} for each in results[start : start + count]]
    return Search(url, len(results), len(order), set().union(*order), order)


def latest_ten(series: Series, results: Sequence[Result]) -> Search:
    url = f"Observation?patient=Patient/{series.patient}&code={token(series.code)}&_sort=-date&_count=10"
    return sorted_page(url, results, 0, 10)


def read(base: Base, reference: str) -> float:
    reply = base.send("GET", reference)
    resource = reply.json()
    reply.require(f"{resource['resourceType']}/{resource['id']}" == reference, "another resource")
    return reply.seconds


def create(base: Base, series: Series) -> float:
    reply = base.send("POST", "Observation", sent := observation(series))
    stored = reply.json(201)
    reply.require(stored.get("id") and all(stored.get(key) == sent[key] for key in sent), "another resource")
    return reply.seconds


def add_result(base: Base, series: Series, time: float = LATER) -> Result:
    return Result(time, base.send("POST", "Observation", observation(series, time)).json(201)["id"])


def check_transaction(reply: Reply, entries: int) -> None:
    statuses = [entry["response"]["status"][:3] for entry in reply.json()["entry"]]
    reply.require(len(statuses) == entries and set(statuses) <= {"200", "201"}, f"not {entries} successes")


def observation(series: Series, time: float = LATER) -> Json:
    category = {"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "vital-signs"}
    return {
        "resourceType": "Observation",
        "status": "final",
        "category": [{"coding": [category]}],
        "code": {"coding": [{"system": LOINC, "code": series.code}]},
        "subject": {"reference": f"Patient/{series.patient}"},
        "effectiveDateTime": instant(time),
        "valueQuantity": {"value": 72, "unit": "/min", "system": "http://unitsofmeasure.org", "code": "/min"},
    }


def token(code: str) -> str:
    return f"{LOINC}%7C{code}"


def instant(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
