"""What is measured at the bedside: vital signs, size and, for a child, percentiles."""

from collections.abc import Iterable
from datetime import datetime

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.codes import hl7_concept, quantity
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.growth import ADULT, STANDING

ALL_VITALS = ("blood-pressure", "heart-rate", "respiratory-rate", "temperature", "oxygen-saturation")
_CUFF_FROM_AGE = 3
_HEAD_UNTIL_MONTHS = 36


def take_vitals(chart: LivedInChart, names: Iterable[str], at: datetime) -> dict[str, Resource]:
    """Adds each of these once. A component brings its whole measurement."""
    wholes = dict.fromkeys(chart.hospital.wholes.get(name, name) for name in names)
    if chart.age(at) < _CUFF_FROM_AGE:
        wholes.pop("blood-pressure", None)
    return {name: chart.observe(name, at) for name in wholes}


def take_size(chart: LivedInChart, at: datetime) -> None:
    """Adds the height, the weight and what is worked out from them."""
    growth = chart.growth
    months = growth.months(at)
    height = float(chart.observe("height", at)["valueQuantity"]["value"])
    weight = float(chart.observe("weight", at)["valueQuantity"]["value"])
    if months < STANDING:
        chart.observe("weight-for-length", at, growth.percentile("weight-for-length", height, weight))
    else:
        bmi = float(chart.observe("bmi", at, weight / (height / 100) ** 2)["valueQuantity"]["value"])
        if chart.age(at) < ADULT:
            chart.observe("bmi-percentile", at, growth.percentile("bmi", months, bmi))
    if months < _HEAD_UNTIL_MONTHS:
        head = float(chart.observe("head-circumference", at, growth.head(at))["valueQuantity"]["value"])
        chart.observe("head-percentile", at, growth.percentile("head", months, head))


def decline_measuring(chart: LivedInChart, at: datetime) -> None:
    """Adds a weight and a blood pressure that have no value."""
    records = chart.hospital
    for name in ("weight", "blood-pressure"):
        parts = records.catalogue("measurements", name).get("components", ())
        components = [{"code": records.concept("measurements", part), "dataAbsentReason": declined()} for part in parts]
        chart.add_finding(
            "vital-signs",
            records.concept("measurements", name),
            at,
            dataAbsentReason=None if parts else declined(),
            component=components or None,
        )


def declined() -> dict[str, Json]:
    return hl7_concept("data-absent-reason", "asked-declined", "Asked But Declined")


def give_oxygen(chart: LivedInChart, saturation: Resource, liters: int) -> None:
    """Says that the saturation was measured on a nasal cannula. For an adult, each liter adds about 4% of oxygen."""
    records = chart.hospital
    given = {"oxygen-flow": liters}
    if chart.age() >= ADULT:
        given["oxygen-concentration"] = 20 + 4 * liters
    saturation["component"] = [
        {
            "code": records.concept("measurements", name),
            "valueQuantity": quantity(value, records.catalogue("measurements", name)),
        }
        for name, value in given.items()
    ]
