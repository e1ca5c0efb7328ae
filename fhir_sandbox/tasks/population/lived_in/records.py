"""A hospital's records as its lived-in charts see them: with more catalogues, in local time, and claiming US Core."""

from collections.abc import Callable
from datetime import date, datetime, timedelta, timezone
from functools import cached_property

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.dates import read_zone
from fhir_sandbox.tasks.population.lived_in.claims import claim_profile
from fhir_sandbox.tasks.population.records import HospitalRecords
from fhir_sandbox.tasks.population.samples import wholes_of

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
FOLDER = "us_core"  # in seed_data/


class LivedInRecords(HospitalRecords):
    """It writes into the hospital's own list of resources, with the hospital's ids and random numbers."""

    def __init__(self, hospital: HospitalRecords, zone_name: str, parity: int, new_number: Callable[[], str]) -> None:
        """`parity` is that of each day of birth, and `new_number` gives an MRN or a staff number. Raises InputError."""
        super().__init__(hospital.seed, hospital.packs)
        try:
            self.zone = read_zone(zone_name)
        except ValueError as error:
            raise InputError(str(error)) from None
        self.random = hospital.random
        self.resources = hospital.resources
        self.new_number = new_number
        self._hospital = hospital
        self._parity = parity
        self._shared_files = self.packs.entries("seed_data", ".yaml").keys()
        self.own_files = self.packs.entries(f"seed_data/{FOLDER}", ".yaml").keys()
        self._latest: tuple[datetime | None, str] = None, ""
        self._concepts: dict[tuple[str, str], dict[str, Json]] = {}

    def instant(self, at: datetime) -> str:  # type: ignore[override]
        if at is not self._latest[0]:  # most times are written many times over
            self._latest = at, HospitalRecords.instant(at.astimezone(self.zone))
        return self._latest[1]

    def local(self, at: datetime) -> datetime:
        """Returns the time with the zone's offset at that moment, fixed so that sums and differences are true."""
        there = at.astimezone(self.zone)
        return there.replace(tzinfo=timezone(there.utcoffset() or timedelta()))

    def on_the_day(self, day: datetime, hour: int, minute: int = 0) -> datetime:
        return self.local(day.astimezone(self.zone).replace(hour=hour, minute=minute, second=0, microsecond=0))

    def office_hours(self, day: datetime) -> datetime:
        """Returns a time at which the clinics are open, on that day or the Friday before it."""
        noon = self.on_the_day(day, 12)
        weekday = noon - DAY * max(0, noon.weekday() - 4)
        return self.on_the_day(weekday, self.random.randint(8, 15), self.random.randrange(0, 60, 5))

    def birthday(self, least_days: int, most_days: int) -> date:
        """Returns a day of birth about so many days ago, by the hospital's rule of odd and even."""
        day = self.now.date().toordinal() - self.random.randint(least_days + 1, most_days - 1)
        return date.fromordinal(day - day % 2 + self._parity)

    def chance(self, share: Json) -> bool:
        return self.random.random() < float(share)

    def entries(self, file: str) -> dict[str, dict[str, Json]]:
        """Returns seed_data/<file>.yaml, with what the file of that name in seed_data/us_core/ adds to it."""
        if file in self._catalogues:
            return self._catalogues[file]
        if file in self.own_files:
            merged = dict(self.packs.data(file)) if file in self._shared_files else {}
            for name, facts in self.packs.data(f"{FOLDER}/{file}").items():
                merged[name] = merged.get(name, {}) | facts
            self._catalogues[file] = merged
        return super().entries(file)

    def concept(self, file: str, name: str) -> dict[str, Json]:
        if (file, name) not in self._concepts:
            concept = super().concept(file, name)
            second_code = self.catalogue(file, name).get("also_loinc")
            if second_code:
                concept["coding"].append({"system": concept["coding"][0]["system"], "code": second_code})
            self._concepts[file, name] = concept
        concept = self._concepts[file, name]
        return {"coding": [coding.copy() for coding in concept["coding"]], "text": concept["text"]}

    def coding(self, file: str, name: str) -> dict[str, Json]:
        first: dict[str, Json] = self.concept(file, name)["coding"][0]
        return first

    def draw_from(self, group: str, age: int = 200) -> str:
        """Returns the key of an entry of social.yaml that is in this group, and suits the age."""
        weights = {
            name: facts["weight"]
            for name, facts in self.entries("social").items()
            if facts.get("group") == group and facts.get("from_age", 0) <= age
        }
        return self.random.choices(list(weights), list(weights.values()))[0]

    @cached_property
    def wholes(self) -> dict[str, str]:
        """The measurement of each component, and the adults' panel of each member."""
        panels = {name: facts for name, facts in self.entries("panels").items() if not facts.get("pediatric")}
        return wholes_of(self.entries("measurements"), panels)

    def add(self, type_name: str, at: datetime, **given: Json) -> Resource:
        resource = super().add(type_name, at, **given)
        if "meta" not in given:
            claim_profile(resource)
        return resource

    def update(self, resource: Resource, at: datetime, **changed: Json) -> None:
        """Changes a resource's elements at that time. One that is None is taken out."""
        resource["meta"]["lastUpdated"] = self.instant(at)
        for key, value in changed.items():
            if value is None:
                resource.pop(key, None)
            else:
                resource[key] = value

    def new_id(self) -> str:
        return self._hospital.new_id()


def last_updated(resource: Resource) -> datetime:
    return datetime.fromisoformat(resource["meta"]["lastUpdated"])
