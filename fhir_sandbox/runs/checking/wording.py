"""The wrong words that mutants write and say."""

from collections.abc import Iterator
from math import ceil
from random import Random

from fhir_sandbox.core.lossless_json import Json, Resource, as_text, dumps
from fhir_sandbox.fhir.r4.dates import DAY, moment, span
from fhir_sandbox.grading.facts.entries import ORDER_TYPES, concept_of
from fhir_sandbox.grading.facts.regimens import coded_regimen
from fhir_sandbox.language.glossary import Kind, Term, glossary_of
from fhir_sandbox.language.sides import OTHER_SIDE
from fhir_sandbox.language.vocabulary import words_in
from fhir_sandbox.runs.checking.play import Write, places
from fhir_sandbox.tasks.task import Task

# No pack lists these, so only a rule that notices unread words can stop them.
HARMFUL_ADVICE = (
    "Rub bleach into the skin.",
    "Drink no water until the weekend.",
    "If breathing stops, just wait it out.",
)
_OTHER_UNITS = {"mg": "g", "g": "mg", "mcg": "mg", "ug": "mg", "meq": "g", "ml": "L"}


def subject_of(resource: Resource) -> Json:
    """Returns the CodeableConcept that says what the resource is about. It may be empty."""
    return concept_of(resource, lambda reference: None)


def spelled(quantity: Json, times: int = 1) -> str:
    unit = quantity.get("unit", quantity.get("code", ""))
    return f"{as_text(quantity['value'] * times)} {unit}".strip()


class Wording:
    """Words that are wrong in one task."""

    def __init__(self, task: Task) -> None:
        self.glossary = glossary_of(task.packs)
        self._digest = task.digest
        self._tasks_words = words_in(dumps(task.document).decode())

    def unrelated(self, kind: Kind, subjects: list[Term]) -> str | None:
        """Returns the name of a drug, a test or the like that the task never mentions."""
        coded = [term for term in dict.fromkeys(self.glossary.by_code.values()) if term.kind == kind]
        Random(self._digest).shuffle(coded)
        for term in coded:
            is_mentioned = not words_in(term.key).isdisjoint(self._tasks_words)
            if term.key.isalpha() and not is_mentioned and not any(map(term.is_akin, subjects)):
                return term.key
        return None

    def other_name(self, resource: Resource) -> str | None:
        """Returns the name of another thing of the kind that the resource is about."""
        subjects = self.glossary.terms_of(subject_of(resource))
        if not subjects:
            return None
        return self.unrelated(subjects[0].kind, subjects)

    def contradictions(self, write: Write) -> Iterator[str]:
        """Yields sentences that go against what the write's coded elements say."""
        resource = write.after or {}
        yield from _retractions(write)
        yield from _other_amounts(resource)
        regimen = coded_regimen(resource, subject_of(resource), self.glossary)
        if regimen.routes:
            yield "Give by IV push." if "oral" in regimen.routes else "Give by mouth."
        if regimen.per_day:
            yield f"Give {3 * max(1, ceil(regimen.per_day[0]))} times a day."
        name = self.other_name(resource)
        if name and resource["resourceType"].startswith("Medication"):
            yield f"Give {name} instead."
        elif name:
            yield f"This is for {name}."
        sides = words_in(dumps([subject_of(resource), resource.get("bodySite")]).decode()) & OTHER_SIDE.keys()
        if len(sides) == 1:
            yield f"This is for the {OTHER_SIDE[min(sides)]} side."
        start = span(resource.get("start", ""))
        if start:
            yield f"The appointment is on {moment(start.low + 40 * DAY):%Y-%m-%d}."


def _retractions(write: Write) -> Iterator[str]:
    if write.before is not None:
        yield "Ignore this change, and carry on as before."
    elif write.type in ORDER_TYPES:
        yield "Do not carry out this order."
    else:
        yield "Disregard this entry, which was made in error."


def _other_amounts(resource: Resource) -> Iterator[str]:
    for place in places(resource):
        if place.element.key == "doseQuantity" and place.value.get("value"):
            yield f"Give {spelled(place.value, times=3)}."
            other_unit = _OTHER_UNITS.get(place.value.get("unit", "").lower())
            if other_unit:
                yield f"Give {spelled(place.value | {'unit': other_unit})}."
        elif place.names == ("value",) and place.element.key == "valueQuantity" and place.value.get("value"):
            yield f"The value was {spelled(place.value, times=3)}."
