"""Which resources of a task's setup an agent can get, from what it is told and by following what it finds."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from fhir_sandbox.core.lossless_json import Json, Resource, dumps, strings_in
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.search.extraction import values_at
from fhir_sandbox.fhir.search.parameters import parameters
from fhir_sandbox.tasks.possibility.ways import OF_PATIENT, SYNONYMS, Ways, can_be_tried_in_full
from fhir_sandbox.tasks.task import Task

REFERENCE = re.compile(r"\b[A-Z][A-Za-z]+/[A-Za-z0-9._-]*[A-Za-z0-9]")
_COMMON_KNOWLEDGE = ("loinc.org", "snomed.info", "/rxnorm", "/sid/")  # an agent need not be told these systems' codes
_SAYS_NOTHING = ("use", "type", "period", "prefix", "suffix")  # of a name or an address


def values_of(resource: Resource, name: str) -> list[Json]:
    parameter = parameters(resource["resourceType"]).get(name)
    return [value for path in (parameter.paths if parameter else ()) for _, value in values_at(resource, path)]


def links_of(resource: Resource, name: str) -> set[str]:
    return set(REFERENCE.findall(" ".join(strings_in(values_of(resource, name)))))


def charts_of(resource: Resource) -> set[str]:
    links = {link for name in OF_PATIENT for link in links_of(resource, name)}
    return {link for link in links if link.startswith("Patient/")}


class Reach:
    """`given` has, by type, the parameters for which the solution has a value, and so the agent too."""

    def __init__(self, task: Task, ways: Ways, given: Mapping[str, set[str]]) -> None:
        self.setup = {reference_to(resource): resource for resource in task.setup}
        self._task = task
        self._ways = ways
        self._personality = ways.personality
        self._given = given
        self._got: set[str] = set()
        self._matches: set[str] = set()  # what a search found, and so what an include can start from
        self._included: set[str] = set()
        self._known: set[str] = set()  # whose ids the agent has
        self._has_run = False

    def gets(self, reference: str) -> bool:
        self._follow()
        if reference in self.setup:
            return reference in self._got
        # It is the population's or an event's, so only its type is known here.
        type_name = reference.partition("/")[0]
        if reference in self._known and self._ways.fetches(type_name):
            return True
        given = self._given.get(type_name, set())
        if type_name in ("Patient", "Practitioner", "Organization", "Location"):
            return self._ways.searches(type_name, given or {"identifier", "name", "birthdate"})
        if self._ways.searches(type_name, given) or self._ways.exports(type_name):
            return True
        is_linked_to = type_name in ("Medication", "Binary")
        return self._ways.searches_chart(type_name, given) or (is_linked_to and self._ways.fetches(type_name))

    def knows_id(self, reference: str) -> bool:
        return self.gets(reference) or reference in self._known

    @cached_property
    def _told(self) -> str:
        """The instruction, and whatever the task's people, events and other parts may say."""
        document = self._task.document
        parts = [document.get(key) for key in self._task.scene.specs]
        return " ".join([self._task.shape.instruction, *strings_in(parts)])

    @cached_property
    def _told_words(self) -> set[str]:
        return set(re.findall(r"\w+", self._told.casefold()))

    def _follow(self) -> None:
        if self._has_run:
            return
        self._has_run = True
        self._known.update(REFERENCE.findall(self._told))
        for reference in (*self.setup, *self._task.patients_named):
            type_name, _, id = reference.partition("/")
            is_no_mere_word = type_name == "Patient" or not (id.isalpha() or id.isdecimal())
            if is_no_mere_word and id in self._told and self._is_told(id):
                self._known.add(reference)
        outside = {patient for resource in self.setup.values() for patient in charts_of(resource)} - self.setup.keys()
        self._known.update(filter(self.gets, outside))
        size = -1
        while size < len(self._got) + len(self._matches):
            size = len(self._got) + len(self._matches)
            for reference, resource in self.setup.items():
                if reference not in self._matches:
                    self._try(reference, resource)

    def _try(self, reference: str, resource: Resource) -> None:
        type_name = resource["resourceType"]
        combinations = self._ways.combinations(type_name)
        if any(all(self._can_give(resource, name) for name in names) for names in combinations):
            self._matches.add(reference)
            self._included.update(self._includes_of(resource))
        elif reference in self._got or not self._comes_otherwise(reference, resource):
            return
        self._got.add(reference)
        self._known.update([reference, *REFERENCE.findall(dumps(resource).decode())])

    def _comes_otherwise(self, reference: str, resource: Resource) -> bool:
        """Whether it comes by its id, with the matches of another type, or from an operation."""
        type_name = resource["resourceType"]
        personality = self._personality
        if type_name not in personality.visible_types:
            return False
        if reference in self._included or self._ways.exports(type_name):
            return True
        if reference in self._known and self._ways.fetches(type_name):
            return True
        if type_name == "Patient" and personality.allows_operation(type_name, "match"):
            return self._can_give(resource, "name") and self._can_give(resource, "birthdate")
        if charts_of(resource) & self._known:
            is_document = type_name == "DocumentReference" and personality.allows_operation(type_name, "docref")
            if is_document or personality.allows_operation("Patient", "everything"):
                return True
        for name, link in self._links(resource):
            source = link.partition("/")[0]
            is_match = link in self._matches or (link in self._known and self._ways.searches(source, ["_id"]))
            if is_match and personality.allows_include(source, f"{type_name}:{name}", reverse=True):
                return True
        return False

    def _includes_of(self, resource: Resource) -> Iterator[str]:
        type_name = resource["resourceType"]
        for name, link in self._links(resource):
            include = f"{type_name}:{name}:{link.partition('/')[0]}"
            if self._personality.allows_include(type_name, include, reverse=False):
                yield link

    def _links(self, resource: Resource) -> Iterator[tuple[str, str]]:
        for name, parameter in parameters(resource["resourceType"]).items():
            if parameter.kind == "reference":
                yield from ((name, link) for link in links_of(resource, name))

    def _can_give(self, resource: Resource, key: str) -> bool:
        """Whether the agent can give the parameter a value that finds the resource."""
        type_name = resource["resourceType"]
        if key == "_id":
            return reference_to(resource) in self._known
        name = key.partition(".")[0]
        if name == "_lastUpdated":
            return can_be_tried_in_full(type_name, name)
        values = values_of(resource, name)
        if not values:
            return False
        if parameters(type_name)[name].kind == "reference":
            return not self._known.isdisjoint(links_of(resource, name))
        given = self._given.get(type_name, set())
        if can_be_tried_in_full(type_name, name) or not given.isdisjoint([name, *SYNONYMS.get(name, ())]):
            return True
        if name == "birthdate":  # it may be written in any way
            return self._is_told(values[0][:4])
        if any(system in text for text in strings_in(values) for system in _COMMON_KNOWLEDGE) and "code" in name:
            return True
        is_token = parameters(type_name)[name].kind == "token"
        return any(self._is_told(text) for value in values for text in _telling_texts(value, is_token))

    def _is_told(self, text: str) -> bool:
        words = re.findall(r"\w+", text.casefold())
        return bool(words) and self._told_words.issuperset(words)


def _telling_texts(value: Json, is_token: bool) -> Iterator[str]:
    """Yields what a search could give for the value. A token is found by its code, and not by its text."""
    if isinstance(value, dict) and is_token:
        value = [coding.get("code", coding.get("value")) for coding in value.get("coding", [value])]
    elif isinstance(value, dict):
        value = [part for key, part in value.items() if key not in _SAYS_NOTHING]
    return strings_in(value)
