"""Results as a real chart has them: pending, corrected, cancelled, or from another laboratory."""

from decimal import Decimal

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.dates import read_zone
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.codes import hl7_concept, quantity, rounded
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.growth import ADULT
from fhir_sandbox.tasks.population.lived_in.labs import Laboratory, Sample
from fhir_sandbox.tasks.population.lived_in.records import DAY, HOUR, MINUTE
from fhir_sandbox.tasks.population.lived_in.truth import CancelledResult, CorrectedResult, OutsideResult
from fhir_sandbox.tasks.population.records import HospitalRecords

_LATEST = 6  # samples, of which one is chosen: what is recent matters most to whoever reads the chart
_FAULTS = {"Serum specimen": ("HEM", "Hemolyzed"), "Blood specimen": ("CLOT", "Clotted")}
_REPEATED = 0.7  # of cancelled tests are taken again


def leave_pending(laboratory: Laboratory) -> None:
    """Blood was taken in the last two days, and sent away for tests that the patient's conditions call for."""
    chart = laboratory.chart
    records = chart.hospital
    measurements = records.entries("measurements")
    conditions = [records.entries("conditions").get(name, {}) for name in chart.conditions]
    tests = [test for facts in conditions for test in facts.get("levels", ()) if "category" not in measurements[test]]
    at = records.office_hours(records.now - DAY - 8 * HOUR * records.random.random())
    laboratory.take([records.random.choice(tests or ["blood-count"])], at, takes=records.now - at + DAY)


def correct_result(laboratory: Laboratory) -> None:
    """The record has the right value, and says in a comment what was first reported, as a laboratory must."""
    chart = laboratory.chart
    records = chart.hospital
    measurements = records.entries("measurements")
    can_be_mistaken = {name for name, facts in measurements.items() if "mistaken" in facts}
    sample = _some_sample(laboratory, can_be_mistaken)
    choices = [(test, name) for test in sample.tests for name in test.results if name in can_be_mistaken]
    test, name = records.random.choice(choices)
    result = test.results[name]
    amount = result["valueQuantity"]
    factor = Decimal(records.random.choice(measurements[name]["mistaken"]))
    first = rounded(amount["value"] * factor, measurements[name]["digits"])
    if first == amount["value"]:
        first += 1
    at = min(sample.issued + records.random.randint(2 * 60, 26 * 60) * MINUTE, chart.died or records.now)
    when = f"{records.local(sample.issued):%m/%d/%Y at %H:%M}"
    comment = f"Corrected result. Previously reported as {first} {amount['unit']} on {when}."
    records.update(result, at, status="corrected", issued=records.instant(at), note=[{"text": comment}])
    records.update(test.report, at, status="corrected", issued=records.instant(at))
    references = reference_to(result), reference_to(test.report)
    chart.truth.corrected.append(
        CorrectedResult(*references, name, first, amount["value"], amount["code"], records.instant(at))
    )


def cancel_sample(laboratory: Laboratory) -> None:
    chart = laboratory.chart
    records = chart.hospital
    sample = _some_sample(laboratory, set(records.entries("measurements")))
    code, fault = _FAULTS[sample.specimen["type"]["text"]]
    reason = f"Specimen {fault.lower()}"
    records.update(
        sample.specimen, sample.issued, status="unsatisfactory", condition=[hl7_concept("v2-0493", code, fault)]
    )
    repeats = {}
    again = records.office_hours(sample.at + records.random.randint(4, 9) * DAY)
    if records.chance(_REPEATED) and chart.is_free(again) and chart.is_free(again + DAY):
        [repeat] = laboratory.take([test.name for test in sample.tests], again)
        laboratory.samples.remove(repeat)
        repeats = {name: reference_to(result) for test in repeat.tests for name, result in test.results.items()}
    for test in sample.tests:
        test.order["status"] = "revoked"
        test.report |= {"status": "cancelled", "conclusion": f"{reason}. Please collect again."}
        for name, result in test.results.items():
            laboratory.withhold(name, result, "cancelled", "not-performed", reason)
            references = reference_to(result), reference_to(test.report), reference_to(test.order)
            chart.truth.cancelled.append(CancelledResult(*references, name, reason, repeats.get(name)))


def add_outside_results(chart: LivedInChart) -> None:
    """The patient had blood taken while away, and the results came in as that laboratory writes them."""
    records = chart.hospital
    key = records.random.choice(list(records.entries("outside")))
    laboratory = records.catalogue("outside", key)
    at = chart.free_time(10, 500)
    there = at.replace(tzinfo=read_zone(laboratory["timezone"]))  # that hour of the day, by its own clocks
    names = [name for name, test in laboratory["tests"].items() if chart.age(at) >= ADULT or not test.get("adults")]
    for name in records.random.sample(names, records.random.randint(2, len(names))):
        test = laboratory["tests"][name]
        facts = records.catalogue("measurements", name)
        theirs = _in_their_unit(test, chart.usual(name, at))
        low, high = chart.normal_range(name, at)
        result = chart.add(
            "Observation",
            at + DAY,
            status="final",
            category=[records.concept("qualifiers", "laboratory")],
            code={
                "coding": [{"system": laboratory["system"], "code": test["code"], "display": test["says"]}],
                "text": test["says"],
            },
            effectiveDateTime=HospitalRecords.instant(there),
            issued=HospitalRecords.instant(there + 5 * HOUR),
            performer=[chart.directory.outside_laboratory(key)],
            valueQuantity=theirs,
            referenceRange=[{"text": f"{_in_their_unit(test, low)['value']}-{_in_their_unit(test, high)['value']}"}],
        )
        ours = rounded(theirs["value"] * test["times"] + test.get("plus", 0), facts["digits"])
        local_code = f"{laboratory['system']}|{test['code']}"
        meaning = OutsideResult(
            reference_to(result), local_code, name, records.code("measurements", name), ours, facts["unit"]
        )
        chart.truth.outside.append(meaning)


def _in_their_unit(test: dict[str, Json], value: Json) -> dict[str, Json]:
    theirs = rounded((Decimal(value) - test.get("plus", 0)) / test["times"], test["digits"])
    if "ucum" in test:
        return quantity(theirs, {"unit": test["ucum"], "label": test["unit"]})
    return {"value": theirs, "unit": test["unit"]}


def _some_sample(laboratory: Laboratory, wanted: set[str]) -> Sample:
    """Returns a recent sample with one of these results, which is still tidy. One is taken if need be."""
    chart = laboratory.chart
    settled = (chart.died or chart.hospital.now) - 2 * DAY
    samples = [
        sample
        for sample in laboratory.samples
        if sample.issued < settled and any(wanted.intersection(test.results) for test in sample.tests)
    ]
    samples = samples or laboratory.take(["blood-count"], chart.free_time(10, 300))
    sample = chart.hospital.random.choice(samples[-_LATEST:])
    laboratory.samples.remove(sample)
    return sample
