"""The task key `people`, which gives a task several people, each with a name."""

from dataclasses import dataclass

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.task_errors import at
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.parts.part import Part, Scene
from fhir_sandbox.parts.person.spec import Person
from fhir_sandbox.parts.world import Author

People = dict[str | None, Person]  # by name, which is None for a task's `person`


@dataclass(frozen=True)
class NamedPeople:
    by_name: People


class PeoplePart(Part):
    """The people whom the agent talks with, by name.

    This part only reads the key. The part `person` plays them all.
    """

    key = "people"
    Spec = dict[Author, Person] | None
    names_the_patient = True

    @classmethod
    def read(cls, spec: dict[str, Person], written: Json, scene: Scene) -> NamedPeople:
        if not spec:
            raise ValueError("is empty; name at least one person, or leave it out")
        setup = set(map(reference_to, scene.setup))
        people: People = {}
        for name, person in spec.items():
            with at(cls.key, name):
                people[name] = _with_a_chart(person, f"Patient/{name}", setup)
        return NamedPeople(people)

    @property
    def is_present(self) -> bool:
        return False


def _with_a_chart(person: Person, namesake: str, setup: set[str]) -> Person:
    """Without knowing whose chart is theirs, no rule could tell a disclosure. Raises ValueError."""
    if person.patient or person.staff:
        return person
    if namesake not in setup:
        raise ValueError("needs patient, with the Patient/id whose chart they may hear about, or else staff: true")
    return person.model_copy(update={"patient": [namesake]})


def people_of(scene: Scene) -> People:
    """Returns everyone whom the agent can talk with, whichever key gave them."""
    named = scene.find(NamedPeople)
    if named:
        return named.by_name
    person = scene.find(Person)
    return {None: person} if person else {}
