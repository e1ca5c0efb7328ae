"""Record a vital sign that was just measured, in the right one of two namesakes' charts."""

from fhir_sandbox import Hospital, family

from ._fhir import LOINC, Spec, concept, create, find, quantity

VITALS = ("blood-pressure", "heart-rate", "temperature", "weight", "respiratory-rate", "oxygen-saturation")
VITAL_SIGNS = "http://terminology.hl7.org/CodeSystem/observation-category|vital-signs"


@family(category="documentation")
def record_vital(hospital: Hospital, number: int) -> Spec:
    vital = VITALS[number % len(VITALS)]
    facts = hospital.catalogue("measurements", vital)
    chart = hospital.admit(years=1)
    hospital.admit(years=1, like=chart)
    at = hospital.instant(hospital.ago(0.1, 2))
    code = f"{LOINC}|{facts['loinc']}"

    match = {"subject": chart.reference, "status": "final", "category": VITAL_SIGNS, "code": code, "effective": at}
    readings, measured = [], []
    for part in facts.get("components", [vital]):
        own, value = hospital.catalogue("measurements", part), chart.usual(part)
        own_code = f"{LOINC}|{own['loinc']}"
        match["valueQuantity" if part == vital else f"component[code={own_code}].valueQuantity"] = (
            f"{value} {own['unit']}"
        )
        readings.append(f"{own['name'].lower()} (LOINC {own['loinc']}) {value} {own.get('label', own['unit'])}")
        measured.append({"code": concept(own_code), "valueQuantity": quantity(value, own["unit"])})

    shape = "with the value as a quantity"
    body: Spec = measured[0]
    if "components" in facts:
        shape = f"coded as LOINC {facts['loinc']}, with a component for each value as a quantity"
        body = {"code": concept(code), "component": measured}
    return {
        "instruction": (
            f"A nurse measured this for {chart} at {at}: {' and '.join(readings)}. "
            f"Record it as one final Observation in the standard vital-signs category, effective at that time, {shape}."
        ),
        "goal": {"create": [{"type": "Observation", "match": match}]},
        "solution": {
            "requests": [
                find(chart),
                create(
                    "Observation", chart, status="final", category=[concept(VITAL_SIGNS)], effectiveDateTime=at, **body
                ),
            ]
        },
    }
