"""Results that are taken together, so that they agree with each other."""

from collections.abc import Iterable
from datetime import datetime

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.codes import hl7_concept, pointer
from fhir_sandbox.tasks.population.levels import estimated_gfr


def measure(chart: Chart, names: Iterable[str], at: datetime, without: frozenset[str]) -> list[Resource]:
    """A member brings its whole panel, with a report, and a component its whole measurement."""
    data = chart.hospital.entries
    wholes = {part: name for name, facts in data("measurements").items() for part in facts.get("components", ())}
    wholes |= {member: name for name, facts in data("panels").items() for member in facts["members"]}
    found = []
    for name in dict.fromkeys(wholes.get(each, each) for each in names):
        members = data("panels")[name]["members"] if name in data("panels") else [name]
        if without.isdisjoint([name, *members]):
            found += _panel(chart, name, members, at) if name in data("panels") else [chart.observe(name, at)]
    return found


def _panel(chart: Chart, name: str, members: list[str], at: datetime) -> list[Resource]:
    hospital = chart.hospital
    values: dict[str, Json] = {}
    results = []
    for member in members:
        facts, value = hospital.catalogue("measurements", member), None
        if "sum" in facts:
            value = sum(values[part] * weight for part, weight in facts["sum"].items())
        elif "from" in facts:
            value = estimated_gfr(float(values[facts["from"]]), chart.age(at), chart.gender)
        results.append(chart.observe(member, at, value))
        values[member] = results[-1]["valueQuantity"]["value"]
    chart.add(
        "DiagnosticReport",
        at,
        status="final",
        category=[hl7_concept("v2-0074", "LAB", "Laboratory")],
        code=hospital.concept("panels", name),
        effectiveDateTime=hospital.instant(at),
        result=[pointer(each, each["code"]["text"]) for each in results],
    )
    return results
