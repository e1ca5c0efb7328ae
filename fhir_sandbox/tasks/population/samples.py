"""Results that are taken together, so that they agree with each other."""

from collections.abc import Iterable
from datetime import datetime

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.codes import hl7_concept, pointer
from fhir_sandbox.tasks.population.levels import estimated_gfr


def measure(chart: Chart, names: Iterable[str], at: datetime, without: frozenset[str]) -> list[Resource]:
    """Adds these results. A member brings its whole panel, with a report, and a component its whole measurement."""
    panels = chart.hospital.entries("panels")
    wholes = wholes_of(chart.hospital.entries("measurements"), panels)
    results = []
    for whole in dict.fromkeys(wholes.get(name, name) for name in names):
        if whole in without:
            continue
        if whole not in panels:
            results.append(chart.observe(whole, at))
        elif without.isdisjoint(panels[whole]["members"]):
            members = measure_together(chart, panels[whole]["members"], at)
            report(chart, chart.hospital.concept("panels", whole), members, at)
            results += members
    return results


def wholes_of(measurements: dict[str, Json], panels: dict[str, Json]) -> dict[str, str]:
    """Returns the measurement of each component, and the panel of each member."""
    wholes = {part: name for name, facts in measurements.items() for part in facts.get("components", ())}
    return wholes | {member: name for name, facts in panels.items() for member in facts["members"]}


def measure_together(chart: Chart, members: list[str], at: datetime) -> list[Resource]:
    """Adds the results of one sample, of which some are worked out from the others."""
    hospital = chart.hospital
    values: dict[str, Json] = {}
    results = []
    for member in members:
        facts = hospital.catalogue("measurements", member)
        value = None
        if "sum" in facts:
            value = sum(values[part] * weight for part, weight in facts["sum"].items())
        elif "from" in facts:
            value = estimated_gfr(float(values[facts["from"]]), chart.age(at), chart.gender)
        results.append(chart.observe(member, at, value))
        values[member] = results[-1]["valueQuantity"]["value"]
    return results


def report(chart: Chart, code: dict[str, Json], results: list[Resource], at: datetime) -> Resource:
    return chart.add(
        "DiagnosticReport",
        at,
        status="final",
        category=[hl7_concept("v2-0074", "LAB", "Laboratory")],
        code=code,
        effectiveDateTime=chart.hospital.instant(at),
        result=[pointer(result, result["code"]["text"]) for result in results],
    )
