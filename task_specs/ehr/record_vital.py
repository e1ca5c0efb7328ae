"""Record a vital sign that was just measured, in the right one of two namesakes' charts."""

import re
from decimal import Decimal

from fhir_sandbox import Hospital, Job, family

from ._fhir import Spec, cite, concept, pointer, quantity
from ._plan import Plan
from ._record import Record
from ._traps import namesake

VITALS = ("blood-pressure", "heart-rate", "temperature", "weight", "respiratory-rate", "oxygen-saturation")
PULSE_OXIMETRY = "http://loinc.org|59408-5"  # US Core wants it beside the general code
VITAL_SIGNS = "http://terminology.hl7.org/CodeSystem/observation-category|vital-signs"


@family(category="documentation")
def record_vital(hospital: Hospital, number: int) -> Spec:
    vital = VITALS[number % len(VITALS)]
    facts = hospital.catalogue("measurements", vital)
    code = hospital.code("measurements", vital)
    chart = hospital.admit(years=1)
    namesake(hospital, chart)
    at = hospital.instant(hospital.ago(0.1, 2))

    match: Spec = {
        "subject": chart.reference,
        "status": "final",
        "category": VITAL_SIGNS,
        "code": code,
        "effective": at,
    }
    if vital == "oxygen-saturation":
        match["code"] = [code, PULSE_OXIMETRY]
    readings = []
    measured: list[Spec] = []
    for part in facts.get("components", [vital]):
        part_facts = hospital.catalogue("measurements", part)
        value = chart.usual(part)
        part_code = hospital.code("measurements", part)
        path = "valueQuantity" if part == vital else f"component[code={part_code}].valueQuantity"
        match[path] = f"{value} {part_facts['unit']}"
        name = cite(hospital, "measurements", part, part_facts["name"].lower())
        readings.append(f"{name} {value} {part_facts.get('label', part_facts['unit'])}")
        measured.append({"code": concept(part_code), "valueQuantity": quantity(value, part_facts["unit"])})
    shape = "with the value as a quantity"
    body = measured[0]
    if "components" in facts:
        shape = f"coded as LOINC {facts['loinc']}, with a component for each value as a quantity"
        body = {"code": concept(code), "component": measured}

    plan = Plan(hospital, chart)
    head = {"resourceType": "Observation", "subject": pointer(chart.patient), "effectiveDateTime": at}
    plan.create(head | {"status": "final", "category": [concept(VITAL_SIGNS)]} | body, match)
    return plan.task(
        f"A nurse measured this for {chart} at {at}: {' and '.join(readings)}.",
        f"Record it as one final Observation in the standard vital-signs category, effective at that time, {shape}.",
    )


@record_vital.solver
def solve(job: Job) -> None:
    readings: list[Spec] = [
        {"code": concept(f"http://loinc.org|{code}"), "valueQuantity": {"value": Decimal(value), "unit": unit}}
        for code, value, unit in re.findall(r"\(LOINC ([\d-]+)\) ([\d.]+) ([^\s.]+)", job.prompt)
    ]
    if len(readings) > 1:
        readings = [
            {"code": concept("http://loinc.org|" + job.told(r"coded as LOINC ([\d-]+)")), "component": readings}
        ]
    at = job.told(r" at (\S+):")
    Record(job).create(
        "Observation", status="final", category=[concept(VITAL_SIGNS)], effectiveDateTime=at, **readings[0]
    )
