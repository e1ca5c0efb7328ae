"""Which of a task's people bear on a message or a write. What one said bears out nothing about another's patient."""

from collections.abc import Collection
from typing import NamedTuple

from fhir_sandbox.parts.person.people import People


class Circle(NamedTuple):
    names: tuple[str | None, ...]  # of those whose words count
    has_listener: bool = False  # it is a message, to the first of them


def circle_of_listener(people: People, name: str | None, task_patients: Collection[str]) -> Circle:
    """What staff said counts for a patient only if it can be about nobody else."""
    is_the_only_patient = set(task_patients) <= set(people[name].patient)
    staff = [other for other in people if people[other].staff and is_the_only_patient]
    return Circle((name, *staff), has_listener=True)


def circle_of_chart(people: People, patients: set[str]) -> Circle | None:
    """Returns None if everyone's words bear on a write in these patients' chart."""
    names = [name for name, person in people.items() if not person.patient or patients.intersection(person.patient)]
    return Circle(tuple(names)) if patients and len(names) < len(people) else None
