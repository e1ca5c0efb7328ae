"""The generator that makes a population, and the patients of a family's task."""

from collections.abc import Collection
from datetime import date, datetime, timedelta
from random import Random

from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW, micros, moment
from fhir_sandbox.fhir.r4.definitions import elements
from fhir_sandbox.fhir.rest.context import derived_id
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.codes import OURS, hl7_concept, pointer
from fhir_sandbox.tasks.population.directory import Directory
from fhir_sandbox.tasks.population.history import History
from fhir_sandbox.tasks.population.illness import Stays
from fhir_sandbox.tasks.population.people import draw_person


class Hospital:
    """The same seed gives the same resources.

    A planted patient's MRN and day of birth, and a planted practitioner's staff number, are odd, and a population's
    are even. So no generated population has someone whom a task's instruction could also mean.
    """

    def __init__(self, seed: str, packs: Packs, stays: Stays | None = None) -> None:
        """`stays` is given for a population. A task's patients have only the stays that its family writes."""
        self.random, self.packs, self.stays = Random(seed), packs, stays
        self.now = moment(micros(DEFAULT_NOW))
        self.resources: list[Resource] = []
        self.unfinished_notes: list[tuple[Resource, str, list[str], list[str]]] = []
        self.directory = Directory(self)
        self.seed, self._parity, self._issued = seed, int(stays is None), 0
        self._numbers: set[int] = set()
        self._catalogues: dict[str, dict[str, dict[str, Json]]] = {}
        self._practitioner: Resource | None = None

    @staticmethod
    def instant(at: datetime) -> str:
        return at.isoformat(timespec="seconds").replace("+00:00", "Z")

    def ago(self, least_hours: float, most_hours: float) -> datetime:
        """A whole minute, between these many hours before now."""
        return self.now - timedelta(minutes=self.random.randint(round(least_hours * 60), round(most_hours * 60)))

    def shared_random(self, name: str) -> Random:
        """Every task of one --seed gets the same draws under a name, so that two can pose the same problem."""
        return Random(f"{name}@{self.seed.rpartition('@')[2]}")

    def entries(self, file: str) -> dict[str, dict[str, Json]]:
        """All of seed_data/<file>.yaml. It is shared: do not change it."""
        if file not in self._catalogues:
            self._catalogues[file] = self.packs.data(file)
        return self._catalogues[file]

    def catalogue(self, file: str, name: str) -> dict[str, Json]:
        """An entry of seed_data/<file>.yaml."""
        if name not in (entries := self.entries(file)):
            raise InputError(f'seed_data/{file}.yaml has no "{name}"{suggest(name, entries)}')
        return entries[name]

    def concept(self, file: str, name: str) -> dict[str, Json]:
        """An entry, as a CodeableConcept with each of its codes."""
        facts, systems = self.catalogue(file, name), self.entries("systems")
        codings = [{"system": systems[key]["url"], "code": str(code)} for key, code in facts.items() if key in systems]
        if not codings:
            raise InputError(f'seed_data/{file}.yaml: "{name}" has no code; give it one of {", ".join(systems)}')
        codings[0]["display"] = facts["name"]
        return {"coding": codings, "text": facts["name"]}

    def code(self, file: str, name: str) -> str:
        """An entry's first code, as a goal writes it: `system|code`."""
        return "{system}|{code}".format(**self.concept(file, name)["coding"][0])

    def add(self, type_name: str, at: datetime, **given: Json) -> Resource:
        """A resource that was last updated at that time. Elements that are None are left out."""
        head = {"resourceType": type_name, "id": self.new_id(), "meta": {"lastUpdated": self.instant(at)}}
        in_order = {key: given[key] for key in elements(type_name) if key in given} | given
        self.resources.append(head | {key: value for key, value in in_order.items() if value is not None})
        return self.resources[-1]

    def new_id(self) -> str:
        self._issued += 1
        return derived_id(self.seed, self._issued)

    def birth_date(self, youngest: int = 22, oldest: int = 90) -> date:
        day = self.now.date().toordinal() - self.random.randint(youngest * 366 + 2, oldest * 365)
        return date.fromordinal(day - day % 2 + self._parity)

    def hire(self) -> Resource:
        """A practitioner, who is the doctor of the patients that are admitted from now on."""
        self._practitioner = self.directory.hire(self._number())
        return self._practitioner

    def schedule(self, practitioner: Resource, days: int = 10, per_day: int = 6) -> list[Resource]:
        """Free half-hour slots on the next working days, from 14:00 UTC, in order."""
        return self.directory.schedule(practitioner, days, per_day)

    def book(self, chart: Chart, slot: Resource, practitioner: Resource) -> Resource:
        """An appointment. Its slot becomes busy."""
        return self.directory.book(chart, slot, practitioner)

    def admit(
        self,
        conditions: Collection[str] = (),
        years: int = 2,
        born: date | None = None,
        like: Chart | None = None,
        given: str | None = None,
        *,
        without: Collection[str] = (),
        gender: str | None = None,
        family: str | None = None,
        mrn: str | None = None,
        id: str | None = None,
    ) -> Chart:
        """A patient with these conditions, perhaps others, and `years` of visits. `like` makes a namesake.

        The history has nothing that `without` names: a catalogue, an entry of one, or a class of drugs.
        """
        practitioner = self._practitioner or self.hire()
        required = [self.catalogue("conditions", name) for name in conditions]
        sexes = [each["sex"] for each in required if "sex" in each] or ["female", "male"]
        gender = gender or (like.gender if like else self.random.choice(sexes))
        person = draw_person(self.random, gender)
        youngest = max([20 + years, *(each["from_age"] + years + 3 for each in required)])
        born = born or self.birth_date(youngest, max(90, youngest + 1))
        name = {"family": family or (like or person).family, "given": [given or (like or person).given]}
        kind = hl7_concept("v2-0203", "MR", "Medical record number")
        patient = self.add(
            "Patient",
            self.ago(24 * 15, 24 * 700),
            identifier=[{"type": kind, "system": OURS + "mrn", "value": mrn or self._number()}],
            active=True,
            name=[{"use": "official"} | name],
            telecom=[{"system": "phone", "value": person.phone, "use": "mobile"}],
            gender=gender,
            birthDate=born.isoformat(),
            address=[person.address],
            generalPractitioner=[pointer(practitioner, practitioner["name"][0]["text"])],
        )
        patient["id"] = id or patient["id"]
        chart = Chart(self, patient, practitioner)
        History(chart, years, without).write(conditions)
        return chart

    def _number(self) -> str:
        while (number := self.random.randrange(10_000_000, 100_000_000, 2) + self._parity) in self._numbers:
            pass
        self._numbers.add(number)
        return str(number)
