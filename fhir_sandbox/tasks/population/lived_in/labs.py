"""A laboratory's work: the order, the specimen, the results and their report."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.codes import OURS, hl7_concept, pointer
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.growth import ADULT
from fhir_sandbox.tasks.population.lived_in.records import HOUR, MINUTE
from fhir_sandbox.tasks.population.lived_in.truth import PendingResult
from fhir_sandbox.tasks.population.samples import measure_together, report

_WHAT_WAS_FOUND = ("valueQuantity", "valueCodeableConcept", "interpretation", "referenceRange")


@dataclass
class Test:
    name: str  # of a panel, a measurement or a finding
    order: Resource
    report: Resource
    results: dict[str, Resource]


@dataclass
class Sample:
    """One specimen, and the tests that were done on it."""

    at: datetime
    issued: datetime
    specimen: Resource
    tests: list[Test] = field(default_factory=list)


class Laboratory:
    """Writes one chart's tests. One that would be reported after now is left pending, and noted in the truth."""

    def __init__(self, chart: LivedInChart) -> None:
        self.chart = chart
        self.records = chart.hospital
        self.samples: list[Sample] = []  # those with final numbers, which could yet be made untidy

    def take(self, names: Iterable[str], at: datetime, takes: timedelta | None = None) -> list[Sample]:
        """Adds these tests, with one specimen of each kind. A member brings its whole panel."""
        records = self.records
        panels = records.entries("panels")
        issued = self._reported(at + (takes or records.random.randint(40, 200) * MINUTE))
        samples: dict[str, Sample] = {}
        for name in dict.fromkeys(records.wholes.get(name, name) for name in names):
            if name in panels and self.chart.age(at) < ADULT:
                name = panels[name].get("for_children", name)
            file = "panels" if name in panels else "measurements"
            facts = records.catalogue(file, name)
            kind = facts.get("specimen", "serum")
            if kind not in samples:
                samples[kind] = Sample(at, issued, self._specimen(kind, at))
            members = facts.get("members", [name])
            results = dict(zip(members, measure_together(self.chart, members, at), strict=True))
            self._report(samples[kind], file, name, results)
        if issued <= records.now:
            self.samples += samples.values()
        return list(samples.values())

    def find(self, name: str, found: str, at: datetime) -> None:
        """Adds a test of findings.yaml, such as a culture."""
        records = self.records
        facts = records.catalogue("findings", name)
        sample = Sample(at, self._reported(at + facts["hours"] * HOUR), self._specimen(facts["specimen"], at))
        result = self.chart.add_finding(
            "laboratory",
            records.concept("findings", name),
            at,
            valueCodeableConcept=records.concept("findings", found),
        )
        self._report(sample, "findings", name, {name: result})

    def withhold(self, name: str, result: Resource, status: str, reason: str, text: str) -> None:
        """Takes a result's value away. `reason` is a code for why data is absent."""
        for key in _WHAT_WAS_FOUND:
            result.pop(key, None)
        result |= {"status": status, "dataAbsentReason": hl7_concept("data-absent-reason", reason) | {"text": text}}
        if name in self.chart.results:
            self.chart.results[name] = [other for other in self.chart.results[name] if other is not result]

    def _reported(self, at: datetime) -> datetime:
        return min(at, self.chart.died) if self.chart.died else at

    def _specimen(self, kind: str, at: datetime) -> Resource:
        records = self.records
        return self.chart.add(
            "Specimen",
            at,
            accessionIdentifier={
                "system": OURS + "accession",
                "value": f"{at:%y}-{records.random.randrange(10**8):08}",
            },
            status="available",
            type=records.concept("qualifiers", kind),
            collection={"collectedDateTime": records.instant(at)},
        )

    def _report(self, sample: Sample, file: str, name: str, results: dict[str, Resource]) -> None:
        chart = self.chart
        records = self.records
        order = chart.request(file, name, sample.at - 2 * MINUTE, "completed")
        order["occurrenceDateTime"] = records.instant(sample.at)
        summary = report(chart, records.concept(file, name), list(results.values()), sample.at)
        summary["basedOn"] = [pointer(order)]
        summary["performer"] = [dict(chart.directory.laboratory)]
        summary["specimen"] = [pointer(sample.specimen)]
        for result in results.values():
            result["specimen"] = pointer(sample.specimen)
        test = Test(name, order, summary, results)
        sample.tests.append(test)
        if sample.issued > records.now:
            self._leave_pending(test)
            return
        issued = records.instant(sample.issued)
        order["meta"]["lastUpdated"] = issued
        for resource in (summary, *results.values()):
            resource["issued"] = resource["meta"]["lastUpdated"] = issued

    def _leave_pending(self, test: Test) -> None:
        """A lone number may be out as a preliminary result. Otherwise there is nothing to see yet."""
        [first, *others] = test.results.values()
        is_preliminary = not others and "valueQuantity" in first and self.records.chance(0.3)
        test.order["status"] = "active"
        test.report["status"] = "preliminary" if is_preliminary else "registered"
        if not is_preliminary:
            del test.report["issued"]
        for name, result in test.results.items():
            amount = result.get("valueQuantity") or {"value": result["valueCodeableConcept"]["text"], "code": None}
            references = reference_to(result), reference_to(test.report), reference_to(test.order)
            self.chart.truth.pending.append(PendingResult(*references, name, amount["value"], amount["code"]))
            if is_preliminary:
                result["status"] = "preliminary"
            else:
                self.withhold(name, result, "registered", "temp-unknown", "Pending")
