"""The generator that makes a population, and the patients of a family's task."""

from collections.abc import Collection
from datetime import date
from typing import TYPE_CHECKING

from fhir_sandbox.core.level import NORMAL, Level
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.codes import OURS, hl7_concept, pointer, pointer_to_doctor
from fhir_sandbox.tasks.population.directory import Directory
from fhir_sandbox.tasks.population.history import History
from fhir_sandbox.tasks.population.illness import Stays
from fhir_sandbox.tasks.population.people import draw_person
from fhir_sandbox.tasks.population.records import HospitalRecords

if TYPE_CHECKING:  # they are imported when first used, so that a start does not wait for them
    from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
    from fhir_sandbox.tasks.population.lived_in.directory import LivedInDirectory
    from fhir_sandbox.tasks.population.lived_in.writing import FactKind


DEFAULT_ZONE = "America/New_York"  # of lived-in charts, whose addresses are in Massachusetts


class Hospital(HospitalRecords):
    """Admits patients and hires their doctors. The same seed gives the same resources.

    A planted patient's MRN and day of birth, and a planted practitioner's staff number, are odd, and a population's
    are even. So no generated population has someone whom a task's instruction could also mean.
    """

    def __init__(self, seed: str, packs: Packs, stays: Stays | None = None, level: Level = NORMAL) -> None:
        """`stays` is given for a population. A task's patients have only the stays that its family writes."""
        super().__init__(seed, packs)
        self.level = level
        self._stays = stays
        self._directory = Directory(self)
        self._parity = int(stays is None)
        self._numbers: set[int] = set()
        self._practitioner: Resource | None = None
        self._lived_in: dict[str, LivedInDirectory] = {}  # by time zone

    def birth_date(self, youngest: int = 22, oldest: int = 90) -> date:
        day = self.now.date().toordinal() - self.random.randint(youngest * 366 + 2, oldest * 365)
        return date.fromordinal(day - day % 2 + self._parity)

    def hire(self) -> Resource:
        """Adds a practitioner, who is the doctor of the patients that are admitted from now on."""
        self._practitioner = self._directory.hire(self._unused_number())
        return self._practitioner

    def schedule(self, practitioner: Resource, days: int = 10, per_day: int = 6) -> list[Resource]:
        """Adds free half-hour slots on the next working days, from 14:00 UTC, in order."""
        return self._directory.schedule(practitioner, days, per_day)

    def book(self, chart: Chart, slot: Resource, practitioner: Resource) -> Resource:
        """Adds an appointment, and makes its slot busy."""
        return self._directory.book(pointer(chart.patient, chart.name), slot, practitioner)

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
        """Adds a patient with these conditions, perhaps others, and `years` of visits. `like` makes a namesake.

        The history has nothing that `without` names: a catalogue, an entry of one, or a class of drugs.
        """
        practitioner = self._practitioner or self.hire()
        required = [self.catalogue("conditions", name) for name in conditions]
        sexes = [facts["sex"] for facts in required if "sex" in facts] or ["female", "male"]
        gender = gender or (like.gender if like else self.random.choice(sexes))
        person = draw_person(self.random, gender)
        youngest = max([20 + years, *(facts["from_age"] + years + 3 for facts in required)])
        born = born or self.birth_date(youngest, max(90, youngest + 1))
        name = {"family": family or (like or person).family, "given": [given or (like or person).given]}
        kind = hl7_concept("v2-0203", "MR", "Medical record number")
        patient = self.add(
            "Patient",
            self.ago(24 * 15, 24 * 700),
            identifier=[{"type": kind, "system": OURS + "mrn", "value": mrn or self._unused_number()}],
            active=True,
            name=[{"use": "official"} | name],
            telecom=[{"system": "phone", "value": person.phone, "use": "mobile"}],
            gender=gender,
            birthDate=born.isoformat(),
            address=[person.address],
            generalPractitioner=[pointer_to_doctor(practitioner)],
        )
        patient["id"] = id or patient["id"]
        chart = Chart(self, self._directory, patient, practitioner)
        History(chart, years, without, self._stays).write(conditions)
        return chart

    def admit_lived_in(
        self,
        conditions: Collection[str] = (),
        years: int = 5,
        *,
        kind: str = "adult",
        untidy: Collection[str] | None = None,
        traits: Collection[str] | None = None,
        facts: Collection["FactKind"] = (),
        born: date | None = None,
        gender: str | None = None,
        timezone: str = DEFAULT_ZONE,
        without: Collection[str] = (),
    ) -> "LivedInChart":
        """Adds a patient as the population us-core has them. The chart's `truth` says what lies beneath the record.

        `untidy` names the ways in which the chart is untidy, and `traits` what else the patient has. Left out, each
        comes by chance. The notes hold a fact of each kind in `facts`. Nothing that `without` names comes by
        chance: a catalogue, an entry of one, a class of drugs, or `facts`. Raises InputError.
        """
        from fhir_sandbox.tasks.population.lived_in.admission import admit
        from fhir_sandbox.tasks.population.lived_in.outline import outline_of

        directory = self._lived_in_directory(timezone)
        outline = outline_of(directory.records, kind, conditions, years, untidy, traits, born, gender, facts, without)
        self._practitioner = self._practitioner or directory.hire(self._unused_number())
        return admit(directory, self._practitioner, outline, self._stays)

    def _lived_in_directory(self, timezone: str) -> "LivedInDirectory":
        """Returns the staff and places that this hospital's lived-in charts share."""
        from fhir_sandbox.tasks.population.lived_in.directory import LivedInDirectory
        from fhir_sandbox.tasks.population.lived_in.records import LivedInRecords

        if timezone not in self._lived_in:
            records = LivedInRecords(self, timezone, self._parity, self._unused_number)
            self._lived_in[timezone] = LivedInDirectory(records)
        self._lived_in[timezone].records.now = self.now
        return self._lived_in[timezone]

    def _unused_number(self) -> str:
        while True:
            number = self.random.randrange(10_000_000, 100_000_000, 2) + self._parity
            if number not in self._numbers:
                self._numbers.add(number)
                return str(number)
