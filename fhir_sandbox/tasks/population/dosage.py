"""A drug's entry in seed_data/medications.yaml, as a Dosage."""

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.population.codes import quantity
from fhir_sandbox.tasks.population.records import HospitalRecords

_OFTEN = {1: "once", 2: "twice", 3: "three times", 4: "four times"}


def dosage_of(hospital: HospitalRecords, facts: dict[str, Json]) -> dict[str, Json]:
    dose = quantity(facts["dose"], {"unit": "mg"} | facts)
    route = facts.get("route", "oral")
    times = facts.get("per_day", 1)
    every = facts.get("every_days", 1)
    repeat = {"frequency": times, "period": every, "periodUnit": "d"}
    words = [
        f"{dose['value']} {dose['unit']}",
        hospital.catalogue("qualifiers", route)["says"],
        _OFTEN.get(times, f"{times} times"),
        "daily" if every == 1 else f"every {every} days",
    ]
    as_needed = {}
    if facts.get("as_needed"):
        as_needed["asNeededCodeableConcept"] = {"text": facts["as_needed"]}
        words.append(f"as needed for {facts['as_needed']}")
    if facts.get("days"):
        repeat["boundsDuration"] = quantity(facts["days"], {"unit": "d", "label": "days"})
        words.append(f"for {facts['days']} days")
    return {
        "text": " ".join(words),
        "timing": {"repeat": repeat},
        **as_needed,
        "route": hospital.concept("qualifiers", route),
        "doseAndRate": [{"doseQuantity": dose}],
    }
