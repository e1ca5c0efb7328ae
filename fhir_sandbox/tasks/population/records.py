"""The resources that a hospital has written so far, and what they are drawn from: a seed and the catalogues."""

from datetime import datetime, timedelta
from functools import lru_cache
from random import Random
from typing import NamedTuple

from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW, micros, moment
from fhir_sandbox.fhir.r4.definitions import elements
from fhir_sandbox.fhir.rest.context import derived_id


class UnfinishedNote(NamedTuple):
    note: Resource
    first_line: str
    results: list[str]
    plan: list[str]


class HospitalRecords:
    """What a chart needs of its Hospital. The same seed gives the same resources."""

    def __init__(self, seed: str, packs: Packs) -> None:
        self.seed = seed
        self.packs = packs
        self.random = Random(seed)
        self.now = moment(micros(DEFAULT_NOW))
        self.resources: list[Resource] = []
        self.unfinished_notes: list[UnfinishedNote] = []
        self._ids_issued = 0
        self._catalogues: dict[str, dict[str, dict[str, Json]]] = {}

    @staticmethod
    def instant(at: datetime) -> str:
        return at.isoformat(timespec="seconds").replace("+00:00", "Z")

    def ago(self, least_hours: float, most_hours: float) -> datetime:
        """Returns a whole minute between these many hours before now."""
        return self.now - timedelta(minutes=self.random.randint(round(least_hours * 60), round(most_hours * 60)))

    def shared_random(self, name: str) -> Random:
        """Every task of one --seed gets the same draws under a name, so that two can pose the same problem."""
        return Random(f"{name}@{self.seed.rpartition('@')[2]}")

    def entries(self, file: str) -> dict[str, dict[str, Json]]:
        """Returns all of seed_data/<file>.yaml. It is shared: do not change it."""
        if file not in self._catalogues:
            self._catalogues[file] = self.packs.data(file)
        return self._catalogues[file]

    def catalogue(self, file: str, name: str) -> dict[str, Json]:
        """Returns an entry of seed_data/<file>.yaml."""
        entries = self.entries(file)
        if name not in entries:
            raise InputError(f'seed_data/{file}.yaml has no "{name}"{suggest(name, entries)}')
        return entries[name]

    def concept(self, file: str, name: str) -> dict[str, Json]:
        """Returns an entry as a CodeableConcept with each of its codes."""
        facts = self.catalogue(file, name)
        systems = self.entries("systems")
        codings = [{"system": systems[key]["url"], "code": str(code)} for key, code in facts.items() if key in systems]
        if not codings:
            raise InputError(f'seed_data/{file}.yaml: "{name}" has no code; give it one of {", ".join(systems)}')
        codings[0]["display"] = facts["name"]
        return {"coding": codings, "text": facts["name"]}

    def code(self, file: str, name: str) -> str:
        """Returns an entry's first code, as a goal writes it: `system|code`."""
        return "{system}|{code}".format(**self.concept(file, name)["coding"][0])

    def add(self, type_name: str, at: datetime, **given: Json) -> Resource:
        """Adds a resource that was last updated at that time. Elements that are None are left out."""
        resource: Resource = {"resourceType": type_name, "id": self.new_id(), "meta": {"lastUpdated": self.instant(at)}}
        for key in _in_order(type_name, tuple(given)):
            if given[key] is not None:
                resource[key] = given[key]
        self.resources.append(resource)
        return resource

    def new_id(self) -> str:
        self._ids_issued += 1
        return derived_id(self.seed, self._ids_issued)


@lru_cache(maxsize=1024)
def _in_order(type_name: str, keys: tuple[str, ...]) -> tuple[str, ...]:
    """Returns the keys in the order of R4's definition, and then any that it lacks."""
    return tuple(dict.fromkeys([*(key for key in elements(type_name) if key in keys), *keys]))
