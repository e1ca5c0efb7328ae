"""A patient who was registered again at the emergency department's desk, and so has two records."""

from copy import deepcopy

from fhir_sandbox.tasks.population.codes import pointer
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.demographics import medical_record_number
from fhir_sandbox.tasks.population.lived_in.growth import ADULT
from fhir_sandbox.tasks.population.lived_in.records import DAY, MINUTE
from fhir_sandbox.tasks.population.lived_in.truth import Duplicate
from fhir_sandbox.tasks.population.lived_in.vitals import ALL_VITALS, take_vitals
from fhir_sandbox.tasks.population.people import draw_person

_INJURED = 0.7  # as most who come to the emergency department are, so that the complaint does not mark the record


def register_again(chart: LivedInChart) -> LivedInChart:
    """Nothing links the two. They share a day of birth and a member number, and differ as such records do."""
    records = chart.hospital
    at = chart.free_time(30, 600)
    details = {
        key: deepcopy(value) for key, value in chart.patient.items() if key not in ("resourceType", "id", "meta")
    }
    details["identifier"] = [medical_record_number(records)]
    details["name"] = [{"use": "official", **_name_as_heard(chart)}]
    details["address"] = details["address"][:1]
    if records.chance(0.5):
        details["telecom"][0]["value"] = draw_person(records.random, chart.gender).phone
    second = LivedInChart(chart.directory, records.add("Patient", at, **details), chart.practitioner, chart.outline)
    for key in ("identifier", "type", "subscriberId", "period", "payor", "class"):
        second.coverage[key] = deepcopy(chart.coverage[key])
    records.update(second.coverage, at)
    second.levels = chart.levels
    second.growth = chart.growth
    second.pregnancy = chart.pregnancy
    second.died = chart.died
    second.clinician = chart.directory.specialist("emergency", at.date())
    encounter = second.emergency_visit(at, at + records.random.randint(80, 200) * MINUTE)
    is_injured = chart.age(at) >= ADULT and records.chance(_INJURED)
    illness = second.diagnose("ankle-sprain" if is_injured else "pharyngitis", at, at + 6 * DAY)
    encounter["reasonReference"] = [pointer(illness)]
    encounter["reasonCode"] = [deepcopy(illness["code"])]
    take_vitals(second, [*ALL_VITALS, "weight"], at + 5 * MINUTE)
    for allergy in chart.allergies:
        second.allergy(allergy, at + 10 * MINUTE)
    chart.truth.duplicate_patients.append(Duplicate(second.reference, chart.reference))
    return second


def _name_as_heard(chart: LivedInChart) -> dict[str, str | list[str]]:
    random = chart.hospital.random
    family, given = chart.family, chart.given
    slip = random.choice(("none", "family", "given", "former"))
    if slip == "former" and len(chart.patient["name"]) > 1:
        family = chart.patient["name"][1]["family"]
    elif slip == "family":
        family = _misspelt(family, random.randrange(1, len(family)))
    elif slip == "given":
        given = _misspelt(given, random.randrange(1, len(given)))
    return {"family": family, "given": [given]}


def _misspelt(name: str, place: int) -> str:
    """Drops the letter at that place or, from a short name, doubles it."""
    if len(name) < 5:
        return name[: place + 1] + name[place:]
    return name[:place] + name[place + 1 :]
