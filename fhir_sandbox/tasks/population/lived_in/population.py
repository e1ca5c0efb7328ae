"""A whole lived-in hospital, from its definition."""

from collections.abc import Callable, Iterator

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.hospital import DEFAULT_ZONE, Hospital
from fhir_sandbox.tasks.population.illness import Stays
from fhir_sandbox.tasks.population.lived_in.admission import admit
from fhir_sandbox.tasks.population.lived_in.outline import ONLY_OF_THE_LIVING, Outline, by_chance, outline_of
from fhir_sandbox.tasks.population.lived_in.records import LivedInRecords
from fhir_sandbox.tasks.population.lived_in.truth import Truth

_BOOKED = 0.6  # of the patients at home have an appointment to come
_SECOND_RECORD_WITHIN = 40  # patients


def generate_lived_in(
    definition: dict[str, Json], packs: Packs, keep_truth: Callable[[Truth], object]
) -> Iterator[Resource]:
    """Yields one chart at a time. A second record comes some patients later, so that order does not pair the two."""
    stays = Stays(definition["stays"], definition["vitals_minutes"])
    hospital = Hospital(f"population@{definition['seed']}", packs, stays)
    directory = hospital.lived_in_directory(definition.get("timezone", DEFAULT_ZONE))
    records = directory.records
    written = records.resources
    patients = definition["patients"]
    held: dict[int, list[Resource]] = {}  # by the number of the patient whom they follow
    for first in range(0, patients, definition["panel"]):
        practitioner = directory.hire(records.new_number())
        slots = directory.schedule(practitioner, 10, 6)
        del written[-len(slots) :]
        for number in range(first, min(first + definition["panel"], patients)):
            chart = admit(directory, practitioner, _by_rota(records, number, definition["years"]), stays)
            for second in chart.truth.duplicate_patients:
                later = records.random.randint(
                    min(number + 1, patients - 1), min(number + _SECOND_RECORD_WITHIN, patients - 1)
                )
                held.setdefault(later, []).extend(_take_record(written, second.duplicate))
            free = [slot for slot in slots if slot["status"] == "free"]
            if free and chart.outline.kind not in ("deceased", "inpatient") and records.chance(_BOOKED):
                directory.book(chart.subject(), records.random.choice(free), practitioner)
            keep_truth(chart.truth)
            yield from written
            written.clear()
            yield from held.pop(number, ())
        yield from slots


def _by_rota(records: LivedInRecords, number: int, years: int) -> Outline:
    places = records.catalogue("patients", "rota")["places"]
    place = places[number % len(places)]
    kind = place.get("kind", "adult")
    untidy = [*by_chance(records, "untidy"), *place.get("untidy", ())]
    if kind == "deceased":
        untidy = [name for name in untidy if name not in ONLY_OF_THE_LIVING]
    traits = [*by_chance(records, "traits"), *place.get("traits", ())]
    return outline_of(records, kind, place.get("conditions", ()), years, untidy, traits, gender=place.get("gender"))


def _take_record(written: list[Resource], patient: str) -> list[Resource]:
    """Takes a second record, which was the last to be written, out of the resources."""
    first = next(place for place, resource in enumerate(written) if _is_about(resource, patient))
    record = written[first:]
    del written[first:]
    return record


def _is_about(resource: Resource, patient: str) -> bool:
    about = resource.get("subject") or resource.get("patient") or resource.get("beneficiary") or {}
    return patient in (reference_to(resource), about.get("reference"))
