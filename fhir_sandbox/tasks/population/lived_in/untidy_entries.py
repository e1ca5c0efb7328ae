"""Entries as a real chart has them: stale, entered twice, or typed with no code."""

from copy import deepcopy
from datetime import datetime

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.codes import hl7_concept
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart, put_on_problem_list
from fhir_sandbox.tasks.population.lived_in.claims import first_code
from fhir_sandbox.tasks.population.lived_in.records import DAY, MINUTE, last_updated
from fhir_sandbox.tasks.population.lived_in.truth import Duplicate, StaleProblem, UncodedText

# For each type, the element that says what it is, and the catalogues that it comes from.
_CODED = {
    "Condition": ("code", ("conditions", "illnesses")),
    "AllergyIntolerance": ("code", ("allergies",)),
    "MedicationStatement": ("medicationCodeableConcept", ("medications",)),
    "Procedure": ("code", ("procedures",)),
    "Immunization": ("vaccineCode", ("vaccines",)),
    "Encounter": ("type", ("services",)),
}


def illness_to_forget(chart: LivedInChart, over: list[tuple[Resource, datetime]]) -> tuple[Resource, datetime]:
    """Returns an illness that is long over, and when it ended. One is added if need be."""
    records = chart.hospital
    long_over = [(condition, end) for condition, end in over if end < records.now - 30 * DAY]
    if long_over:
        return records.random.choice(long_over)
    start = chart.free_time(90, 900)
    end = start + 7 * DAY
    return chart.diagnose("pharyngitis", start, end), end


def leave_stale_problem(chart: LivedInChart, problem: Resource, end: datetime) -> None:
    """An illness that is over was also put on the problem list, and nobody took it off."""
    records = chart.hospital
    start = datetime.fromisoformat(problem["recordedDate"])
    if first_code(problem["category"][0]) == "encounter-diagnosis":
        problem = _copy(chart, problem, start)
    records.update(problem, start, clinicalStatus=hl7_concept("condition-clinical", "active"), abatementDateTime=None)
    put_on_problem_list(problem)
    ended = records.local(end).date().isoformat()
    chart.truth.stale.append(StaleProblem(reference_to(problem), problem["code"]["text"], ended))


def enter_twice(chart: LivedInChart, resources: list[Resource]) -> None:
    """Adds a second entry for one or two things: a problem, an allergy, an order, a vaccine or a result."""
    records = chart.hospital
    vaccines = [one for one in resources if one["resourceType"] == "Immunization" and one["status"] == "completed"]
    problems = [problem for name, problem in chart.conditions.items() if name in records.entries("conditions")]
    groups = [
        problems,
        list(chart.allergies.values()),
        list(chart.orders.values()),
        vaccines,
        chart.results.get("weight", []),
    ]
    groups = [group for group in groups if group] or [
        [one for one in resources if one["resourceType"] == "AllergyIntolerance"]
    ]
    for group in records.random.sample(groups, min(len(groups), records.random.randint(1, 2))):
        original = records.random.choice(group[-4:])
        duplicate = _duplicate(chart, original)
        chart.truth.duplicate_entries.append(Duplicate(reference_to(duplicate), reference_to(original)))


def strip_codes(chart: LivedInChart, resources: list[Resource]) -> None:
    """Leaves a few entries with only what someone typed, each of another type."""
    records = chart.hospital
    wordings = {
        (type_name, facts["name"]): facts["written_as"]
        for type_name, (_, files) in _CODED.items()
        for file in files
        for facts in records.entries(file).values()
        if "written_as" in facts
    }
    by_type: dict[str, list[Resource]] = {}
    for resource in resources:
        type_name = resource["resourceType"]
        if type_name in _CODED and (type_name, _concept_of(resource).get("text")) in wordings:
            by_type.setdefault(type_name, []).append(resource)
    for type_name in records.random.sample(list(by_type), min(len(by_type), records.random.randint(1, 3))):
        resource = records.random.choice(by_type[type_name])
        concept = _concept_of(resource)
        name = concept["text"]
        codes = tuple("{system}|{code}".format(**coding) for coding in concept.pop("coding"))
        concept["text"] = records.random.choice(wordings[type_name, name])
        chart.truth.uncoded.append(UncodedText(reference_to(resource), concept["text"], name, codes))


def _concept_of(resource: Resource) -> Json:
    concept = resource[_CODED[resource["resourceType"]][0]]
    return concept[0] if isinstance(concept, list) else concept


def _duplicate(chart: LivedInChart, original: Resource) -> Resource:
    records = chart.hospital
    type_name = original["resourceType"]
    first = last_updated(original)
    end = chart.died or records.now
    if type_name == "Observation":  # an interface sent it again
        return _copy(chart, original, min(first + records.random.randint(1, 9) * MINUTE, end))
    at = records.office_hours(first + (end - first) * records.random.uniform(0.2, 0.8))
    if not first < at < end:
        at = first + (end - first) // MINUTE // 2 * MINUTE
    duplicate = _copy(chart, original, at)
    for key in ("encounter", "priorPrescription", "extension"):
        duplicate.pop(key, None)
    if type_name == "Immunization":  # the state's registry sent it back
        duplicate |= {"primarySource": False, "occurrenceDateTime": original["occurrenceDateTime"][:10]}
    elif type_name == "MedicationRequest":
        duplicate["authoredOn"] = records.instant(at)
    else:
        duplicate["recordedDate"] = records.instant(at)
    if type_name == "Condition":  # it came from a bill, with only the code that bills have
        duplicate["code"]["coding"] = duplicate["code"]["coding"][-1:]
        del duplicate["onsetDateTime"]
    return duplicate


def _copy(chart: LivedInChart, original: Resource, at: datetime) -> Resource:
    elements = {key: value for key, value in original.items() if key not in ("resourceType", "id", "meta")}
    return chart.hospital.add(original["resourceType"], at, **deepcopy(elements))
