"""A whole lived-in hospital, from its definition."""

from collections.abc import Callable, Iterator

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.hospital import DEFAULT_ZONE, Hospital
from fhir_sandbox.tasks.population.illness import Stays
from fhir_sandbox.tasks.population.lived_in.admission import admit
from fhir_sandbox.tasks.population.lived_in.code_systems import add_code_systems
from fhir_sandbox.tasks.population.lived_in.outline import Outline, by_chance, outline_of
from fhir_sandbox.tasks.population.lived_in.truth import Truth

_BOOKED = 0.6  # of the patients at home have an appointment to come
_SECOND_RECORD_WITHIN = 40  # patients


class LivedInHospital(Hospital):
    def __init__(self, definition: dict[str, Json], packs: Packs) -> None:
        stays = Stays(definition["stays"], definition["vitals_minutes"])
        super().__init__(f"population@{definition['seed']}", packs, stays)
        self.definition = definition
        self.directory = self._lived_in_directory(definition.get("timezone", DEFAULT_ZONE))
        self._held: dict[int, list[Resource]] = {}  # second records, by the number of the patient whom they follow

    def generate(self, keep_truth: Callable[[Truth], object]) -> Iterator[Resource]:
        """Yields one chart at a time, and a doctor's slots once they are booked."""
        patients, panel = self.definition["patients"], self.definition["panel"]
        add_code_systems(self.directory.records)
        for first in range(0, patients, panel):
            practitioner = self.directory.hire(self._unused_number())
            slots = self.directory.schedule(practitioner, days=10, per_day=6)
            del self.resources[-len(slots) :]
            for number in range(first, min(first + panel, patients)):
                chart = admit(self.directory, practitioner, self._by_rota(number), self._stays)
                for second in chart.truth.duplicate_patients:
                    self._hold_back(second.duplicate, number)
                free = [slot for slot in slots if slot["status"] == "free"]
                if free and chart.outline.kind not in ("deceased", "inpatient") and self.random.random() < _BOOKED:
                    self.directory.book(chart.subject(), self.random.choice(free), practitioner)
                yield from self.resources
                self.resources.clear()
                yield from self._held.pop(number, ())
                keep_truth(chart.truth)
            yield from slots

    def _by_rota(self, number: int) -> Outline:
        records = self.directory.records
        places = records.catalogue("patients", "rota")["places"]
        place = places[number % len(places)]
        kind = place.get("kind", "adult")
        untidy = [*by_chance(records, "untidy", kind), *place.get("untidy", ())]
        traits = [*by_chance(records, "traits", kind), *place.get("traits", ())]
        conditions = place.get("conditions", ())
        return outline_of(
            records, kind, conditions, self.definition["years"], untidy, traits, gender=place.get("gender")
        )

    def _hold_back(self, patient: str, number: int) -> None:
        """Keeps a second record, which was the last to be written, for later, so that order does not pair the two."""
        last = self.definition["patients"] - 1
        later = self.random.randint(min(number + 1, last), min(number + _SECOND_RECORD_WITHIN, last))
        first = next(place for place, resource in enumerate(self.resources) if _is_about(resource, patient))
        self._held.setdefault(later, []).extend(self.resources[first:])
        del self.resources[first:]


def _is_about(resource: Resource, patient: str) -> bool:
    about = resource.get("subject") or resource.get("patient") or resource.get("beneficiary") or {}
    return patient in (reference_to(resource), about.get("reference"))
