"""The generator that makes a population, and the patients of a family's task."""

from collections.abc import Collection
from datetime import date, datetime, timedelta
from random import Random

from fhir_sandbox.errors import InputError, suggest
from fhir_sandbox.packs.pack import Packs
from fhir_sandbox.population.chart import Chart
from fhir_sandbox.population.codes import HL7, MRN, concept
from fhir_sandbox.population.history import write_history
from fhir_sandbox.population.people import draw_person
from fhir_sandbox.r4.dates import DEFAULT_NOW, micros, moment
from fhir_sandbox.r4.definitions import elements
from fhir_sandbox.r4.lossless import Json, Resource
from fhir_sandbox.r4.references import reference_to
from fhir_sandbox.rest.context import derived_id


class Hospital:
    """The same seed gives the same resources.

    A planted patient's MRN and day of birth are odd numbers, and a population's are even. So no generated
    population has a patient whom a task's instruction could also mean.
    """

    def __init__(self, seed: str, packs: Packs, planted: bool = False, practitioners: int = 1) -> None:
        self.random, self.packs = Random(seed), packs
        self.now = moment(micros(DEFAULT_NOW))
        self.resources: list[Resource] = []
        self._seed, self._parity, self._issued = seed, int(planted), 0
        self._mrns: set[int] = set()
        self.practitioners = [self._hire() for _ in range(practitioners)]

    @staticmethod
    def instant(at: datetime) -> str:
        return at.isoformat(timespec="seconds").replace("+00:00", "Z")

    def ago(self, least_hours: float, most_hours: float) -> datetime:
        """A whole minute, between these many hours before now."""
        return self.now - timedelta(minutes=self.random.randint(round(least_hours * 60), round(most_hours * 60)))

    def catalogue(self, file: str, name: str) -> dict[str, Json]:
        """An entry of seed_data/<file>.yaml."""
        entries: dict[str, dict[str, Json]] = self.packs.data(file)
        if name not in entries:
            raise InputError(f'seed_data/{file}.yaml has no "{name}"{suggest(name, entries)}')
        return entries[name]

    def add(self, type_name: str, at: datetime, **given: Json) -> Resource:
        """A resource that was last updated at that time. Elements that are None are left out."""
        self._issued += 1
        head = {
            "resourceType": type_name,
            "id": derived_id(self._seed, self._issued),
            "meta": {"lastUpdated": self.instant(at)},
        }
        in_order = {key: given[key] for key in elements(type_name) if key in given} | given
        self.resources.append(head | {key: value for key, value in in_order.items() if value is not None})
        return self.resources[-1]

    def birth_date(self, youngest: int = 22, oldest: int = 90) -> date:
        day = self.now.date().toordinal() - self.random.randint(youngest * 366 + 2, oldest * 365)
        return date.fromordinal(day - day % 2 + self._parity)

    def admit(
        self,
        conditions: Collection[str] = (),
        years: int = 2,
        born: date | None = None,
        like: Chart | None = None,
        given: str | None = None,
    ) -> Chart:
        """A patient with these conditions, perhaps others, and `years` of visits. `like` makes a namesake."""
        random = self.random
        gender = like.patient["gender"] if like else random.choice(("female", "male"))
        person = draw_person(random, gender)
        ages = [self.catalogue("conditions", name)["from_age"] + years + 3 for name in conditions]
        born = born or self.birth_date(max([20 + years, *ages]))
        while (mrn := random.randrange(10_000_000, 100_000_000, 2) + self._parity) in self._mrns:
            pass
        self._mrns.add(mrn)
        practitioner = random.choice(self.practitioners)
        name = {"family": like.family if like else person.family, "given": [given or (like or person).given]}
        patient = self.add(
            "Patient",
            self.ago(24 * 15, 24 * 700),
            identifier=[
                {"type": concept(HL7 + "v2-0203", "MR", "Medical record number"), "system": MRN, "value": str(mrn)}
            ],
            active=True,
            name=[{"use": "official"} | name],
            telecom=[{"system": "phone", "value": person.phone, "use": "mobile"}],
            gender=gender,
            birthDate=born.isoformat(),
            address=[person.address],
            generalPractitioner=[{"reference": reference_to(practitioner)}],
        )
        chart = Chart(self, patient, practitioner)
        write_history(chart, conditions, years)
        return chart

    def _hire(self) -> Resource:
        gender = self.random.choice(("female", "male"))
        person = draw_person(self.random, gender)
        name = {
            "text": f"Dr. {person.given} {person.family}",
            "family": person.family,
            "given": [person.given],
            "prefix": ["Dr."],
        }
        return self.add("Practitioner", self.ago(24 * 700, 24 * 2000), active=True, name=[name], gender=gender)
